//! Remapping, prompts, touch buttons and seats.

use super::*;

/// Which of `hunger`'s left, right, drop and jump an event holds down.
fn holds(player: &mut Player, event: impl Fn(bool) -> DeviceEvent) -> [bool; 4] {
    player.send(event(true));
    player.wait(2);
    let strengths = player.shell.session().run.inputs()[0].strengths;
    player.send(event(false));
    player.wait(2);
    std::array::from_fn(|action| strengths[action] > 0)
}

fn key(key: Key) -> impl Fn(bool) -> DeviceEvent {
    move |down| DeviceEvent::Key(key, down)
}

#[test]
fn a_conflict_is_told_and_can_be_swapped_shared_or_reset() {
    let machine = Machine::new();
    let mut player = machine.play::<Hunger>(Hand::Keys);
    player.choose(&["Options", "Controls", "Jump, Keyboard"]);
    player.key(Key::J);
    player.choose(&["Rewind, Keyboard"]);
    player.key(Key::J);
    player.sees("J is already used for Jump.");
    assert!(!player.text().contains("both"), "the game would never hear of it");
    player.choose(&["Use it for Rewind instead", "Down, Keyboard"]);
    player.sees("Press a key for Down.");
    player.key(Key::D);
    player.choose(&["Use it for both", "Left, Gamepad"]);
    player.button(0, Pad::West);
    for text in [
        "Jump, Keyboard: Backspace|",
        "Rewind, Keyboard: J|",
        "Down, Keyboard: D (shared)",
        "Left, Gamepad: X|",
    ] {
        player.sees(text);
    }

    let mut player = machine.play::<Hunger>(Hand::Keys);
    player.choose(&["Play", "Start"]);
    assert_eq!(holds(&mut player, key(Key::Space)), [false; 4]);
    assert_eq!(holds(&mut player, key(Key::Backspace)), [false, false, false, true]);
    assert_eq!(holds(&mut player, key(Key::D)), [false, true, true, false]);
    assert_eq!(
        holds(&mut player, |down| DeviceEvent::Pad(0, Pad::West, down.into())),
        [true, false, false, false]
    );
    player.pause();
    player.choose(&["Options", "Controls", "Reset controls"]);

    let mut player = machine.play::<Hunger>(Hand::Keys);
    player.choose(&["Play", "Start"]);
    assert_eq!(holds(&mut player, key(Key::Space)), [false, false, false, true]);
}

#[test]
fn prompts_show_the_device_last_used_and_the_local_letters() {
    let mut player = Machine::new().play::<Hunger>(Hand::Keys);
    player.shell.name_key(Key::A, 'q');
    player.sees("Choose|Enter");
    player.choose(&["Play", "Start"]);
    player.sees("Left|Q\nRight|D\nDown|S\nJump|Space\nRewind|Backspace\nPause|Esc");
    player.button(0, Pad::North);
    player.sees("Jump|A\nRewind|LB");
    player.send(DeviceEvent::PadConnected(1, 0x054c << 32));
    player.button(1, Pad::North);
    player.sees("Jump|Cross");
    player.send(DeviceEvent::PadLost(1));
    assert_eq!(player.shell.screen(), Screen::Paused);
}

#[test]
fn fingers_run_and_jump_together_on_either_side_and_beyond_the_bars() {
    let mut player = Machine::new().play::<Hunger>(Hand::Touch);
    player.choose(&["Play", "Start"]);
    player.resize(uvec2(600, 1200));
    player.send(DeviceEvent::Touch(5, Some(vec2(20.0, 1100.0))));
    assert_eq!(
        holds(&mut player, |down| DeviceEvent::Touch(6, down.then_some(vec2(580.0, 1100.0)))),
        [true, false, false, true]
    );
    player.picture("touch", uvec2(1280, 600));
    player.send(DeviceEvent::FocusLost);
    player.choose(&["Options", "Controls", "Swap touch sides", "Back", "Resume"]);
    for (x, action) in [(20.0, 2), (400.0, 3), (800.0, 0), (1250.0, 1)] {
        let held = holds(&mut player, |down| DeviceEvent::Touch(6, down.then_some(vec2(x, 500.0))));
        assert_eq!(held, std::array::from_fn(|index| index == action), "{x}");
    }
}

