//! The birds, and what shows around the frightened one.

use super::{INK, PAPER, shadow, sway};
use crate::bird::{Bird, Mood, NEST};
use crate::book::Book;
use crate::calming::Calming;
use crate::scene::Scene;
use firecrest::prelude::*;

pub fn flock(scene: &Scene, canvas: &mut Canvas) {
    // At dusk they shrink on their way to the nest, so that all five fit in it.
    let huddle_at = |at: Vec2| {
        let way = if scene.dusk.is_some() { (at.distance(NEST) - 80.0) / 120.0 } else { 1.0 };
        0.5.mix(1.0, way.clamp(0.0, 1.0))
    };
    let birds = scene.relatives.iter().chain(&scene.young);
    // A green bird on a green lawn needs a little light around it.
    for bird in birds.clone() {
        let huddle = huddle_at(bird.at.get());
        let light = PAPER.faded(0.6 * huddle * bird.fall.progress(canvas));
        canvas
            .sprite("fx/glow", bird.at)
            .size(Vec2::splat(480.0 * bird.size() * huddle))
            .tint(light);
    }
    for bird in birds {
        let at = bird.at.shown(canvas);
        let huddle = huddle_at(at);
        if bird.fall.running(canvas) {
            falling(bird, canvas);
        } else if bird.height > 0.3 {
            let size = bird.size() * huddle * (0.8 + 0.3 * bird.height);
            shadow(at + vec2(20.0, 60.0) * bird.height, 200.0 * size, canvas);
            let beat = canvas.seconds() + f32::from(bird.number) * 0.13;
            canvas
                .sprite("birds/flying/flap", at)
                .time(beat)
                .scale(size)
                .rotate(bird.velocity.to_angle() + PI / 2.0);
        } else {
            perched(bird, bird.mood, at, bird.size() * huddle, canvas);
        }
    }
}

/// Seen from above, she comes down from just under the viewer's eye.
fn falling(bird: &Bird, canvas: &mut Canvas) {
    let (at, fallen) = (bird.at.get(), bird.fall.progress(canvas));
    let height = 1.0 - fallen;
    let swing = Vec2::from_angle(PI * 1.2 + fallen * 8.0) * vec2(620.0, 330.0) * height * height;
    shadow(at + vec2(0.0, 52.0), 130.0 * fallen, canvas);
    let sprite =
        canvas.sprite("birds/flying/flap", at + swing).scale(bird.size() * (0.9 + 2.0 * height));
    sprite.rotate(height * 9.0).opacity((fallen * 8.0).min(1.0));
}

pub fn perched(bird: &Bird, mood: Mood, at: Vec2, size: f32, canvas: &mut Canvas) {
    let number = usize::from(bird.number);
    let blinks = (canvas.ambient_seconds() + f32::from(bird.number) * 1.3) % 3.7 > 3.55;
    let (frame, shift) = match mood {
        Mood::Frightened => (0, Vec2::X * sway(canvas, 0, 0.14) * 1.3),
        Mood::Asleep => (2, Vec2::ZERO),
        Mood::Calm => (if blinks { 2 } else { 1 }, Vec2::ZERO),
        Mood::Happy => (3, Vec2::NEG_Y * sway(canvas, number, 0.8).max(0.0) * 22.0 * size),
    };
    let breath = sway(canvas, number, 2.0) * 0.02;
    shadow(at + Vec2::Y * 102.0 * size, 230.0 * size, canvas);
    let sprite =
        canvas.sprite(if bird.is_parent() { "birds/parent" } else { "birds/young" }, at + shift);
    sprite.frame(frame).stretch(vec2(1.0 + breath, 1.0 - breath) * size);
}

/// The line to step back behind, with arrows that lead out to it.
pub fn daisies(calming: &Calming, canvas: &mut Canvas) {
    const DAISIES: usize = 36;
    let (radius, shown) =
        (canvas.content.get::<Book>().calming.outer_radius, Ease::Back.apply(calming.daisies));

    if calming.daisies == 0.0 {
        return;
    }
    for daisy in 0..DAISIES {
        let way = Vec2::from_angle(daisy as f32 * TAU / DAISIES as f32);
        let turn = sway(canvas, daisy, 3.0) * 0.3;
        canvas
            .sprite("garden/daisy", calming.perch + way * radius)
            .scale(shown * 0.85)
            .rotate(turn);
        if daisy % 4 == 0 {
            let out = (canvas.ambient_seconds() * 0.6 + 0.5).fract();
            let strength = calming.daisies * math::sin(out * PI);
            canvas
                .sprite("fx/arrow", calming.perch + way * radius * 0.55.mix(0.88, out))
                .rotate(way.to_angle())
                .opacity(strength);
        }
    }
}

/// A heart for each ring, and in the debug view the rings themselves.
pub fn trust(calming: &Calming, canvas: &mut Canvas) {
    let Some(rings) = calming.rings() else { return };
    let count = rings.edges().count() as u32 - 1;
    for ring in 0..count {
        let at = rings.center()
            + Vec2::from_angle(-PI / 2.0 + (ring as f32 - (count - 1) as f32 / 2.0) * 0.42) * 92.0;
        let is_won = ring < rings.unlocked();
        let beat = if is_won { 0.8 + 0.06 * sway(canvas, 0, 1.0) } else { 0.65 };
        canvas.sprite(if is_won { "fx/heart" } else { "fx/heart-empty" }, at).scale(beat);
    }
    if canvas.shows_hitboxes() {
        for (ring, (outer, inner)) in (0..).zip(rings.edges().zip(rings.edges().skip(1))) {
            let colour = if ring < rings.unlocked() { Color::BLUE } else { Color::RED };
            let (middle, width) = ((outer + inner) / 2.0, outer - inner);
            canvas.circle(rings.center(), middle, colour.faded(0.3)).stroke(width);
            canvas
                .text(ring + 1, rings.center() + Vec2::X * middle)
                .size(16.0)
                .bold()
                .outline(INK)
                .centered();
        }
        rings
            .edges()
            .for_each(|edge| _ = canvas.circle(rings.center(), edge, Color::WHITE).stroke(2.0));
    }
}
