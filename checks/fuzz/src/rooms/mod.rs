//! Network messages. A part's name begins with who gets it, and its length is the time since the last:
//! a digit for a member's connection to a room, `g` for a guest, and `h` for an answer over HTTP.

// The server's room knows no sockets, so it comes without the rest of the server, which takes minutes to build.
#[path = "../../../../crates/server/src/rooms/hashes.rs"]
mod hashes;
#[path = "../../../../crates/server/src/rooms/member.rs"]
mod member;
#[path = "../../../../crates/server/src/rooms/room.rs"]
mod room;
#[path = "../../../../crates/server/src/rooms/round.rs"]
mod round;

use crate::{Game, bundle, runs};
use firecrest_core::Senses;
use firecrest_core::input::SeatInput;
use firecrest_core::run::{Run, Setup};
use firecrest_net::rooms::{FromRoom, Guest, Hello, Invitation, Link, Move, News, ToRoom};
use firecrest_net::rooms::{decode, encode};
use firecrest_net::{Address, calls};
use room::{Pass, Room};
use std::cell::RefCell;
use std::rc::Rc;
use tokio::sync::mpsc::Receiver;

fn game() -> &'static Game {
    Game::named("pingpong").unwrap()
}

fn hello() -> Hello {
    let about = &game().cartridge.about;
    Hello::new(about, &game().loaded().content, Setup { players: 2, ..Setup::new(about, 1) })
}

struct Server {
    room: Room,
    connections: [Option<(Pass, Receiver<FromRoom>)>; 10],
}

impl Server {
    fn new() -> Self {
        let room = Room::new("ABCDEFG".into(), game().cartridge.about.clone(), false, &hello());
        Self { room, connections: Default::default() }
    }

    /// A connection's first message is its hello, and an empty one breaks it.
    fn receive(&mut self, from: usize, message: &[u8], now: f64) {
        match &mut self.connections[from] {
            connection @ None => {
                let hello = Hello::read(message);
                *connection = hello.and_then(|hello| self.room.enter(&hello, now)).ok();
            }
            connection if message.is_empty() => self.room.lose(connection.take().unwrap().0),
            Some((pass, _)) => self.room.receive(*pass, message, now),
        }
        self.room.sweep(now);
        if self.room.is_empty() {
            self.room.close();
        }
    }
}

struct Inbox(Rc<RefCell<Option<Vec<u8>>>>);

impl Link for Inbox {
    fn send(&mut self, _: Vec<u8>) {}
    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        Ok(self.0.take())
    }
}

struct Device {
    guest: Guest,
    inbox: Rc<RefCell<Option<Vec<u8>>>>,
    shown: Option<Box<Run>>,
}

impl Device {
    fn new(server: Address) -> Self {
        let (inbox, game) = (Rc::new(RefCell::new(None)), game());
        let (shared, invitation) = (inbox.clone(), Invitation { server, code: String::new() });
        let played = (game.cartridge.clone(), game.loaded().content.clone(), hello().setup);
        let mut guest =
            Guest::new(invitation, played, Box::new(move |_| Box::new(Inbox(shared.clone()))));
        guest.attend(0.0);
        Self { guest, inbox, shown: None }
    }

    fn receive(&mut self, message: &[u8], seconds: f64) {
        self.inbox.replace(Some(message.into()));
        for news in self.guest.attend(seconds) {
            if let News::Began(run) = news {
                self.shown = Some(run);
            }
        }
        if let Some(shown) = &mut self.shown {
            self.guest.play(shown, (seconds, Senses::Both), &mut |_| SeatInput::default());
            runs::show(shown);
        }
        self.guest.flush();
    }
}

fn read_answer(body: &[u8], server: &Address) {
    let typed = String::from_utf8_lossy(body);
    _ = Invitation::read(&typed, Some(server))
        .map(|it| (it.socket(), it.spelled_code(), it.server.short()));
    for status in [200, 400] {
        _ = calls::entries_of(1).to(server).1(Ok((status, body.into())));
    }
}

pub fn feed(input: &[u8]) {
    let address: Address = "localhost".parse().unwrap();
    let (mut server, mut device, mut now) = (Server::new(), Device::new(address.clone()), 0.0);
    for (name, message) in bundle::split(input) {
        let seconds = 0.01 * (name.len() as f64).powi(3);
        now += seconds;
        match name.bytes().next() {
            Some(digit @ b'0'..=b'9') => server.receive(usize::from(digit - b'0'), message, now),
            Some(b'g') => device.receive(message, seconds),
            _ => read_answer(message, &address),
        }
    }
}

/// What two players say in a short round, and what the room says to the first.
pub fn seeds() -> Vec<Vec<u8>> {
    let round = |seat| {
        let moved = ToRoom::Moved(Move::new(seat, 3, SeatInput::default()));
        encode(&vec![
            ToRoom::Entered(1),
            moved,
            ToRoom::Reached(20),
            ToRoom::Hashes(1, vec![seat.into()]),
        ])
    };
    let ping = ToRoom::Ping { sent: 0, milliseconds: 9 };
    let lobby = vec![ping, ToRoom::Name("A".into()), ToRoom::Choose(hello().setup), ToRoom::Start];
    let last = vec![ToRoom::Snapshot(1, vec![0]), ToRoom::Evidence(vec![0]), ToRoom::Over];
    let said = [
        ("0", encode(&hello())),
        ("1", encode(&hello())),
        ("0", encode(&lobby)),
        ("0...", round(0)),
        ("1", round(1)),
        ("0..", encode(&last)),
        ("1", encode(&vec![ToRoom::Sit(None), ToRoom::Dismiss(1), ToRoom::Leave])),
    ];
    let (mut server, mut heard) = (Server::new(), Vec::new());
    for (step, (name, message)) in said.iter().enumerate() {
        server.receive(usize::from(name.starts_with('1')), message, step as f64 * 0.3);
        let notes = &mut server.connections[0].as_mut().unwrap().1;
        heard.push(encode(&Vec::from_iter(std::iter::from_fn(|| notes.try_recv().ok()))));
    }
    assert!(
        heard
            .iter()
            .flat_map(|all| decode::<Vec<_>>(all).unwrap())
            .any(|note| matches!(note, FromRoom::Sealed(_)))
    );
    let answers: [&[u8]; 3] =
        [b"https://[::1]:80/a/r/ABC-DEFG", b"host abcdefg", br#"[{"id":1,"score":2}]"#];
    vec![
        bundle::join(said.iter().map(|(name, message)| (*name, &message[..]))),
        bundle::join(heard.iter().map(|message| ("g..", &message[..]))),
        bundle::join(answers.map(|answer| ("h", answer))),
    ]
}
