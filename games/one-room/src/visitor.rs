//! The player's feet and head, at a screen or in a headset.

use crate::controls::{self, LOOK, WALK};
use crate::layout::intrusion;
use firecrest::prelude::*;

pub const EYE_HEIGHT: f32 = 1.6;
pub const START: Vec3 = vec3(0.0, 0.0, 1.15);
const WALKING_SPEED: f32 = 1.6;
const STEEPEST: f32 = 1.5;
const SNAP_TURN: f32 = PI / 6.0;
const STRIDE: f32 = 0.75;

/// How far a direction is turned to the left of -z, and how far up.
pub fn bearing(way: Vec3) -> Vec2 {
    vec2(math::atan2(-way.x, -way.z), math::atan2(way.y, way.with_y(0.0).length()))
}

/// The same angle, between -π and π.
pub fn shortest(angle: f32) -> f32 {
    (angle + PI).rem_euclid(TAU) - PI
}

/// How a head is turned, without its nod or tilt.
pub fn heading(head: Pose) -> Quat {
    Quat::from_rotation_y(bearing(head.forward()).x)
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Visitor {
    /// The floor that a headset measures from. At a screen, it is under the player and faces as they do.
    pub space: Moving<Pose>,
    pub eyes: Moving<Pose>,
    /// Whether they walk straight into something.
    pub is_blocked: bool,
    pitch: f32,
    velocity: Vec3,
    since_step: f32,
    pointer: Vec2,
    has_snapped: bool,
}

impl Visitor {
    pub fn new() -> Self {
        let pitch = -0.1;
        Self {
            space: Moving::new(Pose::at(START)),
            eyes: Moving::new(Pose::at(START) * Self::standing(pitch)),
            is_blocked: false,
            pitch,
            velocity: Vec3::ZERO,
            since_step: 0.0,
            pointer: Vec2::ZERO,
            has_snapped: false,
        }
    }

    fn standing(pitch: f32) -> Pose {
        Pose::new(Vec3::Y * EYE_HEIGHT, Quat::from_rotation_x(pitch))
    }

    pub fn head(&self) -> Pose {
        self.eyes.get()
    }

    /// Gives what a snap turn did to the play space, if there was one.
    pub fn update(&mut self, tick: &mut Tick) -> Option<Pose> {
        let (head, snap) = match tick.headset() {
            Some(headset) => (headset.head, self.snap_turn(tick, headset.head)),
            None => (self.look(tick), None),
        };
        self.walk(tick, self.space.get() * head);
        self.eyes.set(tick, self.space.get() * head);
        snap
    }

    fn look(&mut self, tick: &Tick) -> Pose {
        let turn = controls::turn(tick, std::mem::replace(&mut self.pointer, tick.pointer()));
        self.pitch = (self.pitch - turn.y).clamp(-STEEPEST, STEEPEST);
        let space = self.space.get();
        let mut turned = space * Pose::new(Vec3::ZERO, Quat::from_rotation_y(-turn.x));
        // Someone who takes a headset off may have left the middle of their space in a wall.
        if intrusion(space.position) > 0.0 {
            turned.position = START;
        }
        self.space.set(tick, turned);
        Self::standing(self.pitch)
    }

    fn snap_turn(&mut self, tick: &Tick, head: Pose) -> Option<Pose> {
        let push = tick.stick(LOOK).x;
        let is_pushed = push.abs() > if self.has_snapped { 0.3 } else { 0.7 };
        let was_pushed = std::mem::replace(&mut self.has_snapped, is_pushed);
        (is_pushed && !was_pushed).then(|| {
            let turn = Pose::default()
                .turned_about(self.space.get() * head.position, -push.signum() * SNAP_TURN);
            self.space = Moving::new(turn * self.space.get());
            turn
        })
    }

    /// Nothing pushes back: a wearer who leans into a wall is only kept from walking further in.
    fn walk(&mut self, tick: &mut Tick, head: Pose) {
        let stick = tick.stick(WALK);
        let wish = heading(head) * vec3(stick.x, 0.0, stick.y) * WALKING_SPEED;
        // Speeding up slowly feels good at a screen, and sickening in a headset.
        self.velocity = if tick.headset().is_some() {
            wish
        } else {
            self.velocity.move_towards(wish, 12.0 * DT)
        };
        let mut moved = Vec3::ZERO;
        for step in [Vec3::X, Vec3::Z].map(|axis| axis * self.velocity * DT) {
            if step != Vec3::ZERO
                && intrusion(head.position + moved + step) <= intrusion(head.position + moved)
            {
                moved += step;
            }
        }
        self.space
            .set(tick, Pose { position: self.space.get().position + moved, ..self.space.get() });
        self.is_blocked =
            stick.length() > 0.5 && moved.length() < 0.3 * self.velocity.length() * DT;
        self.since_step += moved.length();
        if self.since_step > STRIDE {
            self.since_step = 0.0;
            tick.play("sounds/step");
        }
    }
}
