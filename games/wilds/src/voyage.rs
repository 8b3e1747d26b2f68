//! The boat, and sailing from one island's waters into the next.

use crate::controls::MOVE;
use crate::land::{AREA, PITCH, cell, middle};
use crate::{Wilds, fx};
use firecrest::prelude::*;

const SPEED: f32 = 150.0;
const HULL: Vec2 = vec2(14.0, 12.0);
/// How far it is possible to step between the boat and the shore.
pub const GANGWAY: f32 = 36.0;
const WAKE: Spray = Spray { count: 2, distances: [9.0, 14.0], fan: 1.6, ..Spray::ONE };

#[derive(Clone, Serialize, Deserialize)]
pub struct Boat {
    pub hull: Walker,
    pub velocity: Vec2,
    pub is_manned: bool,
    /// Patches of foam. They are in the state so that they move along to the next island's waters.
    pub wake: Vec<(Vec2, Timer)>,
    foam: Spawner,
}

impl Boat {
    pub fn new(at: Vec2) -> Self {
        Self {
            hull: Walker { heading: Heading::East, ..Walker::new(at, HULL) },
            velocity: Vec2::ZERO,
            is_manned: false,
            wake: Vec::with_capacity(32),
            foam: Spawner::new(u32::MAX, 0.09),
        }
    }

    pub fn at(&self) -> Vec2 {
        self.hull.at()
    }

    pub fn speed_share(&self) -> f32 {
        self.velocity.length() / SPEED
    }
}

impl Wilds {
    pub(crate) fn sail(&mut self, tick: &mut Tick) {
        self.cross_over();
        let boat = &mut self.boat;
        boat.velocity = boat.velocity.move_towards(tick.stick(MOVE) * SPEED, 260.0 * DT);
        let moved = boat.hull.walk(tick, boat.velocity, &self.land.walls_afloat());
        boat.velocity = boat.velocity.clamp_length_max(moved.length() / DT + 40.0);
        self.hero.walker.feet = boat.hull.feet;
        boat.wake.retain(|foam| foam.1.running(tick));
        if moved.length() > 30.0 * DT {
            let foam = boat.foam.spray(WAKE, 0, tick.random, boat.at(), -moved);
            boat.wake.extend(foam.map(|foam| (foam.at, Timer::new(tick, 0.9))));
        }
    }

    /// Past the middle of the sea between two islands, everything is measured from the next one.
    fn cross_over(&mut self) {
        let offset = (self.boat.at() - AREA.center()) / PITCH;
        // A little further than half way, so that sailing along the line does not swap them at every wave.
        if offset.abs().max_element() < 0.51 {
            return;
        }
        let step = offset.round();
        let (boat, shift) = (&mut self.boat, -step * PITCH);
        boat.hull.feet = Moving::new(boat.at() + shift);
        boat.wake.iter_mut().for_each(|foam| foam.0 += shift);
        self.loot.iter_mut().for_each(|loot| loot.at = boat.hull.feet);
        self.camera.look_at(self.camera.view().center() + shift);
        self.land.go_to(self.land.place().wrapping_add(step.as_ivec2()));
        self.clear_wildlife();
        self.fires.clear();
        self.hero.struck = None;
    }

    /// The nearest place to step out of the boat.
    pub(crate) fn shore(&self) -> Option<Vec2> {
        let at = Some(self.boat.at()).filter(|&at| AREA.contains(at))?;
        let around = (-2..=2).flat_map(|y| (-2..=2).map(move |x| cell(at) + ivec2(x, y)));
        let open = around.filter(|&cell| {
            self.land.paths().is_open(cell) && self.land.island().height(cell) == 0
        });
        let nearest = open.map(middle).min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)));
        nearest.filter(|shore| shore.distance(at) < GANGWAY - 4.0)
    }

    pub(crate) fn board(&mut self, tick: &mut Tick) {
        (self.boat.is_manned, self.hero.walker.feet) = (true, self.boat.hull.feet);
        tick.play("sounds/splash");
        tick.burst(fx::DROPS, self.boat.at());
    }

    pub(crate) fn go_ashore(&mut self, tick: &mut Tick, shore: Vec2) {
        (self.boat.is_manned, self.boat.velocity) = (false, Vec2::ZERO);
        self.hero.walker.feet = Moving::new(shore);
        tick.play("sounds/splash");
        tick.burst(fx::PUFF, shore);
        tick.autosave();
    }
}
