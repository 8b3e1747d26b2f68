//! The bot: it tops each jump over the obstacle, and flies for the middle of the next gate.

use crate::course::{Kind::*, OPENING};
use crate::{GRAVITY, JUMP, JUMP_SPEED, Romeo};
use firecrest::prelude::*;

pub fn play(game: &Romeo, hands: &mut Hands) {
    let middle = game.body().center();
    let in_sight = middle.x - 60.0..1000.0;
    let next = game.road.iter().find(|it| it.kind != Rose && in_sight.contains(&it.at.get().x));
    if game.flying {
        let storm = next.filter(|thing| thing.kind == Storm);
        let goal = storm.map_or(260.0, |storm| storm.foot + OPENING / 2.0);
        hands.hold(JUMP, middle.y + game.fall * 0.12 > goal);
    } else if let Some(thing) = next.filter(|it| matches!(it.kind, Barrel | Goose | Cart | Stack)) {
        let seconds_away = (thing.at.get().x - middle.x) / game.speed;
        hands.hold(JUMP, (0.2..JUMP_SPEED / GRAVITY).contains(&seconds_away));
    }
}
