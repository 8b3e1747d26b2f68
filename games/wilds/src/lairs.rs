//! Where animals come from: burrows and dens, and the hunt at night or round a beacon.

use crate::beasts::{Beast, Kind};
use crate::island::{HomeKind, Island};
use crate::land::{cell, middle};
use crate::{Wilds, fx};
use firecrest::prelude::*;

/// A hunter appears so many cells away along a path, which takes it off most of the screen.
const HUNTERS_START: usize = 14;
const PROWL: Spray = Spray { count: 6, distances: [220.0, 300.0], ..Spray::ONE };

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Lair {
    pub at: Vec2,
    pub kind: Kind,
    pub alive: u32,
    spawner: Spawner,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Lairs {
    pub all: Vec<Lair>,
    hunt: Spawner,
    born: u32,
}

impl Lairs {
    pub fn new(island: &Island) -> Self {
        let homes = island.homes.iter().enumerate().map(|(index, home)| match home.kind {
            HomeKind::Burrow => (home.cell, Kind::Rabbit),
            HomeKind::Den => (home.cell, [Kind::Boar, Kind::Toad][index % 2]),
        });
        let lair = |(cell, kind)| Lair {
            at: middle(cell),
            kind,
            alive: 0,
            spawner: Spawner::new(u32::MAX, 40.0),
        };
        let all = homes.chain([(island.landing, Kind::Turtle)]).map(lair).collect();
        Self { all, hunt: Spawner::new(u32::MAX, 0.0), born: 0 }
    }

    pub fn bear(&mut self, kind: Kind, at: Vec2, lair: Option<u8>) -> Beast {
        self.born += 1;
        Beast::new(self.born, kind, at, lair)
    }
}

impl Wilds {
    pub(crate) fn is_hunt_on(&self) -> bool {
        !self.boat.is_manned && (self.siege.is_some() || self.sky.is_night())
    }

    pub(crate) fn spawn(&mut self, tick: &mut Tick) {
        let (awake, lit) = (self.awake(), self.lit());
        for index in 0..self.lairs.all.len() {
            let lair = &mut self.lairs.all[index];
            if !awake.contains(lair.at) {
                continue;
            }
            let most_alive = if lair.kind.is_hostile() { 1 + lit.min(1) } else { 2 };
            let litter = Spray { count: 2, most_alive, distances: [12.0, 36.0], ..Spray::ONE };
            let Lair { at: home, kind, alive, .. } = *lair;
            for Launch { at, .. } in lair.spawner.spray(litter, alive, tick.random, home, Vec2::X) {
                let is_near = self.land.paths().is_open(cell(at))
                    && self.land.paths().sees(cell(home), cell(at));
                let at = if is_near { middle(cell(at)) } else { home };
                self.lairs.all[index].alive += 1;
                self.beasts.add(self.lairs.bear(kind, at, Some(index as u8)));
            }
        }
        if self.is_hunt_on() {
            self.send_hunter(tick);
        }
    }

    fn send_hunter(&mut self, tick: &mut Tick) {
        let (hero, lit, is_siege) = (self.hero.at(), self.lit(), self.siege.is_some());
        let alive = self.beasts.within(self.awake()).filter(|beast| beast.lair.is_none()).count();
        if alive as u32 >= self.difficulty.hunters + lit + u32::from(is_siege) {
            return;
        }
        let seconds = if is_siege { 3.2 - 0.6 * lit as f32 } else { 9.0 };
        self.lairs.hunt.seconds_apart = seconds / self.difficulty.pace;
        let paths = self.land.paths();
        let start = self.lairs.hunt.spray(PROWL, 0, tick.random, hero, Vec2::X).filter_map(|far| {
            paths.find(cell(hero), cell(far.at))?.cells().nth(HUNTERS_START).map(middle)
        });
        let starts: Vec<Vec2> = start.filter(|at| at.distance(hero) > 110.0).collect();
        let Some(&at) = tick.random.pick(&starts) else { return };
        let kinds = [Kind::Panther, Kind::Boar, Kind::Toad];
        let kind = kinds[if is_siege { tick.random.below(3) as usize } else { 0 }];
        self.beasts.add(self.lairs.bear(kind, at, None));
        tick.burst(fx::PUFF, at - Vec2::Y * 8.0);
        tick.play(kind.nature().cry).at(at).volume(0.6);
    }

    pub(crate) fn scatter_hunters(&mut self, tick: &mut Tick) {
        self.beasts.update(self.awake(), |beast| {
            if beast.lair.is_none() {
                tick.burst(fx::PUFF, beast.at() - Vec2::Y * 8.0);
            }
            beast.lair.is_some()
        });
    }
}
