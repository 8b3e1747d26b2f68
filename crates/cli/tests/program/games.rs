//! What holds for every game.

use super::*;
use firecrest_core::{Key, Pad};

/// How to make something happen in a game's first seconds.
pub(crate) struct Move {
    pub game: &'static str,
    /// With its name for xdotool.
    pub key: (Key, &'static str),
    pub pad: Pad,
    /// Where a pointer is pressed, as shares of the game's screen. It is then dragged upwards.
    pub at: (f32, f32),
    /// The tick at which it can be done.
    pub tick: u32,
    /// What `events` then lists.
    pub event: &'static str,
}

const fn tap(game: &'static str, at: (f32, f32), event: &'static str) -> Move {
    Move { game, key: (Key::Space, "space"), pad: Pad::South, at, tick: 170, event }
}

pub(crate) const MOVES: [Move; 18] = [
    tap("hunger", (0.9, 0.8), ",sound,sounds/jump,"),
    Move { key: (Key::Up, "Up"), pad: Pad::Up, ..tap("ocean", (0.9, 0.5), ",sound,sounds/horn,") },
    tap("romeo", (0.5, 0.5), ",sound,sounds/jump,"),
    tap("pairs", (0.39, 0.3), ",sound,sounds/flip,"),
    tap("beavers", (0.5, 0.65), ",sound,sounds/thud,"),
    Move { key: (Key::S, "s"), ..tap("eggs", (0.5, 0.6), ",press,") },
    tap("starship", (0.3, 0.5), ",sound,sounds/laser,"),
    tap("ladders", (0.9, 0.5), ",sound,sounds/roll,"),
    Move { key: (Key::W, "w"), pad: Pad::StickUp, ..tap("pingpong", (0.2, 0.6), ",press,") },
    Move { key: (Key::W, "w"), pad: Pad::Up, ..tap("shrine", (0.5, 0.4), ",sound,sounds/step,") },
    Move {
        key: (Key::D, "d"),
        pad: Pad::Right,
        ..tap("duck-quest", (0.3, 0.7), ",sound,sounds/paddle,")
    },
    Move {
        pad: Pad::StickRight,
        key: (Key::D, "d"),
        ..tap("duckshot", (0.2, 0.6), ",sound,sounds/pea,")
    },
    Move { key: (Key::W, "w"), pad: Pad::StickUp, ..tap("wilds", (0.3, 0.6), ",press,") },
    Move {
        key: (Key::Up, "Up"),
        pad: Pad::StickUp,
        ..tap("intersect", (0.5, 0.7), ",sound,sounds/step,")
    },
    Move { key: (Key::W, "w"), tick: 110, ..tap("duel", (0.77, 0.7), ",press,") },
    tap("pizzas", (0.1, 0.656), ",press,"),
    Move { key: (Key::W, "w"), pad: Pad::StickUp, ..tap("birds", (0.6, 0.3), ",press,Up,") },
    Move { key: (Key::W, "w"), pad: Pad::StickUp, ..tap("one-room", (0.2, 0.7), ",press,") },
];

#[test]
#[ignore = "plays every game to its end"]
fn slow_each_is_listed_has_its_dutch_and_draws_without_a_warning() {
    let desk = Desk::new();
    let printed = |arguments: &str| {
        let output = desk.command(arguments).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    assert_eq!(printed("list").lines().collect::<Vec<_>>(), MOVES.map(|it| it.game));
    for (Move { game, .. }, cartridge) in MOVES.into_iter().zip(firecrest_games::all()) {
        assert_eq!(printed(&format!("words {game} --language nl")), "");
        printed(&format!("sim {game} --ticks 300 --shot shot.png"));
        let picture = image::load_from_memory(&desk.read("shot.png")).unwrap().into_rgb8();
        let colors: std::collections::BTreeSet<_> =
            picture.pixels().step_by(97).map(|pixel| pixel.0).collect();
        // Pixel art keeps to a palette.
        let least = if cartridge.about.filter == firecrest_core::Filter::Pixel { 50 } else { 500 };
        assert!(colors.len() > least, "{game} has {} colours", colors.len());
    }
}

#[test]
fn a_board_of_ones_own_is_played_and_carried_in_the_recording_and_a_faulty_one_is_refused() {
    let desk = Desk::new();
    desk.write("mine.txt", "\u{feff}Size 4 4\r\nLadder 2 9\r\nSnake 15 3\r\n");
    let played = desk.result("sim ladders --level mine.txt --record run.rec");
    assert!(played["ticks"].as_u64() < desk.result("sim ladders")["ticks"].as_u64());
    desk.write("mine.txt", "ladder 2 9\rsnake 9 2");
    assert_eq!(desk.result("replay run.rec"), played);
    assert!(
        desk.failure(1, "sim ladders --level mine.txt")
            .starts_with("error: mine.txt: line 2: this makes a loop")
    );
}

#[test]
fn a_faulty_shader_is_a_warning_and_the_game_goes_on() {
    let desk = Desk::new();
    desk.write("own/sea.wgsl", "fn shade(pixel: Pixel) -> vec4f {\n    return water;\n}\n");
    let output =
        desk.command("sim ocean --ticks 60 --content own --shot shot.png").output().unwrap();
    let warning = String::from_utf8(output.stderr).unwrap().replace('\\', "/");
    assert!(output.status.success() && desk.path("shot.png").exists());
    assert!(
        warning.starts_with("warning: own/sea.wgsl: line 2, column 12: ")
            && warning.contains("`water`"),
        "{warning}"
    );
}
