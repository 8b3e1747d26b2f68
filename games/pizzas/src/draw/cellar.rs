//! The trainee's scene: the cellar, with the belt and the oven above it.

use super::{CREAM, GOLD, GREEN, INK, RED, food, oven, pad, pressed, squash, sway};
use crate::belt::Belt;
use crate::layout::{Button, Station};
use crate::recipe::{Part, TOPPINGS};
use crate::view::{TraineeView, View};
use firecrest::prelude::*;

pub const TRAINEES_BELT: f32 = 182.0;
const HUB: Vec2 = vec2(190.0, 736.0);
const GEAR: Vec2 = vec2(461.0, 660.0);

/// The frames of `trainee.svg`.
const STANDING: u32 = 0;
const STRIDES: [u32; 2] = [1, 2];
const CARRYING: u32 = 3;
const DOZING: u32 = 4;

/// Where the trainee stands at a station.
pub fn feet(station: Station) -> Vec2 {
    match station {
        Station::Wheel => HUB + Vec2::Y * 126.0,
        Station::Gears => vec2(456.0, 790.0),
        Station::Lift => vec2(410.0, 522.0),
        Station::Shelf(_) => vec2(station.area().center().x + 16.0, station.area().max.y - 20.0),
    }
}

pub fn running_pose(belt: &Belt, canvas: &Canvas) -> u32 {
    match belt.power {
        0.1.. => STRIDES[(belt.travelled.shown(canvas) * 44.0) as usize % 2],
        _ if belt.pizzas.is_empty() && !belt.is_jammed => DOZING,
        _ => STANDING,
    }
}

pub fn draw(view: &View, cellar: &TraineeView, canvas: &mut Canvas) {
    canvas.sprite("cellar", vec2(270.0, 484.0));
    oven::draw(cellar.belt, TRAINEES_BELT, 0.0, canvas);
    for topping in TOPPINGS {
        draw_shelf(view, cellar, topping, canvas);
    }
    draw_lift(cellar, canvas);
    draw_machine(cellar.belt, canvas);
    for (number, station) in (1..).zip(cellar.trainee.route()) {
        let corner = station.area().min + vec2(24.0, 22.0);
        if station != Station::Wheel {
            canvas.circle(corner, 18.0, GOLD);
            canvas.circle(corner, 18.0, INK).stroke(3.0);
            canvas.text(number, corner).size(24.0).bold().centered().color(INK);
        }
    }
    draw_trainee(view, cellar, canvas);
}

fn draw_crate(canvas: &mut Canvas, topping: Part, at: Vec2, scale: f32) {
    canvas.sprite("crate", at).scale(scale);
    food::part(canvas, topping, at, 0.6 * scale);
}

/// A crate, with what the chef has left of it.
fn draw_shelf(view: &View, cellar: &TraineeView, topping: Part, canvas: &mut Canvas) {
    let station = Station::Shelf(topping);
    let (area, left) = (station.area(), cellar.tubs.left(topping));
    let is_wanted = left == 0 && !cellar.trainee.load().has(topping);
    let hop = if is_wanted { 5.0 * sway(canvas, 0.6).abs() } else { 0.0 };
    let dip = 6.0 * pressed(view, Button::Go(station), canvas);
    let at = vec2(area.center().x, area.max.y - 50.0 - hop + dip);
    if is_wanted {
        canvas
            .rect(Rect { max: area.max - Vec2::Y * 16.0, ..area }.grown(-4.0), RED.faded(0.7))
            .rounded(16.0);
    }
    food::part(canvas, topping, at - Vec2::Y * 46.0, 0.74);
    canvas.sprite("crate", at);
    canvas.label(topping.name(), at - Vec2::Y * 10.0, 23.0);
    if left == 0 {
        let words = if cellar.tubs.asked.has(topping) { "Now!" } else { "Empty" };
        canvas.label(words, at + Vec2::Y * 16.0, 21.0).color(GOLD);
    } else {
        pad::helpings(canvas, left, cellar.tubs.size, at + Vec2::Y * 17.0);
    }
}

