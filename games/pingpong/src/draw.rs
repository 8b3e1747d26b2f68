//! How the game looks.

use crate::{BALL, BAT, Phase, Pingpong, ROUNDS_TO_WIN};
use firecrest::prelude::*;

pub const COLORS: [Color; 2] = [Color::hex(0xffa88c), Color::hex(0x9ce0ff)];
pub const GOLD: Color = Color::hex(0xffd970);
const GLOW: Sprite = Sprite::named("fx/glow");
const SHADOW: Sprite = Sprite::named("fx/shadow");

pub const THEME: Theme = Theme {
    background: Color::hex(0x1b1430),
    panel: Color::hex(0x241a48),
    text: Color::hex(0xfff4e4),
    accent: GOLD,
    won: "Fox wins the match!",
    lost: "Raccoon wins the match!",
    ..Theme::STANDARD
};

const fn burst(name: &'static str, count: u16, sizes: [f32; 2], speed: f32) -> Particles {
    let (sprite, colors) = (Some(Sprite::named(name)), [Color::WHITE, Color::WHITE.faded(0.0)]);
    Particles { sprite, count, colors, sizes, speed, spin: 8.0, ..Particles::DEFAULT }
}
pub const RIPPLE: Particles = burst("fx/ring", 1, [16.0, 80.0], 0.0);
pub const SPARKS: Particles =
    Particles { spread: 2.0, ..burst("fx/spark", 10, [30.0, 8.0], 480.0) };
pub const CONFETTI: Particles =
    Particles { seconds: 2.2, gravity: 260.0, ..burst("fx/confetti", 30, [20.0; 2], 800.0) };
pub const FIREWORK: Particles =
    Particles { count: 40, seconds: 1.4, blend: Blend::Add, ..Particles::of("fx/spark") };

pub fn everything(game: &Pingpong, canvas: &mut Canvas) {
    canvas.sprite("rooftop", canvas.screen.center());
    draw_lanterns(canvas);
    draw_crowd(game, canvas);
    canvas.sprite("table", vec2(90.0, 160.0));
    let grown = if game.phase == Phase::Serve { game.timer.elapsed(canvas) * 2.0 } else { 1.0 };
    for &noodles in game.noodle_boxes.iter().flatten() {
        canvas.sprite("box", noodles.center()).scale(Ease::Back.apply(grown));
        canvas.hitbox(noodles);
    }
    (0..2).for_each(|seat| draw_player(game, seat, canvas));
    draw_ball(game, canvas);
    canvas.sprite("front-row", vec2(480.0, 550.0));

    if canvas.is_backdrop() {
        return;
    }
    canvas.hud();
    canvas.sprite("scoreboard", vec2(480.0, 38.0));
    canvas.label(game.rally, vec2(480.0, 39.0), 28.0).color(GOLD);
    for ((player, color), x) in game.players.iter().zip(COLORS).zip([398.0, 562.0]) {
        let size = 34.0 - 8.0 * player.swing.progress(canvas);
        let stars = Rect::centered(vec2(x, 54.0), vec2(80.0, 18.0));
        canvas.label(player.returns, vec2(x, 30.0), size).color(color);
        canvas.pips("ui/round", player.rounds, ROUNDS_TO_WIN, stars);
    }
    let match_point = game.players.iter().any(|player| player.rounds + 1 == ROUNDS_TO_WIN);
    if game.phase == Phase::Serve {
        let heading = if match_point { "Match point!" } else { "Round {round}" };
        canvas.banner(phrase(heading).with("round", game.round()), game.timer);
    }
}

/// The spectators follow the ball with their eyes, and jump up when a round is won.
fn draw_crowd(game: &Pingpong, canvas: &mut Canvas) {
    let (time, cheering) = (canvas.ambient_seconds(), game.phase == Phase::Missed);
    for (index, n) in (0..12).map(|index| (index, index as f32)) {
        let (period, height) = if cheering { (0.8, 14.0) } else { (2.0, 3.0) };
        let hop = math::wave(time + n * 0.31, period).abs() * height;
        let at = vec2(139.0 + 62.0 * n, 136.0 - hop);
        let look = (game.ball.shown(canvas) - at).normalize_or_zero();
        canvas.sprite("fans", at).frame(index % 8 + 8 * u32::from(cheering));
        canvas.sprite("pupils", at + look * 2.4);
    }
}

