//! Blend modes, shaders, off-screen targets and masks.

use super::{Canvas, Kind, View};
use crate::{Color, Fault, Rect, Shader};

/// Each takes as much memory as the window.
const MOST_OFFSCREENS: u16 = 64;
const MOST_PARAMS: usize = 8;

/// How something combines with what is behind it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Blend {
    /// Covers it.
    #[default]
    Normal,
    /// Adds light: for glows, sparks and lasers.
    Add,
    /// Darkens it: for shadows and coloured glass. White changes nothing.
    Multiply,
    /// Lightens it, more softly than `Add`. Black changes nothing.
    Screen,
    /// Cuts a hole in an off-screen target.
    Erase,
}

/// A shader with its parameters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shading {
    /// An index into [`Media::shaders`](crate::media::Media::shaders).
    pub shader: u32,
    /// Those that were not given are 0.
    pub params: [f32; MOST_PARAMS],
}

/// A picture from [`Canvas::offscreen`]. It lasts for the frame that it was drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offscreen(u16);

/// An off-screen surface, drawn on another surface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Show {
    /// What is shown.
    pub surface: u16,
    /// The part of it, measured as the screen is.
    pub part: Rect,
    /// Where that goes on the screen.
    pub area: Rect,
    /// Its tint.
    pub tint: Color,
    /// A surface whose opacity it is multiplied by, and whether that is inverted.
    pub mask: Option<(u16, bool)>,
}

/// An off-screen target being shown. Chain onto it to adjust it.
pub struct ShowDraw<'c, 'a> {
    canvas: &'c mut Canvas<'a>,
    show: Show,
}

impl<'a> Canvas<'a> {
    /// Combines all that `draw` draws with what is behind it in another way.
    pub fn blended(&mut self, blend: Blend, draw: impl FnOnce(&mut Self)) {
        let before = self.view.blend;
        self.set_view(View { blend, ..self.view });
        draw(self);
        self.set_view(View { blend: before, ..self.view });
    }

    /// Has a shader colour the sprites, rectangles, circles and off-screen targets that `draw`
    /// draws. It gets up to eight numbers as `pixel.params`.
    pub fn shaded(
        &mut self,
        shader: impl Into<Shader>,
        params: &[f32],
        draw: impl FnOnce(&mut Self),
    ) {
        let before = self.view.shading;
        self.set_view(View { shading: self.shading(shader.into(), params), ..self.view });
        draw(self);
        self.set_view(View { shading: before, ..self.view });
    }

    /// Has a shader colour the whole screen, once everything in this frame is drawn.
    pub fn screen_shader(&mut self, shader: impl Into<Shader>, params: &[f32]) {
        self.list.screen_shading = self.shading(shader.into(), params);
    }

    fn shading(&self, shader: Shader, given: &[f32]) -> Option<Shading> {
        if given.len() > MOST_PARAMS {
            let problem = || format!("a shader is given {} parameters", given.len());
            self.content.report(|| Fault::new(problem(), "Give it at most eight."));
        }
        let params = std::array::from_fn(|index| given.get(index).copied().unwrap_or(0.0));
        Some(Shading { shader: self.content.shader_index(shader)?, params })
    }

    /// Draws on a see-through copy of the screen, to [`show`](Self::show) later in this frame.
    /// Cameras, layers and clips that `draw` sets end with it.
    pub fn offscreen(&mut self, draw: impl FnOnce(&mut Self)) -> Offscreen {
        if self.list.last_surface == MOST_OFFSCREENS {
            let problem = || format!("a frame has more than {MOST_OFFSCREENS} off-screen targets");
            let remedy = "A mask takes two. Draw many things in one, or use `clip`.";
            self.content.report(|| Fault::new(problem(), remedy));
            return Offscreen(u16::MAX);
        }
        self.list.last_surface += 1;
        let (surface, before) = (self.list.last_surface, (self.view, self.world, self.layer));
        self.set_view(View {
            surface,
            blend: Blend::Normal,
            shading: None,
            clip: None,
            ..self.view
        });
        draw(self);
        self.list.offscreens.push(surface);
        (_, self.world, self.layer) = before;
        self.set_view(before.0);
        Offscreen(surface)
    }

    /// Lays an off-screen target over the screen, as one picture. The camera does not move it.
    pub fn show(&mut self, Offscreen(surface): Offscreen) -> ShowDraw<'_, 'a> {
        let (part, area) = (self.screen, self.screen);
        ShowDraw {
            canvas: self,
            show: Show { surface, part, area, tint: Color::WHITE, mask: None },
        }
    }

    /// Shows what `draw` draws only where `mask` draws something, and as solid as that is.
    pub fn masked(&mut self, mask: impl FnOnce(&mut Self), draw: impl FnOnce(&mut Self)) {
        let (mask, picture) = (self.offscreen(mask), self.offscreen(draw));
        self.show(picture).inside(mask);
    }
}

impl ShowDraw<'_, '_> {
    /// Shows only a part of it, in the same place.
    pub fn part(mut self, part: Rect) -> Self {
        (self.show.part, self.show.area) = (part, part);
        self
    }

    /// Stretches it, or the part chosen before, over an area of the screen.
    pub fn onto(mut self, area: Rect) -> Self {
        self.show.area = area;
        self
    }

    /// Shows it only where another target has something, at the same place on the screen.
    pub fn inside(mut self, Offscreen(mask): Offscreen) -> Self {
        self.show.mask = Some((mask, false));
        self
    }

    /// Shows it only where another target has nothing.
    pub fn outside(mut self, Offscreen(mask): Offscreen) -> Self {
        self.show.mask = Some((mask, true));
        self
    }

    /// Multiplies its colours by a colour.
    pub fn tint(mut self, tint: Color) -> Self {
        self.show.tint = self.show.tint.tinted(tint);
        self
    }

    /// Makes it see-through as a whole, so that its parts do not show through each other.
    pub fn opacity(mut self, opacity: f32) -> Self {
        self.show.tint = self.show.tint.faded(opacity);
        self
    }
}

impl Drop for ShowDraw<'_, '_> {
    fn drop(&mut self) {
        let Show { surface, mask, area, tint, .. } = self.show;
        // One that was kept from an earlier frame may be unfinished, or not exist.
        let is_drawn = |surface| self.canvas.list.offscreens.contains(&surface);
        let ready = is_drawn(surface) && mask.is_none_or(|mask| is_drawn(mask.0));
        if ready && tint.a > 0 && area.overlaps(self.canvas.screen) {
            self.canvas.make_room(Kind::Shows, None);
            self.canvas.list.shows.push(self.show);
        }
    }
}
