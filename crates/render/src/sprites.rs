//! Packs all of a game's frames into an atlas, with nothing asked of its maker.
//!
//! - Transparent borders are trimmed, so they cost no drawing.
//! - Each frame's edge pixels are repeated around it, so that no neighbour ever bleeds in.
//! - Halved copies stand in for mipmaps, which would mix neighbours. The vertex shader picks one.

use crate::atlas::{Atlas, LEVELS, Region};
use crate::cores;
use crate::gpu::Gpu;
use etagere::{AtlasAllocator, size2};
use firecrest_core::media::{Media, Picture, Pixels};
use firecrest_core::{Content, Fault, Rect, UVec2, Vec2, uvec2};
use std::sync::Arc;

/// Pages have this side, unless everything fits on a smaller one or some frame needs a larger one.
const USUAL_PAGE: u32 = 2048;

/// A drawing up to this size is painted twice as sharp as needed, in case it is scaled up.
const SMALL_DRAWING: f32 = 256.0;
const LARGEST_DRAWING: f32 = 4000.0;

pub(crate) struct SpriteAtlas {
    content: Arc<Content>,
    pub media: Arc<Media>,
    /// With the physical pixels for each of the game's units that its drawings were painted at.
    built: Option<(Atlas, f32)>,
}

/// One level of one frame.
struct Piece {
    frame: usize,
    level: usize,
    pixels: Pixels,
    /// How much of the pixels the frame covers. Halving an odd size leaves a fraction.
    extent: Vec2,
}

impl SpriteAtlas {
    pub fn new(content: &Arc<Content>, media: &Arc<Media>) -> Self {
        Self { content: content.clone(), media: media.clone(), built: None }
    }

    pub fn atlas(&self) -> Option<&Atlas> {
        self.built.as_ref().map(|built| &built.0)
    }

    /// Packs the atlas, and does so again if its drawings would look soft at this scale.
    pub fn sharpen(
        &mut self,
        gpu: &Gpu,
        layout: &wgpu::BindGroupLayout,
        scale: f32,
    ) -> Result<(), Fault> {
        let scale = scale.clamp(0.25, 8.0);
        self.built.take_if(|built| scale > built.1 * 1.2);
        if self.built.is_none() {
            let has_drawings =
                self.media.frames.iter().any(|f| matches!(f.picture, Picture::Drawing(_)));
            self.built = Some((
                self.build(gpu, layout, scale)?,
                if has_drawings { scale } else { f32::INFINITY },
            ));
        }
        Ok(())
    }

    fn build(&self, gpu: &Gpu, layout: &wgpu::BindGroupLayout, scale: f32) -> Result<Atlas, Fault> {
        let (content, media, largest) = (&*self.content, &*self.media, gpu.largest_texture - 2);
        let cuts =
            cores::each(media.frames.len(), |frame| cut(content, media, frame, scale, largest));
        let (mut regions, pieces): (Vec<_>, Vec<_>) = cuts.into_iter().unzip();
        let mut pieces: Vec<Piece> = pieces.into_iter().flatten().collect();
        pieces.sort_by_key(|piece| std::cmp::Reverse(piece.pixels.size.y));
        let sizes: Vec<UVec2> = pieces.iter().map(|piece| piece.pixels.size + 2).collect();
        let (page_size, places) = pack(&sizes, gpu.largest_texture);
        let pages = places.iter().map(|place| place.0 + 1).max().unwrap_or(1);
        if pages > gpu.device.limits().max_texture_array_layers
            || regions.len() > Atlas::most_regions(gpu)
        {
            return Err(Fault::new(
                "the game's pictures do not fit on this graphics device",
                "Use fewer or smaller ones.",
            ));
        }

        let atlas = Atlas::new(gpu, layout, page_size, pages, regions.len() as u32);
        let mut pixels = Pixels { size: page_size, rgba: Vec::new() };
        for page in 0..pages {
            pixels.rgba.clear();
            pixels.rgba.resize(page_size.element_product() as usize, [0; 4]);
            for (piece, &(_, corner)) in
                pieces.iter().zip(&places).filter(|(_, place)| place.0 == page)
            {
                copy_with_border(&piece.pixels, &mut pixels, corner);
            }
            atlas.write_pixels(gpu, page, UVec2::ZERO, &pixels);
        }
        // Taller pieces come first, so each level overwrites the stand-ins that a larger one left.
        for (piece, (page, corner)) in pieces.iter().zip(places) {
            regions[piece.frame].place(
                piece.level,
                page,
                Rect::at((corner + 1).as_vec2(), piece.extent),
                page_size,
            );
        }
        atlas.write_regions(gpu, 0, &regions);
        Ok(atlas)
    }
}

