//! The bot: it takes the shortest way to litter, unless its own trail would shut it in there.

use crate::{Ocean, SEA, ahead};
use firecrest::prelude::*;

const READING_SECONDS: f32 = 3.0;

pub fn play(game: &Ocean, hands: &mut Hands) {
    if let Some((_, since)) = game.fact {
        if since.elapsed(hands) > READING_SECONDS {
            hands.click("Sail on");
        }
        return;
    }
    let is_due = game.crossing.map_or(hands.ticks().is_multiple_of(30), |crossing| {
        crossing.just_done(&(hands.ticks() + 2))
    });
    if !is_due {
        return;
    }
    let (boat, is_open) = (game.trail[0], |cell| !game.is_blocked(cell));
    let goals = game.litter.iter().map(|piece| piece.0).filter(|&cell| cell != boat);
    let to_litter = SEA.steps_from(goals, is_open);
    let choices = Action::WAYS.into_iter();
    let best = choices
        .filter(|&(_, way)| way != -game.heading && is_open(ahead(boat, way)))
        .min_by_key(|&(_, way)| {
            let next = ahead(boat, way);
            let room = SEA.steps_from([next], is_open).reached().min(2 * game.trail.len());
            (std::cmp::Reverse(room), to_litter.to(next).unwrap_or(u32::MAX), way != game.heading)
        });
    if let Some((action, _)) = best {
        hands.press(action);
    }
}
