//! Notes and their names.

use crate::{Fault, math};
use std::fmt;
use std::str::FromStr;

pub(super) const LETTERS: [&str; 12] =
    ["C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"];

const LOWEST: i32 = 12;
const HIGHEST: i32 = 119;

const REMEDY: &str = "Write a note as a letter from A to G, perhaps # or b, and an octave from 0 \
    to 8, such as C4, F#5 or Bb3.";

/// A note from `C0` to `B8`. `C4` is middle C, and `A4` is 440 hertz.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Note(u8);

impl Note {
    /// `C4`.
    pub const MIDDLE_C: Self = Self(60);

    /// By a name such as `C4`, `F#5` or `Bb3`.
    ///
    /// # Panics
    /// If that is no note. In a `const`, the game does not compile.
    #[track_caller]
    pub const fn named(name: &str) -> Self {
        Self::find(name).expect(REMEDY)
    }

    const fn find(name: &str) -> Option<Self> {
        match letter(name.trim_ascii().as_bytes()) {
            Some((semitones, [octave @ b'0'..=b'8'])) => {
                Some(Self::from_number(12 * (*octave - b'0' + 1) as i32 + semitones))
            }
            _ => None,
        }
    }

    /// By its MIDI number. One beyond either end is brought back by whole octaves.
    pub const fn from_number(number: i32) -> Self {
        Self(match number {
            ..LOWEST => LOWEST + number.rem_euclid(12),
            LOWEST..=HIGHEST => number,
            _ => HIGHEST - 11 + number % 12,
        } as u8)
    }

    /// Its MIDI number, which counts semitones: `C4` is 60.
    pub const fn number(self) -> i32 {
        self.0 as i32
    }

    /// So many semitones higher, or lower for a negative number.
    pub const fn up(self, semitones: i32) -> Self {
        Self::from_number(self.number().saturating_add(semitones))
    }

    /// Twelve semitones higher.
    pub const fn octave_up(self) -> Self {
        self.up(12)
    }

    /// Twelve semitones lower.
    pub const fn octave_down(self) -> Self {
        self.up(-12)
    }

    /// Its frequency, in equal temperament.
    pub fn hertz(self) -> f32 {
        440.0 * math::pow(2.0, (self.number() - 69) as f32 / 12.0)
    }
}

/// The semitones above C that a name starts with, and the rest of it.
pub(super) const fn letter(name: &[u8]) -> Option<(i32, &[u8])> {
    let [first @ (b'A'..=b'G' | b'a'..=b'g'), rest @ ..] = name else { return None };
    let natural = [9, 11, 0, 2, 4, 5, 7][(first.to_ascii_lowercase() - b'a') as usize];
    Some(match rest {
        // The longer patterns are ♯ and ♭.
        [b'#', rest @ ..] | [0xe2, 0x99, 0xaf, rest @ ..] => (natural + 1, rest),
        [b'b' | b'B', rest @ ..] | [0xe2, 0x99, 0xad, rest @ ..] => (natural - 1, rest),
        _ => (natural, rest),
    })
}

impl FromStr for Note {
    type Err = Fault;

    fn from_str(name: &str) -> Result<Self, Fault> {
        Self::find(name).ok_or_else(|| Fault::new(format!("\"{name}\" is not a note"), REMEDY))
    }
}

impl fmt::Display for Note {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", LETTERS[usize::from(self.0 % 12)], self.0 / 12 - 1)
    }
}
