//! Turns the display's frames into the game's ticks.

use crate::TICKS_PER_SECOND;
use std::time::Duration;

/// A frame runs at most this many ticks, and drops the rest of its backlog.
const MOST_TICKS_A_FRAME: u32 = 8;

const TICK: u128 = 1_000_000_000;

/// Counts real time towards the next tick.
#[derive(Clone, Debug, Default)]
pub struct Pacer {
    /// In nanoseconds times the tick rate, so that a tick is a whole number and nothing drifts.
    owed: u128,
}

impl Pacer {
    /// The ticks to run for a frame that came `elapsed` after the one before.
    pub fn ticks(&mut self, elapsed: Duration) -> u32 {
        self.owed += elapsed.as_nanos() * u128::from(TICKS_PER_SECOND);
        let ticks = self.owed / TICK;
        self.owed %= TICK;
        ticks.min(MOST_TICKS_A_FRAME.into()) as u32
    }

    /// How far, from 0 to 1 tick, the picture is to be drawn behind the latest tick.
    pub fn lag(&self) -> f32 {
        1.0 - self.owed as f32 / TICK as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_jump_or_slow_ticks_leave_no_backlog() {
        let mut pacer = Pacer::default();
        assert_eq!(pacer.ticks(Duration::from_secs(3600)), MOST_TICKS_A_FRAME);
        assert_eq!(pacer.ticks(Duration::from_millis(17)), 1);

        // Each tick takes 50 ms, so each frame is longer than the time that it simulates.
        let mut ticks = 1;
        for _ in 0..100 {
            ticks = pacer.ticks(Duration::from_millis(50) * ticks);
            assert!(ticks <= MOST_TICKS_A_FRAME);
        }
        assert!(pacer.ticks(Duration::from_millis(17)) <= 2);
    }
}
