//! A level's walls, together with things that come and go.

use crate::{Hit, Hitbox, Solids};
use firecrest_core::{Rect, Vec2};

/// What stops a [`Walker`](crate::Walker) or a [`Shot`](crate::Shot): some [`Solids`], or a pair of
/// those and the rectangles of doors, people and the like: `&(&solids, doors.iter().map(Door::rect))`.
pub trait Walls {
    /// The part that never changes.
    fn solids(&self) -> &Solids;

    /// The rest.
    fn blocks(&self) -> impl Iterator<Item = Rect>;

    /// Where a move would first be stopped. A shape passes out of a block that it starts in.
    fn first_hit(&self, hitbox: impl Into<Hitbox>, motion: Vec2) -> Option<Hit> {
        let hitbox = hitbox.into();
        let swept = hitbox.bounds().union(hitbox.bounds().moved(motion)).grown(1.0);
        let ahead = |block: &Rect| swept.overlaps(*block) && !hitbox.overlaps(block.grown(-0.1));
        let blocks = self.blocks().filter(ahead).filter_map(|block| hitbox.sweep(motion, block));
        blocks.chain(self.solids().sweep(hitbox, motion)).min_by(|a, b| a.time.total_cmp(&b.time))
    }

    /// Whether nothing lies on the straight line between two points.
    fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        self.first_hit(crate::Circle::new(from, 0.0), to - from).is_none()
    }
}

impl Walls for Solids {
    fn solids(&self) -> &Solids {
        self
    }

    fn blocks(&self) -> impl Iterator<Item = Rect> {
        std::iter::empty()
    }
}

impl<B: IntoIterator<Item = Rect> + Clone> Walls for (&Solids, B) {
    fn solids(&self) -> &Solids {
        self.0
    }

    fn blocks(&self) -> impl Iterator<Item = Rect> {
        self.1.clone().into_iter()
    }
}
