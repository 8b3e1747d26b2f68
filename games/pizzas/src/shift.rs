//! What everyone knows: the clock, the takings and the target.

use crate::recipe::Recipe;
use firecrest::prelude::*;

pub const SECONDS: f32 = 150.0;
/// Tips are doubled in the shift's last so many seconds.
const LAST_ORDERS_SECONDS: f32 = 30.0;
/// The tip of a customer who has not waited at all.
const BEST_TIP: f32 = 10.0;
/// Each right pizza in a row earns one more than the last, up to this.
const BEST_STREAK_BONUS: u32 = 5;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Difficulty {
    /// The takings that win, with one, two and three kitchens.
    pub targets: [u32; 3],
    pub seconds_between_customers: f32,
    pub patience_seconds: f32,
    /// The fewest and the most toppings in an order.
    pub toppings: [i32; 2],
    /// The chance that a customer changes their mind.
    pub fickleness: f32,
    /// The helpings in a full tub.
    pub tub_size: u8,
    /// How long a baked pizza lasts over a middling fire.
    pub burn_seconds: f32,
    pub seconds_between_jams: Option<f32>,
}

pub const DIFFICULTIES: [Difficulty; 3] = [
    Difficulty {
        targets: [100, 150, 190],
        seconds_between_customers: 11.0,
        patience_seconds: 70.0,
        toppings: [1, 2],
        fickleness: 0.0,
        tub_size: 3,
        burn_seconds: 10.0,
        seconds_between_jams: None,
    },
    Difficulty {
        targets: [260, 380, 460],
        seconds_between_customers: 7.5,
        patience_seconds: 45.0,
        toppings: [1, 3],
        fickleness: 0.15,
        tub_size: 3,
        burn_seconds: 5.0,
        seconds_between_jams: Some(45.0),
    },
    Difficulty {
        targets: [400, 600, 750],
        seconds_between_customers: 5.5,
        patience_seconds: 34.0,
        toppings: [2, 3],
        fickleness: 0.25,
        tub_size: 3,
        burn_seconds: 3.5,
        seconds_between_jams: Some(28.0),
    },
];

/// What became of a pizza.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    Paid(u32),
    Wrong,
    Burnt,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum News {
    Delivered(Recipe, Verdict),
    TargetReached,
    LastOrders,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Shift {
    pub difficulty: Difficulty,
    pub kitchens: u8,
    pub clock: Timer,
    pub takings: u32,
    pub target: u32,
    pub streak: u32,
    pub served: u32,
    pub wasted: u32,
    pub news: Vec<News>,
}

impl Shift {
    pub fn new(start: &Start, difficulty: Difficulty, kitchens: u8) -> Self {
        Self {
            difficulty,
            kitchens,
            clock: Timer::new(start, SECONDS),
            takings: 0,
            target: difficulty.targets[usize::from(kitchens) - 1],
            streak: 0,
            served: 0,
            wasted: 0,
            news: Vec::with_capacity(8),
        }
    }

    pub fn update(&mut self, tick: &mut Tick) {
        if self.is_last_orders(tick) && !self.is_last_orders(&(tick.ticks() - 1)) {
            self.news.push(News::LastOrders);
        }
        if self.clock.done(tick) {
            if self.stars() > 0 { tick.win() } else { tick.lose() }
        }
    }

    pub fn is_last_orders(&self, clock: &impl Clock) -> bool {
        self.clock.left(clock) <= LAST_ORDERS_SECONDS
    }

    /// One for the target, two for a quarter more, and three for half as much again.
    pub fn stars(&self) -> u32 {
        (4..=6).filter(|quarters| 4 * self.takings >= quarters * self.target).count() as u32
    }

    /// Takes the money for a pizza, from a customer with some share of their patience left.
    pub fn sell(&mut self, tick: &Tick, recipe: Recipe, patience: f32) -> Verdict {
        let tip = (BEST_TIP * patience).ceil() as u32 * (1 + u32::from(self.is_last_orders(tick)));
        let pay = recipe.price() + tip + self.streak.min(BEST_STREAK_BONUS);
        self.news.push(News::Delivered(recipe, Verdict::Paid(pay)));
        if self.takings < self.target && self.takings + pay >= self.target {
            self.news.push(News::TargetReached);
        }
        self.takings += pay;
        self.streak += 1;
        self.served += 1;
        Verdict::Paid(pay)
    }

    pub fn waste(&mut self, recipe: Recipe, verdict: Verdict) -> Verdict {
        self.news.push(News::Delivered(recipe, verdict));
        self.streak = 0;
        self.wasted += 1;
        verdict
    }
}
