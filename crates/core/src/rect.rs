//! Upright rectangles.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// An upright rectangle. Y points down, so `min` is the top-left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    /// The top-left corner.
    pub min: Vec2,
    /// The bottom-right corner.
    pub max: Vec2,
}

impl Rect {
    /// From the top-left corner and a size.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: vec2(x, y), max: vec2(x + width, y + height) }
    }

    /// From the top-left corner and a size, as vectors.
    pub fn at(corner: Vec2, size: Vec2) -> Self {
        Self { min: corner, max: corner + size }
    }

    /// From the centre and a size.
    pub fn centered(center: Vec2, size: Vec2) -> Self {
        Self { min: center - size / 2.0, max: center + size / 2.0 }
    }

    /// From the middle of the bottom edge and a size.
    pub fn standing(feet: Vec2, size: Vec2) -> Self {
        Self { min: feet - vec2(size.x / 2.0, size.y), max: feet + vec2(size.x / 2.0, 0.0) }
    }

    /// The smallest rectangle around some points, if there are any.
    pub fn around(points: impl IntoIterator<Item = Vec2>) -> Option<Self> {
        points.into_iter().map(|point| Self { min: point, max: point }).reduce(Self::union)
    }

    /// Width and height.
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// The middle.
    pub fn center(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// The four corners, clockwise from the top left.
    pub fn corners(self) -> [Vec2; 4] {
        [self.min, vec2(self.max.x, self.min.y), self.max, vec2(self.min.x, self.max.y)]
    }

    /// Whether a point is inside. The top and left edges count; the others do not.
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    /// Whether two rectangles share some area. Touching edges do not.
    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    /// The same rectangle, moved.
    pub fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// Larger by `margin` on every side, or smaller if it is negative.
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// With both corners multiplied by a positive factor.
    pub fn scaled(self, factor: f32) -> Self {
        Self { min: self.min * factor, max: self.max * factor }
    }

    /// The smallest rectangle around both.
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// The part that both share. It has no area if they do not overlap.
    pub fn intersection(self, other: Self) -> Self {
        Self { min: other.clamp(self.min), max: other.clamp(self.max) }
    }

    /// The point inside that is nearest to `point`.
    pub fn clamp(self, point: Vec2) -> Vec2 {
        point.max(self.min).min(self.max)
    }

    /// Where a point is if the edges wrap around: what leaves on the right comes in on the left.
    pub fn wrap(self, point: Vec2) -> Vec2 {
        let wrapped = self.min + (point - self.min).rem_euclid(self.size());
        // Rounding can put a point that is just outside exactly on the far edge.
        Vec2::select(wrapped.cmplt(self.max), wrapped, self.min)
    }

    /// The shortest move from one point to another, if the edges wrap around.
    pub fn way_around(self, from: Vec2, to: Vec2) -> Vec2 {
        Self::centered(Vec2::ZERO, self.size()).wrap(to - from)
    }

    /// The one to four places at which to draw something that extends `reach` from a point, if the
    /// edges wrap around.
    pub fn wrapped_copies(self, point: Vec2, reach: f32) -> impl Iterator<Item = Vec2> {
        let point = self.wrap(point);
        let across = self.size() * (self.center() - point).signum();
        [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE]
            .map(|axes| point + across * axes)
            .into_iter()
            .filter(move |&copy| self.grown(reach).contains(copy))
    }
}
