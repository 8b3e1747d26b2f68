//! The duck: walking, swimming, flying and aiming.

use crate::controls::{AIM, FLY, MOVE, SHOOT, SLAP};
use crate::items::Item;
use crate::levels::{Campus, Plan};
use crate::terrain::FOOTPRINT;
use crate::world::World;
use firecrest::prelude::*;

pub const WALK_SPEED: f32 = 92.0;
const SWIM_SPEED: f32 = 104.0;
const FLY_SPEED: f32 = 140.0;
const SNEAKER_FACTOR: f32 = 1.35;

/// The seconds of flight in a full stamina bar, and those that it takes to fill on land and in water.
pub const FLIGHT_SECONDS: f32 = 2.0;
const REST_SECONDS: [f32; 2] = [3.2, 1.4];
/// Shares of the bar: what taking off costs, and what it needs.
const TAKE_OFF_COST: f32 = 0.1;
pub const TAKE_OFF_NEED: f32 = 0.3;

/// Shots and slaps are on the ground for the rules, and are drawn this high above it.
pub const CHEST: Vec2 = vec2(0.0, -8.0);
const FLYING_HEIGHT: f32 = 13.0;

/// A stick is less exact than a mouse, so its aim bends to a foe that is within this cosine.
const ASSIST_COSINE: f32 = 0.94;

#[derive(Clone, Serialize, Deserialize)]
pub struct Duck {
    pub walker: Walker,
    pub velocity: Vec2,
    pub aim: Aim,
    pub health: Health,
    pub boosts: Statuses<Item>,
    /// From 0 to 1.
    pub stamina: f32,
    pub gait: Gait,
    pub lift: Moving<f32>,
    /// Where it would land: below it, unless something is in the way there.
    pub perch: Vec2,
    /// Until it can shoot again, slap again, and has got over a hit.
    pub reload: Timer,
    pub slap: Timer,
    pub reeling: Timer,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Gait {
    Walking,
    Swimming,
    Flying,
}

impl Duck {
    pub fn new(at: Vec2, hearts: u32) -> Self {
        Self {
            walker: Walker::new(at, FOOTPRINT),
            velocity: Vec2::ZERO,
            aim: Aim::default(),
            health: Health::new(hearts),
            boosts: Statuses::default(),
            stamina: 1.0,
            gait: Gait::Walking,
            lift: Moving::new(0.0),
            perch: at,
            reload: Timer::default(),
            slap: Timer::default(),
            reeling: Timer::default(),
        }
    }

    pub fn at(&self) -> Vec2 {
        self.walker.at()
    }

    pub fn is_flying(&self) -> bool {
        self.gait == Gait::Flying
    }

    /// It is smaller than the duck looks, so that a near miss is a miss.
    pub fn hitbox(&self) -> Circle {
        Circle::new(self.at(), 4.0)
    }

    /// How far the camera leans towards where it aims.
    pub fn gaze(&self, screen: Rect) -> Vec2 {
        self.aim
            .pointer
            .map_or(self.aim.way * 14.0, |at| (screen.clamp(at) - screen.center()) * 0.2)
    }
}

impl World {
    pub fn update_duck(&mut self, tick: &mut Tick, campus: &Campus) {
        let (plan, wish) = (self.plan(campus), self.madness.steer(tick.stick(MOVE)));
        self.choose_gait(tick, plan);
        self.travel(tick, plan, wish);
        let aims_by_stick = self.take_aim(tick, campus, wish);
        if self.duck.slap.done(tick) {
            if tick.held(SLAP) {
                self.slap(tick, campus);
            } else if (tick.held(SHOOT) || aims_by_stick) && self.duck.reload.done(tick) {
                self.shoot(tick);
            }
        }
    }

