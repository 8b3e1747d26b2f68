//! Walls that are the cells of a grid.

use crate::{Hit, Hitbox, Solids, Walls};
use firecrest_core::{IVec2, Rect, Vec2, ivec2};
use std::sync::LazyLock;

/// A shape or a move is at most so many cells long.
const LONGEST: f32 = 256.0;

/// [`Walls`] from a question about each cell, for a world that is generated or that changes.
///
/// The cell (0, 0) has its corner at the origin. A move of more than 256 cells is tested that far.
/// Nothing stops a shape that is larger than that, or a NaN, and cells with no size stop nothing.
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
        let (from, longest) = (hitbox.bounds(), LONGEST * side);
        let to =
            from.moved(motion.clamp(-Vec2::splat(longest.max(0.0)), Vec2::splat(longest.max(0.0))));
        let swept = from.union(to).grown(side / 16.0);
        let is_sound =
            side > 0.0 && motion.is_finite() && from.size().cmple(Vec2::splat(longest)).all();
        let [first, last] = [swept.min, swept.max].map(|corner| (corner / side).floor());
        if !is_sound || !(last - first).is_finite() {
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
