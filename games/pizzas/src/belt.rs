//! A kitchen's conveyor belt and the oven that it runs through. A place on it is from 0 to 1.

use crate::kitchen::News;
use crate::recipe::Recipe;
use firecrest::prelude::*;

/// A pizza waits here until it is baked, and scorches until it is past the oven's far side.
pub const OVEN: f32 = 0.6;
const OVEN_EXIT: f32 = 0.76;
const GAP: f32 = 0.17;
/// The share of the belt that passes in a second, at full power.
const TOP_SPEED: f32 = 0.26;
/// With the fire out, and with it roaring.
const BAKE_SECONDS: [f32; 2] = [8.0, 1.6];
/// Below this the fire needs a log.
pub const LOW_FIRE: f32 = 0.35;
const FIRE_SECONDS: f32 = 30.0;
const FIRE_PER_LOG: f32 = 0.4;
/// From this much scorching a pizza smokes.
const SMOKING: f32 = 0.35;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Pizza {
    pub recipe: Recipe,
    pub at: Moving<f32>,
    /// At 1 it is done.
    pub baked: f32,
    /// At 1 it is burnt.
    pub scorched: f32,
}

impl Pizza {
    pub fn raw(recipe: Recipe) -> Self {
        Self { recipe, at: Moving::new(0.0), baked: 0.0, scorched: 0.0 }
    }

    pub fn is_burnt(&self) -> bool {
        self.scorched >= 1.0
    }

    pub fn is_in_oven(&self) -> bool {
        (OVEN..OVEN_EXIT).contains(&self.at.get())
    }

    pub fn is_smoking(&self) -> bool {
        self.is_in_oven() && self.scorched >= SMOKING && !self.is_burnt()
    }

    fn heat(&mut self, fire: f32, burn_seconds: f32) -> Option<News> {
        if self.baked < 1.0 {
            self.baked += DT / BAKE_SECONDS[0].mix(BAKE_SECONDS[1], fire);
            return (self.baked >= 1.0).then_some(News::Baked);
        }
        let before = self.scorched;
        self.scorched += DT * (0.5 + fire) / burn_seconds;
        let passed = [(SMOKING, News::Smoking), (1.0, News::Burnt)];
        passed.into_iter().find(|it| before < it.0 && self.scorched >= it.0).map(|it| it.1)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Belt {
    /// The farthest along is first.
    pub pizzas: Vec<Pizza>,
    pub travelled: Moving<f32>,
    /// From 0 to 1, as is the fire.
    pub power: f32,
    pub fire: f32,
    pub is_jammed: bool,
}

impl Belt {
    pub fn new() -> Self {
        let (pizzas, travelled) = (Vec::with_capacity(8), Moving::new(0.0));
        Self { pizzas, travelled, power: 0.0, fire: 1.0, is_jammed: false }
    }

    pub fn has_room(&self) -> bool {
        self.pizzas.last().is_none_or(|pizza| pizza.at.get() >= GAP)
    }

    /// How many good pizzas of a kind are on it.
    pub fn carries(&self, recipe: Recipe) -> u8 {
        self.pizzas.iter().filter(|pizza| pizza.recipe == recipe && !pizza.is_burnt()).count() as u8
    }

    pub fn is_smoking(&self) -> bool {
        self.pizzas.iter().any(Pizza::is_smoking)
    }

    pub fn stoke(&mut self) {
        self.fire = (self.fire + FIRE_PER_LOG).min(1.0);
    }

    /// Moves and bakes, and gives the pizza that comes off the end.
    pub fn update(
        &mut self,
        tick: &Tick,
        burn_seconds: f32,
        news: &mut Vec<News>,
    ) -> Option<Pizza> {
        let was_hot = self.fire >= LOW_FIRE;
        self.fire = math::approach(self.fire, 0.0, DT / FIRE_SECONDS);
        news.extend((was_hot && self.fire < LOW_FIRE).then_some(News::FireSank));
        let step = TOP_SPEED * self.power * DT;
        self.travelled.add(tick, step);
        let mut room = f32::MAX;
        for pizza in &mut self.pizzas {
            let farthest = if pizza.baked < 1.0 { room.min(OVEN) } else { room };
            pizza.at.set(tick, farthest.min(pizza.at.get() + step));
            room = pizza.at.get() - GAP;
            if pizza.is_in_oven() {
                news.extend(pizza.heat(self.fire, burn_seconds));
            }
        }
        self.pizzas.first().is_some_and(|it| it.at.get() >= 1.0).then(|| self.pizzas.remove(0))
    }
}
