//! Timers, tweens and smooth motion.
//!
//! Each remembers the tick on which it began, so none needs updating, and the same value is exact
//! in `update` and smooth in `draw`.

use crate::{Ease, Rect};
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

/// How often `update` runs.
pub const TICKS_PER_SECOND: u32 = 60;

/// The length of a tick in seconds. Multiply a speed by it to get one tick's movement.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The whole number of ticks nearest to a time.
pub const fn ticks_in(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32
}

/// Something that knows the game's time: a `Start`, `Tick`, `Canvas`, `Hands` or a tick number.
pub trait Clock {
    /// The number of the latest tick. The game starts at 0, and its first update is tick 1.
    fn ticks(&self) -> u32;

    /// How far, from 0 to 1 tick, the picture being drawn is behind the latest tick.
    fn lag(&self) -> f32 {
        0.0
    }

    /// Seconds since the game began.
    fn seconds(&self) -> f32 {
        (self.ticks() as f32 - self.lag()).max(0.0) / TICKS_PER_SECOND as f32
    }
}

impl Clock for u32 {
    fn ticks(&self) -> u32 {
        *self
    }
}

/// A value that can be blended with another of its kind.
pub trait Mix: Copy {
    /// `self` at a share of 0, and `other` at 1.
    fn mix(self, other: Self, share: f32) -> Self;
}

