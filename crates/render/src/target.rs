//! What frames are drawn on.

use crate::gpu::{Gpu, no_driver};
use firecrest_core::media::Pixels;
use firecrest_core::{Fault, UVec2};
use wgpu::TextureFormat::{Bgra8Unorm, Rgba8Unorm};

pub(crate) struct Target {
    size: UVec2,
    kind: Kind,
}

enum Kind {
    Picture(Option<wgpu::TextureView>),
    Window { surface: wgpu::Surface<'static>, config: wgpu::SurfaceConfiguration, stale: bool },
}

pub(crate) struct Frame {
    pub view: wgpu::TextureView,
    to_present: Option<wgpu::SurfaceTexture>,
}

impl Frame {
    pub fn present(self, gpu: &Gpu) {
        if let Some(texture) = self.to_present {
            gpu.queue.present(texture);
        }
    }
}

impl Target {
    pub fn picture(gpu: &Gpu, size: UVec2) -> Self {
        Self::sized(gpu, size, Kind::Picture(None))
    }

    pub fn window(gpu: &Gpu, surface: wgpu::Surface<'static>, size: UVec2) -> Result<Self, Fault> {
        // The default format converts to sRGB on some platforms and not on others.
        let formats = surface.get_capabilities(&gpu.adapter).formats;
        let format = formats.into_iter().find(|format| [Bgra8Unorm, Rgba8Unorm].contains(format));
        let (config, format) = (surface.get_default_config(&gpu.adapter, 1, 1).zip(format))
            .ok_or_else(|| no_driver("the window has no 8-bit colour format"))?;
        let config = wgpu::SurfaceConfiguration {
            format,
            present_mode: wgpu::PresentMode::AutoVsync,
            ..config
        };
        Ok(Self::sized(gpu, size, Kind::Window { surface, config, stale: true }))
    }

    fn sized(gpu: &Gpu, size: UVec2, kind: Kind) -> Self {
        let mut target = Self { size, kind };
        target.resize(gpu, size);
        target
    }

    pub fn size(&self) -> UVec2 {
        self.size
    }

    pub fn format(&self) -> wgpu::TextureFormat {
        match &self.kind {
            Kind::Picture(_) => Rgba8Unorm,
            Kind::Window { config, .. } => config.format,
        }
    }

    pub fn resize(&mut self, gpu: &Gpu, size: UVec2) {
        self.size = size.min(UVec2::splat(gpu.largest_texture));
        match &mut self.kind {
            Kind::Picture(view) => *view = None,
            Kind::Window { stale, .. } => *stale = true,
        }
    }

    pub fn next_frame(&mut self, gpu: &Gpu) -> Option<Frame> {
        use wgpu::CurrentSurfaceTexture as Current;
        let size = Some(self.size).filter(|size| size.min_element() > 0)?;
        match &mut self.kind {
            Kind::Picture(view) => {
                let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
                let make =
                    || texture(gpu, size, None, Rgba8Unorm, usage).create_view(&Default::default());
                Some(Frame { view: view.get_or_insert_with(make).clone(), to_present: None })
            }
            Kind::Window { surface, config, stale } => {
                if std::mem::take(stale) {
                    (config.width, config.height) = size.into();
                    surface.configure(&gpu.device, config);
                }
                // One that the loss has left unconfigured would panic.
                let current = (!gpu.is_lost()).then(|| surface.get_current_texture())?;
                if let Current::Lost = current {
                    gpu.give_up();
                }
                *stale =
                    !matches!(current, Current::Success(_) | Current::Timeout | Current::Occluded);
                let (Current::Success(frame) | Current::Suboptimal(frame)) = current else {
                    return None;
                };
                Some(Frame {
                    view: frame.texture.create_view(&Default::default()),
                    to_present: Some(frame),
                })
            }
        }
    }

    pub fn texture(&self) -> Option<&wgpu::Texture> {
        if let Kind::Picture(Some(view)) = &self.kind { Some(view.texture()) } else { None }
    }

    pub fn read(&self, gpu: &Gpu) -> Option<Pixels> {
        let Kind::Picture(Some(view)) = &self.kind else { return None };
        let row = (self.size.x * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(row) * u64::from(self.size.y),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(row), ..Default::default() };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let destination = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(
            view.texture().as_image_copy(),
            destination,
            view.texture().size(),
        );
        gpu.queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        gpu.wait();
        let bytes = buffer.get_mapped_range(..).ok()?;
        let rows = bytes.chunks(row as usize).map(|row| &row.as_chunks().0[..self.size.x as usize]);
        Some(Pixels { size: self.size, rgba: rows.flatten().copied().collect() })
    }
}

/// A plain texture, or an array of so many layers.
pub(crate) fn texture(
    gpu: &Gpu,
    size: UVec2,
    layers: Option<u32>,
    format: wgpu::TextureFormat,
    usage: wgpu::TextureUsages,
) -> wgpu::Texture {
    let mut own = descriptor(size, format, usage);
    own.size.depth_or_array_layers = layers.unwrap_or(1);
    own.texture_binding_view_dimension = layers.map(|_| wgpu::TextureViewDimension::D2Array);
    gpu.device.create_texture(&own)
}

pub(crate) fn descriptor(
    size: UVec2,
    format: wgpu::TextureFormat,
    usage: wgpu::TextureUsages,
) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
        texture_binding_view_dimension: None,
    }
}
