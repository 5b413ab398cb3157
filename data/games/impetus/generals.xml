<?xml version="1.0" encoding="UTF-8"?>
<part version="1">
  <field id="bonus" name="Added to the initiative roll" type="number"/>
  <field id="radius" name="Command radius in U" type="number"/>

  <grade id="unrated" name="Unrated" source="acies" price="0" usual="yes" implied="yes"/>
  <grade id="genius" name="Genius">
    <figures standing="reported" source="publisher" price="40"/>
    <figures standing="unconfirmed" source="recalled" bonus="4"/>
  </grade>
  <grade id="charismatic" name="Charismatic">
    <figures standing="reported" source="publisher" price="40"/>
    <figures standing="reported" source="publisher" bonus="4"/>
  </grade>
  <grade id="expert" name="Expert">
    <figures standing="unconfirmed" source="recalled" price="30"/>
    <figures standing="reported" source="publisher" bonus="3"/>
  </grade>
  <grade id="fair" name="Fair" aliases="reliable">
    <figures standing="unconfirmed" source="recalled" price="20"/>
    <figures standing="reported" source="publisher" bonus="2"/>
  </grade>
  <grade id="poor" name="Poor">
    <figures standing="unconfirmed" source="recalled" price="10"/>
    <figures standing="reported" source="publisher" bonus="1"/>
  </grade>
  <grade id="incompetent" name="Incompetent">
    <figures standing="reported" source="publisher" price="-10"/>
    <figures standing="unconfirmed" source="recalled" bonus="0"/>
  </grade>
  <grade id="cowardly" name="Cowardly">
    <figures standing="reported" source="publisher" price="-10"/>
    <figures standing="unconfirmed" source="recalled" bonus="0"/>
  </grade>

  <status id="included" name="included" standing="reported" source="publisher" price="0" always="yes"/>
  <status id="allied" name="allied" aliases="ally" standing="unconfirmed" source="recalled" price="0"/>
</part>
