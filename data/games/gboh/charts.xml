<?xml version="1.0" encoding="UTF-8"?>
<part version="1">
  <field id="PH" name="PH" type="prose"/>
  <field id="HI" name="HI" type="prose"/>
  <field id="MI" name="MI" type="prose"/>
  <field id="LI" name="LI" type="prose"/>
  <field id="SK" name="SK" type="prose"/>
  <field id="HC" name="HC" type="prose"/>
  <field id="LN" name="LN" type="prose"/>
  <field id="LC" name="LC" type="prose"/>
  <field id="EL" name="EL" type="prose"/>
  <field id="CH" name="CH" type="prose"/>
  <field id="c1" name="1" type="prose"/>
  <field id="c2" name="2" type="prose"/>
  <field id="c3" name="3" type="prose"/>
  <field id="c4" name="4" type="prose"/>
  <field id="c5" name="5" type="prose"/>
  <field id="c6" name="6" type="prose"/>
  <field id="c7" name="7" type="prose"/>
  <field id="c8" name="8" type="prose"/>
  <field id="c9" name="9" type="prose"/>
  <field id="c10" name="10" type="prose"/>
  <field id="c11" name="11" type="prose"/>
  <field id="c12" name="12" type="prose"/>
  <field id="c13" name="13" type="prose"/>

  <field id="moved" name="The attacker has moved" type="text" typed="bout" pattern="1" in-combat="melee shooting"/>
  <field id="in-column" name="The defender is in column" type="text" typed="bout" pattern="1"/>
  <field id="no-javelins" name="The defender has no javelins left" type="text" typed="bout" pattern="1"/>
  <field id="pinned" name="Another enemy’s zone of control holds the attacker" type="text" typed="bout" pattern="1"/>
  <field id="across-river" name="Across a river" type="text" typed="bout" pattern="1"/>
  <field id="some-higher" name="Some defenders are higher" type="text" typed="bout" pattern="1"/>
  <field id="all-higher" name="All defenders are higher" type="text" typed="bout" pattern="1"/>
  <field id="all-lower" name="All defenders are lower" type="text" typed="bout" pattern="1"/>
  <field id="covered" name="Flanks that another phalanx covers" type="text" typed="bout" pattern="[0-2]"/>
  <field id="attacker-charisma" name="Attacker’s charisma" type="text" typed="bout" pattern="[0-9]"/>
  <field id="defender-charisma" name="Defender’s charisma" type="text" typed="bout" pattern="[0-9]"/>

  <chart id="shock-superiority" name="Shock superiority" corner="Defender" pages="9.42" standing="sheet" source="sheet"
         note="Columns attack, and rows defend. All but LI, SK and LC must attack if they have moved.">
    <figures edition="alexander spqr" borrowed="chandragupta"/>
    <column id="PH" name="PH" cell="{PH}"/>
    <column id="HI" name="HI" cell="{HI}"/>
    <column id="MI" name="MI" cell="{MI}"/>
    <column id="LI" name="LI" cell="{LI}"/>
    <column id="SK" name="SK" cell="{SK}"/>
    <column id="HC" name="HC" cell="{HC}"/>
    <column id="LN" name="LN" cell="{LN}"/>
    <column id="LC" name="LC" cell="{LC}"/>
    <column id="EL" name="EL" cell="{EL}"/>
    <column id="CH" name="CH" cell="{CH}"/>
    <row id="PH" name="PH" PH="-" HI="-" MI="-" LI="DS" SK="NA" HC="DS" LN="DS" LC="DS" EL="DS" CH="DS"/>
    <row id="HI" name="HI" PH="-" HI="-" MI="-" LI="-" SK="NA" HC="DS" LN="DS" LC="DS" EL="-" CH="DS"/>
    <row id="MI" name="MI" PH="AS" HI="-" MI="-" LI="-" SK="NA" HC="-" LN="-" LC="DS•" EL="-" CH="-"/>
    <row id="LI" name="LI" PH="AS" HI="AS" MI="-" LI="-" SK="NA" HC="-" LN="-" LC="DS•" EL="-" CH="-"/>
    <row id="SK" name="SK" PH="AS" HI="AS" MI="AS" LI="AS" SK="NA" HC="AS" LN="AS" LC="AS" EL="AS" CH="AS"/>
    <row id="HC" name="HC" PH="-" HI="-" MI="-" LI="-" SK="NA" HC="-" LN="-" LC="-" EL="AS">
      <figures edition="chandragupta alexander" CH="DS"/>
      <figures edition="spqr" standing="reported" source="spqr" CH="AS"/>
    </row>
    <row id="LN" name="LN" PH="-" HI="-" MI="-" LI="-" SK="NA" HC="AS" LN="-" LC="-" EL="AS" CH="-"/>
    <row id="LC" name="LC" PH="-" HI="-" MI="-" LI="-" SK="NA" HC="AS" LN="AS" LC="-" EL="AS" CH="-"/>
    <row id="EL" name="EL" PH="-" HI="-" MI="-" LI="-" SK="NA" HC="-" LN="-" LC="-" EL="-" CH="-"/>
    <row id="CH" name="CH" PH="-" HI="-" MI="-" LI="-" SK="AS" HC="-" LN="-" LC="-" EL="AS" CH="-"/>
  </chart>
  <chart id="superiority-notes" name="Superiority" corner="Result" standing="sheet" source="sheet">
    <column id="effect" name="Meaning" cell="{effect}"/>
    <row id="AS" effect="Attacker superior: the defender’s hits are doubled."/>
    <row id="DS" effect="Defender superior: the attacker’s hits are tripled."/>
    <row id="javelin" name="DS•" effect="DS only if the defender has javelins left; otherwise neither is superior."/>
    <row id="NA" effect="The attack is not allowed."/>
    <row id="none" name="-" effect="Neither is superior."/>
    <row id="position" name="Position" effect="An attack on a flank or the rear is AS, whatever the types. So is any attack on a unit in column."/>
    <row id="exceptions" name="Except" effect="Position gives nothing to cavalry, chariots or elephants against elephants; nor against a stronghold, city block, temple or palace; nor to an attacker in the zone of control of an enemy that nobody attacks."/>
    <row id="types" name="Types" effect="Each player uses the type that suits him best. Elephant chariots fight as EL. Artillery never attacks, and defends as LI."/>
  </chart>
  <chart id="clash-front" name="Clash of spears and swords: front" corner="Defender" pages="9.43" standing="sheet" source="sheet"
         note="The column of the results table. Chariots may not attack an elephant’s front.">
    <figures edition="alexander spqr" borrowed="chandragupta"/>
    <column id="PH" name="PH" cell="{PH}"/>
    <column id="HI" name="HI" cell="{HI}"/>
    <column id="MI" name="MI" cell="{MI}"/>
    <column id="LI" name="LI" cell="{LI}"/>
    <column id="SK" name="SK" cell="{SK}"/>
    <column id="HC" name="HC" cell="{HC}"/>
    <column id="LN" name="LN" cell="{LN}"/>
    <column id="LC" name="LC" cell="{LC}"/>
    <column id="EL" name="EL" cell="{EL}"/>
    <column id="CH" name="CH" cell="{CH}"/>
    <row id="PH" name="PH" PH="7" HI="6" MI="5" LI="4" SK="NA" HC="5" LN="4" LC="3" EL="6" CH="5"/>
    <row id="HI" name="HI" PH="8" HI="7" MI="6" LI="5" SK="NA" HC="6" LN="5" LC="4" EL="7" CH="6"/>
    <row id="MI" name="MI" PH="9" HI="8" MI="7" LI="6" SK="NA" HC="7" LN="6" LC="5" EL="10" CH="7"/>
    <row id="LI" name="LI" PH="10" HI="9" MI="8" LI="7" SK="NA" HC="8" LN="7" LC="6" EL="11" CH="9"/>
    <row id="SK" name="SK" PH="13" HI="12" MI="11" LI="10" SK="NA" HC="11" LN="10" LC="9" EL="13" CH="12"/>
    <row id="HC" name="HC" PH="9" HI="8" MI="7" LI="6" SK="NA" HC="7" LN="6" LC="5" EL="12" CH="9"/>
    <row id="LN" name="LN" PH="11" HI="10" MI="9" LI="8" SK="NA" HC="9" LN="8" LC="7" EL="13" CH="10"/>
    <row id="LC" name="LC" PH="11" HI="10" MI="9" LI="8" SK="NA" HC="9" LN="8" LC="7" EL="13" CH="11"/>
    <row id="EL" name="EL" PH="4" HI="3" MI="3" LI="1" SK="NA" HC="NA" LN="NA" LC="NA" EL="7" CH="3"/>
    <row id="CH" name="CH" PH="9" HI="8" MI="7" LI="6" SK="6" HC="7" LN="6" LC="5" EL="10" CH="7"/>
  </chart>
  <chart id="clash-flank" name="Clash of spears and swords: flank" corner="Defender" pages="9.43" standing="sheet" source="sheet"
         note="The column of the results table. NA: not allowed.">
    <figures edition="alexander spqr" borrowed="chandragupta"/>
    <column id="PH" name="PH" cell="{PH}"/>
    <column id="HI" name="HI" cell="{HI}"/>
    <column id="MI" name="MI" cell="{MI}"/>
    <column id="LI" name="LI" cell="{LI}"/>
    <column id="SK" name="SK" cell="{SK}"/>
    <column id="HC" name="HC" cell="{HC}"/>
    <column id="LN" name="LN" cell="{LN}"/>
    <column id="LC" name="LC" cell="{LC}"/>
    <column id="EL" name="EL" cell="{EL}"/>
    <column id="CH" name="CH" cell="{CH}"/>
    <row id="PH" name="PH" PH="12" HI="11" MI="10" LI="9" SK="NA" HC="10" LN="9" LC="8" EL="13" CH="12"/>
    <row id="HI" name="HI" PH="11" HI="10" MI="10" LI="8" SK="NA" HC="9" LN="8" LC="7" EL="13" CH="13"/>
    <row id="MI" name="MI" PH="11" HI="10" MI="10" LI="9" SK="NA" HC="8" LN="7" LC="6" EL="13" CH="13"/>
    <row id="LI" name="LI" PH="10" HI="9" MI="8" LI="7" SK="NA" HC="8" LN="7" LC="6" EL="13" CH="10"/>
    <row id="SK" name="SK" PH="13" HI="12" MI="11" LI="10" SK="NA" HC="11" LN="10" LC="9" EL="13" CH="12"/>
    <row id="HC" name="HC" PH="10" HI="9" MI="8" LI="7" SK="NA" HC="8" LN="7" LC="6" EL="13" CH="10"/>
    <row id="LN" name="LN" PH="11" HI="10" MI="9" LI="8" SK="NA" HC="9" LN="8" LC="7" EL="13" CH="11"/>
    <row id="LC" name="LC" PH="11" HI="10" MI="10" LI="8" SK="NA" HC="9" LN="8" LC="7" EL="13" CH="11"/>
    <row id="EL" name="EL" PH="9" HI="8" MI="7" LI="6" SK="NA" HC="7" LN="6" LC="5" EL="7" CH="7"/>
    <row id="CH" name="CH" PH="13" HI="12" MI="11" LI="10" SK="7" HC="7" LN="9" LC="9" EL="13" CH="13"/>
  </chart>
  <chart id="clash-rear" name="Clash of spears and swords: rear" corner="Defender" pages="9.43" standing="sheet" source="sheet"
         note="The column of the results table. NA: not allowed.">
    <figures edition="alexander spqr" borrowed="chandragupta"/>
    <column id="PH" name="PH" cell="{PH}"/>
    <column id="HI" name="HI" cell="{HI}"/>
    <column id="MI" name="MI" cell="{MI}"/>
    <column id="LI" name="LI" cell="{LI}"/>
    <column id="SK" name="SK" cell="{SK}"/>
    <column id="HC" name="HC" cell="{HC}"/>
    <column id="LN" name="LN" cell="{LN}"/>
    <column id="LC" name="LC" cell="{LC}"/>
    <column id="EL" name="EL" cell="{EL}"/>
    <column id="CH" name="CH" cell="{CH}"/>
    <row id="PH" name="PH" PH="13" HI="12" MI="12" LI="10" SK="NA" HC="11" LN="11" LC="9" EL="13" CH="13"/>
    <row id="HI" name="HI" PH="13" HI="12" MI="12" LI="10" SK="NA" HC="11" LN="11" LC="9" EL="13" CH="13"/>
    <row id="MI" name="MI" PH="12" HI="12" MI="12" LI="11" SK="NA" HC="10" LN="9" LC="7" EL="13" CH="13"/>
    <row id="LI" name="LI" PH="12" HI="11" MI="10" LI="9" SK="NA" HC="10" LN="8" LC="6" EL="13" CH="12"/>
    <row id="SK" name="SK" PH="13" HI="12" MI="11" LI="10" SK="NA" HC="11" LN="11" LC="9" EL="13" CH="12"/>
    <row id="HC" name="HC" PH="11" HI="10" MI="9" LI="8" SK="NA" HC="9" LN="8" LC="7" EL="13" CH="11"/>
    <row id="LN" name="LN" PH="12" HI="11" MI="10" LI="9" SK="NA" HC="10" LN="9" LC="8" EL="13" CH="12"/>
    <row id="LC" name="LC" PH="12" HI="11" MI="11" LI="9" SK="NA" HC="10" LN="9" LC="8" EL="13" CH="13"/>
    <row id="EL" name="EL" PH="12" HI="11" MI="11" LI="9" SK="NA" HC="10" LN="10" LC="8" EL="7" CH="11"/>
    <row id="CH" name="CH" PH="13" HI="12" MI="12" LI="10" SK="7" HC="7" LN="9" LC="9" EL="13" CH="13"/>
  </chart>
  <chart id="shifts" name="Column shifts" corner="When" pages="9.17" standing="reported" source="rulebook"
         note="Minus is to the left. Size shifts one column for each step of the ratio past 1:1, rounded the attacker’s way if he moved; not for EL or CH against another type. Cataphracts, heavy and elephant chariots shift 2 their own way.">
    <column id="shift" name="Columns" cell="{shock-shift}"/>
    <row id="across-river" name="Across a river" shock-shift="-2"/>
    <row id="some-higher" name="Some defenders are higher" shock-shift="-1"/>
    <row id="all-higher" name="All defenders are higher" shock-shift="-2"/>
    <row id="all-lower" name="All defenders are lower" shock-shift="1"/>
    <row id="covered" name="Each covered flank of a phalanx charged in front by another type" shock-shift="-2"/>
  </chart>
  <chart id="terrain-shifts" name="Terrain in shock" corner="Defender in or behind" rows="terrain" having="shock-shift">
    <column id="shift" name="Columns" cell="{shock-shift}"/>
  </chart>
  <chart id="shock-results" name="Shock results (SPQR’s table)" corner="Roll" standing="reported" source="spqr"
         note="The attacker’s hits, and the defender’s in brackets. Add the attacker’s charisma to the roll, and take off the defender’s.">
    <column id="c1" name="1" cell="{c1}"/>
    <column id="c2" name="2" cell="{c2}"/>
    <column id="c3" name="3" cell="{c3}"/>
    <column id="c4" name="4" cell="{c4}"/>
    <column id="c5" name="5" cell="{c5}"/>
    <column id="c6" name="6" cell="{c6}"/>
    <column id="c7" name="7" cell="{c7}"/>
    <column id="c8" name="8" cell="{c8}"/>
    <column id="c9" name="9" cell="{c9}"/>
    <column id="c10" name="10" cell="{c10}"/>
    <column id="c11" name="11" cell="{c11}"/>
    <column id="c12" name="12" cell="{c12}"/>
    <column id="c13" name="13" cell="{c13}"/>
    <row id="0" c1="6(1)" c2="5(2)" c3="4(2)" c4="4(2)" c5="3(2)" c6="3(2)" c7="3(2)" c8="3(2)" c9="3(2)" c10="3(2)" c11="3(2)" c12="2(2)" c13="2(2)"/>
    <row id="1" c1="6(1)" c2="4(2)" c3="4(2)" c4="3(2)" c5="3(2)" c6="3(2)" c7="3(2)" c8="3(2)" c9="3(2)" c10="2(2)" c11="2(2)" c12="2(3)" c13="2(3)"/>
    <row id="2" c1="5(1)" c2="4(2)" c3="4(2)" c4="3(2)" c5="3(2)" c6="3(2)" c7="2(2)" c8="2(2)" c9="2(2)" c10="2(2)" c11="2(3)" c12="2(3)" c13="2(3)"/>
    <row id="3" c1="5(1)" c2="4(2)" c3="4(2)" c4="3(2)" c5="3(2)" c6="2(2)" c7="2(2)" c8="2(2)" c9="2(2)" c10="2(2)" c11="2(3)" c12="2(3)" c13="2(4)"/>
    <row id="4" c1="5(2)" c2="4(2)" c3="3(2)" c4="3(2)" c5="3(2)" c6="2(2)" c7="2(2)" c8="2(2)" c9="2(3)" c10="2(3)" c11="2(3)" c12="2(4)" c13="1(3)"/>
    <row id="5" c1="4(2)" c2="4(2)" c3="3(2)" c4="3(2)" c5="2(2)" c6="2(2)" c7="2(2)" c8="2(3)" c9="2(3)" c10="2(3)" c11="2(3)" c12="2(4)" c13="1(3)"/>
    <row id="6" c1="4(2)" c2="4(2)" c3="3(2)" c4="2(2)" c5="2(2)" c6="2(2)" c7="2(2)" c8="2(3)" c9="2(3)" c10="2(3)" c11="2(4)" c12="2(4)" c13="1(4)"/>
    <row id="7" c1="4(2)" c2="4(2)" c3="3(2)" c4="2(2)" c5="2(2)" c6="2(2)" c7="2(3)" c8="2(3)" c9="2(3)" c10="2(3)" c11="2(4)" c12="1(4)" c13="1(4)"/>
    <row id="8" c1="4(2)" c2="3(2)" c3="2(2)" c4="2(2)" c5="2(2)" c6="2(3)" c7="2(3)" c8="2(3)" c9="2(3)" c10="2(4)" c11="2(4)" c12="1(4)" c13="1(4)"/>
    <row id="9" c1="3(2)" c2="3(2)" c3="2(2)" c4="2(2)" c5="2(3)" c6="2(4)" c7="2(4)" c8="2(4)" c9="2(4)" c10="2(4)" c11="1(4)" c12="1(4)" c13="1(6)"/>
  </chart>
  <chart id="leader-casualties" name="Leader casualties" corner="Roll" standing="sheet" source="sheet" pages="9.45"
         note="Roll when missiles hit (8.111), and before shock is resolved (9.15).">
    <column id="effect" name="Result" cell="{effect}"/>
    <row id="1-9" name="1–9" effect="Unharmed."/>
    <row id="0" effect="Wounded. Roll again: above his initiative, he is killed instead."/>
    <row id="wounded" name="Wounded" effect="He is finished at once. All his figures, but line command, are 1 lower for the rest of the game, down to 0."/>
    <row id="killed" name="Killed" effect="He leaves play and is not replaced. In shock, his death counts against his side (9.17)."/>
  </chart>
  <chart id="elephant-rampage" only-with="EL" name="Elephant rampage" corner="Roll" standing="sheet" source="sheet" pages="10.19"
         note="Rule 10.19 differs: it eliminates the elephant on any 7–9.">
    <column id="effect" name="Result" cell="{effect}"/>
    <row id="0" effect="It makes for the nearest friendly unit."/>
    <row id="1-6" name="1–6" effect="It goes 3 hexes in that direction of the map’s compass; an elephant chariot goes 2."/>
    <row id="7-9" name="7–9" effect="On its first roll it runs straight away from the unit that caused it. On a later roll it is eliminated."/>
  </chart>
  <chart id="die-roll-of-doom" name="The die roll of doom" corner="Roll" standing="sheet" source="sheet" pages="5.33"
         note="Roll after a momentum roll of 9.">
    <column id="effect" name="Result" cell="{effect}"/>
    <row id="0-1" name="0–1" effect="The opponent may activate any one leader, even a finished one, who cannot then use momentum."/>
    <row id="2-8" name="2–8" effect="The leader is finished. Go back to phase A."/>
    <row id="9" effect="A crisis of faith. He is finished, and he and all friendly units within half his range, rounded up, withdraw 2 hexes, even from an enemy zone of control (6.63)."/>
  </chart>
</part>
