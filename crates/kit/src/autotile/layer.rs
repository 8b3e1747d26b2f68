//! One terrain and its tiles.

use super::edges::{Edges, NONE};
use crate::{Mask, Raster};
use firecrest_core::{IVec2, ivec2};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The cells of one terrain, and the tile that each place needs. Where terrains meet, each has a layer,
/// and they are drawn over each other. The terrain ends at the border.
#[derive(Clone, Debug, PartialEq)]
pub struct TileLayer {
    cells: Mask,
    edges: Edges,
    /// With one more column and row than the cells, for the last corners.
    tiles: Raster<u8>,
}

/// Each bit of a byte as the lowest of a byte of its own.
const SPREAD: [u64; 256] = {
    let (mut all, mut byte) = ([0; 256], 1);
    while byte < 256 {
        all[byte] = all[byte >> 1] << 8 | (byte & 1) as u64;
        byte += 1;
    }
    all
};

impl TileLayer {
    /// Chooses the tiles for some cells.
    pub fn new(cells: Mask, edges: Edges) -> Self {
        let size = cells.size() + 1;
        let mut tiles = Raster::filled(size, NONE);
        for (y, row) in (0..).zip(tiles.values.chunks_exact_mut(size.x as usize)) {
            let rows = [y - 1, y, y + 1].map(|y| cells.row(y));
            for (index, tiles) in row.chunks_mut(64).enumerate() {
                // A constant lets the loops over the neighbours be unrolled.
                match edges {
                    Edges::Corners => choose_64(Edges::Corners, rows, index, tiles),
                    _ => choose_64(edges, rows, index, tiles),
                }
            }
        }
        Self { cells, edges, tiles }
    }

    /// The cells that are this terrain.
    pub fn cells(&self) -> &Mask {
        &self.cells
    }

    /// How its tiles are numbered.
    pub fn edges(&self) -> Edges {
        self.edges
    }

    /// The number of the tile in a cell or, with [`Edges::Corners`], on its top-left corner.
    #[inline]
    pub fn tile(&self, at: IVec2) -> Option<u8> {
        self.tiles.get(at).filter(|&tile| tile != NONE)
    }

    /// Paints or erases a cell, and repairs the tiles around it. One outside is ignored.
    pub fn set(&mut self, cell: IVec2, is_terrain: bool) {
        self.cells.set(cell, is_terrain);
        if self.tiles.get(cell).is_none() {
            return;
        }
        for at in (0..9).map(|n| cell + ivec2(n % 3, n / 3) - 1) {
            let near = self.edges.neighbours().iter().map(|(way, _)| self.cells.has(at + way));
            let pattern = near.rfold(0, |pattern, has| pattern << 1 | u8::from(has));
            self.tiles.set(at, self.edges.tile(pattern, self.cells.has(at)));
        }
    }
}

/// Chooses the tiles for one word of the middle row.
#[inline(always)]
fn choose_64(edges: Edges, rows: [&[u64]; 3], index: usize, tiles: &mut [u8]) {
    let bits = |way: IVec2| {
        let word = |index: usize| rows[(way.y + 1) as usize].get(index).copied().unwrap_or(0);
        match way.x {
            -1 => word(index) << 1 | word(index.wrapping_sub(1)) >> 63,
            1 => word(index) >> 1 | word(index + 1) << 63,
            _ => word(index),
        }
    };
    let (own, mut near) = (bits(IVec2::ZERO), [0; 8]);
    near.iter_mut().zip(edges.neighbours()).for_each(|(near, (way, _))| *near = bits(*way));
    let near = &near[..edges.neighbours().len()];
    if near.iter().fold(own, |any, near| any | near) == 0 {
        return;
    }
    if near.iter().fold(own, |all, near| all & near) == u64::MAX {
        return tiles.fill(edges.tile(u8::MAX >> (8 - near.len()), true));
    }
    let mut patterns = [0; 64];
    for (byte, eight) in patterns.as_chunks_mut().0.iter_mut().enumerate() {
        let spread = |word: u64| SPREAD[usize::from((word >> (byte * 8)) as u8)];
        *eight = near.iter().rfold(0, |all, &word| all << 1 | spread(word)).to_le_bytes();
    }
    let places = tiles.iter_mut().zip(patterns);
    match edges {
        // This needs no table, and so is done many at a time.
        Edges::Corners => places.for_each(|(tile, near)| *tile = Edges::Corners.tile(near, true)),
        _ => places
            .enumerate()
            .for_each(|(x, (tile, near))| *tile = edges.tile(near, own >> x & 1 == 1)),
    }
}

impl Serialize for TileLayer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.cells, self.edges).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for TileLayer {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Deserialize::deserialize(deserializer).map(|(cells, edges)| Self::new(cells, edges))
    }
}
