//! The manager's scene: the front counter.

use super::{CREAM, GOLD, GREEN, INK, RED, food, pad, squash, sway};
use crate::advice::next_order;
use crate::counter::{CROSS, Delivery, Farewell, MOST_BREADSTICKS, Order};
use crate::layout::{Button, DOG};
use crate::recipe::Recipe;
use crate::shift::Verdict;
use crate::view::{ManagerView, View};
use firecrest::prelude::*;

const BUBBLE: Rect = Rect::new(164.0, 414.0, 240.0, 68.0);
const TICKETS_END: f32 = 240.0;
const FLIGHT_SECONDS: f32 = 0.4;

/// The frames of `face.svg`.
#[derive(Clone, Copy)]
enum Mood {
    Hopeful,
    Bored,
    Cross,
    Delighted,
    Munching,
    Unsure,
}

pub fn head(spot: u8) -> Vec2 {
    vec2(67.5 + 135.0 * f32::from(spot), 296.0)
}

pub fn draw(view: &View, manager: &ManagerView, canvas: &mut Canvas) {
    let counter = manager.counter;
    let orders = (0..).zip(&counter.orders).filter_map(|(spot, it)| Some((spot, it.as_ref()?)));
    canvas.sprite("shop", vec2(270.0, 196.0));
    for (spot, farewell) in (0..).zip(counter.farewells) {
        farewell.into_iter().for_each(|farewell| draw_leaving(canvas, spot, farewell));
    }
    orders.clone().for_each(|(spot, order)| draw_waiting(canvas, spot, order));
    canvas.sprite("counter", vec2(270.0, 462.0));
    orders.for_each(|(spot, order)| draw_ticket(canvas, manager, spot, order));
    draw_staff(view, manager, canvas);
    draw_draft(manager, canvas);

    pad::parts(view, counter.draft, None, canvas);
    let is_stale = manager.unwanted_call.is_some();
    pad::bin(view, if is_stale { "Take back" } else { "Bin" }, is_stale, canvas);
    let is_ready = counter.draft.is_pizza() || counter.draft.is_empty() && counter.again.is_some();
    for kitchen in 0..view.shift.kitchens {
        let button = Button::Call(kitchen);
        pad::send(view, button, "icon/megaphone", is_ready, canvas);
        let backlog = manager.backlogs[usize::from(kitchen)];
        if view.shift.kitchens > 1 && backlog > 0 {
            let corner = button.area(view.shift.kitchens).min + vec2(24.0, 24.0);
            canvas.circle(corner, 15.0, INK);
            canvas.label(backlog, corner, 21.0);
        }
    }
    if let Some(delivery) = &counter.delivery {
        draw_delivery(canvas, delivery);
    }
}

fn draw_customer(canvas: &mut Canvas, face: u8, mood: Mood, at: Vec2, tilt: f32, tint: Color) {
    canvas.sprite("customer", at).frame(face.into()).rotate(tilt).tint(tint);
    canvas.sprite("face", at).frame(mood as u32).rotate(tilt);
}

fn draw_waiting(canvas: &mut Canvas, spot: u8, order: &Order) {
    let (mood, period) = match order.patience {
        _ if order.munching.running(canvas) => (Mood::Munching, 0.25),
        _ if order.changed.running(canvas) => (Mood::Unsure, 0.6),
        ..CROSS => (Mood::Cross, 0.2),
        ..0.6 => (Mood::Bored, 3.0),
        _ => (Mood::Hopeful, 1.1 + 0.13 * f32::from(order.face)),
    };
    let risen = Ease::Back.apply(order.arrived.progress(canvas));
    let at = head(spot) + Vec2::Y * (150.0 * (1.0 - risen) + 2.0 * sway(canvas, period / 2.0));
    let flush = Color::WHITE.mix(Color::hex(0xff8070), (1.0 - order.patience / CROSS).max(0.0));
    draw_customer(canvas, order.face, mood, at, 0.05 * sway(canvas, period), flush);
}

fn draw_leaving(canvas: &mut Canvas, spot: u8, Farewell { face, is_happy, timer }: Farewell) {
    if timer.running(canvas) {
        let (mood, tint) = if is_happy {
            (Mood::Delighted, Color::WHITE)
        } else {
            (Mood::Cross, RED.mix(CREAM, 0.4))
        };
        let sunk = 170.0 * Ease::In.apply(3.0 * timer.progress(canvas) - 2.0);
        let at = head(spot) + Vec2::Y * (sunk - 10.0 * sway(canvas, 0.5).abs());
        draw_customer(canvas, face, mood, at, 0.12 * sway(canvas, 0.5), tint);
    }
}

