//! The bot: it takes a moment to notice a beaver, then moves the mallet there and swings.

use crate::{Beavers, Kind, target};
use firecrest::prelude::*;

const HAND_SPEED: f32 = 1100.0;
const SECONDS_BETWEEN_SWINGS: f32 = 0.15;

pub fn play(game: &Beavers, hands: &mut Hands) {
    // With slow beavers it lets them finish their taunt.
    let reaction = game.stay * 0.33;
    let noticed = (0..).zip(game.burrows).filter(|(_, beaver)| {
        beaver.is_some_and(|it| {
            !it.dizzy && (it.kind == Kind::LostHelmet || it.up.elapsed(hands) > reaction)
        })
    });
    let (heads, hand) = (noticed.map(|(burrow, _)| target(burrow).center()), hands.pointer());
    let Some(head) = heads.min_by(|a, b| a.distance(hand).total_cmp(&b.distance(hand))) else {
        hands.reach_for(target(4).center(), HAND_SPEED / 5.0);
        return;
    };
    if game.swing.1.elapsed(hands) > SECONDS_BETWEEN_SWINGS && hands.reach_for(head, HAND_SPEED) {
        hands.press(Action::TAP);
    }
}
