<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="186" tileheight="154" tilecount="109" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="hall">
  <properties>
   <property name="columns" type="int" value="9" />
   <property name="rows" type="int" value="4" />
  </properties>
  <image width="154" height="99" source="props/hall.png" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="37" width="142" height="61" />
  </objectgroup>
 </tile>
 <tile id="1" type="library">
  <properties>
   <property name="columns" type="int" value="11" />
   <property name="rows" type="int" value="4" />
  </properties>
  <image width="186" height="124" source="props/library.png" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="62" width="174" height="61" />
  </objectgroup>
 </tile>
 <tile id="2" type="clock-tower">
  <properties>
   <property name="columns" type="int" value="3" />
   <property name="rows" type="int" value="3" />
  </properties>
  <image width="58" height="154" source="props/clock-tower.png" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="108" width="46" height="45" />
  </objectgroup>
 </tile>
 <tile id="3" type="lab">
  <properties>
   <property name="columns" type="int" value="9" />
   <property name="rows" type="int" value="4" />
  </properties>
  <image width="154" height="96" source="props/lab.png" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="34" width="142" height="61" />
  </objectgroup>
 </tile>
 <tile id="4" type="cafe">
  <properties>
   <property name="columns" type="int" value="7" />
   <property name="rows" type="int" value="3" />
  </properties>
  <image width="122" height="83" source="props/cafe.png" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="37" width="110" height="45" />
  </objectgroup>
 </tile>
 <tile id="5" type="dorm">
  <properties>
   <property name="columns" type="int" value="7" />
   <property name="rows" type="int" value="4" />
  </properties>
  <image width="122" height="101" source="props/dorm.png" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="39" width="110" height="61" />
  </objectgroup>
 </tile>
 <tile id="6" type="gym">
  <properties>
   <property name="columns" type="int" value="9" />
   <property name="rows" type="int" value="4" />
  </properties>
  <image width="154" height="95" source="props/gym.png" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="33" width="142" height="61" />
  </objectgroup>
 </tile>
 <tile id="7" type="greenhouse">
  <properties>
   <property name="columns" type="int" value="5" />
   <property name="rows" type="int" value="3" />
  </properties>
  <image width="90" height="65" source="props/greenhouse.png" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="19" width="78" height="45" />
  </objectgroup>
 </tile>
 <tile id="8" type="boathouse">
  <properties>
   <property name="columns" type="int" value="5" />
   <property name="rows" type="int" value="3" />
  </properties>
  <image width="90" height="70" source="props/boathouse.png" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="24" width="78" height="45" />
  </objectgroup>
 </tile>
 <tile id="9" type="shed">
  <properties>
   <property name="columns" type="int" value="3" />
   <property name="rows" type="int" value="2" />
  </properties>
  <image width="58" height="50" source="props/shed.png" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="20" width="46" height="29" />
  </objectgroup>
 </tile>
 <tile id="10" type="stall">
  <properties>
   <property name="columns" type="int" value="3" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="54" height="46" source="props/stall.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="32" width="46" height="13" />
  </objectgroup>
 </tile>
 <tile id="11" type="oak">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="48" height="51" source="props/oak.png" />
  <objectgroup draworder="index">
   <object id="1" x="19" y="42" width="10" height="8" />
  </objectgroup>
 </tile>
 <tile id="12" type="elm">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="46" height="51" source="props/elm.png" />
  <objectgroup draworder="index">
   <object id="1" x="18" y="42" width="10" height="8" />
  </objectgroup>
 </tile>
 <tile id="13" type="maple">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="48" height="51" source="props/maple.png" />
  <objectgroup draworder="index">
   <object id="1" x="19" y="42" width="10" height="8" />
  </objectgroup>
 </tile>
 <tile id="14" type="cherry">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="46" height="51" source="props/cherry.png" />
  <objectgroup draworder="index">
   <object id="1" x="18" y="42" width="10" height="8" />
  </objectgroup>
 </tile>
 <tile id="15" type="pine">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="40" height="54" source="props/pine.png" />
  <objectgroup draworder="index">
   <object id="1" x="15" y="45" width="10" height="8" />
  </objectgroup>
 </tile>
 <tile id="16" type="birch">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="32" height="52" source="props/birch.png" />
  <objectgroup draworder="index">
   <object id="1" x="13" y="45" width="6" height="6" />
  </objectgroup>
 </tile>
 <tile id="17" type="willow">
  <properties>
   <property name="columns" type="int" value="2" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="58" height="62" source="props/willow.png" />
  <objectgroup draworder="index">
   <object id="1" x="22" y="53" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="18" type="light-crown">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="46" height="31" source="props/light-crown.png" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="17" width="14" height="13" />
  </objectgroup>
 </tile>
 <tile id="19" type="dark-crown">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="46" height="31" source="props/dark-crown.png" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="17" width="14" height="13" />
  </objectgroup>
 </tile>
 <tile id="20" type="thicket">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="26" height="21" source="props/thicket.png" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="7" width="14" height="13" />
  </objectgroup>
 </tile>
 <tile id="21" type="light-thicket">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="28" height="22" source="props/light-thicket.png" />
  <objectgroup draworder="index">
   <object id="1" x="7" y="8" width="14" height="13" />
  </objectgroup>
 </tile>
 <tile id="22" type="bush">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="22" height="18" source="props/bush.png" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="7" width="12" height="10" />
  </objectgroup>
 </tile>
 <tile id="23" type="rose-bush">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="22" height="18" source="props/rose-bush.png" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="7" width="12" height="10" />
  </objectgroup>
 </tile>
 <tile id="24" type="rock">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="20" height="14" source="props/rock.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="3" width="12" height="10" />
  </objectgroup>
 </tile>
 <tile id="25" type="stump">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="20" height="14" source="props/stump.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="3" width="12" height="10" />
  </objectgroup>
 </tile>
 <tile id="26" type="log">
  <properties>
   <property name="columns" type="int" value="2" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="34" height="17" source="props/log.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="6" width="28" height="10" />
  </objectgroup>
 </tile>
 <tile id="27" type="reeds">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="20" height="22" source="props/reeds.png" />
  <animation>
   <frame tileid="27" duration="160" />
   <frame tileid="28" duration="160" />
   <frame tileid="29" duration="160" />
   <frame tileid="30" duration="160" />
   <frame tileid="31" duration="160" />
   <frame tileid="32" duration="160" />
  </animation>
 </tile>
 <tile id="28">
  <image width="20" height="22" source="props/reeds-2.png" />
 </tile>
 <tile id="29">
  <image width="20" height="22" source="props/reeds-3.png" />
 </tile>
 <tile id="30">
  <image width="20" height="22" source="props/reeds-4.png" />
 </tile>
 <tile id="31">
  <image width="20" height="22" source="props/reeds-5.png" />
 </tile>
 <tile id="32">
  <image width="20" height="22" source="props/reeds-6.png" />
 </tile>
 <tile id="33" type="mushrooms">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="14" height="12" source="props/mushrooms.png" />
 </tile>
 <tile id="34" type="petals">
  <properties>
   <property name="columns" type="int" value="3" />
   <property name="rows" type="int" value="2" />
   <property name="low" type="bool" value="true" />
   <property name="lies" type="bool" value="true" />
  </properties>
  <image width="46" height="25" source="props/petals.png" />
 </tile>
 <tile id="35" type="leaves">
  <properties>
   <property name="columns" type="int" value="3" />
   <property name="rows" type="int" value="2" />
   <property name="low" type="bool" value="true" />
   <property name="lies" type="bool" value="true" />
  </properties>
  <image width="44" height="29" source="props/leaves.png" />
 </tile>
 <tile id="36" type="nest">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
   <property name="lies" type="bool" value="true" />
  </properties>
  <image width="26" height="13" source="props/nest.png" />
 </tile>
 <tile id="37" type="fountain">
  <properties>
   <property name="columns" type="int" value="3" />
   <property name="rows" type="int" value="3" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="54" height="53" source="props/fountain.png" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="18" width="42" height="34" />
  </objectgroup>
  <animation>
   <frame tileid="37" duration="160" />
   <frame tileid="38" duration="160" />
   <frame tileid="39" duration="160" />
   <frame tileid="40" duration="160" />
  </animation>
 </tile>
 <tile id="38">
  <image width="54" height="53" source="props/fountain-2.png" />
 </tile>
 <tile id="39">
  <image width="54" height="53" source="props/fountain-3.png" />
 </tile>
 <tile id="40">
  <image width="54" height="53" source="props/fountain-4.png" />
 </tile>
 <tile id="41" type="statue">
  <properties>
   <property name="columns" type="int" value="2" />
   <property name="rows" type="int" value="2" />
  </properties>
  <image width="36" height="58" source="props/statue.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="35" width="28" height="22" />
  </objectgroup>
 </tile>
 <tile id="42" type="bench">
  <properties>
   <property name="columns" type="int" value="2" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="36" height="21" source="props/bench.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="10" width="28" height="10" />
  </objectgroup>
 </tile>
 <tile id="43" type="picnic-table">
  <properties>
   <property name="columns" type="int" value="2" />
   <property name="rows" type="int" value="2" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="36" height="30" source="props/picnic-table.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="3" width="28" height="26" />
  </objectgroup>
 </tile>
 <tile id="44" type="parasol">
  <properties>
   <property name="columns" type="int" value="2" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="38" height="45" source="props/parasol.png" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="34" width="28" height="10" />
  </objectgroup>
 </tile>
 <tile id="45" type="bicycle">
  <properties>
   <property name="columns" type="int" value="2" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="32" height="19" source="props/bicycle.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="12" width="26" height="6" />
  </objectgroup>
 </tile>
 <tile id="46" type="lamp">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="14" height="47" source="props/lamp.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="40" width="6" height="6" />
  </objectgroup>
 </tile>
 <tile id="47" type="bin">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="18" height="18" source="props/bin.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="9" width="10" height="8" />
  </objectgroup>
 </tile>
 <tile id="48" type="sign">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="18" height="20" source="props/sign.png" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="13" width="6" height="6" />
  </objectgroup>
 </tile>
 <tile id="49" type="noticeboard">
  <properties>
   <property name="columns" type="int" value="2" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="34" height="31" source="props/noticeboard.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="24" width="28" height="6" />
  </objectgroup>
 </tile>
 <tile id="50" type="planter">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="18" height="22" source="props/planter.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="11" width="12" height="10" />
  </objectgroup>
 </tile>
 <tile id="51" type="crate">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="20" height="20" source="props/crate.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="6" width="14" height="13" />
  </objectgroup>
 </tile>
 <tile id="52" type="barrel">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="20" height="21" source="props/barrel.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="7" width="14" height="13" />
  </objectgroup>
 </tile>
 <tile id="53" type="cone">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="18" height="17" source="props/cone.png" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="10" width="8" height="6" />
  </objectgroup>
 </tile>
 <tile id="54" type="goal">
  <properties>
   <property name="columns" type="int" value="3" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="50" height="30" source="props/goal.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="21" width="46" height="8" />
  </objectgroup>
 </tile>
 <tile id="55" type="car">
  <properties>
   <property name="columns" type="int" value="3" />
   <property name="rows" type="int" value="2" />
  </properties>
  <image width="52" height="33" source="props/car.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="10" width="46" height="22" />
  </objectgroup>
 </tile>
 <tile id="56" type="blue-car">
  <properties>
   <property name="columns" type="int" value="3" />
   <property name="rows" type="int" value="2" />
  </properties>
  <image width="52" height="33" source="props/blue-car.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="10" width="46" height="22" />
  </objectgroup>
 </tile>
 <tile id="57" type="teal-car">
  <properties>
   <property name="columns" type="int" value="3" />
   <property name="rows" type="int" value="2" />
  </properties>
  <image width="52" height="33" source="props/teal-car.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="10" width="46" height="22" />
  </objectgroup>
 </tile>
 <tile id="58" type="van">
  <properties>
   <property name="columns" type="int" value="3" />
   <property name="rows" type="int" value="2" />
  </properties>
  <image width="52" height="37" source="props/van.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="14" width="46" height="22" />
  </objectgroup>
 </tile>
 <tile id="59" type="digger">
  <properties>
   <property name="columns" type="int" value="3" />
   <property name="rows" type="int" value="2" />
  </properties>
  <image width="56" height="45" source="props/digger.png" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="22" width="46" height="22" />
  </objectgroup>
 </tile>
 <tile id="60" type="boat">
  <properties>
   <property name="columns" type="int" value="2" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="34" height="18" source="props/boat.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="7" width="28" height="10" />
  </objectgroup>
 </tile>
 <tile id="61" type="banner">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="16" height="48" source="props/banner.png" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="41" width="6" height="6" />
  </objectgroup>
 </tile>
 <tile id="62" type="pillar">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="20" height="38" source="props/pillar.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="27" width="12" height="10" />
  </objectgroup>
 </tile>
 <tile id="63" type="blanket">
  <properties>
   <property name="columns" type="int" value="2" />
   <property name="rows" type="int" value="2" />
   <property name="low" type="bool" value="true" />
   <property name="lies" type="bool" value="true" />
  </properties>
  <image width="30" height="27" source="props/blanket.png" />
 </tile>
 <tile id="64" type="parking-bay">
  <properties>
   <property name="columns" type="int" value="3" />
   <property name="rows" type="int" value="2" />
   <property name="low" type="bool" value="true" />
   <property name="lies" type="bool" value="true" />
  </properties>
  <image width="48" height="32" source="props/parking-bay.png" />
 </tile>
 <tile id="65" type="crest">
  <properties>
   <property name="columns" type="int" value="4" />
   <property name="rows" type="int" value="4" />
   <property name="low" type="bool" value="true" />
   <property name="lies" type="bool" value="true" />
  </properties>
  <image width="62" height="59" source="props/crest.png" />
 </tile>
 <tile id="66" type="pitch-circle">
  <properties>
   <property name="columns" type="int" value="4" />
   <property name="rows" type="int" value="4" />
   <property name="low" type="bool" value="true" />
   <property name="lies" type="bool" value="true" />
  </properties>
  <image width="62" height="59" source="props/pitch-circle.png" />
 </tile>
 <tile id="67" type="bookshelf">
  <properties>
   <property name="columns" type="int" value="2" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="36" height="37" source="props/bookshelf.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="23" width="30" height="13" />
  </objectgroup>
 </tile>
 <tile id="68" type="bookshelf-2">
  <properties>
   <property name="columns" type="int" value="2" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="36" height="37" source="props/bookshelf-2.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="23" width="30" height="13" />
  </objectgroup>
 </tile>
 <tile id="69" type="flask-shelf">
  <properties>
   <property name="columns" type="int" value="2" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="36" height="37" source="props/flask-shelf.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="23" width="30" height="13" />
  </objectgroup>
 </tile>
 <tile id="70" type="desk">
  <properties>
   <property name="columns" type="int" value="2" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="36" height="22" source="props/desk.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="11" width="28" height="10" />
  </objectgroup>
 </tile>
 <tile id="71" type="computer-desk">
  <properties>
   <property name="columns" type="int" value="2" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="36" height="28" source="props/computer-desk.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="17" width="28" height="10" />
  </objectgroup>
 </tile>
 <tile id="72" type="table">
  <properties>
   <property name="columns" type="int" value="2" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="36" height="20" source="props/table.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="9" width="28" height="10" />
  </objectgroup>
 </tile>
 <tile id="73" type="chair">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="16" height="20" source="props/chair.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="11" width="10" height="8" />
  </objectgroup>
 </tile>
 <tile id="74" type="sofa">
  <properties>
   <property name="columns" type="int" value="2" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="38" height="22" source="props/sofa.png" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="11" width="28" height="10" />
  </objectgroup>
 </tile>
 <tile id="75" type="counter">
  <properties>
   <property name="columns" type="int" value="3" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="52" height="26" source="props/counter.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="15" width="44" height="10" />
  </objectgroup>
 </tile>
 <tile id="76" type="lab-bench">
  <properties>
   <property name="columns" type="int" value="3" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="52" height="23" source="props/lab-bench.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="12" width="44" height="10" />
  </objectgroup>
 </tile>
 <tile id="77" type="tank">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="20" height="33" source="props/tank.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="19" width="14" height="13" />
  </objectgroup>
  <animation>
   <frame tileid="77" duration="160" />
   <frame tileid="78" duration="160" />
   <frame tileid="79" duration="160" />
   <frame tileid="80" duration="160" />
  </animation>
 </tile>
 <tile id="78">
  <image width="20" height="33" source="props/tank-2.png" />
 </tile>
 <tile id="79">
  <image width="20" height="33" source="props/tank-3.png" />
 </tile>
 <tile id="80">
  <image width="20" height="33" source="props/tank-4.png" />
 </tile>
 <tile id="81" type="server">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="20" height="34" source="props/server.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="20" width="14" height="13" />
  </objectgroup>
  <animation>
   <frame tileid="81" duration="160" />
   <frame tileid="82" duration="160" />
   <frame tileid="83" duration="160" />
  </animation>
 </tile>
 <tile id="82">
  <image width="20" height="34" source="props/server-2.png" />
 </tile>
 <tile id="83">
  <image width="20" height="34" source="props/server-3.png" />
 </tile>
 <tile id="84" type="vending-machine">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="22" height="34" source="props/vending-machine.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="20" width="14" height="13" />
  </objectgroup>
 </tile>
 <tile id="85" type="locker">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="20" height="34" source="props/locker.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="20" width="14" height="13" />
  </objectgroup>
 </tile>
 <tile id="86" type="plant">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="22" height="27" source="props/plant.png" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="18" width="10" height="8" />
  </objectgroup>
 </tile>
 <tile id="87" type="globe">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="16" height="22" source="props/globe.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="13" width="10" height="8" />
  </objectgroup>
 </tile>
 <tile id="88" type="book-pile">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="20" height="17" source="props/book-pile.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="6" width="12" height="10" />
  </objectgroup>
 </tile>
 <tile id="89" type="lectern">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="16" height="21" source="props/lectern.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="10" width="12" height="10" />
  </objectgroup>
 </tile>
 <tile id="90" type="bed">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="2" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="22" height="34" source="props/bed.png" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="7" width="12" height="26" />
  </objectgroup>
 </tile>
 <tile id="91" type="gear">
  <properties>
   <property name="columns" type="int" value="2" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="30" height="33" source="props/gear.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="19" width="30" height="13" />
  </objectgroup>
  <animation>
   <frame tileid="91" duration="160" />
   <frame tileid="92" duration="160" />
   <frame tileid="93" duration="160" />
  </animation>
 </tile>
 <tile id="92">
  <image width="30" height="33" source="props/gear-2.png" />
 </tile>
 <tile id="93">
  <image width="30" height="33" source="props/gear-3.png" />
 </tile>
 <tile id="94" type="bell">
  <properties>
   <property name="columns" type="int" value="2" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="36" height="43" source="props/bell.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="29" width="30" height="13" />
  </objectgroup>
 </tile>
 <tile id="95" type="throne">
  <properties>
   <property name="columns" type="int" value="2" />
   <property name="rows" type="int" value="1" />
  </properties>
  <image width="34" height="50" source="props/throne.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="36" width="30" height="13" />
  </objectgroup>
 </tile>
 <tile id="96" type="stairs-up">
  <properties>
   <property name="columns" type="int" value="2" />
   <property name="rows" type="int" value="2" />
   <property name="low" type="bool" value="true" />
   <property name="lies" type="bool" value="true" />
  </properties>
  <image width="32" height="32" source="props/stairs-up.png" />
 </tile>
 <tile id="97" type="stairs-down">
  <properties>
   <property name="columns" type="int" value="2" />
   <property name="rows" type="int" value="2" />
   <property name="low" type="bool" value="true" />
   <property name="lies" type="bool" value="true" />
  </properties>
  <image width="32" height="32" source="props/stairs-down.png" />
 </tile>
 <tile id="98" type="mat">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
   <property name="lies" type="bool" value="true" />
  </properties>
  <image width="16" height="13" source="props/mat.png" />
 </tile>
 <tile id="99" type="sunbeam">
  <properties>
   <property name="columns" type="int" value="2" />
   <property name="rows" type="int" value="2" />
   <property name="low" type="bool" value="true" />
   <property name="lies" type="bool" value="true" />
  </properties>
  <image width="26" height="28" source="props/sunbeam.png" />
 </tile>
 <tile id="100" type="rug">
  <properties>
   <property name="columns" type="int" value="3" />
   <property name="rows" type="int" value="2" />
   <property name="low" type="bool" value="true" />
   <property name="lies" type="bool" value="true" />
  </properties>
  <image width="46" height="30" source="props/rug.png" />
 </tile>
 <tile id="101" type="papers">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
   <property name="lies" type="bool" value="true" />
  </properties>
  <image width="18" height="15" source="props/papers.png" />
 </tile>
 <tile id="102" type="goo">
  <properties>
   <property name="columns" type="int" value="2" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
   <property name="lies" type="bool" value="true" />
  </properties>
  <image width="28" height="14" source="props/goo.png" />
 </tile>
 <tile id="103" type="window">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="18" height="29" source="props/window.png" />
 </tile>
 <tile id="104" type="portrait">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="16" height="29" source="props/portrait.png" />
 </tile>
 <tile id="105" type="poster">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="14" height="28" source="props/poster.png" />
 </tile>
 <tile id="106" type="wall-clock">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="16" height="29" source="props/wall-clock.png" />
 </tile>
 <tile id="107" type="blackboard">
  <properties>
   <property name="columns" type="int" value="3" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="46" height="29" source="props/blackboard.png" />
 </tile>
 <tile id="108" type="door">
  <properties>
   <property name="columns" type="int" value="1" />
   <property name="rows" type="int" value="1" />
   <property name="low" type="bool" value="true" />
  </properties>
  <image width="16" height="27" source="props/door.png" />
 </tile>
</tileset>
