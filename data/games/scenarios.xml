<?xml version="1.0" encoding="UTF-8"?>
<!-- Zones to start a scenario from, and its checks, in any game. -->
<part version="1">
  <field id="role" name="Side" type="text"/>
  <field id="outline" name="Outline" type="text"/>

  <!-- An outline is in shares of the table's width and depth, from the defender's left corner. Its first side is its front, from the troops' left to their right. -->
  <preset id="standard" name="Standard" note="The game’s own zones, ready to reshape"/>
  <preset id="corners" name="Corners" note="The armies face each other across the diagonal">
    <zone id="defender" role="defender" outline="0,0.68 0.68,0 0,0"/>
    <zone id="attacker" role="attacker" outline="1,0.32 0.32,1 1,1"/>
  </preset>
  <preset id="meeting" name="Meeting engagement" note="Each army comes up on a narrow front, off to one side">
    <zone id="defender" role="defender" outline="0.1,0.35 0.5,0.35 0.5,0 0.1,0"/>
    <zone id="attacker" role="attacker" outline="0.9,0.65 0.5,0.65 0.5,1 0.9,1"/>
  </preset>
  <preset id="column" name="Ambush on a column" note="The defender marches along the middle, with the attacker on both sides">
    <zone id="column" name="Line of march" role="defender" outline="0.9,0.6 0.9,0.4 0,0.4 0,0.6"/>
    <zone id="far" role="attacker" outline="0.9,0.8 0.1,0.8 0.1,1 0.9,1"/>
    <zone id="near" role="attacker" outline="0.2,0.2 0.8,0.2 0.8,0 0.2,0"/>
  </preset>
  <preset id="crossing" name="River crossing" note="The defender holds the bank of a river along the centre line">
    <zone id="bank" name="The bank" role="defender" outline="0.1,0.425 0.9,0.425 0.9,0 0.1,0"/>
    <zone id="approach" name="The approach" role="attacker" outline="0.8,0.7 0.2,0.7 0.2,1 0.8,1"/>
  </preset>

  <rule id="scenario.missing" name="Every unit is deployed or arrives">
    <figures advice="yes"/>
  </rule>
  <rule id="scenario.objective" name="Objectives are on the table"/>
  <rule id="scenario.entry" name="Entry points are on the table"/>
  <rule id="scenario.late" name="Reinforcements arrive by the last turn"/>
  <rule id="scenario.no-entry" name="Reinforcements have an entry point">
    <figures advice="yes"/>
  </rule>
  <rule id="scenario.twice" name="Reinforcements come on only once"/>
  <rule id="scenario.no-zone" name="Every troop has a zone"/>
  <rule id="scenario.zone-size" name="A zone has room for its troops"/>
</part>
