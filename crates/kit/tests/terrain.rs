//! Each step of making terrain, against its definition worked out cell by cell.

use firecrest_core::{IVec2, Random, ivec2};
use firecrest_kit::{Cliffs, Grid, Mask, Noise, Raster, Rivers, Ways};
use std::collections::BTreeSet;

fn cells(size: IVec2) -> impl Iterator<Item = IVec2> + Clone {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| ivec2(x, y)))
}

fn square(center: IVec2, reach: i32) -> impl Iterator<Item = IVec2> {
    cells(IVec2::splat(2 * reach + 1)).map(move |cell| center + cell - reach)
}

/// Sparse and dense ones, of widths on both sides of a whole word.
fn masks() -> impl Iterator<Item = Mask> {
    let sizes =
        [ivec2(1, 1), ivec2(2, 9), ivec2(63, 5), ivec2(64, 8), ivec2(65, 1), ivec2(130, 11)];
    let cases =
        sizes.into_iter().flat_map(|size| [0.0, 0.1, 0.55, 0.95, 1.0].map(|share| (size, share)));
    (0..)
        .zip(cases)
        .map(|(seed, (size, share))| Mask::new(size).unwrap().inverted().thinned(seed, share))
}

fn flood(open: &Mask, starts: impl IntoIterator<Item = IVec2>) -> Mask {
    let (mut reached, mut next) = (open.only([]), Vec::from_iter(starts));
    while let Some(cell) = next.pop() {
        if open.has(cell) && !reached.has(cell) {
            reached.set(cell, true);
            next.extend(Grid::WAYS.map(|way| cell + way));
        }
    }
    reached
}

fn world(seed: u64) -> (Mask, Cliffs, Rivers) {
    let heights = Noise::new(seed, 50.0).octaves(3).heights(ivec2(150, 130)).unwrap();
    let land = heights.above(-0.15);
    let cliffs = Cliffs::new(seed, &land, &heights, &[0.0, 0.12, 0.24]);
    let rivers = Rivers::new(seed, &land, &cliffs, 6);
    (land, cliffs, rivers)
}

#[test]
fn masks_move_grow_shrink_and_round_as_each_cell_would() {
    for mask in masks() {
        let each = |has: &dyn Fn(IVec2) -> bool| Mask::from_fn(mask.size(), has).unwrap();
        for by in
            [(0, 0), (1, 0), (-1, 2), (64, -1), (-64, 0), (-70, 1), (67, 3), (0, -30), (999, 0)]
        {
            assert_eq!(mask.moved(by.into()), each(&|cell| mask.has(cell - IVec2::from(by))));
        }
        for reach in [0, 1, 2, 5] {
            let near = |cell| square(cell, reach.into()).map(|near| mask.has(near));
            assert_eq!(mask.grown(reach), each(&|cell| near(cell).any(|has| has)));
            assert_eq!(mask.shrunk(reach), each(&|cell| near(cell).all(|has| has)));
        }
        assert_eq!(
            mask.rounded(),
            each(&|cell| square(cell, 1).filter(|&n| mask.has(n)).count() >= 5)
        );
        assert_eq!(Raster::of(&mask, 7, 0).mask(|value| value == 7), mask);
        assert_eq!(mask.count() + mask.inverted().count(), cells(mask.size()).count());
    }
}

#[test]
fn regions_holes_and_ways_agree_with_a_flood() {
    for mask in masks() {
        let (regions, gaps) = (mask.regions(), mask.inverted());
        for start in mask.cells().step_by(37) {
            let (reached, ways) = (flood(&mask, [start]), Ways::new(3, &mask, &mask.only([start])));
            assert_eq!(regions.with([start]), reached);
            assert!(regions.largest().count() >= reached.count());
            assert_eq!(Mask::from_fn(mask.size(), |cell| ways.lead_from(cell)).unwrap(), reached);
            let way = Vec::from_iter(ways.from(reached.cells().last().unwrap()));
            assert!(way.array_windows().all(|&[a, b]| mask.has(a) && a.manhattan_distance(b) == 1));
            assert_eq!(way.last(), Some(&start));
        }
        let inner = mask.or(&gaps).shrunk(1);
        assert_eq!(mask.holes(), gaps.without(&flood(&gaps, inner.inverted().cells())));
    }
}

