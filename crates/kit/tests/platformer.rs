//! A body on floors, slopes and platforms.

use firecrest_core::{Random, Rect, Vec2, vec2};
use firecrest_kit::{Body, Gait, Intent, Platform, Routes, Solid, Solids, Stepped};

const GAIT: Gait = Gait::for_tiles(32.0);
const SIZE: Vec2 = vec2(20.0, 30.0);
const STILL: Intent = Intent { run: 0.0, jump: false, drop: false };
const JUMP: Intent = Intent { jump: true, ..STILL };
const RIGHT: Intent = Intent { run: 1.0, ..STILL };

struct Scene {
    body: Body,
    solids: Solids,
    platforms: Vec<Platform>,
    platform_motion: Vec2,
    tick: u32,
}

impl Scene {
    /// The body starts at the origin, and has had two ticks to find its footing.
    fn new(solids: impl IntoIterator<Item = Solid>, platforms: &[Platform]) -> Self {
        let (body, solids) = (Body::new(Vec2::ZERO, SIZE), solids.into_iter().collect());
        let mut scene = Self {
            body,
            solids,
            platforms: platforms.into(),
            platform_motion: Vec2::ZERO,
            tick: 0,
        };
        scene.path(STILL, 2);
        scene
    }

    fn step(&mut self, intent: Intent) -> Stepped {
        self.tick += 1;
        self.platforms.iter_mut().for_each(|p| p.top.add(&self.tick, self.platform_motion));
        self.body.step(&self.tick, &GAIT, intent, &self.solids, &self.platforms)
    }

    fn path(&mut self, intent: Intent, ticks: u32) -> Vec<Vec2> {
        (0..ticks).map(|_| (self.step(intent), self.feet()).1).collect()
    }

    fn feet(&self) -> Vec2 {
        self.body.feet.get()
    }
}

fn block(x: f32, y: f32, width: f32, height: f32) -> Solid {
    Solid::rect(Rect::new(x, y, width, height))
}

fn floor() -> Solid {
    block(-5000.0, 0.0, 10_000.0, 32.0)
}

fn lift(x: f32, y: f32, one_way: bool) -> Platform {
    Platform::new(vec2(x, y), vec2(64.0, 8.0)).one_way(one_way)
}

fn height(path: &[Vec2]) -> f32 {
    -path.iter().map(|feet| feet.y).fold(0.0, f32::min)
}

#[test]
fn a_held_jump_has_its_stated_height_and_a_tap_is_lower() {
    let mut scene = Scene::new([floor()], &[]);
    assert!((height(&scene.path(JUMP, 90)) - GAIT.jump_height).abs() < 0.2);
    assert!(scene.body.grounded(), "holding the button does not jump again");
    scene.step(STILL);
    scene.step(JUMP);
    assert!((0.3..0.5).contains(&(height(&scene.path(STILL, 90)) / GAIT.jump_height)));
}

#[test]
fn running_and_jumping_work_together() {
    let mut scene = Scene::new([floor()], &[]);
    scene.path(RIGHT, 20);
    let path = scene.path(Intent { jump: true, ..RIGHT }, 60);
    assert!(height(&path) > 100.0);
    assert!(
        path.windows(2).all(|pair| (pair[1].x - pair[0].x - GAIT.run_speed / 60.0).abs() < 1e-3)
    );
}

#[test]
fn jumps_forgive_late_and_early_presses_within_their_times() {
    for (ticks, forgiven) in [(0, true), (6, true), (7, false)] {
        let mut scene = Scene::new([block(-50.0, 0.0, 100.0, 32.0)], &[]);
        while scene.body.grounded() {
            scene.step(RIGHT);
        }
        scene.path(RIGHT, ticks.max(1) - 1);
        assert_eq!(scene.step(JUMP).jumped, forgiven, "{ticks} ticks late");
    }
    let falling = || Scene::new([block(-50.0, 200.0, 100.0, 32.0)], &[]);
    let landing = falling().path(STILL, 99).iter().position(|feet| feet.y > 199.9).unwrap() as u32;
    for (ticks, forgiven) in [(0, true), (6, true), (7, false)] {
        let mut scene = falling();
        scene.path(STILL, landing - ticks);
        assert_eq!((0..30).any(|_| scene.step(JUMP).jumped), forgiven, "{ticks} ticks early");
    }
}

