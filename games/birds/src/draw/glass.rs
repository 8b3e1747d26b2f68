//! A family around the bird: small outside the magnifying glass, and large inside it.

use super::{PAPER, birds, shadow, sway};
use crate::bird::{MIDDLE, Mood};
use crate::book::Book;
use crate::comparing::{Comparing, GLASS_RADIUS};
use crate::scene::Scene;
use firecrest::prelude::*;

/// The side of the square that any picture is fitted into, outside the glass and inside it.
const SMALL: f32 = 84.0;
const LARGE: f32 = 215.0;

/// Places spread out less than the animals grow, so that one is easy to keep in view.
const SPREAD: f32 = 1.35;

/// From 0 to 1 as the family comes, and back as it goes.
fn presence(scene: &Scene, comparing: &Comparing, canvas: &Canvas) -> f32 {
    let left = comparing.leaving.map_or(0.0, |leaving| leaving.progress(canvas));
    (scene.opened.elapsed(canvas) / 2.0).min(1.0 - left)
}

/// Pales the garden, so that the animals stand out.
pub fn veil(scene: &Scene, comparing: &Comparing, canvas: &mut Canvas) {
    let presence = presence(scene, comparing, canvas);
    canvas.rect(canvas.screen, PAPER.faded(0.22 * presence));
    for animal in 0..comparing.seen.len() {
        canvas
            .sprite("fx/glow", comparing.place(animal))
            .size(Vec2::splat(230.0))
            .tint(PAPER.faded(presence));
    }
}

pub fn draw(scene: &Scene, comparing: &Comparing, canvas: &mut Canvas) {
    animals(scene, comparing, SMALL, 0.52, |at| at, canvas);
    let Some(looking) = comparing.looking else { return };
    for animal in (0..comparing.seen.len())
        .filter(|&animal| !comparing.seen[animal] && comparing.leaving.is_none())
    {
        let twinkle = sway(canvas, animal, 1.2);
        canvas
            .sprite("fx/star", comparing.place(animal) + vec2(44.0, -44.0))
            .scale(0.7 + 0.12 * twinkle);
    }
    let shown =
        Ease::Back.apply((looking.elapsed(canvas) * 1.5).min(presence(scene, comparing, canvas)));
    let (center, radius) = (comparing.glass.shown(canvas), GLASS_RADIUS * shown);
    let spread = |at: Vec2| center + (at - center) * SPREAD;
    canvas.masked(
        |mask| _ = mask.circle(center, radius, Color::WHITE),
        |canvas| {
            canvas.rect(canvas.screen, PAPER);
            canvas
                .sprite("garden/lawn", spread(canvas.screen.center()))
                .scale(SPREAD)
                .opacity(0.35);
            animals(scene, comparing, LARGE, 0.95, spread, canvas);
        },
    );
    canvas.sprite("garden/glass", center).scale(shown);
}

fn animals(
    scene: &Scene,
    comparing: &Comparing,
    side: f32,
    bird_size: f32,
    placed: impl Fn(Vec2) -> Vec2,
    canvas: &mut Canvas,
) {
    let content = canvas.content;
    let (away, cheers) = (
        1.0 - Ease::Out.apply(presence(scene, comparing, canvas)),
        comparing.cheering.running(canvas),
    );
    if let Some(young) = &scene.young {
        birds::perched(
            young,
            if cheers { Mood::Happy } else { young.mood },
            placed(MIDDLE),
            bird_size,
            canvas,
        );
    }
    for (number, &sprite) in
        content.get::<Book>().families[comparing.family].animals.iter().enumerate()
    {
        let home = comparing.place(number);
        let at = placed(home + (home - MIDDLE).normalize() * 450.0 * away);
        let hop = if cheers {
            sway(canvas, number, 0.6).abs() * 0.15
        } else {
            sway(canvas, number, 2.2) * 0.02
        };
        let (size, lean) = (content.size(sprite), sway(canvas, number, 3.1) * 0.07);
        shadow(at + Vec2::Y * side * 0.42, side * 0.8, canvas);
        canvas
            .sprite(sprite, at - Vec2::Y * hop * side)
            .size(size * side / size.max_element())
            .anchor(Vec2::splat(0.5))
            .rotate(lean);
    }
}
