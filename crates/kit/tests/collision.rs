//! Boxes and circles against walls and each other.

use firecrest_core::{Random, Rect, Vec2, vec2};
use firecrest_kit::{Circle, Hitbox, Solid, Solids};

fn both_shapes(center: Vec2, half: f32) -> [Hitbox; 2] {
    [Rect::centered(center, Vec2::splat(half * 2.0)).into(), Circle::new(center, half).into()]
}

fn thin_room(inside: Rect) -> Vec<Solid> {
    let (Rect { min, max }, size) = (inside, inside.size() + 2.0);
    [
        Rect::new(min.x - 1.0, min.y - 1.0, size.x, 1.0),
        Rect::new(min.x - 1.0, max.y, size.x, 1.0),
        Rect::new(min.x - 1.0, min.y - 1.0, 1.0, size.y),
        Rect::new(max.x, min.y - 1.0, 1.0, size.y),
    ]
    .map(Solid::rect)
    .into()
}

#[test]
fn a_very_fast_body_stays_inside_thin_walls_and_keeps_its_speed() {
    let room = Rect::new(0.0, 0.0, 1280.0, 720.0);
    let solids: Solids = thin_room(room).into_iter().collect();
    let mut random = Random::new(1);
    for mut shape in both_shapes(room.center(), 4.0) {
        let (mut velocity, mut speed) = (Vec2::ZERO, 0.0);
        for tick in 0..100_000 {
            if tick % 500 == 0 {
                let pixels_a_tick =
                    if tick % 1000 == 0 { 10_000.0 } else { random.range(0.0..10_000.0) };
                velocity = random.direction() * pixels_a_tick * 60.0;
                speed = velocity.length();
            }
            shape = shape.moved(solids.bounce(shape, &mut velocity));
            assert_eq!(room.grown(0.05).union(shape.bounds()), room.grown(0.05), "tick {tick}");
            assert_eq!(velocity.length(), speed);
        }
    }
}

#[test]
fn nothing_ends_up_in_or_beyond_slanted_walls() {
    for seed in 0..60 {
        let mut random = Random::new(seed);
        let room = Rect::at(random.direction() * random.range(0.0..20_000.0), vec2(400.0, 300.0));
        let mut walls = thin_room(room);
        for _ in 0..12 {
            let corner = random.point_in(room);
            walls.push(Solid::polygon([0; 3].map(|_| corner + random.direction() * 50.0)));
        }
        let solids: Solids = walls.into_iter().collect();
        for mut shape in both_shapes(random.point_in(room.grown(-10.0)), random.range(1.0..9.0)) {
            let mut velocity = random.direction() * random.range(10.0..30_000.0);
            let (speed, free) = (velocity.length(), solids.is_free(shape));
            for tick in (0..400).filter(|_| free) {
                let push = random.direction() * [0.002, 3.0, 500.0][tick % 3];
                shape = shape.moved(solids.slide(shape, push));
                shape = shape.moved(solids.bounce(shape, &mut velocity));
                assert!(solids.is_free(shape), "seed {seed}, tick {tick}: {shape:?}");
                assert!(room.contains(shape.bounds().center()), "seed {seed}, tick {tick}");
                assert!((velocity.length() / speed - 1.0).abs() < 1e-4);
            }
        }
    }
}

#[test]
fn sliding_along_a_thousand_flush_tiles_loses_no_speed() {
    for tile in [16.0, 7.3, 128.0] {
        for along in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            for into in [along.perp(), -along.perp()] {
                let block =
                    |i: i32| Rect::centered((along * i as f32 + into) * tile, Vec2::splat(tile));
                let solids: Solids = (0..1000).map(|i| Solid::rect(block(i))).collect();
                for mut shape in both_shapes(into * tile / 8.0, tile * 3.0 / 8.0) {
                    let motion = along * tile * 0.37 + into * tile * 0.2;
                    for _ in 0..2690 {
                        let normal = solids.sweep(shape, motion).expect("it is pressed on").normal;
                        assert!(normal.dot(along) > -1e-3, "{normal} opposes {along}");
                        let moved = solids.slide(shape, motion);
                        assert!((moved.dot(along) / (tile * 0.37) - 1.0).abs() < 1e-3, "{moved}");
                        shape = shape.moved(moved);
                    }
                }
            }
        }
    }
}

