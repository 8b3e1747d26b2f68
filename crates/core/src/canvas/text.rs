//! Drawing text.

use super::{Canvas, Face, Kind, Label};
use crate::{Color, Content, Font, Place, Words};
use glam::Vec2;
use serde::Serialize;

/// Which side of its lines is put at the place where text is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Align {
    Left,
    Center,
    Right,
}

impl Align {
    /// How much of a line lies to the left of that place.
    pub fn share(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Center => 0.5,
            Self::Right => 1.0,
        }
    }
}

/// What decides how much room a text takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    /// Its font.
    pub face: Face,
    /// The font's size.
    pub size: f32,
    /// Whether its letters and lines are spaced widely.
    pub roomy: bool,
}

impl Type {
    /// In a maker's font or else the built-in one, as a viewer in or out of the reading mode gets it.
    pub fn new(
        content: &Content,
        font: Option<Font>,
        bold: bool,
        size: f32,
        reading: bool,
    ) -> Self {
        let own = font.and_then(|font| content.font_index(font)).filter(|_| !reading);
        let face = own.map_or(if bold { Face::Bold } else { Face::Regular }, Face::Own);
        Self { face, size, roomy: reading }
    }
}

/// Measures text as the renderer will draw it.
pub trait Ruler {
    /// The width and height of a text whose lines break at `wrap`.
    fn measure(&mut self, text: &str, style: Type, wrap: Option<f32>) -> Vec2;
}

/// Text being drawn. Chain onto it to adjust it.
pub struct TextDraw<'c, 'a> {
    canvas: &'c mut Canvas<'a>,
    label: Label,
    depth: Option<f32>,
}

impl<'a> Canvas<'a> {
    /// Draws words or a number in white, at size 24, with their top-left corner at a place.
    ///
    /// `format_args!("Score {score}")` joins them without allocating, and
    /// [`phrase`](crate::phrase) in a way that can be translated.
    pub fn text(&mut self, text: impl Words, at: impl Place) -> TextDraw<'_, 'a> {
        let start = self.list.text.len();
        text.write(&self.list.wording, &mut self.list.text);
        let label = Label {
            text: start..self.list.text.len(),
            at: at.position(self),
            size: 24.0,
            face: Face::Regular,
            color: Color::WHITE,
            outline: None,
            align: Align::Left,
            middle: false,
            wrap: None,
            roomy: self.list.comfort.reading,
        };
        TextDraw { canvas: self, label, depth: None }
    }

    /// How many letters some words have for the viewer, as a guide to the room that they need.
    pub fn count_letters(&mut self, text: impl Words) -> usize {
        let start = self.list.text.len();
        text.write(&self.list.wording, &mut self.list.text);
        self.list.text.drain(start..).count()
    }

    /// How many lines some words have in the viewer's language, before any wrapping.
    pub fn count_lines(&mut self, text: impl Words) -> usize {
        let start = self.list.text.len();
        text.write(&self.list.wording, &mut self.list.text);
        self.list.text.drain(start..).as_str().lines().count()
    }
}

impl TextDraw<'_, '_> {
    /// Sets the font's size.
    pub fn size(mut self, size: f32) -> Self {
        self.label.size = size;
        self
    }

    /// Sets the colour.
    pub fn color(mut self, color: Color) -> Self {
        self.label.color = color;
        self
    }

    /// Surrounds the letters with a colour, so that they can be read over anything.
    pub fn outline(mut self, color: Color) -> Self {
        self.label.outline = Some(color);
        self
    }

    /// Uses the built-in bold font.
    pub fn bold(mut self) -> Self {
        self.label.face = Face::Bold;
        self
    }

    /// Uses a font from the content folder.
    pub fn font(self, font: Font) -> Self {
        let Label { face, size, roomy, .. } = self.label;
        let style = Type::new(self.canvas.content, Some(font), face == Face::Bold, size, roomy);
        self.style(style)
    }

    /// Uses a font, size and spacing that it was measured with.
    pub fn style(mut self, style: Type) -> Self {
        (self.label.face, self.label.size, self.label.roomy) =
            (style.face, style.size, style.roomy);
        self
    }

    /// Puts the left end, the middle or the right end of each line at the place.
    pub fn align(mut self, align: Align) -> Self {
        self.label.align = align;
        self
    }

    /// Puts the place halfway down the text, instead of at its top.
    pub fn middle(mut self) -> Self {
        self.label.middle = true;
        self
    }

    /// Puts the middle of the text at the place.
    pub fn centered(self) -> Self {
        self.align(Align::Center).middle()
    }

    /// Breaks lines so that they fit a width.
    pub fn wrap(mut self, width: f32) -> Self {
        self.label.wrap = Some(width.max(0.0));
        self
    }

    /// Sorts it by depth, as [`SpriteDraw::depth`](super::SpriteDraw::depth) does.
    pub fn depth(mut self, depth: f32) -> Self {
        self.depth = Some(depth);
        self
    }
}

impl Drop for TextDraw<'_, '_> {
    fn drop(&mut self) {
        let Label { at, size, ref text, .. } = self.label;
        // No letter is wider, and no line taller, than about twice the size.
        let reach = Vec2::splat(2.0 * size * text.len() as f32);
        if size > 0.0 && size.is_finite() && !text.is_empty() && self.canvas.sees(at, reach) {
            self.canvas.make_room(Kind::Labels, self.depth);
            self.canvas.list.labels.push(self.label.clone());
        }
    }
}
