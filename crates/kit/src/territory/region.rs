//! A polygon with whole corners.

use super::exact::{self, FINE, fine, is_in_range};
use super::{simple, triangles};
use firecrest_core::{IVec2, Vec2, ivec2};
use serde::{Deserialize, Serialize, Serializer};
use std::fmt;

/// A polygon of any number of sides, with whole corners and no holes, that never touches itself.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Vec<IVec2>")]
pub struct Region(pub(super) Vec<IVec2>);

/// Where a point lies, for a [`Region`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lies {
    /// Within its walls.
    Inside,
    /// On a side or a corner.
    OnWall,
    /// Beyond them.
    Outside,
}

/// Why some corners make no [`Region`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadRegion {
    /// There are fewer than three.
    TooFewCorners,
    /// One is beyond [`Region::FARTHEST`].
    TooFar,
    /// The sides that begin at these corners cross, touch or overlap.
    MeetsItself([IVec2; 2]),
}

impl Region {
    /// The greatest coordinate, positive or negative.
    pub const FARTHEST: i32 = 1_000_000;

    /// From its corners, in either direction. One that is given twice in a row counts once.
    pub fn new(corners: impl IntoIterator<Item = IVec2>) -> Result<Self, BadRegion> {
        let mut corners: Vec<IVec2> = corners.into_iter().collect();
        corners.dedup();
        if corners.first() == corners.last() {
            corners.pop();
        }
        if corners.len() < 3 {
            return Err(BadRegion::TooFewCorners);
        }
        if !corners.iter().copied().all(is_in_range) {
            return Err(BadRegion::TooFar);
        }
        if let Some(sides) = simple::clash(&corners) {
            return Err(BadRegion::MeetsItself(sides.map(|side| corners[side])));
        }
        let mut region = Self(corners);
        if region.doubled_area() < 0 {
            region.0.reverse();
        }
        Ok(region)
    }

    /// An upright rectangle, from two opposite corners.
    pub fn rectangle(from: IVec2, to: IVec2) -> Result<Self, BadRegion> {
        Self::new([from, ivec2(to.x, from.y), to, ivec2(from.x, to.y)])
    }

    /// Its corners, clockwise on the screen.
    pub fn corners(&self) -> &[IVec2] {
        &self.0
    }

    /// The two ends of each side. The region lies to their right.
    pub fn sides(&self) -> impl Iterator<Item = (IVec2, IVec2)> {
        let mut from = self.0[self.0.len() - 1];
        self.0.iter().map(move |&to| (std::mem::replace(&mut from, to), to))
    }

    /// Twice its area, which is always a whole number.
    pub fn doubled_area(&self) -> i64 {
        exact::doubled_area(self.sides())
    }

    /// Where a whole point lies.
    pub fn locate(&self, point: IVec2) -> Lies {
        if is_in_range(point) { exact::locate(self.sides(), point * FINE) } else { Lies::Outside }
    }

    /// Whether any point is inside or on a wall, once it is rounded to a 256th of a unit.
    pub fn contains(&self, point: Vec2) -> bool {
        exact::locate(self.sides(), fine(point)) != Lies::Outside
    }

    /// Clockwise triangles that fill it exactly: two fewer than it has corners, and none flat.
    pub fn triangles(&self) -> Vec<[IVec2; 3]> {
        triangles::fill(&self.0)
    }

    /// The whole point on its walls that is nearest to a place: where a line can begin.
    pub fn nearest_wall(&self, place: Vec2) -> IVec2 {
        let nearest = |(from, to): (IVec2, IVec2)| {
            let steps = common_divisor((to.x - from.x).abs(), (to.y - from.y).abs());
            let step = (to - from) / steps;
            let along = (place - from.as_vec2()).dot(step.as_vec2());
            from + step * ((along / step.as_vec2().length_squared() + 0.5) as i32).clamp(0, steps)
        };
        let distance = |point: &IVec2| point.as_vec2().distance_squared(place);
        let points = self.sides().map(nearest);
        points.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(self.0[0])
    }

    /// Where a straight line that leaves a point in some direction first meets a wall.
    pub fn wall_ahead(&self, from: Vec2, way: Vec2) -> Option<Vec2> {
        let meeting = |(a, b): (IVec2, IVec2)| {
            let (start, side) = (a.as_vec2() - from, (b - a).as_vec2());
            let slant = way.perp_dot(side);
            let (ahead, share) = (start.perp_dot(side) / slant, start.perp_dot(way) / slant);
            (ahead > 0.0 && (0.0..=1.0).contains(&share)).then_some(ahead)
        };
        Some(from + way * self.sides().filter_map(meeting).min_by(f32::total_cmp)?)
    }
}

fn common_divisor(a: i32, b: i32) -> i32 {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

impl Serialize for Region {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl TryFrom<Vec<IVec2>> for Region {
    type Error = BadRegion;

    fn try_from(corners: Vec<IVec2>) -> Result<Self, BadRegion> {
        Self::new(corners)
    }
}

impl fmt::Display for BadRegion {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooFewCorners => write!(f, "a region needs three different corners"),
            Self::TooFar => write!(f, "a corner has a coordinate beyond {}", Region::FARTHEST),
            Self::MeetsItself([a, b]) => write!(f, "the sides from {a} and from {b} meet"),
        }
    }
}

impl std::error::Error for BadRegion {}
