<?xml version="1.0" encoding="UTF-8"?>
<!-- The figures that arrange charts on the sheets, in any game. A game may declare each for itself. -->
<part version="1">
  <field id="charts" name="The charts of this stage of a turn" type="text" fallback="yes"/>
  <field id="turn-step" name="Its step in the sequence of play" type="text" fallback="yes"/>
  <field id="sequence" name="Its rows are the steps of a turn" type="flag" fallback="yes"/>
  <field id="run-in" name="Its rows are printed as paragraphs" type="flag" fallback="yes"/>
  <field id="span" name="Columns of the page that it takes" type="number" fixed="yes" fallback="yes"/>
  <field id="unprinted" name="Is left off the printed sheets" type="flag" fallback="yes"/>
  <field id="like" name="Shows the figures of" type="text" refers="troop" fallback="yes"/>
  <field id="unknown" name="Left blank for the player to fill in" type="words" refers="field" fallback="yes"/>
</part>
