//! Each of the game's rules.

mod campaign;
mod fighting;
mod madness;
mod moving;

use crate::bestiary::{Goal, Kind};
use crate::combat::{Bullet, Hurts};
use crate::controls::*;
use crate::foes::{Doing, Foe};
use crate::items::{Item, Pickup};
use crate::levels::Campus;
use crate::world::World;
use crate::*;
use firecrest::testing::{Driver, Rig, Run};
use std::sync::LazyLock;

static RIG: LazyLock<Rig<Duckshot>> = LazyLock::new(|| Rig::new().unwrap());

/// In the middle of the sports field, with open ground all round.
const FIELD: (u8, Vec2) = (3, vec2(290.0, 200.0));

fn campus() -> &'static Campus {
    RIG.content.get()
}

fn world(run: &mut Run) -> &mut World {
    &mut run.game_mut::<Duckshot>().world
}

fn level(seed: u64, difficulty: &str, level: u8) -> Run {
    let mut run = RIG.start(seed, &[difficulty]);
    let (screen, world) = (Rect::at(Vec2::ZERO, run.about.size), world(&mut run));
    *world = World::new(&0, campus(), screen, level, world.difficulty, world.score);
    run
}

/// The duck alone, and of sound mind, at a place in a level.
fn alone(seed: u64, (number, at): (u8, Vec2)) -> Run {
    let mut run = level(seed, "medium", number);
    let world = world(&mut run);
    (world.duck.walker.feet, world.duck.perch) = (Moving::new(at), at);
    (world.opening, world.madness.calm) = (Timer::default(), Timer::new(&0, 999.0));
    world.camera.look_at(at);
    world.foes.clear();
    world.pickups.clear();
    run.wait(0.1);
    run
}

/// Adds a foe so far from the duck.
fn meet<'a>(run: &'a mut Run, kind: &str, away: Vec2) -> &'a mut Foe {
    let world = world(run);
    world.foes.push(Foe::new(campus(), Id::<Kind>::named(kind), world.duck.at() + away));
    world.foes.last_mut().unwrap().counts_in = Some(0);
    world.foes.last_mut().unwrap()
}

/// The same, for one that stands still.
fn dummy<'a>(run: &'a mut Run, kind: &str, away: Vec2) -> &'a mut Foe {
    let foe = meet(run, kind, away);
    foe.begin(&0, Doing::Pausing, 999.0);
    foe
}

fn give(run: &mut Run, item: Item) {
    let world = world(run);
    world.pickups.push(Pickup { item, at: world.duck.at(), counts_in: None });
    run.step_with(|_| {});
}

fn hold(run: &mut Run, seconds: f32, script: impl Fn(&mut Hands)) {
    (0..ticks_in(seconds)).for_each(|_| run.step_with(&script));
}

/// Shoots to the right until the first foe is down.
fn shoot_down(run: &mut Run) {
    let is_down = (0..600).any(|_| {
        run.step_with(|hands| hands.tilt(AIM, Vec2::X));
        run.played("sounds/defeat")
    });
    assert!(is_down);
}

fn hearts(run: &mut Run) -> u32 {
    world(run).duck.health.left()
}
