//! A body's box on its way through the solids and platforms, during one tick.

use super::{Platform, STEEPEST_FLOOR};
use crate::collision::{Contact, Mover};
use crate::{Hit, Solids};
use firecrest_core::{Rect, Vec2, vec2};

/// What a body stands on.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(super) struct Ground {
    pub normal: Vec2,
    /// Its index, if it is a moving platform.
    pub platform: Option<u32>,
}

#[derive(Clone, Copy)]
pub(super) struct Walker<'a> {
    pub feet: Vec2,
    pub size: Vec2,
    pub solids: &'a Solids,
    pub platforms: &'a [Platform],
    /// Whether one-way platforms stop it.
    pub one_ways: bool,
}

impl Walker<'_> {
    pub fn rect(&self) -> Rect {
        Rect::standing(self.feet, self.size)
    }

    fn contact(&self, motion: Vec2) -> Option<(Contact, Option<u32>)> {
        if motion == Vec2::ZERO {
            return None;
        }
        let mover = Mover::new(self.rect().into(), motion);
        let swept = mover.bounds().union(mover.bounds().moved(motion));
        let mut first = self.solids.contact(&mover, motion, self.one_ways).map(|c| (c, None));
        for (index, platform) in (0..).zip(self.platforms) {
            if (self.one_ways || !platform.one_way)
                && platform.rect().overlaps(swept)
                && let Some(contact) =
                    mover.sweep_outline(motion, &platform.rect().corners(), platform.one_way)
                && first.is_none_or(|(other, _)| contact.order < other.order)
            {
                first = Some((contact, Some(index)));
            }
        }
        first
    }

    /// Moves in a straight line as far as it can.
    pub fn advance(&mut self, motion: Vec2) -> Option<Hit> {
        let hit = self.contact(motion).map(|(contact, _)| contact.hit(motion));
        self.feet += hit.map_or(motion, |hit| hit.moved);
        hit
    }

    /// Moves down onto a floor if there is one within `distance`, and otherwise stays.
    pub fn land(&mut self, distance: f32) -> Option<Ground> {
        let (contact, platform) = self.contact(Vec2::Y * distance)?;
        (contact.normal.y < STEEPEST_FLOOR).then(|| {
            // Straight up or down only: a push along a slope's normal would creep down it.
            self.feet.y += distance * contact.time;
            Ground { normal: contact.normal, platform }
        })
    }

    /// Moves down, sliding off whatever is too steep to stand on.
    pub fn fall(&mut self, distance: f32) -> Option<Ground> {
        let ground = self.land(distance);
        if ground.is_none()
            && let Some(hit) = self.advance(Vec2::Y * distance)
        {
            let along = (Vec2::Y * distance * (1.0 - hit.time)).reject_from_normalized(hit.normal);
            // Wedged between two steep sides, it must be able to jump out.
            return self.advance(along).map(|_| Ground { normal: Vec2::NEG_Y, platform: None });
        }
        ground
    }

    /// Moves up, slipping round a corner within `slip`. Gives false if its head is stopped.
    pub fn rise(&mut self, distance: f32, slip: f32) -> bool {
        let Some(hit) = self.advance(Vec2::NEG_Y * distance) else { return true };
        let left = Vec2::NEG_Y * distance * (1.0 - hit.time);
        if hit.normal.y < -STEEPEST_FLOOR {
            return self.advance(left.reject_from_normalized(hit.normal)).is_none();
        }
        for aside in [0.25, -0.25, 0.5, -0.5, 1.0, -1.0] {
            let mut trial = *self;
            if trial.advance(Vec2::X * aside * slip).is_none() && trial.advance(left).is_none() {
                *self = trial;
                return true;
            }
        }
        false
    }

    /// Moves sideways, up slopes and onto ledges within `step`. Gives false if a wall stops it.
    pub fn walk(&mut self, distance: f32, step: f32) -> bool {
        let mut motion = Vec2::X * distance;
        for _ in 0..4 {
            let Some(hit) = self.advance(motion) else { return true };
            let left = motion.x * (1.0 - hit.time);
            if hit.normal.y >= STEEPEST_FLOOR {
                return self.step_up(left, step);
            }
            motion = vec2(left, -left * hit.normal.x / hit.normal.y);
        }
        true
    }

    fn step_up(&mut self, distance: f32, step: f32) -> bool {
        // It may be standing on a slope that goes on behind the ledge.
        let (mut trial, height) = (*self, step + distance.abs());
        if step > 0.0 {
            trial.advance(Vec2::NEG_Y * height);
            if trial.advance(Vec2::X * distance).is_none()
                && let Some(ground) = trial.land(height * 1.01)
                && self.feet.y - trial.feet.y
                    <= step + (distance * ground.normal.x / ground.normal.y).abs()
            {
                *self = trial;
                return true;
            }
        }
        false
    }
}
