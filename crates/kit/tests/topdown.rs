//! Walking, shooting and finding the way, seen from above.

use firecrest_core::canvas::DisplayList;
use firecrest_core::run::{Cartridge, Run, Setup};
use firecrest_core::*;
use firecrest_kit::*;
use serde::{Deserialize, Serialize};

const FOOTPRINT: Vec2 = vec2(10.0, 8.0);

/// Blocks of 16 by 16 where a picture has `#`.
fn blocks(rows: &[&str]) -> (Grid, Solids) {
    let (columns, lines) = (rows[0].len() as u16, rows.len() as u16);
    let size = vec2(columns.into(), lines.into()) * 16.0;
    let grid = Grid::new(Rect::at(Vec2::ZERO, size), columns, lines);
    let is_block = |cell: &IVec2| rows[cell.y as usize].as_bytes()[cell.x as usize] == b'#';
    (grid, grid.cells().filter(is_block).map(|cell| Solid::rect(grid.rect(cell))).collect())
}

fn walked(from: Vec2, velocity: Vec2, ticks: u32, walls: &impl Walls) -> Vec2 {
    let mut walker = Walker::new(from, FOOTPRINT);
    for tick in 1..=ticks {
        let moved = walker.walk(&tick, velocity, walls);
        assert!(moved.length() <= velocity.length() * DT + 0.01, "{moved} is too far");
    }
    walker.at()
}

#[test]
fn a_walker_slides_along_a_wall_and_stops_at_it() {
    let (_, solids) = blocks(&["################"]);
    let slid = walked(vec2(20.0, 22.0), vec2(60.0, -60.0), 120, &solids);
    assert!(slid.abs_diff_eq(vec2(140.0, 20.0), 0.2), "{slid}");
    let stopped = walked(vec2(40.0, 40.0), vec2(0.0, -60.0), 120, &solids);
    assert!(stopped.abs_diff_eq(vec2(40.0, 20.0), 0.1), "{stopped}");
}

#[test]
fn a_walker_is_eased_into_a_doorway_that_it_nearly_faces() {
    let (_, solids) = blocks(&["###.###"]);
    let passes = |x| walked(vec2(x, 30.0), vec2(0.0, -60.0), 60, &solids).y < 0.0;
    assert_eq!([40.0, 47.0, 56.0, 65.0, 72.0].map(passes), [false, true, true, true, false]);
}

#[test]
fn blocks_stop_a_walker_unless_it_starts_inside() {
    let (nothing, door) = (Solids::from_iter([]), [Rect::new(30.0, -50.0, 16.0, 100.0)]);
    assert!((walked(Vec2::ZERO, Vec2::X * 60.0, 90, &(&nothing, door)).x - 25.0).abs() < 0.1);
    assert!(walked(vec2(35.0, 0.0), Vec2::X * 60.0, 90, &(&nothing, door)).x > 120.0);
    assert!(!(&nothing, door).is_clear(Vec2::ZERO, Vec2::X * 90.0));
}

#[test]
fn a_walker_never_leaves_a_room_at_any_speed() {
    let (_, solids) = blocks(&["#######", "#..#..#", "#.....#", "#.#....", "#######"]);
    let (mut random, door) = (Random::new(1), [Rect::new(96.0, 48.0, 16.0, 16.0)]);
    let mut walker = Walker::new(vec2(24.0, 24.0), FOOTPRINT);
    for tick in 1..20_000 {
        let speed = [60.0, 600.0, 60_000.0][tick as usize / 100 % 3];
        walker.walk(&tick, random.direction() * speed, &(&solids, door));
        assert!(Rect::new(16.0, 16.0, 80.0, 48.0).contains(walker.at()), "{walker:?}");
    }
}

