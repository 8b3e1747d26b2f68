//! Paths against a plain Dijkstra search, on random maps under random edits.

use firecrest_core::{IVec2, Random, ivec2};
use firecrest_kit::{Grid, Path, Paths};
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone)]
struct Map {
    size: IVec2,
    costs: Vec<u8>,
    body: i32,
    diagonals: bool,
}

impl Map {
    /// Specks, blocks, or both.
    fn random(random: &mut Random, longest: u32) -> Self {
        let size = ivec2(1 + random.below(longest) as i32, 1 + random.below(longest) as i32);
        let specks = *random.pick(&[0, 3, 10, 25, 40]).unwrap();
        let costs =
            (0..size.element_product()).map(|_| u8::from(random.below(100) >= specks)).collect();
        let mut map = Self { size, costs, body: 1, diagonals: true };
        for _ in 0..random.below(12) {
            let (corner, extent) =
                (map.any_cell(random), ivec2(random.below(12) as i32, random.below(12) as i32));
            let block: Vec<_> = map
                .cells()
                .filter(|cell| cell.cmpge(corner).all() && cell.cmple(corner + extent).all())
                .collect();
            block.into_iter().for_each(|cell| map.set(cell, 0));
        }
        map
    }

    fn cells(&self) -> impl Iterator<Item = IVec2> + use<> {
        let size = self.size;
        (0..size.element_product()).map(move |n| ivec2(n % size.x, n / size.x))
    }

    fn any_cell(&self, random: &mut Random) -> IVec2 {
        ivec2(random.below(self.size.x as u32) as i32, random.below(self.size.y as u32) as i32)
    }

    fn set(&mut self, cell: IVec2, cost: u8) {
        self.costs[(cell.y * self.size.x + cell.x) as usize] = cost;
    }

    fn cost(&self, cell: IVec2) -> u8 {
        let own = |cell: IVec2| {
            if cell.min_element() >= 0 && cell.cmplt(self.size).all() {
                self.costs[(cell.y * self.size.x + cell.x) as usize]
            } else {
                0
            }
        };
        let covered =
            (0..self.body * self.body).map(|n| own(cell + ivec2(n % self.body, n / self.body)));
        if covered.clone().any(|cost| cost == 0) { 0 } else { covered.max().unwrap() }
    }

    fn step(&self, from: IVec2, to: IVec2) -> Option<f64> {
        let (by, is_open) = (to - from, |cell| self.cost(cell) > 0);
        let is_step = by.abs().max_element() == 1 && (self.diagonals || by.x == 0 || by.y == 0);
        let is_free = is_open(from)
            && is_open(to)
            && is_open(ivec2(from.x, to.y))
            && is_open(ivec2(to.x, from.y));
        (is_step && is_free).then(|| {
            f64::from(by.length_squared()).sqrt()
                * (f64::from(self.cost(from)) + f64::from(self.cost(to)))
                / 2.0
        })
    }

    fn dijkstra(&self, starts: &[IVec2]) -> BTreeMap<[i32; 2], f64> {
        let open = starts.iter().filter(|&&start| self.cost(start) > 0);
        let (mut known, mut waiting) =
            (BTreeMap::new(), BTreeSet::from_iter(open.map(|start| (0u64, start.to_array()))));
        while let Some((bits, cell)) = waiting.pop_first() {
            if let Entry::Vacant(entry) = known.entry(cell) {
                entry.insert(f64::from_bits(bits));
                let around = (0..9)
                    .map(|n| IVec2::from(cell) + ivec2(n % 3, n / 3) - 1)
                    .filter(|to| !known.contains_key(&to.to_array()));
                waiting.extend(around.filter_map(|to| {
                    Some((
                        (f64::from_bits(bits) + self.step(cell.into(), to)?).to_bits(),
                        to.to_array(),
                    ))
                }));
            }
        }
        known
    }

    fn paths(&self) -> Paths {
        let paths = Paths::with_costs(self.size, |cell| {
            self.costs[(cell.y * self.size.x + cell.x) as usize]
        })
        .unwrap()
        .for_body(self.body as u8);
        if self.diagonals { paths } else { paths.four_way() }
    }

    /// Every step must be one that a body can take.
    fn walk(&self, path: &Path) -> f64 {
        path.cells()
            .zip(path.cells().skip(1))
            .map(|(from, to)| self.step(from, to).expect("a step goes through a wall"))
            .sum()
    }

    fn check(&self, all: &[&Paths], random: &mut Random) {
        let from = self.any_cell(random);
        let best = self.dijkstra(&[from]);
        for (to, paths) in (0..25)
            .map(|_| self.any_cell(random))
            .flat_map(|to| all.iter().map(move |paths| (to, paths)))
        {
            let (path, best) = (paths.find(from, to), best.get(&to.to_array()));
            assert_eq!(
                (path.is_some(), paths.are_joined(from, to)),
                (best.is_some(), best.is_some()),
                "{from} to {to}"
            );
            if let Some((path, best)) = path.zip(best) {
                assert_eq!((path.cells().next(), path.cells().last()), (Some(from), Some(to)));
                assert!(
                    (self.walk(&path) - best).abs() < 1e-3,
                    "{from} to {to}: {path:?} is not {best}"
                );
                assert_eq!(paths.next(from, to), path.cells().nth(1));
            }
        }
    }
}

