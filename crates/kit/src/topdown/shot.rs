//! Bullets, arrows and thrown things.

use super::Walls;
use crate::{Circle, Hitbox};
use firecrest_core::{Clock, DT, Moving, Vec2};
use serde::{Deserialize, Serialize};

/// Something that flies straight. Its whole move is tested, so it skips nothing at any speed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    /// Its middle.
    pub at: Moving,
    /// In units a second.
    pub velocity: Vec2,
    /// How near it must pass a target to hit it. Against walls it is a point.
    pub radius: f32,
    /// How much further it can fly.
    pub range: f32,
}

/// How a [`Shot`] ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Impact<T> {
    /// Against one of the targets.
    Target(T),
    /// Against a wall that faces this way.
    Wall(Vec2),
    /// At the end of its range.
    Spent,
}

impl Shot {
    /// Setting off from a place.
    pub fn new(from: Vec2, velocity: Vec2, radius: f32, range: f32) -> Self {
        Self { at: Moving::new(from), velocity, radius, range }
    }

    /// Flies for one tick, as far as the first wall or target on its way. Each target comes with
    /// something to know it by, such as its index.
    pub fn fly<T>(
        &mut self,
        clock: &impl Clock,
        walls: &impl Walls,
        targets: impl IntoIterator<Item = (T, impl Into<Hitbox>)>,
    ) -> Option<Impact<T>> {
        let (from, whole) = (self.at.get(), self.velocity * DT);
        let mut motion = whole.clamp_length_max(self.range.max(0.0));
        let mut impact = (motion != whole || motion == Vec2::ZERO).then_some(Impact::Spent);
        if let Some(hit) = walls.first_hit(Circle::new(from, 0.0), motion) {
            (motion, impact) = (hit.moved, Some(Impact::Wall(hit.normal)));
        }
        let own = Hitbox::from(Circle::new(from, self.radius));
        let swept = own.bounds().union(own.bounds().moved(motion));
        let hits = targets.into_iter().filter_map(|(target, hitbox)| {
            let hitbox = Some(hitbox.into()).filter(|it: &Hitbox| it.bounds().overlaps(swept))?;
            Some((target, own.sweep(motion, hitbox)?))
        });
        if let Some((target, hit)) = hits.min_by(|a, b| a.1.time.total_cmp(&b.1.time)) {
            (motion, impact) = (hit.moved, Some(Impact::Target(target)));
        }
        self.range -= motion.length();
        self.at.add(clock, motion);
        impact
    }
}
