//! Input for the seats that no person plays: from the bot, from chance or from a script.

use super::Run;
use super::state::AnyGame;
use crate::bot::{Memory, random_input};
use crate::input::{Inputs, SeatInput};
use crate::{Hands, Random, ticks_in};
use std::sync::Arc;

/// Who plays a seat when no person does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    /// The game's bot.
    Bot,
    /// Button-mashing that depends only on the seed and the tick.
    Random,
    /// Nobody.
    Idle,
}

impl Run {
    /// The coming tick's inputs, with `first` in the first seat and the bot in the others.
    pub fn drive(&mut self, first: Driver) -> Inputs {
        let driver = |seat| if seat == 0 { first } else { Driver::Bot };
        self.sensed = None;
        let mut inputs: Inputs =
            (0..self.setup.players).map(|seat| self.drive_seat(seat, driver(seat))).collect();
        inputs.sensed = self.sensed.take().map(Arc::new);
        inputs
    }

    /// The coming tick's inputs, with the bot in each seat for which `person` gives none.
    pub fn drive_empty_seats(&mut self, person: impl Fn(u8) -> Option<SeatInput>) -> Inputs {
        let seats = (0..self.setup.players).map(|seat| match person(seat) {
            // A bot that takes the seat over must not go on with an old plan.
            Some(input) => {
                self.memories[usize::from(seat)] = Memory::default();
                input
            }
            None => self.drive_seat(seat, Driver::Bot),
        });
        seats.collect()
    }

    /// The coming tick's input for one seat.
    pub fn drive_seat(&mut self, seat: u8, driver: Driver) -> SeatInput {
        match driver {
            Driver::Idle => SeatInput::default(),
            Driver::Random => random_input(&self.about, self.setup.seed, seat, self.ticks()),
            Driver::Bot => self.act(seat, |game, hands| game.bot(hands)),
        }
    }

    /// Runs one tick with `first` in the first seat and the bot in the others.
    pub fn step_by(&mut self, first: Driver) {
        let inputs = self.drive(first);
        self.step(&inputs);
    }

    /// Lets some seconds pass in which the first seat does nothing, and its pointer rests.
    pub fn wait(&mut self, seconds: f32) {
        (0..ticks_in(seconds)).for_each(|_| self.step_with(|_| {}));
    }

    /// Runs one tick with the first seat played by a script, as a test does.
    pub fn step_with(&mut self, script: impl FnOnce(&mut Hands)) {
        let inputs = self.drive_with(script);
        self.step(&inputs);
    }

    /// The coming tick's inputs, with a script in the first seat and the bot in the others.
    pub fn drive_with(&mut self, script: impl FnOnce(&mut Hands)) -> Inputs {
        let mut inputs = self.drive(Driver::Idle);
        inputs[0] = self.act(0, |_, hands| script(hands));
        inputs.sensed = self.sensed.take().map(Arc::new);
        inputs
    }

    fn act(&mut self, seat: u8, play: impl FnOnce(&dyn AnyGame, &mut Hands)) -> SeatInput {
        let (ticks, index) = (self.ticks(), usize::from(seat));
        let stream = 1 << 61 | u64::from(ticks) << 8 | u64::from(seat);
        let before = &self.state.shared.inputs[index];
        let mut sensed = None;
        let mut hands = Hands {
            sensed: &mut sensed,
            seat,
            random: Random::with_stream(self.setup.seed, stream),
            content: &self.content,
            actions: &self.about.actions,
            ticks,
            input: SeatInput { pointer: before.pointer, ..Default::default() },
            before,
            memory: &mut self.memories[index],
        };
        play(&*self.state.game, &mut hands);
        let input = hands.input;
        if seat == 0 {
            self.sensed = sensed;
        }
        input
    }
}
