//! Where the things of a [`Spawner`] appear, and how they set off.

use crate::Spawner;
use firecrest_core::math::TAU;
use firecrest_core::{Random, Vec2};

/// How mobs, projectiles or particles come out of a [`Spawner`]. Make one as a constant, from [`Spray::ONE`].
///
/// A number that is NaN or infinite counts as 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spray {
    /// How many come out together.
    pub count: u16,
    /// The spawner waits while so many are alive.
    pub most_alive: u32,
    /// The least and the greatest distance from the source at which one appears.
    pub distances: [f32; 2],
    /// The least and the greatest speed.
    pub speeds: [f32; 2],
    /// The width of the fan that they leave in, in radians. Each has an equal slice of it.
    pub fan: f32,
    /// How far one strays from the middle of its slice: 0 is not at all, and 1 is anywhere in it.
    pub jitter: f32,
}

/// One thing that comes out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Launch {
    /// Where it appears.
    pub at: Vec2,
    /// In units a second, away from the source.
    pub velocity: Vec2,
}

impl Spray {
    /// One at a time, standing still at the source, with any number alive.
    pub const ONE: Self = Self {
        count: 1,
        most_alive: u32::MAX,
        distances: [0.0; 2],
        speeds: [0.0; 2],
        fan: TAU,
        jitter: 1.0,
    };

    /// One whole spray, now, around a direction. One with no length counts as the east.
    pub fn launch(
        self,
        random: &mut Random,
        from: Vec2,
        way: Vec2,
    ) -> impl Iterator<Item = Launch> + use<> {
        // With chance of its own, the caller is free to use the tick for each launch.
        let mut random = Random::new(random.bits().into());
        (0..self.count).map(move |index| {
            let slice = f32::from(index) + 0.5 + finite(self.jitter) * (random.fraction() - 0.5);
            let turn = finite(self.fan * (slice / f32::from(self.count) - 0.5));
            let way = way.normalize_or(Vec2::X).rotate(Vec2::from_angle(turn));
            let [distance, speed] = [self.distances, self.speeds]
                .map(|[least, most]| finite(least + (most - least) * random.fraction()));
            Launch { at: from + way * distance, velocity: way * speed }
        })
    }
}

fn finite(number: f32) -> f32 {
    if number.is_finite() { number } else { 0.0 }
}

impl Spawner {
    /// Counts one tick as [`update`](Self::update) does, and gives the things of a spray if one is due.
    /// Together with those that are `alive`, they are never more than the spray allows.
    pub fn spray(
        &mut self,
        spray: Spray,
        alive: u32,
        random: &mut Random,
        from: Vec2,
        way: Vec2,
    ) -> impl Iterator<Item = Launch> + use<> {
        let room = spray.most_alive.saturating_sub(alive);
        let is_due = room > 0 && self.update().is_some();
        is_due.then(|| spray.launch(random, from, way)).into_iter().flatten().take(room as usize)
    }
}
