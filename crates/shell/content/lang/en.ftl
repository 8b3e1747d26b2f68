### The engine's texts, as its source has them. Copy this file to begin another language.

language-name = English

## Menus
play = Play
continue = Continue
how-to-play = How to play
options = Options
best-results = Best results
saved-games = Saved games
credits = Credits
all-games = All games
quit = Quit
back = Back
choose = Choose
cancel = Cancel
ok = OK
loading = Loading…
touch-the-game-and-the-buttons-that-appear-over-it = Touch the game, and the buttons that appear over it.
made-with-firecrest-which-stands-on-wgpu-winit-kira =
    Made with Firecrest, which stands on wgpu, winit, kira and other free software. The type is Noto Sans.

## Starting
new-game = New game
mode = Mode
your-role = Your role
difficulty = Difficulty
easy = Easy
medium = Medium
hard = Hard
start = Start
players = Players
who-is-playing = Who is playing?
press-a-button-to-join = Press a button to join.
every-seat-is-taken = Every seat is taken.
player-number = Player { $number }
keyboard-number = Keyboard { $number }
gamepad-number = Gamepad { $number }
mouse-or-touch = Mouse or touch
computer = Computer
add-a-player-who-shares-the-device = Add a player who shares the device
add-a-player-on-the-keyboard = Add a player on the keyboard
join-with-mouse-or-touch = Join with mouse or touch

## Playing
playing = Playing
paused = Paused
finished = Finished
watching = Watching
resume = Resume
restart = Restart
give-up-this-run = Give up this run?
main-menu = Main menu
rewinding = Rewinding
cheat-name-this-run-counts-as-assisted = Cheat: { $name }. This run counts as assisted.
playing-by-sound = Playing by sound
you-win = You win!
game-over = Game over
player-number-wins = Player { $number } wins!
time-score = Time { $score }
score-score = Score { $score }
best-score = Best { $score }
a-new-best = A new best!
play-again = Play again
watch-replay = Watch replay
save-recording = Save recording
the-file-is-in-file = The file is in { $file }.
the-recording-is-in-file = The recording is in { $file }.
position = Position
speed = Speed

## Results and saves
nothing-yet-go-and-set-one = Nothing yet. Go and set one!
place = Place
name = Name
score = Score
time = Time
you = You
new = new
won = won
assisted = assisted
save = Save
load = Load
save-the-game = Save the game
saved-game = Saved game
slot-number = Slot { $number }
empty = Empty
unfinished = Unfinished
score-score-at-time = Score { $score } at { $time }
saved-in-slot-number = Saved in slot { $number }
slot-number-holds-a-game-game = Slot { $number } holds a game: { $game }.
replace-it = Replace it
a-save-was-damaged-so-its-backup-is-used-the-damaged =
    A save was damaged, so its backup is used. The damaged one is kept as { $file }.
a-save-and-its-backup-were-damaged-so-it-starts-afresh =
    A save and its backup were damaged, so it starts afresh. It is kept as { $file }.
file-comes-from-a-newer-version-it-is-left-as-it =
    { $file } comes from a newer version. It is left as it is, and not used or saved to.
file-cannot-be-read-reason-it-is-left-as-it-is = { $file } cannot be read: { $reason }. It is left as it is.
saving-to-file-failed-reason-the-earlier-save-is =
    Saving to { $file } failed: { $reason }. The earlier save is still there.

## Options
general = General
sound = Sound
access = Access
controls = Controls
on = On
off = Off
language = Language
your-name = Your name
fullscreen = Fullscreen
text-size = Text size
game-speed = Game speed
volume = Volume
music = Music
effects = Effects
voices = Voices
play-by = Play by
sight-and-sound = Sight and sound
sound-alone = Sound alone
sight-alone = Sight alone
speech = Speech
announcements = Announcements
menus-too = Menus too
captions = Captions
reading-mode = Reading mode
reduced-motion = Reduced motion
reduced-flashing = Reduced flashing

## Typing
capitals = Capitals
accents = Accents
erase = Erase
done = Done

## What speech calls widgets
switch = switch
slider = slider
choice = choice
text-field = text field
tab-page = tab page
selected = selected

## Remapping
keyboard = Keyboard
second-keyboard = Second keyboard
gamepad = Gamepad
controls-shared = { $controls } (shared)
none = None
press-a-key-for-action = Press a key for { $action }.
press-a-gamepad-button-for-action = Press a gamepad button for { $action }.
control-is-already-used-for-action = { $control } is already used for { $action }.
use-it-for-action-instead = Use it for { $action } instead
use-it-for-both = Use it for both
swap-touch-sides = Swap touch sides
reset-controls = Reset controls
the-controls-are-as-they-were-at-first = The controls are as they were at first

## Actions
left = Left
right = Right
up = Up
down = Down
move = Move
aim = Aim
aim-up = Aim up
aim-left = Aim left
aim-down = Aim down
aim-right = Aim right
pick = Pick
use = Use
pause = Pause
rewind = Rewind
buttons-on-screen = Buttons on screen

