//! What a device and its room say to each other. The first message is a [`Hello`], and each after
//! it is a list of notes. All are postcard.

use super::{Move, Moves, VERSION};
use firecrest_core::run::Setup;
use firecrest_core::{About, Content};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// As a message.
pub fn encode(value: &(impl Serialize + ?Sized)) -> Vec<u8> {
    postcard::to_stdvec(value).expect("a note is plain data")
}

/// From a message that holds just that.
pub fn decode<T: DeserializeOwned>(message: &[u8]) -> Option<T> {
    postcard::take_from_bytes(message).ok().filter(|read| read.1.is_empty()).map(|read| read.0)
}

/// Who wants to come in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    /// [`VERSION`]. It comes first in every version.
    pub version: u32,
    /// The game's id.
    pub game: String,
    /// The version of its rules.
    pub rules: u32,
    /// The hash of its content.
    pub content: u64,
    /// The player's name, which may be empty.
    pub name: String,
    /// The room's code, or empty to open a new room.
    pub code: String,
    /// The choices for a new room.
    pub setup: Setup,
    /// The seat to take if it is free. Otherwise, or without one, it is the first that is.
    pub seat: Option<u8>,
    /// Whether to take no seat.
    pub watches: bool,
    /// From an earlier [`FromRoom::Welcome`], to get that place back. It may be empty.
    pub key: String,
    /// Whether that key's connection is known to be gone. If not, it may be another window's.
    pub is_back: bool,
}

impl Hello {
    /// One that opens a room with these choices.
    pub fn new(about: &About, content: &Content, setup: Setup) -> Self {
        Self {
            version: VERSION,
            game: about.id.into(),
            rules: about.rules,
            content: content.hash(),
            name: String::new(),
            code: String::new(),
            setup,
            seat: None,
            watches: false,
            key: String::new(),
            is_back: false,
        }
    }

    /// From the first message.
    pub fn read(message: &[u8]) -> Result<Self, Parting> {
        match postcard::take_from_bytes(message) {
            Ok((VERSION, _)) => decode(message).ok_or(Parting::Rubbish),
            _ => Err(Parting::OtherVersion),
        }
    }
}

/// From a device.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(clippy::large_enum_variant, reason = "moves are too common to allocate")]
pub enum ToRoom {
    /// Asks for the room's time.
    Ping {
        /// The device's own, in milliseconds.
        sent: u32,
        /// Its round trip so far.
        milliseconds: u16,
    },
    /// Changes its name.
    Name(String),
    /// Takes a free seat, or with none gives up its own. During a round a seat is kept.
    Sit(Option<u8>),
    /// From the leader: the choices for the next round.
    Choose(Setup),
    /// From the leader: begins a round.
    Start,
    /// From the leader: sends the member with this id away.
    Dismiss(u32),
    /// What follows is about the round with this number.
    Entered(u32),
    /// Its input changed.
    Moved(Move),
    /// It has made all its moves up to this tick.
    Reached(u32),
    /// The hashes of its state after this sealed tick, and after those that follow.
    Hashes(u32, Vec<u64>),
    /// The snapshot that it was asked for, and its tick.
    Snapshot(u32, Vec<u8>),
    /// The recording that it was asked for.
    Evidence(Vec<u8>),
    /// It is done with the round. If it is the leader, so is the room.
    Over,
    /// It gives up its place.
    Leave,
}