/// A frame's region without its places, and its levels.
fn cut(
    content: &Content,
    media: &Media,
    number: usize,
    scale: f32,
    largest: u32,
) -> (Region, Vec<Piece>) {
    let (frame, mut pieces) = (content.frame(number as u32), Vec::new());
    let side = frame.size.max_element() * scale;
    let scale = scale * if side <= SMALL_DRAWING { 2.0 } else { (LARGEST_DRAWING / side).min(1.0) };
    let whole = media.frames[number].pixels((frame.size * scale).round().as_uvec2());
    let mut region = Region::default();
    region.whole = [-frame.pivot, frame.size - frame.pivot];
    let Some((first, last)) = painted_part(&whole) else { return (region, pieces) };
    region.corners = [first, last]
        .map(|corner| corner.as_vec2() / whole.size.as_vec2() * frame.size - frame.pivot);
    region.density = whole.size.x as f32 / frame.size.x;

    let mut pixels =
        if last - first == whole.size { whole } else { whole.cropped(first, last - first) };
    let mut extent = pixels.size.as_vec2();
    while pixels.size.max_element() > largest {
        (pixels, extent, region.density) = (halved(&pixels), extent / 2.0, region.density / 2.0);
    }
    for level in 0..LEVELS {
        let next = (level + 1 < LEVELS && pixels.size.min_element() >= 8).then(|| halved(&pixels));
        pieces.push(Piece { frame: number, level, pixels, extent });
        let Some(next) = next else { break };
        (pixels, extent) = (next, extent / 2.0);
    }
    (region, pieces)
}

/// The corners around all that is not transparent, with a margin for smooth edges to fade into.
fn painted_part(pixels: &Pixels) -> Option<(UVec2, UVec2)> {
    let (mut first, mut last) = (UVec2::MAX, UVec2::ZERO);
    for (y, row) in (0..).zip(pixels.rgba.chunks(pixels.size.x.max(1) as usize)) {
        let painted = |pixel: &[u8; 4]| pixel[3] > 0;
        if let Some((left, right)) = row.iter().position(painted).zip(row.iter().rposition(painted))
        {
            (first, last) =
                (first.min(uvec2(left as u32, y)), last.max(uvec2(right as u32, y) + 1));
        }
    }
    // Whole blocks of the smallest level, so that halving treats every tile of a map alike.
    let block = 1 << (LEVELS - 1);
    let margin = |corner: UVec2| corner.saturating_sub(UVec2::ONE) / block * block;
    (last != UVec2::ZERO).then(|| (margin(first), (margin(last + 1) + block).min(pixels.size)))
}

pub(crate) fn halved(pixels: &Pixels) -> Pixels {
    // With each channel in 16 bits of one number, four pixels are added in three additions.
    const LOW_BYTES: u64 = 0x00ff_00ff_00ff_00ff;
    let spread = |pixel: [u8; 4]| {
        let packed = u64::from(u32::from_le_bytes(pixel));
        (packed | packed << 24) & LOW_BYTES
    };
    let (size, width) = ((pixels.size + 1) / 2, pixels.size.x as usize);
    let mut rgba = Vec::with_capacity(size.element_product() as usize);
    for rows in pixels.rgba.chunks(2 * width) {
        let (above, below) = (&rows[..width], &rows[rows.len() - width..]);
        rgba.extend(above.chunks(2).zip(below.chunks(2)).map(|(a, b)| {
            let sum = spread(a[0]) + spread(a[a.len() - 1]) + spread(b[0]) + spread(b[b.len() - 1]);
            let mean = (sum + 0x0002_0002_0002_0002) >> 2 & LOW_BYTES;
            ((mean | mean >> 24) as u32).to_le_bytes()
        }));
    }
    Pixels { size, rgba }
}

