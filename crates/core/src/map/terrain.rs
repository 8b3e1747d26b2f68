//! Tiled's terrain sets: which terrain each tile has along its sides and at its corners.

use super::Cell;
use serde::Serialize;

/// Tiles that fit together.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TerrainSet {
    /// Its name in the editor.
    pub name: String,
    /// Whether its tiles match by their corners.
    pub has_corners: bool,
    /// Whether they match by their sides.
    pub has_sides: bool,
    /// The names of its terrains.
    pub terrains: Vec<String>,
    /// Its tiles, also flipped and turned in each way that their tileset allows.
    pub tiles: Vec<TerrainTile>,
}

/// One tile of a terrain set.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct TerrainTile {
    /// What to place.
    pub cell: Cell,
    /// At its top, its top right corner and so on clockwise: a terrain counted from 1, or 0 for none.
    pub terrains: [u8; 8],
    /// How likely it is among the tiles that fit. At 0 it is used only where no other does.
    pub weight: f32,
}
