//! Points, streaks and the cheats.

use crate::controls::{BOOM, BOUNCE};
use firecrest::prelude::*;

/// A streak ends when nothing has been defeated for this long.
const STREAK_SECONDS: f32 = 5.0;
const DEFEATS_A_STEP: u32 = 3;
const MOST_MULTIPLIER: u32 = 8;

/// What the bouncing duck multiplies points by, and how far its middle stays from the screen's edge.
pub const BOUNCE_FACTOR: u32 = 3;
const BOUNCE_MARGIN: f32 = 24.0;

/// What lasts from level to level.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Score {
    pub points: i64,
    pub streak: u32,
    pub best_streak: u32,
    pub streak_timer: Timer,
    pub peas_explode: bool,
    /// Its place on the screen, and its velocity.
    pub bouncing_duck: Option<(Moving, Vec2)>,
}

impl Score {
    pub fn update(&mut self, tick: &mut Tick) {
        if self.streak_timer.done(tick) {
            self.streak = 0;
        }
        if tick.cheated(BOOM) {
            self.peas_explode ^= true;
            tell(tick, BOOM, self.peas_explode);
        }
        if tick.cheated(BOUNCE) {
            let fresh = (Moving::new(tick.screen.center()), vec2(85.0, -62.0));
            self.bouncing_duck = self.bouncing_duck.xor(Some(fresh));
            tell(tick, BOUNCE, self.bouncing_duck.is_some());
        }
        if let Some((at, velocity)) = &mut self.bouncing_duck {
            let (room, next) = (tick.screen.grown(-BOUNCE_MARGIN), at.get() + *velocity * DT);
            at.set(tick, room.clamp(next));
            if at.get() != next {
                *velocity = Vec2::select(at.get().cmpeq(next), *velocity, -*velocity);
                tick.play_at("sounds/boing", next);
            }
        }
    }

    pub fn multiplier(&self) -> u32 {
        (1 + self.streak / DEFEATS_A_STEP).min(MOST_MULTIPLIER)
    }

    pub fn lengthen_streak(&mut self, clock: &impl Clock) {
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);
        self.streak_timer = Timer::new(clock, STREAK_SECONDS);
    }

    /// Adds points times the multiplier, and shows them at a place.
    pub fn earn(&mut self, tick: &mut Tick, points: u32, at: Vec2) {
        let points = self.add(points.saturating_mul(self.multiplier()));
        tick.popup(format_args!("+{points}"), at, crate::draw::THEME.accent);
    }

    /// For clearing a level with so many hearts to spare.
    pub fn bonus(&mut self, hearts: u32) -> u32 {
        self.add(1000 + 200 * hearts)
    }

    fn add(&mut self, points: u32) -> u32 {
        let points = points.saturating_mul(self.bouncing_duck.map_or(1, |_| BOUNCE_FACTOR));
        self.points += i64::from(points);
        points
    }
}

fn tell(tick: &mut Tick, cheat: Cheat, is_on: bool) {
    tick.announce(
        phrase(if is_on { "{cheat}: on" } else { "{cheat}: off" }).with("cheat", cheat.name),
    );
}
