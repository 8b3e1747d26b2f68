//! How far it is to the next cell of some kind in each direction, 56 cells at a time.

use super::cells::{Cells, WAYS, within};
use firecrest_core::{IVec2, ivec2};

/// A bit for each cell and way, laid out so that every way runs towards the higher bits.
#[derive(Clone)]
pub(super) struct Lanes {
    bits: Vec<u8>,
    /// For each way, the bit of the cell (0, 0), and how many bits on each column and row are.
    layouts: [(i32, IVec2); 4],
}

impl Lanes {
    /// Walls are stops, and so are the open cells that `stops` names for a way.
    pub fn new(cells: &Cells, stops: impl Fn(&Cells, IVec2, IVec2) -> bool) -> Self {
        let (size, count) = (cells.size + 2, cells.count() as i32);
        let layout = |way: usize| {
            let steps = if way.is_multiple_of(2) { ivec2(1, size.x) } else { ivec2(size.y, 1) };
            let (start, origin) = (way as i32 * count, steps.element_sum());
            if way < 2 { (start + origin, steps) } else { (start + count - 1 - origin, -steps) }
        };
        let mut lanes = Self {
            bits: vec![u8::MAX; cells.count() / 2 + 9],
            layouts: std::array::from_fn(layout),
        };
        lanes.refresh(cells, cells.whole(), stops);
        lanes
    }

    pub fn refresh(
        &mut self,
        cells: &Cells,
        [first, last]: [IVec2; 2],
        stops: impl Fn(&Cells, IVec2, IVec2) -> bool,
    ) {
        within([first.max(IVec2::ZERO), last.min(cells.size - 1)]).for_each(|cell| {
            for (way, step) in WAYS.into_iter().enumerate() {
                let (bit, is_stop) =
                    (self.bit(cell, way), !cells.is_open(cell) | stops(cells, cell, step));
                let byte = &mut self.bits[bit / 8];
                *byte = *byte & !(1 << (bit % 8)) | u8::from(is_stop) << (bit % 8);
            }
        });
    }

    #[inline]
    fn bit(&self, cell: IVec2, way: usize) -> usize {
        let (origin, steps) = self.layouts[way];
        (origin + cell.dot(steps)) as usize
    }

    /// Whether a cell is a stop on the way to the right.
    #[inline]
    pub fn stops(&self, cell: IVec2) -> bool {
        let bit = self.bit(cell, 0);
        self.bits[bit / 8] >> (bit % 8) & 1 == 1
    }

    /// The number of steps to the first stop after a cell, or any that is more than `most`.
    #[inline(always)]
    pub fn run(&self, from: IVec2, way: usize, most: i32) -> i32 {
        let (start, mut steps) = (self.bit(from, way), 1);
        loop {
            let bit = start + steps as usize;
            let word = u64::from_le_bytes(
                *self.bits[bit / 8..].first_chunk().expect("there are spare bytes"),
            );
            let free = (word >> (bit % 8) | 1 << 56).trailing_zeros() as i32;
            steps += free;
            if free < 56 || steps > most {
                return steps;
            }
        }
    }
}
