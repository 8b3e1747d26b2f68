//! A control to press before the time is up.

use firecrest_core::{Action, Clock, Tick, Timer, ticks_in};
use serde::{Deserialize, Serialize};

/// For this long a wrong press is put down to what the player was doing before the prompt came.
const GRACE_SECONDS: f32 = 0.25;

/// Asks for one of several actions, in time. Give every call the same list of actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prompt {
    choice: u8,
    began: u32,
    /// Runs while there is time to answer.
    pub timer: Timer,
}

/// How a [`Prompt`] ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    /// Its action was pressed in time.
    Right,
    /// Another of the actions was, so pressing them all does not work.
    Wrong,
    /// Its time ran out.
    Late,
}

impl Prompt {
    /// Picks one of the actions at random, and allows some seconds.
    pub fn new(tick: &mut Tick, actions: &[Action], seconds: f32) -> Self {
        let choice = tick.random.below(actions.len() as u32) as u8;
        Self { choice, began: tick.ticks(), timer: Timer::new(tick, seconds) }
    }

    /// The action to press. In a `phrase` it is shown as the player's own control.
    pub fn action(&self, actions: &[Action]) -> Action {
        actions[usize::from(self.choice)]
    }

    /// How it ends in this tick, if it does.
    pub fn response(&self, tick: &Tick, actions: &[Action]) -> Option<Response> {
        let mut others = (0..).zip(actions).filter(|other| other.0 != self.choice);
        let is_fair = tick.ticks() - self.began > ticks_in(GRACE_SECONDS);
        if others.any(|(_, &other)| tick.pressed(other)) {
            if is_fair {
                return Some(Response::Wrong);
            }
        } else if tick.pressed(self.action(actions)) {
            return Some(Response::Right);
        }
        self.timer.done(tick).then_some(Response::Late)
    }
}