## Keys and buttons
space = Space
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
left-arrow = Left arrow
right-arrow = Right arrow
up-arrow = Up arrow
down-arrow = Down arrow
left-shift = Left Shift
right-shift = Right Shift
left-ctrl = Left Ctrl
right-ctrl = Right Ctrl
left-alt = Left Alt
right-alt = Right Alt
keypad-key = Keypad { $key }
left-click = Left click
right-click = Right click
middle-click = Middle click
tap = Tap
cross = Cross
circle = Circle
square = Square
triangle = Triangle
d-pad-left = D-pad left
d-pad-right = D-pad right
d-pad-up = D-pad up
d-pad-down = D-pad down
stick-left = Stick left
stick-right = Stick right
stick-up = Stick up
stick-down = Stick down
stick-press = Stick press
right-stick-left = Right stick left
right-stick-right = Right stick right
right-stick-up = Right stick up
right-stick-down = Right stick down
right-stick-press = Right stick press
select-button = Select button
start-button = Start button

## The server
online = Online
join-the-online-scores = Join the online scores
nothing-leaves-this-device-until-you-choose-a-server =
    Nothing leaves this device until you choose a server. It gets your name and the recordings of your runs, which anyone there can watch.
server = Server
use-this-game-s-server = Use this game's server
stop-using-the-server = Stop using the server
an-address-looks-like-scores-example-org-or-192-168 = An address looks like scores.example.org or 192.168.1.20:4444.
connecting = Connecting…
connected = Connected.
the-server-is-out-of-reach-cause = The server is out of reach: { $cause }.
this-player-was-removed-from-the-server = This player was removed from the server.
runs-to-be-posted-count = Runs to be posted: { $count }
code-from-another-device = Code from another device
add-another-device = Add another device
on-the-other-device-choose-the-same-server-and-enter =
    On the other device, choose the same server and enter this code. It works once, for ten minutes.
that-code-is-wrong-used-or-too-old = That code is wrong, used or too old.
this-device-now-plays-as-name = This device now plays as { $name }.
change-player = Change player
new-player = New player
remove-me-from-the-server = Remove me from the server
remove-name-from-the-server-with-every-score-and = Remove { $name } from the server, with every score and snapshot?
remove = Remove

## Boards
board = Board
this-device = This device
top-ten = Top ten
around-me = Around me
top-ten-today = Top ten today
around-me-today = Around me today
you-are-not-on-this-board-yet = You are not on this board yet.
choose-a-run-to-watch-it = Choose a run to watch it.
ranked = Ranked
a-ranked-run-begins-without-your-progress-which-is = A ranked run begins without your progress, which is kept.
posting-this-run = Posting this run…
this-run-is-verified = This run is verified.
this-run-will-be-posted-later = This run will be posted later.
not-ranked-reason = Not ranked. { $reason }
the-server-refused-an-earlier-run-reason = The server refused an earlier run. { $reason }
the-server-will-not-take-an-earlier-run-its-recording = The server will not take an earlier run. Its recording is in { $file }.
the-run-did-not-begin-on-a-seed-from-the-server = The run did not begin on a seed from the server.
the-run-could-not-be-stored = The run could not be stored.
another-run-was-played-on-this-seed = Another run was played on this seed.
refused-for-now-and-kept-reason = Refused for now, and kept. { $reason }
the-run-is-too-long = The run is too long.
the-run-was-rewound = The run was rewound.
the-run-went-on-from-a-saved-game = The run went on from a saved game.
the-run-was-slowed = The run was slowed.
a-cheat-was-used = A cheat was used.
the-run-has-more-than-one-seat = The run has more than one seat.
the-run-is-on-another-level-than-the-game-s-own = The run is on another level than the game's own.
the-run-began-from-saved-progress = The run began from saved progress.
the-recording-does-not-begin-at-the-start-of-the = The recording does not begin at the start of the run.
the-run-has-not-ended = The run has not ended.
only-a-win-has-a-time-to-rank = Only a win has a time to rank.

## Rooms
play-online = Play online
address = Address
code-of-the-room = Code of the room
join = Join
or-start-a-room-and-give-the-others-its-code = Or start a room, and give the others its code.
host-on-this-network = Host on this network
open-a-room-at-the-address = Open a room at the address
other-devices-on-this-network-will-be-able-to-connect =
    Other devices on this network will be able to connect to this one, until you leave the room. They need its code to join.
host = Host
code-letters = Code:{ $letters }
address-address = Address: { $address }
scan-this-to-join-from-a-phone = Scan this to join from a phone
phones-cannot-join-because-the-host-has-no-web-build =
    Phones cannot join, because the host has no web build of the game.
