//! A finished world of 1024 by 1024 cells, beside fastnoise-lite's four octaves of noise alone.

use crate::report::{Report, percentile};
use cpu_time::ThreadTime;
use fastnoise_lite::{FastNoiseLite, FractalType, NoiseType};
use firecrest::prelude::*;
use firecrest_wilds::island::Island;
use std::hint::black_box;

const SIZE: IVec2 = IVec2::splat(1024);
const WAVELENGTH: f32 = 96.0;
const ROUNDS: u64 = 15;

const WATER: u8 = 0;
const SAND: u8 = 1;
const GRASS: u8 = 2;
const FOREST: u8 = 3;

/// The trees are at least so far apart.
const SPACING: f32 = 2.1;

pub struct World {
    kinds: Raster<u8>,
    cliffs: Cliffs,
    rivers: Rivers,
    layers: Vec<TileLayer>,
    trees: Mask,
    rocks: Mask,
    flowers: Mask,
}

pub fn world(seed: u64) -> Result<World, Fault> {
    let heights = Noise::new(seed, WAVELENGTH).octaves(4).heights(SIZE)?;
    let woods = Noise::new(!seed, 24.0).octaves(2).heights(SIZE)?.above(0.0);
    let green = heights.above(-0.04);
    let mut kinds = Raster::of(&heights.above(-0.08), SAND, WATER);
    kinds.paint(&green, GRASS);
    kinds.paint(&green.and(&woods), FOREST);
    kinds.smooth();

    let land = kinds.mask(|kind| kind != WATER);
    let cliffs = Cliffs::new(seed, &land, &heights, &[0.06, 0.16, 0.26]);
    let rivers = Rivers::new(seed, &land, &cliffs, 150);
    let [grass, forest] = [GRASS, FOREST].map(|least| kinds.mask(|kind| kind >= least));

    let room = rivers.walkable.shrunk(1);
    let trees = room.and(&forest).scatter(seed, SPACING);
    let rocks = room.without(&forest).scatter(seed, 11.0);
    let flowers = room.and(&grass.without(&forest).shrunk(1)).clumps(seed, 0.4);

    let terrains = [land.grown(2), land, grass, forest, rivers.water.clone()];
    let terrains = terrains.into_iter().chain(cliffs.tops.iter().cloned());
    let layers = terrains.map(|cells| TileLayer::new(cells, Edges::Corners)).collect();
    Ok(World { kinds, cliffs, rivers, layers, trees, rocks, flowers })
}

fn peer(seed: u64, kind: NoiseType) -> Vec<f32> {
    let mut noise = FastNoiseLite::with_seed(seed as i32);
    noise.set_noise_type(Some(kind));
    noise.set_frequency(Some(1.0 / WAVELENGTH));
    noise.set_fractal_type(Some(FractalType::FBm));
    noise.set_fractal_octaves(Some(4));
    let mut heights = Vec::with_capacity(SIZE.element_product() as usize);
    for y in 0..SIZE.y {
        heights.extend((0..SIZE.x).map(|x| noise.get_noise_2d(x as f32, y as f32)));
    }
    heights
}

/// What was made, and the milliseconds that it took.
fn timed<T>(make: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    let made = black_box(make());
    (made, start.elapsed().as_secs_f64() * 1e3)
}

pub fn run(report: Report) {
    let mut times: [Vec<f64>; 4] = Default::default();
    for seed in 0..ROUNDS {
        let (world, ours) = timed(|| world(seed).expect("the size is allowed"));
        check(&world);
        drop(world);
        let noise = timed(|| Noise::new(seed, WAVELENGTH).octaves(4).heights(SIZE)).1;
        let [simplex, perlin] =
            [NoiseType::OpenSimplex2, NoiseType::Perlin].map(|kind| timed(|| peer(seed, kind)).1);
        times.iter_mut().zip([ours, noise, simplex, perlin]).for_each(|(all, one)| all.push(one));
    }
    let [ours, noise, simplex, perlin] = times.map(|all| percentile(all, 0.5));
    let peer = simplex.min(perlin);
    report.case("world-1024", [ours, peer], "ms", "fastnoise", Some(2.0));
    report.case("info-noise-perlin", [noise, perlin], "ms", "fastnoise", None);
    report.case("info-noise-simplex", [noise, simplex], "ms", "fastnoise", None);

    let island = |seed| timed(|| Island::new(seed, IVec2::ZERO)).1;
    let islands: Vec<_> = (0..1000).map(|seed| island(seed).min(island(seed))).collect();
    report.case(
        "info-island-median",
        [percentile(islands.clone(), 0.5), 4.0],
        "ms",
        "budget",
        None,
    );
    report.case("island-slowest", [percentile(islands, 1.0), 4.0], "ms", "budget", Some(1.0));
}

/// The world must have plenty of everything, and each step must have done its work.
fn check(world: &World) {
    let World { kinds, cliffs, rivers, layers, trees, rocks, flowers } = world;
    assert!(kinds.mask(|kind| kind != WATER).count() > 500_000);
    assert!(cliffs.tops.len() == 3 && cliffs.stairs.len() > 200 && layers.len() == 8);
    assert!(rivers.courses.len() >= 100 && rivers.falls.len() > 100);
    assert!(trees.count() > 25_000 && rocks.count() > 1000 && flowers.count() > 5000);
    for course in &rivers.courses {
        assert_eq!(course.last().and_then(|&mouth| kinds.get(mouth)), Some(WATER));
        assert!(course.is_sorted_by(|&a, &b| cliffs.level(a) >= cliffs.level(b)));
    }
    for way in [ivec2(1, 0), ivec2(0, 1), ivec2(1, 1), ivec2(1, -1), ivec2(2, 0), ivec2(0, 2)] {
        assert_eq!(trees.and(&trees.moved(way)).count(), 0, "trees are {SPACING} apart");
    }
    for cell in (0..SIZE.element_product()).step_by(7).map(|n| ivec2(n % SIZE.x, n / SIZE.x)) {
        let near = Grid::WAYS.map(|way| kinds.get(cell + way));
        let sides = |kind| near.iter().filter(|&&near| near == Some(kind)).count();
        assert!((WATER..=FOREST).all(|kind| kinds.get(cell) == Some(kind) || sides(kind) < 3));
        for layer in layers {
            let corner = |n: i32| u8::from(layer.cells().has(cell + ivec2(n % 2, n / 2) - 1)) << n;
            assert_eq!(layer.tile(cell).unwrap_or(0), (0..4).map(corner).sum::<u8>());
        }
    }
}
