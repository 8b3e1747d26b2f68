//! Rings around something shy, which measure how fast people come nearer.

use super::{Person, Source};
use firecrest_core::{Clock, DT, Vec2};
use serde::{Deserialize, Serialize};

/// Someone has crossed a ring, from its outer edge to its inner one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Approach {
    /// Slowly enough, and so the next ring is unlocked. After the last, the rings are done.
    Unlocked(Source),
    /// Too fast.
    TooFast(Source),
}

/// When someone last crossed an edge or was first seen, and how far from the middle that was.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Crossing {
    id: Source,
    /// How many edges they are inside.
    depth: u32,
    distance: f32,
    tick: u32,
}

/// Rings of equal width around a middle. They are unlocked from the outside in, each by anyone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rings {
    center: Vec2,
    radii: (f32, f32),
    count: u32,
    most_speed: f32,
    unlocked: u32,
    crossings: Vec<Crossing>,
}

impl Rings {
    /// So many between two radii, to be crossed at no more than a speed in units a second.
    pub fn new(center: Vec2, inner: f32, outer: f32, count: u32, most_speed: f32) -> Self {
        Self {
            center,
            radii: (inner, outer),
            count: count.max(1),
            most_speed,
            unlocked: 0,
            crossings: Vec::new(),
        }
    }

    /// Their middle.
    pub fn center(&self) -> Vec2 {
        self.center
    }

    /// The radius of each edge, from the outside in. There is one more than there are rings.
    pub fn edges(&self) -> impl Iterator<Item = f32> + use<> {
        let (outer, width) = (self.radii.1, self.width());
        (0..=self.count).map(move |edge| outer - width * edge as f32)
    }

    /// How many have been crossed slowly enough.
    pub fn unlocked(&self) -> u32 {
        self.unlocked
    }

    /// Whether all have.
    pub fn is_done(&self) -> bool {
        self.unlocked >= self.count
    }

    /// Moves them, and locks them all again.
    pub fn move_to(&mut self, center: Vec2) {
        (self.center, self.unlocked) = (center, 0);
        self.crossings.clear();
    }

    /// Call it on every tick. If one person is slow and another too fast, it gives the latter.
    pub fn update(&mut self, clock: &impl Clock, people: &[Person]) -> Option<Approach> {
        let (tick, mut slow, mut fast) = (clock.ticks(), None, None);
        self.crossings.retain(|last| people.iter().any(|it| it.id == last.id && !it.has_jumped));
        for &Person { id, at, .. } in people {
            let distance = at.get().distance(self.center);
            let depth = self.edges().filter(|&edge| distance < edge).count() as u32;
            let (new, width) = (Crossing { id, depth, distance, tick }, self.width());
            let Some(last) = self.crossings.iter_mut().find(|last| last.id == id) else {
                self.crossings.push(new);
                continue;
            };
            // Outside the rings, only the latest place counts.
            if depth == last.depth && depth > 0 {
                continue;
            }
            let last = std::mem::replace(last, new);
            let way = last.distance - distance;
            // Swaying on an edge is no approach.
            if depth > last.depth.max(1) && way >= width / 2.0 {
                if way > self.most_speed * (tick - last.tick) as f32 * DT {
                    fast = Some(id);
                } else if (last.depth..depth).contains(&(self.unlocked + 1)) {
                    slow = Some(id);
                }
            }
        }
        let slow = slow.filter(|_| fast.is_none());
        self.unlocked += u32::from(slow.is_some());
        fast.map(Approach::TooFast).or(slow.map(Approach::Unlocked))
    }

    fn width(&self) -> f32 {
        (self.radii.1 - self.radii.0) / self.count as f32
    }
}
