<?xml version="1.0" encoding="UTF-8"?>
<!-- The figures of melee and shooting. They are the 4th edition’s, and the 3rd borrows them. A row without its figure is not known. -->
<part version="1">
  <field id="margin" name="Least margin" type="number" lowest="1" highest="12"/>
  <field id="rough-melee" name="In rough ground" type="number" lowest="-6" highest="6"/>
  <field id="difficult-melee" name="In difficult ground" type="number" lowest="-6" highest="6"/>
  <field id="against" name="Against" type="words"/>
  <field id="in-terrain" name="In" type="words" refers="terrain"/>
  <field id="die-from" name="Lowest roll that is changed" type="number" fixed="yes"/>
  <field id="die-to" name="Highest roll that is changed" type="number" fixed="yes"/>
  <field id="becomes" name="Protection becomes" type="number" highest="6"/>
  <field id="shooting-die" name="In shooting" type="number" lowest="-6" highest="6"/>

  <field id="attacker-disordered" name="The attacker is disordered" type="text" typed="bout" pattern="1" in-combat="melee shooting"/>
  <field id="defender-disordered" name="The defender is disordered" type="text" typed="bout" pattern="1"/>
  <field id="attacker-led" name="A commander fights with the attacker" type="text" typed="bout" pattern="1"/>
  <field id="defender-led" name="A commander fights with the defender" type="text" typed="bout" pattern="1"/>
  <field id="attacker-higher" name="The attacker is higher" type="text" typed="bout" pattern="1"/>
  <field id="defender-higher" name="The defender is higher, or holds a bank" type="text" typed="bout" pattern="1"/>
  <field id="no-charge" name="They meet without a charge" type="text" typed="bout" pattern="1"/>
  <field id="uncontrolled" name="The charge is uncontrolled" type="text" typed="bout" pattern="1"/>
  <field id="fortified" name="The defender is behind a fortification" type="text" typed="bout" pattern="1" in-combat="melee shooting"/>
  <field id="obstacle" name="Stakes or an obstacle lie between them" type="text" typed="bout" pattern="1"/>
  <field id="light-flanker" name="The unit on a flank is LI or LH" type="text" typed="bout" pattern="1"/>
  <field id="to-the-rear" name="A light chariot shoots to its rear" type="text" typed="bout" pattern="1" in-combat="shooting"/>
  <field id="attacker-supports" name="Friends beside the attacker" type="text" typed="bout" pattern="[0-2]" note="From 0 to 2."/>
  <field id="defender-supports" name="Friends beside the defender" type="text" typed="bout" pattern="[0-2]" note="From 0 to 2."/>
  <field id="attacker-flanker" name="Factor of a friend on the defender’s flank" type="text" typed="bout" pattern="[0-2]" note="From 0 to 2. Leave it unset if there is none."/>
  <field id="defender-flanker" name="Factor of an enemy on the attacker’s flank" type="text" typed="bout" pattern="[0-2]" note="From 0 to 2. Leave it unset if there is none."/>
  <field id="shooters" name="Supporting shooters" type="text" typed="bout" pattern="[0-9]" in-combat="shooting"/>
  <field id="light-shooters" name="Supporting LI or LH" type="text" typed="bout" pattern="[0-9]" in-combat="shooting"/>
  <field id="shooter-terrain" name="Shooter’s terrain" type="text" typed="bout" pattern="[a-z-]+" in-combat="shooting" refers="terrain"/>
  <!-- This changes nothing: a unit that receives a charge in front has its impact. -->
  <field id="standing-still" name="The defender does not charge" type="text" typed="bout" pattern="1" in-combat="none"/>

  <term id="match-ups" name="Melee"
        note="The row charges the column. A cell leads with its chance to win the first round, and then has both factors. ‘a’ marks better armour, and × a unit that is destroyed at once.">
    <figures standing="reported" source="digest" flank="1" higher="1" led="1"/>
  </term>
  <term id="second-line" note="The second line has its chance to rout the enemy first, and the factors of later rounds."/>
  <term id="shooting" name="Shooting" no-aspect="yes"
        note="In shooting, a cell has the chance that one unit of the row hits the column, and its modifier against the protection. ? marks a protection to fill in from the rulebook."/>

  <chart id="quality-dice" span="1" name="Quality" corner="The die of a unit that is" standing="reported" source="digest">
    <figures edition="3" borrowed="4"/>
    <column id="modifier" name="Melee" cell="{modifier}"/>
    <column id="shooting" name="Shooting" cell="{shooting-die}"/>
    <row id="elite" name="Elite, on a roll of 1–3" modifier="+1" die-from="1" die-to="3">
      <figures standing="unconfirmed" source="recalled" shooting-die="+1"/>
    </row>
    <row id="mediocre" name="Mediocre, on a roll of 4–6" modifier="-1" die-from="4" die-to="6">
      <figures standing="unconfirmed" source="recalled" shooting-die="-1"/>
    </row>
  </chart>

  <chart id="melee-modifiers" span="1" name="Melee modifiers" corner="Add to the factor" standing="reported" source="digest"
         note="Heavy troops on a flank or the rear bring the enemy’s factor to 0. A unit struck there keeps only armour and panic of its abilities.">
    <figures edition="3" borrowed="4"/>
    <column id="modifier" name="Adds" cell="{modifier}"/>
    <row id="support" name="Each free friend alongside" modifier="+1"/>
    <row id="melee-support" name="Each friend on the enemy’s flank or rear, besides its own factor (without abilities, disorder or commander)" modifier="+1"/>
    <row id="flank" name="Fighting the enemy’s flank or rear" same-as="term/match-ups/flank"/>
    <row id="higher" name="Higher ground, holding a river bank, or against a unit in a gully†" same-as="term/match-ups/higher"/>
    <row id="led" name="A commander fights with the unit; an included one always does" same-as="term/match-ups/led"/>
    <row id="fortified" name="Foot behind a fortification, but not LI or WWg" modifier="+1" who="foot" except="LI WWg"/>
    <row id="across-works" name="Mounted attacking across works" modifier="-2" who="mounted"/>
    <row id="impact" name="Impact, in the first round" same-as="option/impact/impact"/>
    <row id="foot-impact" name="The same, for foot against mounted" modifier="+1" standing="unconfirmed" source="acies"/>
    <row id="javelin" name="Javelins, in the first round" same-as="option/javelin/thrown"/>
    <row id="uncontrolled" name="Uncontrolled charge, in the first round" modifier="-1"/>
    <row id="disordered" name="Disordered" modifier="-1" standing="unconfirmed" source="recalled"/>
    <row id="panic" name="Panic: horses against camels; either against elephants" modifier="-1" standing="unconfirmed" source="recalled" who="mounted" except="El SCh"/>
    <row id="polearm" name="Polearm, against mounted" modifier="+1" standing="unconfirmed" source="recalled" weapons="polearm" against="mounted"/>
  </chart>

  <chart id="melee-terrain" span="1" name="Terrain in melee" corner="Troops" standing="unconfirmed" source="recalled"
         note="Any part of the base counts. Camels fight in brush and dunes, and elephants in brush and fields, as in the open.">
    <column id="rough" name="Rough" cell="{rough-melee}"/>
    <column id="difficult" name="Difficult" cell="{difficult-melee}"/>
    <row id="light" name="LI" who="LI" standing="reported" source="digest" rough-melee="0" difficult-melee="0"/>
    <row id="light-medium" name="LMI" who="LMI" difficult-melee="0">
      <figures standing="reported" source="digest" rough-melee="0"/>
    </row>
    <row id="medium" name="MI" who="MI" difficult-melee="-1">
      <figures standing="reported" source="digest" rough-melee="0"/>
    </row>
    <row id="pikemen" name="Pikemen" who="pikemen" rough-melee="-2" difficult-melee="-2"/>
    <row id="heavy" name="Other HI" who="HI" rough-melee="-1" difficult-melee="-2"/>
    <row id="mounted" name="Mounted" who="mounted" rough-melee="-2" difficult-melee="-2"/>
    <row id="engines" name="WWg, artillery" who="WWg Art" unknown="rough-melee difficult-melee"/>
  </chart>

  <chart id="melee-abilities" span="1" name="After the dice" corner="In this order" standing="unconfirmed" source="recalled"
         note="Impetuous swordsmen, mounted with impact, elephants and scythed chariots charge furiously against foot.">
    <column id="modifier" name="Adds" cell="{modifier}"/>
    <row id="two-handed" name="2HW, if level or winning" modifier="+1" weapons="2hw"/>
    <row id="missile-support" name="Missile support, if losing the first round" modifier="+1" weapons="missile-support"/>
    <row id="armour" name="Better armour, if losing, but not to a furious charge" modifier="+1"/>
    <row id="furious" name="Further loss to a furious charge, in the first round" modifier="+1" against="foot"/>
  </chart>

  <chart id="melee-losses" span="1" name="Melee results" corner="The loser" standing="reported" source="digest"
         note="A unit that has lost any cohesion is disordered. With none left, it routs.">
    <figures edition="3" borrowed="4"/>
    <column id="margin" name="Beaten by at least" cell="{margin}"/>
    <row id="1" name="Loses 1 cohesion" margin="1"/>
    <row id="2" name="Loses 2" margin="3"/>
    <row id="3" name="Loses 3" margin="5"/>
    <row id="routs" name="Routs" margin="7"/>
  </chart>

  <chart id="ranges" span="1" name="Shooting ranges" corner="Shooter" standing="reported" source="digest">
    <figures edition="3" borrowed="4"/>
    <column id="range" name="UD" cell="{shooting-range}"/>
    <row id="javelin" name="Javelins, incendiaries" shooting-range="1" weapons="javelin incendiary"/>
    <row id="light-bow" name="LI or mounted with bow or sling" shooting-range="2" who="LI mounted" weapons="bow sling"/>
    <row id="light-crossbow" name="LI or mounted with crossbow or firearm" shooting-range="2" who="LI mounted" weapons="crossbow firearm" standing="unconfirmed" source="recalled"/>
    <row id="formed" name="Other foot and war wagons" shooting-range="4" who="foot" weapons="bow longbow crossbow firearm guns" standing="unconfirmed" source="recalled"/>
    <row id="light-artillery" name="Light artillery" shooting-range="4" who="light-artillery" standing="unconfirmed" source="recalled"/>
    <row id="medium-artillery" name="Medium artillery" shooting-range="8" who="medium-artillery" standing="unconfirmed" source="recalled"/>
    <row id="heavy-artillery" name="Heavy artillery" shooting-range="10" who="heavy-artillery" standing="unconfirmed" source="recalled"/>
  </chart>

  <chart id="shooting-modifiers" span="1" name="The shot" corner="Add to the shooter’s die" standing="reported" source="digest"
         note="The shooter’s D6 must beat the target’s D6 plus protection; quality counts for both. The target then loses 1 cohesion, and never more in a phase.">
    <figures edition="3" borrowed="4"/>
    <column id="modifier" name="Adds" cell="{modifier}"/>
    <row id="support" name="Each supporting shooter, up to 3; light ones count half, rounded up" modifier="+1" most="3"/>
    <row id="at-mounted" name="Formed foot, but not javelins, at mounted" modifier="+1" who="LMI MI HI" weapons="bow longbow crossbow firearm" against="mounted"/>
    <row id="at-large" name="Artillery or incendiaries at El or WWg" modifier="+1" against="El WWg"/>
    <row id="cover" name="Target in cover, or behind a fortification (which artillery ignores)" modifier="-1" in-terrain="wood plantation village"/>
    <row id="from-cover" name="From a wood, plantation or village; a chariot to its rear" modifier="-1" in-terrain="wood plantation village"/>
    <row id="from-difficult" name="From other difficult ground" modifier="-1" standing="unconfirmed" source="recalled"/>
    <row id="light" name="The shooter is LI or LH" modifier="-1" who="LI LH" standing="unconfirmed" source="recalled"/>
    <row id="disordered" name="The shooter is disordered" modifier="-1" standing="unconfirmed" source="recalled"/>
  </chart>

  <chart id="protection" span="1" name="Protection" corner="Against" standing="reported" source="digest"
         note="Armour does not count against crossbows and firearms. Some targets may be exceptions to the longbow’s figure.">
    <figures edition="3" borrowed="4"/>
    <column id="modifier" name="Adds" cell="{modifier}"/>
    <column id="becomes" name="Becomes" cell="{becomes}"/>
    <row id="longbow" name="Longbow, down to 0" modifier="-1" weapons="longbow"/>
    <row id="bolts-elephant" name="Crossbow or firearm, for elephants" weapons="crossbow firearm" against="El" unknown="becomes"/>
    <row id="bolts-wagon" name="Crossbow or firearm, for war wagons" weapons="crossbow firearm" against="WWg" unknown="becomes"/>
    <row id="artillery-light" name="Artillery or incendiaries, for LI and LH" becomes="1" against="LI LH"/>
    <row id="artillery" name="The same, for others" becomes="0"/>
    <row id="pavise" name="Pavise, except in cover or against artillery or incendiaries" modifier="+1"/>
  </chart>

  <!-- Groups of troops that the rules of combat name. -->
  <term id="camels" name="Camels" who="light-camelry medium-camelry cataphract-camelry" in-terrain="brush sand-dune" standing="reported" source="digest"/>
  <term id="bolts" name="Weapons that armour does not stop" weapons="crossbow firearm" standing="reported" source="digest"/>
  <term id="engines" name="Artillery" who="Art" standing="reported" source="digest"/>
  <term id="gun-wagons" name="War wagons with artillery" weapons="guns" standing="reported" source="witness"/>
  <term id="incendiaries" name="Incendiaries" weapons="incendiary" standing="reported" source="digest"/>
  <term id="rear-shooters" name="Troops that shoot worse to their rear" who="light-chariot" standing="reported" source="digest"/>
  <term id="furious" name="Troops that always charge furiously" who="El SCh" standing="unconfirmed" source="recalled"/>
</part>
