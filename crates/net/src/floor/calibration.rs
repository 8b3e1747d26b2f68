//! From a tracker's view, which may be skewed, turned or mirrored, to the projected picture.

use firecrest_core::{Vec2, vec2};
use serde::{Deserialize, Serialize};

const INSET: f32 = 0.12;

/// Where someone stands to calibrate, clockwise, as shares of the picture.
pub const MARKS: [Vec2; 4] = [
    vec2(INSET, INSET),
    vec2(1.0 - INSET, INSET),
    vec2(1.0 - INSET, 1.0 - INSET),
    vec2(INSET, 1.0 - INSET),
];

/// Where the tracker saw each of the [`MARKS`]. By default its view is the picture.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Calibration([Vec2; 4]);

impl Default for Calibration {
    fn default() -> Self {
        Self(MARKS)
    }
}

impl Calibration {
    /// Gives none unless the places go round a space, one way or the other.
    pub fn new(seen: [Vec2; 4]) -> Option<Self> {
        let turns = [0, 1, 2, 3]
            .map(|at| (seen[(at + 1) % 4] - seen[at]).perp_dot(seen[(at + 2) % 4] - seen[at]));
        let is_convex = [1.0, -1.0].iter().any(|way| turns.iter().all(|turn| turn * way > 0.005));
        is_convex.then_some(Self(seen))
    }

    /// A place in the tracker's view as shares of the picture, unless it is well outside that.
    pub fn to_picture(&self, seen: Vec2) -> Option<Vec2> {
        // With the first corner as the origin and its two sides as the axes, a square goes to the
        // corners by (u, v) ↦ (a u, b v) / (1 + (a - 1) u + (b - 1) v). The third gives a and b.
        let [origin, across, far, down] = self.0;
        let (across, down) = (across - origin, down - origin);
        let measure = |at: Vec2| {
            vec2((at - origin).perp_dot(down), across.perp_dot(at - origin)) / across.perp_dot(down)
        };
        let weights = measure(far) / (measure(far).element_sum() - 1.0);
        let scaled = measure(seen) / weights;
        let depth = 1.0 - scaled.dot(weights - 1.0);
        let share = MARKS[0] + scaled / depth * (MARKS[2] - MARKS[0]);
        (depth > 0.0 && (share - 0.5).abs().cmplt(Vec2::splat(0.6)).all()).then_some(share)
    }
}