#[test]
fn every_path_is_a_shortest_one_that_a_body_can_walk() {
    for seed in 0..250 {
        let mut random = Random::new(seed);
        let map = Map::random(&mut random, 70);
        let (plain, prepared) = (map.paths(), map.paths().prepared());
        (0..2).for_each(|_| map.check(&[&plain, &prepared], &mut random));
    }
}

#[test]
fn so_it_is_on_a_large_map_of_specks() {
    let mut random = Random::new(1);
    let costs = (0..200 * 200).map(|_| u8::from(random.below(100) >= 12)).collect();
    let map = Map { size: ivec2(200, 200), costs, body: 1, diagonals: true };
    let prepared = map.paths().prepared();
    (0..6).for_each(|_| map.check(&[&prepared], &mut random));
}

#[test]
fn so_it_is_with_costs_four_ways_and_wide_bodies_under_edits() {
    for seed in 0..120 {
        let mut random = Random::new(seed);
        let mut map = Map {
            body: *random.pick(&[1, 1, 2, 3]).unwrap(),
            diagonals: seed % 4 > 0,
            ..Map::random(&mut random, 70)
        };
        let (before, mut paths) = (map.clone(), map.paths().prepared());
        let shared = paths.clone();
        for _ in 0..3 {
            for _ in 0..random.below(200) {
                let (cell, cost) = (
                    map.any_cell(&mut random),
                    random.below(if seed % 3 == 0 { 9 } else { 2 }) as u8,
                );
                map.set(cell, cost);
                paths.set_cost(cell, cost);
            }
            map.check(&[&paths], &mut random);
        }
        before.check(&[&shared], &mut random);
    }
}

#[test]
fn cells_that_are_not_allowed_are_as_walls() {
    for seed in 0..60 {
        let mut random = Random::new(seed);
        let mut map = Map::random(&mut random, 40);
        let (paths, mut path) = (map.paths().prepared(), Path::default());
        (0..seed).for_each(|_| map.set(map.any_cell(&mut random), 0));
        let from = map.any_cell(&mut random);
        let others = map.clone();
        map.set(from, paths.is_open(from).into());
        let best = map.dijkstra(&[from]);
        for to in [(); 10].map(|()| map.any_cell(&mut random)) {
            let cost = paths
                .find_where(from, to, |cell| others.cost(cell) > 0, &mut path)
                .then(|| map.walk(&path));
            let both = cost.zip(best.get(&to.to_array()));
            assert!(
                cost.is_some() == best.contains_key(&to.to_array())
                    && both.is_none_or(|(cost, best)| (cost - best).abs() < 1e-3)
            );
        }
    }
}

#[test]
fn a_restored_map_gives_the_very_same_paths() {
    for seed in 0..40 {
        let mut random = Random::new(seed);
        let map = Map::random(&mut random, 60);
        let mut paths = map.paths().prepared();
        (0..seed % 2 * 50).for_each(|n| paths.set(map.any_cell(&mut random), n % 2 == 0));
        let mut progress = firecrest_core::Progress::default();
        progress.set("paths", &paths);
        let restored: Paths = progress.get("paths").unwrap().unwrap();
        for [from, to] in [(); 20].map(|()| [(); 2].map(|()| map.any_cell(&mut random))) {
            assert_eq!(restored.find(from, to), paths.find(from, to));
        }
    }
}

#[test]
fn a_flow_leads_by_the_best_way_to_the_nearest_goal_within_its_reach() {
    for seed in 0..60 {
        let mut random = Random::new(seed);
        let mut map = Map { diagonals: seed % 4 > 0, ..Map::random(&mut random, 40) };
        (0..seed % 2 * 100).for_each(|_| map.set(map.any_cell(&mut random), 5));
        let (goals, reach) = (
            [(); 3].map(|()| map.any_cell(&mut random)),
            *random.pick(&[6.1, f32::INFINITY]).unwrap(),
        );
        let (flow, best) = (map.paths().flow(goals, reach), map.dijkstra(&goals));
        for cell in map.cells() {
            let best = best.get(&cell.to_array()).filter(|&&best| best <= f64::from(reach));
            assert_eq!(
                (flow.cost(cell).is_some(), flow.next(cell).is_some()),
                (best.is_some(), best.is_some_and(|&best| best > 0.0))
            );
            if let Some((next, best)) = flow.next(cell).zip(best) {
                assert!(
                    (f64::from(flow.cost(next).unwrap()) + map.step(cell, next).unwrap() - best)
                        .abs()
                        < 1e-3
                );
            }
        }
    }
}

