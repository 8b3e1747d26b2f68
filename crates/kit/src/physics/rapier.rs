//! All that knows rapier. Its world is made afresh for each tick, so that nothing but the things
//! themselves decides what happens next.

use super::{Form, Knock, Physics, Thing, ThingId};
use firecrest_core::{DT, Pose, Quat, Vec3};
use rapier3d::prelude as r;

/// Without what earlier ticks found, a stack needs more rounds than rapier's usual four.
const ROUNDS: usize = 8;

/// Things that are nearer than this touch.
const TOUCHING: f32 = 0.004;

fn vector(own: Vec3) -> r::Vector {
    own.to_array().into()
}

fn vec3(other: r::Vector) -> Vec3 {
    other.to_array().into()
}

fn placed(thing: &Thing) -> r::Pose {
    let Pose { position, rotation } = thing.pose.get();
    r::Pose::from_parts(vector(position), r::Rotation::from_array(rotation.to_array()))
}

fn shape(form: Form) -> r::SharedShape {
    match form {
        Form::Box(size) => r::SharedShape::cuboid(size.x / 2.0, size.y / 2.0, size.z / 2.0),
        Form::Ball(radius) => r::SharedShape::ball(radius),
        Form::Cylinder(radius, height) => r::SharedShape::cylinder(height / 2.0, radius),
    }
}

pub fn ray(thing: &Thing, from: Vec3, way: Vec3, reach: f32) -> Option<f32> {
    shape(thing.form).cast_ray(&placed(thing), &r::Ray::new(vector(from), vector(way)), reach, true)
}

pub fn distance(thing: &Thing, to: Vec3) -> f32 {
    shape(thing.form).distance_to_point(&placed(thing), vector(to), true)
}

/// Gives each thing's pose, velocity and spin after a tick, and all that touched in it.
pub fn step(physics: &Physics) -> (Vec<(Pose, Vec3, Vec3)>, Vec<Knock>) {
    let mut world = r::PhysicsWorld::new();
    world.gravity = vector(physics.gravity);
    let settings = &mut world.integration_parameters;
    (settings.dt, settings.num_solver_iterations) = (DT, ROUNDS);
    let mut add = |(id, thing): (ThingId, &Thing)| {
        let kind = if thing.is_fixed { r::RigidBodyType::Fixed } else { r::RigidBodyType::Dynamic };
        let body = r::RigidBodyBuilder::new(kind)
            .pose(placed(thing))
            .linvel(vector(thing.velocity))
            .angvel(vector(thing.spin))
            .gravity_scale(if thing.is_held { 0.0 } else { 1.0 })
            // Otherwise what is round would roll for ever.
            .angular_damping(if physics.touching(id).next().is_some() { 2.5 } else { 0.0 })
            .ccd_enabled(true);
        let collider = r::ColliderBuilder::new(shape(thing.form))
            .mass(thing.mass.max(0.001))
            .friction(thing.friction)
            // A slow thing would never come to rest.
            .restitution(if thing.is_held || thing.velocity.length() < 0.7 {
                0.0
            } else {
                thing.bounce
            })
            .restitution_combine_rule(r::CoefficientCombineRule::Max)
            .user_data(id.0.into());
        world.insert(body, collider).0
    };
    let bodies: Vec<_> = physics.things().map(&mut add).collect();
    world.step();

    let moved = |&handle: &r::RigidBodyHandle| {
        let body = &world.bodies[handle];
        let pose =
            Pose::new(vec3(body.translation()), Quat::from_array(body.rotation().to_array()));
        (pose, vec3(body.linvel()), vec3(body.angvel()))
    };
    let contact = |pair: &r::ContactPair| {
        let (manifold, point) = pair.find_deepest_contact()?;
        let mut things = [pair.collider1, pair.collider2]
            .map(|it| ThingId(world.colliders[it].user_data as u32));
        let [a, b] = things.map(|id| &physics[id]);
        let speed = (a.velocity - b.velocity).dot(vec3(manifold.data.normal));
        things.sort_by_key(|&id| (physics[id].is_fixed, id));
        let at = a.pose.get() * vec3(point.local_p1);
        (point.dist < TOUCHING || pair.total_impulse_magnitude() > 0.0).then_some(Knock {
            things,
            at,
            speed,
        })
    };
    let mut contacts: Vec<_> = world.contact_pairs().filter_map(contact).collect();
    contacts.sort_by_key(|contact| contact.things);
    (bodies.iter().map(moved).collect(), contacts)
}
