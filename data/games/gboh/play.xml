<?xml version="1.0" encoding="UTF-8"?>
<!-- The order of the charts in play, and the rules of moving and of what follows shock. -->
<part version="1">
  <field id="cost-to-move" name="Movement points" type="prose"/>
  <field id="hits-heavy" name="Hits to PH and HI" type="prose"/>
  <field id="hits-foot" name="Hits to other foot" type="prose"/>
  <field id="hits-cavalry" name="Hits to cavalry" type="prose"/>
  <field id="hits-elephants" name="Hits to elephants" type="prose"/>
  <field id="hits-chariots" name="Hits to chariots" type="prose"/>

  <term id="stage-move" name="Orders and movement" charts="movement turning die-roll-of-doom"/>
  <term id="stage-missiles" name="Missile fire" charts="missiles missile-modifiers firing"/>
  <term id="stage-before" name="Before shock" charts="pre-shock leader-casualties elephant-rampage"/>
  <term id="stage-column" name="Shock: the column" charts="clash-front clash-flank clash-rear"/>
  <term id="stage-shock" name="Shock: superiority, shifts and hits" charts="shock-superiority shock-results superiority-notes shifts terrain-shifts after-shock"/>

  <chart id="movement" name="Movement (SPQR’s table)" corner="Terrain" standing="reported" source="spqr"
         note="The cost is in movement points, and the other columns are cohesion hits. * For each level. P is prohibited. Villages and rivers are impassable. Leaders move as cavalry, and take no hits.">
    <figures edition="spqr" pages="6.27"/>
    <column id="cost" name="Cost" cell="{cost-to-move}"/>
    <column id="heavy" name="PH, HI" cell="{hits-heavy}"/>
    <column id="foot" name="LG, MI, LI, SK" cell="{hits-foot}"/>
    <column id="cavalry" name="Cavalry" cell="{hits-cavalry}"/>
    <column id="elephants" name="EL" cell="{hits-elephants}"/>
    <column id="chariots" name="CH" cell="{hits-chariots}"/>
    <row id="clear" name="Clear" hits-heavy="0" hits-foot="0" hits-cavalry="0" hits-elephants="0" hits-chariots="0">
      <figures edition="chandragupta alexander" cost-to-move="1"/>
      <figures edition="spqr" same-as="terrain/clear/entry-cost"/>
    </row>
    <row id="woods" name="Woods" hits-heavy="1" hits-foot="1" hits-cavalry="1" hits-elephants="0" hits-chariots="1">
      <figures edition="chandragupta alexander" cost-to-move="2"/>
      <figures edition="spqr" same-as="terrain/forest/entry-cost"/>
    </row>
    <row id="broken" name="Broken ground" hits-heavy="1" hits-foot="0" hits-cavalry="1" hits-elephants="0" hits-chariots="1">
      <figures edition="chandragupta alexander" cost-to-move="1"/>
      <figures edition="spqr" same-as="terrain/broken/entry-cost"/>
    </row>
    <row id="marsh" name="Marsh" hits-heavy="1" hits-foot="1" hits-cavalry="1" hits-elephants="P" hits-chariots="P">
      <figures edition="chandragupta alexander" cost-to-move="2"/>
      <figures edition="spqr" same-as="terrain/marsh/entry-cost"/>
    </row>
    <row id="stream" name="Stream" cost-to-move="+0" hits-heavy="1" hits-foot="0" hits-cavalry="0" hits-elephants="0" hits-chariots="0"/>
    <row id="road" name="Roman road" cost-to-move="½" hits-heavy="0" hits-foot="0" hits-cavalry="0" hits-elephants="0" hits-chariots="0"/>
    <row id="up" name="Up one level" cost-to-move="+1" hits-heavy="1" hits-foot="0" hits-cavalry="0" hits-elephants="0" hits-chariots="0"/>
    <row id="up-more" name="Up more levels in a phase" cost-to-move="+1*" hits-heavy="1*" hits-foot="1" hits-cavalry="1" hits-elephants="0" hits-chariots="0"/>
    <row id="down" name="Down one level" cost-to-move="0" hits-heavy="1" hits-foot="0" hits-cavalry="0" hits-elephants="0" hits-chariots="0"/>
    <row id="turn" name="Each vertex turned in woods, broken ground or marsh" cost-to-move="+0" hits-heavy="1" hits-foot="1" hits-cavalry="1" hits-elephants="0" hits-chariots="1"/>
  </chart>

  <chart id="turning" edition="spqr" name="Turning (SPQR)" corner="Case" run-in="yes" standing="reported" source="spqr">
    <column id="effect" name="Rule" cell="{effect}"/>
    <row id="vertex" name="Each vertex" effect="1 point; 2 for EL and CH. Legions and alae pay 1 for any turn, and SK nothing."/>
    <row id="about" name="Facing about" effect="A phalanx pays 3."/>
    <row id="column" name="Column" effect="Entering or leaving it costs 1. It adds 1 to the allowance."/>
  </chart>
  <chart id="turning" edition="chandragupta alexander" name="Turning" corner="Case" run-in="yes" pages="7.12" standing="reported" source="rulebook">
    <figures edition="alexander" borrowed="chandragupta"/>
    <column id="effect" name="Rule" cell="{effect}"/>
    <row id="vertex" name="Each vertex" effect="1 point; 2 for elephants, heavy chariots and cataphract HC; 3 for elephant chariots. SK pay 1 for any turn."/>
    <row id="rough" name="In rough ground" effect="1 hit, except for SK and Tribal LI."/>
    <row id="chariots" name="Chariots" effect="One vertex a hex, except in their first and last hex."/>
    <row id="cliffs" name="Three levels in one step" effect="Only SK and Tribal LI, for 3 hits."/>
  </chart>

  <chart id="firing" span="2" name="Firing" corner="Case" run-in="yes" pages="8.1" standing="reported" source="rulebook">
    <figures edition="alexander spqr" borrowed="chandragupta"/>
    <column id="effect" name="Rule" cell="{effect}"/>
    <row id="when" name="When" effect="Singly, once an orders phase. Long bows may turn and fire, but not move and fire."/>
    <row id="arc" name="Arc" effect="Through the front hexes. SK add their flanks, and chariots fire all round."/>
    <row id="sight" name="Sight" effect="Forest, strongholds, most city and camp terrain, units and higher ground block it, but never to the next hex."/>
    <row id="downhill" name="Downhill" effect="One hex more of range, at which only a natural 0 hits."/>
    <row id="low" edition="chandragupta alexander" name="Running low" effect="One volley is left after a 9 for bows and slings, or 7–9 for javelins. Shock uses up javelins. Artillery never runs out."/>
    <row id="low" edition="spqr" name="Running low" source="spqr" effect="One volley is left after a 9 for bows and slings, or 6–9 for SPQR’s javelins. Shock uses up javelins. Artillery never runs out."/>
    <row id="reload" name="Reloading" effect="At the turn’s end, outside enemy zones of control and missile reach."/>
    <row id="leader" name="A natural 0" effect="It endangers a leader in the target hex."/>
  </chart>

  <chart id="after-shock" name="After shock" corner="Case" run-in="yes" pages="9.18" standing="reported" source="rulebook">
    <figures edition="alexander spqr" borrowed="chandragupta"/>
    <column id="effect" name="Rule" cell="{effect}"/>
    <row id="breakthrough" name="Breakthrough" effect="A unit with at least three times the hits of an enemy in the combat (0 counts as 1) takes 2 more."/>
    <row id="collapse" name="Collapse" effect="Hits equal to its TQ rout a unit. One short, in an enemy zone of control, it rolls: below its TQ it sheds a hit, and otherwise it routs."/>
  </chart>
</part>
