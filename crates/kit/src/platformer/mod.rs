//! Running and jumping, seen from the side.

mod body;
mod routes;
mod stage;
mod world;

pub use body::{Body, Stepped};
pub use routes::{Distances, Move, Routes};
pub use stage::Stage;

use firecrest_core::{Clock, Moving, Rect, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// A surface can be stood on if the y of its normal is below this: slopes up to about 50 degrees.
const STEEPEST_FLOOR: f32 = -0.64;

/// How a body runs and jumps. Lengths are in the game's units, and times in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gait {
    /// Its top speed.
    pub run_speed: f32,
    /// The time to reach that speed, or to stop, on the ground.
    pub ground_seconds: f32,
    /// The same in the air.
    pub air_seconds: f32,
    /// How high it jumps with the button held.
    pub jump_height: f32,
    /// The time to the top of that jump.
    pub jump_seconds: f32,
    /// Gravity is this many times as strong on the way down.
    pub fall_weight: f32,
    /// Gravity is this many times as strong on the way up once the button is let go.
    pub cut_weight: f32,
    /// The fastest that it falls.
    pub fall_speed: f32,
    /// It can still jump for this long after running off a ledge.
    pub late_seconds: f32,
    /// A press this long before landing still makes a jump.
    pub early_seconds: f32,
    /// It steps onto ledges this high, and slips round ceiling corners that it clips by this much.
    pub forgiveness: f32,
}

impl Gait {
    /// A lively gait for a world of tiles of this size: 8.5 tiles a second, and jumps of 3.4.
    pub const fn for_tiles(tile: f32) -> Self {
        Self {
            run_speed: 8.5 * tile,
            ground_seconds: 0.08,
            air_seconds: 0.14,
            jump_height: 3.4 * tile,
            jump_seconds: 0.38,
            fall_weight: 1.35,
            cut_weight: 2.6,
            fall_speed: 20.0 * tile,
            late_seconds: 0.1,
            early_seconds: 0.12,
            forgiveness: 0.2 * tile,
        }
    }
}

/// What a body is asked to do in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Intent {
    /// From -1, left, to 1, right.
    pub run: f32,
    /// Whether the jump button is held.
    pub jump: bool,
    /// Whether to fall through one-way platforms.
    pub drop: bool,
}

/// A platform that the game moves. Move it before stepping the bodies.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Platform {
    /// The middle of its top edge.
    pub top: Moving,
    /// Its width and height.
    pub size: Vec2,
    /// Whether it stops only what comes from above.
    pub one_way: bool,
}

impl Platform {
    /// A solid one, from the middle of its top edge and its size.
    pub fn new(top: Vec2, size: Vec2) -> Self {
        Self { top: Moving::new(top), size, one_way: false }
    }

    /// The same, but if `one_way` is true it stops only what comes from above.
    pub fn one_way(self, one_way: bool) -> Self {
        Self { one_way, ..self }
    }

    /// Where it is.
    pub fn rect(&self) -> Rect {
        Rect::at(self.top.get() - vec2(self.size.x / 2.0, 0.0), self.size)
    }

    fn moved(&self, clock: &impl Clock) -> Vec2 {
        self.top.get() - self.top.before(clock)
    }
}
