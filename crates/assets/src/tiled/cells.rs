//! The tiles of a layer, in each of Tiled's encodings.

use super::{Loader, SAVE_AGAIN, unbase64};
use crate::document::Node;
use crate::maps::note_overhang;
use firecrest_core::map::{Cell, Flip, Layout, TileGrid};
use firecrest_core::{Fault, IVec2, ivec2};
use std::io::Read;

const REMOVE_TILE: &str = "Remove that tile, or restore the tileset or picture that had it.";

/// The tiles that some of a map's numbers stood for, each in the slot that its low bits pick.
type Recent = [(u32, Option<Cell>); 1024];

/// Splits a tile's number from the four flags above it. Hexagons turn where others swap their axes.
pub(super) fn split_flags(gid: u32, hexagons: bool) -> (u32, Flip) {
    let bit = |n: u32| gid >> n & 1 == 1;
    let sixths = if hexagons { u8::from(bit(29)) + 2 * u8::from(bit(28)) } else { 0 };
    (
        gid & 0x0fff_ffff,
        Flip { across: bit(31), down: bit(30), diagonal: bit(29) && !hexagons, sixths },
    )
}

impl Loader<'_> {
    /// The tile that one of the map's numbers stands for. Zero is none, and so is any of a faulty tileset.
    pub(super) fn cell(&mut self, gid: u32, node: Node) -> Result<Option<Cell>, Fault> {
        let hexagons = matches!(self.map.layout, Layout::Staggered { side: Some(_), .. });
        let (number, flip) = split_flags(gid, hexagons);
        let tile = match self.numbering.iter().rfind(|(first, _)| *first <= number) {
            Some(&(first, Some(tileset))) => self.tile(tileset, number - first)?,
            None if number > 0 => None,
            _ => return Ok(None),
        };

        let tile = tile.ok_or_else(|| {
            node.fault(format!("tile {number} is in none of the map's tilesets"), REMOVE_TILE)
        })?;
        Ok(Some(Cell { tile, flip }))
    }

    pub(super) fn grid(&mut self, layer: Node) -> Result<TileGrid, Fault> {
        let (mut grid, mut recent) = (TileGrid::new(self.map.lattice()), [(0, None); _]);
        grid.reversed = self.reversed;
        let data =
            layer.child("data").ok_or_else(|| layer.fault("this layer has no data", SAVE_AGAIN))?;
        for chunk in data.all("chunk") {
            let corner = chunk.pair(["x", "y"], 0.0)?.as_ivec2();
            self.fill(&mut grid, &mut recent, corner, [chunk, chunk, data])?;
        }
        // An infinite map's empty layer has neither chunks nor numbers.
        if data.child("chunk").is_none()
            && (data.child("tile").is_some() || !data.text().trim().is_empty())
        {
            self.fill(
                &mut grid,
                &mut recent,
                layer.pair(["x", "y"], 0.0)?.as_ivec2(),
                [layer, data, data],
            )?;
        }
        Ok(grid)
    }

    /// The nodes are those that give the size, the numbers and their encoding.
    fn fill(
        &mut self,
        grid: &mut TileGrid,
        recent: &mut Recent,
        corner: IVec2,
        [sized, source, data]: [Node; 3],
    ) -> Result<(), Fault> {
        let (width, height) = (sized.count("width")?, sized.count("height")?);
        let count = u64::from(width) * u64::from(height);
        // A grid takes its memory in squares of 16 cells a side.
        let room = [width, height].map(|length| u64::from(length.next_multiple_of(16)));
        self.allowance.spend(room[0] * room[1]).map_err(|fault| sized.place(fault))?;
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
        let mut cells = Vec::new();
        for (y, row) in (0..).zip(numbers.chunks(width as usize)) {
            cells.clear();
            for (x, &gid) in row.iter().enumerate() {
                let slot = &mut recent[(gid ^ (gid >> 22)) as usize % 1024];
                if slot.0 != gid {
                    let at = corner + ivec2(x as i32, y);
                    let cell =
                        self.cell(gid, source).map_err(|fault| match fault.remedy.as_str() {
                            REMOVE_TILE => Fault {
                                problem: format!(
                                    "{}, at column {} and row {}",
                                    fault.problem, at.x, at.y
                                ),
                                ..fault
                            },
                            _ => fault,
                        });
                    if cell.is_err() && self.faults_left <= 1 {
                        return cell.map(drop);
                    }
                    *slot = (gid, self.note(cell).flatten());
                    slot.1.into_iter().for_each(|cell| note_overhang(&self.map, grid, cell));
                }
                cells.push(slot.1);
            }
            grid.set_row(corner + ivec2(0, y), &cells);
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
            let packed = unbase64(source).map_err(|e| faulty(&e))?;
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
    let text = source.text().trim();
    let is_gap = |byte: u8| (byte == b',') | (byte == b' ') | (byte.wrapping_sub(b'\t') < 5);
    let (mut numbers, mut number, mut was_digit, mut is_faulty) = (Vec::new(), 0u64, false, false);
    // The lengths of numbers cannot be foreseen, so each byte is taken without a branch.
    for block in text.as_bytes().chunks(256).chain([&b","[..]]) {
        let (mut found, mut count) = ([0; 256], 0u8);
        for &byte in block {
            let is_digit = byte.is_ascii_digit();
            found[usize::from(count)] = number as u32;
            count += u8::from(was_digit & !is_digit);
            number =
                (number.wrapping_mul(10).wrapping_add(u64::from(byte & 15))) * u64::from(is_digit);
            (was_digit, is_faulty) = (is_digit, is_faulty | (number >> 32 != 0));
        }
        is_faulty |= !block
            .iter()
            .fold(true, |is_sound, &byte| is_sound & (byte.is_ascii_digit() | is_gap(byte)));
        numbers.extend_from_slice(&found[..count.into()]);
    }
    if !is_faulty {
        return Ok(numbers);
    }
    let is_wrong =
        |word: &&str| !word.is_empty() && (word.starts_with('+') || word.parse::<u32>().is_err());
    let wrong = |(row, line): (u32, &str)| {
        Some((
            row,
            line.split(|c: char| c.is_ascii() && is_gap(c as u8)).find(is_wrong)?.to_string(),
        ))
    };
    let (row, word) = (1..).zip(text.lines()).find_map(wrong).unwrap_or_default();
    Err(source.fault(
        format!("\"{word}\", in row {row} of these tiles, is not a tile's number"),
        SAVE_AGAIN,
    ))
}
