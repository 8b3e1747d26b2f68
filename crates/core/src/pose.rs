//! Where something is in three dimensions, and which way it is turned.

use crate::Mix;
use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};
use std::ops::Mul;

/// A place and a rotation. `outer * inner` puts a pose that is measured from `outer` into the world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    /// The place.
    pub position: Vec3,
    /// The rotation.
    pub rotation: Quat,
}

impl Pose {
    /// From both.
    pub const fn new(position: Vec3, rotation: Quat) -> Self {
        Self { position, rotation }
    }

    /// At a place, and not turned.
    pub const fn at(position: Vec3) -> Self {
        Self::new(position, Quat::IDENTITY)
    }

    /// Where it looks, if it is a head or a camera: its own -z.
    pub fn forward(self) -> Vec3 {
        self.rotation * Vec3::NEG_Z
    }

    /// The pose that undoes it.
    pub fn inverse(self) -> Self {
        let rotation = self.rotation.inverse();
        Self::new(rotation * -self.position, rotation)
    }

    /// Turned to the left about an upright line through a place, as a snap turn is about the head.
    pub fn turned_about(self, pivot: Vec3, radians: f32) -> Self {
        Self::new(pivot, Quat::from_rotation_y(radians)) * Self::at(-pivot) * self
    }
}

impl Mul for Pose {
    type Output = Self;

    fn mul(self, inner: Self) -> Self {
        Self::new(self * inner.position, (self.rotation * inner.rotation).normalize())
    }
}

impl Mul<Vec3> for Pose {
    type Output = Vec3;

    fn mul(self, inner: Vec3) -> Vec3 {
        self.position + self.rotation * inner
    }
}

impl Mix for Pose {
    fn mix(self, other: Self, share: f32) -> Self {
        Self::new(
            self.position.mix(other.position, share),
            self.rotation.lerp(other.rotation, share),
        )
    }
}
