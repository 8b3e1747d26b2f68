//! A room and its guests, over a network that is made up, in time that is made up.

use super::room::{Pass, Room};
use firecrest_core::input::SeatInput;
use firecrest_core::replay::{Recorder, Recording};
use firecrest_core::run::{Cartridge, Driver, Run, Setup};
use firecrest_core::{About, Action, Canvas, Clock, Content, Game, Hands, Random, Senses, Start};
use firecrest_core::{Tick, Ui, conformance};
use firecrest_net::rooms::{FromRoom, Guest, Hello, Invitation, Link, MOST_MEMBERS, Move, News};
use firecrest_net::rooms::{Parting, ToRoom, encode};
use serde::{Deserialize, Serialize};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;
use tokio::sync::mpsc::Receiver;

const FRAME: f64 = 1.0 / 60.0;
const LAST_TICK: u32 = 1200;

thread_local!(static FAULT_ON: Cell<u32> = const { Cell::new(0) });

/// Each press shakes the screen and is announced. The bot only holds Left.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Tally<const WAITS: bool> {
    presses: [u32; 3],
    clicks: u32,
    by_bot: [u32; 3],
    mixed: u32,
}

impl<const WAITS: bool> Game for Tally<WAITS> {
    fn about() -> About {
        let about = About::new("tally", "Tally").players(2..=3);
        if WAITS { about.online_in_lockstep() } else { about.online() }
    }

    fn new(_: &mut Start) -> Self {
        Self::default()
    }

    fn update(&mut self, tick: &mut Tick) {
        for seat in 0..3 {
            let own = usize::from(seat);
            self.by_bot[own] += u32::from(tick.seat(seat).held(Action::LEFT));
            self.clicks += u32::from(tick.command_from::<()>(seat).is_some());
            if tick.seat(seat).pressed(Action::USE) {
                self.presses[own] += 1;
                self.mixed = self.mixed.wrapping_mul(31) ^ tick.ticks() ^ tick.random.below(99);
                tick.shake(1.0);
                tick.announce(format_args!("{seat}:{}", self.presses[own]));
                tick.save_best("presses", self.presses[own]);
            }
        }
        self.mixed += u32::from(FAULT_ON.get() == tick.ticks());
        if tick.ticks() == LAST_TICK {
            tick.win();
        }
    }

    fn draw(&self, _: &mut Canvas) {}

    fn ui(&self, ui: &mut Ui) {
        ui.button("Click", ());
    }

    fn bot(&self, hands: &mut Hands) {
        *hands.memory::<u32>() += 1;
        let is_holding = *hands.memory::<u32>() % 7 > 0;
        hands.hold(Action::LEFT, is_holding);
    }
}

/// One connection: what is on its way up and down, each with when it arrives.
#[derive(Default)]
struct Wire {
    ways: [VecDeque<(f64, Vec<u8>)>; 2],
    entry: Option<(Pass, Receiver<FromRoom>)>,
    is_cut: bool,
}

struct Network {
    now: f64,
    random: Random,
    /// One way, in seconds. With any, there is jitter and loss too.
    latency: f64,
    wires: Vec<Wire>,
}

impl Network {
    fn carry(&mut self, wire: usize, way: usize, message: Vec<u8>) {
        let resent = if self.random.chance(0.05) { 3.0 } else { 0.0 };
        let due = self.now + self.latency * (resent + f64::from(self.random.range(0.8..1.2)));
        self.wires[wire].ways[way].push_back((due, message));
    }

    fn take(&mut self, wire: usize, way: usize) -> Option<Vec<u8>> {
        let now = self.now;
        self.wires[wire].ways[way].pop_front_if(|first| first.0 <= now).map(|first| first.1)
    }
}

struct End(Rc<RefCell<Network>>, usize);

impl Link for End {
    fn send(&mut self, message: Vec<u8>) {
        self.0.borrow_mut().carry(self.1, 0, message);
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        let mut network = self.0.borrow_mut();
        if network.wires[self.1].is_cut { Err("cut".into()) } else { Ok(network.take(self.1, 1)) }
    }
}

