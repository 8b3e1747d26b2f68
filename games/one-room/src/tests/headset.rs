//! Playing in a headset.

use super::*;
use crate::controls::{LOOK, WALK};
use crate::exhibits::Item::{self, Cheese, Duck};
use crate::gloves::FINGERTIP;
use crate::layout::SWITCH;
use crate::piano;
use crate::visitor::{START, bearing};
use firecrest::canvas::{DisplayList, Look};
use firecrest::cue::Cue;

const HEAD: Pose = Pose::at(vec3(0.3, 1.7, -0.4));

/// With the right hand at a place in the room, as long as the play space has not moved.
fn wear(hands: &mut Hands, at: Vec3, grip: f32) {
    hands.wear(Headset {
        head: HEAD,
        hands: [None, Some(Controller { pose: Pose::at(at - START), grip })],
    });
}

fn grab(run: &mut Run, item: Item) -> Vec3 {
    let at = game(run).room.thing(item).position();
    run.step_with(|hands| wear(hands, at, 0.0));
    run.step_with(|hands| wear(hands, at, 1.0));
    assert!(game(run).room.thing(item).is_held() && buzzed(run));
    at
}

/// Takes an item, and carries it to a place.
fn bring(run: &mut Run, item: Item, to: Vec3) {
    let from = grab(run, item);
    (1..=30)
        .for_each(|tick| run.step_with(|hands| wear(hands, from.mix(to, tick as f32 / 30.0), 1.0)));
    hold(run, 0.5, |hands| wear(hands, to, 1.0));
}

fn buzzed(run: &Run) -> bool {
    run.cues().iter().any(|cue| matches!(cue, Cue::Buzz(buzz) if buzz.hand == 1))
}

#[test]
fn a_thrown_thing_leaves_with_the_velocity_of_a_tracked_hand() {
    let (mut run, velocity) = (start(), vec3(-1.0, 2.0, 3.0));
    let from = grab(&mut run, Duck);
    for tick in 1..=10 {
        run.step_with(|hands| {
            wear(hands, from + velocity * DT * tick as f32, if tick < 10 { 1.0 } else { 0.0 })
        });
    }
    let flight = game(&run).room.thing(Duck).velocity;
    assert!(flight.distance(velocity + Vec3::NEG_Y * 9.81 * DT) < 0.02, "{flight}");
    assert!(hold(&mut run, 0.3, |hands| wear(hands, from, 0.0)).contains(&Event::Throw));
}

#[test]
fn a_snap_turn_keeps_the_head_in_place_and_throws_nothing() {
    let (mut run, at) = (start(), vec3(0.4, 1.3, -0.2));
    bring(&mut run, Duck, at);
    let before = game(&run).visitor.head();
    for grip in [1.0, 0.0] {
        run.step_with(|hands| {
            wear(hands, at, grip);
            hands.tilt(LOOK, Vec2::X);
        });
    }
    let (head, duck) = (game(&run).visitor.head(), game(&run).room.thing(Duck));
    assert!(head.position.distance(before.position) < 0.001);
    assert!(
        (bearing(head.forward()).x + PI / 6.0).abs() < 0.001,
        "one turn to the right for one push"
    );
    assert!(!duck.is_held() && duck.velocity.length() < 0.2, "{duck:?}");
    assert!(duck.position().distance(game(&run).gloves[1].hand.pose().position) < 0.02);
}

#[test]
fn the_stick_walks_where_the_head_looks() {
    let mut run = start();
    hold(&mut run, 0.5, |hands| {
        hands.wear(Headset {
            head: Pose::new(HEAD.position, Quat::from_rotation_y(PI / 2.0)),
            hands: [None; 2],
        });
        hands.tilt(WALK, Vec2::NEG_Y);
    });
    assert!(game(&run).visitor.space.get().position.distance(START + Vec3::NEG_X * 0.8) < 0.01);
}

#[test]
fn a_finger_presses_the_switch_and_a_key_once_for_each_touch() {
    let mut run = start();
    assert_eq!(
        hold(&mut run, 0.5, |hands| wear(hands, SWITCH - FINGERTIP + Vec3::NEG_Z * 0.035, 0.0)),
        [Event::LightsOff]
    );
    let mut touch = |key| {
        run.step_with(|hands| wear(hands, piano::place(key) - FINGERTIP, 0.0));
        (run.sounds().filter_map(|voice| voice.note).collect::<Vec<_>>(), buzzed(&run))
    };
    assert_eq!(touch(12), (vec![Note::named("C4")], true));
    assert_eq!(touch(12), (vec![], false));
    assert_eq!(touch(18), (vec![Note::named("F#4")], true));
}

#[test]
fn a_thing_on_the_floor_is_taken_by_pointing_at_it() {
    let (mut run, at) = (start(), vec3(0.0, 1.0, 0.0));
    bring(&mut run, Cheese, at);
    hold(&mut run, 1.5, |hands| wear(hands, at, 0.0));
    let standing = vec3(0.0, 0.9, 0.6);
    hold(&mut run, 0.1, |hands| wear(hands, standing, 0.0));
    assert_eq!(hold(&mut run, 0.2, |hands| wear(hands, standing, 1.0)), [Event::Take(Cheese)]);
    assert!(game(&run).room.thing(Cheese).position().distance(standing) < 0.1);
}

#[test]
fn nothing_is_pushed_turned_or_flung_out_of_the_room() {
    let (mut run, mut random) = (start(), Random::new(1));
    for item in Item::ALL {
        grab(&mut run, item);
        let way = Vec3::from([0; 3].map(|_| random.range(-0.5..0.5)));
        for tick in 0..40 {
            run.step_with(|hands| {
                wear(
                    hands,
                    Vec3::Y + way * tick as f32,
                    if tick < 5 + 3 * item as u8 { 1.0 } else { 0.0 },
                );
                hands.tilt(LOOK, Vec2::X * [1.0, 0.0, -1.0, 0.0][usize::from(tick % 4)]);
            });
            assert_all_inside(&run);
        }
    }
}

#[test]
fn a_glove_and_what_it_holds_are_drawn_at_the_newest_pose() {
    let (mut run, at, newest) = (start(), vec3(0.4, 1.3, -0.2), vec3(0.5, 1.4, -0.2));
    bring(&mut run, Duck, at);
    let mut list = DisplayList::default();
    let hand = Controller { pose: Pose::at(newest - START), grip: 1.0 };
    list.headset = Some(Headset { head: HEAD, hands: [None, Some(hand)] });
    run.draw(&mut list, &Default::default(), run.ticks(), 0.0);
    assert_eq!(list.play_space, Some(Pose::at(START)));
    for model in ["models/fist", "models/duck"].map(Model::named) {
        let mut figures = list.figures.iter();
        let figure =
            figures.find(|figure| matches!(figure.look, Look::Named(own, _) if own == model));
        assert!(figure.unwrap().placement.translation.distance(newest) < 0.01, "{model:?}");
    }
}
