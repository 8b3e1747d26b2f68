//! Each of the game's rules and numbers.

use super::*;
use firecrest::testing::{Driver, Rig, Run};
use std::collections::BTreeSet;
use std::sync::LazyLock;

static RIG: LazyLock<Rig<Pingpong>> = LazyLock::new(|| Rig::new().unwrap());
const DIFFICULTIES: [&str; 3] = ["easy", "medium", "hard"];

/// Shows `check` the game before and after each tick of a rally, in ten matches.
fn each_rally_tick(mut check: impl FnMut(&Pingpong, &Pingpong, &Run)) {
    for seed in 0..10 {
        let mut before = Pingpong::default();
        RIG.watch(seed, &["hard"], Driver::Bot, |run| {
            if before.phase == Phase::Rally {
                check(&before, run.game(), run);
            }
            before = run.game::<Pingpong>().clone();
        });
    }
}

#[test]
fn it_conforms() {
    RIG.check_conformance().unwrap();
}

#[test]
fn the_bot_beats_the_computer_which_beats_chance_and_every_match_ends() {
    for difficulty in DIFFICULTIES {
        let [bot, random, idle] = [Driver::Bot, Driver::Random, Driver::Idle].map(|driver| {
            let runs = (0..100).map(|seed| RIG.play(seed, &[difficulty], driver));
            let ended = runs.inspect(|run| assert!(run.ticks() < ticks_in(200.0)));
            ended.filter(|run| run.outcome(0) == Outcome::Won).count()
        });
        assert!(bot >= 90 && random <= 5 && idle == 0, "{difficulty}: {bot}, {random}, {idle}");
    }
}

#[test]
fn the_computer_returns_more_on_each_harder_setting() {
    let returns = DIFFICULTIES.map(|difficulty| {
        let runs = (0..10).map(|seed| RIG.play(seed, &[difficulty], Driver::Bot));
        runs.map(|run| run.game::<Pingpong>().players[1].returns).sum::<u32>()
    });
    assert!(returns[0] < returns[1] && returns[1] < returns[2], "{returns:?}");
}

#[test]
fn a_bounce_keeps_the_speed_and_mirrors_the_angle_exactly() {
    let mut bounces = 0;
    each_rally_tick(|before, after, _| {
        assert_eq!(before.velocity.abs(), after.velocity.abs());
        assert!((TABLE.min.y..TABLE.max.y).contains(&after.ball.get().y));
        bounces += u32::from(before.velocity != after.velocity);
    });
    assert!(bounces > 500);
}

#[test]
fn each_return_scores_for_the_player_who_made_it() {
    each_rally_tick(|before, after, run| {
        for (seat, way) in [(0, 1.0), (1, -1.0)] {
            let turned = before.velocity.x * way < 0.0 && after.velocity.x * way > 0.0;
            let at_bat = (after.ball.get().x - after.players[seat].bat.get().x).abs() < 50.0;
            let scored = after.players[seat].returns - before.players[seat].returns;
            assert_eq!(scored, u32::from(turned && at_bat));
        }
        assert_eq!(run.score(), i64::from(after.players[0].returns));
    });
}

#[test]
fn whoever_misses_loses_the_round_and_four_rounds_take_the_match() {
    each_rally_tick(|before, after, run| {
        let x = after.ball.get().x;
        for (seat, other_missed) in [(0, x > TABLE.max.x + 20.0), (1, x < TABLE.min.x - 20.0)] {
            let rounds = after.players[seat].rounds;
            assert_eq!(rounds, before.players[seat].rounds + u32::from(other_missed));
            assert_eq!(run.outcome(seat as u8) == Outcome::Won, rounds == 4);
        }
    });
}

#[test]
fn serves_vary() {
    let mut serves = BTreeSet::new();
    each_rally_tick(|before, _, run| {
        if before.timer.elapsed(&run.ticks()) <= DT {
            serves.insert(before.velocity.to_angle().to_degrees() as i32);
        }
    });
    assert!(serves.len() > 20 && serves.first() < Some(&0) && serves.last() > Some(&0));
}

#[test]
fn the_bats_shrink_until_even_a_perfect_rally_ends() {
    let mut run = RIG.start(0, &[]);
    run.wait(1.2);
    // Straight across, from the middle of one resting bat to the other.
    run.game_mut::<Pingpong>().velocity = Vec2::X * 600.0;
    while run.game::<Pingpong>().phase == Phase::Rally {
        let (game, y) = (run.game_mut::<Pingpong>(), TABLE.center().y);
        game.ball = Moving::new(game.ball.get().with_y(y));
        game.players.iter_mut().for_each(|it| it.bat = Moving::new(it.bat.get().with_y(y)));
        let length = game.bat_length;
        run.step_with(|_| {});
        assert!(run.game::<Pingpong>().bat_length < length || length == 0.0);
        assert!(run.ticks() < ticks_in(SHRINK_SECONDS + 3.0));
    }
    assert!(run.game::<Pingpong>().rally > 15);
}

#[test]
fn a_bat_moves_only_vertically_and_no_faster_when_dragged() {
    let moved = |script: fn(&mut Hands)| {
        let mut run = RIG.start(0, &[]);
        let before = run.game::<Pingpong>().players[0].bat.get();
        run.step_with(|hands| {
            hands.point_at(vec2(300.0, 500.0));
            hands.hold(Action::TAP, true);
        });
        (0..5).for_each(|_| run.step_with(script));
        run.game::<Pingpong>().players[0].bat.get() - before
    };
    let by_key = moved(|hands| hands.hold(UP, true));
    let by_drag = moved(|hands| {
        hands.point_at(vec2(600.0, 0.0));
        hands.hold(Action::TAP, true);
    });
    assert!(by_key.x == 0.0 && by_key.y < -40.0 && by_drag == by_key);
}
