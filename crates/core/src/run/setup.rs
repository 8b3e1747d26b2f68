//! What a player chooses before a run.

use crate::About;
use serde::{Deserialize, Serialize};

/// The choices that a run starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The number that all its chance comes from.
    pub seed: u64,
    /// An index into the game's modes.
    pub mode: u8,
    /// An index into the game's difficulties.
    pub difficulty: u8,
    /// How many seats are taken.
    pub players: u8,
}

impl Setup {
    /// The game's defaults.
    pub fn new(about: &About, seed: u64) -> Self {
        let difficulty = about.difficulties.len().saturating_sub(1) as u8 / 2;
        Self { seed, mode: 0, difficulty, players: *about.players.start() }
    }

    /// The names of its mode and its difficulty, or empty ones where the game has none.
    pub fn names(&self, about: &About) -> [&'static str; 2] {
        [(about.modes, self.mode), (about.difficulties, self.difficulty)]
            .map(|(names, index)| names.get(usize::from(index)).copied().unwrap_or_default())
    }

    /// Whether the game offers these choices.
    pub fn suits(&self, about: &About) -> bool {
        usize::from(self.mode) < about.modes.len().max(1)
            && usize::from(self.difficulty) < about.difficulties.len().max(1)
            && about.players.contains(&self.players)
    }
}
