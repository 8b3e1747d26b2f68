## The game
starship = Sterrenschip
hold-the-line-against-waves-of-invaders = Houd stand tegen golven van indringers
your-ship-follows-the-mouse-or-your-finger-click =
    Je schip volgt de muis of je vinger. Klik of houd vast om te schieten.
    Een alien die het schild bereikt, breekt een van de drie cellen.
    Raak je een alien, dan ga je tollen. Schiet een krab voor een driedubbel schot.
    Versla zes golven en hun koningin om het station te redden.
    F1 toont de hitboxen.
rules-art-and-music-by-the-firecrest-project = Regels, tekeningen en muziek van het Firecrest-project.
fire = Schieten
wave-wave = Golf { $wave }
triple-shot = Driedubbel schot!
the-queen-is-here = Daar is de koningin!
shield-cells-left-count = Schildcellen over: { $count }
the-station-is-safe = Het station is veilig!
the-line-has-fallen = De linie is gevallen

## Captions
a-wave-warps-in = Een golf duikt op
alien-bursts = Alien knalt
alien-near-the-shield = Alien bij het schild
armour-clanks = Pantser rinkelt
driving-synth-music = Stuwende synthmuziek
huge-explosion = Enorme ontploffing
laser = Laser
menacing-synth-music = Dreigende synthmuziek
menu-blip = Menupiepje
menu-chime = Menubelletje
power-up = Extra kracht
radar-ping = Radarpiep
shield-cracks = Schild barst
ship-spins-out = Schip tolt
the-queen-roars = De koningin brult
the-shield-powers-down = Het schild valt uit
victory-fanfare = Overwinningsfanfare
