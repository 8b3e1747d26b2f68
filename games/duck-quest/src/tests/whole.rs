//! The game from its start to its end.

use super::*;
use firecrest_core::replay::{Origin, Snapshot};
use firecrest_core::run::Cartridge;

#[test]
fn it_conforms() {
    RIG.check_conformance().unwrap();
}

/// The bot takes the shortest way to each goal of the main quest, leaves every other quest alone,
/// and reads 240 words a minute.
#[test]
fn the_bot_wins_on_every_difficulty_and_never_in_under_twenty_minutes() {
    for difficulty in ["easy", "normal", "hard"] {
        let runs = (0..10).map(|seed| RIG.play(seed, &[difficulty], Driver::Bot));
        let wins: Vec<_> = runs.filter(|run| run.outcome(0) == Outcome::Won).collect();
        let minutes: Vec<_> = wins.iter().map(|run| run.ticks() / ticks_in(60.0)).collect();
        assert!(
            wins.len() >= 9 && minutes.iter().all(|&minutes| minutes >= 20),
            "{difficulty}: {minutes:?}"
        );
        for run in &wins {
            assert_eq!((game(run).quests_done(), game(run).party.members.len()), (1, 3));
        }
    }
}

#[test]
fn fleeing_every_random_battle_is_no_way_under_twenty_minutes() {
    let fled = |seed| {
        let mut run = RIG.start(seed, &["easy"]);
        while !run.is_over() {
            until(&mut run, Driver::Bot, |run| {
                run.is_over() || is_asked(run) && battle(run).encounter.can_flee
            });
            click(&mut run, &["Flee"]);
        }
        run
    };
    let wins = (0..5).map(fled).filter(|run| run.outcome(0) == Outcome::Won);
    let seconds: Vec<_> = wins.map(|run| run.ticks() / TICKS_PER_SECOND).collect();
    assert!(seconds.iter().min().is_some_and(|&least| least >= 20 * 60), "{seconds:?}");
}

#[test]
fn doing_nothing_never_wins() {
    assert_eq!(RIG.wins(1, &["easy"], Driver::Idle), 0);
}

#[test]
fn the_title_shows_a_walk_and_then_a_battle() {
    let mut run = RIG.start(0, &[]);
    until(&mut run, Driver::Bot, |run| run.ticks() == ticks_in(2.0));
    assert!(game(&run).overworld.duck.is_moving(&run.ticks()));
    until(&mut run, Driver::Bot, |run| run.ticks() == ticks_in(12.0));
    assert!(game(&run).battle.is_some());
}

#[test]
fn an_autosave_from_the_middle_can_be_finished() {
    let mut run = RIG.start(1, &[]);
    until(&mut run, Driver::Bot, |run| heard(run, "bramble-joins") && run.chores().run);
    let bytes = Snapshot::of(&run, Origin::of(&run, None)).to_bytes();
    let content = Rig::<DuckQuest>::new().unwrap().content;
    let mut resumed = Snapshot::from_bytes(&bytes)
        .unwrap()
        .resume(&Cartridge::of::<DuckQuest>(), content)
        .unwrap();
    assert_eq!(count(&resumed, "stamp"), 1);
    for run in [&mut run, &mut resumed] {
        until(run, Driver::Bot, Run::is_over);
    }
    assert_eq!((resumed.outcome(0), resumed.hash()), (Outcome::Won, run.hash()));
}

#[test]
fn every_side_quest_can_be_done_and_every_box_opened() {
    let run = &mut RIG.start(2, &["easy"]);
    until(run, Driver::Bot, |run| heard(run, "thesis-beaten"));
    for scene in ["procedure", "lever-kettle", "lever-fan"] {
        visit(run, scene);
    }
    assert!(heard(run, "lever-wrong") && !heard(run, "cupboard-opens"));
    for scene in [
        "lever-kettle",
        "lever-laser",
        "lever-fan",
        "lab-box",
        "cat",
        "activist",
        "quad-box",
        "cook",
        "finalist",
        "essay",
        "finalist",
        "duckling-quad",
        "duckling-field",
        "field-box",
        "duckling-library",
        "library-box",
        "auntie",
        "duckling-pond",
        "pond-box",
        "auntie",
    ] {
        visit(run, scene);
    }
    while !heard(run, "cat-thanks") {
        ["auntie", "cat"].into_iter().for_each(|scene| visit(run, scene));
    }
    until(run, Driver::Bot, |run| heard(run, "bursar-beaten"));
    ["garden-box", "porter", "security", "clerk", "hall-box"]
        .into_iter()
        .for_each(|scene| visit(run, scene));
    until(run, Driver::Bot, Run::is_over);
    assert_eq!(game(run).quests_done() as usize, lore(run).script.quests.len());
}
