//! The cells at the outer corners of walls. Every shortest path can be made of unhindered legs between
//! them: they are the subgoals of Uras, Koenig and Hernández.

use super::cells::{Cells, DIAGONAL, STRAIGHT, WAYS, within};
use super::lanes::Lanes;
use firecrest_core::IVec2;

const NONE: u32 = u32::MAX;

pub(super) struct Corners {
    pub places: Vec<IVec2>,
    /// For each cell, its number if it is one.
    numbers: Vec<u32>,
    lanes: Lanes,
}

impl Corners {
    pub fn new(cells: &Cells) -> Self {
        let is_corner = |cell: IVec2| {
            let passes = |a: IVec2, b: IVec2| {
                cells.is_open(cell + a) & cells.is_open(cell + b) & !cells.is_open(cell + a + b)
            };
            cells.is_open(cell)
                && WAYS.into_iter().fold(false, |is_one, way| is_one | passes(way, way.perp()))
        };
        let (mut places, mut numbers) = (Vec::new(), vec![NONE; cells.count()]);
        within(cells.whole()).filter(|&cell| is_corner(cell)).for_each(|cell| {
            numbers[cells.index(cell) as usize] = places.len() as u32;
            places.push(cell);
        });
        let lanes = Lanes::new(cells, |cells, cell, _| numbers[cells.index(cell) as usize] != NONE);
        Self { places, numbers, lanes }
    }

    /// For a cell that is one.
    #[inline]
    pub fn number(&self, cells: &Cells, cell: IVec2) -> u32 {
        self.numbers[cells.index(cell) as usize]
    }

    #[inline]
    pub fn at(&self, cells: &Cells, cell: IVec2) -> Option<u32> {
        Some(self.number(cells, cell)).filter(|&number| number != NONE)
    }

    /// Adds those that a cell reaches by all of its shortest paths without meeting a wall or another,
    /// each with its distance.
    pub fn around(&self, cells: &Cells, from: IVec2, found: &mut Vec<(u32, u32)>) {
        let free = [0, 1, 2, 3].map(|way| self.scan(cells, (from, 0), way, i32::MAX, found));
        self.fan::<0>(cells, from, free, found);
        self.fan::<1>(cells, from, free, found);
        self.fan::<2>(cells, from, free, found);
        self.fan::<3>(cells, from, free, found);
    }

    /// Goes along the diagonal between a way and the next, and looks both those ways from each cell.
    #[inline(always)]
    fn fan<const WAY: usize>(
        &self,
        cells: &Cells,
        mut at: IVec2,
        free: [i32; 4],
        found: &mut Vec<(u32, u32)>,
    ) {
        let other = (WAY + 1) % 4;
        let (step, mut free, mut length) = (WAYS[WAY] + WAYS[other], [free[WAY], free[other]], 0);
        while cells.can_step(at, step) {
            (at, length) = (at + step, length + DIAGONAL);
            if self.lanes.stops(at) {
                return found.extend(self.at(cells, at).map(|number| (number, length)));
            }
            free = [
                self.scan(cells, (at, length), WAY, free[0], found),
                self.scan(cells, (at, length), other, free[1], found),
            ];
        }
    }

    /// Gives how far a way is free, which is no farther than it was from the cell before.
    #[inline(always)]
    fn scan(
        &self,
        cells: &Cells,
        (at, length): (IVec2, u32),
        way: usize,
        free: i32,
        found: &mut Vec<(u32, u32)>,
    ) -> i32 {
        let steps = self.lanes.run(at, way, free);
        if steps > free {
            return free;
        }
        let stop = at + WAYS[way] * steps;
        if cells.is_open(stop) {
            found.push((self.number(cells, stop), length + steps as u32 * STRAIGHT));
        }
        steps - 1
    }
}
