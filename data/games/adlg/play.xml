<?xml version="1.0" encoding="UTF-8"?>
<!-- The stages of a turn, and the rules that are not figures of combat. They are the 4th edition’s, and the 3rd borrows them. -->
<part version="1">
  <term id="stage-sequence" name="Sequence" sequence="yes" charts="sequence"/>
  <term id="stage-command" name="Command" turn-step="1" charts="command-points command-rules orders rallying">
    <figures edition="3" borrowed="4"/>
    <figures edition="4" pages="23–28, 55"/>
  </term>
  <term id="stage-move" name="Movement" turn-step="1" charts="moves expansion manoeuvres hidden-troops">
    <figures edition="3" borrowed="4"/>
    <figures edition="4" pages="29–49, 77–80"/>
  </term>
  <term id="stage-charge" name="Charges and evading" turn-step="1" charts="charges evading evade-distance">
    <figures edition="3" borrowed="4"/>
    <figures edition="4" pages="29–49"/>
  </term>
  <term id="stage-shoot" name="Shooting" turn-step="2" charts="targets ranges shooting-modifiers armour protection">
    <figures edition="3" borrowed="4"/>
    <figures edition="4" pages="56–59"/>
  </term>
  <term id="stage-melee" name="Melee" turn-step="3" charts="fighting melee-terrain melee-modifiers quality-dice melee-abilities melee-losses">
    <figures edition="3" borrowed="4"/>
    <figures edition="4" pages="60–67"/>
  </term>
  <term id="stage-end" name="Routs and breaking" turn-step="4–5" charts="routs camps losses">
    <figures edition="3" borrowed="4"/>
    <figures edition="4" pages="66–69"/>
  </term>

  <term id="battle-plan" name="Battle plan"
        note="At most one corps makes a flank march. No artillery, war wagons or scythed chariots go with it or lie in ambush, and nor does the commander-in-chief."/>

  <chart id="sequence" name="Sequence of play" corner="Step" source="digest"
         note="The attacker plays all five steps, and then the defender does. Distances are in UD, the width of a base. CP are command points. LI, LMI, MI, HI: light, light medium, medium and heavy infantry. LH: light horse. El: elephants. SCh: scythed chariots. WWg: war wagons. Works: fortifications and obstacles.">
    <figures edition="3" borrowed="4"/>
    <column id="effect" name="Rule" cell="{effect}"/>
    <row id="move" name="Move" effect="One corps at a time rolls for CP, and moves, charges and rallies."/>
    <row id="shoot" name="Shoot" effect="Both sides shoot. All losses fall together."/>
    <row id="melee" name="Melee" effect="Fight every melee. All losses fall together."/>
    <row id="rout" name="Rout" effect="Remove routed units, and then pursue."/>
    <row id="break" name="Break" effect="Count the losses of both armies."/>
  </chart>

  <chart id="command-points" name="Command points" corner="Commander" rows="grade" span="1" source="digest"
         note="A corps has half its order die in CP, rounded up. Its commander has 1 more for his own use.">
    <figures edition="3" pages="21–23"/>
    <column id="bonus" name="Order die" cell="D6+{bonus}"/>
    <column id="range" name="Range" cell="{range}"/>
    <column id="range-light" name="LI, LH" cell="{range-light}"/>
    <column id="value" name="Value" cell="{value}"/>
  </chart>

  <chart id="command-rules" name="Corps" corner="Case" run-in="yes" source="digest">
    <figures edition="3" borrowed="4"/>
    <column id="effect" name="Rule" cell="{effect}"/>
    <row id="lost" name="Commander lost" effect="It rolls a plain D6, and is always out of range."/>
    <row id="hesitant" name="Allied or unreliable"
         effect="If its first order die is 1, it neither moves nor shoots until it rolls a 6 (+1 for 2 of the commander-in-chief’s CP), is attacked or shot at, or has an enemy within 4 UD."/>
  </chart>

  <chart id="moves" name="Moves" corner="Troops" span="1"
         note="A lone commander moves 5. HI move 3 in the open if they start 4 UD or more from the enemy. Heavy artillery only pivots.">
    <figures edition="3" pages="27"/>
    <figures edition="4" borrowed="3"/>
    <column id="open" name="Open" cell="{move-open}"/>
    <column id="rough" name="Rough" cell="{move-rough}"/>
    <column id="difficult" name="Difficult" cell="{move-difficult}"/>
    <row id="light-foot" name="LI" like="light-infantry"/>
    <row id="medium-foot" name="LMI, MI" like="medium-swordsmen"/>
    <row id="heavy-foot" name="HI" like="heavy-spearmen"/>
    <row id="light-horse" name="LH" like="light-cavalry"/>
    <row id="cavalry" name="Cavalry, camelry" like="medium-cavalry"/>
    <row id="chariots" name="Light chariots, SCh" like="light-chariot"/>
    <row id="knights" name="Knights" like="heavy-knight"/>
    <row id="cataphracts" name="Cataphracts, heavy chariots" like="cataphract"/>
    <row id="elephants" name="El" like="elephant"/>
    <row id="wagons" name="WWg, artillery" like="war-wagon"/>
  </chart>

  <chart id="manoeuvres" name="Manoeuvres" corner="Case" run-in="yes" source="digest">
    <figures edition="3" borrowed="4"/>
    <column id="effect" name="Rule" cell="{effect}"/>
    <row id="wheel" name="Wheel" effect="Up to 90° (WWg 45°), measured at the outer corner."/>
    <row id="slide" name="Slide" effect="Up to 1 UD sideways, free, once a phase, if it also advances 1 UD."/>
    <row id="turn" name="Quarter or half turn"
         effect="One a move, for 1 UD; 2 UD for the unmanoeuvrable, WWg, pikemen and cataphracts. LI and LH have one free, and a second for 1 UD."/>
    <row id="extend" name="Extend" effect="1 UD, and 1 for each unit brought up."/>
    <row id="road" name="Road" effect="As in the open, and 1 UD more if wished."/>
    <row id="unmanoeuvrable" name="Unmanoeuvrable"
         effect="Impetuous troops, El, SCh, levy and heavy artillery. Turns, changes of frontage and short advances are difficult for them; for pikemen and cataphracts, only turns."/>
    <row id="further" name="Second and third moves"
         effect="Stay 4 UD or more from every enemy, camp and ambush marker. A third needs the commander throughout, and is difficult except for LI, LH and cavalry that is not impetuous. Artillery, WWg and the unmanoeuvrable (bar impetuous cavalry) have no third."/>
    <row id="control" name="Zone of control"
         effect="Under 1 UD straight ahead. None from camps, artillery, WWg or units in melee, nor into or out of ground that penalises the unit. LI in the open control only LI, LH, El, SCh and artillery."/>
    <row id="disengage" name="Disengage"
         effect="Straight back, a full move less 1 UD: LI from foot, El or mounted in bad ground; mounted (not El, SCh) from foot or slower mounted; javelinmen from HI or El; anyone from WWg or artillery, or across works."/>
  </chart>

  <chart id="hidden-troops" name="Hidden troops" corner="Case" run-in="yes" source="digest">
    <figures edition="3" borrowed="4"/>
    <column id="effect" name="Rule" cell="{effect}"/>
    <row id="ambush" name="Ambush"
         effect="Show it when an enemy sees it or comes within 1 UD, or a friend crosses it. You may show it in your own move, or in his once he is within 4 UD. One unit stands on the marker, and none within 1 UD of an enemy."/>
    <row id="march" name="Flank march"
         effect="Roll each turn: 6 at first, then 5–6; +1 if all LH. It enters the turn after. Enemies within 4 UD flee unless in melee, losing 1 cohesion if they cannot evade; artillery and WWg are destroyed."/>
  </chart>

  <chart id="charges" name="Charges" corner="Case" run-in="yes" source="digest">
    <figures edition="3" borrowed="4"/>
    <column id="effect" name="Rule" cell="{effect}"/>
    <row id="spontaneous" name="Spontaneous" effect="Straight ahead, at an enemy in the unit’s zone of control."/>
    <row id="impetuous" name="Impetuous" effect="Within reach of a charge, anything but to charge or support is holding back."/>
    <row id="conform" name="Conforming" effect="It costs no CP."/>
    <row id="never" name="Never charge" effect="Artillery, WWg without blades, and expendable levy."/>
    <row id="bowmen" edition="3" name="Bowmen may charge" unknown="effect"/>
  </chart>

  <chart id="evading" name="Evading" corner="Case" run-in="yes" source="digest">
    <figures edition="3" borrowed="4"/>
    <column id="effect" name="Rule" cell="{effect}"/>
    <row id="may" name="May evade"
         effect="LI, LH, javelinmen; cavalry, camelry and light chariots that are neither impact nor impetuous; impact cavalry with bow or crossbow. Never from melee."/>
    <row id="must" name="Must evade" effect="LI in the open, from heavy troops other than El and SCh."/>
    <row id="caught" name="Caught" effect="It fights as if struck in the rear, and loses 1 cohesion unless the charger is LI or LH."/>
    <row id="off-table" name="Off the table" effect="The unit is lost."/>
  </chart>

  <chart id="evade-distance" name="Evade distance" corner="D6" span="1" source="digest"
         note="If every target evades, the charger rolls too; HI never lose 1 UD. Quality does not count.">
    <figures edition="3" borrowed="4"/>
    <column id="distance" name="Distance" cell="{effect}"/>
    <row id="1-2" name="1–2" effect="Its move less 1 UD"/>
    <row id="3-4" name="3–4" effect="Its move"/>
    <row id="5-6" name="5–6" effect="Its move plus 1 UD"/>
  </chart>

  <chart id="targets" name="Targets" corner="Case" run-in="yes" source="digest">
    <figures edition="3" borrowed="4"/>
    <column id="effect" name="Rule" cell="{effect}"/>
    <row id="zone" name="Zone"
         effect="Straight ahead and 1 UD to each side (2 for medium and heavy artillery at long range). LH shoot all round, and WWg from a long side."/>
    <row id="target" name="Target" effect="The nearest straight ahead, or else the nearest in the zone. All who shoot at it make one roll."/>
    <row id="barred" name="No shot"
         effect="From or into a melee or its supports; through more than 1 UD of cover; after a charge, evade, disengagement or second move; by medium or heavy artillery that moved."/>
  </chart>

  <chart id="armour" name="Armour" corner="To the troop’s protection" span="1" note="A roster’s Pr has this in it already.">
    <column id="modifier" name="Adds" cell="{modifier}"/>
    <row id="armour" name="Armour" same-as="option/armour/protection"/>
    <row id="heavy-armour" name="Heavy armour" same-as="option/heavy-armour/protection"/>
  </chart>

  <chart id="fighting" name="Fighting a melee" corner="Case" run-in="yes" source="digest">
    <figures edition="3" borrowed="4"/>
    <column id="effect" name="Rule" cell="{effect}"/>
    <row id="sum" name="Each side" effect="Adds a D6 to its combat factor and modifiers. The lower result loses; a tie costs nothing."/>
    <row id="supports" name="Supports" effect="At most three: one on each flank, and one at the enemy’s rear. WWg have no flanks or rear."/>
    <row id="first-round" name="First-round abilities"
         effect="They need a charge, made or received in front. Conforming, moving up in support and pursuit are not charges. There is no impact or furious charge across works, nor for mounted in ground that penalises them."/>
    <row id="impetuous" name="Impetuous troops" effect="They have impact." standing="unconfirmed" source="recalled"/>
    <row id="multiple" name="Struck while fighting"
         effect="In flank or rear, by other than LI, LH, artillery or WWg: it loses 1 cohesion at once, at most once a sequence."/>
    <row id="impact-foot" edition="4" name="Impact foot against mounted" unknown="effect"/>
    <row id="commander" name="A commander is killed on" unknown="effect"/>
  </chart>

  <chart id="routs" name="Routs and pursuit" corner="Case" run-in="yes" source="digest">
    <figures edition="3" borrowed="4"/>
    <column id="effect" name="Rule" cell="{effect}"/>
    <row id="behind" name="Friends behind"
         effect="Those under 1 UD straight behind lose 1 cohesion. LI harm only LI; artillery, WWg and SCh harm nobody."/>
    <row id="rampage" name="Routed El"
         effect="D6: 1 ahead, 2 left, 3 right, 4–6 back. All but LI within 1 UD that way, of either side, lose 1 cohesion."/>
    <row id="pursuit" name="Pursuit"
         effect="Up to 1 UD, only by the player whose sequence it is. El and impetuous troops must, with exceptions for bad ground, works, and foot after mounted."/>
  </chart>

  <chart id="camps" name="Camps" corner="Case" run-in="yes" source="digest">
    <figures edition="3" borrowed="4"/>
    <column id="effect" name="Rule" cell="{effect}"/>
    <row id="plain" name="Unfortified" effect="It falls as soon as it is attacked."/>
    <row id="fortified" name="Fortified" effect="It falls on 5–6 to foot or El, on 6 to other mounted, and never to LI or LH."/>
    <row id="looters" name="Looters" effect="They take no order until their commander rolls 4+."/>
  </chart>
</part>
