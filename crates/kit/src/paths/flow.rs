//! Searching cell by cell: for costs and four ways, and for the ways from everywhere at once.

use super::Path;
use super::cells::{Cells, DIAGONAL, STRAIGHT, WAYS, distance};
use super::search::Search;
use firecrest_core::IVec2;

/// A step pays for half of each of its two cells, so costs here count double.
const UNIT: f32 = 2.0 * STRAIGHT as f32;

/// The next step towards a goal from every cell around it, from [`Paths::flow`](super::Paths::flow).
#[derive(Clone, Debug, Default)]
pub struct Flow {
    goals: Vec<IVec2>,
    corner: IVec2,
    size: IVec2,
    /// For each cell that is reached, its cost and its step.
    steps: Vec<Option<(f32, [i8; 2])>>,
}

impl Flow {
    /// The cell to step to, unless this one is a goal or is not reached.
    pub fn next(&self, cell: IVec2) -> Option<IVec2> {
        let (_, [x, y]) = self.steps[self.index(cell)?]?;
        Some(cell + IVec2::new(x.into(), y.into())).filter(|&next| next != cell)
    }

    /// What the way to the nearest goal costs, which is its length where all cells cost 1.
    pub fn cost(&self, cell: IVec2) -> Option<f32> {
        Some(self.steps[self.index(cell)?]?.0)
    }

    fn index(&self, cell: IVec2) -> Option<usize> {
        let own = cell.wrapping_sub(self.corner);
        own.as_uvec2()
            .cmplt(self.size.as_uvec2())
            .all()
            .then(|| (own.y * self.size.x + own.x) as usize)
    }

    pub(super) fn aim(&mut self, goals: impl Iterator<Item = IVec2>) {
        self.goals.clear();
        self.goals.extend(goals);
    }

    pub(super) fn spread(&mut self, cells: &Cells, search: &mut Search, reach: f32) {
        let (goals, margin) = (self.goals.iter().copied(), IVec2::splat(reach.max(0.0) as i32));
        self.corner = (goals.clone().fold(cells.size, IVec2::min) - margin).max(IVec2::ZERO);
        let end = goals
            .clone()
            .fold(IVec2::NEG_ONE, IVec2::max)
            .saturating_add(margin)
            .min(cells.size - 1)
            + 1;
        self.size = (end - self.corner).max(IVec2::ZERO);
        self.steps.clear();
        self.steps.resize(self.size.element_product() as usize, None);
        search.begin(cells.count());
        goals.for_each(|goal| search.offer(cells.index(goal), 0, cells.index(goal), || 0));
        while let Some((node, cost)) = search.next((f64::from(reach) * f64::from(UNIT)) as u64) {
            let cell = cells.cell(node);
            let step =
                (cells.cell(search.parent(node)) - cell).to_array().map(|length| length as i8);
            if let Some(index) = self.index(cell) {
                self.steps[index] = Some((cost as f32 / UNIT, step));
            }
            expand(cells, search, cell, cost, |_| true, |_| 0);
        }
    }
}

/// It searches from the end, so that the parents lead from the start.
pub(super) fn find(
    cells: &Cells,
    search: &mut Search,
    [from, to]: [IVec2; 2],
    allows: impl Fn(IVec2) -> bool,
    path: &mut Path,
) -> bool {
    let rest = |cell: IVec2| {
        2 * if cells.has_diagonals {
            distance(cell, from)
        } else {
            cell.manhattan_distance(from) * STRAIGHT
        }
    };
    search.begin(cells.count());
    search.offer(cells.index(to), 0, cells.index(to), || 0);
    while let Some((node, cost)) = search.next(u64::MAX).filter(|next| next.0 != cells.index(from))
    {
        expand(cells, search, cells.cell(node), cost, &allows, rest);
    }
    if search.cost(cells.index(from)).is_none() {
        return false;
    }
    search.lineage(cells.index(from)).for_each(|node| path.go_to(cells.cell(node)));
    true
}

#[inline]
fn expand(
    cells: &Cells,
    search: &mut Search,
    cell: IVec2,
    cost: u64,
    allows: impl Fn(IVec2) -> bool,
    rest: impl Fn(IVec2) -> u32,
) {
    let (node, own) = (cells.index(cell), u32::from(cells.cost(cell)));
    let mut offer = |step: IVec2, length: u32| {
        let more = length * (own + u32::from(cells.cost(cell + step)));
        search.offer(cells.index(cell + step), cost + u64::from(more), node, || rest(cell + step));
    };
    let is_free = |step: IVec2| cells.is_open(cell + step) && allows(cell + step);
    let sides = WAYS.map(is_free);
    for (way, step) in WAYS.into_iter().enumerate().filter(|&(way, _)| sides[way]) {
        offer(step, STRAIGHT);
        if cells.has_diagonals && sides[(way + 1) % 4] && is_free(step + step.perp()) {
            offer(step + step.perp(), DIAGONAL);
        }
    }
}
