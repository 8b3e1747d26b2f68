//! How the game looks.

use crate::gargoyle::{Gargoyle, Kind};
use crate::{CANDLE_SECONDS, CELL, FIELD, Intersect, glass, on_screen};
use firecrest::prelude::*;

pub const GOLD: Color = Color::hex(0xffd76a);
const INK: Color = Color::hex(0x150d2b);
const GLOW: Sprite = Sprite::named("fx/glow");
const FIREFLY: Sprite = Sprite::named("firefly");
/// Where the frame's candles burn.
const FLAMES: [Vec2; 2] = [vec2(20.0, 262.0), vec2(940.0, 262.0)];

pub const THEME: Theme = Theme {
    background: INK,
    panel: Color::hex(0x1d1440),
    text: Color::hex(0xfff4dc),
    accent: GOLD,
    music: None,
    won: "Every window shines!",
    lost: "The light goes out",
    ..Theme::STANDARD
};

pub const SPARKS: Particles = Particles {
    colors: [Color::WHITE, GOLD.faded(0.0)],
    sizes: [26.0, 6.0],
    speed: 340.0,
    drag: 4.0,
    blend: Blend::Add,
    ..Particles::of("fx/spark")
};
pub const EMBERS: Particles =
    Particles { count: 2, sizes: [13.0, 2.0], speed: 70.0, gravity: 90.0, ..SPARKS };
pub const CHIME: Particles = Particles {
    sprite: Some(Sprite::named("fx/ring")),
    colors: [Color::WHITE, Color::WHITE.faded(0.0)],
    count: 1,
    sizes: [16.0, 110.0],
    speed: 0.0,
    ..SPARKS
};
pub const SPLINTERS: Particles = Particles {
    count: 26,
    colors: [Color::WHITE, Color::hex(0xff5a6e)],
    sizes: [20.0, 4.0],
    seconds: 0.9,
    speed: 420.0,
    gravity: 600.0,
    spin: 12.0,
    ..Particles::of("fx/chip")
};
pub const RUBBLE: Particles =
    Particles { count: 16, colors: [Color::hex(0xb4bcd8); 2], speed: 260.0, ..SPLINTERS };

/// Each chord rings in a colour of its own.
pub fn chord_color(chord: Chord) -> Color {
    let colors = [0x7ee8ff, 0xff9ad5, 0xa8ff9a, 0xffc46a, 0xc4a6ff, 0xfff08a, 0xff8f7e];
    Color::hex(colors[chord.root().number() as usize * 3 % colors.len()])
}

pub fn everything(game: &Intersect, canvas: &mut Canvas) {
    glass::draw(game.window(), &game.panes, canvas);
    draw_dark(game, canvas);
    draw_frame(canvas);
    draw_walls(game, canvas);
    draw_line(game, canvas);
    let firefly = on_screen(game.pen.shown.value(canvas));
    game.gargoyles.iter().for_each(|gargoyle| draw_gargoyle(gargoyle, firefly, canvas));
    draw_firefly(game, firefly, canvas);
    canvas.hud();
    if !canvas.is_backdrop() {
        draw_bar(game, canvas);
        draw_banners(game, canvas);
    }
    game.transition.draw(canvas, INK);
}

fn placed(points: &[IVec2]) -> impl Iterator<Item = Vec2> + Clone {
    points.iter().map(|point| on_screen(point.as_vec2()))
}

fn draw_dark(game: &Intersect, canvas: &mut Canvas) {
    for region in game.territory.open() {
        canvas.polygon(placed(region.corners()), glass::night(canvas));
    }
    if game.admiring.is_none() {
        canvas.repeat("grid", FIELD, Vec2::splat(-CELL / 2.0));
    }
}

