//! Shots, slaps, and what comes of them.

use crate::bestiary::{Attack, Does, Goal, Moves};
use crate::draw::{self, FEATHERS};
use crate::duck::CHEST;
use crate::foes::{Doing, Foe};
use crate::items::Item;
use crate::levels::Campus;
use crate::world::World;
use firecrest::prelude::*;

pub const PEA_SPEED: f32 = 330.0;
const PEA_RANGE: f32 = 215.0;
const RELOAD_SECONDS: f32 = 0.17;
pub const SLAP_REACH: f32 = 30.0;
pub const SLAP_SECONDS: f32 = 0.36;
/// For a slap, a shot that is batted back, and a puffer's feather in another foe.
const HEAVY_DAMAGE: u32 = 3;
const STUN_SECONDS: f32 = 1.3;
pub const SAFE_SECONDS: f32 = 1.3;
const BLAST_RADIUS: f32 = 30.0;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Bullet {
    pub shot: Shot,
    pub sprite: Sprite,
    pub hurts: Hurts,
    /// How far above the others it is drawn.
    pub lift: f32,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Hurts {
    /// By so many points.
    Foes(u32),
    /// With whether it does so even in the air.
    Duck(bool),
}

impl World {
    pub fn shoot(&mut self, tick: &mut Tick) {
        let duck = &mut self.duck;
        let is_rapid = duck.boosts.has(Item::Chilli);
        duck.reload = Timer::new(tick, RELOAD_SECONDS * if is_rapid { 0.55 } else { 1.0 });
        duck.velocity -= duck.aim.way * 26.0;
        let fan: &[f32] = if duck.boosts.has(Item::PeaPod) { &[-0.16, 0.0, 0.16] } else { &[0.0] };
        for angle in fan {
            let way =
                Vec2::from_angle(angle + tick.random.range(-0.035..0.035)).rotate(duck.aim.way);
            let shot = Shot::new(duck.at(), way * PEA_SPEED, 3.0, PEA_RANGE);
            self.bullets.push(Bullet {
                shot,
                sprite: "shots/pea".into(),
                hurts: Hurts::Foes(1),
                lift: duck.lift.get(),
            });
        }
        tick.play("sounds/pea");
        tick.shake(0.5);
    }

    pub fn slap(&mut self, tick: &mut Tick, campus: &Campus) {
        let (at, way, plan) = (self.duck.at(), self.duck.aim.way, self.plan(campus));
        self.duck.slap = Timer::new(tick, SLAP_SECONDS);
        self.duck.velocity += way * 110.0;
        tick.play("sounds/swish");
        let walls = self.walls(plan, &plan.terrain.air);
        for index in 0..self.foes.len() {
            let foe = &self.foes[index];
            if self.is_in_play(foe)
                && !foe.is_leaping(campus)
                && self.slap_reaches(foe.hitbox(campus).clamp(at))
                && walls.is_clear(at, foe.at())
            {
                let is_heavy = foe.kind(campus).is_heavy();
                self.wound(tick, campus, index, HEAVY_DAMAGE, way * 230.0);
                if self.foes[index].is_up() && !is_heavy {
                    self.foes[index].begin(tick, Doing::Stunned, STUN_SECONDS);
                }
                self.hit_pause = self.hit_pause.max(4);
                tick.play("sounds/slap");
                tick.shake(2.5);
            }
        }
    }

    fn slap_reaches(&self, place: Vec2) -> bool {
        let gap = place - self.duck.at();
        gap.length() < SLAP_REACH && gap.dot(self.duck.aim.way) > -4.0
    }

    /// Whether peas can hit it now.
    pub fn can_shoot(&self, foe: &Foe, campus: &Campus) -> bool {
        let is_under = foe.kind(campus).moves == Moves::Lurks
            && matches!(foe.doing, Doing::Asleep | Doing::Hunting);
        self.is_in_play(foe) && !is_under && !foe.is_leaping(campus)
    }

    /// A foe lets fly its attack's volley, if that has one.
    pub fn throw(
        &mut self,
        tick: &mut Tick,
        campus: &Campus,
        index: usize,
        attack: &Attack,
        made: u8,
    ) {
        let (foe, Some(volley)) = (&self.foes[index], &attack.volley) else { return };
        let hurts = Hurts::Duck(foe.kind(campus).moves == Moves::Flies);
        for number in 0..volley.count {
            let fanned = (f32::from(number) - f32::from(volley.count - 1) / 2.0) * volley.spread;
            let is_wild = foe.mad && volley.count < 6;
            let wild = if is_wild { tick.random.range(-16.0..16.0) } else { 0.0 };
            let angle = (fanned + wild + volley.turn * f32::from(made)).to_radians();
            let velocity =
                Vec2::from_angle(angle).rotate(foe.aim) * volley.speed * self.difficulty.pace;
            let shot = Shot::new(foe.at(), velocity, 2.0, volley.range());
            self.bullets.push(Bullet { shot, sprite: volley.shot, hurts, lift: 0.0 });
        }
        self.sound(tick, "sounds/toss", foe.at());
    }

    pub fn update_bullets(&mut self, tick: &mut Tick, campus: &Campus) {
        // Backwards, because a hit removes its bullet and may add others.
        for index in (0..self.bullets.len()).rev() {
            let mut bullet = self.bullets[index];
            let flies_on = match bullet.hurts {
                Hurts::Foes(damage) => self.fly_at_foes(tick, campus, &mut bullet, damage),
                Hurts::Duck(is_high) => self.fly_at_duck(tick, campus, &mut bullet, is_high),
            };
            bullet.lift *= 0.9;
            self.bullets[index] = bullet;
            if !flies_on {
                self.bullets.swap_remove(index);
            }
        }
    }

    fn fly_at_foes(
        &mut self,
        tick: &mut Tick,
        campus: &Campus,
        bullet: &mut Bullet,
        damage: u32,
    ) -> bool {
        let (plan, way) = (self.plan(campus), bullet.shot.velocity.normalize_or_zero());
        let foes = self.foes.iter().enumerate().filter(|(_, foe)| self.can_shoot(foe, campus));
        let targets = foes.map(|(index, foe)| (index, foe.hitbox(campus)));
        let Some(impact) = bullet.shot.fly(tick, &self.walls(plan, &plan.terrain.air), targets)
        else {
            return true;
        };
        let at = bullet.shot.at.get();
        self.puff(tick, if impact == Impact::Spent { "fx/dust" } else { "fx/hit" }, at + CHEST);
        if let Impact::Target(index) = impact {
            let foe = &self.foes[index];
            let is_open = matches!(foe.doing, Doing::Stunned) || foe.aim.dot(way) > -0.35;
            if foe.kind(campus).armoured && !is_open && damage < HEAVY_DAMAGE {
                self.sound(tick, "sounds/clank", at);
                tick.burst(Particles { angle: (-way).to_angle(), ..draw::SPARKS }, at + CHEST);
                self.wake(tick, campus, index);
            } else {
                if self.duck.boosts.has(Item::Tea) {
                    self.cure_foe(tick, campus, index);
                }
                self.sound(tick, "sounds/thud", at);
                self.wound(tick, campus, index, damage, way * 70.0);
            }
        }
        if self.score.peas_explode {
            self.explode(tick, campus, at);
        }
        false
    }

    fn fly_at_duck(
        &mut self,
        tick: &mut Tick,
        campus: &Campus,
        bullet: &mut Bullet,
        is_high: bool,
    ) -> bool {
        let (plan, at) = (self.plan(campus), bullet.shot.at.get());
        let is_swinging = self.duck.slap.running(tick) && self.duck.slap.progress(tick) < 0.5;
        if is_swinging && self.slap_reaches(at) {
            bullet.shot = Shot::new(at, self.duck.aim.way * PEA_SPEED * 0.8, 4.0, PEA_RANGE);
            (bullet.hurts, self.hit_pause) = (Hurts::Foes(HEAVY_DAMAGE), self.hit_pause.max(2));
            self.puff(tick, "fx/hit", at + CHEST);
            tick.play("sounds/return");
            return true;
        }
        let duck = (is_high || !self.duck.is_flying()).then_some(((), self.duck.hitbox()));
        let Some(impact) = bullet.shot.fly(tick, &self.walls(plan, &plan.terrain.air), duck) else {
            return true;
        };
        if impact == Impact::Target(()) {
            self.hurt_duck(tick, at);
        }
        self.puff(tick, "fx/dust", bullet.shot.at.get() + CHEST);
        false
    }

    fn explode(&mut self, tick: &mut Tick, campus: &Campus, at: Vec2) {
        self.puff(tick, "fx/explosion", at + CHEST);
        self.sound(tick, "sounds/boom", at);
        tick.shake(2.5);
        for index in 0..self.foes.len() {
            let gap = self.foes[index].at() - at;
            if self.is_in_play(&self.foes[index]) && gap.length() < BLAST_RADIUS {
                self.wound(tick, campus, index, 2, gap.normalize_or_zero() * 160.0);
            }
        }
    }

    pub fn hurt_duck(&mut self, tick: &mut Tick, from: Vec2) {
        let (at, duck) = (self.duck.at(), &mut self.duck);
        if duck.boosts.has(Item::Umbrella) || duck.health.hurt(tick, 1, SAFE_SECONDS).is_none() {
            return;
        }
        (duck.velocity, duck.reeling) =
            ((at - from).normalize_or_zero() * 190.0, Timer::new(tick, 0.3));
        (self.score.streak, self.hit_pause) = (0, 6);
        tick.play("sounds/ouch");
        tick.burst(FEATHERS, at + CHEST);
        tick.flash(draw::RED.faded(0.25));
        tick.shake(4.0);
    }

    pub fn wound(
        &mut self,
        tick: &mut Tick,
        campus: &Campus,
        index: usize,
        damage: u32,
        knock: Vec2,
    ) {
        self.wake(tick, campus, index);
        let (kind, foe) = (self.foes[index].kind(campus), &mut self.foes[index]);
        let Some(wound) = foe.health.hurt(tick, damage, 0.0) else { return };
        (foe.flinch, foe.knock) = (Timer::new(tick, 0.1), knock);
        if wound == Wound::Fatal {
            foe.knock = knock.normalize_or_zero() * 210.0;
            return self.defeat(tick, campus, index, true);
        }
        let next = kind.phases.get(usize::from(foe.phase));
        if let Some(phase) = next.filter(|phase| foe.health.share() < phase.below) {
            (foe.phase, foe.mad) = (foe.phase + 1, foe.mad || phase.mad);
            foe.begin(tick, Doing::Stunned, 1.6);
            foe.health.protect(tick, 1.6);
            let at = foe.at();
            self.drop_item(tick, at.midpoint(self.duck.at()));
            self.uproar(tick, at);
            tick.announce(&phase.says);
        }
    }

    /// A boss has been dealt a great blow, and its shots fall harmless.
    fn uproar(&mut self, tick: &mut Tick, at: Vec2) {
        self.bullets.iter_mut().for_each(|bullet| bullet.shot.range = 0.0);
        self.hit_pause = 14;
        tick.play("sounds/roar");
        tick.burst(
            Particles { count: 60, speed: 260.0, seconds: 2.0, ..FEATHERS },
            at - Vec2::Y * 24.0,
        );
        tick.flash(Color::WHITE.faded(0.6));
        tick.shake(7.0);
    }

    /// Unless it is `earned`, the foe has burst by itself.
    pub fn defeat(&mut self, tick: &mut Tick, campus: &Campus, index: usize, earned: bool) {
        let foe = &mut self.foes[index];
        let (kind, at, part) = (foe.kind(campus), foe.at(), foe.counts_in);
        let mut attacks = kind.attacks.iter().map(|&id| &campus.bestiary.attacks[id]);
        let burst = attacks.find(|attack| attack.does == Does::Burst);
        foe.begin(tick, Doing::Down, if burst.is_some() { 0.0 } else { 1.4 });
        if let Some(attack) = burst {
            let first = self.bullets.len();
            self.throw(tick, campus, index, attack, 0);
            // One that is popped in time is the duck's weapon.
            for feather in self.bullets[first..].iter_mut().filter(|_| earned) {
                feather.hurts = Hurts::Foes(HEAVY_DAMAGE);
            }
        }
        let is_loud = burst.is_some() || (kind.is_heavy() && kind.goal != Goal::Nothing);
        self.puff(tick, if is_loud { "fx/explosion" } else { "fx/poof" }, at + CHEST);
        let debris = match kind.moves {
            Moves::Swims | Moves::Flies => FEATHERS,
            Moves::Lurks => draw::DROPLETS,
            Moves::Walks | Moves::Stands => draw::SPLINTERS,
        };
        tick.burst(debris, at + CHEST);
        tick.shake(if is_loud { 4.0 } else { 2.0 });
        self.hit_pause = self.hit_pause.max(3);
        if is_loud || kind.is_heavy() {
            self.sound(tick, if is_loud { "sounds/boom" } else { "sounds/smash" }, at);
        }
        if earned {
            // What was hatched only keeps the streak alive, so that no nest can be farmed.
            if part.is_some() {
                self.score.earn(tick, kind.points, at - Vec2::Y * kind.size.1);
            }
            self.score.lengthen_streak(tick);
            let rise = self.score.streak.min(12) as f32 / 12.0;
            tick.play("sounds/defeat").pitch(math::pow(2.0, rise)).pan(self.camera.pan(at));
            if tick.random.chance(kind.drops) {
                self.drop_item(tick, at);
            }
        }
        self.count(tick, campus, part, kind.goal);
        if kind.goal == Goal::Boss {
            self.uproar(tick, at);
            self.music = Sound::named("music/theme");
            self.foes
                .iter_mut()
                .filter(|foe| foe.counts_in.is_none())
                .for_each(|foe| foe.begin(tick, Doing::Down, 1.4));
        }
    }
}
