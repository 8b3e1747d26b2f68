//! One file by itself, or a whole folder, as `view` and `check` open them.

use crate::kind::Holds;
use crate::{Files, Loaded, Store, load_store, maps, sound, sprites, tiled};
use firecrest_core::document::parse_ron;
use firecrest_core::{About, Fault};
use std::path::Path;

/// What a file is to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asset {
    /// A map, a world, or a tileset that is laid out as a map.
    Map,
    /// A picture or an Aseprite file.
    Picture,
    /// An atlas, or a picture with a sheet.
    Frames,
    /// A sound.
    Sound,
    /// A font.
    Font,
    /// A glTF model.
    Model,
    /// Data, a translation, a template or a shader.
    Unseen,
}

/// A file that was opened by [`load_file`].
pub struct Single {
    /// What it is.
    pub asset: Asset,
    /// Its name in the content.
    pub name: String,
    /// It, and all that it refers to.
    pub loaded: Loaded,
}

/// Loads a game's content as [`load_from`](crate::load_from) does, and also looks for the faults that
/// would show only later: in long sounds, in data that the game does not read, and in unused tilesets.
pub fn check(about: &About, files: Files) -> Result<Loaded, Fault> {
    let mut store = Store { files, thorough: true, ..Store::default() };
    for extension in ["tsx", "tsj", "tx", "tj"] {
        store.load_kind(&[extension], |store, _, path| tiled::load_alone(path, store).map(drop));
    }
    let data = store.assets(&["ron"]).into_values();
    let mut malformed: Vec<_> =
        data.filter_map(|path| check_syntax(&mut store, &path).err()).collect();
    let loaded = load_store(about, store, None);
    // Whatever reads a file says better what is wrong with it.
    let known = Vec::from_iter(loaded.as_ref().err().cloned().into_iter().flat_map(Fault::each));
    malformed.retain(|fault| known.iter().all(|known| known.file != fault.file));
    Fault::all(known.into_iter().chain(malformed)).and(loaded)
}

fn check_syntax(store: &mut Store, path: &str) -> Result<(), Fault> {
    store
        .files
        .decode(path, |bytes| parse_ron::<serde::de::IgnoredAny>(&crate::source::lines(bytes)?))
        .map(drop)
}

/// Opens a file with whatever it refers to, or gives `None` if it is of no kind that a game can have.
/// A picture is cut by the text of a `sheet`, or else by the `.sheet.ron` beside it.
pub fn load_file(about: &About, file: &Path, sheet: Option<&str>) -> Result<Option<Single>, Fault> {
    let (files, path) = Files::beside(file)?;
    let mut store = Store { files, thorough: true, ..Store::default() };
    let (name, extension) = path.rsplit_once('.').unwrap_or((&path, ""));
    let (mut name, extension) = (name.to_string(), extension.to_ascii_lowercase());
    let is = |known: &[&str]| known.contains(&extension.as_str());
    let holds = if is(&["json", "xml"]) { store.holds(&path) } else { Holds::SomethingElse };
    Fault::all(std::mem::take(&mut store.faults))?;
    let asset = if is(&maps::EXTENSIONS) || matches!(holds, Holds::Map | Holds::Project) {
        Asset::Map
    } else if is(&["tsx", "tsj", "tx", "tj"]) || holds == Holds::Tileset {
        let map = tiled::load_alone(&path, &mut store)?;
        store.content.add_map(&name, store.files.shown(&path), map);
        Asset::Map
    } else if is(&sprites::PICTURES) || is(&sprites::ASEPRITE) || holds == Holds::Atlas {
        let beside = format!("{name}.sheet.ron");
        sheet.into_iter().for_each(|text| store.files.insert(&beside, text.into()));
        if store.files.bytes(&beside).is_ok() || holds == Holds::Atlas {
            Asset::Frames
        } else {
            Asset::Picture
        }
    } else if let (true, Some(stem)) = (is(&["ron"]), name.strip_suffix(".sheet")) {
        name = stem.into();
        let is_cut = |other: &String| other.rsplit_once('.').is_some_and(|parts| parts.0 == name);
        for other in store.files.names_beside(&path).into_iter().filter(is_cut) {
            store.files.bytes(&other)?;
        }
        Asset::Frames
    } else if is(&["ron"]) {
        // What it names is not here to be checked.
        check_syntax(&mut store, &path)?;
        store.files = Files::default();
        Asset::Unseen
    } else if is(&sound::EXTENSIONS) {
        Asset::Sound
    } else if is(&["ttf", "otf", "fnt"]) {
        Asset::Font
    } else if is(&["gltf", "glb"]) {
        Asset::Model
    } else if is(&["ftl", "wgsl", "tiled-project"]) {
        Asset::Unseen
    } else {
        return Ok(None);
    };
    Ok(Some(Single { asset, name, loaded: load_store(about, store, None)? }))
}
