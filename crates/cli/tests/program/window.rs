//! A real window on a display of its own, with real key presses and clicks.

use super::*;
use image::RgbImage;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

const GOLD: [u8; 3] = [0xff, 0xc8, 0x45];
const HERO: [u8; 3] = [0x45, 0xcd, 0xb9];

/// From the top of the pause menu or the end screen.
const QUIT: &str = "key --delay 150 Up Right Return";

/// Ends its process however the test ends.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

struct Window {
    game: Process,
    _server: Process,
    desk: Desk,
    display: String,
    id: String,
}

fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < Duration::from_secs(90), "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

impl Window {
    /// `alsa` is the whole of the sound system's configuration.
    fn open(desk: Desk, arguments: &str, scale: f32, alsa: &str) -> Self {
        let mut server = Command::new("Xvfb");
        server
            .args([
                "-displayfd",
                "1",
                "-screen",
                "0",
                "1280x720x24",
                "-nolisten",
                "tcp",
                "-noreset",
                "-fbdir",
            ])
            .arg(desk.path(""));
        let mut server = Process(
            server
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("scripts/test installs Xvfb"),
        );
        let display = format!(
            ":{}",
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap()
        );
        desk.write("alsa.conf", alsa);
        let mut game = desk.command(arguments);
        game.env("DISPLAY", &display)
            .env("WINIT_X11_SCALE_FACTOR", scale.to_string())
            .env("ALSA_CONFIG_PATH", desk.path("alsa.conf"));
        let game =
            game.stdout(Stdio::null()).stderr(std::fs::File::create(desk.path("log")).unwrap());
        let mut window = Self {
            game: Process(game.spawn().unwrap()),
            _server: server,
            desk,
            display,
            id: String::new(),
        };
        wait_until("the window", || {
            assert!(window.game.0.try_wait().unwrap().is_none(), "{}", window.log());
            window.id = window.run("xdotool", "search --onlyvisible --name ^[A-Z]");
            !window.id.is_empty()
        });
        window.act("windowmove ID 0 0 windowfocus --sync ID mousemove 1 1");
        window
    }

    fn run(&self, program: &str, arguments: &str) -> String {
        let output = Command::new(program)
            .args(arguments.replace("ID", &self.id).split(' '))
            .env("DISPLAY", &self.display)
            .output();
        String::from_utf8(output.expect("scripts/test installs it").stdout).unwrap().trim().into()
    }

    fn act(&self, arguments: &str) {
        self.run("xdotool", arguments);
    }

    fn log(&self) -> String {
        String::from_utf8(self.desk.read("log")).unwrap()
    }

    fn title(&self) -> String {
        self.run("xdotool", "getwindowname ID")
    }

    fn wait_for_title(&self, title: &str) {
        wait_until(title, || self.title() == title);
    }

    /// Takes the first choice of each screen.
    fn start_playing(&self) {
        wait_until("the game", || {
            self.title().ends_with("playing") || {
                self.act("key Return sleep 0.5");
                false
            }
        });
    }

    /// Presses the mouse at the first point, and lifts it at the last.
    fn drag(&self, points: &[(u32, u32)]) {
        let moves = points.iter().map(|(x, y)| format!("mousemove {x} {y} mousedown 1 sleep 0.2 "));
        self.act(&(moves.collect::<String>() + "mouseup 1 sleep 0.2"));
    }

    /// Xvfb keeps the screen in a file that ends with its pixels.
    fn screenshot(&self) -> RgbImage {
        let file = self.desk.read("Xvfb_screen0");
        let pixels = file[file.len() - 1280 * 720 * 4..]
            .as_chunks()
            .0
            .iter()
            .flat_map(|&[b, g, r, _]| [r, g, b]);
        RgbImage::from_vec(1280, 720, pixels.collect()).unwrap()
    }

