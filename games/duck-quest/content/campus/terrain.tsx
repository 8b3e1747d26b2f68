<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="terrain" tilewidth="16" tileheight="16" tilecount="1760" columns="32">
 <image source="terrain.png" width="512" height="880" />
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
 <tile id="216" type="path" />
 <tile id="217" type="path" />
 <tile id="218" type="path" />
 <tile id="219" type="path" />
 <tile id="220" type="path" />
 <tile id="221" type="path" />
 <tile id="222" type="path" />
 <tile id="223" type="path" />
 <tile id="224" type="path" />
 <tile id="225" type="path" />
 <tile id="226" type="path" />
 <tile id="227" type="path" />
 <tile id="228" type="path" />
 <tile id="229" type="path" />
 <tile id="230" type="path" />
 <tile id="231" type="path" />
 <tile id="232" type="path" />
 <tile id="233" type="path" />
 <tile id="234" type="path" />
 <tile id="235" type="path" />
 <tile id="236" type="path" />
 <tile id="237" type="path" />
 <tile id="238" type="path" />
 <tile id="239" type="path" />
 <tile id="240" type="path" />
 <tile id="241" type="path" />
 <tile id="242" type="path" />
 <tile id="243" type="path" />
 <tile id="244" type="path" />
 <tile id="245" type="path" />
 <tile id="246" type="path" />
 <tile id="247" type="path" />
 <tile id="248" type="path" />
 <tile id="249" type="path" />
 <tile id="250" type="path" />
 <tile id="251" type="path" />
 <tile id="252" type="path" />
 <tile id="253" type="path" />
 <tile id="254" type="path" />
 <tile id="255" type="path" />
 <tile id="256" type="path" />
 <tile id="257" type="path" />
 <tile id="258" type="path" />
 <tile id="259" type="path" />
 <tile id="260" type="path" />
 <tile id="261" type="path" />
 <tile id="262" type="path" />
 <tile id="263" type="paving" />
 <tile id="264" type="paving" />
 <tile id="265" type="paving" />
 <tile id="266" type="paving" />
 <tile id="267" type="paving" />
 <tile id="268" type="paving" />
 <tile id="269" type="paving" />
 <tile id="270" type="paving" />
 <tile id="271" type="paving" />
 <tile id="272" type="paving" />
 <tile id="273" type="paving" />
 <tile id="274" type="paving" />
 <tile id="275" type="paving" />
 <tile id="276" type="paving" />
 <tile id="277" type="paving" />
 <tile id="278" type="paving" />
 <tile id="279" type="paving" />
 <tile id="280" type="paving" />
 <tile id="281" type="paving" />
 <tile id="282" type="paving" />
 <tile id="283" type="paving" />
 <tile id="284" type="paving" />
 <tile id="285" type="paving" />
 <tile id="286" type="paving" />
 <tile id="287" type="paving" />
 <tile id="288" type="paving" />
 <tile id="289" type="paving" />
 <tile id="290" type="paving" />
 <tile id="291" type="paving" />
 <tile id="292" type="paving" />
 <tile id="293" type="paving" />
 <tile id="294" type="paving" />
 <tile id="295" type="paving" />
 <tile id="296" type="paving" />
 <tile id="297" type="paving" />
 <tile id="298" type="paving" />
 <tile id="299" type="paving" />
 <tile id="300" type="paving" />
 <tile id="301" type="paving" />
 <tile id="302" type="paving" />
 <tile id="303" type="paving" />
 <tile id="304" type="paving" />
 <tile id="305" type="paving" />
 <tile id="306" type="paving" />
 <tile id="307" type="paving" />
 <tile id="308" type="paving" />
 <tile id="309" type="paving" probability="3" />
 <tile id="310" type="paving" probability="3" />
 <tile id="311" type="paving" probability="3" />
 <tile id="312" type="paving" probability="3" />
 <tile id="313" type="paving" probability="0.5" />
 <tile id="314" type="paving" probability="0.7" />
 <tile id="315" type="paving" probability="0.8" />
 <tile id="316" type="paving" probability="0.8" />
 <tile id="317" type="paving" probability="0.06" />
 <tile id="318" type="paving" probability="0.2" />
 <tile id="319" type="road" />
 <tile id="320" type="road" />
 <tile id="321" type="road" />
 <tile id="322" type="road" />
 <tile id="323" type="road" />
 <tile id="324" type="road" />
 <tile id="325" type="road" />
 <tile id="326" type="road" />
 <tile id="327" type="road" />
 <tile id="328" type="road" />
 <tile id="329" type="road" />
 <tile id="330" type="road" />
 <tile id="331" type="road" />
 <tile id="332" type="road" />
 <tile id="333" type="road" />
 <tile id="334" type="road" />
 <tile id="335" type="road" />
 <tile id="336" type="road" />
 <tile id="337" type="road" />
 <tile id="338" type="road" />
 <tile id="339" type="road" />
 <tile id="340" type="road" />
 <tile id="341" type="road" />
 <tile id="342" type="road" />
 <tile id="343" type="road" />
 <tile id="344" type="road" />
 <tile id="345" type="road" />
 <tile id="346" type="road" />
 <tile id="347" type="road" />
 <tile id="348" type="road" />
 <tile id="349" type="road" />
 <tile id="350" type="road" />
 <tile id="351" type="road" />
 <tile id="352" type="road" />
 <tile id="353" type="road" />
 <tile id="354" type="road" />
 <tile id="355" type="road" />
 <tile id="356" type="road" />
 <tile id="357" type="road" />
 <tile id="358" type="road" />
 <tile id="359" type="road" />
 <tile id="360" type="road" />
 <tile id="361" type="road" />
 <tile id="362" type="road" />
 <tile id="363" type="road" />
 <tile id="364" type="road" />
 <tile id="365" type="road" probability="3" />
 <tile id="366" type="road" probability="3" />
 <tile id="367" type="road" probability="3" />
 <tile id="368" type="road" probability="0.3" />
 <tile id="369" type="track" />
 <tile id="370" type="track" />
 <tile id="371" type="track" />
 <tile id="372" type="track" />
 <tile id="373" type="track" />
 <tile id="374" type="track" />
 <tile id="375" type="track" />
 <tile id="376" type="track" />
 <tile id="377" type="track" />
 <tile id="378" type="track" />
 <tile id="379" type="track" />
 <tile id="380" type="track" />
 <tile id="381" type="track" />
 <tile id="382" type="track" />
 <tile id="383" type="track" />
 <tile id="384" type="track" />
 <tile id="385" type="track" />
 <tile id="386" type="track" />
 <tile id="387" type="track" />
 <tile id="388" type="track" />
 <tile id="389" type="track" />
 <tile id="390" type="track" />
 <tile id="391" type="track" />
 <tile id="392" type="track" />
 <tile id="393" type="track" />
 <tile id="394" type="track" />
 <tile id="395" type="track" />
 <tile id="396" type="track" />
 <tile id="397" type="track" />
 <tile id="398" type="track" />
 <tile id="399" type="track" />
 <tile id="400" type="track" />
 <tile id="401" type="track" />
 <tile id="402" type="track" />
 <tile id="403" type="track" />
 <tile id="404" type="track" />
 <tile id="405" type="track" />
 <tile id="406" type="track" />
 <tile id="407" type="track" />
 <tile id="408" type="track" />
 <tile id="409" type="track" />
 <tile id="410" type="track" />
 <tile id="411" type="track" />
 <tile id="412" type="track" />
 <tile id="413" type="track" />
 <tile id="414" type="track" />
 <tile id="415" type="track" />
 <tile id="416" type="track" />
 <tile id="417" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="418" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="419" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="420" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="421" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="422" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="423" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="424" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="425" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="426" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="427" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="428" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="429" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="430" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="431" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="432" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="433" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="434" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="435" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="436" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="437" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="438" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="439" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="440" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="441" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="442" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="443" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="444" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="445" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="446" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="447" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="448" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="449" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="450" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="451" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="452" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="453" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="454" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="455" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="456" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="457" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="458" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="459" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="460" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="461" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="462" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="463" type="woods">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="464" type="water">
  <animation>
   <frame tileid="464" duration="280" />
   <frame tileid="465" duration="280" />
   <frame tileid="466" duration="280" />
   <frame tileid="467" duration="280" />
  </animation>
 </tile>
 <tile id="468" type="water">
  <animation>
   <frame tileid="468" duration="280" />
   <frame tileid="469" duration="280" />
   <frame tileid="470" duration="280" />
   <frame tileid="471" duration="280" />
  </animation>
 </tile>
 <tile id="472" type="water">
  <animation>
   <frame tileid="472" duration="280" />
   <frame tileid="473" duration="280" />
   <frame tileid="474" duration="280" />
   <frame tileid="475" duration="280" />
  </animation>
 </tile>
 <tile id="476" type="water">
  <animation>
   <frame tileid="476" duration="280" />
   <frame tileid="477" duration="280" />
   <frame tileid="478" duration="280" />
   <frame tileid="479" duration="280" />
  </animation>
 </tile>
 <tile id="480" type="water">
  <animation>
   <frame tileid="480" duration="280" />
   <frame tileid="481" duration="280" />
   <frame tileid="482" duration="280" />
   <frame tileid="483" duration="280" />
  </animation>
 </tile>
 <tile id="484" type="water">
  <animation>
   <frame tileid="484" duration="280" />
   <frame tileid="485" duration="280" />
   <frame tileid="486" duration="280" />
   <frame tileid="487" duration="280" />
  </animation>
 </tile>
 <tile id="488" type="water">
  <animation>
   <frame tileid="488" duration="280" />
   <frame tileid="489" duration="280" />
   <frame tileid="490" duration="280" />
   <frame tileid="491" duration="280" />
  </animation>
 </tile>
 <tile id="492" type="water">
  <animation>
   <frame tileid="492" duration="280" />
   <frame tileid="493" duration="280" />
   <frame tileid="494" duration="280" />
   <frame tileid="495" duration="280" />
  </animation>
 </tile>
 <tile id="496" type="water">
  <animation>
   <frame tileid="496" duration="280" />
   <frame tileid="497" duration="280" />
   <frame tileid="498" duration="280" />
   <frame tileid="499" duration="280" />
  </animation>
 </tile>
 <tile id="500" type="water">
  <animation>
   <frame tileid="500" duration="280" />
   <frame tileid="501" duration="280" />
   <frame tileid="502" duration="280" />
   <frame tileid="503" duration="280" />
  </animation>
 </tile>
 <tile id="504" type="water">
  <animation>
   <frame tileid="504" duration="280" />
   <frame tileid="505" duration="280" />
   <frame tileid="506" duration="280" />
   <frame tileid="507" duration="280" />
  </animation>
 </tile>
 <tile id="508" type="water">
  <animation>
   <frame tileid="508" duration="280" />
   <frame tileid="509" duration="280" />
   <frame tileid="510" duration="280" />
   <frame tileid="511" duration="280" />
  </animation>
 </tile>
 <tile id="512" type="water">
  <animation>
   <frame tileid="512" duration="280" />
   <frame tileid="513" duration="280" />
   <frame tileid="514" duration="280" />
   <frame tileid="515" duration="280" />
  </animation>
 </tile>
 <tile id="516" type="water">
  <animation>
   <frame tileid="516" duration="280" />
   <frame tileid="517" duration="280" />
   <frame tileid="518" duration="280" />
   <frame tileid="519" duration="280" />
  </animation>
 </tile>
 <tile id="520" type="water">
  <animation>
   <frame tileid="520" duration="280" />
   <frame tileid="521" duration="280" />
   <frame tileid="522" duration="280" />
   <frame tileid="523" duration="280" />
  </animation>
 </tile>
 <tile id="524" type="water">
  <animation>
   <frame tileid="524" duration="280" />
   <frame tileid="525" duration="280" />
   <frame tileid="526" duration="280" />
   <frame tileid="527" duration="280" />
  </animation>
 </tile>
 <tile id="528" type="water">
  <animation>
   <frame tileid="528" duration="280" />
   <frame tileid="529" duration="280" />
   <frame tileid="530" duration="280" />
   <frame tileid="531" duration="280" />
  </animation>
 </tile>
 <tile id="532" type="water">
  <animation>
   <frame tileid="532" duration="280" />
   <frame tileid="533" duration="280" />
   <frame tileid="534" duration="280" />
   <frame tileid="535" duration="280" />
  </animation>
 </tile>
 <tile id="536" type="water">
  <animation>
   <frame tileid="536" duration="280" />
   <frame tileid="537" duration="280" />
   <frame tileid="538" duration="280" />
   <frame tileid="539" duration="280" />
  </animation>
 </tile>
 <tile id="540" type="water">
  <animation>
   <frame tileid="540" duration="280" />
   <frame tileid="541" duration="280" />
   <frame tileid="542" duration="280" />
   <frame tileid="543" duration="280" />
  </animation>
 </tile>
 <tile id="544" type="water">
  <animation>
   <frame tileid="544" duration="280" />
   <frame tileid="545" duration="280" />
   <frame tileid="546" duration="280" />
   <frame tileid="547" duration="280" />
  </animation>
 </tile>
 <tile id="548" type="water">
  <animation>
   <frame tileid="548" duration="280" />
   <frame tileid="549" duration="280" />
   <frame tileid="550" duration="280" />
   <frame tileid="551" duration="280" />
  </animation>
 </tile>
 <tile id="552" type="water">
  <animation>
   <frame tileid="552" duration="280" />
   <frame tileid="553" duration="280" />
   <frame tileid="554" duration="280" />
   <frame tileid="555" duration="280" />
  </animation>
 </tile>
 <tile id="556" type="water">
  <animation>
   <frame tileid="556" duration="280" />
   <frame tileid="557" duration="280" />
   <frame tileid="558" duration="280" />
   <frame tileid="559" duration="280" />
  </animation>
 </tile>
 <tile id="560" type="water">
  <animation>
   <frame tileid="560" duration="280" />
   <frame tileid="561" duration="280" />
   <frame tileid="562" duration="280" />
   <frame tileid="563" duration="280" />
  </animation>
 </tile>
 <tile id="564" type="water">
  <animation>
   <frame tileid="564" duration="280" />
   <frame tileid="565" duration="280" />
   <frame tileid="566" duration="280" />
   <frame tileid="567" duration="280" />
  </animation>
 </tile>
 <tile id="568" type="water">
  <animation>
   <frame tileid="568" duration="280" />
   <frame tileid="569" duration="280" />
   <frame tileid="570" duration="280" />
   <frame tileid="571" duration="280" />
  </animation>
 </tile>
 <tile id="572" type="water">
  <animation>
   <frame tileid="572" duration="280" />
   <frame tileid="573" duration="280" />
   <frame tileid="574" duration="280" />
   <frame tileid="575" duration="280" />
  </animation>
 </tile>
 <tile id="576" type="water">
  <animation>
   <frame tileid="576" duration="280" />
   <frame tileid="577" duration="280" />
   <frame tileid="578" duration="280" />
   <frame tileid="579" duration="280" />
  </animation>
 </tile>
 <tile id="580" type="water">
  <animation>
   <frame tileid="580" duration="280" />
   <frame tileid="581" duration="280" />
   <frame tileid="582" duration="280" />
   <frame tileid="583" duration="280" />
  </animation>
 </tile>
 <tile id="584" type="water">
  <animation>
   <frame tileid="584" duration="280" />
   <frame tileid="585" duration="280" />
   <frame tileid="586" duration="280" />
   <frame tileid="587" duration="280" />
  </animation>
 </tile>
 <tile id="588" type="water">
  <animation>
   <frame tileid="588" duration="280" />
   <frame tileid="589" duration="280" />
   <frame tileid="590" duration="280" />
   <frame tileid="591" duration="280" />
  </animation>
 </tile>
 <tile id="592" type="water">
  <animation>
   <frame tileid="592" duration="280" />
   <frame tileid="593" duration="280" />
   <frame tileid="594" duration="280" />
   <frame tileid="595" duration="280" />
  </animation>
 </tile>
 <tile id="596" type="water">
  <animation>
   <frame tileid="596" duration="280" />
   <frame tileid="597" duration="280" />
   <frame tileid="598" duration="280" />
   <frame tileid="599" duration="280" />
  </animation>
 </tile>
 <tile id="600" type="water">
  <animation>
   <frame tileid="600" duration="280" />
   <frame tileid="601" duration="280" />
   <frame tileid="602" duration="280" />
   <frame tileid="603" duration="280" />
  </animation>
 </tile>
 <tile id="604" type="water">
  <animation>
   <frame tileid="604" duration="280" />
   <frame tileid="605" duration="280" />
   <frame tileid="606" duration="280" />
   <frame tileid="607" duration="280" />
  </animation>
 </tile>
 <tile id="608" type="water">
  <animation>
   <frame tileid="608" duration="280" />
   <frame tileid="609" duration="280" />
   <frame tileid="610" duration="280" />
   <frame tileid="611" duration="280" />
  </animation>
 </tile>
 <tile id="612" type="water">
  <animation>
   <frame tileid="612" duration="280" />
   <frame tileid="613" duration="280" />
   <frame tileid="614" duration="280" />
   <frame tileid="615" duration="280" />
  </animation>
 </tile>
 <tile id="616" type="water">
  <animation>
   <frame tileid="616" duration="280" />
   <frame tileid="617" duration="280" />
   <frame tileid="618" duration="280" />
   <frame tileid="619" duration="280" />
  </animation>
 </tile>
 <tile id="620" type="water">
  <animation>
   <frame tileid="620" duration="280" />
   <frame tileid="621" duration="280" />
   <frame tileid="622" duration="280" />
   <frame tileid="623" duration="280" />
  </animation>
 </tile>
 <tile id="624" type="water">
  <animation>
   <frame tileid="624" duration="280" />
   <frame tileid="625" duration="280" />
   <frame tileid="626" duration="280" />
   <frame tileid="627" duration="280" />
  </animation>
 </tile>
 <tile id="628" type="water">
  <animation>
   <frame tileid="628" duration="280" />
   <frame tileid="629" duration="280" />
   <frame tileid="630" duration="280" />
   <frame tileid="631" duration="280" />
  </animation>
 </tile>
 <tile id="632" type="water">
  <animation>
   <frame tileid="632" duration="280" />
   <frame tileid="633" duration="280" />
   <frame tileid="634" duration="280" />
   <frame tileid="635" duration="280" />
  </animation>
 </tile>
 <tile id="636" type="water">
  <animation>
   <frame tileid="636" duration="280" />
   <frame tileid="637" duration="280" />
   <frame tileid="638" duration="280" />
   <frame tileid="639" duration="280" />
  </animation>
 </tile>
 <tile id="640" type="water">
  <animation>
   <frame tileid="640" duration="280" />
   <frame tileid="641" duration="280" />
   <frame tileid="642" duration="280" />
   <frame tileid="643" duration="280" />
  </animation>
 </tile>
 <tile id="644" type="water">
  <animation>
   <frame tileid="644" duration="280" />
   <frame tileid="645" duration="280" />
   <frame tileid="646" duration="280" />
   <frame tileid="647" duration="280" />
  </animation>
 </tile>
 <tile id="648" type="water" probability="3">
  <animation>
   <frame tileid="648" duration="280" />
   <frame tileid="649" duration="280" />
   <frame tileid="650" duration="280" />
   <frame tileid="651" duration="280" />
  </animation>
 </tile>
 <tile id="652" type="water" probability="2">
  <animation>
   <frame tileid="652" duration="280" />
   <frame tileid="653" duration="280" />
   <frame tileid="654" duration="280" />
   <frame tileid="655" duration="280" />
  </animation>
 </tile>
 <tile id="656" type="water" probability="3">
  <animation>
   <frame tileid="656" duration="280" />
   <frame tileid="657" duration="280" />
   <frame tileid="658" duration="280" />
   <frame tileid="659" duration="280" />
  </animation>
 </tile>
 <tile id="660" type="water" probability="2">
  <animation>
   <frame tileid="660" duration="280" />
   <frame tileid="661" duration="280" />
   <frame tileid="662" duration="280" />
   <frame tileid="663" duration="280" />
  </animation>
 </tile>
 <tile id="664" type="water" probability="3">
  <animation>
   <frame tileid="664" duration="280" />
   <frame tileid="665" duration="280" />
   <frame tileid="666" duration="280" />
   <frame tileid="667" duration="280" />
  </animation>
 </tile>
 <tile id="668" type="water">
  <animation>
   <frame tileid="668" duration="280" />
   <frame tileid="669" duration="280" />
   <frame tileid="670" duration="280" />
   <frame tileid="671" duration="280" />
  </animation>
 </tile>
 <tile id="672" type="water" probability="0.7">
  <animation>
   <frame tileid="672" duration="280" />
   <frame tileid="673" duration="280" />
   <frame tileid="674" duration="280" />
   <frame tileid="675" duration="280" />
  </animation>
 </tile>
 <tile id="676" type="water" probability="0.3">
  <animation>
   <frame tileid="676" duration="280" />
   <frame tileid="677" duration="280" />
   <frame tileid="678" duration="280" />
   <frame tileid="679" duration="280" />
  </animation>
 </tile>
 <tile id="680" type="water">
  <animation>
   <frame tileid="680" duration="280" />
   <frame tileid="681" duration="280" />
   <frame tileid="682" duration="280" />
   <frame tileid="683" duration="280" />
  </animation>
 </tile>
 <tile id="684" type="water">
  <animation>
   <frame tileid="684" duration="280" />
   <frame tileid="685" duration="280" />
   <frame tileid="686" duration="280" />
   <frame tileid="687" duration="280" />
  </animation>
 </tile>
 <tile id="688" type="water">
  <animation>
   <frame tileid="688" duration="280" />
   <frame tileid="689" duration="280" />
   <frame tileid="690" duration="280" />
   <frame tileid="691" duration="280" />
  </animation>
 </tile>
 <tile id="692" type="water">
  <animation>
   <frame tileid="692" duration="280" />
   <frame tileid="693" duration="280" />
   <frame tileid="694" duration="280" />
   <frame tileid="695" duration="280" />
  </animation>
 </tile>
 <tile id="696" type="water">
  <animation>
   <frame tileid="696" duration="280" />
   <frame tileid="697" duration="280" />
   <frame tileid="698" duration="280" />
   <frame tileid="699" duration="280" />
  </animation>
 </tile>
 <tile id="700" type="water">
  <animation>
   <frame tileid="700" duration="280" />
   <frame tileid="701" duration="280" />
   <frame tileid="702" duration="280" />
   <frame tileid="703" duration="280" />
  </animation>
 </tile>
 <tile id="704" type="water">
  <animation>
   <frame tileid="704" duration="280" />
   <frame tileid="705" duration="280" />
   <frame tileid="706" duration="280" />
   <frame tileid="707" duration="280" />
  </animation>
 </tile>
 <tile id="708" type="water">
  <animation>
   <frame tileid="708" duration="280" />
   <frame tileid="709" duration="280" />
   <frame tileid="710" duration="280" />
   <frame tileid="711" duration="280" />
  </animation>
 </tile>
 <tile id="712" type="water">
  <animation>
   <frame tileid="712" duration="280" />
   <frame tileid="713" duration="280" />
   <frame tileid="714" duration="280" />
   <frame tileid="715" duration="280" />
  </animation>
 </tile>
 <tile id="716" type="water">
  <animation>
   <frame tileid="716" duration="280" />
   <frame tileid="717" duration="280" />
   <frame tileid="718" duration="280" />
   <frame tileid="719" duration="280" />
  </animation>
 </tile>
 <tile id="720" type="water">
  <animation>
   <frame tileid="720" duration="280" />
   <frame tileid="721" duration="280" />
   <frame tileid="722" duration="280" />
   <frame tileid="723" duration="280" />
  </animation>
 </tile>
 <tile id="724" type="water">
  <animation>
   <frame tileid="724" duration="280" />
   <frame tileid="725" duration="280" />
   <frame tileid="726" duration="280" />
   <frame tileid="727" duration="280" />
  </animation>
 </tile>
 <tile id="728" type="water">
  <animation>
   <frame tileid="728" duration="280" />
   <frame tileid="729" duration="280" />
   <frame tileid="730" duration="280" />
   <frame tileid="731" duration="280" />
  </animation>
 </tile>
 <tile id="732" type="water">
  <animation>
   <frame tileid="732" duration="280" />
   <frame tileid="733" duration="280" />
   <frame tileid="734" duration="280" />
   <frame tileid="735" duration="280" />
  </animation>
 </tile>
 <tile id="736" type="water">
  <animation>
   <frame tileid="736" duration="280" />
   <frame tileid="737" duration="280" />
   <frame tileid="738" duration="280" />
   <frame tileid="739" duration="280" />
  </animation>
 </tile>
 <tile id="740" type="water">
  <animation>
   <frame tileid="740" duration="280" />
   <frame tileid="741" duration="280" />
   <frame tileid="742" duration="280" />
   <frame tileid="743" duration="280" />
  </animation>
 </tile>
 <tile id="744" type="water">
  <animation>
   <frame tileid="744" duration="280" />
   <frame tileid="745" duration="280" />
   <frame tileid="746" duration="280" />
   <frame tileid="747" duration="280" />
  </animation>
 </tile>
 <tile id="748" type="water">
  <animation>
   <frame tileid="748" duration="280" />
   <frame tileid="749" duration="280" />
   <frame tileid="750" duration="280" />
   <frame tileid="751" duration="280" />
  </animation>
 </tile>
 <tile id="752" type="water">
  <animation>
   <frame tileid="752" duration="280" />
   <frame tileid="753" duration="280" />
   <frame tileid="754" duration="280" />
   <frame tileid="755" duration="280" />
  </animation>
 </tile>
 <tile id="756" type="water">
  <animation>
   <frame tileid="756" duration="280" />
   <frame tileid="757" duration="280" />
   <frame tileid="758" duration="280" />
   <frame tileid="759" duration="280" />
  </animation>
 </tile>
 <tile id="760" type="water">
  <animation>
   <frame tileid="760" duration="280" />
   <frame tileid="761" duration="280" />
   <frame tileid="762" duration="280" />
   <frame tileid="763" duration="280" />
  </animation>
 </tile>
 <tile id="764" type="water">
  <animation>
   <frame tileid="764" duration="280" />
   <frame tileid="765" duration="280" />
   <frame tileid="766" duration="280" />
   <frame tileid="767" duration="280" />
  </animation>
 </tile>
 <tile id="768" type="water">
  <animation>
   <frame tileid="768" duration="280" />
   <frame tileid="769" duration="280" />
   <frame tileid="770" duration="280" />
   <frame tileid="771" duration="280" />
  </animation>
 </tile>
 <tile id="772" type="water">
  <animation>
   <frame tileid="772" duration="280" />
   <frame tileid="773" duration="280" />
   <frame tileid="774" duration="280" />
   <frame tileid="775" duration="280" />
  </animation>
 </tile>
 <tile id="776" type="water">
  <animation>
   <frame tileid="776" duration="280" />
   <frame tileid="777" duration="280" />
   <frame tileid="778" duration="280" />
   <frame tileid="779" duration="280" />
  </animation>
 </tile>
 <tile id="780" type="water">
  <animation>
   <frame tileid="780" duration="280" />
   <frame tileid="781" duration="280" />
   <frame tileid="782" duration="280" />
   <frame tileid="783" duration="280" />
  </animation>
 </tile>
 <tile id="784" type="water">
  <animation>
   <frame tileid="784" duration="280" />
   <frame tileid="785" duration="280" />
   <frame tileid="786" duration="280" />
   <frame tileid="787" duration="280" />
  </animation>
 </tile>
 <tile id="788" type="water">
  <animation>
   <frame tileid="788" duration="280" />
   <frame tileid="789" duration="280" />
   <frame tileid="790" duration="280" />
   <frame tileid="791" duration="280" />
  </animation>
 </tile>
 <tile id="792" type="water">
  <animation>
   <frame tileid="792" duration="280" />
   <frame tileid="793" duration="280" />
   <frame tileid="794" duration="280" />
   <frame tileid="795" duration="280" />
  </animation>
 </tile>
 <tile id="796" type="water">
  <animation>
   <frame tileid="796" duration="280" />
   <frame tileid="797" duration="280" />
   <frame tileid="798" duration="280" />
   <frame tileid="799" duration="280" />
  </animation>
 </tile>
 <tile id="800" type="water">
  <animation>
   <frame tileid="800" duration="280" />
   <frame tileid="801" duration="280" />
   <frame tileid="802" duration="280" />
   <frame tileid="803" duration="280" />
  </animation>
 </tile>
 <tile id="804" type="water">
  <animation>
   <frame tileid="804" duration="280" />
   <frame tileid="805" duration="280" />
   <frame tileid="806" duration="280" />
   <frame tileid="807" duration="280" />
  </animation>
 </tile>
 <tile id="808" type="water">
  <animation>
   <frame tileid="808" duration="280" />
   <frame tileid="809" duration="280" />
   <frame tileid="810" duration="280" />
   <frame tileid="811" duration="280" />
  </animation>
 </tile>
 <tile id="812" type="water">
  <animation>
   <frame tileid="812" duration="280" />
   <frame tileid="813" duration="280" />
   <frame tileid="814" duration="280" />
   <frame tileid="815" duration="280" />
  </animation>
 </tile>
 <tile id="816" type="water">
  <animation>
   <frame tileid="816" duration="280" />
   <frame tileid="817" duration="280" />
   <frame tileid="818" duration="280" />
   <frame tileid="819" duration="280" />
  </animation>
 </tile>
 <tile id="820" type="water">
  <animation>
   <frame tileid="820" duration="280" />
   <frame tileid="821" duration="280" />
   <frame tileid="822" duration="280" />
   <frame tileid="823" duration="280" />
  </animation>
 </tile>
 <tile id="824" type="water">
  <animation>
   <frame tileid="824" duration="280" />
   <frame tileid="825" duration="280" />
   <frame tileid="826" duration="280" />
   <frame tileid="827" duration="280" />
  </animation>
 </tile>
 <tile id="828" type="water">
  <animation>
   <frame tileid="828" duration="280" />
   <frame tileid="829" duration="280" />
   <frame tileid="830" duration="280" />
   <frame tileid="831" duration="280" />
  </animation>
 </tile>
 <tile id="832" type="water">
  <animation>
   <frame tileid="832" duration="280" />
   <frame tileid="833" duration="280" />
   <frame tileid="834" duration="280" />
   <frame tileid="835" duration="280" />
  </animation>
 </tile>
 <tile id="836" type="water">
  <animation>
   <frame tileid="836" duration="280" />
   <frame tileid="837" duration="280" />
   <frame tileid="838" duration="280" />
   <frame tileid="839" duration="280" />
  </animation>
 </tile>
 <tile id="840" type="water">
  <animation>
   <frame tileid="840" duration="280" />
   <frame tileid="841" duration="280" />
   <frame tileid="842" duration="280" />
   <frame tileid="843" duration="280" />
  </animation>
 </tile>
 <tile id="844" type="water">
  <animation>
   <frame tileid="844" duration="280" />
   <frame tileid="845" duration="280" />
   <frame tileid="846" duration="280" />
   <frame tileid="847" duration="280" />
  </animation>
 </tile>
 <tile id="848" type="water">
  <animation>
   <frame tileid="848" duration="280" />
   <frame tileid="849" duration="280" />
   <frame tileid="850" duration="280" />
   <frame tileid="851" duration="280" />
  </animation>
 </tile>
 <tile id="852" type="water">
  <animation>
   <frame tileid="852" duration="280" />
   <frame tileid="853" duration="280" />
   <frame tileid="854" duration="280" />
   <frame tileid="855" duration="280" />
  </animation>
 </tile>
 <tile id="856" type="water">
  <animation>
   <frame tileid="856" duration="280" />
   <frame tileid="857" duration="280" />
   <frame tileid="858" duration="280" />
   <frame tileid="859" duration="280" />
  </animation>
 </tile>
 <tile id="860" type="water">
  <animation>
   <frame tileid="860" duration="280" />
   <frame tileid="861" duration="280" />
   <frame tileid="862" duration="280" />
   <frame tileid="863" duration="280" />
  </animation>
 </tile>
 <tile id="864" type="water" probability="3">
  <animation>
   <frame tileid="864" duration="280" />
   <frame tileid="865" duration="280" />
   <frame tileid="866" duration="280" />
   <frame tileid="867" duration="280" />
  </animation>
 </tile>
 <tile id="868" type="water" probability="2">
  <animation>
   <frame tileid="868" duration="280" />
   <frame tileid="869" duration="280" />
   <frame tileid="870" duration="280" />
   <frame tileid="871" duration="280" />
  </animation>
 </tile>
 <tile id="872" type="water" probability="3">
  <animation>
   <frame tileid="872" duration="280" />
   <frame tileid="873" duration="280" />
   <frame tileid="874" duration="280" />
   <frame tileid="875" duration="280" />
  </animation>
 </tile>
 <tile id="876" type="water" probability="2">
  <animation>
   <frame tileid="876" duration="280" />
   <frame tileid="877" duration="280" />
   <frame tileid="878" duration="280" />
   <frame tileid="879" duration="280" />
  </animation>
 </tile>
 <tile id="880" type="water" probability="3">
  <animation>
   <frame tileid="880" duration="280" />
   <frame tileid="881" duration="280" />
   <frame tileid="882" duration="280" />
   <frame tileid="883" duration="280" />
  </animation>
 </tile>
 <tile id="884" type="water">
  <animation>
   <frame tileid="884" duration="280" />
   <frame tileid="885" duration="280" />
   <frame tileid="886" duration="280" />
   <frame tileid="887" duration="280" />
  </animation>
 </tile>
 <tile id="888" type="water" probability="0.7">
  <animation>
   <frame tileid="888" duration="280" />
   <frame tileid="889" duration="280" />
   <frame tileid="890" duration="280" />
   <frame tileid="891" duration="280" />
  </animation>
 </tile>
 <tile id="892" type="water" probability="0.3">
  <animation>
   <frame tileid="892" duration="280" />
   <frame tileid="893" duration="280" />
   <frame tileid="894" duration="280" />
   <frame tileid="895" duration="280" />
  </animation>
 </tile>
 <tile id="896" type="water">
  <animation>
   <frame tileid="896" duration="280" />
   <frame tileid="897" duration="280" />
   <frame tileid="898" duration="280" />
   <frame tileid="899" duration="280" />
  </animation>
 </tile>
 <tile id="900" type="water">
  <animation>
   <frame tileid="900" duration="280" />
   <frame tileid="901" duration="280" />
   <frame tileid="902" duration="280" />
   <frame tileid="903" duration="280" />
  </animation>
 </tile>
 <tile id="904" type="water">
  <animation>
   <frame tileid="904" duration="280" />
   <frame tileid="905" duration="280" />
   <frame tileid="906" duration="280" />
   <frame tileid="907" duration="280" />
  </animation>
 </tile>
 <tile id="908" type="water">
  <animation>
   <frame tileid="908" duration="280" />
   <frame tileid="909" duration="280" />
   <frame tileid="910" duration="280" />
   <frame tileid="911" duration="280" />
  </animation>
 </tile>
 <tile id="912" type="water">
  <animation>
   <frame tileid="912" duration="280" />
   <frame tileid="913" duration="280" />
   <frame tileid="914" duration="280" />
   <frame tileid="915" duration="280" />
  </animation>
 </tile>
 <tile id="916" type="water">
  <animation>
   <frame tileid="916" duration="280" />
   <frame tileid="917" duration="280" />
   <frame tileid="918" duration="280" />
   <frame tileid="919" duration="280" />
  </animation>
 </tile>
 <tile id="920" type="water">
  <animation>
   <frame tileid="920" duration="280" />
   <frame tileid="921" duration="280" />
   <frame tileid="922" duration="280" />
   <frame tileid="923" duration="280" />
  </animation>
 </tile>
 <tile id="924" type="water">
  <animation>
   <frame tileid="924" duration="280" />
   <frame tileid="925" duration="280" />
   <frame tileid="926" duration="280" />
   <frame tileid="927" duration="280" />
  </animation>
 </tile>
 <tile id="928" type="water">
  <animation>
   <frame tileid="928" duration="280" />
   <frame tileid="929" duration="280" />
   <frame tileid="930" duration="280" />
   <frame tileid="931" duration="280" />
  </animation>
 </tile>
 <tile id="932" type="water">
  <animation>
   <frame tileid="932" duration="280" />
   <frame tileid="933" duration="280" />
   <frame tileid="934" duration="280" />
   <frame tileid="935" duration="280" />
  </animation>
 </tile>
 <tile id="936" type="water">
  <animation>
   <frame tileid="936" duration="280" />
   <frame tileid="937" duration="280" />
   <frame tileid="938" duration="280" />
   <frame tileid="939" duration="280" />
  </animation>
 </tile>
 <tile id="940" type="water">
  <animation>
   <frame tileid="940" duration="280" />
   <frame tileid="941" duration="280" />
   <frame tileid="942" duration="280" />
   <frame tileid="943" duration="280" />
  </animation>
 </tile>
 <tile id="944" type="water">
  <animation>
   <frame tileid="944" duration="280" />
   <frame tileid="945" duration="280" />
   <frame tileid="946" duration="280" />
   <frame tileid="947" duration="280" />
  </animation>
 </tile>
 <tile id="948" type="water">
  <animation>
   <frame tileid="948" duration="280" />
   <frame tileid="949" duration="280" />
   <frame tileid="950" duration="280" />
   <frame tileid="951" duration="280" />
  </animation>
 </tile>
 <tile id="952" type="water">
  <animation>
   <frame tileid="952" duration="280" />
   <frame tileid="953" duration="280" />
   <frame tileid="954" duration="280" />
   <frame tileid="955" duration="280" />
  </animation>
 </tile>
 <tile id="956" type="water">
  <animation>
   <frame tileid="956" duration="280" />
   <frame tileid="957" duration="280" />
   <frame tileid="958" duration="280" />
   <frame tileid="959" duration="280" />
  </animation>
 </tile>
 <tile id="960" type="water">
  <animation>
   <frame tileid="960" duration="280" />
   <frame tileid="961" duration="280" />
   <frame tileid="962" duration="280" />
   <frame tileid="963" duration="280" />
  </animation>
 </tile>
 <tile id="964" type="water">
  <animation>
   <frame tileid="964" duration="280" />
   <frame tileid="965" duration="280" />
   <frame tileid="966" duration="280" />
   <frame tileid="967" duration="280" />
  </animation>
 </tile>
 <tile id="968" type="water">
  <animation>
   <frame tileid="968" duration="280" />
   <frame tileid="969" duration="280" />
   <frame tileid="970" duration="280" />
   <frame tileid="971" duration="280" />
  </animation>
 </tile>
 <tile id="972" type="water">
  <animation>
   <frame tileid="972" duration="280" />
   <frame tileid="973" duration="280" />
   <frame tileid="974" duration="280" />
   <frame tileid="975" duration="280" />
  </animation>
 </tile>
 <tile id="976" type="water">
  <animation>
   <frame tileid="976" duration="280" />
   <frame tileid="977" duration="280" />
   <frame tileid="978" duration="280" />
   <frame tileid="979" duration="280" />
  </animation>
 </tile>
 <tile id="980" type="water">
  <animation>
   <frame tileid="980" duration="280" />
   <frame tileid="981" duration="280" />
   <frame tileid="982" duration="280" />
   <frame tileid="983" duration="280" />
  </animation>
 </tile>
 <tile id="984" type="water">
  <animation>
   <frame tileid="984" duration="280" />
   <frame tileid="985" duration="280" />
   <frame tileid="986" duration="280" />
   <frame tileid="987" duration="280" />
  </animation>
 </tile>
 <tile id="988" type="water">
  <animation>
   <frame tileid="988" duration="280" />
   <frame tileid="989" duration="280" />
   <frame tileid="990" duration="280" />
   <frame tileid="991" duration="280" />
  </animation>
 </tile>
 <tile id="992" type="water">
  <animation>
   <frame tileid="992" duration="280" />
   <frame tileid="993" duration="280" />
   <frame tileid="994" duration="280" />
   <frame tileid="995" duration="280" />
  </animation>
 </tile>
 <tile id="996" type="water">
  <animation>
   <frame tileid="996" duration="280" />
   <frame tileid="997" duration="280" />
   <frame tileid="998" duration="280" />
   <frame tileid="999" duration="280" />
  </animation>
 </tile>
 <tile id="1000" type="water">
  <animation>
   <frame tileid="1000" duration="280" />
   <frame tileid="1001" duration="280" />
   <frame tileid="1002" duration="280" />
   <frame tileid="1003" duration="280" />
  </animation>
 </tile>
 <tile id="1004" type="water">
  <animation>
   <frame tileid="1004" duration="280" />
   <frame tileid="1005" duration="280" />
   <frame tileid="1006" duration="280" />
   <frame tileid="1007" duration="280" />
  </animation>
 </tile>
 <tile id="1008" type="water">
  <animation>
   <frame tileid="1008" duration="280" />
   <frame tileid="1009" duration="280" />
   <frame tileid="1010" duration="280" />
   <frame tileid="1011" duration="280" />
  </animation>
 </tile>
 <tile id="1012" type="water">
  <animation>
   <frame tileid="1012" duration="280" />
   <frame tileid="1013" duration="280" />
   <frame tileid="1014" duration="280" />
   <frame tileid="1015" duration="280" />
  </animation>
 </tile>
 <tile id="1016" type="water">
  <animation>
   <frame tileid="1016" duration="280" />
   <frame tileid="1017" duration="280" />
   <frame tileid="1018" duration="280" />
   <frame tileid="1019" duration="280" />
  </animation>
 </tile>
 <tile id="1020" type="water">
  <animation>
   <frame tileid="1020" duration="280" />
   <frame tileid="1021" duration="280" />
   <frame tileid="1022" duration="280" />
   <frame tileid="1023" duration="280" />
  </animation>
 </tile>
 <tile id="1024" type="water">
  <animation>
   <frame tileid="1024" duration="280" />
   <frame tileid="1025" duration="280" />
   <frame tileid="1026" duration="280" />
   <frame tileid="1027" duration="280" />
  </animation>
 </tile>
 <tile id="1028" type="water">
  <animation>
   <frame tileid="1028" duration="280" />
   <frame tileid="1029" duration="280" />
   <frame tileid="1030" duration="280" />
   <frame tileid="1031" duration="280" />
  </animation>
 </tile>
 <tile id="1032" type="water">
  <animation>
   <frame tileid="1032" duration="280" />
   <frame tileid="1033" duration="280" />
   <frame tileid="1034" duration="280" />
   <frame tileid="1035" duration="280" />
  </animation>
 </tile>
 <tile id="1036" type="water">
  <animation>
   <frame tileid="1036" duration="280" />
   <frame tileid="1037" duration="280" />
   <frame tileid="1038" duration="280" />
   <frame tileid="1039" duration="280" />
  </animation>
 </tile>
 <tile id="1040" type="water">
  <animation>
   <frame tileid="1040" duration="280" />
   <frame tileid="1041" duration="280" />
   <frame tileid="1042" duration="280" />
   <frame tileid="1043" duration="280" />
  </animation>
 </tile>
 <tile id="1044" type="water">
  <animation>
   <frame tileid="1044" duration="280" />
   <frame tileid="1045" duration="280" />
   <frame tileid="1046" duration="280" />
   <frame tileid="1047" duration="280" />
  </animation>
 </tile>
 <tile id="1048" type="water">
  <animation>
   <frame tileid="1048" duration="280" />
   <frame tileid="1049" duration="280" />
   <frame tileid="1050" duration="280" />
   <frame tileid="1051" duration="280" />
  </animation>
 </tile>
 <tile id="1052" type="water">
  <animation>
   <frame tileid="1052" duration="280" />
   <frame tileid="1053" duration="280" />
   <frame tileid="1054" duration="280" />
   <frame tileid="1055" duration="280" />
  </animation>
 </tile>
 <tile id="1056" type="water">
  <animation>
   <frame tileid="1056" duration="280" />
   <frame tileid="1057" duration="280" />
   <frame tileid="1058" duration="280" />
   <frame tileid="1059" duration="280" />
  </animation>
 </tile>
 <tile id="1060" type="water">
  <animation>
   <frame tileid="1060" duration="280" />
   <frame tileid="1061" duration="280" />
   <frame tileid="1062" duration="280" />
   <frame tileid="1063" duration="280" />
  </animation>
 </tile>
 <tile id="1064" type="water">
  <animation>
   <frame tileid="1064" duration="280" />
   <frame tileid="1065" duration="280" />
   <frame tileid="1066" duration="280" />
   <frame tileid="1067" duration="280" />
  </animation>
 </tile>
 <tile id="1068" type="water">
  <animation>
   <frame tileid="1068" duration="280" />
   <frame tileid="1069" duration="280" />
   <frame tileid="1070" duration="280" />
   <frame tileid="1071" duration="280" />
  </animation>
 </tile>
 <tile id="1072" type="water">
  <animation>
   <frame tileid="1072" duration="280" />
   <frame tileid="1073" duration="280" />
   <frame tileid="1074" duration="280" />
   <frame tileid="1075" duration="280" />
  </animation>
 </tile>
 <tile id="1076" type="water">
  <animation>
   <frame tileid="1076" duration="280" />
   <frame tileid="1077" duration="280" />
   <frame tileid="1078" duration="280" />
   <frame tileid="1079" duration="280" />
  </animation>
 </tile>
 <tile id="1080" type="water">
  <animation>
   <frame tileid="1080" duration="280" />
   <frame tileid="1081" duration="280" />
   <frame tileid="1082" duration="280" />
   <frame tileid="1083" duration="280" />
  </animation>
 </tile>
 <tile id="1084" type="water">
  <animation>
   <frame tileid="1084" duration="280" />
   <frame tileid="1085" duration="280" />
   <frame tileid="1086" duration="280" />
   <frame tileid="1087" duration="280" />
  </animation>
 </tile>
 <tile id="1088" type="water">
  <animation>
   <frame tileid="1088" duration="280" />
   <frame tileid="1089" duration="280" />
   <frame tileid="1090" duration="280" />
   <frame tileid="1091" duration="280" />
  </animation>
 </tile>
 <tile id="1092" type="bridge" />
 <tile id="1093" type="bridge" />
 <tile id="1094" type="bridge" />
 <tile id="1095" type="bridge" />
 <tile id="1096" type="bridge" />
 <tile id="1097" type="bridge" />
 <tile id="1098" type="bridge" />
 <tile id="1099" type="bridge" />
 <tile id="1100" type="bridge" />
 <tile id="1101" type="bridge" />
 <tile id="1102" type="bridge" />
 <tile id="1103" type="bridge" />
 <tile id="1104" type="bridge" />
 <tile id="1105" type="bridge" />
 <tile id="1106" type="bridge" />
 <tile id="1107" type="bridge" />
 <tile id="1108" type="bridge" />
 <tile id="1109" type="bridge" />
 <tile id="1110" type="bridge" />
 <tile id="1111" type="bridge" />
 <tile id="1112" type="bridge" />
 <tile id="1113" type="bridge" />
 <tile id="1114" type="bridge" />
 <tile id="1115" type="bridge" />
 <tile id="1116" type="bridge" />
 <tile id="1117" type="bridge" />
 <tile id="1118" type="bridge" />
 <tile id="1119" type="bridge" />
 <tile id="1120" type="bridge" />
 <tile id="1121" type="bridge" />
 <tile id="1122" type="bridge" />
 <tile id="1123" type="bridge" />
 <tile id="1124" type="bridge" />
 <tile id="1125" type="bridge" />
 <tile id="1126" type="bridge" />
 <tile id="1127" type="bridge" />
 <tile id="1128" type="bridge" />
 <tile id="1129" type="bridge" />
 <tile id="1130" type="bridge" />
 <tile id="1131" type="bridge" />
 <tile id="1132" type="bridge" />
 <tile id="1133" type="bridge" />
 <tile id="1134" type="bridge" />
 <tile id="1135" type="bridge" />
 <tile id="1136" type="bridge" />
 <tile id="1137" type="bridge" />
 <tile id="1138" type="bridge" />
 <tile id="1139" type="bridge" />
 <tile id="1140" type="tall-grass">
  <animation>
   <frame tileid="1140" duration="280" />
   <frame tileid="1141" duration="280" />
   <frame tileid="1142" duration="280" />
   <frame tileid="1143" duration="280" />
  </animation>
 </tile>
 <tile id="1144" type="tall-grass">
  <animation>
   <frame tileid="1144" duration="280" />
   <frame tileid="1145" duration="280" />
   <frame tileid="1146" duration="280" />
   <frame tileid="1147" duration="280" />
  </animation>
 </tile>
 <tile id="1148" type="tall-grass">
  <animation>
   <frame tileid="1148" duration="280" />
   <frame tileid="1149" duration="280" />
   <frame tileid="1150" duration="280" />
   <frame tileid="1151" duration="280" />
  </animation>
 </tile>
 <tile id="1152" type="tall-grass">
  <animation>
   <frame tileid="1152" duration="280" />
   <frame tileid="1153" duration="280" />
   <frame tileid="1154" duration="280" />
   <frame tileid="1155" duration="280" />
  </animation>
 </tile>
 <tile id="1156" type="tall-grass">
  <animation>
   <frame tileid="1156" duration="280" />
   <frame tileid="1157" duration="280" />
   <frame tileid="1158" duration="280" />
   <frame tileid="1159" duration="280" />
  </animation>
 </tile>
 <tile id="1160" type="tall-grass">
  <animation>
   <frame tileid="1160" duration="280" />
   <frame tileid="1161" duration="280" />
   <frame tileid="1162" duration="280" />
   <frame tileid="1163" duration="280" />
  </animation>
 </tile>
 <tile id="1164" type="tall-grass">
  <animation>
   <frame tileid="1164" duration="280" />
   <frame tileid="1165" duration="280" />
   <frame tileid="1166" duration="280" />
   <frame tileid="1167" duration="280" />
  </animation>
 </tile>
 <tile id="1168" type="tall-grass">
  <animation>
   <frame tileid="1168" duration="280" />
   <frame tileid="1169" duration="280" />
   <frame tileid="1170" duration="280" />
   <frame tileid="1171" duration="280" />
  </animation>
 </tile>
 <tile id="1172" type="tall-grass">
  <animation>
   <frame tileid="1172" duration="280" />
   <frame tileid="1173" duration="280" />
   <frame tileid="1174" duration="280" />
   <frame tileid="1175" duration="280" />
  </animation>
 </tile>
 <tile id="1176" type="tall-grass">
  <animation>
   <frame tileid="1176" duration="280" />
   <frame tileid="1177" duration="280" />
   <frame tileid="1178" duration="280" />
   <frame tileid="1179" duration="280" />
  </animation>
 </tile>
 <tile id="1180" type="tall-grass">
  <animation>
   <frame tileid="1180" duration="280" />
   <frame tileid="1181" duration="280" />
   <frame tileid="1182" duration="280" />
   <frame tileid="1183" duration="280" />
  </animation>
 </tile>
 <tile id="1184" type="tall-grass">
  <animation>
   <frame tileid="1184" duration="280" />
   <frame tileid="1185" duration="280" />
   <frame tileid="1186" duration="280" />
   <frame tileid="1187" duration="280" />
  </animation>
 </tile>
 <tile id="1188" type="tall-grass">
  <animation>
   <frame tileid="1188" duration="280" />
   <frame tileid="1189" duration="280" />
   <frame tileid="1190" duration="280" />
   <frame tileid="1191" duration="280" />
  </animation>
 </tile>
 <tile id="1192" type="tall-grass">
  <animation>
   <frame tileid="1192" duration="280" />
   <frame tileid="1193" duration="280" />
   <frame tileid="1194" duration="280" />
   <frame tileid="1195" duration="280" />
  </animation>
 </tile>
 <tile id="1196" type="tall-grass">
  <animation>
   <frame tileid="1196" duration="280" />
   <frame tileid="1197" duration="280" />
   <frame tileid="1198" duration="280" />
   <frame tileid="1199" duration="280" />
  </animation>
 </tile>
 <tile id="1200" type="tall-grass">
  <animation>
   <frame tileid="1200" duration="280" />
   <frame tileid="1201" duration="280" />
   <frame tileid="1202" duration="280" />
   <frame tileid="1203" duration="280" />
  </animation>
 </tile>
 <tile id="1204" type="tall-grass">
  <animation>
   <frame tileid="1204" duration="280" />
   <frame tileid="1205" duration="280" />
   <frame tileid="1206" duration="280" />
   <frame tileid="1207" duration="280" />
  </animation>
 </tile>
 <tile id="1208" type="tall-grass">
  <animation>
   <frame tileid="1208" duration="280" />
   <frame tileid="1209" duration="280" />
   <frame tileid="1210" duration="280" />
   <frame tileid="1211" duration="280" />
  </animation>
 </tile>
 <tile id="1212" type="tall-grass">
  <animation>
   <frame tileid="1212" duration="280" />
   <frame tileid="1213" duration="280" />
   <frame tileid="1214" duration="280" />
   <frame tileid="1215" duration="280" />
  </animation>
 </tile>
 <tile id="1216" type="tall-grass">
  <animation>
   <frame tileid="1216" duration="280" />
   <frame tileid="1217" duration="280" />
   <frame tileid="1218" duration="280" />
   <frame tileid="1219" duration="280" />
  </animation>
 </tile>
 <tile id="1220" type="tall-grass">
  <animation>
   <frame tileid="1220" duration="280" />
   <frame tileid="1221" duration="280" />
   <frame tileid="1222" duration="280" />
   <frame tileid="1223" duration="280" />
  </animation>
 </tile>
 <tile id="1224" type="tall-grass">
  <animation>
   <frame tileid="1224" duration="280" />
   <frame tileid="1225" duration="280" />
   <frame tileid="1226" duration="280" />
   <frame tileid="1227" duration="280" />
  </animation>
 </tile>
 <tile id="1228" type="tall-grass">
  <animation>
   <frame tileid="1228" duration="280" />
   <frame tileid="1229" duration="280" />
   <frame tileid="1230" duration="280" />
   <frame tileid="1231" duration="280" />
  </animation>
 </tile>
 <tile id="1232" type="tall-grass">
  <animation>
   <frame tileid="1232" duration="280" />
   <frame tileid="1233" duration="280" />
   <frame tileid="1234" duration="280" />
   <frame tileid="1235" duration="280" />
  </animation>
 </tile>
 <tile id="1236" type="tall-grass">
  <animation>
   <frame tileid="1236" duration="280" />
   <frame tileid="1237" duration="280" />
   <frame tileid="1238" duration="280" />
   <frame tileid="1239" duration="280" />
  </animation>
 </tile>
 <tile id="1240" type="tall-grass">
  <animation>
   <frame tileid="1240" duration="280" />
   <frame tileid="1241" duration="280" />
   <frame tileid="1242" duration="280" />
   <frame tileid="1243" duration="280" />
  </animation>
 </tile>
 <tile id="1244" type="tall-grass">
  <animation>
   <frame tileid="1244" duration="280" />
   <frame tileid="1245" duration="280" />
   <frame tileid="1246" duration="280" />
   <frame tileid="1247" duration="280" />
  </animation>
 </tile>
 <tile id="1248" type="tall-grass">
  <animation>
   <frame tileid="1248" duration="280" />
   <frame tileid="1249" duration="280" />
   <frame tileid="1250" duration="280" />
   <frame tileid="1251" duration="280" />
  </animation>
 </tile>
 <tile id="1252" type="tall-grass">
  <animation>
   <frame tileid="1252" duration="280" />
   <frame tileid="1253" duration="280" />
   <frame tileid="1254" duration="280" />
   <frame tileid="1255" duration="280" />
  </animation>
 </tile>
 <tile id="1256" type="tall-grass">
  <animation>
   <frame tileid="1256" duration="280" />
   <frame tileid="1257" duration="280" />
   <frame tileid="1258" duration="280" />
   <frame tileid="1259" duration="280" />
  </animation>
 </tile>
 <tile id="1260" type="tall-grass">
  <animation>
   <frame tileid="1260" duration="280" />
   <frame tileid="1261" duration="280" />
   <frame tileid="1262" duration="280" />
   <frame tileid="1263" duration="280" />
  </animation>
 </tile>
 <tile id="1264" type="tall-grass">
  <animation>
   <frame tileid="1264" duration="280" />
   <frame tileid="1265" duration="280" />
   <frame tileid="1266" duration="280" />
   <frame tileid="1267" duration="280" />
  </animation>
 </tile>
 <tile id="1268" type="tall-grass">
  <animation>
   <frame tileid="1268" duration="280" />
   <frame tileid="1269" duration="280" />
   <frame tileid="1270" duration="280" />
   <frame tileid="1271" duration="280" />
  </animation>
 </tile>
 <tile id="1272" type="tall-grass">
  <animation>
   <frame tileid="1272" duration="280" />
   <frame tileid="1273" duration="280" />
   <frame tileid="1274" duration="280" />
   <frame tileid="1275" duration="280" />
  </animation>
 </tile>
 <tile id="1276" type="tall-grass">
  <animation>
   <frame tileid="1276" duration="280" />
   <frame tileid="1277" duration="280" />
   <frame tileid="1278" duration="280" />
   <frame tileid="1279" duration="280" />
  </animation>
 </tile>
 <tile id="1280" type="tall-grass">
  <animation>
   <frame tileid="1280" duration="280" />
   <frame tileid="1281" duration="280" />
   <frame tileid="1282" duration="280" />
   <frame tileid="1283" duration="280" />
  </animation>
 </tile>
 <tile id="1284" type="tall-grass">
  <animation>
   <frame tileid="1284" duration="280" />
   <frame tileid="1285" duration="280" />
   <frame tileid="1286" duration="280" />
   <frame tileid="1287" duration="280" />
  </animation>
 </tile>
 <tile id="1288" type="tall-grass">
  <animation>
   <frame tileid="1288" duration="280" />
   <frame tileid="1289" duration="280" />
   <frame tileid="1290" duration="280" />
   <frame tileid="1291" duration="280" />
  </animation>
 </tile>
 <tile id="1292" type="tall-grass">
  <animation>
   <frame tileid="1292" duration="280" />
   <frame tileid="1293" duration="280" />
   <frame tileid="1294" duration="280" />
   <frame tileid="1295" duration="280" />
  </animation>
 </tile>
 <tile id="1296" type="tall-grass">
  <animation>
   <frame tileid="1296" duration="280" />
   <frame tileid="1297" duration="280" />
   <frame tileid="1298" duration="280" />
   <frame tileid="1299" duration="280" />
  </animation>
 </tile>
 <tile id="1300" type="tall-grass">
  <animation>
   <frame tileid="1300" duration="280" />
   <frame tileid="1301" duration="280" />
   <frame tileid="1302" duration="280" />
   <frame tileid="1303" duration="280" />
  </animation>
 </tile>
 <tile id="1304" type="tall-grass">
  <animation>
   <frame tileid="1304" duration="280" />
   <frame tileid="1305" duration="280" />
   <frame tileid="1306" duration="280" />
   <frame tileid="1307" duration="280" />
  </animation>
 </tile>
 <tile id="1308" type="tall-grass">
  <animation>
   <frame tileid="1308" duration="280" />
   <frame tileid="1309" duration="280" />
   <frame tileid="1310" duration="280" />
   <frame tileid="1311" duration="280" />
  </animation>
 </tile>
 <tile id="1312" type="tall-grass">
  <animation>
   <frame tileid="1312" duration="280" />
   <frame tileid="1313" duration="280" />
   <frame tileid="1314" duration="280" />
   <frame tileid="1315" duration="280" />
  </animation>
 </tile>
 <tile id="1316" type="tall-grass">
  <animation>
   <frame tileid="1316" duration="280" />
   <frame tileid="1317" duration="280" />
   <frame tileid="1318" duration="280" />
   <frame tileid="1319" duration="280" />
  </animation>
 </tile>
 <tile id="1320" type="tall-grass">
  <animation>
   <frame tileid="1320" duration="280" />
   <frame tileid="1321" duration="280" />
   <frame tileid="1322" duration="280" />
   <frame tileid="1323" duration="280" />
  </animation>
 </tile>
 <tile id="1324" type="tall-grass">
  <animation>
   <frame tileid="1324" duration="280" />
   <frame tileid="1325" duration="280" />
   <frame tileid="1326" duration="280" />
   <frame tileid="1327" duration="280" />
  </animation>
 </tile>
 <tile id="1328" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1329" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1330" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1331" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1332" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1333" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1334" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1335" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1336" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1337" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1338" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1339" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1340" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1341" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1342" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1343" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1344" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1345" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1346" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1347" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1348" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1349" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1350" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1351" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1352" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1353" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1354" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1355" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1356" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1357" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1358" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1359" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1360" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1361" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1362" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1363" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1364" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1365" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1366" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1367" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1368" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1369" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1370" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1371" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1372" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1373" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1374" type="hedge" probability="2">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1375" type="hedge" probability="2">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1376" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1377" type="hedge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1378" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="2" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="1379" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="14" height="12" />
  </objectgroup>
 </tile>
 <tile id="1380" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="2" width="12" height="14" />
  </objectgroup>
 </tile>
 <tile id="1381" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="14" height="14" />
  </objectgroup>
 </tile>
 <tile id="1382" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="14" height="14" />
  </objectgroup>
 </tile>
 <tile id="1383" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="2" width="14" height="12" />
  </objectgroup>
 </tile>
 <tile id="1384" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="1385" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="2" width="14" height="14" />
  </objectgroup>
 </tile>
 <tile id="1386" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="1387" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="1388" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="2" width="14" height="14" />
  </objectgroup>
 </tile>
 <tile id="1389" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="1390" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="2" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="1391" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="12" height="14" />
  </objectgroup>
 </tile>
 <tile id="1392" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="14" height="14" />
  </objectgroup>
 </tile>
 <tile id="1393" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="14" height="14" />
  </objectgroup>
 </tile>
 <tile id="1394" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <tile id="1395" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="14" height="16" />
  </objectgroup>
 </tile>
 <tile id="1396" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="14" height="16" />
  </objectgroup>
 </tile>
 <tile id="1397" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="14" height="16" />
  </objectgroup>
 </tile>
 <tile id="1398" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="14" height="16" />
  </objectgroup>
 </tile>
 <tile id="1399" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="14" height="14" />
  </objectgroup>
 </tile>
 <tile id="1400" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="1401" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="1402" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="14" height="16" />
  </objectgroup>
 </tile>
 <tile id="1403" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1404" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1405" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1406" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1407" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="14" height="16" />
  </objectgroup>
 </tile>
 <tile id="1408" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1409" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1410" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1411" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1412" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="14" height="14" />
  </objectgroup>
 </tile>
 <tile id="1413" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="1414" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="1415" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="14" height="16" />
  </objectgroup>
 </tile>
 <tile id="1416" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1417" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1418" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1419" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1420" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="0" width="14" height="16" />
  </objectgroup>
 </tile>
 <tile id="1421" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1422" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1423" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1424" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1425" type="low-hedge">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1426" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="5" width="6" height="6" />
  </objectgroup>
 </tile>
 <tile id="1427" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="5" width="11" height="6" />
  </objectgroup>
 </tile>
 <tile id="1428" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="5" width="6" height="11" />
  </objectgroup>
 </tile>
 <tile id="1429" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="5" width="11" height="11" />
  </objectgroup>
 </tile>
 <tile id="1430" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="5" width="11" height="11" />
  </objectgroup>
 </tile>
 <tile id="1431" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="5" width="11" height="6" />
  </objectgroup>
 </tile>
 <tile id="1432" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="5" width="16" height="6" />
  </objectgroup>
 </tile>
 <tile id="1433" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="5" width="11" height="11" />
  </objectgroup>
 </tile>
 <tile id="1434" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="5" width="16" height="11" />
  </objectgroup>
 </tile>
 <tile id="1435" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="5" width="16" height="11" />
  </objectgroup>
 </tile>
 <tile id="1436" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="5" width="11" height="11" />
  </objectgroup>
 </tile>
 <tile id="1437" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="5" width="16" height="11" />
  </objectgroup>
 </tile>
 <tile id="1438" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="5" width="16" height="11" />
  </objectgroup>
 </tile>
 <tile id="1439" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="6" height="11" />
  </objectgroup>
 </tile>
 <tile id="1440" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="11" height="11" />
  </objectgroup>
 </tile>
 <tile id="1441" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="11" height="11" />
  </objectgroup>
 </tile>
 <tile id="1442" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="6" height="16" />
  </objectgroup>
 </tile>
 <tile id="1443" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="11" height="16" />
  </objectgroup>
 </tile>
 <tile id="1444" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="11" height="16" />
  </objectgroup>
 </tile>
 <tile id="1445" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="11" height="16" />
  </objectgroup>
 </tile>
 <tile id="1446" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="11" height="16" />
  </objectgroup>
 </tile>
 <tile id="1447" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="11" height="11" />
  </objectgroup>
 </tile>
 <tile id="1448" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="11" />
  </objectgroup>
 </tile>
 <tile id="1449" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="11" />
  </objectgroup>
 </tile>
 <tile id="1450" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="11" height="16" />
  </objectgroup>
 </tile>
 <tile id="1451" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1452" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1453" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1454" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1455" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="11" height="16" />
  </objectgroup>
 </tile>
 <tile id="1456" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1457" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1458" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1459" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1460" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="11" height="11" />
  </objectgroup>
 </tile>
 <tile id="1461" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="11" />
  </objectgroup>
 </tile>
 <tile id="1462" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="11" />
  </objectgroup>
 </tile>
 <tile id="1463" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="11" height="16" />
  </objectgroup>
 </tile>
 <tile id="1464" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1465" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1466" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1467" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1468" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="11" height="16" />
  </objectgroup>
 </tile>
 <tile id="1469" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1470" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1471" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1472" type="fence">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1473" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="1" width="14" height="14" />
  </objectgroup>
 </tile>
 <tile id="1474" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="1" width="15" height="14" />
  </objectgroup>
 </tile>
 <tile id="1475" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="1" width="14" height="15" />
  </objectgroup>
 </tile>
 <tile id="1476" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="1" width="15" height="15" />
  </objectgroup>
 </tile>
 <tile id="1477" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="1" width="15" height="15" />
  </objectgroup>
 </tile>
 <tile id="1478" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="1" width="15" height="14" />
  </objectgroup>
 </tile>
 <tile id="1479" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="1" width="16" height="14" />
  </objectgroup>
 </tile>
 <tile id="1480" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="1" width="15" height="15" />
  </objectgroup>
 </tile>
 <tile id="1481" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="1" width="16" height="15" />
  </objectgroup>
 </tile>
 <tile id="1482" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="1" width="16" height="15" />
  </objectgroup>
 </tile>
 <tile id="1483" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="1" width="15" height="15" />
  </objectgroup>
 </tile>
 <tile id="1484" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="1" width="16" height="15" />
  </objectgroup>
 </tile>
 <tile id="1485" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="1" width="16" height="15" />
  </objectgroup>
 </tile>
 <tile id="1486" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="14" height="15" />
  </objectgroup>
 </tile>
 <tile id="1487" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="15" height="15" />
  </objectgroup>
 </tile>
 <tile id="1488" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="15" height="15" />
  </objectgroup>
 </tile>
 <tile id="1489" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="14" height="16" />
  </objectgroup>
 </tile>
 <tile id="1490" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="15" height="16" />
  </objectgroup>
 </tile>
 <tile id="1491" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="15" height="16" />
  </objectgroup>
 </tile>
 <tile id="1492" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="15" height="16" />
  </objectgroup>
 </tile>
 <tile id="1493" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="15" height="16" />
  </objectgroup>
 </tile>
 <tile id="1494" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="15" height="15" />
  </objectgroup>
 </tile>
 <tile id="1495" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="15" />
  </objectgroup>
 </tile>
 <tile id="1496" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="15" />
  </objectgroup>
 </tile>
 <tile id="1497" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="15" height="16" />
  </objectgroup>
 </tile>
 <tile id="1498" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1499" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1500" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1501" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1502" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="15" height="16" />
  </objectgroup>
 </tile>
 <tile id="1503" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1504" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1505" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1506" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1507" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="15" height="15" />
  </objectgroup>
 </tile>
 <tile id="1508" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="15" />
  </objectgroup>
 </tile>
 <tile id="1509" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="15" />
  </objectgroup>
 </tile>
 <tile id="1510" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="15" height="16" />
  </objectgroup>
 </tile>
 <tile id="1511" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1512" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1513" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1514" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1515" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="15" height="16" />
  </objectgroup>
 </tile>
 <tile id="1516" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1517" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1518" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1519" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1520" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1521" type="flower-bed">
  <properties>
   <property name="low" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1522" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1523" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1524" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1525" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1526" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1527" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1528" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1529" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1530" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1531" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1532" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1533" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1534" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1535" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1536" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1537" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1538" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1539" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1540" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1541" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1542" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1543" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1544" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1545" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1546" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1547" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1548" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1549" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1550" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1551" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1552" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1553" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1554" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1555" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1556" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1557" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1558" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1559" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1560" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1561" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1562" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1563" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1564" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1565" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1566" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1567" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1568" type="brick-wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1569" type="wood" />
 <tile id="1570" type="wood" />
 <tile id="1571" type="wood" />
 <tile id="1572" type="wood" />
 <tile id="1573" type="tiles" probability="12" />
 <tile id="1574" type="tiles" probability="2" />
 <tile id="1575" type="tiles" probability="0.3" />
 <tile id="1576" type="metal" probability="10" />
 <tile id="1577" type="metal" />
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
 <tile id="1582" type="carpet" />
 <tile id="1583" type="carpet" />
 <tile id="1584" type="carpet" />
 <tile id="1585" type="carpet" />
 <tile id="1586" type="carpet" />
 <tile id="1587" type="carpet" />
 <tile id="1588" type="carpet" />
 <tile id="1589" type="carpet" />
 <tile id="1590" type="carpet" />
 <tile id="1591" type="carpet" />
 <tile id="1592" type="carpet" />
 <tile id="1593" type="carpet" />
 <tile id="1594" type="carpet" />
 <tile id="1595" type="carpet" />
 <tile id="1596" type="carpet" />
 <tile id="1597" type="carpet" />
 <tile id="1598" type="carpet" />
 <tile id="1599" type="carpet" />
 <tile id="1600" type="carpet" />
 <tile id="1601" type="carpet" />
 <tile id="1602" type="carpet" />
 <tile id="1603" type="carpet" />
 <tile id="1604" type="carpet" />
 <tile id="1605" type="carpet" />
 <tile id="1606" type="carpet" />
 <tile id="1607" type="carpet" />
 <tile id="1608" type="carpet" />
 <tile id="1609" type="carpet" />
 <tile id="1610" type="carpet" />
 <tile id="1611" type="carpet" />
 <tile id="1612" type="carpet" />
 <tile id="1613" type="carpet" />
 <tile id="1614" type="carpet" />
 <tile id="1615" type="carpet" />
 <tile id="1616" type="carpet" />
 <tile id="1617" type="carpet" />
 <tile id="1618" type="carpet" />
 <tile id="1619" type="carpet" />
 <tile id="1620" type="carpet" />
 <tile id="1621" type="carpet" />
 <tile id="1622" type="carpet" />
 <tile id="1623" type="carpet" />
 <tile id="1624" type="carpet" />
 <tile id="1625" type="carpet" />
 <tile id="1626" type="carpet" />
 <tile id="1627" type="carpet" />
 <tile id="1628" type="carpet" />
 <tile id="1629" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1630" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1631" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1632" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1633" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1634" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1635" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1636" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1637" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1638" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1639" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1640" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1641" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1642" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1643" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1644" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1645" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1646" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1647" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1648" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1649" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1650" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1651" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1652" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1653" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1654" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1655" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1656" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1657" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1658" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1659" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1660" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1661" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1662" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1663" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1664" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1665" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1666" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1667" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1668" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1669" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1670" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1671" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1672" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1673" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1674" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1675" type="wall">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1676" type="wall-shadow" />
 <tile id="1677" type="wall-shadow" />
 <tile id="1678" type="wall-shadow" />
 <tile id="1679" type="wall-shadow" />
 <tile id="1680" type="wall-shadow" />
 <tile id="1681" type="wall-shadow" />
 <tile id="1682" type="wall-shadow" />
 <tile id="1683" type="wall-shadow" />
 <tile id="1684" type="wall-shadow" />
 <tile id="1685" type="wall-shadow" />
 <tile id="1686" type="wall-shadow" />
 <tile id="1687" type="wall-shadow" />
 <tile id="1688" type="wall-shadow" />
 <tile id="1689" type="wall-shadow" />
 <tile id="1690" type="wall-shadow" />
 <tile id="1691" type="wall-shadow" />
 <tile id="1692" type="wall-shadow" />
 <tile id="1693" type="wall-shadow" />
 <tile id="1694" type="wall-shadow" />
 <tile id="1695" type="wall-shadow" />
 <tile id="1696" type="wall-shadow" />
 <tile id="1697" type="wall-shadow" />
 <tile id="1698" type="wall-shadow" />
 <tile id="1699" type="wall-shadow" />
 <tile id="1700" type="wall-shadow" />
 <tile id="1701" type="wall-shadow" />
 <tile id="1702" type="wall-shadow" />
 <tile id="1703" type="wall-shadow" />
 <tile id="1704" type="wall-shadow" />
 <tile id="1705" type="wall-shadow" />
 <tile id="1706" type="wall-shadow" />
 <tile id="1707" type="wall-shadow" />
 <tile id="1708" type="wall-shadow" />
 <tile id="1709" type="wall-shadow" />
 <tile id="1710" type="wall-shadow" />
 <tile id="1711" type="wall-shadow" />
 <tile id="1712" type="wall-shadow" />
 <tile id="1713" type="wall-shadow" />
 <tile id="1714" type="wall-shadow" />
 <tile id="1715" type="wall-shadow" />
 <tile id="1716" type="wall-shadow" />
 <tile id="1717" type="wall-shadow" />
 <tile id="1718" type="wall-shadow" />
 <tile id="1719" type="wall-shadow" />
 <tile id="1720" type="wall-shadow" />
 <tile id="1721" type="wall-shadow" />
 <tile id="1722" type="wall-shadow" />
 <tile id="1723" type="litter" probability="4" />
 <tile id="1724" type="litter" probability="4" />
 <tile id="1725" type="litter" probability="2" />
 <tile id="1726" type="litter" probability="1.5" />
 <tile id="1727" type="litter" />
 <tile id="1728" type="litter" probability="3" />
 <tile id="1729" type="litter" probability="0.3" />
 <tile id="1730" type="litter" probability="0.5" />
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
  <wangset name="drift" type="mixed" tile="262">
   <wangcolor name="drift" color="#ffd24a" tile="-1" probability="1" />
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
  </wangset>
  <wangset name="paving" type="mixed" tile="318">
   <wangcolor name="paving" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="263" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="264" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="265" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="266" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="267" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="268" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="269" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="270" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="271" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="272" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="273" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="274" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="275" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="276" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="277" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="278" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="279" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="280" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="281" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="282" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="283" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="284" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="285" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="286" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="287" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="288" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="289" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="290" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="291" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="292" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="293" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="294" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="295" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="296" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="297" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="298" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="299" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="300" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="301" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="302" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="303" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="304" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="305" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="306" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="307" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="308" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="309" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="310" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="311" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="312" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="313" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="314" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="315" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="316" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="317" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="318" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="road" type="mixed" tile="368">
   <wangcolor name="road" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="319" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="320" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="321" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="322" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="323" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="324" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="325" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="326" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="327" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="328" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="329" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="330" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="331" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="332" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="333" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="334" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="335" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="336" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="337" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="338" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="339" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="340" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="341" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="342" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="343" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="344" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="345" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="346" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="347" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="348" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="349" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="350" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="351" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="352" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="353" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="354" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="355" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="356" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="357" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="358" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="359" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="360" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="361" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="362" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="363" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="364" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="365" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="366" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="367" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="368" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="track" type="mixed" tile="416">
   <wangcolor name="track" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="369" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="370" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="371" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="372" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="373" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="374" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="375" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="376" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="377" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="378" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="379" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="380" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="381" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="382" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="383" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="384" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="385" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="386" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="387" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="388" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="389" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="390" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="391" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="392" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="393" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="394" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="395" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="396" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="397" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="398" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="399" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="400" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="401" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="402" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="403" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="404" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="405" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="406" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="407" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="408" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="409" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="410" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="411" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="412" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="413" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="414" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="415" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="416" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="woods" type="mixed" tile="463">
   <wangcolor name="woods" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="417" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="418" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="419" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="420" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="421" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="422" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="423" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="424" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="425" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="426" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="427" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="428" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="429" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="430" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="431" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="432" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="433" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="434" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="435" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="436" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="437" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="438" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="439" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="440" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="441" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="442" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="443" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="444" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="445" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="446" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="447" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="448" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="449" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="450" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="451" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="452" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="453" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="454" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="455" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="456" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="457" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="458" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="459" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="460" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="461" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="462" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="463" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="water" type="mixed" tile="676">
   <wangcolor name="water" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="464" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="468" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="472" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="476" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="480" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="484" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="488" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="492" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="496" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="500" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="504" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="508" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="512" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="516" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="520" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="524" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="528" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="532" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="536" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="540" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="544" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="548" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="552" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="556" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="560" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="564" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="568" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="572" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="576" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="580" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="584" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="588" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="592" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="596" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="600" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="604" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="608" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="612" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="616" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="620" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="624" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="628" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="632" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="636" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="640" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="644" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="648" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="652" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="656" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="660" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="664" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="668" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="672" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="676" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="deep" type="mixed" tile="892">
   <wangcolor name="deep" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="680" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="684" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="688" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="692" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="696" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="700" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="704" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="708" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="712" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="716" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="720" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="724" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="728" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="732" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="736" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="740" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="744" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="748" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="752" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="756" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="760" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="764" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="768" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="772" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="776" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="780" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="784" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="788" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="792" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="796" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="800" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="804" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="808" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="812" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="816" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="820" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="824" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="828" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="832" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="836" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="840" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="844" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="848" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="852" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="856" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="860" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="864" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="868" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="872" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="876" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="880" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="884" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="888" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="892" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="pool" type="mixed" tile="1088">
   <wangcolor name="pool" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="896" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="900" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="904" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="908" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="912" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="916" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="920" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="924" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="928" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="932" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="936" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="940" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="944" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="948" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="952" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="956" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="960" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="964" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="968" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="972" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="976" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="980" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="984" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="988" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="992" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="996" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1000" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1004" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1008" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1012" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1016" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1020" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1024" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1028" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1032" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1036" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1040" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1044" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1048" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1052" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1056" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1060" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1064" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1068" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1072" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1076" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1080" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1084" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1088" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="bridge" type="mixed" tile="1139">
   <wangcolor name="bridge" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1092" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1093" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1094" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1095" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1096" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1097" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1098" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1099" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1100" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1101" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1102" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1103" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1104" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1105" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1106" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1107" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1108" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1109" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1110" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1111" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1112" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1113" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1114" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1115" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1116" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1117" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1118" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1119" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1120" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1121" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1122" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1123" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1124" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1125" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1126" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1127" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1128" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1129" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1130" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1131" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1132" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1133" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1134" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1135" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1136" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1137" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1138" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1139" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="tall-grass" type="mixed" tile="1324">
   <wangcolor name="tall-grass" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1140" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1144" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1148" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1152" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1156" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1160" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1164" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1168" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1172" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1176" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1180" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1184" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1188" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1192" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1196" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1200" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1204" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1208" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1212" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1216" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1220" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1224" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1228" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1232" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1236" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1240" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1244" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1248" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1252" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1256" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1260" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1264" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1268" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1272" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1276" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1280" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1284" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1288" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1292" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1296" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1300" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1304" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1308" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1312" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1316" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1320" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1324" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="hedge" type="mixed" tile="1377">
   <wangcolor name="hedge" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1328" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1329" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1330" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1331" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1332" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1333" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1334" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1335" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1336" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1337" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1338" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1339" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1340" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1341" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1342" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1343" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1344" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1345" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1346" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1347" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1348" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1349" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1350" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1351" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1352" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1353" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1354" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1355" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1356" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1357" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1358" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1359" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1360" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1361" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1362" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1363" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1364" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1365" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1366" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1367" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1368" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1369" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1370" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1371" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1372" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1373" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1374" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1375" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1376" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1377" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="low-hedge" type="mixed" tile="1425">
   <wangcolor name="low-hedge" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1378" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1379" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1380" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1381" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1382" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1383" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1384" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1385" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1386" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1387" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1388" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1389" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1390" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1391" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1392" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1393" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1394" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1395" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1396" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1397" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1398" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1399" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1400" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1401" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1402" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1403" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1404" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1405" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1406" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1407" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1408" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1409" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1410" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1411" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1412" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1413" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1414" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1415" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1416" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1417" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1418" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1419" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1420" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1421" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1422" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1423" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1424" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1425" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="fence" type="mixed" tile="1472">
   <wangcolor name="fence" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1426" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1427" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1428" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1429" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1430" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1431" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1432" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1433" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1434" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1435" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1436" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1437" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1438" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1439" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1440" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1441" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1442" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1443" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1444" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1445" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1446" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1447" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1448" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1449" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1450" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1451" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1452" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1453" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1454" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1455" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1456" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1457" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1458" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1459" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1460" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1461" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1462" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1463" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1464" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1465" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1466" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1467" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1468" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1469" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1470" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1471" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1472" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="flower-bed" type="mixed" tile="1521">
   <wangcolor name="flower-bed" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1473" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1474" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1475" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1476" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1477" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1478" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1479" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1480" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1481" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1482" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1483" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1484" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1485" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1486" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1487" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1488" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1489" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1490" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1491" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1492" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1493" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1494" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1495" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1496" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1497" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1498" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1499" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1500" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1501" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1502" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1503" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1504" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1505" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1506" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1507" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1508" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1509" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1510" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1511" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1512" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1513" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1514" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1515" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1516" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1517" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1518" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1519" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1520" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1521" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="brick-wall" type="mixed" tile="1568">
   <wangcolor name="brick-wall" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1522" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1523" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1524" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1525" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1526" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1527" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1528" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1529" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1530" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1531" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1532" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1533" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1534" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1535" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1536" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1537" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1538" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1539" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1540" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1541" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1542" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1543" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1544" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1545" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1546" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1547" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1548" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1549" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1550" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1551" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1552" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1553" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1554" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1555" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1556" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1557" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1558" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1559" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1560" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1561" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1562" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1563" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1564" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1565" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1566" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1567" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1568" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="wood" type="mixed" tile="1572">
   <wangcolor name="wood" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1569" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1570" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1571" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1572" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="tiles" type="mixed" tile="1575">
   <wangcolor name="tiles" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1573" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1574" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1575" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="metal" type="mixed" tile="1577">
   <wangcolor name="metal" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1576" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1577" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="wall-upper" type="mixed" tile="1578">
   <wangcolor name="wall-upper" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1578" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="wall-lower" type="mixed" tile="1579">
   <wangcolor name="wall-lower" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1579" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="tiled-upper" type="mixed" tile="1580">
   <wangcolor name="tiled-upper" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1580" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="tiled-lower" type="mixed" tile="1581">
   <wangcolor name="tiled-lower" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1581" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="carpet" type="mixed" tile="1628">
   <wangcolor name="carpet" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1582" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1583" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1584" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1585" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1586" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1587" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1588" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1589" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1590" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1591" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1592" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1593" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1594" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1595" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1596" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1597" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1598" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1599" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1600" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1601" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1602" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1603" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1604" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1605" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1606" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1607" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1608" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1609" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1610" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1611" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1612" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1613" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1614" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1615" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1616" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1617" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1618" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1619" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1620" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1621" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1622" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1623" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1624" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1625" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1626" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1627" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1628" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="wall" type="mixed" tile="1675">
   <wangcolor name="wall" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1629" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1630" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1631" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1632" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1633" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1634" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1635" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1636" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1637" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1638" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1639" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1640" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1641" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1642" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1643" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1644" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1645" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1646" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1647" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1648" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1649" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1650" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1651" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1652" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1653" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1654" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1655" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1656" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1657" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1658" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1659" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1660" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1661" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1662" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1663" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1664" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1665" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1666" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1667" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1668" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1669" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1670" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1671" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1672" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1673" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1674" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1675" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="wall-shadow" type="mixed" tile="1722">
   <wangcolor name="wall-shadow" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1676" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="1677" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1678" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="1679" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="1680" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="1681" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="1682" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="1683" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="1684" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="1685" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="1686" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1687" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="1688" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="1689" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1690" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="1691" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="1692" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="1693" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="1694" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="1695" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="1696" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1697" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="1698" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="1699" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="1700" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="1701" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="1702" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="1703" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="1704" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="1705" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="1706" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="1707" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="1708" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="1709" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="1710" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="1711" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="1712" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="1713" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="1714" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="1715" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="1716" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="1717" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="1718" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1719" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="1720" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="1721" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1722" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="litter" type="mixed" tile="1730">
   <wangcolor name="litter" color="#ffd24a" tile="-1" probability="1" />
   <wangtile tileid="1723" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1724" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1725" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1726" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1727" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1728" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1729" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1730" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
