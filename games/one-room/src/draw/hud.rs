//! What only a screen shows: the count, the reticle, and what a press would do.

use super::{CREAM, GOLD, INK};
use crate::OneRoom;
use crate::arm::{Motion, Offer};
use crate::controls::{THROW, USE};
use crate::layout::Fixture;
use firecrest::prelude::*;

const MIDDLE: Vec2 = vec2(480.0, 270.0);

pub fn draw(game: &OneRoom, canvas: &mut Canvas) {
    canvas.hud();
    let (guide, arm) = (&game.guide, &game.arm);
    let swell =
        if canvas.comfort().reduced_motion { 0.0 } else { 4.0 * guide.delight.left(canvas) };
    let color = if guide.delight.running(canvas) { GOLD } else { CREAM };
    canvas.gauge(guide.found as f32 / guide.goal as f32, GOLD, Rect::new(30.0, 48.0, 132.0, 12.0));
    canvas
        .badge(
            "ui/remark",
            format_args!("{} / {}", guide.found, guide.goal),
            Rect::new(22.0, 14.0, 140.0, 30.0).grown(swell),
        )
        .color(color);

    canvas.circle(MIDDLE, 3.5, INK.faded(0.6));
    canvas.circle(MIDDLE, 2.2, CREAM);
    if let Motion::Winding(timer) = arm.motion {
        canvas.gauge(
            timer.progress(canvas),
            GOLD,
            Rect::centered(MIDDLE + Vec2::Y * 30.0, vec2(90.0, 12.0)),
        );
    }
    let Some(offer) = arm.offer.filter(|_| guide.found < guide.goal) else { return };
    let prompt = match offer {
        Offer::Take(_) => "{key}: take",
        Offer::Catch(_) => "{key}: catch",
        Offer::Press(Fixture::Keys, _) => "{key}: play",
        Offer::Press(Fixture::Door, _) => "{key}: knock",
        Offer::Press(..) => "{key}: switch",
        Offer::Put(_) => "{key}: put here",
        Offer::Hang => "{key}: hang up",
        Offer::Drop => "{key}: drop",
    };
    if offer != Offer::Drop {
        canvas.circle(MIDDLE, 10.0, GOLD).stroke(2.0);
    }
    if let Offer::Take(item) = offer {
        canvas.label(item.kind().name, MIDDLE + Vec2::Y * 82.0, 19.0).color(GOLD);
    }
    canvas.label(phrase(prompt).with("key", USE), MIDDLE + Vec2::Y * 104.0, 15.0);
    if arm.hand.held().is_some() {
        canvas.label(
            phrase("Hold {key}: throw").with("key", THROW),
            MIDDLE + Vec2::Y * 124.0,
            15.0,
        );
    }
}
