//! The space that a camera or a light sees.

use firecrest_core::model::Sphere;
use firecrest_core::{Mat4, Vec3, Vec4};

/// Six planes that face inwards.
pub(super) struct Frustum([Vec4; 6]);

impl Frustum {
    /// From the matrix that takes it to clip space.
    pub fn of(to_clip: Mat4) -> Self {
        let [x, y, z, w] = [0, 1, 2, 3].map(|row| to_clip.row(row));
        Self([w + x, w - x, w + y, w - y, z, w - z].map(|plane| plane / plane.truncate().length()))
    }

    /// Never true of what is not a number.
    pub fn meets(&self, Sphere { center, radius }: Sphere) -> bool {
        self.0.iter().all(|plane| plane.dot(center.extend(1.0)) >= -radius)
    }

    /// False if all of a solid's corners are outside one plane.
    pub fn may_meet(&self, corners: impl Iterator<Item = Vec3> + Clone) -> bool {
        self.0
            .iter()
            .all(|plane| corners.clone().any(|corner| plane.dot(corner.extend(1.0)) >= 0.0))
    }
}
