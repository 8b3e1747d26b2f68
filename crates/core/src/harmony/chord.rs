//! Chords and their names.

use super::note::{LETTERS, Note, letter};
use crate::{Fault, Random};
use std::fmt;
use std::str::FromStr;

/// What follows the root in a chord's name, and the semitones from the root to each of its notes.
const KINDS: [(&str, &[i32]); 12] = [
    ("", &[0, 4, 7]),
    ("m", &[0, 3, 7]),
    ("7", &[0, 4, 7, 10]),
    ("m7", &[0, 3, 7, 10]),
    ("maj7", &[0, 4, 7, 11]),
    ("6", &[0, 4, 7, 9]),
    ("m6", &[0, 3, 7, 9]),
    ("dim", &[0, 3, 6]),
    ("dim7", &[0, 3, 6, 9]),
    ("aug", &[0, 4, 8]),
    ("sus2", &[0, 2, 7]),
    ("sus4", &[0, 5, 7]),
];

pub(super) const REMEDY: &str = "Write a chord as a root such as C or F#, alone or with one of m, \
    7, m7, maj7, 6, m6, dim, dim7, aug, sus2 and sus4.";

/// Three or four notes that belong together, upward from a root between `C4` and `B4`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Chord {
    /// In semitones above C.
    root: u8,
    kind: u8,
}

impl Chord {
    /// By a name such as `C`, `F#m` or `Bbmaj7`.
    ///
    /// # Panics
    /// If that is no chord. In a `const`, the game does not compile.
    #[track_caller]
    pub const fn named(name: &str) -> Self {
        Self::find(name.as_bytes()).expect(REMEDY)
    }

    pub(super) const fn find(name: &[u8]) -> Option<Self> {
        let Some((root, ending)) = letter(name.trim_ascii()) else { return None };
        let mut kind = 0;
        while kind < KINDS.len() && !is_ambiguous(ending) {
            if ending.eq_ignore_ascii_case(KINDS[kind].0.as_bytes()) {
                return Some(Self { root: root.rem_euclid(12) as u8, kind: kind as u8 });
            }
            kind += 1;
        }
        None
    }

    const fn semitones(self) -> &'static [i32] {
        KINDS[self.kind as usize].1
    }

    /// The note that it is named after, which is its lowest.
    pub const fn root(self) -> Note {
        Note::MIDDLE_C.up(self.root as i32)
    }

    /// Its notes, from the root upward.
    pub fn notes(self) -> impl ExactSizeIterator<Item = Note> + Clone {
        self.semitones().iter().map(move |&semitones| self.root().up(semitones))
    }

    /// A note of its arpeggio: 0 is the root, and the others go on into the octaves above and below.
    pub const fn note(self, index: i32) -> Note {
        let count = self.semitones().len() as i32;
        let semitones = self.semitones()[index.rem_euclid(count) as usize];
        self.root().up(index.div_euclid(count).saturating_mul(12).saturating_add(semitones))
    }

    /// One of its [`notes`](Self::notes), each as likely as the next.
    pub fn random_note(self, random: &mut Random) -> Note {
        self.note(random.below(self.semitones().len() as u32) as i32)
    }
}

/// Some write a capital M for major, and others write everything in capitals.
const fn is_ambiguous(ending: &[u8]) -> bool {
    matches!(ending, [b'M'] | [b'M', b'6' | b'7'])
}

pub(super) fn fault_of(name: &str) -> Fault {
    if letter(name.as_bytes()).is_some_and(|(_, ending)| is_ambiguous(ending)) {
        let remedy = "Write C or Cmaj7 for major, and Cm or Cm7 for minor.";
        return Fault::new(format!("\"{name}\" may be major or minor"), remedy);
    }
    Fault::new(format!("\"{name}\" is not a chord"), REMEDY)
}

impl FromStr for Chord {
    type Err = Fault;

    fn from_str(name: &str) -> Result<Self, Fault> {
        Self::find(name.as_bytes()).ok_or_else(|| fault_of(name))
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", LETTERS[usize::from(self.root)], KINDS[usize::from(self.kind)].0)
    }
}
