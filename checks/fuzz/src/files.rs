//! Content files: a bundle is loaded as a content folder, and all that it gives is used.

use crate::{GAMES, Game, bundle, data, setting};
use firecrest_assets::{Loaded, Translation};
use firecrest_core::canvas::DisplayList;
use firecrest_core::model::{Playing, Pose};
use firecrest_core::{About, Canvas, Sprite, Vec2};
use firecrest_kit::Solid;

/// Larger seeds slow the fuzzer down, and show it nothing new.
const MOST_SEED_BYTES: usize = 12_000;

const MAPS_AND_ATLASES: [&str; 11] =
    ["tmx", "tmj", "tsx", "tsj", "world", "ldtk", "json", "xml", "ase", "aseprite", "sheet.ron"];

pub fn feed(input: &[u8]) {
    let files = bundle::split(input);
    let Some(&(first, _)) = files.first() else { return };
    if first.split_once('/').is_some_and(|parts| Game::named(parts.0).is_some()) {
        return data::feed(input);
    } else if [".score", ".recipes"].iter().any(|end| first.ends_with(end)) {
        return read_music(&files);
    }
    let about = About::new("fuzz", "Fuzz");
    let files = files.into_iter().map(|(path, bytes)| (path, bytes.to_vec())).collect();
    match firecrest_assets::check(&about, files) {
        Ok(loaded) => use_all(&about, &loaded),
        Err(fault) => fault.each().for_each(|fault| assert!(!fault.remedy.is_empty(), "{fault}")),
    }
}

fn read_music(files: &[(&str, &[u8])]) {
    let folder = tempfile::tempdir().unwrap();
    for (number, (name, bytes)) in files.iter().enumerate() {
        let extension = if name.ends_with(".score") { "score" } else { "recipes" };
        std::fs::write(folder.path().join(format!("{number}.{extension}")), bytes).unwrap();
    }
    _ = firecrest_synth::read(folder.path());
}

fn use_all(about: &About, Loaded { content, media, .. }: &Loaded) {
    let mut list = DisplayList::default();
    let mut canvas = Canvas::begin(&mut list, about, content).at_time(77, 0.0);
    for (_, _, map) in content.maps() {
        canvas.map(map);
        Solid::from_map(map, 1.0);
        map.tiles_at(Vec2::splat(9.0)).count();
    }
    for name in content.sprite_names() {
        canvas.sprite(Sprite::find(name), Vec2::ZERO);
    }
    for model in &media.models {
        for clip in 0..model.clips.len() as u32 {
            Pose::default().set(model, [Playing { clip, seconds: 0.3, share: 0.5 }]);
        }
    }
    for tag in media.languages.keys() {
        Translation::new(tag, [&media.languages]);
    }
    content.hash();
}

/// The folders that the loading tests have written.
fn loaded_by_tests(are_maps: bool) -> impl Iterator<Item = Vec<u8>> {
    let folders = std::fs::read_dir(setting("FUZZ_LOADED")).unwrap().flatten();
    folders.filter_map(move |folder| {
        let found = walkdir::WalkDir::new(folder.path()).into_iter().flatten();
        let read = |entry: walkdir::DirEntry| {
            let name = entry.path().strip_prefix(folder.path()).ok()?.to_str()?.to_owned();
            Some((name, std::fs::read(entry.path()).ok()?))
        };
        let files: Vec<_> = found.filter_map(read).collect();
        let is_map = |name: &str| MAPS_AND_ATLASES.iter().any(|end| name.ends_with(end));
        (files.iter().any(|file| is_map(&file.0)) == are_maps)
            .then(|| bundle::join(files.iter().map(|(name, bytes)| (name.as_str(), &bytes[..]))))
    })
}

pub fn maps_and_atlases() -> Vec<Vec<u8>> {
    loaded_by_tests(true).filter(|seed| seed.len() < MOST_SEED_BYTES).collect()
}

pub fn others() -> Vec<Vec<u8>> {
    let files = GAMES.iter().flat_map(|game| game.cartridge.about.content).copied();
    let own = files.filter(|file| file.0.ends_with(".glb") || file.0.ends_with(".ftl"));
    let music = firecrest_games::SOURCES.iter().filter(|file| file.1.starts_with("sound/"));
    let own = own.chain(music.map(|file| (file.1, file.2))).map(|file| bundle::join([file]));
    let all = loaded_by_tests(false).chain(own).chain(data::tables());
    all.filter(|seed| seed.len() < MOST_SEED_BYTES).collect()
}
