//! Whole shifts, played by bots.

use super::*;
use crate::layout;
use crate::seats::Role;
use crate::shift::SECONDS;

fn play(mut run: Run, first: Driver) -> Run {
    while !run.is_over() {
        run.step_by(first);
    }
    assert_eq!(run.ticks(), ticks_in(SECONDS));
    RIG.content.check().unwrap();
    run
}

fn is_won(run: &Run) -> bool {
    run.outcome(0) == Outcome::Won
}

/// Gives the percentage.
fn bot_wins(seeds: u64, difficulty: u8, players: u8) -> u64 {
    let (mut wins, mut takings) = (0, 0);
    for seed in 0..seeds {
        let run = play(start(seed, difficulty, players), Driver::Bot);
        wins += u64::from(is_won(&run));
        takings += run.score();
    }
    let mean = takings / seeds as i64;
    println!("Difficulty {difficulty}, {players} seats: {wins} of {seeds} won, taking {mean}");
    100 * wins / seeds
}

fn check_bots_win(seeds: u64) {
    let wins = [EASY, NORMAL, HARD]
        .map(|difficulty| [3, 4, 5, 6, 7].map(|players| bot_wins(seeds, difficulty, players)));
    assert!(wins.as_flattened().iter().all(|&percent| percent >= 90), "{wins:?}");
}

#[test]
fn it_conforms() {
    RIG.check_conformance().unwrap();
}

#[test]
fn bots_win_with_any_number_of_seats() {
    check_bots_win(1);
}

#[test]
#[ignore = "plays 150 shifts, or 15 for each of SEEDS"]
fn slow_bots_win_with_any_number_of_seats() {
    check_bots_win(std::env::var("SEEDS").map_or(10, |seeds| seeds.parse().unwrap()));
}

#[test]
fn a_manager_who_does_nothing_earns_nothing_and_one_who_taps_at_random_loses() {
    for (difficulty, players) in [(EASY, 3), (EASY, 4), (NORMAL, 5), (HARD, 6), (EASY, 7)] {
        let run = play(start(0, difficulty, players), Driver::Idle);
        assert_eq!((run.outcome(0), run.score()), (Outcome::Lost, 0));
    }
    assert!(!is_won(&play(start(0, EASY, 3), Driver::Random)));
}

#[test]
fn a_kitchen_needs_both_its_chef_and_its_trainee() {
    for idler in [CHEF, TRAINEE] {
        let mut run = start(0, EASY, 3);
        while !run.is_over() {
            let inputs = run.drive_empty_seats(|seat| (seat == idler).then(Default::default));
            run.step(&inputs);
        }
        assert_eq!(run.score(), 0);
    }
}

#[test]
fn buttons_are_large_and_apart_and_on_the_screen() {
    let screen = Rect::at(Vec2::ZERO, Pizzas::about().size);
    for (seat, kitchens) in (0..3).flat_map(|seat| (1..=3).map(move |kitchens| (seat, kitchens))) {
        let buttons: Vec<_> = layout::buttons(Role::of(seat), kitchens).collect();
        for (index, &(button, area)) in buttons.iter().enumerate() {
            assert!(area.size().min_element() >= 90.0, "{button:?}");
            assert!(area.min.cmpge(screen.min).all() && area.max.cmple(screen.max).all());
            for (other, place) in &buttons[..index] {
                let shared = area.max.min(place.max) - area.min.max(place.min);
                assert!(shared.min_element() <= 0.0, "{button:?} and {other:?}");
            }
        }
    }
}

#[test]
fn keys_reach_every_button() {
    for (seat, players) in [(MANAGER, 3), (MANAGER, 5), (MANAGER, 7), (CHEF, 3), (TRAINEE, 3)] {
        let (mut run, mut random) = (start(0, EASY, players), Random::new(1));
        let buttons = layout::buttons(Role::of(seat), players / 2);
        let mut unseen: Vec<_> = buttons.map(|(button, _)| button).collect();
        while !unseen.is_empty() {
            assert!(!run.is_over(), "{unseen:?}");
            let (way, _) = random.pick(Action::WAYS).unwrap();
            let key = PICKING.iter().position(|&action| action == way).unwrap();
            let mut inputs = run.drive_empty_seats(|_| Some(Default::default()));
            inputs[usize::from(seat)].strengths[key] = u8::MAX;
            run.step(&inputs);
            let hovered = game(&run).controls[usize::from(seat)].picker.hovered();
            unseen.retain(|&button| Some(button) != hovered);
        }
    }
}
