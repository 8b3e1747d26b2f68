//! The belt and the oven, which the chef and the trainee both see.

use super::{GOLD, RED, food, squash, sway};
use crate::belt::{Belt, OVEN};
use firecrest::prelude::*;

const START: f32 = 58.0;
const LENGTH: f32 = 520.0;

/// For a belt at some height on the screen.
pub fn oven_mouth(y: f32) -> Vec2 {
    vec2(START + LENGTH * OVEN, y - 24.0)
}

/// `bump` is from 0 to 1, as the oven is struck.
pub fn draw(belt: &Belt, y: f32, bump: f32, canvas: &mut Canvas) {
    let oven = vec2(oven_mouth(y).x, y);
    canvas.sprite("oven", oven).frame(0);
    for (offset, size, period) in [(-36.0, 0.6, 0.37), (36.0, 0.6, 0.43), (0.0, 0.8, 0.31)] {
        let stretch = size * (0.2 + 0.8 * belt.fire) * squash(0.1 * sway(canvas, period));
        canvas.sprite("fx/fire", oven + vec2(offset, -12.0)).stretch(stretch);
    }
    let shift = Vec2::X * LENGTH * belt.travelled.shown(canvas);
    canvas.repeat("belt", Rect::new(-10.0, y - 18.0, 560.0, 56.0), shift);
    for pizza in &belt.pizzas {
        let at = vec2(START + LENGTH * pizza.at.shown(canvas), y - 6.0);
        food::pizza(canvas, pizza, at, vec2(0.58, 0.36), None);
        if pizza.is_smoking() || pizza.is_burnt() {
            draw_smoke(canvas, at);
        }
    }
    canvas.sprite("oven", oven).frame(1).stretch(squash(-0.08 * bump));

    if let Some(pizza) = belt.pizzas.iter().find(|pizza| pizza.is_in_oven()) {
        let (share, color, words) = match pizza.baked {
            ..1.0 => (pizza.baked, GOLD, "Baking"),
            _ if pizza.is_burnt() => (1.0, Color::GRAY, "Burnt"),
            _ => (pizza.scorched, RED, if pizza.is_smoking() { "Burning!" } else { "Done!" }),
        };
        let bar = Rect::centered(oven + Vec2::Y * 32.0, vec2(136.0, 28.0));
        canvas.gauge(share, color, bar);
        canvas.label(words, bar.center(), 20.0);
    }
}

fn draw_smoke(canvas: &mut Canvas, from: Vec2) {
    for puff in [0.0, 0.25, 0.5, 0.75] {
        let age = (canvas.ambient_seconds() + puff).fract();
        let at = from + vec2(24.0 * math::wave(puff + age / 3.0, 0.7), -14.0 - 110.0 * age);
        canvas
            .sprite("fx/puff", at)
            .scale(0.4 + 0.6 * age)
            .tint(Color::hex(0x4d4350))
            .opacity(1.0 - age);
    }
}
