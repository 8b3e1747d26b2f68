//! A box that runs and jumps.

use super::world::{Ground, Walker};
use super::{Gait, Intent, Platform};
use crate::Solids;
use crate::collision::Mover;
use firecrest_core::math::approach;
use firecrest_core::{Clock, DT, Moving, Rect, Timer, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// A box that runs, jumps and rides platforms. Step it on every tick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    /// The middle of its bottom edge.
    pub feet: Moving,
    /// Its width and height.
    pub size: Vec2,
    /// In units a second, apart from any platform that it rides. Set it for a knock or a spring.
    pub velocity: Vec2,
    ground: Option<Ground>,
    /// Where the last step left it. If the game has moved it since, it may be in a wall.
    left_at: Option<Vec2>,
    may_jump: Timer,
    wants_jump: Timer,
    jump_held: bool,
    /// Whether it is going up by its own jump, which letting go cuts short.
    jumping: bool,
}

/// What happened to a body in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Stepped {
    /// It began a jump.
    pub jumped: bool,
    /// It landed, at this speed.
    pub landed: Option<f32>,
    /// Its head hit a ceiling.
    pub bumped: bool,
    /// A wall stopped it.
    pub blocked: bool,
    /// A moving platform pressed it against something.
    pub squashed: bool,
}

impl Body {
    /// At rest. If that is partly in a wall, its first step takes it out.
    pub fn new(feet: Vec2, size: Vec2) -> Self {
        Self {
            feet: Moving::new(feet),
            size,
            velocity: Vec2::ZERO,
            ground: None,
            left_at: None,
            may_jump: Timer::default(),
            wants_jump: Timer::default(),
            jump_held: false,
            jumping: false,
        }
    }

    /// Its hitbox.
    pub fn rect(&self) -> Rect {
        Rect::standing(self.feet.get(), self.size)
    }

    /// Whether it stands on something.
    pub fn grounded(&self) -> bool {
        self.ground.is_some()
    }

    /// How far below its feet the ground is. On a slope a box rests on one corner, so draw the
    /// sprite this much lower.
    pub fn sag(&self, solids: &Solids) -> f32 {
        let (lift, reach) = (self.size.y / 16.0, self.size.x * 0.6);
        let below = solids.ray(self.feet.get() - Vec2::Y * lift, Vec2::Y * (lift + reach));
        let slope = below.filter(|hit| self.grounded() && hit.normal.x.abs() > 0.05);
        slope.map_or(0.0, |hit| (hit.moved.y - lift).max(0.0))
    }

    /// Moves it on by one tick. Keep `platforms` in the same order from tick to tick.
    pub fn step(
        &mut self,
        clock: &impl Clock,
        gait: &Gait,
        intent: Intent,
        solids: &Solids,
        platforms: &[Platform],
    ) -> Stepped {
        let mut stepped = Stepped::default();
        let (feet, size) = (self.feet.get(), self.size);
        let mut walker = Walker { feet, size, solids, platforms, one_ways: !intent.drop };
        if self.left_at != Some(feet) {
            walker.feet += solids.way_out(self.rect()).unwrap_or_default();
            self.ground = None;
        }
        let was_grounded = self.grounded();
        let ridden = self.ground.and_then(|ground| platforms.get(ground.platform? as usize));
        let carry = ridden.map_or(Vec2::ZERO, |platform| platform.moved(clock));

        let seconds = if was_grounded { gait.ground_seconds } else { gait.air_seconds };
        let wanted = intent.run.clamp(-1.0, 1.0) * gait.run_speed;
        self.velocity.x = approach(self.velocity.x, wanted, gait.run_speed * DT / seconds.max(DT));
        stepped.jumped = self.takes_off(clock, gait, intent);
        if stepped.jumped {
            self.velocity.y = -2.0 * gait.jump_height / gait.jump_seconds;
        }
        let own = vec2(self.velocity.x * DT, self.fall(gait, intent));
        if stepped.jumped {
            // From the next tick on, a rising platform's speed is part of the jump.
            self.velocity.y += carry.y.min(0.0) / DT;
        }

        // Platforms have already moved, so they are met in `get_pushed`, not on the way.
        let start = walker.rect();
        walker.platforms = &[];
        walker.advance(Vec2::Y * carry.y.min(0.0));
        walker.walk(carry.x, 0.0);
        walker.advance(Vec2::Y * carry.y.max(0.0));
        walker.platforms = platforms;
        let lifted = get_pushed(&mut walker, clock, start, carry, own, &mut stepped);
        let rising = own.y < 0.0 && !lifted;

        if !walker.walk(own.x, if rising { 0.0 } else { gait.forgiveness }) {
            (self.velocity.x, stepped.blocked) = (0.0, true);
        }
        if rising {
            self.ground = None;
            if !walker.rise(-own.y, gait.forgiveness) {
                (self.velocity.y, stepped.bumped) = (0.0, true);
            }
        } else {
            // Running down a slope, it keeps its feet on the ground instead of hopping.
            let cling =
                (was_grounded || lifted).then(|| own.x.abs() * 1.25 + gait.forgiveness / 2.0);
            self.ground =
                cling.and_then(|far| walker.land(far)).or_else(|| walker.fall(own.y.max(0.0)));
        }
        if self.grounded() {
            stepped.landed = (!was_grounded).then_some(self.velocity.y.max(0.0));
            self.velocity.y = 0.0;
            self.may_jump = Timer::new(clock, gait.late_seconds + 2.0 * DT);
        } else if rising {
            self.may_jump = Timer::default();
        }
        self.feet.set(clock, walker.feet);
        self.left_at = Some(walker.feet).filter(|_| !stepped.squashed);
        stepped
    }

