//! How foes wake, hunt and attack.

use crate::bestiary::{Attack, Does, Goal, Kind, Moves};
use crate::levels::{Campus, FoeSpot, Placed};
use crate::terrain::FOOTPRINT;
use crate::world::World;
use firecrest::prelude::*;

/// Foes that are nearer than this push each other apart.
const ELBOW_ROOM: f32 = 15.0;

/// A foe's aim is fixed for this last share of its wind-up, which is the time to step aside.
pub const COMMITTED: f32 = 0.45;
pub const LEAP_RADIUS: f32 = 26.0;
const ALARM: f32 = 100.0;
const READING_SECONDS: f32 = 9.0;
/// No more are hatched while so many are about.
const MOST_HATCHED: usize = 4;

#[derive(Clone, Serialize, Deserialize)]
pub struct Foe {
    pub kind: Id<Kind>,
    pub walker: Walker,
    pub health: Health,
    pub mad: bool,
    pub doing: Doing,
    /// For what it is doing.
    pub timer: Timer,
    /// Until its next attack, and since it was last hit.
    pub rest: Timer,
    pub flinch: Timer,
    /// Where it faces and strikes, with a length of 1.
    pub aim: Vec2,
    /// Where it is heading, or leaping.
    pub waypoint: Vec2,
    pub knock: Vec2,
    pub home: Vec2,
    /// The part of the level that it was placed in, unless it was hatched.
    pub counts_in: Option<u8>,
    pub phase: u8,
    attacks_made: u32,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Doing {
    /// Not there until this wave is called.
    Waiting(u8),
    Arriving,
    Asleep,
    Hunting,
    /// With how many strikes of the attack have been made before.
    WindingUp(Id<Attack>, u8),
    Striking(Id<Attack>, u8),
    Pausing,
    Stunned,
    Down,
}

impl Foe {
    pub fn new(campus: &Campus, kind: Id<Kind>, at: Vec2) -> Self {
        let data = &campus.bestiary.kinds[kind];
        Self {
            kind,
            walker: Walker::new(at, FOOTPRINT),
            health: Health::new(data.health),
            mad: data.cured.is_some(),
            doing: Doing::Hunting,
            timer: Timer::default(),
            rest: Timer::default(),
            flinch: Timer::default(),
            aim: Vec2::NEG_X,
            waypoint: at,
            knock: Vec2::ZERO,
            home: at,
            counts_in: None,
            phase: 0,
            attacks_made: 0,
        }
    }

    pub fn placed(campus: &Campus, Placed { what, at, part }: &Placed<FoeSpot>) -> Self {
        let foe = Self::new(campus, what.kind, *at);
        let doing = if what.wave > 0 { Doing::Waiting(what.wave) } else { Doing::Asleep };
        Self { mad: foe.mad || what.mad, doing, counts_in: Some(*part), ..foe }
    }

    pub fn become_kind(&mut self, campus: &Campus, kind: Id<Kind>) {
        *self = Self {
            home: self.home,
            counts_in: self.counts_in,
            ..Self::new(campus, kind, self.at())
        };
    }

    pub fn kind<'a>(&self, campus: &'a Campus) -> &'a Kind {
        &campus.bestiary.kinds[self.kind]
    }

    pub fn at(&self) -> Vec2 {
        self.walker.at()
    }

    pub fn is_up(&self) -> bool {
        !matches!(self.doing, Doing::Waiting(_) | Doing::Arriving | Doing::Down)
    }

    pub fn is_awake(&self) -> bool {
        self.is_up() && self.doing != Doing::Asleep
    }

    /// What peas hit: its picture, lowered by the height that they are drawn at.
    pub fn hitbox(&self, campus: &Campus) -> Rect {
        Rect::standing(self.at() - crate::duck::CHEST, self.kind(campus).size.into())
    }

    /// How near the duck must be to be bumped into.
    pub fn girth(&self, campus: &Campus) -> f32 {
        self.kind(campus).size.0 / 2.0 + 2.0
    }

    /// The attack that it is winding up or making.
    pub fn attack<'a>(&self, campus: &'a Campus) -> Option<&'a Attack> {
        let (Doing::WindingUp(attack, _) | Doing::Striking(attack, _)) = self.doing else {
            return None;
        };
        Some(&campus.bestiary.attacks[attack])
    }

    pub fn is_leaping(&self, campus: &Campus) -> bool {
        matches!(self.doing, Doing::Striking(..))
            && self.attack(campus).is_some_and(|it| it.does == Does::Leap)
    }

    pub fn begin(&mut self, clock: &impl Clock, doing: Doing, seconds: f32) {
        (self.doing, self.timer) = (doing, Timer::new(clock, seconds));
    }
}

