//! The castaway: walking, hunger, wounds and the bag.

use crate::Wilds;
use crate::controls::MOVE;
use crate::fx;
use crate::island::Ground;
use crate::land::cell;
use firecrest::prelude::*;

pub const SPEED: f32 = 78.0;
const FOOTPRINT: Vec2 = vec2(10.0, 8.0);
/// How long a full stomach lasts, and how long each half heart lasts after that.
const FED_SECONDS: f32 = 150.0;
const STARVING_SECONDS: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Item {
    Wood,
    Stone,
    Arrows,
    Berries,
    Meat,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Pose {
    Free,
    Chopping,
    Drawing,
    Loosing,
    Hurt,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Hero {
    pub walker: Walker,
    /// In half hearts.
    pub health: Health,
    /// From 0 when starving to 1.
    pub fed: f32,
    pub bag: Inventory<Item>,
    /// The latest thing to go in the bag, while its slot jumps.
    pub gained: (Item, Timer),
    pub aim: Aim,
    pub pose: Pose,
    pub pose_timer: Timer,
    /// The prop that was struck last, how often, and for how long it shakes.
    pub struck: Option<(u16, u8, Timer)>,
    shove: Vec2,
}

impl Hero {
    pub fn new(at: Vec2, hearts: u32) -> Self {
        let mut bag = Inventory::default();
        bag.add(Item::Arrows, 10);
        bag.add(Item::Berries, 2);
        Self {
            walker: Walker::new(at, FOOTPRINT),
            health: Health::new(2 * hearts),
            fed: 1.0,
            bag,
            gained: (Item::Wood, Timer::default()),
            aim: Aim::default(),
            pose: Pose::Free,
            pose_timer: Timer::default(),
            struck: None,
            shove: Vec2::ZERO,
        }
    }

    pub fn at(&self) -> Vec2 {
        self.walker.at()
    }

    pub fn hitbox(&self) -> Rect {
        Rect::centered(self.at(), vec2(11.0, 12.0))
    }

    pub fn begin(&mut self, clock: &impl Clock, pose: Pose, seconds: f32) {
        (self.pose, self.pose_timer) = (pose, Timer::new(clock, seconds));
    }

    pub fn gain(&mut self, clock: &impl Clock, item: Item, count: u32) {
        self.bag.add(item, count);
        self.gained = (item, Timer::new(clock, 0.2));
    }

    pub fn has(&self, cost: &[(Item, u32)]) -> bool {
        cost.iter().all(|&(item, count)| self.bag.count(item) >= count)
    }

    /// Pays all of a cost, or none of it.
    pub fn pay(&mut self, cost: &[(Item, u32)]) -> bool {
        let can_pay = self.has(cost);
        if can_pay {
            cost.iter().for_each(|&(item, count)| self.bag.remove(item, count));
        }
        can_pay
    }

    /// Takes a blow that pushes some way.
    pub fn hurt(&mut self, tick: &mut Tick, points: u32, way: Vec2) {
        if self.health.hurt(tick, points, 1.1).is_some() {
            self.shove = way * 170.0;
            self.begin(tick, Pose::Hurt, 0.2);
            tick.play("sounds/ouch");
            tick.shake(4.0);
            tick.flash(fx::CORAL.faded(0.25));
            tick.burst(fx::HIT, self.at() - Vec2::Y * 14.0);
        }
    }

    pub fn hunger(&mut self, tick: &mut Tick, pace: f32) {
        let was_fed = self.fed > 0.2;
        self.fed = (self.fed - pace * DT / FED_SECONDS).max(0.0);
        if was_fed && self.fed <= 0.2 {
            tick.play("sounds/rumble");
            tick.describe("You are hungry");
        }
        if self.fed == 0.0 && tick.every(STARVING_SECONDS) {
            self.hurt(tick, 1, Vec2::ZERO);
        }
    }

    /// Meat is kept for a great need, while there are berries.
    pub fn eat(&mut self, tick: &mut Tick) {
        let missing = self.health.full() - self.health.left();
        let (meat, berries) = ((Item::Meat, 0.5, 3), (Item::Berries, 0.2, 1));
        let menu = if missing >= 3 || self.fed < 0.3 { [meat, berries] } else { [berries, meat] };
        if missing == 0 && self.fed > 0.9 {
            self.refuse(tick, "Not hungry");
        } else if let Some((_, fills, heals)) = menu.into_iter().find(|food| self.bag.take(food.0))
        {
            self.fed = (self.fed + fills).min(1.0);
            self.heal(tick, heals);
            tick.play("sounds/eat");
            tick.burst(fx::CRUMBS, self.at() - Vec2::Y * 18.0);
        } else {
            self.refuse(tick, "Nothing to eat");
        }
    }

    pub fn heal(&mut self, tick: &mut Tick, points: u32) {
        if !self.health.is_out() && self.health.heal(points) > 0 {
            tick.burst(fx::HEART, self.at() - Vec2::Y * 28.0);
        }
    }

    pub fn gain_heart(&mut self, tick: &mut Tick) {
        self.health.set_full((self.health.full() + 2).min(20));
        self.health.heal(u32::MAX);
        tick.burst(Particles { count: 6, spread: 2.0, ..fx::HEART }, self.at() - Vec2::Y * 24.0);
    }

    pub fn refuse(&self, tick: &mut Tick, reason: &str) {
        tick.play("sounds/nope");
        tick.popup(reason, self.at() - Vec2::Y * 34.0, fx::CREAM);
        tick.describe(reason);
    }

    pub fn recover(&mut self, clock: &impl Clock) {
        self.health.heal(u32::MAX);
        self.health.protect(clock, 2.0);
        (self.fed, self.pose, self.shove) = (self.fed.max(0.6), Pose::Free, Vec2::ZERO);
    }
}

impl Wilds {
    pub(crate) fn walk(&mut self, tick: &mut Tick) {
        let (hero, tilt) = (&mut self.hero, tick.stick(MOVE));
        let share = match hero.pose {
            Pose::Free => 1.0,
            Pose::Drawing | Pose::Loosing => 0.65,
            Pose::Chopping => 0.3,
            Pose::Hurt => 0.0,
        };
        hero.walker.step(tick, tilt * SPEED * share + hero.shove, &self.land.walls_on_foot());
        hero.shove = hero.shove.move_towards(Vec2::ZERO, 800.0 * DT);
        if hero.pose == Pose::Free {
            hero.walker.heading.turn_to(tilt);
        }
        if hero.walker.is_moving(tick) && tick.every(0.25) {
            tick.play("sounds/step");
            if matches!(self.land.island().ground(cell(hero.at())), Ground::Sand | Ground::Trail) {
                tick.burst(fx::DUST, hero.at());
            }
        }
    }
}
