<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="terrain" tilewidth="16" tileheight="16" tilecount="1280" columns="32">
 <image source="terrain.png" width="512" height="640" />
 <tile id="0" type="grass" probability="4" />
 <tile id="1" type="grass" probability="2" />
 <tile id="2" type="grass" />
 <tile id="3" type="grass" probability="4" />
 <tile id="4" type="grass" />
 <tile id="5" type="grass" probability="0.4" />
 <tile id="6" type="grass" probability="2" />
 <tile id="7" type="grass" probability="2" />
 <tile id="8" type="grass" />
 <tile id="9" type="grass" probability="2" />
 <tile id="10" type="grass" probability="0.6" />
 <tile id="11" type="grass" probability="0.4" />
 <tile id="12" type="lawn" />
 <tile id="13" type="lawn" />
 <tile id="14" type="lawn" />
 <tile id="15" type="grass" />
 <tile id="16" type="grass" />
 <tile id="17" type="grass" />
 <tile id="18" type="grass" />
 <tile id="19" type="grass" />
 <tile id="20" type="grass" />
 <tile id="21" type="grass" />
 <tile id="22" type="grass" />
 <tile id="23" type="grass" />
 <tile id="24" type="grass" />
 <tile id="25" type="grass" />
 <tile id="26" type="grass" />
 <tile id="27" type="grass" />
 <tile id="28" type="grass" />
 <tile id="29" type="grass" />
 <tile id="30" type="grass" />
 <tile id="31" type="grass" />
 <tile id="32" type="grass" />
 <tile id="33" type="grass" />
 <tile id="34" type="grass" />
 <tile id="35" type="grass" />
 <tile id="36" type="grass" />
 <tile id="37" type="grass" />
 <tile id="38" type="grass" />
 <tile id="39" type="grass" />
 <tile id="40" type="grass" />
 <tile id="41" type="grass" />
 <tile id="42" type="grass" />
 <tile id="43" type="grass" />
 <tile id="44" type="grass" />
 <tile id="45" type="grass" />
 <tile id="46" type="grass" />
 <tile id="47" type="grass" />
 <tile id="48" type="grass" />
 <tile id="49" type="grass" />
 <tile id="50" type="grass" />
 <tile id="51" type="grass" />
 <tile id="52" type="grass" />
 <tile id="53" type="grass" />
 <tile id="54" type="grass" />
 <tile id="55" type="grass" />
 <tile id="56" type="grass" />
 <tile id="57" type="grass" />
 <tile id="58" type="grass" />
 <tile id="59" type="grass" />
 <tile id="60" type="grass" />
 <tile id="61" type="grass" />
 <tile id="62" type="grass" />
 <tile id="63" type="grass" />
 <tile id="64" type="grass" />
 <tile id="65" type="path" />
 <tile id="66" type="path" />
 <tile id="67" type="path" />
 <tile id="68" type="path" />
 <tile id="69" type="path" />
 <tile id="70" type="path" />
 <tile id="71" type="path" />
 <tile id="72" type="path" />
 <tile id="73" type="path" />
 <tile id="74" type="path" />
 <tile id="75" type="path" />
 <tile id="76" type="path" />
 <tile id="77" type="path" />
 <tile id="78" type="path" />
 <tile id="79" type="path" />
 <tile id="80" type="path" />
 <tile id="81" type="path" />
 <tile id="82" type="path" />
 <tile id="83" type="path" />
 <tile id="84" type="path" />
 <tile id="85" type="path" />
 <tile id="86" type="path" />
 <tile id="87" type="path" />
 <tile id="88" type="path" />
 <tile id="89" type="path" />
 <tile id="90" type="path" />
 <tile id="91" type="path" />
 <tile id="92" type="path" />
 <tile id="93" type="path" />
 <tile id="94" type="path" />
 <tile id="95" type="path" />
 <tile id="96" type="path" />
 <tile id="97" type="path" />
 <tile id="98" type="path" />
 <tile id="99" type="path" />
 <tile id="100" type="path" />
 <tile id="101" type="path" />
 <tile id="102" type="path" />
 <tile id="103" type="path" />
 <tile id="104" type="path" />
 <tile id="105" type="path" />
 <tile id="106" type="path" />
 <tile id="107" type="path" />
 <tile id="108" type="path" />
 <tile id="109" type="path" />
 <tile id="110" type="path" />
 <tile id="111" type="path" probability="2" />
 <tile id="112" type="path" probability="2" />
 <tile id="113" type="path" probability="2" />
 <tile id="114" type="path" />
 <tile id="115" type="path" />
 <tile id="116" type="sand" />
 <tile id="117" type="sand" />
 <tile id="118" type="sand" />
 <tile id="119" type="sand" />
 <tile id="120" type="sand" />
 <tile id="121" type="sand" />
 <tile id="122" type="sand" />
 <tile id="123" type="sand" />
 <tile id="124" type="sand" />
 <tile id="125" type="sand" />
 <tile id="126" type="sand" />
 <tile id="127" type="sand" />
 <tile id="128" type="sand" />
 <tile id="129" type="sand" />
 <tile id="130" type="sand" />
 <tile id="131" type="sand" />
 <tile id="132" type="sand" />
 <tile id="133" type="sand" />
 <tile id="134" type="sand" />
 <tile id="135" type="sand" />
 <tile id="136" type="sand" />
 <tile id="137" type="sand" />
 <tile id="138" type="sand" />
 <tile id="139" type="sand" />
 <tile id="140" type="sand" />
 <tile id="141" type="sand" />
 <tile id="142" type="sand" />
 <tile id="143" type="sand" />
 <tile id="144" type="sand" />
 <tile id="145" type="sand" />
 <tile id="146" type="sand" />
 <tile id="147" type="sand" />
 <tile id="148" type="sand" />
 <tile id="149" type="sand" />
 <tile id="150" type="sand" />
 <tile id="151" type="sand" />
 <tile id="152" type="sand" />
 <tile id="153" type="sand" />
 <tile id="154" type="sand" />
 <tile id="155" type="sand" />
 <tile id="156" type="sand" />
 <tile id="157" type="sand" />
 <tile id="158" type="sand" />
 <tile id="159" type="sand" />
 <tile id="160" type="sand" />
 <tile id="161" type="sand" />
 <tile id="162" type="sand" probability="6" />
 <tile id="163" type="sand" probability="2" />
 <tile id="164" type="sand" probability="2" />
 <tile id="165" type="sand" probability="0.3" />
 <tile id="166" type="paving" />
 <tile id="167" type="paving" />
 <tile id="168" type="paving" />
 <tile id="169" type="paving" />
 <tile id="170" type="paving" />
 <tile id="171" type="paving" />
 <tile id="172" type="paving" />
 <tile id="173" type="paving" />
 <tile id="174" type="paving" />
 <tile id="175" type="paving" />
 <tile id="176" type="paving" />
 <tile id="177" type="paving" />
 <tile id="178" type="paving" />
 <tile id="179" type="paving" />
 <tile id="180" type="paving" />
 <tile id="181" type="paving" />
 <tile id="182" type="paving" />
 <tile id="183" type="paving" />
 <tile id="184" type="paving" />
 <tile id="185" type="paving" />
 <tile id="186" type="paving" />
 <tile id="187" type="paving" />
 <tile id="188" type="paving" />
 <tile id="189" type="paving" />
 <tile id="190" type="paving" />
 <tile id="191" type="paving" />
 <tile id="192" type="paving" />
 <tile id="193" type="paving" />
 <tile id="194" type="paving" />
 <tile id="195" type="paving" />
 <tile id="196" type="paving" />
 <tile id="197" type="paving" />
 <tile id="198" type="paving" />
 <tile id="199" type="paving" />
 <tile id="200" type="paving" />
 <tile id="201" type="paving" />
 <tile id="202" type="paving" />
 <tile id="203" type="paving" />
 <tile id="204" type="paving" />
 <tile id="205" type="paving" />
 <tile id="206" type="paving" />
 <tile id="207" type="paving" />
 <tile id="208" type="paving" />
 <tile id="209" type="paving" />
 <tile id="210" type="paving" />
 <tile id="211" type="paving" />
 <tile id="212" type="paving" probability="3" />
 <tile id="213" type="paving" probability="3" />
 <tile id="214" type="paving" probability="3" />
 <tile id="215" type="paving" probability="3" />
 <tile id="216" type="paving" probability="0.5" />
 <tile id="217" type="paving" probability="0.5" />
 <tile id="218" type="road" />
 <tile id="219" type="road" />
 <tile id="220" type="road" />
 <tile id="221" type="road" />
 <tile id="222" type="road" />
 <tile id="223" type="road" />
 <tile id="224" type="road" />
 <tile id="225" type="road" />
 <tile id="226" type="road" />
 <tile id="227" type="road" />
 <tile id="228" type="road" />
 <tile id="229" type="road" />
 <tile id="230" type="road" />
 <tile id="231" type="road" />
 <tile id="232" type="road" />
 <tile id="233" type="road" />
 <tile id="234" type="road" />
 <tile id="235" type="road" />
 <tile id="236" type="road" />
 <tile id="237" type="road" />
 <tile id="238" type="road" />
 <tile id="239" type="road" />
 <tile id="240" type="road" />
 <tile id="241" type="road" />
 <tile id="242" type="road" />
 <tile id="243" type="road" />
 <tile id="244" type="road" />
 <tile id="245" type="road" />
 <tile id="246" type="road" />
 <tile id="247" type="road" />
 <tile id="248" type="road" />
 <tile id="249" type="road" />
 <tile id="250" type="road" />
 <tile id="251" type="road" />
 <tile id="252" type="road" />
 <tile id="253" type="road" />
 <tile id="254" type="road" />
 <tile id="255" type="road" />
 <tile id="256" type="road" />
 <tile id="257" type="road" />
 <tile id="258" type="road" />
 <tile id="259" type="road" />
 <tile id="260" type="road" />
 <tile id="261" type="road" />
 <tile id="262" type="road" />
 <tile id="263" type="road" />
 <tile id="264" type="road" probability="3" />
 <tile id="265" type="road" probability="3" />
 <tile id="266" type="road" probability="3" />
 <tile id="267" type="road" probability="0.3" />
 <tile id="268" type="track" />
 <tile id="269" type="track" />
 <tile id="270" type="track" />
 <tile id="271" type="track" />
 <tile id="272" type="track" />
 <tile id="273" type="track" />
 <tile id="274" type="track" />
 <tile id="275" type="track" />
 <tile id="276" type="track" />
 <tile id="277" type="track" />
 <tile id="278" type="track" />
 <tile id="279" type="track" />
 <tile id="280" type="track" />
 <tile id="281" type="track" />
 <tile id="282" type="track" />
 <tile id="283" type="track" />
 <tile id="284" type="track" />
 <tile id="285" type="track" />
 <tile id="286" type="track" />
 <tile id="287" type="track" />
 <tile id="288" type="track" />
 <tile id="289" type="track" />
 <tile id="290" type="track" />
 <tile id="291" type="track" />
 <tile id="292" type="track" />
 <tile id="293" type="track" />
 <tile id="294" type="track" />
 <tile id="295" type="track" />
 <tile id="296" type="track" />
 <tile id="297" type="track" />
 <tile id="298" type="track" />
 <tile id="299" type="track" />
 <tile id="300" type="track" />
 <tile id="301" type="track" />
 <tile id="302" type="track" />
 <tile id="303" type="track" />
 <tile id="304" type="track" />
 <tile id="305" type="track" />
 <tile id="306" type="track" />
 <tile id="307" type="track" />
 <tile id="308" type="track" />
 <tile id="309" type="track" />
 <tile id="310" type="track" />
 <tile id="311" type="track" />
 <tile id="312" type="track" />
 <tile id="313" type="track" />
 <tile id="314" type="track" />
 <tile id="315" type="track" />
 <tile id="316" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="317" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="318" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="319" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="320" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="321" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="322" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="323" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="324" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="325" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="326" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="327" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="328" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="329" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="330" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="331" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="332" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="333" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="334" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="335" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="336" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="337" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="338" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="339" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="340" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="341" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="342" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="343" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="344" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="345" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="346" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="347" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="348" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="349" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="350" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="351" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="352" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="353" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="354" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="355" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="356" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="357" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="358" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="359" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="360" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="361" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="362" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="363" type="water">
  <animation>
   <frame tileid="363" duration="280" />
   <frame tileid="364" duration="280" />
   <frame tileid="365" duration="280" />
   <frame tileid="366" duration="280" />
  </animation>
 </tile>
 <tile id="367" type="water">
  <animation>
   <frame tileid="367" duration="280" />
   <frame tileid="368" duration="280" />
   <frame tileid="369" duration="280" />
   <frame tileid="370" duration="280" />
  </animation>
 </tile>
 <tile id="371" type="water">
  <animation>
   <frame tileid="371" duration="280" />
   <frame tileid="372" duration="280" />
   <frame tileid="373" duration="280" />
   <frame tileid="374" duration="280" />
  </animation>
 </tile>
 <tile id="375" type="water">
  <animation>
   <frame tileid="375" duration="280" />
   <frame tileid="376" duration="280" />
   <frame tileid="377" duration="280" />
   <frame tileid="378" duration="280" />
  </animation>
 </tile>
 <tile id="379" type="water">
  <animation>
   <frame tileid="379" duration="280" />
   <frame tileid="380" duration="280" />
   <frame tileid="381" duration="280" />
   <frame tileid="382" duration="280" />
  </animation>
 </tile>
 <tile id="383" type="water">
  <animation>
   <frame tileid="383" duration="280" />
   <frame tileid="384" duration="280" />
   <frame tileid="385" duration="280" />
   <frame tileid="386" duration="280" />
  </animation>
 </tile>
 <tile id="387" type="water">
  <animation>
   <frame tileid="387" duration="280" />
   <frame tileid="388" duration="280" />
   <frame tileid="389" duration="280" />
   <frame tileid="390" duration="280" />
  </animation>
 </tile>
 <tile id="391" type="water">
  <animation>
   <frame tileid="391" duration="280" />
   <frame tileid="392" duration="280" />
   <frame tileid="393" duration="280" />
   <frame tileid="394" duration="280" />
  </animation>
 </tile>
 <tile id="395" type="water">
  <animation>
   <frame tileid="395" duration="280" />
   <frame tileid="396" duration="280" />
   <frame tileid="397" duration="280" />
   <frame tileid="398" duration="280" />
  </animation>
 </tile>
 <tile id="399" type="water">
  <animation>
   <frame tileid="399" duration="280" />
   <frame tileid="400" duration="280" />
   <frame tileid="401" duration="280" />
   <frame tileid="402" duration="280" />
  </animation>
 </tile>
 <tile id="403" type="water">
  <animation>
   <frame tileid="403" duration="280" />
   <frame tileid="404" duration="280" />
   <frame tileid="405" duration="280" />
   <frame tileid="406" duration="280" />
  </animation>
 </tile>
 <tile id="407" type="water">
  <animation>
   <frame tileid="407" duration="280" />
   <frame tileid="408" duration="280" />
   <frame tileid="409" duration="280" />
   <frame tileid="410" duration="280" />
  </animation>
 </tile>
 <tile id="411" type="water">
  <animation>
   <frame tileid="411" duration="280" />
   <frame tileid="412" duration="280" />
   <frame tileid="413" duration="280" />
   <frame tileid="414" duration="280" />
  </animation>
 </tile>
 <tile id="415" type="water">
  <animation>
   <frame tileid="415" duration="280" />
   <frame tileid="416" duration="280" />
   <frame tileid="417" duration="280" />
   <frame tileid="418" duration="280" />
  </animation>
 </tile>
 <tile id="419" type="water">
  <animation>
   <frame tileid="419" duration="280" />
   <frame tileid="420" duration="280" />
   <frame tileid="421" duration="280" />
   <frame tileid="422" duration="280" />
  </animation>
 </tile>
 <tile id="423" type="water">
  <animation>
   <frame tileid="423" duration="280" />
   <frame tileid="424" duration="280" />
   <frame tileid="425" duration="280" />
   <frame tileid="426" duration="280" />
  </animation>
 </tile>
 <tile id="427" type="water">
  <animation>
   <frame tileid="427" duration="280" />
   <frame tileid="428" duration="280" />
   <frame tileid="429" duration="280" />
   <frame tileid="430" duration="280" />
  </animation>
 </tile>
 <tile id="431" type="water">
  <animation>
   <frame tileid="431" duration="280" />
   <frame tileid="432" duration="280" />
   <frame tileid="433" duration="280" />
   <frame tileid="434" duration="280" />
  </animation>
 </tile>
 <tile id="435" type="water">
  <animation>
   <frame tileid="435" duration="280" />
   <frame tileid="436" duration="280" />
   <frame tileid="437" duration="280" />
   <frame tileid="438" duration="280" />
  </animation>
 </tile>
 <tile id="439" type="water">
  <animation>
   <frame tileid="439" duration="280" />
   <frame tileid="440" duration="280" />
   <frame tileid="441" duration="280" />
   <frame tileid="442" duration="280" />
  </animation>
 </tile>
 <tile id="443" type="water">
  <animation>
   <frame tileid="443" duration="280" />
   <frame tileid="444" duration="280" />
   <frame tileid="445" duration="280" />
   <frame tileid="446" duration="280" />
  </animation>
 </tile>
 <tile id="447" type="water">
  <animation>
   <frame tileid="447" duration="280" />
   <frame tileid="448" duration="280" />
   <frame tileid="449" duration="280" />
   <frame tileid="450" duration="280" />
  </animation>
 </tile>
 <tile id="451" type="water">
  <animation>
   <frame tileid="451" duration="280" />
   <frame tileid="452" duration="280" />
   <frame tileid="453" duration="280" />
   <frame tileid="454" duration="280" />
  </animation>
 </tile>
 <tile id="455" type="water">
  <animation>
   <frame tileid="455" duration="280" />
   <frame tileid="456" duration="280" />
   <frame tileid="457" duration="280" />
   <frame tileid="458" duration="280" />
  </animation>
 </tile>
 <tile id="459" type="water">
  <animation>
   <frame tileid="459" duration="280" />
   <frame tileid="460" duration="280" />
   <frame tileid="461" duration="280" />
   <frame tileid="462" duration="280" />
  </animation>
 </tile>
 <tile id="463" type="water">
  <animation>
   <frame tileid="463" duration="280" />
   <frame tileid="464" duration="280" />
   <frame tileid="465" duration="280" />
   <frame tileid="466" duration="280" />
  </animation>
 </tile>
 <tile id="467" type="water">
  <animation>
   <frame tileid="467" duration="280" />
   <frame tileid="468" duration="280" />
   <frame tileid="469" duration="280" />
   <frame tileid="470" duration="280" />
  </animation>
 </tile>
 <tile id="471" type="water">
  <animation>
   <frame tileid="471" duration="280" />
   <frame tileid="472" duration="280" />
   <frame tileid="473" duration="280" />
   <frame tileid="474" duration="280" />
  </animation>
 </tile>
 <tile id="475" type="water">
  <animation>
   <frame tileid="475" duration="280" />
   <frame tileid="476" duration="280" />
   <frame tileid="477" duration="280" />
   <frame tileid="478" duration="280" />
  </animation>
 </tile>
 <tile id="479" type="water">
  <animation>
   <frame tileid="479" duration="280" />
   <frame tileid="480" duration="280" />
   <frame tileid="481" duration="280" />
   <frame tileid="482" duration="280" />
  </animation>
 </tile>
 <tile id="483" type="water">
  <animation>
   <frame tileid="483" duration="280" />
   <frame tileid="484" duration="280" />
   <frame tileid="485" duration="280" />
   <frame tileid="486" duration="280" />
  </animation>
 </tile>
 <tile id="487" type="water">
  <animation>
   <frame tileid="487" duration="280" />
   <frame tileid="488" duration="280" />
   <frame tileid="489" duration="280" />
   <frame tileid="490" duration="280" />
  </animation>
 </tile>
 <tile id="491" type="water">
  <animation>
   <frame tileid="491" duration="280" />
   <frame tileid="492" duration="280" />
   <frame tileid="493" duration="280" />
   <frame tileid="494" duration="280" />
  </animation>
 </tile>
 <tile id="495" type="water">
  <animation>
   <frame tileid="495" duration="280" />
   <frame tileid="496" duration="280" />
   <frame tileid="497" duration="280" />
   <frame tileid="498" duration="280" />
  </animation>
 </tile>
 <tile id="499" type="water">
  <animation>
   <frame tileid="499" duration="280" />
   <frame tileid="500" duration="280" />
   <frame tileid="501" duration="280" />
   <frame tileid="502" duration="280" />
  </animation>
 </tile>
 <tile id="503" type="water">
  <animation>
   <frame tileid="503" duration="280" />
   <frame tileid="504" duration="280" />
   <frame tileid="505" duration="280" />
   <frame tileid="506" duration="280" />
  </animation>
 </tile>
 <tile id="507" type="water">
  <animation>
   <frame tileid="507" duration="280" />
   <frame tileid="508" duration="280" />
   <frame tileid="509" duration="280" />
   <frame tileid="510" duration="280" />
  </animation>
 </tile>
 <tile id="511" type="water">
  <animation>
   <frame tileid="511" duration="280" />
   <frame tileid="512" duration="280" />
   <frame tileid="513" duration="280" />
   <frame tileid="514" duration="280" />
  </animation>
 </tile>
 <tile id="515" type="water">
  <animation>
   <frame tileid="515" duration="280" />
   <frame tileid="516" duration="280" />
   <frame tileid="517" duration="280" />
   <frame tileid="518" duration="280" />
  </animation>
 </tile>
 <tile id="519" type="water">
  <animation>
   <frame tileid="519" duration="280" />
   <frame tileid="520" duration="280" />
   <frame tileid="521" duration="280" />
   <frame tileid="522" duration="280" />
  </animation>
 </tile>
 <tile id="523" type="water">
  <animation>
   <frame tileid="523" duration="280" />
   <frame tileid="524" duration="280" />
   <frame tileid="525" duration="280" />
   <frame tileid="526" duration="280" />
  </animation>
 </tile>
 <tile id="527" type="water">
  <animation>
   <frame tileid="527" duration="280" />
   <frame tileid="528" duration="280" />
   <frame tileid="529" duration="280" />
   <frame tileid="530" duration="280" />
  </animation>
 </tile>
 <tile id="531" type="water">
  <animation>
   <frame tileid="531" duration="280" />
   <frame tileid="532" duration="280" />
   <frame tileid="533" duration="280" />
   <frame tileid="534" duration="280" />
  </animation>
 </tile>
 <tile id="535" type="water">
  <animation>
   <frame tileid="535" duration="280" />
   <frame tileid="536" duration="280" />
   <frame tileid="537" duration="280" />
   <frame tileid="538" duration="280" />
  </animation>
 </tile>
 <tile id="539" type="water">
  <animation>
   <frame tileid="539" duration="280" />
   <frame tileid="540" duration="280" />
   <frame tileid="541" duration="280" />
   <frame tileid="542" duration="280" />
  </animation>
 </tile>
 <tile id="543" type="water">
  <animation>
   <frame tileid="543" duration="280" />
   <frame tileid="544" duration="280" />
   <frame tileid="545" duration="280" />
   <frame tileid="546" duration="280" />
  </animation>
 </tile>
 <tile id="547" type="water" probability="3">
  <animation>
   <frame tileid="547" duration="280" />
   <frame tileid="548" duration="280" />
   <frame tileid="549" duration="280" />
   <frame tileid="550" duration="280" />
  </animation>
 </tile>
 <tile id="551" type="water" probability="2">
  <animation>
   <frame tileid="551" duration="280" />
   <frame tileid="552" duration="280" />
   <frame tileid="553" duration="280" />
   <frame tileid="554" duration="280" />
  </animation>
 </tile>
 <tile id="555" type="water" probability="3">
  <animation>
   <frame tileid="555" duration="280" />
   <frame tileid="556" duration="280" />
   <frame tileid="557" duration="280" />
   <frame tileid="558" duration="280" />
  </animation>
 </tile>
 <tile id="559" type="water" probability="2">
  <animation>
   <frame tileid="559" duration="280" />
   <frame tileid="560" duration="280" />
   <frame tileid="561" duration="280" />
   <frame tileid="562" duration="280" />
  </animation>
 </tile>
 <tile id="563" type="water" probability="3">
  <animation>
   <frame tileid="563" duration="280" />
   <frame tileid="564" duration="280" />
   <frame tileid="565" duration="280" />
   <frame tileid="566" duration="280" />
  </animation>
 </tile>
 <tile id="567" type="water" probability="0.4">
  <animation>
   <frame tileid="567" duration="280" />
   <frame tileid="568" duration="280" />
   <frame tileid="569" duration="280" />
   <frame tileid="570" duration="280" />
  </animation>
 </tile>
 <tile id="571" type="water" probability="0.25">
  <animation>
   <frame tileid="571" duration="280" />
   <frame tileid="572" duration="280" />
   <frame tileid="573" duration="280" />
   <frame tileid="574" duration="280" />
  </animation>
 </tile>
 <tile id="575" type="water">
  <animation>
   <frame tileid="575" duration="280" />
   <frame tileid="576" duration="280" />
   <frame tileid="577" duration="280" />
   <frame tileid="578" duration="280" />
  </animation>
 </tile>
 <tile id="579" type="water">
  <animation>
   <frame tileid="579" duration="280" />
   <frame tileid="580" duration="280" />
   <frame tileid="581" duration="280" />
   <frame tileid="582" duration="280" />
  </animation>
 </tile>
 <tile id="583" type="water">
  <animation>
   <frame tileid="583" duration="280" />
   <frame tileid="584" duration="280" />
   <frame tileid="585" duration="280" />
   <frame tileid="586" duration="280" />
  </animation>
 </tile>
 <tile id="587" type="water">
  <animation>
   <frame tileid="587" duration="280" />
   <frame tileid="588" duration="280" />
   <frame tileid="589" duration="280" />
   <frame tileid="590" duration="280" />
  </animation>
 </tile>
 <tile id="591" type="water">
  <animation>
   <frame tileid="591" duration="280" />
   <frame tileid="592" duration="280" />
   <frame tileid="593" duration="280" />
   <frame tileid="594" duration="280" />
  </animation>
 </tile>
 <tile id="595" type="water">
  <animation>
   <frame tileid="595" duration="280" />
   <frame tileid="596" duration="280" />
   <frame tileid="597" duration="280" />
   <frame tileid="598" duration="280" />
  </animation>
 </tile>
 <tile id="599" type="water">
  <animation>
   <frame tileid="599" duration="280" />
   <frame tileid="600" duration="280" />
   <frame tileid="601" duration="280" />
   <frame tileid="602" duration="280" />
  </animation>
 </tile>
 <tile id="603" type="water">
  <animation>
   <frame tileid="603" duration="280" />
   <frame tileid="604" duration="280" />
   <frame tileid="605" duration="280" />
   <frame tileid="606" duration="280" />
  </animation>
 </tile>
 <tile id="607" type="water">
  <animation>
   <frame tileid="607" duration="280" />
   <frame tileid="608" duration="280" />
   <frame tileid="609" duration="280" />
   <frame tileid="610" duration="280" />
  </animation>
 </tile>
 <tile id="611" type="water">
  <animation>
   <frame tileid="611" duration="280" />
   <frame tileid="612" duration="280" />
   <frame tileid="613" duration="280" />
   <frame tileid="614" duration="280" />
  </animation>
 </tile>
 <tile id="615" type="water">
  <animation>
   <frame tileid="615" duration="280" />
   <frame tileid="616" duration="280" />
   <frame tileid="617" duration="280" />
   <frame tileid="618" duration="280" />
  </animation>
 </tile>
 <tile id="619" type="water">
  <animation>
   <frame tileid="619" duration="280" />
   <frame tileid="620" duration="280" />
   <frame tileid="621" duration="280" />
   <frame tileid="622" duration="280" />
  </animation>
 </tile>
 <tile id="623" type="water">
  <animation>
   <frame tileid="623" duration="280" />
   <frame tileid="624" duration="280" />
   <frame tileid="625" duration="280" />
   <frame tileid="626" duration="280" />
  </animation>
 </tile>
 <tile id="627" type="water">
  <animation>
   <frame tileid="627" duration="280" />
   <frame tileid="628" duration="280" />
   <frame tileid="629" duration="280" />
   <frame tileid="630" duration="280" />
  </animation>
 </tile>
 <tile id="631" type="water">
  <animation>
   <frame tileid="631" duration="280" />
   <frame tileid="632" duration="280" />
   <frame tileid="633" duration="280" />
   <frame tileid="634" duration="280" />
  </animation>
 </tile>
 <tile id="635" type="water">
  <animation>
   <frame tileid="635" duration="280" />
   <frame tileid="636" duration="280" />
   <frame tileid="637" duration="280" />
   <frame tileid="638" duration="280" />
  </animation>
 </tile>
 <tile id="639" type="water">
  <animation>
   <frame tileid="639" duration="280" />
   <frame tileid="640" duration="280" />
   <frame tileid="641" duration="280" />
   <frame tileid="642" duration="280" />
  </animation>
 </tile>
 <tile id="643" type="water">
  <animation>
   <frame tileid="643" duration="280" />
   <frame tileid="644" duration="280" />
   <frame tileid="645" duration="280" />
   <frame tileid="646" duration="280" />
  </animation>
 </tile>
 <tile id="647" type="water">
  <animation>
   <frame tileid="647" duration="280" />
   <frame tileid="648" duration="280" />
   <frame tileid="649" duration="280" />
   <frame tileid="650" duration="280" />
  </animation>
 </tile>
 <tile id="651" type="water">
  <animation>
   <frame tileid="651" duration="280" />
   <frame tileid="652" duration="280" />
   <frame tileid="653" duration="280" />
   <frame tileid="654" duration="280" />
  </animation>
 </tile>
 <tile id="655" type="water">
  <animation>
   <frame tileid="655" duration="280" />
   <frame tileid="656" duration="280" />
   <frame tileid="657" duration="280" />
   <frame tileid="658" duration="280" />
  </animation>
 </tile>
 <tile id="659" type="water">
  <animation>
   <frame tileid="659" duration="280" />
   <frame tileid="660" duration="280" />
   <frame tileid="661" duration="280" />
   <frame tileid="662" duration="280" />
  </animation>
 </tile>
 <tile id="663" type="water">
  <animation>
   <frame tileid="663" duration="280" />
   <frame tileid="664" duration="280" />
   <frame tileid="665" duration="280" />
   <frame tileid="666" duration="280" />
  </animation>
 </tile>
 <tile id="667" type="water">
  <animation>
   <frame tileid="667" duration="280" />
   <frame tileid="668" duration="280" />
   <frame tileid="669" duration="280" />
   <frame tileid="670" duration="280" />
  </animation>
 </tile>
 <tile id="671" type="water">
  <animation>
   <frame tileid="671" duration="280" />
   <frame tileid="672" duration="280" />
   <frame tileid="673" duration="280" />
   <frame tileid="674" duration="280" />
  </animation>
 </tile>
 <tile id="675" type="water">
  <animation>
   <frame tileid="675" duration="280" />
   <frame tileid="676" duration="280" />
   <frame tileid="677" duration="280" />
   <frame tileid="678" duration="280" />
  </animation>
 </tile>
 <tile id="679" type="water">
  <animation>
   <frame tileid="679" duration="280" />
   <frame tileid="680" duration="280" />
   <frame tileid="681" duration="280" />
   <frame tileid="682" duration="280" />
  </animation>
 </tile>
 <tile id="683" type="water">
  <animation>
   <frame tileid="683" duration="280" />
   <frame tileid="684" duration="280" />
   <frame tileid="685" duration="280" />
   <frame tileid="686" duration="280" />
  </animation>
 </tile>
 <tile id="687" type="water">
  <animation>
   <frame tileid="687" duration="280" />
   <frame tileid="688" duration="280" />
   <frame tileid="689" duration="280" />
   <frame tileid="690" duration="280" />
  </animation>
 </tile>
 <tile id="691" type="water">
  <animation>
   <frame tileid="691" duration="280" />
   <frame tileid="692" duration="280" />
   <frame tileid="693" duration="280" />
   <frame tileid="694" duration="280" />
  </animation>
 </tile>
 <tile id="695" type="water">
  <animation>
   <frame tileid="695" duration="280" />
   <frame tileid="696" duration="280" />
   <frame tileid="697" duration="280" />
   <frame tileid="698" duration="280" />
  </animation>
 </tile>
 <tile id="699" type="water">
  <animation>
   <frame tileid="699" duration="280" />
   <frame tileid="700" duration="280" />
   <frame tileid="701" duration="280" />
   <frame tileid="702" duration="280" />
  </animation>
 </tile>
 <tile id="703" type="water">
  <animation>
   <frame tileid="703" duration="280" />
   <frame tileid="704" duration="280" />
   <frame tileid="705" duration="280" />
   <frame tileid="706" duration="280" />
  </animation>
 </tile>
 <tile id="707" type="water">
  <animation>
   <frame tileid="707" duration="280" />
   <frame tileid="708" duration="280" />
   <frame tileid="709" duration="280" />
   <frame tileid="710" duration="280" />
  </animation>
 </tile>
 <tile id="711" type="water">
  <animation>
   <frame tileid="711" duration="280" />
   <frame tileid="712" duration="280" />
   <frame tileid="713" duration="280" />
   <frame tileid="714" duration="280" />
  </animation>
 </tile>
 <tile id="715" type="water">
  <animation>
   <frame tileid="715" duration="280" />
   <frame tileid="716" duration="280" />
   <frame tileid="717" duration="280" />
   <frame tileid="718" duration="280" />
  </animation>
 </tile>
 <tile id="719" type="water">
  <animation>
   <frame tileid="719" duration="280" />
   <frame tileid="720" duration="280" />
   <frame tileid="721" duration="280" />
   <frame tileid="722" duration="280" />
  </animation>
 </tile>
 <tile id="723" type="water">
  <animation>
   <frame tileid="723" duration="280" />
   <frame tileid="724" duration="280" />
   <frame tileid="725" duration="280" />
   <frame tileid="726" duration="280" />
  </animation>
 </tile>
 <tile id="727" type="water">
  <animation>
   <frame tileid="727" duration="280" />
   <frame tileid="728" duration="280" />
   <frame tileid="729" duration="280" />
   <frame tileid="730" duration="280" />
  </animation>
 </tile>
 <tile id="731" type="water">
  <animation>
   <frame tileid="731" duration="280" />
   <frame tileid="732" duration="280" />
   <frame tileid="733" duration="280" />
   <frame tileid="734" duration="280" />
  </animation>
 </tile>
 <tile id="735" type="water">
  <animation>
   <frame tileid="735" duration="280" />
   <frame tileid="736" duration="280" />
   <frame tileid="737" duration="280" />
   <frame tileid="738" duration="280" />
  </animation>
 </tile>
 <tile id="739" type="water">
  <animation>
   <frame tileid="739" duration="280" />
   <frame tileid="740" duration="280" />
   <frame tileid="741" duration="280" />
   <frame tileid="742" duration="280" />
  </animation>
 </tile>
 <tile id="743" type="water">
  <animation>
   <frame tileid="743" duration="280" />
   <frame tileid="744" duration="280" />
   <frame tileid="745" duration="280" />
   <frame tileid="746" duration="280" />
  </animation>
 </tile>
 <tile id="747" type="water">
  <animation>
   <frame tileid="747" duration="280" />
   <frame tileid="748" duration="280" />
   <frame tileid="749" duration="280" />
   <frame tileid="750" duration="280" />
  </animation>
 </tile>
 <tile id="751" type="water">
  <animation>
   <frame tileid="751" duration="280" />
   <frame tileid="752" duration="280" />
   <frame tileid="753" duration="280" />
   <frame tileid="754" duration="280" />
  </animation>
 </tile>
 <tile id="755" type="water">
  <animation>
   <frame tileid="755" duration="280" />
   <frame tileid="756" duration="280" />
   <frame tileid="757" duration="280" />
   <frame tileid="758" duration="280" />
  </animation>
 </tile>
 <tile id="759" type="water">
  <animation>
   <frame tileid="759" duration="280" />
   <frame tileid="760" duration="280" />
   <frame tileid="761" duration="280" />
   <frame tileid="762" duration="280" />
  </animation>
 </tile>
 <tile id="763" type="water">
  <animation>
   <frame tileid="763" duration="280" />
   <frame tileid="764" duration="280" />
   <frame tileid="765" duration="280" />
   <frame tileid="766" duration="280" />
  </animation>
 </tile>
 <tile id="767" type="water">
  <animation>
   <frame tileid="767" duration="280" />
   <frame tileid="768" duration="280" />
   <frame tileid="769" duration="280" />
   <frame tileid="770" duration="280" />
  </animation>
 </tile>
 <tile id="771" type="bridge" />
 <tile id="772" type="bridge" />
 <tile id="773" type="bridge" />
 <tile id="774" type="bridge" />
 <tile id="775" type="bridge" />
 <tile id="776" type="bridge" />
 <tile id="777" type="bridge" />
 <tile id="778" type="bridge" />
 <tile id="779" type="bridge" />
 <tile id="780" type="bridge" />
 <tile id="781" type="bridge" />
 <tile id="782" type="bridge" />
 <tile id="783" type="bridge" />
 <tile id="784" type="bridge" />
 <tile id="785" type="bridge" />
 <tile id="786" type="bridge" />
 <tile id="787" type="bridge" />
 <tile id="788" type="bridge" />
 <tile id="789" type="bridge" />
 <tile id="790" type="bridge" />
 <tile id="791" type="bridge" />
 <tile id="792" type="bridge" />
 <tile id="793" type="bridge" />
 <tile id="794" type="bridge" />
 <tile id="795" type="bridge" />
 <tile id="796" type="bridge" />
 <tile id="797" type="bridge" />
 <tile id="798" type="bridge" />
 <tile id="799" type="bridge" />
 <tile id="800" type="bridge" />
 <tile id="801" type="bridge" />
 <tile id="802" type="bridge" />
 <tile id="803" type="bridge" />
 <tile id="804" type="bridge" />
 <tile id="805" type="bridge" />
 <tile id="806" type="bridge" />
 <tile id="807" type="bridge" />
 <tile id="808" type="bridge" />
 <tile id="809" type="bridge" />
 <tile id="810" type="bridge" />
 <tile id="811" type="bridge" />
 <tile id="812" type="bridge" />
 <tile id="813" type="bridge" />
 <tile id="814" type="bridge" />
 <tile id="815" type="bridge" />
 <tile id="816" type="bridge" />
 <tile id="817" type="bridge" />
 <tile id="818" type="bridge" />
 <tile id="819" type="tall-grass" />
 <tile id="820" type="tall-grass" />
 <tile id="821" type="tall-grass" />
 <tile id="822" type="tall-grass" />
 <tile id="823" type="tall-grass" />
 <tile id="824" type="tall-grass" />
 <tile id="825" type="tall-grass" />
 <tile id="826" type="tall-grass" />
 <tile id="827" type="tall-grass" />
 <tile id="828" type="tall-grass" />
 <tile id="829" type="tall-grass" />
 <tile id="830" type="tall-grass" />
 <tile id="831" type="tall-grass" />
 <tile id="832" type="tall-grass" />
 <tile id="833" type="tall-grass" />
 <tile id="834" type="tall-grass" />
 <tile id="835" type="tall-grass" />
 <tile id="836" type="tall-grass" />
 <tile id="837" type="tall-grass" />
 <tile id="838" type="tall-grass" />
 <tile id="839" type="tall-grass" />
 <tile id="840" type="tall-grass" />
 <tile id="841" type="tall-grass" />
 <tile id="842" type="tall-grass" />
 <tile id="843" type="tall-grass" />
 <tile id="844" type="tall-grass" />
 <tile id="845" type="tall-grass" />
 <tile id="846" type="tall-grass" />
 <tile id="847" type="tall-grass" />
 <tile id="848" type="tall-grass" />
 <tile id="849" type="tall-grass" />
 <tile id="850" type="tall-grass" />
 <tile id="851" type="tall-grass" />
 <tile id="852" type="tall-grass" />
 <tile id="853" type="tall-grass" />
 <tile id="854" type="tall-grass" />
 <tile id="855" type="tall-grass" />
 <tile id="856" type="tall-grass" />
 <tile id="857" type="tall-grass" />
 <tile id="858" type="tall-grass" />
 <tile id="859" type="tall-grass" />
 <tile id="860" type="tall-grass" />
 <tile id="861" type="tall-grass" />
 <tile id="862" type="tall-grass" />
 <tile id="863" type="tall-grass" />
 <tile id="864" type="tall-grass" />
 <tile id="865" type="tall-grass" />
 <tile id="866" type="tall-grass" />
 <tile id="867" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="868" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="869" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="870" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="871" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="872" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="873" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="874" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="875" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="876" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="877" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="878" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="879" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="880" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="881" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="882" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="883" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="884" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="885" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="886" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="887" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="888" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="889" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="890" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="891" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="892" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="893" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="894" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="895" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="896" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="897" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="898" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="899" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="900" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="901" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="902" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="903" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="904" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="905" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="906" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="907" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="908" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="909" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="910" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="911" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="912" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="913" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="914" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="915" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="2" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="916" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="14" height="12" />
  </objectgroup>
 </tile>
 <tile id="917" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="2" width="12" height="14" />
  </objectgroup>
 </tile>
 <tile id="918" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="14" height="14" />
  </objectgroup>
 </tile>
 <tile id="919" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="14" height="14" />
  </objectgroup>
 </tile>
 <tile id="920" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="2" width="14" height="12" />
  </objectgroup>
 </tile>
 <tile id="921" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="922" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="2" width="14" height="14" />
  </objectgroup>
 </tile>
 <tile id="923" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="924" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="925" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="2" width="14" height="14" />
  </objectgroup>
 </tile>
 <tile id="926" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="927" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="928" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="12" height="14" />
  </objectgroup>
 </tile>
 <tile id="929" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="14" height="14" />
  </objectgroup>
 </tile>
 <tile id="930" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="14" height="14" />
  </objectgroup>
 </tile>
 <tile id="931" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <tile id="932" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="14" height="16" />
  </objectgroup>
 </tile>
 <tile id="933" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="14" height="16" />
  </objectgroup>
 </tile>
 <tile id="934" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="14" height="16" />
  </objectgroup>
 </tile>
 <tile id="935" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="14" height="16" />
  </objectgroup>
 </tile>
 <tile id="936" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="14" height="14" />
  </objectgroup>
 </tile>
 <tile id="937" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="938" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="939" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="14" height="16" />
  </objectgroup>
 </tile>
 <tile id="940" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="941" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="942" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="943" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="944" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="14" height="16" />
  </objectgroup>
 </tile>
 <tile id="945" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="946" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="947" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="948" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="949" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="14" height="14" />
  </objectgroup>
 </tile>
 <tile id="950" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="951" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="952" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="14" height="16" />
  </objectgroup>
 </tile>
 <tile id="953" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="954" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="955" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="956" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="957" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="14" height="16" />
  </objectgroup>
 </tile>
 <tile id="958" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="959" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="960" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="961" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="962" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="963" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="5" width="6" height="6" />
  </objectgroup>
 </tile>
 <tile id="964" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="5" width="11" height="6" />
  </objectgroup>
 </tile>
 <tile id="965" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="5" width="6" height="11" />
  </objectgroup>
 </tile>
 <tile id="966" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="5" width="11" height="11" />
  </objectgroup>
 </tile>
 <tile id="967" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="5" width="11" height="11" />
  </objectgroup>
 </tile>
 <tile id="968" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="5" width="11" height="6" />
  </objectgroup>
 </tile>
 <tile id="969" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="5" width="16" height="6" />
  </objectgroup>
 </tile>
 <tile id="970" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="5" width="11" height="11" />
  </objectgroup>
 </tile>
 <tile id="971" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="5" width="16" height="11" />
  </objectgroup>
 </tile>
 <tile id="972" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="5" width="16" height="11" />
  </objectgroup>
 </tile>
 <tile id="973" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="5" width="11" height="11" />
  </objectgroup>
 </tile>
 <tile id="974" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="5" width="16" height="11" />
  </objectgroup>
 </tile>
 <tile id="975" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="5" width="16" height="11" />
  </objectgroup>
 </tile>
 <tile id="976" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="6" height="11" />
  </objectgroup>
 </tile>
 <tile id="977" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="11" height="11" />
  </objectgroup>
 </tile>
 <tile id="978" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="11" height="11" />
  </objectgroup>
 </tile>
 <tile id="979" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="6" height="16" />
  </objectgroup>
 </tile>
 <tile id="980" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="11" height="16" />
  </objectgroup>
 </tile>
 <tile id="981" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="11" height="16" />
  </objectgroup>
 </tile>
 <tile id="982" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="11" height="16" />
  </objectgroup>
 </tile>
 <tile id="983" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="11" height="16" />
  </objectgroup>
 </tile>
 <tile id="984" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="11" height="11" />
  </objectgroup>
 </tile>
 <tile id="985" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="11" />
  </objectgroup>
 </tile>
 <tile id="986" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="11" />
  </objectgroup>
 </tile>
 <tile id="987" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="11" height="16" />
  </objectgroup>
 </tile>
 <tile id="988" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="989" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="990" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="991" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="992" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="11" height="16" />
  </objectgroup>
 </tile>
 <tile id="993" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="994" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="995" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="996" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="997" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="11" height="11" />
  </objectgroup>
 </tile>
 <tile id="998" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="11" />
  </objectgroup>
 </tile>
 <tile id="999" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="11" />
  </objectgroup>
 </tile>
 <tile id="1000" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="11" height="16" />
  </objectgroup>
 </tile>
 <tile id="1001" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1002" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1003" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1004" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1005" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="11" height="16" />
  </objectgroup>
 </tile>
 <tile id="1006" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1007" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1008" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1009" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1010" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="1" width="14" height="14" />
  </objectgroup>
 </tile>
 <tile id="1011" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="1" width="15" height="14" />
  </objectgroup>
 </tile>
 <tile id="1012" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="1" width="14" height="15" />
  </objectgroup>
 </tile>
 <tile id="1013" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="1" width="15" height="15" />
  </objectgroup>
 </tile>
 <tile id="1014" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="1" width="15" height="15" />
  </objectgroup>
 </tile>
 <tile id="1015" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="1" width="15" height="14" />
  </objectgroup>
 </tile>
 <tile id="1016" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="1" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="1017" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="1" width="15" height="15" />
  </objectgroup>
 </tile>
 <tile id="1018" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="1" width="16" height="15" />
  </objectgroup>
 </tile>
 <tile id="1019" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="1" width="16" height="15" />
  </objectgroup>
 </tile>
 <tile id="1020" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="1" width="15" height="15" />
  </objectgroup>
 </tile>
 <tile id="1021" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="1" width="16" height="15" />
  </objectgroup>
 </tile>
 <tile id="1022" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="1" width="16" height="15" />
  </objectgroup>
 </tile>
 <tile id="1023" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="14" height="15" />
  </objectgroup>
 </tile>
 <tile id="1024" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="15" height="15" />
  </objectgroup>
 </tile>
 <tile id="1025" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="15" height="15" />
  </objectgroup>
 </tile>
 <tile id="1026" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="14" height="16" />
  </objectgroup>
 </tile>
 <tile id="1027" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="15" height="16" />
  </objectgroup>
 </tile>
 <tile id="1028" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="15" height="16" />
  </objectgroup>
 </tile>
 <tile id="1029" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="15" height="16" />
  </objectgroup>
 </tile>
 <tile id="1030" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="15" height="16" />
  </objectgroup>
 </tile>
 <tile id="1031" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="15" height="15" />
  </objectgroup>
 </tile>
 <tile id="1032" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="15" />
  </objectgroup>
 </tile>
 <tile id="1033" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="15" />
  </objectgroup>
 </tile>
 <tile id="1034" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="15" height="16" />
  </objectgroup>
 </tile>
 <tile id="1035" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1036" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1037" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1038" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1039" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="15" height="16" />
  </objectgroup>
 </tile>
 <tile id="1040" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1041" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1042" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1043" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1044" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="15" height="15" />
  </objectgroup>
 </tile>
 <tile id="1045" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="15" />
  </objectgroup>
 </tile>
 <tile id="1046" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="15" />
  </objectgroup>
 </tile>
 <tile id="1047" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="15" height="16" />
  </objectgroup>
 </tile>
 <tile id="1048" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1049" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1050" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1051" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1052" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="15" height="16" />
  </objectgroup>
 </tile>
 <tile id="1053" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1054" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1055" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1056" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1057" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1058" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1059" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1060" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1061" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1062" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1063" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1064" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1065" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1066" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1067" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1068" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1069" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1070" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1071" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1072" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1073" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1074" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1075" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1076" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1077" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1078" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1079" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1080" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1081" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1082" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1083" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1084" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1085" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1086" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1087" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1088" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1089" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1090" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1091" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1092" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1093" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1094" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1095" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1096" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1097" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1098" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1099" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1100" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1101" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1102" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1103" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1104" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1105" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1106" type="wood" />
 <tile id="1107" type="wood" />
 <tile id="1108" type="wood" />
 <tile id="1109" type="wood" />
 <tile id="1110" type="tiles" probability="12" />
 <tile id="1111" type="tiles" probability="2" />
 <tile id="1112" type="tiles" probability="0.3" />
 <tile id="1113" type="metal" probability="10" />
 <tile id="1114" type="metal" />
 <tile id="1115" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1116" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1117" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1118" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1119" type="carpet" />
 <tile id="1120" type="carpet" />
 <tile id="1121" type="carpet" />
 <tile id="1122" type="carpet" />
 <tile id="1123" type="carpet" />
 <tile id="1124" type="carpet" />
 <tile id="1125" type="carpet" />
 <tile id="1126" type="carpet" />
 <tile id="1127" type="carpet" />
 <tile id="1128" type="carpet" />
 <tile id="1129" type="carpet" />
 <tile id="1130" type="carpet" />
 <tile id="1131" type="carpet" />
 <tile id="1132" type="carpet" />
 <tile id="1133" type="carpet" />
 <tile id="1134" type="carpet" />
 <tile id="1135" type="carpet" />
 <tile id="1136" type="carpet" />
 <tile id="1137" type="carpet" />
 <tile id="1138" type="carpet" />
 <tile id="1139" type="carpet" />
 <tile id="1140" type="carpet" />
 <tile id="1141" type="carpet" />
 <tile id="1142" type="carpet" />
 <tile id="1143" type="carpet" />
 <tile id="1144" type="carpet" />
 <tile id="1145" type="carpet" />
 <tile id="1146" type="carpet" />
 <tile id="1147" type="carpet" />
 <tile id="1148" type="carpet" />
 <tile id="1149" type="carpet" />
 <tile id="1150" type="carpet" />
 <tile id="1151" type="carpet" />
 <tile id="1152" type="carpet" />
 <tile id="1153" type="carpet" />
 <tile id="1154" type="carpet" />
 <tile id="1155" type="carpet" />
 <tile id="1156" type="carpet" />
 <tile id="1157" type="carpet" />
 <tile id="1158" type="carpet" />
 <tile id="1159" type="carpet" />
 <tile id="1160" type="carpet" />
 <tile id="1161" type="carpet" />
 <tile id="1162" type="carpet" />
 <tile id="1163" type="carpet" />
 <tile id="1164" type="carpet" />
 <tile id="1165" type="carpet" />
 <tile id="1166" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1167" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1168" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1169" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1170" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1171" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1172" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1173" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1174" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1175" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1176" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1177" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1178" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1179" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1180" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1181" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1182" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1183" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1184" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1185" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1186" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1187" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1188" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1189" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1190" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1191" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1192" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1193" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1194" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1195" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1196" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1197" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1198" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1199" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1200" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1201" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1202" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1203" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1204" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1205" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1206" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1207" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1208" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1209" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1210" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1211" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1212" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1213" type="wall-shadow" />
 <tile id="1214" type="wall-shadow" />
 <tile id="1215" type="wall-shadow" />
 <tile id="1216" type="wall-shadow" />
 <tile id="1217" type="wall-shadow" />
 <tile id="1218" type="wall-shadow" />
 <tile id="1219" type="wall-shadow" />
 <tile id="1220" type="wall-shadow" />
 <tile id="1221" type="wall-shadow" />
 <tile id="1222" type="wall-shadow" />
 <tile id="1223" type="wall-shadow" />
 <tile id="1224" type="wall-shadow" />
 <tile id="1225" type="wall-shadow" />
 <tile id="1226" type="wall-shadow" />
 <tile id="1227" type="wall-shadow" />
 <tile id="1228" type="wall-shadow" />
 <tile id="1229" type="wall-shadow" />
 <tile id="1230" type="wall-shadow" />
 <tile id="1231" type="wall-shadow" />
 <tile id="1232" type="wall-shadow" />
 <tile id="1233" type="wall-shadow" />
 <tile id="1234" type="wall-shadow" />
 <tile id="1235" type="wall-shadow" />
 <tile id="1236" type="wall-shadow" />
 <tile id="1237" type="wall-shadow" />
 <tile id="1238" type="wall-shadow" />
 <tile id="1239" type="wall-shadow" />
 <tile id="1240" type="wall-shadow" />
 <tile id="1241" type="wall-shadow" />
 <tile id="1242" type="wall-shadow" />
 <tile id="1243" type="wall-shadow" />
 <tile id="1244" type="wall-shadow" />
 <tile id="1245" type="wall-shadow" />
 <tile id="1246" type="wall-shadow" />
 <tile id="1247" type="wall-shadow" />
 <tile id="1248" type="wall-shadow" />
 <tile id="1249" type="wall-shadow" />
 <tile id="1250" type="wall-shadow" />
 <tile id="1251" type="wall-shadow" />
 <tile id="1252" type="wall-shadow" />
 <tile id="1253" type="wall-shadow" />
 <tile id="1254" type="wall-shadow" />
 <tile id="1255" type="wall-shadow" />
 <tile id="1256" type="wall-shadow" />
 <tile id="1257" type="wall-shadow" />
 <tile id="1258" type="wall-shadow" />
 <tile id="1259" type="wall-shadow" />
 <tile id="1260" type="litter" probability="4" />
 <tile id="1261" type="litter" probability="4" />
 <tile id="1262" type="litter" probability="2" />
 <tile id="1263" type="litter" probability="1.5" />
 <tile id="1264" type="litter" />
 <tile id="1265" type="litter" probability="3" />
 <tile id="1266" type="litter" probability="0.3" />
 <tile id="1267" type="litter" probability="0.5" />
 <wangsets>
  <wangset name="grass" type="mixed" tile="5">
   <wangcolor name="grass" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="3" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="4" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="5" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="meadow" type="mixed" tile="11">
   <wangcolor name="meadow" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="6" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="7" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="8" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="9" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="10" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="11" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="lawn" type="mixed" tile="14">
   <wangcolor name="lawn" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="12" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="13" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="14" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="lush" type="mixed" tile="64">
   <wangcolor name="lush" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="15" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="16" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="17" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="18" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="19" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="20" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="21" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="22" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="23" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="24" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="25" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="26" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="27" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="28" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="29" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="30" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="31" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="32" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="33" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="34" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="35" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="36" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="37" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="38" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="39" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="40" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="41" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="42" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="43" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="44" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="45" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="46" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="47" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="48" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="49" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="50" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="51" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="52" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="53" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="54" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="55" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="56" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="57" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="58" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="59" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="60" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="61" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="62" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="63" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="64" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="path" type="mixed" tile="115">
   <wangcolor name="path" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="65" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="66" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="67" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="68" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="69" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="70" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="71" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="72" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="73" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="74" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="75" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="76" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="77" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="78" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="79" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="80" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="81" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="82" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="83" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="84" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="85" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="86" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="87" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="88" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="89" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="90" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="91" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="92" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="93" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="94" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="95" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="96" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="97" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="98" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="99" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="100" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="101" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="102" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="103" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="104" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="105" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="106" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="107" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="108" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="109" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="110" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="111" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="112" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="113" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="114" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="115" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="sand" type="mixed" tile="165">
   <wangcolor name="sand" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="116" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="117" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="118" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="119" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="120" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="121" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="122" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="123" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="124" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="125" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="126" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="127" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="128" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="129" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="130" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="131" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="132" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="133" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="134" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="135" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="136" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="137" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="138" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="139" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="140" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="141" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="142" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="143" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="144" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="145" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="146" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="147" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="148" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="149" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="150" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="151" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="152" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="153" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="154" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="155" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="156" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="157" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="158" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="159" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="160" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="161" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="162" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="163" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="164" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="165" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="paving" type="mixed" tile="217">
   <wangcolor name="paving" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="166" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="167" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="168" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="169" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="170" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="171" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="172" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="173" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="174" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="175" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="176" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="177" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="178" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="179" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="180" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="181" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="182" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="183" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="184" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="185" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="186" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="187" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="188" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="189" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="190" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="191" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="192" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="193" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="194" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="195" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="196" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="197" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="198" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="199" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="200" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="201" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="202" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="203" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="204" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="205" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="206" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="207" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="208" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="209" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="210" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="211" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="212" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="213" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="214" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="215" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="216" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="217" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="road" type="mixed" tile="267">
   <wangcolor name="road" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="218" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="219" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="220" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="221" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="222" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="223" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="224" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="225" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="226" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="227" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="228" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="229" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="230" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="231" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="232" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="233" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="234" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="235" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="236" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="237" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="238" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="239" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="240" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="241" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="242" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="243" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="244" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="245" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="246" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="247" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="248" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="249" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="250" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="251" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="252" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="253" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="254" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="255" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="256" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="257" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="258" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="259" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="260" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="261" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="262" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="263" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="264" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="265" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="266" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="267" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="track" type="mixed" tile="315">
   <wangcolor name="track" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="268" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="269" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="270" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="271" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="272" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="273" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="274" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="275" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="276" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="277" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="278" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="279" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="280" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="281" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="282" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="283" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="284" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="285" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="286" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="287" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="288" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="289" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="290" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="291" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="292" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="293" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="294" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="295" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="296" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="297" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="298" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="299" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="300" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="301" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="302" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="303" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="304" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="305" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="306" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="307" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="308" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="309" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="310" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="311" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="312" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="313" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="314" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="315" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="woods" type="mixed" tile="362">
   <wangcolor name="woods" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="316" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="317" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="318" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="319" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="320" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="321" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="322" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="323" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="324" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="325" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="326" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="327" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="328" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="329" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="330" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="331" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="332" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="333" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="334" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="335" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="336" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="337" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="338" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="339" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="340" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="341" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="342" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="343" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="344" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="345" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="346" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="347" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="348" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="349" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="350" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="351" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="352" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="353" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="354" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="355" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="356" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="357" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="358" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="359" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="360" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="361" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="362" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="water" type="mixed" tile="571">
   <wangcolor name="water" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="363" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="367" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="371" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="375" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="379" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="383" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="387" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="391" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="395" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="399" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="403" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="407" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="411" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="415" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="419" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="423" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="427" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="431" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="435" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="439" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="443" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="447" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="451" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="455" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="459" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="463" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="467" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="471" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="475" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="479" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="483" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="487" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="491" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="495" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="499" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="503" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="507" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="511" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="515" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="519" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="523" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="527" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="531" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="535" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="539" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="543" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="547" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="551" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="555" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="559" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="563" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="567" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="571" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="pool" type="mixed" tile="767">
   <wangcolor name="pool" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="575" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="579" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="583" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="587" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="591" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="595" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="599" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="603" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="607" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="611" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="615" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="619" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="623" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="627" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="631" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="635" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="639" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="643" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="647" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="651" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="655" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="659" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="663" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="667" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="671" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="675" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="679" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="683" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="687" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="691" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="695" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="699" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="703" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="707" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="711" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="715" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="719" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="723" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="727" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="731" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="735" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="739" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="743" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="747" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="751" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="755" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="759" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="763" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="767" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="bridge" type="mixed" tile="818">
   <wangcolor name="bridge" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="771" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="772" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="773" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="774" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="775" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="776" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="777" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="778" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="779" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="780" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="781" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="782" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="783" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="784" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="785" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="786" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="787" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="788" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="789" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="790" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="791" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="792" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="793" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="794" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="795" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="796" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="797" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="798" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="799" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="800" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="801" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="802" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="803" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="804" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="805" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="806" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="807" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="808" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="809" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="810" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="811" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="812" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="813" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="814" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="815" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="816" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="817" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="818" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="tall-grass" type="mixed" tile="866">
   <wangcolor name="tall-grass" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="819" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="820" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="821" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="822" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="823" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="824" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="825" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="826" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="827" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="828" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="829" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="830" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="831" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="832" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="833" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="834" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="835" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="836" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="837" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="838" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="839" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="840" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="841" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="842" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="843" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="844" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="845" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="846" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="847" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="848" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="849" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="850" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="851" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="852" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="853" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="854" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="855" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="856" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="857" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="858" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="859" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="860" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="861" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="862" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="863" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="864" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="865" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="866" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="hedge" type="mixed" tile="914">
   <wangcolor name="hedge" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="867" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="868" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="869" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="870" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="871" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="872" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="873" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="874" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="875" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="876" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="877" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="878" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="879" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="880" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="881" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="882" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="883" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="884" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="885" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="886" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="887" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="888" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="889" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="890" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="891" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="892" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="893" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="894" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="895" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="896" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="897" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="898" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="899" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="900" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="901" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="902" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="903" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="904" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="905" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="906" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="907" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="908" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="909" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="910" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="911" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="912" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="913" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="914" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="low-hedge" type="mixed" tile="962">
   <wangcolor name="low-hedge" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="915" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="916" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="917" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="918" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="919" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="920" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="921" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="922" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="923" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="924" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="925" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="926" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="927" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="928" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="929" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="930" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="931" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="932" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="933" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="934" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="935" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="936" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="937" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="938" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="939" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="940" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="941" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="942" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="943" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="944" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="945" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="946" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="947" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="948" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="949" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="950" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="951" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="952" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="953" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="954" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="955" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="956" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="957" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="958" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="959" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="960" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="961" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="962" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="fence" type="mixed" tile="1009">
   <wangcolor name="fence" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="963" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="964" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="965" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="966" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="967" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="968" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="969" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="970" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="971" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="972" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="973" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="974" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="975" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="976" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="977" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="978" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="979" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="980" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="981" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="982" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="983" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="984" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="985" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="986" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="987" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="988" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="989" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="990" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="991" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="992" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="993" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="994" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="995" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="996" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="997" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="998" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="999" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1000" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1001" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1002" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1003" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1004" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1005" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1006" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1007" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1008" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1009" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="flower-bed" type="mixed" tile="1058">
   <wangcolor name="flower-bed" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1010" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1011" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1012" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1013" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1014" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1015" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1016" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1017" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1018" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1019" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1020" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1021" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1022" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1023" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1024" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1025" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1026" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1027" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1028" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1029" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1030" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1031" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1032" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1033" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1034" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1035" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1036" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1037" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1038" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1039" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1040" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1041" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1042" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1043" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1044" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1045" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1046" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1047" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1048" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1049" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1050" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1051" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1052" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1053" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1054" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1055" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1056" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1057" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1058" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="brick-wall" type="mixed" tile="1105">
   <wangcolor name="brick-wall" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1059" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1060" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1061" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1062" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1063" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1064" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1065" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1066" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1067" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1068" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1069" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1070" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1071" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1072" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1073" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1074" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1075" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1076" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1077" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1078" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1079" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1080" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1081" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1082" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1083" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1084" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1085" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1086" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1087" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1088" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1089" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1090" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1091" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1092" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1093" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1094" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1095" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1096" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1097" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1098" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1099" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1100" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1101" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1102" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1103" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1104" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1105" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="wood" type="mixed" tile="1109">
   <wangcolor name="wood" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1106" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1107" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1108" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1109" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="tiles" type="mixed" tile="1112">
   <wangcolor name="tiles" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1110" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1111" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1112" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="metal" type="mixed" tile="1114">
   <wangcolor name="metal" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1113" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1114" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="wall-upper" type="mixed" tile="1115">
   <wangcolor name="wall-upper" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1115" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="wall-lower" type="mixed" tile="1116">
   <wangcolor name="wall-lower" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1116" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="tiled-upper" type="mixed" tile="1117">
   <wangcolor name="tiled-upper" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1117" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="tiled-lower" type="mixed" tile="1118">
   <wangcolor name="tiled-lower" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1118" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="carpet" type="mixed" tile="1165">
   <wangcolor name="carpet" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1119" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1120" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1121" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1122" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1123" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1124" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1125" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1126" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1127" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1128" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1129" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1130" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1131" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1132" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1133" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1134" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1135" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1136" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1137" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1138" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1139" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1140" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1141" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1142" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1143" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1144" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1145" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1146" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1147" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1148" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1149" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1150" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1151" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1152" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1153" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1154" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1155" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1156" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1157" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1158" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1159" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1160" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1161" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1162" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1163" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1164" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1165" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="wall" type="mixed" tile="1212">
   <wangcolor name="wall" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1166" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1167" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1168" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1169" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1170" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1171" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1172" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1173" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1174" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1175" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1176" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1177" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1178" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1179" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1180" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1181" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1182" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1183" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1184" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1185" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1186" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1187" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1188" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1189" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1190" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1191" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1192" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1193" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1194" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1195" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1196" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1197" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1198" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1199" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1200" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1201" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1202" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1203" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1204" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1205" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1206" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1207" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1208" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1209" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1210" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1211" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1212" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="wall-shadow" type="mixed" tile="1259">
   <wangcolor name="wall-shadow" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1213" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1214" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1215" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1216" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1217" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1218" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1219" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1220" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1221" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1222" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1223" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1224" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1225" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1226" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1227" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1228" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1229" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1230" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1231" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1232" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1233" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1234" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1235" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1236" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1237" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1238" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1239" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1240" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1241" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1242" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1243" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1244" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1245" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1246" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1247" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1248" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1249" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1250" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1251" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1252" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1253" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1254" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1255" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1256" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1257" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1258" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1259" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="litter" type="mixed" tile="1267">
   <wangcolor name="litter" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1260" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1261" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1262" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1263" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1264" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1265" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1266" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1267" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
