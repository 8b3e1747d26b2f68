//! What a player does becomes the events that the script names.

use super::*;
use crate::bot::{DROP, Step::*};
use crate::controls::WALK;
use crate::exhibits::Item::{self, Book, Bust, Cactus, Cheese, Duck, Globe, Picture, Teapot, Vase};
use crate::exhibits::{Perch, State};
use crate::layout::*;
use crate::script::Script;
use std::collections::BTreeSet;

#[test]
fn an_untouched_room_comes_to_rest_as_it_was_arranged() {
    let mut run = RIG.start(0, &[]);
    let states = |run: &Run| Item::ALL.map(|item| game(run).room.exhibit(item).state.get());
    let before = states(&run);
    assert_eq!(hold(&mut run, 2.0, |_| {}), []);
    assert_eq!(states(&run), before);
    assert!(game(&run).room.physics.things().all(|(_, thing)| thing.is_resting()));
}

#[test]
fn each_change_of_state_gives_its_event() {
    let mut run = start();
    let mut check = |steps: &[Step], item, events: &[Event], state| {
        let mut happened = act(&mut run, steps);
        happened.extend(hold(&mut run, 1.0, |_| {}));
        happened.retain(|event| !matches!(event, Event::Stare(_) | Event::Hurt(_) | Event::Carry));
        assert_eq!(
            (&happened[..], game(&run).room.exhibit(item).state.get()),
            (events, state),
            "{steps:?}"
        );
    };
    check(&[Take(Cheese)], Cheese, &[Event::Take(Cheese)], State::Held);
    check(&[Toss], Cheese, &[Event::Throw, Event::Catch], State::Held);
    check(&[DROP], Cheese, &[Event::Drop, Event::Landed(Perch::Floor)], State::On(Perch::Floor));
    check(
        &[Take(Cheese), UseAt(TABLE)],
        Cheese,
        &[Event::Take(Cheese), Event::Landed(Perch::Table)],
        State::On(Perch::Table),
    );
    check(
        &[Take(Picture), UseAt(NAIL)],
        Picture,
        &[Event::Take(Picture), Event::Landed(Perch::Nail)],
        State::On(Perch::Nail),
    );
}

#[test]
#[ignore = "slow"]
fn slow_every_event_in_the_script_can_be_caused() {
    let (wall, mut caused) = (vec3(-2.25, 1.6, -1.0), BTreeSet::new());
    let loose = || Item::ALL.into_iter().filter(|&item| item != Picture);
    let spot = |index: usize| {
        TABLE + vec3(0.25 * (index % 5) as f32 - 0.5, 0.0, 0.45 * (index / 5) as f32 - 0.25)
    };
    let stares = [
        WINDOW,
        HORN,
        vec3(0.5, HEIGHT, -0.8),
        vec3(0.0, 0.0, -0.5),
        FIRE,
        wall,
        vec3(0.5, 0.85, -1.68),
    ];
    let visits: Vec<Vec<Step>> = vec![
        loose().enumerate().flat_map(|(index, item)| [Take(item), UseAt(spot(index))]).collect(),
        Item::ALL
            .into_iter()
            .flat_map(|item| [Take(item), UseAt(vec3(0.25 * item as u8 as f32 - 1.0, 0.0, 0.9))])
            .collect(),
        [Duck, Vase, Bust, Globe]
            .into_iter()
            .flat_map(|item| [Take(item), ThrowAt(wall)])
            .collect(),
        [WINDOW, HORN, LAMP, FIRE, SWITCH]
            .into_iter()
            .zip([Duck, Teapot, Cheese, Book, Cactus])
            .flat_map(|(at, item)| [Take(item), ThrowAt(at)])
            .collect(),
        [KEYS, SEAT, vec3(-0.9, 1.2, -2.0), vec3(2.0, 0.9, 0.0)]
            .into_iter()
            .flat_map(|place| [Take(Book), UseAt(place)])
            .collect(),
        vec![
            Take(Cheese),
            StackOn(Bust),
            Take(Duck),
            StackOn(Cheese),
            Take(Teapot),
            ThrowAt(vec3(2.0, 1.3, -1.0)),
        ],
        vec![Take(Picture), UseAt(NAIL), Flick(5), Take(Duck), Toss, Toss, Toss, Spin, UseAt(DOOR)],
        vec![Play(&[0, 2, 4, 5, 7, 3, 3, 3])],
        stares.map(StareAt).into(),
    ];
    for steps in visits {
        let mut run = start();
        caused.extend(act(&mut run, &steps));
        caused.extend(hold(&mut run, 1.5, |_| {}));
    }
    let mut run = start();
    act(&mut run, &[Take(Duck)]);
    caused.extend(hold(&mut run, 4.0, |hands| hands.tilt(WALK, Vec2::NEG_Y)));
    caused.extend(hold(&mut run, 17.0, |_| {}));

    let script: &Script = RIG.content.get();
    let named = script
        .remarks
        .keys()
        .chain(script.later.keys())
        .chain(script.hints.iter().map(|hint| &hint.0));
    let missing: BTreeSet<_> = named.filter(|event| !caused.contains(event)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}
