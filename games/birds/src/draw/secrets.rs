//! The hiding places, and who comes out of them.

use super::{PAPER, shadow, sway};
use crate::book::Book;
use crate::exploring::{Exploring, REACH};
use firecrest::prelude::*;

/// Outside the first chapter the hiding places are only scenery.
pub fn covers(exploring: Option<&Exploring>, canvas: &mut Canvas) {
    for (number, (id, secret)) in canvas.content.get::<Book>().secrets.iter().enumerate() {
        let peeking = exploring.filter(|it| it.hiding == Some(id)).map(|it| it.peeking);
        let found = exploring.and_then(|it| it.found.iter().find(|found| found.0 == id));
        let out = found.map_or(0.0, |found| Ease::Back.apply(found.1.progress(canvas)));
        if let Some(peeking) = peeking {
            beckon(secret.at, peeking, canvas);
        }
        let wiggle = peeking.map_or(sway(canvas, number, 5.0) * 0.03, |peeking| {
            sway(canvas, 0, 0.45) * (0.09 + peeking * 0.15)
        });
        canvas
            .sprite(secret.cover, secret.at + vec2(38.0, -14.0) * out)
            .scale(1.0 + peeking.unwrap_or(0.0) * 0.2)
            .rotate(wiggle);
    }
}

pub fn found(exploring: &Exploring, canvas: &mut Canvas) {
    for (number, &(id, coming)) in exploring.found.iter().enumerate() {
        let (secret, out) =
            (&canvas.content.get::<Book>().secrets[id], Ease::Back.apply(coming.progress(canvas)));
        let (bob, lean) = (sway(canvas, number, 1.3) * 0.03, sway(canvas, number, 2.6) * 0.06);
        shadow(secret.at + vec2(0.0, 48.0), 140.0 * out, canvas);
        canvas
            .sprite(secret.animal, secret.at)
            .stretch(vec2(1.0 - bob, 1.0 + bob) * out)
            .rotate(lean);
    }
}

/// A ring of stars, which grow one by one while someone stands in it.
fn beckon(at: Vec2, peeking: f32, canvas: &mut Canvas) {
    const STARS: usize = 10;
    let pulse = 0.8 + 0.15 * sway(canvas, 0, 1.6);
    canvas.sprite("fx/glow", at).size(Vec2::splat(REACH * 3.8)).tint(PAPER.faded(pulse));
    for star in 0..STARS {
        let share = star as f32 / STARS as f32;
        let place = at + Vec2::from_angle(share * TAU + canvas.ambient_seconds() * 0.5) * REACH;
        let size = if share < peeking { 1.0 } else { 0.62 + 0.14 * sway(canvas, star, 1.1) };
        canvas.sprite("fx/star", place).scale(size);
    }
}
