//! Each standard screen, with each device alone.

use super::*;

fn tour(hand: Hand, prepare: impl Fn(&mut Player), mut visit: impl FnMut(&mut Player, &str)) {
    let machine = Machine::new();
    let player = &mut machine.play::<Hunger>(hand);
    prepare(player);
    let mut go = |player: &mut Player, labels: &[&str], name: &str, text: &str| {
        player.choose(labels);
        player.sees(text);
        visit(player, name);
    };
    go(player, &[], "title", "Hunger");
    go(player, &["How to play"], "help", "Keep eating");
    go(player, &["Back", "Credits"], "credits", "Noto Sans");
    go(player, &["Back", "Options"], "general", "Fullscreen|Off");
    go(player, &["Fullscreen", "Your name", "Z", "o", "Accents", "ë"], "typing", "Zoë");
    go(player, &["Done", "Sound"], "sound", "Music|70%");
    player.turn_down("Effects");
    go(player, &["Access", "Reduced flashing"], "access", "Reduced flashing|On");
    go(
        player,
        &["Controls", "Swap touch sides"],
        "controls",
        "Jump, Keyboard: Space / W / Up arrow",
    );
    go(player, &["Jump, Gamepad"], "capture", "Press a gamepad button for Jump.");
    player.wait_for(Screen::Options);
    let settings = player.shell.settings();
    assert_eq!(
        (settings.name.as_str(), settings.effects, settings.fullscreen, settings.swap_touch_sides),
        ("Zoë", 0, true, true)
    );

    go(player, &["Back", "Play", "Mode", "Difficulty"], "setup", "Mode|Timed\nDifficulty|Hard");
    go(player, &["Start"], "playing", "Pause");
    player.wait(100);
    player.pause();
    go(player, &[], "paused", "Paused");
    go(player, &["Save", "Slot 2"], "saving", "Slot 2|Score 0 at 0:0");
    go(player, &["Slot 2"], "overwrite", "Slot 2 holds a game");
    player.choose(&["Replace it", "Back", "Resume"]);
    player.wait_for(Screen::Ended);
    go(player, &[], "ended", "You fainted!");
    go(player, &["Best results"], "results", "Zoë");
    go(player, &["Back", "Watch replay", "Pause"], "watching", "Position");
    go(player, &["Back", "Save recording"], "notice", "exported.rec");
    go(player, &["OK", "Main menu", "Saved games"], "saves", "Slot 1|Empty");
    player.choose(&["Slot 2", "Resume"]);
    assert!(
        (100..1000).contains(&player.ticks()) && player.shell.session().run.setup.difficulty == 2
    );
    player.pause();
    player.choose(&["Quit"]);
    assert_eq!(player.shell.screen(), Screen::Closed);
}

#[test]
fn each_device_alone_goes_through_every_screen() {
    for hand in HANDS {
        tour(hand, |_| {}, |_, _| {});
    }
}

/// Nothing that can be used lies outside the window, unless it scrolls into it, or on top of another.
fn check_layout(player: &Player, name: &str, size: Vec2) {
    let controls: Vec<Item> =
        player.shell.outline().into_iter().filter(|item| !item.kind.is_group()).collect();
    let window = firecrest_core::Rect::at(Vec2::ZERO, size).grown(1.0);
    for (index, item) in controls.iter().enumerate() {
        let seen = item.area.intersection(item.clip);
        assert!(window.union(seen) == window || seen.size().y == 0.0, "{name} at {size}: {item:?}");
        assert!(
            item.area.min.x >= item.clip.min.x - 1.0 && item.area.max.x <= item.clip.max.x + 1.0,
            "{name} at {size}: {item:?}"
        );
        let mut others = controls[..index].iter().map(|other| other.area.intersection(other.clip));
        assert!(
            seen.size().y < 4.0
                || !others.any(|other| other.size().y > 0.0 && other.overlaps(seen.grown(-2.0))),
            "{name} at {size}: {item:?}"
        );
    }
}

#[test]
fn every_screen_fits_at_the_largest_text_in_the_reading_mode_and_on_a_phone() {
    for (hand, size) in [(Hand::Keys, uvec2(1280, 720)), (Hand::Touch, uvec2(780, 1500))] {
        let enlarge = |player: &mut Player| {
            player.resize(size);
            player.choose(&[
                "Options",
                "Text size",
                "Text size",
                "Text size",
                "Access",
                "Reading mode",
                "Back",
            ]);
            assert_eq!(player.shell.settings().text_size, 200);
        };
        tour(hand, enlarge, |player, name| {
            check_layout(player, name, size.as_vec2());
            if ["title", "controls", "results", "playing"].contains(&name) {
                player.picture(&format!("large-{name}-{}", size.x), size);
            }
        });
    }
}