fn draw_ticket(canvas: &mut Canvas, manager: &ManagerView, spot: u8, order: &Order) {
    let (called, baking) = (manager.called[usize::from(spot)], manager.baking[usize::from(spot)]);
    let drop = 240.0 * (1.0 - Ease::Back.apply(order.arrived.progress(canvas)));
    let is_changed = order.changed.running(canvas);
    let shiver = if is_changed || order.patience < CROSS { 2.0 * sway(canvas, 0.2) } else { 0.0 };
    let foot = vec2(head(spot).x + 2.0 + shiver, TICKETS_END - drop);
    let area = Rect::standing(foot, food::ticket_size(order.recipe, 20.0));

    let is_next = next_order(manager).is_some_and(|(next, _)| next == usize::from(spot));
    let done = if is_next { manager.counter.draft } else { Recipe::default() };
    let paper = match called + baking {
        _ if is_changed => Color::hex(0xffb9d8),
        coming if coming >= order.count => Color::hex(0xc9dcc4),
        _ if is_next => Color::hex(0xfff0a8),
        _ => Color::WHITE,
    };
    food::ticket(canvas, order.recipe, done, area, paper);
    let color = if order.patience < CROSS { RED } else { GOLD.mix(GREEN, order.patience) };
    let width = if order.count > 1 { 76.0 } else { 108.0 };
    let gauge = Rect::new(area.min.x + 10.0, area.max.y - 33.0, width, 18.0);
    canvas.gauge(order.patience, color, gauge);
    if order.count > 1 {
        let corner = area.max - vec2(25.0, 16.0);
        canvas.circle(corner, 19.0, INK);
        canvas.label(format_args!("x{}", order.count), corner, 23.0).color(GOLD);
    }

    let plate = Rect::centered(vec2(head(spot).x + 4.0, 376.0), vec2(118.0, 30.0));
    if is_changed {
        canvas.label("No, wait!", plate.center(), 25.0).color(GOLD);
    } else if called + baking > 0 && !canvas.is_backdrop() {
        let (icon, words) =
            if called > 0 { ("icon/megaphone", "Called") } else { ("icon/flame", "Baking") };
        if called + baking < order.count {
            canvas.badge(icon, format_args!("{} / {}", called + baking, order.count), plate);
        } else {
            canvas.badge(icon, words, plate);
        }
    }
}

fn draw_staff(view: &View, manager: &ManagerView, canvas: &mut Canvas) {
    let counter = manager.counter;
    let is_worried = counter.orders.iter().flatten().any(|order| order.patience < CROSS);
    let pose = if counter.shouting.running(canvas) { 1 } else { 2 * u32::from(is_worried) };
    let lurch = 0.12 * (1.0 - Ease::Spring.apply(counter.shouting.progress(canvas)));
    let stretch = 0.88 * squash(0.015 * sway(canvas, 1.6) + lurch);
    canvas.sprite("manager", vec2(76.0, 554.0)).frame(pose).stretch(stretch);

    let is_gulping =
        counter.delivery.is_some_and(|it| it.spot.is_none() && it.since.elapsed(canvas) < 1.4);
    let pose = if is_gulping { 2 } else { u32::from(sway(canvas, 0.4) > 0.0) };
    // Every mistake shows on the dog.
    let girth = 0.85 + 0.06 * view.shift.wasted.min(8) as f32;
    canvas.sprite("dog", DOG + Vec2::Y * 72.0).frame(pose).stretch(vec2(girth, 0.9));

    let basket = Rect::new(172.0, 488.0, 108.0, 36.0);
    canvas.rect(basket, Color::hex(0xa9683c)).rounded(12.0);
    canvas.rect(basket, INK).rounded(12.0).stroke(3.0);
    canvas.pips("icon/breadstick", counter.breadsticks, MOST_BREADSTICKS, basket);
    if view.shift.streak > 1 {
        let streak = phrase("{count} in a row").with("count", view.shift.streak);
        canvas.label(streak, vec2(342.0, 506.0), 20.0).color(GOLD);
    }
}

/// What the manager is about to say, or else what came back wrong.
fn draw_draft(manager: &ManagerView, canvas: &mut Canvas) {
    let counter = manager.counter;
    let wasted = counter.delivery.filter(|it| it.spot.is_none() && it.since.elapsed(canvas) < 4.0);
    let (recipe, opacity) = match (wasted, counter.again) {
        _ if !counter.draft.is_empty() => (counter.draft, 1.0),
        (Some(wasted), _) => (wasted.pizza.recipe, 1.0),
        (_, Some(again)) => (again, 0.4),
        _ => (Recipe::default(), 1.0),
    };
    let tail = [vec2(166.0, 436.0), vec2(138.0, 462.0), vec2(166.0, 460.0)];
    canvas.rect(BUBBLE.grown(3.0), INK).rounded(25.0);
    canvas.lines(tail, 6.0, INK);
    canvas.rect(BUBBLE, CREAM).rounded(22.0);
    canvas.polygon(tail, CREAM);
    let middle = (recipe.parts().count() as f32 - 1.0) / 2.0;
    for (index, part) in recipe.parts().enumerate() {
        let at = BUBBLE.center() + Vec2::X * 45.0 * (index as f32 - middle);
        canvas.sprite("part", at).frame(part as u32).scale(0.47).opacity(opacity);
    }
    if recipe.is_empty() {
        canvas.text("• • •", BUBBLE.center()).size(30.0).bold().centered().color(INK.faded(0.4));
    } else if let Some(wasted) = wasted.filter(|_| counter.draft.is_empty()) {
        canvas.sprite("icon/cross", BUBBLE.min + vec2(10.0, 2.0)).scale(0.55);
        let words = if wasted.verdict == Verdict::Burnt { "Burnt" } else { "Nobody ordered" };
        canvas.label(words, vec2(BUBBLE.center().x + 8.0, BUBBLE.min.y), 22.0);
    }
}

fn draw_delivery(canvas: &mut Canvas, delivery: &Delivery) {
    let seconds = delivery.since.elapsed(canvas);
    let flown = Ease::Out.apply(seconds / FLIGHT_SECONDS);
    let eaten = Ease::In.apply((seconds - 0.8) / 0.3);
    let goal = delivery.spot.map_or(DOG + Vec2::Y * 26.0, |spot| head(spot) + Vec2::Y * 70.0);
    if eaten < 1.0 {
        let at = vec2(620.0, 520.0).mix(goal, flown) - Vec2::Y * 90.0 * math::sin(PI * flown);
        food::pizza(canvas, &delivery.pizza, at, vec2(0.8, 0.56) * (1.0 - eaten), None);
        if delivery.spot.is_some() {
            canvas.sprite("icon/tick", at + vec2(46.0, -20.0)).scale(0.6 * flown * (1.0 - eaten));
        }
    }
}
