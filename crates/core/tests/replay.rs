//! Recordings, snapshots, and the conformance test that keeps games fit for them.

use firecrest_core::replay::{Origin, Recorder, Recording, Snapshot};
use firecrest_core::run::{Cartridge, Driver, Run, Setup};
use firecrest_core::*;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

const SOUND: u8 = 0;
const SKIPS_A_FIELD: u8 = 1;
const SHARES_WITH_CLONES: u8 = 2;
const CHANGES_IN_DRAW: u8 = 3;
const MAKES_NAN: u8 = 4;
const OTHER_RULES: u8 = 5;
const OTHER_SPEED: u8 = 6;

/// A small game with one planted flaw.
#[derive(Clone, Serialize, Deserialize)]
struct Walk<const FLAW: u8> {
    name: String,
    at: Vec2,
    #[serde(skip)]
    unsaved: u32,
    #[serde(skip)]
    shared: Arc<AtomicU32>,
}

impl<const FLAW: u8> Game for Walk<FLAW> {
    fn about() -> About {
        About::new("walk", "Walk").rules(if FLAW == OTHER_RULES { 2 } else { 1 })
    }
    fn new(_: &mut Start) -> Self {
        Self {
            name: "a \"NaN\" (inf)".into(),
            at: Vec2::ZERO,
            unsaved: 0,
            shared: Default::default(),
        }
    }
    fn update(&mut self, tick: &mut Tick) {
        self.unsaved += 1;
        self.at += tick.direction() + tick.pointer() / 100.0 + tick.random.direction();
        self.at.x += match FLAW {
            SKIPS_A_FIELD => self.unsaved as f32,
            SHARES_WITH_CLONES => self.shared.fetch_add(1, Relaxed) as f32,
            CHANGES_IN_DRAW => self.shared.load(Relaxed) as f32,
            MAKES_NAN => tick.direction().normalize().x,
            OTHER_SPEED => f32::from(tick.ticks() == 130),
            _ => 0.0,
        };
    }
    fn draw(&self, _: &mut Canvas) {
        self.shared.fetch_add((FLAW == CHANGES_IN_DRAW).into(), Relaxed);
    }
    fn bot(&self, hands: &mut Hands) {
        *hands.memory::<u32>() += 1;
        let steps = *hands.memory::<u32>();
        hands.hold(Action::LEFT, steps % 7 < 3);
    }
}

fn start() -> (Cartridge, Run) {
    let cartridge = Cartridge::of::<Walk<SOUND>>();
    let run = cartridge.start(Default::default(), Setup::new(&cartridge.about, 9));
    (cartridge, run)
}

fn record(run: &mut Run, driver: Driver, ticks: u32) -> Vec<u8> {
    let mut recorder = Recorder::new(run, Origin::of(run, None));
    for _ in 0..ticks {
        let inputs = run.drive(driver);
        recorder.step(run, &inputs);
    }
    recorder.recording(run).to_bytes()
}

#[test]
fn conformance_passes_a_sound_game_and_names_each_planted_flaw() {
    fn problem<const FLAW: u8>() -> String {
        conformance::check::<Walk<FLAW>>(&Default::default())
            .err()
            .map(|fault| fault.problem)
            .unwrap_or_default()
    }
    assert_eq!(problem::<SOUND>(), "");
    assert!(problem::<SKIPS_A_FIELD>().contains("snapshot"));
    assert!(problem::<SHARES_WITH_CLONES>().contains("rollback"));
    assert!(problem::<CHANGES_IN_DRAW>().contains("drawn"));
    assert_eq!(problem::<MAKES_NAN>(), "the field `at` holds NaN");
}

