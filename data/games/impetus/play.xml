<?xml version="1.0" encoding="UTF-8"?>
<!-- The stages of a turn, and the rules that are not figures of combat. -->
<part version="1">
  <field id="amount" name="Amount" type="prose"/>

  <term id="stage-sequence" name="Sequence" sequence="yes" charts="sequence"/>
  <term id="stage-move" name="Movement" charts="moving zones ground"/>
  <term id="stage-shoot" name="Shooting and melee" charts="shooting ranges melee"/>
  <term id="stage-dice" name="Dice, losses and breaking" charts="combat-dice damage cohesion-test retreats breaking"/>

  <chart id="sequence" name="Sequence of play" corner="Step" source="reports"
         note="An activated unit moves, shoots, fights or rallies. Only moving is done by groups.">
    <column id="effect" name="Rule" cell="{effect}"/>
    <row id="initiative" name="Initiative" effect="Each side rolls 2D6, +2 while its General is on the table. Re-roll ties. Each side has one free re-roll."/>
    <row id="first" name="The higher side" effect="It activates its units one at a time."/>
    <row id="second" name="The other side" effect="It does the same."/>
  </chart>

  <chart id="moving" name="Moves" corner="Case" run-in="yes" source="reports">
    <column id="effect" name="Rule" cell="{effect}"/>
    <row id="ahead" name="Advance" effect="One move a turn, straight ahead. CL and S may add 2H unless they charge, shoot, or touch a zone of control or ground that disorders them."/>
    <row id="wheel" name="Wheel and advance" effect="This disorders. A unit already disordered cannot do both."/>
    <row id="other" name="Oblique, sideways, back or about-face"
         effect="Single units only, and never into contact. It disorders all but S, CL and CGL. CM, and FL other than warbands and Large Units, may go 1H sideways or obliquely in good order."/>
  </chart>

  <chart id="zones" name="Control and rallying" corner="Case" run-in="yes" source="reports">
    <column id="effect" name="Rule" cell="{effect}"/>
    <row id="control" name="Zone of control" effect="1H deep, for a unit in good order and out of melee."/>
    <row id="rally" name="Rally" effect="It removes disorder."/>
    <row id="rally-roll" name="To rally" unknown="effect"/>
    <row id="evade" name="To evade" unknown="effect"/>
  </chart>

  <chart id="ground" name="Ground" corner="Case" run-in="yes" source="reports">
    <column id="effect" name="Rule" cell="{effect}"/>
    <row id="broken" name="Broken" effect="It disorders all but T, FL and S as they enter."/>
    <row id="difficult" name="Difficult" effect="It disorders all but FL and S. All move at half speed."/>
    <row id="river" name="River" effect="Either impassable, or crossed at the cost of disorder."/>
    <row id="impassable" name="Impassable" effect="Crossed only on a road."/>
  </chart>

  <chart id="shooting" name="Shooting" corner="Case" run-in="yes" source="reports">
    <column id="effect" name="Rule" cell="{effect}"/>
    <row id="arc" name="Arc" effect="45° either side of ahead; all round for CL. Units shoot one by one."/>
    <row id="wood" name="Woods" effect="A unit within 1H of the edge can shoot and be shot at."/>
    <row id="defensive" name="Charged in front" effect="T and wagons may shoot first if they pass a test."/>
    <row id="point-blank" name="Pilum and the like" effect="They add damage just before a melee."/>
    <row id="retreat" name="A failed test" effect="Only elephants retreat."/>
  </chart>

  <chart id="ranges" name="Firing table" corner="Weapon" span="1" source="reports">
    <column id="range" name="Range, H" cell="{shooting-range}"/>
    <column id="dice" name="Dice" cell="{amount}"/>
    <row id="javelin" name="Javelin" weapons="javelin" unknown="shooting-range amount"/>
    <row id="various-weapons" name="Various weapons" weapons="various-weapons" unknown="shooting-range amount"/>
    <row id="sling" name="Sling" weapons="sling" unknown="shooting-range amount"/>
    <row id="short-bow-a" name="Short bow A" weapons="short-bow-a" unknown="shooting-range amount"/>
    <row id="short-bow-b" name="Short bow B" weapons="short-bow-b" unknown="shooting-range amount"/>
    <row id="composite-bow-a" name="Composite bow A" weapons="composite-bow-a" unknown="shooting-range amount"/>
    <row id="composite-bow-b" name="Composite bow B" weapons="composite-bow-b" unknown="shooting-range amount"/>
    <row id="longbow-a" name="Longbow A" weapons="longbow-a" unknown="shooting-range amount"/>
    <row id="longbow-b" name="Longbow B" weapons="longbow-b" unknown="shooting-range amount"/>
    <row id="crossbow-a" name="Crossbow A" weapons="crossbow-a" unknown="shooting-range amount"/>
    <row id="crossbow-b" name="Crossbow B" weapons="crossbow-b" unknown="shooting-range amount"/>
    <row id="arquebus" name="Arquebus" weapons="arquebus" unknown="shooting-range amount"/>
    <row id="artillery" name="Artillery" who="ART" unknown="shooting-range amount"/>
  </chart>

  <chart id="melee" name="Melee" corner="Case" run-in="yes" source="reports">
    <column id="effect" name="Rule" cell="{effect}"/>
    <row id="charge" name="Charge" effect="Any move into contact. Units do not line up. With few exceptions, a unit with an I of 0 cannot charge."/>
    <row id="round" name="A round" effect="Both roll, and both test. If their losses are level, they fight again when either is activated."/>
    <row id="flank" name="Flank or rear" effect="A unit charged there is destroyed if it fails its test. Wagons have neither."/>
    <row id="large" name="Large Unit" effect="The front base tests, and the rear one takes the losses."/>
    <row id="large-bonus" name="Its bonus" unknown="effect"/>
    <row id="support" name="Support" effect="A supporting unit adds half its dice." standing="unconfirmed" source="recalled"/>
  </chart>

  <chart id="retreats" name="Retreat and pursuit" corner="Case" run-in="yes" source="reports">
    <column id="effect" name="Rule" cell="{effect}"/>
    <row id="retreat" name="Retreat roll" unknown="effect"/>
    <row id="pursuit" name="Pursuit roll" unknown="effect"/>
    <row id="impetuous" name="Impetuous troops" effect="They must pursue."/>
    <row id="contact" name="New contact" effect="It is fought at once. A Fresh pursuer adds its I."/>
  </chart>

  <chart id="breaking" name="Breaking" corner="Case" run-in="yes" source="reports">
    <column id="effect" name="Rule" cell="{effect}"/>
    <row id="unit" name="A unit" effect="It is Fresh until it loses VBU. At VBU 0 it routs, and its VD is lost."/>
    <row id="army" name="An army" effect="It breaks once it has lost half its VD, rounded up." standing="unconfirmed" source="recalled"/>
  </chart>
</part>
