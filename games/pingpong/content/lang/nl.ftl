## The game
ping-pong = Pingpong
a-rooftop-match-with-bats-that-shrink = Een wedstrijd op het dak, met batjes die krimpen
move-your-bat-up-and-down-with-the-keys-or-drag-anywhere =
    Beweeg je batje op en neer met de toetsen, of sleep waar je wilt.
    Elke terugslag is een punt. Wie mist, verliest de ronde.
    De batjes krimpen tijdens een rally, en noedeldoosjes staan in de weg.
    Wie als eerste vier rondes wint, wint de wedstrijd.
rules-art-and-music-by-the-firecrest-project = Regels, tekeningen en muziek van het Firecrest-project.
round-round = Ronde { $round }
match-point = Matchpunt!
phew-plus-1 = Oef! +1
round-to-fox = Ronde voor Vos!
round-to-raccoon = Ronde voor Wasbeer!
fox-wins-the-match = Vos wint de wedstrijd!
raccoon-wins-the-match = Wasbeer wint de wedstrijd!

## Captions
ball-approaches = Bal komt eraan
ball-bonks-a-box = Bal botst op een doosje
ball-bounces-away = Bal stuitert weg
ball-taps-the-rail = Bal tikt de rand
drooping-tune = Sip deuntje
funky-rooftop-music = Funky dakmuziek
menu-chime = Menubelletje
menu-tap = Menutik
ping = Ping
pong = Pong
serve = Opslag
the-crowd-cheers = Het publiek juicht
the-crowd-gasps = Het publiek schrikt
victory-fanfare = Overwinningsfanfare
fox = Vos
raccoon = Wasbeer
