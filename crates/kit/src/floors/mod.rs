//! Grids that are stacked into floors, with walls between their cells.

mod automap;
mod facing;
mod glider;
#[cfg(test)]
mod tests;
mod triggers;

pub use automap::{Automap, MapStyle};
pub use facing::{Facing, Side};
pub use glider::Glider;
pub use triggers::{Reach, Triggers};

use firecrest_core::{IVec3, ivec3};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::sync::Arc;

/// Cells at `ivec3(column, floor, row)`. Floor 0 is the top one.
///
/// Clones share their cells until one is changed. Outside the grid lies the default cell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Floors<T> {
    size: IVec3,
    cells: Arc<Vec<T>>,
}

/// A cell that can be solid, or have walls on its sides. The default one should be solid.
pub trait Walled: Copy + Default {
    /// Whether nothing can be in it.
    fn is_solid(self) -> bool;

    /// Whether it has a wall of its own on a side.
    fn has_wall(self, side: Facing) -> bool;
}

impl<T: Copy + Default> Floors<T> {
    /// So many columns, floors and rows of the default cell.
    pub fn new(size: IVec3) -> Self {
        let size = size.max(IVec3::ZERO);
        Self { size, cells: Arc::new(vec![T::default(); size.element_product() as usize]) }
    }

    /// Its columns, floors and rows.
    pub fn size(&self) -> IVec3 {
        self.size
    }

    /// Whether a place is inside it.
    #[inline]
    pub fn contains(&self, at: IVec3) -> bool {
        let size = self.size;
        at.x >= 0 && at.y >= 0 && at.z >= 0 && at.x < size.x && at.y < size.y && at.z < size.z
    }

    /// The cell at a place.
    #[inline]
    pub fn get(&self, at: IVec3) -> T {
        self.index(at).and_then(|index| self.cells.get(index)).copied().unwrap_or_default()
    }

    /// Changes the cell at a place, if that is inside it.
    pub fn set(&mut self, at: IVec3, cell: T) {
        let index = self.index(at);
        if let Some(own) = index.and_then(|index| Arc::make_mut(&mut self.cells).get_mut(index)) {
            *own = cell;
        }
    }

    /// Each place with its cell, floor by floor and row by row.
    pub fn iter(&self) -> impl Iterator<Item = (IVec3, T)> + Clone {
        let size = self.size;
        let rows = (0..size.y).flat_map(move |y| (0..size.z).map(move |z| (y, z)));
        let places = rows.flat_map(move |(y, z)| (0..size.x).map(move |x| ivec3(x, y, z)));
        places.zip(self.cells.iter().copied())
    }

    /// A copy of another size, with each cell that fits in the same place.
    pub fn resized(&self, size: IVec3) -> Self {
        let mut other = Self::new(size);
        self.iter().for_each(|(at, cell)| other.set(at, cell));
        other
    }

    /// The fewest moves from a place to each other, up to `most`. `next` gives the place that a
    /// move in some way leads to, if it can be made, so it may follow stairs or stop at doors.
    pub fn moves_from(
        &self,
        start: IVec3,
        most: u32,
        next: impl Fn(IVec3, Facing) -> Option<IVec3>,
    ) -> Floors<Option<u32>> {
        let (mut moves, mut queue) = (Floors::new(self.size), VecDeque::from([(start, 0)]));
        moves.set(start, Some(0));
        while let Some((at, count)) = queue.pop_front().filter(|&(_, count)| count < most) {
            for to in Facing::ALL.into_iter().filter_map(|way| next(at, way)) {
                if self.contains(to) && moves.get(to).is_none() {
                    moves.set(to, Some(count + 1));
                    queue.push_back((to, count + 1));
                }
            }
        }
        moves
    }

    #[inline]
    fn index(&self, at: IVec3) -> Option<usize> {
        self.contains(at).then(|| ((at.y * self.size.z + at.z) * self.size.x + at.x) as usize)
    }
}

impl<T: Walled> Floors<T> {
    /// The next cell in some way, unless one of the two is solid or has a wall between them.
    #[inline]
    pub fn beside(&self, at: IVec3, way: Facing) -> Option<IVec3> {
        let to = at + way.step();
        let shuts = |cell: T, side| cell.is_solid() || cell.has_wall(side);
        (!shuts(self.get(at), way) && !shuts(self.get(to), way.opposite())).then_some(to)
    }

    /// The cells in a straight line from a place, up to the first wall.
    pub fn line(&self, from: IVec3, way: Facing) -> impl Iterator<Item = IVec3> {
        std::iter::successors(self.beside(from, way), move |&at| self.beside(at, way))
    }

    /// How many walls and floors lie on the straight way between two cells, as for muffling a sound.
    pub fn walls_between(&self, from: IVec3, to: IVec3) -> u32 {
        let (mut at, mut walls) = (from, from.y.abs_diff(to.y));
        while (at.x, at.z) != (to.x, to.z) {
            let way = Facing::between(at, to);
            walls += u32::from(self.beside(at, way).is_none());
            at += way.step();
        }
        walls
    }
}
