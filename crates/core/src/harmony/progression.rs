//! Chords that follow each other.

use super::chord::{self, Chord};
use crate::Fault;
use std::fmt;
use std::str::FromStr;

const MOST_CHORDS: usize = 32;
const LENGTH_REMEDY: &str = "Give a progression from 1 to 32 chords, such as \"Am F C G\".";

/// Up to 32 chords that go round. Keep one in the game's state.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Progression {
    /// The current one is first.
    chords: [Chord; MOST_CHORDS],
    count: usize,
}

enum Mistake<'a> {
    Chord(&'a [u8]),
    Length,
}

impl Progression {
    /// By its chords' names, with spaces, commas or `|` between: `Am F C G`.
    ///
    /// # Panics
    /// If one is no chord, or there are none or too many. In a `const`, the game does not compile.
    #[track_caller]
    pub const fn named(names: &str) -> Self {
        match Self::find(names.as_bytes()) {
            Ok(progression) => progression,
            Err(Mistake::Chord(_)) => panic!("{}", chord::REMEDY),
            Err(Mistake::Length) => panic!("{}", LENGTH_REMEDY),
        }
    }

    const fn find(mut names: &[u8]) -> Result<Self, Mistake<'_>> {
        let (mut chords, mut count) = ([const { Chord::named("C") }; MOST_CHORDS], 0);
        while !names.is_empty() {
            let mut length = 0;
            while length < names.len() && !is_separator(names[length]) {
                length += 1;
            }
            let (name, rest) = names.split_at(length);
            match Chord::find(name) {
                Some(_) if count == MOST_CHORDS => return Err(Mistake::Length),
                Some(chord) => (chords[count], count) = (chord, count + 1),
                None if name.is_empty() => {}
                None => return Err(Mistake::Chord(name)),
            }
            names = if let [_, next @ ..] = rest { next } else { rest };
        }
        if count == 0 { Err(Mistake::Length) } else { Ok(Self { chords, count }) }
    }

    /// The current chord.
    pub const fn chord(&self) -> Chord {
        self.chords[0]
    }

    /// Moves to the next chord, or from the last to the first.
    pub fn advance(&mut self) {
        self.chords[..self.count].rotate_left(1);
    }
}

const fn is_separator(byte: u8) -> bool {
    byte.is_ascii_whitespace() || matches!(byte, b',' | b'|')
}

impl FromStr for Progression {
    type Err = Fault;

    fn from_str(names: &str) -> Result<Self, Fault> {
        Self::find(names.as_bytes()).map_err(|mistake| match mistake {
            Mistake::Chord(name) => chord::fault_of(&String::from_utf8_lossy(name)),
            Mistake::Length => Fault::new("there are too few or too many chords", LENGTH_REMEDY),
        })
    }
}

/// Its chords, from the current one.
impl fmt::Display for Progression {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.chord())?;
        self.chords[1..self.count].iter().try_for_each(|chord| write!(formatter, " {chord}"))
    }
}
