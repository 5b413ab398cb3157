<?xml version="1.0" encoding="UTF-8"?>
<part version="1">
  <field id="percent" name="Per cent of the army’s VD" type="number"/>
  <field id="most-ranks" name="Most ranks" type="number"/>
  <field id="pike-ranks" name="Most ranks of pikes" type="number"/>
  <field id="per-impetus" name="For each point of I" type="number"/>
  <field id="rear-percent" name="Per cent paid for a rear rank" type="number"/>

  <rule id="army.budget" name="The army keeps to its budget" standing="reported" source="publisher"/>
  <rule id="army.stated-total" name="A typed list’s total is right" source="acies" advice="yes"/>
  <rule id="general.host" name="A general is with one of his units" standing="reported" source="publisher"/>
  <rule id="command.general" name="Each command has a general" standing="reported" source="publisher">
    <limit measure="generals" scope="each-command" least="1" under="{command} has no general."/>
  </rule>
  <rule id="command.units" name="Each command has a unit" standing="reported" source="publisher">
    <limit measure="units" scope="each-command" least="1" under="{command} has no units; it needs at least {bound}."/>
  </rule>
  <rule id="army.chief" name="One commander-in-chief at most" standing="sheet" source="sheet">
    <limit measure="generals" match="rank=chief" most="1" over="The army has {count} commanders-in-chief; it may have {bound}."/>
  </rule>
  <rule id="side.chief" name="A side has one commander-in-chief" standing="sheet" source="sheet"/>
  <rule id="unit.large" name="Depth of a Large Unit" standing="unconfirmed" source="recalled" most-ranks="2" pike-ranks="3"/>

  <!-- The first edition's points. -->
  <rule id="army.commands" name="Number of commands" standing="reported" source="reports">
    <limit measure="commands" formats="300 350 400 500 600" most="4" over="The army has {count} commands; it may have {bound}."/>
  </rule>
  <rule id="army.structure" name="One command structure" standing="reported" source="publisher">
    <limit measure="train" match="category=structure" most="1" over="The army has {count} command structures; it may have {bound}."/>
  </rule>
  <rule id="army.destiny" name="Rolls of destiny" standing="reported" source="publisher">
    <limit measure="train" match="troop=roll-of-destiny" most="6" over="The army has {count} rolls of destiny; no list allows more than {bound}."/>
  </rule>
  <rule id="army.destiny-usual" name="Rolls of destiny, unless the list allows more" standing="reported" source="publisher" advice="yes">
    <limit measure="train" match="troop=roll-of-destiny" most="3" over="The army has {count} rolls of destiny; only some lists allow more than {bound}."/>
  </rule>
  <rule id="general.charismatic" name="A charismatic general is the commander-in-chief" standing="reported" source="reports">
    <limit measure="generals" scope="each-command" match="rank=sub grade=charismatic" most="0"
           over="{command} has a charismatic general, but only the commander-in-chief can be one."/>
  </rule>
  <rule id="general.cowardly" name="Events allow no cowardly general" standing="reported" source="reports" advice="yes">
    <limit measure="generals" scope="each-command" match="grade=cowardly" most="0" over="{command} has a cowardly general, which events do not allow."/>
  </rule>
  <rule id="command.largest" name="The largest command" standing="reported" source="reports" percent="60"/>
  <rule id="command.smallest" name="The smallest command" standing="unconfirmed" source="recalled" percent="20"/>
  <rule id="unit.cost" name="Each unit has a cost or an estimate" source="acies" advice="yes"/>

  <rule id="estimate" name="Estimating a cost" standing="reported" source="derived" per-impetus="1" rear-percent="75"/>
  <chart id="estimate-vbu" set-up="yes" unprinted="yes" name="Estimates: VBU" corner="VBU" standing="reported" source="derived">
    <column id="term" name="Points" cell="{term}"/>
    <row id="2" term="0"/>
    <row id="3" term="2"/>
    <row id="4" term="4"/>
    <row id="5" term="8"/>
    <row id="6" term="14"/>
  </chart>
  <chart id="estimate-d" set-up="yes" unprinted="yes" name="Estimates: discipline" corner="D" standing="reported" source="derived">
    <column id="term" name="Points" cell="{term}"/>
    <row id="A" term="10" standing="unconfirmed" source="recalled"/>
    <row id="B" term="5"/>
    <row id="C" term="0"/>
  </chart>
</part>
