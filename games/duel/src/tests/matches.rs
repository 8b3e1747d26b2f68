//! Rounds, the heat, and the bots.

use super::*;
use crate::{SAFE, SHRINK_SECONDS};

const DIFFICULTIES: [&str; 3] = ["easy", "medium", "hard"];

/// Ends a round with this much health left, and goes on to the next.
fn finish_round(bout: &mut Bout, health: [u32; 2]) {
    for (fighter, health) in bout.game_mut().fighters.iter_mut().zip(health) {
        fighter.health = health;
    }
    bout.hold(["", ""], 1);
    assert!(bout.run.played("sounds/knockout"));
    bout.hold(["", ""], ticks_in(6.5));
}

/// Wins on each difficulty, for the bot, for random input and for none.
fn check_wins(seeds: u64) {
    let [bot, random, idle] = [Driver::Bot, Driver::Random, Driver::Idle].map(|driver| {
        DIFFICULTIES.map(|difficulty| {
            let runs = (0..seeds).map(|seed| RIG.play(seed, &[difficulty], driver));
            let ended = runs.inspect(|run| assert!(run.ticks() < ticks_in(200.0)));
            ended.filter(|run| run.outcome(0) == Outcome::Won).count() as u64 * 100 / seeds
        })
    });
    println!("Percent won. Bot: {bot:?}, random: {random:?}, idle: {idle:?}");
    assert!(bot[0] >= 90 && bot[1] >= 90 && bot[2] < bot[1], "{bot:?}");
    assert!(random[1] <= 5 && random[2] <= 5, "{random:?}");
    assert_eq!(idle, [0; 3]);
}

#[test]
fn it_conforms() {
    RIG.check_conformance().unwrap();
}

#[test]
fn the_bot_beats_the_computer_which_beats_chance() {
    check_wins(10);
}

#[test]
#[ignore = "plays 900 matches"]
fn slow_the_bot_beats_the_computer_which_beats_chance() {
    check_wins(100);
}

#[test]
fn mashing_beats_the_easy_computer_but_not_the_hard_one_and_only_blocking_beats_neither() {
    let [retreat, advance] = [Way::Retreat, Way::Advance].map(|way| way.action(1.0).unwrap());
    let wins = |difficulty, mashes: bool| {
        let is_won = |&seed: &u64| {
            let mut run = RIG.start(seed, &[difficulty]);
            while !run.is_over() {
                let taps = run.ticks() % 10 < 4;
                run.step_with(|hands| {
                    hands.hold(if mashes { advance } else { retreat }, true);
                    hands.hold(ATTACK, mashes && taps);
                });
            }
            run.outcome(0) == Outcome::Won
        };
        (0..5).filter(is_won).count()
    };
    assert_eq!([wins("easy", true), wins("hard", true)], [5, 0]);
    assert_eq!([wins("easy", false), wins("hard", false)], [0, 0]);
}

#[test]
fn a_bot_takes_a_fifth_of_a_second_to_react() {
    let mut reactions = 0;
    for seed in 0..10 {
        // The same fight twice, but in one the opponent begins a smash on this tick.
        let deeds = [false, true].map(|smashes| {
            let mut run = RIG.start(seed, &[]);
            while run.game::<Duel>().gap() > 3.0 {
                run.step_by(Driver::Bot);
            }
            if smashes {
                run.game_mut::<Duel>().fighters[1].take(Stance::Attack(Id::named("smash")), 52);
            }
            (0..40).map(|_| run.drive_seat(0, Driver::Bot).strengths).collect::<Vec<_>>()
        });
        assert_eq!(deeds[0][..12], deeds[1][..12]);
        reactions += u32::from(deeds[0] != deeds[1]);
    }
    assert!(reactions > 0);
}

#[test]
fn fighters_never_overlap_or_change_sides() {
    for seed in 0..5 {
        RIG.watch(seed, &["hard"], Driver::Random, |run| {
            assert!(run.game::<Duel>().gap() > BODY.x - 0.001);
        });
    }
}

#[test]
fn the_safe_area_shrinks_and_drains_only_those_outside_it() {
    let mut bout = Bout::new(2.0);
    bout.game_mut().fighters[1].feet = Moving::new(Vec2::X * SAFE / 2.0);
    let ticks = bout.until(["", ""], |game| game.fighters[1].is_burning);
    assert!(ticks.abs_diff(ticks_in(SHRINK_SECONDS / 2.0)) <= 2 && bout.lost()[0] == 0);
    bout.hold(["", ""], 15 - bout.run.ticks() % 15);
    let before = bout.lost()[1];
    bout.hold(["", ""], 60);
    assert_eq!(bout.lost(), [0, before + 32]);
    bout.until(["", "a"], |game| !game.fighters[1].is_burning);
    let before = bout.lost();
    bout.hold(["", "a"], 60);
    assert_eq!(bout.lost(), before);
}

#[test]
fn two_rounds_take_the_match_and_a_double_knockout_counts_for_both() {
    const LEFT: [u32; 2] = [1, 0];
    const RIGHT: [u32; 2] = [0, 1];
    const DRAW: [u32; 2] = [0, 0];
    let cases: [(&[[u32; 2]], _); 5] = [
        (&[LEFT, LEFT], [true, false]),
        (&[LEFT, RIGHT, RIGHT], [false, true]),
        (&[RIGHT, DRAW], [false, true]),
        (&[LEFT, RIGHT, DRAW, LEFT], [true, false]),
        (&[DRAW, DRAW, DRAW], [false, false]),
    ];
    for (rounds, winners) in cases {
        let mut bout = Bout::new(3.0);
        for &health in rounds {
            assert!(!bout.run.is_over() && bout.lost() == [0, 0]);
            finish_round(&mut bout, health);
        }
        assert!(bout.run.is_over());
        assert_eq!([0, 1].map(|seat| bout.run.outcome(seat) == Outcome::Won), winners);
    }
}

#[test]
fn a_round_ends_even_if_nobody_moves() {
    let mut bout = Bout::new(BODY.x);
    let ticks = bout.until(["", ""], |game| game.phase == Phase::Knockout);
    assert!(ticks < ticks_in(56.0) && bout.game().round_winner().is_none());
}

#[test]
fn a_knockout_is_slowed_down() {
    let mut bout = Bout::new(NEAR);
    bout.game_mut().fighters[1].health = 1;
    bout.strike("x", "");
    bout.until(["", ""], |game| game.pause == 0);
    bout.hold(["", ""], 20);
    assert_eq!((bout.fighter(1).stance, bout.fighter(1).age.get()), (Stance::Tumble, 5.0));
    bout.until(["", ""], |game| game.phase == Phase::Result);
    assert_eq!(bout.game().fighters.map(|it| it.stance), [Stance::Win, Stance::Down]);
}
