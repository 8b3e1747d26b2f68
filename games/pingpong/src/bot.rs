//! The bot: it guesses where the ball will arrive. In the second seat it is the computer opponent,
//! whose guess gets rougher as a rally lasts, and sooner on easier settings.

use crate::{BALL, BAT, DOWN, Phase, Pingpong, TABLE, UP};
use firecrest::prelude::*;

/// How far off the first seat's guess may be.
const EXPERT: f32 = 6.0;
/// It starts to move this long before the ball arrives.
const FORESIGHT_SECONDS: f32 = 0.9;

pub fn play(game: &Pingpong, hands: &mut Hands) {
    let (bat, ball) = (game.players[usize::from(hands.seat)].bat.get(), game.ball.get());
    let reach = (BAT.x + BALL.x) / 2.0;
    let seconds = (bat.x - reach.copysign(game.velocity.x) - ball.x) / game.velocity.x;
    let is_coming = game.phase == Phase::Rally && (bat.x > ball.x) == (game.velocity.x > 0.0);

    let off = if hands.seat == 0 { EXPERT } else { game.clumsiness * game.timer.progress(hands) };
    let fresh = off * hands.random.range(-1.0..1.0);
    let error = hands.memory::<f32>();
    let goal = if is_coming && seconds < FORESIGHT_SECONDS {
        between_the_rails(ball.y + game.velocity.y * seconds.max(0.0)) + *error
    } else {
        *error = fresh;
        TABLE.center().y.mix(ball.y, 0.3)
    };
    hands.steer(UP, DOWN, ((goal - bat.y) / 24.0).clamp(-1.0, 1.0));
}

/// Where a ball ends up that, without rails, would have gone to `y`.
fn between_the_rails(y: f32) -> f32 {
    let (top, span) = (TABLE.min.y + BALL.y / 2.0, TABLE.size().y - BALL.y);
    top + span - ((y - top).rem_euclid(2.0 * span) - span).abs()
}
