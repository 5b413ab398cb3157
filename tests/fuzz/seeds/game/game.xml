<game version="1" id="club" name="Club rules" unit="cm" procedures="adlg">
  <edition id="1"/>
  <format id="usual" budget="20" commands="1" width="60" depth="40"/>
  <category id="foot"/>
  <grade id="chief" price="1"/>
  <troop id="ogre" name="Ogres" category="foot" standing="house">
    <figures edition="1" price="5"/>
  </troop>
  <rule id="ogres">
    <limit match="troop=ogre" most="2" over="{count} ogres are too many."/>
  </rule>
</game>
