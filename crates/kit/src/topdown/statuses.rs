//! Power-ups, poisons and other effects that wear off.

use serde::{Deserialize, Serialize};

/// Effects of some kinds, each with the time that it has left. Getting one again adds to its time.
///
/// Time is counted in calls of [`pass`](Self::pass), so it can be ticks or turns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statuses<K>(Vec<(K, u32)>);

impl<K> Default for Statuses<K> {
    fn default() -> Self {
        // So that a frame in which the first one begins need not allocate.
        Self(Vec::with_capacity(8))
    }
}

impl<K: Copy + PartialEq> Statuses<K> {
    /// Begins an effect, or makes it last longer.
    pub fn add(&mut self, kind: K, time: u32) {
        match self.0.iter_mut().find(|status| status.0 == kind) {
            Some((_, left)) => *left = left.saturating_add(time),
            None => self.0.extend((time > 0).then_some((kind, time))),
        }
    }

    /// Lets one tick or turn go by, and tells of each effect that ends with it.
    pub fn pass(&mut self, mut ended: impl FnMut(K)) {
        self.0.retain_mut(|(kind, left)| {
            *left = left.saturating_sub(1);
            if *left == 0 {
                ended(*kind);
            }
            *left > 0
        });
    }

    /// Whether an effect is working.
    pub fn has(&self, kind: K) -> bool {
        self.left(kind) > 0
    }

    /// The time that an effect has left.
    pub fn left(&self, kind: K) -> u32 {
        self.iter().find(|status| status.0 == kind).map_or(0, |status| status.1)
    }

    /// Ends an effect early. Gives whether it was working.
    pub fn remove(&mut self, kind: K) -> bool {
        let had = self.has(kind);
        self.0.retain(|status| status.0 != kind);
        had
    }

    /// Ends them all.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Each effect and the time that it has left, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = (K, u32)> {
        self.0.iter().copied()
    }
}
