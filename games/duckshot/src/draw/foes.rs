//! How foes look, and how they warn of what they are about to do.

use super::{RED, THEME, VIOLET, bar, tinged};
use crate::bestiary::{Does, Goal, Moves};
use crate::duck::CHEST;
use crate::foes::{COMMITTED, Doing, Foe, LEAP_RADIUS};
use crate::levels::{Campus, Plan};
use firecrest::prelude::*;

pub fn figure(canvas: &mut Canvas, campus: &Campus, plan: &Plan, foe: &Foe) {
    let (kind, feet) = (foe.kind(campus), foe.walker.feet.shown(canvas));
    let Some(sprite) = pose(campus, foe, plan.terrain.is_water(feet)) else { return };
    let (tinge, squash) = mood(canvas, foe, kind.is_heavy());
    let is_fading = foe.doing == Doing::Down && !kind.is_heavy();
    let opacity = if is_fading { foe.timer.left(canvas) * 3.0 } else { 1.0 };
    let out_of_step = canvas.seconds() + foe.home.x;
    let time = foe.attack(campus).map_or(out_of_step, |_| foe.timer.elapsed(canvas));
    let at = feet - Vec2::Y * height(canvas, campus, foe);
    tinged(canvas, tinge, |canvas| {
        let sprite =
            canvas.sprite(sprite, at).flip_x(foe.aim.x < 0.0 && kind.moves != Moves::Stands);
        sprite.time(time).stretch(vec2(1.0 + squash, 1.0 - squash)).opacity(opacity).depth(feet.y);
    });
}

fn pose(campus: &Campus, foe: &Foe, is_wet: bool) -> Option<Sprite> {
    let kind = foe.kind(campus);
    let (looks, swim) = (&kind.looks, kind.looks.swim.filter(|_| is_wet));
    let is_unbroken = foe.attack(campus).is_some_and(|attack| attack.again == 0.0);
    let sprite = match foe.doing {
        Doing::Waiting(_) => return None,
        Doing::Down => return looks.down,
        Doing::WindingUp(_, 1..) if is_unbroken => looks.attack,
        Doing::WindingUp(..) => looks.windup,
        Doing::Striking(..) if foe.is_leaping(campus) => looks.leap,
        Doing::Striking(..) => looks.attack,
        Doing::Hunting => swim.or(looks.walk),
        Doing::Asleep if kind.moves == Moves::Lurks => looks.walk,
        _ => swim,
    };
    Some(sprite.unwrap_or(looks.idle))
}

/// The colour that is mixed into it, and how much it is squashed.
fn mood(canvas: &Canvas, foe: &Foe, is_heavy: bool) -> (Color, f32) {
    let progress = foe.timer.progress(canvas);
    if foe.flinch.running(canvas) {
        // What takes many hits would flicker, so it flinches less.
        let strength = if is_heavy || canvas.comfort().reduced_flashing { 0.3 } else { 1.0 };
        (Color::WHITE.faded(0.9 * strength), 0.15 * strength)
    } else if let Doing::WindingUp(_, 0) = foe.doing {
        (RED.faded(0.45 * progress), 0.12 * progress)
    } else {
        (VIOLET.faded(if foe.mad && foe.is_up() { 0.38 } else { 0.0 }), 0.0)
    }
}

/// How far above its feet it is drawn.
fn height(canvas: &Canvas, campus: &Campus, foe: &Foe) -> f32 {
    let arc = |progress: f32| 4.0 * progress * (1.0 - progress).max(0.0);
    match foe.doing {
        _ if foe.is_leaping(campus) => arc(foe.timer.progress(canvas)) * 70.0,
        Doing::Arriving => Ease::Out.apply(foe.timer.left(canvas) * 2.0) * 400.0,
        Doing::Down if !foe.kind(campus).is_heavy() => arc(foe.timer.elapsed(canvas) / 0.35) * 12.0,
        _ => 0.0,
    }
}

/// Its shadow, and where it is about to strike.
pub fn marks_under(canvas: &mut Canvas, campus: &Campus, plan: &Plan, foe: &Foe) {
    let (kind, at) = (foe.kind(campus), foe.walker.feet.shown(canvas));
    if foe.is_up() && (kind.moves == Moves::Flies || !plan.terrain.is_water(at)) {
        canvas.sprite(if kind.size.0 > 20.0 { "fx/shadow-large" } else { "fx/shadow" }, at);
    }
    let progress = foe.timer.progress(canvas);
    let mut ring = |at: Vec2, radius: f32| {
        canvas.circle(at, radius * progress, RED.faded(0.35));
        canvas.circle(at, radius, RED).stroke(1.0);
    };
    match (foe.doing, foe.attack(campus).map(|attack| (attack.does, attack.lasts))) {
        (Doing::Arriving, _) => ring(at, 9.0),
        (Doing::WindingUp(..), Some((Does::Burst, _))) => ring(at, 36.0),
        (Doing::Striking(..), Some((Does::Leap, _))) => ring(foe.waypoint, LEAP_RADIUS),
        (Doing::WindingUp(..), Some((Does::Lunge(speed), seconds))) => {
            let (way, width) = (foe.aim * speed * seconds, foe.girth(campus) * 1.3);
            let is_fixed = progress > 1.0 - COMMITTED;
            canvas.line(at, at + way, width, RED.faded(if is_fixed { 0.45 } else { 0.25 }));
            canvas.line(at, at + way * progress, width, RED.faded(0.4));
        }
        _ => {}
    }
}

/// Its health, and its state of mind.
pub fn marks_over(canvas: &mut Canvas, campus: &Campus, foe: &Foe) {
    let kind = foe.kind(campus);
    let above = kind.size.1 + 6.0 + height(canvas, campus, foe);
    let top = foe.walker.feet.shown(canvas) - Vec2::Y * above;
    let is_a_threat = foe.is_awake() && !kind.attacks.is_empty();
    if kind.goal != Goal::Boss && (is_a_threat || foe.health.share() < 1.0) {
        bar(canvas, Rect::centered(top, vec2(kind.size.0, 2.0)), foe.health.share(), RED);
    }
    let over = top - Vec2::Y * 7.0;
    match foe.doing {
        Doing::WindingUp(_, 0) => _ = canvas.label('!', over, 13.0).color(THEME.accent),
        Doing::Stunned => _ = canvas.sprite("fx/stars", over),
        _ if foe.mad => _ = canvas.sprite("fx/swirl", over),
        _ => {}
    }
    canvas.hitbox(foe.hitbox(campus).moved(CHEST));
}
