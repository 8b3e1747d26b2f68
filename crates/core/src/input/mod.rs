//! Input: named actions, and the quantised values that a tick sees and a recording keeps.

mod action;
mod binding;
mod buttons;
mod cheat;
mod controls;
mod sensed;
mod stick;

pub use action::Action;
pub use binding::{Binding, Button};
pub use buttons::{Key, Mouse, Pad};
pub use cheat::{Cheat, Typed};
pub use controls::{Controls, Device, DeviceEvent};
pub use sensed::{Controller, Headset, MOST_BODIES, Sensed};
pub use stick::{Slide, Stick};

use crate::ui::Use;
use crate::{Content, Fault};
use glam::{IVec2, Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

/// The most players that a game can have.
pub const MAX_SEATS: usize = 8;

/// The most actions that a game can have.
pub const MAX_ACTIONS: usize = 32;

/// Pointer positions and motion are whole numbers of this part of a pixel.
pub(crate) const POINTER_STEPS: f32 = 16.0;

/// An action counts as held from this strength up.
const HELD: u8 = 100;

/// One tick's input. It derefs to that of each seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Inputs {
    seats: arrayvec::ArrayVec<SeatInput, MAX_SEATS>,
    /// It belongs to its tick alone, so it is no part of the state.
    #[serde(skip)]
    pub sensed: Option<Arc<Sensed>>,
}

impl Inputs {
    /// Leaves what the next tick compares its own input with.
    pub(crate) fn keep(&mut self, latest: &Self) {
        self.seats.clone_from(&latest.seats);
        self.seats.iter_mut().for_each(|input| input.used = None);
    }
}

impl FromIterator<SeatInput> for Inputs {
    fn from_iter<I: IntoIterator<Item = SeatInput>>(seats: I) -> Self {
        Self { seats: seats.into_iter().collect(), sensed: None }
    }
}

impl Deref for Inputs {
    type Target = [SeatInput];

    fn deref(&self) -> &[SeatInput] {
        &self.seats
    }
}

impl DerefMut for Inputs {
    fn deref_mut(&mut self) -> &mut [SeatInput] {
        &mut self.seats
    }
}

/// All that one player does in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatInput {
    /// How far each of the game's actions is pushed: a key is 0 or 255, and a stick is between.
    pub strengths: [u8; MAX_ACTIONS],
    /// The pointer on the game's screen, in sixteenths of a pixel.
    pub pointer: IVec2,
    /// How far the mouse moved during the tick, in sixteenths of its own counts.
    pub motion: IVec2,
    /// How far the wheel turned during the tick, in sixteenths of a notch.
    pub wheel: IVec2,
    /// The widget that was used. It belongs to its tick alone, so it is no part of the state.
    #[serde(skip)]
    pub used: Option<Use>,
}

impl SeatInput {
    const IDLE: Self = Self {
        strengths: [0; MAX_ACTIONS],
        pointer: IVec2::ZERO,
        motion: IVec2::ZERO,
        wheel: IVec2::ZERO,
        used: None,
    };

    pub(crate) fn quantise(value: Vec2) -> IVec2 {
        (value * POINTER_STEPS).round().as_ivec2()
    }

    pub(crate) fn strength(amount: f32) -> u8 {
        (amount * 255.0 + 0.5) as u8
    }
}

pub(crate) fn action_index(
    actions: &[Action],
    content: &Content,
    action: &Action,
) -> Option<usize> {
    let index = actions.iter().position(|known| known.id == action.id);
    if index.is_none() {
        let problem = || format!("the game uses the action \"{}\" without having it", action.name);
        content.report(|| Fault::new(problem(), "Add it to `About::actions`."));
    }
    index
}

/// One player's input in this tick.
#[derive(Clone, Copy)]
pub struct Seat<'a> {
    pub(crate) actions: &'a [Action],
    content: &'a Content,
    now: &'a SeatInput,
    before: &'a SeatInput,
}

impl<'a> Seat<'a> {
    /// The seat at `index`, from this tick's inputs and the last tick's.
    pub fn of(
        actions: &'a [Action],
        content: &'a Content,
        now: &'a Inputs,
        before: &'a Inputs,
        index: u8,
    ) -> Self {
        let pick = |inputs: &'a Inputs| inputs.get(usize::from(index)).unwrap_or(&SeatInput::IDLE);
        Self { actions, content, now: pick(now), before: pick(before) }
    }

    fn strengths(&self, action: &Action) -> (u8, u8) {
        action_index(self.actions, self.content, action)
            .map_or((0, 0), |index| (self.before.strengths[index], self.now.strengths[index]))
    }

    /// Whether an action is down.
    pub fn held(&self, action: Action) -> bool {
        self.strengths(&action).1 >= HELD
    }

    /// Whether it went down in this tick. Each press is seen by exactly one tick, however brief.
    pub fn pressed(&self, action: Action) -> bool {
        let (before, now) = self.strengths(&action);
        before < HELD && now >= HELD
    }

    /// Whether it came up in this tick.
    pub fn released(&self, action: Action) -> bool {
        let (before, now) = self.strengths(&action);
        before >= HELD && now < HELD
    }

    /// How far it is pushed, from 0 to 1.
    pub fn strength(&self, action: Action) -> f32 {
        f32::from(self.strengths(&action).1) / 255.0
    }

    /// From -1 to 1, between two opposite actions.
    pub fn axis(&self, negative: Action, positive: Action) -> f32 {
        self.strength(positive) - self.strength(negative)
    }

    /// Where the four standard directions point, with a length of at most 1.
    pub fn direction(&self) -> Vec2 {
        self.stick(Stick::MOVE)
    }

    /// Where a stick points, with a length of at most 1.
    pub fn stick(&self, stick: Stick) -> Vec2 {
        let [up, left, down, right] = stick.actions;
        vec2(self.axis(left, right), self.axis(up, down)).clamp_length_max(1.0)
    }

    /// The standard direction that went down in this tick, as a step on a grid.
    pub fn pressed_way(&self) -> Option<IVec2> {
        Action::WAYS.into_iter().find(|way| self.pressed(way.0)).map(|way| way.1)
    }

    /// Where the mouse or the latest finger is on the game's screen.
    pub fn pointer(&self) -> Vec2 {
        self.now.pointer.as_vec2() / POINTER_STEPS
    }

    /// Whether the pointer is somewhere else than in the last tick.
    pub fn pointer_moved(&self) -> bool {
        self.now.pointer != self.before.pointer
    }

    /// How far the mouse moved in this tick, even at the edge of the window.
    pub fn motion(&self) -> Vec2 {
        self.now.motion.as_vec2() / POINTER_STEPS
    }

    /// How many notches the wheel turned in this tick. Away from the player is positive y.
    pub fn wheel(&self) -> Vec2 {
        self.now.wheel.as_vec2() / POINTER_STEPS
    }
}
