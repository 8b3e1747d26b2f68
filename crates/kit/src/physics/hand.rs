//! Grabbing, carrying and throwing.

use super::{Physics, ThingId};
use firecrest_core::{DT, Pose, Quat, Vec3};
use serde::{Deserialize, Serialize};

/// A hand's velocity is its mean over so many ticks, which evens out a tracker's jitter.
const RECENT_TICKS: usize = 3;

/// What is held follows the hand no faster than this, in metres and in radians a second.
const FASTEST: (f32, f32) = (15.0, 40.0);

/// It slips out of a hand that is this far from it, as when a wall is between them.
const SLIPPING: f32 = 0.9;

/// A hand that can hold one thing. That still bumps into others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hand {
    /// Newest first.
    recent: [Pose; RECENT_TICKS + 1],
    /// With where it is, measured from the hand.
    held: Option<(ThingId, Pose)>,
}

/// The axis of the shortest way from one rotation to another, as long as its angle.
fn turn(from: Quat, to: Quat) -> Vec3 {
    let turn = to * from.inverse();
    if turn.w < 0.0 { -turn } else { turn }.to_scaled_axis()
}

impl Hand {
    /// Empty, and at rest.
    pub fn new(pose: Pose) -> Self {
        Self { recent: [pose; _], held: None }
    }

    /// Where it is.
    pub fn pose(&self) -> Pose {
        self.recent[0]
    }

    /// How fast it moves.
    pub fn velocity(&self) -> Vec3 {
        (self.pose().position - self.recent[RECENT_TICKS].position) / (RECENT_TICKS as f32 * DT)
    }

    /// How fast it turns about each axis.
    pub fn spin(&self) -> Vec3 {
        turn(self.recent[RECENT_TICKS].rotation, self.pose().rotation) / (RECENT_TICKS as f32 * DT)
    }

    /// What it holds.
    pub fn held(&self) -> Option<ThingId> {
        self.held.map(|held| held.0)
    }

    /// Moves it, and pulls what it holds along. Call it on every tick, before [`Physics::step`].
    pub fn move_to(&mut self, physics: &mut Physics, pose: Pose) {
        self.recent.rotate_right(1);
        self.recent[0] = pose;
        let Some((id, grip)) = self.held else { return };
        let (thing, goal) = (&mut physics[id], pose * grip);
        let way = goal.position - thing.position();
        // It has been pulled before and has not come.
        let is_stuck =
            way.length() > SLIPPING && thing.velocity.length() < 0.5 && thing.still_ticks == 0;
        thing.still_ticks = 0;
        if is_stuck {
            (thing.is_held, self.held) = (false, None);
            return;
        }
        thing.velocity = (way / DT).clamp_length_max(FASTEST.0);
        thing.spin =
            (turn(thing.pose.get().rotation, goal.rotation) / DT).clamp_length_max(FASTEST.1);
    }

    /// Puts it somewhere else with what it holds, which is no movement. Use it for a snap turn.
    pub fn carry(&mut self, physics: &mut Physics, shift: Pose) {
        self.recent = self.recent.map(|pose| shift * pose);
        if let Some(thing) = self.held.map(|(id, _)| &mut physics[id]) {
            thing.pose = firecrest_core::Moving::new(shift * thing.pose.get());
        }
    }

    /// Takes hold of a thing as it lies, even a fixed one, unless another hand has it.
    pub fn grab(&mut self, physics: &mut Physics, id: ThingId) {
        self.grab_at(physics, id, self.pose().inverse() * physics[id].pose.get());
    }

    /// The same, but the thing comes to a pose that is measured from the hand.
    pub fn grab_at(&mut self, physics: &mut Physics, id: ThingId, grip: Pose) {
        if !physics[id].is_held {
            self.release(physics);
            let thing = &mut physics[id];
            (thing.is_held, thing.is_fixed, thing.still_ticks) = (true, false, 1);
            self.held = Some((id, grip));
        }
    }

    /// Lets go. What it held leaves with its velocity and its spin.
    pub fn release(&mut self, physics: &mut Physics) -> Option<ThingId> {
        let (id, _) = self.held.take()?;
        let thing = &mut physics[id];
        (thing.is_held, thing.velocity, thing.spin) = (false, self.velocity(), self.spin());
        Some(id)
    }
}
