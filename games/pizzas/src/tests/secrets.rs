//! What each seat, and its bot, cannot know.

use super::*;
use crate::advice::advise;
use crate::belt::Pizza;
use crate::recipe::Part::*;
use crate::recipe::{Part, TOPPINGS};
use crate::view::Post;
use firecrest::Senses;
use firecrest::canvas::DisplayList;
use firecrest::hearing::Soundscape;
use firecrest::ui::Tree;

/// Nobody orders a pizza without toppings.
fn unordered() -> Recipe {
    [Big, Pesto].into_iter().collect()
}

fn twin(run: &Run) -> Run {
    let mut twin = RIG.start_with(run.setup);
    twin.copy(run);
    twin
}

/// For each way in which the game reaches a seat, whether two runs have differed in it.
#[derive(Debug, Default, PartialEq)]
struct Differences {
    picture: bool,
    widgets: bool,
    announcements: bool,
    sounds_and_effects: bool,
    bot_input: bool,
}

/// Plays two runs on as one seat sees them. The manager's input is taken but not given, so nothing is called out.
fn compare(runs: [&Run; 2], seat: u8, seconds: f32) -> Differences {
    let (mut runs, mut found) = (runs.map(twin), Differences::default());
    let mut lists = [(); 2].map(|()| DisplayList::default());
    for tick in 0..ticks_in(seconds) {
        let [first, second] = runs.each_mut().map(|run| {
            run.viewer = seat;
            let mut inputs = run.drive(Driver::Bot);
            let own = inputs[usize::from(seat)];
            inputs[0] = Default::default();
            run.step(&inputs);
            own
        });
        found.bot_input |= first != second;

        let [first, second] = &runs;
        let told = |run| Run::announcements_for(run, Senses::Sound);
        found.announcements |= !told(first).eq(told(second));
        found.sounds_and_effects |= first.cues() != second.cues();
        if tick % 10 == 0 {
            for (run, list) in runs.iter().zip(&mut lists) {
                run.draw(list, &Default::default(), run.ticks(), 0.0);
            }
            found.picture |= !look_alike(&lists);
            let [first, second] = runs.each_ref().map(widgets_and_loops);
            found.widgets |= first.0 != second.0;
            found.sounds_and_effects |= first.1.loops != second.1.loops;
        }
    }
    found
}

fn look_alike([a, b]: &[DisplayList; 2]) -> bool {
    (&a.stamps, &a.quads, &a.shapes, &a.paths) == (&b.stamps, &b.quads, &b.shapes, &b.paths)
        && (&a.steps, &a.labels, &a.text, &a.views) == (&b.steps, &b.labels, &b.text, &b.views)
        && a.runs(0) == b.runs(0)
}

/// The widgets include the lines of the end screen.
fn widgets_and_loops(run: &Run) -> ([Tree; 2], Soundscape) {
    let (mut trees, mut soundscape) = ([Tree::default(), Tree::default()], Soundscape::default());
    run.ui(&mut trees[0]);
    run.results(&mut Ui::new(&mut trees[1], &run.content, &run.wording, run.ticks()));
    run.listen(&mut soundscape);
    (trees, soundscape)
}

/// The spot of an order that no kitchen has heard of.
fn uncalled_spot(run: &Run) -> Option<usize> {
    let Post::Manager(view) = game(run).view(MANAGER).post else { unreachable!() };
    let is_uncalled = |&spot: &usize| view.called[spot] + view.baking[spot] == 0;
    (0..view.called.len()).filter(is_uncalled).find(|&spot| view.counter.orders[spot].is_some())
}

/// A shift in full swing, with a pizza on a belt and an order that is yet to be called out.
fn busy_shift(players: u8) -> Run {
    let mut run = start(u64::from(players), HARD, players);
    let is_cooking = |run: &Run| game(run).kitchens.iter().any(|it| !it.belt.pizzas.is_empty());
    while run.ticks() < ticks_in(20.0) || !is_cooking(&run) || uncalled_spot(&run).is_none() {
        run.step_by(Driver::Bot);
    }
    run
}

