<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="props" tilewidth="328" tileheight="256" tilecount="11" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="props/noodle-stall.png" width="328" height="256"/>
 </tile>
 <tile id="1">
  <image source="props/tea-stall.png" width="272" height="246"/>
 </tile>
 <tile id="2">
  <image source="props/grill-stall.png" width="272" height="246"/>
 </tile>
 <tile id="3">
  <image source="props/pavilion.png" width="252" height="198"/>
 </tile>
 <tile id="4">
  <image source="props/blossom.png" width="252" height="242"/>
 </tile>
 <tile id="5">
  <image source="props/maple.png" width="252" height="242"/>
 </tile>
 <tile id="6">
  <image source="props/parasol.png" width="160" height="156"/>
 </tile>
 <tile id="7">
  <image source="props/lamp.png" width="104" height="142"/>
 </tile>
 <tile id="8">
  <image source="props/jars.png" width="88" height="56"/>
 </tile>
 <tile id="9">
  <image source="props/bush.png" width="104" height="46"/>
 </tile>
 <tile id="10">
  <image source="props/balloon.png" width="88" height="172"/>
 </tile>
</tileset>
