<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="mystnb" tilewidth="10" tileheight="10" tilecount="40" columns="8">
 <image source="mystnb.png" width="80" height="50"/>
 <tile id="0" type="floor">
  <properties>
   <property name="symbol" value="_"/>
  </properties>
 </tile>
 <tile id="1" type="wall">
  <properties>
   <property name="symbol" value="#"/>
  </properties>
 </tile>
 <tile id="2" type="start">
  <properties>
   <property name="symbol" value="~"/>
  </properties>
 </tile>
 <tile id="3" type="exit">
  <properties>
   <property name="symbol" value="@"/>
  </properties>
 </tile>
 <tile id="4" type="high ground">
  <properties>
   <property name="symbol" value="^"/>
  </properties>
 </tile>
 <tile id="5" type="ramp">
  <properties>
   <property name="symbol" value="/"/>
  </properties>
 </tile>
 <tile id="6" type="rations">
  <properties>
   <property name="symbol" value="%"/>
  </properties>
 </tile>
 <tile id="7" type="well">
  <properties>
   <property name="symbol" value="$"/>
  </properties>
 </tile>
 <tile id="8" type="generator">
  <properties>
   <property name="symbol" value="&amp;"/>
  </properties>
 </tile>
 <tile id="9" type="lamp">
  <properties>
   <property name="symbol" value="*"/>
  </properties>
 </tile>
 <tile id="10" type="carrier">
  <properties>
   <property name="symbol" value="="/>
  </properties>
 </tile>
 <tile id="11" type="mud">
  <properties>
   <property name="symbol" value=","/>
  </properties>
 </tile>
 <tile id="12" type="ice">
  <properties>
   <property name="symbol" value="-"/>
  </properties>
 </tile>
 <tile id="13" type="crack">
  <properties>
   <property name="symbol" value="+"/>
  </properties>
 </tile>
 <tile id="14" type="crate">
  <properties>
   <property name="symbol" value="["/>
  </properties>
 </tile>
 <tile id="15" type="plate">
  <properties>
   <property name="symbol" value="!"/>
  </properties>
 </tile>
 <tile id="16" type="key">
  <properties>
   <property name="symbol" value="0"/>
  </properties>
 </tile>
 <tile id="17" type="key">
  <properties>
   <property name="symbol" value="1"/>
  </properties>
 </tile>
 <tile id="18" type="key">
  <properties>
   <property name="symbol" value="2"/>
  </properties>
 </tile>
 <tile id="19" type="key">
  <properties>
   <property name="symbol" value="3"/>
  </properties>
 </tile>
 <tile id="20" type="key">
  <properties>
   <property name="symbol" value="4"/>
  </properties>
 </tile>
 <tile id="21" type="key">
  <properties>
   <property name="symbol" value="5"/>
  </properties>
 </tile>
 <tile id="22" type="key">
  <properties>
   <property name="symbol" value="6"/>
  </properties>
 </tile>
 <tile id="23" type="key">
  <properties>
   <property name="symbol" value="7"/>
  </properties>
 </tile>
 <tile id="24" type="door">
  <properties>
   <property name="symbol" value="a"/>
  </properties>
 </tile>
 <tile id="25" type="door">
  <properties>
   <property name="symbol" value="b"/>
  </properties>
 </tile>
 <tile id="26" type="door">
  <properties>
   <property name="symbol" value="c"/>
  </properties>
 </tile>
 <tile id="27" type="door">
  <properties>
   <property name="symbol" value="d"/>
  </properties>
 </tile>
 <tile id="28" type="door">
  <properties>
   <property name="symbol" value="e"/>
  </properties>
 </tile>
 <tile id="29" type="door">
  <properties>
   <property name="symbol" value="f"/>
  </properties>
 </tile>
 <tile id="30" type="door">
  <properties>
   <property name="symbol" value="g"/>
  </properties>
 </tile>
 <tile id="31" type="door">
  <properties>
   <property name="symbol" value="h"/>
  </properties>
 </tile>
 <tile id="32" type="door">
  <properties>
   <property name="symbol" value="A"/>
  </properties>
 </tile>
 <tile id="33" type="door">
  <properties>
   <property name="symbol" value="B"/>
  </properties>
 </tile>
 <tile id="34" type="door">
  <properties>
   <property name="symbol" value="C"/>
  </properties>
 </tile>
 <tile id="35" type="door">
  <properties>
   <property name="symbol" value="D"/>
  </properties>
 </tile>
 <tile id="36" type="door">
  <properties>
   <property name="symbol" value="E"/>
  </properties>
 </tile>
 <tile id="37" type="door">
  <properties>
   <property name="symbol" value="F"/>
  </properties>
 </tile>
 <tile id="38" type="door">
  <properties>
   <property name="symbol" value="G"/>
  </properties>
 </tile>
 <tile id="39" type="door">
  <properties>
   <property name="symbol" value="H"/>
  </properties>
 </tile>
</tileset>
