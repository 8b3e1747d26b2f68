//! What holds for every island.

use super::life::Plant;
use super::*;

fn cells() -> impl Iterator<Item = IVec2> {
    (0..SIDE * SIDE).map(|n| ivec2(n % SIDE, n / SIDE))
}

fn around(cell: IVec2) -> impl Iterator<Item = IVec2> {
    (0..9).map(move |n| cell + ivec2(n % 3, n / 3) - 1)
}

fn reach(start: IVec2, is_open: impl Fn(IVec2) -> bool) -> Steps {
    let side = SIDE as u16;
    Grid::new(Rect::at(Vec2::ZERO, SIZE.as_vec2()), side, side).steps_from([start], is_open)
}

#[test]
fn a_thousand_islands_can_be_played() {
    for seed in 0..1000 {
        let island = Island::new(seed, ivec2(seed as i32 % 7 - 3, seed as i32 % 5 - 2));
        println!("seed {seed}");
        all_sites_can_be_reached(&island);
        rivers_run_down_to_water(&island);
        every_cell_has_its_tiles(&island);
        plants_keep_off_edges(&island);
    }
}

fn all_sites_can_be_reached(island: &Island) {
    let on_foot = reach(island.landing, |cell| island.is_open(cell));
    let homes = island.homes.iter().map(|home| home.cell);
    assert!(around(island.beacon).chain(homes).all(|cell| on_foot.to(cell).is_some()));
    assert!(island.height(island.beacon) > 0 && island.homes.len() >= 5);
    assert!(island.is_open(island.landing) && island.ground(island.landing) == Ground::Sand);
    let afloat = reach(IVec2::ZERO, |cell| island.ground(cell).is_sailable());
    assert!(afloat.to(island.mooring).is_some());
    assert_eq!(island.mooring.manhattan_distance(island.landing), 1);
}

fn rivers_run_down_to_water(island: &Island) {
    assert!(!island.rivers.is_empty());
    for River { cells } in &island.rivers {
        let mouth = island.ground(*cells.last().unwrap());
        assert!(matches!(mouth, Ground::Lake | Ground::Shallows), "{mouth:?}");
        for &[from, to] in cells.array_windows() {
            assert!(from.manhattan_distance(to) == 1 && island.height(from) >= island.height(to));
            assert!(matches!(
                island.ground(from),
                Ground::River | Ground::Bridge | Ground::Lake | Ground::Shallows
            ));
        }
    }
}

/// The topmost layer that has a cell must be the right one, and have a tile on each of its corners.
fn every_cell_has_its_tiles(island: &Island) {
    let [reef, shallows, sand, grass, low, middle, high, _, forest, trail, stream] =
        &island.picture.layers;
    for cell in cells() {
        let ground = island.ground(cell);
        let floor = [high, middle, low, grass, sand, shallows, reef];
        let floor = floor.into_iter().find(|layer| layer.cells().has(cell));
        let level = [grass, low, middle, high][usize::from(island.height(cell))];
        let is = |layer: &TileLayer| floor.is_some_and(|floor| std::ptr::eq(floor, layer));
        let (fits, cover) = match ground {
            Ground::Sea => (floor.is_none() || is(reef), None),
            Ground::Shallows => (is(shallows), None),
            Ground::Lake => (is(shallows) || is(reef), None),
            Ground::River | Ground::Bridge if island.height(cell) == 0 => (is(shallows), None),
            Ground::River | Ground::Bridge => (is(level), Some(stream)),
            Ground::Sand => (is(sand), None),
            Ground::Grass => (is(level), None),
            Ground::Forest => (is(level), Some(forest)),
            Ground::Trail => (is(level) || is(sand), Some(trail)),
            Ground::Cliff | Ground::Stairs => (is(level) || is(sand), None),
        };
        assert!(fits, "{ground:?} at {cell}");
        for (layer, corner) in
            floor.into_iter().chain(cover).flat_map(|layer| (0..4).map(move |n| (layer, n)))
        {
            let tile = layer.tile(cell + ivec2(corner % 2, corner / 2));
            assert!(tile.is_some_and(|tile| tile & 8 >> corner != 0), "{ground:?} at {cell}");
        }
    }
}

fn plants_keep_off_edges(island: &Island) {
    let plants = &island.picture.plants;
    assert!(
        plants
            .mask(|plant| plant.is_some_and(|plant| (plant as u8) < Plant::TallGrass as u8))
            .count()
            > 0
    );
    for cell in plants.mask(|plant| plant.is_some()).cells() {
        let meadow = island.picture.layers[7].cells();
        let is_meadow = |cell| island.ground(cell) == Ground::Grass && meadow.has(cell);
        let kind = |cell| (island.ground(cell), island.height(cell), is_meadow(cell));
        assert!(around(cell).all(|near| kind(near) == kind(cell)), "{cell}");
    }
}

#[test]
fn an_island_follows_from_its_seed_and_place_alone() {
    let first = Island::new(1, IVec2::MAX);
    assert!(first != Island::new(1, IVec2::MIN) && first != Island::new(2, IVec2::MAX));
    assert!(first == Island::new(1, IVec2::MAX));
}

#[test]
fn props_are_found_by_cell_and_by_area() {
    let island = Island::new(3, IVec2::ZERO);
    for (index, prop) in island.props.iter().enumerate() {
        assert_eq!(
            Vec::from_iter(around(prop.cell).filter_map(|cell| island.prop_at(cell))),
            [index]
        );
    }
    for (area, least) in
        [(Rect::new(500.0, 900.0, 426.0, 240.0), 5), (Rect::new(-1e9, -1e9, 2e9, 2e9), 150)]
    {
        let touches =
            |prop: &Prop| Rect::at(prop.cell.as_vec2() * TILE, Vec2::splat(TILE)).overlaps(area);
        let expected =
            Vec::from_iter(island.props.iter().enumerate().filter(|(_, prop)| touches(prop)));
        assert!(expected.len() >= least && island.props_in(area).eq(expected));
    }
}
