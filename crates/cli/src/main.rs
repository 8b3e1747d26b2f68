//! The `firecrest` program.

#[cfg(not(target_family = "wasm"))]
mod tools;

use firecrest_host::Games;
#[cfg(target_family = "wasm")]
use firecrest_host::main as run;
#[cfg(not(target_family = "wasm"))]
use tools::main as run;

fn main() -> std::process::ExitCode {
    run(Games::Several(firecrest_games::all()))
}
