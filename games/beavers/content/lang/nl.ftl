## The game
beavers = Bevers
bonk-the-cheeky-beavers-before-they-hide = Mep de brutale bevers voor ze wegduiken
bonk-every-beaver-within-45-seconds-one-that-hides =
    Mep alle bevers binnen 45 seconden. Wie wegduikt, komt later terug.
    Een helm kost twee meppen. Een gouden koning is snel, en telt voor vijf.
    Een reeks meppen geeft meer punten. Sla je mis of ontsnapt er een, dan stopt de reeks.
rules-art-and-music-by-the-firecrest-project = Regels, tekeningen en muziek van het Firecrest-project.
back-left = Linksachter
back-middle = Middenachter
back-right = Rechtsachter
middle-left = Linksmidden
middle = Midden
middle-right = Rechtsmidden
front-left = Linksvoor
front-middle = Middenvoor
front-right = Rechtsvoor
bonk-them-all = Mep ze allemaal!
ten-seconds-left = Nog tien seconden!
bonked-them-all = Allemaal gemept!
the-beavers-win = De bevers winnen!

## Captions
a-beaver-pops-up = Een bever duikt op
a-beaver-giggles = Een bever giechelt
a-beaver-hides = Een bever duikt weg
bonk = Bonk
a-helmet-flies-off = Een helm vliegt weg
golden-chime = Gouden getinkel
the-mallet-hits-mud = De hamer raakt modder
the-mallet-moves = De hamer beweegt
streak-bonus = Reeksbonus
starting-whistle = Startfluitje
clock-ticks = Klok tikt
victory-hoedown = Overwinningsdansje
the-beavers-laugh = De bevers lachen
menu-tap = Menutik
menu-pluck = Menutokkel
lively-banjo-music = Vrolijke banjomuziek
