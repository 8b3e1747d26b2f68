//! Shifts in which a script has a finger on every screen.

mod listeners;
mod rules;
mod secrets;
mod shifts;

use crate::Pizzas;
use crate::layout::Button;
use crate::recipe::Recipe;
use firecrest::prelude::*;
use firecrest::testing::{Driver, Rig, Run, Setup};
use std::sync::LazyLock;

static RIG: LazyLock<Rig<Pizzas>> = LazyLock::new(|| Rig::new().unwrap());

const EASY: u8 = 0;
const NORMAL: u8 = 1;
const HARD: u8 = 2;

const MANAGER: u8 = 0;
const CHEF: u8 = 1;
const TRAINEE: u8 = 2;

fn start(seed: u64, difficulty: u8, players: u8) -> Run {
    RIG.start_with(Setup { seed, mode: 0, difficulty, players })
}

fn game(run: &Run) -> &Pizzas {
    run.game()
}

fn game_mut(run: &mut Run) -> &mut Pizzas {
    run.game_mut()
}

/// One tick, in which each of some seats taps a button and the others do nothing.
fn step(run: &mut Run, taps: &[(u8, Button)]) {
    let mut inputs = run.drive_empty_seats(|_| Some(Default::default()));
    let tap = PICKING.iter().position(|&action| action == Action::TAP).unwrap();
    for &(seat, button) in taps {
        let input = &mut inputs[usize::from(seat)];
        // A pointer is in sixteenths.
        input.pointer = (16.0 * button.area(game(run).shift.kitchens).center()).as_ivec2();
        input.strengths[tap] = u8::MAX;
    }
    run.step(&inputs);
}

fn tap(run: &mut Run, seat: u8, button: Button) {
    step(run, &[]);
    step(run, &[(seat, button)]);
}

/// Taps each part of a pizza, and then the button that sends it.
fn compose(run: &mut Run, seat: u8, recipe: Recipe, send: Button) {
    recipe.parts().for_each(|part| tap(run, seat, Button::Part(part)));
    tap(run, seat, send);
}

fn rest(run: &mut Run, seconds: f32) {
    (0..ticks_in(seconds)).for_each(|_| step(run, &[]));
}

/// Nobody does anything until something is so.
fn rest_until(run: &mut Run, is_so: impl Fn(&Pizzas) -> bool) {
    while !is_so(game(run)) {
        assert!(!run.is_over(), "it never happened");
        step(run, &[]);
    }
}
