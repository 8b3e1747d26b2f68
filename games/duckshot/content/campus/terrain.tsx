<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="terrain" tilewidth="16" tileheight="16" tilecount="1664" columns="32">
 <image source="terrain.png" width="512" height="832" />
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
 <tile id="65" type="grass" />
 <tile id="66" type="grass" />
 <tile id="67" type="grass" />
 <tile id="68" type="grass" />
 <tile id="69" type="grass" />
 <tile id="70" type="grass" />
 <tile id="71" type="grass" />
 <tile id="72" type="grass" />
 <tile id="73" type="grass" />
 <tile id="74" type="grass" />
 <tile id="75" type="grass" />
 <tile id="76" type="grass" />
 <tile id="77" type="grass" />
 <tile id="78" type="grass" />
 <tile id="79" type="grass" />
 <tile id="80" type="grass" />
 <tile id="81" type="grass" />
 <tile id="82" type="grass" />
 <tile id="83" type="grass" />
 <tile id="84" type="grass" />
 <tile id="85" type="grass" />
 <tile id="86" type="grass" />
 <tile id="87" type="grass" />
 <tile id="88" type="grass" />
 <tile id="89" type="grass" />
 <tile id="90" type="grass" />
 <tile id="91" type="grass" />
 <tile id="92" type="grass" />
 <tile id="93" type="grass" />
 <tile id="94" type="grass" />
 <tile id="95" type="grass" />
 <tile id="96" type="grass" />
 <tile id="97" type="grass" />
 <tile id="98" type="grass" />
 <tile id="99" type="grass" />
 <tile id="100" type="grass" />
 <tile id="101" type="grass" />
 <tile id="102" type="grass" />
 <tile id="103" type="grass" />
 <tile id="104" type="grass" />
 <tile id="105" type="grass" />
 <tile id="106" type="grass" />
 <tile id="107" type="grass" />
 <tile id="108" type="grass" />
 <tile id="109" type="grass" />
 <tile id="110" type="grass" />
 <tile id="111" type="grass" />
 <tile id="112" type="grass" />
 <tile id="113" type="grass" />
 <tile id="114" type="grass" />
 <tile id="115" type="path" />
 <tile id="116" type="path" />
 <tile id="117" type="path" />
 <tile id="118" type="path" />
 <tile id="119" type="path" />
 <tile id="120" type="path" />
 <tile id="121" type="path" />
 <tile id="122" type="path" />
 <tile id="123" type="path" />
 <tile id="124" type="path" />
 <tile id="125" type="path" />
 <tile id="126" type="path" />
 <tile id="127" type="path" />
 <tile id="128" type="path" />
 <tile id="129" type="path" />
 <tile id="130" type="path" />
 <tile id="131" type="path" />
 <tile id="132" type="path" />
 <tile id="133" type="path" />
 <tile id="134" type="path" />
 <tile id="135" type="path" />
 <tile id="136" type="path" />
 <tile id="137" type="path" />
 <tile id="138" type="path" />
 <tile id="139" type="path" />
 <tile id="140" type="path" />
 <tile id="141" type="path" />
 <tile id="142" type="path" />
 <tile id="143" type="path" />
 <tile id="144" type="path" />
 <tile id="145" type="path" />
 <tile id="146" type="path" />
 <tile id="147" type="path" />
 <tile id="148" type="path" />
 <tile id="149" type="path" />
 <tile id="150" type="path" />
 <tile id="151" type="path" />
 <tile id="152" type="path" />
 <tile id="153" type="path" />
 <tile id="154" type="path" />
 <tile id="155" type="path" />
 <tile id="156" type="path" />
 <tile id="157" type="path" />
 <tile id="158" type="path" />
 <tile id="159" type="path" />
 <tile id="160" type="path" />
 <tile id="161" type="path" probability="2" />
 <tile id="162" type="path" probability="2" />
 <tile id="163" type="path" probability="2" />
 <tile id="164" type="path" />
 <tile id="165" type="path" />
 <tile id="166" type="sand" />
 <tile id="167" type="sand" />
 <tile id="168" type="sand" />
 <tile id="169" type="sand" />
 <tile id="170" type="sand" />
 <tile id="171" type="sand" />
 <tile id="172" type="sand" />
 <tile id="173" type="sand" />
 <tile id="174" type="sand" />
 <tile id="175" type="sand" />
 <tile id="176" type="sand" />
 <tile id="177" type="sand" />
 <tile id="178" type="sand" />
 <tile id="179" type="sand" />
 <tile id="180" type="sand" />
 <tile id="181" type="sand" />
 <tile id="182" type="sand" />
 <tile id="183" type="sand" />
 <tile id="184" type="sand" />
 <tile id="185" type="sand" />
 <tile id="186" type="sand" />
 <tile id="187" type="sand" />
 <tile id="188" type="sand" />
 <tile id="189" type="sand" />
 <tile id="190" type="sand" />
 <tile id="191" type="sand" />
 <tile id="192" type="sand" />
 <tile id="193" type="sand" />
 <tile id="194" type="sand" />
 <tile id="195" type="sand" />
 <tile id="196" type="sand" />
 <tile id="197" type="sand" />
 <tile id="198" type="sand" />
 <tile id="199" type="sand" />
 <tile id="200" type="sand" />
 <tile id="201" type="sand" />
 <tile id="202" type="sand" />
 <tile id="203" type="sand" />
 <tile id="204" type="sand" />
 <tile id="205" type="sand" />
 <tile id="206" type="sand" />
 <tile id="207" type="sand" />
 <tile id="208" type="sand" />
 <tile id="209" type="sand" />
 <tile id="210" type="sand" />
 <tile id="211" type="sand" />
 <tile id="212" type="sand" probability="6" />
 <tile id="213" type="sand" probability="2" />
 <tile id="214" type="sand" probability="2" />
 <tile id="215" type="sand" probability="0.3" />
 <tile id="216" type="paving" />
 <tile id="217" type="paving" />
 <tile id="218" type="paving" />
 <tile id="219" type="paving" />
 <tile id="220" type="paving" />
 <tile id="221" type="paving" />
 <tile id="222" type="paving" />
 <tile id="223" type="paving" />
 <tile id="224" type="paving" />
 <tile id="225" type="paving" />
 <tile id="226" type="paving" />
 <tile id="227" type="paving" />
 <tile id="228" type="paving" />
 <tile id="229" type="paving" />
 <tile id="230" type="paving" />
 <tile id="231" type="paving" />
 <tile id="232" type="paving" />
 <tile id="233" type="paving" />
 <tile id="234" type="paving" />
 <tile id="235" type="paving" />
 <tile id="236" type="paving" />
 <tile id="237" type="paving" />
 <tile id="238" type="paving" />
 <tile id="239" type="paving" />
 <tile id="240" type="paving" />
 <tile id="241" type="paving" />
 <tile id="242" type="paving" />
 <tile id="243" type="paving" />
 <tile id="244" type="paving" />
 <tile id="245" type="paving" />
 <tile id="246" type="paving" />
 <tile id="247" type="paving" />
 <tile id="248" type="paving" />
 <tile id="249" type="paving" />
 <tile id="250" type="paving" />
 <tile id="251" type="paving" />
 <tile id="252" type="paving" />
 <tile id="253" type="paving" />
 <tile id="254" type="paving" />
 <tile id="255" type="paving" />
 <tile id="256" type="paving" />
 <tile id="257" type="paving" />
 <tile id="258" type="paving" />
 <tile id="259" type="paving" />
 <tile id="260" type="paving" />
 <tile id="261" type="paving" />
 <tile id="262" type="paving" probability="3" />
 <tile id="263" type="paving" probability="3" />
 <tile id="264" type="paving" probability="3" />
 <tile id="265" type="paving" probability="3" />
 <tile id="266" type="paving" probability="0.5" />
 <tile id="267" type="paving" probability="0.7" />
 <tile id="268" type="paving" probability="0.8" />
 <tile id="269" type="paving" probability="0.8" />
 <tile id="270" type="paving" probability="0.06" />
 <tile id="271" type="paving" probability="0.2" />
 <tile id="272" type="road" />
 <tile id="273" type="road" />
 <tile id="274" type="road" />
 <tile id="275" type="road" />
 <tile id="276" type="road" />
 <tile id="277" type="road" />
 <tile id="278" type="road" />
 <tile id="279" type="road" />
 <tile id="280" type="road" />
 <tile id="281" type="road" />
 <tile id="282" type="road" />
 <tile id="283" type="road" />
 <tile id="284" type="road" />
 <tile id="285" type="road" />
 <tile id="286" type="road" />
 <tile id="287" type="road" />
 <tile id="288" type="road" />
 <tile id="289" type="road" />
 <tile id="290" type="road" />
 <tile id="291" type="road" />
 <tile id="292" type="road" />
 <tile id="293" type="road" />
 <tile id="294" type="road" />
 <tile id="295" type="road" />
 <tile id="296" type="road" />
 <tile id="297" type="road" />
 <tile id="298" type="road" />
 <tile id="299" type="road" />
 <tile id="300" type="road" />
 <tile id="301" type="road" />
 <tile id="302" type="road" />
 <tile id="303" type="road" />
 <tile id="304" type="road" />
 <tile id="305" type="road" />
 <tile id="306" type="road" />
 <tile id="307" type="road" />
 <tile id="308" type="road" />
 <tile id="309" type="road" />
 <tile id="310" type="road" />
 <tile id="311" type="road" />
 <tile id="312" type="road" />
 <tile id="313" type="road" />
 <tile id="314" type="road" />
 <tile id="315" type="road" />
 <tile id="316" type="road" />
 <tile id="317" type="road" />
 <tile id="318" type="road" probability="3" />
 <tile id="319" type="road" probability="3" />
 <tile id="320" type="road" probability="3" />
 <tile id="321" type="road" probability="0.3" />
 <tile id="322" type="track" />
 <tile id="323" type="track" />
 <tile id="324" type="track" />
 <tile id="325" type="track" />
 <tile id="326" type="track" />
 <tile id="327" type="track" />
 <tile id="328" type="track" />
 <tile id="329" type="track" />
 <tile id="330" type="track" />
 <tile id="331" type="track" />
 <tile id="332" type="track" />
 <tile id="333" type="track" />
 <tile id="334" type="track" />
 <tile id="335" type="track" />
 <tile id="336" type="track" />
 <tile id="337" type="track" />
 <tile id="338" type="track" />
 <tile id="339" type="track" />
 <tile id="340" type="track" />
 <tile id="341" type="track" />
 <tile id="342" type="track" />
 <tile id="343" type="track" />
 <tile id="344" type="track" />
 <tile id="345" type="track" />
 <tile id="346" type="track" />
 <tile id="347" type="track" />
 <tile id="348" type="track" />
 <tile id="349" type="track" />
 <tile id="350" type="track" />
 <tile id="351" type="track" />
 <tile id="352" type="track" />
 <tile id="353" type="track" />
 <tile id="354" type="track" />
 <tile id="355" type="track" />
 <tile id="356" type="track" />
 <tile id="357" type="track" />
 <tile id="358" type="track" />
 <tile id="359" type="track" />
 <tile id="360" type="track" />
 <tile id="361" type="track" />
 <tile id="362" type="track" />
 <tile id="363" type="track" />
 <tile id="364" type="track" />
 <tile id="365" type="track" />
 <tile id="366" type="track" />
 <tile id="367" type="track" />
 <tile id="368" type="track" />
 <tile id="369" type="track" />
 <tile id="370" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="371" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="372" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="373" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="374" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="375" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="376" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="377" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="378" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="379" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="380" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="381" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="382" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="383" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="384" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="385" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="386" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="387" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="388" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="389" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="390" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="391" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="392" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="393" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="394" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="395" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="396" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="397" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="398" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="399" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="400" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="401" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="402" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="403" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="404" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="405" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="406" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="407" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="408" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="409" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="410" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="411" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="412" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="413" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="414" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="415" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="416" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="417" type="water">
  <animation>
   <frame tileid="417" duration="280" />
   <frame tileid="418" duration="280" />
   <frame tileid="419" duration="280" />
   <frame tileid="420" duration="280" />
  </animation>
 </tile>
 <tile id="421" type="water">
  <animation>
   <frame tileid="421" duration="280" />
   <frame tileid="422" duration="280" />
   <frame tileid="423" duration="280" />
   <frame tileid="424" duration="280" />
  </animation>
 </tile>
 <tile id="425" type="water">
  <animation>
   <frame tileid="425" duration="280" />
   <frame tileid="426" duration="280" />
   <frame tileid="427" duration="280" />
   <frame tileid="428" duration="280" />
  </animation>
 </tile>
 <tile id="429" type="water">
  <animation>
   <frame tileid="429" duration="280" />
   <frame tileid="430" duration="280" />
   <frame tileid="431" duration="280" />
   <frame tileid="432" duration="280" />
  </animation>
 </tile>
 <tile id="433" type="water">
  <animation>
   <frame tileid="433" duration="280" />
   <frame tileid="434" duration="280" />
   <frame tileid="435" duration="280" />
   <frame tileid="436" duration="280" />
  </animation>
 </tile>
 <tile id="437" type="water">
  <animation>
   <frame tileid="437" duration="280" />
   <frame tileid="438" duration="280" />
   <frame tileid="439" duration="280" />
   <frame tileid="440" duration="280" />
  </animation>
 </tile>
 <tile id="441" type="water">
  <animation>
   <frame tileid="441" duration="280" />
   <frame tileid="442" duration="280" />
   <frame tileid="443" duration="280" />
   <frame tileid="444" duration="280" />
  </animation>
 </tile>
 <tile id="445" type="water">
  <animation>
   <frame tileid="445" duration="280" />
   <frame tileid="446" duration="280" />
   <frame tileid="447" duration="280" />
   <frame tileid="448" duration="280" />
  </animation>
 </tile>
 <tile id="449" type="water">
  <animation>
   <frame tileid="449" duration="280" />
   <frame tileid="450" duration="280" />
   <frame tileid="451" duration="280" />
   <frame tileid="452" duration="280" />
  </animation>
 </tile>
 <tile id="453" type="water">
  <animation>
   <frame tileid="453" duration="280" />
   <frame tileid="454" duration="280" />
   <frame tileid="455" duration="280" />
   <frame tileid="456" duration="280" />
  </animation>
 </tile>
 <tile id="457" type="water">
  <animation>
   <frame tileid="457" duration="280" />
   <frame tileid="458" duration="280" />
   <frame tileid="459" duration="280" />
   <frame tileid="460" duration="280" />
  </animation>
 </tile>
 <tile id="461" type="water">
  <animation>
   <frame tileid="461" duration="280" />
   <frame tileid="462" duration="280" />
   <frame tileid="463" duration="280" />
   <frame tileid="464" duration="280" />
  </animation>
 </tile>
 <tile id="465" type="water">
  <animation>
   <frame tileid="465" duration="280" />
   <frame tileid="466" duration="280" />
   <frame tileid="467" duration="280" />
   <frame tileid="468" duration="280" />
  </animation>
 </tile>
 <tile id="469" type="water">
  <animation>
   <frame tileid="469" duration="280" />
   <frame tileid="470" duration="280" />
   <frame tileid="471" duration="280" />
   <frame tileid="472" duration="280" />
  </animation>
 </tile>
 <tile id="473" type="water">
  <animation>
   <frame tileid="473" duration="280" />
   <frame tileid="474" duration="280" />
   <frame tileid="475" duration="280" />
   <frame tileid="476" duration="280" />
  </animation>
 </tile>
 <tile id="477" type="water">
  <animation>
   <frame tileid="477" duration="280" />
   <frame tileid="478" duration="280" />
   <frame tileid="479" duration="280" />
   <frame tileid="480" duration="280" />
  </animation>
 </tile>
 <tile id="481" type="water">
  <animation>
   <frame tileid="481" duration="280" />
   <frame tileid="482" duration="280" />
   <frame tileid="483" duration="280" />
   <frame tileid="484" duration="280" />
  </animation>
 </tile>
 <tile id="485" type="water">
  <animation>
   <frame tileid="485" duration="280" />
   <frame tileid="486" duration="280" />
   <frame tileid="487" duration="280" />
   <frame tileid="488" duration="280" />
  </animation>
 </tile>
 <tile id="489" type="water">
  <animation>
   <frame tileid="489" duration="280" />
   <frame tileid="490" duration="280" />
   <frame tileid="491" duration="280" />
   <frame tileid="492" duration="280" />
  </animation>
 </tile>
 <tile id="493" type="water">
  <animation>
   <frame tileid="493" duration="280" />
   <frame tileid="494" duration="280" />
   <frame tileid="495" duration="280" />
   <frame tileid="496" duration="280" />
  </animation>
 </tile>
 <tile id="497" type="water">
  <animation>
   <frame tileid="497" duration="280" />
   <frame tileid="498" duration="280" />
   <frame tileid="499" duration="280" />
   <frame tileid="500" duration="280" />
  </animation>
 </tile>
 <tile id="501" type="water">
  <animation>
   <frame tileid="501" duration="280" />
   <frame tileid="502" duration="280" />
   <frame tileid="503" duration="280" />
   <frame tileid="504" duration="280" />
  </animation>
 </tile>
 <tile id="505" type="water">
  <animation>
   <frame tileid="505" duration="280" />
   <frame tileid="506" duration="280" />
   <frame tileid="507" duration="280" />
   <frame tileid="508" duration="280" />
  </animation>
 </tile>
 <tile id="509" type="water">
  <animation>
   <frame tileid="509" duration="280" />
   <frame tileid="510" duration="280" />
   <frame tileid="511" duration="280" />
   <frame tileid="512" duration="280" />
  </animation>
 </tile>
 <tile id="513" type="water">
  <animation>
   <frame tileid="513" duration="280" />
   <frame tileid="514" duration="280" />
   <frame tileid="515" duration="280" />
   <frame tileid="516" duration="280" />
  </animation>
 </tile>
 <tile id="517" type="water">
  <animation>
   <frame tileid="517" duration="280" />
   <frame tileid="518" duration="280" />
   <frame tileid="519" duration="280" />
   <frame tileid="520" duration="280" />
  </animation>
 </tile>
 <tile id="521" type="water">
  <animation>
   <frame tileid="521" duration="280" />
   <frame tileid="522" duration="280" />
   <frame tileid="523" duration="280" />
   <frame tileid="524" duration="280" />
  </animation>
 </tile>
 <tile id="525" type="water">
  <animation>
   <frame tileid="525" duration="280" />
   <frame tileid="526" duration="280" />
   <frame tileid="527" duration="280" />
   <frame tileid="528" duration="280" />
  </animation>
 </tile>
 <tile id="529" type="water">
  <animation>
   <frame tileid="529" duration="280" />
   <frame tileid="530" duration="280" />
   <frame tileid="531" duration="280" />
   <frame tileid="532" duration="280" />
  </animation>
 </tile>
 <tile id="533" type="water">
  <animation>
   <frame tileid="533" duration="280" />
   <frame tileid="534" duration="280" />
   <frame tileid="535" duration="280" />
   <frame tileid="536" duration="280" />
  </animation>
 </tile>
 <tile id="537" type="water">
  <animation>
   <frame tileid="537" duration="280" />
   <frame tileid="538" duration="280" />
   <frame tileid="539" duration="280" />
   <frame tileid="540" duration="280" />
  </animation>
 </tile>
 <tile id="541" type="water">
  <animation>
   <frame tileid="541" duration="280" />
   <frame tileid="542" duration="280" />
   <frame tileid="543" duration="280" />
   <frame tileid="544" duration="280" />
  </animation>
 </tile>
 <tile id="545" type="water">
  <animation>
   <frame tileid="545" duration="280" />
   <frame tileid="546" duration="280" />
   <frame tileid="547" duration="280" />
   <frame tileid="548" duration="280" />
  </animation>
 </tile>
 <tile id="549" type="water">
  <animation>
   <frame tileid="549" duration="280" />
   <frame tileid="550" duration="280" />
   <frame tileid="551" duration="280" />
   <frame tileid="552" duration="280" />
  </animation>
 </tile>
 <tile id="553" type="water">
  <animation>
   <frame tileid="553" duration="280" />
   <frame tileid="554" duration="280" />
   <frame tileid="555" duration="280" />
   <frame tileid="556" duration="280" />
  </animation>
 </tile>
 <tile id="557" type="water">
  <animation>
   <frame tileid="557" duration="280" />
   <frame tileid="558" duration="280" />
   <frame tileid="559" duration="280" />
   <frame tileid="560" duration="280" />
  </animation>
 </tile>
 <tile id="561" type="water">
  <animation>
   <frame tileid="561" duration="280" />
   <frame tileid="562" duration="280" />
   <frame tileid="563" duration="280" />
   <frame tileid="564" duration="280" />
  </animation>
 </tile>
 <tile id="565" type="water">
  <animation>
   <frame tileid="565" duration="280" />
   <frame tileid="566" duration="280" />
   <frame tileid="567" duration="280" />
   <frame tileid="568" duration="280" />
  </animation>
 </tile>
 <tile id="569" type="water">
  <animation>
   <frame tileid="569" duration="280" />
   <frame tileid="570" duration="280" />
   <frame tileid="571" duration="280" />
   <frame tileid="572" duration="280" />
  </animation>
 </tile>
 <tile id="573" type="water">
  <animation>
   <frame tileid="573" duration="280" />
   <frame tileid="574" duration="280" />
   <frame tileid="575" duration="280" />
   <frame tileid="576" duration="280" />
  </animation>
 </tile>
 <tile id="577" type="water">
  <animation>
   <frame tileid="577" duration="280" />
   <frame tileid="578" duration="280" />
   <frame tileid="579" duration="280" />
   <frame tileid="580" duration="280" />
  </animation>
 </tile>
 <tile id="581" type="water">
  <animation>
   <frame tileid="581" duration="280" />
   <frame tileid="582" duration="280" />
   <frame tileid="583" duration="280" />
   <frame tileid="584" duration="280" />
  </animation>
 </tile>
 <tile id="585" type="water">
  <animation>
   <frame tileid="585" duration="280" />
   <frame tileid="586" duration="280" />
   <frame tileid="587" duration="280" />
   <frame tileid="588" duration="280" />
  </animation>
 </tile>
 <tile id="589" type="water">
  <animation>
   <frame tileid="589" duration="280" />
   <frame tileid="590" duration="280" />
   <frame tileid="591" duration="280" />
   <frame tileid="592" duration="280" />
  </animation>
 </tile>
 <tile id="593" type="water">
  <animation>
   <frame tileid="593" duration="280" />
   <frame tileid="594" duration="280" />
   <frame tileid="595" duration="280" />
   <frame tileid="596" duration="280" />
  </animation>
 </tile>
 <tile id="597" type="water">
  <animation>
   <frame tileid="597" duration="280" />
   <frame tileid="598" duration="280" />
   <frame tileid="599" duration="280" />
   <frame tileid="600" duration="280" />
  </animation>
 </tile>
 <tile id="601" type="water" probability="3">
  <animation>
   <frame tileid="601" duration="280" />
   <frame tileid="602" duration="280" />
   <frame tileid="603" duration="280" />
   <frame tileid="604" duration="280" />
  </animation>
 </tile>
 <tile id="605" type="water" probability="2">
  <animation>
   <frame tileid="605" duration="280" />
   <frame tileid="606" duration="280" />
   <frame tileid="607" duration="280" />
   <frame tileid="608" duration="280" />
  </animation>
 </tile>
 <tile id="609" type="water" probability="3">
  <animation>
   <frame tileid="609" duration="280" />
   <frame tileid="610" duration="280" />
   <frame tileid="611" duration="280" />
   <frame tileid="612" duration="280" />
  </animation>
 </tile>
 <tile id="613" type="water" probability="2">
  <animation>
   <frame tileid="613" duration="280" />
   <frame tileid="614" duration="280" />
   <frame tileid="615" duration="280" />
   <frame tileid="616" duration="280" />
  </animation>
 </tile>
 <tile id="617" type="water" probability="3">
  <animation>
   <frame tileid="617" duration="280" />
   <frame tileid="618" duration="280" />
   <frame tileid="619" duration="280" />
   <frame tileid="620" duration="280" />
  </animation>
 </tile>
 <tile id="621" type="water" probability="0.4">
  <animation>
   <frame tileid="621" duration="280" />
   <frame tileid="622" duration="280" />
   <frame tileid="623" duration="280" />
   <frame tileid="624" duration="280" />
  </animation>
 </tile>
 <tile id="625" type="water" probability="0.25">
  <animation>
   <frame tileid="625" duration="280" />
   <frame tileid="626" duration="280" />
   <frame tileid="627" duration="280" />
   <frame tileid="628" duration="280" />
  </animation>
 </tile>
 <tile id="629" type="water">
  <animation>
   <frame tileid="629" duration="280" />
   <frame tileid="630" duration="280" />
   <frame tileid="631" duration="280" />
   <frame tileid="632" duration="280" />
  </animation>
 </tile>
 <tile id="633" type="water">
  <animation>
   <frame tileid="633" duration="280" />
   <frame tileid="634" duration="280" />
   <frame tileid="635" duration="280" />
   <frame tileid="636" duration="280" />
  </animation>
 </tile>
 <tile id="637" type="water">
  <animation>
   <frame tileid="637" duration="280" />
   <frame tileid="638" duration="280" />
   <frame tileid="639" duration="280" />
   <frame tileid="640" duration="280" />
  </animation>
 </tile>
 <tile id="641" type="water">
  <animation>
   <frame tileid="641" duration="280" />
   <frame tileid="642" duration="280" />
   <frame tileid="643" duration="280" />
   <frame tileid="644" duration="280" />
  </animation>
 </tile>
 <tile id="645" type="water">
  <animation>
   <frame tileid="645" duration="280" />
   <frame tileid="646" duration="280" />
   <frame tileid="647" duration="280" />
   <frame tileid="648" duration="280" />
  </animation>
 </tile>
 <tile id="649" type="water">
  <animation>
   <frame tileid="649" duration="280" />
   <frame tileid="650" duration="280" />
   <frame tileid="651" duration="280" />
   <frame tileid="652" duration="280" />
  </animation>
 </tile>
 <tile id="653" type="water">
  <animation>
   <frame tileid="653" duration="280" />
   <frame tileid="654" duration="280" />
   <frame tileid="655" duration="280" />
   <frame tileid="656" duration="280" />
  </animation>
 </tile>
 <tile id="657" type="water">
  <animation>
   <frame tileid="657" duration="280" />
   <frame tileid="658" duration="280" />
   <frame tileid="659" duration="280" />
   <frame tileid="660" duration="280" />
  </animation>
 </tile>
 <tile id="661" type="water">
  <animation>
   <frame tileid="661" duration="280" />
   <frame tileid="662" duration="280" />
   <frame tileid="663" duration="280" />
   <frame tileid="664" duration="280" />
  </animation>
 </tile>
 <tile id="665" type="water">
  <animation>
   <frame tileid="665" duration="280" />
   <frame tileid="666" duration="280" />
   <frame tileid="667" duration="280" />
   <frame tileid="668" duration="280" />
  </animation>
 </tile>
 <tile id="669" type="water">
  <animation>
   <frame tileid="669" duration="280" />
   <frame tileid="670" duration="280" />
   <frame tileid="671" duration="280" />
   <frame tileid="672" duration="280" />
  </animation>
 </tile>
 <tile id="673" type="water">
  <animation>
   <frame tileid="673" duration="280" />
   <frame tileid="674" duration="280" />
   <frame tileid="675" duration="280" />
   <frame tileid="676" duration="280" />
  </animation>
 </tile>
 <tile id="677" type="water">
  <animation>
   <frame tileid="677" duration="280" />
   <frame tileid="678" duration="280" />
   <frame tileid="679" duration="280" />
   <frame tileid="680" duration="280" />
  </animation>
 </tile>
 <tile id="681" type="water">
  <animation>
   <frame tileid="681" duration="280" />
   <frame tileid="682" duration="280" />
   <frame tileid="683" duration="280" />
   <frame tileid="684" duration="280" />
  </animation>
 </tile>
 <tile id="685" type="water">
  <animation>
   <frame tileid="685" duration="280" />
   <frame tileid="686" duration="280" />
   <frame tileid="687" duration="280" />
   <frame tileid="688" duration="280" />
  </animation>
 </tile>
 <tile id="689" type="water">
  <animation>
   <frame tileid="689" duration="280" />
   <frame tileid="690" duration="280" />
   <frame tileid="691" duration="280" />
   <frame tileid="692" duration="280" />
  </animation>
 </tile>
 <tile id="693" type="water">
  <animation>
   <frame tileid="693" duration="280" />
   <frame tileid="694" duration="280" />
   <frame tileid="695" duration="280" />
   <frame tileid="696" duration="280" />
  </animation>
 </tile>
 <tile id="697" type="water">
  <animation>
   <frame tileid="697" duration="280" />
   <frame tileid="698" duration="280" />
   <frame tileid="699" duration="280" />
   <frame tileid="700" duration="280" />
  </animation>
 </tile>
 <tile id="701" type="water">
  <animation>
   <frame tileid="701" duration="280" />
   <frame tileid="702" duration="280" />
   <frame tileid="703" duration="280" />
   <frame tileid="704" duration="280" />
  </animation>
 </tile>
 <tile id="705" type="water">
  <animation>
   <frame tileid="705" duration="280" />
   <frame tileid="706" duration="280" />
   <frame tileid="707" duration="280" />
   <frame tileid="708" duration="280" />
  </animation>
 </tile>
 <tile id="709" type="water">
  <animation>
   <frame tileid="709" duration="280" />
   <frame tileid="710" duration="280" />
   <frame tileid="711" duration="280" />
   <frame tileid="712" duration="280" />
  </animation>
 </tile>
 <tile id="713" type="water">
  <animation>
   <frame tileid="713" duration="280" />
   <frame tileid="714" duration="280" />
   <frame tileid="715" duration="280" />
   <frame tileid="716" duration="280" />
  </animation>
 </tile>
 <tile id="717" type="water">
  <animation>
   <frame tileid="717" duration="280" />
   <frame tileid="718" duration="280" />
   <frame tileid="719" duration="280" />
   <frame tileid="720" duration="280" />
  </animation>
 </tile>
 <tile id="721" type="water">
  <animation>
   <frame tileid="721" duration="280" />
   <frame tileid="722" duration="280" />
   <frame tileid="723" duration="280" />
   <frame tileid="724" duration="280" />
  </animation>
 </tile>
 <tile id="725" type="water">
  <animation>
   <frame tileid="725" duration="280" />
   <frame tileid="726" duration="280" />
   <frame tileid="727" duration="280" />
   <frame tileid="728" duration="280" />
  </animation>
 </tile>
 <tile id="729" type="water">
  <animation>
   <frame tileid="729" duration="280" />
   <frame tileid="730" duration="280" />
   <frame tileid="731" duration="280" />
   <frame tileid="732" duration="280" />
  </animation>
 </tile>
 <tile id="733" type="water">
  <animation>
   <frame tileid="733" duration="280" />
   <frame tileid="734" duration="280" />
   <frame tileid="735" duration="280" />
   <frame tileid="736" duration="280" />
  </animation>
 </tile>
 <tile id="737" type="water">
  <animation>
   <frame tileid="737" duration="280" />
   <frame tileid="738" duration="280" />
   <frame tileid="739" duration="280" />
   <frame tileid="740" duration="280" />
  </animation>
 </tile>
 <tile id="741" type="water">
  <animation>
   <frame tileid="741" duration="280" />
   <frame tileid="742" duration="280" />
   <frame tileid="743" duration="280" />
   <frame tileid="744" duration="280" />
  </animation>
 </tile>
 <tile id="745" type="water">
  <animation>
   <frame tileid="745" duration="280" />
   <frame tileid="746" duration="280" />
   <frame tileid="747" duration="280" />
   <frame tileid="748" duration="280" />
  </animation>
 </tile>
 <tile id="749" type="water">
  <animation>
   <frame tileid="749" duration="280" />
   <frame tileid="750" duration="280" />
   <frame tileid="751" duration="280" />
   <frame tileid="752" duration="280" />
  </animation>
 </tile>
 <tile id="753" type="water">
  <animation>
   <frame tileid="753" duration="280" />
   <frame tileid="754" duration="280" />
   <frame tileid="755" duration="280" />
   <frame tileid="756" duration="280" />
  </animation>
 </tile>
 <tile id="757" type="water">
  <animation>
   <frame tileid="757" duration="280" />
   <frame tileid="758" duration="280" />
   <frame tileid="759" duration="280" />
   <frame tileid="760" duration="280" />
  </animation>
 </tile>
 <tile id="761" type="water">
  <animation>
   <frame tileid="761" duration="280" />
   <frame tileid="762" duration="280" />
   <frame tileid="763" duration="280" />
   <frame tileid="764" duration="280" />
  </animation>
 </tile>
 <tile id="765" type="water">
  <animation>
   <frame tileid="765" duration="280" />
   <frame tileid="766" duration="280" />
   <frame tileid="767" duration="280" />
   <frame tileid="768" duration="280" />
  </animation>
 </tile>
 <tile id="769" type="water">
  <animation>
   <frame tileid="769" duration="280" />
   <frame tileid="770" duration="280" />
   <frame tileid="771" duration="280" />
   <frame tileid="772" duration="280" />
  </animation>
 </tile>
 <tile id="773" type="water">
  <animation>
   <frame tileid="773" duration="280" />
   <frame tileid="774" duration="280" />
   <frame tileid="775" duration="280" />
   <frame tileid="776" duration="280" />
  </animation>
 </tile>
 <tile id="777" type="water">
  <animation>
   <frame tileid="777" duration="280" />
   <frame tileid="778" duration="280" />
   <frame tileid="779" duration="280" />
   <frame tileid="780" duration="280" />
  </animation>
 </tile>
 <tile id="781" type="water">
  <animation>
   <frame tileid="781" duration="280" />
   <frame tileid="782" duration="280" />
   <frame tileid="783" duration="280" />
   <frame tileid="784" duration="280" />
  </animation>
 </tile>
 <tile id="785" type="water">
  <animation>
   <frame tileid="785" duration="280" />
   <frame tileid="786" duration="280" />
   <frame tileid="787" duration="280" />
   <frame tileid="788" duration="280" />
  </animation>
 </tile>
 <tile id="789" type="water">
  <animation>
   <frame tileid="789" duration="280" />
   <frame tileid="790" duration="280" />
   <frame tileid="791" duration="280" />
   <frame tileid="792" duration="280" />
  </animation>
 </tile>
 <tile id="793" type="water">
  <animation>
   <frame tileid="793" duration="280" />
   <frame tileid="794" duration="280" />
   <frame tileid="795" duration="280" />
   <frame tileid="796" duration="280" />
  </animation>
 </tile>
 <tile id="797" type="water">
  <animation>
   <frame tileid="797" duration="280" />
   <frame tileid="798" duration="280" />
   <frame tileid="799" duration="280" />
   <frame tileid="800" duration="280" />
  </animation>
 </tile>
 <tile id="801" type="water">
  <animation>
   <frame tileid="801" duration="280" />
   <frame tileid="802" duration="280" />
   <frame tileid="803" duration="280" />
   <frame tileid="804" duration="280" />
  </animation>
 </tile>
 <tile id="805" type="water">
  <animation>
   <frame tileid="805" duration="280" />
   <frame tileid="806" duration="280" />
   <frame tileid="807" duration="280" />
   <frame tileid="808" duration="280" />
  </animation>
 </tile>
 <tile id="809" type="water">
  <animation>
   <frame tileid="809" duration="280" />
   <frame tileid="810" duration="280" />
   <frame tileid="811" duration="280" />
   <frame tileid="812" duration="280" />
  </animation>
 </tile>
 <tile id="813" type="water">
  <animation>
   <frame tileid="813" duration="280" />
   <frame tileid="814" duration="280" />
   <frame tileid="815" duration="280" />
   <frame tileid="816" duration="280" />
  </animation>
 </tile>
 <tile id="817" type="water">
  <animation>
   <frame tileid="817" duration="280" />
   <frame tileid="818" duration="280" />
   <frame tileid="819" duration="280" />
   <frame tileid="820" duration="280" />
  </animation>
 </tile>
 <tile id="821" type="water">
  <animation>
   <frame tileid="821" duration="280" />
   <frame tileid="822" duration="280" />
   <frame tileid="823" duration="280" />
   <frame tileid="824" duration="280" />
  </animation>
 </tile>
 <tile id="825" type="water">
  <animation>
   <frame tileid="825" duration="280" />
   <frame tileid="826" duration="280" />
   <frame tileid="827" duration="280" />
   <frame tileid="828" duration="280" />
  </animation>
 </tile>
 <tile id="829" type="water">
  <animation>
   <frame tileid="829" duration="280" />
   <frame tileid="830" duration="280" />
   <frame tileid="831" duration="280" />
   <frame tileid="832" duration="280" />
  </animation>
 </tile>
 <tile id="833" type="water">
  <animation>
   <frame tileid="833" duration="280" />
   <frame tileid="834" duration="280" />
   <frame tileid="835" duration="280" />
   <frame tileid="836" duration="280" />
  </animation>
 </tile>
 <tile id="837" type="water">
  <animation>
   <frame tileid="837" duration="280" />
   <frame tileid="838" duration="280" />
   <frame tileid="839" duration="280" />
   <frame tileid="840" duration="280" />
  </animation>
 </tile>
 <tile id="841" type="water">
  <animation>
   <frame tileid="841" duration="280" />
   <frame tileid="842" duration="280" />
   <frame tileid="843" duration="280" />
   <frame tileid="844" duration="280" />
  </animation>
 </tile>
 <tile id="845" type="water">
  <animation>
   <frame tileid="845" duration="280" />
   <frame tileid="846" duration="280" />
   <frame tileid="847" duration="280" />
   <frame tileid="848" duration="280" />
  </animation>
 </tile>
 <tile id="849" type="water">
  <animation>
   <frame tileid="849" duration="280" />
   <frame tileid="850" duration="280" />
   <frame tileid="851" duration="280" />
   <frame tileid="852" duration="280" />
  </animation>
 </tile>
 <tile id="853" type="water">
  <animation>
   <frame tileid="853" duration="280" />
   <frame tileid="854" duration="280" />
   <frame tileid="855" duration="280" />
   <frame tileid="856" duration="280" />
  </animation>
 </tile>
 <tile id="857" type="water">
  <animation>
   <frame tileid="857" duration="280" />
   <frame tileid="858" duration="280" />
   <frame tileid="859" duration="280" />
   <frame tileid="860" duration="280" />
  </animation>
 </tile>
 <tile id="861" type="water">
  <animation>
   <frame tileid="861" duration="280" />
   <frame tileid="862" duration="280" />
   <frame tileid="863" duration="280" />
   <frame tileid="864" duration="280" />
  </animation>
 </tile>
 <tile id="865" type="water">
  <animation>
   <frame tileid="865" duration="280" />
   <frame tileid="866" duration="280" />
   <frame tileid="867" duration="280" />
   <frame tileid="868" duration="280" />
  </animation>
 </tile>
 <tile id="869" type="water">
  <animation>
   <frame tileid="869" duration="280" />
   <frame tileid="870" duration="280" />
   <frame tileid="871" duration="280" />
   <frame tileid="872" duration="280" />
  </animation>
 </tile>
 <tile id="873" type="water">
  <animation>
   <frame tileid="873" duration="280" />
   <frame tileid="874" duration="280" />
   <frame tileid="875" duration="280" />
   <frame tileid="876" duration="280" />
  </animation>
 </tile>
 <tile id="877" type="water">
  <animation>
   <frame tileid="877" duration="280" />
   <frame tileid="878" duration="280" />
   <frame tileid="879" duration="280" />
   <frame tileid="880" duration="280" />
  </animation>
 </tile>
 <tile id="881" type="water">
  <animation>
   <frame tileid="881" duration="280" />
   <frame tileid="882" duration="280" />
   <frame tileid="883" duration="280" />
   <frame tileid="884" duration="280" />
  </animation>
 </tile>
 <tile id="885" type="water">
  <animation>
   <frame tileid="885" duration="280" />
   <frame tileid="886" duration="280" />
   <frame tileid="887" duration="280" />
   <frame tileid="888" duration="280" />
  </animation>
 </tile>
 <tile id="889" type="water">
  <animation>
   <frame tileid="889" duration="280" />
   <frame tileid="890" duration="280" />
   <frame tileid="891" duration="280" />
   <frame tileid="892" duration="280" />
  </animation>
 </tile>
 <tile id="893" type="water">
  <animation>
   <frame tileid="893" duration="280" />
   <frame tileid="894" duration="280" />
   <frame tileid="895" duration="280" />
   <frame tileid="896" duration="280" />
  </animation>
 </tile>
 <tile id="897" type="water">
  <animation>
   <frame tileid="897" duration="280" />
   <frame tileid="898" duration="280" />
   <frame tileid="899" duration="280" />
   <frame tileid="900" duration="280" />
  </animation>
 </tile>
 <tile id="901" type="water">
  <animation>
   <frame tileid="901" duration="280" />
   <frame tileid="902" duration="280" />
   <frame tileid="903" duration="280" />
   <frame tileid="904" duration="280" />
  </animation>
 </tile>
 <tile id="905" type="water">
  <animation>
   <frame tileid="905" duration="280" />
   <frame tileid="906" duration="280" />
   <frame tileid="907" duration="280" />
   <frame tileid="908" duration="280" />
  </animation>
 </tile>
 <tile id="909" type="water">
  <animation>
   <frame tileid="909" duration="280" />
   <frame tileid="910" duration="280" />
   <frame tileid="911" duration="280" />
   <frame tileid="912" duration="280" />
  </animation>
 </tile>
 <tile id="913" type="water">
  <animation>
   <frame tileid="913" duration="280" />
   <frame tileid="914" duration="280" />
   <frame tileid="915" duration="280" />
   <frame tileid="916" duration="280" />
  </animation>
 </tile>
 <tile id="917" type="water">
  <animation>
   <frame tileid="917" duration="280" />
   <frame tileid="918" duration="280" />
   <frame tileid="919" duration="280" />
   <frame tileid="920" duration="280" />
  </animation>
 </tile>
 <tile id="921" type="water">
  <animation>
   <frame tileid="921" duration="280" />
   <frame tileid="922" duration="280" />
   <frame tileid="923" duration="280" />
   <frame tileid="924" duration="280" />
  </animation>
 </tile>
 <tile id="925" type="water">
  <animation>
   <frame tileid="925" duration="280" />
   <frame tileid="926" duration="280" />
   <frame tileid="927" duration="280" />
   <frame tileid="928" duration="280" />
  </animation>
 </tile>
 <tile id="929" type="water">
  <animation>
   <frame tileid="929" duration="280" />
   <frame tileid="930" duration="280" />
   <frame tileid="931" duration="280" />
   <frame tileid="932" duration="280" />
  </animation>
 </tile>
 <tile id="933" type="water">
  <animation>
   <frame tileid="933" duration="280" />
   <frame tileid="934" duration="280" />
   <frame tileid="935" duration="280" />
   <frame tileid="936" duration="280" />
  </animation>
 </tile>
 <tile id="937" type="water">
  <animation>
   <frame tileid="937" duration="280" />
   <frame tileid="938" duration="280" />
   <frame tileid="939" duration="280" />
   <frame tileid="940" duration="280" />
  </animation>
 </tile>
 <tile id="941" type="water">
  <animation>
   <frame tileid="941" duration="280" />
   <frame tileid="942" duration="280" />
   <frame tileid="943" duration="280" />
   <frame tileid="944" duration="280" />
  </animation>
 </tile>
 <tile id="945" type="water">
  <animation>
   <frame tileid="945" duration="280" />
   <frame tileid="946" duration="280" />
   <frame tileid="947" duration="280" />
   <frame tileid="948" duration="280" />
  </animation>
 </tile>
 <tile id="949" type="water">
  <animation>
   <frame tileid="949" duration="280" />
   <frame tileid="950" duration="280" />
   <frame tileid="951" duration="280" />
   <frame tileid="952" duration="280" />
  </animation>
 </tile>
 <tile id="953" type="water">
  <animation>
   <frame tileid="953" duration="280" />
   <frame tileid="954" duration="280" />
   <frame tileid="955" duration="280" />
   <frame tileid="956" duration="280" />
  </animation>
 </tile>
 <tile id="957" type="water">
  <animation>
   <frame tileid="957" duration="280" />
   <frame tileid="958" duration="280" />
   <frame tileid="959" duration="280" />
   <frame tileid="960" duration="280" />
  </animation>
 </tile>
 <tile id="961" type="water">
  <animation>
   <frame tileid="961" duration="280" />
   <frame tileid="962" duration="280" />
   <frame tileid="963" duration="280" />
   <frame tileid="964" duration="280" />
  </animation>
 </tile>
 <tile id="965" type="water">
  <animation>
   <frame tileid="965" duration="280" />
   <frame tileid="966" duration="280" />
   <frame tileid="967" duration="280" />
   <frame tileid="968" duration="280" />
  </animation>
 </tile>
 <tile id="969" type="water">
  <animation>
   <frame tileid="969" duration="280" />
   <frame tileid="970" duration="280" />
   <frame tileid="971" duration="280" />
   <frame tileid="972" duration="280" />
  </animation>
 </tile>
 <tile id="973" type="water">
  <animation>
   <frame tileid="973" duration="280" />
   <frame tileid="974" duration="280" />
   <frame tileid="975" duration="280" />
   <frame tileid="976" duration="280" />
  </animation>
 </tile>
 <tile id="977" type="water">
  <animation>
   <frame tileid="977" duration="280" />
   <frame tileid="978" duration="280" />
   <frame tileid="979" duration="280" />
   <frame tileid="980" duration="280" />
  </animation>
 </tile>
 <tile id="981" type="water">
  <animation>
   <frame tileid="981" duration="280" />
   <frame tileid="982" duration="280" />
   <frame tileid="983" duration="280" />
   <frame tileid="984" duration="280" />
  </animation>
 </tile>
 <tile id="985" type="water">
  <animation>
   <frame tileid="985" duration="280" />
   <frame tileid="986" duration="280" />
   <frame tileid="987" duration="280" />
   <frame tileid="988" duration="280" />
  </animation>
 </tile>
 <tile id="989" type="water">
  <animation>
   <frame tileid="989" duration="280" />
   <frame tileid="990" duration="280" />
   <frame tileid="991" duration="280" />
   <frame tileid="992" duration="280" />
  </animation>
 </tile>
 <tile id="993" type="water">
  <animation>
   <frame tileid="993" duration="280" />
   <frame tileid="994" duration="280" />
   <frame tileid="995" duration="280" />
   <frame tileid="996" duration="280" />
  </animation>
 </tile>
 <tile id="997" type="water">
  <animation>
   <frame tileid="997" duration="280" />
   <frame tileid="998" duration="280" />
   <frame tileid="999" duration="280" />
   <frame tileid="1000" duration="280" />
  </animation>
 </tile>
 <tile id="1001" type="water">
  <animation>
   <frame tileid="1001" duration="280" />
   <frame tileid="1002" duration="280" />
   <frame tileid="1003" duration="280" />
   <frame tileid="1004" duration="280" />
  </animation>
 </tile>
 <tile id="1005" type="water">
  <animation>
   <frame tileid="1005" duration="280" />
   <frame tileid="1006" duration="280" />
   <frame tileid="1007" duration="280" />
   <frame tileid="1008" duration="280" />
  </animation>
 </tile>
 <tile id="1009" type="water">
  <animation>
   <frame tileid="1009" duration="280" />
   <frame tileid="1010" duration="280" />
   <frame tileid="1011" duration="280" />
   <frame tileid="1012" duration="280" />
  </animation>
 </tile>
 <tile id="1013" type="water">
  <animation>
   <frame tileid="1013" duration="280" />
   <frame tileid="1014" duration="280" />
   <frame tileid="1015" duration="280" />
   <frame tileid="1016" duration="280" />
  </animation>
 </tile>
 <tile id="1017" type="water">
  <animation>
   <frame tileid="1017" duration="280" />
   <frame tileid="1018" duration="280" />
   <frame tileid="1019" duration="280" />
   <frame tileid="1020" duration="280" />
  </animation>
 </tile>
 <tile id="1021" type="water">
  <animation>
   <frame tileid="1021" duration="280" />
   <frame tileid="1022" duration="280" />
   <frame tileid="1023" duration="280" />
   <frame tileid="1024" duration="280" />
  </animation>
 </tile>
 <tile id="1025" type="bridge" />
 <tile id="1026" type="bridge" />
 <tile id="1027" type="bridge" />
 <tile id="1028" type="bridge" />
 <tile id="1029" type="bridge" />
 <tile id="1030" type="bridge" />
 <tile id="1031" type="bridge" />
 <tile id="1032" type="bridge" />
 <tile id="1033" type="bridge" />
 <tile id="1034" type="bridge" />
 <tile id="1035" type="bridge" />
 <tile id="1036" type="bridge" />
 <tile id="1037" type="bridge" />
 <tile id="1038" type="bridge" />
 <tile id="1039" type="bridge" />
 <tile id="1040" type="bridge" />
 <tile id="1041" type="bridge" />
 <tile id="1042" type="bridge" />
 <tile id="1043" type="bridge" />
 <tile id="1044" type="bridge" />
 <tile id="1045" type="bridge" />
 <tile id="1046" type="bridge" />
 <tile id="1047" type="bridge" />
 <tile id="1048" type="bridge" />
 <tile id="1049" type="bridge" />
 <tile id="1050" type="bridge" />
 <tile id="1051" type="bridge" />
 <tile id="1052" type="bridge" />
 <tile id="1053" type="bridge" />
 <tile id="1054" type="bridge" />
 <tile id="1055" type="bridge" />
 <tile id="1056" type="bridge" />
 <tile id="1057" type="bridge" />
 <tile id="1058" type="bridge" />
 <tile id="1059" type="bridge" />
 <tile id="1060" type="bridge" />
 <tile id="1061" type="bridge" />
 <tile id="1062" type="bridge" />
 <tile id="1063" type="bridge" />
 <tile id="1064" type="bridge" />
 <tile id="1065" type="bridge" />
 <tile id="1066" type="bridge" />
 <tile id="1067" type="bridge" />
 <tile id="1068" type="bridge" />
 <tile id="1069" type="bridge" />
 <tile id="1070" type="bridge" />
 <tile id="1071" type="bridge" />
 <tile id="1072" type="bridge" />
 <tile id="1073" type="tall-grass">
  <animation>
   <frame tileid="1073" duration="280" />
   <frame tileid="1074" duration="280" />
   <frame tileid="1075" duration="280" />
   <frame tileid="1076" duration="280" />
  </animation>
 </tile>
 <tile id="1077" type="tall-grass">
  <animation>
   <frame tileid="1077" duration="280" />
   <frame tileid="1078" duration="280" />
   <frame tileid="1079" duration="280" />
   <frame tileid="1080" duration="280" />
  </animation>
 </tile>
 <tile id="1081" type="tall-grass">
  <animation>
   <frame tileid="1081" duration="280" />
   <frame tileid="1082" duration="280" />
   <frame tileid="1083" duration="280" />
   <frame tileid="1084" duration="280" />
  </animation>
 </tile>
 <tile id="1085" type="tall-grass">
  <animation>
   <frame tileid="1085" duration="280" />
   <frame tileid="1086" duration="280" />
   <frame tileid="1087" duration="280" />
   <frame tileid="1088" duration="280" />
  </animation>
 </tile>
 <tile id="1089" type="tall-grass">
  <animation>
   <frame tileid="1089" duration="280" />
   <frame tileid="1090" duration="280" />
   <frame tileid="1091" duration="280" />
   <frame tileid="1092" duration="280" />
  </animation>
 </tile>
 <tile id="1093" type="tall-grass">
  <animation>
   <frame tileid="1093" duration="280" />
   <frame tileid="1094" duration="280" />
   <frame tileid="1095" duration="280" />
   <frame tileid="1096" duration="280" />
  </animation>
 </tile>
 <tile id="1097" type="tall-grass">
  <animation>
   <frame tileid="1097" duration="280" />
   <frame tileid="1098" duration="280" />
   <frame tileid="1099" duration="280" />
   <frame tileid="1100" duration="280" />
  </animation>
 </tile>
 <tile id="1101" type="tall-grass">
  <animation>
   <frame tileid="1101" duration="280" />
   <frame tileid="1102" duration="280" />
   <frame tileid="1103" duration="280" />
   <frame tileid="1104" duration="280" />
  </animation>
 </tile>
 <tile id="1105" type="tall-grass">
  <animation>
   <frame tileid="1105" duration="280" />
   <frame tileid="1106" duration="280" />
   <frame tileid="1107" duration="280" />
   <frame tileid="1108" duration="280" />
  </animation>
 </tile>
 <tile id="1109" type="tall-grass">
  <animation>
   <frame tileid="1109" duration="280" />
   <frame tileid="1110" duration="280" />
   <frame tileid="1111" duration="280" />
   <frame tileid="1112" duration="280" />
  </animation>
 </tile>
 <tile id="1113" type="tall-grass">
  <animation>
   <frame tileid="1113" duration="280" />
   <frame tileid="1114" duration="280" />
   <frame tileid="1115" duration="280" />
   <frame tileid="1116" duration="280" />
  </animation>
 </tile>
 <tile id="1117" type="tall-grass">
  <animation>
   <frame tileid="1117" duration="280" />
   <frame tileid="1118" duration="280" />
   <frame tileid="1119" duration="280" />
   <frame tileid="1120" duration="280" />
  </animation>
 </tile>
 <tile id="1121" type="tall-grass">
  <animation>
   <frame tileid="1121" duration="280" />
   <frame tileid="1122" duration="280" />
   <frame tileid="1123" duration="280" />
   <frame tileid="1124" duration="280" />
  </animation>
 </tile>
 <tile id="1125" type="tall-grass">
  <animation>
   <frame tileid="1125" duration="280" />
   <frame tileid="1126" duration="280" />
   <frame tileid="1127" duration="280" />
   <frame tileid="1128" duration="280" />
  </animation>
 </tile>
 <tile id="1129" type="tall-grass">
  <animation>
   <frame tileid="1129" duration="280" />
   <frame tileid="1130" duration="280" />
   <frame tileid="1131" duration="280" />
   <frame tileid="1132" duration="280" />
  </animation>
 </tile>
 <tile id="1133" type="tall-grass">
  <animation>
   <frame tileid="1133" duration="280" />
   <frame tileid="1134" duration="280" />
   <frame tileid="1135" duration="280" />
   <frame tileid="1136" duration="280" />
  </animation>
 </tile>
 <tile id="1137" type="tall-grass">
  <animation>
   <frame tileid="1137" duration="280" />
   <frame tileid="1138" duration="280" />
   <frame tileid="1139" duration="280" />
   <frame tileid="1140" duration="280" />
  </animation>
 </tile>
 <tile id="1141" type="tall-grass">
  <animation>
   <frame tileid="1141" duration="280" />
   <frame tileid="1142" duration="280" />
   <frame tileid="1143" duration="280" />
   <frame tileid="1144" duration="280" />
  </animation>
 </tile>
 <tile id="1145" type="tall-grass">
  <animation>
   <frame tileid="1145" duration="280" />
   <frame tileid="1146" duration="280" />
   <frame tileid="1147" duration="280" />
   <frame tileid="1148" duration="280" />
  </animation>
 </tile>
 <tile id="1149" type="tall-grass">
  <animation>
   <frame tileid="1149" duration="280" />
   <frame tileid="1150" duration="280" />
   <frame tileid="1151" duration="280" />
   <frame tileid="1152" duration="280" />
  </animation>
 </tile>
 <tile id="1153" type="tall-grass">
  <animation>
   <frame tileid="1153" duration="280" />
   <frame tileid="1154" duration="280" />
   <frame tileid="1155" duration="280" />
   <frame tileid="1156" duration="280" />
  </animation>
 </tile>
 <tile id="1157" type="tall-grass">
  <animation>
   <frame tileid="1157" duration="280" />
   <frame tileid="1158" duration="280" />
   <frame tileid="1159" duration="280" />
   <frame tileid="1160" duration="280" />
  </animation>
 </tile>
 <tile id="1161" type="tall-grass">
  <animation>
   <frame tileid="1161" duration="280" />
   <frame tileid="1162" duration="280" />
   <frame tileid="1163" duration="280" />
   <frame tileid="1164" duration="280" />
  </animation>
 </tile>
 <tile id="1165" type="tall-grass">
  <animation>
   <frame tileid="1165" duration="280" />
   <frame tileid="1166" duration="280" />
   <frame tileid="1167" duration="280" />
   <frame tileid="1168" duration="280" />
  </animation>
 </tile>
 <tile id="1169" type="tall-grass">
  <animation>
   <frame tileid="1169" duration="280" />
   <frame tileid="1170" duration="280" />
   <frame tileid="1171" duration="280" />
   <frame tileid="1172" duration="280" />
  </animation>
 </tile>
 <tile id="1173" type="tall-grass">
  <animation>
   <frame tileid="1173" duration="280" />
   <frame tileid="1174" duration="280" />
   <frame tileid="1175" duration="280" />
   <frame tileid="1176" duration="280" />
  </animation>
 </tile>
 <tile id="1177" type="tall-grass">
  <animation>
   <frame tileid="1177" duration="280" />
   <frame tileid="1178" duration="280" />
   <frame tileid="1179" duration="280" />
   <frame tileid="1180" duration="280" />
  </animation>
 </tile>
 <tile id="1181" type="tall-grass">
  <animation>
   <frame tileid="1181" duration="280" />
   <frame tileid="1182" duration="280" />
   <frame tileid="1183" duration="280" />
   <frame tileid="1184" duration="280" />
  </animation>
 </tile>
 <tile id="1185" type="tall-grass">
  <animation>
   <frame tileid="1185" duration="280" />
   <frame tileid="1186" duration="280" />
   <frame tileid="1187" duration="280" />
   <frame tileid="1188" duration="280" />
  </animation>
 </tile>
 <tile id="1189" type="tall-grass">
  <animation>
   <frame tileid="1189" duration="280" />
   <frame tileid="1190" duration="280" />
   <frame tileid="1191" duration="280" />
   <frame tileid="1192" duration="280" />
  </animation>
 </tile>
 <tile id="1193" type="tall-grass">
  <animation>
   <frame tileid="1193" duration="280" />
   <frame tileid="1194" duration="280" />
   <frame tileid="1195" duration="280" />
   <frame tileid="1196" duration="280" />
  </animation>
 </tile>
 <tile id="1197" type="tall-grass">
  <animation>
   <frame tileid="1197" duration="280" />
   <frame tileid="1198" duration="280" />
   <frame tileid="1199" duration="280" />
   <frame tileid="1200" duration="280" />
  </animation>
 </tile>
 <tile id="1201" type="tall-grass">
  <animation>
   <frame tileid="1201" duration="280" />
   <frame tileid="1202" duration="280" />
   <frame tileid="1203" duration="280" />
   <frame tileid="1204" duration="280" />
  </animation>
 </tile>
 <tile id="1205" type="tall-grass">
  <animation>
   <frame tileid="1205" duration="280" />
   <frame tileid="1206" duration="280" />
   <frame tileid="1207" duration="280" />
   <frame tileid="1208" duration="280" />
  </animation>
 </tile>
 <tile id="1209" type="tall-grass">
  <animation>
   <frame tileid="1209" duration="280" />
   <frame tileid="1210" duration="280" />
   <frame tileid="1211" duration="280" />
   <frame tileid="1212" duration="280" />
  </animation>
 </tile>
 <tile id="1213" type="tall-grass">
  <animation>
   <frame tileid="1213" duration="280" />
   <frame tileid="1214" duration="280" />
   <frame tileid="1215" duration="280" />
   <frame tileid="1216" duration="280" />
  </animation>
 </tile>
 <tile id="1217" type="tall-grass">
  <animation>
   <frame tileid="1217" duration="280" />
   <frame tileid="1218" duration="280" />
   <frame tileid="1219" duration="280" />
   <frame tileid="1220" duration="280" />
  </animation>
 </tile>
 <tile id="1221" type="tall-grass">
  <animation>
   <frame tileid="1221" duration="280" />
   <frame tileid="1222" duration="280" />
   <frame tileid="1223" duration="280" />
   <frame tileid="1224" duration="280" />
  </animation>
 </tile>
 <tile id="1225" type="tall-grass">
  <animation>
   <frame tileid="1225" duration="280" />
   <frame tileid="1226" duration="280" />
   <frame tileid="1227" duration="280" />
   <frame tileid="1228" duration="280" />
  </animation>
 </tile>
 <tile id="1229" type="tall-grass">
  <animation>
   <frame tileid="1229" duration="280" />
   <frame tileid="1230" duration="280" />
   <frame tileid="1231" duration="280" />
   <frame tileid="1232" duration="280" />
  </animation>
 </tile>
 <tile id="1233" type="tall-grass">
  <animation>
   <frame tileid="1233" duration="280" />
   <frame tileid="1234" duration="280" />
   <frame tileid="1235" duration="280" />
   <frame tileid="1236" duration="280" />
  </animation>
 </tile>
 <tile id="1237" type="tall-grass">
  <animation>
   <frame tileid="1237" duration="280" />
   <frame tileid="1238" duration="280" />
   <frame tileid="1239" duration="280" />
   <frame tileid="1240" duration="280" />
  </animation>
 </tile>
 <tile id="1241" type="tall-grass">
  <animation>
   <frame tileid="1241" duration="280" />
   <frame tileid="1242" duration="280" />
   <frame tileid="1243" duration="280" />
   <frame tileid="1244" duration="280" />
  </animation>
 </tile>
 <tile id="1245" type="tall-grass">
  <animation>
   <frame tileid="1245" duration="280" />
   <frame tileid="1246" duration="280" />
   <frame tileid="1247" duration="280" />
   <frame tileid="1248" duration="280" />
  </animation>
 </tile>
 <tile id="1249" type="tall-grass">
  <animation>
   <frame tileid="1249" duration="280" />
   <frame tileid="1250" duration="280" />
   <frame tileid="1251" duration="280" />
   <frame tileid="1252" duration="280" />
  </animation>
 </tile>
 <tile id="1253" type="tall-grass">
  <animation>
   <frame tileid="1253" duration="280" />
   <frame tileid="1254" duration="280" />
   <frame tileid="1255" duration="280" />
   <frame tileid="1256" duration="280" />
  </animation>
 </tile>
 <tile id="1257" type="tall-grass">
  <animation>
   <frame tileid="1257" duration="280" />
   <frame tileid="1258" duration="280" />
   <frame tileid="1259" duration="280" />
   <frame tileid="1260" duration="280" />
  </animation>
 </tile>
 <tile id="1261" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1262" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1263" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1264" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1265" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1266" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1267" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1268" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1269" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1270" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1271" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1272" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1273" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1274" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1275" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1276" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1277" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1278" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1279" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1280" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1281" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1282" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1283" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1284" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1285" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1286" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1287" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1288" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1289" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1290" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1291" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1292" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1293" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1294" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1295" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1296" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1297" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1298" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1299" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1300" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1301" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1302" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1303" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1304" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1305" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1306" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1307" type="hedge" probability="2">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1308" type="hedge" probability="2">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1309" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1310" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1311" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="2" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="1312" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="14" height="12" />
  </objectgroup>
 </tile>
 <tile id="1313" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="2" width="12" height="14" />
  </objectgroup>
 </tile>
 <tile id="1314" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="14" height="14" />
  </objectgroup>
 </tile>
 <tile id="1315" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="14" height="14" />
  </objectgroup>
 </tile>
 <tile id="1316" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="2" width="14" height="12" />
  </objectgroup>
 </tile>
 <tile id="1317" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="1318" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="2" width="14" height="14" />
  </objectgroup>
 </tile>
 <tile id="1319" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="1320" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="1321" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="2" width="14" height="14" />
  </objectgroup>
 </tile>
 <tile id="1322" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="1323" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="1324" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="12" height="14" />
  </objectgroup>
 </tile>
 <tile id="1325" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="14" height="14" />
  </objectgroup>
 </tile>
 <tile id="1326" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="14" height="14" />
  </objectgroup>
 </tile>
 <tile id="1327" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <tile id="1328" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="14" height="16" />
  </objectgroup>
 </tile>
 <tile id="1329" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="14" height="16" />
  </objectgroup>
 </tile>
 <tile id="1330" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="14" height="16" />
  </objectgroup>
 </tile>
 <tile id="1331" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="14" height="16" />
  </objectgroup>
 </tile>
 <tile id="1332" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="14" height="14" />
  </objectgroup>
 </tile>
 <tile id="1333" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="1334" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="1335" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="14" height="16" />
  </objectgroup>
 </tile>
 <tile id="1336" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1337" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1338" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1339" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1340" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="14" height="16" />
  </objectgroup>
 </tile>
 <tile id="1341" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1342" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1343" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1344" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1345" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="14" height="14" />
  </objectgroup>
 </tile>
 <tile id="1346" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="1347" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="1348" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="14" height="16" />
  </objectgroup>
 </tile>
 <tile id="1349" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1350" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1351" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1352" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1353" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="14" height="16" />
  </objectgroup>
 </tile>
 <tile id="1354" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1355" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1356" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1357" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1358" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1359" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="5" width="6" height="6" />
  </objectgroup>
 </tile>
 <tile id="1360" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="5" width="11" height="6" />
  </objectgroup>
 </tile>
 <tile id="1361" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="5" width="6" height="11" />
  </objectgroup>
 </tile>
 <tile id="1362" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="5" width="11" height="11" />
  </objectgroup>
 </tile>
 <tile id="1363" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="5" width="11" height="11" />
  </objectgroup>
 </tile>
 <tile id="1364" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="5" width="11" height="6" />
  </objectgroup>
 </tile>
 <tile id="1365" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="5" width="16" height="6" />
  </objectgroup>
 </tile>
 <tile id="1366" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="5" width="11" height="11" />
  </objectgroup>
 </tile>
 <tile id="1367" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="5" width="16" height="11" />
  </objectgroup>
 </tile>
 <tile id="1368" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="5" width="16" height="11" />
  </objectgroup>
 </tile>
 <tile id="1369" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="5" width="11" height="11" />
  </objectgroup>
 </tile>
 <tile id="1370" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="5" width="16" height="11" />
  </objectgroup>
 </tile>
 <tile id="1371" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="5" width="16" height="11" />
  </objectgroup>
 </tile>
 <tile id="1372" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="6" height="11" />
  </objectgroup>
 </tile>
 <tile id="1373" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="11" height="11" />
  </objectgroup>
 </tile>
 <tile id="1374" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="11" height="11" />
  </objectgroup>
 </tile>
 <tile id="1375" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="6" height="16" />
  </objectgroup>
 </tile>
 <tile id="1376" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="11" height="16" />
  </objectgroup>
 </tile>
 <tile id="1377" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="11" height="16" />
  </objectgroup>
 </tile>
 <tile id="1378" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="11" height="16" />
  </objectgroup>
 </tile>
 <tile id="1379" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="11" height="16" />
  </objectgroup>
 </tile>
 <tile id="1380" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="11" height="11" />
  </objectgroup>
 </tile>
 <tile id="1381" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="11" />
  </objectgroup>
 </tile>
 <tile id="1382" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="11" />
  </objectgroup>
 </tile>
 <tile id="1383" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="11" height="16" />
  </objectgroup>
 </tile>
 <tile id="1384" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1385" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1386" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1387" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1388" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="11" height="16" />
  </objectgroup>
 </tile>
 <tile id="1389" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1390" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1391" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1392" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1393" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="11" height="11" />
  </objectgroup>
 </tile>
 <tile id="1394" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="11" />
  </objectgroup>
 </tile>
 <tile id="1395" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="11" />
  </objectgroup>
 </tile>
 <tile id="1396" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="11" height="16" />
  </objectgroup>
 </tile>
 <tile id="1397" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1398" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1399" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1400" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1401" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="11" height="16" />
  </objectgroup>
 </tile>
 <tile id="1402" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1403" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1404" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1405" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1406" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="1" width="14" height="14" />
  </objectgroup>
 </tile>
 <tile id="1407" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="1" width="15" height="14" />
  </objectgroup>
 </tile>
 <tile id="1408" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="1" width="14" height="15" />
  </objectgroup>
 </tile>
 <tile id="1409" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="1" width="15" height="15" />
  </objectgroup>
 </tile>
 <tile id="1410" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="1" width="15" height="15" />
  </objectgroup>
 </tile>
 <tile id="1411" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="1" width="15" height="14" />
  </objectgroup>
 </tile>
 <tile id="1412" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="1" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="1413" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="1" width="15" height="15" />
  </objectgroup>
 </tile>
 <tile id="1414" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="1" width="16" height="15" />
  </objectgroup>
 </tile>
 <tile id="1415" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="1" width="16" height="15" />
  </objectgroup>
 </tile>
 <tile id="1416" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="1" width="15" height="15" />
  </objectgroup>
 </tile>
 <tile id="1417" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="1" width="16" height="15" />
  </objectgroup>
 </tile>
 <tile id="1418" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="1" width="16" height="15" />
  </objectgroup>
 </tile>
 <tile id="1419" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="14" height="15" />
  </objectgroup>
 </tile>
 <tile id="1420" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="15" height="15" />
  </objectgroup>
 </tile>
 <tile id="1421" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="15" height="15" />
  </objectgroup>
 </tile>
 <tile id="1422" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="14" height="16" />
  </objectgroup>
 </tile>
 <tile id="1423" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="15" height="16" />
  </objectgroup>
 </tile>
 <tile id="1424" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="15" height="16" />
  </objectgroup>
 </tile>
 <tile id="1425" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="15" height="16" />
  </objectgroup>
 </tile>
 <tile id="1426" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="15" height="16" />
  </objectgroup>
 </tile>
 <tile id="1427" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="15" height="15" />
  </objectgroup>
 </tile>
 <tile id="1428" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="15" />
  </objectgroup>
 </tile>
 <tile id="1429" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="15" />
  </objectgroup>
 </tile>
 <tile id="1430" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="15" height="16" />
  </objectgroup>
 </tile>
 <tile id="1431" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1432" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1433" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1434" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1435" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="15" height="16" />
  </objectgroup>
 </tile>
 <tile id="1436" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1437" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1438" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1439" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1440" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="15" height="15" />
  </objectgroup>
 </tile>
 <tile id="1441" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="15" />
  </objectgroup>
 </tile>
 <tile id="1442" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="15" />
  </objectgroup>
 </tile>
 <tile id="1443" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="15" height="16" />
  </objectgroup>
 </tile>
 <tile id="1444" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1445" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1446" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1447" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1448" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="15" height="16" />
  </objectgroup>
 </tile>
 <tile id="1449" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1450" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1451" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1452" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1453" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1454" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1455" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1456" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1457" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1458" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1459" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1460" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1461" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1462" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1463" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1464" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1465" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1466" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1467" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1468" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1469" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1470" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1471" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1472" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1473" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1474" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1475" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1476" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1477" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1478" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1479" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1480" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1481" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1482" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1483" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1484" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1485" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1486" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1487" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1488" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1489" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1490" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1491" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1492" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1493" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1494" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1495" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1496" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1497" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1498" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1499" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1500" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1501" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1502" type="wood" />
 <tile id="1503" type="wood" />
 <tile id="1504" type="wood" />
 <tile id="1505" type="wood" />
 <tile id="1506" type="tiles" probability="12" />
 <tile id="1507" type="tiles" probability="2" />
 <tile id="1508" type="tiles" probability="0.3" />
 <tile id="1509" type="metal" probability="10" />
 <tile id="1510" type="metal" />
 <tile id="1511" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1512" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1513" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1514" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1515" type="carpet" />
 <tile id="1516" type="carpet" />
 <tile id="1517" type="carpet" />
 <tile id="1518" type="carpet" />
 <tile id="1519" type="carpet" />
 <tile id="1520" type="carpet" />
 <tile id="1521" type="carpet" />
 <tile id="1522" type="carpet" />
 <tile id="1523" type="carpet" />
 <tile id="1524" type="carpet" />
 <tile id="1525" type="carpet" />
 <tile id="1526" type="carpet" />
 <tile id="1527" type="carpet" />
 <tile id="1528" type="carpet" />
 <tile id="1529" type="carpet" />
 <tile id="1530" type="carpet" />
 <tile id="1531" type="carpet" />
 <tile id="1532" type="carpet" />
 <tile id="1533" type="carpet" />
 <tile id="1534" type="carpet" />
 <tile id="1535" type="carpet" />
 <tile id="1536" type="carpet" />
 <tile id="1537" type="carpet" />
 <tile id="1538" type="carpet" />
 <tile id="1539" type="carpet" />
 <tile id="1540" type="carpet" />
 <tile id="1541" type="carpet" />
 <tile id="1542" type="carpet" />
 <tile id="1543" type="carpet" />
 <tile id="1544" type="carpet" />
 <tile id="1545" type="carpet" />
 <tile id="1546" type="carpet" />
 <tile id="1547" type="carpet" />
 <tile id="1548" type="carpet" />
 <tile id="1549" type="carpet" />
 <tile id="1550" type="carpet" />
 <tile id="1551" type="carpet" />
 <tile id="1552" type="carpet" />
 <tile id="1553" type="carpet" />
 <tile id="1554" type="carpet" />
 <tile id="1555" type="carpet" />
 <tile id="1556" type="carpet" />
 <tile id="1557" type="carpet" />
 <tile id="1558" type="carpet" />
 <tile id="1559" type="carpet" />
 <tile id="1560" type="carpet" />
 <tile id="1561" type="carpet" />
 <tile id="1562" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1563" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1564" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1565" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1566" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1567" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1568" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1569" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1570" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1571" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1572" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1573" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1574" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1575" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1576" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1577" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1578" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1579" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1580" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1581" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1582" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1583" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1584" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1585" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1586" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1587" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1588" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1589" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1590" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1591" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1592" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1593" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1594" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1595" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1596" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1597" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1598" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1599" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1600" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1601" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1602" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1603" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1604" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1605" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1606" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1607" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1608" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1609" type="wall-shadow" />
 <tile id="1610" type="wall-shadow" />
 <tile id="1611" type="wall-shadow" />
 <tile id="1612" type="wall-shadow" />
 <tile id="1613" type="wall-shadow" />
 <tile id="1614" type="wall-shadow" />
 <tile id="1615" type="wall-shadow" />
 <tile id="1616" type="wall-shadow" />
 <tile id="1617" type="wall-shadow" />
 <tile id="1618" type="wall-shadow" />
 <tile id="1619" type="wall-shadow" />
 <tile id="1620" type="wall-shadow" />
 <tile id="1621" type="wall-shadow" />
 <tile id="1622" type="wall-shadow" />
 <tile id="1623" type="wall-shadow" />
 <tile id="1624" type="wall-shadow" />
 <tile id="1625" type="wall-shadow" />
 <tile id="1626" type="wall-shadow" />
 <tile id="1627" type="wall-shadow" />
 <tile id="1628" type="wall-shadow" />
 <tile id="1629" type="wall-shadow" />
 <tile id="1630" type="wall-shadow" />
 <tile id="1631" type="wall-shadow" />
 <tile id="1632" type="wall-shadow" />
 <tile id="1633" type="wall-shadow" />
 <tile id="1634" type="wall-shadow" />
 <tile id="1635" type="wall-shadow" />
 <tile id="1636" type="wall-shadow" />
 <tile id="1637" type="wall-shadow" />
 <tile id="1638" type="wall-shadow" />
 <tile id="1639" type="wall-shadow" />
 <tile id="1640" type="wall-shadow" />
 <tile id="1641" type="wall-shadow" />
 <tile id="1642" type="wall-shadow" />
 <tile id="1643" type="wall-shadow" />
 <tile id="1644" type="wall-shadow" />
 <tile id="1645" type="wall-shadow" />
 <tile id="1646" type="wall-shadow" />
 <tile id="1647" type="wall-shadow" />
 <tile id="1648" type="wall-shadow" />
 <tile id="1649" type="wall-shadow" />
 <tile id="1650" type="wall-shadow" />
 <tile id="1651" type="wall-shadow" />
 <tile id="1652" type="wall-shadow" />
 <tile id="1653" type="wall-shadow" />
 <tile id="1654" type="wall-shadow" />
 <tile id="1655" type="wall-shadow" />
 <tile id="1656" type="litter" probability="4" />
 <tile id="1657" type="litter" probability="4" />
 <tile id="1658" type="litter" probability="2" />
 <tile id="1659" type="litter" probability="1.5" />
 <tile id="1660" type="litter" />
 <tile id="1661" type="litter" probability="3" />
 <tile id="1662" type="litter" probability="0.3" />
 <tile id="1663" type="litter" probability="0.5" />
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
  <wangset name="sunny" type="mixed" tile="114">
   <wangcolor name="sunny" color="#ffd24a" tile="-1" probability="1" />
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
  </wangset>
  <wangset name="path" type="mixed" tile="165">
   <wangcolor name="path" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="115" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="116" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="117" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="118" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="119" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="120" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="121" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="122" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="123" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="124" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="125" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="126" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="127" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="128" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="129" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="130" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="131" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="132" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="133" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="134" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="135" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="136" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="137" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="138" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="139" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="140" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="141" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="142" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="143" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="144" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="145" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="146" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="147" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="148" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="149" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="150" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="151" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="152" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="153" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="154" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="155" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="156" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="157" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="158" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="159" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="160" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="161" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="162" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="163" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="164" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="165" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="sand" type="mixed" tile="215">
   <wangcolor name="sand" color="#ffd24a" tile="-1" probability="1" />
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
  </wangset>
  <wangset name="paving" type="mixed" tile="271">
   <wangcolor name="paving" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="216" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="217" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="218" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="219" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="220" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="221" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="222" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="223" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="224" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="225" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="226" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="227" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="228" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="229" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="230" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="231" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="232" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="233" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="234" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="235" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="236" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="237" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="238" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="239" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="240" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="241" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="242" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="243" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="244" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="245" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="246" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="247" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="248" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="249" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="250" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="251" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="252" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="253" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="254" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="255" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="256" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="257" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="258" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="259" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="260" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="261" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="262" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="263" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="264" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="265" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="266" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="267" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="268" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="269" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="270" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="271" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="road" type="mixed" tile="321">
   <wangcolor name="road" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="272" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="273" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="274" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="275" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="276" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="277" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="278" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="279" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="280" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="281" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="282" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="283" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="284" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="285" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="286" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="287" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="288" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="289" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="290" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="291" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="292" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="293" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="294" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="295" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="296" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="297" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="298" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="299" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="300" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="301" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="302" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="303" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="304" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="305" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="306" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="307" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="308" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="309" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="310" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="311" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="312" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="313" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="314" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="315" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="316" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="317" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="318" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="319" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="320" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="321" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="track" type="mixed" tile="369">
   <wangcolor name="track" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="322" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="323" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="324" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="325" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="326" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="327" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="328" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="329" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="330" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="331" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="332" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="333" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="334" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="335" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="336" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="337" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="338" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="339" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="340" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="341" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="342" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="343" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="344" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="345" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="346" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="347" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="348" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="349" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="350" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="351" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="352" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="353" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="354" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="355" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="356" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="357" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="358" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="359" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="360" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="361" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="362" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="363" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="364" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="365" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="366" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="367" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="368" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="369" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="woods" type="mixed" tile="416">
   <wangcolor name="woods" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="370" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="371" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="372" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="373" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="374" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="375" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="376" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="377" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="378" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="379" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="380" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="381" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="382" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="383" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="384" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="385" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="386" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="387" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="388" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="389" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="390" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="391" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="392" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="393" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="394" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="395" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="396" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="397" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="398" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="399" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="400" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="401" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="402" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="403" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="404" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="405" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="406" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="407" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="408" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="409" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="410" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="411" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="412" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="413" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="414" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="415" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="416" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="water" type="mixed" tile="625">
   <wangcolor name="water" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="417" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="421" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="425" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="429" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="433" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="437" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="441" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="445" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="449" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="453" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="457" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="461" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="465" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="469" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="473" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="477" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="481" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="485" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="489" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="493" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="497" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="501" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="505" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="509" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="513" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="517" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="521" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="525" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="529" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="533" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="537" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="541" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="545" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="549" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="553" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="557" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="561" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="565" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="569" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="573" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="577" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="581" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="585" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="589" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="593" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="597" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="601" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="605" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="609" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="613" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="617" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="621" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="625" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="deep" type="mixed" tile="825">
   <wangcolor name="deep" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="629" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="633" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="637" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="641" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="645" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="649" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="653" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="657" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="661" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="665" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="669" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="673" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="677" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="681" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="685" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="689" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="693" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="697" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="701" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="705" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="709" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="713" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="717" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="721" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="725" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="729" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="733" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="737" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="741" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="745" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="749" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="753" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="757" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="761" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="765" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="769" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="773" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="777" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="781" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="785" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="789" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="793" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="797" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="801" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="805" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="809" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="813" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="817" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="821" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="825" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="pool" type="mixed" tile="1021">
   <wangcolor name="pool" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="829" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="833" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="837" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="841" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="845" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="849" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="853" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="857" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="861" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="865" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="869" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="873" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="877" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="881" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="885" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="889" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="893" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="897" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="901" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="905" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="909" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="913" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="917" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="921" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="925" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="929" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="933" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="937" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="941" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="945" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="949" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="953" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="957" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="961" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="965" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="969" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="973" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="977" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="981" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="985" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="989" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="993" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="997" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1001" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1005" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1009" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1013" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1017" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1021" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="bridge" type="mixed" tile="1072">
   <wangcolor name="bridge" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1025" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1026" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1027" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1028" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1029" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1030" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1031" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1032" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1033" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1034" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1035" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1036" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1037" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1038" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1039" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1040" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1041" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1042" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1043" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1044" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1045" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1046" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1047" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1048" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1049" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1050" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1051" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1052" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1053" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1054" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1055" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1056" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1057" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1058" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1059" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1060" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1061" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1062" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1063" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1064" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1065" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1066" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1067" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1068" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1069" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1070" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1071" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1072" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="tall-grass" type="mixed" tile="1257">
   <wangcolor name="tall-grass" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1073" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1077" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1081" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1085" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1089" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1093" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1097" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1101" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1105" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1109" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1113" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1117" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1121" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1125" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1129" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1133" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1137" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1141" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1145" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1149" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1153" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1157" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1161" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1165" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1169" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1173" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1177" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1181" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1185" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1189" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1193" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1197" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1201" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1205" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1209" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1213" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1217" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1221" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1225" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1229" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1233" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1237" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1241" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1245" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1249" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1253" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1257" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="hedge" type="mixed" tile="1310">
   <wangcolor name="hedge" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1261" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1262" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1263" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1264" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1265" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1266" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1267" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1268" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1269" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1270" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1271" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1272" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1273" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1274" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1275" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1276" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1277" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1278" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1279" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1280" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1281" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1282" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1283" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1284" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1285" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1286" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1287" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1288" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1289" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1290" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1291" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1292" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1293" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1294" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1295" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1296" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1297" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1298" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1299" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1300" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1301" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1302" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1303" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1304" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1305" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1306" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1307" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1308" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1309" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1310" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="low-hedge" type="mixed" tile="1358">
   <wangcolor name="low-hedge" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1311" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1312" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1313" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1314" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1315" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1316" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1317" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1318" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1319" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1320" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1321" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1322" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1323" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1324" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1325" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1326" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1327" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1328" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1329" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1330" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1331" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1332" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1333" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1334" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1335" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1336" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1337" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1338" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1339" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1340" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1341" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1342" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1343" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1344" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1345" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1346" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1347" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1348" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1349" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1350" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1351" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1352" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1353" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1354" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1355" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1356" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1357" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1358" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="fence" type="mixed" tile="1405">
   <wangcolor name="fence" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1359" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1360" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1361" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1362" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1363" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1364" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1365" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1366" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1367" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1368" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1369" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1370" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1371" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1372" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1373" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1374" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1375" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1376" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1377" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1378" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1379" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1380" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1381" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1382" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1383" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1384" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1385" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1386" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1387" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1388" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1389" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1390" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1391" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1392" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1393" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1394" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1395" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1396" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1397" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1398" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1399" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1400" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1401" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1402" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1403" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1404" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1405" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="flower-bed" type="mixed" tile="1454">
   <wangcolor name="flower-bed" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1406" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1407" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1408" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1409" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1410" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1411" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1412" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1413" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1414" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1415" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1416" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1417" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1418" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1419" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1420" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1421" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1422" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1423" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1424" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1425" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1426" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1427" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1428" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1429" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1430" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1431" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1432" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1433" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1434" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1435" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1436" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1437" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1438" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1439" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1440" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1441" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1442" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1443" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1444" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1445" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1446" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1447" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1448" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1449" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1450" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1451" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1452" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1453" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1454" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="brick-wall" type="mixed" tile="1501">
   <wangcolor name="brick-wall" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1455" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1456" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1457" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1458" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1459" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1460" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1461" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1462" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1463" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1464" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1465" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1466" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1467" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1468" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1469" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1470" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1471" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1472" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1473" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1474" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1475" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1476" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1477" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1478" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1479" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1480" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1481" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1482" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1483" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1484" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1485" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1486" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1487" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1488" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1489" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1490" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1491" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1492" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1493" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1494" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1495" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1496" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1497" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1498" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1499" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1500" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1501" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="wood" type="mixed" tile="1505">
   <wangcolor name="wood" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1502" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1503" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1504" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1505" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="tiles" type="mixed" tile="1508">
   <wangcolor name="tiles" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1506" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1507" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1508" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="metal" type="mixed" tile="1510">
   <wangcolor name="metal" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1509" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1510" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="wall-upper" type="mixed" tile="1511">
   <wangcolor name="wall-upper" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1511" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="wall-lower" type="mixed" tile="1512">
   <wangcolor name="wall-lower" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1512" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="tiled-upper" type="mixed" tile="1513">
   <wangcolor name="tiled-upper" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1513" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="tiled-lower" type="mixed" tile="1514">
   <wangcolor name="tiled-lower" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1514" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="carpet" type="mixed" tile="1561">
   <wangcolor name="carpet" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1515" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1516" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1517" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1518" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1519" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1520" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1521" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1522" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1523" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1524" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1525" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1526" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1527" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1528" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1529" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1530" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1531" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1532" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1533" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1534" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1535" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1536" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1537" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1538" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1539" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1540" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1541" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1542" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1543" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1544" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1545" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1546" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1547" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1548" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1549" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1550" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1551" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1552" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1553" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1554" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1555" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1556" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1557" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1558" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1559" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1560" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1561" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="wall" type="mixed" tile="1608">
   <wangcolor name="wall" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1562" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1563" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1564" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1565" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1566" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1567" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1568" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1569" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1570" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1571" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1572" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1573" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1574" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1575" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1576" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1577" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1578" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1579" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1580" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1581" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1582" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1583" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1584" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1585" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1586" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1587" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1588" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1589" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1590" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1591" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1592" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1593" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1594" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1595" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1596" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1597" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1598" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1599" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1600" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1601" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1602" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1603" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1604" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1605" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1606" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1607" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1608" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="wall-shadow" type="mixed" tile="1655">
   <wangcolor name="wall-shadow" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1609" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1610" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1611" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1612" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1613" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1614" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1615" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1616" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1617" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1618" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1619" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1620" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1621" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1622" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1623" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1624" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1625" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1626" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1627" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1628" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1629" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1630" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1631" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1632" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1633" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1634" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1635" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1636" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1637" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1638" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1639" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1640" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1641" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1642" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1643" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1644" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1645" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1646" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1647" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1648" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1649" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1650" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1651" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1652" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1653" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1654" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1655" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="litter" type="mixed" tile="1663">
   <wangcolor name="litter" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1656" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1657" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1658" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1659" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1660" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1661" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1662" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1663" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
