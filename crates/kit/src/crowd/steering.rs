//! Which way to go: wandering, fleeing and chasing. Each gives a direction with a length of 1, or zero
//! to stand still, which is also the answer to a NaN or to cells with no size.

use crate::{Heading, Paths};
use firecrest_core::{Clock, IVec2, Random, Timer, Vec2};
use serde::{Deserialize, Serialize};

/// Strolls and rests in turn, near a home.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wander {
    /// The middle of its ground.
    pub home: Vec2,
    /// A stroll that begins further from home than this leads back. With 0, each does.
    pub range: f32,
    way: Vec2,
    until: Timer,
}

impl Wander {
    /// About to set off.
    pub fn new(home: Vec2, range: f32) -> Self {
        Self { home, range, way: Vec2::ZERO, until: Timer::default() }
    }

    /// The way to go in this tick. A stroll lasts up to 1.5 seconds, and a rest up to 3.
    pub fn way(&mut self, clock: &impl Clock, random: &mut Random, at: Vec2) -> Vec2 {
        if self.until.done(clock) {
            let (way, seconds) = if self.way != Vec2::ZERO {
                (Vec2::ZERO, 3.0)
            } else if at.distance(self.home) <= self.range {
                (random.direction(), 1.5)
            } else {
                ((self.home - at).normalize_or_zero(), 1.5)
            };
            (self.way, self.until) = (way, Timer::new(clock, seconds * random.range(0.3..1.0)));
        }
        self.way
    }
}

/// For a grid whose first cell has its corner at (0, 0), and whose cells are `side` units wide.
impl Paths {
    /// The way to a target by the shortest path. If that is in a wall or walled off, the way to the
    /// nearest place that is not. From inside a wall, it is straight at the target.
    pub fn chase(&self, side: f32, from: Vec2, target: Vec2) -> Vec2 {
        let (Some(own), Some(goal)) = (cell(side, from), cell(side, target)) else {
            return Vec2::ZERO;
        };
        let next = self.nearest_reachable(own, goal).and_then(|goal| self.next(own, goal));
        let aim = next.filter(|&next| next != goal).map_or(target, |next| middle(side, next));
        (aim - from).normalize_or_zero()
    }

    /// The way away from a threat that has the most room, so that a wall turns it aside.
    pub fn flee(&self, side: f32, from: Vec2, threat: Vec2) -> Vec2 {
        let (Some(own), Some(_)) = (cell(side, from), cell(side, threat)) else {
            return Vec2::ZERO;
        };
        let away = (from - threat).normalize_or(Vec2::X);
        let worth = |way: Vec2| {
            let step = way.round().as_ivec2();
            let is_free = |&far: &i32| {
                let to = own.saturating_add(step * far);
                self.is_open(to) && self.sees(own, to)
            };
            let room = (1..=3).take_while(is_free).count();
            (room > 0).then(|| (way, way.dot(away) + 0.3 * room as f32))
        };
        let ways = Heading::ALL.into_iter().filter_map(|heading| worth(heading.way()));
        ways.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Vec2::ZERO, |best| best.0)
    }
}

fn cell(side: f32, at: Vec2) -> Option<IVec2> {
    let cell = (at / side).floor();
    (side > 0.0 && side.is_finite() && cell.is_finite()).then(|| cell.as_ivec2())
}

fn middle(side: f32, cell: IVec2) -> Vec2 {
    (cell.as_vec2() + 0.5) * side
}
