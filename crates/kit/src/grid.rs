//! An area cut into equal cells.

use firecrest_core::{IVec2, Rect, TileMap, Vec2, ivec2};
use serde::{Deserialize, Serialize};

/// Columns and rows laid over an area. A cell is its column and row, from (0, 0) at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grid {
    /// What the cells fill.
    pub area: Rect,
    /// The number of columns and of rows.
    pub size: IVec2,
    /// Whether a step off one edge comes in at the opposite one.
    pub wraps: bool,
}

/// The fewest steps from one cell to each of the others, from [`Grid::steps_from`].
#[derive(Clone, Debug)]
pub struct Steps {
    grid: Grid,
    counts: Vec<Option<u32>>,
}

impl Grid {
    /// Right, down, left and up.
    pub const WAYS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

    /// So many columns and rows over an area.
    pub const fn new(area: Rect, columns: u16, rows: u16) -> Self {
        assert!(columns > 0 && rows > 0, "a grid has at least one column and one row");
        Self { area, size: ivec2(columns as i32, rows as i32), wraps: false }
    }

    /// The cells of a map.
    pub fn from_map(map: &TileMap) -> Self {
        let size = (map.bounds.size() / map.tile_size).round().as_ivec2().max(IVec2::ONE);
        Self { area: map.bounds, size, wraps: false }
    }

    /// The same grid, with edges that wrap around.
    pub const fn wrapping(self) -> Self {
        Self { wraps: true, ..self }
    }

    /// All cells, row by row.
    pub fn cells(self) -> impl Iterator<Item = IVec2> + Clone {
        (0..self.size.y).flat_map(move |y| (0..self.size.x).map(move |x| ivec2(x, y)))
    }

    /// A cell's place in that order, for keeping something for each in a `Vec`.
    pub fn index(self, cell: IVec2) -> usize {
        cell.y as usize * self.size.x as usize + cell.x as usize
    }

    /// The width and height of a cell.
    pub fn cell_size(self) -> Vec2 {
        self.area.size() / self.size.as_vec2()
    }

    /// The area of a cell.
    pub fn rect(self, cell: IVec2) -> Rect {
        Rect::at(self.area.min + cell.as_vec2() * self.cell_size(), self.cell_size())
    }

    /// The middle of a cell.
    pub fn center(self, cell: IVec2) -> Vec2 {
        self.rect(cell).center()
    }

    /// The cell that a point is in.
    pub fn cell_at(self, point: Vec2) -> Option<IVec2> {
        self.step(((point - self.area.min) / self.cell_size()).floor().as_ivec2(), IVec2::ZERO)
    }

    /// Where a move from a cell ends, unless that is off the grid.
    pub fn step(self, from: IVec2, by: IVec2) -> Option<IVec2> {
        let cell = from.saturating_add(by);
        Some(cell.rem_euclid(self.size)).filter(|&inside| self.wraps || inside == cell)
    }

    /// Counts the steps, in the four directions, from the nearest of some cells to all that can be
    /// reached through open ones.
    pub fn steps_from(
        self,
        starts: impl IntoIterator<Item = IVec2>,
        is_open: impl Fn(IVec2) -> bool,
    ) -> Steps {
        let mut counts = vec![None; self.index(self.size - 1) + 1];
        let starts = starts.into_iter().filter_map(|start| self.step(start, IVec2::ZERO));
        let mut queue: std::collections::VecDeque<_> = starts.map(|start| (start, 0)).collect();
        queue.iter().for_each(|&(start, _)| counts[self.index(start)] = Some(0));
        while let Some((cell, count)) = queue.pop_front() {
            for next in Self::WAYS.into_iter().filter_map(|way| self.step(cell, way)) {
                if counts[self.index(next)].is_none() && is_open(next) {
                    counts[self.index(next)] = Some(count + 1);
                    queue.push_back((next, count + 1));
                }
            }
        }
        Steps { grid: self, counts }
    }
}

impl Steps {
    /// The steps to a cell, unless it cannot be reached.
    pub fn to(&self, cell: IVec2) -> Option<u32> {
        self.counts[self.grid.index(self.grid.step(cell, IVec2::ZERO)?)]
    }

    /// How many cells can be reached, the first ones included.
    pub fn reached(&self) -> usize {
        self.counts.iter().flatten().count()
    }
}