fn draw_lanterns(canvas: &mut Canvas) {
    for (index, sag) in [18.0, 32.0, 39.0, 39.0, 32.0, 18.0].into_iter().enumerate() {
        let (x, color) = (28.0 + 56.0 * index as f32, [COLORS[0], GOLD, COLORS[1]][index % 3]);
        for at in [vec2(x, sag), vec2(960.0 - x, sag)] {
            let sway = 0.1 * math::wave(canvas.ambient_seconds() + at.x, 2.7);
            canvas.sprite(GLOW, at + Vec2::Y * 20.0).scale(1.5).tint(color.faded(0.6));
            canvas.sprite("lantern", at).rotate(sway).tint(color);
        }
    }
}

fn draw_player(game: &Pingpong, seat: usize, canvas: &mut Canvas) {
    let [poses, bat] = [["fox/poses", "fox/bat"], ["raccoon/poses", "raccoon/bat"]][seat];
    let (player, facing, flip) = (game.players[seat], Vec2::X * [1.0, -1.0][seat], seat == 1);
    let swing = 1.0 - Ease::Out.apply(player.swing.progress(canvas));
    let at = player.bat.shown(canvas) - facing * 8.0 * swing;
    // Poses: ready, swinging, sad, cheering. The bat's faces: happy, wincing, worried.
    let (pose, face) = match game.phase {
        Phase::Missed if game.server == seat => (2, 2),
        Phase::Missed => (3, 0),
        _ if player.swing.running(canvas) => (1, 1),
        _ => (0, 2 * u32::from(game.bat_length < BAT.y / 2.0)),
    };
    let (body, bob) = (at - facing * 64.0, 0.03 * math::wave(canvas.ambient_seconds(), 0.5));
    let blade = Rect::centered(at, BAT.with_y(game.bat_length));
    canvas.sprite(SHADOW, body + Vec2::Y * 42.0).size(vec2(66.0, 22.0));
    canvas.sprite("handle", at - facing * 6.0).flip_x(flip);
    canvas.sprite(poses, body).frame(pose).flip_x(flip).stretch(vec2(1.0 - bob, 1.0 + bob));
    canvas.rect(blade.moved(vec2(4.0, 6.0)), Color::BLACK.faded(0.25)).rounded(10.0);
    canvas.panel(bat, blade, Color::WHITE);
    let scale = (game.bat_length / 30.0).min(1.0);
    canvas.sprite("bat-face", at).frame(face).flip_x(flip).scale(scale);
    canvas.hitbox(game.bats()[seat]);
}

fn draw_ball(game: &Pingpong, canvas: &mut Canvas) {
    let at = game.ball.shown(canvas);
    // It seems to arc over the net, and its trail heats up as the rally lasts.
    let height = math::cos((at.x - 480.0) / 480.0 * PI).abs();
    let color = Color::WHITE.mix(Color::ORANGE, (game.rally as f32 / 8.0).min(1.0));
    canvas.sprite(SHADOW, at + vec2(6.0, 14.0) * (0.2 + height)).scale(0.7);
    for (pair, fade) in game.trail.windows(2).zip((1..10).rev().map(|n| n as f32 / 10.0)) {
        if game.phase == Phase::Rally {
            canvas.line(pair[0], pair[1], BALL.x * fade, color.faded(0.55 * fade));
        }
    }
    canvas.sprite(GLOW, at).tint(color.faded(0.6));
    canvas.sprite("ball", at).scale(1.0 + 0.2 * height).rotate(at.x / 30.0);
    canvas.hitbox(Rect::centered(game.ball.get(), BALL));
}
