//! The commands for makers, which only this program has.

mod check;
mod levels;
mod sound;
mod view;
mod voice;

use firecrest_core::Fault;
use firecrest_host::Games;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

#[derive(clap::Subcommand)]
enum Tool {
    /// Shows a map, a picture, a sheet, a sound, a font, a model, a dungeon or a board
    View(view::View),
    /// Loads files and content folders, and reports every fault
    Check {
        /// Files, or folders to look through
        #[arg(required = true)]
        paths: Vec<PathBuf>,
    },
    /// Makes a game's music and sound effects from its scores and recipes
    Sound {
        /// The game's folder, which holds `sound` and `content`
        folder: PathBuf,
    },
    /// Records the lines that `lines` prints, and that have no recording, with a speech synthesiser
    Voice(voice::Voice),
}

pub fn main(games: Games) -> ExitCode {
    firecrest_host::main_with_tools(games, |tool| match tool {
        Tool::View(options) => view::view(&options),
        Tool::Check { paths } => check::check(&paths),
        Tool::Sound { folder } => sound::sound(&folder),
        Tool::Voice(options) => voice::voice(&options),
    })
}

fn unknown_kind(file: &Path) -> Fault {
    let remedy = "Give a map, a tileset, a picture, an atlas, a sound, a font, a model, a dungeon or a board.";
    Fault::new("this kind of file cannot be opened", remedy).in_file(file.display())
}

/// LDtk keeps a project's separate levels in a folder of the project's name.
fn project_of(level: &Path) -> Option<PathBuf> {
    let is_level = level.extension()?.eq_ignore_ascii_case("ldtkl");
    Some(level.canonicalize().ok().filter(|_| is_level)?.parent()?.with_added_extension("ldtk"))
}
