//! How a player wants a game to reach them. None of it changes the rules.

use serde::{Deserialize, Serialize};

/// Which senses a game is played with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Senses {
    /// Picture and sound.
    #[default]
    Both,
    /// The game is not shown. Guiding sounds are heard, and everything is spoken.
    Sound,
    /// Nothing is heard, and every sound has a caption.
    Sight,
}

impl Senses {
    /// All of them, in the order of their numbers.
    pub const ALL: [Self; 3] = [Self::Both, Self::Sound, Self::Sight];

    /// As on the command line.
    pub fn name(self) -> &'static str {
        ["both", "sound", "sight"][self as usize]
    }
}

/// What a player has asked of the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Comfort {
    /// No shake, and nothing that moves only for show.
    pub reduced_motion: bool,
    /// No flashes or quick pulses.
    pub reduced_flashing: bool,
    /// Text in the built-in sans-serif font, widely spaced.
    pub reading: bool,
}
