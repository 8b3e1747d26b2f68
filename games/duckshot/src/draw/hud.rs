//! What is shown around the edges of the screen.

use super::{GREEN, INK, RED, THEME, VIOLET, bar, duck};
use crate::bestiary::Goal;
use crate::controls::{FLY, SHOOT, SLAP};
use crate::duck::Duck;
use crate::foes::Foe;
use crate::items::BOOST_SECONDS;
use crate::levels::{Campus, Plan};
use crate::score::{BOUNCE_FACTOR, Score};
use crate::world::World;
use crate::{Duckshot, Scene};
use firecrest::prelude::*;

/// It leaves the corner to the pause button.
const MINIMAP: Rect = Rect::new(338.0, 4.0, 64.0, 44.0);
const SIGN_REACH: f32 = 52.0;

pub fn draw(canvas: &mut Canvas, game: &Duckshot) {
    let (world, campus) = (&game.world, canvas.content.get::<Campus>());
    let plan = world.plan(campus);
    canvas.hud();
    if canvas.is_backdrop() {
        return;
    }
    vitals(canvas, &world.duck, game.lives);
    score(canvas, &world.score);
    minimap(canvas, world, campus);
    match world.boss(campus) {
        Some(boss) => boss_health(canvas, campus, boss),
        None => objective(canvas, world, plan),
    }
    signpost(canvas, world, campus);
    match game.scene {
        Scene::Cleared(timer, bonus) => {
            card(canvas, timer, "Level cleared!", phrase("Bonus {points}").with("points", bonus))
        }
        Scene::Fainted(timer) => {
            card(canvas, timer, "Ouch!", phrase("Lives left: {count}").with("count", game.lives))
        }
        _ if world.opening.running(canvas) && !plan.title.is_empty() => {
            canvas.banner(&plan.title, world.opening)
        }
        _ => sign(canvas, world, plan),
    }
    if let Some((at, velocity)) = world.score.bouncing_duck {
        let (at, heading) = (at.shown(canvas), Heading::of(velocity).unwrap_or_default());
        canvas.sprite(duck::FLY[heading], at).anchor(Vec2::splat(0.5)).scale(2.0).opacity(0.85);
        let factor = canvas.label(format_args!("×{BOUNCE_FACTOR}"), at + vec2(16.0, -14.0), 13.0);
        factor.color(THEME.accent);
    }
    if let Some(at) = world.duck.aim.pointer {
        canvas.sprite("ui/crosshair", at);
    }
}

fn frame(canvas: &mut Canvas, area: Rect) {
    canvas.panel("ui/box", area, Color::WHITE.faded(0.88));
}

fn vitals(canvas: &mut Canvas, duck: &Duck, lives: u32) {
    let right = 10.0 + 11.0 * duck.health.full().max(6) as f32;
    frame(canvas, Rect::new(2.0, 2.0, right + 3.0, 32.0));
    for heart in 0..duck.health.full() {
        let icon = if heart < duck.health.left() { "icons/heart" } else { "icons/heart-empty" };
        let is_last = duck.health.left() == 1 && heart == 0;
        let beat = if is_last { math::wave(canvas.ambient_seconds(), 0.5).round() } else { 0.0 };
        canvas.sprite(icon, vec2(13.0 + 11.0 * heart as f32, 12.0 + beat));
    }
    canvas.sprite("icons/wing", vec2(13.0, 24.0));
    duck::stamina(canvas, duck, Rect::new(21.0, 22.0, right - 46.0, 4.0));
    canvas.sprite("icons/duck", vec2(right - 15.0, 24.0));
    canvas.label(lives, vec2(right - 4.0, 24.0), 9.0);
    for (row, (item, ticks)) in (0u8..).zip(duck.boosts.iter()) {
        let (y, seconds) = (44.0 + 14.0 * f32::from(row), ticks.seconds());
        bar(canvas, Rect::new(21.0, y - 1.0, 22.0, 2.0), seconds / BOOST_SECONDS, GREEN);
        canvas.sprite(item.looks().0, vec2(12.0, y));
        canvas.label(seconds.ceil(), vec2(52.0, y), 8.0);
    }
}

fn score(canvas: &mut Canvas, score: &Score) {
    let (right, timer) = (MINIMAP.max.x, score.streak_timer);
    canvas.label(score.points, vec2(right, 57.0), 12.0).align(Align::Right);
    if score.streak > 1 {
        let size = 12.0 + (4.0 - timer.elapsed(canvas) * 20.0).max(0.0).round();
        let factor = score.multiplier();
        let factor = canvas.label(format_args!("×{factor}"), vec2(right - 7.0, 70.0), size);
        factor.color(THEME.accent);
        let streak = phrase("{count} in a row").with("count", score.streak);
        canvas.label(streak, vec2(right - 18.0, 71.0), 7.5).align(Align::Right);
        let left = 1.0 - timer.progress(canvas);
        bar(canvas, Rect::new(right - 40.0, 79.0, 40.0, 2.0), left, THEME.accent);
    }
}

