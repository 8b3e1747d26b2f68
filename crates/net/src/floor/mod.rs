//! A floor's tracker, which speaks TUIO 1.1: its packets become bodies that keep their identity.

mod calibration;
mod identity;
#[cfg(test)]
mod tests;
mod tuio;

pub use calibration::{Calibration, MARKS};
pub use tuio::Ignored;

use firecrest_core::Vec2;
use std::net::IpAddr;

/// The UDP port that trackers send to.
pub const PORT: u16 = 3333;

/// What a tracker sees. It knows no socket, and is told the time in seconds.
#[derive(Default)]
pub struct Tracker {
    sessions: tuio::Sessions,
    bodies: identity::Bodies,
    /// How many packets were ignored, for each of the reasons in [`Ignored`].
    pub ignored: [u32; 4],
}

impl Tracker {
    /// Takes in a packet.
    pub fn receive(&mut self, from: IpAddr, packet: &[u8], now: f64) {
        if let Err(reason) = self.sessions.receive(from, packet, now) {
            self.ignored[reason as usize] = self.ignored[reason as usize].saturating_add(1);
        }
    }

    /// Whether one has been heard lately.
    pub fn is_heard(&self, now: f64) -> bool {
        self.sessions.is_heard(now)
    }

    /// Brings the bodies up to date with the packets so far.
    pub fn advance(&mut self, now: f64) {
        self.bodies.follow(&self.sessions.places(now), now);
    }

    /// The ids of those that were lost, and have been found since this was last called.
    pub fn take_found(&mut self) -> Vec<u32> {
        self.bodies.take_found()
    }

    /// Each body's id, and its place in the tracker's view, from 0 to 1.
    pub fn bodies(&self) -> impl Iterator<Item = (u32, Vec2)> {
        self.bodies.all()
    }
}
