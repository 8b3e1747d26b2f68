//! Each dungeon's light, fog and drifting motes, and the glow of flames.

use super::view::{FAR, View, chance_at};
use crate::dungeon::{CELL, Look, center};
use firecrest::prelude::*;

pub const FIRE: Color = Color::hex(0xff9038);

/// The party's torch is a little whiter, so that monsters keep their colours.
const TORCH: Color = Color::hex(0xffc484);

struct Air {
    ambient: Color,
    fog: Color,
    motes: Color,
    /// How fast they rise, in cells a second.
    lift: f32,
}

fn air_of(look: Look) -> Air {
    let (ambient, fog, motes, lift) = match look {
        Look::Crypt => (0x6478c0, 0x141c44, 0xb8c8f0, -0.025),
        Look::Cistern => (0x50a4b0, 0x08383c, 0x98ffb0, 0.04),
        Look::Temple => (0x846cb4, 0x380c24, 0xff8838, 0.14),
    };
    let [ambient, fog, motes] = [ambient, fog, motes].map(Color::hex);
    Air { ambient, fog, motes, lift }
}

pub fn draw(view: &View, canvas: &mut Canvas) {
    let air = air_of(view.crawl.dungeon.look);
    canvas.ambient(air.ambient);
    canvas.fog(air.fog, 3.0..FAR);
    // It is off to one side, or the shadows would hide behind what casts them.
    let torch = view.beside_eye(vec3(-0.5, 0.15, -0.15));
    canvas.light(torch, TORCH, 10.0).brightness(1.9 * view.flicker(0.0)).main();

    for at in view.cells().filter(|&at| center(at).distance(view.camera.position) < 3.0 * CELL) {
        let mut random = chance_at(at, 0);
        for _ in 0..4 {
            let [x, z, phase] = [(); 3].map(|_| random.range(-1.2..1.2));
            let height = (phase + view.time * air.lift).rem_euclid(1.0);
            let sway = 0.15 * math::wave(view.time + 9.0 * phase, 5.0);
            let place = center(at) + vec3(x + sway, height * CELL, z - sway);
            let nearness = (place.distance(view.camera.position) - 1.0).min(1.0);
            halo(canvas, place, 0.11, air.motes.faded(math::sin(PI * height) * nearness.max(0.0)));
        }
    }
}

/// A soft spot of light.
pub fn halo(canvas: &mut Canvas, at: Vec3, size: f32, color: Color) {
    canvas.blended(Blend::Add, |canvas| _ = canvas.billboard("fx/halo", at).size(size).tint(color));
}

/// A flame so tall that stands on a place, with its halo and sparks.
pub fn flame(
    view: &View,
    canvas: &mut Canvas,
    sprite: &'static str,
    at: Vec3,
    size: f32,
    phase: f32,
) {
    canvas.billboard(sprite, view.nearer(at, size * 0.15)).size(size).time(view.time + phase);
    for spark in [0.0, 0.37, 0.71] {
        let age = (view.time * 0.7 + phase + spark).rem_euclid(1.0);
        let drift = 0.3 * age * math::wave(age + 5.0 * spark, 1.3);
        let place = at + vec3(drift, 0.5 + 1.3 * age, drift) * size;
        halo(canvas, place, size * 0.2, Color::hex(0xffd080).faded(1.0 - age));
    }
}
