## The game
eggs = Eieren
sort-good-eggs-from-bad-on-ever-faster-belts = Sorteer eieren op steeds snellere banden
leave-the-smooth-smiling-eggs-alone-each-that-passes =
    Laat de gladde, lachende eieren met rust: elk ei dat doorkomt, scoort.
    Tik één keer op een puntig twijfelei. Tik twee keer op een bobbelig, rot ei.
    Een goed ei breken of een slecht ei doorlaten kost een van je drie levens.
    De toets van een band tikt op het ei onder de lamp. Spoedorder: pak tien dozijn in.
rules-art-and-music-by-the-firecrest-project = Regels, tekeningen en muziek van het Firecrest-project.
endless = Eindeloos
rush-order = Spoedorder
left-belt = Linkerband
middle-belt = Middelste band
right-belt = Rechterband
tap-once = Tik 1 keer
tap-twice = Tik 2 keer
faster = Sneller!
too-hard = Te hard!
lives-left-count = Levens over: { $count }
order-packed = Order ingepakt!
what-a-mess = Wat een troep!

## Captions
a-good-egg-is-packed = Een goed ei is ingepakt
a-dozen-is-full = Een dozijn is vol
a-shell-cracks = Een schaal kraakt
an-egg-is-whisked-away = Een ei zoeft weg
an-egg-splats = Een ei spat uiteen
a-good-egg-breaks = Een goed ei breekt
a-bad-egg-gets-through = Een slecht ei glipt erdoor
a-hen-squawks = Een kip kakelt
steam-whistle = Stoomfluit
a-good-egg-nears = Een goed ei nadert
a-doubtful-egg-nears = Een twijfelei nadert
a-rotten-egg-nears = Een rot ei nadert
factory-fanfare = Fabrieksfanfare
the-machines-wind-down = De machines vallen stil
menu-tap = Menutik
menu-chime = Menubelletje
clockwork-factory-music = Tikkende fabrieksmuziek
