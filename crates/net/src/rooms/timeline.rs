//! What a device believes that each seat does on each tick.

use super::{Move, Moves};
use firecrest_core::input::SeatInput;
use std::collections::VecDeque;

pub(super) struct Timeline {
    /// As the room has told them.
    known: Moves,
    /// This device's, which the room has yet to send back.
    own: VecDeque<Move>,
    pub sealed: u32,
    /// The first tick about which that belief has changed.
    pub changed: Option<u32>,
}

impl Timeline {
    pub fn new(known: Moves, sealed: u32) -> Self {
        Self { known, own: VecDeque::new(), sealed, changed: Some(0) }
    }

    /// With none, the bot plays.
    pub fn input(&self, seat: u8, tick: u32) -> Option<SeatInput> {
        let own = self.own.iter().rfind(|own| own.seat == seat && own.tick <= tick);
        own.or_else(|| self.known.on(seat, tick))?.input_on(tick)
    }

    /// Gives whether the room has to be told of it.
    pub fn make(&mut self, new: Move) -> bool {
        let latest = self.own.back().or_else(|| self.known.last(new.seat));
        if latest.and_then(|latest| latest.input_on(u32::MAX)) == new.input_on(new.tick) {
            return false;
        }
        self.own.push_back(new);
        self.note_change(new.tick);
        self.put_off_own();
        true
    }

    pub fn hear(&mut self, told: Move) {
        let is_echo = |own: &mut Move| own.seat == told.seat && told.input.is_some();
        match self.own.pop_front_if(is_echo) {
            Some(own) if own == told => {}
            own => self.note_change(own.map_or(told.tick, |own| own.tick.min(told.tick))),
        }
        self.known.add(told);
        self.put_off_own();
    }

    pub fn seal(&mut self, tick: u32) {
        self.sealed = self.sealed.max(tick);
        self.put_off_own();
    }

    pub fn forget_until(&mut self, tick: u32) {
        self.known.forget_until(tick);
    }

    /// As the room will, with those that reach it too late.
    fn put_off_own(&mut self) {
        let Some(&first) = self.own.front() else { return };
        let free = self.known.first_free(first.seat, self.sealed);
        if first.tick < free {
            self.note_change(first.tick);
        }
        self.own.iter_mut().fold(free, |free, own| {
            own.tick = own.tick.max(free);
            own.tick.saturating_add(1)
        });
    }

    fn note_change(&mut self, tick: u32) {
        self.changed = Some(self.changed.map_or(tick, |earlier| earlier.min(tick)));
    }
}
