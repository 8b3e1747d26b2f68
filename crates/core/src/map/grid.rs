//! The tiles of one layer.

use super::Lattice;
use crate::Rect;
use crate::math::TAU;
use glam::{IVec2, Mat2, ivec2, vec2};
use serde::Serialize;
use std::collections::BTreeMap;
use std::sync::Arc;

/// How a tile is mirrored and turned. The diagonal flip, which swaps its axes, comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Flip {
    /// Left for right.
    pub across: bool,
    /// Top for bottom.
    pub down: bool,
    /// Top right for bottom left.
    pub diagonal: bool,
    /// Sixths of a turn after that, from 0 to 3. Only hexagons have them.
    pub sixths: u8,
}

impl Flip {
    /// The flip as a matrix about the tile's centre.
    pub fn matrix(self) -> Mat2 {
        let sign = |flipped| if flipped { -1.0 } else { 1.0 };
        let (x, y) = (vec2(sign(self.across), 0.0), vec2(0.0, sign(self.down)));
        let mirror = if self.diagonal { Mat2::from_cols(y, x) } else { Mat2::from_cols(x, y) };
        match self.sixths {
            0 => mirror,
            3 => -mirror,
            sixths => Mat2::from_angle(f32::from(sixths) * TAU / 6.0) * mirror,
        }
    }
}

/// A placed tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Cell {
    /// Its index in [`TileMap::tiles`](super::TileMap::tiles).
    pub tile: u32,
    /// How it is mirrored.
    pub flip: Flip,
}

impl Cell {
    #[inline]
    fn packed(self, first_tile: u32) -> u32 {
        let Flip { across, down, diagonal, sixths } = self.flip;
        let mirror = u8::from(across) | u8::from(down) << 1 | u8::from(diagonal) << 2;
        (self.tile + 1).wrapping_sub(first_tile) << 5 | u32::from(mirror | (sixths & 3) << 3)
    }
}

const SIDE: i32 = 16;

/// Rows of cells. Each is 0, or one more than its tile's index above five bits of flip.
type Chunk = [[u32; SIDE as usize]; SIDE as usize];

/// Tiles on a grid without edges. It takes memory only where there are tiles.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct TileGrid {
    /// Where its cells lie.
    pub lattice: Lattice,
    /// Whether rows are drawn from the right, and from the bottom.
    pub reversed: [bool; 2],
    /// How far its tiles stick out of their cells.
    pub overhang: f32,
    /// By row and then by column. A world shares them with the maps that it is made of.
    chunks: BTreeMap<(i32, i32), Arc<Chunk>>,
    extent: Option<[IVec2; 2]>,
    pub(super) first_tile: u32,
}

impl TileGrid {
    /// With no tiles yet.
    pub fn new(lattice: Lattice) -> Self {
        Self { lattice, ..Self::default() }
    }

    #[inline]
    fn key(at: IVec2) -> (i32, i32) {
        (at.y.div_euclid(SIDE), at.x.div_euclid(SIDE))
    }

    #[inline]
    fn read(&self, chunk: &Chunk, at: IVec2) -> Option<Cell> {
        let packed = chunk[at.y.rem_euclid(SIDE) as usize][at.x.rem_euclid(SIDE) as usize];
        let bit = |n: u32| packed >> n & 1 == 1;
        let sixths = (packed >> 3 & 3) as u8;
        let flip = Flip { across: bit(0), down: bit(1), diagonal: bit(2), sixths };
        Some(Cell { tile: (packed >> 5).checked_sub(1)? + self.first_tile, flip })
    }

    /// The tile at a column and row.
    pub fn get(&self, at: IVec2) -> Option<Cell> {
        self.read(self.chunks.get(&Self::key(at))?, at)
    }

    /// Puts a tile at a column and row.
    pub fn set(&mut self, at: IVec2, cell: Cell) {
        self.set_row(at, &[Some(cell)]);
    }

