//! From devices to the ticks of a game, at any frame rate.

use firecrest_core::input::Controls;
use firecrest_core::input::DeviceEvent::{self, FocusLost, PadConnected, PadLost, Touch};
use firecrest_core::pacer::Pacer;
use firecrest_core::replay::{Origin, Recorder};
use firecrest_core::run::{Cartridge, Driver, Run, Setup};
use firecrest_core::*;
use serde::{Deserialize, Serialize};
use std::time::Duration;

const FIRE: Action = Action::new("Fire").touch(Rect::new(0.5, 0.0, 0.5, 1.0));
const ACTIONS: &[Action] = &[Action::LEFT, Action::RIGHT, Action::UP, Action::USE, FIRE];

/// Counts what each seat's ticks see.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Counter([Seen; 3]);

#[derive(Clone, Default, Serialize, Deserialize)]
struct Seen {
    presses: [u32; 5],
    releases: [u32; 5],
    held: [bool; 5],
    axis: f32,
    motion: Vec2,
    clicked_at: Vec2,
}

impl Game for Counter {
    fn about() -> About {
        About::new("counter", "Counter").actions(ACTIONS).players(1..=3)
    }
    fn new(_: &mut Start) -> Self {
        Self::default()
    }
    fn update(&mut self, tick: &mut Tick) {
        for (index, seen) in (0..).zip(&mut self.0) {
            let seat = tick.seat(index);
            for (i, &action) in ACTIONS.iter().enumerate() {
                seen.presses[i] += u32::from(seat.pressed(action));
                seen.releases[i] += u32::from(seat.released(action));
                seen.held[i] = seat.held(action);
            }
            (seen.axis, seen.motion) =
                (seat.axis(Action::LEFT, Action::RIGHT), seen.motion + seat.motion());
            if seat.pressed(Action::USE) {
                seen.clicked_at = seat.pointer();
            }
        }
    }
    fn draw(&self, _: &mut Canvas) {}
}

fn start(players: u8) -> Run {
    Cartridge::of::<Counter>()
        .start(Default::default(), Setup { seed: 1, mode: 0, difficulty: 0, players })
}

struct Desk {
    run: Run,
    recorder: Recorder,
    controls: Controls,
}

impl Desk {
    fn new(players: u8) -> Self {
        let (run, mut controls) = (start(players), Controls::new(ACTIONS, vec2(960.0, 540.0)));
        controls.begin(players);
        Self { recorder: Recorder::new(&run, Origin::of(&run, None)), run, controls }
    }

    fn frame(&mut self, events: &[DeviceEvent], ticks: u32) -> [Seen; 3] {
        events.iter().for_each(|&event| self.controls.handle(event));
        (0..ticks).for_each(|_| self.recorder.step(&mut self.run, &self.controls.sample()));
        self.run.game::<Counter>().0.clone()
    }
}

fn down(key: Key) -> DeviceEvent {
    DeviceEvent::Key(key, true)
}

fn up(key: Key) -> DeviceEvent {
    DeviceEvent::Key(key, false)
}

#[test]
fn each_press_is_seen_by_one_tick_and_motion_adds_up() {
    for seed in 0..50 {
        let (mut random, mut desk) = (Random::new(seed), Desk::new(1));
        let (mut presses, mut held, mut motion) = (0, false, Vec2::ZERO);
        for ticks in [0, 1, 5, 0, 0, 5, 1, 5].repeat(20) {
            for _ in 0..random.below(3) {
                held = !held;
                presses += u32::from(held);
                let step = random.direction() * 0.02;
                motion += step;
                desk.frame(&[DeviceEvent::Key(Key::Space, held), DeviceEvent::Motion(step)], 0);
            }
            desk.frame(&[], ticks);
        }
        let [seen, ..] = desk.frame(&[], 10);
        assert_eq!((seen.presses[3], seen.held[3]), (presses, held), "seed {seed}");
        assert!(seen.motion.distance(motion) < 0.05);
    }
}

#[test]
fn a_click_is_seen_where_it_landed() {
    let [press, release] = [true, false].map(|down| DeviceEvent::Mouse(Mouse::Left, down));
    let events =
        [DeviceEvent::Pointer(vec2(10.25, 20.0)), press, release, DeviceEvent::Pointer(Vec2::ZERO)];
    assert_eq!(Desk::new(1).frame(&events, 1)[0].clicked_at, vec2(10.25, 20.0));
}

#[test]
fn losing_focus_releases_everything_once_and_is_recorded() {
    let mut desk = Desk::new(1);
    let pad = [PadConnected(0, 0), DeviceEvent::Pad(0, Pad::Up, 1.0)];
    desk.frame(&pad, 0);
    let held = desk.frame(
        &[down(Key::A), DeviceEvent::Mouse(Mouse::Left, true), Touch(7, Some(vec2(900.0, 9.0)))],
        3,
    );
    assert_eq!(held[0].held, [true, false, true, true, true]);
    desk.frame(&[FocusLost], 3);
    let [seen, ..] = desk.frame(&[FocusLost, up(Key::A), Touch(7, None)], 3);
    assert_eq!((seen.held, seen.releases), ([false; 5], [1, 0, 1, 1, 1]));

    let recording = desk.recorder.recording(&mut desk.run).to_bytes();
    let replayed =
        conformance::replay(&Cartridge::of::<Counter>(), &Default::default(), &recording).unwrap();
    assert_eq!(replayed.game::<Counter>().0[0].releases, seen.releases);
}

