//! Playing by sound or by sight alone, and with less motion.

use super::*;
use firecrest_core::Senses;
use firecrest_core::replay::Mark;

fn by(machine: &Machine, senses: Senses) -> Player {
    machine.play_with::<Hunger>(
        Hand::Keys,
        Wishes { senses: Some(senses), keeps_seed: true, ..Wishes::default() },
    )
}

#[test]
fn by_sight_nothing_is_heard_and_each_sound_has_a_caption_with_its_side() {
    let machine = Machine::new();
    let mut player = by(&machine, Senses::Sight);
    player.sees("Relaxed flute music");
    player.choose(&["Play", "Start"]);
    let (mut sides, mut drawn) = (Vec::new(), false);
    let media = firecrest_assets::load(&Hunger::about()).unwrap().media;
    while !player.shell.session().is_over() {
        assert_eq!(player.wait(1), 0.0);
        for voice in player.shell.session().sounds(Senses::Sight).collect::<Vec<_>>() {
            let caption = &media.sounds[voice.sound as usize].caption;
            player.sees(caption);
            // The arrow's shaft is the one long line in the accent colour on the caption's row.
            let list = player.shell.panes().last().unwrap().list;
            let rows = list
                .labels
                .iter()
                .filter(|label| &list.text[label.text.clone()] == caption)
                .map(|label| label.at.y);
            let mut ways = rows.filter_map(|y| {
                list.shapes
                    .iter()
                    .find(|s| s.center.y == y && s.color == Hunger::about().theme.accent)
            });
            if voice.pan.abs() > 0.15 {
                assert!(
                    ways.any(|shaft| shaft.axis.x == voice.pan.signum()),
                    "{caption} from {}",
                    voice.pan
                );
                sides.push(voice.pan.signum());
            }
        }
        if !drawn && player.text().contains("Starving! Eat something!") {
            drawn = !player.picture("captions", uvec2(1280, 720)).is_empty();
        }
    }
    assert!(drawn && sides.contains(&1.0) && sides.contains(&-1.0));
    assert_eq!(machine.said(), "");
    assert_eq!(
        player.shell.session().recording().unwrap().marks[0],
        (0, Mark::Senses(Senses::Sight))
    );
    assert_eq!(
        machine.play::<Hunger>(Hand::Keys).shell.settings().senses,
        Senses::Both,
        "it was for that one time"
    );
}

#[test]
fn by_sound_menus_read_themselves_and_the_game_is_not_shown() {
    let machine = Machine::new();
    let mut player = by(&machine, Senses::Sound);
    assert_eq!(machine.said(), "Hunger.\nPlay");
    player.reach("Volume");
    assert!(machine.said().ends_with("Volume, 100%, slider"));
    player.key(Key::Left);
    assert_eq!(machine.said(), "90%");
    player.choose(&["How to play"]);
    assert!(machine.said().contains("Keep eating, or faint!"));
    player.choose(&["Back", "Play", "Start"]);
    machine.said();
    player.wait_for(Screen::Ended);
    assert_eq!(machine.said(), "Starving! Eat something!\nYou fainted!.\nPlay again");
    assert!(player.shell.panes()[0].list.runs(firecrest_core::canvas::SCREEN).is_empty());
}

#[test]
fn steering_by_the_beacon_alone_finds_food() {
    let loaded = firecrest_assets::load(&Hunger::about()).unwrap();
    let beacon =
        loaded.media.sounds.iter().position(|sound| sound.name == "sounds/beacon").unwrap() as u32;
    let mut player = by(&Machine::new(), Senses::Sound);
    player.choose(&["Play", "Start"]);
    while !player.shell.session().is_over() {
        player.wait(1);
        assert!(player.shell.session().sounds(Senses::Both).all(|voice| voice.sound != beacon));
        let heard =
            player.shell.session().sounds(Senses::Sound).find(|voice| voice.sound == beacon);
        if let Some(voice) = heard {
            player.send(DeviceEvent::Key(Key::Space, false));
            let keys = [
                (Key::Left, voice.pan < -0.15),
                (Key::Right, voice.pan > 0.15),
                (Key::Space, voice.pitch > 1.05),
                (Key::Down, voice.pitch < 0.9),
            ];
            keys.into_iter().for_each(|(key, down)| player.send(DeviceEvent::Key(key, down)));
        }
    }
    assert!(player.shell.session().run.score() >= 500, "{}", player.shell.session().run.score());
}

#[test]
fn an_announcement_is_shown_and_spoken_or_left_to_a_screen_reader() {
    for screen_reader in [false, true] {
        let machine = Machine::new();
        let mut player = machine.play::<Hunger>(Hand::Keys);
        player.shell.screen_reader = screen_reader;
        player.choose(&["Play", "Start"]);
        player.wait(850);
        player.sees("Starving! Eat something!");
        assert_eq!(player.shell.hud().announcement(), (1, "Starving! Eat something!"));
        assert_eq!(machine.said(), if screen_reader { "" } else { "Starving! Eat something!" });
    }
}

#[test]
fn when_sound_is_first_allowed_the_music_plays_and_earlier_sounds_do_not() {
    for music in [true, false] {
        let machine = Machine::new();
        machine.allows_sound.set(false);
        let mut player = machine.play::<Hunger>(Hand::Keys);
        player.choose(&["Options", "Sound"]);
        if !music {
            player.turn_down("Music");
        }
        player.choose(&["Back"]);
        assert_eq!(player.wait(10), 0.0);
        machine.allows_sound.set(true);
        assert_eq!(player.wait(60) > 0.02, music);
    }
}

#[test]
fn reduced_motion_and_flashing_leave_out_shake_and_flashes() {
    #[derive(Clone, serde::Serialize, serde::Deserialize)]
    struct Storm;
    impl Game for Storm {
        fn new(_: &mut firecrest_core::Start) -> Self {
            Self
        }
        fn update(&mut self, tick: &mut firecrest_core::Tick) {
            tick.shake(9.0);
            tick.flash(firecrest_core::Color::WHITE);
        }
        fn draw(&self, canvas: &mut firecrest_core::Canvas) {
            canvas.text("Thunder", Vec2::ONE);
        }
    }
    for options in [&[][..], &["Reduced motion"], &["Reduced flashing"], &["Reading mode"]] {
        let mut player = Machine::new().play::<Storm>(Hand::Keys);
        player.choose(&[&["Options", "Access"], options, &["Back", "Play"]].concat());
        player.wait(5);
        let list = player.shell.panes()[0].list;
        let seen = [
            list.views.iter().all(|view| view.offset == Vec2::ZERO),
            list.shapes.is_empty(),
            list.labels[0].roomy,
        ];
        assert_eq!(
            seen,
            ["Reduced motion", "Reduced flashing", "Reading mode"]
                .map(|option| options.contains(&option))
        );
    }
}
