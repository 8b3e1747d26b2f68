//! The counter, the kitchen and the cellar.

use super::*;
use crate::counter::{CROSS, MOST_BREADSTICKS};
use crate::layout::Station;
use crate::recipe::Part::*;
use crate::recipe::TOPPINGS;
use crate::seats::Refusal;
use crate::shift::Verdict;

const WHEEL: Button = Button::Go(Station::Wheel);

/// A shift with its first customer at the counter, and what they want.
fn opened(difficulty: u8, players: u8) -> (Run, Recipe) {
    let mut run = start(0, difficulty, players);
    rest_until(&mut run, |game| game.counter.orders[0].is_some());
    let wanted = game(&run).counter.orders[0].unwrap().recipe;
    (run, wanted)
}

/// The trainee runs until something is so.
fn run_until(run: &mut Run, is_so: impl Fn(&Pizzas) -> bool) {
    while !is_so(game(run)) {
        assert!(!run.is_over(), "it never happened");
        let taps = [(TRAINEE, WHEEL)];
        step(run, if run.ticks().is_multiple_of(15) { &taps } else { &[] });
    }
}

fn deliver(run: &mut Run) -> Verdict {
    run_until(run, |game| game.kitchens[0].belt.pizzas.is_empty());
    game(run).counter.delivery.unwrap().verdict
}

fn refusal(run: &Run, seat: u8) -> Option<Refusal> {
    game(run).controls[usize::from(seat)].refusal(&run.ticks())
}

#[test]
fn a_right_pizza_is_paid_for_without_a_call_out_and_a_prompt_one_earns_more() {
    let [prompt, late] = [0.0, 40.0].map(|delay| {
        let (mut run, wanted) = opened(EASY, 3);
        rest(&mut run, delay);
        compose(&mut run, CHEF, wanted, Button::Belt);
        assert_eq!(deliver(&mut run), Verdict::Paid(run.score() as u32));
        assert!(game(&run).counter.orders[0].is_none() && run.played("sounds/served"));
        run.score() as u32 - wanted.price()
    });
    assert!(prompt > late && late > 0, "{prompt} and {late}");
}

#[test]
fn a_wrong_pizza_goes_to_the_dog_and_ends_the_streak() {
    let (mut run, wanted) = opened(EASY, 3);
    game_mut(&mut run).shift.streak = 3;
    compose(&mut run, CHEF, wanted.with(if wanted.has(Big) { Small } else { Big }), Button::Belt);
    assert_eq!(deliver(&mut run), Verdict::Wrong);
    assert!(run.played("sounds/dog") && game(&run).counter.orders[0].is_some());
    assert_eq!((run.score(), game(&run).shift.streak), (0, 0));
}

#[test]
fn the_belt_moves_only_by_the_wheel_and_a_pizza_left_in_the_oven_burns() {
    let (mut run, wanted) = opened(EASY, 3);
    compose(&mut run, CHEF, wanted, Button::Belt);
    rest(&mut run, 5.0);
    assert_eq!(game(&run).kitchens[0].belt.pizzas[0].at.get(), 0.0);
    run_until(&mut run, |game| game.kitchens[0].belt.pizzas[0].is_in_oven());
    game_mut(&mut run).kitchens[0].belt.power = 0.0;
    rest(&mut run, 20.0);
    assert_eq!((deliver(&mut run), run.score()), (Verdict::Burnt, 0));
}

#[test]
fn a_fed_fire_bakes_faster() {
    let [cold, fed] = [0, 3].map(|logs| {
        let (mut run, wanted) = opened(EASY, 3);
        rest(&mut run, 30.0);
        (0..logs).for_each(|_| tap(&mut run, CHEF, Button::Oven));
        compose(&mut run, CHEF, wanted, Button::Belt);
        deliver(&mut run);
        run.ticks()
    });
    assert!(cold > fed + ticks_in(4.0), "{cold} and {fed}");
}

