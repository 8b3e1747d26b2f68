language-name = Nederlands

## Menus
play = Spelen
continue = Doorgaan
how-to-play = Speluitleg
options = Opties
best-results = Topscores
saved-games = Bewaarde spellen
credits = Makers
all-games = Alle spellen
quit = Afsluiten
back = Terug
choose = Kiezen
cancel = Annuleren
ok = Oké
loading = Laden…
touch-the-game-and-the-buttons-that-appear-over-it = Raak het spel aan, en de knoppen die erover verschijnen.
made-with-firecrest-which-stands-on-wgpu-winit-kira =
    Gemaakt met Firecrest, dat steunt op wgpu, winit, kira en andere vrije software. De letter is Noto Sans.

## Starting
new-game = Nieuw spel
mode = Spelvorm
your-role = Jouw rol
difficulty = Niveau
easy = Makkelijk
medium = Gemiddeld
hard = Moeilijk
start = Beginnen
players = Spelers
who-is-playing = Wie spelen er mee?
press-a-button-to-join = Druk op een knop om mee te doen.
every-seat-is-taken = Alle plaatsen zijn bezet.
player-number = Speler { $number }
keyboard-number = Toetsenbord { $number }
gamepad-number = Controller { $number }
mouse-or-touch = Muis of aanraken
computer = Computer
add-a-player-who-shares-the-device = Speler op hetzelfde apparaat toevoegen
add-a-player-on-the-keyboard = Speler op het toetsenbord toevoegen
join-with-mouse-or-touch = Meedoen met muis of aanraken

## Playing
playing = Bezig
paused = Gepauzeerd
finished = Afgelopen
watching = Terugkijken
resume = Verder spelen
restart = Opnieuw
give-up-this-run = Dit potje opgeven?
main-menu = Hoofdmenu
rewinding = Terugspoelen
cheat-name-this-run-counts-as-assisted = Valsspelen: { $name }. Dit potje telt als met hulp.
playing-by-sound = Je speelt op het gehoor
you-win = Gewonnen!
game-over = Einde spel
player-number-wins = Speler { $number } wint!
time-score = Tijd { $score }
score-score = Score { $score }
best-score = Record { $score }
a-new-best = Een nieuw record!
play-again = Nog een keer
watch-replay = Terugkijken
save-recording = Opname bewaren
the-file-is-in-file = Het bestand staat in { $file }.
the-recording-is-in-file = De opname staat in { $file }.
position = Positie
speed = Snelheid

## Results and saves
nothing-yet-go-and-set-one = Nog niets. Zet de eerste neer!
place = Plaats
name = Naam
score = Score
time = Tijd
you = Jij
new = nieuw
won = gewonnen
assisted = met hulp
save = Bewaren
load = Laden
save-the-game = Spel bewaren
saved-game = Bewaard spel
slot-number = Vak { $number }
empty = Leeg
unfinished = Onderbroken
score-score-at-time = Score { $score } na { $time }
saved-in-slot-number = Bewaard in vak { $number }
slot-number-holds-a-game-game = In vak { $number } staat al een spel: { $game }.
replace-it = Vervangen
a-save-was-damaged-so-its-backup-is-used-the-damaged =
    Een bestand was beschadigd, dus de reservekopie wordt gebruikt. Het beschadigde bestand staat nu in { $file }.
a-save-and-its-backup-were-damaged-so-it-starts-afresh =
    Een bestand en zijn reservekopie waren beschadigd, dus het begint opnieuw. Het staat nu in { $file }.
file-comes-from-a-newer-version-it-is-left-as-it =
    { $file } komt van een nieuwere versie. Het blijft zoals het is, en wordt niet gebruikt of overschreven.
file-cannot-be-read-reason-it-is-left-as-it-is = { $file } is niet te lezen: { $reason }. Het blijft zoals het is.
saving-to-file-failed-reason-the-earlier-save-is =
    Bewaren in { $file } is mislukt: { $reason }. De vorige versie is er nog.

## Options
general = Algemeen
sound = Geluid
access = Toegang
controls = Besturing
on = Aan
off = Uit
language = Taal
your-name = Je naam
fullscreen = Volledig scherm
text-size = Tekstgrootte
game-speed = Spelsnelheid
volume = Volume
music = Muziek
effects = Effecten
voices = Stemmen
play-by = Spelen met
sight-and-sound = Beeld en geluid
sound-alone = Alleen geluid
sight-alone = Alleen beeld
speech = Spraak
announcements = Meldingen
menus-too = Ook menu's
captions = Ondertitels
reading-mode = Leesmodus
reduced-motion = Minder beweging
reduced-flashing = Minder flitsen

