//! A whole play-through: the party in one level after another.

mod assault;
mod effect;
mod fight;
mod guide;
mod hearing;
mod machinery;
mod monsters;
mod speech;
mod stages;
mod walk;

pub use effect::{Effect, Mark};
pub use fight::Blow;
pub use guide::{Errand, Route};
pub use hearing::EYE_HEIGHT;
pub use machinery::{Gate, Lever};

use crate::controls::{self, Order, Orders};
use crate::dungeon::{Dungeon, Enemy};
use crate::monster::Monster;
use crate::party::{Class, Party};
use firecrest::prelude::*;

/// How many cells the party sees ahead.
pub const SIGHT: u32 = 4;

const LOG_LENGTH: u32 = 8;
const POINTS_A_LIFE: i64 = 500;

/// What a difficulty changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difficulty {
    /// Monsters' health, in percent.
    pub health: u32,
    /// Their damage, in percent.
    pub damage: u32,
    /// How often a fallen party returns to its checkpoint.
    pub lives: u32,
}

impl Difficulty {
    /// From easy to hard.
    pub const ALL: [Self; 3] = [
        Self { health: 85, damage: 75, lives: 5 },
        Self { health: 100, damage: 115, lives: 3 },
        Self { health: 120, damage: 150, lives: 2 },
    ];
}

/// Where the levels come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quest {
    /// The three designed levels.
    Campaign,
    /// Three random ones.
    Random,
    /// Only the one that it began with.
    Single,
}

/// What is going on. Each but `Ready` lasts until [`Crawl::beat`] is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// A level is about to begin.
    Opening,
    /// The party waits for an order.
    Ready,
    /// It turns, or has met a wall.
    Pausing,
    /// It glides to the next cell.
    Stepping,
    /// It takes the stairs.
    Climbing,
    /// A member acts.
    Acting,
    /// The monsters take their turns, from this one on.
    Monsters(u32),
    /// All have fallen.
    Fallen,
    /// The level is won.
    Cleared,
    /// The crawl is won or lost.
    Over(Outcome),
}

/// A play-through. It never ends the run itself: [`update`](Self::update) says how it stands.
#[derive(Clone, Serialize, Deserialize)]
pub struct Crawl {
    /// The level as it is now: items leave their cells when they are picked up.
    pub dungeon: Dungeon,
    /// Where the party is.
    pub glider: Glider,
    /// Who they are.
    pub party: Party,
    /// The level's monsters, also the hidden and the dead.
    pub monsters: Vec<Monster>,
    /// Its gates and portcullises.
    pub gates: Vec<Gate>,
    /// Its levers.
    pub levers: Vec<Lever>,
    /// What has been seen of it.
    pub automap: Automap,
    /// Its checkpoints, plates, inscriptions and ambushes that have been set off.
    pub triggers: Triggers,
    /// Blows and spells that may still be showing.
    pub effects: Vec<Effect>,
    /// What has happened.
    pub log: Log,
    /// The name of the place that the party is in, or nothing.
    pub place: String,
    /// Began when that changed.
    pub entered_place: Timer,
    /// Began when the level did, or when the party returned to its checkpoint.
    pub began: Timer,
    /// Runs while the party recoils from a wall, with the way to that wall.
    pub bump: (Timer, Facing),
    /// What is going on.
    pub phase: Phase,
    /// Runs until the phase is over.
    pub beat: Timer,
    /// Where the levels come from.
    pub quest: Quest,
    /// How hard it is.
    pub difficulty: Difficulty,
    /// How often the party can still return to its checkpoint.
    pub lives: u32,
    /// The cell that it returns to.
    pub checkpoint: IVec3,
    /// Whether the Knight's shield is up.
    pub is_guarding: bool,
    /// Whether the large map is open.
    pub shows_map: bool,
    /// How many monsters have been slain.
    pub kills: u32,
    /// How many steps have been taken.
    pub steps: u32,
    /// How many seats play.
    pub seats: u8,
    /// One turn for each member; its round ends with the monsters' turns.
    turns: Turns,
    /// Whether a member has acted in this round.
    is_committed: bool,
    orders: Orders,
    speech: speech::Pending,
    met: Vec<Enemy>,
}

