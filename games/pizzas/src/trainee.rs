//! The trainee, who cannot both run the wheel and fetch toppings.

use crate::belt::Belt;
use crate::kitchen::{News, Tubs};
use crate::layout::Station;
use crate::recipe::{MOST_TOPPINGS, Part, Recipe};
use crate::seats::Refusal;
use crate::shift::Difficulty;
use firecrest::prelude::*;

const POWER_PER_STEP: f32 = 0.15;
/// The power that the wheel loses in a second: a fixed part, and a share of what it has.
const FRICTION: f32 = 0.07;
const DRAG: f32 = 0.35;
/// A leap between two stations takes longer with each crate.
const LEAP_SECONDS: f32 = 0.55;
const SECONDS_PER_CRATE: f32 = 0.2;
const MOST_ERRANDS: usize = 6;

#[derive(Clone, Serialize, Deserialize)]
pub struct Trainee {
    pub from: Station,
    /// Where the trainee is, or will be once the leap is over.
    pub at: Station,
    pub leap: Option<Timer>,
    /// Where to go after that.
    pub errands: Vec<Station>,
    pub carrying: Recipe,
    /// The crates that last went up, and the lift's ride.
    pub lifted: (Recipe, Timer),
    next_jam: Timer,
    seconds_between_jams: Option<f32>,
    /// Its own, because the game's would let the orders show in when the gears jam.
    random: Random,
}

impl Trainee {
    pub fn new(start: &mut Start, difficulty: &Difficulty) -> Self {
        let mut trainee = Self {
            from: Station::Wheel,
            at: Station::Wheel,
            leap: None,
            errands: Vec::with_capacity(MOST_ERRANDS),
            carrying: Recipe::default(),
            lifted: Default::default(),
            next_jam: Timer::default(),
            seconds_between_jams: difficulty.seconds_between_jams,
            random: Random::new(start.random.bits().into()),
        };
        trainee.plan_jam(start);
        trainee
    }

    pub fn is_in_wheel(&self) -> bool {
        self.at == Station::Wheel && self.leap.is_none()
    }

    /// The stations that are still to be reached, in order.
    pub fn route(&self) -> impl Iterator<Item = Station> {
        let next = self.leap.map(|_| self.at);
        next.into_iter().chain(self.errands.iter().copied())
    }

    /// The crates that will be in hand at the end of the route.
    pub fn load(&self) -> Recipe {
        self.route().fold(self.carrying, |load, station| match station {
            Station::Shelf(topping) => load.with(topping),
            Station::Lift => Recipe::default(),
            _ => load,
        })
    }

    /// A press is a step in the wheel, or else one more errand.
    pub fn press(
        &mut self,
        station: Station,
        belt: &mut Belt,
        news: &mut Vec<News>,
    ) -> Result<(), Refusal> {
        let (load, is_busy) = (self.load(), self.route().next().is_some());
        match station {
            Station::Wheel if is_busy => {}
            Station::Wheel if self.at == Station::Wheel => {
                if belt.is_jammed {
                    return Err(Refusal::Jammed);
                }
                belt.power = (belt.power + POWER_PER_STEP).min(1.0);
                news.push(News::Stepped);
            }
            Station::Shelf(topping) if load.has(topping) => {}
            Station::Shelf(_) if load.toppings().count() == MOST_TOPPINGS => {
                return Err(Refusal::ThreeAtMost);
            }
            Station::Lift if self.route().last() == Some(station) => {}
            Station::Lift if load.is_empty() => return Err(Refusal::NothingCarried),
            Station::Gears if !belt.is_jammed => return Err(Refusal::NotJammed),
            Station::Gears if self.route().any(|it| it == station) => {}
            _ if self.errands.len() < MOST_ERRANDS => self.errands.push(station),
            _ => {}
        }
        Ok(())
    }

    pub fn update(&mut self, tick: &Tick, belt: &mut Belt, tubs: &mut Tubs, news: &mut Vec<News>) {
        belt.power = math::approach(belt.power, 0.0, (FRICTION + DRAG * belt.power) * DT);
        if self.next_jam.just_done(tick) {
            (belt.is_jammed, belt.power) = (true, 0.0);
            news.push(News::Jammed);
        }
        if self.leap.take_if(|leap| leap.done(tick)).is_some() {
            news.extend(self.land(tick, belt, tubs));
        }
        if self.leap.is_some() {
            return;
        }
        if !self.errands.is_empty() {
            let next = self.errands.remove(0);
            self.leap_to(tick, next);
        } else if self.carrying.is_empty() && self.at != Station::Wheel {
            self.leap_to(tick, Station::Wheel);
        }
    }

    fn leap_to(&mut self, tick: &Tick, station: Station) {
        let crates = self.carrying.toppings().count() as f32;
        (self.from, self.at) = (self.at, station);
        self.leap = Some(Timer::new(tick, LEAP_SECONDS + SECONDS_PER_CRATE * crates));
    }

    fn land(&mut self, tick: &Tick, belt: &mut Belt, tubs: &mut Tubs) -> Option<News> {
        match self.at {
            Station::Wheel => None,
            Station::Shelf(topping) => {
                self.carrying = self.carrying.with(topping);
                Some(News::Lifted(topping))
            }
            Station::Lift => {
                self.lifted = (std::mem::take(&mut self.carrying), Timer::new(tick, 1.0));
                Some(tubs.fill(self.lifted.0))
            }
            Station::Gears => {
                belt.is_jammed = false;
                self.plan_jam(tick);
                // The sock that was stuck is as good as any other.
                tubs.set(Part::Sock, tubs.left(Part::Sock) + 1);
                Some(News::Unjammed)
            }
        }
    }

    fn plan_jam(&mut self, clock: &impl Clock) {
        if let Some(seconds) = self.seconds_between_jams {
            self.next_jam = Timer::new(clock, seconds * self.random.range(0.7..1.3));
        }
    }
}