fn boss_health(canvas: &mut Canvas, campus: &Campus, boss: &Foe) {
    let (kind, area) = (boss.kind(campus), Rect::new(133.0, 20.0, 160.0, 6.0));
    frame(canvas, Rect::new(125.0, 2.0, 176.0, 32.0));
    bar(canvas, area, boss.health.share(), if boss.mad { VIOLET } else { RED });
    for phase in &kind.phases {
        let x = area.min.x + (area.size().x * phase.below).round();
        canvas.rect(Rect::new(x, area.min.y, 1.0, area.size().y), INK);
    }
    canvas.label(&kind.name, area.center().with_y(12.0), 9.0);
}

fn objective(canvas: &mut Canvas, world: &World, plan: &Plan) {
    let is_news = world.advanced.running(canvas);
    let words = match world.objectives.current() {
        None => phrase("Reach the flag"),
        Some(_) if is_news => phrase("The gate is open!"),
        Some(Objective { goal, count, needed }) => {
            let plain = match goal {
                Goal::Foes | Goal::Nothing => "Defeat the foes",
                Goal::Nests => "Smash the nests",
                Goal::Eggs => "Fetch the golden eggs",
                Goal::Boss => "Defeat the boss",
            };
            let task = plan.tasks[usize::from(world.part())].as_deref().unwrap_or(plain);
            phrase("{task}: {count}/{all}")
                .with("task", task)
                .with("count", count)
                .with("all", needed)
        }
    };
    let half = (canvas.count_letters(&words) as f32 * 2.5).round() + 8.0;
    let area = Rect::new(canvas.screen.center().x - half, 2.0, 2.0 * half, 20.0);
    frame(canvas, area);
    canvas.label(words, area.center(), 9.0).color(if is_news { THEME.accent } else { THEME.text });
}

fn signpost(canvas: &mut Canvas, world: &World, campus: &Campus) {
    let edge = Rect::new(12.0, 42.0, 402.0, 186.0);
    let marker = world.signpost(campus).and_then(|at| world.camera.edge_marker(at, edge));
    if let Some((at, way)) = marker {
        let nudge = math::wave(canvas.ambient_seconds(), 0.6) * 2.0;
        canvas.sprite("ui/arrow", at + way * nudge).rotate(way.to_angle());
    }
}

/// Foes are squares, what the objective asks for has a light rim, and the duck is a round dot.
fn minimap(canvas: &mut Canvas, world: &World, campus: &Campus) {
    let plan = world.plan(campus);
    let view = plan.terrain.minimap.draw(canvas, MINIMAP, 2.0, world.duck.at(), 0.75);
    canvas.rect(view.area.grown(1.5), INK).stroke(1.0);
    canvas.rect(view.area.grown(0.5), THEME.text).stroke(1.0);
    let dot = |at: Vec2, side: f32| Rect::centered(view.place(at), Vec2::splat(side));
    for gate in world.shut_gates(plan) {
        canvas.rect(view.rect(*gate), THEME.accent);
    }
    for at in world.wanted(campus).chain(world.objectives.is_done().then_some(plan.flag)) {
        canvas.rect(dot(at, 3.5), THEME.accent);
    }
    let is_a_threat = |foe: &&Foe| world.is_in_play(foe) && !foe.kind(campus).attacks.is_empty();
    for foe in world.foes.iter().filter(is_a_threat) {
        canvas.rect(dot(foe.at(), 2.0), RED);
    }
    canvas.circle(view.place(world.duck.at()), 2.8, INK);
    canvas.circle(view.place(world.duck.at()), 1.8, Color::WHITE);
}

fn sign(canvas: &mut Canvas, world: &World, plan: &Plan) {
    let near = plan.signs.iter().find(|sign| sign.0.distance(world.duck.at()) < SIGN_REACH);
    let Some((_, text)) = near else { return };
    let words = phrase(text).with("shoot", SHOOT).with("slap", SLAP).with("fly", FLY);
    let lines = canvas.count_letters(&words).div_ceil(50) as f32;
    let area = Rect::new(96.0, 23.0, 234.0, 11.0 + 11.0 * lines);
    frame(canvas, area);
    let text = canvas.text(words, area.center()).size(8.0).color(THEME.text);
    text.centered().wrap(area.size().x - 14.0);
}

/// It slides up from the bottom edge while a timer runs, and leaves the duck in view.
fn card(canvas: &mut Canvas, timer: Timer, heading: &str, detail: impl Words) {
    let is_calm = canvas.comfort().reduced_motion;
    let shown = timer.elapsed(canvas).min(timer.left(canvas)) * 4.0;
    let rise = if is_calm { shown.ceil().min(1.0) } else { Ease::Back.apply(shown) };
    let center = vec2(canvas.screen.center().x, 270.0 - 70.0 * rise);
    frame(canvas, Rect::centered(center, vec2(170.0, 48.0)));
    canvas.label(heading, center - Vec2::Y * 8.0, 16.0).color(THEME.accent);
    canvas.label(detail, center + Vec2::Y * 11.0, 10.0);
}