fn draw_lift(cellar: &TraineeView, canvas: &mut Canvas) {
    let (crates, ride) = cellar.trainee.lifted;
    let progress = ride.progress(canvas);
    let at = vec2(466.0, 452.0 - 290.0 * math::sin(PI * progress));
    canvas.clip(Some(Rect::new(400.0, 243.0, 140.0, 290.0)));
    canvas.line(vec2(at.x, 100.0), at - Vec2::Y * 62.0, 4.0, Color::hex(0xc79a5c));
    canvas.sprite("lift", at);
    for (height, topping) in crates.toppings().enumerate().filter(|_| progress < 0.5) {
        draw_crate(canvas, topping, at + Vec2::Y * (36.0 - 28.0 * height as f32), 0.55);
    }
    canvas.clip(None);
    canvas.label("Lift", vec2(466.0, 272.0), 26.0);
}

fn draw_machine(belt: &Belt, canvas: &mut Canvas) {
    let judder = if belt.is_jammed { 0.05 * sway(canvas, 0.15) } else { 0.0 };
    let turn = 16.0 * belt.travelled.shown(canvas);
    canvas.sprite("wheel", HUB).rotate(turn + 0.3 * judder);
    canvas.sprite("gear", GEAR + vec2(-50.0, 56.0)).scale(0.6).rotate(0.2 - 2.5 * turn - judder);
    canvas.sprite("gear", GEAR).rotate(1.5 * turn + judder);
    if belt.is_jammed {
        let sock = canvas.sprite("part", GEAR + vec2(-24.0, 40.0)).frame(Part::Sock as u32);
        sock.rotate(0.5 + 4.0 * judder);
        canvas.label("Jammed!", GEAR - Vec2::Y * 58.0, 26.0).color(GOLD);
    }
    let gauge = Rect::new(378.0, 826.0, 150.0, 38.0);
    canvas.gauge(belt.power, GOLD.mix(GREEN, belt.power), gauge);
    canvas.sprite("icon/bolt", gauge.min + vec2(4.0, 18.0));
    canvas.label("Power", gauge.center() - Vec2::Y * 34.0, 22.0).color(CREAM);
}

fn draw_trainee(view: &View, cellar: &TraineeView, canvas: &mut Canvas) {
    let trainee = cellar.trainee;
    let flown = trainee.leap.map_or(1.0, |leap| leap.progress(canvas));
    let (from, to) = (feet(trainee.from), feet(trainee.at));
    let step = pressed(view, Button::Go(Station::Wheel), canvas);
    let at = from.mix(to, Ease::InOut.apply(flown))
        - Vec2::Y * (70.0 * math::sin(PI * flown) + 10.0 * step);
    let size_at = |station| if station == Station::Wheel { 1.0 } else { 0.68 };
    let size = size_at(trainee.from).mix(size_at(trainee.at), flown);
    let pose = match trainee.leap {
        _ if !trainee.carrying.is_empty() => CARRYING,
        Some(_) => STRIDES[0],
        None => running_pose(cellar.belt, canvas),
    };
    // Above the hint, which a leap crosses.
    canvas.layer(if trainee.leap.is_some() { firecrest::canvas::HUD + 1 } else { 0 });
    let stretch = size * squash(0.02 * sway(canvas, 1.5) + 0.07 * step);
    canvas.sprite("trainee", at).frame(pose).stretch(stretch).flip_x(flown < 1.0 && to.x < from.x);
    for (height, topping) in trainee.carrying.toppings().enumerate() {
        let height = height as f32;
        let place = at + size * vec2(5.0 * height * sway(canvas, 0.7), -158.0 - 50.0 * height);
        draw_crate(canvas, topping, place, 0.85 * size);
    }
}
