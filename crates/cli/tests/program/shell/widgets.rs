//! A game's own widgets.

use super::*;
use firecrest_core::conformance;
use firecrest_core::ui::Use;
use firecrest_ui::Gesture;

fn seated(machine: &Machine, hand: Hand) -> Player {
    let mut player = machine.play::<Table>(hand);
    player.choose(&["Play", "Start"]);
    player
}

fn table(player: &mut Player) -> Table {
    player.shell.session().run.game::<Table>().clone()
}

#[test]
fn each_widget_works_with_each_device_and_replays() {
    for hand in HANDS {
        let machine = Machine::new();
        let mut player = seated(&machine, hand);
        if matches!(hand, Hand::Keys | Hand::Pad) {
            player.press(Key::Tab, Pad::Select);
        }
        player.choose(&[
            "Earn", "Earn", "Shop", "Lucky", "Suit", "Suit", "Motto", "H", "i", "x", "Erase",
            "Done",
        ]);
        player.turn_down("Bet");
        if hand == Hand::Pad {
            player.picture("table-rules", uvec2(1280, 720));
        }
        player.choose(&["Goods", "Item 27"]);
        assert!(player.find("Item 27").selected);
        if hand == Hand::Touch {
            player.picture("table-goods", uvec2(1280, 720));
        }
        player.choose(&["Close"]);
        if hand == Hand::Touch {
            player.picture("table", uvec2(1280, 720));
        }
        player.choose(&["Win"]);
        let Table { coins, bet, lucky, suit, motto, picked, presses, .. } = table(&mut player);
        assert_eq!(
            (coins, bet, lucky, suit, motto.as_str(), picked),
            (10, 1, true, 2, "Hi", Some(27)),
            "{hand:?}"
        );
        assert_eq!(presses, [0; 3], "what {hand:?} did to widgets must not reach the game");

        player.wait_for(Screen::Ended);
        player.choose(&["Save recording"]);
        let (recording, content) = (
            machine.disk.read("exported.rec").unwrap().unwrap(),
            player.shell.session().run.content.clone(),
        );
        let mut replayed =
            conformance::replay(&Cartridge::of::<Table>(), &content, &recording).unwrap();
        assert_eq!(replayed.hash(), player.shell.session().run.hash());
    }
}

#[test]
fn the_game_keeps_its_keys_and_clicks_beside_its_widgets() {
    let mut player = seated(&Machine::new(), Hand::Mouse);
    player.key(Key::Space);
    player.stroke(&[vec2(640.0, 300.0)]);
    [Key::Tab, Key::Space, Key::Escape, Key::Space].into_iter().for_each(|key| player.key(key));
    assert_eq!(
        (table(&mut player).presses[0], table(&mut player).coins, player.shell.screen()),
        (3, 5, Screen::Playing)
    );
}

#[test]
fn going_back_presses_a_menus_back_button_before_it_pauses() {
    for hand in [Hand::Keys, Hand::Pad] {
        let mut player = seated(&Machine::new(), hand);
        player.press(Key::Tab, Pad::Select);
        player.choose(&["Shop"]);
        player.press(Key::Escape, Pad::East);
        assert_eq!(player.shell.screen(), Screen::Playing);
        assert!(!table(&mut player).shop, "{hand:?}");
    }
}

#[test]
fn a_keyboard_types_into_an_entry_up_to_its_limit() {
    let mut player = seated(&Machine::new(), Hand::Mouse);
    player.choose(&["Shop", "Motto"]);
    for (key, text) in [(Key::W, "w"), (Key::Space, " "), (Key::D, "漢\n"), (Key::X, "x")] {
        player.shell.type_text(text).unwrap();
        player.key(key);
    }
    [Key::Backspace, Key::Enter].into_iter().for_each(|key| player.key(key));
    assert_eq!(table(&mut player).motto, "w 漢");
    player.choose(&["Motto"]);
    player.shell.type_text("never mind").unwrap();
    player.key(Key::Escape);
    player.choose(&["Motto"]);
    player.shell.type_text(&"é".repeat(999)).unwrap();
    player.key(Key::Enter);
    assert_eq!(table(&mut player).motto, format!("w 漢{}", "é".repeat(45)));
}

