//! Dragging with the mouse or a finger.

use crate::Shape;
use firecrest_core::{Action, Seat, Vec2};
use serde::{Deserialize, Serialize};

/// Whether something is being dragged, and by which of its points. It reads `Action::TAP`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Drag {
    /// From the pointer to the thing.
    grip: Option<Vec2>,
    dropped: bool,
}

impl Drag {
    /// A press on `handle` takes hold of something that is at `at`. While it is held, this gives
    /// where it should be. Call it on every tick, with the tick or a seat.
    pub fn update(&mut self, seat: &Seat, handle: &impl Shape, at: Vec2) -> Option<Vec2> {
        if seat.pressed(Action::TAP) && handle.contains(seat.pointer()) {
            self.grip = Some(at - seat.pointer());
        }
        self.dropped = self.grip.take_if(|_| !seat.held(Action::TAP)).is_some();
        Some(seat.pointer() + self.grip?)
    }

    /// Whether it is held.
    pub fn is_held(&self) -> bool {
        self.grip.is_some()
    }

    /// Whether it was let go in the latest update.
    pub fn just_dropped(&self) -> bool {
        self.dropped
    }
}