struct Device {
    guest: Guest,
    wire: Rc<Cell<usize>>,
    shown: Option<Run>,
    ended: Option<(Run, Recorder)>,
    parted: Option<Parting>,
    evidence: Vec<Recording>,
    is_frozen: bool,
    fault_on: u32,
    /// How often its input was asked for, and how many presses and clicks it made.
    made: [u32; 3],
    cues: usize,
    announced: Vec<String>,
    deepest: u32,
}

struct Table {
    game: Cartridge,
    content: Arc<Content>,
    network: Rc<RefCell<Network>>,
    room: Option<Room>,
    devices: Vec<Device>,
}

impl Table {
    /// With some devices in its lobby.
    fn new<G: Game>(seed: u64, latency: f64, devices: usize) -> Self {
        let network = Network { now: 0.0, random: Random::new(seed), latency, wires: Vec::new() };
        let (game, network) = (Cartridge::of::<G>(), Rc::new(network.into()));
        let mut table =
            Self { game, content: Arc::default(), network, room: None, devices: Vec::new() };
        (0..devices).for_each(|_| table.add(|_| {}));
        table
    }

    fn add(&mut self, adjust: impl FnOnce(&mut Hello)) {
        let (network, wire) = (self.network.clone(), Rc::new(Cell::new(0)));
        let latest = wire.clone();
        let connect = move |_: &str| -> Box<dyn Link> {
            latest.set(network.borrow().wires.len());
            network.borrow_mut().wires.push(Wire::default());
            Box::new(End(network.clone(), latest.get()))
        };
        let game = (self.game.clone(), self.content.clone(), Setup::new(&self.game.about, 0));
        let invitation = Invitation::read("localhost", None).unwrap();
        let mut guest = Guest::new(invitation, game, Box::new(connect));
        adjust(&mut guest.hello);
        let (shown, ended, parted, evidence, is_frozen, fault_on, made, cues, announced, deepest) =
            Default::default();
        self.devices.push(Device {
            guest,
            wire,
            shown,
            ended,
            parted,
            evidence,
            is_frozen,
            fault_on,
            made,
            cues,
            announced,
            deepest,
        });
        self.wait(1.0);
    }

    fn start(mut self) -> Self {
        self.devices[0].guest.say(ToRoom::Start);
        self.wait(2.0);
        self
    }

    fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds / FRAME) as u32 {
            self.network.borrow_mut().now += FRAME;
            self.devices.iter_mut().for_each(Device::frame);
            self.serve();
        }
    }

    fn serve(&mut self) {
        let network = &mut *self.network.borrow_mut();
        for wire in 0..network.wires.len() {
            while let Some(message) = network.take(wire, 0).filter(|_| !network.wires[wire].is_cut)
            {
                if let (Some((pass, _)), Some(room)) = (&network.wires[wire].entry, &mut self.room)
                {
                    room.receive(*pass, &message, network.now);
                    continue;
                }
                let entered = Hello::read(&message).and_then(|hello| {
                    let new =
                        || Room::new("ABCDEFG".into(), self.game.about.clone(), false, &hello);
                    self.room.get_or_insert_with(new).enter(&hello, network.now)
                });
                match entered {
                    Ok(entry) => network.wires[wire].entry = Some(entry),
                    Err(parting) => {
                        network.carry(wire, 1, encode(&[FromRoom::Parted(parting)][..]))
                    }
                }
            }
        }
        for wire in 0..network.wires.len() {
            let Some((_, outbox)) = &mut network.wires[wire].entry else { continue };
            let notes: Vec<_> = std::iter::from_fn(|| outbox.try_recv().ok()).collect();
            if !notes.is_empty() {
                network.carry(wire, 1, encode(&notes));
            }
        }
    }

    fn cut(&mut self, device: usize) {
        let wire = &mut self.network.borrow_mut().wires[self.devices[device].wire.get()];
        wire.is_cut = true;
        self.room.as_mut().unwrap().lose(wire.entry.as_ref().unwrap().0);
    }

    fn send(&mut self, device: usize, message: Vec<u8>) {
        self.network.borrow_mut().carry(self.devices[device].wire.get(), 0, message);
    }

    /// Plays to the end, which these devices must reach alike. Gives the last state.
    #[track_caller]
    fn finish<G: Game>(&mut self, devices: &[usize]) -> G {
        self.wait(22.0);
        let mut hashes = Vec::new();
        for &index in devices {
            assert_eq!(self.devices[index].parted, None);
            let (run, recorder) = self.devices[index].ended.as_mut().expect("it has ended");
            let recording = recorder.recording(run).to_bytes();
            hashes.push(conformance::replay(&self.game, &self.content, &recording).unwrap().hash());
            assert_eq!((run.ticks(), run.hash()), (LAST_TICK, hashes[0]));
        }
        self.devices[devices[0]].ended.as_ref().unwrap().0.game::<G>().clone()
    }
}

