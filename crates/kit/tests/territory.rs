//! Regions, the lines that split them, their triangles, and balls.

use firecrest_core::{IVec2, Random, Vec2, ivec2, math, vec2};
use firecrest_kit::{BadLine, BadRegion, Ball, Fence, Lies, Region, Stride, Territory};
use std::collections::BTreeMap;

fn points(pairs: &[(i32, i32)]) -> Vec<IVec2> {
    pairs.iter().map(|&pair| pair.into()).collect()
}

fn square(side: i32) -> Region {
    Region::rectangle(IVec2::ZERO, IVec2::splat(side)).unwrap()
}

fn turn(a: IVec2, b: IVec2, c: IVec2) -> i64 {
    let wide = |point: IVec2| (i64::from(point.x - a.x), i64::from(point.y - a.y));
    wide(b).0 * wide(c).1 - wide(b).1 * wide(c).0
}

/// Clockwise triangles whose inner edges cancel in pairs, leaving just the outline, cover each
/// point inside once and none outside.
fn assert_is_filled(region: &Region) {
    let triangles = region.triangles();
    assert_eq!(triangles.len(), region.corners().len() - 2);
    let mut edges = BTreeMap::new();
    let mut count = |from: IVec2, to: IVec2| {
        *edges.entry((from.to_array(), to.to_array())).or_insert(0) += 1;
        *edges.entry((to.to_array(), from.to_array())).or_insert(0) -= 1;
    };
    for &[a, b, c] in &triangles {
        assert!(turn(a, b, c) > 0, "{region:?}");
        [(a, b), (b, c), (c, a)].into_iter().for_each(|(from, to)| count(from, to));
    }
    region.sides().for_each(|(from, to)| count(to, from));
    assert!(edges.values().all(|&left| left == 0), "{region:?}");
    let area: i64 = triangles.iter().map(|&[a, b, c]| turn(a, b, c)).sum();
    assert_eq!(area, region.doubled_area());
}

/// Tries every pair of sides.
fn is_simple(corners: &[IVec2]) -> bool {
    let count = corners.len();
    let side = |n: usize| (corners[n % count], corners[(n + 1) % count]);
    let is_on = |(a, b): (IVec2, IVec2), p: IVec2| turn(a, b, p) == 0 && (a - p).dot(b - p) <= 0;
    let parts = |(a, b), (c, d)| turn(a, b, c).signum() * turn(a, b, d).signum() < 0;
    (0..count).all(|one| {
        (2..count).all(|ahead| !is_on(side(one), side(one + ahead).0))
            && (0..count)
                .all(|other| !(parts(side(one), side(other)) && parts(side(other), side(one))))
    })
}

/// Wanders with steps of up to `reach`, and gives each finished line to `finished`.
fn scribble(
    random: &mut Random,
    territory: &mut Territory,
    (steps, reach): (u32, i32),
    mut finished: impl FnMut(&mut Territory, &[IVec2]),
) {
    let mut fence = Fence::new(territory.field().corners()[0]);
    for _ in 0..steps {
        let way = ivec2(random.whole(-reach..=reach), random.whole(-reach..=reach));
        if fence.step(territory, fence.tip() + way) == Ok(Stride::Finishes) {
            finished(territory, fence.line());
            let place = vec2(random.range(0.0..30.0), random.range(0.0..30.0));
            let Some(region) = random.pick(territory.open()) else { return };
            fence.restart(region.nearest_wall(place));
        }
    }
}

/// From the left wall of `square(side)` it winds inwards, and out again between its own coils.
fn spiral(coils: i32) -> (i32, Vec<IVec2>) {
    let side = 8 * coils + 8;
    let arm = |inset: i32| {
        let coil = move |n: i32| {
            let (near, far) = (inset + 4 * n, side - inset - 4 * n);
            points(&[(far, near), (far, far), (near, far), (near, near + 4)])
        };
        [ivec2(0, inset)].into_iter().chain((0..coils).flat_map(coil)).collect::<Vec<_>>()
    };
    (side, arm(1).into_iter().chain(arm(2).into_iter().rev()).collect())
}

#[test]
fn a_line_has_a_left_and_a_right_half() {
    let [left, right] = square(10).split(&points(&[(3, 10), (3, 5), (3, 5), (3, 0)])).unwrap();
    assert_eq!(left.corners(), points(&[(3, 0), (3, 10), (0, 10), (0, 0)]));
    assert_eq!(right.corners(), points(&[(3, 10), (3, 0), (10, 0), (10, 10)]));
}

