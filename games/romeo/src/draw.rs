//! How the game looks.

use crate::course::{self, Kind::*, Thing};
use crate::{GROUND, HEARTS, LEVELS, Romeo};
use firecrest::prelude::*;

const INK: Color = Color::hex(0x43222f);
/// The layer of the scenery, and of what must not hide Romeo.
const BEHIND: i16 = -1;
const SCENERY: [[&str; 5]; 3] = [
    ["vineyard/sky", "vineyard/far", "vineyard/near", "vineyard/road", "vineyard/front"],
    ["town/sky", "town/far", "town/near", "town/road", "town/front"],
    ["garden/sky", "garden/far", "garden/near", "garden/road", "garden/front"],
];
/// For each of those layers: its top and its height, and its share of the movement.
const BANDS: [(f32, f32); 5] =
    [(-10.0, 450.0), (170.0, 270.0), (130.0, 320.0), (440.0, 110.0), (482.0, 70.0)];
const SHARES: [f32; 5] = [0.0, 0.08, 0.35, 1.0, 1.3];

pub const THEME: Theme = Theme {
    background: INK,
    panel: Color::hex(0xfff1d4),
    text: INK,
    accent: Color::hex(0xb81f45),
    won: "Together at last!",
    lost: "Alas, poor Romeo!",
    ..Theme::STANDARD
};

pub const DUST: Particles = Particles { angle: -2.9, spread: 0.5, ..Particles::of("fx/puff") };
pub const PETALS: Particles = Particles { count: 7, spin: 6.0, ..Particles::of("fx/petal") };
pub const HALO: Particles =
    Particles { count: 1, speed: 0.0, layer: BEHIND, ..Particles::of("fx/halo") }.scaled(6.0);
pub const STARS: Particles = Particles { spin: 6.0, ..Particles::of("fx/star").scaled(2.0) };
pub const LOVE: Particles =
    Particles { count: 4, seconds: 3.0, angle: -2.0, spread: 2.0, ..Particles::of("ui/heart") };

pub fn everything(game: &Romeo, canvas: &mut Canvas) {
    let level = if game.at_balcony() { 2 } else { game.level as usize % LEVELS.len() };
    let travelled = game.road.travelled.shown(canvas);
    canvas.layer(BEHIND);
    for ((name, (top, height)), share) in SCENERY[level].into_iter().zip(BANDS).zip(SHARES) {
        canvas.repeat(name, Rect::new(-10.0, top, 980.0, height), travelled * share);
    }
    canvas.layer(0);
    if game.at_balcony() {
        canvas.sprite("balcony/house", vec2(840.0, 230.0));
        canvas.sprite("balcony/juliet/wave", vec2(838.0, 252.0)).scale(1.15);
        canvas.sprite("balcony/rail", vec2(852.0, 258.0));
    }
    // A tower is as tall as the highest gate needs; the rest of it is under the road.
    canvas.clip(Some(Rect::new(0.0, 0.0, 960.0, GROUND + 6.0)));
    game.road.iter().for_each(|thing| draw_thing(thing, canvas));
    canvas.clip(None);
    draw_romeo(game, canvas);

    let slot = |x| Rect::new(x, 14.0, 110.0, 36.0);
    canvas.hud();
    if canvas.is_backdrop() {
        return game.transition.draw(canvas, INK);
    }
    canvas.pips("ui/heart", game.hearts, HEARTS, slot(16.0));
    canvas.badge("rose", game.roses, slot(150.0));
    if let Some(seconds) = game.survived {
        canvas.badge("ui/hourglass", Minutes(seconds), slot(286.0));
    }
    if !game.at_balcony() {
        canvas.banner(LEVELS[level], game.heading);
    }
    game.transition.draw(canvas, INK);
}

fn draw_thing(thing: &Carried<Thing>, canvas: &mut Canvas) {
    let (name, foot) = (thing.kind.look().0, thing.at.shown(canvas).with_y(thing.foot));
    let age = thing.touched.map_or(0.0, |touched| touched.elapsed(canvas));
    let (knocked, angle, size) = match thing.kind {
        Rose => (Vec2::ZERO, 0.2 * math::wave(foot.x, 300.0), 1.0 - Ease::Out.apply(6.0 * age)),
        Storm | Tower | TakeOff | Landing | Milestone => (Vec2::ZERO, 0.0, 1.0),
        _ => (vec2(900.0, 1500.0 * age - 900.0) * age, 9.0 * age, 1.0),
    };
    if thing.kind == Rose {
        canvas.sprite("fx/halo", foot - Vec2::Y * 30.0).scale(0.8 * size).rotate(foot.x / 90.0);
    }
    canvas.sprite(name, foot + knocked).rotate(angle).scale(size);
    if thing.kind == Tower {
        canvas.sprite("obstacles/footing", foot.with_y(GROUND - 11.0));
    }
    canvas.hitbox(course::hitbox(thing));
}

fn draw_romeo(game: &Romeo, canvas: &mut Canvas) {
    let (feet, daze) = (game.feet.shown(canvas), 1.0 - game.dazed.progress(canvas));
    let rolled = feet.x - game.road.travelled.shown(canvas).x;
    let tilt = game.fall / 3200.0 + 0.25 * daze * math::wave(daze, 0.25);
    // He stretches as he leaves the road, and squashes as he meets it.
    let spring = 0.2 * (1.0 - Ease::Out.apply(game.spring.progress(canvas)));
    let shape = 1.0 + vec2(1.0, -1.0) * if feet.y < GROUND - 1.0 { -spring } else { spring };
    let place = |x, y| feet + Vec2::from_angle(tilt).rotate(vec2(x, y) * shape);
    canvas.sprite("fx/shadow", feet.with_y(GROUND)).scale(2.0 * feet.y / GROUND);
    let flap = math::wave(canvas.seconds(), if game.fall > 0.0 { 0.9 } else { 0.35 });
    for turn in [0.7, 0.0].into_iter().filter(|_| game.flying) {
        canvas.sprite("wing", place(-6.0, -78.0)).rotate(tilt + turn + 0.3 * flap);
    }
    for x in [-34.0, 34.0] {
        canvas.sprite("wheel", place(x, -22.0)).rotate(rolled / 36.0);
    }
    let pose = match game.flying {
        true if game.at_balcony() => "romeo/woo",
        _ if daze > 0.0 || game.hearts == 0 => "romeo/ouch",
        _ => "romeo/pedal",
    };
    canvas.sprite(pose, feet).time(rolled / 450.0).rotate(tilt).stretch(shape);
    canvas.hitbox(game.body());
}
