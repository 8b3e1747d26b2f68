//! Listens to a floor's tracker, for as long as a game that takes one is open.

use super::Calibrating;
use crate::screens::Screen;
use crate::state::State;
use firecrest_core::Vec2;
use firecrest_net::floor::{Calibration, Tracker};
use serde::{Deserialize, Serialize};
use std::io;
use std::net::{Ipv4Addr, UdpSocket};

const RECORD: &str = "floor.json";

/// A flood of packets must not hold up the frame.
const MOST_PACKETS: usize = 256;

/// It belongs to the room that the computer is in, and so is the same for all games.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Installation {
    pub calibration: Option<Calibration>,
    pub tracker_is_elsewhere: bool,
}

pub(crate) struct Floor {
    pub stored: Installation,
    pub port: u16,
    pub socket: io::Result<UdpSocket>,
    pub tracker: Tracker,
    pub calibrating: Calibrating,
    now: f64,
    packet: Vec<u8>,
}

fn listen(port: u16, to_all: bool) -> io::Result<UdpSocket> {
    let socket =
        UdpSocket::bind((if to_all { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }, port))?;
    socket.set_nonblocking(true).map(|()| socket)
}

impl Floor {
    pub fn is_heard(&self) -> bool {
        self.tracker.is_heard(self.now)
    }

    /// Each body's id, and its place as shares of the picture.
    pub fn bodies(&self) -> impl Iterator<Item = (u32, Vec2)> {
        let calibration = self.stored.calibration.unwrap_or_default();
        self.tracker.bodies().filter_map(move |(id, at)| Some((id, calibration.to_picture(at)?)))
    }

    fn attend(&mut self, seconds: f64) {
        let before = self.now;
        self.now += seconds;
        // The program that had the port may have let it go.
        if self.socket.is_err() && (before == 0.0 || before.floor() < self.now.floor()) {
            self.socket = listen(self.port, self.stored.tracker_is_elsewhere);
        }
        for _ in 0..MOST_PACKETS {
            let received =
                self.socket.as_ref().ok().and_then(|own| own.recv_from(&mut self.packet).ok());
            let Some((length, from)) = received else { break };
            self.tracker.receive(from.ip(), &self.packet[..length], self.now);
        }
        self.tracker.advance(self.now);
    }
}

impl State {
    /// As a game opens.
    pub(crate) fn find_floor(&mut self) {
        let Some(port) = self.platform.tracker_port().filter(|_| self.about().tracked_floor) else {
            return;
        };
        let stored: Installation = self.store.read(RECORD);
        let socket = listen(port, stored.tracker_is_elsewhere);
        let (tracker, calibrating, now) = Default::default();
        self.floor = Some(Floor {
            stored,
            port,
            socket,
            tracker,
            calibrating,
            now,
            packet: vec![0; 1 << 16],
        });
    }

    pub(super) fn change_floor(&mut self, change: impl Fn(&mut Installation)) {
        let Some(floor) = &mut self.floor else { return };
        let was_elsewhere = floor.stored.tracker_is_elsewhere;
        change(&mut floor.stored);
        if floor.stored.tracker_is_elsewhere != was_elsewhere {
            // The old one has to let the port go first.
            floor.socket = Err(io::ErrorKind::NotConnected.into());
            floor.socket = listen(floor.port, !was_elsewhere);
        }
        self.store.update(RECORD, |stored| {
            change(stored);
            Ok(())
        });
    }

    pub(crate) fn attend_floor(&mut self, seconds: f64) {
        let is_calibrating = self.screen() == Screen::Calibrating;
        let Some(floor) = &mut self.floor else { return };
        floor.attend(seconds);
        if is_calibrating {
            self.calibrate(seconds as f32);
        }
    }
}
