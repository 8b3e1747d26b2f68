//! Fits a game's screen into a window.

use crate::Filter;
use glam::{UVec2, Vec2};

/// Where the game's screen lies in a window, with bars on two sides where the shapes differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Letterbox {
    /// The top-left corner, in the window's physical pixels.
    pub corner: UVec2,
    /// The size in physical pixels. It is at least 1 by 1.
    pub size: UVec2,
    /// Physical pixels for each pixel of the game's screen.
    pub scale: f32,
}

impl Letterbox {
    /// The largest fit. Pixel art is scaled by a whole number if it fits at least twice, since at
    /// its own size it could be left with a quarter of a small window.
    pub fn new(screen: Vec2, window: UVec2, filter: Filter) -> Self {
        let window = window.max(UVec2::ONE);
        let fit = (window.as_vec2() / screen).min_element();
        let scale = if filter == Filter::Pixel && fit >= 2.0 { fit.floor() } else { fit };
        let size = (screen * scale).round().as_uvec2().clamp(UVec2::ONE, window);
        Self { corner: (window - size) / 2, size, scale }
    }

    /// The place on the game's screen under a physical pixel of the window.
    pub fn to_screen(&self, physical: Vec2) -> Vec2 {
        (physical - self.corner.as_vec2()) / self.scale
    }
}
