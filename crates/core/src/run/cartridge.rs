//! Starting runs of a game whose type is erased.

use super::state::{AnyGame, Shared};
use super::{Run, Setup, State};
use crate::input::SeatInput;
use crate::{About, Content, Fault, Game, Progress, Random, Start};
use std::sync::Arc;

/// A kind of game, ready to be started.
#[derive(Clone)]
pub struct Cartridge {
    /// What it says about itself.
    pub about: Arc<About>,
    new: fn(&mut Start) -> Box<dyn AnyGame>,
}

impl Cartridge {
    /// For a game's type.
    pub fn of<G: Game>() -> Self {
        Self { about: Arc::new(G::about()), new: |start| Box::new(G::new(start)) }
    }

    /// Starts a run, as for someone who has never played.
    pub fn start(&self, content: Arc<Content>, setup: Setup) -> Run {
        self.start_with(content, setup, Progress::default())
    }

    /// Finds the faults in its content that show only when a run starts.
    pub fn check_start(&self, content: &Arc<Content>) -> Result<(), Fault> {
        self.start(content.clone(), Setup::new(&self.about, 0)).content.check()
    }

    /// Starts a run with what earlier ones saved.
    pub fn start_with(&self, content: Arc<Content>, setup: Setup, progress: Progress) -> Run {
        let mut random = Random::new(setup.seed);
        let game =
            (self.new)(&mut Start::new(&self.about, setup, &mut random, &content, &progress));
        let inputs = (0..setup.players).map(|_| SeatInput::default()).collect();
        let state = State { shared: Shared { tick: 0, random, inputs, winners: None }, game };
        Run::around(state, self.about.clone(), content, setup, progress)
    }
}
