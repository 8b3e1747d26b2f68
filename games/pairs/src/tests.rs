//! Each of the game's rules and numbers.

use super::*;
use firecrest::testing::{Driver, Rig, Run};
use std::collections::BTreeSet;
use std::sync::LazyLock;

static RIG: LazyLock<Rig<Pairs>> = LazyLock::new(|| Rig::new().unwrap());
const LEVELS: [&str; 2] = ["beginner", "intermediate"];

fn dinos(run: &Run) -> Vec<u8> {
    run.game::<Pairs>().cards.iter().map(|card| card.dino).collect()
}

/// A beginner's game whose twins lie side by side.
fn in_order() -> Run {
    let mut run = RIG.start(1, &[]);
    run.game_mut::<Pairs>().cards.sort_by_key(|card| card.dino);
    run
}

fn tap(run: &mut Run, card: usize) {
    let grid = run.game::<Pairs>().grid;
    run.step_with(|hands| hands.point_at(grid.center(grid.cells().nth(card).unwrap())));
    run.step_with(|hands| hands.hold(Action::TAP, true));
}

fn open(run: &Run) -> Vec<usize> {
    let cards = &run.game::<Pairs>().cards;
    (0..cards.len()).filter(|&card| cards[card].is_open()).collect()
}

#[test]
fn it_conforms() {
    RIG.check_conformance().unwrap();
}

#[test]
fn the_bot_wins_and_doing_nothing_does_not() {
    for level in LEVELS {
        assert_eq!(RIG.wins(100, &[level], Driver::Bot), 100);
        let mut idle = RIG.start(1, &[level]);
        idle.wait(300.0);
        assert_eq!((idle.outcome(0), idle.score()), (Outcome::Playing, 0));
    }
}

#[test]
fn the_bot_knows_nothing_of_cards_that_it_has_not_seen() {
    for seed in 0..20 {
        let mut runs = [(); 2].map(|()| RIG.start(seed, &["intermediate"]));
        let mut unseen: BTreeSet<usize> = (0..20).collect();
        while unseen.len() > 4 {
            // The second table keeps changing the cards that have never been open.
            let shown = dinos(&runs[0]);
            for (&card, &other) in unseen.iter().zip(unseen.iter().rev()) {
                let is_next = runs[0]
                    .game::<Pairs>()
                    .picker
                    .hovered()
                    .is_some_and(|cell| runs[0].game::<Pairs>().grid.index(cell) == card);
                runs[1].game_mut::<Pairs>().cards[card].dino =
                    shown[if is_next { card } else { other }];
            }
            runs.iter_mut().for_each(|run| run.step_by(Driver::Bot));
            assert_eq!(runs[0].inputs(), runs[1].inputs());
            open(&runs[0]).iter().for_each(|card| _ = unseen.remove(card));
        }
    }
}

#[test]
fn beginner_has_six_pairs_and_intermediate_ten_in_a_shuffled_order() {
    for (level, pairs) in LEVELS.into_iter().zip([6, 10]) {
        let deals: BTreeSet<_> = (0..20).map(|seed| dinos(&RIG.start(seed, &[level]))).collect();
        assert_eq!(deals.len(), 20);
        assert!(deals.iter().filter(|deal| deal[0] == deal[1]).count() < 8);
        for deal in deals {
            assert_eq!(deal.len(), 2 * pairs);
            assert!(deal.iter().all(|dino| deal.iter().filter(|&it| it == dino).count() == 2));
        }
    }
}

#[test]
fn every_dinosaur_is_animated() {
    assert!(DINOS.iter().all(|dino| RIG.content.duration(dino.1) >= 0.4));
}

#[test]
fn a_card_flips_with_a_sound_and_each_flip_is_one_click() {
    let mut run = in_order();
    tap(&mut run, 0);
    assert!(run.played("sounds/flip"));
    for card in [0, 1, 1, 0] {
        tap(&mut run, card);
    }
    assert_eq!((run.game::<Pairs>().clicks, run.score()), (2, 1));
}

#[test]
fn twins_stay_open_and_others_turn_back() {
    let mut run = in_order();
    [0, 1, 2, 4].into_iter().for_each(|card| tap(&mut run, card));
    run.wait(1.0);
    assert_eq!(open(&run), [0, 1, 2, 4]);
    run.wait(0.3);
    assert_eq!(open(&run), [0, 1]);
}

#[test]
fn a_third_card_closes_the_two_at_once_and_stays_open_even_if_it_is_one_of_them() {
    for third in [2, 6] {
        let mut run = in_order();
        [0, 2, third].into_iter().for_each(|card| tap(&mut run, card));
        assert_eq!(open(&run), [third]);
        run.wait(3.0);
        assert_eq!(open(&run), [third]);
    }
}

#[test]
fn the_time_gives_the_rank_and_is_the_record() {
    assert!(Pairs::about().against_the_clock);
    for (seconds, stars) in [(17.0, 3), (18.0, 2), (28.0, 1), (45.0, 0)] {
        let mut run = in_order();
        run.wait(seconds);
        (0..12).for_each(|card| tap(&mut run, card));
        let game = run.game::<Pairs>();
        assert_eq!((run.outcome(0), game.stars()), (Outcome::Won, stars));
        assert_eq!(game.seconds, run.ticks().seconds());
    }
}