#[test]
fn noise_is_bounded_smooth_and_matches_across_pieces() {
    let noise = Noise::new(5, 20.0).octaves(3).at(ivec2(-40, -25));
    let whole = noise.heights(ivec2(100, 90)).unwrap();
    let piece = noise.at(ivec2(7, -3)).heights(ivec2(30, 30)).unwrap();
    assert!(cells(piece.size()).all(|cell| piece.get(cell) == whole.get(cell + ivec2(47, 22))));
    let at = |cell| whole.get(cell).unwrap();
    let step =
        |cell| (at(cell) - at(cell + IVec2::X)).abs().max((at(cell) - at(cell + IVec2::Y)).abs());
    assert!(cells(whole.size() - 1).all(|cell| step(cell) < 0.2));
    assert!((3000..6000).contains(&whole.above(0.0).count()) && whole.above(0.3).count() > 100);
    let rough = Noise::new(1, 2.3).heights(ivec2(300, 300)).unwrap();
    assert_eq!(rough.mask(|height| height.abs() > 1.0).count(), 0);
}

#[test]
fn a_seed_gives_the_same_bits_everywhere() {
    let heights = Noise::new(1, 20.0).octaves(4).heights(ivec2(70, 60)).unwrap().into_island(1);
    let (land, cliffs, rivers) = world(1);
    let masks = [
        cliffs.walls,
        rivers.walkable,
        land.scatter(1, 3.5),
        land.clumps(1, 0.4),
        land.lakes(1, 20.0),
    ];
    let bits = cells(heights.size()).map(|cell| heights.get(cell).unwrap().to_bits());
    let places = masks.iter().flat_map(Mask::cells).map(|cell| (cell.y << 16 | cell.x) as u32);
    let hash = bits
        .chain(places)
        .fold(0u64, |hash, n| (hash ^ u64::from(n)).wrapping_mul(0x100_0000_01b3));
    assert_eq!(hash, 14_320_482_908_574_725_080);
}

#[test]
fn an_island_has_sea_all_round() {
    for seed in 0..30 {
        let heights =
            Noise::new(seed, 20.0).octaves(3).heights(ivec2(90, 60)).unwrap().into_island(seed);
        let land = heights.above(0.0);
        assert_eq!(land.and(&land.or(&land.inverted()).shrunk(1)), land);
        assert!(land.regions().largest().count() > 900);
        let quarter = heights.above(heights.level_under(0.25, &land)).count();
        assert!(quarter.abs_diff(land.count() / 4) < land.count() / 25);
    }
}

#[test]
fn smoothing_leaves_no_cell_with_another_kind_on_three_sides() {
    let mut random = Random::new(1);
    for (size, kinds) in
        [(ivec2(1, 1), 2), (ivec2(2, 30), 2), (ivec2(70, 40), 2), (ivec2(40, 70), 4)]
    {
        let mut raster = Raster::new(size, 0).unwrap();
        raster.change(|_, _| random.below(kinds));
        raster.smooth();
        for (cell, kind) in cells(size).flat_map(|cell| (0..kinds).map(move |kind| (cell, kind))) {
            let sides =
                Grid::WAYS.iter().filter(|&way| raster.get(cell + way) == Some(kind)).count();
            assert!(sides < 3 || raster.get(cell) == Some(kind));
        }
    }
    let blank = Mask::new(ivec2(9, 9)).unwrap();
    let block = blank.only([ivec2(3, 3)]).grown(1);
    let mut spiked = Raster::of(&block.or(&blank.only((5..8).map(|x| ivec2(x, 3)))), 1, 0);
    spiked.smooth();
    assert_eq!(spiked, Raster::of(&block, 1, 0));
}

#[test]
fn scattered_cells_keep_their_distance_and_leave_no_room() {
    for (mask, distance) in masks().zip([1.5, 2.0, 2.1, 3.7, 9.0, 70.0, 5.0].into_iter().cycle()) {
        let taken = Vec::from_iter(mask.scatter(4, distance).cells());
        let near = |cell: IVec2| {
            taken.iter().filter(|n| (n.distance_squared(cell) as f32) < distance * distance).count()
        };
        assert!(taken.iter().all(|&cell| mask.has(cell) && near(cell) == 1));
        assert!(mask.cells().all(|cell| near(cell) >= 1));
    }
}