#[test]
fn an_empty_tub_gives_nothing_until_the_trainee_sends_a_crate_up() {
    let (mut run, _) = opened(EASY, 3);
    game_mut(&mut run).kitchens[0].tubs.set(Fish, 0);
    run.viewer = TRAINEE;
    tap(&mut run, CHEF, Button::Part(Big));
    tap(&mut run, CHEF, Button::Part(Fish));
    assert!(run.announcements().eq(["Chef needs: Fish"]));
    assert!(!game(&run).kitchens[0].board.has(Fish));

    tap(&mut run, TRAINEE, Button::Go(Station::Shelf(Fish)));
    rest(&mut run, 3.0);
    assert_eq!(game(&run).kitchens[0].tubs.left(Fish), 0);
    tap(&mut run, TRAINEE, Button::Go(Station::Lift));
    rest(&mut run, 1.0);
    tap(&mut run, CHEF, Button::Part(Fish));
    let kitchen = &game(&run).kitchens[0];
    assert!(kitchen.board.has(Fish));
    assert_eq!(kitchen.tubs.left(Fish), kitchen.tubs.size - 1);
}

#[test]
fn a_jam_stops_the_wheel_until_the_gears_are_cleared() {
    let (mut run, _) = opened(HARD, 3);
    rest_until(&mut run, |game| game.kitchens[0].belt.is_jammed);
    tap(&mut run, TRAINEE, WHEEL);
    assert_eq!(refusal(&run, TRAINEE), Some(Refusal::Jammed));
    assert_eq!(game(&run).kitchens[0].belt.power, 0.0);
    tap(&mut run, TRAINEE, Button::Go(Station::Gears));
    rest(&mut run, 1.5);
    tap(&mut run, TRAINEE, WHEEL);
    assert!(game(&run).kitchens[0].belt.power > 0.0);
}

#[test]
fn with_an_even_number_of_seats_the_last_kitchen_has_a_motor_and_deliveries() {
    for players in 3..=7 {
        let run = start(0, EASY, players);
        let staffed = game(&run).kitchens.iter().map(|kitchen| kitchen.trainee.is_some());
        assert!(staffed.eq((1..=players / 2).map(|number| 2 * number < players)));
    }
    let (mut run, wanted) = opened(EASY, 4);
    compose(&mut run, 3, wanted, Button::Belt);
    rest(&mut run, 40.0);
    assert_eq!(game(&run).shift.served, 1);
    let tubs = game(&run).kitchens[1].tubs;
    assert!(TOPPINGS.into_iter().all(|topping| tubs.left(topping) == tubs.size));
}

#[test]
fn a_breadstick_buys_time_and_a_customer_without_patience_walks_out() {
    let (mut run, _) = opened(EASY, 3);
    rest_until(&mut run, |game| game.counter.orders[0].unwrap().patience < CROSS);
    tap(&mut run, MANAGER, Button::Customer(0));
    assert!(game(&run).counter.orders[0].unwrap().patience > CROSS + 0.25);
    assert_eq!(game(&run).counter.breadsticks, MOST_BREADSTICKS - 1);
    rest_until(&mut run, |game| game.counter.orders[0].is_none());
    assert!(run.played("sounds/walkout") && run.score() == 0);
}

#[test]
fn the_bin_takes_back_only_the_call_outs_that_nobody_wants() {
    let (mut run, wanted) = opened(EASY, 3);
    for recipe in [wanted, [Small, Cheese].into_iter().collect(), wanted] {
        compose(&mut run, MANAGER, recipe, Button::Call(0));
    }
    assert_eq!(game(&run).kitchens[0].calls.len(), 3);
    tap(&mut run, MANAGER, Button::Bin);
    assert!(game(&run).kitchens[0].calls.iter().map(|call| call.recipe).eq([wanted]));
}

#[test]
fn half_a_pizza_or_a_fourth_topping_is_refused_with_a_reason() {
    for (seat, send) in [(MANAGER, Button::Call(0)), (CHEF, Button::Belt)] {
        let (mut run, _) = opened(EASY, 3);
        tap(&mut run, seat, send);
        assert_eq!(refusal(&run, seat), Some(Refusal::NoSize));
        tap(&mut run, seat, Button::Part(Small));
        tap(&mut run, seat, send);
        assert_eq!(refusal(&run, seat), Some(Refusal::NoBase));
        TOPPINGS[..4].iter().for_each(|&topping| tap(&mut run, seat, Button::Part(topping)));
        assert_eq!(refusal(&run, seat), Some(Refusal::ThreeAtMost));
        let kitchen = &game(&run).kitchens[0];
        assert!(kitchen.calls.is_empty() && kitchen.belt.pizzas.is_empty());
    }
}
