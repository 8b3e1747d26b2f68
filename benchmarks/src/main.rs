//! Measures Firecrest beside its peers. Run it with `scripts/bench`.
#![expect(clippy::disallowed_methods, reason = "it reads clocks")]

mod audio;
mod games;
mod heap;
mod maps;
mod report;
mod screens;
mod sprites;

use clap::{Parser, ValueEnum};

#[derive(Parser)]
#[command(name = "scripts/bench")]
struct Options {
    name: Benchmark,
    /// Prints one line of JSON for each case
    #[arg(long)]
    json: bool,
    /// Runs the case for graphics cards even on a software driver
    #[arg(long)]
    gpu: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Benchmark {
    /// Drawing many sprites, beside macroquad
    Sprites,
    /// Drawing labels that change, beside macroquad
    Text,
    /// Each game's ticks, played by its bot
    Games,
    /// Widgets, rewinding and saving
    Screens,
    /// Moving spatial voices, beside kira
    Audio,
    /// Loading and scrolling maps of every size, beside the tiled crate
    Maps,
}

fn main() {
    let Options { name, json, gpu } = Options::parse();
    match name {
        Benchmark::Sprites => sprites::run(report::Report::new("sprites", json), gpu),
        Benchmark::Screens => screens::run(report::Report::new("screens", json)),
        Benchmark::Text => sprites::run_text(report::Report::new("text", json)),
        Benchmark::Audio => audio::run(report::Report::new("audio", json)),
        Benchmark::Maps => maps::run(report::Report::new("maps", json)),
        Benchmark::Games => games::run(report::Report::new("games", json)),
    }
}
