//! The front counter: customers, their orders, and the manager's call-outs.

use crate::belt::Pizza;
use crate::kitchen::{Kitchen, check_is_pizza};
use crate::layout::Button;
use crate::recipe::{Recipe, TOPPINGS};
use crate::seats::Refusal;
use crate::shift::{Shift, Verdict};
use firecrest::prelude::*;

pub const SPOTS: usize = 4;
pub const MOST_BREADSTICKS: u32 = 3;
/// Below this share of their patience, a customer grumbles.
pub const CROSS: f32 = 0.3;
const FACES: u8 = 8;
const SECONDS_PER_BREADSTICK: f32 = 15.0;
const PATIENCE_PER_BREADSTICK: f32 = 0.3;
/// The longest that the counter stays empty.
const LULL_SECONDS: f32 = 1.5;
/// Nobody comes in who could not be served before closing time.
const DOORS_SHUT_SECONDS: f32 = 10.0;
const FAREWELL_SECONDS: f32 = 1.3;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Order {
    /// How many customers came before.
    pub number: u32,
    pub recipe: Recipe,
    /// How many of that pizza are still wanted.
    pub count: u8,
    pub face: u8,
    /// From 1 down to 0, when the customer leaves.
    pub patience: f32,
    pub arrived: Timer,
    /// When this ends, the customer swaps a topping.
    pub doubt: Timer,
    /// Runs for a while after they have.
    pub changed: Timer,
    /// Runs while they eat a breadstick.
    pub munching: Timer,
}

/// A customer on the way out.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Farewell {
    pub face: u8,
    pub is_happy: bool,
    pub timer: Timer,
}

/// A pizza that came out of a kitchen, and the spot that it went to, if not to the dog.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Delivery {
    pub pizza: Pizza,
    pub verdict: Verdict,
    pub spot: Option<u8>,
    pub since: Timer,
}

/// What happened in this tick. Each number is a spot.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum News {
    Ordered(u8),
    ChangedMind(u8),
    Grumbled(u8),
    WalkedOut(u8),
    Fed(u8),
    Paid(u8, u32),
    Noted,
    Called,
    Cleared,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Counter {
    /// No two are for the same pizza.
    pub orders: [Option<Order>; SPOTS],
    pub farewells: [Option<Farewell>; SPOTS],
    /// The call-out that the manager is putting together.
    pub draft: Recipe,
    /// The latest call-out, where several kitchens make it worth repeating.
    pub again: Option<Recipe>,
    pub shouting: Timer,
    pub breadsticks: u32,
    pub delivery: Option<Delivery>,
    pub news: Vec<News>,
    customers: u32,
    next_customer: Timer,
    faces: Bag<u8>,
    /// How many pizzas each customer wants.
    counts: Bag<u8>,
}

impl Counter {
    pub fn new(start: &Start, kitchens: u8) -> Self {
        Self {
            orders: [None; SPOTS],
            farewells: [None; SPOTS],
            draft: Recipe::default(),
            again: None,
            shouting: Timer::default(),
            breadsticks: MOST_BREADSTICKS,
            delivery: None,
            news: Vec::with_capacity(16),
            customers: 0,
            next_customer: Timer::new(start, 0.6),
            faces: Bag::new(0..FACES),
            counts: Bag::new(1..=kitchens),
        }
    }

    pub fn update(&mut self, tick: &mut Tick, shift: &Shift, kitchens: &[Kitchen]) {
        if tick.every(SECONDS_PER_BREADSTICK) {
            self.breadsticks = MOST_BREADSTICKS.min(self.breadsticks + 1);
        }
        for spot in 0..SPOTS as u8 {
            self.keep_waiting(tick, spot, shift);
            self.think_again(tick, spot, kitchens);
        }
        let is_empty = self.orders.iter().all(Option::is_none);
        if is_empty && self.next_customer.left(tick) > LULL_SECONDS {
            self.next_customer = Timer::new(tick, LULL_SECONDS);
        }
        if self.next_customer.done(tick) && shift.clock.left(tick) > DOORS_SHUT_SECONDS {
            self.let_in(tick, shift);
        }
    }

    pub fn press(
        &mut self,
        tick: &Tick,
        button: Button,
        kitchens: &mut [Kitchen],
    ) -> Result<(), Refusal> {
        let news = match button {
            Button::Part(part) => {
                self.draft = match self.draft {
                    draft if draft.has(part) && part.tub().is_some() => draft.without(part),
                    draft if draft.has_room_for(part) => draft.with(part),
                    _ => return Err(Refusal::ThreeAtMost),
                };
                News::Noted
            }
            Button::Call(kitchen) => {
                let recipe = self.again.filter(|_| self.draft.is_empty()).unwrap_or(self.draft);
                check_is_pizza(recipe)?;
                kitchens[usize::from(kitchen)].hear_call(tick, recipe);
                self.again = (kitchens.len() > 1).then_some(recipe);
                (self.draft, self.shouting) = (Recipe::default(), Timer::new(tick, 0.6));
                News::Called
            }
            Button::Bin => {
                self.draft = Recipe::default();
                while let Some(recipe) = self.unwanted_call(kitchens) {
                    kitchens.iter_mut().rev().any(|kitchen| kitchen.scratch_call(recipe));
                }
                News::Cleared
            }
            Button::Customer(spot) => {
                let Some(order) = &mut self.orders[usize::from(spot)] else { return Ok(()) };
                self.breadsticks = self.breadsticks.checked_sub(1).ok_or(Refusal::NoBreadsticks)?;
                order.patience = (order.patience + PATIENCE_PER_BREADSTICK).min(1.0);
                order.munching = Timer::new(tick, 1.2);
                News::Fed(spot)
            }
            _ => return Ok(()),
        };
        self.news.push(news);
        Ok(())
    }