    /// Waits for a screen that has so much of a colour, and keeps its picture for people to look at.
    fn wait_for_picture(&self, name: &str, color: [u8; 3], share: f32) {
        wait_until(name, || share_of(&self.screenshot(), color) > share);
        self.screenshot()
            .save(PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png")))
            .unwrap();
    }

    fn wait_for_exit(&mut self) {
        wait_until("the end", || self.game.0.try_wait().unwrap().is_some());
        assert!(self.game.0.wait().unwrap().success(), "{}", self.log());
    }

    /// Which actions were ever held in the recording, and whether the first and last were together.
    fn recorded_actions(&self) -> ([bool; 4], bool) {
        let game = firecrest_core::run::Cartridge::of::<firecrest_hunger::Hunger>();
        let recording =
            firecrest_core::replay::Recording::from_bytes(&self.desk.read("run.rec")).unwrap();
        let (mut run, mut playback) =
            recording.play(&game, firecrest_assets::load(&game.about).unwrap().content).unwrap();
        let (mut ever, mut together) = ([false; 4], false);
        while playback.step(&mut run).unwrap() {
            let held: [bool; 4] =
                std::array::from_fn(|action| run.inputs()[0].strengths[action] > 0);
            (ever, together) = (
                std::array::from_fn(|action| ever[action] || held[action]),
                together || (held[0] && held[3]),
            );
        }
        (ever, together)
    }
}

#[test]
fn keys_play_from_the_title_to_the_end_without_a_sound_device() {
    let mut window = Window::open(Desk::new(), "play hunger --seed 1 --record run.rec", 1.0, "");
    window.wait_for_picture("title", GOLD, 0.015);
    window.act("key --delay 150 Return Up Right Down Return");
    window.wait_for_title("Hunger - playing");
    window.act("keydown Right sleep 0.6 keyup Right keydown Left keydown space sleep 0.6");
    window.wait_for_picture("playing", HERO, 0.001);
    window.act("keyup Left keyup space sleep 0.2 key Escape");
    window.wait_for_title("Hunger - paused");
    window.wait_for_picture("paused", GOLD, 0.015);
    window.act("key Escape");
    window.wait_for_title("Hunger - finished");
    window.act("sleep 1");
    window.wait_for_picture("end", GOLD, 0.015);
    window.act(QUIT);
    window.wait_for_exit();

    assert_eq!(window.desk.result("replay run.rec")["outcome"], "lost");
    assert_eq!(window.recorded_actions(), ([true, true, false, true], true));
    let log = window.log();
    assert!(
        log.starts_with("warning: no sound device") && log.contains("nothing can be spoken"),
        "{log}"
    );
    assert_eq!(log.lines().count(), 2, "{log}");
}

#[test]
fn a_scaled_letterboxed_window_takes_clicks_and_french_keys_and_survives_squeezing() {
    let mut window =
        Window::open(Desk::new(), "play hunger --difficulty easy --record run.rec", 1.5, "");
    window.run("setxkbmap", "fr");
    window.act(
        "windowsize --sync ID 1 1 sleep 0.3 windowunmap --sync ID sleep 0.3 windowmap --sync ID",
    );
    window.act("windowsize --sync ID 480 700 windowmove ID 0 0 windowfocus --sync ID");
    // Play, and then Start, have the focus: each is the one gold bar across its menu.
    let mut before = None;
    for _ in 0..2 {
        let bar = || {
            let picture = window.screenshot();
            let is_bar =
                |y: &u32| (90..150).chain(330..390).all(|x| picture.get_pixel(x, *y).0 == GOLD);
            (0..700)
                .find(is_bar)
                .filter(|_| picture.get_pixel(240, 5).0[0] < 40)
                .filter(|y| before.is_none_or(|old: u32| old.abs_diff(*y) > 15))
        };
        wait_until("a gold bar", || bar().is_some());
        window.act("sleep 0.5");
        before = bar();
        window.act(&format!("mousemove 120 {} click 1", before.unwrap() + 8));
    }
    window.wait_for_title("Hunger - playing");
    // On this layout, Q is where a US keyboard has A, and W is where it has Z.
    window.act("keydown q sleep 0.4 keyup q keydown w sleep 0.4 keyup w key Escape");
    window.act(QUIT);
    window.wait_for_exit();
    assert_eq!(window.recorded_actions().0, [true, false, false, false]);
}

#[test]
fn the_game_goes_on_when_its_sound_device_fails_and_is_heard_again_when_that_is_back() {
    // The device writes to a program that takes a few seconds of sound and then leaves.
    let alsa = r#"pcm.default { type file slave.pcm { type null } format raw file "|head -c 4000000 >> heard.raw" }"#;
    let mut window = Window::open(Desk::new(), "play hunger --record run.rec", 0.5, alsa);
    wait_until("the failure", || window.log().contains("the sound device failed"));
    window.act("key --delay 150 Return Return");
    window.wait_for_title("Hunger - playing");
    window.act("sleep 1 key Escape");
    wait_until("more sound", || window.desk.read("heard.raw").len() >= 8_000_000);
    assert!(window.desk.read("heard.raw")[4_000_000..].iter().any(|&byte| byte != 0));
    window.act(QUIT);
    let asked = Instant::now();
    window.wait_for_exit();
    assert!(asked.elapsed() < Duration::from_secs(20), "quitting waited for the stream");
    assert!(window.desk.result("replay run.rec")["ticks"].as_u64().unwrap() > 10);
    assert!(window.log().lines().count() <= 3, "{:.999}", window.log());
}

#[test]
fn a_recording_can_be_watched() {
    let desk = Desk::new();
    desk.result("sim hunger --ticks 90 --record run.rec");
    let mut window = Window::open(desk, "replay run.rec --watch", 0.5, "");
    window.wait_for_title("Hunger - watching");
    window.act("sleep 0.5 key Escape");
    window.wait_for_exit();
    assert!(!window.desk.path("home").exists());
}

#[test]
fn a_remapped_key_the_volume_and_the_run_survive_a_restart() {
    let alsa = r#"pcm.default { type file slave.pcm { type null } format raw file "|head -c 40000000 | tr -d '\\000' > heard.raw" }"#;
    let mut window = Window::open(Desk::new(), "", 0.5, alsa);
    window.wait_for_title("Firecrest");
    window.act("key Return");
    window.wait_for_title("Hunger");
    // The volume is last on the title screen. Jump is the fourth row of the options' last tab but one.
    window.act("key --delay 60 Up Left Left Left Left Left Left Left Left Left Left");
    window.act("key --delay 150 Down Down Right Return Prior Prior Down Left Down Down Down Return j Escape Up Return Return");
    window.wait_for_title("Hunger - playing");
    window.act("sleep 0.5");
    // As when the player logs out.
    window.run("kill", &window.game.0.id().to_string());
    window.wait_for_exit();
    assert!(!window.desk.read("heard.raw").is_empty());

    let mut window = Window::open(window.desk, "play hunger --record run.rec", 0.5, alsa);
    window.act("key Return");
    window.wait_for_title("Hunger - paused");
    window.act("key Return sleep 0.3 keydown j sleep 0.4 keyup j key Escape");
    window.act(QUIT);
    window.wait_for_exit();
    assert_eq!(window.recorded_actions().0, [false, false, false, true]);
    assert_eq!(window.desk.read("heard.raw").len(), 0);
}

#[test]
#[ignore = "takes half a minute or more"]
fn slow_every_game_is_played_with_a_real_key_or_a_real_click() {
    for (games::Move { game, key: (_, key), at: (x, y), event, .. }, clicks) in
        games::MOVES.into_iter().zip([false, true].into_iter().cycle())
    {
        let mut window =
            Window::open(Desk::new(), &format!("play {game} --seed 3 --record run.rec"), 0.5, "");

        window.act("windowsize --sync ID 480 270");
        window.start_playing();
        let press = format!(
            "mousemove {} {} mousedown 1 sleep 0.2 mouseup 1",
            (x * 480.0) as u32,
            (y * 270.0) as u32
        );
        for _ in 0..6 {
            window.act(&if clicks {
                press.clone()
            } else {
                format!("keydown {key} sleep 0.3 keyup {key}")
            });
            window.act("sleep 0.3");
        }
        window.act("key Escape");
        wait_until("the pause", || window.title().ends_with("paused"));
        window.act(QUIT);
        window.wait_for_exit();
        let events = window.desk.command("events run.rec").output().unwrap().stdout;
        assert!(String::from_utf8(events).unwrap().contains(event), "{game}");
    }
}

#[test]
#[ignore = "takes ten seconds"]
fn slow_a_mouse_that_looks_around_counts_each_motion_once() {
    let mut window = Window::open(Desk::new(), "play one-room --record run.rec", 0.5, "");
    window.act("windowsize --sync ID 480 270");
    window.start_playing();
    window.act("sleep 1 mousemove_relative 7 0 mousemove_relative 7 0 sleep 1 key Escape");
    wait_until("the pause", || window.title().ends_with("paused"));
    window.act(QUIT);
    window.wait_for_exit();
    let game = firecrest_games::all().into_iter().find(|game| game.about.id == "one-room").unwrap();
    let recording = firecrest_core::replay::Recording::from_bytes(&window.desk.read("run.rec"));
    let content = firecrest_assets::load(&game.about).unwrap().content;
    let ((mut run, mut playback), mut moved) =
        (recording.unwrap().play(&game, content).unwrap(), 0);
    while playback.step(&mut run).unwrap() {
        moved += run.inputs()[0].motion.x;
    }
    assert_eq!(moved, 14 * 16);
}

#[test]
#[ignore = "takes half a minute or more"]
fn slow_a_dungeon_painted_with_the_mouse_outlives_a_kill_and_is_saved_and_won() {
    let open = |desk, arguments: &str| {
        let window = Window::open(desk, arguments, 1.0, "");
        window.act("windowsize --sync ID 960 540");
        if arguments.starts_with("play") {
            window.start_playing();
        }
        window
    };
    let cell = |column: u32, row: u32| (310 + 38 * column, 81 + 38 * row);
    let page = |index: u32| (32 + 44 * index, 81);
    let brush = |index: u32| (37 + 55 * (index % 4), 161 + 55 * (index / 4));
    let desk = Desk::new();
    let row = |cells: &str| format!("{cells}{}\n", " 0".repeat(11));
    let rock = row("0 0 0 0 0").repeat(5);
    desk.write("first.txt", format!("{rock}{}{rock}", row("0 0 1000001 1 2000001")));
    let mut window = open(desk, "view first.txt");
    window.wait_for_title("Shrine - playing");
    let strokes: [&[_]; 13] = [
        // The corridor is made longer, and its exit is moved to the end.
        &[cell(5, 5), cell(8, 5)],
        &[page(3)],
        &[brush(1)],
        &[cell(4, 5)],
        &[cell(8, 5)],
        // An iron gate, and its key.
        &[page(0)],
        &[brush(6)],
        &[cell(6, 5)],
        &[page(1)],
        &[brush(5)],
        &[cell(3, 5)],
        // A rat.
        &[page(2)],
        &[cell(7, 5)],
    ];
    strokes.iter().for_each(|stroke| window.drag(stroke));
    let floors = "1000001 60001 1 1 6 100001 2000001";
    let has_floors =
        |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ").contains(floors);
    let find = |home: PathBuf, name: &str| {
        let files =
            walkdir::WalkDir::new(home).into_iter().flatten().map(|entry| entry.into_path());
        files.filter(|file| file.to_string_lossy().contains(name)).find(|file| {
            std::fs::read(file).is_ok_and(|bytes| has_floors(&String::from_utf8_lossy(&bytes)))
        })
    };
    wait_until("the draft", || find(window.desk.path("home"), "progress").is_some());
    window.game.0.kill().unwrap();

    let window = open(window.desk, "play shrine --mode designer");
    window.wait_for_picture("designer", [0x27, 0x22, 0x36], 0.15);
    window.drag(&[(738, 30)]);
    wait_until("the file", || find(window.desk.path("home"), ".txt").is_some());
    window
        .desk
        .write("mine.txt", std::fs::read(find(window.desk.path("home"), ".txt").unwrap()).unwrap());

    let mut window =
        open(window.desk, "play shrine --level mine.txt --mode campaign --seed 1 --record run.rec");
    wait_until("the exit", || {
        window.act("key Up sleep 0.3");
        window.title().ends_with("finished")
    });
    window.run("kill", &window.game.0.id().to_string());
    window.wait_for_exit();
    assert_eq!(window.desk.result("replay run.rec")["outcome"], "won");
}
