//! Each of the game's rules and numbers.

use super::*;
use firecrest::testing::{Driver, Rig, Run};
use firecrest::ui::Tree;
use std::sync::LazyLock;

static RIG: LazyLock<Rig<Ocean>> = LazyLock::new(|| Rig::new().unwrap());
const DIFFICULTIES: [&str; 3] = ["easy", "medium", "hard"];

/// A sea with only these things in it, and one piece of litter far away.
fn arranged(rocks: &[IVec2], litter: &[IVec2]) -> Run {
    let mut run = RIG.start(0, &["easy"]);
    let game = run.game_mut::<Ocean>();
    game.rocks = rocks.to_vec();
    game.litter = litter.iter().chain([&ivec2(15, 9)]).map(|&cell| (cell, 0)).collect();
    run
}

/// Steers, and sails until the boat is about to arrive in the last of so many cells.
fn sail(run: &mut Run, action: Action, cells: u32) -> &Ocean {
    run.step_with(|hands| hands.hold(action, true));
    run.wait(cells as f32 * 0.25 - DT);
    run.game()
}

#[test]
fn it_conforms() {
    RIG.check_conformance().unwrap();
}

#[test]
fn the_bot_wins_nine_seeds_in_ten_and_doing_nothing_runs_out_of_time() {
    for (difficulty, seconds) in DIFFICULTIES.into_iter().zip([32.0, 22.0, 14.0]) {
        let wins = RIG.wins(100, &[difficulty], Driver::Bot);
        assert!(wins >= 90, "{difficulty}: {wins}");
        let idle = RIG.play(1, &[difficulty], Driver::Idle);
        assert_eq!((idle.outcome(0), idle.ticks()), (Outcome::Lost, ticks_in(seconds)));
    }
}

#[test]
fn the_arrows_steer_and_every_edge_wraps() {
    for (action, cells, end) in [
        (Action::LEFT, 4, (19, 5)),
        (Action::RIGHT, 17, (0, 5)),
        (Action::UP, 6, (3, 10)),
        (Action::DOWN, 6, (3, 0)),
    ] {
        assert_eq!(sail(&mut arranged(&[], &[]), action, cells).trail[0], end.into());
    }
}

#[test]
fn a_tap_turns_to_its_side_and_the_boat_never_reverses() {
    let mut run = arranged(&[], &[]);
    sail(&mut run, Action::RIGHT, 1);
    assert_eq!(sail(&mut run, Action::LEFT, 1).trail[0], HARBOUR + ivec2(2, 0));
    run.step_with(|hands| {
        hands.point_at(vec2(900.0, 200.0));
        hands.press(Action::TAP);
    });
    assert_eq!(run.game::<Ocean>().trail[0], HARBOUR + ivec2(2, -1));
}

#[test]
fn two_quick_turns_take_a_cell_each() {
    let mut run = arranged(&[], &[]);
    for action in [Action::RIGHT, Action::UP, Action::LEFT] {
        run.step_with(|hands| hands.hold(action, true));
    }
    run.wait(0.5);
    assert_eq!(run.game::<Ocean>().trail[0], HARBOUR - IVec2::Y);
}

#[test]
fn each_piece_scores_and_lengthens_the_trail_which_then_blocks_the_way() {
    let mut run = arranged(&[], &[1, 2, 3, 4].map(|x| HARBOUR + ivec2(x, 0)));
    let game = sail(&mut run, Action::RIGHT, 6);
    assert_eq!((game.score, game.catch.len(), game.litter.len()), (400, 4, 1));
    sail(&mut run, Action::UP, 1);
    assert_eq!(sail(&mut run, Action::LEFT, 1).lives, 3);
    let game = sail(&mut run, Action::DOWN, 4);
    assert_eq!((game.lives, game.trail[0], game.catch.len()), (2, HARBOUR, 4));
}

#[test]
fn the_third_rock_ends_the_run() {
    let mut run = arranged(&[HARBOUR + ivec2(0, 2)], &[]);
    for lives in [2, 1, 0] {
        assert_eq!(run.outcome(0), Outcome::Playing);
        assert_eq!(sail(&mut run, Action::DOWN, 8).lives, lives);
    }
    assert_eq!(run.outcome(0), Outcome::Lost);
}

#[test]
fn rocks_lie_at_random_and_never_wall_litter_off() {
    let mut layouts = std::collections::BTreeSet::new();
    for seed in 0..200 {
        let (mut game, mut random) =
            (RIG.start(seed, &[]).game::<Ocean>().clone(), Random::new(seed));
        for level in 1..=LEVELS as usize {
            assert_eq!((game.rocks.len(), game.litter.len()), (4 + 3 * level, 4 + 4 * level));
            let steps = SEA.steps_from([HARBOUR], |cell| !game.rocks.contains(&cell));
            assert!(game.litter.iter().all(|piece| steps.to(piece.0).is_some()));
            assert_eq!(steps.reached(), SEA.cells().count() - game.rocks.len());
            assert!(layouts.insert(game.rocks.iter().map(IVec2::to_array).collect::<Vec<_>>()));
            game.next_level(0, &mut random);
        }
    }
}

#[test]
fn another_fact_is_told_between_each_two_levels_and_waits_to_be_read() {
    let (mut tree, mut told) = (Tree::default(), Vec::new());
    let run = RIG.watch(3, &[], Driver::Bot, |run| {
        run.ui(&mut tree);
        let is_shown = |fact: &&str| tree.nodes.iter().any(|node| tree.label(node) == *fact);
        told.extend(FACTS.into_iter().find(is_shown).filter(|_| !run.is_over()));
    });
    told.dedup();
    assert_eq!((run.outcome(0), told.len()), (Outcome::Won, LEVELS as usize - 1));

    let mut run = RIG.start(3, &[]);
    while run.game::<Ocean>().fact.is_none() {
        run.step_by(Driver::Bot);
    }
    run.wait(120.0);
    assert_eq!((run.outcome(0), run.game::<Ocean>().level), (Outcome::Playing, 1));
}

#[test]
fn the_sea_is_a_shader_that_is_given_the_time() {
    let (run, mut list) = (RIG.start(0, &[]), firecrest::canvas::DisplayList::default());
    run.draw(&mut list, &Default::default(), 120, 0.0);
    assert_eq!(list.views.iter().find_map(|view| view.shading).map(|sea| sea.params[0]), Some(2.0));
}
