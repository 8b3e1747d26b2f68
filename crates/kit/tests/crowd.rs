//! `Crowd` against a plain list, and spraying, steering and cell walls.

use firecrest_core::canvas::DisplayList;
use firecrest_core::{Camera, Canvas, Content, IVec2, Random, Rect, Vec2, ivec2, vec2};
use firecrest_core::{Sprite, content::Animation, content::Frame};
use firecrest_kit::{CellWalls, Crowd, Paths, Placed, Spawner, Spray, Walker, Walls, Wander};

const ODD: [f32; 7] = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 1e30, -1e30, 0.0, f32::MAX];
const WORLD: Rect = Rect::new(-1500.0, -1500.0, 3000.0, 3000.0);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Thing(u32, Vec2);

impl Placed for Thing {
    fn at(&self) -> Vec2 {
        self.1
    }
}

fn ids<'a>(things: impl Iterator<Item = &'a Thing>) -> Vec<u32> {
    let mut ids: Vec<u32> = things.map(|thing| thing.0).collect();
    ids.sort_unstable();
    ids
}

#[test]
fn a_crowd_agrees_with_a_list_while_things_move_and_leave() {
    for seed in 0..20 {
        let mut random = Random::new(seed);
        let mut list: Vec<Thing> = (0..400).map(|id| Thing(id, random.point_in(WORLD))).collect();
        let mut crowd: Crowd<Thing> = list.iter().copied().collect();
        for round in 0..60 {
            let area = Rect::around([random.point_in(WORLD), random.point_in(WORLD)]).unwrap();
            let (center, radius) = (area.center(), area.size().x);
            assert_eq!(ids(crowd.within(area)), ids(list.iter().filter(|it| area.contains(it.1))));
            let near = list.iter().filter(|it| it.1.distance(center) <= radius);
            assert_eq!(ids(crowd.near(center, radius)), ids(near));

            let wake = |thing: &mut Thing| {
                let mut random = Random::with_stream(round, thing.0.into());
                thing.1 += random.direction() * random.range(0.0..500.0);
                !random.chance(0.05)
            };
            crowd.update(area, wake);
            list.retain_mut(|thing| !area.contains(thing.1) || wake(thing));
            assert!(crowd.len() == list.len() && crowd.iter().all(|it| list.contains(it)));
        }
        let copy: Crowd<Thing> = crowd.iter().copied().collect();
        assert!(copy.within(WORLD).eq(crowd.within(WORLD)), "a restored crowd keeps its order");
    }
}

#[test]
fn a_lone_traveller_leaves_no_trail_of_squares() {
    let mut crowd: Crowd<Vec2> = [Vec2::ZERO].into_iter().collect();
    for _ in 0..5000 {
        crowd.update(Rect::new(0.0, 0.0, 1e9, 1.0), |at| {
            at.x += 300.0;
            true
        });
    }
    assert!(format!("{crowd:?}").matches("[]").count() < 300);
}

#[test]
fn odd_places_and_areas_get_their_documented_answers() {
    let places = ODD.into_iter().flat_map(|x| ODD.map(|y| vec2(x, y)));
    let list: Vec<Thing> = (0..).zip(places.clone()).map(|(id, at)| Thing(id, at)).collect();
    let mut crowd: Crowd<Thing> = list.iter().copied().collect();
    for area in places.clone().flat_map(|min| places.clone().map(move |max| Rect { min, max })) {
        let mut woken = Vec::new();
        crowd.update(area, |thing| {
            woken.push(*thing);
            true
        });
        let inside = ids(list.iter().filter(|thing| area.contains(thing.1)));
        assert!(ids(crowd.within(area)) == inside && ids(woken.iter()) == inside);
    }
    assert_eq!(
        [0.0, -1.0, f32::NAN].map(|radius| crowd.near(Vec2::ZERO, radius).count()),
        [1, 0, 0]
    );
}

#[test]
fn only_what_is_on_screen_is_drawn_and_the_lowest_last() {
    let (mut content, mut list, mut random) =
        (Content::default(), DisplayList::default(), Random::new(1));
    let frame = content.add_frame(Frame::centered(Vec2::splat(8.0)));
    content.add_sprite("dot", Animation::still(frame));
    let crowd: Crowd<Vec2> = (0..20_000).map(|_| random.point_in(WORLD)).collect();
    let (mut canvas, mut asked) = (Canvas::overlay(&mut list, vec2(200.0, 100.0), &content), 0);
    canvas.camera(&Camera::new(canvas.screen, vec2(256.0, 0.0)));
    crowd.draw(&mut canvas, 4.0, |canvas, &at| {
        asked += 1;
        canvas.sprite(Sprite::named("dot"), at)
    });
    let seen = canvas.visible().grown(4.0);
    drop(canvas);
    assert_eq!(asked, crowd.iter().filter(|&&at| seen.contains(at)).count());
    assert!(asked > 20 && list.quads.len() >= asked);
    let drawn = list
        .runs(0)
        .iter()
        .flat_map(|run| &list.quads[run.items.start as usize..run.items.end as usize]);
    assert!(drawn.map(|quad| quad.at.y).is_sorted());
}