#[test]
fn the_nearest_reachable_cell_is_that() {
    for seed in 0..100 {
        let mut random = Random::new(seed);
        let map = Map::random(&mut random, 100);
        let [from, to] = [(); 2].map(|()| map.any_cell(&mut random));
        let nearest =
            map.dijkstra(&[from]).keys().map(|&cell| to.distance_squared(cell.into())).min();
        let found = map.paths().nearest_reachable(from, to);
        assert_eq!(found.map(|cell| cell.distance_squared(to)), nearest);
        assert!(found.is_none_or(|cell| map.paths().are_joined(from, cell)));
    }
}

#[test]
fn sight_is_stopped_by_every_wall_that_its_line_touches() {
    for seed in 0..40 {
        let mut random = Random::new(seed);
        let map = Map::random(&mut random, 14);
        let paths = map.paths();
        for [from, to] in [(); 40].map(|()| [(); 2].map(|()| map.any_cell(&mut random))) {
            let is_between = |cell: IVec2| {
                cell.cmpge(from.min(to)).all()
                    && cell.cmple(from.max(to)).all()
                    && cell != from
                    && cell != to
            };
            let touches = |cell: IVec2| {
                2 * (to - from).perp_dot(cell - from).abs() <= (to - from).abs().element_sum()
            };
            let is_hidden =
                map.cells().any(|cell| map.cost(cell) == 0 && is_between(cell) && touches(cell));
            assert_eq!(paths.sees(from, to), !is_hidden, "{from} to {to}");
        }
    }
}

#[test]
fn walls_far_places_and_empty_maps_have_plain_answers() {
    let far = [IVec2::NEG_ONE, IVec2::MAX, IVec2::MIN, ivec2(4, 0), ivec2(1, 1)];
    for size in [IVec2::ZERO, ivec2(0, 5), ivec2(-3, 2), ivec2(4, 4)] {
        let mut paths = Paths::new(size, |cell| cell != IVec2::ONE).unwrap().prepared();
        for cell in far {
            paths.set(cell, false);
            assert_eq!(
                [
                    paths.find(cell, IVec2::ZERO),
                    paths.find(IVec2::ZERO, cell),
                    paths.find(cell, cell)
                ],
                [None, None, None]
            );
            assert_eq!(
                (paths.nearest_reachable(cell, IVec2::ZERO), paths.flow([cell], 9.0).cost(cell)),
                (None, None)
            );
            assert_eq!(paths.nearest_reachable(IVec2::ZERO, cell).is_some(), size == ivec2(4, 4));
            assert_eq!(paths.sees(IVec2::ZERO, cell), size == ivec2(4, 4) && cell == IVec2::ONE);
        }
        for reach in [0.0, -1.0, f32::NAN] {
            let flow = paths.flow([IVec2::ZERO], reach);
            assert!(Grid::WAYS.into_iter().all(|cell| flow.cost(cell).is_none()));
        }
    }
    assert!(Paths::new(IVec2::MAX, |_| true).unwrap_err().problem.contains("too large"));
}

#[test]
#[ignore = "needs FIRECREST_CORPUS"]
fn every_moving_ai_scenario_has_its_published_length() {
    let corpus = std::path::PathBuf::from(
        std::env::var_os("FIRECREST_CORPUS").expect("set FIRECREST_CORPUS"),
    );
    let listed = |folder: std::path::PathBuf| {
        folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path())
    };
    let mut count = 0;
    for file in listed(corpus.join("movingai"))
        .flat_map(listed)
        .filter(|file| file.extension().is_some_and(|it| it == "map"))
    {
        let [text, scenarios] = [file.clone(), file.with_added_extension("scen")]
            .map(|file| std::fs::read_to_string(file).unwrap());
        let rows: Vec<_> = text.lines().skip(4).map(str::as_bytes).collect();
        let costs = rows.concat().iter().map(|letter| b".GS".contains(letter).into()).collect();
        let map = Map {
            size: ivec2(rows[0].len() as i32, rows.len() as i32),
            costs,
            body: 1,
            diagonals: true,
        };
        let both = [map.paths(), map.paths().prepared()];
        for line in scenarios.lines().skip(1).filter(|line| !line.trim().is_empty()) {
            let numbers: Vec<f64> =
                line.split_whitespace().skip(4).map(|word| word.parse().unwrap()).collect();
            let [from, to] = [0, 2].map(|at| ivec2(numbers[at] as i32, numbers[at + 1] as i32));
            let [edited, prepared] = both.each_ref().map(|paths| paths.find(from, to).unwrap());
            // Some files give lengths to two decimals, and others to six digits.
            let lengths = [f64::from(edited.length()), map.walk(&prepared)];
            assert!(
                lengths.iter().all(|length| (length - numbers[4]).abs() < 0.0075),
                "{file:?}: {line}: {lengths:?}"
            );
            count += 1;
        }
    }
    assert!(count > 18_000, "{count}");
}
