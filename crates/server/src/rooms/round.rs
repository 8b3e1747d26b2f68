//! Puts the moves of one round in order. The room's clock leads, so nobody can hold the others up.

use firecrest_core::run::Setup;
use firecrest_core::{TICKS_PER_SECOND, ticks_in};
use firecrest_net::rooms::{Beginning, MOST_DELAY, Move, Moves, Parting, WINDOW_TICKS};

/// From the start of a round to its first tick, so that everyone has heard of it by then.
const LEAD_SECONDS: f64 = 0.5;

/// A tick waits this long for a player. A move that comes later is put off.
const GRACE_TICKS: u32 = ticks_in(0.4);

/// A player who is this far behind is away, and the bot plays for them.
const AWAY_TICKS: u32 = ticks_in(2.0);

/// When everyone has been silent for this long, the round has stood still.
const STILL_SECONDS: f64 = 1.0;

/// The moves since the latest snapshot are kept. After this long, another is asked for.
const SHARE_TICKS: u32 = ticks_in(5.0);
const OVERDUE_TICKS: u32 = ticks_in(30.0);

pub struct Round {
    pub number: u32,
    pub is_over: bool,
    pub sealed: u32,
    setup: Setup,
    origin: f64,
    /// When anyone last told how far they had come.
    heard: f64,
    moves: Moves,
    /// With its tick.
    snapshot: (u32, Vec<u8>),
}

impl Round {
    pub fn new(number: u32, setup: Setup, players: impl Iterator<Item = u8>, now: f64) -> Self {
        let (origin, mut moves) = (now + LEAD_SECONDS, Moves::default());
        players.for_each(|seat| moves.add(Move::new(seat, 0, Default::default())));
        let snapshot = (0, Vec::new());
        Self { number, is_over: false, sealed: 0, setup, origin, heard: origin, moves, snapshot }
    }

    pub fn beginning(&self) -> Beginning {
        let Self { number, setup, origin, sealed, .. } = *self;
        let (snapshot, moves) = (self.snapshot.1.clone(), self.moves.clone());
        Beginning { number, setup, origin, snapshot, moves, sealed }
    }

    fn clock(&self, now: f64) -> u32 {
        ((now - self.origin) * f64::from(TICKS_PER_SECOND)) as u32
    }

    /// Someone has been heard from. Gives the new time of tick 0, if the round had stood still.
    pub fn wake(&mut self, now: f64) -> Option<f64> {
        let silence = now - self.heard;
        self.heard = self.heard.max(now);
        (silence > STILL_SECONDS).then(|| {
            self.origin += silence - STILL_SECONDS;
            self.origin
        })
    }

    pub fn is_moving(&self, now: f64) -> bool {
        !self.is_over && now - self.heard <= STILL_SECONDS
    }

    /// Fails for a tick that no honest device can have come to.
    pub fn check(&self, tick: u32) -> Result<u32, Parting> {
        // Late moves that were put off can lie a window further.
        if tick <= self.sealed + 3 * WINDOW_TICKS { Ok(tick) } else { Err(Parting::TooMuch) }
    }

    /// Gives the move as it counts.
    pub fn add(&mut self, made: Move) -> Result<Move, Parting> {
        let tick = self.check(made.tick.max(self.moves.first_free(made.seat, self.sealed)))?;
        self.moves.add(Move { tick, ..made });
        Ok(Move { tick, ..made })
    }

    /// Seals what can be, given how far each seat's player has come. Gives the moves with which
    /// the bot takes over.
    pub fn advance(&mut self, now: f64, reached: impl Fn(u8) -> Option<u32>) -> Vec<Move> {
        let (clock, mut takeovers) = (self.clock(now), Vec::new());
        let mut ready = clock + MOST_DELAY;
        for seat in 0..self.setup.players {
            match reached(seat).filter(|&reached| reached + AWAY_TICKS > clock) {
                Some(reached) => ready = ready.min(reached),
                None if self.moves.last(seat).is_some_and(|last| last.input.is_some()) => {
                    let tick = self.moves.first_free(seat, self.sealed);
                    takeovers.push(Move { seat, tick, input: None, used: None });
                }
                None => {}
            }
        }
        takeovers.iter().for_each(|&takeover| self.moves.add(takeover));
        self.sealed = self.sealed.max(ready).max(clock.saturating_sub(GRACE_TICKS));
        takeovers
    }

    pub fn wants_snapshot(&self) -> bool {
        self.sealed >= self.snapshot.0 + SHARE_TICKS
    }

    /// Whether a snapshot that was asked for at a tick should long have come.
    pub fn is_overdue(&self, asked: u32) -> bool {
        self.sealed > asked + OVERDUE_TICKS
    }

    /// Gives whether it was newer than the last.
    pub fn keep_snapshot(&mut self, tick: u32, bytes: Vec<u8>) -> bool {
        let is_newer = tick > self.snapshot.0 && tick <= self.sealed;
        if is_newer {
            self.moves.forget_until(tick);
            self.snapshot = (tick, bytes);
        }
        is_newer
    }
}
