//! The boat, the endless sea, and what is kept of it.

use super::*;
use crate::land::{AREA, PITCH};
use firecrest_core::replay::{Origin, Snapshot};
use firecrest_core::run::Cartridge;
use std::sync::Arc;

fn save(run: &Run) -> Vec<u8> {
    Snapshot::of(run, Origin::of(run, None)).to_bytes()
}

/// In the boat, on a line that runs east between two rows of islands.
fn at_sea(run: &mut Run) {
    let game = game(run);
    (game.boat.is_manned, game.boat.hull.feet) = (true, Moving::new(vec2(0.0, -100.0)));
    game.camera.look_at(game.boat.at());
}

fn sail_to(run: &mut Run, x: i32) {
    let way = (x - game(run).land.place().x).signum() as f32;
    let arrives = (0..ticks_in(3600.0)).any(|_| {
        game(run).hero.fed = 1.0;
        run.step_with(|hands| hands.tilt(MOVE, Vec2::X * way));
        game(run).land.place() == ivec2(x, 0)
    });
    assert!(arrives);
}

#[test]
fn the_boat_is_boarded_stays_on_water_and_is_left_only_at_a_shore() {
    let mut run = alone(|land, at| {
        at == land.island().landing && land.props().near(middle(at), 40.0).count() == 0
    });
    tap(&mut run, USE);
    assert!(game(&mut run).boat.is_manned);
    for _ in 0..180 {
        run.step_with(|hands| hands.tilt(MOVE, Vec2::NEG_Y));
        let game = game(&mut run);
        assert!(game.land.island().ground(cell(game.hero.at())).is_sailable());
    }
    tap(&mut run, USE);
    assert!(!game(&mut run).boat.is_manned && run.chores().run);
    at_sea(&mut run);
    tap(&mut run, USE);
    assert!(game(&mut run).boat.is_manned);
}

#[test]
fn nothing_on_screen_jumps_when_one_island_makes_way_for_the_next() {
    let mut run = RIG.start(1, &[]);
    at_sea(&mut run);
    hold(&mut run, 3.0, |hands| hands.tilt(MOVE, Vec2::X));
    let on_screen = |game: &mut Wilds| game.camera.to_screen(game.boat.at());
    let before = on_screen(game(&mut run));
    sail_to(&mut run, 1);
    assert!(on_screen(game(&mut run)).distance(before) < 0.5);
    assert!(game(&mut run).camera.view().max.x < AREA.min.x + 24.0);
    assert_eq!(PITCH % RIG.content.size(Sprite::named("tiles/sea")).x, 0.0);
}

#[test]
fn what_was_cut_stays_cut_after_a_voyage_and_in_a_save() {
    let (mut run, tree) = beside(PropKind::Oak);
    hold(&mut run, 2.0, |hands| hands.hold(USE, true));
    let island = game(&mut run).land.island().clone();
    at_sea(&mut run);
    sail_to(&mut run, 2);
    assert!(!game(&mut run).land.is_taken(tree.id) && **game(&mut run).land.island() != *island);
    let saved = Snapshot::from_bytes(&save(&run)).unwrap();
    let mut run = saved.resume(&Cartridge::of::<Wilds>(), RIG.content.clone()).unwrap();
    sail_to(&mut run, 0);
    let land = &game(&mut run).land;
    assert!(**land.island() == *island);
    assert!(
        cells().all(|at| land.paths().is_open(at) == (island.is_open(at) || at == tree.prop.cell))
    );
}

#[test]
fn the_order_of_visits_changes_nothing() {
    let places = [ivec2(3, -2), ivec2(-1_000_000, 7), ivec2(0, 1)];
    let [mut one, mut other] = [[0, 1, 2], [2, 0, 1]].map(|order| {
        let mut land = Land::new(5);
        for index in order {
            land.go_to(places[index]);
            let standing = *land.props().iter().nth(index).unwrap();
            land.take(standing);
        }
        land
    });
    for place in places {
        [&mut one, &mut other].into_iter().for_each(|land| land.go_to(place));
        assert!(one.island() == other.island() && one.changes_at(place) == other.changes_at(place));
        assert!(cells().all(|at| one.paths().is_open(at) == other.paths().is_open(at)));
    }
}

#[test]
fn a_long_voyage_keeps_one_island_and_a_state_of_the_same_size() {
    let mut run = RIG.start(1, &[]);
    at_sea(&mut run);
    let sizes = (1..=40).map(|x| {
        let left_behind = Arc::downgrade(game(&mut run).land.island());
        sail_to(&mut run, x);
        assert!(left_behind.upgrade().is_none());
        // Islands differ in how many lairs they have.
        game(&mut run).lairs.all.clear();
        save(&run).len()
    });
    let sizes: Vec<usize> = sizes.collect();
    assert!(sizes.iter().all(|&size| size < sizes[0] + 32), "{sizes:?}");
}

#[test]
fn the_beacons_are_on_three_islands_and_other_summits_have_a_heart() {
    for seed in 0..200 {
        let [first, second, third] = beacons::places(&mut Random::new(seed));
        assert!(first != second && second != third && third != first);
    }
    let mut run = RIG.start(1, &["medium"]);
    game(&mut run).land.go_to(ivec2(9, 9));
    game(&mut run).lairs.all.clear();
    let summit = game(&mut run).land.summit();
    put(&mut run, summit);
    run.wait(1.0);
    assert_eq!((game(&mut run).hero.health.full(), game(&mut run).lit()), (12, 0));
}

#[test]
fn a_beacon_that_is_built_but_dark_raises_the_price_of_the_next() {
    let mut run = RIG.start(1, &[]);
    game(&mut run).land.change().built = true;
    at_sea(&mut run);
    sail_to(&mut run, 1);
    assert_eq!(game(&mut run).beacon_cost().map(|(_, count)| count), [16, 9]);
}
