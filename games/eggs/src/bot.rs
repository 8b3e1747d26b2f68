//! The bot: one finger, which goes to the bad egg that is nearest to the top.

use crate::{Eggs, Kind::*, Shell::*, place};
use firecrest::prelude::*;

const HAND_SPEED: f32 = 1400.0;
const SECONDS_BETWEEN_TAPS: f32 = 0.13;
/// It leaves an egg until it is this far up the screen.
const NOTICE_Y: f32 = 560.0;

pub fn play(game: &Eggs, hands: &mut Hands) {
    let bad = game
        .belts
        .iter()
        .find(|egg| matches!((egg.kind, egg.shell), (Doubtful, Whole) | (Rotten, Whole | Cracked)));
    let Some(at) = bad.map(|egg| place(egg, hands)).filter(|at| at.y < NOTICE_Y) else { return };
    if game.spoon.1.elapsed(hands) > SECONDS_BETWEEN_TAPS && hands.reach_for(at, HAND_SPEED) {
        hands.press(Action::TAP);
    }
}
