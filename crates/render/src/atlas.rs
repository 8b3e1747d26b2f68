//! Pages of pixels on the device, and the table that tells the shader where each frame is.
//!
//! The pages are one array texture, so changing picture never ends a draw call. The table is a
//! texture too, because WebGL2 has no storage buffers.

use crate::gpu::{Gpu, SAMPLER, texture_binding};
use crate::target::texture;
use bytemuck::{Pod, Zeroable};
use firecrest_core::media::Pixels;
use firecrest_core::{Filter, Rect, UVec2, Vec2, uvec2};

/// A frame is stored at full size and at up to three halvings.
pub(crate) const LEVELS: usize = 4;

/// These two are repeated in the shader.
const TEXELS_PER_REGION: u32 = 8;
const REGIONS_PER_ROW: u32 = 128;

/// One frame's row of the table.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Region {
    /// Its corners, measured from its pivot.
    pub corners: [Vec2; 2],
    /// Its pixels for each of the game's units, at full size.
    pub density: f32,
    unused: [f32; 3],
    pages: [f32; LEVELS],
    /// Its corners on its page, from 0 to 1.
    places: [[Vec2; 2]; LEVELS],
    /// Its corners with the transparent border that was trimmed, which a shader may draw on.
    pub whole: [Vec2; 2],
}

impl Region {
    /// Puts one level and all smaller ones at an area of a page.
    pub fn place(&mut self, level: usize, page: u32, area: Rect, page_size: UVec2) {
        self.pages[level..].fill(page as f32);
        self.places[level..].fill([area.min, area.max].map(|corner| corner / page_size.as_vec2()));
    }
}

pub(crate) struct Atlas {
    pages: wgpu::Texture,
    table: wgpu::Texture,
    /// For smooth and for square pixels.
    bindings: [wgpu::BindGroup; 2],
}

impl Atlas {
    pub fn layout(gpu: &Gpu) -> wgpu::BindGroupLayout {
        use wgpu::{ShaderStages, TextureViewDimension};
        gpu.layout(&[
            (0, ShaderStages::VERTEX, texture_binding(false, TextureViewDimension::D2)),
            (1, ShaderStages::FRAGMENT, texture_binding(true, TextureViewDimension::D2Array)),
            (2, ShaderStages::FRAGMENT, SAMPLER),
        ])
    }

    /// The most regions that a table can have.
    pub fn most_regions(gpu: &Gpu) -> usize {
        (gpu.largest_texture * REGIONS_PER_ROW) as usize
    }

    pub fn new(
        gpu: &Gpu,
        layout: &wgpu::BindGroupLayout,
        page_size: UVec2,
        pages: u32,
        regions: u32,
    ) -> Self {
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        let table_size =
            uvec2(REGIONS_PER_ROW * TEXELS_PER_REGION, regions.div_ceil(REGIONS_PER_ROW).max(1));
        let table = texture(gpu, table_size, None, wgpu::TextureFormat::Rgba32Float, usage);
        let pages =
            texture(gpu, page_size, Some(pages.max(1)), wgpu::TextureFormat::Rgba8Unorm, usage);
        let as_array = wgpu::TextureViewDescriptor {
            dimension: Some(wgpu::TextureViewDimension::D2Array),
            ..Default::default()
        };
        let views = [table.create_view(&Default::default()), pages.create_view(&as_array)];
        let bindings = [Filter::Smooth, Filter::Pixel].map(|filter| {
            use wgpu::BindingResource::{Sampler, TextureView};
            let sampler = gpu.sampler(filter);
            gpu.bind(
                layout,
                [(0, TextureView(&views[0])), (1, TextureView(&views[1])), (2, Sampler(&sampler))],
            )
        });
        Self { pages, table, bindings }
    }

    pub fn binding(&self, filter: Filter) -> &wgpu::BindGroup {
        &self.bindings[usize::from(filter == Filter::Pixel)]
    }

    pub fn write_pixels(&self, gpu: &Gpu, page: u32, corner: UVec2, pixels: &Pixels) {
        write(
            gpu,
            &self.pages,
            [corner.x, corner.y, page],
            pixels.size,
            pixels.rgba.as_flattened(),
        );
    }

    /// Writes regions that lie in one row of the table, or that begin at the start of one.
    pub fn write_regions(&self, gpu: &Gpu, first: u32, regions: &[Region]) {
        for (row, regions) in
            (first / REGIONS_PER_ROW..).zip(regions.chunks(REGIONS_PER_ROW as usize))
        {
            let corner = [first % REGIONS_PER_ROW * TEXELS_PER_REGION, row, 0];
            let size = uvec2(regions.len() as u32 * TEXELS_PER_REGION, 1);
            write(gpu, &self.table, corner, size, bytemuck::cast_slice(regions));
        }
    }
}

pub(crate) fn write(
    gpu: &Gpu,
    texture: &wgpu::Texture,
    [x, y, z]: [u32; 3],
    size: UVec2,
    bytes: &[u8],
) {
    gpu.queue.write_texture(
        wgpu::TexelCopyTextureInfo {
            origin: wgpu::Origin3d { x, y, z },
            ..texture.as_image_copy()
        },
        bytes,
        wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(bytes.len() as u32 / size.y),
            ..Default::default()
        },
        wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
    );
}
