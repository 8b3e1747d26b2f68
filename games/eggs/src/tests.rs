//! Each of the game's rules and numbers.

use super::*;
use firecrest::testing::{Driver, Rig, Run};
use std::sync::LazyLock;

static RIG: LazyLock<Rig<Eggs>> = LazyLock::new(|| Rig::new().unwrap());

/// A run whose first egg, on the left belt, is of a kind. All the others are good.
fn leading(kind: Kind) -> Run {
    let mut run = RIG.start(1, &[]);
    run.game_mut::<Eggs>().kinds = Bag::new([Good]);
    run.step_with(|_| {});
    run.game_mut::<Eggs>().belts.iter_mut().next().unwrap().kind = kind;
    run
}

fn first(run: &Run) -> Carried<Egg> {
    *run.game::<Eggs>().belts.iter().next().unwrap()
}

fn run_until(run: &mut Run, done: impl Fn(Carried<Egg>) -> bool) {
    while !done(first(run)) {
        run.step_with(|_| {});
    }
}

fn tap(run: &mut Run, action: Action) {
    let at = first(run).at.get();
    run.step_with(|hands| hands.point_at(at));
    run.step_with(|hands| hands.hold(action, true));
}

/// The score and lives once the first egg has left the belt.
fn tally(mut run: Run) -> (i64, u32) {
    run_until(&mut run, |egg| egg.number > 0);
    (run.score(), run.game::<Eggs>().lives)
}

#[test]
fn it_conforms() {
    RIG.check_conformance().unwrap();
}

#[test]
fn the_bot_fills_the_rush_order_and_doing_nothing_loses() {
    assert!(RIG.wins(100, &["rush order"], Driver::Bot) >= 90);
    assert_eq!(RIG.play(1, &["rush order"], Driver::Bot).game::<Eggs>().packed, 120);
    for mode in ["endless", "rush order"] {
        assert!(
            (0..10).all(|seed| RIG.play(seed, &[mode], Driver::Idle).outcome(0) == Outcome::Lost)
        );
    }
}

#[test]
fn the_endless_mode_is_never_won_and_the_bot_far_outscores_chance() {
    for seed in 0..100 {
        let [bot, random] = [Driver::Bot, Driver::Random].map(|driver| RIG.play(seed, &[], driver));
        assert_eq!(bot.outcome(0), Outcome::Lost);
        assert!(bot.score() > 10 * random.score().max(100), "{}", bot.score());
    }
}

#[test]
fn each_kind_of_egg_needs_its_own_number_of_taps_by_finger_or_key() {
    let tallies = [
        (Good, [(10, 3), (0, 2), (0, 2)]),
        (Doubtful, [(0, 2), (5, 3), (0, 3)]),
        (Rotten, [(0, 2), (0, 2), (5, 3)]),
    ];
    for action in [Action::TAP, KEYS[0]] {
        for (kind, by_taps) in tallies {
            for (taps, expected) in by_taps.into_iter().enumerate() {
                let mut run = leading(kind);
                run_until(&mut run, |egg| LAMPS.contains(egg.at.get()));
                (0..taps).for_each(|_| tap(&mut run, action));
                assert_eq!(tally(run), expected, "{kind:?} with {taps} of {}", action.name);
            }
        }
    }
}

#[test]
fn a_rotten_egg_takes_a_slow_second_tap_even_past_the_lamp() {
    let mut run = leading(Rotten);
    run_until(&mut run, |egg| LAMPS.contains(egg.at.get()));
    tap(&mut run, KEYS[0]);
    run_until(&mut run, |egg| egg.at.get().y < LAMPS.min.y - 10.0);
    tap(&mut run, KEYS[0]);
    assert_eq!(tally(run), (5, 3));
}

#[test]
fn a_doubtful_egg_that_is_tapped_at_the_last_moment_costs_nothing() {
    let mut run = leading(Doubtful);
    run_until(&mut run, |egg| egg.at.get().y < FLOOR.min.y + 8.0);
    tap(&mut run, Action::TAP);
    assert_eq!(tally(run).1, 3);
}

#[test]
fn the_third_mistake_ends_the_run() {
    let mut alarms = 0;
    RIG.watch(1, &[], Driver::Idle, |run| {
        alarms += u32::from(run.played("sounds/alarm"));
    });
    assert_eq!(alarms, 3);
}

#[test]
fn three_belts_carry_evenly_spaced_eggs_up_a_portrait_screen_ever_faster() {
    assert!(Eggs::about().size.y > Eggs::about().size.x);
    let mut speeds = Vec::new();
    RIG.watch(1, &["rush order"], Driver::Bot, |run| {
        let (belts, now) = (&run.game::<Eggs>().belts, run.ticks());
        for x in [120.0, 270.0, 420.0] {
            let places = belts.iter().map(|egg| place(egg, &now)).filter(|at| at.x == x);
            assert!(places.clone().count() >= 2);
            let mut gaps = places.clone().zip(places.skip(1)).map(|(a, b)| b.y - a.y);
            assert!(gaps.all(|gap| (gap - SPACING).abs() < 0.05));
        }
        if now.is_multiple_of(60) {
            speeds.push(belts.travelled.before(&now).y - belts.travelled.get().y);
        }
    });
    assert!(speeds.len() > 50 && speeds[0] > 0.0 && speeds.is_sorted_by(|a, b| a < b));
}
