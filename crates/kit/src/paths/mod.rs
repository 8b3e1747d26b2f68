//! Shortest paths on a grid, which never cut a corner.
//!
//! | Map | Found by |
//! |---|---|
//! | Being edited | Jump point search, which scans rows of bits |
//! | Prepared | The same with its jumps worked out, and steered by landmarks |
//! | With costs, or four ways | A* |

mod cells;
mod corners;
mod flow;
mod jump;
mod lanes;
mod path;
mod prepared;
mod regions;
mod search;

pub use flow::Flow;
pub use path::Path;

use cells::{Cells, Plan};
use firecrest_core::{Fault, IVec2, ivec2};
use lanes::Lanes;
use prepared::Prepared;
use regions::Regions;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::cell::RefCell;
use std::sync::Arc;

/// Which cells of a grid can be walked on, and the ways between them.
///
/// Clones share their memory until one is changed, so it can be a part of a game's state. A cell
/// outside the grid is a wall.
#[derive(Clone)]
pub struct Paths {
    ground: Arc<Ground>,
    prepared: Option<Arc<Prepared>>,
}

/// All of it follows from the plan, whatever the order of the edits, so a restored game finds the same paths.
#[derive(Clone)]
struct Ground {
    plan: Plan,
    cells: Cells,
    /// Where jumps stop.
    lanes: Lanes,
    regions: Regions,
}

/// Room that is used again, so that finding a path allocates nothing.
#[derive(Default)]
struct Scratch {
    search: search::Search,
    legs: Vec<(u32, u32)>,
}

thread_local! {
    static SCRATCH: RefCell<Scratch> = RefCell::default();
    static NEXT: RefCell<Path> = RefCell::default();
}

impl Paths {
    /// For so many columns and rows, with steps in eight directions. It is a fault if there are more
    /// than 2048 times 2048 cells, or 16,384 along a side.
    pub fn new(size: IVec2, is_open: impl Fn(IVec2) -> bool) -> Result<Self, Fault> {
        Self::with_costs(size, |cell| is_open(cell).into())
    }

    /// The same, where 0 is a wall and a cell that costs 3 takes three times as long to cross as one of 1.
    pub fn with_costs(size: IVec2, cost: impl Fn(IVec2) -> u8) -> Result<Self, Fault> {
        Plan::new(size, cost).map(Self::of)
    }

    fn of(plan: Plan) -> Self {
        let cells = Cells::new(&plan);
        let (lanes, regions) = (Lanes::new(&cells, jump::stops), Regions::new(&cells));
        Self { ground: Arc::new(Ground { plan, cells, lanes, regions }), prepared: None }
    }

    fn with_plan(&self, plan: Plan) -> Self {
        if self.prepared.is_some() { Self::of(plan).prepared() } else { Self::of(plan) }
    }

    /// With no diagonal steps.
    pub fn four_way(self) -> Self {
        self.with_plan(Plan { has_diagonals: false, ..self.ground.plan.clone() })
    }

    /// For a body of so many cells a side, from 1 to 16. Its place is its top-left cell.
    pub fn for_body(self, side: u8) -> Self {
        self.with_plan(Plan { body: side.clamp(1, cells::WIDEST_BODY), ..self.ground.plan.clone() })
    }

    /// Spends up to half a second for each 512 by 512 cells to find paths many times as fast, until a
    /// cell is changed. It does nothing for a map with costs or four ways.
    pub fn prepared(self) -> Self {
        let Ground { cells, lanes, .. } = &*self.ground;
        Self { prepared: cells.is_plain().then(|| Arc::new(Prepared::new(cells, lanes))), ..self }
    }

    /// The number of columns and of rows.
    pub fn size(&self) -> IVec2 {
        self.ground.plan.size
    }

    /// Opens or blocks a cell. One outside the grid is left as it is.
    pub fn set(&mut self, cell: IVec2, is_open: bool) {
        self.set_cost(cell, is_open.into());
    }

    /// Changes what a cell costs to cross. 0 blocks it.
    pub fn set_cost(&mut self, cell: IVec2, cost: u8) {
        let Some(index) =
            self.ground.plan.index(cell).filter(|&index| self.ground.plan.costs[index] != cost)
        else {
            return;
        };
        let Ground { plan, cells, lanes, regions } = Arc::make_mut(&mut self.ground);
        (plan.costs[index], self.prepared) = (cost, None);
        let block = [(cell + 1 - i32::from(plan.body)).max(IVec2::ZERO), cell];
        cells.refresh(plan, block);
        lanes.refresh(cells, [block[0] - 1, block[1] + 1], jump::stops);
        regions.refresh(cells, block);
    }

    /// Whether a body can stand on a cell.
    pub fn is_open(&self, cell: IVec2) -> bool {
        self.ground.plan.index(cell).is_some() && self.ground.cells.is_open(cell)
    }

    /// Whether there is a way between two cells. This takes no searching.
    pub fn are_joined(&self, from: IVec2, to: IVec2) -> bool {
        let region = |cell| self.ground.regions.of(&self.ground.cells, cell);
        self.is_open(from) && self.is_open(to) && region(from) == region(to)
    }

