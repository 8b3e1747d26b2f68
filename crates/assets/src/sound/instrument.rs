//! Instruments: folders of sound files that are named by their notes.

use super::{LONG_SOUND, open};
use crate::Store;
use firecrest_core::math::{PI, cos, sin};
use firecrest_core::media::Samples;
use firecrest_core::{Fault, Note};

pub(super) const FOLDER: &str = "instruments";

/// A low-pass filter reaches so many frames to each side.
const REACH: usize = 15;

/// The instrument that a sound is part of: `instruments/harp/C4` is of `instruments/harp`.
pub(super) fn name_of(sound: &str) -> Option<&str> {
    let (folder, rest) = sound.split_once('/')?;
    let end = folder.len() + 1 + rest.find('/').unwrap_or(rest.len());
    folder.eq_ignore_ascii_case(FOLDER).then_some(&sound[..end])
}

/// An instrument's samples, lowest first.
pub(super) fn load(store: &mut Store, mut paths: Vec<String>) -> Vec<(Note, Samples)> {
    // Recordings from a folder are not mixed with the embedded ones.
    if paths.iter().any(|path| store.files.overrides(path)) {
        paths.retain(|path| store.files.overrides(path));
    }
    let mut all = Vec::new();
    for path in paths {
        let note = note_of(&path).map_err(|fault| fault.in_file(store.files.shown(&path)));
        all.extend(store.note(note).zip(open(store, &path, LONG_SOUND)));
    }
    all.sort_by_key(|sample| sample.0);
    // Played much faster, a sample's highest overtones would fold down into tuneless ones.
    while let Some((note, samples)) = all.last()
        && note.octave_up() > *note
        && samples.stream.is_none()
    {
        all.push((note.octave_up(), octave_above(samples)));
    }
    all
}

/// The one word of a file's name that is a note.
fn note_of(path: &str) -> Result<Note, Fault> {
    let remedy = "Give each instrument a folder, and each file in it one note in its name, as in \
        instruments/harp/C4.wav or instruments/harp/soft_F#3.wav.";
    let (folder, file) = path.rsplit_once('/').unwrap_or_default();
    if !folder.contains('/') {
        return Err(Fault::new("it is not in an instrument's folder", remedy));
    }
    let words = file.split([' ', '-', '_', '.', ',', '(', ')']);
    let mut notes = words.filter_map(|word| word.parse().ok());
    match (notes.next(), notes.next()) {
        (Some(note), None) => Ok(note),
        (Some(_), Some(_)) => Err(Fault::new("its name has more than one note", remedy)),
        (None, _) => Err(Fault::new("its name does not say which note it is", remedy)),
    }
}

/// Every second frame, without what is too high for so few.
fn octave_above(samples: &Samples) -> Samples {
    // A sinc in a Blackman window, which ends just under the new highest frequency.
    const CUTOFF: f32 = 0.36;
    let taps: [f32; 2 * REACH + 1] = std::array::from_fn(|tap| {
        let angle = PI * tap.abs_diff(REACH) as f32;
        let sinc = if tap == REACH { CUTOFF } else { sin(CUTOFF * angle) / angle };
        let share = angle / (REACH + 1) as f32;
        sinc * (0.42 + 0.5 * cos(share) + 0.08 * cos(2.0 * share))
    });
    let padded = [&[[0.0; 2]; REACH][..], &samples.frames, &[[0.0; 2]; REACH]].concat();
    let filter = |frames: &[[f32; 2]]| {
        let add = |[left, right]: [f32; 2], (frame, tap): (&[f32; 2], &f32)| {
            [left + frame[0] * tap, right + frame[1] * tap]
        };
        frames.iter().zip(&taps).fold([0.0; 2], add)
    };
    let frames = padded.windows(taps.len()).step_by(2).map(filter).collect();
    Samples { rate: samples.rate, frames, stream: None }
}
