//! Turns a game's files into plain data. Every fault names its file, its place and a remedy.

mod aseprite;
mod document;
mod files;
mod font;
mod formats;
mod gltf;
mod kind;
mod language;
mod ldtk;
mod maps;
mod outline;
mod picture;
mod raster;
mod single;
mod sound;
mod source;
mod sprites;
mod store;
mod tiled;

pub use files::{Files, is_left_out, read_file};
pub use formats::{FORMATS_VARIABLE, Format, needed_formats};
pub use language::{Translation, message_id, nearest_language};
pub use single::{Asset, Single, check, load_file};
pub use sound::EXTENSIONS as SOUND_EXTENSIONS;
pub use source::document;

use firecrest_core::media::Media;
use firecrest_core::replay::LevelFiles;
use firecrest_core::{About, Content, Fault};
use std::path::Path;
use std::sync::Arc;
use store::Store;

/// A game's files, ready to play with.
#[derive(Clone)]
pub struct Loaded {
    /// What its rules may read.
    pub content: Arc<Content>,
    /// Its pixels, samples and fonts.
    pub media: Arc<Media>,
    /// The map that replaced its own, with the files that this refers to.
    pub level: Option<LevelFiles>,
}

/// A map to play instead of the game's own.
#[derive(Clone, Copy)]
pub enum OtherLevel<'a> {
    /// A file.
    Disk(&'a Path),
    /// One that a recording or snapshot carries.
    Carried(&'a LevelFiles),
}

/// Loads the content that is embedded in a game.
pub fn load(about: &About) -> Result<Loaded, Fault> {
    load_from(about, Files::embedded(about.content), None)
}

/// Loads a game's content from some files, perhaps with another level.
pub fn load_from(about: &About, files: Files, level: Option<OtherLevel>) -> Result<Loaded, Fault> {
    load_store(about, Store { files, ..Default::default() }, level)
}

/// Loads a game that will not be heard, which is much quicker: its sounds are not decoded.
pub fn load_muted(about: &About, files: Files) -> Result<Loaded, Fault> {
    load_store(about, Store { files, muted: true, ..Default::default() }, None)
}

fn load_store(about: &About, mut store: Store, level: Option<OtherLevel>) -> Result<Loaded, Fault> {
    maps::load_all(&mut store);
    font::load_all(&mut store);
    gltf::load_all(&mut store);
    sprites::load_all(&mut store);
    outline::trace_all(&mut store, about.hitboxes);
    source::load_all(&mut store);
    sound::load_all(&mut store);
    language::load_all(&mut store);
    let level = level.map(|level| load_level(about, level, &mut store)).transpose();
    let (level, level_file) = store.note(level).flatten().unzip();

    let Store { mut content, media, mut faults, failed, .. } = store;
    let prepared = content.check().and_then(|()| about.finish_loading(&mut content));
    let later = prepared.err().into_iter().flat_map(Fault::each);
    // What the game says of something that did not load only follows from that.
    let is_own = |fault: &Fault| {
        let quotes = |name: &String| {
            ['"', '/'].iter().any(|end| fault.problem.contains(&format!("\"{name}{end}")))
        };
        faults.is_empty() || !fault.file.is_empty() && !failed.iter().any(quotes)
    };
    let later: Vec<_> = later.filter(is_own).collect();
    faults
        .extend(later.into_iter().map(|fault| fault.in_file(level_file.as_deref().unwrap_or(""))));
    Fault::all(faults)?;
    Ok(Loaded { content: Arc::new(content), media: Arc::new(media), level })
}

/// Gives the files that were read, and the map's name for messages.
fn load_level(
    about: &About,
    level: OtherLevel,
    store: &mut Store,
) -> Result<(LevelFiles, String), Fault> {
    let no_level =
        || Fault::new(format!("{} has no map to replace", about.id), "Leave out `--level`.");
    let name = about.level.ok_or_else(no_level)?;
    let (files, path) = match level {
        OtherLevel::Disk(path) => Files::beside(path)?,
        OtherLevel::Carried(level) => (Files::from_iter(level.files.clone()), level.map.clone()),
    };
    store.switch_to(files);
    if store.content.has_document(name) {
        source::load_document(store, name, &path)?;
    } else {
        maps::load(store, name, &path)?;
    }
    let shown = store.files.shown(&path);
    Ok((LevelFiles { map: path, files: std::mem::take(&mut store.files).into_bytes() }, shown))
}
