## About
duckshot = Duckshot
a-top-down-shooter-with-a-duck-and-a-touch-of-madness = Een schietspel van bovenaf, met een eend en een vleugje waanzin
rules-art-and-music-by-the-firecrest-project = Regels, tekeningen en muziek van het Firecrest-project.
each-objective-opens-a-gate-the-last-one-raises-the =
    Elke opdracht opent een hek. De laatste hijst de vlag.
    Een mep verdooft, en slaat schoten terug. Vlieg om te ontwijken.
    Druk op tijd op de toets boven je kop, of word gek. Thee geneest.
    Snel winnen vermenigvuldigt je punten, tot je geraakt wordt.
passed-with-honours = Cum laude geslaagd!
plucked = Kaalgeplukt!
level-level-best-streak-streak = Level { $level }, langste reeks { $streak }
choose-a-level = Kies een level

## Actions and cheats
shoot = Schieten
slap = Mep
fly = Vliegen
quack = Kwaak
blink = Knipper
shake = Schud
exploding-peas = Ontploffende erwten
bouncing-duck = Stuitereend
cheat-on = { $cheat }: aan
cheat-off = { $cheat }: uit

## During play
reach-the-flag = Bereik de vlag
the-gate-is-open = Het hek is open!
defeat-the-foes = Versla de vijanden
defeat-the-boss = Versla de baas
count-in-a-row = { $count } op rij
checkpoint = Controlepunt
level-cleared = Level gehaald!
bonus-points = Bonus { $points }
ouch = Au!
lives-left-count = Levens over: { $count }
quick = Snel!
press-key = Druk op { $key }!
scrambled = In de war!
cured = Genezen!
bread = Brood!
golden-egg = Gouden ei!
calming-tea = Kalmerende thee!
rapid-fire = Snelvuur!
triple-shot = Driedubbel schot!
shield = Schild!
speed-boost = Extra snel!
tireless-wings = Onvermoeibaar!

## Levels
rude-awakening = Ruw gewekt
evict-the-geese = Zet de ganzen buiten
clear-the-lawn = Maak het gazon vrij
take-back-the-cafe = Herover het café
finals-week-and-the-geese-have-found-the-espresso =
    Tentamenweek, en de ganzen hebben de espresso gevonden. Vuur met { $shoot }, de richtstick of de pijltjes.
slap-with-slap-it-stuns-and-it-sends-acorns-back = Sla met { $slap }. Dat verdooft, en stuurt eikels terug naar de afzender.
keep-the-defeats-coming-to-raise-your-multiplier = Blijf winnen voor een hogere factor. Eén treffer en je reeks is voorbij.

sitting-duck = Vreemde eend
clear-the-crossing = Maak de oversteek vrij
smash-the-nests = Sloop de nesten
hold-the-jetty = Verdedig de steiger
the-bridge-is-out-luckily-you-are-a-duck-frogs-can =
    De brug is weg. Gelukkig ben je een eend. Kikkers raak je alleen als ze bovenkomen.
geese-keep-hatching-until-their-nests-are-smashed = Er komen ganzen uit tot hun nesten gesloopt zijn. Zwem naar de eilanden.

keep-off-the-grass = Niet op het gras
get-past-the-ushers = Kom langs de suppoosten
fetch-the-golden-eggs = Haal de gouden eieren
weed-the-greenhouses = Wied bij de kassen
keep-off-the-flower-beds-hold-fly-to-fly-over-them = Niet in de perken lopen. Houd { $fly } vast om erover te vliegen.
in-the-air-only-pigeons-can-hit-you-your-wings-recover =
    In de lucht raken alleen duiven je. Je vleugels rusten uit op de grond, en sneller in het water.

mown-down = Neergemaaid
clear-the-car-park = Ruim de parkeerplaats
win-the-away-match = Win de uitwedstrijd
pool-party = Zwemfeestje
peas-bounce-off-a-mower-s-front-slap-it-with-slap =
    Erwten ketsen af op de neus van een maaier. Sla hem met { $slap }, of laat hem langsrazen en raak zijn rug.
mowers-cannot-swim-they-do-not-know-this = Maaiers kunnen niet zwemmen. Dat weten ze niet.

extra-strong = Extra sterk
calm-the-corridor = Sus de gang
smash-the-vats = Sloop de ketels
stop-the-brew = Stop het brouwsel
purple-espresso-drives-anyone-mad-tea-cures-you-and =
    Van paarse espresso wordt iedereen gek. Thee geneest jou, en even genezen je erwten wie ze raken.
the-round-ones-burst-into-feathers-pop-them-from = De bolle knallen in veren uiteen. Prik ze van ver door, naast hun vrienden.
experiment-9-can-espresso-be-too-strong-conclusion = Proef 9: kan espresso te sterk zijn? Conclusie: GAK.

all-nighter = Nachtje doorhalen
cross-the-moat = Steek de gracht over
smash-nests-and-vats = Sloop nesten en ketels
shush-the-library = Stilte in de bieb
quiet-please-exams-are-in-progress = Stilte a.u.b. Er zijn tentamens bezig.

final-exam = Eindexamen
dismiss-the-porters = Stuur de portiers weg
see-the-chancellor = Ga naar de rector
the-chancellor-has-had-eleven-cups-and-will-see-you = De rector heeft elf kopjes op, en kan u nu ontvangen.
the-chancellor = De rector
your-work-is-late = Uw werk is te laat!
double-espresso = DUBBELE ESPRESSO!

## Captions
pea-shot = Erwt afgeschoten
wing-swishes = Vleugel zwiept
shot-batted-back = Schot teruggeslagen
wings-flap = Vleugels klapperen
splash = Plons
out-of-breath = Buiten adem
the-duck-is-hit = De eend is geraakt
the-duck-faints = De eend valt flauw
hit = Raak
armour-clanks = Pantser klettert
foe-knocked-out = Vijand uitgeteld
something-breaks = Er breekt iets
goose-honks = Gans gakt
squirrel-chitters = Eekhoorn kwettert
pigeon-coos = Duif koert
frog-croaks = Kikker kwaakt
mower-revs = Maaier geeft gas
puffer-swells = Bolle zwelt op
espresso-boils = Espresso borrelt
something-is-thrown = Er wordt iets gegooid
an-egg-cracks = Er barst een ei
explosion = Ontploffing
the-swan-trumpets = De zwaan trompettert
the-swan-roars = De zwaan brult
madness-strikes = De waanzin slaat toe
the-controls-scramble = De besturing raakt in de war
soothing-chimes = Rustgevende klanken
munching = Gesmikkel
power-up = Power-up
a-power-up-ends = Een power-up is op
egg-collected = Ei gepakt
checkpoint-chimes = Controlepunt klingelt
the-way-opens = De weg is vrij
more-foes-arrive = Er komen meer vijanden
level-fanfare = Levelfanfare
boing = Boing
guiding-ping = Gidstoon
victory-fanfare = Overwinningsfanfare
sad-honks = Droevig gegak
menu-pop = Menuplop
menu-quack = Menukwaak
whistled-stand-off-music = Gefloten duelmuziek
banjo-music = Banjomuziek
calypso-music = Calypsomuziek
surf-rock-music = Surfrock
jittery-music = Zenuwachtige muziek
menacing-march = Dreigende mars
