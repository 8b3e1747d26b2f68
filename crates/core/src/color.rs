//! Colours.

use crate::Mix;
use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

/// An sRGB colour, as a paint program shows it, with its opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity: 0 is invisible and 255 is solid.
    pub a: u8,
}

#[expect(missing_docs, reason = "the names say it")]
impl Color {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const BLACK: Self = Self::hex(0x000000);
    pub const GRAY: Self = Self::hex(0x8b8f9a);
    pub const RED: Self = Self::hex(0xe5484d);
    pub const ORANGE: Self = Self::hex(0xf7892b);
    pub const YELLOW: Self = Self::hex(0xffd23f);
    pub const GREEN: Self = Self::hex(0x46c36b);
    pub const BLUE: Self = Self::hex(0x3e8ef7);
    pub const PURPLE: Self = Self::hex(0x9b5de5);
    pub const CLEAR: Self = Self::rgba(0, 0, 0, 0);
}

impl Color {
    /// A solid colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self::rgba((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8, 255)
    }

    /// From red, green, blue and opacity.
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// With its opacity multiplied by `opacity`, from 0 to 1.
    pub const fn faded(self, opacity: f32) -> Self {
        Self { a: (self.a as f32 * opacity.clamp(0.0, 1.0) + 0.5) as u8, ..self }
    }

    /// Multiplied by another colour, as a tint does.
    pub fn tinted(self, tint: Self) -> Self {
        self.combine(tint, |a, b| a * b / 255.0)
    }

    fn combine(self, other: Self, channel: impl Fn(f32, f32) -> f32) -> Self {
        let each = |a: u8, b: u8| (channel(a.into(), b.into()) + 0.5) as u8;
        let Self { r, g, b, a } = other;
        Self::rgba(each(self.r, r), each(self.g, g), each(self.b, b), each(self.a, a))
    }
}

impl Mix for Color {
    fn mix(self, other: Self, share: f32) -> Self {
        self.combine(other, |a, b| a.mix(b, share))
    }
}
