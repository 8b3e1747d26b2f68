//! Moves from cell to cell that are seen to glide.

use super::Facing;
use firecrest_core::math::{self, PI, TAU};
use firecrest_core::{Clock, Ease, IVec3, Tween, Vec3, vec3};
use serde::{Deserialize, Serialize};

/// Something that stands in a cell and faces a way. For the rules it moves and turns at once; it is
/// drawn gliding, and lands exactly.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Glider {
    cell: IVec3,
    facing: Facing,
    place: Tween<Vec3>,
    angle: Tween<f32>,
}

impl Glider {
    /// At rest.
    pub fn new(cell: IVec3, facing: Facing) -> Self {
        let (place, angle) = (Tween::new(Self::center(cell)), Tween::new(facing.angle()));
        Self { cell, facing, place, angle }
    }

    /// The middle of a cell's floor, for cells of size 1. Later floors lie lower.
    pub fn center(cell: IVec3) -> Vec3 {
        cell.with_y(-cell.y).as_vec3()
    }

    /// The cell that it is in, or is gliding into.
    pub fn cell(&self) -> IVec3 {
        self.cell
    }

    /// The way that it faces, or is turning to.
    pub fn facing(&self) -> Facing {
        self.facing
    }

    /// Sets off for a cell.
    pub fn go(&mut self, clock: &impl Clock, cell: IVec3, seconds: f32, ease: Ease) {
        self.cell = cell;
        self.place.go(clock, Self::center(cell), seconds, ease);
    }

    /// Begins to turn, the shorter way round.
    pub fn turn(&mut self, clock: &impl Clock, facing: Facing, seconds: f32, ease: Ease) {
        let left = (self.angle(clock) - facing.angle() + PI).rem_euclid(TAU) - PI;
        (self.facing, self.angle) = (facing, Tween::new(facing.angle() + left));
        self.angle.go(clock, facing.angle(), seconds, ease);
    }

    /// Whether it has landed, and finished turning.
    pub fn is_still(&self, clock: &impl Clock) -> bool {
        self.place.done(clock) && self.angle.done(clock)
    }

    /// Where its feet are drawn. Multiply this by the size of a cell.
    pub fn position(&self, clock: &impl Clock) -> Vec3 {
        self.place.value(clock)
    }

    /// How it is drawn turned: see [`Facing::angle`].
    pub fn angle(&self, clock: &impl Clock) -> f32 {
        self.angle.value(clock)
    }

    /// The way that it is drawn looking.
    pub fn forward(&self, clock: &impl Clock) -> Vec3 {
        match self.angle(clock) {
            angle if angle == self.facing.angle() => self.facing.forward(),
            angle => vec3(math::sin(angle), 0.0, math::cos(angle)),
        }
    }
}
