//! One run of any game, with its type erased so that hosts need not be generic.

mod cartridge;
mod drive;
mod listen;
mod setup;
mod state;

pub use cartridge::Cartridge;
pub use drive::Driver;
pub use setup::Setup;
pub use state::State;

use crate::bot::Memory;
use crate::canvas::DisplayList;
use crate::cue::{Cue, Voice};
use crate::effects::Effects;
use crate::game::{ANNOUNCEMENT_END, Chores, DESCRIPTION_START, Outputs};
use crate::input::{Inputs, MAX_SEATS, Seat, Sensed};
use crate::ui::Tree;
use crate::words::Wording;
use crate::{
    About, Canvas, Content, Game, Outcome, Progress, Rect, Saves, Senses, Theme, Tick, Ui,
};
use glam::Vec2;
use std::any::Any;
use std::sync::Arc;

/// A game being played.
pub struct Run {
    /// What the game says about itself.
    pub about: Arc<About>,
    /// Its content.
    pub content: Arc<Content>,
    /// What it started from.
    pub setup: Setup,
    /// The simulation. Assign an earlier clone to roll back.
    pub state: State,
    /// The language of its announcements and floating words.
    pub wording: Arc<Wording>,
    /// The seat whose view is drawn and heard. The simulation does not depend on it.
    pub viewer: u8,
    pub(crate) progress: Progress,
    pub(crate) memories: [Memory; MAX_SEATS],
    /// What the first seat's bot has last made up for a tracker or a headset.
    sensed: Option<Sensed>,
    outputs: Outputs,
    tree: Tree,
    scratch: Vec<u8>,
}

impl Run {
    fn around(
        state: State,
        about: Arc<About>,
        content: Arc<Content>,
        setup: Setup,
        progress: Progress,
    ) -> Self {
        let (cues, announced) = (Vec::with_capacity(64), String::with_capacity(512));
        Self {
            about,
            wording: Arc::default(),
            viewer: 0,
            progress,
            tree: Tree::default(),
            content,
            setup,
            state,
            outputs: Outputs {
                cues,
                announced,
                saved: Saves::default(),
                chores: Chores::default(),
            },
            memories: Default::default(),
            sensed: None,
            scratch: Vec::new(),
        }
    }

    /// Another run at the same point.
    pub fn twin(&self) -> Self {
        let (state, about, content) =
            (self.state.clone(), self.about.clone(), self.content.clone());
        let twin = Self::around(state, about, content, self.setup, self.progress.clone());
        Self { memories: self.memories.clone(), viewer: self.viewer, ..twin }
    }

    /// Runs one tick, with an input for each seat, unless the run is over.
    pub fn step(&mut self, inputs: &Inputs) {
        self.outputs.cues.clear();
        self.outputs.announced.clear();
        (self.outputs.saved, self.outputs.chores) = Default::default();
        if self.is_over() {
            return;
        }
        let State { shared, game } = &mut self.state;
        assert_eq!(inputs.len(), shared.inputs.len(), "each seat needs an input");
        let commands: [_; MAX_SEATS] = std::array::from_fn(|seat| {
            let used = inputs.get(seat)?.used.as_ref()?;
            let ui = Ui::new(&mut self.tree, &self.content, &self.wording, shared.tick);
            ui.of_seat(seat as u8).command_of(used, |ui| game.ui(ui)).or_else(|| {
                let ui = Ui::new(&mut self.tree, &self.content, &self.wording, shared.tick);
                ui.command_of(used, |ui| game.second_screen(ui))
            })
        });
        shared.tick += 1;
        game.update(&mut Tick {
            random: &mut shared.random,
            content: &self.content,
            screen: Rect::at(Vec2::ZERO, self.about.size),
            number: shared.tick,
            first_seat: Seat::of(&self.about.actions, &self.content, inputs, &shared.inputs, 0),
            now: inputs,
            before: &shared.inputs,
            commands: &commands,
            wording: &self.wording,
            outputs: &mut self.outputs,
            winners: &mut shared.winners,
            viewer: (!self.about.roles.is_empty()).then_some(self.viewer),
        });
        let Theme { win_sound, lose_sound, .. } = self.about.theme;
        let ending = shared.winners.and_then(|winners| {
            if winners >> self.viewer & 1 == 1 { win_sound } else { lose_sound }
        });
        self.outputs
            .cues
            .extend(ending.and_then(|sound| Voice::new(&self.content, sound)).map(Cue::Sound));
        shared.inputs.keep(inputs);
    }

