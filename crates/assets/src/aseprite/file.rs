//! The chunks of an Aseprite file, with their pixels still packed.

use crate::picture::{MOST_PIXELS, check_size};
use crate::sprites::reel::{Reel, Slice, SliceKey, Tag};
use firecrest_core::{Fault, IVec2, Rect, UVec2, Vec2, ivec2, uvec2, vec2};
use std::collections::BTreeMap;
use std::rc::Rc;

const DEEPEST_GROUP: usize = 64;

pub(super) type Palette = [[u8; 4]; 256];

#[derive(Default)]
pub(super) struct File<'a> {
    pub size: UVec2,
    /// 4 for colour, 2 for grey, and 1 for a palette.
    pub bytes_per_pixel: usize,
    pub clear_index: u8,
    /// Whether a group is painted by itself, and then blended as a whole.
    pub groups_blend: bool,
    pub layers: Vec<Layer>,
    pub frames: Vec<Frame<'a>>,
    pub tilesets: BTreeMap<u32, Tileset<'a>>,
    /// Its tags and slices.
    pub reel: Reel,
}

pub(super) struct Layer {
    pub name: String,
    pub parent: Option<usize>,
    pub is_group: bool,
    pub is_shown: bool,
    pub is_background: bool,
    pub blend: u16,
    pub opacity: u8,
    pub tileset: u32,
}

pub(super) struct Frame<'a> {
    pub seconds: f32,
    pub palette: Rc<Palette>,
    /// By layer.
    pub cels: BTreeMap<usize, Cel<'a>>,
}

#[derive(Clone, Copy)]
pub(super) struct Cel<'a> {
    pub at: IVec2,
    pub opacity: u8,
    /// How many layers forward it is moved in this frame.
    pub lift: i32,
    /// In pixels, or in tiles.
    pub size: UVec2,
    pub is_packed: bool,
    pub tiles: Option<TileBits>,
    pub data: &'a [u8],
}

#[derive(Clone, Copy)]
pub(super) struct TileBits {
    pub bytes: usize,
    /// For the tile's number, and its flips across, down and diagonally.
    pub masks: [u32; 4],
}

pub(super) struct Tileset<'a> {
    pub tile: UVec2,
    pub count: u32,
    pub data: &'a [u8],
}

pub(super) fn damaged(what: &str) -> Fault {
    Fault::new(format!("the Aseprite file is damaged: {what}"), "Copy or save it again.")
}

/// Reads little-endian numbers from a part of the file.
struct Cursor<'a> {
    file: &'a [u8],
    at: usize,
}

impl<'a> Cursor<'a> {
    fn take(&mut self, count: usize) -> Result<&'a [u8], Fault> {
        let cut_short = || {
            Fault::new("the Aseprite file is cut short", "Copy or save it again.").at_byte(self.at)
        };
        let bytes = self.file[self.at..].get(..count).ok_or_else(cut_short)?;
        self.at += count;
        Ok(bytes)
    }

    fn skip(&mut self, count: usize) -> Result<&mut Self, Fault> {
        self.take(count).map(|_| self)
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N], Fault> {
        self.take(N).map(|bytes| std::array::from_fn(|index| bytes[index]))
    }

    fn byte(&mut self) -> Result<u8, Fault> {
        self.array().map(u8::from_le_bytes)
    }

    fn word(&mut self) -> Result<u16, Fault> {
        self.array().map(u16::from_le_bytes)
    }

    fn short(&mut self) -> Result<i32, Fault> {
        Ok(self.array().map(i16::from_le_bytes)?.into())
    }

    fn long(&mut self) -> Result<u32, Fault> {
        self.array().map(u32::from_le_bytes)
    }

    fn size(&mut self) -> Result<UVec2, Fault> {
        Ok(uvec2(self.word()?.into(), self.word()?.into()))
    }

    fn point(&mut self) -> Result<Vec2, Fault> {
        Ok(vec2(self.long()?.cast_signed() as f32, self.long()?.cast_signed() as f32))
    }

    fn rect(&mut self) -> Result<Rect, Fault> {
        Ok(Rect::at(self.point()?, self.point()?))
    }

    fn text(&mut self) -> Result<String, Fault> {
        let length = self.word()?;
        Ok(String::from_utf8_lossy(self.take(length.into())?).into())
    }

    /// A frame or a chunk, which begins with its own length.
    fn block(&mut self) -> Result<Self, Fault> {
        let (length, at) = (self.long()? as usize, self.at);
        self.take(length.saturating_sub(4))?;
        Ok(Self { file: &self.file[..self.at], at })
    }
}

