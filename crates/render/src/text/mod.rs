//! Text as quads.

mod bitmap;
mod glyphs;
mod layout;
mod shaper;

pub(crate) use glyphs::Glyphs;

use crate::batch::View;
use crate::gpu::Gpu;
use crate::stock::Stock;
use firecrest_core::canvas::{Face, Label, Quad, Ruler, Type};
use firecrest_core::media::{BitmapFont, FontData, Media};
use firecrest_core::{Align, Color, Rect, Vec2, vec2};
use layout::Layouts;
use std::sync::Arc;

/// Lays text out in one game's fonts. It needs no graphics device.
pub struct Typesetter {
    media: Arc<Media>,
    layouts: Layouts,
}

impl Typesetter {
    /// With the built-in fonts, and those of some media.
    pub fn new(media: &Arc<Media>) -> Self {
        Self { media: media.clone(), layouts: Layouts::new(media) }
    }

    pub(crate) fn memory(&self) -> usize {
        self.layouts.memory()
    }

    pub(crate) fn forget_if_full(&mut self) {
        self.layouts.forget_if_full();
    }

    /// Adds a label's quads, in its view's units, if its font is a bitmap one.
    pub(crate) fn add_bitmap(&self, label: &Label, words: &str, quads: &mut Vec<Quad>) -> bool {
        let Some(font) = self.bitmap_font(label.face) else { return false };
        let start = quads.len();
        bitmap::lay_out(font, label, words, quads);
        add_outline(quads, start, label.outline, label.size / font.size, 1.0);
        true
    }

    fn bitmap_font(&self, face: Face) -> Option<&BitmapFont> {
        let Face::Own(index) = face else { return None };
        let FontData::Bitmap(font) = &self.media.fonts[index as usize] else { return None };
        Some(font)
    }
}

impl Ruler for Typesetter {
    fn measure(&mut self, text: &str, style: Type, wrap: Option<f32>) -> Vec2 {
        if let Some(font) = self.bitmap_font(style.face) {
            return bitmap::measure(font, text, style.size, wrap);
        }
        self.forget_if_full();
        self.layouts.get(text, style, Align::Left, wrap).1 * style.size
    }
}

/// Adds the quads of a label in an outline font, in physical pixels.
pub(crate) fn add_glyphs(
    gpu: &Gpu,
    (stock, glyphs): (&mut Stock, &mut Glyphs),
    (label, words): (&Label, &str),
    view: &View,
    shown: Rect,
    quads: &mut Vec<Quad>,
) {
    let (size, style) =
        (label.size * view.scale, Type { face: label.face, size: label.size, roomy: label.roomy });
    let (placed, extent, fonts) =
        stock.typesetter.layouts.get(words, style, label.align, label.wrap);
    let above = if label.middle { extent.y * size / 2.0 } else { 0.0 };
    // On whole pixels, each glyph keeps its shape as the label moves.
    let origin = (label.at * view.scale + view.offset - vec2(0.0, above)).round();
    let (start, near) = (quads.len(), shown.grown(size * 3.0));
    for glyph in placed {
        let pen = origin + glyph.pen * size;
        if near.contains(pen) {
            quads.extend(glyphs.quad(gpu, (stock.number, fonts), glyph, pen, size, label.color));
        }
    }
    add_outline(
        quads,
        start,
        label.outline,
        (size / 15.0).max(1.0),
        std::f32::consts::FRAC_1_SQRT_2,
    );
}

/// Puts eight shifted copies of the quads from `start` on beneath them.
fn add_outline(
    quads: &mut Vec<Quad>,
    start: usize,
    color: Option<Color>,
    width: f32,
    diagonal: f32,
) {
    let Some(tint) = color else { return };
    let letters = start..quads.len();
    for way in [Vec2::X, Vec2::Y, vec2(diagonal, diagonal), vec2(diagonal, -diagonal)] {
        for shift in [way * width, -way * width] {
            let copy = quads.len();
            quads.extend_from_within(letters.clone());
            quads[copy..]
                .iter_mut()
                .for_each(|quad| *quad = Quad { at: quad.at + shift, tint, ..*quad });
        }
    }
    quads[start..].rotate_left(letters.len());
}
