//! The goal: building three beacons, and guarding each while its flame takes hold.

use crate::hero::Item;
use crate::land::{AREA, PITCH};
use crate::{Scene, Wilds, fx};
use firecrest::prelude::*;

/// A flame grows while the hero is this near.
pub const RING: f32 = 70.0;
/// The wood and stone for the first, second and third to be built.
const COSTS: [(u32, u32); 3] = [(10, 5), (16, 9), (22, 12)];
/// The seconds to guard the first, second and third to be lit.
const WATCHES: [f32; 3] = [25.0, 40.0, 55.0];

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Siege {
    /// From 0 to 1, when the beacon is lit.
    pub flame: f32,
}

/// The first is on the island where the game begins. The way to the others bends, but never back.
pub fn places(random: &mut Random) -> [IVec2; 3] {
    let first = random.below(8);
    let second = first + 7 + random.below(3);
    let step = |heading: u32| Heading::ALL[heading as usize % 8].way().round().as_ivec2();
    [IVec2::ZERO, step(first), step(first) + 2 * step(second)]
}

impl Wilds {
    pub(crate) fn lit(&self) -> u32 {
        self.beacons.iter().filter(|&&place| self.land.is_claimed(place)).count() as u32
    }

    pub(crate) fn has_beacon(&self) -> bool {
        self.beacons.contains(&self.land.place())
    }

    pub(crate) fn is_lit_here(&self) -> bool {
        self.has_beacon() && self.land.is_claimed(self.land.place())
    }

    /// The place of the nearest island whose beacon is dark.
    pub(crate) fn next_beacon(&self) -> IVec2 {
        let dark = self.beacons.into_iter().filter(|&place| !self.land.is_claimed(place));
        let distance = |place: &IVec2| place.manhattan_distance(self.land.place());
        dark.min_by_key(distance).unwrap_or(self.land.place())
    }

    /// Where the pointer leads: to this island's beacon, to the boat, or over the sea.
    pub(crate) fn destination(&self) -> Vec2 {
        match (self.next_beacon() - self.land.place(), self.boat.is_manned) {
            (IVec2::ZERO, _) => self.land.summit(),
            (_, false) => self.boat.at(),
            (away, true) => AREA.center() + away.as_vec2() * PITCH,
        }
    }

    /// What this island's beacon still takes to build.
    pub(crate) fn beacon_cost(&self) -> [(Item, u32); 2] {
        let built = self.beacons.iter().filter(|&&place| self.land.is_built(place)).count();
        let is_paid = self.land.is_built(self.land.place());
        let (wood, stone) = if is_paid { (0, 0) } else { COSTS[built.min(2)] };
        [(Item::Wood, wood), (Item::Stone, stone)]
    }

    pub(crate) fn can_kindle(&self) -> bool {
        let is_dark = self.has_beacon() && !self.is_lit_here() && self.siege.is_none();
        is_dark && self.hero.at().distance(self.land.summit()) < 30.0
    }

    pub(crate) fn is_guarding(&self) -> bool {
        self.hero.at().distance(self.land.summit()) < RING
    }

    pub(crate) fn begin_siege(&mut self, tick: &mut Tick) {
        if !self.hero.pay(&self.beacon_cost()) {
            return self.hero.refuse(tick, "Needs more wood or stone");
        }
        (self.land.change().built, self.siege) = (true, Some(Siege { flame: 0.0 }));
        tick.play("sounds/ignite");
        tick.play("sounds/nightfall");
        tick.burst(fx::SPARKS, self.land.summit() - fx::FLAME_HEIGHT);
        tick.describe("Guard the flame");
    }

    pub(crate) fn kindle(&mut self, tick: &mut Tick) {
        let (summit, seconds, is_guarding) =
            (self.land.summit(), WATCHES[self.lit().min(2) as usize], self.is_guarding());
        if let Some(siege) = &mut self.siege {
            siege.flame += if is_guarding { DT / seconds } else { -DT / seconds };
            if tick.every(0.2) {
                let count = 1 + (siege.flame * 5.0) as u16;
                tick.burst(Particles { count, ..fx::EMBER }, summit - fx::FLAME_HEIGHT);
            }
            if siege.flame >= 1.0 && !self.hero.health.is_out() {
                self.light_beacon(tick);
            } else if siege.flame < 0.0 {
                self.siege = None;
                self.hero.refuse(tick, "The flame went out");
            }
        } else if self.has_heart() && self.hero.at().distance(summit) < 14.0 {
            self.land.change().claimed = true;
            self.hero.gain_heart(tick);
            self.score += 250;
            tick.play("sounds/heart");
            tick.announce("One more heart");
        }
    }

    /// An island without a beacon has a heart on its summit.
    pub(crate) fn has_heart(&self) -> bool {
        !self.has_beacon() && !self.land.is_claimed(self.land.place())
    }

    fn light_beacon(&mut self, tick: &mut Tick) {
        (self.land.change().claimed, self.siege) = (true, None);
        self.scene = Scene::Cheering(Timer::new(tick, 3.0));
        self.hero.gain_heart(tick);
        self.score += 1000;
        if self.lit() == 3 {
            self.score += 500 * self.lives + 1800u32.saturating_sub(tick.seconds() as u32) * 2;
        }
        self.missiles.clear();
        self.scatter_hunters(tick);
        tick.play("sounds/beacon");
        tick.flash(fx::GOLD.faded(0.6));
        tick.shake(5.0);
        tick.describe(phrase("Beacons lit: {count} of 3").with("count", self.lit()));
    }

    pub(crate) fn celebrate(&mut self, tick: &mut Tick) {
        let flame = self.land.summit() - fx::FLAME_HEIGHT;
        self.camera.follow(tick, flame.midpoint(self.hero.at()));
        if tick.every(0.25) {
            tick.burst(fx::SPARKS.scaled(1.8), flame);
        }
    }
}
