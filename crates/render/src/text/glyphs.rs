//! Painted glyphs, on one page of a fixed size.
//!
//! When the page fills up it is emptied and the frame starts over. If one frame alone does not fit,
//! large glyphs are painted smaller and scaled up.

use super::shaper::Placed;
use crate::atlas::{Atlas, Region};
use crate::gpu::Gpu;
use cosmic_text::{CacheKey, CacheKeyFlags, FontSystem, SwashCache, SwashContent, SwashImage};
use etagere::{AtlasAllocator, size2};
use firecrest_core::canvas::Quad;
use firecrest_core::media::Pixels;
use firecrest_core::{Color, Rect, UVec2, Vec2, uvec2, vec2};
use rustc_hash::{FxBuildHasher, FxHashMap};

const PAGE: u32 = 2048;
const MOST_GLYPHS: u32 = 16_384;
const LARGEST_SIZE: f32 = 384.0;
const SMALLEST_LARGEST_SIZE: f32 = 6.0;

/// Up to this size a glyph is painted to match the pixels. Above it, a few sizes are scaled.
const EXACT_SIZE: f32 = 64.0;

pub(crate) struct Glyphs {
    pub atlas: Atlas,
    painter: SwashCache,
    page: Page,
    /// Regions in the table, by stock and glyph. A blank glyph has none.
    known: FxHashMap<(u32, CacheKey), Option<u32>>,
    pixels: Pixels,
    largest_size: f32,
    emptied_this_frame: bool,
}

/// Finds room for glyphs, with a transparent border around each.
struct Page {
    allocator: AtlasAllocator,
    count: u32,
    full: bool,
}

impl Page {
    fn new() -> Self {
        Self {
            allocator: AtlasAllocator::new(size2(PAGE as i32, PAGE as i32)),
            count: 0,
            full: false,
        }
    }

    /// A glyph's region and the corner of its border. One that no page could hold does not fill it.
    fn allocate(&mut self, size: UVec2) -> Option<(u32, UVec2)> {
        let size =
            Some(size.saturating_add(UVec2::splat(2))).filter(|size| size.max_element() <= PAGE)?;
        let found = self
            .allocator
            .allocate(size2(size.x as i32, size.y as i32))
            .filter(|_| self.count < MOST_GLYPHS);
        self.full |= found.is_none();
        let corner = found?.rectangle.min;
        self.count += 1;
        Some((self.count - 1, uvec2(corner.x as u32, corner.y as u32)))
    }
}

impl Glyphs {
    pub fn new(gpu: &Gpu, layout: &wgpu::BindGroupLayout) -> Self {
        Self {
            atlas: Atlas::new(gpu, layout, UVec2::splat(PAGE), 1, MOST_GLYPHS),
            painter: SwashCache::new(),
            page: Page::new(),
            known: FxHashMap::with_capacity_and_hasher(MOST_GLYPHS as usize, FxBuildHasher),
            pixels: Pixels { size: UVec2::ZERO, rgba: Vec::with_capacity(1 << 16) },
            largest_size: LARGEST_SIZE,
            emptied_this_frame: false,
        }
    }

    pub fn memory(&self) -> usize {
        let on_device = (PAGE * PAGE * 4) as usize + MOST_GLYPHS as usize * size_of::<Region>();
        on_device
            + self.known.capacity() * size_of::<(u32, CacheKey, Option<u32>)>()
            + self.pixels.rgba.capacity() * 4
    }

    pub fn begin_frame(&mut self) {
        // A crowded frame may have passed. If it has not, this frame finds the limit again.
        self.largest_size = LARGEST_SIZE;
        self.emptied_this_frame = false;
    }

    /// Empties the page if it filled up, and says whether it did.
    pub fn make_room(&mut self) -> bool {
        if !self.page.full || self.largest_size <= SMALLEST_LARGEST_SIZE {
            return false;
        }
        if std::mem::replace(&mut self.emptied_this_frame, true) {
            self.largest_size /= 2.0;
        }
        self.page.allocator.clear();
        (self.page.count, self.page.full) = (0, false);
        self.known.clear();
        true
    }

