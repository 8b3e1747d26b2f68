//! Hit points.

use firecrest_core::{Canvas, Clock, Timer};
use serde::{Deserialize, Serialize};

/// Hit points, with a time after each hit in which no other counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Health {
    left: u32,
    full: u32,
    safe: Timer,
}

/// What a hit did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wound {
    /// Some points are left.
    Hurt,
    /// It took the last point.
    Fatal,
}

impl Health {
    /// Full, with at least one point.
    pub fn new(points: u32) -> Self {
        Self { left: points.max(1), full: points.max(1), safe: Timer::default() }
    }

    /// The points that are left.
    pub fn left(&self) -> u32 {
        self.left
    }

    /// The points when it is full.
    pub fn full(&self) -> u32 {
        self.full
    }

    /// From 0 when it is out to 1 when it is full.
    pub fn share(&self) -> f32 {
        self.left as f32 / self.full as f32
    }

    /// Whether no point is left.
    pub fn is_out(&self) -> bool {
        self.left == 0
    }

    /// Takes points away, and then ignores hits for some seconds. Gives nothing if this one is
    /// ignored, takes no points, or finds none left.
    pub fn hurt(&mut self, clock: &impl Clock, points: u32, safe_seconds: f32) -> Option<Wound> {
        if self.is_safe(clock) || self.is_out() || points == 0 {
            return None;
        }
        self.left = self.left.saturating_sub(points);
        self.protect(clock, safe_seconds);
        Some(if self.is_out() { Wound::Fatal } else { Wound::Hurt })
    }

    /// Adds points until it is full, even if it was out. Gives how many that was.
    pub fn heal(&mut self, points: u32) -> u32 {
        let healed = points.min(self.full - self.left);
        self.left += healed;
        healed
    }

    /// Changes the points when it is full, as on gaining a level. What is gained is also healed.
    pub fn set_full(&mut self, points: u32) {
        let full = points.max(1);
        self.left = (self.left + full.saturating_sub(self.full)).min(full);
        self.full = full;
    }

    /// Ignores hits for some seconds from now, unless it already would for longer.
    pub fn protect(&mut self, clock: &impl Clock, seconds: f32) {
        if seconds > self.safe.left(clock) {
            self.safe = Timer::new(clock, seconds);
        }
    }

    /// Whether hits are ignored now.
    pub fn is_safe(&self, clock: &impl Clock) -> bool {
        self.safe.running(clock)
    }

    /// The opacity to draw its owner with: blinking while it is safe, or steadily faint for a player
    /// who has asked for fewer flashes.
    pub fn opacity(&self, canvas: &Canvas) -> f32 {
        let is_faint = canvas.comfort().reduced_flashing || canvas.ticks() / 5 % 2 == 1;
        if self.is_safe(canvas) && is_faint && !self.is_out() { 0.45 } else { 1.0 }
    }
}