#[test]
fn a_spawner_sprays_on_time_in_its_fan_and_waits_for_room() {
    let spray = Spray {
        count: 3,
        most_alive: 7,
        distances: [5.0, 9.0],
        speeds: [50.0; 2],
        fan: 1.5,
        jitter: 0.0,
    };
    let (mut spawner, mut random, mut alive) = (Spawner::new(9, 1.0), Random::new(1), Vec::new());
    for tick in 0..600 {
        let due = spawner.spray(spray, alive.len() as u32, &mut random, Vec2::ZERO, Vec2::X);
        alive.extend(due.map(|launch| (tick, launch)));
    }
    assert_eq!(alive.iter().map(|it| it.0).collect::<Vec<_>>(), [0, 0, 0, 60, 60, 60, 120]);
    assert_eq!(spawner.left(), 6);
    for ((_, launch), angle) in alive.iter().zip([-0.5, 0.0, 0.5]) {
        assert!(launch.velocity.distance(Vec2::from_angle(angle) * 50.0) < 1e-3);
        assert!((5.0..=9.0).contains(&launch.at.length()));
    }
    for odd in ODD {
        let spray =
            Spray { distances: [odd, 0.0], speeds: [0.0, odd], fan: odd, jitter: odd, ..spray };
        let mut launches = spray.launch(&mut random, Vec2::ZERO, Vec2::splat(odd));
        assert!(launches.all(|launch| !launch.at.is_nan() && !launch.velocity.is_nan()));
    }
}

#[test]
fn a_wanderer_strolls_rests_and_stays_near_home() {
    let (mut wander, mut random, mut at) =
        (Wander::new(Vec2::ZERO, 50.0), Random::new(3), Vec2::ZERO);
    let mut strolling = 0;
    for tick in 0..20_000u32 {
        let way = wander.way(&tick, &mut random, at);
        (at, strolling) = (at + way * 0.5, strolling + u32::from(way != Vec2::ZERO));
        assert!(at.length() < 96.0);
    }
    assert!((5000..9000).contains(&strolling));
}

fn maze(seed: u64) -> Paths {
    let is_open =
        |cell: IVec2| !Random::with_stream(seed, (cell.x * 99 + cell.y) as u64).chance(0.3);
    Paths::new(ivec2(20, 20), is_open).unwrap()
}

#[test]
fn a_chaser_gets_as_near_as_can_be_and_never_enters_a_wall() {
    for seed in 0..60 {
        let (paths, mut random) = (maze(seed), Random::new(seed));
        let [from, target] = [(); 2].map(|()| random.point_in(Rect::new(0.0, 0.0, 320.0, 320.0)));
        let cell = |at: Vec2| (at / 16.0).floor().as_ivec2();
        let Some(goal) = paths.nearest_reachable(cell(from), cell(target)) else { continue };
        let walls = CellWalls::new(16.0, |cell| !paths.is_open(cell));
        let mut walker = Walker::new(cell(from).as_vec2() * 16.0 + 8.0, Vec2::splat(12.0));
        let arrives = (1..2000u32).any(|tick| {
            walker.walk(&tick, paths.chase(16.0, walker.at(), target) * 90.0, &walls);
            assert!(walker.rect().grown(-0.01).corners().iter().all(|&at| paths.is_open(cell(at))));
            cell(walker.at()).distance_squared(cell(target)) == goal.distance_squared(cell(target))
        });
        assert!(arrives, "seed {seed}");
    }
}

#[test]
fn one_who_flees_turns_aside_at_a_wall() {
    let paths = Paths::new(ivec2(10, 10), |_| true).unwrap();
    assert_eq!(paths.flee(1.0, vec2(4.5, 4.5), vec2(3.0, 4.5)), Vec2::X);
    assert_eq!(paths.flee(1.0, vec2(9.5, 4.5), vec2(8.0, 4.0)), Vec2::Y);
}

#[test]
fn steering_and_cell_walls_take_odd_numbers() {
    let paths = maze(1);
    for (side, x) in ODD.into_iter().chain([16.0, 1e-30]).flat_map(|side| ODD.map(|x| (side, x))) {
        for (a, b) in [(vec2(x, 8.0), vec2(40.0, 40.0)), (vec2(40.0, 40.0), vec2(x, x))] {
            for way in [paths.chase(side, a, b), paths.flee(side, a, b)] {
                assert!(way == Vec2::ZERO || (way.is_normalized() && side > 0.0 && !x.is_nan()));
            }
            let hit = CellWalls::new(side, |_| true).first_hit(Rect::centered(a, Vec2::ONE), b);
            assert!(hit.is_none() || (side > 0.0 && x.is_finite()));
        }
    }
    let far = CellWalls::new(16.0, |cell| cell == ivec2(3000, 1500));
    assert!(!far.is_clear(vec2(8.0, 8.0), vec2(96_008.0, 48_008.0)));
    assert!(far.is_clear(vec2(8.0, 8.0), vec2(47_000.0, 23_504.0)));
    let wall = CellWalls::new(16.0, |cell| cell.x == 100);
    assert!(
        !wall.is_clear(vec2(8.0, 8.0), vec2(1e6, 8.0))
            && wall.is_clear(vec2(8.0, 8.0), vec2(8.0, 1e6))
    );
}
