//! `wilds` with a thousand trees and animals in memory, and with a million.
//!
//! Its bot plays the same minute in both worlds, which take turns tick by tick.

use crate::report::{Report, percentile};
use cpu_time::ThreadTime;
use firecrest::testing::{Driver, Rig};
use firecrest_core::canvas::DisplayList;
use firecrest_core::effects::Effects;
use firecrest_core::ticks_in;
use firecrest_wilds::Wilds;

const COUNTS: [usize; 2] = [1_000, 1_000_000];
const TICKS: u32 = ticks_in(60.0);
const SEEDS: u64 = 3;

pub fn run(report: Report) {
    let rig = Rig::<Wilds>::new().expect("the game loads");
    let mut frames = [(); 2].map(|()| Vec::new());
    for seed in 0..SEEDS {
        let mut worlds = COUNTS.map(|count| {
            let mut run = rig.start(seed, &[]);
            assert_eq!(run.game_mut::<Wilds>().populate(count), count);
            (run, DisplayList::default(), Effects::default())
        });
        for tick in 0..TICKS as usize {
            // Whichever goes second finds the code warm.
            for side in [tick % 2, 1 - tick % 2] {
                let (run, list, effects) = &mut worlds[side];
                let inputs = run.drive(Driver::Bot);
                let start = ThreadTime::now();
                run.step(&inputs);
                effects.add(run.ticks(), run.cues());
                run.draw(list, effects, run.ticks(), 0.5);
                frames[side].push(start.elapsed().as_secs_f64() * 1e6);
            }
            let [(_, small, _), (_, large, _)] = &worlds;
            assert!(
                small.stamps == large.stamps && small.quads == large.quads,
                "the pictures differ"
            );
        }
    }
    let mean = frames.each_ref().map(|frames| frames.iter().sum::<f64>() / frames.len() as f64);
    let slow = frames.map(|frames| percentile(frames, 0.99));
    for (case, [small, large]) in [("million-mean", mean), ("million-p99", slow)] {
        report.case(case, [large, 1.2 * small], "us", "budget", Some(1.0));
    }
}
