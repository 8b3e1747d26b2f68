//! Walls that are the cells of a grid.

use crate::{Hit, Hitbox, Solids, Walls};
use firecrest_core::{IVec2, Rect, Vec2, ivec2};
use std::sync::LazyLock;

/// A shape is at most so many cells long.
const LARGEST: f32 = 256.0;

/// A move is tested in stretches of so many cells, so that a slanting one does not ask about a whole square.
const STRETCH: f32 = 32.0;
const MOST_STRETCHES: u32 = 2048;

/// [`Walls`] from a question about each cell, for a world that is generated or that changes.
///
/// The cell (0, 0) has its corner at the origin. A move of more than 65,536 cells is tested that far.
/// Nothing stops a shape of more than 256 cells, or a NaN, and cells with no size stop nothing.
#[derive(Clone, Copy, Debug)]
pub struct CellWalls<F> {
    side: f32,
    is_wall: F,
}

impl<F: Fn(IVec2) -> bool> CellWalls<F> {
    /// With cells of so many units a side.
    pub fn new(side: f32, is_wall: F) -> Self {
        Self { side, is_wall }
    }
}

impl<F: Fn(IVec2) -> bool> Walls for CellWalls<F> {
    fn solids(&self) -> &Solids {
        static NONE: LazyLock<Solids> = LazyLock::new(|| std::iter::empty().collect());
        &NONE
    }

    fn blocks(&self) -> impl Iterator<Item = Rect> {
        std::iter::empty()
    }

    fn first_hit(&self, hitbox: impl Into<Hitbox>, motion: Vec2) -> Option<Hit> {
        let (hitbox, side) = (hitbox.into(), self.side);
        let from = hitbox.bounds();
        if !(side > 0.0
            && motion.is_finite()
            && from.size().cmple(Vec2::splat(LARGEST * side)).all())
        {
            return None;
        }
        let share = STRETCH * side / motion.abs().max_element();
        let times = (0..MOST_STRETCHES).map(|stretch| match stretch {
            0 => [0.0, share.min(1.0)],
            _ => [stretch as f32 * share, ((stretch + 1) as f32 * share).min(1.0)],
        });
        times.take_while(|times| times[0] < 1.0).find_map(|[begin, end]| {
            let swept = from.moved(motion * begin).union(from.moved(motion * end));
            self.first_hit_in(swept, hitbox, motion).filter(|hit| hit.time <= end)
        })
    }
}

impl<F: Fn(IVec2) -> bool> CellWalls<F> {
    fn first_hit_in(&self, area: Rect, hitbox: Hitbox, motion: Vec2) -> Option<Hit> {
        let (side, area) = (self.side, area.grown(self.side / 16.0));
        let [first, last] = [area.min, area.max].map(|corner| (corner / side).floor());
        if !(last - first).is_finite() {
            return None;
        }
        let [first, last] = [first, last].map(|corner| corner.as_ivec2());
        (first.y..=last.y)
            .flat_map(|y| (first.x..=last.x).map(move |x| ivec2(x, y)))
            .filter(|&cell| (self.is_wall)(cell))
            .map(|cell| Rect::at(cell.as_vec2() * side, Vec2::splat(side)))
            .filter(|block| !hitbox.overlaps(block.grown(-side / 128.0)))
            .filter_map(|block| hitbox.sweep(motion, block))
            .min_by(|a, b| a.time.total_cmp(&b.time))
    }
}