#[test]
fn clumps_and_lakes_stay_inside_and_hold_together() {
    let field = Mask::new(ivec2(120, 120)).unwrap().inverted().shrunk(10);
    assert!((2800..3200).contains(&field.thinned(1, 0.3).count()));
    for grown in [field.clumps(1, 0.42), field.lakes(1, 25.0)] {
        assert_eq!(grown.and(&field), grown);
        assert!(
            grown.count() > 500 && grown.regions().at_least(4).count() > grown.count() * 9 / 10
        );
    }
}

#[test]
fn only_stairs_join_levels_and_each_plateau_has_some() {
    for seed in 0..25 {
        let (land, cliffs, _) = world(seed);
        let (walkable, steps) = (land.without(&cliffs.walls), cliffs.steps());
        for (cell, way) in walkable.cells().flat_map(|cell| Grid::WAYS.map(|way| (cell, way))) {
            let climbs = walkable.has(cell + way) && cliffs.level(cell + way) > cliffs.level(cell);
            assert!(!climbs || steps.has(cell) && way == IVec2::NEG_Y);
        }
        assert!(cliffs.tops.len() >= 2);
        for top in &cliffs.tops {
            assert_eq!(
                &flood(top, cliffs.stairs.iter().map(|&stairs| stairs - IVec2::Y)),
                top,
                "{seed}"
            );
        }
    }
}

#[test]
fn rivers_run_down_to_water_and_over_cliffs_only_at_falls() {
    let (mut falls, mut bridges) = (0, 0);
    for seed in 0..25 {
        let (land, cliffs, rivers) = world(seed);
        assert!((1..=6).contains(&rivers.courses.len()));
        for course in &rivers.courses {
            assert!(land.has(course[0]) && !land.has(*course.last().unwrap()));
            assert!(course.iter().all(|&cell| rivers.water.has(cell) || !land.has(cell)));
            for &[from, to] in course.array_windows() {
                assert_eq!(from.manhattan_distance(to), 1);
                assert_eq!(
                    cliffs.level(from),
                    cliffs.level(to) + u8::from(rivers.falls.contains(&to))
                );
            }
        }
        let over_cliffs = BTreeSet::from_iter(
            rivers.water.and(&cliffs.walls.or(&cliffs.faces)).cells().map(<[i32; 2]>::from),
        );
        assert_eq!(
            over_cliffs,
            rivers.falls.iter().flat_map(|at| [[at.x, at.y], [at.x + 1, at.y]]).collect()
        );
        for bridge in &rivers.bridges {
            let way = if bridge.is_across { IVec2::X } else { IVec2::Y };
            assert!((-1..=2).all(|n| rivers.walkable.has(bridge.cell + way * n)));
        }
        (falls, bridges) = (falls + rivers.falls.len(), bridges + rivers.bridges.len());
    }
    assert!(falls > 50 && bridges > 50);
}

#[test]
fn odd_input_has_an_answer_or_a_fault() {
    for size in [IVec2::ZERO, ivec2(5, 0), ivec2(-1, 5), ivec2(4097, 1), IVec2::MAX] {
        assert!(Mask::new(size).unwrap_err().remedy.contains("from 1 to 4096"));
        assert!(Raster::new(size, 0).is_err() && Noise::new(0, 9.0).heights(size).is_err());
    }
    for number in [f32::NAN, 0.0, -3.0, 1e30, f32::INFINITY, f32::NEG_INFINITY] {
        for mask in masks().step_by(2) {
            let noise = Noise::new(0, number).octaves(255).at(IVec2::MAX);
            let mut heights = noise.heights(mask.size()).unwrap().into_island(0);
            assert_eq!(heights.mask(|height| !height.is_finite()).count(), 0);
            let expected = if number > 1.0 { mask.count().min(1) } else { mask.count() };
            assert_eq!(mask.scatter(0, number).count(), expected);
            assert_eq!(mask.clumps(0, number).or(&mask.lakes(0, number)).without(&mask).count(), 0);
            assert_eq!(heights.level_under(number, &mask).is_finite(), mask.count() > 0);
            heights.change(|_, _| number);
            let cliffs = Cliffs::new(0, &mask, &heights, &[number, 0.0]);
            assert!(Rivers::new(0, &mask, &cliffs, usize::MAX).falls.is_empty());
            assert_eq!(mask.moved(IVec2::MIN).or(&mask.shrunk(u16::MAX)).count(), 0);
        }
    }
}
