//! The monsters, and the marks that say how they stand.

use super::names::{Icon, Modelled};
use super::view::View;
use super::{BLOOD, GOLD, bar, icon};
use crate::crawl::SIGHT;
use crate::dungeon::{CELL, Enemy};
use crate::monster::{Clip, Monster, Mood};
use firecrest::prelude::*;

/// A monster beside the party leans in by this many metres.
const LEAN: f32 = 0.35;

/// The moments of the attack and hurt clips that are held while it winds up or reels.
const RAISED: f32 = 0.15;
const STAGGERED: f32 = 0.09;

fn height(kind: Enemy) -> f32 {
    match kind {
        Enemy::Rat | Enemy::Slime => 1.85,
        Enemy::Spider => 2.15,
        Enemy::Skeleton | Enemy::Cultist => 2.4,
        Enemy::King => 2.8,
    }
}

/// Where the feet of something at a place are drawn.
pub fn leaning(view: &View, place: Vec3, clock: &impl Clock) -> Vec3 {
    let way = (view.crawl.glider.position(clock) * CELL - place).with_y(0.0);
    place + way.normalize_or_zero() * LEAN * (2.0 - way.length() / CELL).clamp(0.0, 1.0)
}

fn feet(view: &View, monster: &Monster, clock: &impl Clock) -> Vec3 {
    leaning(view, monster.glider.position(clock) * CELL, clock)
}

pub fn draw(view: &View, canvas: &mut Canvas) {
    for monster in view.crawl.monsters.iter().filter(|monster| view.shows(monster.cell())) {
        let Some((clip, seconds)) = monster.shown(canvas) else { continue };
        let (feet, progress) = (feet(view, monster, canvas), monster.playing.progress(canvas));
        let glow = match (clip, monster.mood) {
            _ if canvas.comfort().reduced_flashing => Color::CLEAR,
            (Clip::Hurt | Clip::Die, _) => Color::WHITE.faded((0.6 - 4.0 * seconds).max(0.0)),
            (_, Mood::WindingUp) => BLOOD.faded(0.12 + 0.1 * math::wave(view.time, 0.7)),
            _ => Color::CLEAR,
        };
        let size = if clip == Clip::Die { ((1.0 - progress) * 7.0).min(1.0) } else { 1.0 };
        let (angle, sway) = (monster.glider.angle(canvas), math::wave(view.time, 1.1));
        if monster.kind == Enemy::King {
            let heart = feet + Vec3::Y * 1.2 + monster.glider.forward(canvas) * 1.2;
            canvas.light(heart, Color::hex(0x50e8d0), 4.5).brightness(1.1 * size);
        }
        let model = canvas.model(monster.kind.model(), feet).turn(angle).scale(size).glow(glow);
        match (clip, monster.mood) {
            (Clip::Idle, Mood::WindingUp) => model.play_once("attack", RAISED - 0.01 * sway.abs()),
            (Clip::Idle, Mood::Reeling) => model.play_once("hurt", STAGGERED).turn(0.15 * sway),
            (Clip::Idle, Mood::Asleep) => model.play("idle", seconds * 0.4),
            (Clip::Idle, _) => model.play("idle", seconds),
            _ => model.play_once(clip.name(), seconds),
        };
    }
}

/// Draws in 2D over the monsters in view, and at the edges for those beside and behind the party.
pub fn mark(view: &View, canvas: &mut Canvas) {
    let (crawl, screen) = (view.crawl, canvas.screen);
    let (here, facing) = (crawl.here(), crawl.glider.facing());
    let in_line = |way| crawl.view(here, way).find_map(|at| crawl.monster_at(at));
    for side in [Side::Left, Side::Right, Side::Behind] {
        let monster = in_line(facing.turned(side)).map(|index| &crawl.monsters[index]);
        if let Some(monster) = monster.filter(|monster| monster.is_awake()) {
            point_at(monster, side, canvas);
        }
    }
    let ahead = in_line(facing);
    for (index, monster) in crawl.monsters.iter().enumerate().filter(|found| found.1.is_there()) {
        let way = monster.cell() - here;
        let is_aside =
            way.dot(facing.step()) > 0 && Facing::between(here, monster.cell()) != facing;
        let is_near = way.y == 0 && way.abs().element_sum() <= SIGHT as i32;
        let is_clear = || crawl.dungeon.cells.walls_between(here, monster.cell()) == 0;
        if ahead == Some(index) || is_aside && is_near && is_clear() {
            let top = feet(view, monster, canvas) + Vec3::Y * height(monster.kind);
            if let Some(at) = view.camera.to_screen(top, screen) {
                let is_foe = ahead == Some(index) && way == facing.step();
                label(view, monster, at.with_y((at.y - 10.0).max(38.0)), is_foe, canvas);
            }
        }
    }
}

fn label(view: &View, monster: &Monster, at: Vec2, is_foe: bool, canvas: &mut Canvas) {
    let width = match (is_foe, monster.kind) {
        (true, Enemy::King) => 240.0,
        (true, _) => 130.0,
        _ => 50.0,
    };
    if is_foe || monster.health < monster.most_health {
        let share = monster.health as f32 / monster.most_health as f32;
        bar(canvas, Rect::centered(at, vec2(width, if is_foe { 10.0 } else { 5.0 })), share, BLOOD);
    }
    if is_foe {
        canvas.label(monster.kind.name(), at - Vec2::Y * 16.0, 15.0);
        canvas.label(monster.health, at + vec2(width / 2.0 + 18.0, 0.0), 14.0);
    }
    let sway = math::wave(view.time, 0.7);
    match monster.mood {
        Mood::Asleep => icon(canvas, "icons/mark/asleep", at + vec2(30.0, 14.0 + 2.0 * sway), 24.0),
        Mood::WindingUp => {
            let at = at + vec2(width.max(200.0) / 2.0 + 50.0, 60.0);
            icon(canvas, "icons/mark/warning", at, 58.0 + 5.0 * sway);
            canvas.label("Heavy blow!", at + Vec2::Y * 42.0, 18.0).color(GOLD);
        }
        Mood::Reeling => {
            for star in [0.0, 1.0, 2.0] {
                let orbit = Vec2::from_angle(view.time * 3.0 + star * TAU / 3.0);
                icon(
                    canvas,
                    "icons/mark/star",
                    at + orbit * vec2(56.0, 11.0) + Vec2::Y * 38.0,
                    24.0,
                );
            }
        }
        _ => {}
    }
}

fn point_at(monster: &Monster, side: Side, canvas: &mut Canvas) {
    let (at, way) = match side {
        Side::Left => (vec2(300.0, 250.0), Vec2::NEG_X),
        Side::Right => (vec2(660.0, 250.0), Vec2::X),
        _ => (vec2(480.0, 345.0), Vec2::Y),
    };
    canvas.circle(at, 22.0, super::INK.faded(0.85));
    canvas.circle(at, 22.0, BLOOD).stroke(3.0);
    icon(canvas, monster.kind.icon(), at, 34.0);
    canvas.sprite("icons/mark/turn", at + way * 32.0).scale(0.6).rotate(way.to_angle() - PI / 2.0);
    if monster.mood == Mood::WindingUp {
        icon(canvas, "icons/mark/warning", at - Vec2::Y * 42.0, 42.0);
    }
}
