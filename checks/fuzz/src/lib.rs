//! Feeds made-up input to every reader that Firecrest has of its own. A panic, a hang or a glut of
//! memory is a finding. `scripts/fuzz` runs it, and names the target in `FUZZ_TARGET`.

mod bundle;
mod data;
mod files;
mod rooms;
mod runs;
mod saves;
mod tuio;

use firecrest_assets::{Files, Loaded};
use firecrest_core::run::Cartridge;
use std::path::PathBuf;
use std::sync::{LazyLock, OnceLock};

struct Target {
    name: &'static str,
    feed: fn(&[u8]),
    /// Good inputs, for the fuzzer to start from.
    seeds: fn() -> Vec<Vec<u8>>,
}

const TARGETS: [Target; 8] = [
    Target { name: "recordings", feed: runs::recording, seeds: runs::recordings },
    Target { name: "snapshots", feed: runs::snapshot, seeds: runs::snapshots },
    Target { name: "saves", feed: saves::feed, seeds: saves::seeds },
    Target { name: "dungeons", feed: data::feed, seeds: data::dungeons },
    Target { name: "content", feed: files::feed, seeds: files::others },
    Target { name: "maps", feed: files::feed, seeds: files::maps_and_atlases },
    Target { name: "rooms", feed: rooms::feed, seeds: rooms::seeds },
    Target { name: "tuio", feed: tuio::feed, seeds: tuio::seeds },
];

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = setting("FUZZ_TARGET");
    TARGETS.iter().find(|target| name == *target.name).expect("there is a target of this name")
});

fn setting(name: &str) -> PathBuf {
    std::env::var_os(name).unwrap_or_else(|| panic!("`scripts/fuzz` sets {name}")).into()
}

/// Tries one input.
pub fn feed(input: &[u8]) {
    (TARGET.feed)(input);
}

/// Puts the seeds into the folder that `FUZZ_CORPUS` names.
pub fn sow() {
    for (number, seed) in (TARGET.seeds)().into_iter().enumerate() {
        std::fs::write(setting("FUZZ_CORPUS").join(format!("seed-{number}")), seed).unwrap();
    }
}

struct Game {
    cartridge: Cartridge,
    loaded: OnceLock<Loaded>,
}

static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let game = |cartridge| Game { cartridge, loaded: OnceLock::new() };
    firecrest_games::all().into_iter().map(game).collect()
});

impl Game {
    fn named(id: &str) -> Option<&'static Self> {
        GAMES.iter().find(|game| game.cartridge.about.id == id)
    }

    fn loaded(&self) -> &Loaded {
        let about = &self.cartridge.about;
        let load = || firecrest_assets::load_muted(about, Files::embedded(about.content)).unwrap();
        self.loaded.get_or_init(load)
    }
}
