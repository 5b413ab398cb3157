<?xml version="1.0" encoding="UTF-8"?>
<!-- A small game to start your own from. Copy this folder into ~/.local/share/acies/games/.
     The folder's name is the game's id. Lengths are in base widths (BW). -->
<game version="1" id="border-raid" name="Border Raid" unit="BW" procedures="basic">
  <edition id="1" name="1st edition"/>
  <term id="command" name="Band"/>
  <term id="general" name="Leader"/>
  <term id="train" name="Livestock"/>
  <term id="example-search" name="4 spearmen"/>
  <term id="example-line" name="4 spearmen mailed"/>

  <!-- The budget, the table, and how long a BW is. -->
  <format id="60" name="60 points" usual="yes" budget="60" commands="2" width="24" depth="16"/>
  <scale id="28mm" name="28 mm figures" usual="yes" centimetres="5"/>

  <!-- Figures that Acies does not know already. -->
  <field id="move" name="Move" type="number"/>
  <field id="fight" name="Fight" type="number"/>
  <field id="rally" name="Rally" type="number"/>
  <field id="special" name="Special rule" type="prose"/>

  <!-- Troops. An option within a troop is on offer to it, at that price. -->
  <category id="foot" name="Foot" break="1"/>
  <category id="scouts" name="Scouts" light="yes"/>
  <category id="horse" name="Horse" mounted="yes" break="2"/>
  <category id="livestock" name="Livestock" train="yes" camp="yes"/>
  <option id="mailed" name="mailed" note="Wins a drawn fight."/>

  <troop id="spearmen" name="Spearmen" category="foot" symbol="medium-spear" width="1" depth="0.75" price="4" move="3" fight="3"
         special="+1 against horse that charges its front">
    <option id="mailed" price="1"/>
  </troop>
  <troop id="archers" name="Archers" aliases="bowmen" category="foot" symbol="bow" width="1" depth="0.75" price="5" move="3" fight="2"
         special="Shoots up to 5 BW"/>
  <troop id="trackers" name="Trackers" category="scouts" symbol="skirmisher" width="1" depth="0.5" price="2" move="4" fight="1"
         special="Moves freely in rough ground"/>
  <troop id="riders" name="Riders" category="horse" symbol="medium-horse" width="1" depth="1" price="7" move="6" fight="4">
    <option id="mailed" price="2"/>
  </troop>
  <troop id="herd" name="Herd" category="livestock" symbol="camp" width="2" depth="1" price="0" usual="yes"/>

  <!-- Generals. -->
  <grade id="headman" name="Headman" usual="yes" price="0" rally="5" range="4" range-light="6" width="0.75" depth="0.75"/>
  <grade id="warlord" name="Warlord" price="6" rally="3" range="6" range-light="9" width="0.75" depth="0.75"/>

  <!-- Limits, each with the sentence to show when it is broken. -->
  <rule id="band.leader" name="Each band has a leader">
    <limit measure="generals" scope="each-command" least="1" under="{command} has no leader."/>
  </rule>
  <rule id="army.warlord" name="One warlord">
    <limit measure="generals" match="grade=warlord" most="1" over="The army has {count} warlords; it may have {bound}."/>
  </rule>
  <rule id="army.herd" name="One herd">
    <limit measure="train" match="troop=herd" least="1" most="1"
           under="The army has no herd." over="The army has {count} herds; it may have {bound}."/>
  </rule>
  <rule id="army.horse" name="A third of the units may ride">
    <limit match="category=horse" most="1/3" of="units" over="The army has {count} units of horse; it may have {bound}."/>
  </rule>

  <!-- Charts. The first two take their rows from the entries above. -->
  <chart id="troops" name="Troops" corner="Troop" rows="troop" having="fight">
    <column id="move" name="Move" cell="{move} BW" brief="yes"/>
    <column id="fight" name="Fight" cell="+{fight}" brief="yes"/>
    <column id="special" name="Special rule" cell="{special}" brief="yes"/>
  </chart>
  <chart id="generals" name="Leaders" corner="Leader" rows="grade">
    <column id="rally" name="Rallies on" cell="{rally}+" brief="yes" phrase="Rallies on {cell}"/>
  </chart>
  <chart id="fights" name="Fights" corner="Beaten by" note="Each side rolls a die and adds its Fight.">
    <column id="effect" name="The loser" cell="{effect}"/>
    <row id="1" name="1 or 2" effect="Falls back 1 BW"/>
    <row id="3" name="3 or 4" effect="Flees until a leader rallies it"/>
    <row id="5" name="5 or more" effect="Is lost"/>
  </chart>

  <!-- The ground, and where troops deploy. -->
  <going id="open" name="Open" usual="yes"/>
  <going id="rough" name="Rough" suits="scouts" hindrance="1"/>
  <terrain id="knoll" name="Knoll" going="open" shape="round" symbol="gentle-hill"/>
  <terrain id="copse" name="Copse" going="rough" shape="round" symbol="wood"/>
  <terrain id="steading" name="Steading" going="rough" shape="rectangle" symbol="village"/>
  <rule id="terrain.size" name="Size of a piece" across="5" least-length="2" least-width="2"/>
  <zone id="forward" name="Scouts" categories="scouts" from-centre="2" from-sides="0"/>
  <zone id="main" name="All troops" from-centre="4" from-sides="3"/>

  <!-- The dice of the "basic" procedures, which look for these steps by their ids.
       A die gives the last outcome whose from-die it reaches. -->
  <field id="house" name="Rolled on the dice table" type="flag"/>
  <field id="dice" name="Dice" type="number"/>
  <field id="pieces" name="Pieces" type="number"/>
  <field id="kinds" name="Kinds" type="words" refers="terrain"/>
  <field id="sixth" name="Sixth of the table" type="number"/>
  <region id="marches" name="The marches" usual="yes" house="yes"/>

  <step id="initiative" name="Who attacks" phase="roll-off" heading="Who attacks">
    <outcome id="first" name="{army} rolls {die}"/>
    <outcome id="second" name="{army} rolls {die}, making {total} with its first die and its riders"/>
    <outcome id="tie" name="A tie: both roll again"/>
    <outcome id="attacks" name="{army} attacks"/>
  </step>
  <step id="count" name="Number of pieces" phase="terrain" heading="Number of pieces" dice="1">
    <outcome id="two" name="Two pieces" from-die="1" pieces="2"/>
    <outcome id="three" name="Three pieces" from-die="4" pieces="3"/>
  </step>
  <step id="kind" name="Kind of piece" phase="terrain" heading="Next piece">
    <outcome id="knoll" name="A knoll" from-die="1" kinds="knoll"/>
    <outcome id="copse" name="A copse" from-die="3" kinds="copse"/>
    <outcome id="steading" name="A steading" from-die="6" kinds="steading"/>
    <outcome id="chosen" name="The defender takes: {subject}"/>
  </step>
  <step id="sector" name="Place of a piece" phase="terrain" heading="Next piece">
    <outcome id="near-left" name="Near left" from-die="1" sixth="0"/>
    <outcome id="near-centre" name="Near centre" from-die="2" sixth="1"/>
    <outcome id="near-right" name="Near right" from-die="3" sixth="2"/>
    <outcome id="far-left" name="Far left" from-die="4" sixth="3"/>
    <outcome id="far-centre" name="Far centre" from-die="5" sixth="4"/>
    <outcome id="far-right" name="Far right" from-die="6" sixth="5"/>
    <outcome id="placed" name="Placed: {subject}" closes-heading="yes"/>
    <outcome id="no-room" name="No room for the {subject}" closes-heading="yes"/>
  </step>
  <step id="adjustment" name="The attacker’s changes" phase="terrain" heading="The attacker’s changes">
    <outcome id="removed" name="Removes the {subject}"/>
    <outcome id="moved" name="Moves the {subject}"/>
  </step>
</game>