## Typing
capitals = Hoofdletters
accents = Accenten
erase = Wissen
done = Klaar

## What speech calls widgets
switch = schakelaar
slider = schuifregelaar
choice = keuze
text-field = tekstveld
tab-page = tabblad
selected = gekozen

## Remapping
keyboard = Toetsenbord
second-keyboard = Tweede toetsenbord
gamepad = Controller
controls-shared = { $controls } (gedeeld)
none = Geen
press-a-key-for-action = Druk op een toets voor { $action }.
press-a-gamepad-button-for-action = Druk op een controllerknop voor { $action }.
control-is-already-used-for-action = { $control } wordt al gebruikt voor { $action }.
use-it-for-action-instead = Voortaan voor { $action } gebruiken
use-it-for-both = Voor allebei gebruiken
swap-touch-sides = Aanraakknoppen omwisselen
reset-controls = Besturing herstellen
the-controls-are-as-they-were-at-first = De besturing is weer zoals in het begin

## Actions
left = Links
right = Rechts
up = Omhoog
down = Omlaag
move = Lopen
aim = Richten
aim-up = Richt omhoog
aim-left = Richt links
aim-down = Richt omlaag
aim-right = Richt rechts
pick = Kiezen
use = Gebruiken
pause = Pauze
rewind = Terugspoelen
buttons-on-screen = Schermknoppen

## Keys and buttons
space = Spatie
enter = Enter
esc = Esc
tab = Tab
backspace = Backspace
insert = Insert
delete = Delete
home = Home
end = End
page-up = Page Up
page-down = Page Down
left-arrow = Pijl links
right-arrow = Pijl rechts
up-arrow = Pijl omhoog
down-arrow = Pijl omlaag
left-shift = Linker Shift
right-shift = Rechter Shift
left-ctrl = Linker Ctrl
right-ctrl = Rechter Ctrl
left-alt = Linker Alt
right-alt = Rechter Alt
keypad-key = Numeriek { $key }
left-click = Linkermuisknop
right-click = Rechtermuisknop
middle-click = Middelste muisknop
tap = Tik
cross = Kruis
circle = Rondje
square = Vierkant
triangle = Driehoek
d-pad-left = Kruis links
d-pad-right = Kruis rechts
d-pad-up = Kruis omhoog
d-pad-down = Kruis omlaag
stick-left = Stick links
stick-right = Stick rechts
stick-up = Stick omhoog
stick-down = Stick omlaag
stick-press = Stick indrukken
right-stick-left = Rechterstick links
right-stick-right = Rechterstick rechts
right-stick-up = Rechterstick omhoog
right-stick-down = Rechterstick omlaag
right-stick-press = Rechterstick indrukken
select-button = Selectknop
start-button = Startknop

## The server
online = Online
join-the-online-scores = Doe mee met de online scores
nothing-leaves-this-device-until-you-choose-a-server =
    Er verlaat niets dit apparaat totdat je een server kiest. Die krijgt je naam en de opnames van je spellen, die iedereen daar kan bekijken.
server = Server
use-this-game-s-server = Server van dit spel gebruiken
stop-using-the-server = Stoppen met de server
an-address-looks-like-scores-example-org-or-192-168 =
    Een adres ziet eruit als scores.example.org of 192.168.1.20:4444.
connecting = Verbinden…
connected = Verbonden.
the-server-is-out-of-reach-cause = De server is onbereikbaar: { $cause }.
this-player-was-removed-from-the-server = Deze speler is van de server verwijderd.
runs-to-be-posted-count = Nog in te sturen spellen: { $count }
code-from-another-device = Code van een ander apparaat
add-another-device = Apparaat toevoegen
on-the-other-device-choose-the-same-server-and-enter =
    Kies op het andere apparaat dezelfde server en voer deze code in. Hij werkt één keer, tien minuten lang.
that-code-is-wrong-used-or-too-old = Die code is verkeerd, al gebruikt of te oud.
this-device-now-plays-as-name = Dit apparaat speelt nu als { $name }.
change-player = Van speler wisselen
new-player = Nieuwe speler
remove-me-from-the-server = Verwijder mij van de server
remove-name-from-the-server-with-every-score-and =
    { $name } van de server verwijderen, met alle scores en momentopnames?
remove = Verwijderen

## Boards
board = Ranglijst
this-device = Dit apparaat
top-ten = Top tien
around-me = Rondom mij
top-ten-today = Top tien vandaag
around-me-today = Rondom mij vandaag
you-are-not-on-this-board-yet = Je staat nog niet op deze ranglijst.
choose-a-run-to-watch-it = Kies een spel om het te bekijken.
ranked = Voor de ranglijst
a-ranked-run-begins-without-your-progress-which-is =
    Een spel voor de ranglijst begint zonder je voortgang. Die blijft bewaard.