impl Device {
    fn frame(&mut self) {
        if self.is_frozen || self.parted.is_some() {
            return;
        }
        FAULT_ON.set(self.fault_on);
        for news in self.guest.attend(FRAME) {
            match news {
                News::Welcomed => {}
                News::Began(run) => self.shown = Some(*run),
                News::Ended(round) => self.ended = Some(*round),
                News::Diverged(recording, _) => self.evidence.push(*recording),
                News::Parted(parting) => self.parted = Some(parting),
            }
        }
        if let Some(shown) = &mut self.shown {
            let is_early = shown.ticks() < LAST_TICK - 100;
            let happened = self.guest.play(shown, (FRAME, Senses::Both), &mut |_| {
                self.made[0] += 1;
                let [presses, clicks] =
                    [23, 50].map(|every| is_early && self.made[0].is_multiple_of(every));
                (self.made[1], self.made[2]) =
                    (self.made[1] + u32::from(presses), self.made[2] + u32::from(clicks));
                let mut input = SeatInput::default();
                input.strengths[4] = if presses { u8::MAX } else { 0 };
                input.used = clicks.then(|| firecrest_core::ui::Use::of("Click", 0));
                input
            });
            self.cues += happened.cues.len();
            self.announced.extend(happened.announcements);
            self.deepest = self.deepest.max(self.guest.signal.rollback);
        }
        self.guest.flush();
        FAULT_ON.set(0);
    }
}

fn nothing_is_lost_or_doubled<const WAITS: bool>(seed: u64, latency: f64) -> Table {
    let mut table = Table::new::<Tally<WAITS>>(seed, latency, 4).start();
    let end: Tally<WAITS> = table.finish(&[0, 1, 2, 3]);
    assert_eq!(
        table.devices[3].guest.seat(),
        None,
        "the table grows to three, and the fourth watches"
    );
    let made = |kind: usize| [0, 1, 2].map(|seat| table.devices[seat].made[kind]);
    assert_eq!((end.presses, end.clicks, end.by_bot), (made(1), made(2).iter().sum(), [0; 3]));
    let presses = end.presses.iter().sum::<u32>() as usize;
    assert!(presses > 100);
    for device in &table.devices {
        assert_eq!((device.cues, device.announced.len()), (presses, presses), "seed {seed}");
        assert_eq!(device.announced, table.devices[0].announced);
    }
    table
}

#[test]
fn with_rollback_every_press_counts_and_is_heard_once() {
    for seed in 0..4 {
        let far = nothing_is_lost_or_doubled::<false>(seed, 0.075);
        assert!(far.devices[0].deepest >= 8 && far.devices[0].guest.signal.delay == 4);
    }
    assert!(nothing_is_lost_or_doubled::<false>(0, 0.002).devices[0].guest.signal.delay <= 1);
}

#[test]
fn in_lockstep_nothing_is_rolled_back() {
    let table = nothing_is_lost_or_doubled::<true>(0, 0.075);
    assert!(table.devices.iter().all(|device| device.deepest == 0));
}

#[test]
fn the_bot_plays_a_seat_until_someone_joins_late_and_after_they_leave() {
    let mut table = Table::new::<Tally<false>>(1, 0.04, 1).start();
    table.wait(6.0);
    table.add(|_| {});
    table.add(|_| {});
    table.wait(4.0);
    table.devices.remove(1).guest.leave();
    let end: Tally<false> = table.finish(&[0, 1]);
    assert!(end.presses[1] > 10 && (600..900).contains(&end.by_bot[1]), "{:?}", end.by_bot);
    assert!(table.devices[1].ended.as_ref().unwrap().1.so_far().span().0 > 250, "from a snapshot");
}

