//! The commands for makers, which only this program has.

mod inspect;
mod sound;
mod turntable;

use firecrest_host::Games;
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(clap::Subcommand)]
enum Tool {
    /// Shows a model, a dungeon or a board
    View(inspect::View),
    /// Loads models, dungeons and boards, and reports each fault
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
}

pub fn main(games: Games) -> ExitCode {
    firecrest_host::main_with_tools(games, |tool| match tool {
        Tool::View(options) => inspect::view(&options),
        Tool::Check { paths } => inspect::check(&paths),
        Tool::Sound { folder } => sound::sound(&folder),
    })
}
