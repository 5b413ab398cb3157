<?xml version="1.0" encoding="UTF-8"?>
<!-- What players type around the troops, in any game. See docs/typed-lists.md. -->
<part version="1">
  <field id="hints" name="Suggested for" type="words"/>

  <!-- Each alias is a plural ending, then what replaces it in the singular. -->
  <term id="plural" name="Plural endings" aliases="men:man|ies:y|s:"/>

  <!-- Words that shape a line. -->
  <term id="filler" name="with" aliases="w|and|of|off|the|a|an|o|on|in|as|all|each|both|armed|equipped|quality|is|are|plus|one of these|one of them"/>
  <term id="in" name="in" aliases="with|into|within"/>
  <term id="and" name="and" aliases="plus"/>
  <term id="not" name="no" aliases="not|non|without|none|w o|false"/>
  <term id="or" name="or" aliases="some"/>
  <term id="times" name="x"/>
  <term id="units" name="units" aliases="bases|elements|stands"/>
  <term id="points" name="pts" aliases="points|p|AP|each|ea"/>
  <term id="each" name="each" aliases="ea"/>
  <term id="ordinal" name="th" aliases="st|nd|rd"/>
  <term id="chief" name="CinC" aliases="C in C|CiC|CnC|C-i-C|commander in chief|general in chief|in chief"/>
  <term id="sub" name="sub-commander" aliases="sub general|subgeneral|subcommander|sub|subordinate|2iC|2nd in command|second in command|3rd in command|third in command"/>
  <term id="host" name="with the commander"/>
  <!-- In a command's name, these say which wing it takes. -->
  <term id="on-left" name="left"/>
  <term id="on-right" name="right"/>
  <term id="position" name="Centre" aliases="center|left|right|left flank|right flank|vanguard|rearguard|reserve"/>
  <term id="name" name="men at arms" aliases="sergeants at arms"/> <!-- Not armour, for all its look. -->
  <term id="bc" name="BC" aliases="BCE|B C"/>
  <term id="ad" name="AD" aliases="CE|A D"/>

  <!-- Numbers in words. The id ends with the value. -->
  <term id="count-1" name="one"/>
  <term id="count-2" name="two"/>
  <term id="count-3" name="three"/>
  <term id="count-4" name="four"/>
  <term id="count-5" name="five"/>
  <term id="count-6" name="six"/>
  <term id="count-7" name="seven"/>
  <term id="count-8" name="eight"/>
  <term id="count-9" name="nine"/>
  <term id="count-10" name="ten"/>
  <term id="count-11" name="eleven"/>
  <term id="count-12" name="twelve"/>
  <term id="place-1" name="first" aliases="I|A"/>
  <term id="place-2" name="second" aliases="II|B"/>
  <term id="place-3" name="third" aliases="III|C"/>
  <term id="place-4" name="fourth" aliases="IV|D"/>
  <term id="place-5" name="fifth" aliases="V|E"/>
  <term id="place-6" name="sixth" aliases="VI|F"/>

  <!-- The labels of header lines. -->
  <term id="label-game" name="Game" aliases="rules|ruleset|rule set"/>
  <term id="label-edition" name="Edition" aliases="version|rules version|ed"/>
  <term id="label-army" name="Army" aliases="army name|name|title|list name|nation"/>
  <term id="label-player" name="Player" aliases="player name|player’s name|submitted by"/>
  <term id="label-list" name="List" aliases="army list"/>
  <term id="label-number" name="List number" aliases="list no|list nr|list #|army number|army no|army #|army list number|army list no|number|no|#"/>
  <term id="label-follows" name="List id" aliases="army list id"/>
  <term id="label-chosen" name="List options" aliases="list option"/>
  <term id="label-year" name="Year" aliases="date|army date|army year"/>
  <term id="label-budget" name="Budget" aliases="format|points limit|point budget|points allowed|max points"/>
  <term id="label-points" name="Points" aliases="pts|army points|cost|size"/>
  <term id="label-total" name="Total" aliases="total points|total pts|total cost|points total|army total|grand total|points spent|points used|sum"/>
  <term id="label-notes" name="Notes" aliases="comments|remarks"/>
  <term id="label-contact" name="Club" aliases="team|email|e-mail|phone"/>
  <term id="label-derived" name="Subtotal" aliases="sub total|corps cost|corps points|command cost|command points|initiative|init|army initiative|initiative value|army break|break level|break|break point|breakpoint|break value|army break point|demoralisation|demoralization|army cohesion|command value|units|total units|number of units|unit count|army size|points left|remaining"/>

  <!-- The headings of a spreadsheet’s columns, beside the game’s words for a command and a general. -->
  <term id="column-army" name="Army" aliases="army name|side"/>
  <term id="column-count" name="Count" aliases="qty|quantity|amount|number of units|no of units|no units|# units|# of units|unit count|bases|elements|number of bases|no of bases|# bases|how many|taken|nombre|qté|anzahl|cantidad"/>
  <term id="column-number" name="No." aliases="number|num|nr|nb|n|#"/>
  <term id="column-name" name="Name" aliases="unit name|troop name|label"/>
  <term id="column-troop" name="Troop" aliases="troop type|unit type|type|type of unit|profile"/>
  <term id="column-unit" name="Unit" aliases="description|unit description|troop description|item"/>
  <term id="column-quality" name="Quality" aliases="grade|morale|qualité"/>
  <term id="column-options" name="Options" aliases="upgrades|weapons|abilities|special abilities|special|equipment|extras|traits"/>
  <term id="column-price" name="Each" aliases="price|cost|points|pts|AP|total|sum|subtotal|value|budget"/>
  <term id="column-other" name="ID" aliases="row|line|ref|index|protection|prot|pr|cohesion|coh|co|move|min|max|year"/>
  <term id="yes" name="yes" aliases="y|x|true"/>

  <!-- Orders of battle, for games on hexes. -->
  <term id="label-volume" name="Volume"/>
  <term id="order-type" name="Type" aliases="kind|unit type|class|troop|troops|troop type"/>
  <term id="order-subtype" name="Subtype" aliases="subclass|sub-type|sub-class"/>
  <term id="order-name" name="Name" aliases="origin|unit|unit name|leader|nationality"/>
  <term id="order-count" name="Count" aliases="qty|quantity|counters|units"/>
  <term id="order-number" name="Number" aliases="no.|no|nb|#"/>
  <term id="order-code" name="Unit code" aliases="ID|counter"/>
  <term id="order-command" name="Command" aliases="wing|corps"/>
  <term id="order-options" name="Options" aliases="missile|missiles|weapon|weapons|grade|weight|weight class|rank|traits"/>
</part>