    /// Empties a column and row. The [`extent`](Self::extent) stays as it is.
    pub fn remove(&mut self, at: IVec2) {
        if let Some(chunk) = self.chunks.get_mut(&Self::key(at)) {
            let within = at.rem_euclid(IVec2::splat(SIDE));
            Arc::make_mut(chunk)[within.y as usize][within.x as usize] = 0;
        }
    }

    /// Puts tiles in a row, from a column on. A gap leaves its cell as it is.
    pub fn set_row(&mut self, mut at: IVec2, mut cells: &[Option<Cell>]) {
        while !cells.is_empty() {
            let within = at.rem_euclid(IVec2::splat(SIDE));
            let (now, later) = cells.split_at(cells.len().min((SIDE - within.x) as usize));
            let ends =
                [now.iter().position(Option::is_some), now.iter().rposition(Option::is_some)];
            if let [Some(first), Some(last)] = ends.map(|end| Some(at + ivec2(end? as i32, 0))) {
                let [low, high] = self.extent.unwrap_or([first, last]);
                self.extent = Some([low.min(first), high.max(last)]);
                let chunk = Arc::make_mut(self.chunks.entry(Self::key(at)).or_default());
                for (slot, cell) in
                    chunk[within.y as usize][within.x as usize..].iter_mut().zip(now)
                {
                    *slot = cell.map_or(*slot, |cell| cell.packed(self.first_tile));
                }
            }
            (at.x, cells) = (at.x + now.len() as i32, later);
        }
    }

    /// The first and the last column and row that hold tiles.
    pub fn extent(&self) -> Option<[IVec2; 2]> {
        self.extent
    }

    /// How many cells it has taken memory for.
    pub fn capacity(&self) -> u64 {
        self.chunks.len() as u64 * (SIDE * SIDE) as u64
    }

    /// Every tile, row by row.
    pub fn cells(&self) -> impl Iterator<Item = (IVec2, Cell)> {
        let band_from = |y: i32| Some(self.chunks.range((y, i32::MIN)..).next()?.0.0);
        let bands = std::iter::successors(band_from(i32::MIN), move |&band| band_from(band + 1));
        bands.flat_map(|band| band * SIDE..(band + 1) * SIDE).flat_map(move |y| {
            let band = y.div_euclid(SIDE);
            self.chunks.range((band, i32::MIN)..=(band, i32::MAX)).flat_map(move |(key, chunk)| {
                let places = (key.1 * SIDE..(key.1 + 1) * SIDE).map(move |x| ivec2(x, y));
                places.filter_map(move |at| Some((at, self.read(chunk, at)?)))
            })
        })
    }

    /// Whether any of its tiles may show in an area.
    pub(crate) fn may_show(&self, area: Rect) -> bool {
        self.block(area.grown(self.overhang)).is_some()
    }

    fn block(&self, area: Rect) -> Option<[IVec2; 2]> {
        let ([low, high], [first, last]) = (self.extent?, self.lattice.block(area));
        Some([first.max(low), last.min(high)]).filter(|[first, last]| first.cmple(*last).all())
    }

    /// Visits the tiles that may show in an area, from back to front, at a cost that follows the area.
    #[inline]
    pub fn visit(&self, area: Rect, mut each: impl FnMut(IVec2, Cell)) {
        let area = area.grown(self.overhang);
        let Some([first, last]) = self.block(area) else { return };
        // Seen from so far that it is nearly all empty, the order of its tiles does not show.
        if (last - first).as_vec2().element_product() > self.capacity() as f32 + 1e6 {
            return self.cells().for_each(|(at, cell)| each(at, cell));
        }
        // Looking a chunk up costs more in a large map, so those of the last rows are remembered.
        let mut recent = [((i32::MIN, 0), None); 64];
        self.lattice.visit([first, last], area, self.reversed, |at| {
            let key = Self::key(at);
            let slot = &mut recent[((key.1 & 31) | (key.0 & 1) << 5) as usize];
            if slot.0 != key {
                *slot = (key, self.chunks.get(&key));
            }
            if let Some(cell) = slot.1.and_then(|chunk| self.read(chunk, at)) {
                each(at, cell);
            }
        });
    }
}