    fn takes_off(&mut self, clock: &impl Clock, gait: &Gait, intent: Intent) -> bool {
        if intent.jump && !self.jump_held {
            self.wants_jump = Timer::new(clock, gait.early_seconds + DT);
        }
        self.jump_held = intent.jump;
        let takes_off = self.wants_jump.running(clock) && self.may_jump.running(clock);
        if takes_off {
            (self.wants_jump, self.may_jump, self.jumping) =
                (Timer::default(), Timer::default(), true);
        }
        takes_off
    }

    /// Applies gravity, and gives this tick's way down.
    fn fall(&mut self, gait: &Gait, intent: Intent) -> f32 {
        self.jumping &= self.velocity.y < 0.0;
        let weight = match self.velocity.y < 0.0 {
            true if self.jumping && !intent.jump => gait.cut_weight,
            true => 1.0,
            false => gait.fall_weight,
        };
        let gravity = 2.0 * gait.jump_height / (gait.jump_seconds * gait.jump_seconds);
        let before = self.velocity.y;
        self.velocity.y = (before + gravity * weight * DT).min(gait.fall_speed);
        // The mean of the two speeds gives the exact parabola, so a jump is as high as it says.
        (before + self.velocity.y) / 2.0 * DT
    }
}

/// Lets the platforms that run into a body shove it. Gives true if one came up under its feet.
fn get_pushed(
    walker: &mut Walker,
    clock: &impl Clock,
    start: Rect,
    carry: Vec2,
    own: Vec2,
    stepped: &mut Stepped,
) -> bool {
    let mut lifted = false;
    for platform in walker.platforms {
        let (moved, now) = (platform.moved(clock), platform.rect());
        if moved == carry || (platform.one_way && !walker.one_ways) {
            continue;
        }
        // Seen from the platform, only the body moves.
        let relative = carry + own - moved;
        let before = now.moved(-moved).corners();
        let contact =
            Mover::new(start.into(), relative).sweep_outline(relative, &before, platform.one_way);
        let Some(normal) =
            contact.map(|contact| contact.normal).filter(|n| n.dot(moved - carry) > 0.0)
        else {
            continue;
        };
        let body = walker.rect();
        let ahead =
            if normal.element_sum() > 0.0 { now.max - body.min } else { now.min - body.max };
        let push = normal * ahead.dot(normal).max(0.0);
        let stopped = if normal.x == 0.0 {
            walker.advance(push).is_some()
        } else {
            !walker.walk(push.x, 0.0)
        };
        stepped.squashed |= stopped && !platform.one_way;
        lifted |= normal.y < 0.0 && !stopped;
    }
    lifted
}