impl World {
    pub fn update_foes(&mut self, tick: &mut Tick, campus: &Campus) {
        self.call_wave(tick, campus);
        self.crowd
            .update(self.foes.iter().map(|foe| Rect::centered(foe.at(), Vec2::splat(ELBOW_ROOM))));
        for index in 0..self.foes.len() {
            let (at, foe) = (self.foes[index].at(), &mut self.foes[index]);
            match (foe.doing, foe.timer.done(tick)) {
                (Doing::Asleep, _) => self.doze(tick, campus, index),
                (Doing::Hunting, _) => self.hunt(tick, campus, index),
                (Doing::WindingUp(attack, made), _) => {
                    self.wind_up(tick, campus, index, attack, made)
                }
                (Doing::Striking(attack, made), _) => {
                    self.strike(tick, campus, index, attack, made)
                }
                (Doing::Arriving, true) => {
                    (foe.doing, foe.rest) = (Doing::Hunting, Timer::new(tick, 0.8));
                    self.puff(tick, "fx/poof", at - Vec2::Y * 8.0);
                }
                (Doing::Pausing | Doing::Stunned, true) => foe.doing = Doing::Hunting,
                _ => {}
            }
            self.jostle(tick, campus, index);
        }
        // The wrecks of what stood still stay.
        let is_gone = |foe: &mut Foe| {
            foe.doing == Doing::Down && foe.timer.done(tick) && !foe.kind(campus).is_heavy()
        };
        self.foes.retain_mut(|foe| !is_gone(foe));
    }

    /// Whether it is on its feet, and not behind a gate.
    pub fn is_in_play(&self, foe: &Foe) -> bool {
        foe.is_up() && foe.counts_in <= Some(self.part())
    }

    pub fn boss(&self, campus: &Campus) -> Option<&Foe> {
        self.foes.iter().find(|foe| foe.is_awake() && foe.kind(campus).goal == Goal::Boss)
    }

    /// The next wave comes when the objective is down to its last foe.
    fn call_wave(&mut self, tick: &mut Tick, campus: &Campus) {
        let part = Some(self.part());
        let wave = |foe: &Foe| match foe.doing {
            Doing::Waiting(wave) if foe.counts_in == part => Some(wave),
            _ => None,
        };
        let Some(next) = self.foes.iter().filter_map(wave).min() else { return };
        let is_left = |foe: &&Foe| foe.counts_in == part && foe.kind(campus).goal == Goal::Foes;
        let mut left = self
            .foes
            .iter()
            .filter(is_left)
            .filter(|foe| foe.is_up() || foe.doing == Doing::Arriving);
        if left.nth(1).is_none() {
            let called = self.foes.iter_mut().filter(|foe| wave(foe) == Some(next));
            called.for_each(|foe| foe.begin(tick, Doing::Arriving, 1.1));
            tick.play("sounds/wave");
        }
    }

    /// It wakes when it and the duck are in sight of each other.
    fn doze(&mut self, tick: &mut Tick, campus: &Campus, index: usize) {
        let (foe, plan, duck) = (&self.foes[index], self.plan(campus), self.duck.at());
        // A player who has yet to move is given time to read the first sign.
        let grace = if duck == plan.start { READING_SECONDS } else { 1.5 };
        if self.opening.elapsed(tick) > grace
            && self.is_in_play(foe)
            && self.is_in_view(foe)
            && self.walls(plan, &plan.terrain.air).is_clear(foe.at(), duck)
        {
            self.wake(tick, campus, index);
        }
    }

    /// Its neighbours wake with it.
    pub fn wake(&mut self, tick: &mut Tick, campus: &Campus, index: usize) {
        let Foe { doing: Doing::Asleep, counts_in, home, .. } = self.foes[index] else { return };
        let hears = |foe: &&mut Foe| foe.counts_in == counts_in && foe.home.distance(home) < ALARM;
        for foe in self.foes.iter_mut().filter(hears).filter(|foe| foe.doing == Doing::Asleep) {
            let seconds = tick.random.range(0.3..1.3);
            (foe.doing, foe.rest) = (Doing::Hunting, Timer::new(tick, seconds));
            if foe.kind(campus).goal == Goal::Boss {
                self.music = Sound::named("music/boss");
                tick.play("sounds/roar");
                tick.shake(4.0);
            }
        }
    }

    fn is_in_view(&self, foe: &Foe) -> bool {
        self.camera.view().grown(-6.0).contains(foe.at() - Vec2::Y * 8.0)
    }

