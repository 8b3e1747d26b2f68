//! Drawing a layer from a sheet of tiles.

use super::{Edges, TileLayer};
use crate::seed_at;
use firecrest_core::{Canvas, Content, Fault, IVec2, Sprite, Vec2, ivec2};

/// A sprite whose frames are a set of tiles, in the order of their [`Edges`]. More sets may follow: all
/// the frames of the first variant's animation, then those of the second, and so on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileSheet {
    name: &'static str,
    sprite: Sprite,
    variants: u32,
    frames: u32,
    fps: f32,
}

impl TileSheet {
    /// With one still set. A cell is as wide and as high as a tile is wide, so a taller tile hangs down.
    pub const fn named(name: &'static str) -> Self {
        Self { name, sprite: Sprite::named(name), variants: 1, frames: 1, fps: 0.0 }
    }

    /// With so many variants. The first is used in half of all places, and all share the other half.
    pub const fn variants(self, count: u8) -> Self {
        Self { variants: if count == 0 { 1 } else { count as u32 }, ..self }
    }

    /// With so many frames for each variant, shown at so many a second.
    pub const fn animated(self, frames: u8, fps: f32) -> Self {
        Self { frames: if frames == 0 { 1 } else { frames as u32 }, fps, ..self }
    }

    /// The sprite's frame for a place in a layer, at a time.
    #[inline]
    pub fn frame(&self, layer: &TileLayer, at: IVec2, seconds: f32) -> Option<u32> {
        let tile = u32::from(layer.tile(at)?);
        let variant = (seed_at(0, at) as u32 % (2 * self.variants)).saturating_sub(self.variants);
        let set = variant * self.frames + (seconds * self.fps) as u32 % self.frames;
        Some(set * layer.edges().count() + tile)
    }

    /// Fails with the first tile that the sprite lacks. Call it from `About::prepare`.
    pub fn check(&self, content: &Content, edges: Edges) -> Result<(), Fault> {
        let Some(sheet) = content.frames(self.sprite) else {
            return Err(Fault::unknown("sprite", self.name, content.sprite_names()));
        };
        let (has, needs) = (sheet.frames.len() as u32, self.variants * self.frames * edges.count());
        if has >= needs {
            return Ok(());
        }
        let (set, tile) = (has / edges.count(), has % edges.count());
        let problem = format!(
            "\"{}\" lacks tile {tile} of set {}, which has terrain at {}",
            self.name,
            set + 1,
            edges.describe(tile as u8)
        );
        Err(Fault::new(
            problem,
            format!("It has {has} frames. Give it {needs}, or correct its sheet's grid."),
        ))
    }

    /// Draws what is on screen of a layer, from north to south, with the corner of its first cell at a place.
    pub fn draw(&self, canvas: &mut Canvas, layer: &TileLayer, origin: Vec2) {
        let tile = canvas.content.size(self.sprite);
        let origin = origin - if layer.edges() == Edges::Corners { tile.x / 2.0 } else { 0.0 };
        let seen = canvas.visible().moved(-origin);
        let first = ((seen.min - tile) / tile.x).ceil().as_ivec2().max(IVec2::ZERO);
        let last = (seen.max / tile.x).floor().as_ivec2().min(layer.cells().size());
        let seconds = canvas.ambient_seconds();
        for at in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| ivec2(x, y))) {
            if let Some(frame) = self.frame(layer, at, seconds) {
                let corner = origin + at.as_vec2() * tile.x;
                canvas.sprite(self.sprite, corner).frame(frame).anchor(Vec2::ZERO);
            }
        }
    }
}
