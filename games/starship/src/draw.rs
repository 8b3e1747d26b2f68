//! How the game looks.

use crate::alien::{Alien, Breed, JELLY};
use crate::{BACK_LINE, SHIELD_CELLS, SHIP, Starship, WAVES};
use firecrest::prelude::*;

const CYAN: Color = Color::hex(0x4de3ff);
const GLOW: Sprite = Sprite::named("fx/glow");
const RING: Sprite = Sprite::named("fx/ring");
/// An alien this near to the shield is marked on it.
const WARNING_GAP: f32 = 260.0;
const ASTEROIDS: [(&str, Rect, f32); 2] = [
    ("space/belt", Rect::new(-10.0, 320.0, 980.0, 170.0), 0.45),
    ("space/rocks", Rect::new(-10.0, 424.0, 980.0, 130.0), 1.0),
];

pub const THEME: Theme = Theme {
    background: Color::hex(0x0a0728),
    panel: Color::hex(0x171046),
    text: Color::hex(0xeaf6ff),
    accent: CYAN,
    won: "The station is safe!",
    lost: "The line has fallen",
    ..Theme::STANDARD
};

pub const SPARKS: Particles = Particles {
    colors: [Color::WHITE, Color::WHITE.faded(0.0)],
    sizes: [34.0, 8.0],
    speed: 560.0,
    drag: 4.0,
    blend: Blend::Add,
    ..Particles::of("fx/spark")
};
pub const EXHAUST: Particles = Particles { count: 1, angle: PI, spread: 0.4, ..SPARKS }.scaled(0.7);
pub const BLAST: Particles = Particles { seconds: 0.3, ..debris("fx/blast", 1, 150.0, 0.0, 0.0) };
pub const EYES: Particles = Particles { seconds: 1.6, ..debris("fx/eye", 2, 32.0, 460.0, 700.0) };
/// These take the colour of the alien.
pub const EXPLOSION: [Particles; 4] = [
    Particles { sprite: Some(RING), sizes: [60.0, 240.0], speed: 0.0, count: 1, ..SPARKS },
    Particles { drag: 4.0, ..debris("fx/puff", 9, 72.0, 290.0, 0.0) },
    debris("fx/goo", 9, 26.0, 520.0, 600.0),
    SPARKS,
];

const fn debris(name: &'static str, count: u16, size: f32, speed: f32, gravity: f32) -> Particles {
    let sizes = [size, 0.0];
    Particles { count, sizes, speed, gravity, seconds: 0.8, spin: 7.0, ..Particles::of(name) }
}

pub fn everything(game: &Starship, canvas: &mut Canvas) {
    let time = canvas.ambient_seconds();
    let light = if game.faces_the_queen() { Color::hex(0xff8c9c) } else { Color::WHITE };
    canvas.sprite("space/sky", canvas.screen.center()).tint(light);
    canvas.sprite("space/hive", vec2(866.0 + 8.0 * math::wave(time, 5.0), 270.0));
    canvas.parallax(Vec2::X * time * 120.0, &ASTEROIDS);
    canvas.sprite("space/station", vec2(72.0, 270.0));
    let (glow, drift) = (game.shield as f32 / SHIELD_CELLS as f32, time * 20.0 % 26.0);
    canvas.sprite("space/shield", vec2(BACK_LINE, 260.0 + drift)).opacity(glow);
    game.aliens.iter().for_each(|alien| draw_alien(alien, canvas));
    draw_ship(game, canvas);

    let (wave, slot) = (game.waves.begun().max(1), |x| Rect::new(x, 14.0, 104.0, 34.0));
    if canvas.is_backdrop() {
        return;
    }
    canvas.hud();
    canvas.pips("ui/cell", game.shield, SHIELD_CELLS, slot(180.0));
    canvas.badge("ui/wave", format_args!("{wave}/{WAVES}"), slot(430.0));
    canvas.badge(JELLY, game.aliens_shot, slot(790.0));
    canvas.banner(phrase("Wave {wave}").with("wave", wave), game.waves.rest);
}

fn draw_alien(alien: &Alien, canvas: &mut Canvas) {
    let (Breed { sprite, color, health, .. }, at) = (alien.kind.breed(), alien.at.shown(canvas));
    let flinch = 1.0 - alien.flinch.progress(canvas);
    let squash = 1.0 + vec2(-0.15, 0.15) * flinch;
    canvas.sprite(GLOW, at).scale(2.2).tint(Color::hex(color).faded(0.35));
    canvas.sprite(sprite, at).stretch(squash);
    if flinch > 0.0 {
        canvas.blended(Blend::Add, |canvas| _ = canvas.sprite(sprite, at).stretch(squash));
    }
    let danger = Ease::Back.apply((BACK_LINE + WARNING_GAP - at.x) / 60.0);
    canvas.sprite("fx/warning", at.with_x(BACK_LINE)).scale(danger);
    if alien.health < health {
        let bar =
            Rect::centered(at + Vec2::Y * canvas.content.size(sprite) / 2.0, vec2(60.0, 12.0));
        canvas.gauge(alien.health as f32 / health as f32, Color::hex(color), bar);
    }
    canvas.hitbox(alien.shape(canvas.content));
}

fn draw_ship(game: &Starship, canvas: &mut Canvas) {
    let (at, recoil) = (game.ship.at.shown(canvas), 1.0 - game.reload.progress(canvas));
    let bank = ((game.ship.at.get() - game.ship.at.before(canvas)).y / 60.0).clamp(-0.15, 0.15);
    let angle = bank + TAU * Ease::Out.apply(game.spin.progress(canvas));
    canvas.blended(Blend::Add, |canvas| {
        for &(tip, velocity) in &game.bolts {
            canvas.sprite("fx/bolt", tip).rotate(velocity.to_angle());
        }
        canvas.sprite("fx/thrust/burn", at).rotate(angle);
        canvas.sprite(GLOW, at + Vec2::X * 48.0).scale(1.8 * recoil).tint(CYAN);
        canvas.sprite("fx/spark", at + Vec2::X * 52.0).scale(2.4 * recoil).rotate(recoil);
        let aura = Color::YELLOW.faded(game.triple_shot.left(canvas).min(0.6));
        canvas.sprite(RING, at).tint(aura);
    });
    canvas.sprite(SHIP, at - Vec2::X * 6.0 * recoil).rotate(angle);
    canvas.hitbox(Silhouette::of(canvas.content, SHIP, at));
}