#[test]
fn there_are_eight_headings_which_do_not_flicker() {
    let walk = facings!("duck/walk");
    assert_eq!(walk[Heading::of(vec2(-3.0, -3.1)).unwrap()], Sprite::named("duck/walk-nw"));
    for (eighth, heading) in (0u8..).zip(Heading::ALL) {
        let angle = f32::from(eighth) * math::TAU / 8.0;
        assert!(heading.way().abs_diff_eq(Vec2::from_angle(angle), 1e-5));
    }
    let mut heading = Heading::East;
    let turned = [24.0f32, 30.0, 21.0, 15.0].map(|degrees| {
        heading.turn_to(Vec2::from_angle(degrees.to_radians()));
        heading.turn_to(Vec2::ZERO);
        heading
    });
    assert_eq!(turned, [Heading::East, Heading::SouthEast, Heading::SouthEast, Heading::East]);
}

#[test]
fn hits_are_ignored_for_a_while_after_each() {
    let mut health = Health::new(3);
    let hit = |tick: u32| Some((tick, health.hurt(&tick, 1, 1.0)?));
    let wounds: Vec<_> = (1..400).filter_map(hit).collect();
    assert_eq!(wounds, [(1, Wound::Hurt), (61, Wound::Hurt), (121, Wound::Fatal)]);
    assert_eq!((health.heal(2), health.heal(9), health.share()), (2, 1, 1.0));
    health.hurt(&500, 1, 0.0);
    health.set_full(5);
    assert_eq!((health.left(), health.full()), (4, 5));
}

#[test]
fn the_time_of_a_status_adds_up() {
    let (mut statuses, mut ends) = (Statuses::default(), Vec::new());
    statuses.add('a', 3);
    statuses.add('b', 2);
    statuses.add('c', 0);
    for turn in 1..20 {
        statuses.pass(|kind| ends.push((turn, kind)));
        if turn == 1 {
            statuses.add('a', 3);
        }
    }
    assert_eq!(ends, [(2, 'b'), (6, 'a')]);
    statuses.add('a', 1);
    assert!(statuses.remove('a') && !statuses.has('a') && !statuses.remove('a'));
}

#[test]
fn a_shot_ends_at_whatever_comes_first_at_any_speed() {
    let solids = Solids::from_iter([Solid::rect(Rect::new(200.0, -50.0, 0.5, 100.0))]);
    for speed in [90.0, 5000.0, 600_000.0] {
        let end = |range, places: &[f32]| {
            let mut shot = Shot::new(Vec2::ZERO, Vec2::X * speed, 2.0, range);
            let targets = places.iter().map(|&x| (x, Circle::new(vec2(x, 0.0), 3.0)));
            let impact = (1..999).find_map(|tick| shot.fly(&tick, &solids, targets.clone()));
            (impact.unwrap(), shot.at.get().x.round())
        };
        assert_eq!(end(900.0, &[150.0, 90.0, -20.0]), (Impact::Target(90.0), 85.0));
        assert_eq!(end(900.0, &[210.0]), (Impact::Wall(Vec2::NEG_X), 200.0));
        assert_eq!(end(70.0, &[90.0]), (Impact::Spent, 70.0));
    }
}

#[test]
fn passages_lead_a_walker_to_any_place_that_can_be_reached() {
    let mut random = Random::new(2);
    let mut arrivals = 0;
    for _ in 0..60 {
        let mut row = || (0..12).map(|_| if random.chance(0.25) { '#' } else { '.' }).collect();
        let rows: [String; 12] = std::array::from_fn(|_| row());
        let (grid, solids) = blocks(&rows.each_ref().map(String::as_str));
        let is_open = |cell| solids.is_free(grid.rect(cell).grown(-1.0));
        let [from, to] = [0; 2].map(|_| random.pick(grid.cells().filter(|&c| is_open(c))).unwrap());
        let Some(steps @ 1..) = grid.steps_from([to], is_open).to(from) else { continue };
        // The target stands against the edge of its cell.
        let target = grid.center(to) + Vec2::X * 2.9;
        let passages = Passages::new(grid, &solids, FOOTPRINT).unwrap();
        let mut walker = Walker::new(grid.center(from), FOOTPRINT);

        for tick in 1..steps * 18 + 9 {
            let way = passages.next(walker.at(), target).unwrap() - walker.at();
            walker.walk(&tick, (way / DT).clamp_length_max(60.0), &solids);
        }
        assert!(walker.at().distance(target) < 0.1, "{from} to {to} in {rows:#?}");
        arrivals += 1;
    }
    assert!(arrivals > 30);
}

