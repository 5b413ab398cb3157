<?xml version="1.0" encoding="UTF-8"?>
<part version="1">
  <!-- A unit's profile is typed. The values on a troop are only typical ones to start from. -->
  <field id="m" name="M" legend="move" aliases="move|movement" type="text" typed="unit" pattern="[0-9]{1,2}(\.[0-9])?[UH]" suffix="U"
         note="A move, such as 8U or 3H. U and H are different units, and are never converted."/>
  <field id="vbu" name="VBU" legend="combat dice and strength" aliases="BUV" type="text" typed="unit" pattern="1[0-2]|[1-9]" boxes="yes" note="Combat dice and strength, from 1 to 12."/>
  <field id="i" name="I" legend="extra dice when it charges Fresh" aliases="impetus|imp" type="text" typed="unit" pattern="[0-9]" note="Extra dice when it charges Fresh, from 0 to 9."/>
  <field id="d" name="D" legend="discipline" aliases="discipline|disc" type="text" typed="unit" pattern="[ABC]" optional="yes" note="Discipline: A, B or C. Only points lists have it."/>
  <field id="vd" name="VD" legend="what its loss costs" aliases="DV" type="text" typed="unit" pattern="[0-9](/[0-9])?" note="What its loss costs, from 0 to 9; 2/3 is 3 for the general’s unit."/>
  <field id="ranks" name="Ranks" legend="depth of each Large Unit" aliases="deep" words="large units?|LU" words-mean="2" type="text" typed="unit" pattern="[1-4]" optional="yes" note="2 or 3 forms the row’s bases into Large Units."/>
  <field id="cost" name="Cost" aliases="points|pts|price" type="text" typed="unit" pattern="-?[0-9]{1,3}" optional="yes" priced="yes" note="The printed cost of one base."/>
  <field id="rear-cost" name="Rear" aliases="rear cost" type="text" typed="unit" pattern="[0-9]{1,3}" optional="yes" priced="yes" note="The bracketed cost of a base in a second or third rank."/>
  <field id="base-width" name="Frontage" type="text" typed="unit" pattern="[1-9](\.[0-9])?" note="The width of the baggage in H."/>
  <field id="base-depth" name="Length" type="text" typed="unit" pattern="[1-9](\.[0-9])?" note="The baggage from front to back in H."/>
  <field id="volume" name="Volume of the army lists" aliases="volume|vol" type="text" typed="army" pattern="[1-9][0-9]?" optional="yes" note="A number; 3 is Alexander and the Successors."/>

  <field id="cavalry" name="Counts as cavalry" type="flag"/>
  <field id="term" name="Adds to an estimate" type="number" lowest="-100"/>
  <field id="slow-move" name="Move of the slower kind" type="text"/>
  <field id="slow-term" name="Adds to an estimate, at the slower move" type="number"/>
  <field id="term-needs-weapon" name="Estimated only with some weapons" type="flag"/>

  <category id="CP" name="Heavy cavalry" standing="reported" source="publisher" mounted="yes" cavalry="yes"/>
  <category id="CM" name="Medium cavalry" standing="reported" source="publisher" mounted="yes" cavalry="yes"/>
  <category id="CL" name="Light cavalry" standing="reported" source="publisher" mounted="yes" cavalry="yes" light="yes"/>
  <category id="CGP" name="Heavy chariots" standing="reported" source="publisher" mounted="yes"/>
  <category id="CGL" name="Light chariots" standing="reported" source="publisher" mounted="yes"/>
  <category id="CF" name="Scythed chariots" rare="yes" standing="reported" source="publisher" mounted="yes" front-rank="yes"/>
  <category id="EL" name="Elephants" rare="yes" standing="reported" source="publisher" mounted="yes" front-rank="yes"/>
  <category id="FP" name="Heavy foot" standing="reported" source="publisher"/>
  <category id="FL" name="Light foot" standing="reported" source="publisher"/>
  <category id="T" name="Missile foot" standing="reported" source="publisher" shoots="yes"/>
  <category id="S" name="Skirmishers" standing="reported" source="publisher" light="yes"/>
  <category id="ART" name="Artillery" rare="yes" standing="reported" source="publisher" front-rank="yes" shoots="yes"/>
  <category id="W" name="War wagons" rare="yes" standing="reported" source="publisher" front-rank="yes"/>
  <category id="structure" name="Command structures" standing="reported" source="publisher" train="yes" off-table="yes" only-one="yes"/>
  <category id="extra" name="Other costs" standing="reported" source="publisher" train="yes" off-table="yes"/>
  <category id="baggage" name="Baggage" standing="sheet" source="sheet" train="yes" camp="yes"/>
  <category id="works" name="Fortifications" standing="reported" source="publisher" train="yes"/>

  <!-- Notes. Any troops may have them, and Aces test them. -->
  <option id="star" name="may hold the general" aliases="starred" standing="reported" source="publisher" universal="yes" prefers-general="yes"/>
  <option id="impetuous" name="impetuous" standing="reported" source="publisher" universal="yes">
    <figures source="derived" term="-2"/>
  </option>
  <option id="long-spear" name="long spear" aliases="long spears" standing="reported" source="publisher" universal="yes">
    <figures source="derived" term="3"/>
  </option>
  <option id="pike" name="pike" aliases="pikes" standing="reported" source="publisher" universal="yes"/>
  <option id="pilum" name="pilum" aliases="pila" standing="reported" source="publisher" universal="yes"/>
  <option id="javelin" name="javelin" aliases="javelins|jav" standing="reported" source="publisher" universal="yes">
    <figures source="derived" term="3"/>
  </option>
  <option id="various-weapons" name="various weapons" aliases="various" standing="reported" source="publisher" universal="yes">
    <figures source="derived" term="3"/>
  </option>
  <option id="sling" name="sling" aliases="slings" standing="reported" source="publisher" universal="yes" shoots="yes"/>
  <option id="short-bow-a" name="short bow A" aliases="shortbow A|s bow A" standing="reported" source="publisher" universal="yes" shoots="yes"/>
  <option id="short-bow-b" name="short bow B" aliases="shortbow B|s bow B" standing="reported" source="publisher" universal="yes" shoots="yes"/>
  <option id="composite-bow-a" name="composite bow A" aliases="comp bow A|comp b A|composite A" standing="unconfirmed" source="recalled" universal="yes" shoots="yes"/>
  <option id="composite-bow-b" name="composite bow B" aliases="comp bow B|comp b B|composite B" standing="unconfirmed" source="recalled" universal="yes" shoots="yes"/>
  <option id="longbow-a" name="longbow A" aliases="long bow A" standing="unconfirmed" source="recalled" universal="yes" shoots="yes"/>
  <option id="longbow-b" name="longbow B" aliases="long bow B" standing="unconfirmed" source="recalled" universal="yes" shoots="yes"/>
  <option id="crossbow-a" name="crossbow A" standing="reported" source="publisher" universal="yes" shoots="yes"/>
  <option id="crossbow-b" name="crossbow B" standing="reported" source="publisher" universal="yes" shoots="yes"/>
  <option id="arquebus" name="arquebus" aliases="harquebus|handgun" standing="reported" source="publisher" universal="yes" shoots="yes"/>
  <option id="pavise" name="pavise" aliases="pavises|pavese" standing="reported" source="publisher" universal="yes"/>
  <option id="thessalian" name="Thessalian" aliases="Thessalians" standing="reported" source="publisher" universal="yes"/>

  <troop id="CP" name="Heavy cavalry (CP)" aliases="CP|Heavy cavalry" standing="reported" source="publisher">
    <figures category="CP" symbol="knight" width="2" depth="1.33"/>
    <figures source="acies" m="8U" vbu="6" i="3" vd="3"/>
  </troop>

  <troop id="CP1" name="Armoured heavy cavalry (CP1)" aliases="CP1|Armoured heavy cavalry" standing="reported" source="publisher">
    <figures category="CP" symbol="knight" width="2" depth="1.33"/>
    <figures source="acies" m="8U" vbu="7" i="4" vd="3"/>
  </troop>

  <troop id="CP2" name="Lighter heavy cavalry (CP2)" aliases="CP2|Lighter heavy cavalry" standing="reported" source="publisher">
    <figures category="CP" symbol="heavy-horse" width="2" depth="1.33"/>
    <figures source="acies" m="8U" vbu="6" i="3" vd="3"/>
  </troop>

  <troop id="CM" name="Medium cavalry (CM)" aliases="CM|Medium cavalry" standing="reported" source="publisher">
    <figures category="CM" symbol="medium-horse" width="2" depth="1.33"/>
    <figures source="acies" m="10U" vbu="5" i="2" vd="2"/>
  </troop>

  <troop id="CL" name="Light cavalry (CL)" aliases="CL|Light cavalry|light horse" standing="reported" source="publisher">
    <figures category="CL" symbol="light-horse" width="2" depth="1.33"/>
    <figures source="acies" m="12U" vbu="3" i="1" vd="1"/>
    <figures source="derived" term="8" slow-move="10U" slow-term="6"/>
  </troop>

  <troop id="CGP" name="Heavy chariots (CGP)" aliases="CGP|Heavy chariots" standing="reported" source="publisher">
    <figures category="CGP" symbol="heavy-chariot" width="2" depth="1.33"/>
    <figures source="acies" m="6U" vbu="5" i="3" vd="3"/>
    <figures source="derived" term="2"/>
  </troop>

  <troop id="CGL" name="Light chariots (CGL)" aliases="CGL|Light chariots" standing="reported" source="publisher">
    <figures category="CGL" symbol="light-chariot" width="2" depth="1.33"/>
    <figures source="acies" m="10U" vbu="4" i="2" vd="2"/>
    <figures source="derived" term="4"/>
  </troop>

  <troop id="CF" name="Scythed chariots (CF)" aliases="CF|Scythed chariots" standing="reported" source="publisher">
    <figures category="CF" symbol="scythed-chariot" width="2" depth="1.33"/>
    <figures source="acies" m="10U" vbu="2" i="4" vd="1"/>
  </troop>

  <troop id="EL" name="Elephants (EL)" aliases="EL|Elephants" standing="reported" source="publisher">
    <figures category="EL" symbol="elephant" width="2" depth="1.33"/>
    <figures source="acies" m="8U" vbu="4" i="4" vd="1"/>
  </troop>

  <troop id="FP" name="Heavy foot (FP)" aliases="FP|Heavy foot|heavy infantry" standing="reported" source="publisher">
    <figures category="FP" symbol="heavy-spear" width="2" depth="0.67"/>
    <figures source="acies" m="5U" vbu="5" i="1" vd="2"/>
    <figures source="derived" term="4"/>
  </troop>

  <troop id="FL" name="Light foot (FL)" aliases="FL|Light foot|light infantry|warband" standing="reported" source="publisher">
    <figures category="FL" symbol="medium-sword" width="2" depth="1"/>
    <figures source="acies" m="8U" vbu="4" i="1" vd="2"/>
    <figures source="derived" term="6"/>
  </troop>

  <troop id="T" name="Missile foot (T)" aliases="T|Missile foot|missile troops|missilemen" standing="reported" source="publisher">
    <figures category="T" symbol="bow" width="2" depth="1"/>
    <figures source="acies" m="6U" vbu="3" i="0" vd="1"/>
    <figures source="derived" term="5" term-needs-weapon="yes"/>
    <option id="short-bow-a" source="derived" term="4"/>
    <option id="short-bow-b" source="derived" term="0"/>
  </troop>

  <troop id="S" name="Skirmishers (S)" aliases="S|Skirmishers" standing="reported" source="publisher">
    <figures category="S" symbol="skirmisher" width="2" depth="0.5"/>
    <figures source="acies" m="8U" vbu="2" i="0" vd="1"/>
    <figures source="derived" term="7"/>
    <option id="long-spear" source="derived" term="0"/>
    <option id="javelin" source="derived" term="0"/>
    <option id="various-weapons" source="derived" term="0"/>
  </troop>

  <troop id="ART" name="Artillery (ART)" aliases="ART|Artillery" standing="reported" source="publisher">
    <figures category="ART" symbol="artillery" width="2" depth="1.33"/>
    <figures source="acies" m="3U" vbu="1" i="0" vd="1"/>
  </troop>

  <troop id="W" name="War wagons (W)" aliases="W|War wagons|wagons|carroccio" standing="reported" source="publisher">
    <figures category="W" symbol="wagon" width="2" depth="2.67"/>
    <figures source="acies" m="5U" vbu="5" i="0" vd="4"/>
  </troop>

  <troop id="poor-structure" name="Poor command structure" aliases="Poor structure|Poor CS" standing="reported" source="publisher" category="structure" price="0">
    <figures standing="unconfirmed" source="recalled" radius="10"/>
  </troop>
  <troop id="average-structure" name="Average command structure" aliases="Average structure|Average CS" standing="reported" source="publisher" category="structure" price="12">
    <figures standing="unconfirmed" source="recalled" radius="30"/>
  </troop>
  <troop id="good-structure" name="Good command structure" aliases="Good structure|Good CS" standing="reported" source="publisher" category="structure" price="20">
    <figures standing="unconfirmed" source="recalled" radius="50"/>
  </troop>
  <troop id="roll-of-destiny" name="Roll of destiny" aliases="rolls of destiny|destiny rolls|destiny rerolls|RoD" standing="reported" source="publisher" category="extra" price="5"/>
  <troop id="cost-line" name="Other cost" aliases="exploration points|exploration" source="acies" category="extra" cost="0"/>
  <troop id="baggage" name="Baggage" aliases="camp" standing="sheet" source="sheet" category="baggage" symbol="camp" width="3" depth="2">
    <figures standing="reported" source="acies" base-width="3" base-depth="2" price="0"/>
  </troop>
  <troop id="fortification" name="Fortifications" standing="unconfirmed" source="recalled" category="works" symbol="fortification" width="2" depth="0.3" price="5"/>
</part>
