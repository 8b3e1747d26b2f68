//! Aiming, swimming and flying.

use super::*;
use crate::duck::{CHEST, FLIGHT_SECONDS, Gait};

#[test]
fn the_duck_faces_eight_ways_by_mouse_or_stick_whichever_way_it_walks() {
    let mut run = alone(1, FIELD);
    for heading in Heading::ALL {
        let duck = world(&mut run).duck.at() + CHEST;
        let pointer = world(&mut run).camera.to_screen(duck + heading.way() * 90.0);
        hold(&mut run, 0.05, |hands| {
            hands.point_at(pointer);
            hands.tilt(MOVE, -heading.way());
        });
        assert_eq!(world(&mut run).duck.walker.heading, heading);
        run.step_with(|hands| hands.tilt(AIM, -heading.way()));
        assert_eq!(Some(world(&mut run).duck.walker.heading), Heading::of(-heading.way()));
    }
}

#[test]
fn the_duck_swims_and_a_mower_that_follows_it_sinks() {
    let mut run = alone(1, (3, vec2(680.0, 215.0)));
    hold(&mut run, 0.6, |hands| hands.tilt(MOVE, Vec2::NEG_Y));
    assert_eq!(world(&mut run).duck.gait, Gait::Swimming);
    meet(&mut run, "mower", vec2(0.0, 70.0));
    run.wait(4.0);
    assert!(run.score() > 0 && world(&mut run).foes.is_empty());
}

#[test]
fn flight_is_steered_freely_until_the_stamina_is_spent() {
    let mut run = alone(1, FIELD);
    let (mut flown, mut area) = (0, Rect::at(FIELD.1, Vec2::ZERO));
    for step in 0..240u8 {
        run.step_with(|hands| {
            hands.hold(FLY, true);
            hands.tilt(MOVE, Vec2::from_angle(f32::from(step) * 0.07));
        });
        let duck = &world(&mut run).duck;
        if duck.is_flying() {
            (flown, area) = (flown + 1, area.union(Rect::at(duck.at(), Vec2::ZERO)));
        }
    }
    assert!((0.85..1.0).contains(&(flown.seconds() / FLIGHT_SECONDS)), "{flown}");
    assert!(area.size().min_element() > 50.0, "it flew a circle: {area:?}");
    run.wait(2.0);
    assert_eq!(world(&mut run).duck.stamina, 1.0);
}

#[test]
fn flower_beds_stop_a_walk_but_not_a_flight() {
    let start = campus().levels[2].start;
    let crosses = |flies| {
        let mut run = alone(1, (2, start));
        hold(&mut run, 1.0, |hands| {
            hands.tilt(MOVE, Vec2::NEG_Y);
            hands.hold(FLY, flies);
        });
        start.y - world(&mut run).duck.at().y > 56.0
    };
    assert_eq!([false, true].map(crosses), [false, true]);
}

#[test]
fn a_duck_cannot_stay_over_a_flower_bed_out_of_harms_way() {
    let (plan, mut run) = (&campus().levels[2], alone(1, (2, campus().levels[2].start)));
    let is_over_it =
        |run: &mut Run| !plan.terrain.ground.solids.is_free(world(run).duck.walker.rect());
    hold(&mut run, 0.35, |hands| {
        hands.tilt(MOVE, Vec2::NEG_Y);
        hands.hold(FLY, true);
    });
    run.wait(1.0);
    assert!(is_over_it(&mut run) && world(&mut run).duck.is_flying());
    run.wait(1.0);
    assert!(!is_over_it(&mut run) && !world(&mut run).duck.is_flying());
}
