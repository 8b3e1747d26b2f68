//! Shaping heights.

use super::{Mask, Raster};
use firecrest_core::math::TAU;
use firecrest_core::{Random, Vec2};

impl Raster<f32> {
    /// The cells that are higher than a level.
    pub fn above(&self, level: f32) -> Mask {
        self.mask(|height| height > level)
    }

    /// The level that about a share of some cells are above, from 0 to 1. It is infinite if there are none.
    pub fn level_under(&self, share: f32, cells: &Mask) -> f32 {
        let sample = cells.cells().step_by((cells.count() / 1024) | 1);
        let mut heights: Vec<f32> = sample.filter_map(|cell| self.get(cell)).collect();
        let Some(last) = heights.len().checked_sub(1) else { return f32::INFINITY };
        let rank = ((share * last as f32) as usize).min(last);
        *heights.select_nth_unstable_by(rank, |a, b| b.total_cmp(a)).1
    }

    /// Makes noise an island, with headlands and bays. The land is above 0, and the border is below.
    pub fn into_island(mut self, seed: u64) -> Self {
        let mut random = Random::new(seed);
        self.add_hill(random.direction() * 0.1, 0.85, 1.0);
        let (arms, turn) = (random.whole(3..=6), random.range(0.0..TAU));
        for arm in 0..arms {
            let angle =
                |share: f32| Vec2::from_angle(turn + (arm as f32 + share) / arms as f32 * TAU);
            let headland = angle(random.range(-0.25..0.25)) * random.range(0.55..0.82);
            self.add_hill(headland, random.range(0.38..0.58), random.range(0.55..0.9));
            if random.chance(0.65) {
                let bay = angle(0.5) * random.range(0.55..0.75);
                self.add_hill(bay, random.range(0.2..0.34), -0.7);
            }
        }
        let size = self.size.as_vec2();
        let scale = 2.0 / (size - 1.0).max(Vec2::ONE);
        self.change(|cell, height| {
            let from_middle = cell.as_vec2() * scale - 1.0;
            let square = from_middle * from_middle;
            let edge = (square.dot(square) + 0.5 * square.x * square.y) * 1.2;
            (height * 0.8 + 0.85) * (1.0 - edge * edge).max(0.0) - 1.0
        });
        self
    }

    /// The grid reaches from -1 to 1 here.
    fn add_hill(&mut self, center: Vec2, radius: f32, height: f32) {
        let half = self.size.as_vec2() / 2.0;
        let (center, scale) = ((center + 1.0) * half, 1.0 / (half * radius));
        self.change(|cell, own| {
            let near = (1.0 - ((cell.as_vec2() - center) * scale).length_squared()).max(0.0);
            own + near * near * height
        });
    }
}
