//! Which sample plays a note, how fast, and how loud among others.

use crate::glide;
use firecrest_core::Note;
use firecrest_core::cue::Voice;
use firecrest_core::hearing::Listener;
use std::ops::Range;

/// So many notes of one instrument at once are played at their full level.
const FULL_CROWD: f32 = 2.0;

/// A note counts for a third as much after this long.
const CROWD_SECONDS: f32 = 0.5;

/// An instrument that is played as a plain sound gives middle C.
fn note_of(voice: &Voice) -> Note {
    voice.note.unwrap_or(Note::MIDDLE_C)
}

/// The places of the samples whose note is nearest, unless the sound is no instrument.
/// Of two as near the higher is taken, since slowing down is the cleaner.
pub(crate) fn nearest(samples: &[Note], voice: &Voice) -> Option<Range<u32>> {
    let distance = |own: &&Note| own.number().abs_diff(note_of(voice).number());
    let best = samples.iter().rev().min_by_key(distance)?;
    let start = samples.partition_point(|own| own < best);
    Some(start as u32..samples.partition_point(|own| own <= best) as u32)
}

pub(crate) fn tuning(sample: Note, voice: &Voice) -> f32 {
    note_of(voice).hertz() / sample.hertz()
}

/// How many notes each instrument has played lately.
pub(crate) struct Crowds(Vec<f32>);

impl Crowds {
    pub fn new(sounds: usize) -> Self {
        Self(vec![0.0; sounds])
    }

    /// Softens new notes, so that any number of them have about the power of a few.
    pub fn admit(&mut self, voices: &mut [Voice], listener: &Listener) {
        for voice in voices.iter().filter(|voice| voice.note.is_some()) {
            if let Some(crowd) = self.0.get_mut(voice.sound as usize) {
                *crowd += f32::from(listener.hear(voice).is_some());
            }
        }
        for voice in voices.iter_mut().filter(|voice| voice.note.is_some()) {
            let crowd = self.0.get(voice.sound as usize).copied().unwrap_or(0.0);
            voice.volume *= (FULL_CROWD / crowd.max(FULL_CROWD)).sqrt();
        }
    }

    pub fn disperse(&mut self, seconds: f32) {
        let share = 1.0 - (-seconds / CROWD_SECONDS).exp();
        self.0.iter_mut().for_each(|crowd| *crowd = glide(*crowd, 0.0, share));
    }
}
