//! Shapes and wraps text with cosmic-text, at one size that serves for all.

use cosmic_text::{Attrs, AttrsOwned, Buffer, Family, FontSystem, Metrics, Shaping, fontdb};
use firecrest_core::canvas::Face;
use firecrest_core::media::{FontData, Media};
use firecrest_core::{Align, Vec2, vec2};
use std::sync::Arc;

const SHAPED_SIZE: f32 = 64.0;

/// The distance between lines and the extra one between letters, in multiples of the size: as
/// usual, and for those who read more easily with room.
const SPACINGS: [(f32, f32); 2] = [(1.3, 0.0), (1.55, 0.06)];

/// All that decides how a text is laid out, apart from its size.
#[derive(Clone, Copy, Hash)]
pub(super) struct Setting {
    pub face: Face,
    pub roomy: bool,
    pub align: Align,
    /// The bits of the width at which it wraps, in multiples of its size.
    pub wrap: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Placed {
    pub font: fontdb::ID,
    pub weight: fontdb::Weight,
    pub id: u16,
    /// Where its letter begins in the text.
    pub byte: u32,
    /// On the baseline, measured from the label's place in multiples of its size.
    pub pen: Vec2,
}

pub(super) struct Shaper {
    pub fonts: FontSystem,
    /// The two built-in faces, and then the media's fonts.
    faces: Vec<AttrsOwned>,
    buffer: Buffer,
}

impl Shaper {
    pub fn new(media: &Media) -> Self {
        let built_in = [notosans::REGULAR_TTF, notosans::BOLD_TTF]
            .map(|bytes| Some(fontdb::Source::Binary(Arc::new(bytes))));
        let own = media.fonts.iter().map(|font| match font {
            FontData::Outline(bytes) => Some(fontdb::Source::Binary(bytes.clone())),
            FontData::Bitmap(_) => None,
        });
        // The system's fonts are left out, so that a game looks the same everywhere.
        let mut database = fontdb::Database::new();
        let mut faces: Vec<AttrsOwned> = Vec::new();
        for source in built_in.into_iter().chain(own) {
            let face = source.and_then(|source| register(&mut database, source, faces.len()));
            faces.push(face.unwrap_or_else(|| faces[0].clone()));
        }
        Self {
            fonts: FontSystem::new_with_locale_and_db("en-US".into(), database),
            faces,
            buffer: Buffer::new_empty(Metrics::new(SHAPED_SIZE, SHAPED_SIZE)),
        }
    }

    /// Adds a text's glyphs, and gives their extent in multiples of the size.
    pub fn shape(&mut self, words: &str, setting: Setting, placed: &mut Vec<Placed>) -> Vec2 {
        let Self { fonts, faces, buffer } = self;
        let face = match setting.face {
            Face::Regular => 0,
            Face::Bold => 1,
            Face::Own(index) => 2 + index as usize,
        };
        let (line_height, letter_spacing) = SPACINGS[usize::from(setting.roomy)];
        let attrs = faces[face].as_attrs().letter_spacing(letter_spacing);
        buffer.set_metrics(Metrics::relative(SHAPED_SIZE, line_height));
        buffer.set_size(setting.wrap.map(|bits| f32::from_bits(bits) * SHAPED_SIZE), None);
        buffer.set_text(words, &attrs, Shaping::Advanced, Some(cosmic_text::Align::Left));
        buffer.shape_until_scroll(fonts, false);
        let (mut extent, mut paragraph, mut start) = (Vec2::ZERO, 0, 0);
        for line in buffer.layout_runs() {
            let passed = &buffer.lines[std::mem::replace(&mut paragraph, line.line_i)..line.line_i];
            start += passed
                .iter()
                .map(|line| line.text().len() + line.ending().as_str().len())
                .sum::<usize>();
            let left = line.glyphs.iter().map(|glyph| glyph.x).fold(f32::INFINITY, f32::min);
            let shift = vec2(-left - line.line_w * setting.align.share(), line.line_y);
            placed.extend(line.glyphs.iter().map(|glyph| Placed {
                font: glyph.font_id,
                weight: glyph.font_weight,
                id: glyph.glyph_id,
                byte: (start + glyph.start) as u32,
                pen: (shift + vec2(glyph.x, glyph.y)) / SHAPED_SIZE
                    + vec2(glyph.x_offset, -glyph.y_offset),
            }));
            extent = vec2(extent.x.max(line.line_w / SHAPED_SIZE), extent.y + line_height);
        }
        extent
    }
}

/// Gives a font a family of its own, so that two files of one family cannot be mistaken.
fn register(
    database: &mut fontdb::Database,
    source: fontdb::Source,
    index: usize,
) -> Option<AttrsOwned> {
    let mut scratch = fontdb::Database::new();
    scratch.load_font_source(source);
    let (mut face, family) = (scratch.faces().next()?.clone(), format!("face {index}"));
    face.families = vec![(family.clone(), fontdb::Language::English_UnitedStates)];
    let attrs = Attrs::new()
        .family(Family::Name(&family))
        .weight(face.weight)
        .style(face.style)
        .stretch(face.stretch);
    database.push_face_info(face);
    Some(AttrsOwned::new(&attrs))
}