#[test]
fn fields_line_up_and_focus_and_hover_ease_in() {
    let mut player = seated(&Machine::new(), Hand::Mouse);
    player.choose(&["Shop"]);
    player.wait(30);
    let over = |player: &Player| player.shell.panes().last().unwrap().list.clone();
    let (list, scale) = (over(&player), 720.0 / 540.0);
    let middle_of = |text: &str| {
        list.labels.iter().find(|label| &list.text[label.text.clone()] == text).unwrap().at
    };
    assert_eq!(middle_of("Bet").x, middle_of("Suit of the day").x);
    let entry = list
        .shapes
        .iter()
        .find(|shape| shape.stroke == 1.5 && (shape.center.y - middle_of("Motto").y).abs() < 1.0)
        .unwrap();
    assert_eq!(entry.center.x, middle_of("Hearts").x);

    let close = player.find("Close").area;
    player.send(DeviceEvent::Pointer(close.center()));
    let opacities = [1, 2, 30].map(|ticks| {
        player.wait(ticks);
        over(&player)
            .shapes
            .iter()
            .find(|shape| shape.center.distance(close.center() / scale) < 1.0)
            .unwrap()
            .color
            .a
    });
    assert!(opacities[0] < opacities[1] && opacities[1] < opacities[2], "{opacities:?}");
}

#[test]
fn a_screen_reader_can_press_and_set() {
    let mut player = seated(&Machine::new(), Hand::Keys);
    for (label, gesture) in [
        ("Shop", Gesture::Activate as fn(u32) -> _),
        ("Bet", |id| Gesture::Set(id, 99)),
        ("Bet", |id| Gesture::Nudge(id, -1)),
    ] {
        assert_eq!(player.shell.act(gesture(player.find(label).id)), Ok(true));
        player.wait(2);
    }
    assert_eq!((table(&mut player).bet, player.find("Bet").range()), (8, Some((8.0, 1.0, 9.0))));
}

#[test]
fn input_cannot_use_what_is_disabled_hidden_or_out_of_range() {
    let game = Cartridge::of::<Table>();
    let content = firecrest_assets::load(&game.about).unwrap().content;
    let mut run = game.start(content.clone(), Setup::new(&game.about, 0));
    run.step_with(|hands| hands.click("Win"));
    run.step_with(|hands| hands.set("Bet", 3));
    run.step_with(|hands| hands.click("Shop"));
    for (label, value) in
        [("Bet", 10), ("Bet", i32::MIN), ("Suit of the day", 3), ("Suit of the day", -1)]
    {
        run.step_with(|hands| hands.set(label, value));
    }
    run.step_with(|hands| hands.enter("Motto", "two\nlines"));
    assert_eq!(run.game::<Table>().commands[0], 1);
    run.step_with(|hands| hands.use_widget(Use::of("Item {number}", 12)));
    assert_eq!(run.game::<Table>().picked, Some(12));
    conformance::check::<Table>(&content).unwrap();
}

#[test]
fn keys_go_to_a_games_widgets_only_while_those_have_them() {
    let mut player = seated(&Machine::new(), Hand::Pad);
    [Key::Tab, Key::Tab, Key::Space].into_iter().for_each(|key| player.key(key));
    assert_eq!(table(&mut player).presses[0], 1);
    player.send(DeviceEvent::Key(Key::Down, true));
    player.wait(60);
    assert!(player.find("Rules").focused, "the key that opened the shop is still held");
    let ticks = player.ticks();
    player.send(DeviceEvent::Pad(0, Pad::LeftBumper, 1.0));
    player.wait(5);
    assert!(player.find("Goods").selected && player.ticks() > ticks);
}
