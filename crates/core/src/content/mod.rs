//! What a game's rules may know about its files. It never changes during a run.

mod animation;
mod catalog;
mod filling;
mod lines;

pub use animation::{Animation, Frame, Outline};

use crate::data::notes::Kind;
use crate::handle::{Name, name_hash};
use crate::{
    Document, Fault, Font, Instrument, Level, Model, Rect, Shader, Sound, Sprite, TileMap,
};
use catalog::Catalog;
use glam::Vec2;
use serde::Serialize;
use std::any::{Any, type_name};
use std::collections::BTreeSet;
use std::sync::{Mutex, OnceLock};

/// All that drawing a still sprite needs, in one table row.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SpriteRow {
    id: u64,
    pub first_frame: u32,
    pub reach: f32,
    pub animation: u32,
    pub animated: bool,
}

/// A model's index in the media, and the name and length of each of its clips.
#[derive(Serialize)]
pub(crate) struct ModelRow {
    #[serde(skip)]
    pub index: u32,
    clips: Vec<(String, f32)>,
}

/// A game's maps, sprite sizes and animation timing, and whatever it prepared from them.
///
/// Asking for a name that does not exist gives something empty, and stops the run with a
/// [`Fault`] that suggests the nearest name.
#[derive(Default)]
pub struct Content {
    frames: Vec<Frame>,
    animations: Vec<Animation>,
    sprites: Catalog<u32>,
    /// An open-addressed copy of `sprites`, at most a quarter full.
    sprite_rows: Vec<SpriteRow>,
    sounds: Catalog<u32>,
    instruments: Catalog<u32>,
    fonts: Catalog<u32>,
    maps: Catalog<TileMap>,
    map_files: Catalog<String>,
    no_map: TileMap,
    documents: Catalog<Document>,
    no_document: Document,
    outlines: Catalog<Outline>,
    no_outline: Outline,
    shaders: Catalog<u32>,
    models: Catalog<ModelRow>,
    lines: lines::Lines,
    prepared: Vec<Box<dyn Any + Send + Sync>>,
    texts: Mutex<BTreeSet<String>>,
    fault: OnceLock<Fault>,
}

impl Content {
    /// A map.
    pub fn map(&self, level: Level) -> &TileMap {
        self.find(&self.maps, "map", level.id, level.name).unwrap_or(&self.no_map)
    }

    /// Every map and world, in the order of their names.
    pub fn maps(&self) -> impl Iterator<Item = (&str, Level, &TileMap)> {
        let mut maps: Vec<_> = self.maps.named().collect();
        maps.sort_by_key(|named| named.0);
        maps.into_iter().map(|(name, map)| (name, Level::find(name), map))
    }

    /// What to call the file of one of these maps in a message.
    pub fn file_of(&self, map: &TileMap) -> &str {
        let named = self.maps.named().find(|named| std::ptr::eq(named.1, map));
        named.and_then(|named| self.map_files.get(name_hash(named.0))).map_or("", String::as_str)
    }

    /// The names of all sprites and animations, in order.
    pub fn sprite_names(&self) -> Vec<&str> {
        let mut names = self.names(Kind::Sprite);
        names.sort();
        names
    }

    /// The names of all text files, in order.
    pub fn document_names(&self) -> Vec<&str> {
        let mut names: Vec<_> = self.documents.names().collect();
        names.sort();
        names
    }

    /// Every [`Text`](crate::Text) that was read from its data.
    pub fn texts(&self) -> BTreeSet<String> {
        self.texts.lock().expect("nothing panics under this lock").clone()
    }

    pub(crate) fn add_text(&self, text: String) {
        self.texts.lock().expect("nothing panics under this lock").insert(text);
    }

    pub(crate) fn names(&self, kind: Kind) -> Vec<&str> {
        match kind {
            Kind::Sprite => self.sprites.names().collect(),
            Kind::Sound => self.sounds.names().collect(),
            Kind::Instrument => self.instruments.names().collect(),
            Kind::Font => self.fonts.names().collect(),
            Kind::Level => self.maps.names().chain(self.documents.names()).collect(),
            Kind::Model => self.models.names().collect(),
            Kind::Shader => self.shaders.names().collect(),
            Kind::Spoken | Kind::Row(_) => Vec::new(),
        }
    }

