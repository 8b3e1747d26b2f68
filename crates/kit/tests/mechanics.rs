//! Grids, scrolling, spawning, dice, turns and transitions.

use firecrest_core::canvas::DisplayList;
use firecrest_core::*;
use firecrest_kit::*;

const AREA: Rect = Rect::new(10.0, 20.0, 100.0, 50.0);

#[test]
fn wrapping_space_has_short_ways_and_copies_across_its_edges() {
    let mut random = Random::new(1);
    for _ in 0..1000 {
        let (from, to) = (random.point_in(AREA), random.point_in(AREA.grown(500.0)));
        let way = AREA.way_around(from, to);
        assert!(AREA.contains(AREA.wrap(to)) && way.abs().cmple(AREA.size() / 2.0).all());
        assert!(AREA.way_around(from + way, to).length() < 1e-3);
    }
    assert!(AREA.contains(AREA.wrap(AREA.min - 1e-6)));
    let copies = |x, y| AREA.wrapped_copies(vec2(x, y), 5.0).collect::<Vec<_>>();
    assert_eq!(copies(60.0, 40.0).len(), 1);
    assert_eq!(copies(12.0, 40.0), [vec2(12.0, 40.0), vec2(112.0, 40.0)]);
    assert_eq!(copies(109.0, 69.0).len(), 4);

    let mut ship = Moving::new(vec2(108.0, 30.0));
    ship.add(&1, vec2(4.0, 0.0));
    ship.wrap(AREA);
    assert_eq!((ship.before(&1), ship.get()), (vec2(8.0, 30.0), vec2(12.0, 30.0)));
}

#[test]
fn a_wall_across_a_grid_is_passed_only_by_wrapping() {
    let grid = Grid::new(AREA, 10, 5);
    assert!(
        grid.cells().enumerate().all(|(index, cell)| grid.index(cell) == index
            && grid.cell_at(grid.center(cell)) == Some(cell))
    );
    assert_eq!(grid.cell_at(AREA.min - 0.1), None);
    let steps = |grid: Grid| grid.steps_from([ivec2(1, 0)], |cell| cell.x != 3);
    assert_eq!(
        (steps(grid).to(ivec2(2, 4)), steps(grid).to(ivec2(4, 0)), steps(grid).reached()),
        (Some(5), None, 15)
    );
    let wrapped = steps(grid.wrapping());
    assert_eq!(
        (wrapped.to(ivec2(2, 4)), wrapped.to(ivec2(4, 0)), wrapped.reached()),
        (Some(2), Some(7), 45)
    );
}

#[test]
fn a_scroller_keeps_its_gaps_and_its_size_for_an_hour_at_a_rising_speed() {
    let (mut belt, mut passed) = (Scroller::new(vec2(0.0, 1000.0), vec2(0.0, -50.0)), 0);
    for tick in 1..ticks_in(3600.0) {
        belt.advance(&tick, 100.0 + tick as f32 / 10.0);
        while belt.has_room() {
            belt.add((), 130.0);
        }
        while let Some(thing) = belt.take_passed() {
            assert!(thing.number == passed && thing.at.get().y <= -50.0);
            passed += 1;
        }
        let heights = || belt.iter().map(|thing| thing.at.get().y);
        assert!(heights().zip(heights().skip(1)).all(|(a, b)| (b - a - 130.0).abs() < 0.05));
        assert!(belt.iter().count() <= 9);
    }
    assert!(passed > 100_000);
}

#[test]
fn a_spawner_does_not_drift_when_its_time_is_no_whole_number_of_ticks() {
    let mut spawner = Spawner::new(101, 0.125).after(1.0);
    let due: Vec<_> = (1..2000).filter_map(|tick| Some((tick, spawner.update()?))).collect();
    assert_eq!((due[0], due[100], due.len(), spawner.left()), ((60, 0), (810, 100), 101, 0));
}

#[test]
fn a_wave_waits_until_the_one_before_is_cleared() {
    let (mut waves, mut events) = (Waves::new(1.0), Vec::new());
    for tick in 1..1000 {
        let plan = |wave| (wave < 2).then(|| Spawner::new(2 - wave, 0.5));
        events.extend(
            waves.update(&tick, !(62..300).contains(&tick), plan).map(|event| (tick, event)),
        );
    }
    let spawn = |wave, index| Wave::Spawn { wave, index };
    let wanted = [
        (1, Wave::Begins(0)),
        (61, spawn(0, 0)),
        (91, spawn(0, 1)),
        (300, Wave::Begins(1)),
        (360, spawn(1, 0)),
        (361, Wave::AllCleared),
    ];
    assert_eq!(events, wanted);
}

#[test]
fn a_bag_gives_each_thing_once_before_any_twice_in_changing_orders() {
    let (mut bag, mut random) = (Bag::counted([('a', 2), ('b', 1), ('c', 1)]), Random::new(1));
    let rounds: std::collections::BTreeSet<_> =
        (0..200).map(|_| [(); 4].map(|()| bag.draw(&mut random))).collect();
    assert_eq!(rounds.len(), 12);
    for mut round in rounds {
        round.sort_unstable();
        assert_eq!(round, ['a', 'a', 'b', 'c']);
    }
}

#[test]
fn turns_go_round_past_those_who_are_out() {
    let mut turns = Turns::new(3);
    turns.knock_out(1);
    let mut next = || {
        turns.pass();
        (turns.seat(), turns.round())
    };
    assert_eq!([next(), next(), next()], [(2, 1), (0, 2), (2, 2)]);
}

#[test]
fn every_transition_covers_the_screen_around_its_change_of_scene_and_not_after() {
    let (about, content, mut list) =
        (About::new("", ""), Content::default(), DisplayList::default());
    for wipe in [Wipe::Fade, Wipe::Iris(Vec2::ZERO), Wipe::Curtain(Vec2::Y), Wipe::Bubbles] {
        let transition = Transition::new(&10, wipe, 1.0);
        assert!(transition.midway(&40) && transition.running(&69) && !transition.running(&70));
        let mut shapes_at = |tick| {
            transition.draw(
                &mut Canvas::begin(&mut list, &about, &content).at_time(tick, 0.0),
                Color::BLACK,
            );
            list.shapes.clone()
        };
        for tick in 39..=41 {
            assert!(
                matches!(shapes_at(tick)[..], [shape] if shape.color == Color::BLACK && shape.half.x > 480.0)
            );
        }
        assert!(!shapes_at(25).is_empty() && shapes_at(70).is_empty());
    }
}
