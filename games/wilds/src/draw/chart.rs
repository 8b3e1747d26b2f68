//! The small map in the corner, and the large one with the chart of the sea.

use super::hud::frame;
use crate::Wilds;
use crate::controls::MAP;
use crate::fx::{CORAL, CREAM, GOLD, INK};
use crate::gathering::harvest;
use crate::hero::Item;
use crate::island::{Ground, SIDE, TILE};
use crate::land::{AREA, PITCH, cell};
use firecrest::prelude::*;

/// It leaves the corner to the pause button.
pub const SMALL: Rect = Rect::new(342.0, 6.0, 56.0, 44.0);
const TREE: Color = Color::hex(0x1f5a3c);
const ROCK: Color = Color::hex(0xdde2e8);

pub fn small(canvas: &mut Canvas, game: &Wilds) {
    frame(canvas, SMALL.grown(4.0));
    let first = cell(game.hero.at()) - SMALL.size().as_ivec2() / 2;
    island(canvas, game, SMALL, first, 1.0);
}

pub fn large(canvas: &mut Canvas, game: &Wilds) {
    let area = Rect::new(52.0, 18.0, 204.0, 204.0);
    canvas.panel("ui/box", Rect::new(44.0, 10.0, 338.0, 220.0), Color::WHITE);
    island(canvas, game, area, IVec2::splat(5), 2.0);
    sea(canvas, game, Rect::new(262.0, 18.0, 112.0, 112.0));
    let legend = [
        (TREE, Item::Wood, "Wood"),
        (ROCK, Item::Stone, "Stone"),
        (CORAL, Item::Berries, "Berries"),
    ];
    for (row, (color, item, name)) in (0u8..).zip(legend) {
        let at = vec2(272.0, 148.0 + 18.0 * f32::from(row));
        canvas.rect(Rect::centered(at, Vec2::splat(10.0)), Ground::Grass.color());
        dot(canvas, item, color, at, 2.0);
        canvas.sprite(super::hud::icon(item), at + Vec2::X * 16.0);
        canvas.label(name, at + Vec2::X * 27.0, 9.0).align(Align::Left);
    }
    canvas.label(phrase("{key}: close").with("key", MAP), vec2(318.0, 214.0), 8.0);
}

/// Each kind has a shape of its own, besides its colour.
fn dot(canvas: &mut Canvas, item: Item, color: Color, at: Vec2, scale: f32) {
    let size = match item {
        Item::Wood => vec2(1.0, 1.0),
        Item::Stone => vec2(2.0, 1.0),
        _ => vec2(1.0, 2.0),
    };
    canvas.rect(Rect::centered(at, size * scale), color);
}

/// Fills an area with the cells from a first one on, each so many pixels wide.
fn island(canvas: &mut Canvas, game: &Wilds, area: Rect, first: IVec2, scale: f32) {
    let (island, size) = (game.land.island(), (area.size() / scale).as_ivec2());
    canvas.rect(area, Ground::Sea.color());
    let (from, to) = (first.max(IVec2::ZERO), (first + size).min(IVec2::splat(SIDE)));
    let corner = |cell: IVec2| area.min + (cell - first).as_vec2() * scale;
    for y in from.y..to.y {
        let look = |x| (island.ground(ivec2(x, y)), island.height(ivec2(x, y)));
        let mut x = from.x;
        while x < to.x {
            let own @ (ground, height) = look(x);
            let end = (x..to.x).find(|&x| look(x) != own).unwrap_or(to.x);
            if ground != Ground::Sea {
                let lightness = if ground == Ground::Cliff { 0.0 } else { 0.1 * f32::from(height) };
                let run = Rect { min: corner(ivec2(x, y)), max: corner(ivec2(end, y + 1)) };
                canvas.rect(run, ground.color().mix(CREAM, lightness));
            }
            x = end;
        }
    }
    let place = |at: Vec2| area.min + (at / TILE - first.as_vec2()) * scale;
    let shown = Rect::at(first.as_vec2() * TILE, size.as_vec2() * TILE);
    for (id, prop) in island.props_in(shown).filter(|(_, prop)| shown.contains(prop.foot())) {
        if !game.land.is_taken(id as u16) {
            let item = harvest(prop.kind).1;
            let color =
                [(Item::Stone, ROCK), (Item::Berries, CORAL)].into_iter().find(|it| it.0 == item);
            dot(
                canvas,
                item,
                color.map_or(TREE, |it| it.1),
                corner(prop.cell) + scale / 2.0,
                scale,
            );
        }
    }
    let mut mark = |icon: &'static str, at: Vec2| {
        if area.contains(place(at)) {
            canvas.sprite(icon, place(at).round());
        }
    };
    if game.has_beacon() {
        mark(
            if game.is_lit_here() { "icon/beacon-lit" } else { "icon/beacon" },
            game.land.summit(),
        );
    } else if game.has_heart() {
        mark("icon/heart", game.land.summit());
    }
    mark("icon/boat", game.boat.at());
    if scale > 1.0 {
        canvas.sprite("icon/hero", area.clamp(place(game.hero.at())).round());
    } else {
        canvas.circle(area.center(), 2.5, INK);
        canvas.circle(area.center(), 1.5, CREAM);
    }
}

/// The islands around this one. Those where something was changed are green.
fn sea(canvas: &mut Canvas, game: &Wilds, area: Rect) {
    const STEP: f32 = 16.0;
    canvas.rect(area, Ground::Sea.color());
    let place = |away: Vec2| area.grown(-6.0).clamp(area.center() + away * STEP);
    for away in (-3..=3).flat_map(|y| (-3..=3).map(move |x| ivec2(x, y))) {
        let (at, own) = (place(away.as_vec2()), game.land.place() + away);
        let mut random = Random::new(seed_at(0, own));
        let blob =
            Rect::centered(at, vec2(random.range(7.0..12.0), random.range(6.0..10.0)).round());
        if game.land.changes_at(own).is_some() || away == IVec2::ZERO {
            canvas.rect(blob.grown(1.0), Ground::Sand.color()).rounded(4.0);
            canvas.rect(blob, Ground::Grass.color()).rounded(3.0);
        } else {
            canvas.rect(blob, Ground::Shallows.color().faded(0.5)).rounded(4.0).stroke(1.0);
        }
    }
    let [here, next] = [
        (game.hero.at() - AREA.center()) / PITCH,
        (game.next_beacon() - game.land.place()).as_vec2(),
    ]
    .map(place);
    canvas.line(here, next, 1.0, GOLD);
    for beacon in game.beacons {
        let icon = if game.land.is_claimed(beacon) { "icon/beacon-lit" } else { "icon/beacon" };
        canvas.sprite(icon, place((beacon - game.land.place()).as_vec2()));
    }
    canvas.sprite("icon/hero", here.round());
}
