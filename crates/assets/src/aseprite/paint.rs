//! Paints an Aseprite frame from its cels.

use super::blend::blend;
use super::file::{Cel, File, Palette, TileBits, damaged};
use crate::picture::MOST_PIXELS;
use firecrest_core::{Fault, IVec2, UVec2, ivec2, uvec2};
use std::collections::BTreeMap;
use std::io::Read;

/// Not multiplied by their opacity.
type Straight = Vec<[u8; 4]>;

pub(super) struct Painter<'a> {
    file: &'a File<'a>,
    /// The one layer or group to paint.
    only: Option<usize>,
    tilesets: BTreeMap<u32, Vec<u8>>,
    pixels_left: u64,
}

impl<'a> Painter<'a> {
    pub fn new(file: &'a File<'a>, only: Option<usize>) -> Self {
        Self { file, only, tilesets: BTreeMap::new(), pixels_left: 8 * MOST_PIXELS }
    }

    fn spend(&mut self, size: UVec2) -> Result<usize, Fault> {
        let pixels = u64::from(size.x) * u64::from(size.y);
        let left = self.pixels_left.checked_sub(pixels).filter(|_| pixels <= MOST_PIXELS);
        let problem = "a cel has more than 67 million pixels, or all of them more than 537 million";
        self.pixels_left =
            left.ok_or_else(|| Fault::new(problem, "Make it smaller, or merge its layers."))?;
        Ok(pixels as usize)
    }

    pub fn frame(&mut self, frame: usize) -> Result<Straight, Fault> {
        let (file, only) = (self.file, self.only);
        let is_painted = |&layer: &usize| {
            let mut inside = file.lineage(Some(layer)).take_while(|&layer| Some(layer) != only);
            inside.all(|layer| file.layers[layer].is_shown)
                && only.is_none_or(|only| file.lineage(Some(layer)).any(|layer| layer == only))
        };
        let layers: Vec<_> = file.frames[frame].cels.keys().copied().filter(is_painted).collect();
        self.group(frame, None, &layers)
    }

    /// Paints some layers that are all somewhere inside a group.
    fn group(
        &mut self,
        frame: usize,
        group: Option<usize>,
        layers: &[usize],
    ) -> Result<Straight, Fault> {
        let (file, cels) = (self.file, &self.file.frames[frame].cels);
        let mut members = BTreeMap::<(i32, i32, usize), Vec<usize>>::new();
        for &layer in layers {
            let outermost =
                file.lineage(Some(layer)).take_while(|&layer| Some(layer) != group).last();
            let member = outermost
                .filter(|&outer| file.groups_blend && file.layers[outer].is_group)
                .unwrap_or(layer);
            let lift = if member == layer { cels[&layer].lift } else { 0 };
            members.entry((member as i32 + lift, lift, member)).or_default().push(layer);
        }
        let mut canvas = vec![[0; 4]; self.spend(file.size)?];
        for ((_, _, member), inside) in members {
            let layer = &file.layers[member];
            let (at, size, opacity, pixels) = if inside == [member] {
                let cel = cels[&member];
                let (size, pixels) = self.cel(cel, member, &file.frames[frame].palette)?;
                (cel.at, size, cel.opacity, pixels)
            } else {
                let inside: Vec<_> = inside.into_iter().filter(|&layer| layer != member).collect();
                (IVec2::ZERO, file.size, 255, self.group(frame, Some(member), &inside)?)
            };
            let opacity = f32::from(opacity) * f32::from(layer.opacity) / 65_025.0;
            let (first, end) =
                (at.max(IVec2::ZERO), at.saturating_add(size.as_ivec2()).min(file.size.as_ivec2()));
            for point in (first.y..end.y).flat_map(|y| (first.x..end.x).map(move |x| ivec2(x, y))) {
                let (own, behind) = (
                    (point - at).as_uvec2(),
                    &mut canvas[(point.y * file.size.x as i32 + point.x) as usize],
                );
                *behind =
                    blend(*behind, pixels[(own.y * size.x + own.x) as usize], opacity, layer.blend);
            }
        }
        Ok(canvas)
    }

    fn cel(
        &mut self,
        cel: Cel,
        layer: usize,
        palette: &Palette,
    ) -> Result<(UVec2, Straight), Fault> {
        let (file, depth) = (self.file, self.file.bytes_per_pixel);
        let layer = &file.layers[layer];
        let color = |bytes: &[u8]| match *bytes {
            [r, g, b, a] => [r, g, b, a],
            [grey, a] => [grey, grey, grey, a],
            [index] if index != file.clear_index || layer.is_background => {
                palette[usize::from(index)]
            }
            _ => [0; 4],
        };
        let count = self.spend(cel.size)?;
        let Some(TileBits { bytes, masks: [number, across, down, diagonal] }) = cel.tiles else {
            let pixels = unpack(cel.data, cel.is_packed, count * depth)?;
            return Ok((cel.size, pixels.chunks(depth).map(color).collect()));
        };
        let set =
            file.tilesets.get(&layer.tileset).ok_or_else(|| damaged("a tilemap has no tileset"))?;
        let (tile, cells) = (set.tile, unpack(cel.data, true, count * bytes)?);
        if !self.tilesets.contains_key(&layer.tileset) {
            let count = self.spend(uvec2(tile.element_product(), set.count))?;
            self.tilesets.insert(layer.tileset, unpack(set.data, true, count * depth)?);
        }
        let size = cel.size * tile;
        let count = self.spend(size)?;
        let tiles = &self.tilesets[&layer.tileset];
        let pixel = |index: u32| {
            let at = uvec2(index % size.x, index / size.x);
            let (cell, mut own) = (at / tile, at % tile);
            let cell = &cells[(cell.y * cel.size.x + cell.x) as usize * bytes..][..bytes];
            let cell = cell.iter().rev().fold(0, |cell, &byte| cell << 8 | u32::from(byte));
            own.x = if cell & across == 0 { own.x } else { tile.x - 1 - own.x };
            own.y = if cell & down == 0 { own.y } else { tile.y - 1 - own.y };
            own = if cell & diagonal == 0 { own } else { uvec2(own.y, own.x) };
            if cell & number >= set.count || own.cmpge(tile).any() {
                return [0; 4];
            }
            color(
                &tiles[(((cell & number) * tile.y + own.y) * tile.x + own.x) as usize * depth..]
                    [..depth],
            )
        };
        Ok((size, (0..count as u32).map(pixel).collect()))
    }
}

/// Exactly so many bytes, however many more the data would give.
fn unpack(data: &[u8], is_packed: bool, length: usize) -> Result<Vec<u8>, Fault> {
    let reader: Box<dyn Read> =
        if is_packed { Box::new(flate2::read::ZlibDecoder::new(data)) } else { Box::new(data) };
    let mut bytes = Vec::new();
    match reader.take(length as u64).read_to_end(&mut bytes) {
        Ok(read) if read == length => Ok(bytes),
        _ => Err(damaged("some of a cel's pixels are missing")),
    }
}