#[test]
fn feet_head_and_sides_collide() {
    let mut scene = Scene::new(
        [floor(), block(-200.0, -82.0, 400.0, 32.0), block(60.0, -50.0, 9.0, 50.0)],
        &[],
    );
    assert!((0..20).any(|_| scene.step(JUMP).bumped));
    assert!((scene.body.rect().min.y + 50.0).abs() < 0.01);
    assert!((0..40).any(|_| scene.step(STILL).landed.is_some()));
    assert!((0..40).any(|_| scene.step(RIGHT).blocked));
    assert!(scene.feet().distance(vec2(50.0, 0.0)) < 0.01);
}

#[test]
fn it_slips_round_a_ceiling_corner_and_steps_onto_a_low_ledge() {
    let mut scene =
        Scene::new([floor(), block(7.0, -82.0, 400.0, 32.0), block(99.0, -5.0, 999.0, 5.0)], &[]);
    assert!(height(&scene.path(JUMP, 60)) > 100.0);
    assert!((0..60).all(|_| !scene.step(RIGHT).blocked));
    assert!((scene.feet().y + 5.0).abs() < 0.01);
}

#[test]
fn it_runs_over_tiled_hills_without_slowing_or_leaving_the_ground() {
    for rise in [32.0, 16.0] {
        let level = |i: i32| -rise * (i - 2).min(16 - i).clamp(0, 5) as f32;
        let column = |i: i32| {
            let (x, low) = (i as f32 * 32.0, level(i).max(level(i + 1)));
            let slope = [
                vec2(x, level(i)),
                vec2(x + 32.0, level(i + 1)),
                vec2(x + 32.0, low),
                vec2(x, low),
            ];
            [Solid::polygon(slope), block(x, low, 32.0, 300.0)]
        };
        let mut scene = Scene::new((-9..40).flat_map(column), &[]);
        for run in [1.0, -1.0] {
            scene.path(Intent { run, ..STILL }, 12);
            let mut top = 0.0f32;
            for _ in 0..130 {
                let before = scene.feet();
                scene.step(Intent { run, ..STILL });
                assert!(scene.body.grounded(), "at {before}");
                assert!(
                    (scene.feet().x - before.x - run * GAIT.run_speed / 60.0).abs() < 0.02,
                    "at {before}"
                );
                top = top.min(scene.feet().y);
            }
            assert!((top + 5.0 * rise).abs() < 0.01);
        }
        scene.path(RIGHT, 40);
        scene.path(STILL, 10);
        let resting = scene.feet();
        assert!(
            (scene.body.sag(&scene.solids) - SIZE.x / 2.0 * rise / 32.0).abs() < 0.1,
            "{resting}"
        );
        assert!(
            scene.path(STILL, 600).iter().all(|feet| feet.distance(resting) < 1e-3),
            "it creeps"
        );
    }
}

#[test]
fn a_cliff_cannot_be_walked_up() {
    let cliff = Solid::polygon([vec2(30.0, 0.0), vec2(80.0, -200.0), vec2(80.0, 0.0)]);
    assert!(height(&Scene::new([floor(), cliff], &[]).path(RIGHT, 200)) < 0.1);
}

#[test]
fn the_way_up_through_one_way_platforms_is_the_way_up_without_them() {
    let intent = Intent { run: 0.3, ..JUMP };
    let clear = Scene::new([floor()], &[]).path(intent, 23);
    let planks = (1..=10).map(|i| block(-100.0, -10.0 * i as f32, 400.0, 4.0).one_way(true));
    let mut scene = Scene::new(planks.chain([floor()]), &[lift(0.0, -45.0, true)]);
    scene.platform_motion = vec2(0.5, -0.25);
    assert_eq!(scene.path(intent, 23), clear);

    scene.path(STILL, 60);
    assert!((scene.feet().y + 100.0).abs() < 0.01, "it lands on the highest");
    scene.path(Intent { drop: true, ..STILL }, 60);
    assert!(scene.feet().y.abs() < 0.01, "it drops to the solid floor");
}

#[test]
fn a_rider_keeps_its_place_on_one_or_two_platforms_at_any_speed() {
    let speeds = [0.01, 1.0, 7.3, 40.0, 900.0];
    let ways = [(0.0, -1.0), (0.0, 1.0), (1.0, 0.0), (-0.6, -0.8), (0.6, 0.8)];
    for one_way in [true, false] {
        for platforms in [
            vec![lift(0.0, 0.0, one_way)],
            vec![lift(-32.0, 0.0, one_way), lift(32.0, 0.0, one_way)],
        ] {
            for motion in speeds.into_iter().flat_map(|speed| ways.map(|(x, y)| vec2(x, y) * speed))
            {
                let mut scene = Scene::new([], &platforms);
                let offset = scene.feet() - platforms[0].top.get();
                for tick in 0..120 {
                    scene.platform_motion = if tick < 80 { motion } else { -motion };
                    let stepped = scene.step(STILL);
                    assert!(
                        scene.body.grounded() && stepped == Stepped::default(),
                        "{motion} {stepped:?}"
                    );
                    let drift = (scene.feet() - scene.platforms[0].top.get()).distance(offset);
                    assert!(drift < 0.05, "{motion}, tick {tick}: {drift}");
                }
            }
        }
    }
}

