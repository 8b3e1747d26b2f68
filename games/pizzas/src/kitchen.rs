//! A kitchen: the chef's board and tubs, the rail of call-outs, and what keeps them supplied.

use crate::belt::{Belt, Pizza};
use crate::layout::Button;
use crate::recipe::{Part, Recipe, TOPPINGS};
use crate::seats::Refusal;
use crate::shift::Difficulty;
use crate::trainee::Trainee;
use firecrest::prelude::*;

pub const MOST_CALLS: usize = 4;
/// What a kitchen has instead of a trainee.
const MOTOR_POWER: f32 = 0.5;
const SECONDS_BETWEEN_DELIVERIES: f32 = 6.0;

/// What happened in this tick.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum News {
    Called(Recipe),
    Scratched(Recipe),
    Added(Part),
    Removed(Part),
    Binned,
    Sent,
    RanOut(Part),
    AskedFor(Part),
    FireSank,
    Stoked,
    Baked,
    Smoking,
    Burnt,
    Stepped,
    Lifted(Part),
    Restocked(Recipe),
    Jammed,
    Unjammed,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Call {
    pub recipe: Recipe,
    pub heard: Timer,
}

/// The chef's supply of each topping.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Tubs {
    helpings: [u8; TOPPINGS.len()],
    pub size: u8,
    /// The empty ones that the chef has asked for.
    pub asked: Recipe,
}

impl Tubs {
    /// Dough and sauce never run out.
    pub fn left(&self, part: Part) -> u8 {
        part.tub().map_or(self.size, |tub| self.helpings[tub])
    }

    pub fn set(&mut self, part: Part, helpings: u8) {
        if let Some(tub) = part.tub() {
            self.helpings[tub] = helpings.min(self.size);
            self.asked = self.asked.without(part);
        }
    }

    /// The emptiest, with what the chef has asked for first, unless all are full.
    pub fn most_needed(&self, except: Recipe) -> Option<Part> {
        let needed =
            TOPPINGS.into_iter().filter(|&it| self.left(it) < self.size && !except.has(it));
        needed.min_by_key(|&it| (!self.asked.has(it), self.left(it)))
    }

    pub fn fill(&mut self, crates: Recipe) -> News {
        crates.toppings().for_each(|topping| self.set(topping, self.size));
        News::Restocked(crates)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Kitchen {
    /// The chef's choice is first, and otherwise the oldest.
    pub calls: Vec<Call>,
    pub board: Recipe,
    pub tubs: Tubs,
    pub belt: Belt,
    pub trainee: Option<Trainee>,
    pub news: Vec<News>,
}

pub fn check_is_pizza(recipe: Recipe) -> Result<(), Refusal> {
    recipe.size().ok_or(Refusal::NoSize)?;
    recipe.base().ok_or(Refusal::NoBase).map(drop)
}

impl Kitchen {
    pub fn new(start: &mut Start, difficulty: &Difficulty, has_trainee: bool) -> Self {
        let mut helpings = [1, 1, 2, 2, 2, 3];
        start.random.shuffle(&mut helpings);
        Self {
            calls: Vec::with_capacity(MOST_CALLS),
            board: Recipe::default(),
            tubs: Tubs { helpings, size: difficulty.tub_size, asked: Recipe::default() },
            belt: Belt::new(),
            trainee: has_trainee.then(|| Trainee::new(start, difficulty)),
            news: Vec::with_capacity(32),
        }
    }

    /// Gives the pizza that leaves for the counter.
    pub fn update(&mut self, tick: &Tick, difficulty: &Difficulty) -> Option<Pizza> {
        if let Some(trainee) = &mut self.trainee {
            trainee.update(tick, &mut self.belt, &mut self.tubs, &mut self.news);
        } else {
            self.belt.power = MOTOR_POWER;
            if tick.every(SECONDS_BETWEEN_DELIVERIES)
                && let Some(topping) = self.tubs.most_needed(Recipe::default())
            {
                self.news.push(self.tubs.fill(Recipe::default().with(topping)));
            }
        }
        self.belt.update(tick, difficulty.burn_seconds, &mut self.news)
    }

    /// On a full rail, the first call-out falls off.
    pub fn hear_call(&mut self, tick: &Tick, recipe: Recipe) {
        if self.calls.len() == MOST_CALLS {
            self.calls.remove(0);
        }
        self.calls.push(Call { recipe, heard: Timer::new(tick, 0.5) });
        self.news.push(News::Called(recipe));
    }

    /// Takes back the latest call-out for a pizza, and gives whether there was one.
    pub fn scratch_call(&mut self, recipe: Recipe) -> bool {
        let Some(place) = self.calls.iter().rposition(|call| call.recipe == recipe) else {
            return false;
        };
        self.calls.remove(place);
        self.news.push(News::Scratched(recipe));
        true
    }

    /// How many call-outs for a pizza are on the rail.
    pub fn called(&self, recipe: Recipe) -> u8 {
        self.calls.iter().filter(|call| call.recipe == recipe).count() as u8
    }

    pub fn chef_presses(&mut self, tick: &Tick, button: Button) -> Result<(), Refusal> {
        match button {
            Button::Part(part) => self.use_part(part)?,
            Button::Belt => self.send()?,
            Button::Bin => {
                self.board = Recipe::default();
                self.news.push(News::Binned);
            }
            Button::Oven => {
                self.belt.stoke();
                self.news.push(News::Stoked);
            }
            Button::Slip(place) if usize::from(place) < self.calls.len() => {
                self.calls[..=usize::from(place)].rotate_right(1);
                self.calls[0].heard = Timer::new(tick, 0.5);
            }
            _ => {}
        }
        Ok(())
    }

    pub fn trainee_presses(&mut self, button: Button) -> Result<(), Refusal> {
        let (Some(trainee), Button::Go(station)) = (&mut self.trainee, button) else {
            return Ok(());
        };
        trainee.press(station, &mut self.belt, &mut self.news)
    }

    /// A topping that is on the pizza goes back in its tub, and an empty tub rings for the trainee.
    fn use_part(&mut self, part: Part) -> Result<(), Refusal> {
        let left = self.tubs.left(part);
        if part.tub().is_some() && self.board.has(part) {
            self.board = self.board.without(part);
            self.tubs.set(part, left + 1);
            self.news.push(News::Removed(part));
        } else if left == 0 {
            self.tubs.asked = self.tubs.asked.with(part);
            self.news.push(News::AskedFor(part));
        } else {
            self.board.with(part).size().ok_or(Refusal::NoSize)?;
            if !self.board.has_room_for(part) {
                return Err(Refusal::ThreeAtMost);
            }
            self.board = self.board.with(part);
            self.tubs.set(part, left - 1);
            self.news.push(News::Added(part));
            self.news.extend((self.tubs.left(part) == 0).then_some(News::RanOut(part)));
        }
        Ok(())
    }

    fn send(&mut self) -> Result<(), Refusal> {
        check_is_pizza(self.board)?;
        if !self.belt.has_room() {
            return Err(Refusal::BeltIsFull);
        }
        let recipe = std::mem::take(&mut self.board);
        if let Some(place) = self.calls.iter().position(|call| call.recipe == recipe) {
            self.calls.remove(place);
        }
        self.belt.pizzas.push(Pizza::raw(recipe));
        self.news.push(News::Sent);
        Ok(())
    }
}
