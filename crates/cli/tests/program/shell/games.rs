//! Every game among the standard screens, with each kind of device.

use super::*;
use crate::games::{MOVES, Move};
use firecrest_core::run::Driver;

fn start(game: &Cartridge, loaded: &firecrest_assets::Loaded, hand: Hand) -> Player {
    let opening = Opening::Game(game.clone(), loaded.clone(), Setup::new(&game.about, 3));
    let mut player =
        Machine::new().open(opening, hand, Wishes { keeps_seed: true, ..Wishes::default() });
    player.choose(&["Play"]);
    while player.shell.screen() != Screen::Playing {
        player.choose(&["Start"]);
    }
    player
}

fn opened(id: &str) -> (Cartridge, firecrest_assets::Loaded) {
    let game = firecrest_games::all().into_iter().find(|game| game.about.id == id).unwrap();
    let loaded = firecrest_assets::load(&game.about).unwrap();
    (game, loaded)
}

/// Lets the bot play the first seat's run to its end.
fn finish(player: &mut Player) {
    let session = player.shell.session();
    while session.step(|run| run.drive(Driver::Bot)).unwrap() {}
    player.wait_for(Screen::Ended);
}

#[test]
fn keys_a_gamepad_and_a_finger_each_start_every_game_and_change_what_happens_in_it() {
    for Move { game, key: (key, _), pad, at, tick, .. } in MOVES {
        let (game, loaded) = opened(game);
        let screen = firecrest_core::screen::Letterbox::new(
            game.about.size,
            uvec2(1280, 720),
            game.about.filter,
        );
        let at = screen.corner.as_vec2() + screen.size.as_vec2() * Vec2::from(at);
        for hand in [Hand::Keys, Hand::Pad, Hand::Touch] {
            let [idle, played] = [false, true].map(|plays| {
                let mut player = start(&game, &loaded, hand);
                player.wait(tick);
                for step in (0..24).map(|step| step % 12) {
                    let down = plays && step < 8;
                    player.send(match hand {
                        Hand::Keys => DeviceEvent::Key(key, down),
                        Hand::Pad => DeviceEvent::Pad(0, pad, f32::from(down)),
                        _ => {
                            DeviceEvent::Touch(1, down.then_some(at - Vec2::Y * 3.0 * step as f32))
                        }
                    });
                    player.wait(1);
                }
                let list = player.shell.panes()[0].list;
                (
                    list.quads.clone(),
                    list.eye,
                    Vec::from_iter(list.figures.iter().map(|it| it.placement)),
                )
            });
            assert!(idle != played, "{} ignores {hand:?}", game.about.id);
        }
    }
}

#[test]
fn pairs_ends_on_its_time_and_rank_and_keeps_a_record_for_each_level() {
    let (game, loaded) = opened("pairs");
    let mut player = start(&game, &loaded, Hand::Mouse);
    finish(&mut player);
    let time = format!("0:{:02}", player.ticks() / 60);
    player.sees(&format!("Time {time}"));
    player.sees("A new best!");
    player.choose(&["Best results"]);
    player.sees(&time);
    player.choose(&["Difficulty"]);
    player.sees("Nothing yet");
}

#[test]
fn three_people_share_one_mouse_in_ladders() {
    let (game, loaded) = opened("ladders");
    let opening = Opening::Game(game.clone(), loaded, Setup::new(&game.about, 3));
    let mut player = Machine::new().open(opening, Hand::Mouse, Wishes::default());
    player.choose(&["Play", "Add a player who shares", "Add a player who shares", "Start"]);
    assert_eq!(player.shell.session().run.setup.players, 3);
    for _ in 0..6 {
        let mut rolls = 0;
        player.send(DeviceEvent::Pointer(vec2(600.0, 300.0)));
        for tick in 0..400 {
            player.send(DeviceEvent::Mouse(Mouse::Left, tick == 0));
            player.wait(1);
            rolls += u32::from(player.shell.session().run.played("sounds/roll"));
        }
        assert_eq!(rolls, 1);
    }
}

#[test]
fn the_arrow_is_hidden_only_over_a_game_that_draws_its_own() {
    let (game, loaded) = opened("beavers");
    let mut player = start(&game, &loaded, Hand::Mouse);
    assert!(!player.shell.shows_cursor());
    player.send(DeviceEvent::Pointer(player.find("Pause").area.center()));
    assert!(player.shell.shows_cursor());
    player.pause();
    player.send(DeviceEvent::Pointer(vec2(600.0, 300.0)));
    assert!(player.shell.shows_cursor());
}

#[test]
fn two_players_have_their_stated_keys() {
    use Key::*;
    let duel: [&[Key]; 2] = [&[A, D, W, F], &[J, L, I, H]];
    for (id, seats) in [("duel", duel), ("pingpong", [&[W, S], &[Up, Down]])] {
        let about = opened(id).0.about;
        for (seat, keys) in seats.into_iter().enumerate() {
            for (action, &key) in keys.iter().enumerate() {
                let mut controls = firecrest_core::input::Controls::new(&about.actions, about.size);
                controls.begin(2);
                controls.handle(DeviceEvent::Key(key, true));
                let inputs = controls.sample();
                let held = [seat, 1 - seat].map(|seat| inputs[seat].strengths[action] > 0);
                assert_eq!(held, [true, false], "{key:?} in {id}");
            }
        }
    }
}

#[test]
fn one_key_shows_the_hitboxes() {
    let (game, loaded) = opened("starship");
    let mut player = start(&game, &loaded, Hand::Keys);
    for shown in [true, false] {
        player.key(Key::F1);
        assert_eq!(player.shell.panes()[0].list.hitboxes, shown);
    }
}
