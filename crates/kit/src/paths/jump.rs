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

/// The way of a jump's last, straight part, which is along its longer side.
#[inline]
pub(super) fn arrival(from: IVec2, to: IVec2) -> usize {
    let came = to - from;
    (if came.x.abs() > came.y.abs() { 1 - came.x.signum() } else { 2 - came.y.signum() }) as usize
}

/// Whether one can go diagonally as far as that helps, and then straight.
pub(super) fn is_clear(cells: &Cells, lanes: &Lanes, from: IVec2, to: IVec2) -> bool {
    let (step, diagonals) = ((to - from).signum(), (to - from).abs().min_element());
    // The straight part is quicker to rule out.
    let (mut at, mut left) = (from + step * diagonals, (to - from).abs().max_element() - diagonals);
    let way = arrival(from, to);
    while left > 0 && cells.is_open(at) {
        let steps = lanes.run(at, way, left).min(left);
        (at, left) = (at + WAYS[way] * steps, left - steps);
    }
    cells.is_open(at) && (0..diagonals).all(|count| cells.can_step(from + step * count, step))
}

/// It searches from the end, so that the parents lead from the start.
pub(super) fn find(
    cells: &Cells,
    lanes: &Lanes,
    search: &mut Search,
    [from, to]: [IVec2; 2],
    path: &mut Path,
) {
    search.begin(cells.count());
    search.offer(cells.index(to), 0, cells.index(to), || 0);
    while let Some((node, cost)) = search.next(u64::MAX).filter(|next| next.0 != cells.index(from))
    {
        let [at, parent] = [node, search.parent(node)].map(|node| cells.cell(node));
        let land = |cell, length: u32| {
            search.offer(cells.index(cell), cost + u64::from(length), node, || distance(cell, from))
        };
        let mut jumper = Jumper { cells, lanes, goal: Some(from), land };
        if at == parent { jumper.set_out(at) } else { jumper.go_on(at, arrival(parent, at)) }
    }
    search.lineage(cells.index(from)).for_each(|node| path.go_back_to(cells.cell(node)));
}

/// Finds where a shortest path may next turn.
pub(super) struct Jumper<'a, F> {
    pub cells: &'a Cells,
    pub lanes: &'a Lanes,
    /// A cell to stop at too.
    pub goal: Option<IVec2>,
    /// Gets each such cell, with the length of the jump.
    pub land: F,
}

impl<F: FnMut(IVec2, u32)> Jumper<'_, F> {
    /// From a path's first cell.
    #[inline]
    pub fn set_out(&mut self, from: IVec2) {
        for way in 0..4 {
            self.straight(from, way, 0);
            self.diagonal(from, way);
        }
    }

    /// From a cell that was arrived at in some way.
    #[inline]
    pub fn go_on(&mut self, from: IVec2, way: usize) {
        self.straight(from, way, 0);
        for (side, diagonal) in [((way + 1) % 4, way), ((way + 3) % 4, (way + 3) % 4)] {
            if opens(self.cells, from, WAYS[way], WAYS[side]) {
                self.straight(from, side, 0);
                self.diagonal(from, diagonal);
            }
        }
    }

    #[inline(always)]
    fn straight(&mut self, from: IVec2, way: usize, length: u32) {
        let (step, mut steps) = (WAYS[way], self.lanes.run(from, way, i32::MAX));
        if let Some(ahead) = self.goal.map(|goal| goal - from)
            && ahead.perp_dot(step) == 0
            && ahead.dot(step) >= 0
        {
            steps = steps.min(ahead.dot(step));
        }
        if self.cells.is_open(from + step * steps) {
            (self.land)(from + step * steps, length + steps as u32 * STRAIGHT);
        }
    }

    /// Between a way and the next. Each has its own copy of the loop, with its steps as constants.
    fn diagonal(&mut self, from: IVec2, way: usize) {
        match way {
            0 => self.fan::<0>(from),
            1 => self.fan::<1>(from),
            2 => self.fan::<2>(from),
            _ => self.fan::<3>(from),
        }
    }

    fn fan<const WAY: usize>(&mut self, mut at: IVec2) {
        let (step, mut length) = (WAYS[WAY] + WAYS[(WAY + 1) % 4], 0);
        while self.cells.can_step(at, step) {
            (at, length) = (at + step, length + DIAGONAL);
            self.straight(at, WAY, length);
            self.straight(at, (WAY + 1) % 4, length);
        }
    }
}
