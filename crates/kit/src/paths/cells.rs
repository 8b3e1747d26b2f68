//! What each cell costs, as it was given and as a body finds it.

use firecrest_core::{Fault, IVec2, ivec2};
use serde::{Deserialize, Serialize};

/// The lengths of the two kinds of step. Their ratio is within 4 in 10 million of the root of 2, so
/// whole numbers put paths in their true order unless one has 985 more diagonals than the other.
pub(super) const STRAIGHT: u32 = 985;
pub(super) const DIAGONAL: u32 = 1393;

pub(super) const WIDEST_BODY: u8 = 16;
const LONGEST_SIDE: i32 = 16_384;
const MOST_CELLS: i32 = 2048 * 2048;

/// Right, down, left and up. Each diagonal lies between one and the next.
pub(super) const WAYS: [IVec2; 4] = crate::Grid::WAYS;

/// The length of the shortest path where nothing is in the way.
#[inline]
pub(super) fn distance(from: IVec2, to: IVec2) -> u32 {
    let apart = (to - from).abs().as_uvec2();
    apart.max_element() * STRAIGHT + apart.min_element() * (DIAGONAL - STRAIGHT)
}

/// The cells from one corner of a block to the other, row by row.
pub(super) fn within([first, last]: [IVec2; 2]) -> impl Iterator<Item = IVec2> {
    (first.y..last.y + 1).flat_map(move |y| (first.x..last.x + 1).map(move |x| ivec2(x, y)))
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Plan {
    pub size: IVec2,
    pub costs: Vec<u8>,
    pub body: u8,
    pub has_diagonals: bool,
}

impl Plan {
    pub fn new(size: IVec2, cost: impl Fn(IVec2) -> u8) -> Result<Self, Fault> {
        let size = size.max(IVec2::ZERO);
        check(size)?;
        let mut costs = Vec::with_capacity(size.element_product() as usize);
        within([IVec2::ZERO, size - 1]).for_each(|cell| costs.push(cost(cell)));
        Ok(Self { size, costs, body: 1, has_diagonals: true })
    }

    /// For one that was stored.
    pub fn checked(self) -> Result<Self, Fault> {
        check(self.size)?;
        let is_whole = self.costs.len() == self.size.element_product() as usize
            && (1..=WIDEST_BODY).contains(&self.body);
        if is_whole {
            Ok(self)
        } else {
            Err(Fault::new("the paths are damaged", "Make them again."))
        }
    }

    #[inline]
    pub fn index(&self, cell: IVec2) -> Option<usize> {
        cell.as_uvec2()
            .cmplt(self.size.as_uvec2())
            .all()
            .then(|| (cell.y * self.size.x + cell.x) as usize)
    }

    #[inline]
    pub fn cost(&self, cell: IVec2) -> u8 {
        self.index(cell).map_or(0, |index| self.costs[index])
    }
}

fn check(size: IVec2) -> Result<(), Fault> {
    if size.min_element() < 0
        || size.max_element() > LONGEST_SIDE
        || size.element_product() > MOST_CELLS
    {
        let problem = format!("a grid of {} by {} is too large to find paths on", size.x, size.y);
        return Err(Fault::new(
            problem,
            "Keep it within 2048 times 2048 cells, and 16,384 along a side.",
        ));
    }
    Ok(())
}

/// What a body pays to stand on each cell, with a wall all round.
#[derive(Clone)]
pub(super) struct Cells {
    pub size: IVec2,
    pub has_diagonals: bool,
    costs: Vec<u8>,
    /// How many cost more than 1.
    dear: u32,
}

impl Cells {
    pub fn new(plan: &Plan) -> Self {
        let costs = vec![0; (plan.size + 2).element_product() as usize];
        let mut cells = Self { size: plan.size, has_diagonals: plan.has_diagonals, costs, dear: 0 };
        cells.refresh(plan, cells.whole());
        cells
    }

    pub fn refresh(&mut self, plan: &Plan, block: [IVec2; 2]) {
        within(block).for_each(|cell| {
            let mut covered =
                within([cell, cell + i32::from(plan.body) - 1]).map(|cell| plan.cost(cell));
            let cost = match plan.body {
                1 => plan.cost(cell),
                _ => covered
                    .try_fold(0, |most, cost| (cost > 0).then_some(cost.max(most)))
                    .unwrap_or(0),
            };
            let index = self.index(cell) as usize;
            self.dear = self.dear + u32::from(cost > 1) - u32::from(self.costs[index] > 1);
            self.costs[index] = cost;
        });
    }

    pub fn whole(&self) -> [IVec2; 2] {
        [IVec2::ZERO, self.size - 1]
    }

    /// Whether the quick searches can be used.
    pub fn is_plain(&self) -> bool {
        self.has_diagonals && self.dear == 0
    }

    /// One more than the greatest index.
    pub fn count(&self) -> usize {
        self.costs.len()
    }

    /// For a cell in the grid or beside it.
    #[inline]
    pub fn index(&self, cell: IVec2) -> u32 {
        ((cell.y + 1) * (self.size.x + 2) + cell.x + 1) as u32
    }

    #[inline]
    pub fn cell(&self, index: u32) -> IVec2 {
        let width = self.size.x as u32 + 2;
        ivec2((index % width) as i32, (index / width) as i32) - 1
    }

    #[inline]
    pub fn cost(&self, cell: IVec2) -> u8 {
        self.costs[self.index(cell) as usize]
    }

    #[inline]
    pub fn is_open(&self, cell: IVec2) -> bool {
        self.cost(cell) > 0
    }

    /// A diagonal step needs the cells on both sides of it too.
    #[inline]
    pub fn can_step(&self, from: IVec2, by: IVec2) -> bool {
        self.is_open(from + by)
            & self.is_open(from + by.with_x(0))
            & self.is_open(from + by.with_y(0))
    }
}