#[test]
fn ends_can_lie_on_corners_and_on_one_side() {
    let cases: [(&[_], _); 6] = [
        (&[(0, 0), (10, 10)], [100, 100]),
        (&[(0, 0), (10, 3)], [30, 170]),
        (&[(2, 0), (4, 3), (7, 0)], [15, 185]),
        (&[(7, 0), (4, 3), (2, 0)], [185, 15]),
        (&[(0, 0), (5, 1), (10, 0)], [10, 190]),
        (&[(0, 4), (1, 1), (0, 0)], [4, 196]),
    ];
    for (line, areas) in cases {
        let (field, line) = (square(10), points(line));
        assert_eq!(field.split(&line).unwrap().map(|half| half.doubled_area()), areas, "{line:?}");
        assert_eq!(field.preview(&line).unwrap().map(|half| half.doubled_area()), areas);
    }
}

#[test]
fn each_bad_line_is_told_why() {
    let notched = [(0, 0), (4, 0), (4, 4), (6, 4), (6, 0), (10, 0), (10, 10), (0, 10)];
    let mut territory = Territory::new(Region::new(points(&notched)).unwrap());
    let cases: [(&[_], _); 16] = [
        (&[], BadLine::TooShort),
        (&[(0, 5), (0, 5)], BadLine::TooShort),
        (&[(0, 5), (i32::MIN, i32::MAX), (10, 5)], BadLine::TooFar),
        (&[(0, 5), (1_000_001, 5)], BadLine::TooFar),
        (&[(0, 5), (2, 5), (2, 7), (0, 5)], BadLine::Closed),
        (&[(0, 5), (5, 5)], BadLine::LooseEnd),
        (&[(-1, 5), (10, 5)], BadLine::LooseEnd),
        (&[(0, 7), (5, 7), (3, 5), (3, 10)], BadLine::MeetsItself),
        (&[(0, 7), (5, 7), (5, 5), (3, 7), (3, 10)], BadLine::MeetsItself),
        (&[(0, 7), (5, 7), (3, 7), (3, 10)], BadLine::MeetsItself),
        (&[(0, 5), (0, 8)], BadLine::MeetsWall),
        (&[(0, 4), (10, 4)], BadLine::MeetsWall),
        (&[(0, 7), (5, 4), (10, 7)], BadLine::MeetsWall),
        (&[(0, 2), (10, 2)], BadLine::MeetsWall),
        (&[(4, 2), (6, 2)], BadLine::Outside),
        (&[(0, 2), (-5, -5), (2, 0)], BadLine::Outside),
    ];
    for (line, problem) in cases {
        assert_eq!(territory.cut(&points(line), |_| false), Err(problem), "{line:?}");
    }
    assert_eq!(territory.doubled_area_captured(), 0);
}

#[test]
fn bad_corners_make_no_region_even_from_a_file() {
    let region = |corners: &[_]| Region::new(points(corners));
    assert_eq!(region(&[]), Err(BadRegion::TooFewCorners));
    assert_eq!(region(&[(0, 0), (1, 1), (0, 0)]), Err(BadRegion::TooFewCorners));
    assert_eq!(region(&[(0, 0), (1, 1), (0, i32::MIN)]), Err(BadRegion::TooFar));
    assert!(matches!(region(&[(0, 0), (1, 1), (2, 2)]), Err(BadRegion::MeetsItself(_))));
    assert_eq!(region(&[(0, 0), (0, 2), (2, 0), (0, 0)]).unwrap().doubled_area(), 4);

    let stored = |corners: &[_]| postcard::to_stdvec(&points(corners)).unwrap();
    assert!(postcard::from_bytes::<Region>(&stored(&[(0, 0), (2, 2), (2, 0), (0, 2)])).is_err());
    assert_eq!(postcard::from_bytes(&postcard::to_stdvec(&square(3)).unwrap()), Ok(square(3)));
}

#[test]
fn on_a_tiny_grid_just_the_simple_outlines_are_regions_and_all_are_filled() {
    let (mut random, mut good) = (Random::new(1), 0);
    for _ in 0..60_000 {
        let count = random.whole(3..=9);
        let mut corners: Vec<_> =
            (0..count).map(|_| ivec2(random.whole(0..=4), random.whole(0..=4))).collect();
        corners.dedup();
        if corners.len() >= 3 && corners.first() != corners.last() {
            let region = Region::new(corners.clone());
            assert_eq!(region.is_ok(), is_simple(&corners), "{corners:?}");
            good += region.iter().inspect(|region| assert_is_filled(region)).count();
        }
    }
    assert!(good > 5000, "{good}");
}

