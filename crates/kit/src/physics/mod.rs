//! Rigid things in three dimensions, in metres, kilograms and seconds.

mod hand;
mod rapier;
#[cfg(test)]
mod tests;

pub use hand::Hand;

use firecrest_core::{Moving, Pose, Tick, Vec3};
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

/// A thing falls asleep once it has been slower than this for so many ticks.
const RESTING_SPEED: f32 = 0.05;
const RESTING_TICKS: u8 = 20;

/// A shape around its own middle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Form {
    /// With its width, height and depth.
    Box(Vec3),
    /// With its radius.
    Ball(f32),
    /// Upright, with its radius and its height.
    Cylinder(f32, f32),
}

/// Names a [`Thing`] in its [`Physics`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ThingId(u32);

/// One rigid thing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thing {
    /// Its shape.
    pub form: Form,
    /// Where it is. Draw it at `pose.shown(canvas)`.
    pub pose: Moving<Pose>,
    /// How fast it moves.
    pub velocity: Vec3,
    /// How fast it turns about each axis, in radians a second.
    pub spin: Vec3,
    /// Its mass.
    pub mass: f32,
    /// How much of its speed a bounce leaves, from 0 to 1.
    pub bounce: f32,
    /// From 0, ice, to 1, rubber.
    pub friction: f32,
    /// Whether it stays where it is, as a wall does, or a picture on its nail.
    pub is_fixed: bool,
    is_held: bool,
    still_ticks: u8,
}

impl Thing {
    /// One of a kilogram, that falls.
    pub fn new(form: Form, pose: Pose) -> Self {
        let (pose, velocity, spin) = (Moving::new(pose), Vec3::ZERO, Vec3::ZERO);
        Self {
            form,
            pose,
            velocity,
            spin,
            mass: 1.0,
            bounce: 0.2,
            friction: 0.6,
            is_fixed: false,
            is_held: false,
            still_ticks: 0,
        }
    }

    /// One that stays where it is.
    pub fn fixed(form: Form, pose: Pose) -> Self {
        Self { is_fixed: true, bounce: 0.0, ..Self::new(form, pose) }
    }

    /// The same with another mass and bounce.
    pub fn of(self, mass: f32, bounce: f32) -> Self {
        Self { mass, bounce, ..self }
    }

    /// Where its middle is.
    pub fn position(&self) -> Vec3 {
        self.pose.get().position
    }

    /// Whether a [`Hand`] has it.
    pub fn is_held(&self) -> bool {
        self.is_held
    }

    /// Whether it has come to rest, or is fixed.
    pub fn is_resting(&self) -> bool {
        self.is_fixed || self.still_ticks >= RESTING_TICKS
    }
}

/// Two things have hit each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Knock {
    /// Both. The first is not fixed.
    pub things: [ThingId; 2],
    /// Where.
    pub at: Vec3,
    /// How fast they were closing.
    pub speed: f32,
}

/// Things that fall, slide and hit each other, worked out by rapier. It is plain data, so it goes
/// into snapshots, and is meant for tens of things and not thousands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Physics {
    /// The acceleration of a fall.
    pub gravity: Vec3,
    things: Vec<Thing>,
    touching: Vec<[ThingId; 2]>,
}

impl Default for Physics {
    fn default() -> Self {
        Self { gravity: Vec3::NEG_Y * 9.81, things: Vec::new(), touching: Vec::new() }
    }
}

impl Physics {
    /// Adds a thing.
    pub fn add(&mut self, thing: Thing) -> ThingId {
        self.things.push(thing);
        ThingId(self.things.len() as u32 - 1)
    }

    /// Every thing.
    pub fn things(&self) -> impl Iterator<Item = (ThingId, &Thing)> {
        (0..).map(ThingId).zip(&self.things)
    }

    /// What a thing lies on or leans against.
    pub fn touching(&self, id: ThingId) -> impl Iterator<Item = ThingId> {
        let other =
            move |pair: &[ThingId; 2]| Some(pair[1 - pair.iter().position(|&it| it == id)?]);
        self.touching.iter().filter_map(other)
    }

    /// The first thing along a ray, of those that are not held, and how far it is.
    pub fn ray(&self, from: Vec3, way: Vec3, reach: f32) -> Option<(ThingId, f32)> {
        let way = way.try_normalize()?;
        self.nearest_by(|_, thing| rapier::ray(thing, from, way, reach))
    }

    /// The thing whose surface is nearest to a place, of those that are wanted and not held.
    pub fn nearest(
        &self,
        to: Vec3,
        reach: f32,
        is_wanted: impl Fn(ThingId) -> bool,
    ) -> Option<ThingId> {
        let nearest = self.nearest_by(|id, thing| {
            is_wanted(id).then(|| rapier::distance(thing, to)).filter(|&far| far <= reach)
        });
        nearest.map(|(id, _)| id)
    }

    fn nearest_by(
        &self,
        distance: impl Fn(ThingId, &Thing) -> Option<f32>,
    ) -> Option<(ThingId, f32)> {
        let free = self.things().filter(|(_, thing)| !thing.is_held);
        free.filter_map(|(id, thing)| Some((id, distance(id, thing)?)))
            .min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// Lets a tick pass. While everything rests, that costs nothing: [`wake`](Self::wake) a thing
    /// that was put somewhere else.
    pub fn step(&mut self, tick: &Tick) -> Vec<Knock> {
        let is_asleep = |thing: &Thing| thing.is_resting() && thing.velocity == Vec3::ZERO;
        if self.things.iter().all(is_asleep) {
            return Vec::new();
        }
        let (moved, mut contacts) = rapier::step(self);
        for (thing, (pose, velocity, spin)) in self.things.iter_mut().zip(moved) {
            // A rolling ball is faster than its rim.
            let is_still =
                velocity.length().max(spin.length() * 0.1) < RESTING_SPEED && !thing.is_held;
            thing.still_ticks = if is_still { thing.still_ticks.saturating_add(1) } else { 0 };
            if thing.is_resting() {
                (thing.velocity, thing.spin) = (Vec3::ZERO, Vec3::ZERO);
            } else {
                thing.pose.set(tick, pose);
                (thing.velocity, thing.spin) = (velocity, spin);
            }
        }
        self.touching = contacts.iter().map(|contact| contact.things).collect();
        contacts.retain(|contact| contact.speed > 0.4);
        contacts
    }

    /// Has a thing move again, if it should.
    pub fn wake(&mut self, id: ThingId) {
        self[id].still_ticks = 0;
    }
}

impl Index<ThingId> for Physics {
    type Output = Thing;

    fn index(&self, id: ThingId) -> &Thing {
        &self.things[id.0 as usize]
    }
}

impl IndexMut<ThingId> for Physics {
    fn index_mut(&mut self, id: ThingId) -> &mut Thing {
        &mut self.things[id.0 as usize]
    }
}
