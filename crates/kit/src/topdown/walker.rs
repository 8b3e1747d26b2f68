//! A figure that walks in any direction.

use super::{Heading, Walls};
use crate::collision::slide_by;
use firecrest_core::{Clock, DT, Moving, Rect, Vec2};
use serde::{Deserialize, Serialize};

/// A corner is eased round if it takes a sidestep of up to so many eighths of the footprint.
const MOST_EIGHTHS: u8 = 6;

/// Someone seen from above, who slides along walls and is eased round corners and into doorways.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Walker {
    /// The middle of its footprint.
    pub feet: Moving,
    /// The width and depth of its footprint.
    pub size: Vec2,
    /// The way that it faces.
    pub heading: Heading,
}

impl Walker {
    /// Standing at a place, and facing south.
    pub fn new(feet: Vec2, size: Vec2) -> Self {
        Self { feet: Moving::new(feet), size, heading: Heading::South }
    }

    /// Where it stands.
    pub fn at(&self) -> Vec2 {
        self.feet.get()
    }

    /// Its footprint.
    pub fn rect(&self) -> Rect {
        Rect::centered(self.at(), self.size)
    }

    /// Whether it went anywhere in the latest tick.
    pub fn is_moving(&self, clock: &impl Clock) -> bool {
        self.feet.before(clock).distance_squared(self.at()) > 1e-4
    }

    /// Faces the way of a velocity, and takes one tick's [`step`](Self::step) at it.
    pub fn walk(&mut self, clock: &impl Clock, velocity: Vec2, walls: &impl Walls) -> Vec2 {
        self.heading.turn_to(velocity);
        self.step(clock, velocity, walls)
    }

    /// Moves for one tick at a velocity, in units a second, without turning. Gives the move that was made.
    pub fn step(&mut self, clock: &impl Clock, velocity: Vec2, walls: &impl Walls) -> Vec2 {
        let motion = velocity * DT;
        if motion == Vec2::ZERO || !motion.is_finite() {
            return Vec2::ZERO;
        }
        let out = walls.solids().way_out(self.rect()).unwrap_or_default();
        let from = self.rect().moved(out);
        let mut moved = slide(from, motion, walls);
        let unused = motion.length() - moved.length();
        if unused > motion.length() / 2.0 {
            moved += sidestep(from.moved(moved), motion, walls).clamp_length_max(unused);
        }
        self.feet.add(clock, out + moved);
        out + moved
    }
}

fn slide(from: Rect, motion: Vec2, walls: &impl Walls) -> Vec2 {
    slide_by(Vec2::ZERO, motion, |moved, left| walls.first_hit(from.moved(moved), left))
}

/// The shortest move across the way of a motion after which the way ahead is open, or zero.
fn sidestep(from: Rect, motion: Vec2, walls: &impl Walls) -> Vec2 {
    let axis = if motion.x.abs() > motion.y.abs() { Vec2::X } else { Vec2::Y };
    let ahead = axis * motion.signum() * from.size() / 2.0;
    let eighth = axis.perp() * from.size() / 8.0;
    let steps = (1..=MOST_EIGHTHS).flat_map(|n| [eighth, -eighth].map(|side| side * f32::from(n)));
    let opens = |&side: &Vec2| {
        side.dot(motion) >= 0.0
            && walls.first_hit(from.moved(side), ahead).is_none()
            && walls.first_hit(from, side).is_none()
    };
    steps.into_iter().find(opens).unwrap_or_default()
}
