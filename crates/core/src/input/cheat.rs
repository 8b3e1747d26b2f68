//! Secrets that are typed on the pause screen.

use super::Pad;
use crate::ui::Use;
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

/// The most presses that a sequence can have.
const LONGEST: usize = 16;

/// Something that a player gets by typing a word on the pause screen. Make one as a constant, list it
/// in `About::cheats`, and ask [`Tick::cheated`](crate::Tick::cheated).
#[derive(Clone, Copy, Debug)]
pub struct Cheat {
    /// What players see it called.
    pub name: &'static str,
    /// What is typed, in any letter case.
    pub word: &'static str,
    /// What is pressed on a gamepad instead.
    pub pad: &'static [Pad],
}

impl Cheat {
    /// With a word of 2 to 16 letters from `a` to `z`, and as many gamepad buttons. Those cannot be
    /// the three that leave the pause screen: the bottom one, the right one and Start.
    pub const fn new(name: &'static str, word: &'static str, pad: &'static [Pad]) -> Self {
        let fits = matches!((word.len(), pad.len()), (2..=LONGEST, 2..=LONGEST));
        assert!(fits, "a cheat has 2 to 16 letters, and 2 to 16 buttons");
        let mut index = 0;
        while index < LONGEST {
            let is_letter = word.as_bytes()[index % word.len()].is_ascii_lowercase();
            let leaves = matches!(pad[index % pad.len()], Pad::South | Pad::East | Pad::Start);
            assert!(is_letter, "a cheat's word has only the letters from a to z");
            assert!(!leaves, "South, East and Start leave the pause screen");
            index += 1;
        }
        Self { name, word, pad }
    }

    /// As input. A bot or a test gives this to [`Hands::use_widget`](crate::Hands::use_widget).
    pub fn input(&self) -> Use {
        // No game has so many widgets of one name.
        Use::of(self.name, u32::MAX - 1)
    }
}

/// The latest 16 letters, buttons or moves, for spotting a sequence among them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Typed<T>(ArrayVec<T, LONGEST>);

impl<T> Default for Typed<T> {
    fn default() -> Self {
        Self(ArrayVec::new())
    }
}

impl<T: PartialEq> Typed<T> {
    /// Adds one.
    pub fn push(&mut self, latest: T) {
        if self.0.is_full() {
            self.0.remove(0);
        }
        self.0.push(latest);
    }

    /// Whether the latest ones are a sequence, whatever came before. If so, all are forgotten.
    pub fn take(&mut self, sequence: &[T]) -> bool {
        let found = !sequence.is_empty() && self.0.ends_with(sequence);
        if found {
            self.0.clear();
        }
        found
    }
}