    /// Goes back or on to where another run of the same setup is, with its bots' plans.
    pub fn copy(&mut self, other: &Self) {
        (self.state, self.memories) = (other.state.clone(), other.memories.clone());
    }

    /// Fills a display list with the game and its effects, `lag` of a tick before tick `ticks`.
    /// After the run is over, later ticks let its animations finish.
    pub fn draw(&self, list: &mut DisplayList, effects: &Effects, ticks: u32, lag: f32) {
        let mut canvas = Canvas::begin(list, &self.about, &self.content).at_time(ticks, lag);
        (canvas.last_tick, canvas.seat) = (self.ticks(), self.viewer);
        if !canvas.comfort().reduced_motion {
            canvas.shake(effects.shake(&canvas));
        }
        self.state.game.draw(&mut canvas);
        canvas.clip(None);
        effects.draw(&mut canvas);
    }

    /// Fills a tree with the game's widgets.
    pub fn ui(&self, tree: &mut Tree) {
        let ui = Ui::new(tree, &self.content, &self.wording, self.ticks());
        self.state.game.ui(&mut ui.of_seat(self.viewer));
    }

    /// Fills a tree with its widgets for a second screen.
    pub fn second_screen(&self, tree: &mut Tree) {
        self.state.game.second_screen(&mut Ui::new(
            tree,
            &self.content,
            &self.wording,
            self.ticks(),
        ));
    }

    /// Adds the game's own lines to the end screen.
    pub fn results(&self, ui: &mut Ui) {
        ui.seat = self.viewer;
        self.state.game.results(ui);
    }

    /// The latest tick's cues.
    pub fn cues(&self) -> &[Cue] {
        &self.outputs.cues
    }

    /// What the latest tick announced.
    pub fn announcements(&self) -> impl Iterator<Item = &str> {
        self.announcements_for(Senses::Both)
    }

    /// The same, with its descriptions if the senses call for them.
    pub fn announcements_for(&self, senses: Senses) -> impl Iterator<Item = &str> {
        self.outputs.announced.split_terminator(ANNOUNCEMENT_END).filter_map(move |text| match text
            .strip_prefix(DESCRIPTION_START)
        {
            Some(description) => (senses == Senses::Sound).then_some(description),
            None => Some(text),
        })
    }

    /// What the latest tick saved.
    pub fn saved(&self) -> &Saves {
        &self.outputs.saved
    }

    /// What the latest tick asked to have stored at once.
    pub fn chores(&self) -> &Chores {
        &self.outputs.chores
    }

    /// The latest tick's inputs.
    pub fn inputs(&self) -> &Inputs {
        &self.state.shared.inputs
    }

    /// How many ticks have run.
    pub fn ticks(&self) -> u32 {
        self.state.shared.tick
    }

    /// Whether the game wants its touch buttons now.
    pub fn shows_touch_buttons(&self) -> bool {
        self.state.game.shows_touch_buttons()
    }

    /// A bit for each action whose touch button it wants now.
    pub fn touch_buttons(&self) -> u32 {
        let shown =
            |&action| self.shows_touch_buttons() && self.state.game.shows_touch_button(action);
        self.about.actions.iter().rev().fold(0, |bits, action| bits << 1 | u32::from(shown(action)))
    }

    /// The first seat's score.
    pub fn score(&self) -> i64 {
        self.state.game.score()
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.state.shared.winners.is_some()
    }

    /// How the run stands for a seat.
    pub fn outcome(&self, seat: u8) -> Outcome {
        match self.state.shared.winners {
            None => Outcome::Playing,
            Some(winners) if winners.checked_shr(seat.into()).unwrap_or(0) & 1 == 1 => Outcome::Won,
            Some(_) => Outcome::Lost,
        }
    }

    /// XXH3 of the serialised state: the same on every platform.
    pub fn hash(&mut self) -> u64 {
        self.scratch.clear();
        self.state.write(&mut self.scratch);
        xxhash_rust::xxh3::xxh3_64(&self.scratch)
    }

    /// The game's own struct.
    ///
    /// # Panics
    /// If this is a run of another game.
    pub fn game<G: Game>(&self) -> &G {
        (&*self.state.game as &dyn Any).downcast_ref().expect("this is a run of another game")
    }

    /// The game's own struct, for a test to arrange a situation in.
    ///
    /// # Panics
    /// If this is a run of another game.
    pub fn game_mut<G: Game>(&mut self) -> &mut G {
        let game = &mut *self.state.game as &mut dyn Any;
        game.downcast_mut().expect("this is a run of another game")
    }
}