#[test]
fn a_broken_connection_is_made_again_and_keeps_its_seat() {
    for cut in [&[0][..], &[1], &[0, 1]] {
        let mut table = Table::new::<Tally<false>>(2, 0.04, 2).start();
        table.wait(5.0);
        cut.iter().for_each(|&device| table.cut(device));
        let end: Tally<false> = table.finish(&[0, 1]);
        assert!(
            end.by_bot.iter().all(|&ticks| ticks < 30) && end.presses[0].min(end.presses[1]) > 40
        );
        assert_eq!(table.devices[0].announced, table.devices[1].announced);
    }
}

#[test]
fn a_key_gets_its_seat_back_unless_another_window_is_using_it() {
    let mut table = Table::new::<Tally<false>>(3, 0.01, 2).start();
    let key = table.devices[1].guest.hello.key.clone();
    table.add(|hello| hello.key = key.clone());
    table.cut(1);
    table.devices[1].is_frozen = true;
    table.add(|_| {});
    table.add(|hello| hello.key = key);
    assert_eq!([2, 3, 4].map(|index| table.devices[index].guest.seat()), [None, None, Some(1)]);
    table.finish::<Tally<false>>(&[0, 2, 3, 4]);
}

#[test]
fn a_round_ends_when_the_lead_passes_to_someone_who_has_finished_it() {
    let mut table = Table::new::<Tally<false>>(10, 0.01, 2).start();
    table.wait(17.0);
    table.devices[0].is_frozen = true;
    table.wait(4.0);
    table.cut(0);
    table.wait(1.0);
    table.devices[1].guest.say(ToRoom::Start);
    table.wait(1.0);
    assert!(table.devices[1].guest.sure_ticks().is_some_and(|ticks| ticks < 60));
}

#[test]
fn a_leader_who_comes_back_owing_a_snapshot_gives_a_newer_one() {
    let mut table = Table::new::<Tally<false>>(11, 0.01, 2).start();
    let key = table.devices[0].guest.hello.key.clone();
    table.devices[0].is_frozen = true;
    table.wait(6.0);
    table.add(|hello| hello.key = key);
    table.add(|_| {});
    table.finish::<Tally<false>>(&[1, 2, 3]);
    let first_tick =
        |device: usize| table.devices[device].ended.as_ref().unwrap().1.so_far().span().0;
    assert!(first_tick(2) == 0 && first_tick(3) > 400);
}

#[test]
fn a_silent_player_holds_nobody_up_and_can_play_on() {
    let mut table = Table::new::<Tally<false>>(4, 0.04, 2).start();
    let before = table.devices[0].shown.as_ref().unwrap().ticks();
    table.devices[1].is_frozen = true;
    table.wait(6.0);
    assert!(table.devices[0].shown.as_ref().unwrap().ticks().abs_diff(before + 360) < 3);
    table.devices[1].is_frozen = false;
    let end: Tally<false> = table.finish(&[0, 1]);
    assert!((150..400).contains(&end.by_bot[1]) && end.presses[1] > 20, "{:?}", end.by_bot);
}

#[test]
fn a_round_stands_still_while_everyone_is_away() {
    let mut table = Table::new::<Tally<false>>(5, 0.04, 1).start();
    table.devices[0].is_frozen = true;
    table.wait(60.0);
    table.devices[0].is_frozen = false;
    table.wait(2.0);
    assert!((150..330).contains(&table.devices[0].shown.as_ref().unwrap().ticks()));
    table.finish::<Tally<false>>(&[0]);
}

#[test]
fn a_fault_of_determinism_is_caught_with_its_tick_and_field() {
    let mut table = Table::new::<Tally<false>>(6, 0.075, 2).start();
    table.devices[1].fault_on = 437;
    table.wait(9.0);
    assert_eq!(table.devices[1].parted, Some(Parting::Diverged));
    for device in 0..2 {
        let [own, other]: [_; 2] = table.devices[device].evidence.clone().try_into().unwrap();
        let found = own.divergence(other, &table.game, &table.content).unwrap().unwrap();
        assert_eq!((found.tick, found.differences.len()), (437, 1));
        assert_eq!(found.differences[0].field, "game.mixed");
    }
    table.add(|_| {});
    table.devices[2].fault_on = 437;
    assert_eq!(table.devices[2].guest.seat(), Some(1));
    table.finish::<Tally<false>>(&[0, 2]);
}

