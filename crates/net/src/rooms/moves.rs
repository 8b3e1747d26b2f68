//! Each seat's input, as the ticks on which it changed.

use firecrest_core::IVec2;
use firecrest_core::input::SeatInput;
use firecrest_core::ui::Use;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// In sixteenths of a pixel. No device points or moves further, and a game may count on that.
const FURTHEST: IVec2 = IVec2::splat(1 << 19);

/// A seat's input from a tick on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    /// The seat.
    pub seat: u8,
    /// The tick.
    pub tick: u32,
    /// With none, the bot plays.
    pub input: Option<SeatInput>,
    /// A [`SeatInput`] is serialised without it.
    pub used: Option<Use>,
}

impl Move {
    /// A person's.
    pub fn new(seat: u8, tick: u32, mut input: SeatInput) -> Self {
        for place in [&mut input.pointer, &mut input.motion, &mut input.wheel] {
            *place = place.clamp(-FURTHEST, FURTHEST);
        }
        Self { seat, tick, used: input.used.take(), input: Some(input) }
    }

    /// Whether a person can have made it.
    pub fn is_possible(&self) -> bool {
        self.input_on(self.tick)
            .is_some_and(|input| Self::new(self.seat, self.tick, input) == *self)
    }

    /// What is held stays held. Motion and the use of a widget count once.
    pub(super) fn input_on(&self, tick: u32) -> Option<SeatInput> {
        let input @ SeatInput { strengths, pointer, .. } = self.input?;
        let held = SeatInput { strengths, pointer, ..SeatInput::default() };
        Some(if tick == self.tick { SeatInput { used: self.used, ..input } } else { held })
    }
}

/// The moves of a round, by seat and oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Moves(Vec<VecDeque<Move>>);

impl Moves {
    /// Adds one that comes after its seat's others.
    pub fn add(&mut self, new: Move) {
        let seat = usize::from(new.seat);
        self.0.resize_with(self.0.len().max(seat + 1), VecDeque::new);
        self.0[seat].push_back(new);
    }

    /// A seat's latest.
    pub fn last(&self, seat: u8) -> Option<&Move> {
        self.0.get(usize::from(seat))?.back()
    }

    /// The first tick that can still take a move of a seat.
    pub fn first_free(&self, seat: u8, sealed: u32) -> u32 {
        self.last(seat).map_or(0, |last| last.tick).max(sealed).saturating_add(1)
    }

    /// The one that holds for a seat on a tick.
    pub(super) fn on(&self, seat: u8, tick: u32) -> Option<&Move> {
        let moves = self.0.get(usize::from(seat))?;
        moves.get(moves.partition_point(|earlier| earlier.tick <= tick).checked_sub(1)?)
    }

    /// Keeps only what the ticks after this one need.
    pub fn forget_until(&mut self, tick: u32) {
        for moves in &mut self.0 {
            moves.drain(..moves.partition_point(|old| old.tick <= tick).saturating_sub(1));
        }
    }
}