#[test]
fn a_press_joins_and_the_computer_takes_the_seats_that_are_left() {
    let mut player = Machine::new().play::<Table>(Hand::Pad);
    player.choose(&["Play"]);
    player.key(Key::Enter);
    player.choose(&["Players"]);
    player.sees("Player 1|Gamepad 1\nPlayer 2|Keyboard 2\nPlayer 3|Computer");
    player.picture("seats", uvec2(1280, 720));
    player.choose(&["Start"]);
    [Key::Enter, Key::Enter, Key::Space].into_iter().for_each(|key| player.key(key));
    player.button(0, Pad::South);
    player.wait(40);
    let presses = player.shell.session().run.game::<Table>().presses;
    assert!(presses[..2] == [1, 2] && presses[2] >= 4, "{presses:?}");

    player.hand = Hand::Keys;
    [Key::Left, Key::Tab].into_iter().for_each(|key| player.key(key));
    player.choose(&["Earn", "Earn", "Win"]);
    player.wait_for(Screen::Ended);
    player.sees("Player 2 wins!");
}

#[test]
fn each_device_alone_takes_a_seat_and_can_leave_it() {
    for hand in HANDS {
        let mut player = Machine::new().play::<Table>(hand);
        player.choose(&["Play", "Player 1"]);
        assert!(!player.find("Start").enabled);
        if matches!(hand, Hand::Touch | Hand::Mouse) {
            player.choose(&["Join"])
        } else {
            player.press(Key::Space, Pad::West)
        }
        player.choose(&["Players", "Start"]);
        assert_eq!(
            (player.shell.screen(), player.shell.session().run.setup.players),
            (Screen::Playing, 2),
            "{hand:?}"
        );
    }
}

#[test]
fn players_keep_their_seats_through_a_load_and_take_them_again_after_a_restart() {
    let machine = Machine::new();
    let mut player = machine.play::<Table>(Hand::Mouse);
    player.choose(&["Play"]);
    player.button(0, Pad::West);
    player.choose(&["Start", "Pause", "Save", "Slot 1", "Back", "Load", "Slot 1", "Resume"]);
    player.button(0, Pad::South);
    assert_eq!(player.shell.session().run.game::<Table>().presses, [0, 1, 0]);
    player.choose(&["Pause", "Quit"]);

    let mut player = machine.play::<Table>(Hand::Mouse);
    player.choose(&["Continue"]);
    player.button(0, Pad::West);
    player.choose(&["Start", "Resume"]);
    player.button(0, Pad::South);
    assert_eq!(player.shell.session().run.game::<Table>().presses, [0, 2, 0]);

    player.choose(&["Earn", "Earn", "Win"]);
    player.wait_for(Screen::Ended);
    player.choose(&["Best results", "Players", "Players"]);
    player.sees("Nothing yet");
    player.choose(&["Back", "Play again"]);
    player.button(0, Pad::South);
    assert_eq!(player.shell.session().run.game::<Table>().presses, [0, 1, 0]);
}

#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Marker(Option<Vec2>);

const MARKED: Vec2 = vec2(700.0, 300.0);

impl Game for Marker {
    fn about() -> About {
        About::new("marker", "Marker").actions(&[firecrest_core::Action::TAP])
    }
    fn new(_: &mut firecrest_core::Start) -> Self {
        Self(None)
    }
    fn update(&mut self, tick: &mut firecrest_core::Tick) {
        if tick.pressed(firecrest_core::Action::TAP) {
            self.0 = Some(tick.pointer());
        }
    }
    fn draw(&self, canvas: &mut firecrest_core::Canvas) {
        canvas.circle(MARKED, 9.0, firecrest_core::Color::hex(0xff00ff));
    }
}

#[test]
fn a_click_on_a_drawn_marker_reaches_the_game_within_a_pixel_as_the_scale_changes() {
    let mut player = Machine::new().play::<Marker>(Hand::Mouse);
    player.choose(&["Play"]);
    for logical in [vec2(1000.0, 700.0), vec2(1200.0, 560.0)] {
        for scale in [1.0, 1.25, 1.5, 2.0, 1.0] {
            let picture = player.picture("marker", (logical * scale).as_uvec2());
            let marked = picture.enumerate_pixels().filter(|it| it.2.0 == [255, 0, 255]);
            let places: Vec<_> = marked.map(|(x, y, _)| uvec2(x, y).as_vec2() + 0.5).collect();
            player.shell.session().run.game_mut::<Marker>().0 = None;
            player.stroke(&[places.iter().sum::<Vec2>() / places.len() as f32]);
            let clicked = player.shell.session().run.game::<Marker>().0.unwrap();
            assert!(clicked.distance(MARKED) < 1.0, "{clicked} in {logical} at {scale}");
        }
    }
}