#[test]
fn only_the_manager_learns_of_an_order_that_is_not_called_out() {
    for players in 3..=7 {
        let run = busy_shift(players);
        let (spot, mut other) = (uncalled_spot(&run).unwrap(), twin(&run));
        let order = game_mut(&mut other).counter.orders[spot].as_mut().unwrap();
        let other_size = if order.recipe.has(Big) { Small } else { Big };
        // This customer also grumbles and leaves sooner.
        (order.recipe, order.patience) = (order.recipe.with(other_size), 0.31);

        for seat in 1..players {
            let found = compare([&run, &other], seat, 12.0);
            assert_eq!(found, Differences::default(), "seat {seat} of {players}");
        }
        let found = compare([&run, &other], MANAGER, 12.0);
        assert!(found.picture && found.announcements && found.sounds_and_effects, "{found:?}");
        assert!(found.bot_input);
    }
}

#[test]
fn a_call_out_reaches_only_its_own_kitchen() {
    let (mut silent, mut calling) = (start(0, EASY, 7), start(0, EASY, 7));
    compose(&mut calling, MANAGER, unordered(), Button::Call(1));
    while silent.ticks() < calling.ticks() {
        step(&mut silent, &[]);
    }
    for seat in 1..7 {
        let found = compare([&silent, &calling], seat, 6.0);
        let is_called = [3, 4].contains(&seat);
        assert_eq!((found.picture, found.bot_input), (is_called, is_called), "seat {seat}");
        assert!(is_called || found == Differences::default(), "seat {seat}");
    }
}

#[test]
fn only_the_chef_sees_the_board_and_the_manager_sees_no_tubs() {
    let run = start(0, EASY, 3);
    let (mut begun, mut bare) = (twin(&run), twin(&run));
    game_mut(&mut begun).kitchens[0].board = unordered();
    game_mut(&mut bare).kitchens[0].tubs.set(Olive, 0);
    let who_knows = |other: &Run| {
        [MANAGER, CHEF, TRAINEE]
            .map(|seat| compare([&run, other], seat, 2.0) != Differences::default())
    };
    assert_eq!(who_knows(&begun), [false, true, false]);
    assert_eq!(who_knows(&bare), [false, true, true]);
}

#[test]
fn a_bot_chef_waits_for_a_call_out_and_makes_it_even_if_nobody_ordered_it() {
    let mut run = start(0, EASY, 3);
    for _ in 0..ticks_in(30.0) {
        run.step_by(Driver::Idle);
        assert!(game(&run).kitchens[0].board.is_empty());
    }
    assert!(game(&run).counter.orders.iter().flatten().count() >= 2);

    compose(&mut run, MANAGER, unordered(), Button::Call(0));
    run.wait(20.0);
    let delivery = game(&run).counter.delivery.unwrap();
    assert_eq!((delivery.pizza.recipe, delivery.spot), (unordered(), None));
    assert_eq!((game(&run).shift.served, game(&run).shift.wasted), (0, 1));
}

#[test]
fn a_trainee_is_advised_by_the_tubs_and_the_belt() {
    use crate::layout::Station;
    let advised = |empty: Option<Part>, is_loaded: bool| {
        let mut run = start(0, EASY, 3);
        let kitchen = &mut game_mut(&mut run).kitchens[0];
        kitchen.tubs.fill(TOPPINGS.into_iter().collect());
        empty.into_iter().for_each(|topping| kitchen.tubs.set(topping, 0));
        kitchen.belt.pizzas.extend(is_loaded.then(|| Pizza::raw(unordered())));
        advise(&game(&run).view(TRAINEE)).button
    };
    assert_eq!(advised(None, false), None);
    assert_eq!(advised(Some(Egg), false), Some(Button::Go(Station::Shelf(Egg))));
    assert_eq!(advised(None, true), Some(Button::Go(Station::Wheel)));
}
