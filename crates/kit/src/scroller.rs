//! An endless line of things that pass by.

use firecrest_core::{Clock, DT, Moving, Vec2};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::ops::{Deref, DerefMut};

/// A belt or a road. Things enter at one end and leave at the other, where their room is used again,
/// so it can run for ever without growing or losing precision.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scroller<T> {
    /// How far it has moved, for scrolling a picture along with it.
    pub travelled: Moving,
    entrance: Vec2,
    exit: Vec2,
    /// How far it has moved past the place where the next thing belongs.
    overdue: f32,
    added: u32,
    things: VecDeque<Carried<T>>,
}

/// A thing on a [`Scroller`]. Its own fields can be used directly.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Carried<T> {
    /// Where it is.
    pub at: Moving,
    /// How many things came before it.
    pub number: u32,
    /// The thing.
    pub thing: T,
}

impl<T> Scroller<T> {
    /// Empty, and running from one place to another. Put both just off screen.
    pub fn new(entrance: Vec2, exit: Vec2) -> Self {
        let things = VecDeque::with_capacity(32);
        Self { travelled: Moving::default(), entrance, exit, overdue: 0.0, added: 0, things }
    }

    /// The same, with its first thing so far along. A negative distance makes that come later.
    pub fn starting_at(self, distance: f32) -> Self {
        Self { overdue: distance, ..self }
    }

    /// Moves everything for one tick, at so many units a second.
    pub fn advance(&mut self, clock: &impl Clock, speed: f32) {
        let motion = self.way() * speed * DT;
        self.travelled.add(clock, motion);
        self.things.iter_mut().for_each(|thing| thing.at.add(clock, motion));
        self.overdue += speed * DT;
    }

    /// Whether the next thing is due: `while belt.has_room() { belt.add(..) }`.
    pub fn has_room(&self) -> bool {
        self.overdue >= 0.0
    }

    /// Adds a thing exactly where the last one's gap ends, and leaves a gap of at least 1 after it.
    pub fn add(&mut self, thing: T, gap: f32) {
        let at = Moving::new(self.entrance + self.way() * self.overdue);
        self.things.push_back(Carried { at, number: self.added, thing });
        (self.overdue, self.added) = (self.overdue - gap.max(1.0), self.added + 1);
    }

    /// Takes off the oldest thing, if it has reached the exit: `while let Some(..) = belt.take_passed()`.
    pub fn take_passed(&mut self) -> Option<Carried<T>> {
        let (way, exit) = (self.way(), self.exit);
        self.things.pop_front_if(|thing| (thing.at.get() - exit).dot(way) >= 0.0)
    }

    /// Takes off those that a test gives false for. The others keep their places.
    pub fn retain(&mut self, keep: impl FnMut(&mut Carried<T>) -> bool) {
        self.things.retain_mut(keep);
    }

    /// The things, oldest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Carried<T>> + Clone {
        self.things.iter()
    }

    /// The same, to change them.
    pub fn iter_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut Carried<T>> {
        self.things.iter_mut()
    }

    fn way(&self) -> Vec2 {
        (self.exit - self.entrance).normalize_or_zero()
    }
}

impl<T> Deref for Carried<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.thing
    }
}

impl<T> DerefMut for Carried<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.thing
    }
}
