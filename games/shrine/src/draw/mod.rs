//! What the party sees.

mod air;
mod blows;
mod cards;
mod hands;
mod hud;
mod map;
mod monsters;
mod names;
mod props;
mod rooms;
mod view;

use crate::crawl::Crawl;
use firecrest::prelude::*;
pub use names::Icon;
use view::View;

const INK: Color = Color::hex(0x191226);
const PAPER: Color = Color::hex(0xf6ecd8);
const DIM: Color = Color::hex(0xb8acc4);
const GOLD: Color = Color::hex(0xffcf5a);
const BLOOD: Color = Color::hex(0xe8384a);
const LEAF: Color = Color::hex(0x7fe06a);

pub const THEME: Theme = Theme {
    background: INK,
    panel: INK,
    text: PAPER,
    accent: GOLD,
    won: "Out into the daylight!",
    lost: "The dark keeps you",
    footer: 140.0,
    ..Theme::STANDARD
};

pub fn crawl(crawl: &Crawl, canvas: &mut Canvas) {
    let view = &View::new(crawl, canvas);
    canvas.camera_3d(&view.camera);
    air::draw(view, canvas);
    rooms::draw(view, canvas);
    view.cells().for_each(|at| props::draw(view, at, canvas));
    monsters::draw(view, canvas);
    hands::draw(view, canvas);
    blows::draw(view, canvas);

    canvas.hud();
    hud::shade(crawl, canvas);
    if canvas.is_backdrop() {
        return;
    }
    monsters::mark(view, canvas);
    hud::draw(crawl, canvas);
    cards::draw(crawl, canvas);
    blows::tell(view, canvas);
    map::draw(crawl, canvas);
}

/// Draws a square picture so wide.
fn icon(canvas: &mut Canvas, name: &'static str, at: Vec2, side: f32) {
    canvas.sprite(name, at).size(Vec2::splat(side));
}

/// A thin bar, filled to a share from 0 to 1.
fn bar(canvas: &mut Canvas, area: Rect, share: f32, color: Color) {
    let filled = area.size() * vec2(share.clamp(0.0, 1.0), 1.0);
    canvas.rect(area.grown(1.5), Color::hex(0x08040e)).rounded(3.0);
    canvas.rect(area, Color::hex(0x382c48)).rounded(2.0);
    if share > 0.0 {
        canvas.rect(Rect::at(area.min, filled), color).rounded(2.0);
        canvas.rect(Rect::at(area.min, filled * vec2(1.0, 0.35)), Color::WHITE.faded(0.25));
    }
}
