//! The rules of a battle.

use super::*;
use crate::cuts::Cut;
use crate::encounter::Encounter;

/// The first turn of a battle, for the whole party at level 5.
fn fight(seed: u64, foes: &[&str], can_flee: bool) -> Run {
    let mut run = RIG.start(seed, &[]);
    let (lore, game) = (RIG.content.get::<Lore>(), run.game_mut::<DuckQuest>());
    game.party.experience.earn(190, &lore.rules.curve);
    ["frog", "hedgehog"].into_iter().for_each(|hero| game.party.join(lore, Id::named(hero)));
    let foes = foes.iter().map(|foe| Id::named(foe)).collect();
    game.coming = Some(Cut::Into(Encounter { foes, backdrop: "backdrops/pond".into(), can_flee }));
    game.transition = Transition::new(&0, Wipe::Fade, 0.1);
    until(&mut run, Driver::Idle, is_asked);
    run
}

/// Presses some buttons and waits for the next hero's turn. Gives what the first foe lost.
fn order(run: &mut Run, buttons: &[&str]) -> u32 {
    let before = battle(run).fighters[3].health.left();
    click(run, buttons);
    assert!(!matches!(battle(run).phase, Phase::Asking(_)), "{}", shown(run));
    until(run, Driver::Idle, is_asked);
    before - battle(run).fighters[3].health.left()
}

fn lost_health(run: &Run) -> u32 {
    battle(run).standing(true).map(|(_, hero)| hero.health.full() - hero.health.left()).sum()
}

#[test]
fn a_weakness_is_told_and_hurts_more_than_what_is_resisted() {
    let run = &mut fight(0, &["printer"], false);
    click(run, &["Paddle"]);
    assert!(shown(run).contains("The Printer 340/340, weak!"), "{}", shown(run));
    let splash = order(run, &["The Printer"]);
    let bonk = order(&mut fight(0, &["printer"], false), &["Peck"]);
    let noise = order(&mut fight(0, &["printer"], false), &["Big Quack", "All foes"]);
    assert!(splash > bonk * 3 / 2 && noise <= bonk / 2, "{splash} {bonk} {noise}");
}

#[test]
fn a_soggy_foe_is_weak_to_sparks_until_it_dries() {
    let spark = |first: &[&str], rounds| {
        let run = &mut fight(0, &["big-mower"], false);
        order(run, first);
        (0..3 * rounds).for_each(|_| _ = order(run, &["Brace"]));
        order(run, &["Static", "Lawn Order"])
    };
    let paddle = ["Paddle", "Lawn Order"];
    let (dry, wet, dried) = (spark(&["Peck"], 0), spark(&paddle, 0), spark(&paddle, 2));
    assert!(wet > dry * 5 / 4 && wet > dried * 5 / 4, "{dry} {wet} {dried}");
}

#[test]
fn a_windup_can_be_broken_or_braced_for() {
    let harm = |orders: [&[&str]; 3]| {
        let run = &mut fight(0, &["big-mower"], false);
        while battle(run).fighters[3].winding.is_none() {
            order(run, &["Brace"]);
        }
        assert!(shown(run).contains("Hit a weakness 2 times to stop Lawn Order"));
        let before = lost_health(run);
        orders.into_iter().for_each(|buttons| _ = order(run, buttons));
        lost_health(run) - before
    };
    let ignored = harm([&["Paddle", "Lawn Order"], &["Tongue"], &["Tackle"]]);
    let broken = harm([&["Paddle", "Lawn Order"], &["Static", "Lawn Order"], &["Tackle"]]);
    let braced = harm([&["Brace"]; 3]);
    assert!(2 * broken < ignored && 2 * braced < ignored, "{ignored} {broken} {braced}");
}

#[test]
fn skills_cost_pep_and_items_are_used_up() {
    let run = &mut fight(0, &["printer"], false);
    let pep = battle(run).mover().pep;
    order(run, &["Paddle", "Back", "Paddle", "The Printer"]);
    assert_eq!(battle(run).fighters[0].pep, pep - 2);
    let fighters = &mut run.game_mut::<DuckQuest>().battle.as_mut().unwrap().fighters;
    fighters[1].pep = 2;
    fighters[0].health.hurt(&0, 50, 0.0);
    click(run, &["Static"]);
    assert!(is_asked(run));
    order(run, &["Items", "Bread", "Duck"]);
    assert_eq!((count(run, "bread"), lost_health(run)), (1, 10));
}

#[test]
fn only_a_random_battle_can_be_fled() {
    let flees = |seed, can_flee| {
        let mut run = fight(seed, &["cone"], can_flee);
        click(&mut run, &["Flee"]);
        run.wait(2.0);
        is_walking(&run) && count(&run, "coin") == 0
    };
    assert!((8..20).contains(&(0..20).filter(|&seed| flees(seed, true)).count()));
    assert!((0..5).all(|seed| !flees(seed, false)));
}

#[test]
fn a_win_brings_coins_a_level_and_a_skill() {
    let run = &mut RIG.start(0, &[]);
    until(run, Driver::Bot, is_asked);
    assert!(!shown(run).contains("Big Quack"));
    until(run, Driver::Bot, |run| matches!(battle(run).phase, Phase::Spoils(_)));
    assert!(shown(run).contains("Duck learns Big Quack."));
    let party = &game(run).party;
    assert_eq!(
        (party.experience.level(), party.members[0].health.left(), count(run, "coin")),
        (2, 49, 6)
    );
}

#[test]
fn each_defeat_costs_an_extension_and_the_last_ends_the_run() {
    let run = &mut RIG.start(0, &["hard"]);
    for extensions in [2, 1, 0] {
        until(run, Driver::Bot, is_asked);
        assert_eq!((game(run).extensions, heard(run, "cone-beaten")), (extensions, false));
        while game(run).battle.is_some() {
            click(run, &["Brace"]);
        }
    }
    assert_eq!(run.outcome(0), Outcome::Lost);
}
