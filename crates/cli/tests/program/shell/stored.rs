//! `tests/stored` has a file of each format that players keep. Those files never change, and nor
//! does the game here that they are of. A new format adds files beside them.

use super::classroom::Sender;
use super::*;
use crate::Desk;
use firecrest_core::replay::{Recording, Snapshot};
use firecrest_core::{Action, Canvas, Clock, Hands, Level, Sprite, Start, Tick, Ui};
use firecrest_shell::store::Folder;
use serde::{Deserialize, Serialize};

const STORED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored");

const DOT: &[u8] = br#"<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><circle cx="4" cy="4" r="4"/></svg>"#;

/// A saved run needs its content's hash, so this has one of each kind that counts in it.
const CONTENT: &[(&str, &[u8])] = &[
    ("dot.svg", DOT),
    ("tile.svg", DOT),
    ("note.txt", b"three"),
    (
        "yard.tmx",
        br#"<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="dots" tilewidth="8" tileheight="8" tilecount="1" columns="1"><image source="tile.svg"/></tileset>
<layer name="ground" width="2" height="1"><data encoding="csv">1,0</data></layer>
<objectgroup name="things"><object id="1" name="start" x="4" y="4"/></objectgroup></map>"#,
    ),
];

/// Counts presses, clicks and bodies for three seconds.
#[derive(Clone, Serialize, Deserialize)]
struct Tally {
    visits: u32,
    points: i64,
    luck: u32,
    body: Option<Vec2>,
}

impl Game for Tally {
    fn about() -> About {
        const HITBOXES: &[Sprite] = &[Sprite::named("dot")];
        let about = About::new("tally", "Tally").content(CONTENT).hitboxes(HITBOXES);
        about.actions(&[Action::USE]).players(1..=2).online().tracked_floor()
    }

    fn new(start: &mut Start) -> Self {
        let points = start.content.document(Level::named("note")).text.len() as i64;
        Self { visits: start.saved("visits").unwrap_or(0), points, luck: 0, body: None }
    }

    fn update(&mut self, tick: &mut Tick) {
        self.luck ^= tick.random.below(1000);
        self.points += i64::from(tick.pressed(Action::USE));
        self.points += 10 * i64::from(tick.command::<()>().is_some());
        self.body = tick.bodies().next().map(|body| body.1).or(self.body);
        if tick.ticks() == 180 {
            tick.save("visits", &(self.visits + 1));
            tick.win();
        }
    }

    fn draw(&self, _: &mut Canvas) {}

    fn ui(&self, ui: &mut Ui) {
        ui.button("Ten", ());
    }

    fn score(&self) -> i64 {
        self.points
    }

    fn bot(&self, hands: &mut Hands) {
        *hands.memory::<u32>() += 1;
        let is_due = hands.memory::<u32>().is_multiple_of(7);
        hands.hold(Action::USE, is_due);
    }
}

fn stored(name: &str) -> Vec<u8> {
    std::fs::read(format!("{STORED}/{name}")).unwrap()
}

fn tally(player: &mut Player) -> Tally {
    player.shell.session().run.game::<Tally>().clone()
}

#[test]
fn a_stored_recording_replays_and_a_stored_snapshot_goes_on() {
    let game = Cartridge::of::<Tally>();
    let content = firecrest_assets::load(&game.about).unwrap().content;
    let recording = Recording::from_bytes(&stored("run.rec")).unwrap();
    let (mut run, mut playback) = recording.play(&game, content.clone()).unwrap();
    while playback.step(&mut run).unwrap() {}
    assert_eq!((run.ticks(), run.score(), run.game::<Tally>().body.is_some()), (180, 16, true));

    let mut run =
        Snapshot::from_bytes(&stored("run.snapshot")).unwrap().resume(&game, content).unwrap();
    assert_eq!((run.ticks(), run.score()), (20, 7));
    // The bot remembers that its next press is due.
    run.step_by(firecrest_core::run::Driver::Bot);
    assert_eq!(run.score(), 8);
}

fn stored_home() -> Desk {
    let (desk, home) = (Desk::new(), format!("{STORED}/home"));
    for file in walkdir::WalkDir::new(&home).into_iter().flatten() {
        let name = file.path().strip_prefix(&home).unwrap().to_str().unwrap();
        std::fs::read(file.path()).into_iter().for_each(|bytes| desk.write(name, bytes));
    }
    desk
}

#[test]
fn a_run_that_is_refused_on_twenty_starts_is_handed_to_its_player() {
    let desk = stored_home();
    let machine = Machine::with(Rc::new(Folder(desk.path(""))));
    machine.network.set(Network::Outdated);
    let is_handed_over = |_: &u32| {
        let mut player = machine.play::<Tally>(Hand::Mouse);
        player.wait(10);
        player.text().contains("The server will not take an earlier run")
    };
    assert_eq!((0..30).find(is_handed_over), Some(20));
    assert!(desk.read("exported.rec") == stored("run.rec") && !desk.path("outbox/3.json").exists());
}

#[test]
fn a_stored_folder_opens_whole() {
    let desk = stored_home();
    let mut machine = Machine::with(Rc::new(Folder(desk.path(""))));
    machine.network.set(Network::Down);
    let mut sender = Sender::new(&mut machine);
    let mut player = machine.play::<Tally>(Hand::Mouse);
    assert_eq!((player.shell.screen(), player.shell.settings().text_size), (Screen::Title, 125));
    let key = ("authorization", "Bearer KEYOFTHEFIXTUREABCDEFGHJKM".to_owned());
    assert!(machine.sent.borrow()[0].headers.contains(&key));
    for (screen, text) in
        [("Best results", "\n16|"), ("How to play", "\nJ / Enter"), ("Play online", "ABC")]
    {
        player.choose(&[screen]);
        player.sees(text);
        player.choose(&["Back"]);
    }
    player.choose(&["Continue"]);
    assert_eq!((tally(&mut player).points, tally(&mut player).visits), (7, 1));
    player.choose(&["Load", "Slot 1"]);
    assert_eq!(tally(&mut player).points, 6);

    // The floor is mirrored.
    player.choose(&["Resume"]);
    sender.send(&mut player, &[vec2(0.25, 0.5)]);
    assert!(tally(&mut player).body.unwrap().distance(vec2(720.0, 270.0)) < 1.0);

    let sent = machine.sent.clone();
    machine.network.set(Network::Agreeable);
    player.until(|_| sent.borrow().iter().any(|request| request.body == stored("run.rec")));
    let mut files = walkdir::WalkDir::new(desk.path("")).into_iter().flatten();
    assert!(!files.any(|file| file.path().to_string_lossy().contains("damaged")));
}
