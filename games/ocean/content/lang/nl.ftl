## The game
ocean = Oceaan
snake-about-cleaning-plastic-from-the-sea = Snake, over plastic uit de zee halen
scoop-up-all-the-litter-before-the-time-runs-out =
    Vis al het afval op voordat de tijd om is.
    Stuur met de pijltjes, of tik aan de kant waar je heen wilt.
    Elk stuk maakt je sleep langer. Raak die niet, en de rotsen ook niet.
    Vaar je er aan de ene kant af, dan kom je aan de andere kant terug.
rules-art-and-music-by-the-firecrest-project = Regels, tekeningen en muziek van het Firecrest-project.
the-sea-is-clean = De zee is schoon!
back-to-the-harbour = Terug naar de haven
steer-to-set-sail = Stuur om uit te varen
time-bonus-points = Tijdbonus { $points }
sea-life = Zeeleven
did-you-know = Wist je dat?
sail-on = Vaar verder

## Facts
sea-turtles-can-mistake-a-drifting-plastic-bag-for = Zeeschildpadden kunnen een drijvende plastic tas voor een kwal aanzien en hem inslikken.
albatrosses-pick-up-floating-bottle-caps-and-feed = Albatrossen pikken drijvende doppen op en voeren die per ongeluk aan hun kuikens.
a-lost-fishing-net-can-go-on-trapping-seals-dolphins = In een verloren visnet kunnen nog jarenlang zeehonden, dolfijnen en vissen vast komen te zitten.
sun-and-waves-break-plastic-into-tiny-pieces-which = Zon en golven breken plastic in piepkleine stukjes, die vissen en mosselen dan opeten.
plastic-has-been-found-inside-tiny-animals-in-the = Er is plastic gevonden in kleine diertjes in de diepste trog van de oceaan.
some-hermit-crabs-now-live-in-plastic-caps-instead = Sommige heremietkreeften wonen nu in een plastic dop in plaats van een schelp.

## Captions
gentle-sea-shanty = Rustig zeemanslied
drip = Druppel
bubbles = Belletjes
water-swishes = Water klotst
litter-scooped-up = Afval opgevist
crunch-and-splash = Gekraak en geplons
boat-horn-toots = Scheepshoorn toetert
sparkling-chimes = Sprankelende klokjes
ship-s-bell = Scheepsbel
litter-pings = Afval pingt
something-ahead = Iets voor de boeg
victory-fanfare = Overwinningsfanfare
sad-foghorn = Droevige misthoorn
waves-and-gulls = Golven en meeuwen
