//! The buttons that the manager and the chefs have below their scenes.

use super::{CREAM, INK, RED, pressed};
use crate::kitchen::Tubs;
use crate::layout::Button;
use crate::recipe::{PARTS, Recipe, SIZES};
use crate::view::View;
use firecrest::prelude::*;

const CHOSEN: Color = Color::hex(0xffdd55);
const READY: Color = Color::hex(0x7be07a);
const DULL: Color = Color::hex(0xc4aea4);

/// Only a chef's toppings have tubs.
pub fn parts(view: &View, chosen: Recipe, tubs: Option<&Tubs>, canvas: &mut Canvas) {
    canvas.rect(Rect::new(-10.0, 550.0, 560.0, 420.0), Color::hex(0x4b2320));
    canvas.repeat("ui/cloth", Rect::new(-10.0, 904.0, 560.0, 66.0), Vec2::ZERO);
    canvas.line(vec2(-10.0, 904.0), vec2(550.0, 904.0), 4.0, INK);
    for part in PARTS {
        let tubs = tubs.filter(|_| part.tub().is_some());
        let is_out = tubs.is_some_and(|tubs| tubs.left(part) == 0) && !chosen.has(part);
        let color = match part {
            _ if chosen.has(part) => CHOSEN,
            _ if is_out => DULL,
            _ if SIZES.contains(&part) => Color::hex(0xcdeeff),
            _ if part.tub().is_none() => Color::hex(0xffd9c4),
            _ => CREAM,
        };
        let face = key(view, Button::Part(part), color, canvas);
        let icon = face.center() - Vec2::Y * if tubs.is_some() { 20.0 } else { 10.0 };
        let sprite = canvas.sprite("part", icon).frame(part as u32).scale(0.6);
        sprite.opacity(if is_out { 0.35 } else { 1.0 });
        caption(canvas, part.name(), vec2(icon.x, icon.y + 40.0), 20.0);
        if chosen.has(part) {
            canvas.sprite("icon/tick", face.min + vec2(15.0, 15.0)).scale(0.42);
        }
        if let Some(tubs) = tubs {
            helpings(canvas, tubs.left(part), tubs.size, vec2(icon.x, face.max.y - 12.0));
            if is_out {
                canvas.label(if tubs.asked.has(part) { "Asked" } else { "Empty" }, icon, 21.0);
            }
        }
    }
}

/// A row of dots around a place, full or hollow.
pub fn helpings(canvas: &mut Canvas, left: u8, all: u8, center: Vec2) {
    for index in 0..all {
        let at = center + Vec2::X * 17.0 * (f32::from(index) - f32::from(all - 1) / 2.0);
        canvas.circle(at, 7.0, INK);
        canvas.circle(at, 5.0, if index < left { Color::hex(0x2fb04f) } else { CREAM });
    }
}

pub fn bin(view: &View, words: &str, is_urgent: bool, canvas: &mut Canvas) {
    let face = key(view, Button::Bin, if is_urgent { RED.mix(CREAM, 0.4) } else { DULL }, canvas);
    canvas.sprite("icon/bin", face.center() - Vec2::Y * 13.0).scale(0.72);
    caption(canvas, words, face.center() + Vec2::Y * 24.0, 20.0);
}

/// The button that finishes a job, which lights up when there is a whole pizza to send.
pub fn send(view: &View, button: Button, icon: &'static str, is_ready: bool, canvas: &mut Canvas) {
    let face = key(view, button, if is_ready { READY } else { DULL }, canvas);
    let (name, center) = (button.name(view.shift.kitchens), face.center());
    if face.size().x > 300.0 {
        canvas.sprite(icon, vec2(face.min.x + 54.0, center.y));
        caption(canvas, name, center + Vec2::X * 24.0, 34.0);
    } else {
        canvas.sprite(icon, center - Vec2::Y * 13.0).scale(0.72);
        caption(canvas, name, center + Vec2::Y * 24.0, 22.0);
    }
}

/// Draws a button, and gives its face.
fn key(view: &View, button: Button, color: Color, canvas: &mut Canvas) -> Rect {
    let dip = pressed(view, button, canvas);
    let area = button.area(view.shift.kitchens).grown(-1.0 - 3.0 * dip).moved(Vec2::Y * 3.0 * dip);
    canvas.panel("ui/key", area, color);
    Rect { max: area.max - Vec2::Y * 10.0, ..area }
}

fn caption(canvas: &mut Canvas, words: &str, at: Vec2, size: f32) {
    canvas.text(words, at).size(size).bold().centered().color(INK);
}
