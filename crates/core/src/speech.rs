//! Lines that are spoken aloud, with subtitles.

use crate::data::notes::{self, Kind};
use crate::handle::name_hash;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The folder of the recordings, in the content.
pub const FOLDER: &str = "voice";

/// The words of a longer line do not all go into its file's name.
const NAME_LETTERS: usize = 60;

/// A line that is spoken. A data file gives its text, and the state keeps a hash of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spoken(pub(crate) u64);

impl Serialize for Spoken {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(self.0)
    }
}

impl<'de> Deserialize<'de> for Spoken {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        notes::read_name(deserializer, Kind::Spoken, name_hash).map(Self)
    }
}

/// What the content knows of a line.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Utterance {
    /// As the data has it.
    pub text: String,
    /// The index of its recording among the media's sounds.
    pub sound: Option<u32>,
    /// The recording's length, or else an estimate.
    pub seconds: f32,
}

/// The line that is being spoken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speaking {
    /// The line.
    pub line: Spoken,
    /// The tick that it began on.
    pub began: u32,
}

/// The name of a line's recording: "Is it blue?" is `voice/is-it-blue`. So a line that is
/// rewritten never plays its old recording.
pub fn recording_name(text: &str) -> String {
    let lower = text.to_lowercase().replace(['\'', '’'], "");
    let words: Vec<_> =
        lower.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let name = words.join("-");
    if name.is_ascii() && (1..=NAME_LETTERS).contains(&name.len()) {
        return format!("{FOLDER}/{name}");
    }
    // Systems store other letters in different ways.
    let start: String = name.chars().filter(char::is_ascii).take(NAME_LETTERS - 20).collect();
    format!("{FOLDER}/{}-{:08x}", start.trim_matches('-'), name_hash(&name) >> 32)
        .replace("/-", "/")
}

/// About how long a synthesiser takes over a line.
pub(crate) fn estimate_seconds(text: &str) -> f32 {
    0.6 + text.chars().count() as f32 / 13.0
}

#[test]
fn a_recording_is_named_by_its_words() {
    assert_eq!(recording_name("  Isn’t it BLUE, like ours?"), "voice/isnt-it-blue-like-ours");
    let long = "word ".repeat(20);
    let names = [&long, &(long.clone() + "more"), "Привет", "Пока", "…"].map(recording_name);
    assert!(names.iter().all(|name| name.is_ascii() && name.len() < 60), "{names:?}");
    assert!(names[0] != names[1] && names[2] != names[3] && names[2].len() == 14);
}
