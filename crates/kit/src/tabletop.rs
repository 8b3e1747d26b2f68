//! Dice, bags and turns.

use firecrest_core::{Clock, Ease, Random, Tick, Timer};
use serde::{Deserialize, Serialize};

/// The faces that a die shows on its way to rest.
const TUMBLES: f32 = 12.0;

/// A fair die that tumbles for a moment before it lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Die {
    /// What it has landed on or will land on, from 1.
    pub face: u32,
    /// Runs while it tumbles.
    pub tumble: Timer,
    sides: u32,
}

impl Die {
    /// At rest on its highest face.
    pub fn new(sides: u32) -> Self {
        Self { face: sides.max(1), tumble: Timer::default(), sides: sides.max(1) }
    }

    /// Throws it, to land after some seconds.
    pub fn roll(&mut self, tick: &mut Tick, seconds: f32) {
        (self.face, self.tumble) = (tick.random.roll(self.sides), Timer::new(tick, seconds));
    }

    /// Its face, on the one tick on which it lands.
    pub fn just_landed(&self, clock: &impl Clock) -> Option<u32> {
        self.tumble.just_done(clock).then_some(self.face)
    }

    /// The face to draw. While it tumbles this changes, ever more slowly, and tells nothing.
    pub fn shown(&self, clock: &impl Clock) -> u32 {
        let left = 1.0 - self.tumble.progress(clock);
        let flips = (Ease::In.apply(left) * TUMBLES).ceil() as u32;
        if flips == 0 { self.face } else { Random::new(flips.into()).roll(self.sides) }
    }
}

/// Things that are drawn in a shuffled order, and shuffled again when all have been drawn. Unlike a
/// die it has no long droughts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bag<T> {
    things: Vec<T>,
    left: u32,
}

impl<T: Clone> Bag<T> {
    /// Full of some things.
    ///
    /// # Panics
    /// If there are none.
    pub fn new(things: impl IntoIterator<Item = T>) -> Self {
        let things: Vec<T> = things.into_iter().collect();
        assert!(!things.is_empty(), "a bag needs something in it");
        Self { things, left: 0 }
    }

    /// With so many of each thing.
    pub fn counted(counts: impl IntoIterator<Item = (T, usize)>) -> Self {
        Self::new(counts.into_iter().flat_map(|(thing, count)| std::iter::repeat_n(thing, count)))
    }

    /// The next thing.
    pub fn draw(&mut self, random: &mut Random) -> T {
        if self.left == 0 {
            random.shuffle(&mut self.things);
            self.left = self.things.len() as u32;
        }
        self.left -= 1;
        self.things[self.left as usize].clone()
    }
}

/// Whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turns {
    seats: u8,
    seat: u8,
    round: u32,
    /// One bit for each seat that has left the game.
    out: u8,
}

impl Turns {
    /// For up to eight seats, beginning with seat 0.
    pub fn new(seats: u8) -> Self {
        Self { seats: seats.clamp(1, 8), seat: 0, round: 1, out: 0 }
    }

    /// The seat whose turn it is.
    pub fn seat(&self) -> u8 {
        self.seat
    }

    /// The round, from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// Gives the turn to the next seat that is still in the game.
    pub fn pass(&mut self) {
        for _ in 0..self.seats {
            self.seat = (self.seat + 1) % self.seats;
            self.round += u32::from(self.seat == 0);
            if self.out >> self.seat & 1 == 0 {
                break;
            }
        }
    }

    /// Gives a seat no more turns.
    pub fn knock_out(&mut self, seat: u8) {
        self.out |= 1u8.checked_shl(seat.into()).unwrap_or(0);
    }
}
