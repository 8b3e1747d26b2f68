//! Single and double taps.

use firecrest_core::{Clock, Timer};
use serde::{Deserialize, Serialize};

/// What some taps turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    /// One, with no second in time.
    Single,
    /// Two in quick succession.
    Double,
}

/// Tells single taps on one thing from double ones. Give each thing its own, so that taps on others
/// in between do not disturb it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Taps {
    first: Option<Timer>,
}

impl Taps {
    /// The longest time between the two taps of a double.
    pub const SECONDS: f32 = 0.35;

    /// Takes in whether the thing is tapped in this tick. A double tap is given at once, and a
    /// single one only when no second can follow, so a double is never also a single.
    pub fn update(&mut self, clock: &impl Clock, tapped: bool) -> Option<Tap> {
        if tapped && self.first.take().is_some() {
            return Some(Tap::Double);
        } else if tapped {
            self.first = Some(Timer::new(clock, Self::SECONDS));
        }
        self.first.take_if(|first| first.done(clock)).map(|_| Tap::Single)
    }
}
