//! The eight ways that a figure can face, and a picture for each.

use firecrest_core::{Sprite, Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::f32::consts::FRAC_1_SQRT_2 as DIAGONAL;
use std::ops::Index;

/// The cosine of 26 degrees. A heading is kept a little past its own 22.5, so that it never flickers.
const KEPT_WITHIN: f32 = 0.8988;

/// One of eight directions. North is up the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Heading {
    East,
    SouthEast,
    #[default]
    South,
    SouthWest,
    West,
    NorthWest,
    North,
    NorthEast,
}

impl Heading {
    /// Clockwise from the east.
    pub const ALL: [Self; 8] = {
        use Heading::*;
        [East, SouthEast, South, SouthWest, West, NorthWest, North, NorthEast]
    };

    /// The nearest to a direction, unless that has no length.
    pub fn of(way: Vec2) -> Option<Self> {
        let way = way.try_normalize()?;
        Self::ALL.into_iter().max_by(|a, b| a.way().dot(way).total_cmp(&b.way().dot(way)))
    }

    /// Turns to a direction. It stays as it is if that has no length, or is only just nearer to the next.
    pub fn turn_to(&mut self, way: Vec2) {
        if self.way().dot(way.normalize_or_zero()) < KEPT_WITHIN {
            *self = Self::of(way).unwrap_or(*self);
        }
    }

    /// Its direction, with a length of 1.
    pub fn way(self) -> Vec2 {
        let quarter = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][self as usize / 2];
        if self as usize % 2 == 1 { quarter.rotate(vec2(DIAGONAL, DIAGONAL)) } else { quarter }
    }
}

/// An animation for each [`Heading`]: `WALK[self.hero.heading]`. Make one with [`facings!`](crate::facings).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facings([Sprite; 8]);

impl Facings {
    /// From eight names, clockwise from the east.
    pub const fn named(names: [&'static str; 8]) -> Self {
        let (mut sprites, mut index) = ([Sprite::named(""); 8], 0);
        while index < 8 {
            sprites[index] = Sprite::named(names[index]);
            index += 1;
        }
        Self(sprites)
    }
}

impl Index<Heading> for Facings {
    type Output = Sprite;

    fn index(&self, heading: Heading) -> &Sprite {
        &self.0[heading as usize]
    }
}

/// The [`Facings`] `NAME-e`, `NAME-se` and so on: `const WALK: Facings = facings!("duck/walk");`.
#[macro_export]
macro_rules! facings {
    ($name:literal) => {
        $crate::Facings::named([
            concat!($name, "-e"),
            concat!($name, "-se"),
            concat!($name, "-s"),
            concat!($name, "-sw"),
            concat!($name, "-w"),
            concat!($name, "-nw"),
            concat!($name, "-n"),
            concat!($name, "-ne"),
        ])
    };
}
