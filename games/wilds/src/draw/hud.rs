//! The panels around the edges of the screen, and the hints.

use super::chart;
use crate::controls::{ARROWS, EAT, FIRE, USE};
use crate::fx::{CORAL, CREAM, GOLD, INK};
use crate::gathering::{ARROWS_COST, FIRE_COST, Task, harvest};
use crate::hero::{Hero, Item};
use crate::{Scene, Wilds};
use firecrest::prelude::*;

const MOONLIGHT: Color = Color::hex(0xa8c0ff);

pub fn icon(item: Item) -> &'static str {
    match item {
        Item::Wood => "icon/wood",
        Item::Stone => "icon/stone",
        Item::Arrows => "icon/arrows",
        Item::Berries => "icon/berries",
        Item::Meat => "icon/meat",
    }
}

pub fn draw(canvas: &mut Canvas, game: &Wilds) {
    if canvas.is_backdrop() {
        return;
    }
    if game.scene == Scene::Playing {
        prompt(canvas, game);
    }
    canvas.hud();
    vitals(canvas, game);
    bag(canvas, &game.hero);
    chart::small(canvas, game);
    progress(canvas, game);
    match game.scene {
        Scene::Playing => {
            objective(canvas, game);
            pointer(canvas, game);
        }
        Scene::Cheering(timer) => {
            card(canvas, timer, phrase("Beacons lit: {count} of 3").with("count", game.lit()))
        }
        Scene::Fallen(timer) => {
            card(canvas, timer, phrase("Lives left: {count}").with("count", game.lives))
        }
    }
    if game.shows_map {
        chart::large(canvas, game);
    }
    if let Some(at) = game.hero.aim.pointer {
        canvas.sprite("ui/aim/crosshair", at);
    }
}

pub fn frame(canvas: &mut Canvas, area: Rect) {
    canvas.panel("ui/box", area, Color::WHITE.faded(0.92));
}

fn bar(canvas: &mut Canvas, area: Rect, share: f32, color: Color) {
    canvas.rect(area.grown(1.0), INK);
    canvas.rect(Rect::at(area.min, (area.size() * vec2(share.clamp(0.0, 1.0), 1.0)).ceil()), color);
}

fn vitals(canvas: &mut Canvas, Wilds { hero, lives, .. }: &Wilds) {
    let hearts = hero.health.full() / 2;
    let step = (70.0 / (hearts.max(8) - 1) as f32).floor();
    frame(canvas, Rect::new(2.0, 2.0, 92.0, 34.0));
    for heart in 0..hearts {
        let icons = ["icon/heart-empty", "icon/heart-half", "icon/heart"];
        let halves = hero.health.left().saturating_sub(2 * heart).min(2);
        let is_low = hero.health.left() <= 2 && heart == 0;
        let beat = if is_low { math::wave(canvas.ambient_seconds(), 0.5).round() } else { 0.0 };
        canvas.sprite(icons[halves as usize], vec2(13.0 + step * heart as f32, 13.0 + beat));
    }
    canvas.sprite("icon/meat", vec2(13.0, 25.0));
    bar(
        canvas,
        Rect::new(22.0, 24.0, 40.0, 4.0),
        hero.fed,
        if hero.fed > 0.2 { GOLD } else { CORAL },
    );
    canvas.sprite("icon/hero", vec2(72.0, 25.0));
    canvas.label(*lives, vec2(84.0, 25.0), 9.0);
}

fn bag(canvas: &mut Canvas, hero: &Hero) {
    frame(canvas, Rect::new(2.0, 216.0, 162.0, 22.0));
    let items = [Item::Wood, Item::Stone, Item::Arrows, Item::Berries, Item::Meat];
    for (slot, item) in (0u8..).zip(items) {
        let (at, count) = (vec2(14.0 + 30.0 * f32::from(slot), 227.0), hero.bag.count(item));
        let is_new = hero.gained.0 == item && hero.gained.1.running(canvas);
        let opacity = if count > 0 { 1.0 } else { 0.45 };
        canvas.sprite(icon(item), at - Vec2::Y * 2.0 * f32::from(is_new)).opacity(opacity);
        let color = if is_new { GOLD } else { CREAM.faded(opacity) };
        canvas.label(count, at + Vec2::X * 8.0, 9.0).align(Align::Left).color(color);
    }
    let has_food = hero.bag.count(Item::Berries) + hero.bag.count(Item::Meat) > 0;
    let offers = [
        (
            has_food && (hero.fed < 0.6 || hero.health.share() < 0.8),
            "icon/berries",
            "{key}: eat",
            EAT,
        ),
        (hero.has(&ARROWS_COST), "icon/arrows", "{key}: make arrows", ARROWS),
        (hero.has(&FIRE_COST), "icon/campfire", "{key}: make a fire", FIRE),
    ];
    for (row, (_, icon, words, action)) in (0u8..).zip(offers.into_iter().filter(|offer| offer.0)) {
        let at = vec2(10.0, 208.0 - 12.0 * f32::from(row));
        canvas.sprite(icon, at);
        canvas.label(phrase(words).with("key", action), at + Vec2::X * 9.0, 7.5).align(Align::Left);
    }
}

