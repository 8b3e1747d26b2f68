//! The text files that a game reads itself: dungeons, boards and data. Each part is named `GAME/PATH`.

use crate::{GAMES, Game, bundle, runs};
use firecrest_core::run::{Driver, Setup};
use firecrest_core::{Content, Level, Sprite};
use std::sync::Arc;

/// A copy of what a game's rules can know of its content. Loading it for each input would be too slow.
fn copy(game: &Game) -> Content {
    let (own, mut copy) = (&game.loaded().content, Content::default());
    for number in 0..game.loaded().media.frames.len() {
        copy.add_frame(own.frame(number as u32));
    }
    for name in own.sprite_names() {
        copy.add_sprite(name, own.frames(Sprite::find(name)).unwrap().clone());
    }
    for name in own.document_names() {
        copy.add_document(name, own.document(Level::find(name)).clone());
    }
    own.maps().for_each(|(name, _, map)| copy.add_map(name, name.into(), map.clone()));
    for (path, _) in game.cartridge.about.content {
        let name = path.rsplit_once('.').map_or(*path, |parts| parts.0);
        if path.ends_with(".ogg") {
            copy.add_sound(name, 0);
            copy.add_sound(name.trim_end_matches(char::is_numeric).trim_end_matches('-'), 0);
        }
    }
    copy
}

pub fn feed(input: &[u8]) {
    let Some(&(path, bytes)) = bundle::split(input).first() else { return };
    let Some((id, name)) = path.rsplit_once('.').and_then(|parts| parts.0.split_once('/')) else {
        return;
    };
    let (Some(game), Ok(document)) = (Game::named(id), firecrest_assets::document(bytes)) else {
        return;
    };
    let (about, mut content) = (&game.cartridge.about, copy(game));
    content.add_document(name, document);
    if about.finish_loading(&mut content).is_err() {
        return;
    }
    let content = Arc::new(content);
    for mode in 0..about.modes.len().max(1) as u8 {
        let mut run = game.cartridge.start(content.clone(), Setup { mode, ..Setup::new(about, 1) });
        (0..120).for_each(|_| run.step_by(Driver::Bot));
        runs::show(&run);
    }
}

/// The games' files that have an extension, each under the name that `rename` gives it.
fn own_files(extension: &str, rename: fn(&Game, &str) -> Option<String>) -> Vec<Vec<u8>> {
    let of_game = |game: &'static Game| {
        let about = &game.cartridge.about;
        let files = about.content.iter().filter(|file| file.0.ends_with(extension));
        files.filter_map(move |&(path, bytes)| {
            Some(bundle::join([(format!("{}/{}", about.id, rename(game, path)?).as_str(), bytes)]))
        })
    };
    GAMES.iter().flat_map(of_game).collect()
}

pub fn dungeons() -> Vec<Vec<u8>> {
    let sheet =
        b"Title,Two,,\nplace,1,1,1,\"A, b\"\n,,,\n1000001,60001,0\n,1,4\n,,\n0,0,0\n2000001,6,5\n";
    let mut seeds =
        own_files(".txt", |game, _| Some(format!("{}.txt", game.cartridge.about.level?)));
    seeds.push(bundle::join([("shrine/levels/chosen.txt", &sheet[..])]));
    seeds
}

pub fn tables() -> Vec<Vec<u8>> {
    own_files(".ron", |_, path| {
        (!path.ends_with(".sheet.ron") && path != "sounds.ron").then(|| path.into())
    })
}
