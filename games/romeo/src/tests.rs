//! Each of the game's rules and numbers.

use super::*;
use course::{GAP_SECONDS, GATES};
use firecrest::testing::{Driver, Rig, Run};
use std::sync::LazyLock;

static RIG: LazyLock<Rig<Romeo>> = LazyLock::new(|| Rig::new().unwrap());
const DIFFICULTIES: [&str; 3] = ["easy", "medium", "hard"];
const CRASH: Sound = Sound::named("sounds/crash");

#[test]
fn it_conforms() {
    RIG.check_conformance().unwrap();
}

#[test]
fn the_bot_clears_every_story_without_a_scratch() {
    for difficulty in DIFFICULTIES {
        for seed in 0..100 {
            let unhurt = |run: &Run| assert!(!run.played(CRASH), "{difficulty}, seed {seed}");
            assert_eq!(
                RIG.watch(seed, &[difficulty], Driver::Bot, unhurt).outcome(0),
                Outcome::Won
            );
        }
    }
}

#[test]
fn courses_can_be_cleared_at_the_top_speed() {
    for seed in 0..40 {
        let mut run = RIG.start(seed, &["endless"]);
        run.game_mut::<Romeo>().speed = TOP_SPEED;
        for _ in 0..ticks_in(120.0) {
            run.step_by(Driver::Bot);
            assert!(!run.played(CRASH), "seed {seed}");
        }
    }
}

#[test]
fn the_shortest_gap_outlasts_a_jump_and_the_longest_climb() {
    let ticks_while = |run: &mut Run, held: bool, going: fn(f32) -> bool| {
        let began = run.ticks();
        while going(run.game::<Romeo>().body().center().y) {
            run.step_with(|hands| hands.hold(JUMP, held));
        }
        run.ticks() - began
    };
    let mut run = RIG.start(0, &["easy"]);
    run.step_with(|hands| hands.hold(JUMP, true));
    let jump = ticks_while(&mut run, false, |y| y < GROUND - BODY.y / 2.0);

    // The worst case: at the lowest gate, and still sinking.
    let game = run.game_mut::<Romeo>();
    (game.flying, game.fall) = (true, CLIMB_SPEED);
    game.feet = Moving::new(vec2(190.0, GATES.end + BODY.y / 2.0));
    let climb = ticks_while(&mut run, true, |y| y > GATES.start);
    assert!(jump.min(climb) > 30 && jump.max(climb) < ticks_in(GAP_SECONDS.start * 0.9));
}

#[test]
fn doing_nothing_loses() {
    for (seed, difficulty) in (0..30).zip(DIFFICULTIES.iter().cycle()) {
        assert_eq!(RIG.play(seed, &[difficulty], Driver::Idle).outcome(0), Outcome::Lost);
    }
}

#[test]
fn the_story_has_three_levels_with_a_flight_in_each_and_ends_at_the_balcony() {
    let mut flown = [false; 4];
    let run = RIG.watch(1, &[], Driver::Bot, |run| {
        flown[run.game::<Romeo>().level as usize] |= run.game::<Romeo>().flying;
    });
    let game = run.game::<Romeo>();
    assert!(flown == [true; 4] && game.at_balcony() && game.feet.get().x > 700.0);
    assert!(run.score() > 100 && run.score() == i64::from(game.roses));
}

#[test]
fn speed_rises_with_time() {
    let mut run = RIG.start(2, &["endless"]);
    for _ in 0..ticks_in(200.0) {
        let before = run.game::<Romeo>().speed;
        run.step_by(Driver::Bot);
        assert!(run.game::<Romeo>().speed > before);
    }
    assert!(run.game::<Romeo>().level > 3 && run.score() == 200);
}

#[test]
fn the_endless_mode_scores_the_time_survived() {
    for seed in 0..10 {
        let run = RIG.play(seed, &["endless"], Driver::Random);
        assert_eq!((run.outcome(0), run.score()), (Outcome::Lost, i64::from(run.ticks() / 60)));
        assert!(run.score() < 40);
    }
}

#[test]
fn forty_roses_mend_a_heart() {
    let mut run = RIG.start(0, &[]);
    run.game_mut::<Romeo>().hearts = 1;
    while run.game::<Romeo>().roses < 40 {
        assert_eq!(run.game::<Romeo>().hearts, 1);
        run.step_by(Driver::Bot);
    }
    assert_eq!(run.game::<Romeo>().hearts, 2);
}
