//! Players and a real server: choosing it, ranked runs, and playing on while it is away.

use super::*;
use firecrest_core::replay::Recording;
use firecrest_core::{Action, Canvas, Start, Tick};
use firecrest_net::{Board, Period, calls};
use firecrest_shell::Records;
use firecrest_shell::store::Store;
use firecrest_trial::Instance;
use serde::{Deserialize, Serialize};
use std::time::Instant;

pub struct Server {
    pub instance: Instance,
    pub home: tempfile::TempDir,
}

impl Server {
    pub fn new() -> Self {
        let home = tempfile::tempdir().unwrap();
        Self { instance: Instance::start(env!("CARGO_BIN_EXE_firecrest"), home.path(), &[]), home }
    }

    pub fn token(&self) -> String {
        std::fs::read_to_string(self.home.path().join("operator-token")).unwrap().trim().into()
    }

    fn board(&self) -> Board {
        let about = Hunger::about();
        let call = calls::board(&about, Setup::new(&about, 0), Period::All, None);
        call.wait(&self.instance.address).unwrap()
    }

    /// Opens a game with this server chosen, and waits until it has seeds.
    pub fn host<G: Game>(&self, machine: &Machine, hand: Hand) -> Player {
        let server = Some(self.instance.address.clone());
        let mut player = machine.play_with::<G>(hand, Wishes { server, ..Wishes::default() });
        player.until(|_| machine.seeds() > 20);
        player
    }
}

impl Machine {
    fn seeds(&self) -> usize {
        let stored: serde_json::Value = Store::new(self.disk.clone()).read("online.json");
        stored["all"][0]["seeds"].as_array().map_or(0, Vec::len)
    }

    fn posts(&self) -> usize {
        self.sent.borrow().iter().filter(|request| request.url.ends_with("/entries")).count()
    }
}

