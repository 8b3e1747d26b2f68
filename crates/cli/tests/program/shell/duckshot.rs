//! A game with two sticks, prompts and pixel art, among the standard screens.

use super::*;
use firecrest_core::Filter;
use firecrest_core::run::Driver;
use firecrest_duckshot::Duckshot;

/// What the game has written over the duck's head, if madness is asking for a control.
fn asked(player: &Player) -> Option<String> {
    let panes = player.shell.panes();
    let texts: Vec<_> =
        panes[0].list.labels.iter().map(|label| &panes[0].list.text[label.text.clone()]).collect();
    texts.windows(2).find(|pair| pair[1] == "Quick!").map(|pair| pair[0].into())
}

#[test]
fn madness_asks_for_the_players_own_control_on_each_device() {
    for hand in [Hand::Keys, Hand::Pad, Hand::Touch] {
        let mut player = Machine::new().play::<Duckshot>(hand);
        if hand == Hand::Keys {
            player.choose(&["Options", "Controls"]);
            for (action, key) in [("Quack", Key::J), ("Blink", Key::K), ("Shake", Key::L)] {
                player.choose(&[&format!("{action}, Keyboard")]);
                player.key(key);
            }
            player.choose(&["Back"]);
        }
        player.choose(&["Play", "Start"]);
        let session = player.shell.session();
        while !session.run.played("sounds/twitch") {
            assert!(session.step(|run| run.drive(Driver::Bot)).unwrap());
        }
        player.picture(&format!("madness-{hand:?}"), uvec2(1280, 720));
        let finger = |x| DeviceEvent::Touch(1, Some(vec2(x, 650.0)));
        let answer = match (hand, asked(&player).unwrap().as_str()) {
            (Hand::Keys, "J") => DeviceEvent::Key(Key::J, true),
            (Hand::Keys, "K") => DeviceEvent::Key(Key::K, true),
            (Hand::Keys, "L") => DeviceEvent::Key(Key::L, true),
            (Hand::Pad, "X") => DeviceEvent::Pad(0, Pad::West, 1.0),
            (Hand::Pad, "Y") => DeviceEvent::Pad(0, Pad::North, 1.0),
            (Hand::Pad, "B") => DeviceEvent::Pad(0, Pad::East, 1.0),
            (Hand::Touch, "Quack") => finger(490.0),
            (Hand::Touch, "Blink") => finger(615.0),
            (Hand::Touch, "Shake") => finger(740.0),
            other => panic!("{other:?}"),
        };
        player.send(answer);
        player.wait(1);
        assert!(player.shell.session().run.played("sounds/power"), "{hand:?}");
    }
}

#[test]
fn the_mouse_has_its_arrow_back_to_choose_a_level() {
    let mut player = Machine::new().play::<Duckshot>(Hand::Mouse);
    player.choose(&["Play", "Start"]);
    assert!(!player.shell.shows_cursor());
    // The tick that clears the level must pass through the shell, which stores the progress.
    let session = player.shell.session();
    let mut before = session.run.state.clone();
    while !session.run.played("sounds/clear") {
        before = session.run.state.clone();
        session.run.step_by(Driver::Bot);
    }
    session.run.state = before;
    player.wait(2);
    player.choose(&["Pause", "Main menu", "Play", "Start"]);
    player.picture("levels", uvec2(844, 390));
    assert!(player.shell.shows_cursor());
    player.choose(&["Sitting Duck"]);
    assert!(!player.shell.shows_cursor());
}

#[test]
fn the_logo_and_the_panel_of_pixel_art_are_not_smoothed() {
    let is_sharp = |player: Player| {
        let panes = player.shell.panes();
        panes.last().unwrap().list.views.iter().any(|view| view.filter == Filter::Pixel)
    };
    assert!(is_sharp(Machine::new().play::<Duckshot>(Hand::Keys)));
    assert!(!is_sharp(Machine::new().play::<Hunger>(Hand::Keys)));
}
