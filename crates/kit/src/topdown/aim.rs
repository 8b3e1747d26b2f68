//! Aiming with the mouse or a stick.

use firecrest_core::{Clock, Stick, Tick, Vec2};
use serde::{Deserialize, Serialize};

/// A stick that is tilted less than this is springing back, and points nowhere in particular.
const LEAST_TILT: f32 = 0.3;

/// A direction that follows the mouse or a stick, whichever was used last.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aim {
    /// It has a length of 1.
    pub way: Vec2,
    /// Where the mouse is on the screen, while that is what aims.
    pub pointer: Option<Vec2>,
}

impl Default for Aim {
    fn default() -> Self {
        Self { way: Vec2::X, pointer: None }
    }
}

impl Aim {
    /// Aims from a place on the screen. Gives whether the stick is tilted.
    pub fn update(&mut self, tick: &Tick, stick: Stick, from: Vec2) -> bool {
        let tilt = tick.stick(stick);
        let is_tilted = tilt.length() > LEAST_TILT;
        // On the first tick the pointer arrives from nowhere, even if there is no mouse.
        let points = self.pointer.is_some() || (tick.pointer_moved() && tick.ticks() > 1);
        self.pointer = (points && !is_tilted).then(|| tick.pointer());
        let way = if is_tilted { Some(tilt) } else { self.pointer.map(|at| at - from) };
        self.way = way.and_then(Vec2::try_normalize).unwrap_or(self.way);
        is_tilted
    }
}
