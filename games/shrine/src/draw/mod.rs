//! What the party sees.

use crate::crawl::Crawl;
use firecrest::prelude::*;

pub const THEME: Theme = Theme { logo: None, panel_sprite: None, ..Theme::STANDARD };

pub fn crawl(crawl: &Crawl, canvas: &mut Canvas) {
    let (cells, area) = (&crawl.dungeon.cells, Rect::new(400.0, 20.0, 500.0, 400.0));
    let style = MapStyle { cell: 28.0, ..MapStyle::DEFAULT };
    crawl.automap.draw(canvas, cells, &crawl.glider, area, style, |_, _, _| {});
    crawl.log.draw(canvas, Rect::new(12.0, 12.0, 340.0, 200.0), 14.0, Color::WHITE);
}
