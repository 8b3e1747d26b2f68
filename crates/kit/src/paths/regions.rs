//! Which cells are joined. Squares are labelled one by one, so that an edit floods only its own.

use super::cells::{Cells, WAYS, within};
use firecrest_core::IVec2;

const SIDE: i32 = 32;

#[derive(Clone)]
pub(super) struct Regions {
    /// For each open cell, which of its square's patches it is in.
    patches: Vec<u16>,
    columns: i32,
    squares: Vec<Square>,
    /// For each patch of each square, the first patch that it is joined to.
    roots: Vec<u32>,
}

#[derive(Clone, Default)]
struct Square {
    first_patch: u32,
    patches: u16,
    /// Its patches with those that they touch, in the square to the right and in the one below.
    touching: [Vec<(u16, u16)>; 2],
}

impl Regions {
    pub fn new(cells: &Cells) -> Self {
        let count = (cells.size + SIDE - 1) / SIDE;
        let squares = vec![Square::default(); count.element_product() as usize];
        let mut regions =
            Self { patches: vec![0; cells.count()], columns: count.x, squares, roots: Vec::new() };
        if !regions.squares.is_empty() {
            regions.refresh(cells, cells.whole());
        }
        regions
    }

    /// The region of an open cell.
    pub fn of(&self, cells: &Cells, cell: IVec2) -> u32 {
        let first = self.squares[self.index(cell / SIDE)].first_patch;
        self.roots[first as usize + usize::from(self.patches[cells.index(cell) as usize])]
    }

    /// Of the cells in the region of one, the nearest to another, and then to the first. Only the squares
    /// that have a part of that region, and could have a nearer cell, are looked through.
    pub fn nearest(&self, cells: &Cells, from: IVec2, to: IVec2) -> IVec2 {
        let (region, squares) = (self.of(cells, from), [IVec2::ZERO, (cells.size - 1) / SIDE]);
        let block = |square: IVec2| [square * SIDE, (square * SIDE + SIDE).min(cells.size) - 1];
        let gap = |square: IVec2| to.clamp(block(square)[0], block(square)[1]).distance_squared(to);
        let has_region = |&square: &IVec2| {
            let Square { first_patch, patches, .. } = self.squares[self.index(square)];
            self.roots[first_patch as usize..][..patches.into()].contains(&region)
        };
        let look = |best: IVec2, square: IVec2| {
            let is_worth_it = gap(square) <= best.distance_squared(to) && has_region(&square);
            let own = within(block(square))
                .take_while(|_| is_worth_it)
                .filter(|&cell| cells.is_open(cell) && self.of(cells, cell) == region);
            own.fold(best, |best, cell| {
                std::cmp::min_by_key(best, cell, |cell| {
                    (cell.distance_squared(to), cell.distance_squared(from))
                })
            })
        };
        let closest = within(squares).filter(has_region).min_by_key(|&square| gap(square));
        closest.into_iter().chain(within(squares)).fold(from, look)
    }

    pub fn refresh(&mut self, cells: &Cells, block: [IVec2; 2]) {
        let [first, last] = block.map(|cell| cell / SIDE);
        within([first, last]).for_each(|square| self.label(cells, square));
        within([(first - 1).max(IVec2::ZERO), last])
            .for_each(|square| self.note_touching(cells, square));
        self.join();
    }

    fn index(&self, square: IVec2) -> usize {
        (square.y * self.columns + square.x) as usize
    }

    fn label(&mut self, cells: &Cells, square: IVec2) {
        let [first, last] = [square * SIDE, (square * SIDE + SIDE).min(cells.size) - 1];
        // A row's bits are its open cells that have no patch yet.
        let mut rows = [0u32; SIDE as usize + 2];
        within([first, last]).for_each(|cell| {
            rows[(cell.y - first.y) as usize + 1] |=
                u32::from(cells.is_open(cell)) << (cell.x - first.x)
        });
        let (mut patch, mut waiting) = (0, [(0usize, 0u32); (SIDE * SIDE) as usize + 1]);
        while let Some(top) = rows.iter().position(|&row| row != 0) {
            let mut count = 1;
            waiting[0] = (top, 1 << rows[top].trailing_zeros());
            while count > 0 {
                count -= 1;
                let (y, seeds) = waiting[count];
                let mut run = seeds & rows[y];
                if run == 0 {
                    continue;
                }
                while (run << 1 | run >> 1) & rows[y] & !run != 0 {
                    run |= (run << 1 | run >> 1) & rows[y];
                }
                rows[y] &= !run;
                (waiting[count], waiting[count + 1], count) =
                    ((y - 1, run), (y + 1, run), count + 2);
                let start = cells.index(first + IVec2::Y * (y as i32 - 1)) as usize;
                while run != 0 {
                    self.patches[start + run.trailing_zeros() as usize] = patch;
                    run &= run - 1;
                }
            }
            patch += 1;
        }
        let index = self.index(square);
        self.squares[index].patches = patch;
    }

    fn note_touching(&mut self, cells: &Cells, square: IVec2) {
        let (index, last) = (self.index(square), (square * SIDE + SIDE).min(cells.size) - 1);
        let patch = |cell| self.patches[cells.index(cell) as usize];
        for (touching, way) in self.squares[index].touching.iter_mut().zip(WAYS) {
            let edge = within([(square * SIDE).max(last * way), last]);
            touching.clear();
            touching.extend(
                edge.filter(|&cell| cells.is_open(cell) && cells.is_open(cell + way))
                    .map(|cell| (patch(cell), patch(cell + way))),
            );
            touching.dedup();
        }
    }

    fn join(&mut self) {
        let (roots, mut count) = (&mut self.roots, 0);
        for square in &mut self.squares {
            (square.first_patch, count) = (count, count + u32::from(square.patches));
        }
        roots.clear();
        roots.extend(0..count);
        for (index, square) in self.squares.iter().enumerate() {
            for (touching, beside) in square.touching.iter().zip([1, self.columns as usize]) {
                for &(own, other) in touching {
                    let own = root(roots, square.first_patch + u32::from(own));
                    let other =
                        root(roots, self.squares[index + beside].first_patch + u32::from(other));
                    roots[own.max(other) as usize] = own.min(other);
                }
            }
        }
        for patch in 0..roots.len() {
            roots[patch] = roots[roots[patch] as usize];
        }
    }
}

fn root(roots: &mut [u32], mut patch: u32) -> u32 {
    while roots[patch as usize] != patch {
        roots[patch as usize] = roots[roots[patch as usize] as usize];
        patch = roots[patch as usize];
    }
    patch
}
