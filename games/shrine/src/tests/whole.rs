//! Whole runs.

use super::*;
use crate::controls::ACT;
use crate::dungeon::{Look, Note};
use crate::levels::Levels;
use firecrest::testing::{Driver, Setup};

#[test]
fn it_conforms() {
    RIG.check_conformance().unwrap();
}

fn the_bot_wins_the_campaign(difficulty: &str) {
    let wins = RIG.wins(100, &[difficulty], Driver::Bot);
    assert!(wins >= 90, "{wins}");
}

#[test]
fn the_bot_wins_on_easy() {
    the_bot_wins_the_campaign("easy");
}

#[test]
fn the_bot_wins_on_normal() {
    the_bot_wins_the_campaign("normal");
}

#[test]
fn the_bot_wins_on_hard() {
    the_bot_wins_the_campaign("hard");
}

#[test]
fn the_bot_wins_random_dungeons() {
    assert!(RIG.wins(30, &["random dungeon"], Driver::Bot) >= 27);
}

#[test]
fn winning_a_level_loads_the_next_and_saves_and_the_last_ends_with_the_king() {
    let mut levels = Vec::new();
    let run = RIG.watch(1, &[], Driver::Bot, |run| {
        let look = crawl_of(run).dungeon.look;
        if levels.last() != Some(&look) {
            assert!(run.chores().run, "no autosave on entering the {look:?}");
            levels.push(look);
        }
    });
    assert_eq!((levels, run.outcome(0)), (Look::ALL.to_vec(), Outcome::Won));
    let king = crawl_of(&run).monsters.iter().find(|monster| monster.kind == Enemy::King);
    assert_eq!((king.map(|king| king.health), &*crawl_of(&run).place), (Some(0), "The Shrine"));
}

#[test]
fn doing_nothing_never_wins() {
    for mode in ["campaign", "random dungeon"] {
        for seed in 0..5 {
            let mut run = RIG.start(seed, &[mode, "easy"]);
            run.wait(120.0);
            assert_eq!((run.outcome(0), run.score()), (Outcome::Playing, 0));
        }
    }
}

#[test]
fn only_attacking_loses_on_hard() {
    let lost = (0..10).filter(|&seed| {
        let mut run = RIG.start(seed, &["hard"]);
        while !run.is_over() {
            match crawl_of(&run).actor() {
                Some(_) => run.step_with(|hands| _ = hands.press(ACT)),
                None => run.step_by(Driver::Bot),
            }
        }
        run.outcome(0) == Outcome::Lost
    });
    assert!(lost.count() >= 5);
}

#[test]
fn the_computer_fights_for_its_seats_but_never_walks() {
    let setup = Setup { players: 4, ..Setup::new(&Shrine::about(), 1) };
    let mut trial = Trial { run: RIG.start_with(setup), said: String::new(), sounds: Vec::new() };
    *trial.crawl() = Crawl::new(sketch("@.m.X"), Difficulty::ALL[0], 4);
    trial.run.wait(5.0);
    assert_eq!(trial.crawl().steps, 0);
    trial.press(&[crate::controls::FORWARD]);
    trial.crawl().monsters[0].health = 500;
    trial.crawl().monsters[0].most_health = 500;
    trial.run.wait(5.0);
    assert_eq!(trial.crawl().monsters[0].health, 500, "it struck in the person's turn");
    trial.press(&[ACT]).run.wait(5.0);
    let has_acted = trial.crawl().party.members.each_ref().map(|it| it.acting != Timer::default());
    assert_eq!((has_acted, trial.crawl().steps), ([true; 4], 1));
    assert_eq!(trial.crawl().actor(), Some(crate::party::Class::Knight));

    for players in 2..=4 {
        let mut run = RIG.start_with(Setup { players, ..setup });
        (0..ticks_in(900.0)).for_each(|_| run.step_by(Driver::Bot));
        assert_eq!(run.outcome(0), Outcome::Won, "{players} seats");
    }
}

#[test]
#[ignore = "makes many dungeons"]
fn slow_a_thousand_random_dungeons_are_proved_finishable() {
    let mut locks = Vec::new();
    for seed in 0..1002 {
        let dungeon = Dungeon::generate(&mut Random::new(seed), Look::ALL[seed as usize % 3]);
        assert_eq!(dungeon.check(), Ok(()), "seed {seed}:\n{dungeon}");
        assert_eq!(Dungeon::read(&dungeon.to_string()).as_ref(), Ok(&dungeon));
        // Each lock matters: without its opener, the solver refuses the dungeon.
        for (at, cell) in dungeon.cells.iter() {
            let device = cell.trigger().filter(|it| matches!(it, Trigger::Lever | Trigger::Plate));
            let key = cell.item().filter(|item| item.is_key());
            if let Some(name) = device.map(Trigger::name).or(key.map(Item::name)) {
                let mut robbed = dungeon.clone();
                robbed.cells.set(at, Cell::new(Shape::Floor));
                assert!(robbed.check().is_err(), "seed {seed} needs no {name}");
                locks.push(name);
            }
        }
    }
    for name in ["Iron key", "Silver key", "Gold key", "Lever", "Plate"] {
        assert!(locks.iter().filter(|&&lock| lock == name).count() > 300, "{name}");
    }
}

#[test]
fn each_designed_level_has_loops_stairs_places_and_a_checkpoint() {
    let levels = &RIG.content.get::<Levels>().campaign;
    assert_eq!(levels.iter().map(|level| level.look).collect::<Vec<_>>(), Look::ALL);
    for level in levels {
        let rooms = level.cells.iter().filter(|(_, cell)| !cell.is_solid());
        assert!(rooms.clone().count() >= 36);
        assert!(rooms.clone().any(|(at, _)| level.stairs_from(at).is_some()));
        assert!(level.notes().filter(|note| note.1 == Note::Place).count() >= 8);
        assert!(level.find(Trigger::Checkpoint).is_some());
        // A doorway is on a loop if both its sides can be reached without it.
        let is_on_loop = |door: IVec3| {
            let way = level.passage(door).step();
            let next = |at, way| level.cells.beside(at, way).filter(|&to| to != door);
            level.cells.moves_from(door - way, u32::MAX, next).get(door + way).is_some()
        };
        assert!(
            rooms.filter(|(_, cell)| cell.shape() == Shape::Doorway).any(|(at, _)| is_on_loop(at))
        );
    }
}
