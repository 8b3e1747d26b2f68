## The game
duel = Duel
a-fight-on-a-volcano-where-the-heat-closes-in = Een gevecht op een vulkaan, waar de hitte oprukt
win-two-rounds-and-keep-out-of-the-heat-back-away =
    Win twee rondes en blijf uit de hitte. Wijk terug om te blokken.
    Tik steeds op Aanval voor een combo, of houd vast om een blok te breken.
    Vooruit met Aanval is een uitval of, van dichtbij, een worp.
    Terug met Aanval slaat omhoog; spring dan en val twee keer aan.
    Wijk vlak voor een klap terug om hem te pareren.
rules-art-and-music-by-the-firecrest-project = Regels, tekeningen en muziek van het Firecrest-project.
attack = Aanval
jump = Sprong
wick = Wick
tuff = Tuff
round-number = Ronde { $number }
final-round = Laatste ronde
fight = Vechten!
hits = Treffers
counter = Counter!
parry = Gepareerd!
guard-break = Blok gebroken!
k-o = K.O.
draw = Gelijkspel
health-left-to-right = Gezondheid { $left } tegen { $right }
round-to-name = Ronde voor { $name }
name-wins = { $name } wint
wick-wins-the-match = Wick wint de wedstrijd!
tuff-wins-the-match = Tuff wint de wedstrijd!
name-best-combo-hits-for-damage-damage-parries-parries = { $name }: beste combo ×{ $hits } met { $damage } schade. Gepareerd: { $parries }

## Captions
a-smash-winds-up = Een dreun komt eraan
blocked = Geblokt
body-hits-the-stone = Smak op de stenen
crushing-blow = Verpletterende dreun
driving-drum-music = Opzwepende trommelmuziek
drums-roll = Tromgeroffel
falling-tune = Dalend deuntje
feet-land = Voeten landen
gong = Gong
guard-shatters = Blok versplintert
hands-reach-out = Handen grijpen
hard-blow-lands = Harde klap is raak
heat-sizzles = Hitte sist
heavy-swing = Zware zwaai
knocked-into-the-air = De lucht in geslagen
knockout-booms = Knock-out dreunt
menu-drum = Menutrommel
menu-tap = Menutik
opponent-s-distance = Afstand tot de tegenstander
parry-rings = Parade klinkt
punch-lands = Stoot is raak
quick-swing = Snelle zwaai
thrown = Geworpen
victory-fanfare = Overwinningsfanfare