#[test]
fn split_accepts_just_the_lines_that_a_fence_can_draw() {
    let (mut random, mut good) = (Random::new(2), 0);
    let notched = [(0, 0), (2, 0), (3, 3), (4, 0), (6, 0), (6, 3), (6, 6), (2, 6), (0, 4)];
    let territory = Territory::new(Region::new(points(&notched)).unwrap());
    for _ in 0..40_000 {
        let count = random.whole(2..=5) as usize;
        let mut line: Vec<_> =
            (0..count).map(|_| ivec2(random.whole(0..=6), random.whole(0..=6))).collect();
        line.dedup();
        let mut fence = Fence::new(line[0]);
        let is_drawn = line.len() > 1
            && (1..line.len()).all(|n| match fence.step(&territory, line[n]) {
                Ok(Stride::Finishes) => n == line.len() - 1,
                Ok(Stride::Begins | Stride::Draws) => n < line.len() - 1,
                _ => false,
            });
        assert_eq!(territory.field().split(&line).is_ok(), is_drawn, "{line:?}");
        good += u32::from(is_drawn);
    }
    assert!(good > 1000, "{good}");
}

#[test]
fn random_drawings_keep_the_area_and_capture_no_ball() {
    let mut lines = 0;
    for seed in 0..150 {
        let (mut random, mut territory) = (Random::new(seed), Territory::new(square(30)));
        let balls = [(); 4].map(|()| vec2(random.range(0.0..30.0), random.range(0.0..30.0)));
        let mut captured = 0;
        scribble(&mut random, &mut territory, (1500, 1 + seed as i32 % 5), |territory, line| {
            let has_ball = |region: &Region| balls.iter().any(|&ball| region.contains(ball));
            for region in territory.cut(line, has_ball).unwrap() {
                assert!(!has_ball(&region) && is_simple(region.corners()));
                assert_is_filled(&region);
                captured += region.doubled_area();
            }
            let open: i64 = territory.open().iter().map(Region::doubled_area).sum();
            assert_eq!(captured + open, 2 * 30 * 30);
            assert!(balls.iter().all(|&ball| territory.region_at(ball).is_some()));
            lines += 1;
        });
        territory.open().iter().for_each(assert_is_filled);
    }
    assert!(lines > 3000, "{lines}");
}

#[test]
fn whole_points_are_located_as_picks_theorem_counts_them() {
    for seed in 0..20 {
        let mut territory = Territory::new(square(30));
        scribble(&mut Random::new(seed), &mut territory, (200, 4), |territory, line| {
            territory.cut(line, |_| true).unwrap();
        });
        for region in territory.open() {
            let weight = |n: i32| match region.locate(ivec2(n % 33 - 1, n / 33 - 1)) {
                Lies::Inside => 2,
                Lies::OnWall => 1,
                Lies::Outside => 0,
            };
            assert_eq!((0..33 * 33).map(weight).sum::<i64>() - 2, region.doubled_area());
        }
    }
    assert_eq!(square(3).locate(IVec2::MIN), Lies::Outside);
    assert!(!square(3).contains(Vec2::NAN) && !square(3).contains(Vec2::INFINITY));
}

#[test]
fn spirals_of_hundreds_and_of_thousands_of_sides_are_split_and_filled() {
    for coils in [26, 250, 2500] {
        let (side, line) = spiral(coils);
        let halves = square(side).split(&line).unwrap();
        assert!(halves.iter().all(|half| half.corners().len() >= 8 * coils as usize));
        assert_eq!(
            halves[0].doubled_area() + halves[1].doubled_area(),
            square(side).doubled_area()
        );
        halves.iter().for_each(assert_is_filled);
    }
}

#[test]
fn straight_corners_and_the_farthest_ones_are_exact() {
    let along = |from: IVec2, way: IVec2| (0..500).map(move |n| from + way * n);
    let sides = [((0, 0), (1, 0)), ((500, 0), (-1, 1)), ((0, 500), (0, -1))];
    let dotted = sides.into_iter().flat_map(|(from, way)| along(from.into(), way.into()));
    assert_is_filled(&Region::new(dotted).unwrap());

    let far = Region::FARTHEST;
    let field = Region::rectangle(IVec2::splat(-far), IVec2::splat(far)).unwrap();
    let line = points(&[(-far, -far), (far - 1, far - 2), (far, far)]);
    let [left, right] = field.split(&line).unwrap();
    assert_eq!(right.doubled_area() - left.doubled_area(), 4 * i64::from(far));
    assert_eq!(right.locate(IVec2::splat(far - 1)), Lies::Inside);
    [left, right].iter().for_each(assert_is_filled);
}