#[test]
fn whoever_sends_something_wrong_is_put_out_and_the_others_play_on() {
    let moved = |seat, tick| ToRoom::Moved(Move::new(seat, tick, SeatInput::default()));
    let far = SeatInput { pointer: firecrest_core::IVec2::MAX, ..SeatInput::default() };
    let impossible = |input| ToRoom::Moved(Move { seat: 2, tick: 95, input, used: None });
    for (notes, parting) in [
        (vec![moved(0, 95)], Parting::Rubbish),
        (vec![moved(200, 95)], Parting::Rubbish),
        (vec![impossible(Some(far))], Parting::Rubbish),
        (vec![impossible(None)], Parting::Rubbish),
        (vec![], Parting::Rubbish),
        (vec![moved(2, u32::MAX)], Parting::TooMuch),
        (vec![moved(2, 1); 500], Parting::TooMuch),
        (vec![ToRoom::Reached(u32::MAX)], Parting::TooMuch),
        (vec![ToRoom::Reached(0); 20_000], Parting::TooMuch),
        (vec![ToRoom::Sit(None); 200], Parting::TooMuch),
    ] {
        let mut table = Table::new::<Tally<false>>(7, 0.01, 3).start();
        table.send(2, encode(&notes));
        table.finish::<Tally<false>>(&[0, 1]);
        assert_eq!(table.devices[2].parted, Some(parting), "{:?}", notes.first());
    }
}

#[test]
fn no_message_of_a_guest_harms_the_round() {
    for seed in 0..40 {
        let mut table = Table::new::<Tally<false>>(seed, 0.01, 3).start();
        let (mut random, mut scratch) = (
            Random::new(seed),
            table.game.start(table.content.clone(), Setup::new(&table.game.about, seed)),
        );
        let input = scratch.drive_seat(0, Driver::Random);
        let setup = Setup::new(&table.game.about, 0);
        let notes = [
            ToRoom::Moved(Move::new(2, 95, input)),
            ToRoom::Hashes(u32::MAX, vec![1; 9]),
            ToRoom::Hashes(80, vec![1; 90]),
            ToRoom::Snapshot(50, vec![1; 9]),
            ToRoom::Evidence(vec![1; 9]),
            ToRoom::Choose(setup),
            ToRoom::Dismiss(1),
            ToRoom::Entered(7),
            ToRoom::Start,
            ToRoom::Over,
        ];
        for _ in 0..6 {
            let mut message = encode(&[random.pick(&notes).unwrap()][..]);
            let at = random.below(3 * message.len() as u32) as usize;
            message.get_mut(at).into_iter().for_each(|byte| *byte = random.below(256) as u8);
            table.send(2, message);
        }
        table.wait(5.0);
        table.add(|_| {});
        table.finish::<Tally<false>>(&[0, 1, 3]);
    }
}

#[test]
fn another_version_other_content_and_a_full_room_are_refused() {
    let mut table = Table::new::<Tally<false>>(8, 0.0, 1);
    let changes: [(fn(&mut Hello), _); 4] = [
        (|hello| hello.version += 1, Parting::OtherVersion),
        (|hello| hello.rules += 1, Parting::OtherVersion),
        (|hello| hello.content ^= 1, Parting::OtherContent),
        (|hello| hello.game = "duel".into(), Parting::OtherGame("tally".into())),
    ];
    for (change, parting) in changes {
        table.add(change);
        assert_eq!(table.devices.pop().unwrap().parted, Some(parting));
    }
    (0..MOST_MEMBERS).for_each(|_| table.add(|_| {}));
    let parted: Vec<_> = table.devices.iter().filter_map(|device| device.parted.clone()).collect();
    assert_eq!(parted, [Parting::Full]);
}

#[test]
fn a_room_empties_when_its_last_place_is_no_longer_kept() {
    let mut table = Table::new::<Tally<false>>(9, 0.0, 2);
    table.devices.remove(0).guest.leave();
    table.wait(1.0);
    assert!(table.devices[0].guest.leads());
    table.cut(0);
    let room = table.room.as_mut().unwrap();
    assert_eq!([100.0, 125.0].map(|now| (room.sweep(now), room.is_empty()).1), [false, true]);
}
