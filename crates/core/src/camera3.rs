//! A view of a world in three dimensions.

use crate::Rect;
use crate::math::{PI, tan};
use glam::{Mat4, Vec2, Vec3, vec2};
use serde::{Deserialize, Serialize};

/// Where a 3D world is seen from. Y is up, and looking along -z, x is to the right.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camera3 {
    /// The eye.
    pub position: Vec3,
    /// Where it looks, with a length of 1.
    pub forward: Vec3,
    /// What is upwards in the picture. Another than y rolls the camera.
    pub up: Vec3,
    /// How far to the right of `forward`, and above it, the picture's middle is at a distance of 1.
    /// An eye in a headset has that.
    pub shift: Vec2,
    /// The angle from the left edge of the picture to the right one, in radians.
    pub fov: f32,
    /// Nothing nearer than this shows.
    pub near: f32,
    /// Nothing further than this shows.
    pub far: f32,
}

impl Camera3 {
    /// At a place and looking in a direction, with a view of 90 degrees.
    pub fn new(position: Vec3, forward: Vec3) -> Self {
        Self {
            position,
            forward: forward.normalize_or(Vec3::NEG_Z),
            up: Vec3::Y,
            shift: Vec2::ZERO,
            fov: PI / 2.0,
            near: 0.05,
            far: 500.0,
        }
    }

    /// At a place, and looking at another.
    pub fn looking_at(position: Vec3, target: Vec3) -> Self {
        Self::new(position, target - position)
    }

    /// The same camera with another angle from left to right, in radians.
    pub fn fov(self, fov: f32) -> Self {
        Self { fov: fov.clamp(0.01, PI - 0.01), ..self }
    }

    /// The directions of the picture's right and top. Looking straight down, north is at the top.
    pub fn right_and_up(&self) -> (Vec3, Vec3) {
        let right = self.forward.cross(self.up).normalize_or(Vec3::X);
        (right, right.cross(self.forward))
    }

    /// Where a place shows in a picture that fills an area, unless it is behind the camera.
    pub fn to_screen(&self, in_world: Vec3, area: Rect) -> Option<Vec2> {
        let (way, (right, up)) = (in_world - self.position, self.right_and_up());
        let depth = way.dot(self.forward);
        (depth > 0.0).then(|| {
            let slope = vec2(way.dot(right), way.dot(up)) / depth - self.shift;
            area.center() + vec2(slope.x, -slope.y) * self.focal_length(area)
        })
    }

    /// The direction from the eye through a point of that picture, such as the pointer.
    pub fn ray(&self, on_screen: Vec2, area: Rect) -> Vec3 {
        let (slope, (right, up)) =
            ((on_screen - area.center()) / self.focal_length(area), self.right_and_up());
        (self.forward + right * (slope.x + self.shift.x) - up * (slope.y - self.shift.y))
            .normalize()
    }

    /// How wide something of width 1 at a distance of 1 is, in a picture that fills an area.
    pub fn focal_length(&self, area: Rect) -> f32 {
        area.size().x / 2.0 / tan(self.fov / 2.0)
    }

    /// From the world to clip space, with depths from 0 to 1. For the renderer.
    pub fn matrix(&self, area: Rect) -> Mat4 {
        let ((right, up), scale) =
            (self.right_and_up(), 2.0 * self.focal_length(area) / area.size());
        let (right, up) = (right - self.forward * self.shift.x, up - self.forward * self.shift.y);
        perspective(
            self.position,
            [right * scale.x, up * scale.y, self.forward],
            self.near,
            self.far,
        )
    }
}

/// From the world to clip space, given the directions of its x and y, and of its distance.
pub fn perspective(eye: Vec3, axes: [Vec3; 3], near: f32, far: f32) -> Mat4 {
    let [x, y, w] = axes.map(|axis| axis.extend(-axis.dot(eye)));
    Mat4::from_cols(x, y, (w - glam::Vec4::W * near) * far / (far - near), w).transpose()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;
    use glam::vec3;

    #[test]
    fn the_matrix_the_screen_and_the_ray_agree() {
        let (area, mut random) = (Rect::new(10.0, 20.0, 300.0, 200.0), Random::new(1));
        let edge = Camera3::new(Vec3::ZERO, Vec3::NEG_Z).to_screen(vec3(2.0, 0.0, -2.0), area);
        assert!(edge.unwrap().distance(vec2(310.0, 120.0)) < 1e-3);
        for forward in [Vec3::NEG_Y, vec3(1.0, 0.3, -2.0), Vec3::Z] {
            let (camera, at) =
                (Camera3::new(vec3(1.0, 2.0, 3.0), forward).fov(1.1), random.point_in(area));
            let camera = Camera3 { shift: vec2(0.2, -0.1), up: vec3(0.3, 1.0, 0.0), ..camera };
            let ray = camera.ray(at, area);
            let clip = camera.matrix(area).project_point3(camera.position + ray * 7.0);
            assert!(
                (area.center() + vec2(clip.x, -clip.y) * area.size() / 2.0).distance(at) < 0.01
            );
            assert!(camera.to_screen(camera.position + ray, area).unwrap().distance(at) < 0.01);
            assert_eq!(camera.to_screen(camera.position - ray, area), None);
        }
    }
}
