//! Colours and small displays that the overworld and the battles share.

use firecrest::prelude::*;

pub const INK: Color = Color::hex(0x2a1c30);
pub const PAPER: Color = Color::hex(0xfff6e0);
pub const GOLD: Color = Color::hex(0xffd24a);
pub const RED: Color = Color::hex(0xe0484e);
pub const GREEN: Color = Color::hex(0x7bc255);
pub const BLUE: Color = Color::hex(0x4fa4d8);

pub const THEME: Theme = Theme {
    background: Color::hex(0x1f1a2e),
    panel: Color::hex(0x2b2440),
    text: PAPER,
    accent: GOLD,
    won: "The pond is saved!",
    lost: "Out of extensions",
    ..Theme::STANDARD
};

/// A bar in whole pixels. Anything above nothing shows.
pub fn bar(canvas: &mut Canvas, area: Rect, share: f32, color: Color) {
    let filled = area.size() * vec2(share.clamp(0.0, 1.0), 1.0);
    canvas.rect(Rect::at(area.min, filled.ceil()), color);
}

pub fn trough(canvas: &mut Canvas, area: Rect) {
    canvas.rect(area.grown(1.0), INK);
    canvas.rect(area, Color::hex(0x4a3f63));
}

/// A place's name, which fades in and out while a timer runs.
pub fn caption(canvas: &mut Canvas, words: impl Words, timer: Timer) {
    let shown = (timer.elapsed(canvas).min(timer.left(canvas)) * 3.0).min(1.0);
    if shown > 0.0 {
        canvas
            .label(words, vec2(160.0, 38.0), 14.0)
            .color(GOLD.faded(shown))
            .outline(INK.faded(shown * shown));
    }
}
