//! A run as its start, its inputs, and hashes to check it by.

use super::Origin;
use super::file::{self, Kind};
use crate::input::{Inputs, SeatInput, Sensed};
use crate::run::Run;
use crate::ui::Use;
use crate::{Cheat, Fault, Senses, TICKS_PER_SECOND};
use glam::IVec2;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub(super) const TICKS_PER_HASH: u32 = TICKS_PER_SECOND;

/// Far more than a player makes, by changing options and by quitting and continuing.
const MOST_MARKS: usize = 1000;

/// One part of a seat's input that differs from the tick before. New kinds go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Change {
    Action(u8, u8),
    Pointer(IVec2),
    Motion(IVec2),
    Wheel(IVec2),
}

impl Change {
    fn between(old: &SeatInput, new: &SeatInput) -> impl Iterator<Item = Self> {
        let strengths = (0..).zip(old.strengths.into_iter().zip(new.strengths));
        let actions = strengths.filter(|(_, (a, b))| a != b).map(|(i, (_, b))| Self::Action(i, b));
        actions
            .chain((old.pointer != new.pointer).then_some(Self::Pointer(new.pointer)))
            .chain((old.motion != new.motion).then_some(Self::Motion(new.motion)))
            .chain((old.wheel != new.wheel).then_some(Self::Wheel(new.wheel)))
    }

    fn apply(self, input: &mut SeatInput) -> Option<()> {
        match self {
            Self::Action(index, strength) => {
                *input.strengths.get_mut(usize::from(index))? = strength
            }
            Self::Pointer(position) => input.pointer = position,
            Self::Motion(motion) => input.motion = motion,
            Self::Wheel(wheel) => input.wheel = wheel,
        }
        Some(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Entry {
    tick: u32,
    seat: u8,
    change: Change,
}

/// Something about how a run was played that is no input. New kinds go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// From here on, with these senses.
    Senses(Senses),
    /// From here on, at this percentage of the normal speed.
    Speed(u8),
    /// The player rewound to here.
    Rewound,
    /// The player went on from a saved game here.
    Restored,
    /// The player quit here, and came back.
    Resumed,
    /// On this tick, its last, the run first differed from another device's in a room.
    Diverged,
}

/// A run that can be played again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recording {
    /// What the run was played with.
    pub origin: Origin,
    /// How it was played, by tick.
    pub marks: Vec<(u32, Mark)>,
    /// The state that it starts from, or empty for a new game.
    pub(super) first_state: Vec<u8>,
    /// The state that it ends on, if it was kept to go on from.
    pub(super) last_state: Vec<u8>,
    first_tick: u32,
    pub(super) last_tick: u32,
    /// A run that panicked has none.
    pub(super) last_hash: Option<u64>,
    entries: Vec<Entry>,
    /// By tick and seat.
    uses: Vec<(u32, u8, Use)>,
    /// By the tick from which each holds.
    sensed: Vec<(u32, Option<Arc<Sensed>>)>,
    /// One for each whole second.
    pub(super) hashes: Vec<u64>,
}

impl Recording {
    /// As a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        file::write(Kind::Recording, self)
    }

