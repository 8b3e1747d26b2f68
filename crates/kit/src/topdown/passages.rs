//! Finding the way round walls.

use crate::{Grid, Solids};
use firecrest_core::{IVec2, Rect, Vec2};

/// Between which neighbouring cells a footprint can walk, even where a thin fence parts them.
///
/// Make it in `About::prepare`.
#[derive(Clone, Debug)]
pub struct Passages {
    grid: Grid,
    /// For each cell, a bit for each of [`Grid::WAYS`].
    open: Vec<u8>,
}

/// The way to one place from all cells in a square of `SIDE` cells around it. It allocates nothing,
/// so make one whenever it is needed, and let any number of hunters follow it.
#[derive(Clone, Debug)]
pub struct Trail<'a, const SIDE: usize> {
    passages: &'a Passages,
    target: Vec2,
    corner: IVec2,
    steps: [[u16; SIDE]; SIDE],
}

impl Passages {
    /// For a footprint of a size, between the middles of a grid's cells.
    pub fn new(grid: Grid, solids: &Solids, size: Vec2) -> Self {
        let footprint = |cell| Rect::centered(grid.center(cell), size);
        let mut open = vec![0; grid.cells().count()];
        for cell in grid.cells().filter(|&cell| solids.is_free(footprint(cell))) {
            for (bit, way) in Grid::WAYS.into_iter().enumerate().take(2) {
                if let Some(next) = grid.step(cell, way).filter(|&next| next == cell + way)
                    && solids.can_move(footprint(cell), way.as_vec2() * grid.cell_size())
                {
                    open[grid.index(cell)] |= 1 << bit;
                    open[grid.index(next)] |= 4 << bit;
                }
            }
        }
        Self { grid, open }
    }

    /// The way to a place, through cells whose middles `allows` agrees to.
    pub fn trail<const SIDE: usize>(
        &self,
        target: Vec2,
        allows: impl Fn(Vec2) -> bool,
    ) -> Trail<'_, SIDE> {
        const { assert!(SIDE <= 256, "a trail is at most 256 cells wide") };
        let start = self.cell_near(target);
        let corner = start.unwrap_or_default() - SIDE as i32 / 2;
        let mut trail = Trail { passages: self, target, corner, steps: [[u16::MAX; SIDE]; SIDE] };
        let mut queue = [[[0u8; 2]; SIDE]; SIDE];
        let (queue, mut next, mut end) = (queue.as_flattened_mut(), 0, 0);
        if start.is_some() {
            (queue[0], trail.steps[SIDE / 2][SIDE / 2], end) = ([(SIDE / 2) as u8; 2], 0, 1);
        }
        while next < end {
            let [x, y] = queue[next];
            let steps = trail.steps[usize::from(y)][usize::from(x)];
            for cell in self.beside(corner + IVec2::new(x.into(), y.into())) {
                let Some([x, y]) = trail.place(cell) else { continue };
                if trail.steps[y][x] == u16::MAX && allows(self.grid.center(cell)) {
                    (trail.steps[y][x], queue[end]) = (steps + 1, [x as u8, y as u8]);
                    end += 1;
                }
            }
            next += 1;
        }
        trail
    }

    fn beside(&self, cell: IVec2) -> impl Iterator<Item = IVec2> {
        let open = self.open[self.grid.index(cell)];
        (0..4).filter(move |bit| open >> bit & 1 == 1).map(move |bit| cell + Grid::WAYS[bit])
    }

    /// Someone who stands against a wall may be in a cell whose middle is blocked.
    fn cell_near(&self, point: Vec2) -> Option<IVec2> {
        let is_open = |cell: &IVec2| self.open[self.grid.index(*cell)] != 0;
        let own = self.grid.cell_at(point)?;
        let around = (0..9).filter_map(|n| self.grid.step(own, IVec2::new(n % 3, n / 3) - 1));
        let distance = |cell| self.grid.center(cell).distance_squared(point);
        around.filter(is_open).min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
    }
}

impl<const SIDE: usize> Trail<'_, SIDE> {
    /// The number of steps from a place to the target, if there is a way.
    pub fn steps(&self, from: Vec2) -> Option<u16> {
        self.count(self.passages.cell_near(from)?)
    }

    /// The place to head for next, if there is a way. A diagonal never cuts a corner.
    pub fn next(&self, from: Vec2) -> Option<Vec2> {
        let Self { passages, target, .. } = self;
        let here = passages.cell_near(from)?;
        if self.count(here) == Some(0) {
            return Some(*target);
        }
        let best = passages.beside(here).filter_map(|cell| self.count(cell)).min()?;
        let mut nearer = passages.beside(here).filter(|&cell| self.count(cell) == Some(best));
        let first = nearer.next()?;
        let diagonal =
            nearer.map(|second| (second, first + second - here)).find(|&(second, to)| {
                let leads = |side| passages.beside(side).any(|cell| cell == to);
                leads(first) && leads(second) && self.count(to).is_some_and(|steps| steps < best)
            });
        Some(passages.grid.center(diagonal.map_or(first, |found| found.1)))
    }

    fn count(&self, cell: IVec2) -> Option<u16> {
        self.place(cell).map(|[x, y]| self.steps[y][x]).filter(|&steps| steps != u16::MAX)
    }

    fn place(&self, cell: IVec2) -> Option<[usize; 2]> {
        let place = (cell - self.corner).to_array().map(|n| n as usize);
        place.iter().all(|&n| n < SIDE).then_some(place)
    }
}