/// From a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(clippy::large_enum_variant, reason = "moves are too common to allocate")]
pub enum FromRoom {
    /// The last note. It is the first variant in every version.
    Parted(Parting),
    /// The first note.
    Welcome {
        /// The room's.
        code: String,
        /// The device's among the members.
        id: u32,
        /// What gets it its place back.
        key: String,
        /// Whether the server has the game for browsers.
        has_page: bool,
    },
    /// The answer to a ping.
    Pong {
        /// As in the ping.
        sent: u32,
        /// The room's time, in seconds.
        now: f64,
        /// The longest round trip of the other players, in milliseconds.
        slowest: u16,
    },
    /// Who is here now.
    Lobby(Lobby),
    /// A round begins, or is under way.
    Begin(Box<Beginning>),
    /// The room's time of tick 0. It moves when a round has stood still.
    Origin(f64),
    /// A seat's input changed. A move that came late has been put off.
    Moved(Move),
    /// No more moves come for ticks up to this one.
    Sealed(u32),
    /// Asks for a snapshot, for those who join later.
    Share,
    /// Asks for the recording up to the tick on which two devices first differed.
    Diverged {
        /// That tick.
        tick: u32,
        /// Whether it is this device that differs from the leader's, and so has to go.
        is_you: bool,
    },
    /// The other device's recording.
    Evidence(Vec<u8>),
}

/// What a device needs to join a round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Beginning {
    /// The round's, from 1.
    pub number: u32,
    /// Its choices and seed.
    pub setup: Setup,
    /// The room's time of tick 0.
    pub origin: f64,
    /// The latest snapshot, or none for the start.
    pub snapshot: Vec<u8>,
    /// The moves since then.
    pub moves: Moves,
    /// The last sealed tick.
    pub sealed: u32,
}

/// Who is in a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    /// The choices for the next round, or of the one that is going on.
    pub setup: Setup,
    /// In the order in which they came.
    pub members: Vec<Member>,
    /// Whether a round is going on.
    pub is_playing: bool,
}

impl Lobby {
    /// Who makes the choices: of those who are connected, the one who came first.
    pub fn leader(&self) -> Option<&Member> {
        self.members.iter().find(|member| member.is_connected)
    }

    /// Who has a seat. Without anyone, the bot plays it.
    pub fn holder(&self, seat: u8) -> Option<&Member> {
        self.members.iter().find(|member| member.seat == Some(seat))
    }
}

/// A player or a spectator.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    /// From 1. No other member of the room has had it.
    pub id: u32,
    /// It may be empty.
    pub name: String,
    /// A spectator has none.
    pub seat: Option<u8>,
    /// If not, the place is kept for a while.
    pub is_connected: bool,
}

/// Why a device is not in a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "`message` says it")]
pub enum Parting {
    /// The first variant in every version.
    OtherVersion,
    /// With its id.
    OtherGame(String),
    OtherContent,
    NotServed,
    NoSuchRoom,
    Full,
    Busy,
    TooOften,
    Rubbish,
    TooMuch,
    Dismissed,
    Replaced,
    Diverged,
    Closed,
    Lost,
    /// With the cause.
    Unreachable(String),
}

impl Parting {
    /// For the player, in English, and what stands for `{detail}` in it.
    pub fn message(&self) -> (&'static str, &str) {
        let text = match self {
            Self::OtherVersion => "The room has another version of the game. Update the older one.",
            Self::OtherGame(_) => "That room plays another game: {detail}.",
            Self::OtherContent => "The room has other levels or data than this copy of the game.",
            Self::NotServed => "That server has no rooms for this game.",
            Self::NoSuchRoom => "There is no room with that code. Check it, or ask for a new one.",
            Self::Full => "The room is full.",
            Self::Busy => "The server is full. Try again later.",
            Self::TooOften => "There were too many tries from this network. Wait a minute.",
            Self::Rubbish => "The room and this game do not understand each other.",
            Self::TooMuch => "This game sent the room more than it takes.",
            Self::Dismissed => "You were sent out of the room.",
            Self::Replaced => "Your place was taken over from another window.",
            Self::Diverged => "The game went differently here than in the room.",
            Self::Closed => "The room has closed.",
            Self::Lost => "The connection to the room was lost.",
            Self::Unreachable(_) => "The server is out of reach: {detail}.",
        };
        let (Self::OtherGame(detail) | Self::Unreachable(detail)) = self else { return (text, "") };
        (text, detail)
    }
}
