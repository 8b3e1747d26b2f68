//! Where the walls and the furniture are, in metres. The models in `art/` have the same measures.

use firecrest::prelude::*;

pub const HALF_WIDTH: f32 = 2.25;
pub const HEIGHT: f32 = 2.7;

pub const TABLE: Vec3 = vec3(0.85, 0.76, -1.85);
pub const KEYS: Vec3 = vec3(-1.3, 0.74, -1.77);
pub const SEAT: Vec3 = vec3(-1.68, 0.44, 1.7);
pub const NAIL: Vec3 = vec3(-1.3, 1.75, -2.215);
pub const WINDOW: Vec3 = vec3(0.85, 1.6, -2.25);
pub const HORN: Vec3 = vec3(-0.3, 1.85, -2.05);
pub const LAMP: Vec3 = vec3(0.0, 2.42, 0.0);
pub const FIRE: Vec3 = vec3(-1.9, 0.3, 0.2);
pub const DOOR: Vec3 = vec3(0.0, 1.03, 2.25);
pub const SWITCH: Vec3 = vec3(0.8, 1.3, 2.24);

/// A part of the room that stays where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Fixture {
    Floor,
    Ceiling,
    Wall,
    Table,
    Piano,
    Keys,
    Shelf,
    Hearth,
    Chair,
    Window,
    Horn,
    Lamp,
    Door,
    Switch,
}

const fn block(
    fixture: Fixture,
    middle: Vec3,
    width: f32,
    height: f32,
    depth: f32,
) -> (Fixture, Vec3, Form) {
    (fixture, middle, Form::Box(vec3(width, height, depth)))
}

/// Each with its middle.
pub const FIXTURES: [(Fixture, Vec3, Form); 25] = [
    block(Fixture::Floor, vec3(0.0, -0.5, 0.0), 6.5, 1.0, 6.5),
    block(Fixture::Ceiling, vec3(0.0, HEIGHT + 0.5, 0.0), 6.5, 1.0, 6.5),
    block(Fixture::Wall, vec3(-HALF_WIDTH - 0.5, 1.35, 0.0), 1.0, 4.7, 6.5),
    block(Fixture::Wall, vec3(HALF_WIDTH + 0.5, 1.35, 0.0), 1.0, 4.7, 6.5),
    block(Fixture::Wall, vec3(0.0, 1.35, -HALF_WIDTH - 0.5), 6.5, 4.7, 1.0),
    block(Fixture::Wall, vec3(0.0, 1.35, HALF_WIDTH + 0.5), 6.5, 4.7, 1.0),
    block(Fixture::Table, vec3(TABLE.x, TABLE.y - 0.05, TABLE.z), 1.3, 0.1, 0.8),
    block(Fixture::Piano, vec3(KEYS.x, 0.6, -2.07), 1.4, 1.2, 0.36),
    block(Fixture::Keys, vec3(KEYS.x, KEYS.y - 0.06, KEYS.z), 1.4, 0.12, 0.24),
    // The cabinet, the shelf over it, the books over that, and the plinth.
    block(Fixture::Shelf, vec3(2.03, 0.45, 0.3), 0.44, 0.9, 1.4),
    block(Fixture::Shelf, vec3(2.1, 1.38, 0.3), 0.3, 0.04, 1.4),
    block(Fixture::Shelf, vec3(2.14, 2.02, 0.3), 0.22, 0.28, 1.4),
    block(Fixture::Shelf, vec3(2.0, 0.5, -1.0), 0.36, 1.0, 0.36),
    block(Fixture::Hearth, vec3(-2.08, 0.57, FIRE.z), 0.34, 1.14, 1.3),
    block(Fixture::Chair, vec3(-1.8, SEAT.y / 2.0, SEAT.z), 0.8, SEAT.y, 0.8),
    block(Fixture::Chair, vec3(-2.12, 0.55, SEAT.z), 0.26, 1.1, 0.8),
    block(Fixture::Chair, vec3(-1.8, 0.32, SEAT.z - 0.37), 0.8, 0.64, 0.14),
    block(Fixture::Chair, vec3(-1.8, 0.32, SEAT.z + 0.37), 0.8, 0.64, 0.14),
    block(Fixture::Window, WINDOW, 1.1, 1.1, 0.06),
    block(Fixture::Door, DOOR, 0.9, 2.06, 0.06),
    block(Fixture::Switch, SWITCH, 0.18, 0.24, 0.06),
    (Fixture::Horn, HORN, Form::Ball(0.22)),
    (Fixture::Lamp, LAMP, Form::Ball(0.24)),
    // The standing lamp's pole and shade.
    (Fixture::Lamp, vec3(1.9, 0.7, 1.9), Form::Cylinder(0.04, 1.4)),
    (Fixture::Lamp, vec3(1.9, 1.55, 1.9), Form::Ball(0.22)),
];

/// The width, height and depth of the box around a form.
pub fn size(form: Form) -> Vec3 {
    match form {
        Form::Box(size) => size,
        Form::Ball(radius) => Vec3::splat(2.0 * radius),
        Form::Cylinder(radius, height) => vec3(2.0 * radius, height, 2.0 * radius),
    }
}

/// The nearest place that is at least a margin inside the room.
pub fn inside(place: Vec3, margin: f32) -> Vec3 {
    place.clamp(
        vec3(-HALF_WIDTH, 0.0, -HALF_WIDTH) + margin,
        vec3(HALF_WIDTH, HEIGHT, HALF_WIDTH) - margin,
    )
}

/// How far someone who stands below a place is into the walls and the furniture.
pub fn intrusion(place: Vec3) -> f32 {
    const SHOULDER: f32 = 0.25;
    let depth = |&(fixture, middle, form): &(Fixture, Vec3, Form)| {
        let is_in_the_way = fixture != Fixture::Floor && middle.y - size(form).y / 2.0 < 1.5;
        let overlap = size(form) / 2.0 + SHOULDER - (place - middle).abs();
        if is_in_the_way { overlap.x.min(overlap.z) } else { 0.0 }
    };
    let beyond_walls = place.x.abs().max(place.z.abs()) + SHOULDER - HALF_WIDTH;
    FIXTURES.iter().map(depth).fold(beyond_walls.max(0.0), f32::max)
}