pub(super) fn parse(bytes: &[u8]) -> Result<File<'_>, Fault> {
    let mut all = Cursor { file: bytes, at: 0 };
    let (count, size, depth) = (all.skip(6)?.word()?, all.size()?, all.word()?);
    let (flags, speed, clear_index) = (all.long()?, all.word()?, all.skip(8)?.byte()?);
    all.skip(128 - all.at)?;
    check_size(size)?;
    if u64::from(count) * u64::from(size.element_product()) > MOST_PIXELS {
        let problem = "the animation has more than 67 million pixels in all";
        return Err(Fault::new(problem, "Make it smaller or shorter.").at("header"));
    }
    if count == 0 || size.min_element() == 0 || ![8, 16, 32].contains(&depth) {
        return Err(damaged("it has no frames, no size or no colour mode").at("header"));
    }
    let bytes_per_pixel = usize::from(depth / 8);
    let mut file = File {
        size,
        bytes_per_pixel,
        clear_index,
        groups_blend: flags & 2 != 0,
        ..File::default()
    };
    let (mut palette, mut has_new_palette) = (Rc::new([[0; 4]; 256]), false);
    for _ in 0..count {
        let mut chunks = all.block()?;
        let milliseconds = Some(chunks.skip(4)?.word()?).filter(|&own| own > 0).unwrap_or(speed);
        let mut cels = BTreeMap::new();
        chunks.skip(6)?;
        while chunks.at < chunks.file.len() {
            let chunk = &mut chunks.block()?;
            let start = chunk.at;
            let read = match chunk.word()? {
                0x2004 => file.layer(chunk, flags & 1 != 0),
                0x2005 => file.cel(chunk).map(|cel| cels.extend(cel)),
                0x2018 => file.tags(chunk),
                0x2022 => slice(chunk).map(|slice| file.reel.slices.push(slice)),
                0x2023 => tileset(chunk).map(|tileset| file.tilesets.extend([tileset])),
                0x2019 => {
                    new_palette(chunk, Rc::make_mut(&mut palette)).map(|()| has_new_palette = true)
                }
                kind @ (0x0004 | 0x0011) if !has_new_palette => {
                    old_palette(chunk, Rc::make_mut(&mut palette), if kind == 4 { 255 } else { 63 })
                }
                _ => Ok(()),
            };
            read.map_err(|fault| fault.at_byte(start))?;
        }
        file.frames.push(Frame {
            seconds: f32::from(milliseconds) / 1000.0,
            palette: palette.clone(),
            cels,
        });
    }
    Ok(file)
}

impl<'a> File<'a> {
    /// A layer and the groups around it, from the inside out.
    pub fn lineage(&self, layer: Option<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(layer, |&layer| self.layers[layer].parent)
    }

    fn layer(&mut self, chunk: &mut Cursor, has_opacity: bool) -> Result<(), Fault> {
        let (flags, kind, level) = (chunk.word()?, chunk.word()?, usize::from(chunk.word()?));
        let (blend, opacity, name) =
            (chunk.skip(4)?.word()?, chunk.byte()?, chunk.skip(3)?.text()?);
        let around: Vec<_> = self.lineage(self.layers.len().checked_sub(1)).collect();
        if level > DEEPEST_GROUP {
            let problem = format!("groups are nested more than {DEEPEST_GROUP} deep");
            return Err(Fault::new(problem, "Use fewer groups within groups."));
        }
        self.layers.push(Layer {
            name,
            parent: around.into_iter().rev().take(level).next_back(),
            is_group: kind == 1,
            // A reference layer is only there to be traced.
            is_shown: flags & 1 != 0 && flags & 64 == 0,
            is_background: flags & 8 != 0,
            blend,
            opacity: if has_opacity { opacity } else { 255 },
            tileset: if kind == 2 { chunk.long()? } else { 0 },
        });
        Ok(())
    }

