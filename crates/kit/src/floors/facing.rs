//! The four ways on a grid, by the compass and as someone who stands there sees them.

use firecrest_core::math::PI;
use firecrest_core::{IVec3, Vec3};
use serde::{Deserialize, Serialize};

/// A way by the compass. North is towards the first row, and -z.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Facing {
    #[default]
    North,
    East,
    South,
    West,
}

/// A way as seen by someone who faces somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Side {
    Ahead,
    Right,
    Behind,
    Left,
}

impl Side {
    /// Clockwise, from ahead.
    pub const ALL: [Self; 4] = [Self::Ahead, Self::Right, Self::Behind, Self::Left];
}

impl Facing {
    /// Clockwise, from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The way that lies to a side of this one.
    pub fn turned(self, side: Side) -> Self {
        Self::ALL[(self as usize + side as usize) % 4]
    }

    /// The other way.
    pub fn opposite(self) -> Self {
        self.turned(Side::Behind)
    }

    /// To which side of this way another lies.
    pub fn side_of(self, other: Self) -> Side {
        Side::ALL[(4 + other as usize - self as usize) % 4]
    }

    /// One cell this way.
    pub fn step(self) -> IVec3 {
        [IVec3::NEG_Z, IVec3::X, IVec3::Z, IVec3::NEG_X][self as usize]
    }

    /// This way in space.
    pub fn forward(self) -> Vec3 {
        self.step().as_vec3()
    }

    /// The turn about the upright axis that makes a model which faces +z face this way.
    pub fn angle(self) -> f32 {
        [PI, PI / 2.0, 0.0, -PI / 2.0][self as usize]
    }

    /// The way that is nearest to that from one cell to another. Floors do not count.
    pub fn between(from: IVec3, to: IVec3) -> Self {
        let way = to - from;
        match (way.x.abs() > way.z.abs(), way.x > 0, way.z > 0) {
            (true, true, _) => Self::East,
            (true, false, _) => Self::West,
            (false, _, true) => Self::South,
            (false, _, false) => Self::North,
        }
    }
}