#[test]
fn sweeps_between_shapes_agree_with_small_steps() {
    let mut random = Random::new(2);
    let area = Rect::new(-60.0, -60.0, 120.0, 120.0);
    let mut hits = 0;
    for _ in 0..3000 {
        let mut shape = || {
            both_shapes(random.point_in(area), random.range(2.0..20.0))[random.below(2) as usize]
        };
        let (a, b) = (shape(), shape());
        let motion = random.direction() * random.range(1.0..200.0);
        let stepped =
            (0..=2000).map(|i| i as f32 / 2000.0).find(|&t| a.moved(motion * t).overlaps(b));
        match (a.sweep(motion, b), stepped) {
            (Some(hit), Some(time)) => {
                assert!((hit.time - time).abs() * motion.length() < 0.2, "{a:?} {b:?} {motion}");
                assert!(hit.time == 0.0 || hit.normal.dot(motion) < 0.0);
                hits += 1;
            }
            // Only a graze may be judged either way.
            (Some(hit), None) => assert!(a.moved(hit.moved - hit.normal * 0.01).overlaps(b)),
            (None, Some(time)) => {
                let aside = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
                assert!(aside.iter().any(|&way| !a.moved(motion * time + way * 0.15).overlaps(b)));
            }
            (None, None) => {}
        }
    }
    assert!(hits > 400, "{hits}");
}

#[test]
fn queries_tell_where_a_shape_can_go() {
    let bowl = [(0, 0), (10, 0), (10, 90), (90, 90), (90, 0), (100, 0), (100, 100), (0, 100)];
    let solids: Solids = [
        Solid::polygon(bowl.map(|(x, y)| vec2(x as f32, y as f32))),
        Solid::rect(Rect::new(10.0, 30.0, 80.0, 2.0)).one_way(true),
    ]
    .into_iter()
    .collect();
    for shape in both_shapes(vec2(50.0, 60.0), 2.0) {
        assert!(solids.is_free(shape) && solids.is_free(shape.moved(vec2(38.0, 0.0))));
        assert!(!solids.is_free(shape.moved(vec2(45.0, 0.0))), "wholly inside the wall");
        assert!(!solids.can_move(shape, vec2(100.0, 0.0)), "the far side is free, but not the way");
        assert!(solids.can_move(shape, vec2(0.0, -50.0)));
        assert!(!solids.can_move(shape.moved(vec2(0.0, -50.0)), vec2(0.0, 50.0)));
        let out = solids.way_out(shape.moved(vec2(0.0, 29.0))).unwrap();
        assert!(out.distance(vec2(0.0, -1.0)) < 0.01, "{out}");
    }
    assert!((solids.ray(vec2(50.0, 60.0), vec2(80.0, 0.0)).unwrap().time - 0.5).abs() < 1e-3);
}

#[test]
fn absurd_numbers_get_an_answer() {
    let solids: Solids = thin_room(Rect::new(0.0, 0.0, 50.0, 50.0)).into_iter().collect();
    let nothing: Solids = [Solid::polygon([])].into_iter().collect();
    for shape in both_shapes(vec2(25.0, 25.0), 2.0) {
        assert_eq!(solids.slide(shape, Vec2::ZERO), Vec2::ZERO);
        assert_eq!(solids.sweep(shape, Vec2::NAN), None);
        assert!(solids.sweep(shape, vec2(1e5, 0.0)).is_some());
        assert_eq!(nothing.sweep(shape, vec2(1e30, 0.0)), None);
    }
}

#[test]
fn a_very_fast_body_never_lodges_in_a_wall() {
    let room = Rect::new(0.0, 0.0, 1280.0, 720.0);
    let (solids, free): (Solids, _) = (thin_room(room).into_iter().collect(), room.grown(-4.0));
    let mut random = Random::new(1);
    for mut shape in both_shapes(room.center(), 4.0) {
        for tick in 0..5000 {
            let mut velocity = random.direction() * random.range(1.0..10_000.0) * 60.0;
            // Each bounce folds the straight path back into the room.
            let straight = shape.bounds().center() - free.min + velocity / 60.0;
            let folded = free.max - (straight.rem_euclid(free.size() * 2.0) - free.size()).abs();
            shape = shape.moved(solids.bounce(shape, &mut velocity));
            assert!(shape.bounds().center().distance(folded) < 2.0, "tick {tick}");
        }
    }
}
