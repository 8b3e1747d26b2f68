//! Each of the game's rules.

mod beasts;
mod living;
mod voyage;

use crate::beasts::{Beast, Doing, Kind};
use crate::controls::*;
use crate::hero::Item;
use crate::island::{Ground, PropKind, SIDE};
use crate::land::{Standing, cell, middle};
use crate::*;
use firecrest::testing::{Driver, Rig, Run};
use std::sync::LazyLock;

static RIG: LazyLock<Rig<Wilds>> = LazyLock::new(|| Rig::new().unwrap());

fn game(run: &mut Run) -> &mut Wilds {
    run.game_mut()
}

fn cells() -> impl Iterator<Item = IVec2> {
    (0..SIDE * SIDE).map(|index| ivec2(index % SIDE, index / SIDE))
}

fn put(run: &mut Run, at: Vec2) {
    game(run).hero.walker.feet = Moving::new(at);
    game(run).camera.look_at(at);
}

/// On an island without animals, at the first cell that suits.
fn alone(suits: impl Fn(&Land, IVec2) -> bool) -> Run {
    let tries = (0..50).find_map(|seed| {
        let mut run = RIG.start(seed, &["medium"]);
        let land = &game(&mut run).land;
        let at = cells()
            .find(|&at| land.paths().are_joined(at, land.island().landing) && suits(land, at))?;
        game(&mut run).lairs.all.clear();
        put(&mut run, middle(at));
        Some(run)
    });
    tries.expect("an island has such a cell")
}

fn is_clear(land: &Land, from: IVec2, size: IVec2) -> bool {
    (0..size.element_product())
        .all(|index| land.paths().is_open(from + ivec2(index % size.x, index / size.x)))
}

/// With open ground for 8 cells to the east, and 2 on the other sides.
fn in_a_meadow() -> Run {
    alone(|land, at| is_clear(land, at - 2, ivec2(11, 5)))
}

/// With a prop in the next cell to the east, and facing it.
fn beside(kind: PropKind) -> (Run, Standing) {
    let mut run = alone(|land, at| {
        land.obstacle(at + IVec2::X) == Some(kind)
            && land.props().near(middle(at), 44.0).count() == 1
            && at.distance_squared(land.island().landing) > 36
    });
    let game = game(&mut run);
    game.hero.walker.heading = Heading::East;
    let standing = *game.land.props().near(game.hero.at(), 44.0).next().unwrap();
    (run, standing)
}

/// Adds one that lives so far from the hero.
fn meet(run: &mut Run, kind: Kind, away: Vec2) {
    let game = game(run);
    game.beasts.add(game.lairs.bear(kind, game.hero.at() + away, Some(u8::MAX)));
}

fn beast(run: &mut Run) -> Beast {
    *game(run).beasts.iter().next().expect("there is a beast")
}

fn hold(run: &mut Run, seconds: f32, script: impl Fn(&mut Hands)) {
    (0..ticks_in(seconds)).for_each(|_| run.step_with(&script));
}

fn tap(run: &mut Run, action: Action) {
    run.step_with(|_| {});
    run.step_with(|hands| hands.hold(action, true));
}

/// Whether a sound is played within some seconds.
fn hears(run: &mut Run, sound: &'static str, seconds: f32, script: impl Fn(&mut Hands)) -> bool {
    (0..ticks_in(seconds)).any(|_| {
        run.step_with(&script);
        run.played(sound)
    })
}

fn count(run: &mut Run, item: Item) -> u32 {
    game(run).hero.bag.count(item)
}

#[test]
fn it_conforms() {
    RIG.check_conformance().unwrap();
}

#[test]
fn the_bot_lights_all_three_beacons_on_every_difficulty() {
    for difficulty in ["easy", "medium", "hard"] {
        assert!(RIG.wins(10, &[difficulty], Driver::Bot) >= 9, "{difficulty}");
    }
}

#[test]
fn doing_nothing_loses() {
    for difficulty in ["easy", "medium", "hard"] {
        assert_eq!(RIG.play(1, &[difficulty], Driver::Idle).outcome(0), Outcome::Lost);
    }
}
