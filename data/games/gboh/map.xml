<?xml version="1.0" encoding="UTF-8"?>
<part version="1">
  <field id="shock-shift" name="Shock columns" type="number" lowest="-12"/>
  <field id="no-position" name="No position superiority against it" type="flag"/>
  <field id="no-stacking" name="Tribal units do not stack in it" type="flag"/>

  <terrain id="clear" name="Clear" symbol="clear" standing="reported" source="rulebook" usual="yes">
    <figures edition="spqr" standing="reported" source="spqr" entry-cost="1"/>
  </terrain>
  <terrain id="forest" name="Forest" symbol="wood" standing="reported" source="rulebook" aliases="woods|wood" grows="woods" shunned="yes" shock-shift="-1">
    <figures edition="spqr" standing="reported" source="spqr" entry-cost="2"/>
  </terrain>
  <terrain id="broken" name="Broken ground" symbol="brush" standing="reported" source="spqr" aliases="rough" grows="rough" shunned="yes">
    <figures edition="spqr" standing="reported" source="spqr" entry-cost="1"/>
  </terrain>
  <terrain id="marsh" name="Marsh" symbol="marsh" standing="reported" source="spqr" shunned="yes">
    <figures edition="spqr" standing="reported" source="spqr" entry-cost="2" closed-to="elephants chariots"/>
  </terrain>
  <terrain id="village" name="Village" symbol="village" standing="reported" source="spqr" grows="buildings" shunned="yes">
    <figures edition="spqr" standing="reported" source="spqr" barred="yes"/>
  </terrain>
  <terrain id="stronghold" name="Stronghold" symbol="stronghold" standing="reported" source="rulebook" shock-shift="-2" no-position="yes" no-stacking="yes"/>
  <terrain id="tower" name="Tower" symbol="tower" standing="reported" source="rulebook" closed-to="cavalry elephants chariots"/>
  <terrain id="city-block" name="City block" symbol="village" standing="reported" source="rulebook" closed-to="cavalry elephants chariots" one-hex-only="yes" no-position="yes" no-stacking="yes"/>
  <terrain id="street" name="Street" symbol="paved" standing="reported" source="rulebook" no-stacking="yes"/>
  <terrain id="square" name="Square" symbol="square" standing="reported" source="rulebook" no-stacking="yes"/>
  <terrain id="temple" name="Temple" symbol="temple" standing="reported" source="rulebook" closed-to="cavalry elephants chariots" one-hex-only="yes" no-position="yes" no-stacking="yes"/>
  <terrain id="palace" name="Palace" symbol="palace" standing="reported" source="rulebook" closed-to="cavalry elephants chariots" one-hex-only="yes" no-position="yes" no-stacking="yes"/>
  <terrain id="water" name="Open water" symbol="river" standing="reported" source="acies" barred="yes"/>
  <terrain id="river" name="River" symbol="river" standing="reported" source="rulebook" hexside="yes" grows="river" shock-shift="-2">
    <figures edition="spqr" standing="reported" source="spqr" barred="yes"/>
  </terrain>
  <terrain id="ford" name="Ford" symbol="ford" standing="reported" source="acies" hexside="yes" grows="ford" shock-shift="-2"/>
  <terrain id="stream" name="Stream" symbol="stream" standing="reported" source="rulebook" hexside="yes" grows="stream">
    <figures edition="spqr" standing="reported" source="spqr" entry-cost="0"/>
  </terrain>
  <terrain id="ditch" name="Berm and ditch" symbol="ditch" standing="reported" source="rulebook" hexside="yes"/>
  <terrain id="wall" name="Wall" symbol="wall" standing="reported" source="rulebook" hexside="yes"/>
  <terrain id="gate" name="Gate" symbol="gate" standing="reported" source="rulebook" hexside="yes"/>
  <terrain id="moat" name="Moat" symbol="moat" standing="reported" source="rulebook" hexside="yes"/>
  <terrain id="thorns" name="Thorns" symbol="thorns" standing="reported" source="rulebook" hexside="yes"/>
  <terrain id="wagons" name="Wagons" symbol="wagons" standing="reported" source="rulebook" hexside="yes"/>
  <terrain id="city-wall" name="City wall" symbol="city-wall" standing="reported" source="rulebook" hexside="yes"/>
  <terrain id="city-gate" name="City gate" symbol="gate" standing="reported" source="rulebook" hexside="yes"/>
  <terrain id="road" name="Road" symbol="road" standing="reported" source="spqr" road="yes">
    <figures edition="spqr" standing="reported" source="spqr" entry-cost="0.5"/>
  </terrain>

  <region id="open" name="Open field (house table)" aliases="plain" source="acies" usual="yes" woods="4" hills="9" rough="2" buildings="0.3" river-chance="35" stream-chance="45" road-chance="60"/>
  <region id="wooded" name="Wooded country (house table)" aliases="forest" source="acies" woods="16" hills="9" rough="3" buildings="0.2" river-chance="35" stream-chance="60" road-chance="50"/>
  <region id="hilly" name="Hill country (house table)" aliases="mountain" source="acies" woods="5" hills="28" rough="6" buildings="0.2" river-chance="15" stream-chance="60" road-chance="40"/>
  <region id="river" name="River valley (house table)" source="acies" woods="6" hills="6" rough="3" buildings="0.5" river-chance="100" stream-chance="0" road-chance="80"/>

  <rule id="army.leaders" name="An army has a leader" source="acies" advice="yes"/>
  <rule id="unit.type" name="Each type has a row on the charts" source="acies" advice="yes"/>
  <rule id="terrain.kind" name="Each hex’s terrain is of a kind that the game has" source="acies" advice="yes"/>
  <rule id="deployment.table" name="Counters are on the map" source="acies"/>
  <rule id="deployment.zone" name="Counters set up in their zone" source="acies"/>
  <rule id="deployment.missing" name="The whole army is on the map" source="acies" advice="yes"/>
  <rule id="deployment.going" name="Terrain that is closed to a unit" standing="reported" source="rulebook"/>
  <rule id="deployment.footprint" name="A two-hex unit is not split by an impassable hexside" source="acies" advice="yes"/>
  <rule id="deployment.facing" name="Units face a corner" standing="reported" source="rulebook"/>
  <rule id="deployment.stacking" name="Stacking" standing="reported" source="rulebook"/>
  <rule id="deployment.range" name="Units start in their leader’s range" source="acies" advice="yes"/>
  <rule id="movement" name="Movement" edition="spqr" standing="reported" source="spqr" climb="1"/>
</part>
