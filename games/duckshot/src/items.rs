//! What the duck picks up.

use crate::bestiary::Goal;
use crate::draw;
use crate::levels::{Campus, Placed};
use crate::world::World;
use firecrest::prelude::*;

pub const BOOST_SECONDS: f32 = 10.0;
const GRASP: f32 = 11.0;
/// What is this near is drawn towards the duck.
const PULL: f32 = 26.0;
/// Tea at once cures the foes that are this near.
const TEA_REACH: f32 = 70.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Item {
    Bread,
    Egg,
    Tea,
    Chilli,
    PeaPod,
    Umbrella,
    Sneaker,
    Feather,
}

impl Item {
    pub const POWER_UPS: [Self; 5] =
        [Self::Chilli, Self::PeaPod, Self::Umbrella, Self::Sneaker, Self::Feather];

    /// Its icon, and what it is called when it is picked up.
    pub fn looks(self) -> (&'static str, &'static str) {
        match self {
            Self::Bread => ("icons/bread", "Bread!"),
            Self::Egg => ("icons/golden-egg", "Golden egg!"),
            Self::Tea => ("icons/tea", "Calming tea!"),
            Self::Chilli => ("icons/chilli", "Rapid fire!"),
            Self::PeaPod => ("icons/pea-pod", "Triple shot!"),
            Self::Umbrella => ("icons/umbrella", "Shield!"),
            Self::Sneaker => ("icons/sneaker", "Speed boost!"),
            Self::Feather => ("icons/golden-feather", "Tireless wings!"),
        }
    }

    pub fn goal(self) -> Goal {
        if self == Self::Egg { Goal::Eggs } else { Goal::Nothing }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Pickup {
    pub item: Item,
    pub at: Vec2,
    /// The part of the level that it was placed in, unless it was dropped.
    pub counts_in: Option<u8>,
}

impl Pickup {
    pub fn placed(spot: &Placed<Item>) -> Self {
        Self { item: spot.what, at: spot.at, counts_in: Some(spot.part) }
    }
}

impl World {
    pub fn update_items(&mut self, tick: &mut Tick, campus: &Campus) {
        let (duck, part) = (self.duck.at(), self.part());
        self.duck.boosts.pass(|_| _ = tick.play("sounds/power-down"));
        let is_hungry = self.duck.health.share() < 1.0;
        let mut taken = None;
        for (index, pickup) in self.pickups.iter_mut().enumerate() {
            let is_wanted =
                pickup.counts_in <= Some(part) && (is_hungry || pickup.item != Item::Bread);
            if is_wanted && pickup.at.distance(duck) < PULL {
                // An egg must be fetched, not drawn through a hedge.
                let pull = if pickup.item == Item::Egg { 0.0 } else { 110.0 };
                pickup.at = pickup.at.move_towards(duck, pull * DT);
                taken = taken.or((pickup.at.distance(duck) < GRASP).then_some(index));
            }
        }
        if let Some(pickup) = taken.map(|index| self.pickups.remove(index)) {
            self.take(tick, campus, pickup.item, pickup.counts_in);
        }
    }

    pub fn take(&mut self, tick: &mut Tick, campus: &Campus, item: Item, part: Option<u8>) {
        let at = self.duck.at();
        tick.popup(item.looks().1, at - Vec2::Y * 32.0, draw::THEME.text);
        tick.burst(draw::SPARKLES, at - Vec2::Y * 10.0);
        match item {
            Item::Bread => {
                self.duck.health.heal(2);
                tick.play("sounds/munch");
            }
            Item::Egg => {
                tick.play("sounds/egg");
                self.score.earn(tick, 500, at - Vec2::Y * 18.0);
                self.count(tick, campus, part, Goal::Eggs);
            }
            _ => {
                self.duck.boosts.add(item, ticks_in(BOOST_SECONDS));
                tick.play("sounds/power");
            }
        }
        if item == Item::Tea {
            self.cure_duck(tick, campus);
            for index in 0..self.foes.len() {
                if self.is_in_play(&self.foes[index])
                    && self.foes[index].at().distance(at) < TEA_REACH
                {
                    self.cure_foe(tick, campus, index);
                }
            }
        }
    }

    /// Leaves what the duck is most likely to need.
    pub fn drop_item(&mut self, tick: &mut Tick, at: Vec2) {
        let is_mad = self.madness.scramble.is_some()
            || self.foes.iter().any(|foe| foe.mad && foe.is_awake());
        let item = match tick.random.fraction() {
            luck if luck > self.duck.health.share() * 0.85 => Item::Bread,
            _ if is_mad && tick.random.chance(0.5) => Item::Tea,
            _ => tick.random.pick(Item::POWER_UPS).unwrap_or(Item::Bread),
        };
        self.pickups.push(Pickup { item, at, counts_in: None });
    }
}
