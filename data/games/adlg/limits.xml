<?xml version="1.0" encoding="UTF-8"?>
<part version="1">
  <rule id="army.budget" name="The army keeps to its budget" standing="reported" source="digest"/>
  <rule id="army.stated-total" name="A typed list’s total is right" source="acies">
    <figures advice="yes"/>
  </rule>
  <rule id="general.host" name="Only some troops can include a commander" standing="unconfirmed" source="recalled"/>

  <rule id="army.commands" name="Number of corps" standing="reported" source="digest">
    <limit measure="commands" formats="200" least="3" most="3"
           under="The army has {count} corps; at {budget} points it needs {bound}."
           over="The army has {count} corps; at {budget} points it may have {bound}."/>
    <limit measure="commands" formats="300" least="4" most="4"
           under="The army has {count} corps; at {budget} points it needs {bound}."
           over="The army has {count} corps; at {budget} points it may have {bound}."/>
    <limit measure="commands" formats="100" edition="3" least="1" most="1" source="reports"
           under="The army has {count} corps; at {budget} points it needs {bound}."
           over="The army has {count} corps; at {budget} points it may have {bound}."/>
    <limit measure="commands" formats="100" edition="4" least="1" most="2" standing="unconfirmed" source="recalled"
           under="The army has {count} corps; at {budget} points it needs {bound}."
           over="The army has {count} corps; at {budget} points it may have {bound}."/>
  </rule>
  <rule id="command.general" name="Each corps has a commander" standing="reported" source="digest">
    <limit measure="generals" scope="each-command" least="1" under="{command} has no commander."/>
  </rule>
  <rule id="command.units" name="Each corps has a unit" standing="reported" source="digest">
    <limit measure="units" scope="each-command" least="1" under="{command} has no units; it needs at least {bound}."/>
  </rule>
  <rule id="army.chief" name="One commander-in-chief" standing="reported" source="digest">
    <limit measure="generals" match="rank=chief" least="1" most="1"
           under="The army has no commander-in-chief."
           over="The army has {count} commanders-in-chief; it may have {bound}."/>
  </rule>
  <rule id="general.chief-loyal" name="Only a sub-commander is allied or unreliable" standing="reported" source="digest">
    <limit measure="generals" match="rank=chief option=allied,unreliable" most="0"
           over="The commander-in-chief cannot be allied or unreliable."/>
  </rule>
  <rule id="general.strategist" name="A strategist is the commander-in-chief" standing="reported" source="digest">
    <limit measure="generals" scope="each-command" match="rank=sub grade=strategist" most="0"
           over="{command} is led by a strategist, but only the commander-in-chief can be one."/>
  </rule>
  <rule id="army.allies" name="Number of allied corps" standing="reported" source="digest">
    <limit measure="generals" match="option=allied" formats="100" edition="3" most="0" source="reports"
           over="The army has {count} allied corps; at {budget} points it may have {bound}."/>
    <limit measure="generals" match="option=allied" formats="100" edition="4" most="1"
           over="The army has {count} allied corps; at {budget} points it may have {bound}."/>
    <limit measure="generals" match="option=allied" formats="200" most="1"
           over="The army has {count} allied corps; at {budget} points it may have {bound}."/>
    <limit measure="generals" match="option=allied" formats="300" most="2"
           over="The army has {count} allied corps; at {budget} points it may have {bound}."/>
  </rule>
  <rule id="army.ally-share" name="Allies’ share of the budget" standing="reported" source="reports">
    <limit measure="points" match="command=allied" formats="300" most="2/5" of="budget"
           over="Allies cost {count} points; they may have 40% of the budget, which is {bound}."/>
    <limit measure="points" match="command=allied" formats="100 200" most="2/5" of="budget"
           standing="unconfirmed" source="recalled"
           over="Allies cost {count} points; they may have 40% of the budget, which is {bound}."/>
  </rule>
  <rule id="army.handgunners" name="Formed handgunners came with the 4th edition" edition="3" standing="reported" source="derived">
    <limit measure="units" match="troop=handgunners" most="0"
           over="The 3rd edition has no formed handgunners. Field them as crossbowmen, or as light infantry with firearms."/>
  </rule>
  <rule id="army.camp" name="One camp" standing="reported" source="digest">
    <limit measure="train" match="category=camp" least="1" most="1"
           under="The army has no camp." over="The army has {count} camps; it may have {bound}."/>
  </rule>
  <rule id="list.ally-bounds" name="An ally’s own list has smaller bounds" standing="reported" source="digest">
    <figures bounds-times="0.5"/>
    <figures standing="unconfirmed" source="recalled" round-up="yes"/>
  </rule>
  <rule id="list.ally-year" name="The year suits an ally’s list too" standing="unconfirmed" source="recalled"/>
</part>
