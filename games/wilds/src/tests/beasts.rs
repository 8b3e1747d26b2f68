//! The animals and the bow.

use super::*;

fn bursts(run: &Run) -> usize {
    run.cues().iter().filter(|cue| matches!(cue, firecrest::cue::Cue::Burst(..))).count()
}

#[test]
fn an_arrow_is_spent_hits_a_beast_and_throws_particles() {
    let mut run = in_a_meadow();
    meet(&mut run, Kind::Boar, vec2(120.0, 0.0));
    assert!(hears(&mut run, "sounds/hit", 1.0, |hands| hands.tilt(AIM, Vec2::X)));
    assert!(bursts(&run) > 0 && count(&mut run, Item::Arrows) < 10);
    assert_eq!(beast(&mut run).health.left(), 3);
    assert!(hears(&mut run, "sounds/defeat", 3.0, |hands| hands.tilt(AIM, Vec2::X)));
    run.wait(1.5);
    assert!(game(&mut run).beasts.is_empty() && count(&mut run, Item::Meat) == 1);
}

#[test]
fn a_tree_stops_an_arrow_and_an_empty_quiver_shoots_none() {
    let (mut run, _) = beside(PropKind::Oak);
    assert!(hears(&mut run, "sounds/thunk", 0.5, |hands| hands.tilt(AIM, Vec2::X)));
    assert!(bursts(&run) > 0 && game(&mut run).missiles.is_empty());
    game(&mut run).hero.bag.remove(Item::Arrows, 99);
    assert!(!hears(&mut run, "sounds/twang", 2.0, |hands| hands.tilt(AIM, Vec2::X)));
}

#[test]
fn an_arrow_flies_to_the_mouse_and_is_drawn_pointing_there() {
    let mut run = in_a_meadow();
    run.wait(1.0);
    let (way, at) = (vec2(0.8, -0.6), game(&mut run).hero.at() - combat::ARROW_HEIGHT);
    let pointer = game(&mut run).camera.to_screen(at) + way * 90.0;
    assert!(hears(&mut run, "sounds/twang", 0.5, |hands| {
        hands.point_at(pointer);
        hands.hold(SHOOT, true);
    }));
    assert!(game(&mut run).missiles[0].shot.velocity.normalize().distance(way) < 0.02);
    let (mut list, effects) = Default::default();
    run.draw(&mut list, &effects, run.ticks(), 0.0);
    let frame = RIG.content.frames(Sprite::named("shot/arrow")).unwrap().frame_at(0.0);
    let arrow = list.quads.iter().find(|quad| quad.frame == frame).unwrap();
    assert!(arrow.axes[0].distance(way) < 0.02);
}

#[test]
fn rabbits_flee_and_turtles_hide() {
    let mut run = in_a_meadow();
    meet(&mut run, Kind::Rabbit, vec2(20.0, 0.0));
    run.wait(1.0);
    assert!(beast(&mut run).at().distance(game(&mut run).hero.at()) > 60.0);
    let mut run = in_a_meadow();
    meet(&mut run, Kind::Turtle, vec2(20.0, 0.0));
    hold(&mut run, 2.0, |hands| hands.tilt(AIM, Vec2::X));
    assert_eq!(beast(&mut run).doing, Doing::Hiding);
}

#[test]
fn each_hostile_beast_warns_before_it_hurts_and_can_be_dodged() {
    for (kind, damage) in [(Kind::Boar, 2), (Kind::Toad, 1), (Kind::Panther, 2)] {
        for dodges in [false, true] {
            let mut run = in_a_meadow();
            meet(&mut run, kind, vec2(70.0, 0.0));
            assert!(hears(&mut run, kind.nature().cry, 3.0, |_| {}), "{kind:?}");
            hold(&mut run, 0.4, |hands| hands.tilt(MOVE, Vec2::Y * f32::from(dodges)));
            assert_eq!(game(&mut run).hero.health.left(), 10);
            run.wait(1.0);
            assert_eq!(
                game(&mut run).hero.health.left(),
                if dodges { 10 } else { 10 - damage },
                "{kind:?}"
            );
        }
    }
}

#[test]
fn a_hunter_goes_round_a_cliff_to_a_hero_who_is_pressed_against_it() {
    let across = ivec2(0, -4);
    let mut run = alone(|land, at| {
        let is_a_wall = (-1..=1).all(|x| land.island().ground(at + ivec2(x, -1)) == Ground::Cliff);
        is_a_wall
            && land
                .paths()
                .find(at, at + across)
                .is_some_and(|path| (14.0..22.0).contains(&path.length()))
    });
    let wilds = game(&mut run);
    wilds.sky.time = sky::NIGHTFALL;
    wilds.difficulty.hunters = 0;
    wilds.beasts.add(wilds.lairs.bear(Kind::Panther, middle(cell(wilds.hero.at()) + across), None));
    assert!(hears(&mut run, "sounds/ouch", 10.0, |hands| hands.tilt(MOVE, Vec2::NEG_Y)));
}

#[test]
fn panthers_come_at_night_keep_from_the_fire_and_leave_at_dawn() {
    let mut run = in_a_meadow();
    run.wait(20.0);
    assert!(game(&mut run).beasts.is_empty());
    game(&mut run).sky.time = sky::NIGHTFALL;
    game(&mut run).hero.bag.add(Item::Wood, 3);
    tap(&mut run, FIRE);
    assert!(!hears(&mut run, "sounds/ouch", 50.0, |_| {}));
    let wilds = game(&mut run);
    assert_eq!(wilds.beasts.near(wilds.hero.at(), 110.0).count(), 2);
    wilds.fires.clear();
    assert!(hears(&mut run, "sounds/ouch", 4.0, |_| {}));
    game(&mut run).sky.time = sky::DAYBREAK;
    run.wait(8.0);
    assert!(game(&mut run).beasts.is_empty());
}

#[test]
fn lairs_fill_only_near_the_hero_and_far_beasts_sleep() {
    let mut run = RIG.start(1, &[]);
    let far = game(&mut run).hero.at() - Vec2::Y * 700.0;
    meet(&mut run, Kind::Rabbit, Vec2::NEG_Y * 700.0);
    run.wait(10.0);
    let wilds = game(&mut run);
    assert_eq!(wilds.beasts.near(far, 0.0).count(), 1);
    assert!(wilds.lairs.all.iter().all(|lair| (lair.alive > 0) == wilds.awake().contains(lair.at)));
    let den =
        *wilds.lairs.all.iter().find(|lair| lair.kind.is_hostile() && lair.alive == 0).unwrap();
    wilds.hero.health.protect(&0, 999.0);
    put(&mut run, den.at);
    run.wait(0.1);
    assert_eq!(
        game(&mut run).beasts.near(den.at, 60.0).filter(|it| it.kind == den.kind).count(),
        1
    );
}

#[test]
fn a_crowd_off_screen_adds_nothing_to_the_picture() {
    let pictures = [1000, 30_000].map(|count| {
        let (mut run, (mut list, effects)) = (RIG.start(1, &[]), Default::default());
        assert_eq!(game(&mut run).populate(count), count);
        (0..120).for_each(|_| run.step_by(Driver::Bot));
        run.draw(&mut list, &effects, run.ticks(), 0.0);
        (list.stamps, list.quads)
    });
    assert!(pictures[0] == pictures[1] && !pictures[0].0.is_empty());
}
