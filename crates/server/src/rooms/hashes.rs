//! The hashes that devices report, tick by tick.

use firecrest_core::ticks_in;
use std::collections::VecDeque;

const MOST: usize = ticks_in(40.0) as usize;

/// The latest ones of one device, each with its tick.
#[derive(Default)]
pub struct Hashes(VecDeque<(u32, u64)>);

impl Hashes {
    /// Adds those that come after all that it has.
    pub fn extend(&mut self, new: impl Iterator<Item = (u32, u64)>) {
        let last = self.last_tick();
        self.0.extend(new.filter(|new| new.0 > last));
        self.0.drain(..self.0.len().saturating_sub(MOST));
    }

    fn last_tick(&self) -> u32 {
        self.0.back().map_or(0, |last| last.0)
    }

    pub fn take(&mut self) -> impl Iterator<Item = (u32, u64)> {
        self.0.drain(..)
    }

    /// Removes those that `agreed` has come to, and gives the first tick on which they differ.
    pub fn check(&mut self, agreed: &Self) -> Option<u32> {
        let mut due = std::iter::from_fn(|| self.0.pop_front_if(|own| own.0 <= agreed.last_tick()));
        let differs = |&(tick, hash): &(u32, u64)| {
            let found = agreed.0.binary_search_by_key(&tick, |known| known.0);
            found.is_ok_and(|index| agreed.0[index].1 != hash)
        };
        due.find(differs).map(|(tick, _)| tick)
    }
}
