//! Chapters and a narrator, as they are heard and shown.

use super::*;
use firecrest_core::run::Run;
use firecrest_core::{
    Action, Canvas, Clock, Content, Data, Loops, Random, Start, Table as Rows, Tick, Ui,
};
use firecrest_core::{Id, ticks_in};
use firecrest_kit::{Chapter, ChapterState, Chapters, Jump, Narrator, Remarks};
use serde::{Deserialize, Serialize};

const SCRIPT: &str = r#"([
    (title: "Counting", beats: [
        Say("A long hum."), Wait(1), While(Below(3), [Do(1), If(Below(2), [Do(0)])]), Say("No recording!"), Until(Below(0)),
    ]),
    (title: "Chatting", beats: [Until(Below(0))]),
], {
    "left": (cooldown: 5, lines: ["Left.", "Left again.", ("Still left.", 30)]),
    "right": (priority: 1, lines: ["Right, for once."]),
})"#;

#[derive(Default, Deserialize)]
struct Book(Vec<Chapter<u32, Check>>, Rows<Remarks>);

#[derive(Deserialize)]
enum Check {
    Below(u32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Count(u32, u32);

impl ChapterState for Count {
    type Act = u32;
    type Check = Check;

    fn chapters(content: &Content) -> &[Chapter<u32, Check>] {
        &content.get::<Book>().0
    }

    fn reset(_: u32, _: &Content, _: &impl Clock, mut random: Random) -> Self {
        Self(0, random.below(1000))
    }

    fn start(&mut self, tick: &mut Tick) {
        tick.describe("start");
    }

    fn end(&mut self, tick: &mut Tick) {
        tick.describe("end");
    }

    fn act(&mut self, more: &u32, _: &mut Tick, _: &mut Narrator) {
        self.0 += more;
    }

    fn holds(&self, Check::Below(limit): &Check, _: &impl Clock) -> bool {
        self.0 < *limit
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Tale(Chapters<Count>);

impl Game for Tale {
    fn about() -> About {
        About::new("tale", "Tale").tracked_floor().second_screen().prepare(|content| {
            let mut data = Data::new(content);
            let book: Book = data.read("script");
            data.finish().map(|()| book)
        })
    }

    fn new(start: &mut Start) -> Self {
        Self(Chapters::new(start))
    }

    fn update(&mut self, tick: &mut Tick) {
        self.0.update(tick);
        for action in [Action::LEFT, Action::RIGHT] {
            if tick.pressed(action) {
                self.0.narrator.remark(tick, &tick.content.get::<Book>().1[Id::named(action.name)]);
            }
        }
        if tick.pressed(Action::USE) {
            self.0.jump(tick, Jump::Skip);
        }
        if self.0.is_over() {
            tick.win();
        }
    }

    fn draw(&self, _: &mut Canvas) {}

    fn second_screen(&self, ui: &mut Ui) {
        self.0.ui(ui);
    }

    fn music(&self, loops: &mut Loops) {
        self.0.narrator.speak(loops);
    }
}

/// With a recording of three seconds that is twice as loud in its last one.
pub fn machine() -> Machine {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: 8000,
        bits_per_sample: 32,
        sample_format: hound::SampleFormat::Float,
    };
    let mut wav = std::io::Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut wav, spec).unwrap();
    for frame in 0..24_000 {
        let level = if frame < 16_000 { 0.2 } else { 0.4 };
        writer.write_sample(level * (frame as f32 / 4.0).sin()).unwrap();
    }
    writer.finalize().unwrap();
    let files = vec![("script.ron", SCRIPT.into()), ("voice/a-long-hum.wav", wav.into_inner())];
    Machine { files, ..Machine::new() }
}

fn run(seed: u64) -> Run {
    let (game, files) = (Cartridge::of::<Tale>(), machine().files.into_iter().collect());
    game.start(
        firecrest_assets::load_muted(&game.about, files).unwrap().content,
        Setup::new(&game.about, seed),
    )
}

#[test]
fn a_line_is_heard_and_shown_waits_out_a_pause_and_without_a_recording_is_spoken_by_the_platform() {
    let machine = machine();
    let mut player = machine.play::<Tale>(Hand::Keys);
    assert_eq!(player.wait(30), 0.0, "nothing is spoken behind the title");
    player.choose(&["Play"]);
    assert!((0.135..0.165).contains(&player.wait(100)));
    player.sees("A long hum.");
    player.pause();
    assert_eq!(player.wait(200), 0.0);
    player.choose(&["Resume"]);
    assert!((0.135..0.165).contains(&player.wait(10)) && player.wait(20) > 0.285);
    player.wait(60);
    assert_eq!((player.wait(30), machine.said()), (0.0, String::new()));
    player.wait(50);
    player.sees("No recording!");
    player.wait(65);
    player.pause();
    player.choose(&["Resume"]);
    player.key(Key::Space);
    assert_eq!(
        machine.spoken.take(),
        ["No recording!", "", "recording!", ""],
        "a skip cuts it off too"
    );
    assert!(!player.text().contains("No recording!"));
}

#[test]
fn a_skip_silences_a_recording_at_once() {
    let mut player = machine().play::<Tale>(Hand::Keys);
    player.choose(&["Play"]);
    assert!(player.wait(30) > 0.1);
    player.key(Key::Space);
    assert_eq!(player.wait(30), 0.0);
}

#[test]
fn beats_wait_for_the_recording_and_every_entry_starts_afresh_after_the_last_has_ended() {
    let (mut run, mut calls) = (run(1), Vec::new());
    let first = run.game::<Tale>().0.clone();
    run.wait(4.3);
    assert_eq!(run.game::<Tale>().0.state.0, 0);
    run.wait(0.2);
    assert_eq!((run.game::<Tale>().0.state.0, run.line()), (3, Some("No recording!")));
    for label in ["Restart the chapter", "", "Chatting", "", "Counting"] {
        run.step_with(|hands| hands.click(label));
        calls.extend(run.announcements_for(firecrest_core::Senses::Sound).map(String::from));
        assert!(
            !["Restart the chapter", "Counting"].contains(&label) || run.game::<Tale>().0 == first
        );
    }
    assert_eq!(calls, ["end", "start", "end", "start", "end"]);
    (0..2).for_each(|_| run.step_with(|hands| hands.click("Skip the chapter")));
    assert!(run.is_over());
}

#[test]
fn no_remark_repeats_inside_its_cooldown_and_a_rare_one_cuts_in_at_once() {
    for seed in 0..10 {
        let (mut run, mut random, mut begun) =
            (run(seed), Random::new(seed), Vec::<(String, u32)>::new());
        run.step_with(|hands| hands.click("Chatting"));
        let mut soundscape = Default::default();
        for _ in 0..ticks_in(90.0) {
            run.step_with(|hands| hands.hold(Action::LEFT, random.chance(0.1)));
            run.listen(&mut soundscape);
            if soundscape.speech.is_some_and(|speech| speech.speaking.began == run.ticks()) {
                let line = run.line().unwrap();
                let rest = ticks_in(if line == "Still left." { 30.0 } else { 5.0 });
                assert!(
                    begun.iter().all(|(other, tick)| other != line || run.ticks() - tick >= rest)
                );
                assert!(
                    begun.last().is_none_or(|last| run.ticks() - last.1 > 60),
                    "none cuts in on its like"
                );
                begun.push((line.into(), run.ticks()));
            }
        }
        assert!(begun.len() > 25 && begun.iter().filter(|it| it.0 == "Still left.").count() > 1);
        run.wait(6.0);
        run.step_with(|hands| hands.hold(Action::LEFT, true));
        assert!(run.line().unwrap().to_lowercase().contains("left"));
        for action in [Action::RIGHT, Action::LEFT] {
            run.step_with(|hands| hands.hold(action, true));
            assert_eq!(run.line(), Some("Right, for once."));
        }
    }
}

#[test]
fn without_sound_lines_and_captions_come_and_go_on_the_same_ticks() {
    fn watch<G: Game>(has_sound: bool, choices: &[&str]) -> Vec<(u32, String)> {
        let machine = machine();
        machine.allows_sound.set(has_sound);
        let mut player = machine.play::<G>(Hand::Keys);
        player.choose(&["Options", "Access", "Captions", "Back"]);
        player.choose(choices);
        let mut peak = 0.0;
        let mut look = || {
            peak = player.wait(1).max(peak);
            (player.ticks(), player.text())
        };
        let mut changes: Vec<_> = (0..420).map(|_| look()).collect();
        changes.dedup_by(|a, b| a.1 == b.1);
        assert!((peak > 0.0) == has_sound && changes.len() >= 3, "{changes:?}");
        changes
    }
    assert_eq!(watch::<Tale>(false, &["Play"]), watch::<Tale>(true, &["Play"]));
    let start = ["Play", "Start"];
    assert_eq!(watch::<Hunger>(false, &start), watch::<Hunger>(true, &start));
}

#[test]
fn a_restart_takes_a_line_back_to_its_beginning() {
    let mut player = machine().play::<Tale>(Hand::Keys);
    player.choose(&["Play"]);
    for _ in 0..100 {
        assert!((0.135..0.165).contains(&player.wait(100)), "an earlier line goes on");
        assert!(player.wait(40) > 0.285);
        player.pause();
        player.choose(&["Restart"]);
    }
}
