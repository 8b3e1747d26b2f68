//! The crater, the platform, and the heat that closes in on it.

use super::view::Lens;
use super::{FIRE, FLAME, GLOW, GOLD, scatter};
use crate::Duel;
use crate::fighter::Stance;
use firecrest::prelude::*;

// These are as in `art/arena.py`.
const HALF_WIDTH: f32 = 6.4;
const BACK: f32 = -2.4;
const FRONT: f32 = 2.0;
const SHORE: Vec3 = vec3(0.0, -2.0, -40.0);
const BRAZIERS: [f32; 4] = [-6.0, -3.7, 3.7, 6.0];
const HEAT_WIDTH: f32 = 0.8;
/// The inner end of the ledge on the right.
const LEDGE: Vec3 = vec3(3.4, -0.3, -8.0);

const FANS: [Sprite; 2] = [Sprite::named("fans/chick"), Sprite::named("fans/lamb")];
/// From the camera, so that the sun keeps its size.
const SKY: Vec3 = vec3(0.0, 3.4, -74.0);
const FLAMES_ON_AN_EDGE: u32 = 13;
const EMBERS: u32 = 36;

/// These are in the 3D picture, which a software driver draws at a lower resolution.
pub fn backdrop(lens: &Lens, canvas: &mut Canvas) {
    canvas.billboard("sky", lens.camera.position.with_x(0.0) + SKY).size(26.0);
    canvas.billboard("crater", SHORE).size(14.6);
}

/// Nothing casts a true shadow: an outline would shade the figure inside it.
pub fn stage(canvas: &mut Canvas) {
    canvas.ambient(Color::hex(0xb0a0c4));
    canvas.sun(vec3(0.25, -0.75, -0.65), Color::hex(0xe8d8b8));
    canvas.model("models/scenery", Vec3::ZERO).no_shadow();
    canvas.model("models/platform", Vec3::ZERO).no_shadow();
    for (index, x) in (0..).zip(BRAZIERS) {
        let bowl = vec3(x, 1.33, BACK - 0.3);
        flame(bowl, 0.95, index, canvas);
        canvas.blended(Blend::Add, |canvas| {
            canvas.billboard(GLOW, bowl + vec3(0.0, 0.3, 0.45)).size(1.9).tint(FIRE.faded(0.45));
        });
    }
}

/// Chicks for Wick and lambs for Tuff, who jump for their own fighter's blows.
pub fn fans(game: &Duel, canvas: &mut Canvas) {
    for (seat, fighter) in (0..).zip(&game.fighters) {
        let is_cheering = fighter.combo.shown.running(canvas) || fighter.stance == Stance::Win;
        let (period, height) = if is_cheering { (0.6, 0.3) } else { (1.5, 0.05) };
        for nth in 0..6 {
            let [lag, size] = [6, 7].map(|salt| scatter(nth + 6 * seat, salt));
            let hop = height * math::wave(canvas.ambient_seconds() + lag, period).abs();
            let x = -fighter.facing * (LEDGE.x + 0.72 * nth as f32);
            let fan =
                canvas.billboard(FANS[seat as usize], vec3(x, LEDGE.y + hop, LEDGE.z + lag / 4.0));
            fan.size(0.72 + 0.25 * size).time(f32::from(is_cheering)).tint(Color::hex(0xe0a0b8));
        }
    }
}

/// Molten floor beyond the safe area, behind a white line and a wall of flame.
pub fn heat(safe: f32, canvas: &mut Canvas) {
    for (index, side) in [(0, -1.0), (1, 1.0)] {
        let strips = ((HALF_WIDTH - safe) / HEAT_WIDTH).ceil() as u32;
        for x in (0..strips).map(|strip| safe + strip as f32 * HEAT_WIDTH) {
            let share = ((HALF_WIDTH - x) / HEAT_WIDTH).min(1.0);
            let strip = canvas.model("models/heat", Vec3::X * side * x);
            strip.stretch(vec3(side * share, 1.0, 1.0)).no_shadow();
        }
        let edge = Vec3::X * side * safe;
        canvas.model("models/edge", edge).stretch(vec3(side, 1.0, 1.0)).no_shadow();
        canvas.light(edge + vec3(0.7 * side, 0.6, -0.5), FIRE, 4.2).brightness(2.0);
        for nth in 0..FLAMES_ON_AN_EDGE {
            // Those in front are low, so as to hide nobody.
            let depth = nth as f32 / (FLAMES_ON_AN_EDGE - 1) as f32;
            let height = (0.3 + 0.75 * depth * depth) * (0.8 + 0.4 * scatter(nth, index));
            let at = edge
                + vec3(
                    side * (0.3 * height + 0.25 * (nth % 2) as f32),
                    0.03,
                    FRONT.mix(BACK, depth),
                );
            flame(at, height, 10 + 2 * nth + index, canvas);
        }
    }
}

pub fn flame(at: Vec3, height: f32, index: u32, canvas: &mut Canvas) {
    let time = canvas.ambient_seconds() + 9.0 * scatter(index, 2);
    let size = height * (1.0 + 0.12 * math::wave(time, 0.41));
    canvas.billboard(FLAME, at).size(size).rotate(0.1 * math::wave(time, 0.67));
}

pub fn embers(lens: &Lens, canvas: &mut Canvas) {
    let seconds = canvas.ambient_seconds();
    canvas.blended(Blend::Add, |canvas| {
        for index in 0..EMBERS {
            let [across, depth, phase] = [3, 4, 5].map(|salt| scatter(index, salt));
            let life = (seconds * (0.1 + 0.1 * depth) + phase).fract();
            let x = 18.0 * across - 9.5 + life + 0.25 * math::wave(life + phase, 0.4);
            let at = lens.deep(vec3(x, 5.0 * life - 0.5, 6.0 * depth - 4.0));
            let color = GOLD.mix(FIRE, life).faded(math::wave(life, 2.0));
            canvas.sprite("fx/spark", at).scale(0.2 + 0.25 * depth).rotate(9.0 * life).tint(color);
        }
    });
}
