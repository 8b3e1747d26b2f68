//! The bot: it lines up with the alien that will reach the shield first.

use crate::alien::Alien;
use crate::{AHEAD, BACK_LINE, BOLT_SPEED, FIRE, Starship};
use firecrest::prelude::*;

const HAND_SPEED: f32 = 620.0;

pub fn play(game: &Starship, hands: &mut Hands) {
    let ship = game.ship.at.get();
    let seconds_left = |alien: &Alien| (alien.at.get().x - BACK_LINE) / alien.kind.breed().speed;
    // Waiting until they are well on screen makes it better to watch.
    let in_sight = game.aliens.iter().filter(|alien| alien.at.get().x < 600.0);
    let urgency = |alien: &Alien| seconds_left(alien) + (alien.at.get().y - ship.y).abs() / 200.0;
    let target = in_sight.min_by(|a, b| urgency(a).total_cmp(&urgency(b)));

    let mut goal = vec2(280.0, 270.0 + 40.0 * math::wave(hands.seconds(), 4.0));
    if let Some(alien) = target {
        let at = alien.at.get();
        let climb = (at.y - alien.at.before(hands).y) / DT;
        goal =
            vec2((at.x - 260.0).clamp(100.0, 300.0), at.y + climb * (at.x - ship.x) / BOLT_SPEED);
        hands.hold(FIRE, true);
    }
    // The hand starts from the ship, wherever the pointer lay before.
    hands.point_at(ship.move_towards(goal, HAND_SPEED * DT) - AHEAD);
}
