## About
wilds = Wildernis
sail-an-endless-sea-of-islands-and-light-three-beacons = Bezeil een eindeloze zee vol eilanden, en ontsteek drie bakens
rules-art-and-music-by-the-firecrest-project = Regels, tekeningen en muziek van het Firecrest-project.
light-three-beacons-each-on-an-island-of-its-own =
    Ontsteek drie bakens, elk op een eigen eiland.
    Verzamel hout en steen, klim naar het baken en bewaak de vlam.
    Eet bessen, maak pijlen en zeil waar de wijzer heen wijst.
    Panters jagen 's nachts. Ze mijden een kampvuur, dat ook geneest.
a-ship-is-on-its-way = Er is een schip onderweg!
lost-to-the-wilds = Verloren in de wildernis
beacons-lit-count-of-3 = Bakens ontstoken: { $count } van 3
lives-left-count = Levens over: { $count }

## Actions and things
shoot = Schieten
eat = Eten
arrows = Pijlen
fire = Vuur
map = Kaart
wood = Hout
stone = Steen
berries = Bessen
count-arrows = { $count } pijlen

## Hints
gather-wood-wood-woods-and-stone-stone-stones = Verzamel hout { $wood }/{ $woods } en steen { $stone }/{ $stones }
climb-to-the-beacon = Klim naar het baken
guard-the-flame = Bewaak de vlam
go-back-into-the-ring = Ga terug in de kring
go-back-to-the-boat = Ga terug naar de boot
sail-to-the-next-beacon = Zeil naar het volgende baken
land-on-this-island = Ga op dit eiland aan land
you-are-starving-find-berries = Je verhongert: zoek bessen
key-close = { $key }: sluiten
key-eat = { $key }: eten
key-gather = { $key }: verzamelen
key-go-ashore = { $key }: aan land gaan
key-light-the-beacon = { $key }: baken ontsteken
key-make-a-fire = { $key }: vuur maken
key-make-arrows = { $key }: pijlen maken
key-set-sail = { $key }: uitvaren

## News and refusals
night-falls = De nacht valt
day-breaks = De dag breekt aan
one-more-heart = Een hart erbij
you-are-hungry = Je hebt honger
the-flame-went-out = De vlam is gedoofd
needs-3-wood = Je hebt 3 hout nodig
needs-wood-and-stone = Je hebt hout en steen nodig
needs-more-wood-or-stone = Te weinig hout of steen
no-arrows = Geen pijlen
not-hungry = Geen honger
not-on-a-boat = Niet op een boot
nothing-to-eat = Niets te eten

## Captions
arrows-made = Pijlen gemaakt
axe-chops = Bijl hakt
axe-swings = Bijl zwaait
beacon-blazes = Baken laait op
beast-defeated = Beest verslagen
beast-hit = Beest geraakt
birds-sing = Vogels zingen
boar-snorts = Zwijn snuift
bow-creaks = Boog kraakt
bow-twangs = Boog zoeft
chosen = Gekozen
clink = Kling
cheerful-walking-music = Vrolijke wandelmuziek
fire-catches = Vuur vlamt op
fire-crackles = Vuur knettert
footsteps = Voetstappen
heart-chimes = Hart klingelt
leaves-rustle = Bladeren ritselen
map-unfolds = Kaart ritselt
munching = Gesmak
uneasy-night-music = Onheilspellende nachtmuziek
not-possible = Kan niet
panther-growls = Panter gromt
picked-up = Opgeraapt
rabbit-squeaks = Konijn piept
rock-crumbles = Rots verbrokkelt
sad-tune = Droevig deuntje
urgent-drums = Opzwepende trommels
splash = Plons
stomach-rumbles = Maag knort
rolling-sailing-music = Deinende zeilmuziek
this-way = Deze kant op
thud = Plof
tick = Tik
toad-croaks = Pad kwaakt
toad-spits = Pad spuugt
tree-falls = Boom valt
victory-tune = Overwinningsdeuntje
warning-horn = Waarschuwingshoorn
waterfall = Waterval
waves = Golven
you-are-hurt = Je bent gewond
you-collapse = Je zakt in elkaar
