<?xml version="1.0" encoding="UTF-8"?>
<part version="1">
  <field id="LI" name="LI" type="prose"/>
  <field id="MI" name="MI" type="prose"/>
  <field id="HI" name="HI" type="prose"/>
  <field id="PX" name="PX" type="prose"/>
  <field id="PK" name="PK" type="prose"/>
  <field id="MM" name="MM" type="prose"/>
  <field id="LA" name="LA" type="prose"/>
  <field id="HA" name="HA" type="prose"/>
  <field id="LG" name="LG" type="prose"/>
  <field id="HG" name="HG" type="prose"/>
  <field id="LC" name="LC" type="prose"/>
  <field id="HC" name="HC" type="prose"/>
  <field id="KT" name="KT" type="prose"/>
  <field id="CC" name="CC" type="prose"/>
  <field id="MA" name="MA" type="prose"/>
  <field id="CT" name="CT" type="prose"/>
  <field id="HT" name="HT" type="prose"/>
  <field id="CH" name="CH" type="prose"/>
  <field id="BC" name="BC" type="prose"/>
  <field id="EL" name="EL" type="prose"/>
  <field id="modifier" name="Modifier" type="prose"/>

  <field id="attacker-terrain" name="Attacker’s terrain" type="text" typed="bout" pattern=".+" refers="terrain"/>
  <field id="bid" name="Result of the action bid" type="text" typed="bout" pattern="[-+]?[0-9]"/>

  <chart id="clash-of-shields" name="Clash of shields" corner="Defender" standing="sheet" source="sheet"
         note="Columns attack, and rows defend. Plus favours the attacker, - is no shift, and E eliminates the defender.">
    <column id="LI" name="LI" cell="{LI}"/>
    <column id="MI" name="MI" cell="{MI}"/>
    <column id="HI" name="HI" cell="{HI}"/>
    <column id="PX" name="PX" cell="{PX}"/>
    <column id="PK" name="PK" cell="{PK}"/>
    <column id="MM" name="MM" cell="{MM}"/>
    <column id="LA" name="LA" cell="{LA}"/>
    <column id="HA" name="HA" cell="{HA}"/>
    <column id="LG" name="LG" cell="{LG}"/>
    <column id="HG" name="HG" cell="{HG}"/>
    <column id="LC" name="LC" cell="{LC}"/>
    <column id="HC" name="HC" cell="{HC}"/>
    <column id="KT" name="KT" cell="{KT}"/>
    <column id="CC" name="CC" cell="{CC}"/>
    <column id="MA" name="MA" cell="{MA}"/>
    <column id="CT" name="CT" cell="{CT}"/>
    <column id="HT" name="HT" cell="{HT}"/>
    <column id="CH" name="CH" cell="{CH}"/>
    <column id="BC" name="BC" cell="{BC}"/>
    <column id="EL" name="EL" cell="{EL}"/>
    <row id="LI" name="LI" LI="-" MI="+1" HI="+2" PX="+2" PK="+1" MM="-" LA="-1" HA="-1" LG="-" HG="-" LC="-" HC="+1" KT="+3" CC="-" MA="-" CT="+1" HT="+1" CH="-" BC="-" EL="-1"/>
    <row id="MI" name="MI" LI="-1" MI="-" HI="+1" PX="+1" PK="-" MM="-3" LA="-2" HA="-1" LG="-2" HG="-1" LC="-1" HC="-" KT="+2" CC="+1" MA="-1" CT="+1" HT="+1" CH="-" BC="+1" EL="-1"/>
    <row id="HI" name="HI" LI="-2" MI="-1" HI="-" PX="-" PK="-1" MM="-3" LA="-3" HA="-2" LG="-3" HG="-2" LC="-1" HC="-" KT="+1" CC="-" MA="-1" CT="-" HT="+1" CH="-1" BC="+1" EL="-"/>
    <row id="PX" name="PX" LI="-3" MI="-2" HI="-" PX="-" PK="-1" MM="-3" LA="-3" HA="-2" LG="-3" HG="-2" LC="-2" HC="-3" KT="-1" CC="-1" MA="-2" CT="-2" HT="-1" CH="-2" BC="-" EL="-"/>
    <row id="PK" name="PK" LI="-2" MI="-1" HI="-" PX="-" PK="-" MM="-2" LA="-2" HA="-2" LG="-3" HG="-2" LC="-2" HC="-3" KT="-2" CC="-2" MA="-2" CT="-2" HT="-1" CH="-3" BC="-1" EL="-"/>
    <row id="MM" name="MM" LI="-" MI="+2" HI="+3" PX="+2" PK="+2" MM="-" LA="-" HA="-" LG="-" HG="-" LC="-" HC="+1" KT="+2" CC="+1" MA="-" CT="+1" HT="+2" CH="+1" BC="+2" EL="-2"/>
    <row id="LA" name="LA" LI="+1" MI="+2" HI="+3" PX="+2" PK="+2" MM="-" LA="-" HA="-" LG="-" HG="-" LC="-" HC="+2" KT="+3" CC="+2" MA="-" CT="+2" HT="+2" CH="+1" BC="+2" EL="-"/>
    <row id="HA" name="HA" LI="+1" MI="+1" HI="+2" PX="+1" PK="+1" MM="-" LA="-" HA="-" LG="-1" HG="-" LC="-1" HC="+2" KT="+3" CC="+2" MA="-1" CT="+2" HT="+3" CH="+1" BC="+2" EL="-"/>
    <row id="LG" name="LG" LI="+1" MI="+2" HI="+3" PX="+2" PK="+2" MM="-" LA="-" HA="+1" LG="-" HG="+1" LC="-" HC="+2" KT="+3" CC="+2" MA="-" CT="+2" HT="+2" CH="+1" BC="+2" EL="-"/>
    <row id="HG" name="HG" LI="+1" MI="+1" HI="+2" PX="+1" PK="+1" MM="-" LA="-" HA="-" LG="-1" HG="-" LC="-1" HC="+1" KT="+3" CC="+1" MA="-1" CT="+2" HT="+2" CH="+1" BC="+2" EL="-"/>
    <row id="LC" name="LC" LI="-" MI="-" HI="+1" PX="+2" PK="+2" MM="-" LA="-" HA="+1" LG="-1" HG="-" LC="-" HC="+1" KT="+1" CC="+3" MA="-" CT="+2" HT="+2" CH="-" BC="+1" EL="-1"/>
    <row id="HC" name="HC" LI="-1" MI="-1" HI="-" PX="+2" PK="+2" MM="-1" LA="-2" HA="-1" LG="-2" HG="-1" LC="-1" HC="-" KT="+2" CC="+1" MA="-1" CT="-" HT="+1" CH="-1" BC="-" EL="+2"/>
    <row id="KT" name="KT" LI="-3" MI="-2" HI="-1" PX="-" PK="-" MM="-2" LA="-3" HA="-2" LG="-3" HG="-3" LC="-3" HC="-2" KT="-" CC="+1" MA="-3" CT="-2" HT="-1" CH="-2" BC="+1" EL="+2"/>
    <row id="CC" name="CC" LI="-1" MI="-" HI="-" PX="-" PK="-" MM="-1" LA="-2" HA="-1" LG="-2" HG="-1" LC="-2" HC="-2" KT="-1" CC="-" MA="-3" CT="-2" HT="-1" CH="-2" BC="-1" EL="+1"/>
    <row id="MA" name="MA" LI="-" MI="-" HI="+1" PX="+1" PK="+1" MM="-" LA="-" HA="+1" LG="-1" HG="-" LC="-" HC="+1" KT="+1" CC="+3" MA="-" CT="+1" HT="+2" CH="-" BC="+1" EL="+3"/>
    <row id="CT" name="CT" LI="-1" MI="-1" HI="-" PX="+1" PK="+1" MM="-1" LA="-2" HA="-1" LG="-2" HG="-2" LC="-2" HC="-" KT="+2" CC="+2" MA="-1" CT="-" HT="+1" CH="-1" BC="-" EL="+1"/>
    <row id="HT" name="HT" LI="-1" MI="-2" HI="-1" PX="-" PK="-" MM="-2" LA="-3" HA="-2" LG="-3" HG="-3" LC="-2" HC="-1" KT="+1" CC="+1" MA="-2" CT="-1" HT="-" CH="-2" BC="-1" EL="+1"/>
    <row id="CH" name="CH" LI="-" MI="-" HI="+1" PX="+1" PK="+1" MM="-" LA="-1" HA="-1" LG="-1" HG="-1" LC="-" HC="+1" KT="+2" CC="+2" MA="-" CT="+1" HT="+2" CH="-" BC="+1" EL="+3"/>
    <row id="BC" name="BC" LI="-" MI="-1" HI="-1" PX="-" PK="-" MM="-1" LA="-2" HA="-2" LG="-2" HG="-2" LC="-1" HC="-" KT="-" CC="+1" MA="-1" CT="-" HT="+1" CH="-1" BC="-" EL="+2"/>
    <row id="EL" name="EL" LI="+1" MI="+1" HI="-2" PX="-" PK="-1" MM="+2" LA="-5" HA="-3" LG="+1" HG="-1" LC="-4" HC="-2" KT="-2" CC="-2" MA="-4" CT="-2" HT="-" CH="-2" BC="-" EL="-"/>
    <row id="AY" name="AY" LI="E" MI="E" HI="E" PX="E" PK="E" MM="E" LA="E" HA="E" LG="E" HG="E" LC="E" HC="E" KT="E" CC="E" MA="E" CT="E" HT="E" CH="E" BC="E" EL="E"/>
    <row id="CP" name="CP" LI="-" MI="+1" HI="+1" PX="+2" PK="+2" MM="-" LA="-2" HA="-" LG="-2" HG="-" LC="-" HC="+1" KT="+3" CC="+1" MA="-" CT="+1" HT="+2" CH="-" BC="+1" EL="+2"/>
    <row id="WW" name="WW" LI="+1" MI="+2" HI="+2" PX="+3" PK="+3" MM="+1" LA="-" HA="+1" LG="-" HG="+1" LC="+1" HC="+2" KT="+4" CC="+2" MA="+1" CT="+2" HT="+3" CH="+1" BC="+2" EL="+4"/>
  </chart>
  <chart id="terrain-effects" name="Terrain effects" corner="Terrain" rows="terrain">
    <column id="movement" name="Points to enter" cell="{movement}"/>
    <column id="effect" name="Combat" cell="{effect}" brief="yes"/>
  </chart>
  <chart id="sequence-of-play" name="Sequence of play" corner="Step" standing="sheet" source="sheet">
    <column id="effect" name="Do this" cell="{effect}"/>
    <row id="1" effect="Lift the leaders."/>
    <row id="2" effect="Take action points."/>
    <row id="3" effect="Settle the initiative."/>
    <row id="4" effect="Place the leaders."/>
    <row id="5" effect="Actions."/>
    <row id="6" effect="Melees."/>
    <row id="7" effect="End of the turn."/>
  </chart>
  <chart id="melee-steps" name="Melee steps" corner="Step" standing="sheet" source="sheet">
    <column id="effect" name="Do this" cell="{effect}"/>
    <row id="1" effect="Light units may withdraw."/>
    <row id="2" effect="Add up the size ratio, the clash of shields, the attack vectors and the action bid. Terrain counts too."/>
    <row id="3" effect="Draw or play melee cards."/>
    <row id="4" effect="Advance, which only disciplined units may decline."/>
    <row id="5" effect="Cavalry that is not light may go on."/>
    <row id="6" effect="Mark the units exhausted."/>
  </chart>
  <chart id="melee-results" name="Melee results" corner="Result" standing="sheet" source="sheet">
    <column id="effect" name="Meaning" cell="{effect}"/>
    <row id="none" name="-" effect="Nothing."/>
    <row id="morale" name="m(#)" effect="A morale check, changed by the number. Failing it is d."/>
    <row id="simple" name="d" effect="Disrupted. A disrupted unit takes no more harm."/>
    <row id="hard-morale" name="d(#)" effect="A morale check, changed by the number. Failing it is D."/>
    <row id="special" name="D" effect="Disrupted, or eliminated if it is disrupted already."/>
    <row id="eliminated" name="E" effect="Eliminated."/>
  </chart>
  <chart id="colour-key" name="Colours of the dice on cards" corner="Colour" standing="sheet" source="sheet">
    <column id="effect" name="Event" cell="{effect}"/>
    <row id="red" name="Red" effect="Check for the end of the game."/>
    <row id="black" name="Black" effect="Check for army panic."/>
    <row id="grey" name="Grey" effect="Reshuffle."/>
    <row id="blue" name="Blue" effect="Army fatigue."/>
  </chart>
  <chart id="size-ratio" name="Size ratio" corner="Attacker to defender" source="acies"
         note="A ratio takes the step that it reaches, counting from 1:1.">
    <column id="modifier" name="Modifier" cell="{modifier}"/>
    <row id="1-to-4" name="1:4" modifier="?"/>
    <row id="1-to-3" name="1:3" modifier="?"/>
    <row id="1-to-2" name="1:2" modifier="?"/>
    <row id="2-to-3" name="2:3" modifier="?"/>
    <row id="1-to-1" name="1:1" modifier="?"/>
    <row id="3-to-2" name="3:2" modifier="?"/>
    <row id="2-to-1" name="2:1" modifier="?"/>
    <row id="3-to-1" name="3:1" modifier="?"/>
    <row id="4-to-1" name="4:1" modifier="?"/>
  </chart>
  <chart id="vectors" name="Attack vectors" corner="Aspect" source="acies">
    <column id="modifier" name="Modifier" cell="{modifier}"/>
    <row id="front" name="Front" modifier="?"/>
    <row id="flank" name="Flank" modifier="?"/>
    <row id="rear" name="Rear" modifier="?"/>
  </chart>
</part>
