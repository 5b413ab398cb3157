<?xml version="1.0" encoding="UTF-8"?>
<game version="1" id="adlg" name="L’Art de la Guerre" aliases="ADLG|ADG|Art de la Guerre" unit="UD" revision="2" procedures="adlg">
  <source id="sheet" name="The 3rd edition’s reference sheet"/>
  <source id="repair" name="The reference sheet, with its slipped cells put back on their rows"/>
  <source id="publisher" name="The publisher’s amendments, errata and list of changes"/>
  <source id="digest" name="A player’s digest of the 4th edition"/>
  <source id="witness" name="A player’s transcription of the 3rd edition’s troops"/>
  <source id="reports" name="Players’ reports and event rules"/>
  <source id="derived" name="Worked out from other prices and published armies"/>
  <source id="recalled" name="A model’s recollection, not checked against any text"/>
  <source id="acies" name="Acies’ own choice"/>

  <edition id="3" name="3rd edition" aliases="V3|3rd|third edition|3rd ed|3e|edition 3|version 3|ADLG 3|ADG 3|ed 3"/>
  <edition id="4" name="4th edition" aliases="V4|4th|fourth edition|4th ed|4e|edition 4|version 4|ADLG 4|ADG 4|ed 4"
           note="Troop factors are the 3rd edition’s, with the known changes.">
    <figures usual="yes"/>
  </edition>

  <term id="command" name="Corps" aliases="command|cmd|division|wing|battle"/>
  <term id="general" name="Commander" aliases="general|cdr|cmdr|gen|leader|corps commander"/>
  <term id="example-search" name="4 hc elite"/>
  <term id="example-line" name="4 heavy cavalry impact elite"/>
  <term id="train" name="Camp and fortifications"/>

  <!-- Spellings of one word, wherever it comes in a name or alias. -->
  <term id="word-light" name="light" aliases="lt|lgt|lght"/>
  <term id="word-medium" name="medium" aliases="med|mdm|md"/>
  <term id="word-heavy" name="heavy" aliases="hvy|hv"/>
  <term id="word-cavalry" name="cavalry" aliases="cav|cv|horse|horsemen"/>
  <term id="word-infantry" name="infantry" aliases="inf|foot"/>
  <term id="word-swordsmen" name="swordsmen" aliases="sword|sw|swd|swordmen"/>
  <term id="word-spearmen" name="spearmen" aliases="spear|sp|spr"/>
  <term id="word-pikemen" name="pikemen" aliases="pike"/>
  <term id="word-bowmen" name="bowmen" aliases="archers"/>
  <term id="word-knights" name="knights" aliases="kn|knt|kts"/>
  <term id="word-camelry" name="camelry" aliases="camels"/>
  <term id="word-chariots" name="chariots" aliases="ch|chr"/>
  <term id="word-artillery" name="artillery" aliases="art|arty"/>
  <term id="word-armour" name="armour" aliases="armor"/>
  <term id="word-armoured" name="armoured" aliases="armored"/>
  <term id="word-mixed" name="mixed" aliases="half|1/2|mix"/>
  <!-- Words that may change what a troop is, and so are not taken for its name. -->
  <term id="unclear" name="mounted" aliases="veteran|raw|lance|upgraded|downgraded|unarmoured"/>

  <format id="100" name="100 points" standing="unconfirmed" source="recalled">
    <figures budget="100" width="20" depth="15" unknown-prices="yes"/>
    <figures edition="3" standing="reported" source="reports" commands="1"/>
    <figures edition="4" commands="2"/>
    <figures bounds-times="0.5" value-times="0.5" round-up="yes"/>
  </format>
  <format id="200" name="200 points" standing="reported" source="digest">
    <figures budget="200" commands="3" width="30" depth="20" usual="yes"/>
  </format>
  <format id="300" name="300 points" standing="reported" source="reports">
    <figures budget="300" commands="4" width="37.5" depth="25" unknown-prices="yes"/>
    <figures bounds-times="1.5" value-plus="1" round-up="no"/>
  </format>

  <scale id="15mm" name="6–15 mm figures" standing="reported" source="digest">
    <figures centimetres="4" usual="yes"/>
  </scale>
  <scale id="28mm" name="25–28 mm figures" standing="reported" source="reports">
    <figures centimetres="6"/>
  </scale>
</game>
