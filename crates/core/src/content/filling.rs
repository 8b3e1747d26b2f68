//! How loaders fill it.

use super::{Animation, Content, Frame, ModelRow, Outline, SpriteRow};
use crate::handle::name_hash;
use crate::model::ModelData;
use crate::{Document, Sprite, TileMap};
use std::any::Any;

/// For loaders.
impl Content {
    /// Adds a frame and gives its number.
    pub fn add_frame(&mut self, frame: Frame) -> u32 {
        self.frames.push(frame);
        self.frames.len() as u32 - 1
    }

    /// Names an animation of at least one frame.
    pub fn add_sprite(&mut self, name: &str, animation: Animation) {
        let id = name_hash(name);
        self.sprites.put(id, name, self.animations.len() as u32);
        self.animations.push(animation);
        let wanted = (self.sprites.len() * 4).next_power_of_two().max(256);
        if wanted > self.sprite_rows.len() {
            self.sprite_rows = vec![SpriteRow::default(); wanted];
            for id in Vec::from_iter(self.sprites.names().map(name_hash)) {
                self.write_row(id);
            }
        }
        self.write_row(id);
    }

    fn write_row(&mut self, id: u64) {
        let (Some(&animation), Some(slot)) = (self.sprites.get(id), self.probe(id)) else { return };
        let frames = &self.animations[animation as usize].frames;
        let reach = frames.iter().map(|&frame| self.frame(frame).reach()).fold(0.0, f32::max);
        let (first_frame, animated) = (frames[0], frames.len() > 1);
        self.sprite_rows[slot] = SpriteRow { id, first_frame, reach, animation, animated };
    }

    /// Names the sound at an index of [`Media::sounds`](crate::media::Media::sounds).
    pub fn add_sound(&mut self, name: &str, index: u32) {
        self.sounds.put(name_hash(name), name, index);
    }

    /// Names the instrument at an index of [`Media::sounds`](crate::media::Media::sounds).
    pub fn add_instrument(&mut self, name: &str, index: u32) {
        self.instruments.put(name_hash(name), name, index);
    }

    /// Names the font at an index of [`Media::fonts`](crate::media::Media::fonts).
    pub fn add_font(&mut self, name: &str, index: u32) {
        self.fonts.put(name_hash(name), name, index);
    }

    /// Adds a map, or replaces the one of that name.
    pub fn add_map(&mut self, name: &str, file: String, map: TileMap) {
        self.map_files.put(name_hash(name), name, file);
        self.maps.put(name_hash(name), name, map);
    }

    /// Adds a text file, or replaces the one of that name.
    pub fn add_document(&mut self, name: &str, document: Document) {
        self.documents.put(name_hash(name), name, document);
    }

    /// Whether there is a sprite of a name.
    pub fn has_sprite(&self, name: &str) -> bool {
        self.sprites.get(name_hash(name)).is_some()
    }

    /// Whether a level is a text file, and not a map.
    pub fn has_document(&self, name: &str) -> bool {
        self.documents.get(name_hash(name)).is_some()
    }

    /// Gives a sprite the outline that `trace` makes from its first frame and that frame's number.
    pub fn add_outline(&mut self, sprite: Sprite, trace: impl FnOnce(Frame, u32) -> Outline) {
        if let Some(&SpriteRow { first_frame, .. }) = self.sprite_row(sprite) {
            self.outlines.put(
                sprite.id,
                sprite.name.0,
                trace(self.frame(first_frame), first_frame),
            );
        }
    }

    /// Names the model at an index of [`Media::models`](crate::media::Media::models).
    pub fn add_model(&mut self, name: &str, index: u32, model: &ModelData) {
        let clips = model.clips.iter().map(|clip| (clip.name.clone(), clip.seconds)).collect();
        self.models.put(name_hash(name), name, ModelRow { index, clips });
    }

    /// Names the shader at an index of [`Media::shaders`](crate::media::Media::shaders).
    pub fn add_shader(&mut self, name: &str, index: u32) {
        self.shaders.put(name_hash(name), name, index);
    }

    /// Adds something for [`get`](Self::get) to find.
    pub fn add_prepared(&mut self, item: Box<dyn Any + Send + Sync>) {
        self.prepared.push(item);
    }
}