impl Mix for f32 {
    fn mix(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Mix for Vec2 {
    fn mix(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Mix for Vec3 {
    fn mix(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

/// A stretch of game time. The default one is over before the game begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer {
    began: u32,
    length: u32,
}

impl Timer {
    /// Begins now and runs for some seconds.
    pub fn new(clock: &impl Clock, seconds: f32) -> Self {
        Self { began: clock.ticks(), length: ticks_in(seconds) }
    }

    /// Whether its time has passed.
    pub fn done(self, clock: &impl Clock) -> bool {
        clock.ticks().saturating_sub(self.began) >= self.length
    }

    /// Whether it has time left.
    pub fn running(self, clock: &impl Clock) -> bool {
        !self.done(clock)
    }

    /// True on exactly one tick: the one on which its time passes.
    pub fn just_done(self, clock: &impl Clock) -> bool {
        clock.ticks().checked_sub(self.began) == Some(self.length.max(1)) && self != Self::default()
    }

    /// Seconds since it began. This goes on counting after it is done.
    pub fn elapsed(self, clock: &impl Clock) -> f32 {
        let ticks = clock.ticks().saturating_sub(self.began) as f32 - clock.lag();
        ticks.max(0.0) / TICKS_PER_SECOND as f32
    }

    /// Seconds until it is done.
    pub fn left(self, clock: &impl Clock) -> f32 {
        (self.duration() - self.elapsed(clock)).max(0.0)
    }

    /// From 0 as it begins to 1 when it is done.
    pub fn progress(self, clock: &impl Clock) -> f32 {
        if self.length == 0 { 1.0 } else { (self.elapsed(clock) / self.duration()).min(1.0) }
    }

    fn duration(self) -> f32 {
        self.length as f32 / TICKS_PER_SECOND as f32
    }
}

/// A number, position or colour on its way to a target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tween<T> {
    from: T,
    to: T,
    timer: Timer,
    ease: Ease,
}

impl<T: Mix> Tween<T> {
    /// At rest on a value.
    pub fn new(value: T) -> Self {
        Self { from: value, to: value, timer: Timer::default(), ease: Ease::Linear }
    }

    /// Sets off from wherever it is now towards `target`.
    pub fn go(&mut self, clock: &impl Clock, target: T, seconds: f32, ease: Ease) {
        *self =
            Self { from: self.value(clock), to: target, timer: Timer::new(clock, seconds), ease };
    }

    /// Where it is now. When done, this is exactly the target.
    pub fn value(&self, clock: &impl Clock) -> T {
        let progress = self.timer.progress(clock);
        if progress < 1.0 { self.from.mix(self.to, self.ease.apply(progress)) } else { self.to }
    }

    /// Where it is going.
    pub fn target(&self) -> T {
        self.to
    }

    /// Whether it has arrived.
    pub fn done(&self, clock: &impl Clock) -> bool {
        self.timer.done(clock)
    }
}

/// A position, or another value, that is drawn smoothly at any refresh rate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Moving<T = Vec2> {
    now: T,
    before: T,
    changed: u32,
}

impl<T: Mix> Moving<T> {
    /// At rest. Assign a new one to jump somewhere without being drawn on the way.
    pub fn new(value: T) -> Self {
        Self { now: value, before: value, changed: 0 }
    }

    /// The value on the latest tick.
    pub fn get(&self) -> T {
        self.now
    }

    /// The value before the latest tick.
    pub fn before(&self, clock: &impl Clock) -> T {
        if self.changed == clock.ticks() { self.before } else { self.now }
    }

    /// Moves to a value during this tick.
    pub fn set(&mut self, clock: &impl Clock, value: T) {
        if self.changed != clock.ticks() {
            (self.before, self.changed) = (self.now, clock.ticks());
        }
        self.now = value;
    }

    /// Moves by an amount during this tick.
    pub fn add(&mut self, clock: &impl Clock, amount: T)
    where
        T: std::ops::Add<Output = T>,
    {
        self.set(clock, self.now + amount);
    }

    /// The value to draw: between the last two ticks.
    #[inline]
    pub fn shown(&self, clock: &impl Clock) -> T {
        if self.changed == clock.ticks() {
            self.now.mix(self.before, clock.lag())
        } else {
            self.now
        }
    }
}

impl Moving {
    /// Comes in at the opposite edge if it has left an area, without being drawn on the way across.
    pub fn wrap(&mut self, area: Rect) {
        if !area.contains(self.now) {
            let wrapped = area.wrap(self.now);
            (self.before, self.now) = (self.before + (wrapped - self.now), wrapped);
        }
    }
}

/// Somewhere to draw: a `Vec2`, a [`Moving`] or a [`Tween`].
pub trait Place {
    /// The position at this moment.
    fn position(self, clock: &impl Clock) -> Vec2;
}

impl Place for Vec2 {
    #[inline]
    fn position(self, _: &impl Clock) -> Vec2 {
        self
    }
}

impl Place for Moving {
    #[inline]
    fn position(self, clock: &impl Clock) -> Vec2 {
        self.shown(clock)
    }
}

impl Place for Tween<Vec2> {
    fn position(self, clock: &impl Clock) -> Vec2 {
        self.value(clock)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Between(u32, f32);

    impl Clock for Between {
        fn ticks(&self) -> u32 {
            self.0
        }
        fn lag(&self) -> f32 {
            self.1
        }
    }

    #[test]
    fn a_timer_ends_on_one_tick() {
        let ends = |timer: Timer| (0..200u32).filter(|t| timer.just_done(t)).collect::<Vec<_>>();
        assert_eq!(ends(Timer::new(&10, 1.5)), [100]);
        assert_eq!(ends(Timer::new(&10, 0.0)), [11]);
        assert_eq!(ends(Timer::default()), []);
        assert!(Timer::new(&10, 1.5).running(&99) && Timer::default().done(&0));
    }

    #[test]
    fn a_tween_lands_exactly_and_can_turn_on_the_way() {
        let mut tween = Tween::new(0.0);
        tween.go(&0, 10.0, 1.0, Ease::Linear);
        assert_eq!(tween.value(&30), 5.0);
        tween.go(&30, 0.3, 1.0, Ease::Back);
        assert_eq!((tween.value(&30), tween.value(&90)), (5.0, 0.3));
    }

    #[test]
    fn motion_is_blended_only_on_the_tick_that_moved() {
        let mut x = Moving::new(0.0);
        x.add(&5, 4.0);
        x.add(&5, 4.0);
        assert_eq!(x.shown(&Between(5, 0.25)), 6.0);
        assert_eq!(x.shown(&Between(6, 0.25)), 8.0);
    }
}
