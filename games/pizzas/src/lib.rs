//! Pizzas: a party game in which each role sees its own screen, so the players must talk.
//!
//! The rules only change the state and note what happened. All that a seat is shown, told or
//! advised comes from its `View`.

mod advice;
mod belt;
mod bot;
mod counter;
mod draw;
mod feedback;
mod kitchen;
mod layout;
mod recipe;
mod seats;
mod shift;
#[cfg(test)]
mod tests;
mod trainee;
mod view;

use counter::Counter;
use firecrest::prelude::*;
use kitchen::Kitchen;
use seats::{Controls, ROLES, Role};
use shift::{DIFFICULTIES, Shift};

const HOW_TO_PLAY: &str =
    "Earn the target together before closing time. Nobody sees another's screen, so shout!

The manager alone sees the orders, and calls them out, aloud or by tapping. Bots hear only taps.

The chef makes each pizza, puts it on the belt and keeps the fire going.

The trainee runs the wheel that moves the belt, and fetches toppings. A pizza that stops in the oven burns!";

/// The whole state of a run.
#[derive(Clone, Serialize, Deserialize)]
pub struct Pizzas {
    shift: Shift,
    counter: Counter,
    kitchens: Vec<Kitchen>,
    controls: Vec<Controls>,
}

impl Game for Pizzas {
    fn about() -> About {
        About::new("pizzas", "Pizzas")
            .summary("Run a pizzeria together, each on your own screen")
            .how_to_play(HOW_TO_PLAY)
            .credits("Rules, art and music by the Firecrest project.")
            .size(540, 960)
            .actions(PICKING)
            .difficulties(&["Easy", "Normal", "Hard"])
            .players(3..=7)
            .roles(ROLES)
            .online()
            .content(content!())
            .theme(draw::THEME)
    }

    fn new(start: &mut Start) -> Self {
        let (difficulty, players) = (start.by_difficulty(DIFFICULTIES), start.players);
        let kitchens = players / 2;
        let has_trainee = |kitchen| Role::Trainee(kitchen).seat() < players;
        Self {
            shift: Shift::new(start, difficulty, kitchens),
            counter: Counter::new(start, kitchens),
            kitchens: (0..kitchens)
                .map(|number| Kitchen::new(start, &difficulty, has_trainee(number)))
                .collect(),
            controls: (0..players).map(|_| Controls::new()).collect(),
        }
    }

    fn update(&mut self, tick: &mut Tick) {
        self.shift.news.clear();
        self.counter.news.clear();
        self.kitchens.iter_mut().for_each(|kitchen| kitchen.news.clear());

        for seat in 0..self.controls.len() as u8 {
            self.take_input(tick, seat);
        }
        for kitchen in &mut self.kitchens {
            if let Some(pizza) = kitchen.update(tick, &self.shift.difficulty) {
                self.counter.serve(tick, pizza, &mut self.shift);
            }
        }
        self.counter.update(tick, &self.shift, &self.kitchens);
        self.shift.update(tick);

        for seat in 0..self.controls.len() as u8 {
            tick.for_seat(seat, |tick| feedback::give(&self.view(seat), tick));
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw::draw(&self.view(canvas.seat()), canvas);
    }

    fn results(&self, ui: &mut Ui) {
        draw::results(self.view(ui.seat).shift, ui);
    }

    fn music(&self, loops: &mut Loops) {
        let hurried = self.view(loops.seat).shift.is_last_orders(loops);
        loops.play("music/theme").pitch(if hurried { 1.12 } else { 1.0 });
    }

    fn score(&self) -> i64 {
        self.shift.takings.into()
    }

    fn bot(&self, hands: &mut Hands) {
        bot::play(&self.view(hands.seat), hands);
    }
}

impl Pizzas {
    fn take_input(&mut self, tick: &Tick, seat: u8) {
        let (role, kitchens) = (Role::of(seat), self.kitchens.len() as u8);
        let controls = &mut self.controls[usize::from(seat)];
        let buttons = layout::buttons(role, kitchens);
        let Some(button) = controls.picker.update_for(tick, seat, buttons) else { return };
        let done = match role {
            Role::Manager => self.counter.press(tick, button, &mut self.kitchens),
            Role::Chef(kitchen) => self.kitchens[usize::from(kitchen)].chef_presses(tick, button),
            Role::Trainee(kitchen) => self.kitchens[usize::from(kitchen)].trainee_presses(button),
        };
        controls.note_press(tick, button, done.err());
    }
}
