//! Players in one room, over real sockets and in real time.

use super::online::Server;
use super::*;
use firecrest_core::{Action, Canvas, Clock, Start, Tick};
use firecrest_net::rooms::Invitation;
use firecrest_pingpong::Pingpong;
use firecrest_shell::RoomWish;
use serde::{Deserialize, Serialize};
use std::net::{TcpListener, TcpStream};
use std::time::Instant;

thread_local!(static LUCK: Cell<u32> = const { Cell::new(0) });

/// The first seat to press three times wins.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Race {
    presses: [u32; 2],
    luck: u32,
}

impl Game for Race {
    fn about() -> About {
        About::new("race", "Race").players(2..=2).online()
    }

    fn new(_: &mut Start) -> Self {
        Self::default()
    }

    fn update(&mut self, tick: &mut Tick) {
        for seat in 0..2 {
            let presses = &mut self.presses[usize::from(seat)];
            *presses += u32::from(tick.seat(seat).pressed(Action::USE));
            if *presses == 3 {
                tick.win_for(seat);
            }
        }
        self.luck += if tick.ticks() == 10 { LUCK.get() } else { 0 };
    }

    fn draw(&self, _: &mut Canvas) {}

    fn score(&self) -> i64 {
        self.presses[0].into()
    }
}

/// Lets frames pass for all of them.
#[track_caller]
fn until(players: &mut [Player], holds: impl Fn(&mut [Player]) -> bool) {
    let (began, mut last) = (Instant::now(), Instant::now());
    while !holds(players) {
        let seen = || players.iter().map(Player::text).collect::<Vec<_>>().join("--\n");
        assert!(began.elapsed().as_secs() < 90, "it never happened in\n{}", seen());
        std::thread::sleep(Duration::from_millis(5));
        let before = std::mem::replace(&mut last, Instant::now());
        players.iter_mut().for_each(|player| player.shell.frame(last - before).unwrap());
    }
}

#[track_caller]
fn comes_to_see(players: &mut [Player], who: usize, text: &str) {
    until(players, |all| all[who].text().contains(text));
}

fn start(players: &mut [Player]) {
    players[0].choose(&["Start"]);
    until(players, |all| {
        all.iter_mut().all(|one| one.shell.screen() == Screen::Playing && one.ticks() > 0)
    });
}

impl Player {
    /// The address and the code, as the lobby shows them.
    fn invitation(&self) -> (String, String) {
        let text = self.text();
        let after =
            |mark| text.split_once(mark).unwrap().1.split('|').next().unwrap().replace(' ', "");
        (after("Address:"), after("Code:"))
    }
}

fn arrive<G: Game>(room: RoomWish) -> Player {
    Machine::new().play_with::<G>(Hand::Mouse, Wishes { room: Some(room), ..Wishes::default() })
}

/// One more, by the first one's link.
fn add<G: Game>(players: &mut Vec<Player>) {
    let (address, code) = players[0].invitation();
    players.push(arrive::<G>(RoomWish::Join(format!("{address}/r/{code}"))));
    let last = players.len() - 1;
    comes_to_see(players, last, "(you)");
}

/// A room on a port of this machine, with so many players in its lobby.
fn gather<G: Game>(port: u16, count: usize) -> Vec<Player> {
    let mut players =
        vec![arrive::<G>(RoomWish::Open(format!("localhost:{port}").parse().unwrap()))];
    comes_to_see(&mut players, 0, "(you)");
    (1..count).for_each(|_| add::<G>(&mut players));
    players
}

#[test]
fn nothing_listens_until_hosting_is_confirmed_and_then_a_neighbour_joins_by_the_code() {
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let listens = || TcpStream::connect(("127.0.0.1", port)).is_ok();
    let machines = [Machine { port, ..Machine::new() }, Machine::new()];
    let mut players = machines.each_ref().map(|machine| machine.play::<Pingpong>(Hand::Mouse));
    players[0].choose(&["Play online", "Host on this network"]);
    players[0].sees("Other devices on this network will be able to connect");
    assert!(!listens());
    players[0].choose(&["Host"]);
    comes_to_see(&mut players, 0, "Guest 1 (you)");
    assert!(listens());

    let (address, code) = players[0].invitation();
    assert!(address.ends_with(&format!(":{port}")), "{address}");
    let joiner = &mut players[1];
    joiner.choose(&["Play online"]);
    joiner.enter("Your name", "<b>{x}");
    joiner.enter("Address", &format!("localhost:{port}"));
    joiner.enter("Code of the room", &code.to_lowercase());
    joiner.picture("room-joining", uvec2(1280, 720));
    joiner.choose(&["Join"]);
    comes_to_see(&mut players, 0, "Raccoon|<b>{x}");
    comes_to_see(&mut players, 1, "Waiting for Guest 1 to start");
    players[0].picture("room-lobby", uvec2(1280, 720));
    players[1].picture("room-lobby-phone", uvec2(390, 844));

    start(&mut players);
    players[0].pause();
    players[0].choose(&["Show the connection"]);
    let paused_at = players[0].ticks();
    until(&mut players, |all| all[0].ticks() > paused_at + 20);
    players[0].sees(" ms, rollback ");
    players[0].picture("room-menu", uvec2(1280, 720));
    players[0].choose(&["Code and seats", "End the round for everyone"]);
    comes_to_see(&mut players, 1, "Waiting for Guest 1 to start");
    comes_to_see(&mut players, 0, "Only watch");
    players[0].choose(&["Leave the room"]);
    players[0].sees("Close the room for everyone?");
    players[0].choose(&["Leave"]);
    assert!(!listens());
    comes_to_see(&mut players, 1, "The room has closed.");
    players[1].choose(&["OK", "Back", "Play"]);
}

