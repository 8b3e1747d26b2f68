//! The tiles of a layer, in each of Tiled's encodings.

use super::Loader;
use crate::document::Node;
use base64::Engine;
use firecrest_core::map::{Cell, Flip, TileGrid};
use firecrest_core::{Fault, IVec2, Rect, ivec2};
use std::io::Read;

/// The most cells in all of a map's layers together.
pub(super) const MOST_CELLS: u64 = 1 << 26;

const SAVE_AGAIN: &str = "Correct it, or save the map again from Tiled.";

/// Splits a tile's number from the four flags above it. The fourth is for hexagons only.
pub(super) fn split_flags(gid: u32) -> (u32, Flip) {
    let bit = |n: u32| gid >> n & 1 == 1;
    (gid & 0x0fff_ffff, Flip { across: bit(31), down: bit(30), diagonal: bit(29) })
}

impl Loader<'_> {
    /// The tile that one of the map's numbers stands for. Zero is none.
    pub(super) fn cell(&mut self, gid: u32, node: Node) -> Result<Option<Cell>, Fault> {
        let (number, flip) = split_flags(gid);
        if number == 0 {
            return Ok(None);
        }
        let tile = match self.numbering.iter().rfind(|(first, _)| *first <= number) {
            Some(&(first, tileset)) => self.tile(tileset, number - first)?,
            None => None,
        };
        let remedy = "Remove that tile, or restore the tileset or picture that had it.";
        let tile = tile.ok_or_else(|| {
            node.fault(format!("tile {number} is in none of the map's tilesets"), remedy)
        })?;
        Ok(Some(Cell { tile, flip }))
    }

    pub(super) fn grid(&mut self, layer: Node) -> Result<TileGrid, Fault> {
        let mut grid = TileGrid::default();
        let data =
            layer.child("data").ok_or_else(|| layer.fault("this layer has no data", SAVE_AGAIN))?;
        for chunk in data.all("chunk") {
            self.fill(&mut grid, chunk.pair(["x", "y"], 0.0)?.as_ivec2(), chunk, chunk, data)?;
        }
        // An infinite map's empty layer has neither chunks nor numbers.
        if data.child("chunk").is_none()
            && (data.child("tile").is_some() || !data.text().trim().is_empty())
        {
            self.fill(&mut grid, IVec2::ZERO, layer, data, data)?;
        }
        Ok(grid)
    }

    fn fill(
        &mut self,
        grid: &mut TileGrid,
        corner: IVec2,
        sized: Node,
        source: Node,
        data: Node,
    ) -> Result<(), Fault> {
        let (width, height) = (sized.count("width")?, sized.count("height")?);
        let count = u64::from(width) * u64::from(height);
        self.cells_left = self.cells_left.checked_sub(count).ok_or_else(|| {
            sized.fault(
                "the map's layers have more than 67 million cells",
                "Split it into smaller maps.",
            )
        })?;
        let numbers = numbers(source, data, count)?;
        if numbers.len() as u64 != count {
            let found = if numbers.len() as u64 > count {
                "more".into()
            } else {
                numbers.len().to_string()
            };
            let problem =
                format!("a size of {width} by {height} needs {count} tiles, and there are {found}");
            return Err(source.fault(problem, SAVE_AGAIN));
        }
        for (index, gid) in (0..).zip(numbers) {
            if let Some(cell) = self.cell(gid, source)? {
                let (Rect { min, max }, size) =
                    (self.map.tile_area(IVec2::ZERO, cell), self.map.tile_size);
                grid.overhang = grid.overhang.max((-min).max(max - size).max_element());
                grid.set(corner + ivec2(index % width as i32, index / width as i32), cell);
            }
        }
        Ok(())
    }
}

fn numbers(source: Node, data: Node, count: u64) -> Result<Vec<u32>, Fault> {
    match data.get("encoding") {
        None => source.all("tile").map(|tile| tile.whole("gid", Some(0))).collect(),
        Some("csv") => csv(source),
        Some("base64") => {
            let faulty = |error: &dyn std::fmt::Display| {
                source.fault(format!("the tiles are damaged: {error}"), SAVE_AGAIN)
            };
            let text: String = source.text().split_whitespace().collect();
            let packed =
                base64::engine::general_purpose::STANDARD.decode(text).map_err(|e| faulty(&e))?;
            let reader: Box<dyn Read> = match data.get("compression").unwrap_or("") {
                "" => Box::new(&packed[..]),
                "zlib" => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
                "gzip" => Box::new(flate2::read::GzDecoder::new(&packed[..])),
                "zstd" => Box::new(
                    ruzstd::decoding::StreamingDecoder::new(&packed[..]).map_err(|e| faulty(&e))?,
                ),
                other => {
                    return Err(data.fault(
                        format!("\"{other}\" is no compression"),
                        "Use zlib, gzip or zstd.",
                    ));
                }
            };
            // One number too many is enough to tell, however much more would come.
            let mut bytes = Vec::new();
            reader.take(count * 4 + 4).read_to_end(&mut bytes).map_err(|e| faulty(&e))?;
            Ok(bytes.as_chunks().0.iter().map(|&four| u32::from_le_bytes(four)).collect())
        }
        Some(other) => Err(data.fault(format!("\"{other}\" is no encoding"), "Use csv or base64.")),
    }
}

fn csv(source: Node) -> Result<Vec<u32>, Fault> {
    let mut numbers = Vec::new();
    for (row, line) in (1..).zip(source.text().trim().lines()) {
        for word in line.split([',', ' ', '\t']).filter(|word| !word.is_empty()) {
            let problem =
                || format!("\"{word}\", in row {row} of these tiles, is not a tile's number");
            numbers.push(word.parse().map_err(|_| source.fault(problem(), SAVE_AGAIN))?);
        }
    }
    Ok(numbers)
}