    /// Foes take turns, and never attack from off the screen. A boss has no such manners.
    fn may_attack(&self, tick: &Tick, campus: &Campus, foe: &Foe) -> bool {
        let others = self.foes.iter().filter(|it| matches!(it.doing, Doing::WindingUp(..)));
        let has_turn = || self.is_in_view(foe) && others.count() < self.difficulty.attackers.into();
        foe.rest.done(tick) && (foe.kind(campus).goal == Goal::Boss || has_turn())
    }

    fn pace(&self, foe: &Foe) -> f32 {
        self.difficulty.pace * if foe.mad { 1.15 } else { 1.0 }
    }

    fn hunt(&mut self, tick: &mut Tick, campus: &Campus, index: usize) {
        let (foe, plan, duck) = (&self.foes[index], self.plan(campus), self.duck.at());
        let (kind, pace, at) = (foe.kind(campus), self.pace(foe), foe.at());
        let sees = || self.walls(plan, &plan.terrain.air).is_clear(at, duck);
        let attacks = kind.attacks_in(foe.phase);
        let next = attacks.get(foe.attacks_made as usize % attacks.len().max(1));
        if let Some(&id) = next.filter(|_| self.may_attack(tick, campus, foe))
            && let attack = &campus.bestiary.attacks[id]
            && at.distance(duck) < attack.reach
            && (attack.does == Does::Leap || sees())
        {
            kind.cry.into_iter().for_each(|cry| self.sound(tick, cry, at));
            let foe = &mut self.foes[index];
            // A mad foe loses count of its attacks.
            foe.attacks_made += if foe.mad { tick.random.roll(2) } else { 1 };
            return foe.begin(tick, Doing::WindingUp(id, 0), attack.windup / pace);
        }
        if kind.moves == Moves::Stands {
            return;
        }
        if foe.timer.done(tick) || at.distance(foe.waypoint) < 2.0 {
            let (waypoint, seconds) = self.choose_waypoint(tick, campus, index, sees());
            (self.foes[index].waypoint, self.foes[index].timer) =
                (waypoint, Timer::new(tick, seconds));
        }
        let (walls, foe) =
            (self.walls(plan, plan.terrain.space(kind.moves)), &mut self.foes[index]);
        let speed = kind.speed * pace * if foe.mad { 1.3 } else { 1.0 };
        let velocity = (foe.waypoint - at).normalize_or_zero() * speed;
        if kind.moves != Moves::Lurks
            || plan.terrain.is_water(at + velocity.normalize_or_zero() * 9.0)
        {
            foe.walker.step(tick, velocity, &walls);
        }
        foe.aim = foe.aim.rotate_towards((duck - at).normalize_or(foe.aim), 4.0 * DT);
    }

    /// Where to head, and for how many seconds.
    fn choose_waypoint(
        &self,
        tick: &mut Tick,
        campus: &Campus,
        index: usize,
        sees: bool,
    ) -> (Vec2, f32) {
        let (foe, plan, duck) = (&self.foes[index], self.plan(campus), self.duck.at());
        let (kind, at, gap) = (foe.kind(campus), foe.at(), duck - foe.at());
        let space = plan.terrain.space(kind.moves);
        if foe.mad && tick.random.chance(0.35) {
            (at + tick.random.direction() * 60.0, tick.random.range(0.15..0.5))
        } else if kind.moves == Moves::Lurks
            || (sees && gap.length() < kind.keeps + 20.0 && kind.keeps > 0.0)
        {
            let round =
                Vec2::from_angle(tick.random.range(-0.7..0.7)).rotate(-gap.normalize_or(Vec2::X));
            (duck + round * kind.keeps, tick.random.range(0.4..0.9))
        } else if self.walls(plan, space).first_hit(foe.walker.rect(), gap).is_none() {
            (duck, 0.2)
        } else {
            (
                space.passages(self.part()).next(at, duck).unwrap_or(duck),
                tick.random.range(0.3..0.5),
            )
        }
    }

    fn wind_up(
        &mut self,
        tick: &mut Tick,
        campus: &Campus,
        index: usize,
        id: Id<Attack>,
        made: u8,
    ) {
        let (attack, duck, foe) =
            (&campus.bestiary.attacks[id], self.duck.at(), &mut self.foes[index]);
        if (made == 0 || attack.again > 0.0)
            && (foe.timer.progress(tick) < 1.0 - COMMITTED || foe.timer.elapsed(tick) < 0.05)
        {
            foe.aim = (duck - foe.at()).normalize_or(foe.aim);
        }
        if foe.timer.running(tick) {
            return;
        }
        foe.begin(tick, Doing::Striking(id, made), attack.lasts);
        foe.waypoint = self.duck.perch;
        match attack.does {
            Does::Throw => self.throw(tick, campus, index, attack, made),
            Does::Burst => self.defeat(tick, campus, index, false),
            Does::Hatch(kind) => self.hatch(tick, campus, index, kind),
            Does::Lunge(_) | Does::Leap => self.puff(tick, "fx/dust", self.foes[index].at()),
        }
    }

