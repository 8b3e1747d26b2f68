//! The level that is being played: who is in it, and how far its objectives have come.

use crate::bestiary::Goal;
use crate::combat::Bullet;
use crate::controls::{FLY, SLAP};
use crate::duck::Duck;
use crate::foes::{Doing, Foe};
use crate::items::Pickup;
use crate::levels::{Campus, Plan};
use crate::madness::Madness;
use crate::score::Score;
use crate::terrain::Range;
use crate::{Difficulty, draw};
use firecrest::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
pub struct World {
    pub level: u8,
    pub difficulty: Difficulty,
    pub score: Score,
    pub duck: Duck,
    pub madness: Madness,
    pub foes: Vec<Foe>,
    /// Where the foes were as they began to move in this tick.
    #[serde(skip)]
    pub crowd: Space,
    pub bullets: Vec<Bullet>,
    pub pickups: Vec<Pickup>,
    pub puffs: Vec<Puff>,
    pub objectives: Objectives<Goal>,
    /// Where the duck comes back after fainting.
    pub checkpoint: Vec2,
    pub camera: Camera,
    pub music: Sound,
    /// While this runs, the level's title shows.
    pub opening: Timer,
    /// Since the latest objective was completed.
    pub advanced: Timer,
    /// The ticks for which everything stands still, to give a blow its weight.
    pub hit_pause: u8,
}

/// An animation that plays once, and is only for show.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Puff {
    pub sprite: Sprite,
    pub at: Vec2,
    pub timer: Timer,
}

impl World {
    pub fn new(
        clock: &impl Clock,
        campus: &Campus,
        screen: Rect,
        level: u8,
        difficulty: Difficulty,
        score: Score,
    ) -> Self {
        let plan = &campus.levels[usize::from(level)];
        // With room for all that a fight adds, so that frames need not allocate.
        let (mut foes, mut pickups) = (Vec::with_capacity(128), Vec::with_capacity(64));
        foes.extend(plan.foes.iter().map(|spot| Foe::placed(campus, spot)));
        pickups.extend(plan.items.iter().map(Pickup::placed));
        let mut camera = Camera::new(screen, plan.start).within(plan.terrain.grid.area);
        camera.smoothing = 0.14;
        Self {
            crowd: Space::default(),
            level,
            difficulty,
            score,
            duck: Duck::new(plan.start, difficulty.hearts),
            madness: Madness::new(clock, plan.madness * 0.6),
            foes,
            bullets: Vec::with_capacity(256),
            pickups,
            puffs: Vec::with_capacity(128),
            objectives: Objectives::new(plan.objectives.iter().copied()),
            checkpoint: plan.start,
            camera,
            music: plan.music,
            opening: Timer::new(clock, 2.0),
            advanced: Timer::default(),
            hit_pause: 0,
        }
    }

    pub fn update(&mut self, tick: &mut Tick) {
        let campus = tick.content.get::<Campus>();
        self.update_madness(tick, campus);
        // A press ends the pause, so that it is not lost.
        if self.hit_pause > 0 && !tick.pressed(FLY) && !tick.pressed(SLAP) {
            self.hit_pause -= 1;
            return;
        }
        self.hit_pause = 0;
        self.puffs.retain(|puff| puff.timer.running(tick));
        self.update_duck(tick, campus);
        self.update_foes(tick, campus);
        self.update_bullets(tick, campus);
        self.update_items(tick, campus);
        self.pass_checkpoints(tick, self.plan(campus));
        self.frame(tick, campus);
        if let Some(goal) = self.signpost(campus).filter(|_| tick.every(0.6)) {
            tick.play("sounds/ping").guide_to((goal - self.duck.at()) / 120.0);
        }
    }

    /// The camera leans towards where the duck aims, and towards a boss.
    fn frame(&mut self, tick: &Tick, campus: &Campus) {
        let duck = self.duck.at() - Vec2::Y * 12.0;
        let boss = self.boss(campus).map_or(duck, |boss| boss.at() - Vec2::Y * 40.0);
        let lean = self.duck.gaze(tick.screen) + (boss - duck) * 0.3;
        self.camera.follow(tick, duck + lean.clamp(vec2(-120.0, -70.0), vec2(120.0, 55.0)));
    }

