<?xml version="1.0" encoding="UTF-8"?>
<!-- The figures of missile fire, and of the check before shock. The die reads from 0 to 9. -->
<part version="1">
  <field id="r1" name="At 1 hex" type="number" highest="9"/>
  <field id="r2" name="At 2 hexes" type="number" highest="9"/>
  <field id="r3" name="At 3 hexes" type="number" highest="9"/>
  <field id="r4" name="At 4 hexes" type="number" highest="9"/>
  <field id="r5" name="At 5 hexes" type="number" highest="9"/>
  <field id="r6" name="At 6 hexes" type="number" highest="9"/>
  <field id="r7" name="At 7 hexes" type="number" highest="9"/>
  <field id="incomplete" name="Its empty cells are not known" type="flag" fixed="yes"/>

  <field id="long-run" name="Attacking chariots have moved 4 hexes" type="text" typed="bout" pattern="1"/>
  <field id="downhill" name="The firer is higher" type="text" typed="bout" pattern="1" in-combat="shooting"/>
  <field id="distance" name="Range in hexes" type="text" typed="bout" pattern="[1-9]" in-combat="shooting" note="From 1 to 9. Left empty, it is the shortest whose strength is known."/>

  <term id="shooting" name="Missile fire"
        note="In missile fire, a cell has the chance that a volley from the row hits the column, and the range in hexes. The strengths are SPQR’s, except the long bow’s. ? marks a strength to fill in from the chart card."/>

  <chart id="missiles" name="Missile strength (SPQR’s table)" corner="Range in hexes" standing="reported" source="spqr"
         note="A volley hits if the die, with its modifiers, is at most the strength. It does 1 hit, or 2 to elephants.">
    <column id="r1" name="1" cell="{r1}"/>
    <column id="r2" name="2" cell="{r2}"/>
    <column id="r3" name="3" cell="{r3}"/>
    <column id="r4" name="4" cell="{r4}"/>
    <column id="r5" name="5" cell="{r5}"/>
    <column id="r6" name="6" cell="{r6}"/>
    <column id="r7" name="7" cell="{r7}"/>
    <row id="long-bow" name="Long bow (Chandragupta)" weapons="long-bow" source="rulebook" r2="6" incomplete="yes" unknown="r1 r3 r4 r5 r6 r7"/>
    <row id="bow" name="Foot bow" weapons="bow" who="foot" r1="5" r2="3" r3="3" r4="1"/>
    <row id="mounted-bow" name="Mounted bow" weapons="mounted-bow bow" r1="5" r2="3" r3="1"/>
    <row id="sling" name="Sling" weapons="sling" r1="3" r2="2"/>
    <row id="javelin" name="Foot javelin" weapons="javelin" who="foot" r1="5"/>
    <row id="mounted-javelin" name="Mounted javelin; elephant screen" weapons="mounted-javelin javelin screen" r1="3"/>
    <row id="scorpio" name="Scorpio" edition="spqr" who="AT" r1="7" r2="5" r3="5" r4="3" r5="2" r6="1" r7="0"/>
    <row id="artillery" name="Artillery" edition="chandragupta alexander" who="AT" incomplete="yes" unknown="r1 r2 r3 r4 r5 r6 r7"/>
  </chart>

  <chart id="missile-modifiers" span="1" name="Missile fire" corner="Add to the die" pages="8.17" standing="reported" source="rulebook">
    <figures edition="alexander spqr" borrowed="chandragupta"/>
    <column id="modifier" name="Adds" cell="{modifier}"/>
    <row id="moved" name="The firer moves, unless it is foot with javelins" modifier="+1"/>
    <row id="forest" name="Target in forest" modifier="+1"/>
    <row id="armour-bows" name="Bows at cataphracts, heavy or elephant chariots" modifier="+2"/>
    <row id="armour" name="Long bows, javelins or slings at the same" modifier="+1"/>
    <row id="heavy" name="Target is HI or PH, except for long bows" modifier="+1"/>
    <row id="shields" name="Instead, bows or slings at their front, from the next hex" modifier="+3"/>
    <row id="skirmishers" name="Target is SK" modifier="+2"/>
  </chart>

  <chart id="pre-shock" span="1" name="Check before shock" corner="Add to the defender’s die" pages="9.14" standing="reported" source="rulebook"
         note="Each unit rolls, and takes what it rolls above its TQ as hits. Attacking chariots do not roll; nor do attackers of SK or routed units, nor PH and HI that LI attack in front.">
    <figures edition="alexander spqr" borrowed="chandragupta"/>
    <column id="modifier" name="Adds" cell="{modifier}"/>
    <row id="elephants" name="Against elephants" modifier="+1"/>
    <row id="long-run" name="Against chariots that moved 4 hexes or more" modifier="+1"/>
    <row id="steady" name="PH or HI against chariots" modifier="-1"/>
  </chart>
</part>
