//! The flags with which cargo makes a build for players.

use crate::tools::project::Project;
use std::path::PathBuf;
use std::process::Command;

/// A panic's message has the path of its source, which would tell the maker's user name. The flags
/// that prevent this would have all other builds done again, so these get a folder of their own.
pub fn packed<'a>(
    project: &Project,
    target: Option<&str>,
    cargo: &'a mut Command,
) -> &'a mut Command {
    let own =
        cargo_config2::Config::load_with_cwd(&project.folder).and_then(|config| match target {
            Some(target) => config.rustflags(target),
            None => config.rustflags(config.host_triple()?),
        });
    let homes = [dirs::home_dir(), std::env::var_os("CARGO_HOME").map(PathBuf::from)];
    let mut flags = own.ok().flatten().unwrap_or_default().flags;
    flags.extend(
        homes.iter().flatten().map(|home| format!("--remap-path-prefix={}=~", home.display())),
    );
    cargo
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\u{1f}"))
        .args(target.iter().flat_map(|target| ["--target", target]));
    cargo.arg("--target-dir").arg(project.target.join("pack"))
}