#[test]
fn every_screen_is_drawn_in_the_games_theme() {
    tour(
        Hand::Keys,
        |_| {},
        |player, name| {
            check_layout(player, name, vec2(1280.0, 720.0));
            let picture = player.picture(&format!("screen-{name}"), uvec2(1280, 720));
            assert_eq!(
                crate::share_of(&picture, [0x45, 0x23, 0x3a]) > 0.03,
                name != "playing",
                "{name}"
            );
        },
    );
}

#[test]
fn a_window_of_no_size_does_no_harm() {
    let mut player = Machine::new().play::<Hunger>(Hand::Keys);
    player.choose(&["Options"]);
    let before = player.shell.outline();
    for size in [uvec2(0, 0), uvec2(0, 500), uvec2(1, 1), uvec2(4000, 1), uvec2(1280, 720)] {
        player.resize(size);
        player.wait(2);
        assert!(
            player
                .shell
                .outline()
                .iter()
                .all(|item| item.area.min.is_finite() && item.area.max.is_finite())
        );
    }
    assert_eq!(player.shell.outline(), before);
}

#[test]
fn any_mashing_of_any_devices_does_no_harm() {
    use Key::*;
    for seed in 0..12 {
        let (mut random, machine) = (firecrest_core::Random::new(seed), Machine::new());
        let games = [Cartridge::of::<Table>(), Cartridge::of::<Hunger>()];
        let mut player = machine.open(
            Opening::Arcade(games[..1 + seed as usize % 4 / 3].to_vec()),
            Hand::Keys,
            Wishes::default(),
        );
        for _ in 0..4000 {
            let (down, outline) = (random.chance(0.5), player.shell.outline());
            let at = random
                .pick(outline.iter().filter(|item| item.name != "Quit"))
                .map_or(Vec2::ZERO, |item| random.point_in(item.area));
            let key = *random
                .pick(&[Left, Right, Up, Down, Enter, Escape, Tab, Backspace, PageDown, Q])
                .unwrap();
            let button = *random
                .pick(&[Pad::South, Pad::East, Pad::Start, Pad::Down, Pad::LeftBumper, Pad::Select])
                .unwrap();
            match random.below(12) {
                0..4 => player.send(DeviceEvent::Key(key, down)),
                4 => player.send(DeviceEvent::Pad(random.below(2), button, f32::from(down))),
                5 => player.send(
                    [
                        DeviceEvent::PadConnected(1, 7),
                        DeviceEvent::PadLost(1),
                        DeviceEvent::FocusLost,
                    ][random.below(3) as usize],
                ),
                6 => player.send(DeviceEvent::Touch(random.below(2).into(), down.then_some(at))),
                7 => [DeviceEvent::Pointer(at), DeviceEvent::Mouse(Mouse::Left, down)]
                    .into_iter()
                    .for_each(|event| player.send(event)),
                8 | 9 => player.stroke(&[at]),
                _ => drop(player.wait(random.below(9))),
            }
            if player.shell.screen() == Screen::Closed {
                player = machine.play::<Table>(Hand::Keys);
            }
            let has_way_on = player.shell.outline().iter().any(|item| item.focused);
            assert!(
                has_way_on || player.shell.screen() == Screen::Playing,
                "seed {seed}: {}",
                player.text()
            );
        }
    }
}

#[test]
fn the_menu_has_music_and_its_slider_turns_that_down() {
    let mut player = Machine::new().play::<Hunger>(Hand::Keys);
    assert!(player.wait(120) > 0.05);
    player.turn_down("Volume");
    player.wait(30);
    assert_eq!(player.wait(60), 0.0);
}

#[test]
fn after_a_hundred_restarts_a_run_is_as_the_first_was() {
    let watch = |player: &mut Player| {
        player.wait(100);
        let list = player.shell.panes()[0].list;
        (
            (list.stamps.len(), list.quads.len(), list.text.clone()),
            player.text(),
            player.shell.session().run.hash(),
        )
    };
    let mut player = Machine::new().play::<Hunger>(Hand::Keys);
    player.choose(&["Play", "Start"]);
    let first = watch(&mut player);
    for restart in 0..100 {
        player.send(DeviceEvent::Key(Key::Right, true));
        player.key(Key::Space);
        player.wait(restart);
        player.send(DeviceEvent::Key(Key::Right, false));
        player.pause();
        player.choose(&["Restart"]);
    }
    assert_eq!(watch(&mut player), first);
}

#[test]
fn the_music_loops_to_the_sample() {
    let loaded = firecrest_assets::load(&Hunger::about()).unwrap();
    let music = loaded
        .media
        .sounds
        .iter()
        .filter(|sound| sound.group == firecrest_core::media::Group::Music);
    // 24 bars at 130 beats a minute, and 12 bars at 84.
    assert_eq!(
        music.map(|sound| sound.variations[0].length()).collect::<Vec<_>>(),
        [1_953_969, 1_512_000]
    );
}
