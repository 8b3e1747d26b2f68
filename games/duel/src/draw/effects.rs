//! Trails, sparks and warnings. A hit is a hot star, and a block a cold shield.

use super::figures::{self, Trail};
use super::view::Lens;
use super::{CREAM, FIRE, GLOW, GOLD, ICE, INK, RED, hud};
use crate::fighter::{Fighter, Stance};
use crate::moves::{self, Move};
use crate::{Duel, Event};
use firecrest::prelude::*;

/// For so many ticks after an attack's active ones its trail still shows.
const TRAIL_TICKS: f32 = 6.0;

/// One picture that grows from a width to another as it fades.
const fn swell(sprite: &'static str, sizes: [f32; 2], seconds: f32, color: Color) -> Particles {
    let (sprite, colors) = (Some(Sprite::named(sprite)), [color, color.faded(0.0)]);
    Particles { sprite, count: 1, colors, sizes, seconds, speed: 0.0, spin: 0.1, ..PLAIN }
}

const fn spray(sprite: &'static str, count: u16, size: f32, colors: [Color; 2]) -> Particles {
    let (sprite, sizes) = (Some(Sprite::named(sprite)), [size, size / 5.0]);
    Particles { sprite, count, colors, sizes, seconds: 0.5, speed: 900.0, spin: 9.0, ..PLAIN }
}

const PLAIN: Particles = Particles { gravity: 0.0, drag: 5.0, ..Particles::DEFAULT };
const SPARKS: Particles =
    Particles { spread: 2.2, gravity: 900.0, ..spray("fx/spark", 12, 30.0, [CREAM, FIRE]) };
const CHIPS: Particles =
    Particles { spread: 2.6, speed: 520.0, ..spray("fx/spark", 7, 20.0, [Color::WHITE, ICE]) };
const SHARDS: Particles =
    Particles { gravity: 1300.0, seconds: 0.8, ..spray("fx/shard", 16, 36.0, [Color::WHITE, ICE]) };
const DUST: Particles = Particles {
    sizes: [18.0, 52.0],
    speed: 330.0,
    spread: 0.5,
    spin: 2.0,
    ..spray("fx/dust", 4, 0.0, [Color::hex(0xf0d0d8).faded(0.7), Color::hex(0xc090b8).faded(0.0)])
};
const CINDERS: Particles = Particles {
    angle: -PI / 2.0,
    spread: 0.9,
    gravity: -500.0,
    ..spray("fx/spark", 6, 22.0, [GOLD, RED])
};

/// Shows an event at a place in metres.
pub fn show(game: &mut Duel, tick: &mut Tick, event: Event, seat: usize, at: Vec2) {
    if hud::praise(event).is_some() {
        game.view.feats[seat] = Some((event, Timer::new(tick, 1.0)));
    }
    let lens = game.view.lens(tick);
    let at = lens.at(at);
    let angle = if game.fighters[seat].facing > 0.0 { 0.0 } else { PI };
    let dust = |tick: &mut Tick, count| {
        tick.burst(Particles { angle: -0.15, count, ..DUST }, at);
        tick.burst(Particles { angle: PI + 0.15, count, ..DUST }, at);
    };
    match event {
        Event::Hit { damage, .. } => {
            let force = (damage as f32 / 130.0).min(1.0);
            let size = lens.scale * (0.85 + 0.8 * force);
            tick.burst(swell("fx/rays", [1.3 * size, 2.4 * size], 0.3, CREAM), at);
            let star = swell("fx/impact", [size, 0.4 * size], 0.22 + 0.15 * force, Color::WHITE);
            tick.burst(Particles { colors: [Color::WHITE; 2], ..star }, at);
            tick.burst(Particles { angle, count: 8 + (14.0 * force) as u16, ..SPARKS }, at);
            tick.shake(2.0 + 11.0 * force);
            game.view.flash = Timer::new(tick, 0.05);
        }
        Event::Block => {
            tick.burst(CHIPS, at);
            tick.shake(1.5);
        }
        Event::Parry => {
            tick.burst(swell("fx/ring", [40.0, 420.0], 0.45, ICE), at);
            tick.burst(swell("fx/spark", [260.0, 60.0], 0.4, Color::WHITE), at);
            tick.flash(ICE.faded(0.12));
        }
        Event::GuardBreak => {
            tick.burst(SHARDS, at);
            tick.burst(swell("fx/ring", [60.0, 360.0], 0.4, GOLD), at);
            tick.shake(10.0);
        }
        Event::Jump | Event::Land => dust(tick, 3),
        Event::Fall => {
            dust(tick, 8);
            tick.shake(6.0);
        }
        Event::Burn => tick.burst(CINDERS, at),
        Event::Knockout => {
            tick.burst(swell("fx/rays", [500.0, 1100.0], 1.0, CREAM), at);
            tick.burst(swell("fx/ring", [80.0, 800.0], 0.7, GOLD), at);
            tick.burst(Particles { count: 40, spread: TAU, seconds: 1.2, ..SPARKS }, at);
            tick.flash(CREAM.faded(0.6));
            tick.shake(18.0);
        }
    }
}

