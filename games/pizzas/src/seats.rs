//! Who sits where, and what each has just pressed.

use crate::layout::{self, Button};
use firecrest::prelude::*;

pub const ROLES: &[&str] =
    &["Manager", "Chef", "Trainee", "Second chef", "Second trainee", "Third chef", "Third trainee"];

/// How long the reason for a refusal takes the hint's place.
const REFUSAL_SECONDS: f32 = 1.5;

/// A seat's job, with the number of its kitchen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Manager,
    Chef(u8),
    Trainee(u8),
}

impl Role {
    pub fn of(seat: u8) -> Self {
        match seat {
            0 => Self::Manager,
            _ if seat % 2 == 1 => Self::Chef(seat / 2),
            _ => Self::Trainee(seat / 2 - 1),
        }
    }

    pub fn seat(self) -> u8 {
        match self {
            Self::Manager => 0,
            Self::Chef(kitchen) => 2 * kitchen + 1,
            Self::Trainee(kitchen) => 2 * kitchen + 2,
        }
    }
}

/// Why a press did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Refusal {
    NoSize,
    NoBase,
    ThreeAtMost,
    BeltIsFull,
    NoBreadsticks,
    NothingCarried,
    NotJammed,
    Jammed,
}

impl Refusal {
    pub fn words(self) -> &'static str {
        match self {
            Self::NoSize => "First a size: Small or Big",
            Self::NoBase => "It needs a base",
            Self::ThreeAtMost => "Three at most!",
            Self::BeltIsFull => "No room on the belt yet",
            Self::NoBreadsticks => "No breadsticks left",
            Self::NothingCarried => "First fetch a crate",
            Self::NotJammed => "The gears are fine",
            Self::Jammed => "Jammed! Tap the gears",
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Controls {
    pub picker: Picker<Button>,
    pressed: Option<Button>,
    refusal: Option<Refusal>,
    since: Timer,
}

impl Controls {
    pub fn new() -> Self {
        let picker = Picker::new(layout::FIRST_FOCUS);
        Self { picker, pressed: None, refusal: None, since: Timer::default() }
    }

    pub fn note_press(&mut self, tick: &Tick, button: Button, refusal: Option<Refusal>) {
        (self.pressed, self.refusal) = (Some(button), refusal);
        self.since = Timer::new(tick, REFUSAL_SECONDS);
    }

    /// The latest press, and the seconds since.
    pub fn last_press(&self, clock: &impl Clock) -> Option<(Button, f32)> {
        self.pressed.map(|button| (button, self.since.elapsed(clock)))
    }

    /// Why the latest press did nothing, for as long as that is shown.
    pub fn refusal(&self, clock: &impl Clock) -> Option<Refusal> {
        self.refusal.filter(|_| self.since.running(clock))
    }

    pub fn just_refused(&self, tick: &Tick) -> Option<Refusal> {
        self.refusal.filter(|_| self.since == Timer::new(tick, REFUSAL_SECONDS))
    }
}
