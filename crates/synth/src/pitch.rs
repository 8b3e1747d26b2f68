//! Notes and chords as scores and recipes use them. A note is a MIDI number, so 60 is C4.

use crate::text::Line;
use firecrest_core::{Chord, Fault, Note};

/// What a layer plays when nothing gives it a pitch: A4, in hertz.
pub const PLAIN_HERTZ: f32 = 440.0;
pub const PLAIN_NOTE: i32 = 69;

/// How many times the plain pitch a note is.
pub fn ratio(note: i32) -> f32 {
    hertz(note) / PLAIN_HERTZ
}

pub fn hertz(note: i32) -> f32 {
    Note::from_number(note).hertz()
}

pub fn note(line: &Line, word: &str) -> Result<i32, Fault> {
    line.parse(word).map(Note::number)
}

/// Notes that sound together, such as `C4+E4`.
pub fn notes(line: &Line, word: &str) -> Result<Vec<i32>, Fault> {
    word.split('+').map(|word| note(line, word)).collect()
}

/// The notes that a sign of a pattern stands for, in a part that starts at the note `from`.
pub fn pick(chord: Chord, sign: char, from: i32) -> Vec<i32> {
    let near = |note: Note| from + (note.number() - from).rem_euclid(12);
    let at = |index| near(chord.root()) + chord.note(index).number() - chord.root().number();
    match sign {
        '1' => vec![at(0)],
        '3' => vec![at(1)],
        '5' => vec![at(2)],
        '7' => vec![at(3)],
        '8' => vec![at(0) + 12],
        'v' => vec![at(2) - 12],
        _ => {
            let mut all: Vec<_> = chord.notes().map(near).collect();
            all.sort();
            all
        }
    }
}
