//! Drawing pictures.
//!
//! A plain `canvas.sprite(..)` comes down to a table look-up, four comparisons and a 12-byte
//! store. The `inline` attributes here are what keeps it so: measure after changing them.

use super::{Canvas, Kind, Quad, Stamp};
use crate::content::SpriteRow;
use crate::{Clock, Color, Place, Rect, Sprite};
use glam::{Mat2, Vec2, vec2};

/// A sprite being drawn. Chain onto it to adjust it.
pub struct SpriteDraw<'c, 'a> {
    canvas: &'c mut Canvas<'a>,
    row: Option<&'a SpriteRow>,
    at: Vec2,
    /// Until something is adjusted, it can be a [`Stamp`].
    plain: bool,
    frame: Pick,
    style: Style,
}

#[derive(Clone, Copy)]
enum Pick {
    Now,
    Time(f32),
    Index(u32),
}

#[derive(Clone, Copy)]
struct Style {
    scale: Vec2,
    size: Option<Vec2>,
    anchor: Option<Vec2>,
    angle: f32,
    tint: Color,
    depth: Option<f32>,
}

impl Style {
    const PLAIN: Self = Self {
        scale: Vec2::ONE,
        size: None,
        anchor: None,
        angle: 0.0,
        tint: Color::WHITE,
        depth: None,
    };
}

impl<'a> Canvas<'a> {
    /// Draws a picture with its pivot, by default its middle, at a place. An animation plays.
    #[inline(always)]
    pub fn sprite(&mut self, sprite: impl Into<Sprite>, at: impl Place) -> SpriteDraw<'_, 'a> {
        let (row, at) = (self.content.sprite_row(sprite.into()), at.position(self));
        SpriteDraw { canvas: self, row, at, plain: true, frame: Pick::Now, style: Style::PLAIN }
    }

    /// Draws one picture at many places. This is the fastest way to draw a crowd.
    #[inline]
    pub fn sprites(&mut self, sprite: impl Into<Sprite>, places: impl IntoIterator<Item: Place>) {
        let Some(row) = self.content.sprite_row(sprite.into()) else { return };
        let frame = self.pick(row, Pick::Now);
        let (clock, Rect { min, max }) =
            (Moment(self.ticks, self.lag), self.visible.grown(row.reach));
        self.make_room(Kind::Stamps, None);
        // Filling a batch on the stack keeps the count in a register, and culls without a branch.
        let (mut batch, mut count) = ([Stamp { at: Vec2::ZERO, frame }; 256], 0u8);
        for place in places {
            let at = place.position(&clock);
            batch[usize::from(count)].at = at;
            count +=
                u8::from((at.x >= min.x) & (at.x <= max.x) & (at.y >= min.y) & (at.y <= max.y));
            if count == u8::MAX {
                self.list.stamps.extend_from_slice(&batch[..std::mem::take(&mut count).into()]);
            }
        }
        self.list.stamps.extend_from_slice(&batch[..count.into()]);
    }

    /// Stretches a picture over a rectangle. One with a `nine_slice` keeps its borders as they are.
    pub fn panel(&mut self, sprite: impl Into<Sprite>, area: Rect, tint: Color) {
        let Some(row) = self.content.sprite_row(sprite.into()) else { return };
        let Some(slices) = self.content.animation(row).slices else {
            return self.stretch(self.pick(row, Pick::Now), area, tint);
        };
        let [first, last] = [0, 8].map(|corner| self.content.frame(slices[corner]).size);
        let squeeze = (area.size() / (first + last)).min_element().min(1.0);
        let lines = [area.min, area.min + first * squeeze, area.max - last * squeeze, area.max];
        for (index, frame) in slices.into_iter().enumerate() {
            let corner = |step: usize| vec2(lines[index % 3 + step].x, lines[index / 3 + step].y);
            self.stretch(frame, Rect { min: corner(0), max: corner(1) }, tint);
        }
    }

    fn stretch(&mut self, frame: u32, area: Rect, tint: Color) {
        if area.size().min_element() > 0.0 {
            let (size, anchor) = (Some(area.size()), Some(Vec2::ZERO));
            self.styled(frame, area.min, &Style { size, anchor, tint, ..Style::PLAIN });
        }
    }

    #[inline(always)]
    fn pick(&self, row: &SpriteRow, pick: Pick) -> u32 {
        if row.animated { self.pick_animated(row, pick) } else { row.first_frame }
    }

    fn pick_animated(&self, row: &SpriteRow, pick: Pick) -> u32 {
        let animation = self.content.animation(row);
        match pick {
            Pick::Now => animation.frame_at(self.seconds()),
            Pick::Time(seconds) => animation.frame_at(seconds),
            Pick::Index(index) => animation.frames[index as usize % animation.frames.len()],
        }
    }

    #[inline(never)]
    fn plain(&mut self, row: Option<&SpriteRow>, at: Vec2) {
        let Some(row) = row.filter(|row| self.sees(at, Vec2::splat(row.reach))) else { return };
        let stamps = &mut self.list.stamps;
        if !row.animated && self.open == Some(Kind::Stamps) && stamps.len() < stamps.capacity() {
            stamps.push(Stamp { at, frame: row.first_frame });
        } else {
            self.plain_slowly(row, at);
        }
    }

    #[inline(never)]
    fn plain_slowly(&mut self, row: &SpriteRow, at: Vec2) {
        self.stamp(self.pick(row, Pick::Now), at);
    }

    #[inline(never)]
    fn adjusted(&mut self, row: Option<&SpriteRow>, pick: Pick, at: Vec2, style: &Style) {
        if let Some(row) = row {
            self.styled(self.pick(row, pick), at, style);
        }
    }

