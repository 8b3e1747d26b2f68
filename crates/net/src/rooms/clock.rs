//! The room's time as a device can tell it, and the input delay that suits its connection.

use super::MOST_DELAY;
use firecrest_core::TICKS_PER_SECOND;
use std::collections::VecDeque;

const SAMPLES: usize = 12;

/// To come into step, time runs up to this much faster or slower.
const SLEW: f64 = 0.05;

/// An error of more seconds than this is put right at once.
const JUMP: f64 = 0.2;

#[derive(Default)]
pub(super) struct Clock {
    /// The device's own seconds.
    own: f64,
    /// What is added to those, as it is now.
    offset: f64,
    /// The latest round trips, each with the offset that it implies.
    samples: VecDeque<(f64, f64)>,
    /// The round trip of the slowest other player.
    slowest: f64,
    pub delay: u32,
}

impl Clock {
    pub fn advance(&mut self, seconds: f64) {
        self.own += seconds;
        // The quickest trip had the least room to be lopsided.
        let best = self.samples.iter().min_by(|a, b| a.0.total_cmp(&b.0));
        let error = best.map_or(0.0, |best| best.1 - self.offset);
        let most = if error.abs() > JUMP { f64::MAX } else { seconds * SLEW };
        self.offset += error.clamp(-most, most);
    }

    /// The room's time, once it has told it.
    pub fn now(&self) -> Option<f64> {
        (!self.samples.is_empty()).then_some(self.own + self.offset)
    }

    /// For a ping.
    pub fn stamp(&self) -> u32 {
        (self.own * 1000.0) as u64 as u32
    }

    pub fn hear(&mut self, sent: u32, room_time: f64, slowest: u16) {
        let trip = f64::from(self.stamp().wrapping_sub(sent)) / 1000.0;
        let offset = room_time + trip / 2.0 - self.own;
        if self.samples.is_empty() {
            self.offset = offset;
        }
        self.samples.truncate(SAMPLES - 1);
        self.samples.push_front((trip, offset));
        self.slowest = f64::from(slowest) / 1000.0;

        // A move takes half of each round trip to reach the other player. Half of that is waited
        // out, and the rest is rolled back. A lone player waits for nobody.
        let way = if slowest == 0 { 0.0 } else { (self.round_trip() + self.slowest) / 2.0 };
        let fitting = (way / 2.0 * f64::from(TICKS_PER_SECOND)).min(MOST_DELAY.into());
        if (fitting - f64::from(self.delay)).abs() > 0.75 {
            self.delay = fitting.round() as u32;
        }
    }

    /// The usual one, in seconds.
    pub fn round_trip(&self) -> f64 {
        let mut trips: Vec<_> = self.samples.iter().map(|sample| sample.0).collect();
        trips.sort_by(f64::total_cmp);
        trips.get(trips.len() / 2).copied().unwrap_or_default()
    }
}
