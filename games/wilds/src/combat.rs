//! The bow, what flies, and what it does to beasts.

use crate::beasts::{Beast, Doing, Kind};
use crate::controls::{AIM, SHOOT};
use crate::hero::{Item, Pose};
use crate::{Wilds, fx};
use firecrest::prelude::*;

pub const ARROW_SPEED: f32 = 300.0;
pub const ARROW_RANGE: f32 = 210.0;
/// Arrows collide on the ground, and are drawn this far above it.
pub const ARROW_HEIGHT: Vec2 = vec2(0.0, 12.0);
/// A stick or the keys aim at a beast that is within the angle of this cosine.
const ASSIST: f32 = 0.9;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Missile {
    pub shot: Shot,
    /// Otherwise it is a toad's spit.
    pub is_arrow: bool,
}

impl Missile {
    pub fn spit(Launch { at, velocity }: Launch) -> Self {
        Self { shot: Shot::new(at, velocity, 2.0, 150.0), is_arrow: false }
    }
}

impl Wilds {
    pub(crate) fn use_bow(&mut self, tick: &mut Tick) {
        let chest = self.camera.to_screen(self.hero.at() - ARROW_HEIGHT);
        let wants = self.hero.aim.update(tick, AIM, chest) || tick.held(SHOOT);
        let is_free = self.hero.pose == Pose::Free && !self.boat.is_manned;
        if is_free && wants && self.hero.bag.count(Item::Arrows) > 0 {
            self.hero.begin(tick, Pose::Drawing, 0.28);
            tick.play("sounds/creak");
        } else if is_free && wants && (tick.pressed(SHOOT) || tick.every(1.0)) {
            self.hero.refuse(tick, "No arrows");
        }
        if self.hero.pose != Pose::Drawing {
            return;
        }
        let way = self.assisted_aim();
        self.hero.walker.heading.turn_to(way);
        if self.hero.pose_timer.done(tick) && self.hero.bag.take(Item::Arrows) {
            let shot = Shot::new(self.hero.at(), way * ARROW_SPEED, 2.0, ARROW_RANGE);
            self.missiles.push(Missile { shot, is_arrow: true });
            self.hero.begin(tick, Pose::Loosing, 0.16);
            tick.play("sounds/twang");
        }
    }

    fn assisted_aim(&self) -> Vec2 {
        let (at, Aim { way, pointer }) = (self.hero.at(), self.hero.aim);
        let beasts = self.beasts.near(at, ARROW_RANGE).filter(|beast| beast.kind != Kind::Turtle);
        let ways = beasts
            .map(|beast| beast.at() - at)
            .filter(|to| to.normalize_or_zero().dot(way) > ASSIST);
        let nearest = ways.min_by(|a, b| a.length().total_cmp(&b.length()));
        nearest.filter(|_| pointer.is_none()).map_or(way, Vec2::normalize)
    }

    pub(crate) fn fly_missiles(&mut self, tick: &mut Tick) {
        let mut missiles = std::mem::take(&mut self.missiles);
        missiles.retain_mut(|Missile { shot, is_arrow }| match is_arrow {
            true => self.fly_arrow(tick, shot),
            false => self.fly_spit(tick, shot),
        });
        self.missiles = missiles;
    }

    /// Gives whether it flies on.
    fn fly_arrow(&mut self, tick: &mut Tick, arrow: &mut Shot) -> bool {
        let near = Rect::centered(arrow.at.get(), Vec2::splat(56.0));
        let targets = self.beasts.within(near).map(|beast| (beast.id, beast.hitbox()));
        let Some(impact) = arrow.fly(tick, &self.land.walls_in_flight(), targets) else {
            return true;
        };
        let (at, way) = (arrow.at.get(), arrow.velocity / ARROW_SPEED);
        match impact {
            Impact::Target(id) => self.wound_beasts(tick, near, way, |beast| beast.id == id),
            Impact::Wall(normal) => {
                let splinters = Particles { angle: normal.to_angle(), spread: 2.2, ..fx::CHIPS };
                tick.burst(splinters, at - ARROW_HEIGHT);
                tick.play("sounds/thunk").at(at);
            }
            Impact::Spent if self.land.island().is_walkable(crate::land::cell(at)) => {
                tick.burst(fx::DUST, at)
            }
            Impact::Spent => tick.burst(fx::DROPS, at),
        }
        false
    }

    fn fly_spit(&mut self, tick: &mut Tick, spit: &mut Shot) -> bool {
        let target = (!self.boat.is_manned).then(|| ((), self.hero.hitbox()));
        let Some(impact) = spit.fly(tick, &self.land.walls_in_flight(), target) else {
            return true;
        };
        tick.burst(fx::GOO, spit.at.get() - Vec2::Y * 7.0);
        if impact == Impact::Target(()) {
            self.hero.hurt(tick, 1, spit.velocity.normalize_or_zero() * 0.5);
        }
        false
    }

    /// Hits some of the beasts in an area. A dazed one takes double, and a turtle only hides.
    pub(crate) fn wound_beasts(
        &mut self,
        tick: &mut Tick,
        area: Rect,
        way: Vec2,
        is_hit: impl Fn(&Beast) -> bool,
    ) {
        let mut beasts = std::mem::take(&mut self.beasts);
        beasts.update(area, |beast| !is_hit(beast) || self.wound(tick, beast, way));
        self.beasts = beasts;
    }

    /// Gives whether it lives.
    fn wound(&mut self, tick: &mut Tick, beast: &mut Beast, way: Vec2) -> bool {
        let (at, nature) = (beast.at(), beast.kind.nature());
        tick.burst(fx::HIT, at - Vec2::Y * 9.0);
        if beast.kind == Kind::Turtle {
            beast.begin(tick, Doing::Hiding, 4.0);
            tick.play(nature.cry).at(at);
            return true;
        }
        let points = if beast.doing == Doing::Dazed { 2 } else { 1 };
        let tufts = Particles { angle: way.to_angle(), ..fx::TUFTS }.tinted(fx::coat(beast.kind));
        tick.burst(tufts, at - Vec2::Y * 9.0);
        if beast.health.hurt(tick, points, 0.0) == Some(Wound::Hurt) {
            (beast.shove, beast.flinch) = (way * 110.0, Timer::new(tick, 0.12));
            if beast.doing == Doing::Wandering {
                beast.begin(tick, Doing::Chasing, 2.5);
            }
            tick.play("sounds/hit").at(at);
            return true;
        }
        if let Some(lair) = beast.lair.and_then(|lair| self.lairs.all.get_mut(usize::from(lair))) {
            lair.alive -= 1;
        }
        self.spill(tick, Item::Meat, nature.meat, at);
        self.spill(tick, Item::Arrows, u16::from(beast.kind.is_hostile()), at);
        self.score += 10 * nature.health;
        tick.burst(fx::PUFF, at - Vec2::Y * 8.0);
        tick.play(if beast.kind.is_hostile() { "sounds/defeat" } else { nature.cry }).at(at);
        tick.shake(1.5);
        false
    }
}
