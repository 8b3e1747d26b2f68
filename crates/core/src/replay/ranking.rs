//! How runs are compared, and which of them may be.

use super::{Mark, Recording};
use crate::run::Run;
use crate::{About, Outcome};

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Tally {
    /// The first seat's score, or 0 in a game against the clock.
    pub score: i64,
    /// How long it lasted.
    pub ticks: u32,
    /// Whether the first seat won.
    pub won: bool,
}

impl Tally {
    /// Of a run as it stands.
    pub fn of(run: &Run) -> Self {
        let score = if run.about.against_the_clock { 0 } else { run.score() };
        Self { score, ticks: run.ticks(), won: run.outcome(0) == Outcome::Won }
    }

    /// Greater is better. At equal scores a win beats a loss, a quick win a slow one, and a late
    /// loss an early one.
    pub fn merit(self) -> (i64, bool, i64) {
        (self.score, self.won, i64::from(self.ticks) * if self.won { -1 } else { 1 })
    }
}

impl Recording {
    /// The help that the player had, if any, as a sentence.
    pub fn assistance(&self, about: &About) -> Option<&'static str> {
        let marked = self.marks.iter().find_map(|(_, mark)| match mark {
            Mark::Rewound => Some("The run was rewound."),
            Mark::Restored => Some("The run went on from a saved game."),
            Mark::Speed(..100) => Some("The run was slowed."),
            Mark::Speed(_) | Mark::Senses(_) | Mark::Resumed | Mark::Diverged => None,
        });
        let cheated = about.cheats.iter().any(|cheat| self.has_cheat(cheat));
        marked.or(cheated.then_some("A cheat was used."))
    }

    /// Why it cannot be compared with other players' runs, however it ends, as a sentence.
    pub fn objection(&self, about: &About) -> Option<&'static str> {
        let objections = [
            (self.origin.setup.players != 1, "The run has more than one seat."),
            (self.origin.level.is_some(), "The run is on another level than the game's own."),
            (!self.origin.progress.0.is_empty(), "The run began from saved progress."),
            (
                self.span().0 != 0 || !self.first_state.is_empty(),
                "The recording does not begin at the start of the run.",
            ),
        ];
        let found = objections.into_iter().find_map(|(holds, reason)| holds.then_some(reason));
        self.assistance(about).or(found)
    }
}

impl Run {
    /// Why the way that it stands is no result to rank, as a sentence.
    pub fn objection(&self) -> Option<&'static str> {
        match self.outcome(0) {
            Outcome::Playing => Some("The run has not ended."),
            Outcome::Lost if self.about.against_the_clock => Some("Only a win has a time to rank."),
            _ => None,
        }
    }
}