posting-this-run = Dit spel wordt ingestuurd…
this-run-is-verified = Dit spel is gecontroleerd.
this-run-will-be-posted-later = Dit spel wordt later ingestuurd.
not-ranked-reason = Telt niet mee. { $reason }
the-server-refused-an-earlier-run-reason = De server heeft een eerder spel geweigerd. { $reason }
the-server-will-not-take-an-earlier-run-its-recording = De server neemt een eerder spel niet aan. De opname staat in { $file }.
the-run-did-not-begin-on-a-seed-from-the-server = Het spel begon niet met een startgetal van de server.
the-run-could-not-be-stored = Het spel kon niet worden bewaard.
another-run-was-played-on-this-seed = Met dit startgetal is al een ander spel gespeeld.
refused-for-now-and-kept-reason = Voorlopig geweigerd, en bewaard. { $reason }
the-run-is-too-long = Het spel duurde te lang.
the-run-was-rewound = Het spel is teruggespoeld.
the-run-went-on-from-a-saved-game = Het spel is uit een bewaard spel geladen.
the-run-was-slowed = Het spel is vertraagd.
a-cheat-was-used = Er is een cheat gebruikt.
the-run-has-more-than-one-seat = Het spel heeft meer dan één speler.
the-run-is-on-another-level-than-the-game-s-own = Het spel is op een eigen level gespeeld.
the-run-began-from-saved-progress = Het spel begon met bewaarde voortgang.
the-recording-does-not-begin-at-the-start-of-the = De opname begint niet bij het begin van het spel.
the-run-has-not-ended = Het spel is nog niet afgelopen.
only-a-win-has-a-time-to-rank = Alleen wie wint, heeft een tijd.

## Rooms
play-online = Online spelen
address = Adres
code-of-the-room = Code van de kamer
join = Meedoen
or-start-a-room-and-give-the-others-its-code = Of begin een kamer, en geef de anderen de code.
host-on-this-network = Host op dit netwerk
open-a-room-at-the-address = Kamer openen op het adres
other-devices-on-this-network-will-be-able-to-connect =
    Andere apparaten op dit netwerk kunnen verbinding maken met dit apparaat, tot je de kamer verlaat. Ze hebben de code nodig om mee te doen.
host = Hosten
code-letters = Code:{ $letters }
address-address = Adres: { $address }
scan-this-to-join-from-a-phone = Scan dit om met een telefoon mee te doen
phones-cannot-join-because-the-host-has-no-web-build =
    Telefoons kunnen niet meedoen, want de host heeft geen webversie van het spel.
only-a-controller = Alleen als controller
name-you = { $name } (jij)
name-away = { $name } (weg)
guest-number = Gast { $number }
computer-or-take-it = Computer, of neem plaats
waiting-for-name-to-start = Wachten tot { $name } begint
only-watch = Alleen kijken
leave-the-room = Kamer verlaten
back-to-the-room = Terug naar de kamer
close-the-room-for-everyone = De kamer voor iedereen sluiten?
leave = Verlaten
send-name-out-of-the-room = { $name } de kamer uit sturen?
send-out = Wegsturen
the-game-goes-on = Het spel gaat door
show-the-connection = Verbinding tonen
code-and-seats = Code en plaatsen
end-the-round-for-everyone = Ronde voor iedereen stoppen
reconnecting = Opnieuw verbinden…
ping-ping-ms-rollback-rollback-delay-delay = Ping { $ping } ms, rollback { $rollback }, vertraging { $delay }
you-are-seat = Jij bent: { $seat }
you-are-watching = Je kijkt mee
name-is-here = { $name } is er
name-has-gone = { $name } is weg
two-devices-went-differently-this-one-s-recording =
    Het spel verliep op twee apparaten anders. De opname van dit apparaat staat in { $file }.
the-other-s-is-in-file-the-compare-command-shows =
    Die van het andere staat in { $file }. De opdracht `compare` laat de maker van het spel het verschil zien.
a-code-needs-the-address-of-its-server-too = Bij een code hoort ook het adres van de server.
the-room-has-another-version-of-the-game-update-the =
    De kamer heeft een andere versie van het spel. Werk de oudste bij.
that-room-plays-another-game-detail = Die kamer speelt een ander spel: { $detail }.
the-room-has-other-levels-or-data-than-this-copy = De kamer heeft andere levels of gegevens dan dit exemplaar van het spel.
that-server-has-no-rooms-for-this-game = Die server heeft geen kamers voor dit spel.
there-is-no-room-with-that-code-check-it-or-ask-for =
    Er is geen kamer met die code. Kijk hem na, of vraag een nieuwe.
