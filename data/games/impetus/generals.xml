<?xml version="1.0" encoding="UTF-8"?>
<part version="1">
  <field id="bonus" name="Added to the initiative roll" type="number"/>
  <field id="radius" name="Command radius in U" type="number"/>

  <grade id="unrated" name="Unrated" source="acies" price="0" usual="yes" implied="yes"/>
  <grade id="genius" name="Genius">
    <figures standing="reported" source="publisher" price="40"/>
    <figures standing="unconfirmed" source="recalled" bonus="4"/>
  </grade>
  <grade id="charismatic" name="Charismatic">
    <figures standing="reported" source="publisher" price="40"/>
    <figures standing="reported" source="publisher" bonus="4"/>
  </grade>
  <grade id="expert" name="Expert">
    <figures standing="unconfirmed" source="recalled" price="30"/>
    <figures standing="reported" source="publisher" bonus="3"/>
  </grade>
  <grade id="fair" name="Fair" aliases="reliable">
    <figures standing="unconfirmed" source="recalled" price="20"/>
    <figures standing="reported" source="publisher" bonus="2"/>
  </grade>
  <grade id="poor" name="Poor">
    <figures standing="unconfirmed" source="recalled" price="10"/>
    <figures standing="reported" source="publisher" bonus="1"/>
  </grade>
  <grade id="incompetent" name="Incompetent">
    <figures standing="reported" source="publisher" price="-10"/>
    <figures standing="unconfirmed" source="recalled" bonus="0"/>
  </grade>
  <grade id="cowardly" name="Cowardly">
    <figures standing="reported" source="publisher" price="-10"/>
    <figures standing="unconfirmed" source="recalled" bonus="0"/>
  </grade>

  <status id="included" name="included" standing="reported" source="publisher" price="0" always="yes"/>
  <status id="allied" name="allied" aliases="ally" standing="unconfirmed" source="recalled" price="0"/>

  <!-- The commands that completion builds. -->
  <term id="usual-unit" name="An average unit in a completed army" source="acies" usual-price="24"/>
  <term id="job-line" name="The job of a battle line" source="acies">
    <figures heading="Battle line" core="FP W" least-core="4" screen="S" screen-units="2" orders="0.8" merit="0.5"
             who="FP FL W" support="T FL ART EL CF"/>
  </term>
  <term id="job-wing" name="The job of a mounted wing" source="acies">
    <figures heading="Mounted wing" core="CP CM CGP CGL" least-core="3" screen="CL S" screen-units="2" orders="1.2" merit="0.5"
             support="EL CF"/>
  </term>
  <term id="job-rough" name="The job of a command for bad ground" source="acies">
    <figures heading="Command for bad ground" core="FL" least-core="4" screen="S" screen-units="2" orders="1" merit="0"
             support="T EL CL"/>
  </term>
  <term id="job-shooting" name="The job of a shooting line" source="acies">
    <figures heading="Shooting line" core="T" least-core="3" screen="S" screen-units="1" orders="0.8" merit="-0.5"
             support="FP FL ART EL"/>
  </term>
  <term id="job-skirmish" name="The job of a skirmishing wing" source="acies">
    <figures heading="Skirmishing wing" core="CL" least-core="4" screen="S" screen-units="0" orders="1.1" merit="-0.5"
             support="CM CP CGL"/>
  </term>
</part>
