//! Hit tests on any shape, and exact bounces.

use firecrest_core::*;
use firecrest_kit::*;

/// A cup that opens upwards, with walls 10 thick.
const CUP: [Vec2; 8] = [
    vec2(0.0, 0.0),
    vec2(10.0, 0.0),
    vec2(10.0, 90.0),
    vec2(90.0, 90.0),
    vec2(90.0, 0.0),
    vec2(100.0, 0.0),
    vec2(100.0, 100.0),
    vec2(0.0, 100.0),
];

#[test]
fn a_concave_polygon_agrees_with_the_boxes_that_it_is_made_of() {
    let boxes = [
        Rect::new(0.0, 0.0, 10.0, 100.0),
        Rect::new(90.0, 0.0, 10.0, 100.0),
        Rect::new(0.0, 90.0, 100.0, 10.0),
    ];
    let (mut random, mut reversed) = (Random::new(1), CUP.to_vec());
    reversed.reverse();
    for _ in 0..3000 {
        let at = random.point_in(CUP.bounds().grown(40.0));
        let probe = Rect::centered(at, Vec2::splat([3.0, 30.0, 300.0][random.below(3) as usize]));
        let (inside, touches) =
            (boxes.iter().any(|b| b.contains(at)), boxes.iter().any(|b| b.overlaps(probe)));
        assert_eq!([CUP.contains(at), reversed.contains(at)], [inside; 2], "{at}");
        assert_eq!([CUP.touches(&probe), probe.touches(&reversed)], [touches; 2], "{probe:?}");

        let (bullet, motion) = (Circle::new(at, 2.0), random.direction() * 10_000.0);
        let hits = boxes.iter().filter_map(|&b| Hitbox::from(bullet).sweep(motion, b));
        let wanted = hits.map(|hit| hit.time).reduce(f32::min).unwrap_or(1.0);
        let found = reversed.hit_by(bullet, motion).map_or(1.0, |hit| hit.time);
        assert!((found - wanted).abs() * 10_000.0 < 0.5, "{at} by {motion}: {found}, not {wanted}");
    }
}

#[test]
fn round_shapes_leave_out_the_corners_of_their_bounds() {
    let (egg, ball) =
        (Ellipse(Rect::new(0.0, 0.0, 40.0, 100.0)), Circle::new(vec2(20.0, 20.0), 20.0));
    assert!(
        egg.contains(vec2(20.0, 99.0))
            && !egg.contains(vec2(3.0, 9.0))
            && !ball.contains(vec2(3.0, 3.0))
    );
    assert!(egg.touches(&ball) && !ball.touches(&Rect::new(-5.0, -5.0, 9.0, 9.0)));
}

#[test]
fn a_ball_among_boxes_keeps_its_speed_mirrors_its_angle_and_reports_each_bounce() {
    let walls = [
        Rect::new(-1.0, -1.0, 1.0, 102.0),
        Rect::new(100.0, -1.0, 1.0, 102.0),
        Rect::new(0.0, -1.0, 100.0, 1.0),
        Rect::new(0.0, 100.0, 100.0, 1.0),
    ];
    let mut random = Random::new(2);
    for speed in [300.0, 9000.0, 200_000.0] {
        let first = random.direction() * speed;
        let (mut at, mut velocity, mut bounces) = (vec2(50.0, 50.0), first, [0; 2]);
        for _ in 0..2000 {
            let ball = Hitbox::from(Rect::centered(at, Vec2::splat(8.0)));
            at += ball.bounce(&mut velocity, &walls, |wall, at| {
                assert!((at[wall / 2] - [4.0, 96.0][wall % 2]).abs() < 0.05);
                bounces[wall / 2] += 1;
            });
            assert!(Rect::new(3.9, 3.9, 92.2, 92.2).contains(at));
        }
        assert!(bounces[0] + bounces[1] > 50);
        assert_eq!(
            velocity,
            first * Vec2::from(bounces.map(|count| if count % 2 == 0 { 1.0 } else { -1.0 }))
        );
    }
}