    /// Gives a pizza to whoever wants one like it, however the kitchen came to hear of it.
    pub fn serve(&mut self, tick: &Tick, pizza: Pizza, shift: &mut Shift) {
        let wanted = self.order_for(pizza.recipe).filter(|_| !pizza.is_burnt());
        let verdict = match wanted {
            Some((_, order)) => shift.sell(tick, pizza.recipe, order.patience),
            None if pizza.is_burnt() => shift.waste(pizza.recipe, Verdict::Burnt),
            None => shift.waste(pizza.recipe, Verdict::Wrong),
        };
        if let (Some((spot, order)), Verdict::Paid(pay)) = (wanted, verdict) {
            self.news.push(News::Paid(spot, pay));
            self.orders[usize::from(spot)] = Some(Order { count: order.count - 1, ..order });
            if order.count == 1 {
                self.send_off(tick, spot, true);
            }
        }
        let spot = wanted.map(|(spot, _)| spot);
        self.delivery = Some(Delivery { pizza, verdict, spot, since: Timer::new(tick, 0.0) });
    }

    /// A call-out on some kitchen's rail that would make a pizza too many.
    pub fn unwanted_call(&self, kitchens: &[Kitchen]) -> Option<Recipe> {
        let calls = kitchens.iter().flat_map(|kitchen| &kitchen.calls);
        calls.map(|call| call.recipe).find(|&recipe| {
            let coming = kitchens.iter().map(|it| it.called(recipe) + it.belt.carries(recipe));
            coming.sum::<u8>() > self.order_for(recipe).map_or(0, |(_, order)| order.count)
        })
    }

    fn order_for(&self, recipe: Recipe) -> Option<(u8, Order)> {
        let mut orders = (0..).zip(self.orders).filter_map(|(spot, order)| Some((spot, order?)));
        orders.find(|(_, order)| order.recipe == recipe)
    }

    fn let_in(&mut self, tick: &mut Tick, shift: &Shift) {
        let is_free = |&spot: &usize| {
            self.orders[spot].is_none() && self.farewells[spot].is_none_or(|it| it.timer.done(tick))
        };
        let Some(spot) = (0..SPOTS).find(is_free) else { return };
        let difficulty = &shift.difficulty;
        // The first orders are plain, so that everyone can find their feet.
        let [fewest, most] = difficulty.toppings;
        let is_early = self.customers < 2;
        let toppings = if is_early { fewest } else { tick.random.whole(fewest..=most) };
        let recipe = Recipe::random(tick.random, toppings as usize);
        if self.order_for(recipe).is_some() {
            return;
        }
        let is_fickle = !is_early && tick.random.chance(difficulty.fickleness);
        let doubt_seconds = tick.random.range(3.0..5.0);
        self.orders[spot] = Some(Order {
            number: self.customers,
            recipe,
            count: self.counts.draw(tick.random),
            face: self.faces.draw(tick.random),
            patience: 1.0,
            arrived: Timer::new(tick, 0.5),
            doubt: if is_fickle { Timer::new(tick, doubt_seconds) } else { Timer::default() },
            changed: Timer::default(),
            munching: Timer::default(),
        });
        self.customers += 1;
        let gap = difficulty.seconds_between_customers * tick.random.range(0.7..1.3);
        self.next_customer = Timer::new(tick, gap);
        self.news.push(News::Ordered(spot as u8));
    }

    fn keep_waiting(&mut self, tick: &Tick, spot: u8, shift: &Shift) {
        let Some(order) = &mut self.orders[usize::from(spot)] else { return };
        let was_calm = order.patience >= CROSS;
        order.patience -= DT / shift.difficulty.patience_seconds;
        if order.patience <= 0.0 {
            self.send_off(tick, spot, false);
            self.news.push(News::WalkedOut(spot));
        } else if was_calm && order.patience < CROSS {
            self.news.push(News::Grumbled(spot));
        }
    }

    /// A fickle customer swaps one topping, unless their pizza is on a belt already.
    fn think_again(&mut self, tick: &mut Tick, spot: u8, kitchens: &[Kitchen]) {
        let slot = usize::from(spot);
        let Some(order) = self.orders[slot].filter(|it| it.doubt.just_done(tick)) else { return };
        let old = tick.random.pick(order.recipe.toppings());
        let new = tick.random.pick(TOPPINGS.into_iter().filter(|&it| !order.recipe.has(it)));
        let (Some(old), Some(new)) = (old, new) else { return };
        let recipe = order.recipe.without(old).with(new);
        let is_too_late = kitchens.iter().any(|kitchen| kitchen.belt.carries(order.recipe) > 0);
        if !is_too_late && self.order_for(recipe).is_none() {
            let changed = Timer::new(tick, 2.5);
            self.orders[slot] = Some(Order { recipe, patience: 1.0, changed, ..order });
            self.news.push(News::ChangedMind(spot));
        }
    }

    fn send_off(&mut self, tick: &Tick, spot: u8, is_happy: bool) {
        let timer = Timer::new(tick, FAREWELL_SECONDS);
        self.farewells[usize::from(spot)] = self.orders[usize::from(spot)]
            .take()
            .map(|order| Farewell { face: order.face, is_happy, timer });
    }
}
