//! How the duck looks.

use super::{BLUE, INK, RED, THEME, VIOLET, bar};
use crate::Scene;
use crate::controls::{MOVE, WITS};
use crate::duck::{CHEST, Duck, Gait, TAKE_OFF_NEED};
use crate::items::Item;
use crate::world::World;
use firecrest::canvas::HUD;
use firecrest::prelude::*;

const IDLE: Facings = facings!("duck/idle");
const WALK: Facings = facings!("duck/walk");
const SWIM: Facings = facings!("duck/swim");
pub const FLY: Facings = facings!("duck/fly");
const STRIKE: Facings = facings!("duck/strike");
const HURT: Facings = facings!("duck/hurt");

pub fn figure(canvas: &mut Canvas, duck: &Duck, scene: Scene) {
    let (feet, heading) = (duck.walker.feet.shown(canvas), duck.walker.heading);
    let (at, now) = (feet - Vec2::Y * duck.lift.shown(canvas), canvas.seconds());
    let slapped = duck.slap.elapsed(canvas);
    let is_slapping = duck.slap.running(canvas) && slapped < 0.25;
    let (sprite, time) = match (scene, duck.gait) {
        (Scene::Fainted(timer), _) => ("duck/faint".into(), timer.elapsed(canvas)),
        (Scene::Cleared(..), _) => ("duck/cheer".into(), now),
        _ if duck.reeling.running(canvas) => (HURT[heading], now),
        _ if is_slapping => (STRIKE[heading], slapped),
        (_, Gait::Flying) => (FLY[heading], now),
        (_, Gait::Swimming) => (SWIM[heading], now),
        _ if duck.velocity.length() > 30.0 => (WALK[heading], now),
        _ => (IDLE[heading], now),
    };
    // In the air it is in front of whatever it passes over.
    let depth = feet.y + duck.lift.get() * 1.5;
    let opacity = if scene == Scene::Playing { duck.health.opacity(canvas) } else { 1.0 };
    canvas.sprite(sprite, at).time(time).opacity(opacity).depth(depth);
    // Once more, faintly and in front of everything, so that no tree hides it.
    canvas.sprite(sprite, at).time(time).opacity(opacity * 0.45).depth(f32::MAX);
    if scene != Scene::Playing {
        return;
    }
    let (chest, way) = (at + CHEST, duck.aim.way);
    if is_slapping {
        let slash = canvas.sprite("fx/slash", chest + way * 14.0).rotate(way.to_angle());
        slash.time(slapped).depth(depth + 30.0);
    } else {
        blaster(canvas, duck, chest, depth);
    }
    let shield = (duck.boosts.left(Item::Umbrella).seconds() / 2.0).min(1.0);
    canvas.circle(chest, 15.0, BLUE.faded(0.3 * shield)).depth(depth + 2.0);
    canvas.circle(chest, 15.0, THEME.text.faded(shield)).stroke(1.0).depth(depth + 2.0);
}

fn blaster(canvas: &mut Canvas, duck: &Duck, chest: Vec2, depth: f32) {
    let (way, fired) = (duck.aim.way, duck.reload.elapsed(canvas));
    let kick = if duck.reload.running(canvas) { (1.0 - fired * 9.0).max(0.0) } else { 0.0 };
    let (grip, angle) = (chest + Vec2::Y * 2.0 + way * (6.0 - 3.0 * kick), way.to_angle());
    canvas.sprite("blaster", grip).rotate(angle).flip_y(way.x < 0.0).depth(depth + way.y + 0.4);
    if kick > 0.1 {
        canvas.sprite("fx/muzzle", grip + way * 15.0).rotate(angle).time(fired).depth(depth + 1.5);
    }
}

pub fn stamina(canvas: &mut Canvas, duck: &Duck, area: Rect) {
    bar(canvas, area, duck.stamina, if duck.stamina < TAKE_OFF_NEED { RED } else { BLUE });
}

/// What matters most is shown where the eyes already are, and over everything else.
pub fn marks(canvas: &mut Canvas, world: &World) {
    let (duck, madness) = (&world.duck, &world.madness);
    let feet = duck.walker.feet.shown(canvas);
    let chest = feet + CHEST - Vec2::Y * duck.lift.shown(canvas);
    let gauge = |below: f32| Rect::centered(feet + Vec2::Y * below, vec2(16.0, 2.0));
    canvas.layer(HUD + 1);
    if duck.stamina < 1.0 {
        stamina(canvas, duck, gauge(7.0));
    }
    if duck.aim.pointer.is_none() {
        canvas.sprite("ui/crosshair", chest + duck.aim.way * 48.0).opacity(0.6);
    }
    if let Some(prompt) = madness.prompt {
        let rise = Ease::Back.apply(prompt.timer.elapsed(canvas) * 6.0);
        let center = canvas.visible().grown(-20.0).clamp(chest - Vec2::Y * (12.0 + 18.0 * rise));
        let radius = 27.0 - 16.0 * prompt.timer.progress(canvas);
        canvas.circle(center, radius, VIOLET.faded(0.35));
        canvas.circle(center, radius, VIOLET).stroke(1.5);
        keycap(canvas, prompt.action(&WITS), center, 18.0);
        canvas.label("Quick!", center - Vec2::Y * 16.0, 9.0).color(THEME.accent);
    }
    if let Some((_, timer)) = madness.scramble {
        canvas.sprite("fx/swirl", chest - Vec2::Y * 17.0);
        bar(canvas, gauge(11.0), 1.0 - timer.progress(canvas), VIOLET);
        // Each key is on the side that it now leads to.
        let ways = [Vec2::NEG_Y, Vec2::NEG_X, Vec2::Y, Vec2::X];
        for (action, way) in MOVE.actions.into_iter().zip(ways) {
            let at = chest + madness.steer(way) * 29.0;
            if canvas.count_letters(action) == 1 {
                keycap(canvas, action, at, 12.0);
            } else {
                canvas.sprite("ui/arrow", at).rotate(way.to_angle());
            }
        }
    }
}

fn keycap(canvas: &mut Canvas, action: Action, center: Vec2, height: f32) {
    let width = (canvas.count_letters(action) as f32 * 0.4 + 0.5).max(1.0) * height;
    canvas.panel("ui/keycap", Rect::centered(center, vec2(width.round(), height)), Color::WHITE);
    canvas.text(action, center - Vec2::Y).size(height * 0.62).bold().centered().color(INK);
}
