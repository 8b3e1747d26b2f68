//! The names of notes and chords. A note is a MIDI number, so 60 is C4.

use crate::text::Line;
use firecrest_core::Fault;

/// What a layer plays when nothing gives it a pitch: A4, in hertz.
pub const PLAIN_HERTZ: f32 = 440.0;
pub const PLAIN_NOTE: i32 = 69;

/// The semitones from a chord's root to its third, its fifth and its seventh or octave.
const KINDS: [(&str, [i32; 3]); 12] = [
    ("", [4, 7, 12]),
    ("m", [3, 7, 12]),
    ("7", [4, 7, 10]),
    ("m7", [3, 7, 10]),
    ("maj7", [4, 7, 11]),
    ("6", [4, 7, 9]),
    ("m6", [3, 7, 9]),
    ("dim", [3, 6, 12]),
    ("dim7", [3, 6, 9]),
    ("aug", [4, 8, 12]),
    ("sus2", [2, 7, 12]),
    ("sus4", [5, 7, 12]),
];

pub fn hertz(note: i32) -> f32 {
    fundsp::math::midi_hz(note as f32)
}

/// The semitones above C that a word starts with, and the rest of it.
fn letter(word: &str) -> Option<(i32, &str)> {
    let first = word.chars().next().filter(char::is_ascii_alphabetic)?;
    let natural = "c d ef g a b".find(first)? as i32;
    Some(match word[1..].split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, &word[1..]),
    })
}

pub fn note(line: &Line, word: &str) -> Result<i32, Fault> {
    match letter(word).map(|(semitones, rest)| (semitones, rest.as_bytes())) {
        Some((semitones, [octave @ b'1'..=b'8'])) => {
            Ok(12 * i32::from(octave - b'0' + 1) + semitones)
        }
        _ => Err(line.fault(
            format!("\"{word}\" is not a note"),
            "Write a letter from A to G and an octave from 1 to 8, such as C4, F#5 or Bb3, \
             with a space between notes.",
        )),
    }
}

/// Notes that sound together, such as `C4+E4`.
pub fn notes(line: &Line, word: &str) -> Result<Vec<i32>, Fault> {
    word.split('+').map(|word| note(line, word)).collect()
}

#[derive(Clone, Copy)]
pub struct Chord {
    root: i32,
    above: [i32; 3],
}

impl Chord {
    pub fn read(line: &Line, typed: &str) -> Result<Self, Fault> {
        if typed.ends_with('M') || typed.ends_with("M7") || typed.ends_with("M6") {
            let remedy = "Write C or Cmaj7 for major, and Cm or Cm7 for minor.";
            return Err(line.fault(format!("\"{typed}\" may be major or minor"), remedy));
        }
        let word = typed.to_lowercase();
        let chord = letter(&word).and_then(|(root, kind)| {
            Some(Self { root, above: KINDS.iter().find(|known| known.0 == kind)?.1 })
        });
        chord.ok_or_else(|| {
            let kinds: Vec<_> = KINDS[1..].iter().map(|kind| kind.0).collect();
            let remedy =
                format!("Write a root such as C or F#, then any one of {}.", kinds.join(", "));
            line.fault(format!("\"{typed}\" is not a chord"), remedy)
        })
    }

    /// The notes that a sign of a pattern stands for, in a part that starts at the note `from`.
    pub fn pick(self, sign: char, from: i32) -> Vec<i32> {
        let near = |semitones: i32| from + (self.root + semitones - from).rem_euclid(12);
        let (root, [third, fifth, seventh]) = (near(0), self.above);
        match sign {
            '1' => vec![root],
            '3' => vec![root + third],
            '5' => vec![root + fifth],
            '7' => vec![root + seventh],
            '8' => vec![root + 12],
            'v' => vec![root + fifth - 12],
            _ => {
                let mut all = [0, third, fifth, seventh].map(near).to_vec();
                all.sort();
                all.dedup();
                all
            }
        }
    }
}
