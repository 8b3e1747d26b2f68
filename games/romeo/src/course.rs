//! What stands along the road. Every course can be cleared at any speed, because gaps are measured
//! in seconds: each outlasts a whole jump, and the flight from the lowest gate to the highest.

use crate::GROUND;
use firecrest::prelude::*;
use std::ops::Range;

pub const GAP_SECONDS: Range<f32> = 1.05..1.5;
/// Where the middle of a gate can be. That is the opening between a storm and a tower.
pub const GATES: Range<f32> = 185.0..335.0;
pub const OPENING: f32 = 230.0;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Barrel,
    Goose,
    Cart,
    Stack,
    Pigeon,
    Storm,
    Tower,
    Rose,
    TakeOff,
    Landing,
    Milestone,
}
use Kind::*;

impl Kind {
    /// Its picture, and the size of its hitbox. A sign's reaches the sky, so it is never missed.
    pub fn look(self) -> (&'static str, Vec2) {
        match self {
            Barrel => ("obstacles/barrel", vec2(40.0, 52.0)),
            Goose => ("obstacles/goose/move", vec2(44.0, 56.0)),
            Cart => ("obstacles/cart", vec2(84.0, 56.0)),
            Stack => ("obstacles/stack", vec2(44.0, 96.0)),
            Pigeon => ("obstacles/pigeon/move", vec2(50.0, 50.0)),
            Storm => ("obstacles/storm/move", vec2(70.0, 300.0)),
            Tower => ("obstacles/tower", vec2(70.0, 296.0)),
            Rose => ("rose", vec2(44.0, 50.0)),
            TakeOff => ("signs/wings", vec2(2.0, GROUND)),
            Landing => ("signs/wheels", vec2(2.0, GROUND)),
            Milestone => ("signs/juliet", vec2(2.0, GROUND)),
        }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Thing {
    pub kind: Kind,
    pub foot: f32,
    pub touched: Option<Timer>,
}

impl Thing {
    /// For playing by ear: a knock to jump on, or a note that is higher when a gate is above him.
    pub fn call_out(&self, tick: &mut Tick, his_height: f32) {
        let to_gate = Vec2::Y * (self.foot + OPENING / 2.0 - his_height);
        match self.kind {
            Goose => tick.play("sounds/honk"),
            Barrel | Cart | Stack => tick.play("sounds/cue").guide(),
            Storm => tick.play("sounds/cue").guide_to(to_gate / 150.0),
            _ => return,
        };
    }
}

pub fn hitbox(thing: &Carried<Thing>) -> Rect {
    Rect::standing(thing.at.get().with_y(thing.foot), thing.kind.look().1)
}

/// Lays the stretch of this number: a sign, or an obstacle with roses that mark the way past it.
pub fn lay(road: &mut Scroller<Thing>, number: u32, random: &mut Random, speed: f32) {
    let (gap, gate) = (random.range(GAP_SECONDS), random.range(GATES));
    let mut add =
        |kind, foot, seconds| road.add(Thing { kind, foot, touched: None }, seconds * speed);
    let (obstacle, rose, arc): (&[_], _, _) = match number % 24 {
        8 => return add(TakeOff, GROUND, 1.5),
        9..15 => {
            (&[(Storm, gate - OPENING / 2.0), (Tower, gate + OPENING / 2.0 + 296.0)], gate, 0.0)
        }
        15 => return add(Landing, GROUND, 1.7),
        23 => return add(Milestone, GROUND, 4.0),
        3.. if random.chance(0.2) => (&[(Pigeon, GROUND - 130.0)], GROUND - 25.0, 0.0),
        _ => (&[([Barrel, Goose, Cart, Stack][random.below(4) as usize], GROUND)], 230.0, 42.0),
    };
    add(Rose, rose + arc, 0.2);
    obstacle.iter().for_each(|&(kind, foot)| add(kind, foot, 0.0));
    add(Rose, rose, 0.2);
    add(Rose, rose + arc, gap - 0.4);
}
