//! Where two recordings of one run part.

use super::{Difference, Mark, Recording};
use crate::run::Cartridge;
use crate::{Content, Fault};
use serde::Serialize;
use std::sync::Arc;

/// The first tick after which two runs differ.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Divergence {
    /// That tick.
    pub tick: u32,
    /// The fields that differ then.
    pub differences: Vec<Difference>,
}

impl Recording {
    /// A file's name for one that ends where two devices differed. It has the hash of that state, so
    /// that two programs in one folder agree on which is which.
    pub fn evidence_name(&self, game: &str) -> String {
        format!("{game}-tick-{}-{:08x}.rec", self.last_tick, self.last_hash.unwrap_or(0) as u32)
    }

    /// Where it first differs from another, if it does in the ticks that both have.
    pub fn divergence(
        self,
        other: Self,
        cartridge: &Cartridge,
        content: &Arc<Content>,
    ) -> Result<Option<Divergence>, Fault> {
        let diverged = (self.last_tick, Mark::Diverged);
        // What went differently on another device cannot be made to happen on this one.
        if [&self, &other].iter().all(|recording| recording.marks.contains(&diverged)) {
            let [a, b] = [self, other].map(|own| own.resume(cartridge, content.clone()));
            let differences = a?.0.state.differences(&b?.0.state);
            return Ok(Some(Divergence { tick: diverged.0, differences })
                .filter(|found| !found.differences.is_empty()));
        }
        let first = self.span().0.max(other.span().0);
        if first > self.last_tick.min(other.last_tick) {
            return Err(Fault::new("they have no tick in common", "Name two of the same run."));
        }
        let [a, b] = [self, other].map(|own| own.play(cartridge, content.clone()));
        let ((mut a, mut plays_a), (mut b, mut plays_b)) = (a?, b?);
        plays_a.seek(&mut a, first)?;
        plays_b.seek(&mut b, first)?;
        while a.hash() == b.hash() {
            if !(plays_a.step(&mut a)? && plays_b.step(&mut b)?) {
                return Ok(None);
            }
        }
        Ok(Some(Divergence { tick: a.ticks(), differences: a.state.differences(&b.state) }))
    }
}
