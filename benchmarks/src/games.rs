//! The cost of each game's update and display list, over an hour of its bot's play.

use crate::report::{Report, percentile};
use cpu_time::ThreadTime;
use firecrest::testing::{Driver, Rig};
use firecrest::{Game, TICKS_PER_SECOND};
use firecrest_core::canvas::DisplayList;
use firecrest_core::effects::Effects;

pub fn run(report: Report) {
    measure::<firecrest_hunger::Hunger>(&report);
}

fn measure<G: Game>(report: &Report) {
    let (rig, id) = (Rig::<G>::new().expect("the game loads"), G::about().id);
    let (mut list, mut frames, mut thinking) = (DisplayList::default(), Vec::new(), Vec::new());
    for seed in 0.. {
        let (mut run, mut effects) = (rig.start(seed, &[]), Effects::default());
        while !run.is_over() {
            let start = ThreadTime::now();
            let inputs = run.drive(Driver::Bot);
            thinking.push(start.elapsed().as_secs_f64() * 1e6);
            let start = ThreadTime::now();
            run.step(&inputs);
            effects.add(run.ticks(), run.cues());
            run.draw(&mut list, &effects, run.ticks(), 0.5);
            frames.push(start.elapsed().as_secs_f64() * 1e6);
        }
        if frames.len() as u32 >= 3600 * TICKS_PER_SECOND {
            break;
        }
    }
    report.case(
        &format!("{id}-p99"),
        [percentile(frames.clone(), 0.99), 1000.0],
        "us",
        "budget",
        Some(1.0),
    );
    report.case(
        &format!("{id}-worst"),
        [percentile(frames, 1.0), 4000.0],
        "us",
        "budget",
        Some(1.0),
    );
    report.case(
        &format!("info-{id}-bot-worst"),
        [percentile(thinking, 1.0), 4000.0],
        "us",
        "budget",
        None,
    );
}