    fn strike(&mut self, tick: &mut Tick, campus: &Campus, index: usize, id: Id<Attack>, made: u8) {
        let (attack, plan, foe) =
            (&campus.bestiary.attacks[id], self.plan(campus), &self.foes[index]);
        let (flies, pace, is_over) =
            (foe.kind(campus).moves == Moves::Flies, self.pace(foe), foe.timer.done(tick));
        let walls = self.walls(plan, if flies { &plan.terrain.air } else { &plan.terrain.ground });
        let foe = &mut self.foes[index];
        let reach = match attack.does {
            Does::Lunge(speed) => {
                foe.walker.step(tick, foe.aim * speed, &walls);
                foe.girth(campus)
            }
            Does::Leap => {
                let share = DT / (foe.timer.left(tick) + DT);
                foe.walker.feet.set(tick, foe.at().lerp(foe.waypoint, share));
                if is_over { LEAP_RADIUS } else { 0.0 }
            }
            _ => 0.0,
        };
        let at = foe.at();
        if is_over && made + 1 < attack.times {
            foe.begin(tick, Doing::WindingUp(id, made + 1), attack.again / pace);
        } else if is_over {
            foe.begin(tick, Doing::Pausing, attack.pause / pace);
            let seconds = attack.rest / pace * tick.random.range(0.8..1.2);
            foe.rest = Timer::new(tick, seconds);
        }
        if at.distance(self.duck.at()) < reach && (flies || !self.duck.is_flying()) {
            self.hurt_duck(tick, at);
        }
        if is_over && attack.does == Does::Leap {
            self.puff(tick, "fx/explosion", at);
            self.sound(tick, "sounds/boom", at);
            tick.shake(5.0);
        }
        if is_over && matches!(attack.does, Does::Lunge(_) | Does::Leap) {
            self.throw(tick, campus, index, attack, made);
        }
    }

    fn hatch(&mut self, tick: &mut Tick, campus: &Campus, index: usize, kind: Id<Kind>) {
        if self.foes.iter().filter(|foe| foe.counts_in.is_none() && foe.is_up()).count()
            < MOST_HATCHED
        {
            let at = self.foes[index].at();
            let (knock, rest) = (tick.random.direction() * 150.0, Timer::new(tick, 1.2));
            self.foes.push(Foe { knock, rest, ..Foe::new(campus, kind, at) });
            self.puff(tick, "fx/poof", at - Vec2::Y * 8.0);
        }
    }

    /// Foes slide from blows, keep out of each other, and sink if they cannot swim.
    fn jostle(&mut self, tick: &mut Tick, campus: &Campus, index: usize) {
        let (foe, plan) = (&self.foes[index], self.plan(campus));
        let (kind, at) = (foe.kind(campus), foe.at());
        let apart = |other: Vec2, room: f32| {
            (at - other).normalize_or_zero() * (room - at.distance(other)).max(0.0)
        };
        if self.is_in_play(foe)
            && !self.duck.is_flying()
            && kind.moves != Moves::Flies
            && !foe.is_leaping(campus)
        {
            self.duck.velocity -= apart(self.duck.at(), foe.girth(campus)) * 9.0;
        }
        if kind.is_heavy() || !(foe.is_awake() || foe.doing == Doing::Down) {
            return;
        }
        let mut crowd = Vec2::ZERO;
        self.crowd.within(Rect::centered(at, Vec2::splat(ELBOW_ROOM)), |other| {
            if self.foes[other].is_up() {
                crowd += apart(self.foes[other].at(), ELBOW_ROOM);
            }
        });
        let space = plan.terrain.space(kind.moves);
        let loose = if kind.moves == Moves::Walks { &plan.terrain.ground } else { space };
        let (walls, loose, foe) =
            (self.walls(plan, space), self.walls(plan, loose), &mut self.foes[index]);
        if kind.moves != Moves::Lurks {
            if foe.doing == Doing::Hunting {
                foe.walker.step(tick, crowd * 5.0, &walls);
            }
            foe.walker.step(tick, foe.knock, &loose);
        }
        foe.knock = foe.knock.move_towards(Vec2::ZERO, 700.0 * DT);
        if foe.is_up() && kind.moves == Moves::Walks && plan.terrain.is_water(foe.at()) {
            self.puff(tick, "fx/splash", at);
            self.sound(tick, "sounds/splash", at);
            self.defeat(tick, campus, index, true);
        }
    }
}