    fn choose_gait(&mut self, tick: &mut Tick, plan: &Plan) {
        let (at, before, duck) = (self.duck.at(), self.duck.gait, &mut self.duck);
        let can_land = plan.terrain.ground.solids.is_free(duck.walker.rect());
        let flies = match before {
            Gait::Flying => !can_land || (tick.held(FLY) && duck.stamina > 0.0),
            _ => tick.pressed(FLY) && duck.stamina >= TAKE_OFF_NEED,
        };
        let (is_wet, takes_off) = (plan.terrain.is_water(at), flies && before != Gait::Flying);
        duck.gait = if flies {
            Gait::Flying
        } else if is_wet {
            Gait::Swimming
        } else {
            Gait::Walking
        };
        duck.perch = if can_land { at } else { duck.perch };
        let change = match flies {
            _ if duck.boosts.has(Item::Feather) => DT,
            true => -DT / FLIGHT_SECONDS - f32::from(takes_off) * TAKE_OFF_COST,
            false => DT / REST_SECONDS[usize::from(is_wet)],
        };
        duck.stamina = (duck.stamina + change).clamp(0.0, 1.0);
        duck.lift.set(tick, math::approach(duck.lift.get(), f32::from(flies) * FLYING_HEIGHT, 1.6));

        if !flies && (tick.pressed(FLY) || (before == Gait::Flying && tick.held(FLY))) {
            tick.play("sounds/tired");
        } else if takes_off || (flies && tick.every(0.22)) {
            tick.play("sounds/flap");
        }
        if duck.gait != before && is_wet {
            self.puff(tick, "fx/splash", at);
            tick.play("sounds/splash");
        } else if !flies && duck.velocity.length() > 60.0 && tick.every(0.25) || duck.gait != before
        {
            self.puff(tick, if is_wet { "fx/ripple" } else { "fx/dust" }, at);
        }
    }

    fn travel(&mut self, tick: &Tick, plan: &Plan, wish: Vec2) {
        let (space, speed, grip) = match self.duck.gait {
            Gait::Walking => (&plan.terrain.ground, WALK_SPEED, 1100.0),
            Gait::Swimming => (&plan.terrain.ground, SWIM_SPEED, 520.0),
            Gait::Flying => (&plan.terrain.air, FLY_SPEED, 800.0),
        };
        let (walls, duck) = (self.walls(plan, space), &mut self.duck);
        if duck.is_flying() && duck.stamina == 0.0 && duck.perch != duck.at() {
            // Worn out over a hedge, it flutters to the nearest open ground, or else back.
            let steps =
                (1..=8u8).flat_map(|n| Heading::ALL.map(|it| it.way() * f32::from(n) * 3.0));
            let rect = duck.walker.rect();
            let is_open = |&step: &Vec2| {
                plan.terrain.ground.solids.is_free(rect.moved(step))
                    && walls.first_hit(rect, step).is_none()
            };
            duck.perch =
                steps.into_iter().find(is_open).map_or(duck.perch, |step| duck.at() + step);
            duck.velocity = Vec2::ZERO;
            return duck.walker.feet.set(tick, duck.at().move_towards(duck.perch, speed * DT));
        }
        let speed = speed * if duck.boosts.has(Item::Sneaker) { SNEAKER_FACTOR } else { 1.0 };
        duck.velocity = duck.velocity.move_towards(wish * speed, grip * DT);
        duck.walker.step(tick, duck.velocity, &walls);
    }

    /// Gives whether that is done with a stick.
    fn take_aim(&mut self, tick: &Tick, campus: &Campus, wish: Vec2) -> bool {
        let (at, mut aim) = (self.duck.at(), self.duck.aim);
        let by_stick = aim.update(tick, AIM, self.camera.to_screen(at + CHEST));
        if aim.pointer.is_none() {
            let is_fighting = by_stick || tick.held(SHOOT) || tick.held(SLAP);
            if !by_stick && self.duck.reload.elapsed(tick) > 0.4 {
                aim.way = wish.normalize_or(aim.way);
            }
            // A thumb that slaps cannot aim as well.
            let cosine = if tick.held(SLAP) && !by_stick { -1.0 } else { ASSIST_COSINE };
            let foes = self.foes.iter().filter(|foe| is_fighting && self.can_shoot(foe, campus));
            let ways = foes.map(|foe| foe.hitbox(campus).center() - at);
            let near = ways.filter(|way| {
                way.length() < 190.0 && way.normalize_or_zero().dot(aim.way) > cosine
            });
            aim.way = near
                .min_by_key(|way| way.length() as u32)
                .map_or(aim.way, |way| way.normalize_or(aim.way));
        }
        self.duck.aim = aim;
        self.duck.walker.heading.turn_to(aim.way);
        by_stick
    }
}