impl Player {
    /// Lets frames pass, each a quarter of a second for the game.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&mut Self) -> bool) {
        let began = Instant::now();
        while !holds(self) {
            assert!(began.elapsed().as_secs() < 90, "it never happened in\n{}", self.text());
            self.shell.frame(Duration::from_millis(250)).unwrap();
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    #[track_caller]
    pub fn comes_to_see(&mut self, text: &str) {
        self.until(|player| player.text().contains(text));
    }

    /// Uses widgets, and after each waits for what it asked of the server.
    #[track_caller]
    pub fn order(&mut self, labels: &[&str]) {
        for label in labels {
            self.choose(&[label]);
            self.until(|player| player.shell.screen() != Screen::Asking);
        }
    }

    /// Types on a keyboard in place of what an entry holds.
    #[track_caller]
    pub fn enter(&mut self, label: &str, text: &str) {
        self.choose(&[label]);
        (0..40).for_each(|_| drop(self.shell.act(firecrest_ui::Gesture::Erase)));
        self.shell.type_text(text).unwrap();
        self.order(&["Done"]);
    }

    /// From the title or the pause screen.
    pub fn go_online(&mut self) {
        let hand = std::mem::replace(&mut self.hand, Hand::Mouse);
        self.choose(&["Options", "Online"]);
        self.hand = hand;
    }

    /// Hunger, to its end.
    fn faint(&mut self) {
        self.send(DeviceEvent::Key(Key::Right, true));
        self.wait(90);
        self.send(DeviceEvent::Key(Key::Right, false));
        while self.shell.screen() != Screen::Ended {
            self.shell.frame(Duration::from_millis(250)).unwrap();
        }
    }
}

#[test]
fn nothing_is_sent_until_a_server_is_chosen_and_then_a_run_is_verified_listed_and_watched() {
    let (server, machine) = (Server::new(), Machine::new());
    let mut player = machine.play_with::<Hunger>(Hand::Mouse, Wishes::default());
    player.choose(&["Play", "Start"]);
    player.faint();
    player.choose(&["Best results", "Back", "Main menu"]);
    player.go_online();
    player.picture("online-unchosen", uvec2(1280, 720));
    player.enter("Your name", "Back");
    player.enter("Server", "not a server");
    player.sees("An address looks like");
    player.choose(&["OK", "Online"]);
    assert_eq!(*machine.sent.borrow(), []);

    player.enter("Server", &server.instance.address.to_string());
    player.until(|_| machine.seeds() == 30);
    player.sees("Connected.");
    player.picture("online-chosen", uvec2(1280, 720));
    player.choose(&["Back", "Play", "Start"]);
    player.faint();
    player.comes_to_see("This run is verified.");
    player.comes_to_see("» 1|\nBack|");
    let (line, hash) = (server.board().top.remove(0), player.shell.session().run.hash());
    assert_eq!((line.score, line.ticks), (player.shell.session().run.score(), player.ticks()));
    assert_eq!((server.board().players, machine.posts()), (1, 1));

    player.choose(&["Main menu", "Best results", "Board"]);
    player.comes_to_see("1. Back");
    player.order(&["1. Back"]);
    assert_eq!(player.shell.screen(), Screen::Watching);
    player.until(|player| player.shell.session().is_over());
    assert_eq!(player.shell.session().run.hash(), hash);

    player.choose(&["Back", "Back"]);
    player.go_online();
    player.choose(&["Stop using the server", "Back", "Play", "Start"]);
    machine.sent.take();
    player.faint();
    player.wait(60);
    assert_eq!(*machine.sent.borrow(), []);
}

#[test]
fn runs_that_are_played_offline_are_posted_once_by_a_later_start() {
    let (server, machine) = (Server::new(), Machine::new());
    let mut player = server.host::<Hunger>(&machine, Hand::Keys);
    machine.network.set(Network::Silent);
    player.choose(&["Play", "Start"]);
    player.faint();
    player.choose(&["Play again"]);
    player.wait(30);
    player.shell.close().unwrap();

    machine.network.set(Network::Down);
    let mut player = machine.play_with::<Hunger>(Hand::Keys, Wishes::default());
    player.choose(&["Continue", "Resume"]);
    player.faint();
    player.comes_to_see("This run will be posted later.");
    player.comes_to_see("The server is out of reach: no cable.");
    let seed = player.shell.session().run.setup.seed;
    machine.network.set(Network::Lossy);
    player.until(|_| machine.posts() >= 3);
    player.shell.close().unwrap();

    machine.network.set(Network::Up);
    let mut player = machine.play_with::<Hunger>(Hand::Mouse, Wishes::default());
    player.go_online();
    player.comes_to_see("Connected.|");
    let call = calls::entries_of(server.board().top[0].player).by(&server.token());
    assert_eq!(call.wait(&server.instance.address).unwrap().len(), 2);
    assert_eq!(machine.disk.read(&format!("outbox/{seed}.json")).unwrap(), None);
}

#[test]
fn a_run_that_was_helped_or_has_its_own_seed_stays_on_the_local_board() {
    let (server, machine) = (Server::new(), Machine::new());
    let mut player = server.host::<Hunger>(&machine, Hand::Keys);
    player.choose(&["Play", "Start"]);
    player.wait(60);
    player.send(DeviceEvent::Key(Key::Backspace, true));
    player.wait(5);
    player.send(DeviceEvent::Key(Key::Backspace, false));
    player.faint();
    player.sees("Not ranked. The run was rewound.");
    player.choose(&["Play again"]);
    player.wait(10);
    player.pause();
    player.choose(&["Save", "Slot 1", "Back", "Load", "Slot 1", "Resume"]);
    player.faint();
    player.sees("Not ranked. The run went on from a saved game.");

    let mut player = machine.play::<Hunger>(Hand::Keys);
    player.choose(&["Play", "Start"]);
    player.faint();
    player.sees("Not ranked. The run did not begin on a seed from the server.");
    player.choose(&["Best results"]);
    assert_eq!((player.text().matches("assisted").count(), machine.posts()), (2, 0));
    player.sees("3|");
}

#[test]
fn a_game_that_is_killed_and_continued_from_its_last_pause_is_not_ranked() {
    let (server, machine) = (Server::new(), Machine::new());
    let mut player = server.host::<Hunger>(&machine, Hand::Keys);
    player.choose(&["Play", "Start"]);
    player.wait(30);
    player.pause();
    player.choose(&["Resume"]);
    player.wait(30);
    let mut again = machine.play_with::<Hunger>(Hand::Keys, Wishes::default());
    again.choose(&["Continue", "Resume"]);
    again.faint();
    again.sees("Not ranked. The run went on from a saved game.");
    player.faint();
    player.comes_to_see("This run is verified.");
}

#[test]
fn a_copy_of_a_players_folder_loses_one_run_to_a_used_seed_and_is_told_so() {
    let (server, machines) = (Server::new(), [Machine::new(), Machine::new()]);
    let mut first = server.host::<Hunger>(&machines[0], Hand::Keys);
    machines[1]
        .disk
        .write("online.json", &machines[0].disk.read("online.json").unwrap().unwrap())
        .unwrap();
    for way in [&["Play", "Start"][..], &["Play again"]] {
        first.choose(way);
        first.faint();
        first.comes_to_see("This run is verified.");
    }
    let mut copy = server.host::<Hunger>(&machines[1], Hand::Keys);
    copy.choose(&["Play", "Start"]);
    copy.wait(7);
    copy.faint();
    copy.comes_to_see("Not ranked. Another run was played on this seed.");
    copy.until(|_| machines[1].seeds() == 30);
    copy.choose(&["Play again"]);
    copy.faint();
    copy.comes_to_see("This run is verified.");
}

/// Begins with the coins that it has saved, and earns one.
#[derive(Clone, Serialize, Deserialize)]
struct Purse(i64);

impl Game for Purse {
    fn about() -> About {
        About::new("purse", "Purse")
    }
    fn new(start: &mut Start) -> Self {
        Self(start.saved("coins").unwrap_or(0))
    }
    fn update(&mut self, tick: &mut Tick) {
        if tick.pressed(Action::UP) {
            self.0 += 1;
            tick.save("coins", &self.0);
            tick.win();
        }
    }
    fn draw(&self, _: &mut Canvas) {}
    fn score(&self) -> i64 {
        self.0
    }
}

#[test]
fn a_ranked_run_begins_without_progress_only_when_asked_and_never_replaces_it() {
    let (server, machine) = (Server::new(), Machine::new());
    let mut player = server.host::<Purse>(&machine, Hand::Keys);
    let mut earn = |way: &[&str], score, verdict| {
        player.choose(way);
        player.key(Key::Up);
        player.comes_to_see(verdict);
        assert_eq!(player.shell.session().run.score(), score);
    };
    let (refused, unranked) = ("This server has no game \"purse\".", "began from saved progress");
    earn(&["Play"], 1, refused);
    earn(&["Play again"], 2, unranked);
    earn(&["Main menu", "Play", "Start"], 3, unranked);
    earn(&["Main menu", "Play", "Ranked", "Start"], 1, refused);
    let posted = || -> Vec<_> {
        let sent =
            machine.sent.take().into_iter().filter(|request| request.url.ends_with("/entries"));
        sent.map(|request| Recording::from_bytes(&request.body).unwrap()).collect()
    };
    let refused = posted();
    assert!(
        refused.len() == 2 && refused.iter().all(|run| run.objection(&Purse::about()).is_none())
    );
    // The server may have the game by the next start.
    machine.play::<Purse>(Hand::Keys).until(|_| machine.posts() == 2);
    assert!(posted().iter().all(|run| refused.contains(run)));
    let (store, about) = (&mut Store::new(machine.disk.clone()), &Purse::about());
    assert_eq!(Records { store, about }.progress().get("coins"), Ok(Some(3)));
}

#[test]
fn a_gamepad_enters_a_name_and_a_code_and_two_devices_are_then_one_player() {
    let (server, machines) = (Server::new(), [Machine::new(), Machine::new()]);
    let [mut first, mut second] =
        machines.each_ref().map(|own| server.host::<Hunger>(own, Hand::Pad));
    first.go_online();
    first.choose(&["Your name"]);
    first.choose(&["Erase"; 9]);
    first.choose(&["Capitals", "Z", "e", "d", "Done"]);
    let named =
        |name| calls::players(name).by(&server.token()).wait(&server.instance.address).unwrap();
    first.until(|_| named("Zed").len() == 1);
    first.order(&["Add another device"]);
    first.picture("online-code", uvec2(1280, 720));
    let text = first.text();
    let code =
        text.lines().find(|line| line.as_bytes().get(4) == Some(&b'-')).unwrap().to_lowercase();

    second.go_online();
    second.enter("Code from another device", "wrong");
    second.sees("That code is wrong, used or too old.");
    second.choose(&["OK"]);
    second.choose(&["Code from another device", "Capitals"]);
    code.matches(char::is_alphanumeric).for_each(|letter| second.choose(&[letter]));
    second.order(&["Done"]);
    second.sees("This device now plays as Zed.");
    second.choose(&["OK"]);
    second.until(|_| machines[1].seeds() == 30);
    second.choose(&["Back", "Play", "Start"]);
    second.faint();
    second.comes_to_see("This run is verified.");
    assert_eq!(server.board().top[0].player, named("Zed")[0].id);

    calls::remove_player(named("Zed")[0].id)
        .by(&server.token())
        .wait(&server.instance.address)
        .unwrap();
    let mut again = machines[0].play::<Hunger>(Hand::Mouse);
    again.go_online();
    again.comes_to_see("This player was removed from the server.");
    again.choose(&["Change player", "New player"]);
    again.until(|_| named("").len() == 2);
    assert_eq!(named("Zed"), []);
}

#[test]
fn the_end_screen_has_room_for_a_full_board_on_every_screen() {
    let server = Server::new();
    let (address, game) = (&server.instance.address, Cartridge::of::<Hunger>());
    let content = firecrest_assets::load(&game.about).unwrap().content;
    for number in 0..12 {
        let (key, name) = (
            firecrest_net::secret::key(),
            ["Play", "{score}", &"W".repeat(24), "<b>é"][number % 4].to_owned(),
        );
        calls::name(&name).by(&key).wait(address).unwrap();
        let seed = calls::seeds(1).by(&key).wait(address).unwrap().seeds[0];
        let run = game.start(content.clone(), Setup::new(&game.about, seed));
        let origin = firecrest_core::replay::Origin::of(&run, None);
        let mut session = firecrest_shell::Session::new(run, Some(origin));
        use firecrest_core::run::Driver::{Bot, Idle};
        while session.step(|run| run.drive(if run.score() < 1000 { Bot } else { Idle })).unwrap() {}
        calls::post(session.recording().unwrap().to_bytes()).by(&key).wait(address).unwrap();
    }
    let mut player =
        server.host::<Hunger>(&Machine { language: "nl", ..Machine::new() }, Hand::Touch);
    player.choose(&["Spelen", "Beginnen"]);
    player.faint();
    player.comes_to_see("» 13|");
    assert!(["Play|", "{score}|", "<b>é|"].iter().all(|name| player.text().contains(name)));
    for (name, size) in
        [("wide", uvec2(1280, 720)), ("phone", uvec2(844, 390)), ("tall", uvec2(390, 844))]
    {
        player.picture(&format!("online-ended-{name}"), size);
        for item in player.shell.outline().iter().filter(|item| item.kind == Kind::Label) {
            assert!(
                item.area.min.x >= 0.0 && item.area.max.x <= size.x as f32,
                "{name}: {}",
                item.name
            );
            assert!(item.clip.contains(item.area.center()), "{name}: {}", item.name);
        }
    }
    player.resize(uvec2(1280, 720));
    player.choose(&["Topscores", "Ranglijst", "Ranglijst"]);
    player.comes_to_see("13. Player");
    player.picture("online-around", uvec2(1280, 720));
}
