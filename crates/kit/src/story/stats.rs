//! A character's numbers, what changes them, and levels.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A number for each of a game's own stats, written in a data file as `{Health: 30, Power: 5}`.
/// One that is left out is 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Stats<S: Ord>(pub BTreeMap<S, i32>);

/// A change to one stat, as equipment or a timed effect makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Modifier<S> {
    /// Adds so much.
    Plus(S, i32),
    /// Adds so many hundredths.
    Percent(S, i32),
}

impl<S: Ord> Default for Stats<S> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<S: Copy + Ord> Stats<S> {
    /// A stat without modifiers.
    pub fn base(&self, stat: S) -> i32 {
        self.0.get(&stat).copied().unwrap_or(0)
    }

    /// A stat with modifiers, in any order: first every `Plus`, and then the sum of every `Percent`.
    /// It is rounded down, and never under 0.
    pub fn with(&self, stat: S, modifiers: impl IntoIterator<Item = Modifier<S>>) -> u32 {
        let (mut value, mut percent) = (i128::from(self.base(stat)), 100);
        for modifier in modifiers {
            match modifier {
                Modifier::Plus(which, more) if which == stat => value += i128::from(more),
                Modifier::Percent(which, more) if which == stat => percent += i128::from(more),
                _ => {}
            }
        }
        u32::try_from(value.max(0) * percent.max(0) / 100).unwrap_or(u32::MAX)
    }

    /// Taking these as the gain for each level: what a character of some level has gained.
    pub fn gains(&self, level: u32) -> impl Iterator<Item = Modifier<S>> {
        let times = i32::try_from(level.saturating_sub(1)).unwrap_or(i32::MAX);
        self.0.iter().map(move |(&stat, gain)| Modifier::Plus(stat, gain.saturating_mul(times)))
    }
}

/// The experience that each level takes after the one before, written as `[10, 25, 50]`. Levels
/// count from 1, so with those three the top level is 4.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Curve(pub Vec<u32>);

/// A level, and the points towards the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Experience {
    gained: u32,
    points: u32,
}

impl Experience {
    /// From 1 up.
    pub fn level(self) -> u32 {
        self.gained + 1
    }

    /// Adds points, and gives how many levels that gained.
    pub fn earn(&mut self, points: u32, curve: &Curve) -> u32 {
        let before = self.gained;
        self.points = self.points.saturating_add(points);
        while let Some(left) = self.step(curve).and_then(|step| self.points.checked_sub(step)) {
            (self.gained, self.points) = (self.gained + 1, left);
        }
        self.gained - before
    }

    /// The points that the next level still needs, unless this is the top one.
    pub fn missing(self, curve: &Curve) -> Option<u32> {
        self.step(curve).map(|step| step.saturating_sub(self.points))
    }

    /// How far it is to the next level, from 0 to 1.
    pub fn share(self, curve: &Curve) -> f32 {
        self.step(curve).map_or(1.0, |step| self.points as f32 / step.max(1) as f32)
    }

    fn step(self, curve: &Curve) -> Option<u32> {
        curve.0.get(self.gained as usize).copied()
    }
}
