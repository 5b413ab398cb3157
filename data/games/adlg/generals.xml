<?xml version="1.0" encoding="UTF-8"?>
<part version="1">
  <field id="bonus" name="Added to the order die" type="number" lowest="-100"/>
  <field id="extra-adjustments" name="Extra terrain adjustments" type="number" highest="10"/>
  <field id="extra-markers" name="Extra ambush markers" type="number"/>

  <grade id="ordinary" name="Ordinary" aliases="ord">
    <figures standing="sheet" source="sheet" bonus="0" range="4" range-light="8" usual="yes"/>
    <figures standing="reported" source="witness" price="0" value="0"/>
    <figures standing="unconfirmed" source="recalled" width="0.75" depth="0.75"/>
    <figures source="acies" led-units="7" led-groups="2"/>
  </grade>
  <grade id="competent" name="Competent" aliases="comp|competant">
    <figures standing="sheet" source="sheet" bonus="1" range="6" range-light="12"/>
    <figures standing="reported" source="witness" price="3" value="1"/>
    <figures standing="unconfirmed" source="recalled" width="0.75" depth="0.75"/>
    <figures source="acies" led-units="8" led-groups="2.5"/>
  </grade>
  <grade id="brilliant" name="Brilliant" aliases="brill|bril">
    <figures standing="sheet" source="sheet" bonus="2" range="8" range-light="16"/>
    <figures standing="reported" source="witness" price="6" value="2"/>
    <figures standing="unconfirmed" source="recalled" width="0.75" depth="0.75"/>
    <figures source="acies" led-units="10" led-groups="3"/>
  </grade>
  <grade id="strategist" name="Strategist" aliases="strat">
    <figures standing="sheet" source="sheet" bonus="3" range="8" range-light="16"/>
    <figures standing="reported" source="witness" price="10" value="2"/>
    <figures standing="reported" source="digest" initiative="1" extra-adjustments="1" extra-markers="1" named="yes"/>
    <figures standing="unconfirmed" source="recalled" width="0.75" depth="0.75"/>
    <figures source="acies" led-units="11" led-groups="3.5"/>
  </grade>

  <status id="allied" name="allied" aliases="ally" note="The corps hesitates if its first order die is a 1.">
    <figures standing="unconfirmed" source="recalled" price="-3" group="loyalty"/>
  </status>
  <status id="unreliable" name="unreliable" aliases="unrel" note="The corps hesitates if its first order die is a 1.">
    <figures standing="unconfirmed" source="recalled" price="-3" group="loyalty"/>
  </status>
  <status id="included" name="included" aliases="incl|inc|embedded|includes|including">
    <figures standing="unconfirmed" source="recalled" price="-3"/>
  </status>

  <field id="pips-per-point" name="Pips of the order die for each command point" type="number" lowest="1" highest="6"/>
  <field id="widest-group" name="Most units abreast in a group" type="number" lowest="1" highest="100"/>
  <rule id="command-points" name="Command points and groups" standing="sheet" source="sheet">
    <figures pips-per-point="2"/>
    <figures standing="unconfirmed" source="recalled" widest-group="6"/>
  </rule>

  <field id="divisor" name="Command value for each +1" type="number" lowest="1" highest="10"/>
  <field id="scouts-for-one" name="Light cavalry for +1" type="number"/>
  <field id="scouts-for-two" name="Light cavalry for +2" type="number"/>
  <field id="foot-per-scout" name="Light infantry that count as one light cavalry" type="number"/>
  <field id="most-bonus" name="Most added to the roll" type="number"/>
  <rule id="initiative" name="Initiative" standing="reported" source="digest">
    <figures divisor="2" most-bonus="4"/>
    <figures standing="unconfirmed" source="recalled" scouts-for-one="2" scouts-for-two="6"/>
    <figures edition="4" standing="reported" source="publisher" foot-per-scout="3"/>
  </rule>

  <!-- The corps that completion builds. -->
  <term id="usual-unit" name="An average unit in a completed army" source="acies" usual-price="9.5"/>
  <term id="job-line" name="The job of a battle line" source="acies">
    <figures heading="Battle line" core="HI WWg" least-core="4" screen="LI" screen-units="2" orders="0.7" merit="0.5"
             who="HI MI WWg" support="bowmen crossbowmen handgunners medium-spearmen medium-swordsmen Art El SCh"/>
  </term>
  <term id="job-wing" name="The job of a mounted wing" source="acies">
    <figures heading="Mounted wing" core="Cv Kn Ct" least-core="4" screen="LH LI" screen-units="2" orders="1.3" merit="0.5"
             support="SCh"/>
  </term>
  <term id="job-rough" name="The job of a corps for bad ground" source="acies">
    <figures heading="Corps for bad ground" core="medium-swordsmen medium-spearmen javelinmen" least-core="4" screen="LI" screen-units="2" orders="1" merit="0"
             support="El MI LMI LH"/>
  </term>
  <term id="job-shooting" name="The job of a shooting line" source="acies">
    <figures heading="Shooting line" least-core="3" screen="LI" screen-units="1" orders="0.8" merit="-0.5"
             core="bowmen crossbowmen handgunners mixed-swordsmen mixed-medium-spearmen" support="HI MI Art El"/>
  </term>
  <term id="job-skirmish" name="The job of a skirmishing wing" source="acies">
    <figures heading="Skirmishing wing" core="LH" least-core="4" screen="LI" screen-units="0" orders="1.1" merit="-0.5"
             support="Cv Ct"/>
  </term>
  <term id="partners-knights" name="Foot knights stand with longbows" source="acies">
    <figures who="foot-knights" partners="longbow" partners-each="1"/>
  </term>
  <term id="partners-bows" name="Bows need troops that can fight" source="acies">
    <figures who="bowmen crossbowmen handgunners" partners="HI MI WWg El" partners-each="0.4"/>
  </term>
  <term id="partners-elephants" name="Elephants need an escort" source="acies">
    <figures who="El" partners="LI LMI MI" partners-each="1.5"/>
  </term>
  <term id="partners-wagons" name="Wagons need foot between them" source="acies">
    <figures who="WWg" partners="HI MI" partners-each="0.5"/>
  </term>
</part>
