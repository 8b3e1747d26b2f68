//! How the game looks.

use crate::alien::{Alien, Breed, JELLY};
use crate::{BACK_LINE, SHIELD_CELLS, SHIP, Starship, WAVES};
use firecrest::prelude::*;

const CYAN: Color = Color::hex(0x4de3ff);
const GLOW: Sprite = Sprite::named("fx/glow");
const RING: Sprite = Sprite::named("fx/ring");
const SCENERY: [(Sprite, Rect, f32); 2] = [
    (Sprite::named("space/stars"), Rect::new(0.0, 0.0, 960.0, 540.0), 0.3),
    (Sprite::named("space/rocks"), Rect::new(-10.0, 460.0, 980.0, 90.0), 1.0),
];

pub const THEME: Theme = Theme {
    background: Color::hex(0x0a0728),
    panel: Color::hex(0x171046),
    text: Color::hex(0xeaf6ff),
    accent: CYAN,
    logo: Some(Sprite::named("ui/logo")),
    panel_sprite: Some(Sprite::named("ui/panel")),
    music: Some(Sound::named("music/theme")),
    move_sound: Some(Sound::named("sounds/menu-move")),
    choose_sound: Some(Sound::named("sounds/menu-choose")),
    won: "The station is safe!",
    lost: "The line has fallen",
    ..Theme::DEFAULT
};

pub const SPARKS: Particles = Particles {
    sprite: Some(Sprite::named("fx/spark")),
    colors: [Color::WHITE, Color::WHITE.faded(0.0)],
    sizes: [34.0, 8.0],
    speed: 560.0,
    drag: 4.0,
    blend: Blend::Add,
    ..Particles::DEFAULT
};
pub const EXPLOSION: [Particles; 3] = [
    Particles { sprite: Some(GLOW), sizes: [90.0, 30.0], speed: 260.0, ..SPARKS },
    Particles { sprite: Some(RING), sizes: [50.0, 200.0], speed: 0.0, count: 1, ..SPARKS },
    SPARKS,
];

pub fn everything(game: &Starship, canvas: &mut Canvas) {
    let time = if canvas.comfort().reduced_motion { 0.0 } else { canvas.seconds() };
    canvas.sprite(Sprite::named("space/nebula"), canvas.screen.center());
    canvas.parallax(Vec2::X * time * 120.0, &SCENERY);
    canvas.sprite(Sprite::named("space/planet"), vec2(730.0, 170.0));
    canvas.sprite(Sprite::named("space/station"), vec2(72.0, 270.0));
    let (glow, drift) = (game.shield as f32 / SHIELD_CELLS as f32, time * 20.0 % 26.0);
    canvas.sprite(Sprite::named("space/shield"), vec2(BACK_LINE, 260.0 + drift)).opacity(glow);
    game.aliens.iter().for_each(|alien| draw_alien(alien, canvas));
    draw_ship(game, canvas);

    let (wave, slot) = (game.waves.begun().max(1), |x| Rect::new(x, 14.0, 104.0, 34.0));
    canvas.hud();
    canvas.pips(Sprite::named("ui/cell"), game.shield, SHIELD_CELLS, slot(180.0));
    canvas.badge(Sprite::named("ui/wave"), format_args!("{wave}/{WAVES}"), slot(430.0));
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
    let angle = TAU * Ease::Out.apply(game.spin.progress(canvas));
    canvas.blended(Blend::Add, |canvas| {
        for &(tip, velocity) in &game.bolts {
            canvas.sprite(Sprite::named("fx/bolt"), tip).rotate(velocity.to_angle());
        }
        canvas.sprite(Sprite::named("fx/thrust/burn"), at).rotate(angle);
        canvas.sprite(GLOW, at + Vec2::X * 48.0).scale(1.3 * recoil).tint(CYAN);
    });
    canvas.sprite(SHIP, at - Vec2::X * 4.0 * recoil).rotate(angle);
    canvas.hitbox(Silhouette::of(canvas.content, SHIP, at));
}
