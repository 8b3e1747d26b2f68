//! One draw call, and the forms in which the device reads its data.

use crate::paths::Vertex;
use crate::pipelines::Form;
use bytemuck::{Pod, Zeroable};
use firecrest_core::canvas::{Quad, Shape, Stamp};
use firecrest_core::{Blend, Color, Filter, Rect, UVec2, Vec2};

/// A view as the shader reads it.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct View {
    pub offset: Vec2,
    pub to_clip: Vec2,
    pub scale: f32,
    pub snap: u32,
    pub screen_corner: Vec2,
    pub params: [f32; 8],
    pub screen_size: Vec2,
    pub screen_scale: f32,
    pub seconds: f32,
}

/// A `Show` as the shader reads it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Showing {
    pub area: [Vec2; 2],
    pub part: [Vec2; 2],
    pub masking: [f32; 2],
    pub tint: Color,
}

/// Where a batch's items are, which also decides how they are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source {
    Stamps,
    Quads,
    Shapes,
    /// The rest are made by the renderer.
    Glyphs,
    BitmapLetters,
    Triangles,
    Fills,
    Shows,
}

impl Source {
    pub fn item_size(self) -> usize {
        match self.form() {
            Form::Stamp => size_of::<Stamp>(),
            Form::Quad => size_of::<Quad>(),
            Form::Shape => size_of::<Shape>(),
            Form::Mesh => size_of::<Vertex>(),
            Form::Show => size_of::<Showing>(),
        }
    }

    pub fn form(self) -> Form {
        match self {
            Self::Stamps => Form::Stamp,
            Self::Quads | Self::Glyphs | Self::BitmapLetters => Form::Quad,
            Self::Shapes | Self::Fills => Form::Shape,
            Self::Triangles => Form::Mesh,
            Self::Shows => Form::Show,
        }
    }
}

/// One draw call.
pub(crate) struct Batch {
    pub source: Source,
    pub setting: Setting,
    /// Where its items begin among all that are uploaded, in bytes.
    pub start: usize,
    pub count: u32,
}

/// What the items of one draw call share.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Setting {
    pub pane: usize,
    /// An index into the frame's surfaces, unless they are drawn on the target.
    pub surface: Option<u32>,
    pub view: u32,
    pub filter: Filter,
    /// In whole physical pixels, inside the surface.
    pub clip: Rect,
    pub blend: Blend,
    pub shader: Option<u32>,
    /// For [`Source::Shows`], the surface that is shown and its mask.
    pub shown: [u32; 2],
}

/// An off-screen surface. It shows only those before it.
pub(crate) struct Surface {
    pub size: UVec2,
    pub background: Color,
    /// The pane and the 3D scene in it that it is for, unless batches are drawn on it.
    pub scene: Option<(usize, usize)>,
}
