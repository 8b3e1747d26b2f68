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
