//! The garden, from the lawn to the treetop.

use super::{people, sway};
use crate::bird::NEST;
use crate::book::Book;
use crate::garden::{Garden, Trace};
use firecrest::prelude::*;

pub fn ground(garden: &Garden, wind: f32, canvas: &mut Canvas) {
    let plan = &canvas.content.get::<Book>().garden;
    canvas.sprite("garden/lawn", canvas.screen.center());
    for number in 0..5 {
        let at = plan.pond + Vec2::from_angle(number as f32 * 2.4) * plan.pond_radii * 0.55;
        let age = (canvas.ambient_seconds() * 0.22 + number as f32 * 0.37).fract();
        ripple(at, age * 26.0, 0.5 * (1.0 - age), canvas);
    }
    garden.traces.iter().for_each(|step| trace(step, canvas));
    for (number, (&at, &bloom)) in plan.flowers.iter().zip(&garden.blooms).enumerate() {
        let turn = number as f32
            + sway(canvas, number, 4.0) * 0.12
            + sway(canvas, number, 0.7) * wind * 0.4;
        let (open, size) =
            (Ease::Out.apply(bloom) * bloom.max(1.0), 0.58 + (number % 3) as f32 * 0.09);
        canvas.sprite("garden/rosette", at).scale(size).rotate(turn);
        canvas
            .sprite("garden/flower", at)
            .frame(number as u32)
            .scale(size * 0.36.mix(1.0, open))
            .rotate(turn + bloom * 1.5);
    }
    for (number, leaf) in garden.leaves.iter().enumerate() {
        let (at, lift) = (leaf.at.shown(canvas), (leaf.velocity.length() / 400.0).min(0.3));
        canvas
            .sprite("garden/leaf", at)
            .frame(number as u32)
            .scale(0.6 + lift)
            .rotate((at.x + at.y) * 0.04);
    }
}

fn trace(trace: &Trace, canvas: &mut Canvas) {
    let age = trace.age.progress(canvas);
    if trace.is_wet {
        let spread = Ease::Out.apply(age);
        ripple(trace.at, 8.0 + spread * 34.0, 0.9 * (1.0 - spread), canvas);
        ripple(trace.at, spread * 22.0, 0.7 * (1.0 - spread), canvas);
    } else {
        let at = trace.at + trace.way.perp() * if trace.is_left { -8.0 } else { 8.0 };
        let tint = people::colour(trace.by).mix(Color::WHITE, 0.55).faded(0.85 * (1.0 - age));
        canvas
            .sprite("fx/footprint", at)
            .flip_y(!trace.is_left)
            .rotate(trace.way.to_angle())
            .tint(tint);
    }
}

fn ripple(at: Vec2, radius: f32, strength: f32, canvas: &mut Canvas) {
    canvas.circle(at, radius, Color::WHITE.faded(strength)).stroke(2.5);
}

pub fn overhead(garden: &Garden, wind: f32, shows_butterflies: bool, canvas: &mut Canvas) {
    let lean = sway(canvas, 0, 7.0) * 0.02 + sway(canvas, 0, 0.9) * wind * 0.05;
    canvas.sprite("garden/tree", vec2(70.0, 55.0)).rotate(lean);
    canvas.sprite("garden/nest", NEST).rotate(lean);
    for (number, butterfly) in garden.butterflies.iter().enumerate().filter(|_| shows_butterflies) {
        let (wings, heading) =
            (0.7 + 0.3 * sway(canvas, number, 0.35), butterfly.velocity.to_angle() + PI / 2.0);
        canvas
            .sprite("garden/butterfly", butterfly.at)
            .frame(number as u32)
            .stretch(vec2(wings, 1.0))
            .rotate(heading);
    }
    for cloud in 0..2 {
        let across = (canvas.ambient_seconds() * 9.0 + cloud as f32 * 800.0) % 1600.0 - 320.0;
        canvas
            .sprite("fx/glow", vec2(across, 150.0 + cloud as f32 * 230.0))
            .size(vec2(640.0, 380.0))
            .tint(Color::hex(0xfff3b0).faded(0.2));
    }
}

/// Evening falls, and fireflies gather around the children.
pub fn dusk(depth: f32, people: &[Person], canvas: &mut Canvas) {
    let (screen, seconds) = (canvas.screen, canvas.ambient_seconds());
    canvas.blended(Blend::Multiply, |canvas| {
        _ = canvas.rect(screen, Color::WHITE.mix(Color::hex(0x7494e0), depth))
    });
    canvas.rect(screen, Color::hex(0x2a3c9e).faded(0.28 * depth));
    canvas.blended(Blend::Add, |canvas| {
        canvas
            .sprite("fx/glow", NEST)
            .size(Vec2::splat(460.0))
            .tint(Color::hex(0xffa94d).faded(0.5 * depth));
        for number in 0..48 {
            let round = Vec2::from_angle(number as f32 * 2.4 + seconds * 0.4);
            let at = match people.get(number / 2).filter(|_| number % 2 == 0) {
                Some(person) => person.at.shown(canvas) + round * 50.0,
                None => {
                    (vec2(0.7549, 0.5698) * number as f32).fract() * screen.size() + round * 30.0
                }
            };
            let light = Color::hex(0xffe98a).faded(depth * (0.6 + 0.4 * sway(canvas, number, 2.6)));
            canvas.sprite("fx/glow", at).size(Vec2::splat(38.0)).tint(light);
            canvas.circle(at, 2.5, light);
        }
    });
}
