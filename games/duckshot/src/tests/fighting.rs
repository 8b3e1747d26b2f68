//! Shots, slaps, foes, power-ups, the score and the cheats.

use super::*;

#[test]
fn peas_take_a_foes_health_point_by_point() {
    let mut run = alone(1, FIELD);
    dummy(&mut run, "goose", Vec2::X * 60.0);
    let mut healths = Vec::new();
    while world(&mut run).foes[0].is_up() {
        run.step_with(|hands| hands.tilt(AIM, Vec2::X));
        healths.push(world(&mut run).foes[0].health.left());
    }
    healths.dedup();
    assert_eq!((healths, run.score()), (vec![5, 4, 3, 2, 1, 0], 100));
}

#[test]
fn a_mowers_front_stops_peas_but_not_a_slap() {
    let mut run = alone(1, FIELD);
    dummy(&mut run, "mower", Vec2::X * 34.0);
    hold(&mut run, 0.3, |hands| hands.tilt(AIM, Vec2::X));
    assert_eq!(world(&mut run).foes[0].health.left(), 10);
    run.step_with(|hands| hands.hold(SLAP, true));
    assert_eq!(world(&mut run).foes[0].health.left(), 7);
    hold(&mut run, 1.0, |hands| hands.tilt(AIM, Vec2::X));
    assert!(world(&mut run).foes[0].health.left() < 6);
}

fn throw_acorn(run: &mut Run, from: f32) {
    let world = world(run);
    let shot = Shot::new(world.duck.at() + Vec2::X * from, Vec2::NEG_X * 120.0, 2.0, 200.0);
    world.bullets.push(Bullet {
        shot,
        sprite: "shots/acorn".into(),
        hurts: Hurts::Duck(false),
        lift: 0.0,
    });
}

#[test]
fn a_slap_sends_a_shot_back_and_a_flight_passes_over_it() {
    for action in [SLAP, FLY] {
        let mut run = alone(1, FIELD);
        dummy(&mut run, "squirrel", Vec2::X * 80.0);
        throw_acorn(&mut run, 28.0);
        hold(&mut run, 0.7, |hands| hands.hold(action, true));
        assert_eq!(
            (hearts(&mut run), world(&mut run).foes[0].health.left()),
            (5, if action == SLAP { 1 } else { 4 })
        );
    }
}

#[test]
fn a_goose_chases_and_a_squirrel_keeps_away_and_both_wind_up_first() {
    for (kind, nearest) in [("goose", 0.0..15.0), ("squirrel", 70.0..140.0)] {
        let (mut run, mut warned) = (alone(1, FIELD), 0);
        meet(&mut run, kind, Vec2::X * 130.0);
        while hearts(&mut run) == 5 {
            run.step_with(|_| {});
            warned += u32::from(matches!(world(&mut run).foes[0].doing, Doing::WindingUp(..)));
            assert!(run.ticks() < 900, "{kind}");
        }
        let distance = world(&mut run).foes[0].at().distance(FIELD.1);
        assert!(nearest.contains(&distance) && warned >= 30, "{kind}: {distance}, {warned}");
    }
}

#[test]
fn the_duck_is_safe_for_a_moment_after_a_hit() {
    let (mut run, mut hits) = (alone(1, FIELD), Vec::new());
    for _ in 0..200 {
        throw_acorn(&mut run, 5.0);
        run.step_with(|_| {});
        hits.extend(run.played("sounds/ouch").then_some(run.ticks()));
    }
    assert_eq!(
        (hits.len(), hits[1] - hits[0], hearts(&mut run)),
        (3, ticks_in(combat::SAFE_SECONDS), 2)
    );
}

#[test]
fn the_time_of_a_power_up_adds_up() {
    let mut run = alone(1, FIELD);
    give(&mut run, Item::Umbrella);
    run.wait(4.0);
    give(&mut run, Item::Umbrella);
    for (seconds, left) in [(15.5, 5), (1.0, 4)] {
        run.wait(seconds);
        throw_acorn(&mut run, 5.0);
        run.step_with(|_| {});
        assert_eq!(hearts(&mut run), left);
    }
}

#[test]
fn each_power_up_does_what_it_says() {
    let with = |item| {
        let mut run = alone(1, FIELD);
        give(&mut run, item);
        hold(&mut run, 0.5, |hands| {
            hands.tilt(AIM, Vec2::X);
            hands.tilt(MOVE, Vec2::NEG_X);
            hands.hold(FLY, true);
        });
        let world = world(&mut run);
        (world.bullets.len(), FIELD.1.x - world.duck.at().x, world.duck.stamina)
    };
    let plain = with(Item::Umbrella);
    assert!(with(Item::Chilli).0 > plain.0 && with(Item::PeaPod).0 == 3 * plain.0);
    assert!(with(Item::Sneaker).1 > 1.2 * plain.1 && with(Item::Feather).2 == 1.0 && plain.2 < 0.8);
}

#[test]
fn a_streak_multiplies_points_until_a_pause_or_a_hit_ends_it() {
    let mut run = alone(1, FIELD);
    let next = |run: &mut Run| {
        let before = run.score();
        world(run).pickups.clear();
        dummy(run, "goose", Vec2::X * 50.0);
        shoot_down(run);
        run.score() - before
    };
    assert_eq!([0; 7].map(|_| next(&mut run)), [100, 100, 100, 200, 200, 200, 300]);
    run.wait(5.0);
    assert_eq!([0; 4].map(|_| next(&mut run)), [100, 100, 100, 200]);
    world(&mut run).duck.boosts.clear();
    throw_acorn(&mut run, 5.0);
    assert_eq!(next(&mut run), 100);
}

#[test]
fn the_boss_has_three_phases_with_attacks_of_their_own() {
    let (mut run, mut seen) = (level(1, "medium", 6), std::collections::BTreeSet::new());
    while !run.is_over() {
        run.step_by(Driver::Bot);
        if let Some(&Foe { doing: Doing::Striking(attack, _), phase, .. }) =
            world(&mut run).boss(campus())
        {
            seen.insert((phase, campus().bestiary.attacks.name(attack)));
        }
    }
    assert_eq!(run.outcome(0), Outcome::Won);
    assert!(
        [(0, "barge"), (1, "whirl"), (2, "rampage")].iter().all(|it| seen.contains(it)),
        "{seen:?}"
    );
}

fn cheat(run: &mut Run, cheat: Cheat) {
    run.step_with(|hands| hands.use_widget(cheat.input()));
}

#[test]
fn one_cheat_makes_peas_explode_where_they_land() {
    for times in 0..3 {
        let mut run = alone(1, FIELD);
        (0..times).for_each(|_| cheat(&mut run, BOOM));
        dummy(&mut run, "goose", Vec2::X * 60.0);
        dummy(&mut run, "goose", vec2(62.0, 22.0));
        run.step_with(|hands| hands.tilt(AIM, Vec2::X));
        run.wait(0.5);
        assert_eq!(world(&mut run).foes[1].health.share() < 1.0, times == 1);
    }
}

#[test]
fn the_other_cheat_bounces_a_duck_over_the_view_and_triples_points() {
    let mut run = alone(1, FIELD);
    cheat(&mut run, BOUNCE);
    let places = (0..900).map(|_| {
        run.step_with(|_| {});
        world(&mut run).score.bouncing_duck.unwrap().0.get()
    });
    assert_eq!(Rect::around(places), Some(Rect::new(24.0, 24.0, 378.0, 192.0)));
    dummy(&mut run, "goose", Vec2::X * 50.0);
    shoot_down(&mut run);
    assert_eq!(run.score(), 300);
}
