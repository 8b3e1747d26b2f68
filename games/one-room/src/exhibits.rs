//! The things that can be picked up, and what each can be doing.

use crate::layout::NAIL;
use firecrest::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Item {
    Duck,
    Teapot,
    Vase,
    Book,
    Globe,
    Clock,
    Cheese,
    Bust,
    Cactus,
    Picture,
}

/// What a thing can come to rest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Perch {
    Floor,
    Table,
    Shelf,
    Piano,
    Keys,
    Chair,
    /// Another exhibit.
    Stack,
    Nail,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum State {
    Held,
    Falling,
    On(Perch),
}

/// What never changes about an item.
pub struct Kind {
    pub name: &'static str,
    pub model: &'static str,
    /// What its material sounds like in a knock.
    pub knock: &'static str,
    pub form: Form,
    mass: f32,
    bounce: f32,
    /// What it begins on, the place under it, and how it is turned there.
    home: (Perch, Vec3, f32),
}

impl Item {
    pub const ALL: [Self; 10] = [
        Self::Duck,
        Self::Teapot,
        Self::Vase,
        Self::Book,
        Self::Globe,
        Self::Clock,
        Self::Cheese,
        Self::Bust,
        Self::Cactus,
        Self::Picture,
    ];

    #[rustfmt::skip]
    pub fn kind(self) -> Kind {
        let block = |width, height, depth| Form::Box(vec3(width, height, depth));
        let (name, model, knock, form, mass, bounce) = match self {
            Self::Duck => ("The duck", "models/duck", "sounds/squeak", block(0.16, 0.18, 0.2), 0.3, 0.5),
            Self::Teapot => ("The teapot", "models/teapot", "sounds/china", block(0.2, 0.17, 0.18), 0.8, 0.15),
            Self::Vase => ("The vase", "models/vase", "sounds/china", block(0.16, 0.3, 0.16), 0.9, 0.45),
            Self::Book => ("The memoirs", "models/book", "sounds/thud", block(0.2, 0.07, 0.27), 0.9, 0.05),
            Self::Globe => ("The world", "models/globe", "sounds/wood", Form::Ball(0.12), 0.5, 0.6),
            Self::Clock => ("The clock", "models/clock", "sounds/metal", block(0.17, 0.21, 0.1), 0.6, 0.25),
            Self::Cheese => ("The cheese", "models/cheese", "sounds/squelch", block(0.2, 0.1, 0.2), 0.7, 0.05),
            Self::Bust => ("The founder", "models/bust", "sounds/stone", block(0.22, 0.36, 0.18), 2.0, 0.05),
            Self::Cactus => ("The cactus", "models/cactus", "sounds/stone", block(0.14, 0.27, 0.14), 0.7, 0.1),
            Self::Picture => ("The painting", "models/picture", "sounds/wood", block(0.66, 0.5, 0.05), 1.0, 0.1),
        };
        let home = match self {
            Self::Duck => (Perch::Table, vec3(0.5, 0.76, -1.68), 0.7),
            Self::Teapot => (Perch::Table, vec3(1.15, 0.76, -1.8), -0.2),
            Self::Vase => (Perch::Piano, vec3(-1.87, 1.2, -2.07), 0.0),
            Self::Book => (Perch::Chair, vec3(-1.65, 0.44, 1.7), 1.9),
            Self::Globe => (Perch::Shelf, vec3(2.09, 1.4, 0.0), 0.0),
            Self::Clock => (Perch::Shelf, vec3(-2.05, 1.14, 0.2), PI / 2.0),
            Self::Cheese => (Perch::Shelf, vec3(2.0, 0.9, 0.55), -0.9),
            Self::Bust => (Perch::Shelf, vec3(2.0, 1.0, -1.0), -0.9),
            Self::Cactus => (Perch::Shelf, vec3(2.09, 1.4, 0.7), -PI / 2.0),
            Self::Picture => (Perch::Nail, NAIL, 0.0),
        };
        Kind { name, model, knock, form, mass, bounce, home }
    }

    pub fn size(self) -> Vec3 {
        crate::layout::size(self.kind().form)
    }
}

/// An item in the room.
#[derive(Clone, Serialize, Deserialize)]
pub struct Exhibit {
    pub item: Item,
    pub id: ThingId,
    pub state: StateMachine<State>,
    /// How fast it left a hand, until it next lands.
    pub launch: f32,
    /// Runs after a knock, so that one collision makes one sound.
    pub ringing: Timer,
}

impl Exhibit {
    /// Puts an item in its place.
    pub fn new(clock: &impl Clock, physics: &mut Physics, item: Item) -> Self {
        let Kind { form, mass, bounce, home: (perch, place, turn), .. } = item.kind();
        let thing = match perch {
            Perch::Nail => Thing::fixed(form, Pose::new(place, Quat::from_rotation_z(0.09))),
            _ => Thing::new(
                form,
                Pose::new(place + Vec3::Y * item.size().y / 2.0, Quat::from_rotation_y(turn)),
            ),
        };
        let (id, state) =
            (physics.add(thing.of(mass, bounce)), StateMachine::new(clock, State::On(perch)));
        Self { item, id, state, launch: 0.0, ringing: Timer::default() }
    }
}
