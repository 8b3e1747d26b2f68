//! The bot: one finger, which follows the seat's hints at a person's pace.

use crate::advice::advise;
use crate::layout::{Button, Station};
use crate::seats::Role;
use crate::view::View;
use firecrest::prelude::*;
use std::ops::Range;

/// The pause before a tap: when there was nothing to do or a pizza is finished, within one job,
/// and between steps in the wheel.
const READING_SECONDS: Range<f32> = 0.7..1.1;
const TAP_SECONDS: Range<f32> = 0.35..0.55;
const STEP_SECONDS: Range<f32> = 0.22..0.32;
/// A trainee has nothing to read.
const GLANCE_SECONDS: Range<f32> = 0.25..0.4;

#[derive(Default, Serialize, Deserialize)]
struct Mind {
    pause: Timer,
}

pub fn play(view: &View, hands: &mut Hands) {
    let now = hands.ticks();
    let advised = advise(view).button;
    let pause = match advised {
        None if matches!(view.role, Role::Trainee(_)) => GLANCE_SECONDS,
        None => READING_SECONDS,
        Some(_) if hands.memory::<Mind>().pause.running(&now) => return,
        Some(button) => {
            hands.point_at(button.area(view.shift.kitchens).center());
            hands.press(Action::TAP);
            match button {
                Button::Go(Station::Wheel) => STEP_SECONDS,
                Button::Belt | Button::Call(_) => READING_SECONDS,
                _ => TAP_SECONDS,
            }
        }
    };
    let seconds = hands.random.range(pause);
    hands.memory::<Mind>().pause = Timer::new(&now, seconds);
}
