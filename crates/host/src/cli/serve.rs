//! The `serve` command, which most games' builds leave out.

use super::Failure;
use crate::Games;

#[cfg(feature = "server")]
pub(crate) use firecrest_server::Options;

#[cfg(not(feature = "server"))]
#[derive(clap::Args)]
#[group(id = "server")]
pub(crate) struct Options {
    #[arg(hide = true, allow_hyphen_values = true)]
    _any: Vec<String>,
}

impl Games {
    #[cfg(feature = "server")]
    pub(super) fn serve(&self, options: Options) -> Result<(), Failure> {
        let load = &|game: &_| self.load(game, &None, None).map(|loaded| loaded.content);
        let home = crate::system::home(self.name())?;
        let program = firecrest_server::Program { games: self.all(), load, home };
        Ok(firecrest_server::serve(options, program)?)
    }

    #[cfg(not(feature = "server"))]
    pub(super) fn serve(&self, _: Options) -> Result<(), Failure> {
        let how = "cargo run --release --features firecrest/server -- serve";
        Err(Failure::Usage(format!("this build has no server; start one with `{how}`")))
    }
}