#[test]
fn letting_go_of_one_key_leaves_the_others_held() {
    let mut desk = Desk::new(1);
    desk.frame(&[down(Key::Left), down(Key::A), down(Key::Up)], 1);
    assert_eq!(desk.frame(&[up(Key::Up)], 1)[0].held[..3], [true, false, false]);
    assert!(desk.frame(&[up(Key::Left)], 1)[0].held[0]);
    let [seen, ..] = desk.frame(&[up(Key::A)], 1);
    assert_eq!((seen.held[0], seen.presses[0], seen.releases[0]), (false, 1, 1));
}

#[test]
fn two_players_share_a_keyboard_and_fingers_hold_their_own_areas() {
    let axes = Desk::new(2).frame(&[down(Key::A), down(Key::Right)], 1).map(|seen| seen.axis);
    assert_eq!(axes, [-1.0, 1.0, 0.0]);
    let mut desk = Desk::new(1);
    assert!(!desk.frame(&[Touch(1, Some(vec2(100.0, 100.0)))], 1)[0].held[4]);
    assert!(desk.frame(&[Touch(2, Some(vec2(990.0, 100.0))), Touch(1, None)], 1)[0].held[4]);
}

#[test]
fn a_pad_joins_late_and_returns_to_its_own_player() {
    let mut desk = Desk::new(3);
    let push = |id, amount| DeviceEvent::Pad(id, Pad::StickRight, amount);
    let mut axes = |events: &[DeviceEvent]| desk.frame(events, 2).map(|seen| seen.axis);
    assert_eq!(axes(&[]), [0.0; 3]);
    let three = [PadConnected(4, 40), PadConnected(5, 50), PadConnected(6, 60)];
    axes(&three);
    assert_eq!(axes(&[push(4, 0.2), push(5, 1.0), push(6, 0.6)]), [0.2, 1.0, 0.6]);
    assert_eq!(axes(&[PadLost(4), PadLost(5)]), [0.0, 0.0, 0.6]);
    assert_eq!(
        axes(&[PadConnected(9, 50), push(9, 0.8)]),
        [0.0, 0.8, 0.6],
        "the system gave it a new id"
    );
    assert_eq!(axes(&[PadConnected(4, 40), push(4, 0.4)]), [0.4, 0.8, 0.6]);
}

#[test]
fn every_refresh_rate_gives_the_same_game() {
    let hashes = [30, 60, 144, 240].map(|rate| {
        let (mut run, mut pacer, mut hashes) = (start(1), Pacer::default(), Vec::new());
        for _ in 0..10 * rate {
            for _ in 0..pacer.ticks(Duration::from_secs(1) / rate) {
                let inputs = run.drive(Driver::Random);
                run.step(&inputs);
                hashes.push(run.hash());
            }
            assert!((0.0..=1.0).contains(&pacer.lag()));
        }
        hashes
    });
    for at_rate in &hashes {
        assert!((599..=600).contains(&at_rate.len()));
        assert_eq!(at_rate[..599], hashes[0][..599]);
    }
}

#[test]
fn an_action_that_the_game_lacks_is_named() {
    let mut run = start(1);
    run.step_with(|hands| hands.hold(Action::new("Dash"), true));
    assert!(run.content.check().unwrap_err().problem.contains("\"Dash\""));
}

#[test]
fn overlapping_fingers_are_each_a_press_at_their_own_place() {
    let mut desk = Desk::new(1);
    let places = [vec2(400.0, 20.0), vec2(310.0, 90.0), vec2(350.0, 200.0)];
    let landings: Vec<_> = (0..).zip(places).map(|(id, at)| Touch(id, Some(at))).collect();
    desk.frame(&landings, 0);
    let mut seen = Vec::new();
    for _ in 0..10 {
        let [now, ..] = desk.frame(&[], 1);
        seen.extend((now.presses[3] as usize > seen.len()).then_some(now.clicked_at));
    }
    assert_eq!(seen, places);
    assert!(desk.frame(&[Touch(0, None), Touch(2, None)], 2)[0].held[3]);
}

#[test]
fn people_who_share_a_device_all_get_its_presses() {
    use firecrest_core::input::Device;
    let mut desk = Desk::new(3);
    desk.controls.owners = vec![Device::Pointer, Device::Keys(0), Device::Pointer];
    let seen = desk.frame(&[Touch(1, Some(vec2(400.0, 20.0)))], 1);
    assert_eq!(
        seen.map(|seen| (seen.presses[3], seen.clicked_at.x)),
        [(1, 400.0), (0, 0.0), (1, 400.0)]
    );
}

#[test]
fn pads_of_one_model_each_return_to_their_own_player() {
    let mut desk = Desk::new(3);
    let push = |id, amount| DeviceEvent::Pad(id, Pad::StickRight, amount);
    let mut axes = |events: &[DeviceEvent]| desk.frame(events, 2).map(|seen| seen.axis);
    axes(&[4, 5, 6].map(|id| PadConnected(id, 40)));
    assert_eq!(axes(&[push(6, 0.6), PadLost(4), PadLost(5)]), [0.0, 0.0, 0.6]);
    assert_eq!(axes(&[PadConnected(5, 40), push(5, 0.8)]), [0.0, 0.8, 0.6]);
}