    /// From a file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Fault> {
        file::read(Kind::Recording, bytes)
    }

    /// The ticks that it begins and ends on.
    pub fn span(&self) -> (u32, u32) {
        (self.first_tick, self.last_tick)
    }

    /// Whether it ends because the game panicked.
    pub fn panicked(&self) -> bool {
        self.last_hash.is_none()
    }

    /// Whether it holds nothing but a whole run: no input that playing it would pass over.
    pub fn is_tidy(&self) -> bool {
        let within = |tick: u32| tick > self.first_tick && tick <= self.last_tick;
        (self.last_state.is_empty() && !self.panicked())
            && self.hashes.len() == self.hashes_until(self.last_tick)
            && self.marks.len() <= MOST_MARKS
            && self.entries.is_sorted_by_key(|entry| entry.tick)
            && self.entries.iter().all(|entry| within(entry.tick))
            && self.uses.is_sorted_by(|a, b| (a.0, a.1) < (b.0, b.1))
            && self.uses.iter().all(|used| within(used.0))
            && self.sensed.is_sorted_by(|a, b| a.0 < b.0)
            && self.sensed.iter().all(|since| within(since.0))
    }

    /// Whether a cheat was typed in it.
    pub(crate) fn has_cheat(&self, cheat: &Cheat) -> bool {
        self.uses.iter().any(|used| used.2 == cheat.input())
    }

    pub(super) fn new(run: &Run, origin: Origin) -> Self {
        let mut first_state = Vec::new();
        if run.ticks() > 0 {
            run.state.write(&mut first_state);
        }
        Self {
            origin,
            marks: Vec::new(),
            first_state,
            last_state: Vec::new(),
            first_tick: run.ticks(),
            last_tick: run.ticks(),
            last_hash: None,
            entries: Vec::new(),
            uses: Vec::new(),
            sensed: Vec::new(),
            hashes: Vec::new(),
        }
    }

    /// Makes room for about an hour of play, so that frames need not allocate.
    pub(super) fn reserve(&mut self) {
        self.entries.reserve(1 << 18);
        self.uses.reserve(1 << 10);
        self.hashes.reserve(1 << 12);
    }

    /// Adds the inputs of the run's coming tick.
    pub(super) fn push(&mut self, run: &Run, inputs: &Inputs) {
        let tick = run.ticks() + 1;
        for (seat, (old, new)) in (0..).zip(run.inputs().iter().zip(inputs.iter())) {
            self.entries.extend(Change::between(old, new).map(|change| Entry {
                tick,
                seat,
                change,
            }));
            self.uses.extend(new.used.map(|used| (tick, seat, used)));
        }
        if inputs.sensed.as_ref() != self.sensed_on(tick) {
            self.sensed.push((tick, inputs.sensed.clone()));
        }
        self.last_tick = tick;
    }

    fn sensed_on(&self, tick: u32) -> Option<&Arc<Sensed>> {
        self.sensed[..self.sensed.partition_point(|since| since.0 <= tick)].last()?.1.as_ref()
    }

    /// The inputs of the run's coming tick, unless they do not fit its seats.
    pub(super) fn inputs(&self, run: &Run) -> Option<Inputs> {
        let (tick, mut inputs) = (run.ticks() + 1, run.inputs().clone());
        for entry in on_tick(&self.entries, tick, |entry| entry.tick) {
            entry.change.apply(inputs.get_mut(usize::from(entry.seat))?)?;
        }
        for &(_, seat, used) in on_tick(&self.uses, tick, |used| used.0) {
            inputs.get_mut(usize::from(seat))?.used = Some(used);
        }
        inputs.sensed = self.sensed_on(tick).cloned();
        Some(inputs)
    }

    /// Gives each action another index, or with none leaves it out.
    pub(super) fn move_actions(&mut self, places: &[Option<usize>]) {
        self.entries.retain_mut(|entry| {
            let Change::Action(index, _) = &mut entry.change else { return true };
            let place = places.get(usize::from(*index)).copied().flatten();
            place.map(|place| *index = place as u8).is_some()
        });
    }

    /// How many hashes there are up to a tick.
    pub(super) fn hashes_until(&self, tick: u32) -> usize {
        (tick / TICKS_PER_HASH).saturating_sub(self.first_tick / TICKS_PER_HASH) as usize
    }

    /// Forgets what came after a tick. Marks move back to it, since they still hold.
    pub(super) fn truncate(&mut self, tick: u32) {
        self.entries.truncate(self.entries.partition_point(|entry| entry.tick <= tick));
        self.uses.truncate(self.uses.partition_point(|used| used.0 <= tick));
        self.sensed.truncate(self.sensed.partition_point(|since| since.0 <= tick));
        self.hashes.truncate(self.hashes_until(tick));
        self.marks.iter_mut().for_each(|mark| mark.0 = mark.0.min(tick));
        self.last_tick = tick;
    }
}

fn on_tick<T>(items: &[T], tick: u32, tick_of: fn(&T) -> u32) -> impl Iterator<Item = &T> {
    let first = items.partition_point(|item| tick_of(item) < tick);
    items[first..].iter().take_while(move |item| tick_of(item) == tick)
}