    /// Among quads a stamp becomes one too, so that a mix of the two stays one draw call.
    #[inline]
    pub(super) fn stamp(&mut self, frame: u32, at: Vec2) {
        if self.open == Some(Kind::Quads) {
            self.list.quads.push(Quad { at, frame, tint: Color::WHITE, axes: [Vec2::X, Vec2::Y] });
        } else {
            self.make_room(Kind::Stamps, None);
            self.list.stamps.push(Stamp { at, frame });
        }
    }

    #[inline(always)]
    fn styled(&mut self, frame: u32, at: Vec2, style: &Style) {
        let own = self.content.frame(frame);
        let scale = style.size.map_or(style.scale, |size| style.scale * size / own.size);
        let turn = if style.angle == 0.0 { Vec2::X } else { direction(style.angle) };
        let matrix = Mat2::from_cols(turn * scale.x, turn.perp() * scale.y);
        let at = style.anchor.map_or(at, |anchor| at + matrix * (own.pivot - anchor * own.size));
        self.quad(frame, at, matrix, style.tint, style.depth);
    }

    #[inline(always)]
    pub(super) fn quad(
        &mut self,
        frame: u32,
        at: Vec2,
        matrix: Mat2,
        tint: Color,
        depth: Option<f32>,
    ) {
        let axes = [matrix.x_axis, matrix.y_axis];
        let reach = (axes[0].abs() + axes[1].abs()) * self.content.frame(frame).reach();
        if self.sees(at, reach) && tint.a > 0 {
            self.make_room(Kind::Quads, depth);
            self.list.quads.push(Quad { at, frame, tint, axes });
        }
    }
}

/// The platform's sine is faster than the portable one, and drawing need not be deterministic.
#[expect(clippy::disallowed_methods, reason = "it never reaches the game's state")]
#[inline]
pub(super) fn direction(angle: f32) -> Vec2 {
    let (sin, cos) = angle.sin_cos();
    vec2(cos, sin)
}

struct Moment(u32, f32);

impl Clock for Moment {
    #[inline]
    fn ticks(&self) -> u32 {
        self.0
    }

    #[inline]
    fn lag(&self) -> f32 {
        self.1
    }
}

impl SpriteDraw<'_, '_> {
    /// Shows the animation as it is so many seconds after its start.
    #[inline(always)]
    pub fn time(mut self, seconds: f32) -> Self {
        self.frame = Pick::Time(seconds);
        self.adjust(|_| {})
    }

    /// Shows one frame of the animation or sheet, counting from 0 and wrapping around.
    #[inline(always)]
    pub fn frame(mut self, index: u32) -> Self {
        self.frame = Pick::Index(index);
        self.adjust(|_| {})
    }

    /// Makes it so many times as large.
    #[inline(always)]
    pub fn scale(self, factor: f32) -> Self {
        self.stretch(Vec2::splat(factor))
    }

    /// Makes it so many times as wide, and so many times as tall.
    #[inline(always)]
    pub fn stretch(self, factors: Vec2) -> Self {
        self.adjust(|style| style.scale *= factors)
    }

    /// Gives it a width and a height.
    #[inline(always)]
    pub fn size(self, size: Vec2) -> Self {
        self.adjust(|style| style.size = Some(size))
    }

    /// Mirrors left and right, if `flipped` is true.
    #[inline(always)]
    pub fn flip_x(self, flipped: bool) -> Self {
        self.stretch(vec2(if flipped { -1.0 } else { 1.0 }, 1.0))
    }

    /// Mirrors top and bottom, if `flipped` is true.
    #[inline(always)]
    pub fn flip_y(self, flipped: bool) -> Self {
        self.stretch(vec2(1.0, if flipped { -1.0 } else { 1.0 }))
    }

    /// Turns it clockwise around its pivot, in radians.
    #[inline(always)]
    pub fn rotate(self, angle: f32) -> Self {
        self.adjust(|style| style.angle += angle)
    }

    /// Moves its pivot: (0, 0) is the top-left corner, and (0.5, 1) the middle of the bottom edge.
    #[inline(always)]
    pub fn anchor(self, anchor: Vec2) -> Self {
        self.adjust(|style| style.anchor = Some(anchor))
    }

    /// Multiplies its colours by a colour.
    #[inline(always)]
    pub fn tint(self, tint: Color) -> Self {
        self.adjust(|style| {
            style.tint = if style.tint == Color::WHITE { tint } else { style.tint.tinted(tint) };
        })
    }

    /// Makes it see-through: 0 is invisible, and 1 is solid.
    #[inline(always)]
    pub fn opacity(self, opacity: f32) -> Self {
        self.adjust(|style| style.tint = style.tint.faded(opacity))
    }

    /// Sorts it among the things on its layer that have a depth; the greatest is in front. They are
    /// all drawn where the first of them was. Give each its y for a view from above.
    #[inline(always)]
    pub fn depth(self, depth: f32) -> Self {
        self.adjust(|style| style.depth = Some(depth))
    }

    #[inline(always)]
    fn adjust(mut self, change: impl FnOnce(&mut Style)) -> Self {
        change(&mut self.style);
        self.plain = false;
        self
    }
}

impl Drop for SpriteDraw<'_, '_> {
    #[inline(always)]
    fn drop(&mut self) {
        // Rust inlines a drop only if it is tiny, whatever the attribute says. This one is, and
        // once it is inlined a plain sprite's style is never even made.
        if self.plain {
            self.canvas.plain(self.row, self.at);
        } else {
            self.canvas.adjusted(self.row, self.frame, self.at, &self.style);
        }
    }
}
