//! Rewinding, slowing, suspending and scrubbing.

use super::*;
use firecrest_core::conformance;
use firecrest_core::replay::{Mark, Recording};
use firecrest_ui::Gesture;

/// Runs and jumps about, and gives the hash at each tick.
fn romp(player: &mut Player, ticks: u32) -> Vec<(u32, u64)> {
    let mut tick = |_| {
        let now = player.ticks();
        player.send(DeviceEvent::Key(Key::Space, now % 40 < 20));
        player.send(DeviceEvent::Key(Key::Right, now % 90 < 60));
        player.send(DeviceEvent::Key(Key::Left, now % 90 >= 60));
        player.wait(1);
        (player.ticks(), player.shell.session().run.hash())
    };
    (0..ticks).map(&mut tick).collect()
}

fn now(player: &mut Player) -> (u32, u64) {
    (player.ticks(), player.shell.session().run.hash())
}

/// The run's recording, which must replay to where the run is.
fn recording(player: &mut Player) -> Recording {
    let session = player.shell.session();
    let recording = session.recording().unwrap();
    let mut replayed = conformance::replay(
        &Cartridge::of::<Hunger>(),
        &session.run.content,
        &recording.to_bytes(),
    )
    .unwrap();
    assert_eq!(replayed.hash(), session.run.hash());
    recording
}

#[test]
fn holding_rewind_goes_back_through_the_same_states_with_each_device() {
    for hand in [Hand::Keys, Hand::Pad, Hand::Touch] {
        let mut player = Machine::new().play::<Hunger>(hand);
        player.choose(&["Play", "Start"]);
        let past = romp(&mut player, 400);
        player.send(DeviceEvent::FocusLost);
        player.choose(&["Resume"]);
        let corner = (hand == Hand::Touch).then(|| player.find("Rewind").area.center());
        let hold = |down: bool| match hand {
            Hand::Keys => DeviceEvent::Key(Key::Backspace, down),
            Hand::Pad => DeviceEvent::Pad(0, Pad::LeftBumper, down.into()),
            _ => DeviceEvent::Touch(9, corner.filter(|_| down)),
        };
        player.send(hold(true));
        player.wait(5);
        for _ in 0..100 {
            player.wait(1);
            assert!(past.contains(&now(&mut player)));
        }
        assert!((180..210).contains(&player.ticks()), "{hand:?}: {}", player.ticks());
        player.send(hold(false));
        player.wait(200);
        assert!(!past.contains(&now(&mut player)));
        assert_eq!(
            recording(&mut player)
                .marks
                .iter()
                .filter(|mark| mark.1 == Mark::Rewound)
                .map(|mark| mark.0 / 100)
                .max(),
            Some(1)
        );
    }
}

#[test]
fn a_loss_can_be_taken_back_and_the_result_then_says_so() {
    let mut player = Machine::new().play::<Hunger>(Hand::Keys);
    player.choose(&["Play", "Start"]);
    while !player.shell.session().is_over() {
        player.wait(1);
    }
    player.send(DeviceEvent::Key(Key::Backspace, true));
    player.wait(2000);
    assert_eq!((player.ticks(), player.shell.screen()), (0, Screen::Playing));
    player.send(DeviceEvent::Key(Key::Backspace, false));
    player.wait_for(Screen::Ended);
    player.choose(&["Best results"]);
    player.sees("new, assisted");
    assert_eq!(player.text().matches("You|").count(), 1);
}

#[test]
fn the_game_can_be_slowed() {
    let mut player = Machine::new().play::<Hunger>(Hand::Keys);
    player.choose(&["Options", "Game speed", "Game speed", "Back", "Play", "Start"]);
    player.wait(200);
    assert!((100..=102).contains(&player.ticks()));
    assert!(recording(&mut player).marks.contains(&(0, Mark::Speed(50))));
}

#[test]
fn a_run_that_is_quit_goes_on_from_the_same_moment_and_is_offered_until_it_ends() {
    let machine = Machine::new();
    let mut player = machine.play::<Hunger>(Hand::Keys);
    player.choose(&["Play", "Mode", "Start"]);
    romp(&mut player, 333);
    let left_at = now(&mut player);
    player.shell.close().unwrap();

    let mut player = machine.play::<Hunger>(Hand::Keys);
    player.choose(&["Continue"]);
    player.wait(30);
    assert_eq!((now(&mut player), player.shell.screen()), (left_at, Screen::Paused));
    player.choose(&["Resume"]);
    romp(&mut player, 100);
    assert_eq!(recording(&mut player).span().0, 0);
    player.send(DeviceEvent::FocusLost);
    assert_eq!(player.shell.screen(), Screen::Paused);
    player.choose(&["Main menu", "Saved games"]);
    assert_eq!(player.text().matches("Unfinished").count(), 1);
    player.choose(&["Unfinished", "Resume"]);
    player.wait_for(Screen::Ended);
    player.choose(&["Best results"]);
    assert!(
        !player.text().contains("assisted")
            && !machine.play::<Hunger>(Hand::Keys).text().contains("Continue")
    );
}

#[test]
fn the_scrubber_reaches_any_moment_in_any_order() {
    let mut player = Machine::new().play::<Hunger>(Hand::Mouse);
    player.choose(&["Play", "Start"]);
    let past = romp(&mut player, 1000);
    player.wait_for(Screen::Ended);
    player.choose(&["Watch replay", "Pause"]);
    for second in [12, 3, 16, 15, 1] {
        player.shell.act(Gesture::Set(player.find("Position").id, second)).unwrap();
        player.wait(3);
        assert!(player.ticks() == second as u32 * 60 && past.contains(&now(&mut player)));
    }
    player.choose(&["Speed", "Play"]);
    player.wait(48);
    assert!((158..=162).contains(&player.ticks()), "{}", player.ticks());
    player.turn_down("Position");
    player.choose(&["Back"]);
    player.sees("You fainted!");
}

#[test]
fn a_panic_leaves_a_recording_that_makes_it_happen_again() {
    let machine = Machine::new();
    let mut player = machine.play::<Table>(Hand::Mouse);
    player.choose(&["Play", "Start", "Shop", "Motto"]);
    player.shell.type_text("break").unwrap();
    player.choose(&["Done", "Close"]);
    let content = player.shell.session().run.content.clone();
    let message = |work: &mut dyn FnMut()| {
        *std::panic::catch_unwind(std::panic::AssertUnwindSafe(work))
            .unwrap_err()
            .downcast::<&str>()
            .unwrap()
    };
    assert_eq!(message(&mut || player.choose(&["Break"])), "the table broke");
    let kept = machine.disk.read("table/crash.rec").unwrap().unwrap();
    assert_eq!(
        message(&mut || drop(conformance::replay(&Cartridge::of::<Table>(), &content, &kept))),
        "the table broke"
    );
}
