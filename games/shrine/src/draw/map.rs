//! The automap: small in a corner, or large with the party's skills.

use super::cards::PORTRAITS;
use super::names::Icon;
use super::{DIM, GOLD, PAPER, icon};
use crate::controls::MAP_BUTTON;
use crate::crawl::Crawl;
use crate::dungeon::{Shape, Trigger};
use firecrest::prelude::*;

const SHEET: Rect = Rect::new(50.0, 10.0, 860.0, 384.0);
const LARGE: Rect = Rect::new(70.0, 54.0, 450.0, 322.0);

const STYLE: MapStyle = MapStyle {
    cell: 19.0,
    seen: Color::hex(0x3a3050),
    visited: Color::hex(0x6c5c78),
    wall: Color::hex(0xe8d4a8),
    arrow: Color::hex(0xffe860),
};

pub fn draw(crawl: &Crawl, canvas: &mut Canvas) {
    let floor = phrase("Floor {floor}").with("floor", crawl.here().y + 1);
    if crawl.shows_map {
        let size = crawl.dungeon.cells.size().as_vec3();
        let cell =
            (LARGE.size() / vec2(size.x + 0.5, size.z + 0.5)).min_element().clamp(20.0, 40.0);
        canvas.panel("ui/panel", SHEET, Color::WHITE);
        canvas.label(floor, vec2(LARGE.center().x, 40.0), 20.0).color(GOLD);
        chart(crawl, LARGE, cell, canvas);
        skills(crawl, canvas);
    } else {
        let middle = MAP_BUTTON.center().x;
        canvas.panel("ui/card", MAP_BUTTON, Color::WHITE.faded(0.9));
        chart(crawl, MAP_BUTTON.grown(-6.0), STYLE.cell, canvas);
        canvas.label("N", vec2(middle, MAP_BUTTON.min.y + 2.0), 13.0).color(GOLD);
        canvas.label(floor, vec2(middle, MAP_BUTTON.max.y - 2.0), 12.0);
    }
}

fn chart(crawl: &Crawl, area: Rect, cell: f32, canvas: &mut Canvas) {
    let (cells, style) = (&crawl.dungeon.cells, MapStyle { cell, ..STYLE });
    crawl.automap.draw(canvas, cells, &crawl.glider, area, style, |canvas, at, rect| {
        if let Some(mark) = mark(crawl, at).filter(|_| at != crawl.here()) {
            icon(canvas, mark, rect.center(), cell * 0.88);
        }
    });
}

/// What matters most in a cell that has been seen.
fn mark(crawl: &Crawl, at: IVec3) -> Option<&'static str> {
    let cell = crawl.dungeon.cells.get(at);
    let monster = crawl.monster_at(at).map(|index| crawl.monsters[index].kind.icon());
    let shape = match cell.shape() {
        shape if shape.is_stairs() => Some(shape),
        shape if shape.is_gate() && !crawl.is_shut(at) => Some(Shape::RaisedPortcullis),
        Shape::RaisedPortcullis => Some(Shape::Portcullis),
        shape => shape.is_gate().then_some(shape),
    };
    let is_secret = |it: &Trigger| matches!(it, Trigger::Start | Trigger::Battle | Trigger::Sound);
    let trigger = cell.trigger().filter(|trigger| !is_secret(trigger));
    monster.or(cell.item().map(Icon::icon)).or(shape.map(Icon::icon)).or(trigger.map(Icon::icon))
}

fn skills(crawl: &Crawl, canvas: &mut Canvas) {
    for (member, y) in crawl.party.members.iter().zip([48.0, 134.0, 220.0, 306.0]) {
        let (skills, corner) = (member.skills(), vec2(610.0, y));
        let portrait = Rect::at(corner - vec2(68.0, 10.0), vec2(55.0, 66.0));
        canvas.panel(PORTRAITS[member.class as usize], portrait, Color::WHITE);
        canvas.text(member.class.name(), corner).middle().size(17.0).bold().color(GOLD);
        let figures = [
            ("Aim", skills.aim, "%", vec2(0.0, 24.0)),
            ("Might", skills.might, "", vec2(140.0, 24.0)),
            (
                if member.class.blocks() { "Block" } else { "Dodge" },
                skills.defence,
                "%",
                vec2(0.0, 46.0),
            ),
            (member.class.skill(), skills.power, "", vec2(140.0, 46.0)),
        ];
        for (name, value, unit, offset) in figures {
            let (at, end) = (corner + offset, corner + offset + Vec2::X * 120.0);
            canvas.text(name, at).middle().size(14.0).color(DIM);
            let figure =
                canvas.text(format_args!("{value}{unit}"), end).middle().align(Align::Right);
            figure.size(14.0).bold().color(PAPER);
        }
    }
}
