//! The chef's scene: the rail of call-outs, the oven and the board.

use super::{CREAM, GOLD, INK, RED, food, oven, pad, pressed, squash, sway};
use crate::advice::next_call;
use crate::belt::{LOW_FIRE, Pizza};
use crate::layout::{BOARD, Button};
use crate::recipe::Recipe;
use crate::view::{ChefView, View};
use firecrest::prelude::*;

pub const CHEFS_BELT: f32 = 330.0;
const PORTHOLE: Vec2 = vec2(478.0, 472.0);

pub fn draw(view: &View, chef: &ChefView, canvas: &mut Canvas) {
    canvas.sprite("kitchen", vec2(270.0, 200.0));
    canvas.sprite("table", vec2(270.0, 472.0));
    oven::draw(chef.belt, CHEFS_BELT, pressed(view, Button::Oven, canvas), canvas);
    let fire = Rect::new(322.0, 224.0, 110.0, 22.0);
    canvas.gauge(chef.belt.fire, if chef.belt.fire < LOW_FIRE { RED } else { GOLD }, fire);
    canvas.sprite("icon/flame", fire.min + vec2(0.0, 9.0)).scale(0.6);
    draw_rail(chef, canvas);
    draw_porthole(chef, canvas);
    draw_chef(view, chef, canvas);

    pad::parts(view, chef.board, Some(chef.tubs), canvas);
    pad::bin(view, "Bin", false, canvas);
    pad::send(view, Button::Belt, "icon/flame", chef.board.is_pizza(), canvas);
}

fn draw_rail(chef: &ChefView, canvas: &mut Canvas) {
    let next = next_call(chef);
    for (place, call) in chef.calls.iter().enumerate() {
        let drop = 200.0 * (1.0 - Ease::Back.apply(call.heard.progress(canvas)));
        let corner = Button::Slip(place as u8).area(1).min + vec2(2.0, 2.0 - drop);
        let area = Rect::at(corner, food::ticket_size(call.recipe, 0.0));
        let (done, paper) = match next == Some(place) {
            true => (chef.board, Color::hex(0xfff0a8)),
            false => (Recipe::default(), Color::WHITE),
        };
        food::ticket(canvas, call.recipe, done, area, paper);
    }
}

fn draw_chef(view: &View, chef: &ChefView, canvas: &mut Canvas) {
    let press = view.controls.last_press(canvas).filter(|press| press.1 < 0.35);
    let is_in_trouble = chef.belt.is_smoking() || !chef.tubs.asked.is_empty();
    let pose = if press.is_some() { 1 } else { 2 * u32::from(is_in_trouble) };
    let lurch = press.map_or(0.0, |press| 0.1 * (1.0 - Ease::Out.apply(press.1 / 0.35)));
    let breath = 0.025 * sway(canvas, if is_in_trouble { 0.25 } else { 1.3 });
    canvas.sprite("chef", vec2(102.0, 532.0)).frame(pose).stretch(0.86 * squash(breath - lurch));

    let falling = match press {
        Some((Button::Part(part), seconds)) => Some((part, seconds / 0.35)),
        _ => None,
    };
    food::pizza(canvas, &Pizza::raw(chef.board), BOARD - Vec2::Y * 3.0, vec2(1.05, 0.78), falling);
}

/// What drives the belt: the trainee, who may be away, or a motor.
fn draw_porthole(chef: &ChefView, canvas: &mut Canvas) {
    canvas.circle(PORTHOLE, 50.0, INK);
    canvas.circle(PORTHOLE, 47.0, Color::hex(0x52477c));
    let turn = -14.0 * chef.belt.travelled.shown(canvas);
    if chef.has_trainee {
        canvas.sprite("wheel", PORTHOLE).scale(0.3).rotate(-turn);
    } else {
        canvas.sprite("gear", PORTHOLE).scale(0.8).rotate(turn);
    }
    if chef.belt.is_jammed {
        canvas.label("Jammed!", PORTHOLE, 22.0).color(GOLD);
    } else if chef.trainee_is_in_wheel {
        let pose = super::cellar::running_pose(chef.belt, canvas);
        canvas.sprite("trainee", PORTHOLE + Vec2::Y * 37.0).frame(pose).scale(0.45);
    } else {
        canvas.label(if chef.has_trainee { "Away" } else { "Motor" }, PORTHOLE, 22.0).color(CREAM);
    }
}
