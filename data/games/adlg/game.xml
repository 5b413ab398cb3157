<?xml version="1.0" encoding="UTF-8"?>
<game version="1" id="adlg" name="L’Art de la Guerre" aliases="ADLG|ADG|Art de la Guerre" unit="UD" revision="1" procedures="adlg">
  <source id="sheet" name="The 3rd edition’s reference sheet"/>
  <source id="repair" name="The reference sheet, with its slipped cells put back on their rows"/>
  <source id="digest" name="A player’s digest of the 4th edition"/>
  <source id="witness" name="A player’s transcription of the 3rd edition’s troops"/>
  <source id="reports" name="Players’ reports and event rules"/>
  <source id="derived" name="Worked out from other prices and published armies"/>
  <source id="recalled" name="A model’s recollection, not checked against any text"/>
  <source id="acies" name="Acies’ own choice"/>

  <edition id="3" name="3rd edition" aliases="V3|3rd|third edition|3e|edition 3|version 3">
    <figures usual="yes"/>
  </edition>
  <edition id="4" name="4th edition" aliases="V4|4th|fourth edition|4e|edition 4|version 4"
           note="Troop factors and terrain limits are borrowed from the 3rd edition."/>

  <term id="command" name="Corps" aliases="command|division|wing|battle"/>
  <term id="general" name="Commander" aliases="general|cdr|cmdr|gen|leader"/>
  <term id="train" name="Camp and fortifications"/>

  <format id="100" name="100 points" standing="unconfirmed" source="recalled">
    <figures budget="100" commands="2" width="20" depth="15" unknown-prices="yes"/>
  </format>
  <format id="200" name="200 points" standing="reported" source="digest">
    <figures budget="200" commands="3" width="30" depth="20" usual="yes"/>
  </format>
  <format id="300" name="300 points" standing="reported" source="reports">
    <figures budget="300" commands="4" width="37.5" depth="25" unknown-prices="yes"/>
  </format>

  <scale id="15mm" name="6–15 mm figures" standing="reported" source="digest">
    <figures centimetres="4" usual="yes"/>
  </scale>
  <scale id="28mm" name="25–28 mm figures" standing="reported" source="reports">
    <figures centimetres="6"/>
  </scale>
</game>
