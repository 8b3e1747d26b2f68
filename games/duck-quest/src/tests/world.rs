//! The campus, the menu and the shops.

use super::*;
use crate::data::Stat;
use crate::menu::MENU;

#[test]
fn a_tap_walks_to_someone_and_talks_and_another_reads_on() {
    let run = &mut RIG.start(0, &[]);
    let tap = |run: &mut Run, on_map| {
        let at = game(run).overworld.camera.to_screen(on_map);
        run.step_with(|hands| {
            hands.point_at(at);
            hands.press(Action::TAP);
        });
        run.wait(3.0);
    };
    let shore = vec2(264.0, 152.0);
    tap(run, shore);
    assert!(game(run).overworld.duck.at().distance(shore) < 3.0);
    let swan = game(run).overworld.towards(lore(run), &game(run).story, &[Id::named("swan")]);
    tap(run, swan.unwrap() - Vec2::Y * 8.0);
    assert!(shown(run).contains("Emeritus Swan"));
    tap(run, shore);
    assert!(is_walking(run) && heard(run, "swan"));
}

#[test]
fn battles_come_at_random_and_only_on_wild_ground() {
    let mut places = Vec::new();
    for seed in 0..4 {
        let run = &mut RIG.start(seed, &[]);
        until(run, Driver::Bot, |run| heard(run, "swan-advice"));
        until(run, Driver::Bot, |run| game(run).battle.is_some());
        let (world, lore) = (&game(run).overworld, lore(run));
        let (area, at) = (&lore.areas[world.area], world.duck.at());
        assert!(run.content.map(area.map).tiles_at(at).any(|tile| area.wild.contains(&tile.class)));
        assert!(area.groups.contains(&battle(run).encounter.foes));
        assert!(places.iter().all(|&place| place != at));
        places.push(at);
    }
}

#[test]
fn the_story_bars_the_way_until_it_is_time() {
    let run = &mut RIG.start(0, &["easy"]);
    for (key, beyond) in [
        ("swan-advice", "porter"),
        ("porter-gives", "librarian"),
        ("newt-joins", "thriller"),
        ("librarian-thanks", "printer"),
        ("printer-beaten", "coach"),
        ("bramble-joins", "west-tap"),
        ("coach-stamps", "scientist"),
        ("scientist-wakes", "thesis"),
        ("form-stolen", "gardener"),
        ("porter-opens", "security"),
        ("security-beaten", "chancellor"),
    ] {
        let mut before = run.state.clone();
        while !heard(run, key) {
            if is_walking(run) && run.ticks().is_multiple_of(10) {
                before = run.state.clone();
            }
            let next = run.ticks() + 1;
            until(run, Driver::Bot, |run| run.ticks() == next);
        }
        let after = std::mem::replace(&mut run.state, before);
        assert!(!can_approach(run, beyond, 30.0), "{beyond} can be reached before {key}");
        run.state = after;
    }
}

#[test]
fn the_menu_shows_the_party_and_changes_its_gear() {
    let run = &mut RIG.start(0, &[]);
    until(run, Driver::Bot, |run| heard(run, "swan-advice"));
    let power =
        |run: &Run| game(run).party.stat(lore(run), &game(run).party.members[0], Stat::Power);
    run.step_with(|hands| hands.hold(MENU, true));
    for words in ["Power", "Big Quack", "Ruler", "Bread ×2", "Ask the porter for a form"] {
        assert!(shown(run).contains(words), "{words}");
    }
    click(run, &["Ruler"]);
    assert_eq!((power(run), count(run, "ruler")), (14, 0));
    click(run, &["Ruler", "Bread"]);
    assert_eq!((power(run), count(run, "ruler"), count(run, "bread")), (12, 1, 2));
    run.game_mut::<DuckQuest>().party.members[0].health.hurt(&u32::MAX, 45, 0.0);
    click(run, &["Bread", "Close"]);
    assert!(is_walking(run));
    assert_eq!((game(run).party.members[0].health.left(), count(run, "bread")), (44, 1));
}

#[test]
fn a_shop_sells_only_what_can_be_paid_for() {
    let run = &mut RIG.start(0, &[]);
    until(run, Driver::Bot, |run| heard(run, "porter-gives"));
    approach(run, "cook");
    until(run, Driver::Bot, |run| game(run).menu.is_some());
    let (coins, bread) = (count(run, "coin"), count(run, "bread"));
    click(run, &["Bread"; 30]);
    assert_eq!((count(run, "coin"), count(run, "bread")), (coins % 8, bread + coins / 8));
    assert!(coins >= 8);
}
