//! Hovering over one of several things, and picking it.

use super::PICK;
use crate::Shape;
use firecrest_core::{Action, Clock, Ease, Seat, Tick, Timer, Tween, Vec2};
use serde::{Deserialize, Serialize};

/// A held direction moves on after the first time, and then again after each second one.
const REPEAT_SECONDS: [f32; 2] = [0.35, 0.14];

/// Which of several things the player is over. The mouse hovers and clicks, a finger taps, and keys
/// and gamepads step from thing to thing. It reads the actions in [`PICKING`](super::PICKING).
///
/// `K` is whatever the game knows its things by, such as a number or a cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Picker<K = u32> {
    /// The pointer, or the middle of what was stepped to. Draw a cursor here.
    pub at: Tween<Vec2>,
    hovered: Option<K>,
    since: Timer,
    stepping: bool,
    repeat: Timer,
}

impl<K: Copy + PartialEq> Picker<K> {
    /// Over nothing, at a place.
    pub fn new(at: Vec2) -> Self {
        let idle = Timer::default();
        Self { at: Tween::new(at), hovered: None, since: idle, stepping: false, repeat: idle }
    }

    /// Follows the input, and gives what is picked in this tick. Call it on every tick, with each
    /// thing and its shape on the screen. Where shapes overlap, the later one counts.
    pub fn update<S: Shape>(
        &mut self,
        tick: &Tick,
        things: impl IntoIterator<Item = (K, S), IntoIter: Clone>,
    ) -> Option<K> {
        self.update_with(tick, PICK, things)
    }

    /// The same, for any seat.
    pub fn update_for<S: Shape>(
        &mut self,
        tick: &Tick,
        seat: u8,
        things: impl IntoIterator<Item = (K, S), IntoIter: Clone>,
    ) -> Option<K> {
        self.follow(tick, &tick.seat(seat), PICK, things)
    }

    /// The same, for a game that picks with an action of its own.
    pub fn update_with<S: Shape>(
        &mut self,
        tick: &Tick,
        pick: Action,
        things: impl IntoIterator<Item = (K, S), IntoIter: Clone>,
    ) -> Option<K> {
        self.follow(tick, tick, pick, things)
    }

    fn follow<S: Shape>(
        &mut self,
        tick: &Tick,
        seat: &Seat,
        pick: Action,
        things: impl IntoIterator<Item = (K, S), IntoIter: Clone>,
    ) -> Option<K> {
        let (things, way) = (things.into_iter(), self.way(tick, seat));
        let (tapped, picked) = (seat.pressed(Action::TAP), seat.pressed(pick));
        self.stepping =
            !tapped && (picked || way != Vec2::ZERO || self.stepping && !seat.pointer_moved());

        let (hovered, at) = if self.stepping {
            let middles = things.map(|(key, shape)| (key, shape.bounds().center()));
            self.step(middles, way).map_or((None, self.at.target()), |(key, at)| (Some(key), at))
        } else {
            let under = things.filter(|(_, shape)| shape.contains(seat.pointer())).last();
            (under.map(|(key, _)| key), seat.pointer())
        };
        if at != self.at.target() {
            self.at.go(tick, at, if self.stepping { 0.1 } else { 0.0 }, Ease::Out);
        }
        // A key picks only what the player could see was chosen.
        let picks = tapped || picked && (self.hovered == hovered || way != Vec2::ZERO);
        if hovered != self.hovered {
            (self.hovered, self.since) = (hovered, Timer::new(tick, 0.0));
        }
        hovered.filter(|_| picks)
    }

    /// What the player is over.
    pub fn hovered(&self) -> Option<K> {
        self.hovered
    }

    /// If the player is over a thing, the seconds since they came there.
    pub fn hover_seconds(&self, clock: &impl Clock, thing: K) -> Option<f32> {
        (self.hovered == Some(thing)).then(|| self.since.elapsed(clock))
    }

    /// What the player came over in this tick.
    pub fn just_hovered(&self, tick: &Tick) -> Option<K> {
        self.hovered.filter(|_| self.since == Timer::new(tick, 0.0))
    }

    /// Whether keys or a gamepad moved it last, and not the pointer.
    pub fn is_stepping(&self) -> bool {
        self.stepping
    }

    /// The direction to step in during this tick, or zero.
    fn way(&mut self, tick: &Tick, seat: &Seat) -> Vec2 {
        let fresh = seat.pressed_way().is_some();
        let counts = |action| {
            if fresh { seat.pressed(action) } else { seat.held(action) && self.repeat.done(tick) }
        };
        let way: Vec2 =
            Action::WAYS.iter().filter(|way| counts(way.0)).map(|way| way.1.as_vec2()).sum();
        if way != Vec2::ZERO {
            self.repeat = Timer::new(tick, REPEAT_SECONDS[usize::from(!fresh)]);
        }
        way
    }

    fn step(
        &self,
        middles: impl Iterator<Item = (K, Vec2)> + Clone,
        way: Vec2,
    ) -> Option<(K, Vec2)> {
        let least = |cost: &dyn Fn(Vec2) -> Option<f32>| {
            let costs = middles.clone().filter_map(|thing| Some((thing, cost(thing.1)?)));
            costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(thing, _)| thing)
        };
        let Some(current) = middles.clone().find(|thing| Some(thing.0) == self.hovered) else {
            return least(&|middle| Some(middle.distance(self.at.target())));
        };
        // What lies straight ahead beats what is nearer but to the side.
        let ahead = least(&|middle| {
            let (along, aside) =
                (way.dot(middle - current.1), way.perp_dot(middle - current.1).abs());
            (along > 0.2 * aside + 0.5).then_some(along + 3.0 * aside)
        });
        ahead.or(Some(current))
    }
}
