<?xml version="1.0" encoding="UTF-8"?>
<!-- Pages are those of the edition that they are given for. A borrowed chart prints none. -->
<part version="1">
  <field id="amount" name="Amount" type="prose"/>

  <chart id="troops" span="3" name="Troops" corner="Troop" rows="troop" having="cohesion" pages="16–20, 27"
         note="Pr is protection before armour, Co cohesion. Moves are in UD: open / rough / difficult.">
    <figures edition="4" borrowed="3"/>
    <column id="category" name="Cat" cell="{category}" brief="yes"/>
    <column id="protection" name="Pr" cell="{protection}" brief="yes" summed="protection"
            note="Pr is protection, with any armour."/>
    <column id="cohesion" name="Co" cell="{cohesion}" brief="yes" boxes="yes" note="Co is cohesion."/>
    <column id="factor" name="Combat factor" cell="{factor}" brief="yes"/>
    <column id="modifiers" name="Modifiers" cell="{modifiers}; {innate:option}" brief="yes" aside="yes"/>
    <column id="move" name="Move" cell="{move-open}/{move-rough}/{move-difficult}" brief="yes"
            note="Moves are in UD: open / rough / difficult."/>
  </chart>

  <chart id="generals" name="Commanders" corner="Grade" rows="grade"
         note="Included in a unit −3 points; allied or unreliable −3. Ranges are in UD.">
    <figures edition="3" pages="21–23"/>
    <column id="bonus" name="Order die" cell="+{bonus}" brief="yes" phrase="Order die {cell}"/>
    <column id="range" name="Range" cell="{range}" brief="yes" phrase="Range {cell} UD"/>
    <column id="range-light" name="LI, LH" cell="{range-light}" brief="yes" phrase="LI, LH {cell} UD"/>
    <column id="value" name="Value" cell="{value}"/>
    <column id="price" name="Points" cell="{price}"/>
  </chart>

  <chart id="orders" span="1" name="Orders" corner="Order" standing="sheet" source="sheet">
    <figures edition="3" pages="22, 32, 45"/>
    <column id="cost" name="CP" cell="{amount}"/>
    <row id="spontaneous-charge" name="Spontaneous charge" amount="0"/>
    <row id="uncontrolled-charge" name="Uncontrolled charge" amount="0"/>
    <row id="move" name="Move or charge a unit or group" amount="1"/>
    <row id="rally-melee" name="Rally a unit in melee" amount="2"/>
    <row id="rally-near" name="Rally within 4 UD of the enemy" amount="1"/>
    <row id="rally-far" name="Rally farther from the enemy" amount="0"/>
    <row id="stop-impetuous" name="Hold back an impetuous unit" amount="3"/>
    <row id="back-out" edition="4" name="Back out of a zone of control, disordered: foot 1 UD, mounted 2" amount="2" standing="reported" source="digest"/>
    <row id="out-of-range" name="Beyond command range" amount="+1"/>
    <row id="difficult-manoeuvre" name="Difficult manoeuvre, counted once" amount="+1"/>
    <row id="general-in-melee" edition="3" name="Commander in melee, unless rallying the unit that he is with" amount="+1"/>
    <row id="general-in-melee" edition="4" name="Rally while the commander is in melee with another unit" amount="+1"
         standing="reported" source="digest"/>
    <row id="general-fighting" edition="4" name="Other orders while he is in melee" unknown="amount"/>
  </chart>

  <chart id="rallying" span="1" name="Rallying" corner="The unit is" standing="sheet" source="sheet"
         note="Success restores 1 cohesion. One try a turn, in place of moving; quality does not count. El and expendables never rally.">
    <figures edition="3" pages="45"/>
    <column id="roll" name="D6" cell="{amount}"/>
    <row id="far" name="More than 4 UD from the enemy" amount="3+"/>
    <row id="near" name="Within 4 UD of the enemy" amount="4+"/>
    <row id="melee" name="In melee, or supporting one" amount="5+"/>
    <row id="general" name="With a commander, included or attached" amount="+1"/>
  </chart>

  <chart id="expansion" span="1" name="Expansion" corner="Move" standing="sheet" source="sheet">
    <figures edition="3" pages="30"/>
    <column id="units" name="Units" cell="{amount}"/>
    <row id="2" name="2 UD" amount="1"/>
    <row id="3" name="3 UD" amount="2"/>
    <row id="4" name="4 UD or more" amount="3"/>
  </chart>

  <chart id="losses" span="1" name="Losses" corner="Each" track="yes" standing="reported" source="digest"
         note="An army breaks when its losses reach its break value. If both break together, the game is drawn.">
    <figures edition="3" borrowed="4"/>
    <column id="counts" name="Counts" cell="{effect}"/>
    <row id="disordered" name="Unit disordered or fled" effect="1"/>
    <row id="routed" name="Unit routed" effect="2"/>
    <row id="general" name="Commander lost" effect="1 + value"/>
    <row id="camp" name="Camp lost" effect="4"/>
    <row id="special-camp" name="Fortified or sacred camp lost" effect="6"/>
  </chart>

  <chart id="terrain" span="2" name="Terrain by region" cut-name="Terrain" corner="Terrain" rows="terrain"
         note="* One is compulsory. River and coast share one limit, as do the two hills. A river, coast or village needs a roll of 4 or more.">
    <figures edition="3" pages="63–68"/>
    <column id="plain" name="Plain" cell="{plain}" star="compulsory" blank="–"/>
    <column id="forest" name="Forest" cell="{forest}" star="compulsory" blank="–"/>
    <column id="mountain" name="Mountain" cell="{mountain}" star="compulsory" blank="–"/>
    <column id="desert" name="Desert" cell="{desert}" star="compulsory" blank="–"/>
    <column id="steppe" name="Steppe" cell="{steppe}" star="compulsory" blank="–"/>
    <column id="going" name="Going" cell="{going:going}" brief="yes"/>
    <column id="hides" name="Hides in ambush" cell="{hides}" blank="–" brief="yes" aside="yes" phrase="Hides: {cell}"/>
    <column id="cover" name="Cover" cell="{cover}" blank="–" brief="yes" phrase="Cover: {cell}"/>
  </chart>

  <chart id="position" set-up="yes" name="Terrain position" corner="D6" standing="sheet" source="sheet">
    <figures edition="3" pages="68"/>
    <column id="position" name="The piece" cell="{effect}"/>
    <row id="1-4" name="1–4" effect="Touches a table edge, river or coast"/>
    <row id="5-6" name="5–6" effect="Lies at least 2 UD from every edge"/>
  </chart>

  <chart id="adjustment" set-up="yes" name="Terrain adjustment" corner="D6" standing="sheet" source="sheet">
    <figures edition="3" pages="68"/>
    <column id="adjustment" name="The piece" cell="{effect}"/>
    <row id="1-2" name="1–2" effect="Stays"/>
    <row id="3-4" edition="3" name="3–4" effect="Moves up to 4 UD, or rotates"/>
    <row id="3-4" edition="4" name="3–4" effect="Moves up to 4 UD" standing="reported" source="digest"/>
    <row id="5" name="5" effect="Moves up to 6 UD, rotates, or is removed if impassable"/>
    <row id="6" edition="3" name="6" effect="Moves up to 6 UD, rotates, or is removed unless compulsory"/>
    <row id="6" edition="4" name="6" standing="reported" source="digest"
         effect="Moves up to 6 UD, rotates, or is removed unless compulsory (one piece in the whole game)"/>
  </chart>

  <chart id="deployment" set-up="yes" name="Deployment" corner="Troops" rows="zone" note="The least distances, in UD.">
    <figures edition="3" pages="71"/>
    <column id="centre" name="From the centre" cell="{from-centre}"/>
    <column id="sides" name="From the sides" cell="{from-sides}"/>
  </chart>
</part>