#[test]
fn a_round_ends_alike_for_a_player_a_controller_and_a_spectator_and_another_follows() {
    let host = firecrest_server::host(&Cartridge::of::<Race>(), true, 0).unwrap();
    let mut players = gather::<Race>(host.address.port(), 3);
    players[2].sees("Spectator|\nGuest 3 (you)");
    players[1].choose(&["Only a controller"]);
    for _ in 0..2 {
        start(&mut players);
        players[1].sees("Player 2|");
        for press in 1..=3 {
            // A spectator's keys do nothing.
            players[1..].iter_mut().for_each(|player| player.key(Key::Space));
            until(&mut players, |all| {
                all[0].shell.session().run.game::<Race>().presses == [0, press]
            });
        }
        for (who, heading) in
            ["Guest 2 has won!", "You win!", "Guest 2 has won!"].into_iter().enumerate()
        {
            comes_to_see(&mut players, who, heading);
        }
        let hashes: Vec<_> = players.iter_mut().map(|one| one.shell.session().run.hash()).collect();
        assert_eq!(hashes, [hashes[0]; 3]);
        // The next round takes over from a replay.
        players[2].choose(&["Watch replay"]);
        players[..2].iter_mut().for_each(|player| player.choose(&["Back to the room"]));
        comes_to_see(&mut players, 0, "Start|");
    }
}

#[test]
fn a_seat_that_is_left_can_be_taken_in_the_middle_of_a_round() {
    let host = firecrest_server::host(&Cartridge::of::<Race>(), true, 0).unwrap();
    let mut players = gather::<Race>(host.address.port(), 3);
    start(&mut players);
    players[1].pause();
    players[1].choose(&["Leave the room", "Leave"]);
    assert_eq!(players[1].shell.screen(), Screen::Title);
    comes_to_see(&mut players, 0, "Guest 2 has gone");
    players[2].pause();
    players[2].choose(&["Code and seats"]);
    comes_to_see(&mut players, 2, "Computer, or take it");
    players[2].choose(&["Player 2"]);
    comes_to_see(&mut players, 2, "You are: Player 2");
    players[2].key(Key::Space);
    until(&mut players, |all| all[0].shell.session().run.game::<Race>().presses == [0, 1]);
}

#[test]
fn whatever_keeps_a_player_out_is_said_plainly_and_leads_back() {
    let mut server = Server::new();
    let port = server.instance.address.to_string().rsplit(':').next().unwrap().parse().unwrap();
    let mut players = gather::<Pingpong>(port, 2);
    let link =
        |code: &str| Invitation { server: server.instance.address.clone(), code: code.into() };
    let code = players[0].invitation().1;
    players.push(arrive::<Pingpong>(RoomWish::Join(link("0000000").to_string())));
    players.push(arrive::<Race>(RoomWish::Join(link(&code).to_string())));
    players[0].choose(&["Raccoon", "Send out"]);
    let told = ["sent out of the room", "no room with that code", "another game: pingpong"];
    for (who, text) in (1..).zip(told) {
        comes_to_see(&mut players, who, text);
        players[who].choose(&["OK"]);
        assert_eq!(players[who].shell.screen(), Screen::Rooms);
    }

    start(&mut players[..1]);
    server.instance.kill();
    comes_to_see(&mut players, 0, "Reconnecting…");
    players[0].comes_to_see("The connection to the room was lost.");
    players[0].choose(&["OK", "Join"]);
    comes_to_see(&mut players, 0, "The server is out of reach");
    players[0].choose(&["OK", "Back", "Play"]);
}

#[test]
fn a_device_that_goes_differently_is_told_where_both_recordings_are() {
    let host = firecrest_server::host(&Cartridge::of::<Race>(), true, 0).unwrap();
    let mut players = gather::<Race>(host.address.port(), 2);
    players[0].choose(&["Start"]);
    until(&mut players[..1], |all| all[0].shell.screen() == Screen::Playing && all[0].ticks() > 60);
    LUCK.set(1);
    comes_to_see(&mut players, 1, "The game went differently here");
    players[1].choose(&["OK"]);
    players[1].sees("This one's recording is in");
    players[1].choose(&["OK"]);
    players[1].sees("The other's is in");
    assert_eq!(players[0].shell.screen(), Screen::Playing);
}
