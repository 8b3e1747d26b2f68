//! The spoken lines that a game's data has, and how long each takes.

use super::Content;
use crate::Spoken;
use crate::handle::name_hash;
use crate::speech::{Utterance, estimate_seconds, recording_name};
use std::collections::BTreeMap;
use std::sync::Mutex;

#[derive(Default)]
pub(super) struct Lines {
    /// The texts that have been read, until the game is prepared.
    read: Mutex<Vec<String>>,
    /// The seconds that each recording takes, by its index among the sounds.
    lengths: BTreeMap<u32, f32>,
    all: BTreeMap<Spoken, Utterance>,
    none: Utterance,
}

impl Content {
    /// A line's text, recording and length. In `About::prepare` these are not yet known.
    pub fn utterance(&self, line: Spoken) -> &Utterance {
        self.lines.all.get(&line).unwrap_or(&self.lines.none)
    }

    /// Those of every line that was read from the data.
    pub fn utterances(&self) -> impl Iterator<Item = &Utterance> {
        self.lines.all.values()
    }

    /// For loaders: the sound at an index is a recording of a line, and takes so long.
    pub fn add_recording(&mut self, index: u32, seconds: f32) {
        self.lines.lengths.insert(index, seconds);
    }

    pub(crate) fn add_line(&self, text: String) {
        self.add_text(text.clone());
        self.lines.read.lock().expect("nothing panics under this lock").push(text);
    }

    pub(crate) fn match_recordings(&mut self) {
        let Lines { read, lengths, all, .. } = &mut self.lines;
        for text in read.get_mut().expect("nothing panics under this lock").drain(..) {
            let sound = self.sounds.get(name_hash(&recording_name(&text))).copied();
            let seconds = sound.and_then(|sound| lengths.get(&sound).copied());
            let seconds = seconds.unwrap_or_else(|| estimate_seconds(&text));
            all.insert(Spoken(name_hash(&text)), Utterance { text, sound, seconds });
        }
    }
}
