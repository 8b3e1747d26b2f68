//! Shortest 8-way paths, beside the A* of the `pathfinding` crate.

mod maps;

use crate::report::{Report, percentile};
use cpu_time::ThreadTime;
use firecrest::{IVec2, Path, Paths, Random, ivec2};
use maps::Map;
use std::path::PathBuf;

/// So many of a map's trips are timed, spread evenly from the shortest to the longest.
const TRIPS: usize = 150;

type Trip = (IVec2, IVec2, Option<f32>);

pub fn run(report: Report, files: &[PathBuf]) {
    let maps = if files.is_empty() {
        maps::usual()
    } else {
        files.iter().map(|file| Map::read(file)).collect()
    };
    let figures: Vec<_> = maps.iter().map(|map| measure(map, &report)).collect();
    let mean = |index: usize| {
        (figures.iter().map(|times| times[index].ln()).sum::<f64>() / figures.len() as f64).exp()
    };
    maps::hard().iter().for_each(|map| _ = measure(map, &report));
    report.case("info-mean", [mean(0), mean(1)], "us", "pathfinding", Some(125.0));
    report.case("edited-mean", [mean(2), mean(3)], "us", "pathfinding", Some(30.0));
}

/// Gives our time and the peer's on the prepared map, and then on an edited one.
fn measure(map: &Map, report: &Report) -> [f64; 4] {
    let name = &map.name;
    let prepare =
        || Paths::new(map.size, |cell| map.is_open(cell)).expect("it is small enough").prepared();
    let ((mut paths, first), (_, second)) = (timed(prepare), timed(prepare));
    let trips: Vec<_> =
        map.trips.iter().copied().step_by(map.trips.len().div_ceil(TRIPS)).collect();
    let fixed = race(map, &paths, &trips);
    report.case(name, fixed, "us", "pathfinding", Some(5.0));
    let budget = 500.0 * (f64::from(map.size.element_product()) / 512.0 / 512.0).max(1.0);
    report.case(
        &format!("prepare-{name}"),
        [first.min(second) / 1e3, budget],
        "ms",
        "budget",
        Some(1.0),
    );

    // Cells are turned over, and nearly all are turned back, so that it stays the same kind of map.
    let (mut map, mut random, mut repairs) = (map.clone(), Random::new(3), Vec::new());
    for number in 0..500 {
        let cell = map.any_cell(&mut random);
        for _ in 0..if number % 100 == 0 { 1 } else { 2 } {
            map.set(cell, !map.is_open(cell));
            repairs.push(timed(|| paths.set(cell, map.is_open(cell))).1);
        }
    }
    let trips: Vec<_> = trips
        .iter()
        .filter(|trip| paths.are_joined(trip.0, trip.1))
        .map(|trip| (trip.0, trip.1, None))
        .collect();
    let edited = race(&map, &paths, &trips);
    report.case(&format!("info-edited-{name}"), edited, "us", "pathfinding", None);
    report.case(
        &format!("edited-repair-{name}"),
        [percentile(repairs, 0.99), 1000.0],
        "us",
        "budget",
        Some(1.0),
    );
    [fixed[0], fixed[1], edited[0], edited[1]]
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let (start, result) = (ThreadTime::now(), work());
    (result, start.elapsed().as_secs_f64() * 1e6)
}

/// The mean microseconds of a trip for each side, in the best of two turns. Both list every cell.
fn race(map: &Map, paths: &Paths, trips: &[Trip]) -> [f64; 2] {
    let (mut path, mut cells) = (Path::default(), Vec::new());
    let mut ours = |&(from, to, _): &Trip| {
        paths.find_into(from, to, &mut path);
        cells.clear();
        path.cells().for_each(|cell| cells.push(cell));
        std::hint::black_box(&cells);
        path.length()
    };
    let mut best = [f64::MAX; 2];
    for _ in 0..2 {
        let (own, own_time) = timed(|| Vec::from_iter(trips.iter().map(&mut ours)));
        let (other, other_time) =
            timed(|| Vec::from_iter(trips.iter().map(|trip| peer(map, trip.0, trip.1))));
        for ((own, other), trip) in own.into_iter().zip(other).zip(trips) {
            assert!(
                [other, trip.2.unwrap_or(other)].iter().all(|length| (own - length).abs() < 0.02),
                "{}: {trip:?} is {own}",
                map.name
            );
        }
        best = [best[0].min(own_time), best[1].min(other_time)];
    }
    best.map(|time| time / trips.len() as f64)
}

/// With whole costs, the octile estimate, small nodes, and successors that allocate nothing.
fn peer(map: &Map, from: IVec2, to: IVec2) -> f32 {
    const STRAIGHT: u32 = 2378;
    const DIAGONAL: u32 = 3363;
    let (node, cell) = (
        |cell: IVec2| (cell.y << 16 | cell.x) as u32,
        |node: u32| ivec2(node as i32 & 0xffff, node as i32 >> 16),
    );
    let successors = |&at: &u32| {
        let at = cell(at);
        let steps = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)]
            .into_iter()
            .map(IVec2::from);
        steps.filter_map(move |step| {
            let is_straight = step.x == 0 || step.y == 0;
            let is_free = map.is_open(at + step)
                && (is_straight
                    || map.is_open(at + step.with_x(0)) && map.is_open(at + step.with_y(0)));
            is_free.then(|| (node(at + step), if is_straight { STRAIGHT } else { DIAGONAL }))
        })
    };
    let estimate = |&at: &u32| {
        let apart = (to - cell(at)).abs().as_uvec2();
        apart.max_element() * STRAIGHT + apart.min_element() * (DIAGONAL - STRAIGHT)
    };
    let found =
        pathfinding::prelude::astar(&node(from), successors, estimate, |&at| at == node(to));
    found.map_or(0.0, |(_, cost)| (f64::from(cost) / f64::from(STRAIGHT)) as f32)
}
