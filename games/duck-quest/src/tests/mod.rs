//! The game's tests, and what they share.

mod battles;
mod files;
mod whole;
mod world;

use crate::DuckQuest;
use crate::battle::{Asking, Battle, Phase};
use crate::bot;
use crate::data::Lore;
use firecrest::prelude::*;
use firecrest::testing::{Driver, Rig, Run};
use firecrest::ui::Tree;
use std::sync::LazyLock;

static RIG: LazyLock<Rig<DuckQuest>> =
    LazyLock::new(|| Rig::new().unwrap_or_else(|fault| panic!("{fault}")));

fn game(run: &Run) -> &DuckQuest {
    run.game()
}

fn lore(run: &Run) -> &Lore {
    run.content.get()
}

fn battle(run: &Run) -> &Battle {
    game(run).battle.as_ref().expect("there is a battle")
}

fn heard(run: &Run, scene: &str) -> bool {
    game(run).story.holds(&Condition::Heard(Id::named(scene)))
}

fn count(run: &Run, item: &str) -> u32 {
    game(run).story.bag.count(Id::named(item))
}

fn is_walking(run: &Run) -> bool {
    let DuckQuest { story, battle, menu, coming, .. } = game(run);
    !story.is_talking() && battle.is_none() && menu.is_none() && coming.is_none()
}

fn is_asked(run: &Run) -> bool {
    game(run)
        .battle
        .as_ref()
        .is_some_and(|battle| matches!(battle.phase, Phase::Asking(Asking::Move)))
}

/// The words of all widgets, one to a line.
fn shown(run: &Run) -> String {
    let mut tree = Tree::default();
    run.ui(&mut tree);
    tree.nodes.iter().map(|node| format!("{} {}\n", tree.label(node), tree.detail(node))).collect()
}

fn click(run: &mut Run, buttons: &[&str]) {
    buttons.iter().for_each(|button| run.step_with(|hands| hands.click(button)));
}

#[track_caller]
fn until(run: &mut Run, driver: Driver, is_there: impl Fn(&Run) -> bool) {
    while !is_there(run) {
        assert!(run.ticks() < ticks_in(3600.0) && !run.is_over(), "it never came:\n{}", shown(run));
        run.step_by(driver);
    }
}

/// Walks towards the thing that offers a scene, wherever that is, for up to so many seconds and any
/// battles on the way. Gives whether its conversation began.
fn can_approach(run: &mut Run, scene: &str, seconds: f32) -> bool {
    let (scene, content) = (Id::named(scene), run.content.clone());
    (0..ticks_in(seconds)).any(|_| {
        until(run, Driver::Bot, is_walking);
        let (before, lore) = (game(run).clone(), content.get::<Lore>());
        let (world, story) = (&before.overworld, &before.story);
        run.step_with(|hands| bot::walk(&before, hands, world.towards(lore, story, &[scene])));
        let nearby = world.nearby(world.place(lore), story);
        game(run).story.is_talking() && nearby.is_some_and(|thing| thing.talk == scene)
    })
}

#[track_caller]
fn approach(run: &mut Run, scene: &str) {
    assert!(can_approach(run, scene, 90.0), "{scene} cannot be reached");
}

/// The same, and then hears it out with the first answers.
#[track_caller]
fn visit(run: &mut Run, scene: &str) {
    approach(run, scene);
    until(run, Driver::Bot, is_walking);
}