    fn cel(&self, chunk: &mut Cursor<'a>) -> Result<Option<(usize, Cel<'a>)>, Fault> {
        let (layer, at) = (usize::from(chunk.word()?), ivec2(chunk.short()?, chunk.short()?));
        let (opacity, kind, lift) = (chunk.byte()?, chunk.word()?, chunk.short()?);
        chunk.skip(5)?;
        if layer >= self.layers.len() || kind > 3 {
            return Err(damaged("a cel has no layer, or is of no known kind"));
        }
        if kind == 1 {
            let linked = self
                .frames
                .get(usize::from(chunk.word()?))
                .and_then(|frame| frame.cels.get(&layer));
            return Ok(linked.map(|&linked| (layer, Cel { at, opacity, lift, ..linked })));
        }
        let (size, mut tiles) = (chunk.size()?, None);
        if kind == 3 {
            let bytes = usize::from(chunk.word()? / 8).clamp(1, 4);
            tiles = Some(TileBits {
                bytes,
                masks: [chunk.long()?, chunk.long()?, chunk.long()?, chunk.long()?],
            });
            chunk.skip(10)?;
        }
        Ok(Some((
            layer,
            Cel {
                at,
                opacity,
                lift,
                size,
                is_packed: kind != 0,
                tiles,
                data: &chunk.file[chunk.at..],
            },
        )))
    }

    fn tags(&mut self, chunk: &mut Cursor) -> Result<(), Fault> {
        let count = chunk.word()?;
        chunk.skip(8)?;
        for _ in 0..count {
            let ends = [chunk.word()?, chunk.word()?].map(usize::from);
            let (way, passes, name) = (chunk.byte()?, chunk.word()?, chunk.skip(10)?.text()?);
            self.reel.add_tag(Tag::of_passes(
                &name,
                ends,
                way % 2 == 1,
                way >= 2,
                passes.into(),
            ))?;
        }
        Ok(())
    }
}

fn slice(chunk: &mut Cursor) -> Result<Slice, Fault> {
    let (count, flags, name) = (chunk.long()?, chunk.long()?, chunk.skip(4)?.text()?);
    let key = |_| {
        Ok(SliceKey {
            frame: chunk.long()? as usize,
            area: chunk.rect()?,
            middle: (flags & 1 != 0).then(|| chunk.rect()).transpose()?,
            pivot: (flags & 2 != 0).then(|| chunk.point()).transpose()?,
        })
    };
    Ok(Slice { name, keys: (0..count).map(key).collect::<Result<_, Fault>>()? })
}

fn tileset<'a>(chunk: &mut Cursor<'a>) -> Result<(u32, Tileset<'a>), Fault> {
    let (id, flags, count, tile) = (chunk.long()?, chunk.long()?, chunk.long()?, chunk.size()?);
    chunk.skip(16)?.text()?;
    if flags & 2 == 0 {
        return Err(Fault::new("a tileset is in another file", "Save its tiles in this one."));
    }
    let length = chunk.skip(if flags & 1 == 0 { 0 } else { 8 })?.long()?;
    Ok((id, Tileset { tile, count, data: chunk.take(length as usize)? }))
}

fn new_palette(chunk: &mut Cursor, palette: &mut Palette) -> Result<(), Fault> {
    let (first, last) = (chunk.skip(4)?.long()?, chunk.long()?);
    chunk.skip(8)?;
    // A pixel can name only the first 256 colours.
    for index in first..=last.min(255) {
        let has_name = chunk.word()? & 1 != 0;
        palette[index as usize] = chunk.array()?;
        has_name.then(|| chunk.text()).transpose()?;
    }
    Ok(())
}

fn old_palette(chunk: &mut Cursor, palette: &mut Palette, brightest: u16) -> Result<(), Fault> {
    let mut index = 0u8;
    for _ in 0..chunk.word()? {
        index = index.wrapping_add(chunk.byte()?);
        // A count of 0 means 256.
        for _ in 0..=chunk.byte()?.wrapping_sub(1) {
            let [r, g, b] =
                chunk.array()?.map(|channel| (u16::from(channel) * 255 / brightest) as u8);
            palette[usize::from(index)] = [r, g, b, 255];
            index = index.wrapping_add(1);
        }
    }
    Ok(())
}
