//! Walking, gathering, crafting, hunger and beacons.

use super::*;

#[test]
fn props_block_until_they_are_cut_and_give_what_they_are_made_of() {
    use PropKind::*;
    let harvests = [Oak, Pine, Palm].map(|tree| (tree, Item::Wood, 2));
    let others = [(Stump, Item::Wood, 1), (Rock, Item::Stone, 3), (Bush, Item::Berries, 2)];
    for (kind, item, gives) in harvests.into_iter().chain(others) {
        let (mut run, standing) = beside(kind);
        let (start, had) = (game(&mut run).hero.at(), count(&mut run, item));
        hold(&mut run, 0.5, |hands| hands.tilt(MOVE, Vec2::X));
        assert!(game(&mut run).hero.at().distance(start) < 3.1, "{kind:?} blocks");
        hold(&mut run, 3.0, |hands| hands.hold(USE, true));
        assert_eq!(count(&mut run, item), had + gives, "{kind:?}");
        hold(&mut run, 0.2, |hands| hands.tilt(MOVE, Vec2::X));
        assert_eq!(cell(game(&mut run).hero.at()) == standing.prop.cell, kind != Bush, "{kind:?}");
    }
}

#[test]
fn water_and_cliffs_block() {
    for ground in [Ground::Shallows, Ground::River, Ground::Cliff] {
        let mut run =
            alone(|land, at| (-1..=1).all(|y| land.island().ground(at + ivec2(1, y)) == ground));
        let start = cell(game(&mut run).hero.at());
        hold(&mut run, 1.0, |hands| hands.tilt(MOVE, Vec2::X));
        assert_eq!(cell(game(&mut run).hero.at()), start, "{ground:?}");
    }
}

#[test]
fn arrows_and_fires_cost_what_they_say_or_nothing() {
    let mut run = in_a_meadow();
    game(&mut run).hero.bag.add(Item::Wood, 4);
    tap(&mut run, ARROWS);
    assert!(run.played("sounds/nope") && count(&mut run, Item::Wood) == 4);
    game(&mut run).hero.bag.add(Item::Stone, 1);
    tap(&mut run, ARROWS);
    assert_eq!(
        [Item::Wood, Item::Stone, Item::Arrows].map(|item| count(&mut run, item)),
        [3, 0, 16]
    );
    tap(&mut run, FIRE);
    tap(&mut run, FIRE);
    assert_eq!((game(&mut run).fires.len(), count(&mut run, Item::Wood)), (1, 0));
}

#[test]
fn a_fire_heals_until_it_burns_out() {
    let mut run = in_a_meadow();
    game(&mut run).hero.bag.add(Item::Wood, 3);
    game(&mut run).hero.health.hurt(&0, 4, 0.0);
    tap(&mut run, FIRE);
    run.wait(21.0);
    assert_eq!(game(&mut run).hero.health.share(), 1.0);
    run.wait(40.0);
    assert!(game(&mut run).fires.is_empty());
}

#[test]
fn starving_hurts_and_eating_helps() {
    let mut run = in_a_meadow();
    tap(&mut run, EAT);
    assert_eq!(count(&mut run, Item::Berries), 2, "nothing is wasted on a full stomach");
    game(&mut run).hero.fed = 0.0;
    run.wait(8.0);
    assert_eq!(game(&mut run).hero.health.left(), 8);
    tap(&mut run, EAT);
    run.wait(8.0);
    assert_eq!((game(&mut run).hero.health.left(), count(&mut run, Item::Berries)), (9, 1));
}

#[test]
fn a_fall_costs_a_life_and_leads_back_to_the_boat() {
    let mut run = in_a_meadow();
    game(&mut run).hero.health.hurt(&0, 99, 0.0);
    run.wait(3.5);
    let game = game(&mut run);
    assert_eq!((game.lives, game.hero.health.share()), (2, 1.0));
    assert!(game.hero.at().distance(game.boat.at()) < 32.0 && !game.boat.is_manned);
}

#[test]
fn a_beacon_takes_wood_stone_and_a_guard() {
    let mut run = alone(|land, at| at == land.island().beacon);
    let summit = game(&mut run).hero.at();
    game(&mut run).hero.health.protect(&0, 999.0);
    game(&mut run).hero.bag.add(Item::Wood, 10);
    tap(&mut run, USE);
    assert!(game(&mut run).siege.is_none() && count(&mut run, Item::Wood) == 10);
    game(&mut run).hero.bag.add(Item::Stone, 5);
    tap(&mut run, USE);
    run.wait(5.0);
    assert!(game(&mut run).siege.is_some() && count(&mut run, Item::Wood) == 0);

    let landing = middle(game(&mut run).land.island().landing);
    put(&mut run, landing);
    run.wait(6.0);
    assert!(game(&mut run).siege.is_none(), "an unguarded flame goes out");

    put(&mut run, summit);
    game(&mut run).beasts = Crowd::default();
    tap(&mut run, USE);
    run.wait(24.0);
    assert!(game(&mut run).lit() == 0 && !game(&mut run).beasts.is_empty());
    assert!(hears(&mut run, "sounds/beacon", 2.0, |_| {}), "it is paid for only once");
    assert_eq!((game(&mut run).lit(), game(&mut run).hero.health.left()), (1, 12));
    let saves = (0..200).any(|_| {
        run.step_with(|_| {});
        run.chores().run
    });
    assert!(saves && !run.is_over());
}

#[test]
fn the_map_opens_and_closes_and_everything_drawn_exists() {
    let (mut list, effects) = Default::default();
    let mut run = RIG.start(2, &["hard"]);
    tap(&mut run, MAP);
    assert!(game(&mut run).shows_map);
    run.draw(&mut list, &effects, run.ticks(), 0.5);
    tap(&mut run, MAP);
    assert!(!game(&mut run).shows_map);
    while !run.is_over() && run.ticks() < ticks_in(900.0) {
        (0..11).for_each(|_| run.step_by(Driver::Bot));
        run.draw(&mut list, &effects, run.ticks(), 0.5);
    }
    RIG.content.check().unwrap();
}
