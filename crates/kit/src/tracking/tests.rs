use super::*;
use firecrest_core::run::{Cartridge, Run, Setup};
use firecrest_core::{About, Canvas, DT, Game, Moving, Start, Tick, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// Walks some people along one line to the middle of rings from 300 to 60, at most 100 a second.
fn approach(count: u32, speeds: &[f32], sway: f32) -> (Rings, Vec<Approach>) {
    let (mut rings, mut news) = (Rings::new(Vec2::ZERO, 60.0, 300.0, count, 100.0), Vec::new());
    for tick in 0..600 {
        let people = (0..).zip(speeds).map(|(id, speed)| {
            let distance = (400.0 - speed * tick as f32 * DT).max(0.0) + sway * (tick % 2) as f32;
            Person {
                id: Source::Tracker(id),
                at: Moving::new(Vec2::X * distance),
                velocity: Vec2::ZERO,
                has_jumped: false,
            }
        });
        news.extend(rings.update(&tick, &Vec::from_iter(people)));
    }
    (rings, news)
}

#[test]
fn any_number_of_rings_tells_a_slow_approach_from_a_fast_one() {
    for count in 1..=8 {
        for sway in [0.0, 3.0] {
            let (rings, news) = approach(count, &[60.0, 70.0], sway);
            assert!(rings.is_done());
            assert_eq!(news, vec![Approach::Unlocked(Source::Tracker(1)); count as usize]);
            for speed in [130.0, 50_000.0] {
                let (rings, news) = approach(count, &[speed], sway);
                assert_eq!((rings.unlocked(), news[0]), (0, Approach::TooFast(Source::Tracker(0))));
            }
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Hall(TrackedFloor);

impl Game for Hall {
    fn about() -> About {
        About::new("hall", "Hall").actions(&TrackedFloor::ACTIONS)
    }

    fn new(start: &mut Start) -> Self {
        Self(TrackedFloor::new(start.screen, Vec2::ZERO, 100.0))
    }

    fn update(&mut self, tick: &mut Tick) {
        self.0.update(tick);
    }

    fn draw(&self, _: &mut Canvas) {}
}

#[test]
fn the_mouse_and_stand_ins_take_the_place_of_a_tracker_until_there_is_one() {
    let game = Cartridge::of::<Hall>();
    let mut run = game.start(Default::default(), Setup::new(&game.about, 0));
    let ids =
        |run: &Run| Vec::from_iter(run.game::<Hall>().0.people().iter().map(|person| person.id));
    for x in [100.0, 300.0, 105.0] {
        run.step_with(|hands| {
            hands.point_at(vec2(x, 50.0));
            hands.press(TrackedFloor::STAND_IN);
        });
        run.wait(DT);
    }
    assert_eq!(ids(&run), [Source::Pointer, Source::StandIn(1)]);
    // It reports on every other tick, and walks 120 a second.
    (0..60)
        .for_each(|tick| run.step_with(|hands| hands.track(7, vec2((tick / 2 * 4) as f32, 9.0))));
    assert_eq!(ids(&run), [Source::StandIn(1), Source::Tracker(7)]);
    let velocity = run.game::<Hall>().0.people()[1].velocity;
    assert!(velocity.distance(vec2(120.0, 0.0)) < 5.0, "{velocity}");
}
