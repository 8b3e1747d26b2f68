//! The `firecrest` program.

use firecrest_core::run::Cartridge;
use firecrest_host::Games;

fn main() -> std::process::ExitCode {
    firecrest_host::main(Games::Several(vec![Cartridge::of::<firecrest_hunger::Hunger>()]))
}
