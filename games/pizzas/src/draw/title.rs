//! What lies over the buttons behind the title screen: a table, with the staff and their best work.

use super::{INK, food, squash, sway};
use crate::belt::Pizza;
use crate::recipe::Part::*;
use firecrest::prelude::*;

const TABLE: Rect = Rect::new(-10.0, 550.0, 560.0, 420.0);
const PLATE: Vec2 = vec2(280.0, 830.0);

pub fn draw(canvas: &mut Canvas) {
    canvas.repeat("ui/cloth", TABLE, Vec2::ZERO);
    canvas.rect(TABLE, INK).stroke(4.0);
    let recipe = [Big, Tomato, Fish, Egg, Sock].into_iter().collect();
    food::pizza(canvas, &Pizza { baked: 1.0, ..Pizza::raw(recipe) }, PLATE, vec2(1.7, 1.35), None);
    let breaths = [1.3, 0.9].map(|period| squash(0.025 * sway(canvas, period)));
    canvas.sprite("chef", vec2(96.0, 950.0)).stretch(0.9 * breaths[0]);
    canvas.sprite("trainee", vec2(462.0, 940.0)).stretch(breaths[1]).flip_x(true);
}
