//! How the game looks: a scene for each role, and the displays that all of them share.

mod cellar;
mod food;
mod front;
pub mod fx;
mod galley;
mod oven;
mod pad;
mod title;

pub use cellar::{TRAINEES_BELT, feet};
pub use front::head;
pub use galley::CHEFS_BELT;
pub use oven::oven_mouth;

use crate::advice::advise;
use crate::layout::{Button, HINT, Station};
use crate::seats::ROLES;
use crate::shift::Shift;
use crate::view::{Post, View};
use firecrest::prelude::*;

pub const INK: Color = Color::hex(0x38191a);
pub const CREAM: Color = Color::hex(0xfff4e0);
pub const GOLD: Color = Color::hex(0xffd04a);
const RED: Color = Color::hex(0xe2392b);
const GREEN: Color = Color::hex(0x5fcf62);

pub const TAKINGS: Rect = Rect::new(146.0, 10.0, 222.0, 42.0);
/// They leave the corner to the pause button.
const STARS: Rect = Rect::new(376.0, 10.0, 102.0, 42.0);
/// A hand points at each next step until so many pizzas are served.
const GUIDED_PIZZAS: u32 = 2;

pub const THEME: Theme = Theme {
    background: INK,
    panel: INK,
    text: CREAM,
    accent: GOLD,
    won: "What a night!",
    lost: "Only the dog is happy",
    ..Theme::STANDARD
};

pub fn draw(view: &View, canvas: &mut Canvas) {
    match &view.post {
        Post::Manager(manager) => front::draw(view, manager, canvas),
        Post::Chef(chef) => galley::draw(view, chef, canvas),
        Post::Trainee(trainee) => cellar::draw(view, trainee, canvas),
    }
    if canvas.is_backdrop() {
        return title::draw(canvas);
    }
    canvas.hud();
    draw_shift(view.shift, canvas);
    draw_hint(view, canvas);
    draw_focus(view, canvas);
    // Above a leaping trainee.
    canvas.layer(firecrest::canvas::HUD + 2);
    canvas.banner(ROLES[usize::from(view.role.seat())], Timer::new(&0, 1.8));
}

pub fn results(shift: &Shift, ui: &mut Ui) {
    let picture = ["dog", "ui/stars/one", "ui/stars/two", "ui/stars/three"][shift.stars() as usize];
    ui.picture(picture, phrase("Stars: {stars} of 3").with("stars", shift.stars())).height(80.0);
    ui.label(phrase("The target was {target}").with("target", shift.target))
        .size(22.0)
        .bold()
        .align(Align::Center);
    let pizzas = phrase("Served: {served}. For the dog: {wasted}");
    ui.label(pizzas.with("served", shift.served).with("wasted", shift.wasted)).align(Align::Center);
}

/// Swings between -1 and 1, or rests for a player who wants less motion.
fn sway(canvas: &Canvas, period: f32) -> f32 {
    math::wave(canvas.ambient_seconds(), period)
}

/// The stretch of something that breathes, or bounces.
fn squash(amount: f32) -> Vec2 {
    vec2(1.0 - amount, 1.0 + amount)
}

/// From 1 at a press of a button down to 0, a moment later.
fn pressed(view: &View, button: Button, canvas: &Canvas) -> f32 {
    let press = view.controls.last_press(canvas).filter(|press| press.0 == button);
    press.map_or(0.0, |(_, seconds)| (1.0 - seconds / 0.2).max(0.0))
}

fn draw_shift(shift: &Shift, canvas: &mut Canvas) {
    let left = crate::shift::SECONDS - canvas.run_seconds();
    let color = if shift.is_last_orders(canvas) { GOLD } else { CREAM };
    canvas
        .badge("icon/clock", Minutes(left.ceil()), Rect::new(14.0, 10.0, 116.0, 42.0))
        .color(color);

    let share = shift.takings as f32 / shift.target as f32;
    canvas.gauge(share, Color::hex(if share < 1.0 { 0xd9822b } else { 0x3cab55 }), TAKINGS);
    canvas.sprite("icon/coin", TAKINGS.min + vec2(14.0, 21.0)).scale(0.85);
    let takings = format_args!("{} / {}", shift.takings, shift.target);
    canvas.label(takings, TAKINGS.center() + Vec2::X * 14.0, 26.0);
    canvas.rect(STARS, Color::hex(0x7a4038)).rounded(21.0);
    canvas.rect(STARS, CREAM).rounded(21.0).stroke(2.6);
    canvas.pips("icon/star", shift.stars(), 3, STARS.grown(-6.0));
}

fn draw_hint(view: &View, canvas: &mut Canvas) {
    let (advice, refusal) = (advise(view), view.controls.refusal(canvas));
    let is_urgent = advice.is_urgent || refusal.is_some();
    canvas.rect(HINT, if is_urgent { Color::hex(0xb92420) } else { INK }).rounded(23.0);
    canvas.rect(HINT, if is_urgent { CREAM } else { GOLD }).rounded(23.0).stroke(3.0);
    match refusal {
        Some(refusal) => _ = canvas.label(refusal.words(), HINT.center(), 25.0),
        None => _ = canvas.label(advice, HINT.center(), 25.0),
    }
    let is_guided = advice.is_urgent || view.shift.served < GUIDED_PIZZAS;
    if let Some(button) = advice.button.filter(|_| is_guided) {
        let area = button.area(view.shift.kitchens);
        let tip = match button {
            Button::Customer(spot) => head(spot) + vec2(30.0, 34.0),
            Button::Part(_) | Button::Bin | Button::Go(Station::Shelf(_)) => {
                area.center() + vec2(10.0, -30.0)
            }
            _ => area.center() + vec2(0.3 * area.size().x, 0.0),
        };
        if button.is_key() {
            let ring = area.grown(-2.0 + 1.5 * sway(canvas, 0.5));
            canvas.rect(ring, Color::hex(0xff8a1e)).rounded(18.0).stroke(6.0);
        }
        canvas.sprite("ui/hand", tip + vec2(2.0, 4.0) * sway(canvas, 0.5)).rotate(-0.6).scale(0.7);
    }
}

fn draw_focus(view: &View, canvas: &mut Canvas) {
    let picker = &view.controls.picker;
    if let Some(button) = picker.hovered().filter(|_| picker.is_stepping()) {
        let size = button.area(view.shift.kitchens).grown(-4.0).size();
        let ring = Rect::centered(picker.at.value(canvas), size);
        canvas.rect(ring, INK).rounded(18.0).stroke(11.0);
        canvas.rect(ring, Color::hex(0x6fe3ff)).rounded(18.0).stroke(6.0);
    }
    for (_, area) in crate::layout::buttons(view.role, view.shift.kitchens) {
        canvas.hitbox(area);
    }
}
