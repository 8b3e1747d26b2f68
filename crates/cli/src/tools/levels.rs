//! Text files that are dungeons or boards, which are opened by the game that plays them.

use firecrest_assets::{Files, Loaded, OtherLevel, load_from};
use firecrest_core::run::{Cartridge, Setup};
use firecrest_core::{Document, Fault};
use std::path::Path;

pub fn is_text(path: &Path) -> bool {
    path.extension().is_some_and(|own| {
        ["txt", "csv", "tsv"].iter().any(|known| own.eq_ignore_ascii_case(known))
    })
}

/// A board has lines such as `ladder 3 24`.
fn is_board(document: &Document) -> bool {
    let is_own =
        |word: &str| ["size", "ladder", "snake"].iter().any(|own| own.eq_ignore_ascii_case(word));
    document.lines().any(|line| {
        let mut words = line.words();
        words.next().is_some_and(is_own) && words.next().is_some_and(is_number)
    })
}

fn is_number(word: &str) -> bool {
    word.parse::<f64>().is_ok()
}

/// Whether a text file that was found in a folder is to be checked: notes and lists are not.
pub fn may_be_level(path: &Path) -> bool {
    let has_numbers = |line: firecrest_core::Line| {
        line.words().take(2).filter(|word| is_number(word)).count() == 2
    };
    // One that is not UTF-8 is told by what can be read of it.
    let lossy = |_| {
        std::fs::read(path).map(|bytes| Document {
            text: String::from_utf8_lossy(&bytes).into(),
            ..Document::default()
        })
    };
    read(path)
        .or_else(lossy)
        .map_or(true, |document| is_board(&document) || document.lines().any(has_numbers))
}

fn read(file: &Path) -> Result<Document, Fault> {
    let (files, name) = Files::beside(file)?;
    firecrest_assets::document(&files.into_bytes()[&name])
        .map_err(|fault| fault.in_file(file.display()))
}

pub fn open(file: &Path) -> Result<(Cartridge, Loaded, Setup), Fault> {
    let document = read(file)?;
    let id = if is_board(&document) { "ladders" } else { "shrine" };
    let game = firecrest_games::all()
        .into_iter()
        .find(|game| game.about.id == id)
        .expect("it is one of the games");
    let loaded =
        load_from(&game.about, Files::embedded(game.about.content), Some(OtherLevel::Disk(file)))?;
    let mode = game.about.modes.iter().position(|&mode| mode == "Designer").unwrap_or(0) as u8;
    let setup = Setup { mode, ..Setup::new(&game.about, 0) };
    Ok((game, loaded, setup))
}