#[test]
fn passages_end_at_thin_fences_at_gates_and_at_what_is_avoided() {
    let (grid, _) = blocks(&["...................."]);
    let fence = Solids::from_iter([Solid::rect(Rect::new(47.0, -9.0, 2.0, 40.0))]);
    let [gate, person] = [124.0, 300.0].map(|left| [Rect::new(left + 5.0, -9.0, 1.0, 40.0)]);
    let passages = Passages::new(grid, &fence, FOOTPRINT).unwrap().barred(&gate);
    let reached = |target: f32| {
        let has_way = |&cell: &IVec2| {
            passages.next_avoiding(grid.center(cell), vec2(target, 8.0), &person).is_some()
        };
        grid.cells().filter(has_way).map(|cell| cell.x).collect::<Vec<_>>()
    };
    assert_eq!(reached(56.0), [3, 4, 5, 6, 7]);
    assert_eq!(reached(264.0), Vec::from_iter(8..19));
    assert_eq!(reached(-500.0), [0; 0]);
}

#[test]
fn a_minimap_joins_cells_and_follows_its_focus() {
    let (bounds, tile_size) = (Rect::new(0.0, 0.0, 1600.0, 320.0), Vec2::splat(16.0));
    let map = TileMap { bounds, tile_size, ..TileMap::default() };
    let pond = Rect::new(160.0, 80.0, 320.0, 160.0);
    let minimap =
        Minimap::new(&map, |at| if pond.contains(at) { Color::BLUE } else { Color::GREEN });
    let (about, content) = (About::new("a", "A"), Content::default());
    let (mut list, area) = (DisplayList::default(), Rect::new(10.0, 10.0, 100.0, 60.0));
    let mut canvas = Canvas::begin(&mut list, &about, &content);
    let view = minimap.draw(&mut canvas, area, 2.0, vec2(480.0, 0.0), 0.5);
    drop(canvas);
    assert_eq!(view.area, Rect::new(10.0, 10.0, 100.0, 40.0));
    assert_eq!(view.rect(pond), Rect::new(20.0, 20.0, 40.0, 20.0));
    assert_eq!(view.place(vec2(1500.0, 160.0)), vec2(110.0, 30.0));
    // They cover the area once, so that it is equally see-through everywhere.
    let covered: f32 = list.shapes.iter().map(|shape| 4.0 * shape.half.element_product()).sum();
    assert_eq!((list.shapes.len(), covered), (5, 4000.0));
    assert!(list.shapes.iter().all(|shape| shape.color.a == 128));
}

const ANSWERS: [Action; 2] = [Action::LEFT, Action::RIGHT];

#[derive(Clone, Default, Serialize, Deserialize)]
struct Quiz {
    prompt: Option<Prompt>,
    #[serde(skip)]
    response: Option<Response>,
}

impl Game for Quiz {
    fn new(_: &mut Start) -> Self {
        Self::default()
    }

    fn update(&mut self, tick: &mut Tick) {
        let prompt = self.prompt.get_or_insert_with(|| Prompt::new(tick, &ANSWERS, 1.0));
        self.response = self.response.or(prompt.response(tick, &ANSWERS));
    }

    fn draw(&self, _: &mut Canvas) {}
}

#[test]
fn a_prompt_takes_only_its_own_action_and_only_in_time() {
    let cartridge = Cartridge::of::<Quiz>();
    for seed in 0..6 {
        let response = |seconds, right, wrong| {
            let mut run: Run =
                cartridge.start(Default::default(), Setup::new(&cartridge.about, seed));
            run.wait(seconds);
            let asked = run.game::<Quiz>().prompt.unwrap().action(&ANSWERS).name;
            run.step_with(|hands| {
                for action in ANSWERS {
                    hands.hold(action, if action.name == asked { right } else { wrong });
                }
            });
            run.wait(2.0);
            run.game::<Quiz>().response.unwrap()
        };
        assert_eq!(response(0.9, true, false), Response::Right);
        assert_eq!(response(1.1, true, false), Response::Late);
        assert_eq!(response(0.5, true, true), Response::Wrong);
        assert_eq!(response(0.1, true, true), Response::Late);
    }
}