    pub(super) fn quad(
        &mut self,
        gpu: &Gpu,
        (stock, fonts): (u32, &mut FontSystem),
        glyph: &Placed,
        pen: Vec2,
        size: f32,
        tint: Color,
    ) -> Option<Quad> {
        let exact = size <= EXACT_SIZE.min(self.largest_size);
        let painted = if exact {
            nearest(size * 2.0).max(1.0) / 2.0
        } else {
            ((size.log2() * 4.0).ceil() / 4.0).exp2().min(self.largest_size)
        };
        let within_pixel = (if exact { pen.x } else { 0.0 }, 0.0);
        let (key, x, _) = CacheKey::new(
            glyph.font,
            glyph.id,
            painted,
            within_pixel,
            glyph.weight,
            CacheKeyFlags::DISABLE_HINTING,
        );
        let frame = match self.known.get(&(stock, key)) {
            Some(&known) => known,
            None if self.page.full => None,
            None => {
                let image = self.painter.get_image_uncached(fonts, key);
                let region = image.and_then(|image| self.store(gpu, &image));
                self.page.full |= self.known.len() >= MOST_GLYPHS as usize;
                *self.known.entry((stock, key)).or_insert(region)
            }
        }?;
        let (at, scale) =
            if exact { (vec2(x as f32, nearest(pen.y)), 1.0) } else { (pen, size / painted) };
        Some(Quad { at, frame, tint, axes: [Vec2::X * scale, Vec2::Y * scale] })
    }

    fn store(&mut self, gpu: &Gpu, image: &SwashImage) -> Option<u32> {
        let size = Some(uvec2(image.placement.width, image.placement.height))
            .filter(|size| size.min_element() > 0)?;
        let (index, corner) = self.page.allocate(size)?;
        let Pixels { size: bordered, rgba } = &mut self.pixels;
        *bordered = size + 2;
        rgba.clear();
        rgba.resize(bordered.element_product() as usize, [0; 4]);
        for source in 0..size.element_product() {
            let target = (source / size.x + 1) * bordered.x + source % size.x + 1;
            rgba[target as usize] = match image.content {
                SwashContent::Mask => [image.data[source as usize]; 4],
                _ => {
                    let [r, g, b, a] = image.data.as_chunks().0[source as usize];
                    [r, g, b, 255].map(|channel| (u32::from(channel) * u32::from(a) / 255) as u8)
                }
            };
        }
        self.atlas.write_pixels(gpu, 0, corner, &self.pixels);

        // Half of the border is drawn, for a scaled glyph's edge to fade into.
        let own = Rect::at(
            vec2(image.placement.left as f32, -image.placement.top as f32),
            size.as_vec2(),
        )
        .grown(0.5);
        let mut region = Region::default();
        region.corners = [own.min, own.max];
        region.place(
            0,
            0,
            Rect::at((corner + 1).as_vec2(), size.as_vec2()).grown(0.5),
            UVec2::splat(PAGE),
        );
        self.atlas.write_regions(gpu, index, &[region]);
        Some(index)
    }
}

/// `round` is a call into the C library on most processors, and this is done for every glyph.
fn nearest(number: f32) -> f32 {
    (number + 0.5f32.copysign(number)) as i32 as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn glyphs_that_only_just_fit_pack_the_same_way_inside_the_page() {
        let sides =
            [1, 29, 30, 31, 61, 62, 63, PAGE - 3, PAGE - 2, PAGE - 1, PAGE, PAGE + 1, u32::MAX];
        for first in sides {
            let sizes: Vec<_> =
                [first].into_iter().chain(sides).flat_map(|x| sides.map(|y| uvec2(x, y))).collect();
            let pack = || {
                let mut page = Page::new();
                sizes.iter().map(|&size| page.allocate(size)).collect::<Vec<_>>()
            };
            let packed = pack();
            assert_eq!(packed, pack());
            for (size, (_, corner)) in
                sizes.iter().zip(packed).filter_map(|(size, place)| Some((size, place?)))
            {
                assert!((corner + size + 2).max_element() <= PAGE);
            }
        }
        assert_eq!(Page::new().allocate(UVec2::splat(PAGE - 2)), Some((0, UVec2::ZERO)));
        let mut page = Page::new();
        assert_eq!((page.allocate(UVec2::splat(PAGE - 1)), page.full), (None, false));
    }
}
