//! The way to whatever is left to do, from only what is on the automap.

use super::Crawl;
use crate::dungeon::{Enemy, PLATE_STEPS, Shape, Trigger};
use firecrest::prelude::*;
use std::collections::{BTreeMap, VecDeque};

/// A search ends after this many cells, so that no level can make a tick long.
const MOST_CELLS: usize = 9000;

/// Why somewhere is worth going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    /// It borders on what has not been seen.
    Explore,
    /// It has something, of this name, to take or to try.
    Fetch(&'static str),
    /// It is a gate that the party has the key to.
    Unlock,
    /// It is a gate that a plate holds up.
    Race,
    /// It is the exit, or the Hollow King.
    Finish,
}

/// The shortest known way to somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    /// What is there.
    pub errand: Errand,
    /// How far it is.
    pub steps: u32,
    /// The first step. Without one, the lever or stairs in the party's own cell come first.
    pub first: Option<Facing>,
}

/// A cell, and one bit for each lever that is down.
type Spot = (IVec3, u32);

impl Crawl {
    /// The nearest thing left to do. Levers come last, since one may be a trap.
    pub fn errand(&self) -> Option<Route> {
        let from = (self.here(), self.pulled());
        let is_held = |at| self.gate_at(at).is_some_and(|gate| gate.steps_left > 0);
        let race = || {
            self.search(from, self.race_steps(), false, |(at, _)| {
                is_held(at).then_some(Errand::Race)
            })
        };
        let either = |spot| self.sight_at(spot).or_else(|| self.device_at(spot));
        (self.race_steps() > 0)
            .then(race)
            .flatten()
            .or_else(|| self.search(from, u32::MAX, false, |spot| self.sight_at(spot)))
            .or_else(|| self.search(from, u32::MAX, false, |spot| self.device_at(spot)))
            .or_else(|| self.search(from, u32::MAX, true, either))
    }

    /// The way to the exit or the Hollow King, once that is known.
    pub fn way_out(&self) -> Option<Route> {
        let king = self.monsters.iter().find(|monster| monster.kind == Enemy::King);
        let is_goal = |at| king.map_or_else(|| self.is_exit(at), |king| king.cell() == at);
        let goal =
            |(at, pulled)| (is_goal(at) && self.can_enter(at, pulled)).then_some(Errand::Finish);
        let from = (self.here(), self.pulled());
        self.search(from, u32::MAX, false, goal).or_else(|| self.search(from, u32::MAX, true, goal))
    }

    fn is_exit(&self, at: IVec3) -> bool {
        self.dungeon.cells.get(at).trigger() == Some(Trigger::Exit)
            && self.monsters.iter().all(|monster| monster.kind != Enemy::King)
    }

    fn can_enter(&self, at: IVec3, pulled: u32) -> bool {
        self.gate_at(at).is_none_or(|gate| self.would_be_open(gate, pulled))
    }

    /// What there is to see, take or unlock in a cell.
    fn sight_at(&self, (at, pulled): Spot) -> Option<Errand> {
        let (cells, cell) = (&self.dungeon.cells, self.dungeon.cells.get(at));
        let is_unseen = |way| cells.beside(at, way).is_some_and(|to| !self.automap.is_seen(to));
        let untried = cell.trigger().filter(|trigger| {
            matches!(trigger, Trigger::Checkpoint | Trigger::Inscription | Trigger::Plate)
                && !self.automap.is_visited(at)
        });
        if !self.automap.is_seen(at) {
            Some(Errand::Explore)
        } else if !self.can_enter(at, pulled) {
            cell.shape().key().filter(|&key| self.party.pack.count(key) > 0).map(|_| Errand::Unlock)
        } else if self.is_exit(at) {
            None
        } else {
            let thing = cell.item().map(|item| item.name()).or(untried.map(Trigger::name));
            thing
                .map(Errand::Fetch)
                .or(Facing::ALL.into_iter().any(is_unseen).then_some(Errand::Explore))
        }
    }

    /// A lever that has not been tried, or a plate whose gate can be reached in time.
    fn device_at(&self, (at, pulled): Spot) -> Option<Errand> {
        let cell = self.dungeon.cells.get(at);
        let is_its_gate = |(to, _): Spot| {
            let gate =
                self.gate_at(to).filter(|gate| gate.shape == Shape::Portcullis && !gate.is_fixed);
            gate.filter(|gate| gate.link == cell.link()).map(|_| Errand::Race)
        };
        let is_worth_it = match cell.trigger()? {
            Trigger::Lever => self.lever_at(at).is_some_and(|lever| !lever.is_tried),
            Trigger::Plate => self.search((at, pulled), PLATE_STEPS, false, is_its_gate).is_some(),
            _ => false,
        };
        is_worth_it.then_some(Errand::Fetch(cell.trigger()?.name()))
    }

    /// Searches outwards over the map. With `pulls`, it also works the levers that have been tried.
    fn search(
        &self,
        from: Spot,
        most_steps: u32,
        pulls: bool,
        errand_at: impl Fn(Spot) -> Option<Errand>,
    ) -> Option<Route> {
        let cells = &self.dungeon.cells;
        let (mut found, mut queue) = (BTreeMap::new(), VecDeque::from([(from, 0, None)]));
        for _ in 0..MOST_CELLS {
            let ((at, pulled), steps, first) = queue.pop_front()?;
            if let Some(errand) = errand_at((at, pulled)) {
                return Some(Route { errand, steps, first });
            }
            let is_dead_end =
                self.is_exit(at) || !self.can_enter(at, pulled) || !self.automap.is_seen(at);
            if steps >= most_steps || (steps > 0 && is_dead_end) {
                continue;
            }
            let walked = Facing::ALL.into_iter().filter_map(|way| {
                let to = cells.beside(at, way).filter(|&to| self.automap.is_seen(to))?;
                Some(((self.dungeon.landing(to), pulled), Some(way)))
            });
            let climbed = self.dungeon.stairs_from(at).map(|to| (to, pulled));
            let lever = self.levers.iter().position(|it| pulls && it.cell == at && it.is_tried);
            let used = climbed.or(lever.map(|lever| (at, pulled ^ 1 << lever)));
            let is_found = found.entry(pulled).or_insert_with(|| Floors::new(cells.size()));
            is_found.set(at, true);
            for (spot, way) in walked.chain(used.map(|spot| (spot, None))) {
                let is_found = found.entry(spot.1).or_insert_with(|| Floors::new(cells.size()));
                if !is_found.get(spot.0) {
                    is_found.set(spot.0, true);
                    queue.push_back((spot, steps + 1, if steps == 0 { way } else { first }));
                }
            }
        }
        None
    }
}
