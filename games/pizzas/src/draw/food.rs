//! Pizzas, and the tickets that ask for them.

use super::INK;
use crate::belt::Pizza;
use crate::recipe::{Part, Recipe};
use firecrest::prelude::*;

const TICKET_WIDTH: f32 = 134.0;
const TICKET_LINE: f32 = 26.0;
/// Each topping has pieces at three places, a third of a turn apart.
const PIECES: [Vec2; 3] = [vec2(0.0, -39.0), vec2(25.0, -30.0), vec2(-17.0, -11.0)];

pub fn part(canvas: &mut Canvas, part: Part, at: Vec2, scale: f32) {
    canvas.sprite("part", at).frame(part as u32).scale(scale);
}

/// `stretch` is that of a big one. `falling` is a part that has yet to land, and how far it has come.
pub fn pizza(
    canvas: &mut Canvas,
    pizza: &Pizza,
    at: Vec2,
    stretch: Vec2,
    falling: Option<(Part, f32)>,
) {
    let Some(size) = pizza.recipe.size() else { return };
    let landed = |part| falling.filter(|it| it.0 == part).map_or(1.0, |it| it.1);
    let stretch = stretch * if size == Part::Big { 1.0 } else { 0.68 };
    let stretch = stretch * Ease::Spring.apply(landed(size));
    let charred = if pizza.is_burnt() { 1.0 } else { 0.45 * pizza.scorched };
    let tint = Color::WHITE.mix(Color::hex(0x40322e), charred);

    canvas.sprite("pizza", at).frame(0).stretch(stretch).tint(tint);
    canvas.sprite("pizza", at).frame(1).stretch(stretch).tint(tint).opacity(pizza.baked);
    if let Some(base) = pizza.recipe.base() {
        let spread = stretch * Ease::Back.apply(landed(base));
        canvas.sprite("pizza", at).frame(base as u32).stretch(spread).tint(tint);
    }
    for (layer, topping) in pizza.recipe.toppings().enumerate() {
        let drop = Vec2::Y * 90.0 * (1.0 - Ease::Bounce.apply(landed(topping)));
        for turn in [0.0, 1.0, 2.0] {
            let ring = Vec2::from_angle(turn * TAU / 3.0 + 0.35 * layer as f32);
            let place = at + ring.rotate(PIECES[layer % PIECES.len()]) * stretch - drop;
            let piece = canvas.sprite("part", place).frame(topping as u32).tint(tint);
            piece.scale(0.43 * stretch.x).rotate(0.5 * (turn - 1.0));
        }
    }
}

/// The size of a ticket, with some room below its lines.
pub fn ticket_size(recipe: Recipe, room: f32) -> Vec2 {
    vec2(TICKET_WIDTH, 24.0 + room + TICKET_LINE * recipe.parts().count() as f32)
}

/// A line for each part, to be read out from the top. Those in `done` are ticked off.
pub fn ticket(canvas: &mut Canvas, recipe: Recipe, done: Recipe, area: Rect, paper: Color) {
    canvas.panel("ui/ticket", area, paper);
    for (line, wanted) in recipe.parts().enumerate() {
        let at = area.min + vec2(23.0, 21.0 + TICKET_LINE * line as f32);
        part(canvas, wanted, at, 0.32);
        let ink = if done.has(wanted) { INK.faded(0.45) } else { INK };
        canvas.text(wanted.name(), at + Vec2::X * 19.0).size(21.0).bold().middle().color(ink);
        if done.has(wanted) {
            canvas.sprite("icon/tick", at + vec2(6.0, 4.0)).scale(0.3);
        }
    }
}