#[test]
fn a_fence_walks_draws_undoes_and_finishes() {
    let (territory, mut fence) = (Territory::new(square(10)), Fence::new(ivec2(0, 0)));
    let steps = [
        ((-1, 0), Err(BadLine::Outside)),
        ((2, 0), Ok(Stride::Walks)),
        ((2, 1), Ok(Stride::Begins)),
        ((2, 0), Ok(Stride::Undoes)),
        ((2, 2), Ok(Stride::Begins)),
        ((2, 5), Ok(Stride::Draws)),
        ((5, 5), Ok(Stride::Draws)),
        ((2, 3), Err(BadLine::MeetsItself)),
        ((2, 0), Err(BadLine::Closed)),
        ((11, 5), Err(BadLine::MeetsWall)),
        ((4, 5), Ok(Stride::Undoes)),
        ((4, 10), Ok(Stride::Finishes)),
    ];
    for (to, stride) in steps {
        assert_eq!(fence.step(&territory, to.into()), stride, "{to:?}");
    }
    assert_eq!(fence.line(), points(&[(2, 0), (2, 5), (4, 5), (4, 10)]));
}

#[test]
fn walls_are_found_beside_and_ahead() {
    let region = Region::new(points(&[(0, 0), (9, 6), (0, 6)])).unwrap();
    assert_eq!(region.nearest_wall(vec2(4.0, 2.5)), ivec2(3, 2));
    assert_eq!(region.nearest_wall(vec2(-40.0, 3.2)), ivec2(0, 3));
    assert_eq!(region.wall_ahead(vec2(1.0, 4.0), Vec2::X), Some(vec2(6.0, 4.0)));
    assert_eq!(region.wall_ahead(vec2(-1.0, 4.0), Vec2::NEG_X), None);
}

#[test]
fn a_ball_leaves_a_wall_at_the_angle_it_came() {
    let mut ball = Ball::new(vec2(8.9, 5.0), vec2(12.0, 9.0), 1.0);
    let bounces = ball.roll(&1, &[square(10)]);
    assert_eq!((bounces.count, bounces.normal, bounces.at.x), (1, Vec2::NEG_X, 10.0));
    assert!(ball.velocity.abs_diff_eq(vec2(-12.0, 9.0), 1e-4));
    assert!(ball.after(0.2, &[square(10)]).at.get().abs_diff_eq(vec2(6.5, 6.95), 1e-3));
}

#[test]
fn no_ball_escapes_at_any_speed_even_if_it_does_not_fit() {
    for seed in 0..40 {
        let (mut random, mut territory) = (Random::new(seed), Territory::new(square(30)));
        scribble(&mut random, &mut territory, (300, 4), |territory, line| {
            territory.cut(line, |_| true).unwrap();
        });
        for _ in 0..6 {
            let at = vec2(random.range(0.0..30.0), random.range(0.0..30.0));
            let (home, speed) =
                (territory.region_at(at).unwrap(), math::exp(random.range(1.0..9.0)));
            let mut ball = Ball::new(at, random.direction() * speed, random.range(0.0..1.5));
            for tick in 1..150 {
                ball.roll(&tick, territory.open());
                assert!(home.contains(ball.at.get()), "seed {seed}: {ball:?}");
            }
            assert!((ball.velocity.length() / speed - 1.0).abs() < 1e-3);
        }
    }
}

#[test]
fn a_ball_touches_a_line_that_it_grazes_or_leaps() {
    let line = points(&[(50, 0), (50, 50), (60, 50)]);
    let touches = |at, velocity| {
        let mut ball = Ball::new(at, velocity, 1.0);
        ball.roll(&1, &[square(100)]);
        ball.touches(&1, &line)
    };
    assert!(touches(vec2(49.1, 20.0), Vec2::ZERO) && !touches(vec2(48.9, 20.0), Vec2::ZERO));
    assert!(touches(vec2(30.0, 20.0), Vec2::X * 2400.0));
    assert!(touches(vec2(60.9, 30.0), Vec2::Y * 2400.0));
    assert!(!touches(vec2(61.1, 30.0), Vec2::Y * 2400.0));
}