    pub fn plan<'a>(&self, campus: &'a Campus) -> &'a Plan {
        &campus.levels[usize::from(self.level)]
    }

    /// The part of the level whose objective is being worked on. Those after it are behind gates.
    pub fn part(&self) -> u8 {
        self.objectives.completed() as u8
    }

    pub fn shut_gates<'a>(&self, plan: &'a Plan) -> &'a [Rect] {
        plan.gates.get(self.part().into()..).unwrap_or_default()
    }

    pub fn walls<'a>(&self, plan: &'a Plan, space: &'a Range) -> impl Walls + use<'a> {
        (&space.solids, self.shut_gates(plan).iter().copied())
    }

    /// Where the things are that the objective still asks for.
    pub fn wanted<'a>(&'a self, campus: &'a Campus) -> impl Iterator<Item = Vec2> {
        let wanted = self.objectives.current().map(|it| (Some(self.part()), it.goal));
        let foes = self.foes.iter().filter(|foe| foe.is_up());
        let foes = foes.map(|foe| (foe.counts_in, foe.kind(campus).goal, foe.at()));
        let pickups = self.pickups.iter().map(|it| (it.counts_in, it.item.goal(), it.at));
        foes.chain(pickups).filter(move |it| wanted == Some((it.0, it.1))).map(|it| it.2)
    }

    /// Where to go: to a gate that has just opened, the nearest thing that is wanted, or the flag.
    pub fn signpost(&self, campus: &Campus) -> Option<Vec2> {
        let (plan, duck) = (self.plan(campus), self.duck.at());
        let nearest = self.wanted(campus).min_by_key(|at| at.distance(duck) as u32);
        let gate = self.part().checked_sub(1).and_then(|part| plan.gates.get(usize::from(part)));
        let gate = gate.filter(|_| plan.parts.at(duck).is_some_and(|part| part < self.part()));
        gate.map(|gate| gate.center())
            .or(nearest)
            .or(self.objectives.is_done().then_some(plan.flag))
    }

    /// Counts something of a part of the level towards that part's objective.
    pub fn count(&mut self, tick: &mut Tick, campus: &Campus, part: Option<u8>, goal: Goal) {
        if part != Some(self.part()) || self.objectives.record(goal) != Headway::Completed {
            return;
        }
        let plan = self.plan(campus);
        let gate = plan.gates.get(usize::from(self.part() - 1));
        self.puff(tick, "fx/poof", gate.map_or(plan.flag, |gate| gate.center()));
        (self.advanced, self.hit_pause) = (Timer::new(tick, 2.5), 9);
        tick.play("sounds/gate");
        tick.describe(if gate.is_some() { "The gate is open!" } else { "Reach the flag" });
    }

    pub fn is_cleared(&self, campus: &Campus) -> bool {
        self.objectives.is_done() && self.duck.at().distance(self.plan(campus).flag) < 14.0
    }

    pub fn celebrate(&mut self, tick: &mut Tick) {
        self.settle(tick);
        tick.play("sounds/clear");
        for color in [draw::RED, draw::BLUE, draw::THEME.accent] {
            tick.burst(draw::CONFETTI.tinted(color), self.duck.at() - Vec2::Y * 16.0);
        }
    }

    /// The duck is back at its checkpoint. What it has defeated stays so, and the rest go home.
    pub fn revive(&mut self, tick: &mut Tick) {
        self.settle(tick);
        self.duck =
            Duck { aim: self.duck.aim, ..Duck::new(self.checkpoint, self.difficulty.hearts) };
        self.duck.health.protect(tick, 2.5);
        self.camera.look_at(self.checkpoint);
        self.foes.retain(|foe| foe.counts_in.is_some());
        for foe in self.foes.iter_mut().filter(|foe| foe.is_up()) {
            (foe.walker.feet, foe.doing) = (Moving::new(foe.home), Doing::Asleep);
        }
    }

    fn settle(&mut self, tick: &Tick) {
        self.bullets.clear();
        self.madness = Madness::new(tick, self.plan(tick.content.get()).madness);
    }

    fn pass_checkpoints(&mut self, tick: &mut Tick, plan: &Plan) {
        let is_near = |at: &&Vec2| at.distance(self.duck.at()) < 36.0 && **at != self.checkpoint;
        let is_reached = |at: &&Vec2| plan.parts.at(**at).is_some_and(|part| part <= self.part());
        if let Some(&at) = plan.checkpoints.iter().filter(is_near).find(is_reached) {
            self.checkpoint = at;
            tick.play("sounds/checkpoint");
            tick.popup("Checkpoint", at - Vec2::Y * 24.0, draw::THEME.text);
        }
    }

    pub fn puff(&mut self, tick: &Tick, sprite: &'static str, at: Vec2) {
        let sprite = Sprite::named(sprite);
        self.puffs.push(Puff {
            sprite,
            at,
            timer: Timer::new(tick, tick.content.duration(sprite)),
        });
    }

    /// Plays a sound from the side that a place is on.
    pub fn sound(&self, tick: &mut Tick, sound: impl Into<Sound>, at: Vec2) {
        tick.play(sound).pan(self.camera.pan(at));
    }
}