fn draw_walls(game: &Intersect, canvas: &mut Canvas) {
    for (width, color) in [(6.5, INK), (3.5, Color::hex(0xd9993a)), (1.2, Color::hex(0xfff0b8))] {
        for (from, to) in game.territory.open().iter().flat_map(Region::sides) {
            canvas.line(on_screen(from.as_vec2()), on_screen(to.as_vec2()), width, color);
        }
    }
}

fn draw_frame(canvas: &mut Canvas) {
    let (time, screen) = (canvas.ambient_seconds(), canvas.screen);
    // In four strips, which leave out its empty middle but have room for a shake.
    let Rect { min, max } = FIELD.grown(-14.0);
    let strips = [
        Rect { max: screen.max.with_y(min.y), ..screen },
        Rect { min: screen.min.with_y(max.y), ..screen },
        Rect { min: min.with_x(0.0), max: max.with_x(min.x) },
        Rect { min: min.with_x(max.x), max: max.with_x(screen.max.x) },
    ];
    for strip in strips {
        canvas.clip(Some(strip));
        canvas.sprite("frame", screen.center());
    }
    canvas.clip(None);
    for at in FLAMES {
        let flicker = math::wave(time + at.x, 0.7) * math::wave(time, 0.31);
        let glow = Color::hex(0xff9a3c).faded(0.42 + 0.05 * flicker);
        canvas.blended(Blend::Add, |canvas| _ = canvas.sprite(GLOW, at).scale(3.0).tint(glow));
        canvas.sprite("flame", at).stretch(vec2(1.0, 1.0 + 0.12 * flicker)).rotate(0.08 * flicker);
    }
}

fn draw_line(game: &Intersect, canvas: &mut Canvas) {
    let (broken, fading) = (&game.broken.0, 1.0 - game.broken.1.progress(canvas));
    if fading > 0.0 {
        let fallen = Vec2::Y * 30.0 * Ease::In.apply(1.0 - fading);
        let points = placed(broken).map(|point| point + fallen);
        canvas.lines(points, 1.0 + 5.0 * fading, Color::hex(0xff5a6e).faded(fading));
    }
    for &point in &game.pen.route {
        canvas.circle(on_screen(point.as_vec2()), 2.6, GOLD.faded(0.8));
    }
    if let [corners @ .., _] = game.pen.fence.line()
        && let [start, ..] = corners
    {
        let points = placed(corners).chain([on_screen(game.pen.shown.value(canvas))]);
        canvas.blended(Blend::Add, |canvas| {
            canvas.lines(points.clone(), 16.0, Color::hex(0xff8a20).faded(0.16));
            canvas.lines(points.clone(), 8.0, Color::hex(0xffb030).faded(0.45));
            canvas.sprite(GLOW, on_screen(start.as_vec2())).scale(0.7).tint(GOLD);
        });
        canvas.lines(points, 3.0, Color::hex(0xfffbe6));
    }
}

fn draw_gargoyle(gargoyle: &Gargoyle, firefly: Vec2, canvas: &mut Canvas) {
    let (sprite, halo) = match gargoyle.kind {
        Kind::Imp => ("gargoyles/imp", 0x5fd8ff),
        Kind::Ogre => ("gargoyles/ogre", 0x8dff8a),
        Kind::Bat => ("gargoyles/bat", 0xff7ad0),
    };
    let Gargoyle { ball, squash: (bounce, normal), gloat, .. } = *gargoyle;
    let at = on_screen(ball.at.shown(canvas));
    let squash = 0.25 * (1.0 - Ease::Back.apply(bounce.progress(canvas)));
    let stretch = Vec2::ONE + squash * (1.0 - 2.0 * normal * normal);
    let time = canvas.ambient_seconds();
    let laugh = if gloat.running(canvas) { 0.2 * math::wave(time, 0.2) } else { 0.0 };
    let lean = 0.16 * ball.velocity.normalize_or_zero().x + laugh;
    let is_squinting = gloat.running(canvas) || bounce.progress(canvas) < 0.6;

    canvas.sprite(GLOW, at).scale(1.5 * ball.radius).tint(Color::hex(halo).faded(0.4));
    for side in [-1.0, 1.0] {
        let flap = 0.35 * math::wave(time, 0.35 * ball.radius * ball.radius);
        let root = at + vec2(side * 0.7 * CELL * ball.radius, 0.0).rotate(Vec2::from_angle(lean));
        let wing = canvas.sprite("gargoyles/wing", root).tint(Color::hex(halo));
        wing.flip_x(side < 0.0).rotate(lean + side * flap);
    }
    canvas.sprite(sprite, at).frame(is_squinting.into()).stretch(stretch).rotate(lean);
    if !is_squinting {
        let gaze = (firefly - at).normalize_or_zero() * 1.5 * ball.radius;
        canvas.sprite("gargoyles/pupils", at + gaze).stretch(stretch * ball.radius).rotate(lean);
    }
    canvas.hitbox(Circle::new(at, ball.radius * CELL));
}

