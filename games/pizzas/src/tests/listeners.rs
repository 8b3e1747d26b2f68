//! Three slow players who never look, and know only what is announced to them.

use super::*;
use crate::layout::Station;
use crate::recipe::{PARTS, Part};
use std::collections::VecDeque;

const SECONDS_PER_TAP: f32 = 0.5;

#[derive(Default)]
struct Listener {
    taps: VecDeque<Button>,
    empty_tubs: Recipe,
}

impl Listener {
    fn hear(&mut self, seat: u8, announcement: &str) {
        let Some((heading, names)) = announcement.split_once(": ") else { return };
        let part = |name| PARTS.into_iter().find(|part| part.name() == name);
        let parts: Vec<Part> = names.split(' ').filter_map(part).collect();
        let buttons = parts.iter().copied().map(Button::Part);
        match (seat, heading) {
            (MANAGER, "New order") => self.taps.extend(buttons.chain([Button::Call(0)])),
            (CHEF, "Call-out") => self.taps.extend(buttons.chain([Button::Belt, Button::Oven])),
            (CHEF, "Empty tub") => self.empty_tubs = self.empty_tubs.with(parts[0]),
            (CHEF, "Refilled") => {
                self.empty_tubs = parts.into_iter().fold(self.empty_tubs, Recipe::without);
            }
            (TRAINEE, "Empty tub") => {
                self.taps.extend([Station::Shelf(parts[0]), Station::Lift].map(Button::Go));
            }
            _ => {}
        }
    }

    fn next_tap(&mut self, seat: u8) -> Option<Button> {
        let must_wait =
            |button: &Button| matches!(*button, Button::Part(part) if self.empty_tubs.has(part));
        if self.taps.front().is_some_and(must_wait) {
            return None;
        }
        self.taps.pop_front().or((seat == TRAINEE).then_some(Button::Go(Station::Wheel)))
    }
}

#[test]
fn announcements_alone_are_enough_to_win_on_easy() {
    for seed in 0..3 {
        // Each has a run of their own, as on three phones.
        let mut seats = [MANAGER, CHEF, TRAINEE].map(|seat| {
            let mut run = start(seed, EASY, 3);
            run.viewer = seat;
            (seat, run, Listener::default())
        });
        for tick in 0..ticks_in(crate::shift::SECONDS) {
            let is_due = tick % ticks_in(SECONDS_PER_TAP) == 0;
            let taps: Vec<_> = (seats.iter_mut().filter(|_| is_due))
                .filter_map(|(seat, _, listener)| Some((*seat, listener.next_tap(*seat)?)))
                .collect();
            for (seat, run, listener) in &mut seats {
                step(run, &taps);
                run.announcements().for_each(|announcement| listener.hear(*seat, announcement));
            }
        }
        let (run, shift) = (&seats[0].1, &game(&seats[0].1).shift);
        assert_eq!((run.outcome(0), shift.wasted), (Outcome::Won, 0), "seed {seed}");
    }
}
