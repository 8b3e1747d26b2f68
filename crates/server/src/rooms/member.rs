//! A player or spectator, as the room knows them.

use super::hashes::Hashes;
use firecrest_net::rooms::{FromRoom, Member as Listed, Parting};
use tokio::sync::mpsc::{Receiver, Sender, channel};

/// The notes that may wait for a device that reads too slowly.
const MOST_WAITING: usize = 8192;

/// What a device may send at once, and in each second after that. A note counts as [`NOTE_COST`]
/// bytes, so it is some 1,000 notes a second.
const ALLOWANCE: (f64, f64) = (3e6, 250e3);
pub const NOTE_COST: usize = 250;

/// One that everyone has to be told of, with the whole lobby.
pub const LOBBY_COST: usize = 100 * NOTE_COST;

pub struct Member {
    pub listed: Listed,
    pub key: String,
    /// Tells its present connection from earlier ones.
    pub connection: u32,
    pub outbox: Option<Sender<FromRoom>>,
    /// When it last sent something.
    pub heard: f64,
    pub ping: u16,
    allowance: f64,
    pub part: Part,
    /// The number of the last round that it has seen the end of, or came too late for.
    pub finished: u32,
}

/// Its part in the present round, on its present connection.
#[derive(Default)]
pub struct Part {
    pub has_entered: bool,
    pub has_diverged: bool,
    pub reached: u32,
    /// Those that are yet to be compared.
    pub hashes: Hashes,
    /// The tick at which it was asked for a snapshot.
    pub asked: Option<u32>,
    /// The member who is to get its recording.
    pub owes_evidence: Option<u32>,
}

impl Member {
    pub fn new(listed: Listed, key: String, finished: u32) -> Self {
        let (outbox, part) = (None, Part::default());
        let (heard, allowance) = (0.0, ALLOWANCE.0);
        Self { listed, key, connection: 0, outbox, heard, ping: 0, allowance, part, finished }
    }

    /// Gives what is to be sent on a new connection. An earlier one is closed.
    pub fn connect(&mut self, now: f64) -> Receiver<FromRoom> {
        self.tell(FromRoom::Parted(Parting::Replaced));
        let (outbox, notes) = channel(MOST_WAITING);
        (self.outbox, self.listed.is_connected, self.heard) = (Some(outbox), true, now);
        (self.connection, self.part) = (self.connection + 1, Part::default());
        notes
    }

    /// One that is too far behind loses its connection, and can come back.
    pub fn tell(&mut self, note: FromRoom) {
        self.outbox.take_if(|outbox| outbox.try_send(note).is_err());
    }

    /// It has sent something of this cost.
    pub fn charge(&mut self, cost: usize, now: f64) -> Result<(), Parting> {
        let earned = (now - std::mem::replace(&mut self.heard, now)) * ALLOWANCE.1;
        self.allowance = (self.allowance + earned).min(ALLOWANCE.0) - cost as f64;
        if self.allowance < 0.0 { Err(Parting::TooMuch) } else { Ok(()) }
    }
}
