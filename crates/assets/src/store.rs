//! Content and media while they are being loaded from files.

use crate::Files;
use crate::kind::Holds;
use crate::picture::{Key, Opened};
use crate::tiled::Classes;
use firecrest_core::content::Frame;
use firecrest_core::media::{Cutout, Media, Picture, Pixels};
use firecrest_core::{Content, Fault, Rect, TileMap, UVec2, Vec2};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

#[derive(Default)]
pub(crate) struct Store {
    pub files: Files,
    /// By path and key colour.
    pub pictures: BTreeMap<(String, Key), Opened>,
    /// Pictures that are no sprites, because a map, a font, an atlas or a model has them.
    pub cut_up: BTreeSet<String>,
    pub textures: BTreeMap<String, Arc<Pixels>>,
    /// By path, for the worlds that they are parts of.
    pub maps: BTreeMap<String, Rc<TileMap>>,
    pub holds: BTreeMap<String, Holds>,
    pub classes: Rc<Classes>,
    pub white_frame: Option<u32>,
    pub pixels: u64,
    pub muted: bool,
    /// Whether long sounds are decoded to their end, to find any fault in them.
    pub thorough: bool,
    pub content: Content,
    pub media: Media,
    pub faults: Vec<Fault>,
    /// The names of what did not load.
    pub failed: Vec<String>,
}

impl Store {
    /// Keeps the content's frames and the media's in step.
    pub fn add_frame(&mut self, picture: &Picture, area: Rect, frame: Frame) -> u32 {
        self.media.frames.push(Cutout { picture: picture.clone(), area });
        self.content.add_frame(frame)
    }

    /// A frame to tint and stretch into a block of colour.
    pub fn white_frame(&mut self) -> u32 {
        let frame = self.white_frame.unwrap_or_else(|| {
            let white = Picture::Pixels(Arc::new(Pixels::from_fn(UVec2::ONE, |_, _| [255; 4])));
            self.add_frame(&white, Rect::new(0.0, 0.0, 1.0, 1.0), Frame::centered(Vec2::ONE))
        });
        *self.white_frame.insert(frame)
    }

    /// Goes on with other files, which may have the same paths.
    pub fn switch_to(&mut self, files: Files) {
        self.files = files;
        self.pictures.clear();
        self.maps.clear();
        self.holds.clear();
    }

    /// Keeps a fault for the end, so that one run finds them all.
    pub fn note<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.faults.push(fault)).ok()
    }

    /// Tells `view` and `check` of something in a file that is left out, once for each file.
    pub fn omit(&mut self, note: Fault) {
        let is_same = |known: &Fault| known.file == note.file && known.problem == note.problem;
        if !self.media.omissions.iter().any(is_same) {
            self.media.omissions.push(note);
        }
    }

    /// The names and paths of the files with one of some extensions.
    pub fn assets(&mut self, extensions: &[&str]) -> BTreeMap<String, String> {
        self.files.assets(extensions, &mut self.faults)
    }

    /// Loads each of some files, by name and path, whatever is wrong with the others.
    pub fn load_each(
        &mut self,
        files: impl IntoIterator<Item = (String, String)>,
        mut load: impl FnMut(&mut Self, &str, &str) -> Result<(), Fault>,
    ) {
        for (name, path) in files {
            if let Err(fault) = load(self, &name, &path) {
                self.faults.push(fault.in_file(self.files.shown(&path)));
                self.failed.push(name);
            }
        }
    }

    /// The same, for the files with one of some extensions.
    pub fn load_kind(
        &mut self,
        extensions: &[&str],
        load: impl FnMut(&mut Self, &str, &str) -> Result<(), Fault>,
    ) {
        let files = self.assets(extensions);
        self.load_each(files, load);
    }
}
