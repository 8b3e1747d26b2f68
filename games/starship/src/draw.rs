//! How the game looks.

use crate::alien::{Alien, Breed, JELLY};
use crate::{BACK_LINE, SHIELD_CELLS, SHIP, Starship, WAVES};
use firecrest::prelude::*;

const CYAN: Color = Color::hex(0x4de3ff);
const GLOW: Sprite = Sprite::named("fx/glow");
const RING: Sprite = Sprite::named("fx/ring");
const SCENERY: [(&str, Rect, f32); 2] = [
    ("space/stars", Rect::new(0.0, 0.0, 960.0, 540.0), 0.3),
    ("space/rocks", Rect::new(-10.0, 460.0, 980.0, 90.0), 1.0),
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
pub const EXPLOSION: [Particles; 3] = [
    Particles { sprite: Some(GLOW), sizes: [90.0, 30.0], speed: 260.0, ..SPARKS },
    Particles { sprite: Some(RING), sizes: [50.0, 200.0], speed: 0.0, count: 1, ..SPARKS },
    SPARKS,
];

pub fn everything(game: &Starship, canvas: &mut Canvas) {
    let time = canvas.ambient_seconds();
    canvas.sprite("space/nebula", canvas.screen.center());
    canvas.parallax(Vec2::X * time * 120.0, &SCENERY);
    canvas.sprite("space/planet", vec2(730.0, 170.0));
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
    let squash = 0.15 * (1.0 - alien.flinch.progress(canvas));
    canvas.sprite(GLOW, at).scale(2.2).tint(Color::hex(color).faded(0.35));
    canvas.sprite(sprite, at).stretch(vec2(1.0 - squash, 1.0 + squash));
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
        canvas.sprite(GLOW, at + Vec2::X * 48.0).scale(1.3 * recoil).tint(CYAN);
        let aura = Color::YELLOW.faded(game.triple_shot.left(canvas).min(0.6));
        canvas.sprite(RING, at).tint(aura);
    });
    canvas.sprite(SHIP, at - Vec2::X * 4.0 * recoil).rotate(angle);
    canvas.hitbox(Silhouette::of(canvas.content, SHIP, at));
}