/// What goes with a fighter's stance.
pub fn around(fighter: &Fighter, lens: &Lens, canvas: &mut Canvas) {
    let (feet, age) = (fighter.feet.shown(canvas), fighter.age.shown(canvas));
    let place = |ahead: f32, up: f32| lens.at(feet + vec2(ahead * fighter.facing, up));
    match fighter.stance {
        Stance::Attack(id) => {
            let moves = moves::of(canvas.content);
            let (attack, trail) = (&moves[id], figures::look(id).1);
            match figures::warning(attack) {
                Some(color) if age < attack.startup as f32 => {
                    let left = 1.0 - age / attack.startup as f32;
                    gather(place(0.0, 1.3), lens.scale * (0.7 + 2.0 * left), color, canvas);
                }
                _ => sweep(fighter, attack, trail, lens, canvas),
            }
        }
        Stance::Block | Stance::Parry => {
            let shield = canvas.sprite("fx/shield", place(0.28, 1.25)).flip_x(fighter.facing < 0.0);
            shield.scale(lens.scale * 1.45 / 128.0).opacity((1.0 - age / 10.0).max(0.0));
        }
        Stance::Stagger => {
            for turn in [0.0, 1.0, 2.0].map(|nth| Vec2::from_angle(0.2 * age + nth * TAU / 3.0)) {
                let star =
                    canvas.sprite("fx/spark", place(0.35 * turn.x - 0.45, 2.0 + 0.08 * turn.y));
                star.scale(lens.scale / 130.0).tint(GOLD);
            }
        }
        _ => {}
    }
}

/// A ring that closes on a fighter, and is at its smallest as the blow comes.
fn gather(at: Vec2, width: f32, color: Color, canvas: &mut Canvas) {
    canvas.circle(at, width / 2.0, INK).stroke(10.0);
    canvas.circle(at, width / 2.0 - 2.0, color).stroke(6.0);
    canvas.blended(Blend::Add, |canvas| {
        canvas.sprite(GLOW, at).size(Vec2::splat(1.3 * width)).tint(color.faded(0.2));
    });
}

/// The trail is fitted to the hitbox, so it shows how far the move reaches whatever its numbers are.
fn sweep(fighter: &Fighter, attack: &Move, trail: Trail, lens: &Lens, canvas: &mut Canvas) {
    let since = fighter.age.shown(canvas) - attack.startup as f32;
    let opacity = (1.0 - (since - attack.active as f32) / TRAIL_TICKS).min(1.0);
    if since < -1.0 || opacity <= 0.0 {
        return;
    }
    let moves::Reach { reach, low, high } = attack.hitbox;
    let middle = low.midpoint(high);
    let (sprite, size, height) = match trail {
        Trail::Straight => ("fx/thrust", vec2(reach + 0.15, 0.55), middle),
        Trail::Rising => ("fx/arc", vec2(reach, high - low + 0.7), middle - 0.3),
        Trail::Falling => ("fx/arc", vec2(reach + 0.1, high - low + 0.6), middle + 0.3),
    };
    let center = vec2((reach + 0.1 - size.x / 2.0) * fighter.facing, height);
    let color = figures::warning(attack).unwrap_or(CREAM).faded(opacity);
    let drawn = canvas.sprite(sprite, lens.at(fighter.feet.shown(canvas) + center)).tint(color);
    drawn.size(size * lens.scale).flip_x(fighter.facing < 0.0).flip_y(trail == Trail::Falling);
}

/// Where each fighter can be hit is outlined, and where it hits is filled.
pub fn hitboxes(game: &Duel, lens: &Lens, canvas: &mut Canvas) {
    let shown = |area: Rect| Rect::around([lens.at(area.min), lens.at(area.max)]);
    for fighter in &game.fighters {
        if let Some(body) = fighter.hurtbox().and_then(shown) {
            canvas.rect(body, ICE).stroke(2.0);
        }
        if let Some(blow) = fighter.hitbox(moves::of(canvas.content)).and_then(shown) {
            canvas.rect(blow, RED.faded(0.3));
            canvas.rect(blow, RED).stroke(2.0);
        }
    }
}
