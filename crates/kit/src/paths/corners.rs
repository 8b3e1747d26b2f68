//! The cells at the outer corners of walls. Every shortest path can be made of unhindered legs between
//! them: they are the subgoals of Uras, Koenig and Hernández.

use super::cells::{Cells, WAYS, within};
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

    /// Numbers them again, in this order of their old numbers.
    pub fn reorder(&mut self, cells: &Cells, order: &[u32]) {
        self.places = order.iter().map(|&old| self.places[old as usize]).collect();
        (0..)
            .zip(&self.places)
            .for_each(|(number, &cell)| self.numbers[cells.index(cell) as usize] = number);
    }

    #[inline]
    pub fn at(&self, cells: &Cells, cell: IVec2) -> Option<u32> {
        Some(self.numbers[cells.index(cell) as usize]).filter(|&number| number != NONE)
    }

    /// Visits those that a cell reaches by all of its shortest paths without meeting a wall or another.
    #[inline]
    pub fn around(&self, cells: &Cells, from: IVec2, mut each: impl FnMut(u32, IVec2)) {
        // Gives how far the way is free, which is no farther than it was from the cell before.
        let scan = |at: IVec2, way: usize, free: i32, each: &mut dyn FnMut(u32, IVec2)| {
            let steps = self.lanes.run(at, way);
            if steps > free {
                return free;
            }
            let stop = at + WAYS[way] * steps;
            self.at(cells, stop).into_iter().for_each(|number| each(number, stop));
            steps - 1
        };
        let free = [0, 1, 2, 3].map(|way| scan(from, way, i32::MAX, &mut each));
        for (way, other) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            let (step, mut at, mut free) =
                (WAYS[way] + WAYS[other], from, [free[way], free[other]]);
            while cells.can_step(at, step) {
                at += step;
                if let Some(number) = self.at(cells, at) {
                    each(number, at);
                    break;
                }
                free = [scan(at, way, free[0], &mut each), scan(at, other, free[1], &mut each)];
            }
        }
    }
}
