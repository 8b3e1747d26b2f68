use super::*;
use firecrest_core::run::{Cartridge, Run, Setup};
use firecrest_core::{Canvas, DT, Game, Quat, Random, Start, vec3};

/// A closed room of four metres with thin walls.
#[derive(Clone, Serialize, Deserialize)]
struct Room {
    physics: Physics,
    hardest: f32,
}

impl Game for Room {
    fn new(_: &mut Start) -> Self {
        let mut physics = Physics::default();
        for (axis, side) in Vec3::AXES.into_iter().flat_map(|axis| [(axis, -1.0), (axis, 1.0)]) {
            let middle = Vec3::Y * 2.0 + axis * side * 2.05;
            physics.add(Thing::fixed(Form::Box(4.2 - axis * 4.1), Pose::at(middle)));
        }
        Self { physics, hardest: 0.0 }
    }

    fn update(&mut self, tick: &mut Tick) {
        self.hardest =
            self.physics.step(tick).iter().fold(self.hardest, |most, it| most.max(it.speed));
    }

    fn draw(&self, _: &mut Canvas) {}
}

const FLOOR: ThingId = ThingId(2);
const FORMS: [Form; 3] =
    [Form::Box(vec3(0.2, 0.04, 0.3)), Form::Ball(0.05), Form::Cylinder(0.045, 0.1)];

fn room() -> Run {
    let game = Cartridge::of::<Room>();
    game.start(Default::default(), Setup::new(&game.about, 0))
}

fn physics(run: &mut Run) -> &mut Physics {
    &mut run.game_mut::<Room>().physics
}

#[test]
fn a_ball_falls_as_galileo_says_bounces_and_comes_to_rest() {
    let mut run = room();
    let ball = physics(&mut run).add(Thing::new(FORMS[1], Pose::at(Vec3::Y * 2.05)).of(0.1, 0.7));
    run.wait(0.5);
    assert!((physics(&mut run)[ball].position().y - (2.05 - 9.81 / 8.0)).abs() < 0.02);
    run.wait(0.6);
    let height = physics(&mut run)[ball].position().y;
    assert!((0.8..1.1).contains(&height), "{height}");
    assert!((run.game::<Room>().hardest - 6.26).abs() < 0.3, "{}", run.game::<Room>().hardest);
    run.wait(6.0);
    let physics = physics(&mut run);
    assert!(physics[ball].is_resting() && physics.touching(ball).eq([FLOOR]));
    assert_eq!(physics.ray(Vec3::Y, Vec3::NEG_Y, 2.0).map(|hit| hit.0), Some(ball));
    assert_eq!(physics.nearest(Vec3::Y * 0.15, 0.1, |_| true), Some(ball));
}

#[test]
fn a_stack_stands_and_falls_when_its_foot_is_taken() {
    let mut run = room();
    let add = |level: f32| {
        Thing::new(Form::Box(Vec3::splat(0.2)), Pose::at(Vec3::Y * (0.1 + 0.201 * level)))
    };
    let stack = [0.0, 1.0, 2.0, 3.0].map(|level| physics(&mut run).add(add(level)));
    run.wait(3.0);
    let top = &physics(&mut run)[stack[3]];
    assert!(top.is_resting() && top.position().distance(Vec3::Y * 0.7) < 0.02, "{top:?}");
    physics(&mut run)[stack[0]].pose = Moving::new(Pose::at(vec3(1.0, 0.1, 0.0)));
    physics(&mut run).wake(stack[0]);
    run.wait(1.0);
    assert!(physics(&mut run)[stack[3]].position().y < 0.55);
}

#[test]
fn whatever_is_thrown_stays_in_the_room_settles_and_goes_alike_after_a_restore() {
    for seed in 0..6 {
        let (mut run, mut restored, mut random) = (room(), room(), Random::new(seed));
        for (index, form) in FORMS.into_iter().cycle().take(6).enumerate() {
            let velocity = Vec3::from([0; 3].map(|_| random.range(-12.0..12.0)));
            let pose = Pose::at(vec3(0.0, 0.5 + index as f32 / 2.0, 0.0));
            physics(&mut run).add(Thing { velocity, spin: velocity, ..Thing::new(form, pose) });
        }
        *physics(&mut restored) = physics(&mut run).clone();
        for _ in 0..12 {
            let bytes = postcard::to_stdvec(physics(&mut restored)).unwrap();
            *physics(&mut restored) = postcard::from_bytes(&bytes).unwrap();
            [&mut run, &mut restored].into_iter().for_each(|run| run.wait(1.0));
        }
        assert_eq!(run.hash(), restored.hash());
        for (_, thing) in physics(&mut run).things().skip(6) {
            let is_inside = (thing.position() - Vec3::Y * 2.0).abs().max_element() < 2.0;
            assert!(is_inside && thing.is_resting(), "seed {seed}: {thing:?}");
        }
    }
}

#[test]
fn a_thrown_thing_leaves_with_the_velocity_of_the_hand() {
    let (mut run, start, velocity) = (room(), vec3(-1.0, 1.0, 0.0), vec3(3.0, 2.0, -1.0));
    let mug = physics(&mut run).add(Thing::fixed(FORMS[2], Pose::at(start)));
    let mut hand = Hand::new(Pose::at(start));
    hand.grab(physics(&mut run), mug);
    for seconds in (1..=10).map(|tick| tick as f32 * DT) {
        let pose = Pose::new(start + velocity * seconds, Quat::from_rotation_y(2.0 * seconds));
        hand.move_to(physics(&mut run), pose);
        run.wait(DT);
        assert!(physics(&mut run)[mug].position().distance(pose.position) < 0.001);
    }
    hand.carry(physics(&mut run), Pose::at(Vec3::Z));
    assert_eq!(hand.release(physics(&mut run)), Some(mug));
    run.wait(DT);
    let thing = &physics(&mut run)[mug];
    assert!(thing.velocity.distance(velocity + Vec3::NEG_Y * 9.81 * DT) < 0.01, "{thing:?}");
    assert!(thing.spin.distance(Vec3::Y * 2.0) < 0.05, "{thing:?}");
}

#[test]
fn what_is_held_does_not_go_through_a_wall_and_slips_out_of_the_hand() {
    let mut run = room();
    let ball = physics(&mut run).add(Thing::new(FORMS[1], Pose::at(Vec3::Y)));
    let mut hand = Hand::new(Pose::at(Vec3::Y));
    hand.grab(physics(&mut run), ball);
    for step in 0..80 {
        hand.move_to(physics(&mut run), Pose::at(vec3(step as f32 / 20.0, 1.0, 0.0)));
        run.wait(DT);
    }
    assert!(hand.held().is_none() && physics(&mut run)[ball].position().x < 2.0);
}