/// The beacons and the time of day, under the small map.
fn progress(canvas: &mut Canvas, game: &Wilds) {
    let corner = vec2(chart::SMALL.min.x - 4.0, chart::SMALL.max.y + 3.0);
    frame(canvas, Rect::at(corner, vec2(64.0, 22.0)));
    for beacon in 0..3 {
        let icon = if beacon < game.lit() { "icon/beacon-lit" } else { "icon/beacon" };
        canvas.sprite(icon, corner + vec2(10.0 + 10.0 * beacon as f32, 11.0));
    }
    let (icon, color) =
        if game.sky.is_night() { ("icon/moon", MOONLIGHT) } else { ("icon/sun", GOLD) };
    canvas.sprite(icon, corner + vec2(46.0, 11.0));
    let height = (10.0 * game.sky.left()).ceil();
    canvas.rect(Rect::at(corner + vec2(54.0, 5.0), vec2(4.0, 12.0)), INK);
    canvas.rect(Rect::at(corner + vec2(55.0, 16.0 - height), vec2(2.0, height)), color);
}

fn objective(canvas: &mut Canvas, game: &Wilds) {
    let ([(_, wood), (_, stone)], bag) = (game.beacon_cost(), &game.hero.bag);
    let words = match (game.next_beacon() == game.land.place(), game.boat.is_manned) {
        _ if game.hero.fed == 0.0 => phrase("You are starving: find berries"),
        _ if game.siege.is_some() && game.is_guarding() => phrase("Guard the flame"),
        _ if game.siege.is_some() => phrase("Go back into the ring"),
        (false, false) => phrase("Go back to the boat"),
        (false, true) => phrase("Sail to the next beacon"),
        (true, true) => phrase("Land on this island"),
        _ if game.hero.has(&game.beacon_cost()) => phrase("Climb to the beacon"),
        _ => phrase("Gather wood {wood}/{woods} and stone {stone}/{stones}")
            .with("wood", bag.count(Item::Wood).min(wood))
            .with("woods", wood)
            .with("stone", bag.count(Item::Stone).min(stone))
            .with("stones", stone),
    };
    let half = (canvas.count_letters(&words) as f32 * 2.3).round() + 10.0;
    let area =
        Rect::new(215.0 - half, 2.0, 2.0 * half, if game.siege.is_some() { 27.0 } else { 20.0 });
    frame(canvas, area);
    canvas.label(words, vec2(215.0, 12.0), 8.5);
    if let Some(siege) = game.siege {
        bar(canvas, Rect::new(area.min.x + 8.0, 19.0, 2.0 * half - 16.0, 3.0), siege.flame, GOLD);
    }
}

/// It circles the hero while the place to go to is off screen.
fn pointer(canvas: &mut Canvas, game: &Wilds) {
    let to = game.destination();
    if !game.camera.view().grown(-10.0).contains(to) {
        let way = (to - game.hero.at()).normalize_or(Vec2::X);
        let at = canvas.screen.center() + way * vec2(104.0, 76.0);
        canvas.circle(at, 9.0, GOLD);
        canvas.circle(at, 8.0, super::THEME.panel);
        let nudge = 15.0 + math::wave(canvas.ambient_seconds(), 0.8) * 1.5;
        canvas.sprite("ui/aim/pointer", at + way * nudge).rotate(way.to_angle());
        canvas.sprite(if to == game.boat.at() { "icon/boat" } else { "icon/beacon-lit" }, at);
    }
}

/// Says what using would do, at the thing itself.
fn prompt(canvas: &mut Canvas, game: &Wilds) {
    let (words, at) = match game.task() {
        Some(Task::Board) => ("{key}: set sail", game.boat.at() + Vec2::Y * 18.0),
        Some(Task::Land(_)) => ("{key}: go ashore", game.boat.at() + Vec2::Y * 18.0),
        Some(Task::Kindle) => ("{key}: light the beacon", game.land.summit() + Vec2::Y * 34.0),
        // Whoever has gathered some of a thing knows how.
        Some(Task::Gather(standing)) if game.hero.bag.count(harvest(standing.prop.kind).1) < 4 => {
            ("{key}: gather", standing.foot.with_y(standing.foot.y.max(game.hero.at().y) + 12.0))
        }
        _ => return,
    };
    canvas.label(phrase(words).with("key", USE), at, 8.0);
}

/// It slides up from the bottom edge while a timer runs, and leaves the hero in view.
fn card(canvas: &mut Canvas, timer: Timer, words: impl Words) {
    let shown = timer.elapsed(canvas).min(timer.left(canvas)) * 4.0;
    let rise = if canvas.comfort().reduced_motion {
        shown.ceil().min(1.0)
    } else {
        Ease::Back.apply(shown)
    };
    let center = vec2(canvas.screen.center().x, 262.0 - 68.0 * rise);
    frame(canvas, Rect::centered(center, vec2(200.0, 32.0)));
    canvas.label(words, center, 14.0).color(GOLD);
}