only-a-controller = Only a controller
name-you = { $name } (you)
name-away = { $name } (away)
guest-number = Guest { $number }
computer-or-take-it = Computer, or take it
waiting-for-name-to-start = Waiting for { $name } to start
only-watch = Only watch
leave-the-room = Leave the room
back-to-the-room = Back to the room
close-the-room-for-everyone = Close the room for everyone?
leave = Leave
send-name-out-of-the-room = Send { $name } out of the room?
send-out = Send out
the-game-goes-on = The game goes on
show-the-connection = Show the connection
code-and-seats = Code and seats
end-the-round-for-everyone = End the round for everyone
reconnecting = Reconnecting…
ping-ping-ms-rollback-rollback-delay-delay = Ping { $ping } ms, rollback { $rollback }, delay { $delay }
you-are-seat = You are: { $seat }
you-are-watching = You are watching
name-is-here = { $name } is here
name-has-gone = { $name } has gone
two-devices-went-differently-this-one-s-recording =
    Two devices went differently. This one's recording is in { $file }.
the-other-s-is-in-file-the-compare-command-shows =
    The other's is in { $file }. The `compare` command shows the game's maker how they differ.
a-code-needs-the-address-of-its-server-too = A code needs the address of its server too.
the-room-has-another-version-of-the-game-update-the =
    The room has another version of the game. Update the older one.
that-room-plays-another-game-detail = That room plays another game: { $detail }.
the-room-has-other-levels-or-data-than-this-copy = The room has other levels or data than this copy of the game.
that-server-has-no-rooms-for-this-game = That server has no rooms for this game.
there-is-no-room-with-that-code-check-it-or-ask-for =
    There is no room with that code. Check it, or ask for a new one.
the-room-is-full = The room is full.
the-server-is-full-try-again-later = The server is full. Try again later.
there-were-too-many-tries-from-this-network-wait = There were too many tries from this network. Wait a minute.
the-room-and-this-game-do-not-understand-each-other = The room and this game do not understand each other.
this-game-sent-the-room-more-than-it-takes = This game sent the room more than it takes.
you-were-sent-out-of-the-room = You were sent out of the room.
your-place-was-taken-over-from-another-window = Your place was taken over from another window.
the-game-went-differently-here-than-in-the-room = The game went differently here than in the room.
the-room-has-closed = The room has closed.
the-connection-to-the-room-was-lost = The connection to the room was lost.
the-server-is-out-of-reach-detail = The server is out of reach: { $detail }.
spectator = Spectator
whose-screen = Whose screen
watch-the-other-screen-and-touch-this-one-to-play = Watch the other screen, and touch this one to play
winner-has-won = { $winner } has won!

## A floor, a second screen and a headset
tracked-floor = Tracked floor
second-screen = Second screen
use-a-headset = Use a headset
packets-ignored-malformed-malformed-late-late = Packets ignored: { $malformed } malformed, { $late } late
repeated-repeated-foreign-from-something-else = { $repeated } repeated, { $foreign } from something else
listen-to-other-computers-too = Listen to other computers too
calibrate = Calibrate
reset = Reset
one-person-stands-still-on-the-large-spot-number = One person stands still on the large spot: { $number } of 4
those-four-places-do-not-go-round-the-picture-try = Those four places do not go round the picture. Try again.
udp-port-port-cannot-be-opened-close-the-program =
    UDP port { $port } cannot be opened. Close the program that has it.
bodies-that-the-tracker-sees-count = Bodies that the tracker sees: { $count }
no-tracker-is-sending-tuio-to-udp-port-port = No tracker is sending TUIO to UDP port { $port }
a-phone-or-tablet-on-this-network-will-be-able-to =
    A phone or tablet on this network will be able to connect. Only the one that you pair can see or do anything.
listen = Listen
scan-this-with-a-phone-or-a-tablet = Scan this with a phone or a tablet
or-open-http-address-and-type-code = Or open http://{ $address } and type { $code }
a-device-is-paired = A device is paired
pair-another-instead = Pair another instead
stop-listening = Stop listening
the-game-is-out-of-reach-trying-again = The game is out of reach. Trying again…
there-is-no-headset-to-use-so-the-game-plays-on-this =
    There is no headset to use, so the game plays on this screen. ({ $cause })
restart-the-chapter = Restart the chapter
skip-the-chapter = Skip the chapter

## Studio tools
studio-tools = Studio tools
snapshots = Snapshots
snapshot = Snapshot
no-snapshots = No snapshots
capture-under-a-label = Capture under a label
progress-only = Progress only
restore = Restore
restoring-replaces-your-progress-in-this-game-after =
    Restoring replaces your progress in this game, after capturing it.
before-restoring = Before restoring
the-snapshot-is-restored = The snapshot is restored
only-the-progress-was-restored-and-not-the-run = Only the progress was restored, and not the run
remove-the-snapshot-label = Remove the snapshot { $label }?
compare-with = Compare with…
differences = Differences
fields-that-differ-count = Fields that differ: { $count }
operator = Operator
operator-s-token = Operator's token
that-is-not-the-operator-s-token = That is not the operator's token.
forget-the-token = Forget the token
log-my-requests-for-ten-minutes = Log my requests for ten minutes
this-device-s-requests-are-being-logged = This device's requests are being logged
read-the-log = Read the log
server-log = Server log
newest-first-time-left-time = Newest first. Time left: { $time }
