//! A free place that any device can move.

use firecrest_core::{Action, DT, Moving, Rect, Tick, Vec2};
use serde::{Deserialize, Serialize};

/// A place that follows the mouse or a finger, and that keys and sticks steer. It reads the four
/// standard directions.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cursor {
    /// Where it is.
    pub at: Moving,
    /// It stays inside this.
    pub area: Rect,
    /// How fast keys and sticks move it, in units a second.
    pub speed: f32,
    /// Where it goes, measured from the pointer. Use it to keep a finger from hiding it.
    pub offset: Vec2,
}

impl Cursor {
    /// The four standard directions without touch buttons.
    pub const ACTIONS: [Action; 4] = [
        Action::RIGHT.no_touch(),
        Action::DOWN.no_touch(),
        Action::LEFT.no_touch(),
        Action::UP.no_touch(),
    ];

    /// At a place in an area, and steered at so many units a second.
    pub fn new(at: Vec2, area: Rect, speed: f32) -> Self {
        Self { at: Moving::new(at), area, speed, offset: Vec2::ZERO }
    }

    /// Follows the input, and gives the new place. Call it on every tick.
    pub fn update(&mut self, tick: &Tick) -> Vec2 {
        let from = if tick.pointer_moved() { tick.pointer() + self.offset } else { self.at.get() };
        self.at.set(tick, self.area.clamp(from + tick.direction() * self.speed * DT));
        self.at.get()
    }
}
