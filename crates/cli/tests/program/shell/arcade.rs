//! The menu of games.

use super::*;

#[test]
fn each_device_opens_a_game_from_its_live_preview_and_comes_back() {
    for hand in HANDS {
        let games = vec![Cartridge::of::<Table>(), Cartridge::of::<Hunger>()];
        let mut player = Machine::new().open(Opening::Arcade(games), hand, Wishes::default());
        let hero_and_all =
            |player: &mut Player| (player.wait(20), player.shell.panes()[2].list.quads.clone());
        assert_ne!(hero_and_all(&mut player), hero_and_all(&mut player));
        player.choose(&["Options", "Access", "Reduced motion", "Back"]);
        assert_eq!(hero_and_all(&mut player), hero_and_all(&mut player));
        player.choose(&["Hunger", "Play", "Start"]);
        assert!(player.wait(60) > 0.02 && player.shell.settings().reduced_motion);
        player.pause();
        player.choose(&["Main menu", "All games"]);
        assert!(player.find("Hunger").focused);
        player.choose(&["Quit"]);
        assert_eq!(player.shell.screen(), Screen::Closed);
    }
}

#[test]
fn of_many_games_only_those_in_view_are_loaded_and_each_stays_in_its_card() {
    let many = |count: usize| {
        let games = [Cartridge::of::<Hunger>(), Cartridge::of::<Table>()]
            .into_iter()
            .cycle()
            .take(count)
            .collect();
        Machine::new().open(Opening::Arcade(games), Hand::Keys, Wishes::default())
    };
    for count in [1, 4, 18] {
        let mut player = many(count);
        let picture = player.picture(&format!("arcade-{count}"), uvec2(1280, 720));
        assert!((count.min(2)..=count.min(12)).contains(&(player.shell.panes().len() - 2)));
        let cards: Vec<Item> =
            player.shell.outline().into_iter().filter(|item| item.kind == Kind::Card).collect();
        let is_table = |pixel: &image::Rgb<u8>| pixel.0 == [0x25, 0x60, 0x3f];
        let tables: Vec<Vec2> = picture
            .enumerate_pixels()
            .filter(|p| is_table(p.2))
            .map(|(x, y, _)| uvec2(x, y).as_vec2())
            .collect();
        let in_a_card = |at: &Vec2| {
            cards
                .iter()
                .skip(1)
                .step_by(2)
                .any(|card| card.area.contains(*at) && card.clip.grown(1.0).contains(*at))
        };
        assert!(tables.is_empty() == (count == 1) && tables.iter().all(in_a_card));
    }
}

#[test]
fn a_game_with_a_faulty_file_says_so_and_the_arcade_goes_on() {
    let machine = Machine { files: vec![("hero.png", b"no picture".into())], ..Machine::new() };
    let mut player = machine.open(
        Opening::Arcade(vec![Cartridge::of::<Hunger>()]),
        Hand::Keys,
        Wishes::default(),
    );
    player.choose(&["Hunger"]);
    player.sees("hero.png");
    player.choose(&["OK"]);
    assert_eq!(player.shell.screen(), Screen::Arcade);
}
