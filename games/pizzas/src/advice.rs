//! The next step for a seat, from its view. People get it as a hint, and the bot follows it.

use crate::belt::{LOW_FIRE, Pizza};
use crate::counter::{CROSS, Order};
use crate::layout::{Button, Station};
use crate::recipe::{MOST_TOPPINGS, Part, Recipe};
use crate::view::{ChefView, ManagerView, Post, TraineeView, View};
use firecrest::prelude::*;
use firecrest::words::Wording;

#[derive(Clone, Copy)]
pub struct Advice {
    /// `{part}` in them stands for what the button is about.
    words: &'static str,
    pub button: Option<Button>,
    pub is_urgent: bool,
}

impl Advice {
    fn wait(words: &'static str) -> Self {
        Self { words, button: None, is_urgent: false }
    }

    fn press(words: &'static str, button: Button) -> Self {
        Self { words, button: Some(button), is_urgent: false }
    }

    fn go(words: &'static str, station: Station) -> Self {
        Self::press(words, Button::Go(station))
    }

    fn urgently(self) -> Self {
        Self { is_urgent: true, ..self }
    }
}

impl Words for Advice {
    fn write(&self, wording: &Wording, out: &mut String) {
        match self.button {
            Some(Button::Part(part) | Button::Go(Station::Shelf(part))) => {
                phrase(self.words).with("part", part.name()).write(wording, out);
            }
            _ => self.words.write(wording, out),
        }
    }
}

pub fn advise(view: &View) -> Advice {
    match &view.post {
        Post::Manager(manager) => advise_manager(manager, view.shift.kitchens),
        Post::Chef(chef) => advise_chef(chef),
        Post::Trainee(trainee) => advise_trainee(trainee),
    }
}

/// The spot whose order is to be called out next: the one that was begun, or else the oldest.
pub fn next_order(view: &ManagerView) -> Option<(usize, Order)> {
    let orders = view.counter.orders.into_iter().enumerate();
    orders
        .filter_map(|(spot, order)| Some((spot, order?)))
        .filter(|&(spot, order)| view.called[spot] + view.baking[spot] < order.count)
        .min_by_key(|(_, order)| (!view.counter.draft.leads_to(order.recipe), order.number))
}

/// The place on the rail of the call-out to make next: one that can be finished, if any can.
pub fn next_call(view: &ChefView) -> Option<usize> {
    let lacks_stock = |recipe: Recipe| {
        recipe.toppings().any(|topping| !view.board.has(topping) && view.tubs.left(topping) == 0)
    };
    (0..view.calls.len()).min_by_key(|&place| {
        let recipe = view.calls[place].recipe;
        (!view.board.leads_to(recipe), lacks_stock(recipe))
    })
}

fn spare_topping(made: Recipe, wanted: Recipe) -> Option<Part> {
    made.toppings().find(|&topping| !wanted.has(topping))
}

fn advise_manager(view: &ManagerView, kitchens: u8) -> Advice {
    let counter = view.counter;
    if view.unwanted_call.is_some() {
        return Advice::press("Nobody wants that now. Take it back!", Button::Bin).urgently();
    }
    let cross = counter.orders.iter().position(|it| it.is_some_and(|it| it.patience < CROSS));
    if let Some(spot) = cross.filter(|_| counter.breadsticks > 0 && counter.draft.is_empty()) {
        let customer = Button::Customer(spot as u8);
        return Advice::press("Tap the cross customer to calm them", customer).urgently();
    }
    let Some((_, Order { recipe, .. })) = next_order(view) else {
        return Advice::wait("Only you can see the orders");
    };
    let idlest = (0..kitchens).min_by_key(|&it| view.backlogs[usize::from(it)]).unwrap_or(0);
    if counter.draft.is_empty() && counter.again == Some(recipe) {
        Advice::press("Call out the same again", Button::Call(idlest))
    } else if let Some(spare) = spare_topping(counter.draft, recipe) {
        Advice::press("Tap {part} to take it off", Button::Part(spare))
    } else if let Some(part) = recipe.parts().find(|&part| !counter.draft.has(part)) {
        let is_new = counter.draft.is_empty();
        let words = if is_new { "Pass the order on: tap {part}" } else { "Now tap {part}" };
        Advice::press(words, Button::Part(part))
    } else {
        Advice::press("Now call it out!", Button::Call(idlest))
    }
}

fn advise_chef(view: &ChefView) -> Advice {
    let board = view.board;
    if view.belt.fire < LOW_FIRE && (board.is_empty() || view.belt.fire == 0.0) {
        return Advice::press("Tap the oven to feed the fire", Button::Oven).urgently();
    }
    let Some(wanted) = next_call(view).map(|place| view.calls[place].recipe) else {
        return Advice::wait(match board {
            _ if board.is_empty() => "Listen to the manager, then tap a size",
            _ if !board.is_pizza() => "Now tap a base",
            _ => "Add toppings, then onto the belt",
        });
    };
    let missing = wanted.parts().filter(|&part| !board.has(part));
    if let Some(spare) = spare_topping(board, wanted) {
        Advice::press("Tap {part} to take it off", Button::Part(spare))
    } else if let Some(part) = missing.clone().find(|&part| view.tubs.left(part) > 0) {
        let words = if board.is_empty() { "Follow the slip: tap {part}" } else { "Now tap {part}" };
        Advice::press(words, Button::Part(part))
    } else if let Some(part) = missing.clone().find(|&part| !view.tubs.asked.has(part)) {
        Advice::press("Tap {part} to ring for more", Button::Part(part)).urgently()
    } else if missing.count() > 0 {
        Advice::wait(if view.has_trainee { "Shout at the trainee!" } else { "More is on its way" })
    } else if view.belt.has_room() {
        Advice::press("Now onto the belt!", Button::Belt)
    } else {
        Advice::wait("No room on the belt yet")
    }
}

fn advise_trainee(view: &TraineeView) -> Advice {
    let (belt, tubs, load) = (view.belt, view.tubs, view.trainee.carrying);
    if view.trainee.route().next().is_some() {
        return Advice::wait("On the way!");
    }
    if belt.is_jammed {
        return Advice::go("Jammed! Tap the gears", Station::Gears).urgently();
    }
    if belt.is_smoking() {
        return Advice::go("It's burning! Tap the wheel, fast!", Station::Wheel).urgently();
    }
    // A pizza that is baked, or soon will be, must be out before the wheel is left to coast.
    let is_due = belt.pizzas.iter().any(|pizza| pizza.is_in_oven() && pizza.baked > 0.5);
    let can_leave = belt.pizzas.is_empty() || belt.power > 0.7 && !is_due;
    let needed = tubs.most_needed(load).filter(|_| load.toppings().count() < MOST_TOPPINGS);
    let can_linger = !load.is_empty() && !belt.pizzas.iter().any(Pizza::is_in_oven);
    let worth_a_trip = |&topping: &Part| match tubs.left(topping) {
        0 => can_leave || can_linger,
        1 => belt.pizzas.is_empty() || can_linger && tubs.asked.is_empty(),
        _ => false,
    };
    if let Some(topping) = needed.filter(worth_a_trip) {
        Advice::go("Fetch {part}: tap its crate", Station::Shelf(topping))
    } else if !load.is_empty() {
        Advice::go("Tap the lift to send it up", Station::Lift)
    } else if !belt.pizzas.is_empty() {
        Advice::go("Keep tapping the wheel to run", Station::Wheel)
    } else {
        Advice::wait("Catch your breath")
    }
}
