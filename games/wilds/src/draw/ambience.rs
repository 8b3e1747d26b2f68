//! Life that is only scenery. It has no state: each creature follows from its place and the time.

use crate::Wilds;
use crate::island::Ground;
use crate::land::{PITCH, cell};
use firecrest::prelude::*;

/// The world has one of each creature in each square of this side, which fits the way between islands.
const SQUARE: f32 = PITCH / 18.0;

/// For each square around the screen, a place in it, the ground there, and a time of its own.
fn spots(
    canvas: &Canvas,
    game: &Wilds,
    stream: u64,
) -> impl Iterator<Item = (Vec2, Ground, f32)> + use<> {
    let (view, seconds) = (canvas.visible().grown(60.0), canvas.ambient_seconds());
    let [first, last] = [view.min, view.max].map(|corner| (corner / SQUARE).floor().as_ivec2());
    let squares =
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| ivec2(x, y)));
    let island = game.land.island().clone();
    squares.map(move |square| {
        let mut random = Random::new(seed_at(stream, square.rem_euclid(IVec2::splat(18))));
        let at = random.point_in(Rect::at(square.as_vec2() * SQUARE, Vec2::splat(SQUARE)));
        (at, island.ground(cell(at)), seconds + random.range(0.0..90.0))
    })
}

fn drift(seconds: f32, period: f32) -> Vec2 {
    vec2(math::wave(seconds, period), math::wave(seconds, period * 0.63))
}

pub fn on_the_water(canvas: &mut Canvas, game: &Wilds) {
    for &(at, timer) in &game.boat.wake {
        let (seconds, left) = (timer.elapsed(canvas), 1.0 - timer.progress(canvas));
        canvas.sprite("fx/wake", at).time(seconds).opacity((left * 3.0).min(1.0));
    }
    for (at, ground, seconds) in spots(canvas, game, 1) {
        if ground == Ground::Sea && seconds % 9.0 < 0.7 && !canvas.comfort().reduced_motion {
            canvas.sprite("ambient/fish", at).time(seconds % 9.0);
        }
    }
}

pub fn in_the_air(canvas: &mut Canvas, game: &Wilds) {
    let daylight = 1.0 - game.sky.darkness();
    for (at, ground, seconds) in spots(canvas, game, 2) {
        let (look, range, period) = match ground {
            Ground::Grass | Ground::Trail => ("ambient/butterfly", 22.0, 9.0),
            Ground::Shallows | Ground::Sand => ("ambient/gull", 56.0, 13.0),
            _ => continue,
        };
        let (now, soon) = (drift(seconds, period), drift(seconds + 0.1, period));
        canvas
            .sprite(look, at + now * range)
            .time(seconds)
            .flip_x(soon.x < now.x)
            .opacity(daylight);
    }
}

pub fn fireflies(canvas: &mut Canvas, game: &Wilds) {
    let darkness = game.sky.darkness();
    for stream in (3..7).filter(|_| darkness > 0.3) {
        for (at, _, seconds) in spots(canvas, game, stream).filter(|spot| spot.1.is_walkable()) {
            let glow = (0.5 + math::wave(seconds, 3.1)).clamp(0.0, 1.0) * darkness;
            canvas
                .sprite("ambient/firefly", at + drift(seconds, 11.0) * 20.0)
                .time(seconds)
                .opacity(glow);
        }
    }
}
