<?xml version="1.0" encoding="UTF-8"?>
<part version="1">
  <field id="protection" name="Protection" type="number"/>
  <field id="cohesion" name="Cohesion" type="number"/>
  <field id="move-difficult" name="Move in difficult ground" type="number"/>
  <field id="factor" name="Combat factor" type="prose"/>
  <field id="modifiers" name="Modifiers" type="prose"/>
  <field id="dismounts" name="Dismounts as, in an open army" type="text" refers="troop"/>
  <field id="treats-as-open" name="Treats as open" type="words"/>
  <field id="treats-as-rough" name="Treats as rough" type="words"/>

  <!-- What “factor” and “modifiers” say, for match-ups. Each names troops, categories, “foot” or “mounted”, and the narrowest name wins. -->
  <field id="plus-two" name="+2 against" type="words"/>
  <field id="plus-two-open" name="+2 in the open against" type="words"/>
  <field id="plus-one" name="+1 against" type="words"/>
  <field id="plus-one-open" name="+1 in the open against" type="words"/>
  <field id="plus-one-flank" name="+1 against the flank or rear of" type="words"/>
  <field id="plus-none" name="Nothing against" type="words"/>
  <field id="first-round" name="+1 in the first round against" type="words"/>
  <field id="impact-against" name="Impact against" type="words"/>
  <field id="impact-except" name="No impact against" type="words"/>
  <field id="dies-to" name="Destroyed in the open by" type="words"/>
  <field id="exposed-except" name="Enemies get +1, except" type="words"/>
  <field id="mows-except" name="Enemies count 0, except" type="words"/>
  <field id="sword-rule" name="Cancels the impact of impetuous swordsmen" type="flag"/>
  <field id="spear-rule" name="Has +1 in the first round against mounted, and cancels their impact" type="flag"/>
  <field id="spear-yields" name="Has no impact against mounted that have it" type="flag"/>
  <field id="only-charged" name="Its first-round +1 is only for being charged in front" type="flag"/>
  <field id="first-round-open" name="Its first-round +1 is lost in bad ground" type="flag"/>
  <field id="long-side" name="Added when one enemy attacks a long side" type="number"/>
  <field id="no-flanks" name="Has no flanks or rear" type="flag"/>
  <field id="mows-once" name="Enemies count 0 only in the first round, and lose their impact" type="flag"/>
  <field id="wagon-rule" name="Cancels impact and javelin" type="flag"/>
  <field id="unstoppable" name="Its impact is never cancelled" type="flag"/>
  <field id="impact" name="Added in the first round of a charge" type="number"/>
  <field id="thrown" name="Added in the first round" type="number"/>
  <field id="flank" name="Added for a flank or rear attack" type="number"/>
  <field id="higher" name="Added for higher ground" type="number"/>
  <field id="led" name="Added for a commander" type="number"/>

  <category id="LI" name="Light infantry" standing="sheet" source="sheet">
    <figures light="yes" break="1"/>
  </category>
  <category id="LMI" name="Light medium infantry" standing="sheet" source="sheet">
    <figures break="1"/>
  </category>
  <category id="MI" name="Medium infantry" aliases="MF" standing="sheet" source="sheet">
    <figures break="1"/>
  </category>
  <category id="HI" name="Heavy infantry" aliases="HF" standing="sheet" source="sheet">
    <figures break="1"/>
  </category>
  <category id="WWg" name="War wagons" rare="yes" standing="sheet" source="sheet">
    <figures break="1"/>
    <figures standing="reported" source="acies" front-rank="yes"/>
  </category>
  <category id="Art" name="Artillery" rare="yes" standing="sheet" source="sheet">
    <figures break="1" shoots="yes"/>
    <figures standing="reported" source="acies" front-rank="yes"/>
  </category>
  <category id="LH" name="Light horse" standing="sheet" source="sheet">
    <figures light="yes" mounted="yes" break="1"/>
  </category>
  <category id="Cv" name="Cavalry" standing="sheet" source="sheet">
    <figures mounted="yes" break="1"/>
  </category>
  <category id="Kn" name="Knights" standing="sheet" source="sheet">
    <figures mounted="yes" break="1"/>
  </category>
  <category id="Ct" name="Cataphract troops" edition="4" standing="reported" source="digest">
    <figures mounted="yes" break="1"/>
  </category>
  <category id="El" name="Elephants" rare="yes" standing="sheet" source="sheet">
    <figures mounted="yes" break="1" unstoppable="yes"/>
    <figures standing="reported" source="acies" front-rank="yes"/>
  </category>
  <category id="SCh" name="Scythed chariots" rare="yes" standing="sheet" source="sheet">
    <figures mounted="yes" break="1"/>
    <figures standing="reported" source="acies" front-rank="yes"/>
  </category>
  <category id="camp" name="Camps" standing="reported" source="digest">
    <figures train="yes" camp="yes"/>
  </category>
  <category id="works" name="Fortifications" standing="reported" source="digest">
    <figures train="yes"/>
  </category>

  <quality id="mediocre" name="mediocre" aliases="medioc|poor|inferior" note="Takes 1 from a roll of 4–6." standing="reported" source="digest">
    <figures symbol="wedge" labelled="yes"/>
  </quality>
  <quality id="ordinary" name="ordinary" aliases="ord|average|regular|standard" standing="reported" source="digest">
    <figures usual="yes"/>
  </quality>
  <quality id="elite" name="elite" aliases="superior" note="Adds 1 to a roll of 1–3." standing="reported" source="digest">
    <figures symbol="star" labelled="yes"/>
  </quality>

  <option id="impact" name="impact" note="+1 in the first round of a charge, made or received in front. Mounted lose it in bad ground." standing="reported" source="publisher">
    <figures group="charge" impact="1"/>
  </option>
  <option id="impetuous" name="impetuous" aliases="impet|impetous" note="Has impact; holding it back from a charge costs 3 CP." standing="unconfirmed" source="recalled">
    <figures group="charge" impact="1"/>
  </option>
  <option id="javelin" name="javelin" aliases="jav" note="+1 in the first round." standing="reported" source="publisher">
    <figures group="missile" thrown="1"/>
    <figures edition="4" source="digest" shoots="yes"/>
  </option>
  <option id="bow" name="bow" standing="reported" source="digest">
    <figures group="missile" shoots="yes"/>
  </option>
  <option id="longbow" name="longbow" aliases="long bow|LB" standing="reported" source="digest">
    <figures group="missile" shoots="yes"/>
  </option>
  <option id="crossbow" name="crossbow" aliases="xbow|x-bow|cross bow|XB|cbow" standing="reported" source="digest">
    <figures group="missile" shoots="yes"/>
  </option>
  <option id="sling" name="sling" standing="reported" source="digest">
    <figures group="missile" shoots="yes"/>
  </option>
  <option id="firearm" name="firearm" aliases="handgun|arquebus|HG" standing="unconfirmed" source="recalled">
    <figures group="missile" shoots="yes"/>
  </option>
  <option id="incendiary" name="incendiary" aliases="naphtha" note="+1 in melee and shooting against elephants and war wagons." standing="reported" source="publisher">
    <figures group="missile" shoots="yes" plus-one="El WWg"/>
  </option>
  <option id="atlatl" name="atlatl" standing="reported" source="witness"/>
  <option id="2hw" name="2HW" aliases="two-handed weapon|2-handed weapon|2H weapon|two-handed|2-handed|2H|THW|double-handed" note="+1 to the result when level or winning." standing="unconfirmed" source="recalled">
    <figures group="weapon" labelled="yes"/>
  </option>
  <option id="polearm" name="polearm" aliases="pole arm|halberd" standing="reported" source="digest">
    <figures group="weapon"/>
  </option>
  <option id="blades" name="blades" standing="reported" source="digest">
    <figures group="missile"/>
  </option>
  <option id="guns" name="artillery" aliases="light artillery|guns" standing="reported" source="witness">
    <figures group="missile" shoots="yes"/>
  </option>
  <option id="armour" name="armour" aliases="armoured|arm|armd" note="Protection +1. Better armour adds 1† to the result when losing." standing="reported" source="witness">
    <figures group="armour" protection="1"/>
  </option>
  <option id="heavy-armour" name="heavy armour" aliases="heavily armoured" note="Protection +2. Better armour adds 1† to the result when losing." standing="reported" source="witness">
    <figures group="armour" protection="2"/>
  </option>
  <option id="missile-support" name="missile support" aliases="support|supported|bow support|archer support|rear support|MS" note="+1 in the first round when losing." standing="unconfirmed" source="recalled">
    <figures labelled="yes"/>
  </option>
  <option id="pavise" name="pavise" aliases="pavis|pavisier|Pa" standing="reported" source="digest"/>
  <option id="stakes" name="stakes" note="They count as an obstacle†: mounted attack across one at −2, and nobody has impact or furious charge across it." standing="reported" source="witness"/>
  <option id="expendable" name="expendable" note="Does not count toward the break value." standing="reported" source="digest">
    <figures break="-1"/>
  </option>

  <troop id="light-infantry" name="Light infantry" aliases="LI|LF|skirmishers|psiloi">
    <figures hints="velites"/>
    <figures category="LI" symbol="skirmisher" options="javelin" no-general="yes"/>
    <figures standing="sheet" source="repair" protection="1" cohesion="2" move-open="3" move-rough="3" move-difficult="3"/>
    <figures edition="3" standing="sheet" source="repair"
             factor="0; dies in the open to LMI, MI, HI, Cv, Kn" dies-to="LMI MI HI Cv Kn"/>
    <figures edition="4" standing="reported" source="digest"
             factor="0; dies in the open to LMI, MI, HI, Cv, Kn, Ct, WWg†" dies-to="LMI MI HI WWg Cv Kn Ct"/>
    <figures standing="unconfirmed" source="recalled" depth="0.5"/>
    <figures standing="reported" source="digest" price="4"/>
    <quality id="elite" standing="reported" source="digest" price="1"/>
    <option id="javelin" aliases="javelinmen" standing="reported" source="digest" price="0"/>
    <option id="bow" aliases="bowmen" standing="reported" source="digest" price="0"/>
    <option id="sling" aliases="slingers" standing="reported" source="digest" price="0"/>
    <option id="crossbow" aliases="crossbowmen" standing="reported" source="digest" price="0"/>
    <option id="firearm" aliases="handgunners" standing="unconfirmed" source="recalled" price="0"/>
    <option id="incendiary" edition="4" standing="reported" source="publisher" price="1"/>
    <variant id="slingers" name="Slingers">
      <figures options="sling"/>
    </variant>
  </troop>

  <troop id="bowmen" name="Bowmen" aliases="bow">
    <figures category="LMI" symbol="bow" innate="bow"/>
    <figures standing="sheet" source="sheet" protection="0" cohesion="3" move-open="3" move-rough="3" move-difficult="2"
             factor="+1 v LI, LH"
             plus-one="LI LH" first-round="mounted"/>
    <figures standing="reported" source="publisher" only-charged="yes"
             modifiers="+1 in the first round if mounted charge its front"/>
    <figures standing="unconfirmed" source="recalled" depth="1"/>
    <figures standing="reported" source="digest" price="7"/>
    <quality id="mediocre" standing="reported" source="digest" price="-2"/>
    <quality id="elite" standing="reported" source="digest" price="2"/>
    <option id="longbow" edition="3" standing="reported" source="reports" price="2"/>
    <option id="longbow" edition="4" standing="reported" source="reports" price="1"/>
    <option id="pavise" standing="reported" source="digest" price="1"/>
    <option id="stakes" standing="reported" source="witness" price="1"/>
    <variant id="longbowmen" name="Longbowmen" aliases="longbow|long bow|long bowmen|LB">
      <figures options="longbow"/>
    </variant>
  </troop>

  <troop id="crossbowmen" name="Crossbowmen" aliases="xbowmen|crossbow|xbow|x-bow|cross bow|cross bowmen|XB">
    <figures category="LMI" symbol="bow" innate="crossbow"/>
    <figures standing="sheet" source="sheet" protection="0" cohesion="3" move-open="3" move-rough="3" move-difficult="2"
             factor="+1 v LI, LH"
             plus-one="LI LH" first-round="mounted"/>
    <figures standing="reported" source="publisher" only-charged="yes"
             modifiers="+1 in the first round if mounted charge its front"/>
    <figures standing="unconfirmed" source="recalled" depth="1"/>
    <figures standing="reported" source="digest" price="7"/>
    <quality id="mediocre" standing="reported" source="digest" price="-2"/>
    <quality id="elite" standing="reported" source="digest" price="2"/>
    <option id="pavise" standing="reported" source="digest" price="1"/>
    <option id="stakes" standing="reported" source="witness" price="1"/>
  </troop>

  <troop id="handgunners" name="Handgunners" aliases="arquebusiers|hand gunners">
    <figures category="LMI" symbol="bow" innate="firearm"/>
    <figures edition="3" standing="reported" source="derived" absent="yes"/>
    <figures standing="reported" source="publisher" protection="0" cohesion="3" move-open="3" move-rough="3" move-difficult="2"
             factor="+1 v LI, LH"
             modifiers="+1 in the first round if mounted charge its front"
             plus-one="LI LH" first-round="mounted" only-charged="yes"/>
    <figures standing="unconfirmed" source="recalled" depth="1"/>
    <figures standing="unconfirmed" source="recalled" price="7"/>
    <quality id="mediocre" standing="unconfirmed" source="recalled" price="-2"/>
    <quality id="elite" standing="unconfirmed" source="recalled" price="2"/>
    <option id="pavise" standing="unconfirmed" source="recalled" price="1"/>
  </troop>

  <troop id="javelinmen" name="Javelinmen" aliases="javelin men|javmen|LMI javelin|LMI jav">
    <figures hints="peltasts"/>
    <figures category="LMI" symbol="javelin" innate="javelin"/>
    <figures standing="sheet" source="repair" cohesion="3" move-open="3" move-rough="3" move-difficult="2"
             factor="+1 v LI, LH, El, SCh"
             plus-one="LI LH El SCh"/>
    <figures standing="reported" source="witness" protection="1"/>
    <figures standing="unconfirmed" source="recalled" depth="1"/>
    <figures standing="reported" source="digest" price="7"/>
    <quality id="mediocre" standing="reported" source="digest" price="-2"/>
    <quality id="elite" standing="unconfirmed" source="derived" price="2"/>
    <option id="atlatl" standing="reported" source="witness" price="1"/>
  </troop>

  <troop id="medium-swordsmen" name="Medium swordsmen" aliases="MSw|medium foot swordsmen|MI swordsmen|MF swordsmen">
    <figures hints="auxilia warband warriors" implied-by="2hw impact impetuous"/>
    <figures category="MI" symbol="medium-sword"/>
    <figures standing="sheet" source="repair" protection="1" move-open="3" move-rough="3" move-difficult="2"
             modifiers="Cancels the impact of impetuous swordsmen to its front"
             plus-one="foot mounted" sword-rule="yes"/>
    <figures standing="reported" source="witness" cohesion="3"/>
    <figures edition="3" standing="sheet" source="repair" factor="+1 v all but Kn" plus-none="Kn"/>
    <figures edition="4" standing="reported" source="digest" factor="+1 v all but Kn, Ct" plus-none="Kn Ct"/>
    <figures standing="unconfirmed" source="recalled" depth="1"/>
    <figures edition="3" standing="reported" source="witness" price="7"/>
    <figures edition="4" standing="reported" source="publisher" price="6"/>
    <quality id="mediocre" standing="reported" source="digest" price="-2"/>
    <quality id="elite" standing="reported" source="digest" price="2"/>
    <option id="impact" edition="3" standing="reported" source="derived" price="1"/>
    <option id="impact" edition="4" standing="reported" source="digest" price="1"/>
    <option id="impetuous" edition="3" standing="unconfirmed" source="recalled" price="-1"/>
    <option id="impetuous" edition="4" standing="reported" source="digest" price="0"/>
    <option id="2hw" standing="reported" source="digest" price="1"/>
    <option id="polearm" standing="reported" source="digest" price="1"/>
    <option id="bow" standing="reported" source="digest" price="3"/>
    <option id="longbow" edition="4" standing="unconfirmed" source="publisher" price="0" price-unknown="yes"/>
    <option id="atlatl" standing="reported" source="witness" price="1"/>
    <option id="armour" standing="reported" source="digest" price="2"/>
    <option id="missile-support" standing="reported" source="digest" price="1"/>
    <option id="pavise" standing="unconfirmed" source="derived" price="1"/>
  </troop>

  <troop id="medium-spearmen" name="Medium spearmen" aliases="MSp|medium foot spearmen|MI spearmen|MF spearmen">
    <figures hints="thureophoroi"/>
    <figures category="MI" symbol="medium-spear"/>
    <figures standing="sheet" source="repair" protection="1" move-open="3" move-rough="3" move-difficult="2"
             plus-one="foot mounted" spear-rule="yes"/>
    <figures standing="reported" source="witness" cohesion="3"/>
    <figures edition="3" standing="sheet" source="repair" factor="+1 v all but Kn" plus-none="Kn"/>
    <figures edition="4" standing="sheet" source="repair" factor="+1 v all but Kn, Ct" plus-none="Kn Ct"/>
    <figures edition="3" standing="reported" source="publisher" spear-yields="yes"
             modifiers="Against mounted but El: has impact, or both lose it if they have it too"/>
    <figures edition="4" standing="reported" source="publisher" only-charged="yes" impact-except="mounted"
             modifiers="+1 in the first round if mounted but El charge its front; cancels their impact"/>
    <figures standing="unconfirmed" source="recalled" depth="1"/>
    <figures standing="reported" source="digest" price="7"/>
    <quality id="mediocre" standing="reported" source="digest" price="-2"/>
    <quality id="elite" standing="reported" source="digest" price="2"/>
    <option id="impact" edition="4" standing="unconfirmed" source="publisher" price="0" price-unknown="yes"/>
    <option id="armour" standing="reported" source="digest" price="2"/>
    <option id="missile-support" standing="reported" source="digest" price="1"/>
    <option id="pavise" standing="reported" source="digest" price="1"/>
  </troop>

  <troop id="mixed-swordsmen" name="Mixed medium swordsmen and bowmen" aliases="mixed medium swordsmen bow|mixed swordsmen bowmen|mixed swordsmen bow">
    <figures category="MI" symbol="mixed" innate="bow"/>
    <figures standing="unconfirmed" source="recalled" protection="1" cohesion="3" move-open="3" move-rough="3" move-difficult="2"
             modifiers="Shoots as bowmen"
             plus-one="foot mounted"/>
    <figures edition="3" standing="unconfirmed" source="recalled" factor="+1 v all but Kn" plus-none="Kn"/>
    <figures edition="4" standing="unconfirmed" source="recalled" factor="+1 v all but Kn, Ct" plus-none="Kn Ct"/>
    <figures standing="unconfirmed" source="recalled" depth="1"/>
    <figures standing="reported" source="digest" price="8"/>
    <quality id="elite" standing="reported" source="digest" price="2"/>
    <option id="pavise" standing="unconfirmed" source="derived" price="1"/>
  </troop>

  <troop id="mixed-medium-spearmen" name="Mixed medium spearmen and bowmen" aliases="mixed medium spearmen bow">
    <figures category="MI" symbol="mixed" innate="bow"/>
    <figures standing="unconfirmed" source="recalled" protection="1" cohesion="3" move-open="3" move-rough="3" move-difficult="2"
             modifiers="Shoots as bowmen"
             plus-one="foot mounted"/>
    <figures edition="3" standing="unconfirmed" source="recalled" factor="+1 v all but Kn" plus-none="Kn"/>
    <figures edition="4" standing="unconfirmed" source="recalled" factor="+1 v all but Kn, Ct" plus-none="Kn Ct"/>
    <figures standing="unconfirmed" source="recalled" depth="1"/>
    <figures standing="unconfirmed" source="recalled" price="9"/>
    <quality id="mediocre" standing="unconfirmed" source="recalled" price="-2"/>
    <quality id="elite" standing="unconfirmed" source="recalled" price="2"/>
    <option id="pavise" standing="unconfirmed" source="derived" price="1"/>
  </troop>

  <troop id="mixed-heavy-spearmen" name="Mixed heavy spearmen and bowmen" aliases="mixed heavy spearmen bow">
    <figures category="HI" symbol="mixed" innate="bow"/>
    <figures standing="unconfirmed" source="recalled" protection="1" cohesion="4" move-open="2" move-rough="2" move-difficult="1"
             factor="+2 v LH, and v LMI in the open; else +1"
             modifiers="Shoots as bowmen"
             plus-two="LH" plus-two-open="LMI" plus-one="foot mounted"/>
    <figures standing="unconfirmed" source="recalled" depth="1"/>
    <figures standing="unconfirmed" source="recalled" price="11"/>
    <quality id="mediocre" standing="unconfirmed" source="recalled" price="-2"/>
    <quality id="elite" standing="unconfirmed" source="recalled" price="2"/>
    <option id="pavise" standing="unconfirmed" source="derived" price="1"/>
  </troop>

  <troop id="levy" name="Levy">
    <figures hints="peasants horde mob"/>
    <figures category="HI" symbol="levy" no-general="yes"/>
    <figures standing="sheet" source="repair" move-open="2" move-rough="2" move-difficult="1"
             factor="+1 v LI, LMI, LH"
             plus-one="LI LMI LH"/>
    <figures standing="reported" source="witness" protection="1" cohesion="3"/>
    <figures standing="unconfirmed" source="recalled" depth="1"/>
    <figures standing="reported" source="digest" price="3"/>
    <quality id="mediocre" standing="reported" source="digest" price="-1"/>
    <option id="impetuous" standing="reported" source="digest" price="1"/>
    <option id="expendable" standing="reported" source="witness" price="-1"/>
  </troop>

  <troop id="heavy-swordsmen" name="Heavy swordsmen" aliases="HSw|heavy foot swordsmen|HI swordsmen|HF swordsmen">
    <figures hints="legionaries huscarls hastati principes halberdiers billmen warband" implied-by="2hw impact impetuous"/>
    <figures category="HI" symbol="heavy-sword"/>
    <figures standing="sheet" source="repair" protection="1" cohesion="4" move-open="2" move-rough="2" move-difficult="1"
             factor="+2 v LH, and v LMI in the open; else +1"
             modifiers="Cancels the impact of impetuous swordsmen to its front"
             plus-two="LH" plus-two-open="LMI" plus-one="foot mounted" sword-rule="yes"/>
    <figures standing="unconfirmed" source="recalled" depth="0.75"/>
    <figures standing="reported" source="digest" price="8"/>
    <quality id="mediocre" standing="reported" source="digest" price="-2"/>
    <quality id="elite" standing="reported" source="digest" price="2"/>
    <option id="impact" standing="reported" source="digest" price="1"/>
    <option id="impetuous" standing="reported" source="digest" price="0"/>
    <option id="2hw" standing="reported" source="witness" price="1"/>
    <option id="polearm" standing="reported" source="digest" price="1"/>
    <option id="armour" standing="reported" source="digest" price="2"/>
    <option id="missile-support" standing="reported" source="digest" price="1"/>
    <option id="pavise" standing="unconfirmed" source="derived" price="1"/>
  </troop>

  <troop id="heavy-spearmen" name="Heavy spearmen" aliases="HSp|heavy foot spearmen|HI spearmen|HF spearmen">
    <figures hints="hoplites"/>
    <figures category="HI" symbol="heavy-spear"/>
    <figures standing="sheet" source="repair" protection="1" cohesion="4" move-open="2" move-rough="2" move-difficult="1"
             factor="+2 v LH, and v LMI in the open; else +1"
             plus-two="LH" plus-two-open="LMI" plus-one="foot mounted" spear-rule="yes"/>
    <figures edition="3" standing="sheet" source="repair"
             modifiers="Against mounted but El: has impact and cancels theirs"/>
    <figures edition="4" standing="reported" source="publisher" only-charged="yes"
             modifiers="+1 in the first round if mounted but El charge its front; cancels their impact"/>
    <figures standing="unconfirmed" source="recalled" depth="0.75"/>
    <figures standing="reported" source="digest" price="8"/>
    <quality id="mediocre" standing="reported" source="digest" price="-2"/>
    <quality id="elite" standing="reported" source="digest" price="2"/>
    <option id="armour" standing="reported" source="digest" price="2"/>
    <option id="missile-support" standing="reported" source="digest" price="1"/>
    <option id="pavise" standing="reported" source="digest" price="1"/>
  </troop>

  <troop id="pikemen" name="Pikemen" aliases="Pk|heavy pikemen">
    <figures hints="phalanx phalangites"/>
    <figures category="HI" symbol="pike"/>
    <figures standing="sheet" source="repair" protection="1" cohesion="4" move-open="2" move-rough="2" move-difficult="1"
             factor="+2 v all"
             plus-two="foot mounted" spear-rule="yes"/>
    <figures edition="3" standing="sheet" source="repair"
             modifiers="Against mounted but El: has impact and cancels theirs"/>
    <figures edition="4" standing="unconfirmed" source="recalled" only-charged="yes"
             modifiers="+1 in the first round if mounted but El charge its front; cancels their impact"/>
    <figures standing="unconfirmed" source="recalled" depth="1"/>
    <figures standing="reported" source="digest" price="11"/>
    <quality id="mediocre" standing="reported" source="digest" price="-3"/>
    <quality id="elite" standing="reported" source="digest" price="2"/>
  </troop>

  <troop id="foot-knights" name="Foot knights" aliases="dismounted knights|FK|FKn">
    <figures category="HI" symbol="foot-knight" innate="heavy-armour 2hw"/>
    <figures standing="sheet" source="repair" protection="1" cohesion="4" move-open="2" move-rough="2" move-difficult="1"
             factor="+2 v LH, and v LMI in the open; else +1"
             modifiers="Cancels the impact of impetuous swordsmen to its front"
             plus-two="LH" plus-two-open="LMI" plus-one="foot mounted" sword-rule="yes"/>
    <figures standing="unconfirmed" source="recalled" depth="0.75"/>
    <figures edition="3" standing="reported" source="witness" price="12"/>
    <figures edition="4" standing="unconfirmed" source="recalled" price="13"/>
    <quality id="elite" edition="3" standing="reported" source="witness" price="2"/>
    <quality id="elite" edition="4" standing="unconfirmed" source="recalled" price="2"/>
  </troop>

  <troop id="war-wagon" name="War wagons" aliases="WWg|WW|warwagons">
    <figures category="WWg" symbol="wagon" options="bow"/>
    <figures standing="sheet" source="repair" protection="2" move-open="2" move-rough="1" move-difficult="0"
             modifiers="Cancels impact, javelin and furious charge, but not El’s" plus-none="El" wagon-rule="yes"/>
    <figures standing="reported" source="witness" cohesion="4"/>
    <figures edition="3" standing="sheet" source="repair"
             factor="+2 v LH; +1 v LI and other mounted but El" plus-two="LH" plus-one="LI mounted"/>
    <figures edition="4" standing="reported" source="publisher"
             factor="+2 v mounted but El; +1 v LI; +1 more v one enemy on a long side" plus-two="mounted" plus-one="LI"/>
    <figures edition="4" standing="reported" source="digest" long-side="1" no-flanks="yes"/>
    <figures standing="unconfirmed" source="recalled" depth="2"/>
    <figures edition="3" standing="reported" source="witness" price="10"/>
    <figures edition="4" standing="unconfirmed" source="recalled" price="10"/>
    <quality id="mediocre" standing="reported" source="derived" price="-2"/>
    <option id="blades" standing="reported" source="digest" price="-2"/>
    <option id="bow" standing="unconfirmed" source="recalled" price="0"/>
    <option id="crossbow" standing="unconfirmed" source="recalled" price="2"/>
    <option id="guns" edition="3" standing="reported" source="witness" price="2"/>
    <option id="guns" edition="4" standing="unconfirmed" source="recalled" price="4"/>
  </troop>

  <troop id="light-artillery" name="Light artillery">
    <figures hints="scorpions"/>
    <figures category="Art" symbol="artillery" no-general="yes"/>
    <figures standing="sheet" source="sheet" protection="1" cohesion="2" move-open="2" move-rough="1" move-difficult="0"
             factor="Enemies but LI and LH get +1"
             exposed-except="LI LH"/>
    <figures standing="unconfirmed" source="recalled" depth="1"/>
    <figures standing="reported" source="digest" price="6"/>
  </troop>

  <troop id="medium-artillery" name="Medium artillery">
    <figures category="Art" symbol="artillery" no-general="yes"/>
    <figures standing="sheet" source="sheet" protection="1" cohesion="2" move-open="2" move-rough="1" move-difficult="0"
             factor="Enemies but LI and LH get +1"
             exposed-except="LI LH"/>
    <figures standing="unconfirmed" source="recalled" depth="1"/>
    <figures standing="reported" source="witness" price="10"/>
  </troop>

  <troop id="heavy-artillery" name="Heavy artillery">
    <figures hints="catapults bombards"/>
    <figures category="Art" symbol="artillery" no-general="yes"/>
    <figures standing="sheet" source="sheet" protection="1" cohesion="2"
             factor="Enemies but LI and LH get +1"
             modifiers="Only turns on the spot"
             exposed-except="LI LH"/>
    <figures standing="reported" source="digest" move-open="0" move-rough="0" move-difficult="0"/>
    <figures standing="unconfirmed" source="recalled" depth="1"/>
    <figures standing="reported" source="digest" price="10"/>
  </troop>

  <troop id="light-cavalry" name="Light cavalry" aliases="LH|LC|LCv">
    <figures hints="horse archers"/>
    <figures category="LH" symbol="light-horse" options="javelin"/>
    <figures standing="sheet" source="repair" protection="1" cohesion="2" move-open="5" move-rough="4" move-difficult="2"
             factor="+1 v LI in the open"
             plus-one-open="LI"/>
    <figures standing="unconfirmed" source="recalled" depth="0.75"/>
    <figures standing="reported" source="digest" price="6"/>
    <quality id="mediocre" standing="reported" source="digest" price="-2"/>
    <quality id="elite" standing="reported" source="digest" price="1"/>
    <option id="javelin" standing="reported" source="digest" price="0"/>
    <option id="bow" aliases="bowmen" standing="reported" source="digest" price="0"/>
    <option id="crossbow" standing="reported" source="derived" price="0"/>
    <option id="impact" standing="reported" source="digest" price="0"/>
  </troop>

  <troop id="light-camelry" name="Light camelry" aliases="LCm">
    <figures category="LH" symbol="light-camel" options="bow"/>
    <figures standing="sheet" source="repair" protection="1" cohesion="2" move-open="5" move-rough="4" move-difficult="2"
             factor="+1 v LI in the open"
             plus-one-open="LI"/>
    <figures standing="reported" source="digest" treats-as-open="brush" treats-as-rough="sand-dune"/>
    <figures standing="unconfirmed" source="recalled" depth="0.75"/>
    <figures standing="reported" source="witness" price="7"/>
    <quality id="mediocre" standing="reported" source="digest" price="-2"/>
    <option id="bow" aliases="bowmen" standing="reported" source="digest" price="0"/>
  </troop>

  <troop id="medium-cavalry" name="Medium cavalry" aliases="MC|MCv">
    <figures category="Cv" symbol="medium-horse"/>
    <figures standing="sheet" source="repair" protection="0" cohesion="3" move-open="4" move-rough="3" move-difficult="1"
             factor="+1 v mounted, LI, LMI, MI, levy, and HI’s flank or rear"
             plus-one="mounted LI LMI MI levy" plus-one-flank="HI"/>
    <figures edition="3" standing="sheet" source="repair" first-round="LMI MI"
             modifiers="+1 in the first round v LMI, MI, unless it has impact"/>
    <figures edition="4" standing="reported" source="publisher" first-round="LMI medium-swordsmen mixed-swordsmen" first-round-open="yes"
             modifiers="+1 in the first round v LMI and medium swordsmen in the open, unless it has impact"/>
    <figures standing="unconfirmed" source="recalled" depth="0.75"/>
    <figures standing="reported" source="digest" price="7"/>
    <quality id="mediocre" standing="reported" source="digest" price="-2"/>
    <quality id="elite" standing="reported" source="digest" price="2"/>
    <option id="impact" standing="reported" source="derived" price="1"/>
    <option id="impetuous" standing="reported" source="digest" price="0"/>
    <option id="javelin" standing="reported" source="digest" price="1"/>
    <option id="bow" aliases="bowmen" standing="reported" source="digest" price="2"/>
    <option id="crossbow" standing="reported" source="digest" price="2"/>
  </troop>

  <troop id="medium-camelry" name="Medium camelry" aliases="MCm">
    <figures category="Cv" symbol="camel"/>
    <figures standing="sheet" source="repair" protection="0" cohesion="3" move-open="4" move-rough="3" move-difficult="1"
             factor="+1 v mounted, LI, LMI, MI, levy, and HI’s flank or rear"
             plus-one="mounted LI LMI MI levy" plus-one-flank="HI"/>
    <figures standing="reported" source="digest" treats-as-open="brush" treats-as-rough="sand-dune"/>
    <figures edition="3" standing="sheet" source="repair" first-round="LMI MI"
             modifiers="+1 in the first round v LMI, MI, unless it has impact"/>
    <figures edition="4" standing="reported" source="publisher" first-round="LMI medium-swordsmen mixed-swordsmen" first-round-open="yes"
             modifiers="+1 in the first round v LMI and medium swordsmen in the open, unless it has impact"/>
    <figures standing="unconfirmed" source="recalled" depth="0.75"/>
    <figures standing="reported" source="digest" price="8"/>
    <quality id="mediocre" standing="reported" source="digest" price="-2"/>
    <quality id="elite" standing="unconfirmed" source="derived" price="2"/>
    <option id="bow" aliases="bowmen" standing="reported" source="digest" price="2"/>
  </troop>

  <troop id="heavy-cavalry" name="Heavy cavalry" aliases="HC|HCv">
    <figures category="Cv" symbol="heavy-horse" innate="armour"/>
    <figures standing="sheet" source="repair" protection="0" cohesion="3" move-open="4" move-rough="3" move-difficult="1"
             factor="+1 v mounted, LI, LMI, MI, levy, and HI’s flank or rear"
             plus-one="mounted LI LMI MI levy" plus-one-flank="HI"/>
    <figures edition="3" standing="sheet" source="repair" first-round="LMI MI"
             modifiers="+1 in the first round v LMI, MI, unless it has impact"/>
    <figures edition="4" standing="reported" source="publisher" first-round="LMI medium-swordsmen mixed-swordsmen" first-round-open="yes"
             modifiers="+1 in the first round v LMI and medium swordsmen in the open, unless it has impact"/>
    <figures standing="unconfirmed" source="recalled" depth="0.75"/>
    <figures standing="reported" source="digest" price="9"/>
    <quality id="mediocre" standing="reported" source="digest" price="-2"/>
    <quality id="elite" standing="reported" source="digest" price="2"/>
    <option id="impact" standing="reported" source="digest" price="1"/>
    <option id="impetuous" standing="reported" source="digest" price="0"/>
    <option id="bow" aliases="bowmen" standing="reported" source="digest" price="2"/>
  </troop>

  <troop id="light-chariot" name="Light chariots" aliases="LCh">
    <figures category="Cv" symbol="light-chariot"/>
    <figures standing="sheet" source="repair" cohesion="3" move-open="4" move-rough="2" move-difficult="0"
             factor="+1 v mounted, LI, LMI, MI, levy, and HI’s flank or rear"
             plus-one="mounted LI LMI MI levy" plus-one-flank="HI"/>
    <figures standing="reported" source="witness" protection="0"/>
    <figures edition="3" standing="sheet" source="repair" first-round="LMI MI"
             modifiers="+1 in the first round v LMI, MI, unless it has impact"/>
    <figures edition="4" standing="reported" source="publisher" first-round="LMI medium-swordsmen mixed-swordsmen" first-round-open="yes"
             modifiers="+1 in the first round v LMI and medium swordsmen in the open, unless it has impact"/>
    <figures standing="unconfirmed" source="recalled" depth="1"/>
    <figures standing="reported" source="digest" price="7"/>
    <quality id="elite" standing="reported" source="digest" price="2"/>
    <option id="javelin" standing="reported" source="digest" price="1"/>
    <option id="bow" aliases="bowmen" standing="reported" source="digest" price="2"/>
    <option id="armour" standing="reported" source="digest" price="2"/>
  </troop>

  <troop id="medium-knight" name="Medium knights" aliases="MKn|MK">
    <figures category="Kn" symbol="knight" innate="armour" options="impetuous"/>
    <figures standing="sheet" source="repair" protection="0" cohesion="3" move-open="3" move-rough="2" move-difficult="1"
             factor="+2 v LMI and mounted but El; +1 v El and other foot but WWg"
             plus-two="LMI mounted" plus-one="El foot" plus-none="WWg"/>
    <figures standing="unconfirmed" source="recalled" depth="0.75" dismounts="foot-knights"/>
    <figures standing="reported" source="witness" price="10"/>
    <quality id="elite" standing="reported" source="derived" price="2"/>
    <option id="impetuous" standing="reported" source="witness" price="0"/>
    <option id="impact" standing="unconfirmed" source="recalled" price="1"/>
  </troop>

  <troop id="heavy-knight" name="Heavy knights" aliases="HKn|HK">
    <figures category="Kn" symbol="knight" innate="heavy-armour" options="impact"/>
    <figures standing="sheet" source="repair" protection="0" cohesion="3" move-open="3" move-rough="2" move-difficult="1"
             factor="+2 v LMI and mounted but El; +1 v El and other foot but WWg"
             plus-two="LMI mounted" plus-one="El foot" plus-none="WWg"/>
    <figures standing="unconfirmed" source="recalled" depth="0.75" dismounts="foot-knights"/>
    <figures standing="reported" source="witness" price="12"/>
    <quality id="elite" standing="reported" source="derived" price="2"/>
    <option id="impact" standing="reported" source="witness" price="0"/>
    <option id="impetuous" standing="unconfirmed" source="recalled" price="-1"/>
  </troop>

  <troop id="cataphract" name="Cataphracts" aliases="cats|cataphract cavalry">
    <figures edition="3" category="Kn"/>
    <figures edition="4" standing="reported" source="digest" category="Ct"/>
    <figures symbol="cataphract" innate="heavy-armour"/>
    <figures standing="sheet" source="repair" protection="0" cohesion="3" move-open="3" move-rough="1" move-difficult="0"
             factor="+2 v LMI, LH; +1 v the rest but WWg"
             modifiers="Impact v foot"
             plus-two="LMI LH" plus-one="foot mounted" plus-none="WWg" impact-against="foot"/>
    <figures standing="unconfirmed" source="recalled" depth="0.75"/>
    <figures edition="3" standing="reported" source="witness" price="11"/>
    <figures edition="4" standing="reported" source="digest" price="12"/>
    <quality id="elite" standing="reported" source="digest" price="2"/>
  </troop>

  <troop id="cataphract-camelry" name="Cataphract camelry">
    <figures edition="3" category="Kn"/>
    <figures edition="4" standing="reported" source="digest" category="Ct"/>
    <figures symbol="cataphract" innate="heavy-armour"/>
    <figures standing="sheet" source="repair" protection="0" cohesion="3" move-open="3" move-rough="1" move-difficult="0"
             factor="+2 v LMI, LH; +1 v the rest but WWg"
             modifiers="Impact v foot"
             plus-two="LMI LH" plus-one="foot mounted" plus-none="WWg" impact-against="foot"/>
    <figures standing="reported" source="digest" treats-as-open="brush" treats-as-rough="sand-dune"/>
    <figures standing="unconfirmed" source="recalled" depth="0.75"/>
    <figures edition="3" standing="reported" source="witness" price="12"/>
    <figures edition="4" standing="unconfirmed" source="recalled" price="13"/>
    <quality id="elite" standing="unconfirmed" source="derived" price="2"/>
  </troop>

  <troop id="heavy-chariot" name="Heavy chariots" aliases="HCh">
    <figures category="Kn" symbol="heavy-chariot" innate="armour"/>
    <figures standing="sheet" source="repair" protection="0" cohesion="3" move-open="3" move-rough="1" move-difficult="0"
             factor="+2 v LMI, LH, Cv; +1 v the rest but WWg"
             plus-two="LMI LH Cv" plus-one="foot mounted" plus-none="WWg"/>
    <figures standing="unconfirmed" source="recalled" depth="1"/>
    <figures standing="reported" source="digest" price="9"/>
    <quality id="elite" standing="unconfirmed" source="derived" price="2"/>
    <option id="impact" standing="reported" source="digest" price="2"/>
    <option id="impetuous" standing="reported" source="digest" price="1"/>
  </troop>

  <troop id="elephant" name="Elephants" aliases="El|ele|ellies">
    <figures category="El" symbol="elephant"/>
    <figures standing="sheet" source="repair" move-open="3" move-rough="3" move-difficult="1"
             factor="+2 v mounted, +1 v foot"
             modifiers="Impact, except v LI, LH, javelinmen"
             plus-two="mounted" plus-one="foot" impact-against="foot mounted" impact-except="LI LH javelinmen"/>
    <figures standing="reported" source="witness" protection="0" cohesion="3"/>
    <figures standing="reported" source="digest" treats-as-open="brush field"/>
    <figures standing="unconfirmed" source="recalled" depth="1"/>
    <figures standing="reported" source="digest" price="13"/>
    <quality id="mediocre" standing="reported" source="digest" price="-3"/>
    <quality id="elite" standing="reported" source="digest" price="3"/>
    <option id="armour" standing="reported" source="digest" price="3"/>
  </troop>

  <troop id="scythed-chariot" name="Scythed chariots" aliases="SCh">
    <figures category="SCh" symbol="scythed-chariot" innate="expendable" no-general="yes"/>
    <figures standing="sheet" source="repair" protection="0" cohesion="1" move-open="4" move-rough="2" move-difficult="0"
             mows-except="LI LH LMI WWg El"/>
    <figures standing="reported" source="publisher" mows-once="yes"
             factor="0; in the first round enemies count 0, except LI, LH, LMI, WWg, El"
             modifiers="In the first round, cancels enemy support and all impact but El’s"/>
    <figures standing="unconfirmed" source="recalled" depth="1"/>
    <figures standing="reported" source="digest" price="3"/>
  </troop>

  <troop id="camp" name="Camp" aliases="plain camp|unfortified camp|ordinary camp|standard camp|baggage|baggage camp">
    <figures category="camp" symbol="camp" usual="yes"/>
    <figures standing="unconfirmed" source="recalled" width="2" depth="1"/>
    <figures standing="reported" source="digest" price="0"/>
  </troop>

  <troop id="sacred-camp" name="Sacred camp">
    <figures category="camp" symbol="sacred-camp"/>
    <figures standing="reported" source="digest" break="1"/>
    <figures standing="unconfirmed" source="recalled" width="2" depth="1"/>
    <figures standing="reported" source="digest" price="2"/>
  </troop>

  <troop id="fortified-camp" name="Fortified camp" aliases="fortified baggage|fort camp">
    <figures category="camp" symbol="fortified-camp"/>
    <figures standing="reported" source="digest" break="1"/>
    <figures standing="unconfirmed" source="recalled" width="2" depth="1"/>
    <figures standing="reported" source="digest" price="6"/>
  </troop>

  <troop id="fortification" name="Fortifications" aliases="field fortifications">
    <figures category="works" symbol="fortification"/>
    <figures standing="unconfirmed" source="recalled" depth="0.25"/>
    <figures standing="reported" source="digest" price="1"/>
  </troop>

  <troop id="obstacle" name="Obstacles">
    <figures category="works" symbol="obstacle"/>
    <figures standing="unconfirmed" source="recalled" depth="0.25"/>
    <figures standing="unconfirmed" source="recalled" price="1"/>
  </troop>
</part>