#[test]
fn a_body_lands_on_a_platform_that_rises_past_its_feet_and_again_after_jumping() {
    for speed in [3.0, 50.0, 400.0] {
        let mut scene = Scene::new([], &[lift(0.0, 150.0, true)]);
        scene.platform_motion = vec2(0.0, -speed);
        assert!((0..60).any(|_| scene.step(STILL).landed.is_some()), "{speed}");
        assert!((scene.feet().y - scene.platforms[0].top.get().y).abs() < 0.05);
        assert!(scene.step(JUMP).jumped);
        assert!((0..10).all(|_| (scene.step(JUMP), !scene.body.grounded()).1), "{speed}");
        assert!((0..90).any(|_| scene.step(JUMP).landed.is_some()), "{speed}");
    }
}

#[test]
fn a_solid_platform_shoves_a_body_and_reports_squashing_it() {
    let mut scene =
        Scene::new([floor(), block(100.0, -99.0, 32.0, 99.0)], &[lift(-80.0, -20.0, false)]);
    scene.platform_motion = vec2(2.0, 0.0);
    assert!((0..60).all(|_| !scene.step(STILL).squashed));
    assert!((scene.body.rect().min.x - scene.platforms[0].rect().max.x).abs() < 0.01);
    assert!((0..9).any(|_| scene.step(STILL).squashed));
    assert!(scene.path(STILL, 60).iter().all(|feet| feet.x < 90.01 && feet.y < 0.01));
}

#[test]
fn a_body_put_in_the_floor_comes_out_on_top() {
    let scene = Scene::new([block(-99.0, -9.0, 200.0, 64.0)], &[]);
    assert!(scene.body.grounded() && (scene.feet().y + 9.0).abs() < 0.01);
}

#[test]
fn no_input_gets_a_body_into_or_out_of_a_cluttered_room() {
    for seed in 0..40 {
        let mut random = Random::new(seed);
        let room = Rect::new(-300.0, -300.0, 600.0, 400.0);
        let mut solids: Vec<_> =
            (0..4).map(|i| Solid::polygon([i, (i + 1) % 4].map(|i| room.corners()[i]))).collect();
        while solids.len() < 30 {
            let corner = random.point_in(room);
            let solid = Solid::polygon([0; 3].map(|_| corner + random.direction() * 60.0));
            solids.extend((corner.length() > 110.0).then_some(solid.one_way(random.chance(0.2))));
        }
        let (mut scene, mut intent) = (Scene::new(solids, &[]), STILL);
        for tick in 0..2000 {
            if tick % 13 == 0 {
                intent = Intent {
                    run: random.range(-2.0..2.0),
                    jump: random.chance(0.5),
                    drop: random.chance(0.1),
                };
            }
            scene.step(intent);
            assert!(scene.solids.is_free(scene.body.rect()), "seed {seed}, tick {tick}");
            assert!(room.contains(scene.body.rect().center()), "seed {seed}, tick {tick}");
        }
    }
}

#[test]
fn routes_hold_only_the_spots_that_can_be_reached_and_left() {
    let solids: Solids = [
        block(0.0, 320.0, 640.0, 32.0),
        block(96.0, 224.0, 96.0, 8.0).one_way(true),
        block(416.0, 64.0, 96.0, 32.0),
        block(640.0, 640.0, 96.0, 32.0),
    ]
    .into_iter()
    .collect();
    for start in [None, Some(vec2(450.0, 0.0)), Some(vec2(-500.0, 0.0))] {
        let routes =
            Routes::explore(&solids, &GAIT, SIZE, 32.0, Rect::new(0.0, 0.0, 800.0, 700.0), start);
        let on = |y: f32| routes.arena().iter().filter(|spot| (spot.y - y).abs() < 0.1).count();
        assert!(on(320.0) >= 20 && on(224.0) >= 3, "{start:?}: {:?}", routes.arena());
        assert_eq!((on(64.0), on(640.0)), (0, 0), "too high, and a pit");
    }
}