    pub(crate) fn try_document(&self, level: Level) -> Result<&Document, Fault> {
        self.documents.get(level.id).ok_or_else(|| self.documents.missing("data file", level.name))
    }

    /// A text file.
    pub fn document(&self, level: Level) -> &Document {
        self.find(&self.documents, "text file", level.id, level.name).unwrap_or(&self.no_document)
    }

    /// The outline of the first frame of a sprite that is in [`About::hitboxes`](crate::About::hitboxes).
    pub fn outline(&self, sprite: Sprite) -> &Outline {
        self.outlines.get(sprite.id).unwrap_or_else(|| {
            let problem = || format!("the sprite \"{}\" has no hitbox", sprite.name.0);
            self.report(|| Fault::new(problem(), "Add it to `About::hitboxes`."));
            &self.no_outline
        })
    }

    /// The size of a sprite's first frame.
    pub fn size(&self, sprite: Sprite) -> Vec2 {
        self.sprite_row(sprite).map_or(Vec2::ZERO, |row| self.frame(row.first_frame).size)
    }

    /// A sprite's frames and their times.
    pub fn frames(&self, sprite: Sprite) -> Option<&Animation> {
        Some(self.animation(self.sprite_row(sprite)?))
    }

    /// One of a sprite's Aseprite slices, such as a hitbox, so many seconds into its animation. It is
    /// measured from the sprite's pivot.
    pub fn slice(&self, sprite: Sprite, name: &str, seconds: f32) -> Option<Rect> {
        let animation = self.frames(sprite)?;
        let found = animation.areas.iter().find(|area| crate::map::same_name(&area.0, name));
        if found.is_none() {
            self.report(|| {
                Fault::unknown("slice", name, animation.areas.iter().map(|area| area.0.as_str()))
            });
        }
        found?.1[animation.index_at(seconds)]
    }

    /// The seconds that one pass of an animation takes.
    pub fn duration(&self, sprite: Sprite) -> f32 {
        self.sprite_row(sprite).map_or(0.0, |row| self.animation(row).seconds())
    }

    /// The seconds that one of a model's clips takes.
    pub fn clip_seconds(&self, model: impl Into<Model>, clip: &str) -> f32 {
        self.model_row(model.into()).and_then(|row| self.clip(row, clip)).map_or(0.0, |clip| clip.1)
    }

    pub(crate) fn model_row(&self, model: Model) -> Option<&ModelRow> {
        self.find(&self.models, "model", model.id, model.name)
    }

    /// A clip's index and length.
    pub(crate) fn clip(&self, model: &ModelRow, name: &str) -> Option<(u32, f32)> {
        let found = (0..).zip(&model.clips).find(|(_, clip)| clip.0 == name);
        if found.is_none() {
            self.report(|| {
                let names: Vec<_> = model.clips.iter().map(|clip| &clip.0).collect();
                Fault::new(
                    format!("a model has no clip named \"{name}\""),
                    format!("It has {names:?}."),
                )
            });
        }
        found.map(|(index, clip)| (index, clip.1))
    }

    /// What the game worked out from its content in [`About::prepare`](crate::About::prepare).
    ///
    /// # Panics
    /// If nothing of this type was prepared.
    pub fn get<T: Any>(&self) -> &T {
        let found = self.prepared.iter().find_map(|item| item.downcast_ref());
        found.unwrap_or_else(|| panic!("add `{}` with `About::prepare` first", type_name::<T>()))
    }

    #[inline(always)]
    pub(crate) fn sprite_row(&self, sprite: Sprite) -> Option<&SpriteRow> {
        let mask = self.sprite_rows.len().wrapping_sub(1);
        match self.sprite_rows.get(sprite.id as usize & mask) {
            Some(row) if row.id == sprite.id => Some(row),
            _ => self.probe_sprite_row(sprite.id, sprite.name),
        }
    }

    #[cold]
    fn probe_sprite_row(&self, id: u64, name: Name) -> Option<&SpriteRow> {
        let row = self.probe(id).map(|slot| &self.sprite_rows[slot]).filter(|row| row.id == id);
        if row.is_none() {
            self.report(|| self.sprites.missing("sprite", name));
        }
        row
    }

