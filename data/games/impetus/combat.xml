<?xml version="1.0" encoding="UTF-8"?>
<!-- The figures of melee and shooting. The firing table and most modifiers of melee are not known. -->
<part version="1">
  <field id="dice-for-damage" name="Dice that make one damage" type="number" highest="2"/>
  <field id="test-figure" name="Figure" type="number" lowest="-6" highest="6"/>

  <field id="no-charge" name="The attacker does not charge" type="text" typed="bout" pattern="1"/>
  <field id="moved" name="The shooter has moved or rallied" type="text" typed="bout" pattern="1" in-combat="shooting"/>
  <field id="attacker-disordered" name="The attacker is disordered" type="text" typed="bout" pattern="1" in-combat="melee shooting"/>
  <field id="defender-disordered" name="The defender is disordered" type="text" typed="bout" pattern="1" in-combat="melee shooting"/>
  <field id="attacker-led" name="A general is with the attacker" type="text" typed="bout" pattern="1"/>
  <field id="defender-led" name="A general is with the defender" type="text" typed="bout" pattern="1" in-combat="melee shooting"/>
  <field id="defender-higher" name="The defender is higher on a gentle hill" type="text" typed="bout" pattern="1"/>
  <field id="attacker-lost" name="VBU that the attacker has lost" type="text" typed="bout" pattern="[0-9]|1[01]" in-combat="melee shooting"/>
  <field id="defender-lost" name="VBU that the defender has lost" type="text" typed="bout" pattern="[0-9]|1[01]" in-combat="melee shooting"/>
  <field id="attacker-dice" name="Set the attacker’s dice" type="text" typed="bout" pattern="[0-9]|[12][0-9]|30" in-combat="melee shooting" note="From 0 to 30, with every modifier."/>
  <field id="defender-dice" name="Set the defender’s dice" type="text" typed="bout" pattern="[0-9]|[12][0-9]|30" note="From 0 to 30, with every modifier."/>
  <field id="attacker-test" name="Add to the attacker’s test" type="text" typed="bout" pattern="-?[0-6]" note="From -6 to 6."/>
  <field id="defender-test" name="Add to the defender’s test" type="text" typed="bout" pattern="-?[0-6]" in-combat="melee shooting" note="From -6 to 6."/>

  <term id="match-ups" name="Melee" kind-ratings="vbu i"
        note="The row charges the column. Each cell has its chance to win the round, and the dice of both. Depth, supports, pila and long spears are not counted."/>
  <term id="shooting" name="Shooting" no-aspect="yes" not-printed="yes"
        note="Each cell has the chance that the row damages the column, and its dice. Set the dice to count the weapon and range."/>

  <chart id="combat-dice" span="1" name="Combat dice" corner="To the current VBU, add" standing="reported" source="reports"
         note="A Fresh unit that charges adds its I. Foot do not against mounted, nor mounted against pikes; elephants, except against S, and CF always do. In broken or difficult ground only impetuous FL do.">
    <column id="modifier" name="Dice" cell="{modifier}"/>
    <row id="difficult" name="Mounted or pikes, in melee in difficult ground" modifier="-2"/>
    <row id="disordered" name="Disordered" modifier="-1" standing="unconfirmed" source="recalled"/>
    <row id="moved" name="Shooting after a move or a rally" modifier="-2"/>
    <row id="wood" name="Shooting into or out of a wood’s edge" modifier="-1"/>
  </chart>

  <chart id="damage" span="1" name="Damage" corner="Dice that show" standing="reported" source="reports">
    <column id="dice" name="Make 1 damage for every" cell="{dice-for-damage}"/>
    <row id="6" dice-for-damage="1"/>
    <row id="5" dice-for-damage="2"/>
  </chart>

  <chart id="cohesion-test" span="1" name="Cohesion test" corner="To VBU less damage, add" standing="reported" source="publisher"
         note="A unit with any damage rolls a D6, and loses from its VBU what it rolls above that number. A 1 always passes, and a 6 always costs at least 1. Any test disorders. In melee, the side with more losses retreats.">
    <column id="modifier" name="Adds" cell="{modifier}"/>
    <row id="disordered" name="Disordered" modifier="-1"/>
    <row id="higher" name="Defending higher on a gentle hill" modifier="+1" standing="unconfirmed" source="recalled"/>
    <row id="general" name="With a general attached" modifier="+1" standing="unconfirmed" source="recalled"/>
    <column id="figure" name="Is" cell="{test-figure}"/>
    <row id="lowest" name="The lowest that the number can be" test-figure="1" standing="unconfirmed" source="recalled"/>
    <row id="passed-disordered" name="The loss for passing while disordered" test-figure="1"/>
  </chart>
</part>