impl Crawl {
    /// Plays one dungeon, which should have passed [`Dungeon::check`].
    pub fn new(dungeon: Dungeon, difficulty: Difficulty, seats: u8) -> Self {
        let mut crawl = Self {
            party: Party::new(seats, dungeon.look),
            dungeon: Dungeon::default(),
            glider: Glider::new(IVec3::ZERO, Facing::North),
            monsters: Vec::new(),
            gates: Vec::new(),
            levers: Vec::new(),
            automap: Automap::default(),
            triggers: Triggers::default(),
            effects: Vec::new(),
            log: Log::new(LOG_LENGTH),
            place: String::new(),
            entered_place: Timer::default(),
            began: Timer::default(),
            bump: Default::default(),
            phase: Phase::Opening,
            beat: Timer::default(),
            quest: Quest::Single,
            difficulty,
            lives: difficulty.lives,
            checkpoint: IVec3::ZERO,
            is_guarding: false,
            shows_map: false,
            kills: 0,
            steps: 0,
            seats,
            turns: Turns::new(4),
            is_committed: false,
            orders: Orders::default(),
            speech: Default::default(),
            met: Vec::new(),
        };
        crawl.move_into(dungeon);
        crawl
    }

    /// Runs one tick.
    pub fn update(&mut self, tick: &mut Tick) -> Outcome {
        for seat in 0..self.seats {
            match controls::pressed(&tick.seat(seat)) {
                Some(Order::Map) => self.shows_map ^= true,
                _ if self.shows_map && tick.seat(seat).pressed(Action::TAP) => {
                    self.shows_map = false
                }
                Some(order) => self.orders.add(tick, seat, order),
                None => {}
            }
        }
        while self.beat.done(tick) {
            match self.phase {
                Phase::Opening => self.open(tick),
                Phase::Ready => {
                    if !self.take_order(tick) {
                        break;
                    }
                }
                Phase::Pausing => self.phase = Phase::Ready,
                Phase::Stepping => self.land(tick),
                Phase::Climbing => self.arrive(tick),
                Phase::Acting => self.pass_turn(tick),
                Phase::Monsters(first) => self.move_monsters(tick, first as usize),
                Phase::Fallen => self.rise_again(tick),
                Phase::Cleared => self.go_deeper(tick),
                Phase::Over(outcome) => return outcome,
            }
        }
        Outcome::Playing
    }

    /// The party's experience, and something for each life that is left after a win.
    pub fn score(&self) -> i64 {
        let lives = if self.phase == Phase::Over(Outcome::Won) { self.lives } else { 0 };
        let experience: u32 = self.party.members.iter().map(|member| member.experience).sum();
        i64::from(experience) + i64::from(lives) * POINTS_A_LIFE
    }

    /// The cell that the party is in.
    pub fn here(&self) -> IVec3 {
        self.glider.cell()
    }

    /// Whether the party waits for an order, and has none to carry out.
    pub fn is_ready(&self) -> bool {
        self.phase == Phase::Ready
    }

    /// The member whose turn it is, while a monster is beside the party.
    pub fn actor(&self) -> Option<Class> {
        self.foe().map(|_| Class::ALL[usize::from(self.turns.seat())])
    }

    fn begin(&mut self, clock: &impl Clock, phase: Phase, seconds: f32) {
        (self.phase, self.beat) = (phase, Timer::new(clock, seconds));
    }

    /// Carries out the next order, if there is one.
    fn take_order(&mut self, tick: &mut Tick) -> bool {
        if !self.orders.is_retrying() {
            self.speak(tick);
        }
        let held = self.orders.held(tick).filter(|held| self.repeats(held.1));
        let Some((seat, order)) = self.orders.next().or(held) else { return false };
        let has_turn = self.actor().is_none_or(|actor| self.party.member(actor).seat == seat);
        match order {
            Order::Look => self.tell_all(tick),
            Order::Guide => self.tell_way(tick),
            Order::Turn(side) => self.face(tick, self.glider.facing().turned(side)),
            Order::Step(side) if has_turn => self.step(tick, seat, side),
            Order::Act if has_turn => self.act(tick, seat),
            Order::Skill if has_turn => self.use_skill(tick),
            Order::Potion if has_turn => self.drink(tick),
            _ => return false,
        }
        true
    }

    /// Holding a control walks on or fights on, but never into a wall or through a warning.
    fn repeats(&self, order: Order) -> bool {
        let is_calm = self.foe().is_none();
        match order {
            Order::Step(side) => {
                is_calm && self.way_in(self.glider.facing().turned(side)).is_some()
            }
            Order::Turn(_) => true,
            Order::Act => !is_calm && (self.is_guarding || !self.is_threatened()),
            _ => false,
        }
    }
}
