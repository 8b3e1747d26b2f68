//! The cost of each game's update, display list and rollback, over an hour of its bot's play.

use crate::report::{Report, percentile};
use cpu_time::ThreadTime;
use firecrest_core::canvas::DisplayList;
use firecrest_core::effects::Effects;
use firecrest_core::run::{Cartridge, Driver, Run, Setup};
use firecrest_core::{Content, ticks_in};
use std::sync::Arc;

const AN_HOUR: u32 = ticks_in(3600.0);
/// So that a mode without an end leaves time for the others.
const LONGEST_RUN: u32 = AN_HOUR / 4;
const ROLLED_BACK: u32 = 8;

pub fn run(report: Report) {
    firecrest_games::all().iter().for_each(|game| measure(game, &report));
}

fn measure(game: &Cartridge, report: &Report) {
    let (about, id) = (&game.about, game.about.id);
    let content = firecrest_assets::load(about).expect("the game loads").content;
    let (mut list, mut early_memory) = (DisplayList::default(), 0.0);
    // Written to beforehand, so that filling them does not count as growth.
    let [mut frames, mut thinking] =
        [(); 2].map(|()| std::hint::black_box(vec![1.0; (AN_HOUR + LONGEST_RUN) as usize]));
    frames.clear();
    thinking.clear();
    for seed in 0.. {
        // Every mode, on its hardest difficulty and with all its seats taken.
        let (mode, difficulty) = (
            (seed as usize % about.modes.len().max(1)) as u8,
            about.difficulties.len().saturating_sub(1) as u8,
        );
        let setup = Setup { seed, mode, difficulty, players: *about.players.end() };
        let (mut run, mut effects) = (game.start(content.clone(), setup), Effects::default());
        while !run.is_over() && run.ticks() < LONGEST_RUN {
            let start = ThreadTime::now();
            let inputs = run.drive(Driver::Bot);
            thinking.push(start.elapsed().as_secs_f64() * 1e6);
            let start = ThreadTime::now();
            run.step(&inputs);
            effects.add(run.ticks(), run.cues());
            run.draw(&mut list, &effects, run.ticks(), 0.5);
            frames.push(start.elapsed().as_secs_f64() * 1e6);
            if frames.len() as u32 == AN_HOUR / 6 {
                early_memory = megabytes();
            }
        }
        if frames.len() as u32 >= AN_HOUR {
            break;
        }
    }
    let budget = |case, figures, unit| {
        report.case(&format!("{id}-{case}"), figures, unit, "budget", Some(1.0))
    };
    budget("memory", [megabytes(), early_memory + 1.0], "MB");
    budget("p99", [percentile(frames.clone(), 0.99), 1000.0], "us");
    budget("worst", [percentile(frames, 1.0), 4000.0], "us");
    let bot = [percentile(thinking, 1.0), 4000.0];
    report.case(&format!("info-{id}-bot-worst"), bot, "us", "budget", None);
    if about.online.is_some() {
        budget("rollback-worst", [percentile(rollbacks(game, &content), 1.0), 2000.0], "us");
    }
}

/// The microseconds of going back and running the ticks again, after each tick of ten minutes. As in
/// a room with one player, the bot has to think again for all other seats.
fn rollbacks(game: &Cartridge, content: &Arc<Content>) -> Vec<f64> {
    let (mut times, players) = (Vec::new(), *game.about.players.end());
    for seed in 0.. {
        let setup = Setup { players, ..Setup::new(&game.about, seed) };
        let [mut sure, mut shown, mut pilot] = [(); 3].map(|()| game.start(content.clone(), setup));
        let step = |run: &mut Run, own| {
            if !run.is_over() {
                let inputs = run.drive_empty_seats(|seat| (seat == 0).then_some(own));
                run.step(&inputs);
            }
        };
        while !sure.is_over() {
            pilot.state = sure.state.clone();
            let own = pilot.drive_seat(0, Driver::Bot);
            step(&mut sure, own);
            let start = ThreadTime::now();
            shown.copy(&sure);
            (0..ROLLED_BACK).for_each(|_| step(&mut shown, own));
            times.push(start.elapsed().as_secs_f64() * 1e6);
            if times.len() as u32 == AN_HOUR / 6 {
                return times;
            }
        }
    }
    times
}

fn megabytes() -> f64 {
    memory_stats::memory_stats().expect("the system tells it").physical_mem as f64 / 1e6
}
