//! Each of the game's rules and numbers.

use super::*;
use firecrest::testing::{Driver, Rig, Run};
use std::collections::BTreeSet;
use std::sync::LazyLock;

static RIG: LazyLock<Rig<Beavers>> = LazyLock::new(|| Rig::new().unwrap());
const DIFFICULTIES: [&str; 2] = ["easy", "hard"];

/// A run in which one beaver has just come up, and no other will.
fn alone(kind: Kind, difficulty: &str) -> (Run, u32) {
    let mut run = RIG.start(1, &[difficulty]);
    let game = run.game_mut::<Beavers>();
    *game.waiting.last_mut().unwrap() = kind;
    (game.next, game.rhythm) = (Timer::default(), Bag::new([SECONDS]));
    run.step_with(|_| {});
    let burrow = occupied(&run).next().unwrap();
    (run, burrow)
}

fn occupied(run: &Run) -> impl Iterator<Item = u32> + use<> {
    let burrows = run.game::<Beavers>().burrows;
    (0..9).filter(move |&burrow| burrows[burrow as usize].is_some())
}

fn press(run: &mut Run, action: Action) {
    run.step_with(|hands| hands.hold(action, true));
    run.step_with(|_| {});
}

fn tap(run: &mut Run, at: Vec2) {
    run.step_with(|hands| hands.point_at(at));
    press(run, Action::TAP);
}

#[test]
fn it_conforms() {
    RIG.check_conformance().unwrap();
}

#[test]
fn the_bot_wins_and_neither_idling_nor_flailing_does() {
    for difficulty in DIFFICULTIES {
        assert!(RIG.wins(100, &[difficulty], Driver::Bot) >= 90);
        assert_eq!(RIG.wins(10, &[difficulty], Driver::Idle), 0);
        assert_eq!(RIG.wins(10, &[difficulty], Driver::Random), 0);
    }
}

#[test]
fn beavers_come_from_all_nine_burrows() {
    let mut used = BTreeSet::new();
    RIG.watch(1, &[], Driver::Idle, |run| used.extend(occupied(run).filter(|_| !run.is_over())));
    assert_eq!(used.len(), 9);
}

#[test]
fn hard_sends_more_beavers_in_the_same_time() {
    for (difficulty, beavers) in [("easy", 36), ("hard", 54)] {
        let mut bonks = 0;
        let run = RIG.watch(2, &[difficulty], Driver::Bot, |run| {
            let sounds = ["sounds/bonk", "sounds/gold"].map(Sound::named);
            bonks += u32::from(sounds.iter().any(|&sound| run.played(sound)));
        });
        assert_eq!((run.outcome(0), bonks), (Outcome::Won, beavers));
        let idle = RIG.play(2, &[difficulty], Driver::Idle);
        assert_eq!((idle.outcome(0), idle.ticks()), (Outcome::Lost, 45 * 60));
    }
}

#[test]
fn on_hard_they_come_and_go_faster() {
    let [easy, hard] = DIFFICULTIES.map(|difficulty| {
        let mut pops = 0;
        RIG.watch(3, &[difficulty], Driver::Idle, |run| {
            pops += u32::from(run.played("sounds/pop"));
        });
        let (mut run, _) = alone(Kind::Plain, difficulty);
        while occupied(&run).count() > 0 {
            run.step_with(|_| {});
        }
        (pops, run.ticks())
    });
    assert!(hard.0 > easy.0 + 10 && hard.1 + 30 < easy.1, "{easy:?} and {hard:?}");
}

#[test]
fn a_beaver_that_hides_cannot_be_hit_and_waits_for_another_turn() {
    let (mut run, burrow) = alone(Kind::Plain, "easy");
    run.game_mut::<Beavers>().streak = 7;
    run.wait(2.3);
    assert_eq!(run.game::<Beavers>().streak, 0);
    tap(&mut run, target(burrow).center());
    let game = run.game::<Beavers>();
    assert_eq!((game.score, game.left, game.waiting.len()), (0, 36, 36));
}

#[test]
fn one_beaver_left_at_the_end_is_a_loss() {
    let mut run = RIG.start(4, &[]);
    while run.game::<Beavers>().left > 1 {
        run.step_by(Driver::Bot);
    }
    while !run.is_over() {
        run.step_by(Driver::Idle);
    }
    assert_eq!(run.outcome(0), Outcome::Lost);
}

#[test]
fn a_helmet_takes_two_bonks_a_king_is_worth_five_and_none_counts_twice() {
    let cases = [(Kind::Plain, [100, 100]), (Kind::Helmet, [0, 100]), (Kind::Golden, [500, 500])];
    for (kind, scores) in cases {
        let (mut run, burrow) = alone(kind, "easy");
        for score in scores {
            tap(&mut run, target(burrow).center());
            assert_eq!(run.score(), score, "{kind:?}");
        }
        assert_eq!(run.game::<Beavers>().left, 35);
    }
}

#[test]
fn a_burrows_own_key_strikes_it_and_a_streak_multiplies_the_points() {
    let (mut run, burrow) = alone(Kind::Plain, "easy");
    run.game_mut::<Beavers>().streak = 10;
    press(&mut run, KEYS[burrow as usize]);
    assert_eq!(run.score(), 300);
}

#[test]
fn a_miss_ends_the_streak_and_holds_up_the_mallet() {
    let (mut run, burrow) = alone(Kind::Plain, "easy");
    run.game_mut::<Beavers>().streak = 10;
    tap(&mut run, target((burrow + 1) % 9).center());
    tap(&mut run, target(burrow).center());
    assert_eq!(run.score(), 0);
    run.wait(STUCK_SECONDS);
    tap(&mut run, target(burrow).center());
    assert_eq!(run.score(), 100);
}

#[test]
fn an_empty_burrow_does_not_shield_the_beaver_behind_it() {
    let (mut run, burrow) = alone(Kind::Plain, "easy");
    run.game_mut::<Beavers>().burrows.swap(burrow as usize, 1);
    assert!(target(4).contains(place(1).0));
    tap(&mut run, place(1).0);
    assert_eq!(run.score(), 100);
}

#[test]
fn the_arrows_walk_around_the_burrows_and_stop_at_the_edges() {
    let mut run = RIG.start(1, &[]);
    run.step_with(|hands| hands.point_at(target(4).center()));
    let [left, right, up, down] = [Action::LEFT, Action::RIGHT, Action::UP, Action::DOWN];
    let ways = [up, left, left, down, left, down, right, right, up, right, up, right];
    let path = ways.map(|way| {
        press(&mut run, way);
        run.game::<Beavers>().picker.hovered().unwrap()
    });
    assert_eq!(path, [1, 0, 0, 3, 3, 6, 7, 8, 5, 5, 2, 2]);
}
