//! Mad ducks, mad foes, and tea.

use super::*;
use crate::madness::SCRAMBLE_SECONDS;

/// With the key that it asks for.
fn in_a_fit(seed: u64) -> (Run, Action) {
    let mut run = alone(seed, FIELD);
    world(&mut run).madness.calm = Timer::default();
    run.wait(0.5);
    let action = world(&mut run).madness.prompt.unwrap().action(&WITS);
    (run, action)
}

/// Whether each of the four keys leads its own way.
fn keys_hold(run: &mut Run) -> [bool; 4] {
    Action::WAYS.map(|(action, way)| {
        hold(run, 0.25, |hands| hands.hold(action, true));
        world(run).duck.velocity.normalize().dot(way.as_vec2()) > 0.9
    })
}

#[test]
fn a_key_appears_now_and_then_and_gives_a_power_up_if_it_is_pressed_in_time() {
    let (mut run, action) = in_a_fit(1);
    run.step_with(|hands| hands.hold(action, true));
    assert_eq!((world(&mut run).duck.boosts.iter().count(), keys_hold(&mut run)), (1, [true; 4]));
    let next = (0..ticks_in(40.0)).position(|_| {
        run.step_with(|_| {});
        world(&mut run).madness.prompt.is_some()
    });
    assert!(next.is_some_and(|ticks| ticks > 15 * 60));
}

#[test]
fn missing_it_scrambles_every_movement_key_until_they_recover() {
    for seed in 0..12 {
        let (mut run, _) = in_a_fit(seed);
        run.wait(1.6);
        assert_eq!(
            (world(&mut run).duck.boosts.iter().count(), keys_hold(&mut run)),
            (0, [false; 4])
        );
        run.wait(SCRAMBLE_SECONDS - 1.0);
        assert_eq!(keys_hold(&mut run), [true; 4]);
    }
}

#[test]
fn tea_cures_the_duck_and_then_whatever_its_peas_hit() {
    let (mut run, _) = in_a_fit(1);
    run.wait(1.6);
    give(&mut run, Item::Tea);
    assert_eq!(keys_hold(&mut run), [true; 4]);
    for (kind, cured) in [("goose", "goose"), ("puffer", "pigeon")] {
        world(&mut run).foes.clear();
        dummy(&mut run, kind, Vec2::X * 100.0).mad = true;
        run.step_with(|hands| hands.tilt(AIM, Vec2::X));
        run.wait(0.5);
        let foe = &world(&mut run).foes[0];
        assert!(!foe.mad && foe.kind == Id::named(cured), "{kind}");
    }
}

#[test]
fn a_mad_goose_strays_where_a_sane_one_comes_straight() {
    let strays = |mad| {
        let has_strayed = |&seed: &u64| {
            let mut run = alone(seed, FIELD);
            meet(&mut run, "goose", Vec2::X * 170.0).mad = mad;
            run.wait(1.5);
            (world(&mut run).foes[0].at().y - FIELD.1.y).abs() > 2.0
        };
        (0..20).filter(has_strayed).count()
    };
    assert!(strays(false) == 0 && strays(true) > 12);
}

#[test]
fn a_puffer_walks_up_and_bursts_into_feathers_that_hurt() {
    let mut run = alone(1, FIELD);
    meet(&mut run, "puffer", Vec2::X * 100.0);
    while !world(&mut run).foes.is_empty() {
        run.step_with(|_| {});
    }
    let is_feather = |bullet: &&Bullet| bullet.sprite == Sprite::named("shots/feather");
    assert_eq!(world(&mut run).bullets.iter().filter(is_feather).count(), 15);
    run.wait(1.0);
    assert_eq!((hearts(&mut run), run.score()), (4, 0));
}
