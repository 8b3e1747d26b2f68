//! The room and its light.

use super::GOLD;
use crate::OneRoom;
use crate::arm::Offer;
use crate::guide::{BULBS, Guide};
use crate::layout::{DOOR, FIRE, Fixture, HEIGHT, HORN, LAMP, SWITCH, WINDOW};
use crate::piano::{self, KEY_COUNT};
use firecrest::prelude::*;

const BULB_COLORS: [Color; 3] = [Color::hex(0xffd75e), Color::hex(0xff9270), Color::hex(0xa5f0c8)];
const UNLIT: Color = Color::hex(0x4a5558);

pub fn draw(game: &OneRoom, canvas: &mut Canvas) {
    light(game, canvas);
    canvas.model("models/room", Vec3::ZERO).no_shadow();
    canvas.model("models/trimmings", Vec3::ZERO).no_shadow();
    canvas.model("models/furniture", Vec3::ZERO);
    let seconds = canvas.ambient_seconds();
    for (index, aside) in [-0.13, 0.0, 0.14].into_iter().enumerate() {
        let height = 1.0 - aside * aside * 16.0
            + 0.14 * math::wave(seconds + aside * 3.0, 0.55 + 0.17 * index as f32);
        canvas
            .model("models/flame", FIRE + vec3(-0.08, -0.16, aside))
            .stretch(vec3(1.0, height, 1.0))
            .turn(seconds + aside * 9.0)
            .no_shadow();
    }
    draw_guide(&game.guide, canvas);
    draw_controls(game, canvas);
}

fn light(game: &OneRoom, canvas: &mut Canvas) {
    let (room, comfort) = (&game.room, canvas.comfort());
    let swing = if comfort.reduced_motion {
        0.0
    } else {
        0.07 * room.swing.left(canvas) * math::sin(room.swing.elapsed(canvas) * 5.0)
    };
    let cord = Pose::new(LAMP.with_y(HEIGHT), Quat::from_rotation_z(swing));
    let shades = canvas.model("models/lamp", cord.position).rotate(cord.rotation).no_shadow();
    let dimmed = if room.is_lit { Color::WHITE } else { Color::hex(0x38405c) };
    shades.tint(dimmed);
    canvas.model("models/shade", Vec3::ZERO).tint(dimmed).no_shadow();
    let flicker = if comfort.reduced_flashing {
        0.0
    } else {
        math::wave(canvas.ambient_seconds(), 0.9) * math::wave(canvas.ambient_seconds(), 0.37)
    };
    if room.is_lit {
        canvas.ambient(Color::hex(0xb8adad));
        canvas
            .light(cord * vec3(0.0, -0.55, 0.0), Color::hex(0xffe2b4), 8.0)
            .brightness(1.05)
            .main();
        canvas
            .light(FIRE + Vec3::X * 0.1, Color::hex(0xff9a48), 1.9)
            .brightness(1.1 + 0.15 * flicker);
    } else {
        canvas.ambient(Color::hex(0x3c4670));
        canvas
            .light(FIRE + vec3(0.2, 0.1, 0.0), Color::hex(0xff8a3c), 4.6)
            .brightness(1.0 + 0.15 * flicker)
            .main();
        canvas.light(WINDOW + Vec3::Z * 0.4, Color::hex(0x86a8ff), 3.4).brightness(0.7);
        canvas.model("models/stars", Vec3::ZERO).no_shadow();
    }
}

/// His horn, which moves as he talks, the bulbs that count his remarks, and the door of his shop.
fn draw_guide(guide: &Guide, canvas: &mut Canvas) {
    let seconds = canvas.ambient_seconds();
    let talk = if guide.is_speaking() {
        math::wave(seconds, 0.23) * math::wave(seconds, 0.61)
    } else {
        0.0
    };
    let mount = HORN.with_z(-2.25);
    canvas.model("models/horn", mount).stretch(1.0 + talk * vec3(0.07, 0.07, 0.12));
    let droop = if guide.has_given_in() { 0.6 } else { 0.0 };
    canvas
        .model("models/tie", mount + vec3(0.0, -0.29 - 0.08 * droop, 0.06))
        .rotate(Quat::from_rotation_z(droop + 0.08 * talk))
        .no_shadow();

    let lit = guide.bulbs_lit();
    for bulb in 0..BULBS {
        // Three swags of four, as the wire hangs in the model.
        let along = (bulb as f32 + 0.5) / BULBS as f32;
        let place =
            vec3(4.2 * (along - 0.5), 2.56 - 0.14 * math::sin(along * 3.0 * PI).abs(), -2.08);
        let color = if bulb < lit { BULB_COLORS[bulb as usize % BULB_COLORS.len()] } else { UNLIT };
        let throb = if bulb == lit { 0.5 * guide.delight.left(canvas) } else { 0.0 };
        canvas
            .model("models/bulb", place)
            .tint(color.mix(GOLD, throb * 2.0))
            .scale(1.0 + throb)
            .no_shadow();
        if bulb < lit {
            canvas.model("models/halo", place + vec3(0.0, -0.07, 0.06)).tint(color).no_shadow();
        }
    }

    let open = guide.door.value(canvas);
    canvas.model("models/door", vec3(DOOR.x - 0.45, 0.0, DOOR.z)).turn(1.9 * open).no_shadow();
    if open > 0.0 {
        canvas.model("models/shop", Vec3::ZERO).no_shadow();
        canvas.light(DOOR + vec3(0.0, 0.4, -0.4), GOLD, 2.5).brightness(open);
        for (row, column) in
            (0..5).flat_map(|row| (0..4).map(move |column| (row as f32, column as f32)))
        {
            let hop = 0.04 * math::wave(seconds + 0.13 * (row + column), 0.6).max(0.0);
            canvas
                .model("models/duck", vec3(0.22 * column - 0.33, 0.29 + 0.37 * row + hop, 2.52))
                .turn(PI + 0.3 * (column - 1.5))
                .no_shadow();
        }
    }
}

/// The switch and the piano's keys.
fn draw_controls(game: &OneRoom, canvas: &mut Canvas) {
    let tilt = if game.room.is_lit { 0.55 } else { -0.55 };
    // It glows, to be found again in the dark.
    let pilot = GOLD.faded(if game.room.is_lit { 0.0 } else { 0.8 });
    canvas
        .model("models/lever", SWITCH)
        .rotate(Quat::from_rotation_x(tilt))
        .glow(pilot)
        .no_shadow();
    let aimed = match game.arm.offer {
        Some(Offer::Press(Fixture::Keys, at)) => Some(piano::key_at(at)),
        _ => None,
    };
    for key in 0..KEY_COUNT {
        let dip = game.room.piano.dips[usize::from(key)].left(canvas) / 0.4;
        let model = if piano::is_black(key) { "models/black-key" } else { "models/white-key" };
        let glow = GOLD.faded(if aimed == Some(key) { 0.6 } else { 0.6 * dip });
        canvas.model(model, piano::place(key) - Vec3::Y * 0.012 * dip).glow(glow).no_shadow();
    }
}
