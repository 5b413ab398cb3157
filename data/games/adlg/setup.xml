<?xml version="1.0" encoding="UTF-8"?>
<part version="1">
  <zone id="light" name="Light troops (LI, LH)" standing="sheet" source="sheet">
    <figures categories="LI LH" from-centre="3" from-sides="0"/>
  </zone>
  <zone id="main" name="All troops" standing="sheet" source="sheet">
    <figures from-centre="5" from-sides="4"/>
  </zone>
</part>
