<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/acies/Acies">
    <file>games/adlg/charts.xml</file>
    <file>games/adlg/game.xml</file>
    <file>games/adlg/generals.xml</file>
    <file>games/adlg/limits.xml</file>
    <file>games/adlg/setup.xml</file>
    <file>games/adlg/terrain.xml</file>
    <file>games/adlg/troops.xml</file>
    <file>games/fields.xml</file>
    <file>games/words.xml</file>
  </gresource>
</gresources>
