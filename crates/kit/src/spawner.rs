//! When things appear.

use firecrest_core::{Clock, TICKS_PER_SECOND, Timer};
use serde::{Deserialize, Serialize};

/// Says when each of a number of things is due. The default one has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Spawner {
    /// The time between two. It can be changed on the way.
    pub seconds_apart: f32,
    count: u32,
    spawned: u32,
    /// Fractions of a tick are kept, so that they add up.
    ticks_left: f32,
}

impl Spawner {
    /// For so many things, the first at once. With `u32::MAX` it never ends.
    pub fn new(count: u32, seconds_apart: f32) -> Self {
        Self { seconds_apart, count, spawned: 0, ticks_left: 0.0 }
    }

    /// The same, with a wait before the first.
    pub fn after(self, seconds: f32) -> Self {
        Self { ticks_left: seconds * TICKS_PER_SECOND as f32, ..self }
    }

    /// Counts one tick, and gives the number, from 0, of the thing that is due in it. Call it once
    /// on each tick; on those that it is not called, it waits.
    pub fn update(&mut self) -> Option<u32> {
        self.ticks_left -= f32::from(self.left() > 0);
        (self.left() > 0 && self.ticks_left < 0.5).then(|| {
            self.ticks_left =
                self.ticks_left.max(-0.5) + self.seconds_apart * TICKS_PER_SECOND as f32;
            self.spawned += 1;
            self.spawned - 1
        })
    }

    /// How many are still to come.
    pub fn left(&self) -> u32 {
        self.count - self.spawned
    }
}

/// What happens to some [`Waves`] in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    /// The wave of this number, from 0, is announced. Its first thing comes after the rest.
    Begins(u32),
    /// A thing is due.
    Spawn {
        /// Its wave, from 0.
        wave: u32,
        /// Its place in that wave, from 0.
        index: u32,
    },
    /// The last wave is cleared.
    AllCleared,
}

/// Waves of things, each of which begins when the one before is cleared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Waves {
    /// Runs during the rest before a wave: give it to `canvas.banner`.
    pub rest: Timer,
    rest_seconds: f32,
    begun: u32,
    spawner: Spawner,
    over: bool,
}

impl Waves {
    /// With a rest of so many seconds before each.
    pub fn new(rest_seconds: f32) -> Self {
        Self { rest_seconds, ..Self::default() }
    }

    /// Call it on every tick, with whether nothing of the current wave is left in play. `plan` gives
    /// the spawner for a wave's number, from 0, or nothing after the last.
    pub fn update(
        &mut self,
        clock: &impl Clock,
        is_clear: bool,
        plan: impl FnOnce(u32) -> Option<Spawner>,
    ) -> Option<Wave> {
        if self.over || self.rest.running(clock) {
            None
        } else if self.spawner.left() > 0 || !is_clear {
            self.spawner.update().map(|index| Wave::Spawn { wave: self.begun - 1, index })
        } else if let Some(spawner) = plan(self.begun) {
            (self.spawner, self.rest) = (spawner, Timer::new(clock, self.rest_seconds));
            self.begun += 1;
            Some(Wave::Begins(self.begun - 1))
        } else {
            self.over = true;
            Some(Wave::AllCleared)
        }
    }

    /// How many have begun, which is the current one's number as a player counts.
    pub fn begun(&self) -> u32 {
        self.begun
    }

    /// How many things of the current one are still to come.
    pub fn left(&self) -> u32 {
        self.spawner.left()
    }
}
