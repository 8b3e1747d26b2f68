//! Playing at a screen.

use super::*;
use crate::bot::Step::*;
use crate::controls::{DRAG, LOOK, THROW, WALK};
use crate::exhibits::Item::{Cheese, Duck, Teapot};
use crate::layout::{KEYS, SWITCH, intrusion};
use crate::visitor::bearing;

#[test]
fn a_thrown_thing_leaves_with_the_velocity_of_the_hand() {
    let speeds = [0.05, 1.0].map(|wind_up| {
        let mut run = start();
        act(&mut run, &[Take(Teapot), StareAt(vec3(-2.25, 1.6, 1.0))]);
        hold(&mut run, wind_up, |hands| hands.hold(THROW, true));
        let mut velocity = Vec3::ZERO;
        while game(&run).arm.hand.held().is_some() {
            velocity = game(&run).arm.hand.velocity();
            run.step_by(Driver::Idle);
        }
        let flight = game(&run).room.thing(Teapot).velocity;
        assert!(
            flight.distance(velocity + Vec3::NEG_Y * 9.81 * DT) < 0.01,
            "{flight} and {velocity}"
        );
        velocity.length()
    });
    assert!(speeds[0] > 3.0 && speeds[1] > speeds[0] + 3.0, "{speeds:?}");
}

#[test]
fn keys_the_mouse_and_a_finger_all_turn_the_view() {
    let drag = |hands: &mut Hands| {
        hands.hold(DRAG, true);
        hands.point_at(vec2(400.0 + 5.0 * hands.ticks() as f32, 200.0));
    };
    let ways: [fn(&mut Hands); 3] =
        [|hands| hands.tilt(LOOK, Vec2::X), |hands| hands.move_mouse(Vec2::X * 10.0), drag];
    for way in ways {
        let mut run = RIG.start(0, &[]);
        hold(&mut run, 0.5, way);
        let yaw = bearing(game(&run).visitor.head().forward()).x;
        assert!((-1.5..-0.4).contains(&yaw), "{yaw}");
    }
}

#[test]
fn walking_stops_at_the_walls_and_the_furniture() {
    for turn in 0..12 {
        let mut run = RIG.start(0, &[]);
        hold(&mut run, 3.0, |hands| hands.tilt(WALK, Vec2::from_angle(turn as f32 * TAU / 12.0)));
        let place = game(&run).visitor.head().position;
        assert!(
            intrusion(place) == 0.0 && place.with_y(0.0).distance(crate::visitor::START) > 0.7,
            "{place}"
        );
    }
}

#[test]
fn a_throw_works_the_switch_and_a_thing_plays_the_keys() {
    let mut run = start();
    assert!(
        act(&mut run, &[Take(Cheese), ThrowAt(SWITCH)])
            .contains(&Event::Hit(layout::Fixture::Switch))
    );
    assert!(!game(&run).room.is_lit);
    act(&mut run, &[Take(Duck)]);
    let struck = |run: &Run| {
        game(run).room.piano.dips.iter().filter(|&&dip| dip != Timer::default()).count()
    };
    assert_eq!(struck(&run), 0);
    act(&mut run, &[UseAt(KEYS)]);
    assert!(struck(&run) >= 3);
}
