//! Harabor and Grastien's jump point search, with their later scanning of bits and pruning of the
//! points on diagonals. It needs no preparing, so a map can change.

use super::Path;
use super::cells::{Cells, DIAGONAL, STRAIGHT, WAYS, distance};
use super::lanes::Lanes;
use super::search::Search;
use firecrest_core::IVec2;

/// Whether a wall on one side has just ended, for someone who enters a cell by a step.
#[inline]
fn opens(cells: &Cells, cell: IVec2, step: IVec2, side: IVec2) -> bool {
    cells.is_open(cell + side) & !cells.is_open(cell + side - step)
}

/// A shortest path turns only where a wall ends.
#[inline]
pub(super) fn stops(cells: &Cells, cell: IVec2, step: IVec2) -> bool {
    opens(cells, cell, step, step.perp()) | opens(cells, cell, step, -step.perp())
}

struct Jumper<'a> {
    cells: &'a Cells,
    lanes: &'a Lanes,
    search: &'a mut Search,
    goal: IVec2,
    /// The node that is being jumped from.
    parent: u32,
}

/// It searches from the end, so that the parents lead from the start.
pub(super) fn find(
    cells: &Cells,
    lanes: &Lanes,
    search: &mut Search,
    from: IVec2,
    to: IVec2,
    path: &mut Path,
) {
    search.begin(cells.count());
    let mut jumper = Jumper { cells, lanes, search, goal: from, parent: cells.index(to) };
    jumper.offer(to, 0);
    while let Some((node, cost)) =
        jumper.search.next(u64::MAX).filter(|next| next.0 != cells.index(from))
    {
        jumper.expand(node, cost);
    }
    search.lineage(cells.index(from)).for_each(|node| path.go_back_to(cells.cell(node)));
}

impl Jumper<'_> {
    fn expand(&mut self, node: u32, cost: u64) {
        let at = self.cells.cell(node);
        let came = at - self.cells.cell(self.search.parent(node));
        self.parent = node;
        if came == IVec2::ZERO {
            for way in 0..4 {
                self.straight(at, way, cost);
                self.diagonal(at, way, cost);
            }
            return;
        }
        // A jump ends with its straight part, which is along its longer side.
        let way =
            if came.x.abs() > came.y.abs() { 1 - came.x.signum() } else { 2 - came.y.signum() }
                as usize;
        self.straight(at, way, cost);
        for (side, diagonal) in [((way + 1) % 4, way), ((way + 3) % 4, (way + 3) % 4)] {
            if opens(self.cells, at, WAYS[way], WAYS[side]) {
                self.straight(at, side, cost);
                self.diagonal(at, diagonal, cost);
            }
        }
    }

    #[inline]
    fn offer(&mut self, cell: IVec2, cost: u64) {
        self.search.offer(self.cells.index(cell), cost, self.parent, || distance(cell, self.goal));
    }

    #[inline(always)]
    fn straight(&mut self, from: IVec2, way: usize, cost: u64) {
        let (step, to_goal, mut steps) = (WAYS[way], self.goal - from, self.lanes.run(from, way));
        if to_goal.perp_dot(step) == 0 && to_goal.dot(step) >= 0 {
            steps = steps.min(to_goal.dot(step));
        }
        if self.cells.is_open(from + step * steps) {
            self.offer(from + step * steps, cost + u64::from(steps as u32 * STRAIGHT));
        }
    }

    /// Between a way and the next.
    fn diagonal(&mut self, mut at: IVec2, way: usize, mut cost: u64) {
        let (way, other) = (way % 4, (way + 1) % 4);
        let step = WAYS[way] + WAYS[other];
        while self.cells.can_step(at, step) {
            (at, cost) = (at + step, cost + u64::from(DIAGONAL));
            self.straight(at, way, cost);
            self.straight(at, other, cost);
        }
    }
}