    /// The shortest path, unless there is none or one of its ends is in a wall.
    pub fn find(&self, from: IVec2, to: IVec2) -> Option<Path> {
        let mut path = Path::default();
        self.find_into(from, to, &mut path).then_some(path)
    }

    /// The same, in the room of an old path, which is left empty if there is none.
    pub fn find_into(&self, from: IVec2, to: IVec2, path: &mut Path) -> bool {
        let Ground { cells, lanes, .. } = &*self.ground;
        path.clear();
        if !self.are_joined(from, to) {
            return false;
        }
        SCRATCH.with_borrow_mut(|Scratch { search, legs }| match &self.prepared {
            _ if !cells.is_plain() => _ = flow::find(cells, search, [from, to], |_| true, path),
            _ if jump::is_clear(cells, lanes, from, to) => {
                [from, to].into_iter().for_each(|cell| path.go_to(cell))
            }
            _ if jump::is_clear(cells, lanes, to, from) => {
                [from, to].into_iter().for_each(|cell| path.go_back_to(cell))
            }
            Some(prepared) => prepared.find((cells, lanes), search, legs, [from, to], path),
            None => jump::find(cells, lanes, search, [from, to], path),
        });
        true
    }

    /// The same, through only those cells that are allowed just now: round other walkers, say. While the
    /// shortest path has none that are not, this is as quick. Its first cell is always allowed.
    pub fn find_where(
        &self,
        from: IVec2,
        to: IVec2,
        allows: impl Fn(IVec2) -> bool,
        path: &mut Path,
    ) -> bool {
        let allows = |cell| cell == from || allows(cell);
        if !self.find_into(from, to, path) {
            return false;
        }
        let sides = path
            .cells()
            .zip(path.cells().skip(1))
            .flat_map(|(one, other)| [one.with_x(other.x), one.with_y(other.y)]);
        if path.cells().chain(sides).all(allows) {
            return true;
        }
        path.clear();
        // It is taken out, since `allows` may look for paths too.
        let mut scratch = SCRATCH.take();
        let is_found = allows(to)
            && flow::find(&self.ground.cells, &mut scratch.search, [from, to], allows, path);
        SCRATCH.set(scratch);
        is_found
    }

    /// The first step of the shortest path, unless there is none to take.
    pub fn next(&self, from: IVec2, to: IVec2) -> Option<IVec2> {
        NEXT.with_borrow_mut(|path| self.find_into(from, to, path).then(|| path.cells().nth(1))?)
    }

    /// Of the cells that can be reached from one, the nearest to another, which may be in a wall or
    /// walled off. One outside the grid counts as being on its edge. There is none from inside a wall.
    pub fn nearest_reachable(&self, from: IVec2, to: IVec2) -> Option<IVec2> {
        let to = self.is_open(from).then(|| to.clamp(IVec2::ZERO, self.size() - 1))?;
        let Ground { cells, regions, .. } = &*self.ground;
        Some(if self.are_joined(from, to) { to } else { regions.nearest(cells, from, to) })
    }

    /// Whether the line between the middles of two cells touches no wall but those two, not even at
    /// a corner. Nothing outside the grid sees or is seen.
    pub fn sees(&self, from: IVec2, to: IVec2) -> bool {
        let plan = &self.ground.plan;
        if plan.index(from).is_none() || plan.index(to).is_none() {
            return false;
        }
        let (length, step, mut done) = ((to - from).abs(), (to - from).signum(), IVec2::ZERO);
        let is_clear = |done: IVec2| done == length || plan.cost(from + done * step) > 0;
        while done != length {
            // Which of a column's and a row's edges the line crosses first.
            let ahead = (2 * done.x + 1) * length.y - (2 * done.y + 1) * length.x;
            if ahead == 0 && !(is_clear(done + IVec2::X) && is_clear(done + IVec2::Y)) {
                return false;
            }
            done += ivec2((ahead <= 0).into(), (ahead >= 0).into());
            if !is_clear(done) {
                return false;
            }
        }
        true
    }

    /// The way to the nearest of some goals from every cell that is at most `reach` from one, for any
    /// number of followers. Goals in walls are left out.
    pub fn flow(&self, goals: impl IntoIterator<Item = IVec2>, reach: f32) -> Flow {
        let mut flow = Flow::default();
        self.flow_into(goals, reach, &mut flow);
        flow
    }

    /// The same, in the room of an old flow.
    pub fn flow_into(&self, goals: impl IntoIterator<Item = IVec2>, reach: f32, flow: &mut Flow) {
        flow.aim(goals.into_iter().filter(|&goal| self.is_open(goal)));
        SCRATCH
            .with_borrow_mut(|scratch| flow.spread(&self.ground.cells, &mut scratch.search, reach));
    }
}

impl Serialize for Paths {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.ground.plan, self.prepared.is_some()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Paths {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (plan, is_prepared): (Plan, bool) = Deserialize::deserialize(deserializer)?;
        let paths =
            Self::of(plan.checked().map_err(|fault| serde::de::Error::custom(fault.problem))?);
        Ok(if is_prepared { paths.prepared() } else { paths })
    }
}

impl std::fmt::Debug for Paths {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "Paths({})", self.size())
    }
}