fn copy_with_border(piece: &Pixels, page: &mut Pixels, corner: UVec2) {
    let width = piece.size.x as usize;
    for y in 0..piece.size.y + 2 {
        let from =
            &piece.rgba[y.saturating_sub(1).min(piece.size.y - 1) as usize * width..][..width];
        let to = &mut page.rgba[((corner.y + y) * page.size.x + corner.x) as usize..][..width + 2];
        to[1..=width].copy_from_slice(from);
        (to[0], to[width + 1]) = (from[0], from[width - 1]);
    }
}

/// The size of the pages, and a page and a corner for each size. None may be over `largest`.
fn pack(sizes: &[UVec2], largest: u32) -> (UVec2, Vec<(u32, UVec2)>) {
    let area: f64 = sizes.iter().map(|size| f64::from(size.element_product())).sum();
    let side = ((area * 1.3).sqrt() as u32).clamp(16, USUAL_PAGE);
    let page_size = sizes
        .iter()
        .fold(UVec2::splat(side), |page, &size| page.max(size))
        .min(UVec2::splat(largest));
    let mut pages: Vec<AtlasAllocator> = Vec::new();
    let place = |size: &UVec2| {
        let mut page = 0;
        loop {
            if page == pages.len() {
                pages.push(AtlasAllocator::new(size2(page_size.x as i32, page_size.y as i32)));
            }
            match pages[page].allocate(size2(size.x as i32, size.y as i32)) {
                Some(found) => {
                    return (
                        page as u32,
                        uvec2(found.rectangle.min.x as u32, found.rectangle.min.y as u32),
                    );
                }
                // The allocator rounds heights up, so a page's own height may not fit. It then has the page.
                None if pages[page].is_empty() => {
                    pages[page] = AtlasAllocator::new(size2(1, 1));
                    pages[page].allocate(size2(1, 1));
                    return (page as u32, UVec2::ZERO);
                }
                None => page += 1,
            }
        }
    };
    (page_size, sizes.iter().map(place).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use firecrest_core::Random;

    #[test]
    fn halving_rounds_each_channels_mean_and_repeats_an_odd_edge() {
        let shade = |x: u32, y: u32| [255, (x * 100 + y) as u8, (y * 70) as u8, (x * y) as u8];
        let half = halved(&Pixels::from_fn(uvec2(3, 3), shade));
        assert_eq!(
            half.rgba,
            [[255, 51, 35, 0], [255, 201, 35, 1], [255, 52, 140, 1], [255, 202, 140, 4]]
        );
    }

    #[test]
    fn pieces_lie_on_their_pages_and_never_overlap() {
        for seed in 0..30 {
            let mut random = Random::new(seed);
            let most = [9, 300, 2047][seed as usize % 3];
            let mut sizes: Vec<_> =
                (0..60).map(|_| uvec2(1 + random.below(most), 1 + random.below(most))).collect();
            sizes.extend([uvec2(2048, 2048), uvec2(3, 2047)].into_iter().filter(|_| seed % 2 == 0));
            let (page_size, places) = pack(&sizes, 2048);
            let areas: Vec<_> = sizes
                .iter()
                .zip(places)
                .map(|(s, p)| (p.0, Rect::at(p.1.as_vec2(), s.as_vec2())))
                .collect();
            for (index, (page, area)) in areas.iter().enumerate() {
                assert!(
                    area.max.cmple(page_size.as_vec2()).all() && page_size.max_element() <= 2048
                );
                assert!(
                    areas[..index].iter().all(|other| other.0 != *page || !other.1.overlaps(*area))
                );
            }
        }
    }
}
