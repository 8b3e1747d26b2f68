//! Reads a `samples` line, which asks for an instrument's notes as files.

use crate::recipe::{Book, Recipe};
use crate::text::Line;
use crate::{level, pitch};
use firecrest_core::{Fault, Note};

/// The semitones between samples. No note is then retuned by more than half of this.
const APART: usize = 6;

const SETTINGS: [&str; 4] = ["from", "to", "length", "level"];

pub struct Sample {
    pub instrument: String,
    pub recipe: Recipe,
    pub note: Note,
    pub held: f32,
    pub level: f32,
    pub fingerprint: u64,
}

/// `lines` are that line and any others before the next heading.
pub fn read(lines: &[Line], book: &Book) -> Result<Vec<Sample>, Fault> {
    let (line, name) = (&lines[0], lines[0].name()?);
    if let Some(layer) = lines.get(1) {
        let remedy = format!("Put it under \"instrument {name}\", above the samples line.");
        return Err(layer.fault("a samples line has no layers", remedy));
    }
    let (recipe, given) = (book.find(line, name)?, line.settings(2, &SETTINGS)?);
    let note = |key, usual: &str| match given.words(key) {
        [] => pitch::note(line, usual),
        words => pitch::note(line, &words.join(" ")),
    };
    let (from, to) = (note("from", "C3")?, note("to", "C6")?);
    if from > to {
        let [from, to] = [from, to].map(Note::from_number);
        let remedy = "Give from the lowest note, and to the highest.";
        return Err(line.fault(format!("there are no notes from {from} up to {to}"), remedy));
    }
    let held = given.number("length", 0.01..=5.0)?.unwrap_or(1.0);
    let level = given.number("level", level::RANGE)?.unwrap_or(0.0);
    let sample = |number| Sample {
        instrument: name.into(),
        recipe: recipe.clone(),
        note: Note::from_number(number),
        held,
        level,
        fingerprint: book.fingerprint(lines),
    };
    Ok((from..to).step_by(APART).chain([to]).map(sample).collect())
}