fn draw_firefly(game: &Intersect, at: Vec2, canvas: &mut Canvas) {
    let (pen, time) = (&game.pen, canvas.ambient_seconds());
    let pulse = 0.05 * math::wave(time, 1.1) + if pen.fence.is_begun() { 0.45 } else { 0.3 };
    canvas.blended(Blend::Add, |canvas| {
        canvas.sprite(GLOW, at).scale(3.6).tint(Color::hex(0xffb040).faded(pulse));
    });
    let tumble = 2.0 * TAU * Ease::Out.apply(pen.dizzy.progress(canvas));
    let lean = 0.3 * pen.facing.x as f32 + tumble;
    let frame = if pen.dizzy.running(canvas) { 2 } else { (time * 16.0) as u32 % 2 };
    let hover = Vec2::Y * 1.2 * math::wave(time, 0.9);
    canvas.sprite(FIREFLY, at + hover).frame(frame).flip_x(pen.facing.x < 0).rotate(lean);
}

fn draw_bar(game: &Intersect, canvas: &mut Canvas) {
    let slot = |x, width| Rect::new(x, 15.0, width, 32.0);
    let lives = Rect::new(48.0, 13.0, 32.0 * game.most_lives as f32, 36.0);
    canvas.pips("ui/life", game.lives, game.most_lives, lives);

    let seconds = match game.admiring {
        Some((_, timer)) => CANDLE_SECONDS - game.candle.elapsed(canvas) + timer.elapsed(canvas),
        None => game.candle.left(&ticks_in(canvas.run_seconds())),
    };
    let color = if seconds < 10.0 { Color::hex(0xff8f7e) } else { THEME.text };
    canvas.badge("ui/candle", Minutes(seconds), slot(228.0, 96.0)).color(color);

    let (bar, percent) = (slot(350.0, 260.0), game.shown_percent.value(canvas));
    canvas.gauge(percent / game.goal() as f32, Color::hex(0xd8407e), bar);
    canvas.label(format_args!("{percent:.0}% / {}%", game.goal()), bar.center(), 20.0);
    canvas.badge("ui/window", game.level + 1, slot(640.0, 74.0));
    canvas.badge("ui/gem", game.score, slot(744.0, 140.0));
}

fn draw_banners(game: &Intersect, canvas: &mut Canvas) {
    canvas.banner(game.window().name, game.banner);
    if let Some((bonus, timer)) = game.admiring
        && timer.running(canvas)
    {
        let rise = Ease::Back.apply((timer.elapsed(canvas) - 0.7) * 2.5);
        let plaque = Rect::centered(vec2(480.0, 580.0 - 84.0 * rise), vec2(420.0, 64.0));
        canvas.panel("ui/panel", plaque, Color::WHITE);
        let words = phrase("Window lit! Bonus {points}").with("points", bonus);
        canvas.label(words, plaque.center(), 25.0).color(GOLD);
    }
}