#[test]
fn a_resumed_run_and_its_recording_end_as_an_unbroken_run_does() {
    for driver in [Driver::Bot, Driver::Random] {
        let ((cartridge, mut unbroken), (_, mut broken)) = (start(), start());
        record(&mut unbroken, driver, 333);
        record(&mut broken, driver, 100);
        let saved = Snapshot::of(&broken, Origin::of(&broken, None)).to_bytes();
        let mut resumed =
            Snapshot::from_bytes(&saved).unwrap().resume(&cartridge, Default::default()).unwrap();
        let recording = record(&mut resumed, driver, 233);
        let mut replayed =
            conformance::replay(&cartridge, &Default::default(), &recording).unwrap();
        assert_eq!([resumed.hash(), replayed.hash()], [unbroken.hash(); 2]);
    }
}

#[test]
fn a_recording_says_why_another_version_cannot_play_it() {
    let recording = record(&mut start().1, Driver::Random, 200);
    let fault = |cartridge, content| {
        conformance::replay(&cartridge, &Arc::new(content), &recording).err().unwrap()
    };
    assert!(
        fault(Cartridge::of::<Walk<OTHER_RULES>>(), Content::default()).problem.contains("rules 1")
    );
    assert_eq!(
        fault(Cartridge::of::<Walk<OTHER_SPEED>>(), Content::default()).place,
        "between ticks 120 and 180"
    );
    let mut other = Content::default();
    other.add_map("cave", String::new(), TileMap::default());
    assert!(fault(start().0, other).problem.contains("other maps"));
}

#[test]
fn every_cut_and_every_changed_byte_is_noticed() {
    let (_, mut run) = start();
    let recording = record(&mut run, Driver::Random, 70);
    let snapshot = Snapshot::of(&run, Origin::of(&run, None)).to_bytes();
    let read_recording = |bytes: &[u8]| Recording::from_bytes(bytes).err();
    let read_snapshot = |bytes: &[u8]| Snapshot::from_bytes(bytes).err();
    for (bytes, read) in
        [(&recording, &read_recording as &dyn Fn(&[u8]) -> _), (&snapshot, &read_snapshot)]
    {
        assert_eq!(read(bytes), None);
        for index in 0..bytes.len() {
            let cut = read(&bytes[..index]).unwrap();
            assert!(
                cut.problem.ends_with("cut short") && cut.place == format!("byte {index}"),
                "{cut}"
            );
            let mut changed = bytes.clone();
            changed[index] ^= 0x10;
            assert!(read(&changed).unwrap().place.starts_with("byte"));
        }
    }
    assert_eq!(read_recording(&snapshot).unwrap().problem, "this is a snapshot, not a recording");
}

/// Its state is so large that most of the states kept for rewinding have to be dropped.
#[derive(Clone, Serialize, Deserialize)]
struct Heavy(String, Walk<SOUND>);

impl Game for Heavy {
    fn new(start: &mut Start) -> Self {
        Self("x".repeat(3 << 20), Walk::new(start))
    }
    fn update(&mut self, tick: &mut Tick) {
        self.1.update(tick);
    }
    fn draw(&self, _: &mut Canvas) {}
}

#[test]
fn any_mix_of_playing_and_rewinding_leaves_a_recording_that_replays() {
    let (cartridge, mut random) = (Cartridge::of::<Heavy>(), Random::new(1));
    let mut run = cartridge.start(Default::default(), Setup::new(&cartridge.about, 9));
    let (mut recorder, mut trail) = (Recorder::new(&run, Origin::of(&run, None)), vec![Vec2::ZERO]);
    for _ in 0..30 {
        for _ in 0..random.below(400) {
            let mut inputs = run.drive(Driver::Random);
            inputs[0].pointer.x = random.whole(0..=99);
            recorder.step(&mut run, &inputs);
            trail.push(run.game::<Heavy>().1.at);
        }
        let back = random.below(300);
        recorder.rewind(&mut run, back).unwrap();
        trail.truncate(trail.len().saturating_sub(back as usize).max(1));
        assert_eq!(
            (run.ticks() as usize, Some(&run.game::<Heavy>().1.at)),
            (trail.len() - 1, trail.last())
        );
    }
    assert!(run.ticks() > 600);
    conformance::replay(&cartridge, &run.content.clone(), &recorder.recording(&mut run).to_bytes())
        .unwrap();
}