the-room-is-full = De kamer is vol.
the-server-is-full-try-again-later = De server is vol. Probeer het later nog eens.
there-were-too-many-tries-from-this-network-wait = Er waren te veel pogingen vanaf dit netwerk. Wacht een minuut.
the-room-and-this-game-do-not-understand-each-other = De kamer en dit spel begrijpen elkaar niet.
this-game-sent-the-room-more-than-it-takes = Dit spel stuurde de kamer meer dan die aanneemt.
you-were-sent-out-of-the-room = Je bent de kamer uit gestuurd.
your-place-was-taken-over-from-another-window = Je plaats is vanuit een ander venster overgenomen.
the-game-went-differently-here-than-in-the-room = Het spel verliep hier anders dan in de kamer.
the-room-has-closed = De kamer is gesloten.
the-connection-to-the-room-was-lost = De verbinding met de kamer is verbroken.
the-server-is-out-of-reach-detail = De server is niet bereikbaar: { $detail }.
spectator = Toeschouwer
whose-screen = Scherm van
watch-the-other-screen-and-touch-this-one-to-play = Kijk naar het andere scherm, en speel op dit scherm
winner-has-won = { $winner } heeft gewonnen!

## A floor, a second screen and a headset
tracked-floor = Vloer met tracker
second-screen = Tweede scherm
use-a-headset = Met een headset
packets-ignored-malformed-malformed-late-late = Genegeerde pakketten: { $malformed } kapot, { $late } te laat
repeated-repeated-foreign-from-something-else = { $repeated } herhaald, { $foreign } van iets anders
listen-to-other-computers-too = Ook naar andere computers luisteren
calibrate = IJken
reset = Herstellen
one-person-stands-still-on-the-large-spot-number = Eén persoon staat stil op de grote stip: { $number } van 4
those-four-places-do-not-go-round-the-picture-try = Die vier plekken liggen niet rond het beeld. Probeer het opnieuw.
udp-port-port-cannot-be-opened-close-the-program =
    UDP-poort { $port } kan niet open. Sluit het programma dat hem heeft.
bodies-that-the-tracker-sees-count = Personen die de tracker ziet: { $count }
no-tracker-is-sending-tuio-to-udp-port-port = Geen tracker stuurt TUIO naar UDP-poort { $port }
a-phone-or-tablet-on-this-network-will-be-able-to =
    Een telefoon of tablet op dit netwerk kan verbinding maken. Alleen het apparaat dat je koppelt kan iets zien of doen.
listen = Luisteren
scan-this-with-a-phone-or-a-tablet = Scan dit met een telefoon of tablet
or-open-http-address-and-type-code = Of open http://{ $address } en typ { $code }
a-device-is-paired = Er is een apparaat gekoppeld
pair-another-instead = Een ander koppelen
stop-listening = Niet meer luisteren
the-game-is-out-of-reach-trying-again = Het spel is niet bereikbaar. Nieuwe poging…
there-is-no-headset-to-use-so-the-game-plays-on-this =
    Er is geen headset, dus het spel speelt op dit scherm. ({ $cause })
restart-the-chapter = Hoofdstuk opnieuw
skip-the-chapter = Hoofdstuk overslaan

## Studio tools
studio-tools = Studiohulpmiddelen
snapshots = Momentopnames
snapshot = Momentopname
no-snapshots = Geen momentopnames
capture-under-a-label = Vastleggen onder een naam
progress-only = Alleen voortgang
restore = Terugzetten
restoring-replaces-your-progress-in-this-game-after =
    Terugzetten vervangt je voortgang in dit spel, nadat die is vastgelegd.
before-restoring = Voor het terugzetten
the-snapshot-is-restored = De momentopname is teruggezet
only-the-progress-was-restored-and-not-the-run = Alleen de voortgang is teruggezet, het spel niet
remove-the-snapshot-label = De momentopname { $label } verwijderen?
compare-with = Vergelijken met…
differences = Verschillen
fields-that-differ-count = Velden die verschillen: { $count }
operator = Beheerder
operator-s-token = Sleutel van de beheerder
that-is-not-the-operator-s-token = Dat is niet de sleutel van de beheerder.
forget-the-token = Sleutel vergeten
log-my-requests-for-ten-minutes = Mijn verzoeken tien minuten loggen
this-device-s-requests-are-being-logged = De verzoeken van dit apparaat worden gelogd
read-the-log = Logboek lezen
server-log = Logboek van de server
newest-first-time-left-time = Nieuwste eerst. Resterende tijd: { $time }
