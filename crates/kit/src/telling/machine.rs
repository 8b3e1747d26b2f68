//! The state of one thing, which changes only once another has lasted.

use firecrest_core::{Clock, ticks_in};
use serde::{Deserialize, Serialize};

/// What a thing is doing, such as falling or lying on the table. Its changes are events to narrate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StateMachine<S> {
    state: S,
    entered: u32,
    /// What was seen last, and since when.
    seen: (S, u32),
}

impl<S: Copy + PartialEq> StateMachine<S> {
    /// In a state.
    pub fn new(clock: &impl Clock, state: S) -> Self {
        Self { state, entered: clock.ticks(), seen: (state, clock.ticks()) }
    }

    /// Its state.
    pub fn get(&self) -> S {
        self.state
    }

    /// How long it has had that.
    pub fn seconds(&self, clock: &impl Clock) -> f32 {
        clock.seconds() - self.entered.seconds()
    }

    /// Notes what the thing seems to be doing in this tick. Once that has held for `settling`
    /// seconds, as a bounce does not, it is the state, and this gives the one before it.
    pub fn observe(&mut self, clock: &impl Clock, state: S, settling: f32) -> Option<S> {
        if state != self.seen.0 {
            self.seen = (state, clock.ticks());
        }
        (state != self.state && clock.ticks() - self.seen.1 >= ticks_in(settling)).then(|| {
            self.entered = clock.ticks();
            std::mem::replace(&mut self.state, state)
        })
    }
}
