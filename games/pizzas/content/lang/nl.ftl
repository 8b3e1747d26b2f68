## The game
pizzas = Pizza's
run-a-pizzeria-together-each-on-your-own-screen = Run samen een pizzeria, elk op je eigen scherm
earn-the-target-together-before-closing-time-nobody =
    Haal samen het doel voor sluitingstijd. Niemand ziet andermans scherm, dus roep!

    Alleen de baas ziet de bestellingen, en roept ze af: hardop of door te tikken. Bots horen alleen tikken.

    De kok maakt elke pizza, legt hem op de band en houdt het vuur aan.

    De leerling rent in het rad dat de band aandrijft, en haalt beleg. Een pizza die in de oven blijft staan, verbrandt!
rules-art-and-music-by-the-firecrest-project = Regels, tekeningen en muziek van het Firecrest-project.
normal = Normaal
manager = Baas
chef = Kok
trainee = Leerling
second-chef = Tweede kok
second-trainee = Tweede leerling
third-chef = Derde kok
third-trainee = Derde leerling
what-a-night = Wat een avond!
only-the-dog-is-happy = Alleen de hond is blij
stars-stars-of-3 = Sterren: { $stars } van 3
the-target-was-target = Het doel was { $target }
served-served-for-the-dog-wasted = Geserveerd: { $served }. Voor de hond: { $wasted }

## Pizzas
small = Klein
big = Groot
tomato = Tomaat
cheese = Kaas
pesto = Pesto
fish = Vis
egg = Ei
chilli = Peper
olive = Olijf
banana = Banaan
sock = Sok

## Buttons and labels
bin = Weg
take-back = Intrekken
call-it-out = Roep af!
kitchen-1 = Keuken 1
kitchen-2 = Keuken 2
kitchen-3 = Keuken 3
onto-the-belt = Op de band!
oven = Oven
wheel = Rad
lift = Lift
gears = Tandwielen
power = Kracht
motor = Motor
away = Op pad
jammed = Klem!
asked = Gebeld
now = Nu!
called = Gemeld
baking = Bakt
done = Klaar!
burning = Brandt aan!
no-wait = Nee, wacht!
count-in-a-row = { $count } op rij
woof = Woef!

## Hints
only-you-can-see-the-orders = Alleen jij ziet de bestellingen
pass-the-order-on-tap-part = Geef het door: tik op { $part }
now-tap-part = Tik nu op { $part }
tap-part-to-take-it-off = Haal { $part } eraf: tik erop
now-call-it-out = Roep het nu af!
call-out-the-same-again = Roep hetzelfde nog eens af
nobody-wants-that-now-take-it-back = Dat wil niemand meer. Trek het in!
tap-the-cross-customer-to-calm-them = Sus de boze klant met een tik
listen-to-the-manager-then-tap-a-size = Luister naar de baas en kies een maat
follow-the-slip-tap-part = Volg de bon: tik op { $part }
now-tap-a-base = Kies nu een bodem
add-toppings-then-onto-the-belt = Beleg erop, en dan op de band
now-onto-the-belt = Nu op de band!
tap-the-oven-to-feed-the-fire = Tik op de oven om te stoken
tap-part-to-ring-for-more = Tik op { $part } voor nieuwe voorraad
shout-at-the-trainee = Roep de leerling!
more-is-on-its-way = Er komt meer aan
on-the-way = Onderweg!
jammed-tap-the-gears = Klem! Tik op de tandwielen
it-s-burning-tap-the-wheel-fast = Hij brandt aan! Tik snel op het rad!
fetch-part-tap-its-crate = Haal { $part }: tik op de kist
tap-the-lift-to-send-it-up = Tik op de lift om het te bezorgen
keep-tapping-the-wheel-to-run = Blijf op het rad tikken om te rennen
catch-your-breath = Kom even op adem
first-a-size-small-or-big = Eerst een maat: Klein of Groot
it-needs-a-base = Er moet een bodem op
three-at-most = Hooguit drie!
no-room-on-the-belt-yet = Nog geen plek op de band
no-breadsticks-left = De soepstengels zijn op
first-fetch-a-crate = Haal eerst een kist
the-gears-are-fine = De tandwielen doen het goed

## Announcements
new-order = Nieuwe bestelling
changed-order = Andere bestelling
order = Bestelling
call-out = Bon
taken-back = Ingetrokken
empty-tub = Lege bak
chef-needs = De kok vraagt
refilled = Bijgevuld
served = Geserveerd
burnt = Verbrand
nobody-ordered = Niet besteld
nobody = Niemand
nothing = Niets
part-count-left = { $part }, nog { $count }
customer-number-is-cross = Klant { $number } is boos
a-customer-walked-out = Een klant is weggelopen
the-fire-is-low = Het vuur is bijna uit
a-pizza-is-on-the-belt = Er ligt een pizza op de band
a-sock-is-stuck-in-the-gears = Er zit een sok tussen de tandwielen!
target-reached-keep-going-for-stars = Doel gehaald! Ga door voor sterren
last-orders-tips-are-doubled = Laatste ronde! Dubbele fooien

## Captions
a-customer-comes-in = Er komt een klant binnen
a-customer-thinks-again = Een klant bedenkt zich
a-customer-grumbles = Een klant moppert
a-customer-storms-out = Een klant stormt naar buiten
a-breadstick-is-crunched = Een soepstengel kraakt
a-pencil-scribbles = Een potlood krabbelt
the-manager-calls-out = De baas roept af
into-the-bin = De vuilnisbak in
that-does-not-work = Dat gaat niet
dough-slaps-down = Deeg kletst neer
sauce-splats = Saus spettert
a-topping-lands = Beleg ploft neer
a-pizza-slides-onto-the-belt = Een pizza schuift op de band
a-tub-is-empty = Een bak is leeg
the-fire-sinks = Het vuur zakt in
the-fire-roars = Het vuur loeit
a-pizza-is-baked = Een pizza is gaar
a-pizza-starts-to-smoke = Een pizza begint te roken
a-pizza-burns = Een pizza verbrandt
the-wheel-squeaks = Het rad piept
a-crate-is-picked-up = Een kist wordt opgetild
toppings-arrive = Er komt beleg aan
the-gears-jam = De tandwielen lopen vast
a-sock-pops-free = Een sok schiet los
a-pizza-is-paid-for = Een pizza wordt betaald
the-dog-gets-the-pizza = De hond krijgt de pizza
the-target-is-reached = Het doel is gehaald
a-bell-rings-for-last-orders = De bel voor de laatste ronde
the-clock-ticks = De klok tikt
accordion-fanfare = Accordeonfanfare
the-accordion-sags = De accordeon zakt in
menu-pluck = Menutokkel
menu-bell = Menubel
hurried-pizzeria-music = Gejaagde pizzeriamuziek
