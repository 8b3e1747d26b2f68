//! Maths that gives the same bits on every platform.
//!
//! `+ - * /` and `sqrt` already do. The standard library's `sin`, `powf` and the like do not, so
//! games call these instead. Angles are in radians, clockwise on the screen.

use serde::{Deserialize, Serialize};

pub use libm::{
    acosf as acos, asinf as asin, atan2f as atan2, cosf as cos, expf as exp, logf as ln,
    powf as pow, sinf as sin, tanf as tan,
};
pub use std::f32::consts::{PI, TAU};

/// Moves `value` towards `target` by at most `step`, without overshooting.
pub fn approach(value: f32, target: f32, step: f32) -> f32 {
    if value < target { (value + step).min(target) } else { (value - step).max(target) }
}

/// Swings between -1 and 1 every `period` seconds.
pub fn wave(seconds: f32, period: f32) -> f32 {
    sin((seconds / period).fract() * TAU)
}

/// How a change speeds up and slows down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ease {
    /// At one speed.
    #[default]
    Linear,
    /// Starts slowly.
    In,
    /// Ends slowly.
    Out,
    /// Starts and ends slowly.
    InOut,
    /// Overshoots a little and comes back.
    Back,
    /// Overshoots and wobbles to rest.
    Spring,
    /// Lands and bounces to rest.
    Bounce,
}

impl Ease {
    /// The eased form of `progress`, which is clamped to 0..=1.
    pub fn apply(self, progress: f32) -> f32 {
        let t = progress.clamp(0.0, 1.0);
        let left = 1.0 - t;
        match self {
            Self::Linear => t,
            Self::In => t * t * t,
            Self::Out => 1.0 - left * left * left,
            Self::InOut => t * t * (3.0 - 2.0 * t),
            Self::Back => 1.0 - left * left * (1.0 - 2.7 * t),
            Self::Spring => 1.0 - left * left * left * cos(t * 2.5 * TAU),
            Self::Bounce => 1.0 - left * left * cos(t * t * 1.75 * TAU).abs(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ease_runs_from_zero_to_one() {
        use Ease::*;
        for ease in [Linear, In, Out, InOut, Back, Spring, Bounce] {
            assert_eq!([-1.0, 0.0, 1.0, 2.0].map(|t| ease.apply(t)), [0.0, 0.0, 1.0, 1.0]);
        }
        assert!(Back.apply(0.7) > 1.0);
    }

    #[test]
    fn approach_stops_at_the_target() {
        assert_eq!(approach(1.0, 2.0, 5.0), 2.0);
        assert_eq!(approach(1.0, -9.0, 5.0), -4.0);
    }
}
