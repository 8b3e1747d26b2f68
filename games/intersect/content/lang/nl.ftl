## The game
intersect = Doorsnede
fence-off-the-gargoyles-and-light-the-stained-glass = Sluit de waterspuwers in en laat het glas in lood stralen
steer-or-drag-a-line-from-wall-to-wall-a-side-with =
    Stuur of sleep een lijn van muur naar muur. Een kant zonder waterspuwer licht op.
    Laat je los, dan loopt de lijn door. Ga erlangs terug om hem te wissen.
    Raakt een waterspuwer een onaffe lijn, of is de kaars op, dan kost dat een leven.
    Verlicht genoeg van elk raam. Grote ruiten, lange lijnen en lef leveren meer op.
rules-art-and-sound-by-the-firecrest-project = Regels, tekeningen en geluid van het Firecrest-project.
six-windows = Zes ramen
endless = Eindeloos
reel-in = Inhalen
sunrise = Zonsopgang
the-koi-pond = De koivijver
the-owl = De uil
the-whale = De walvis
the-rose = De roos
the-firebird = De vuurvogel
close-shave = Rakelings!
radiant = Stralend!
percent-lit = { $percent }% verlicht
window-lit-bonus-points = Raam verlicht! Bonus { $points }
the-candle-burnt-out = De kaars is opgebrand
lives-left-count = Levens over: { $count }
windows-lit-count-biggest-pane-percent = Ramen verlicht: { $count }. Grootste ruit: { $percent }%
every-window-shines = Alle ramen stralen!
the-light-goes-out = Het licht gaat uit

## Captions
a-close-shave = Rakelings erlangs
a-gargoyle-chimes = Een waterspuwer tinkelt
a-low-bell-tolls = Een zware klok luidt
a-wall-sets = Een muur wordt hard
bells-peal = Klokken beieren
gargoyles-crumble = Waterspuwers verbrokkelen
glass-chimes = Glas klingelt
glass-lights-up = Glas licht op
glass-ticks = Glas tikt
the-candle-goes-out = De kaars dooft
the-candle-gutters = De kaars flakkert
the-line-crackles = De lijn knettert
the-line-hums = De lijn zoemt
the-line-reels-in = De lijn wordt ingehaald
the-line-shatters = De lijn breekt
the-way-is-blocked = De weg is versperd
wings-flutter = Vleugels fladderen
