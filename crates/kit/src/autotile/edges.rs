//! The ways in which a set of tiles can show the edges of one terrain.

use firecrest_core::{IVec2, ivec2};
use serde::{Deserialize, Serialize};

/// How a set of tiles is numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edges {
    /// 16 tiles, each drawn where four cells meet. Its number is the sum of those that are the terrain:
    /// top left 1, top right 2, bottom left 4 and bottom right 8. Tile 0 is never drawn.
    Corners,
    /// 16 tiles, for walls and roads. The number is the sum of the sides on which the terrain goes on:
    /// north 1, east 2, south 4 and west 8.
    Sides,
    /// 47 tiles, with inner corners, in the order of that sum over eight neighbours: north 1, north-east 2
    /// and so on to north-west 128. A corner counts only with both sides next to it.
    Blob,
}

/// The number of no tile.
pub(super) const NONE: u8 = u8::MAX;

type Neighbour = (IVec2, &'static str);

const CORNERS: [Neighbour; 4] = [
    (ivec2(-1, -1), "top left"),
    (ivec2(0, -1), "top right"),
    (ivec2(-1, 0), "bottom left"),
    (ivec2(0, 0), "bottom right"),
];

pub(super) const AROUND: [Neighbour; 8] = [
    (ivec2(0, -1), "north"),
    (ivec2(1, -1), "north-east"),
    (ivec2(1, 0), "east"),
    (ivec2(1, 1), "south-east"),
    (ivec2(0, 1), "south"),
    (ivec2(-1, 1), "south-west"),
    (ivec2(-1, 0), "west"),
    (ivec2(-1, -1), "north-west"),
];

const SIDES: [Neighbour; 4] = [AROUND[0], AROUND[2], AROUND[4], AROUND[6]];

/// The tile for each pattern of eight neighbours.
const BLOB: [u8; 256] = {
    let (mut tiles, mut count, mut index) = ([0; 256], 0, 0);
    while index < 256 {
        let (pattern, sides) = (index as u8, index as u8 & 0x55);
        let counted = sides | pattern & sides.rotate_left(1) & sides.rotate_right(1);
        tiles[index] = if counted == pattern { count } else { tiles[counted as usize] };
        count += (counted == pattern) as u8;
        index += 1;
    }
    tiles
};

impl Edges {
    /// How many tiles a set has.
    pub const fn count(self) -> u32 {
        if matches!(self, Self::Blob) { 47 } else { 16 }
    }

    /// The cells that a tile depends on, by their bit in its pattern.
    #[inline]
    pub(super) fn neighbours(self) -> &'static [Neighbour] {
        match self {
            Self::Corners => &CORNERS,
            Self::Sides => &SIDES,
            Self::Blob => &AROUND,
        }
    }

    #[inline]
    pub(super) fn tile(self, pattern: u8, is_terrain: bool) -> u8 {
        match self {
            Self::Corners if pattern != 0 => pattern,
            Self::Sides if is_terrain => pattern,
            Self::Blob if is_terrain => BLOB[usize::from(pattern)],
            _ => NONE,
        }
    }

    /// Where the terrain is, in words.
    pub(super) fn describe(self, tile: u8) -> String {
        let pattern = (0..=u8::MAX).find(|&pattern| self.tile(pattern, true) == tile).unwrap_or(0);
        let present =
            self.neighbours().iter().enumerate().filter(|(bit, _)| pattern >> bit & 1 == 1);
        let names: Vec<_> = present.map(|(_, (_, name))| *name).collect();
        if names.is_empty() { "no side".into() } else { format!("the {}", names.join(", ")) }
    }
}
