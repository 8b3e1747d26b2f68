//! What a floor's tracker and a headset sense, as input.

use super::{POINTER_STEPS, SeatInput};
use crate::Pose;
use glam::{IVec2, IVec3, Quat, Vec2};
use serde::{Deserialize, Serialize};

/// Places are whole numbers of this part of a metre, and rotations of this part of a unit.
const POSE_STEPS: f32 = 8192.0;

/// The most bodies that a tick sees.
pub const MOST_BODIES: usize = 64;

/// One hand's controller.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Controller {
    /// The middle of the fist. -z runs through it from the little finger to the thumb.
    pub pose: Pose,
    /// How hard it is squeezed, from 0 to 1.
    pub grip: f32,
}

/// A head and its hands, in metres from the middle of the floor that the player stands on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Headset {
    /// Between the eyes, looking along -z.
    pub head: Pose,
    /// Left and right, while they are tracked.
    pub hands: [Option<Controller>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Steps(IVec3, [i16; 4]);

impl Steps {
    fn of(Pose { position, rotation }: Pose) -> Self {
        let turn = rotation.to_array().map(|part| (part * POSE_STEPS).round() as i16);
        Self((position * POSE_STEPS).round().as_ivec3(), turn)
    }

    fn pose(self) -> Pose {
        let turn = glam::Vec4::from_array(self.1.map(f32::from)).normalize_or(glam::Vec4::W);
        Pose::new(self.0.as_vec3() / POSE_STEPS, Quat::from_vec4(turn))
    }
}

/// All that is sensed in one tick, in whole numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sensed {
    bodies: Vec<(u32, IVec2)>,
    /// The ids of the bodies that were lost for a moment, and have just been found.
    pub found: Vec<u32>,
    /// Whether the game has stood still since the last tick, while people have not.
    pub follows_pause: bool,
    head: Option<Steps>,
    hands: [Option<(Steps, u8)>; 2],
}

impl Sensed {
    /// Adds a body at a place on the game's screen, unless there are [`MOST_BODIES`].
    pub fn add_body(&mut self, id: u32, at: Vec2) {
        if self.bodies.len() < MOST_BODIES {
            self.bodies.push((id, SeatInput::quantise(at)));
        }
    }

    /// Each body's id, and its place on the game's screen.
    pub fn bodies(&self) -> impl Iterator<Item = (u32, Vec2)> {
        let place = |&(id, at): &(u32, IVec2)| (id, at.as_vec2() / POINTER_STEPS);
        self.bodies.iter().take(MOST_BODIES).map(place)
    }

    /// Sets the head and the hands.
    pub fn set_headset(&mut self, Headset { head, hands }: Headset) {
        let steps = |hand: Controller| (Steps::of(hand.pose), SeatInput::strength(hand.grip));
        (self.head, self.hands) = (Some(Steps::of(head)), hands.map(|hand| hand.map(steps)));
    }

    /// The headset, if one is worn.
    pub fn headset(&self) -> Option<Headset> {
        let hand = |(steps, grip): (Steps, u8)| Controller {
            pose: steps.pose(),
            grip: f32::from(grip) / 255.0,
        };
        Some(Headset { head: self.head?.pose(), hands: self.hands.map(|own| own.map(hand)) })
    }
}
