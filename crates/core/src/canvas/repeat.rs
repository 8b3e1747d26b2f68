//! Pictures that repeat without end: belts, floors and distant scenery.

use super::Canvas;
use crate::{Clock, Rect, Sprite};
use glam::{Vec2, vec2};

/// A picture so small that an area would need more copies than this on a side is cut off there.
const MOST_COPIES: f32 = 1024.0;

impl Canvas<'_> {
    /// Fills an area with copies of a picture, one of which has its corner `shift` from the area's.
    /// Change the shift over time to scroll it.
    pub fn repeat(&mut self, sprite: impl Into<Sprite>, area: Rect, shift: Vec2) {
        let Some(row) = self.content.sprite_row(sprite.into()) else { return };
        let frame = self.content.animation(row).frame_at(self.seconds());
        let (own, seen) = (self.content.frame(frame), area.intersection(self.visible));
        let first = seen.min - (seen.min - area.min - shift).rem_euclid(own.size);
        let count = ((seen.max - first) / own.size).ceil().min(Vec2::splat(MOST_COPIES)).as_uvec2();

        let before = self.view.clip;
        self.clip(Some(seen.scaled(self.view.scale).moved(self.view.offset)));
        // A corner on a grid of sixteenths stays exact when sizes are added, so no seam opens.
        let first = (first * 16.0).round() / 16.0 + own.pivot;
        for (x, y) in (0..count.y).flat_map(|y| (0..count.x).map(move |x| (x as f32, y as f32))) {
            self.stamp(frame, first + vec2(x, y) * own.size);
        }
        self.clip(before);
    }

    /// Draws scenery from back to front, as it looks after travelling some way. Each layer is a
    /// picture, the area that it repeats in, and its share of the movement: 0 is as far as the sky.
    pub fn parallax(&mut self, travelled: Vec2, layers: &[(impl Into<Sprite> + Copy, Rect, f32)]) {
        for &(sprite, area, share) in layers {
            self.repeat(sprite, area, -travelled * share);
        }
    }
}