    /// The slot that holds `id`, or the empty one where it belongs.
    fn probe(&self, id: u64) -> Option<usize> {
        let count = self.sprite_rows.len();
        (0..count)
            .map(|step| (id as usize).wrapping_add(step) & (count - 1))
            .find(|&slot| [0, id].contains(&self.sprite_rows[slot].id))
    }

    pub(crate) fn animation(&self, row: &SpriteRow) -> &Animation {
        &self.animations[row.animation as usize]
    }

    /// Keeps the first fault of a run for the host to show.
    #[cold]
    pub(crate) fn report(&self, fault: impl FnOnce() -> Fault) {
        self.fault.get_or_init(fault);
    }
}

/// For hosts, the renderer and the mixer.
impl Content {
    /// A frame by its number.
    pub fn frame(&self, number: u32) -> Frame {
        self.frames[number as usize]
    }

    /// A sound's index in the media.
    pub fn sound_index(&self, sound: Sound) -> Option<u32> {
        self.find(&self.sounds, "sound", sound.id, sound.name).copied()
    }

    /// An instrument's index among the media's sounds.
    pub(crate) fn instrument_index(&self, instrument: Instrument) -> Option<u32> {
        self.find(&self.instruments, "instrument", instrument.id, instrument.name).copied()
    }

    pub(crate) fn shader_index(&self, shader: Shader) -> Option<u32> {
        self.find(&self.shaders, "shader", shader.id, shader.name).copied()
    }

    pub(crate) fn font_index(&self, font: Font) -> Option<u32> {
        self.find(&self.fonts, "font", font.id, font.name).copied()
    }

    fn find<'a, T>(
        &self,
        catalog: &'a Catalog<T>,
        kind: &str,
        id: u64,
        name: Name,
    ) -> Option<&'a T> {
        let item = catalog.get(id);
        if item.is_none() {
            self.report(|| catalog.missing(kind, name));
        }
        item
    }

    /// Fails once the game has asked for something that does not exist.
    pub fn check(&self) -> Result<(), Fault> {
        self.fault.get().cloned().map_or(Ok(()), Err)
    }

    /// A hash of everything that the rules can read. Colours, samples and fonts are not part of it.
    pub fn hash(&self) -> u64 {
        let sprites = self.sprites.all().into_iter().map(|(id, &index)| {
            let animation = &self.animations[index as usize];
            (id, animation, self.frame(animation.frames[0]).size)
        });
        let all = (
            sprites.collect::<Vec<_>>(),
            self.maps.all(),
            self.documents.all(),
            self.outlines.all(),
            self.models.all(),
        );
        let mut bytes = postcard::to_stdvec(&all).expect("content is plain data");
        bytes.extend(self.utterances().flat_map(|line| line.seconds.to_le_bytes()));
        xxhash_rust::xxh3::xxh3_64(&bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_one_of_many_sprites_is_found() {
        let mut content = Content::default();
        for i in 0..2000 {
            let frame = content.add_frame(Frame::centered(Vec2::splat(i as f32)));
            content.add_sprite(&format!("s{i}"), Animation::still(frame));
        }
        for i in 0..2000 {
            assert_eq!(content.size(Sprite::find(&format!("s{i}"))).x, i as f32);
        }
        assert_eq!(content.check(), Ok(()));
    }

    #[test]
    fn a_missing_name_suggests_the_nearest() {
        let mut content = Content::default();
        let frame = content.add_frame(Frame::default());
        content.add_sprite("hero/idle", Animation::still(frame));
        content.add_sprite("coin", Animation::still(frame));
        assert_eq!(content.size(Sprite::named("Hero/idel")), Vec2::ZERO);
        assert!(content.check().unwrap_err().remedy.starts_with("Did you mean \"hero/idle\"?"));
    }

    #[test]
    fn animations_repeat_or_hold_their_last_frame() {
        let mut animation = Animation::timed([(7, 0.5), (8, 0.25)]);
        assert_eq!([0.0, 0.5, 0.8].map(|t| animation.frame_at(t)), [7, 8, 7]);
        animation.once = true;
        assert_eq!(animation.frame_at(9.0), 8);
        assert_eq!(Animation::still(3).frame_at(1.0), 3);
    }
}
