//! Sends a frame to the device: one upload, a pass for each off-screen surface, and one for the target.

use crate::Pane;
use crate::atlas::Atlas;
use crate::batch::{Setting, Source, View};
use crate::batches::Batches;
use crate::gpu::Gpu;
use crate::offscreen::Offscreens;
use crate::pipelines::Pipelines;
use crate::scene::{Flat, Scenes};
use crate::stock::Stocks;
use firecrest_core::{Color, UVec2};
use wgpu::BufferUsages;

/// The alignment of uniforms that every device accepts.
const VIEW_STRIDE: usize = 256;

pub(crate) struct Passes {
    pub pipelines: Pipelines,
    /// Made when a game first draws in 3D.
    pub scenes: Option<Scenes>,
    offscreens: Offscreens,
    upload: Option<Upload>,
}

/// The buffer that holds a frame's views and then its items.
struct Upload {
    belt: wgpu::util::StagingBelt,
    buffer: wgpu::Buffer,
    views: wgpu::BindGroup,
}

impl Passes {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        Self {
            pipelines: Pipelines::new(gpu, format),
            offscreens: Offscreens::default(),
            upload: None,
            scenes: None,
        }
    }

    pub fn submit(
        &mut self,
        gpu: &Gpu,
        (target, area): (&wgpu::TextureView, UVec2),
        panes: &[Pane],
        batches: &Batches,
        stocks: &mut Stocks,
        glyphs: &Atlas,
    ) {
        let Self { pipelines, offscreens, upload, scenes } = self;
        let items_start = batches.views.len() * VIEW_STRIDE;
        let size = (items_start + batches.parts(panes).map(<[u8]>::len).sum::<usize>()) as u64;
        upload.take_if(|upload| upload.buffer.size() < size);
        let upload = upload.get_or_insert_with(|| Upload::new(gpu, &pipelines.view_layout, size));
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        upload.write(&mut encoder, batches, panes, size);
        offscreens.prepare(gpu, pipelines.format, &batches.surfaces);
        if scenes.is_some() || batches.surfaces.iter().any(|surface| surface.scene.is_some()) {
            let flat = Flat { panes, surfaces: &batches.surfaces, pipelines, offscreens, stocks };
            scenes.get_or_insert_with(|| Scenes::new(gpu, batches.quality)).draw(
                gpu,
                &mut encoder,
                &flat,
            );
        }

        let background = panes.first().map_or(Color::BLACK, |pane| pane.list.background);
        let surfaces = (0..).zip(&batches.surfaces).filter(|(_, surface)| surface.scene.is_none());
        let surfaces = surfaces.map(|(index, surface)| (Some(index), surface.background));
        for (surface, background) in surfaces.chain([(None, background)]) {
            let view = surface.map_or(target, |surface| offscreens.view(surface));
            let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                color_attachments: &[Some(cleared(view, background))],
                ..Default::default()
            });
            if surface.is_none() {
                pass.set_viewport(0.0, 0.0, area.x as f32, area.y as f32, 0.0, 1.0);
            }
            for batch in batches.batches.iter().filter(|batch| batch.setting.surface == surface) {
                let Setting { pane, view, filter, clip, blend, shader, .. } = batch.setting;
                let (pane, form) = (&panes[pane], batch.source.form());
                match shader
                    .and_then(|shader| stocks.shaded(gpu, pipelines, pane, (shader, form, blend)))
                {
                    Some(pipeline) => pass.set_pipeline(pipeline),
                    None => pass.set_pipeline(pipelines.plain(gpu, form, blend)),
                }
                let pictures = match batch.source {
                    Source::Shows => {
                        offscreens.binding(gpu, pipelines, batch.setting.shown, filter)
                    }
                    Source::Glyphs => glyphs.binding(filter),
                    _ => stocks.atlas(pane).binding(filter),
                };
                let (corner, size) = (clip.min.as_uvec2(), clip.size().as_uvec2());
                pass.set_scissor_rect(corner.x, corner.y, size.x, size.y);
                pass.set_bind_group(0, &upload.views, &[view * VIEW_STRIDE as u32]);
                pass.set_bind_group(1, pictures, &[]);
                pass.set_vertex_buffer(
                    0,
                    upload.buffer.slice((items_start + batch.start) as u64..),
                );
                match batch.source {
                    Source::Triangles => pass.draw(0..batch.count, 0..1),
                    _ => pass.draw(0..4, 0..batch.count),
                }
            }
        }
        upload.belt.finish_and_recall_on_submit(&encoder);
        gpu.queue.submit([encoder.finish()]);
    }
}

pub(crate) fn cleared(
    view: &wgpu::TextureView,
    background: Color,
) -> wgpu::RenderPassColorAttachment<'_> {
    let [r, g, b, a] =
        bytemuck::cast::<_, [u8; 4]>(background).map(|channel| f64::from(channel) / 255.0);
    let load = wgpu::LoadOp::Clear(wgpu::Color { r: r * a, g: g * a, b: b * a, a });
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops }
}

impl Upload {
    fn new(gpu: &Gpu, layout: &wgpu::BindGroupLayout, needed: u64) -> Self {
        let size = (needed + needed / 2).next_multiple_of(1 << 18);
        let usage = BufferUsages::VERTEX | BufferUsages::UNIFORM | BufferUsages::COPY_DST;
        let buffer = gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size,
            usage,
            mapped_at_creation: false,
        });
        let one_view = wgpu::BufferBinding {
            buffer: &buffer,
            offset: 0,
            size: wgpu::BufferSize::new(size_of::<View>() as u64),
        };
        let views = gpu.bind(layout, [(0, wgpu::BindingResource::Buffer(one_view))]);
        Self { belt: wgpu::util::StagingBelt::new(gpu.device.clone(), size), buffer, views }
    }

    fn write(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        batches: &Batches,
        panes: &[Pane],
        size: u64,
    ) {
        let nonzero = wgpu::BufferSize::new(size).expect("there is always a view");
        let staged = self.belt.allocate(nonzero, wgpu::BufferSize::MIN);
        // It cannot be had on a device that has just been lost.
        let Ok(mut bytes) = staged.get_mapped_range_mut() else { return };
        encoder.copy_buffer_to_buffer(staged.buffer(), staged.offset(), &self.buffer, 0, size);
        for (index, view) in batches.views.iter().enumerate() {
            let start = index * VIEW_STRIDE;
            bytes.slice(start..start + size_of::<View>()).copy_from_slice(bytemuck::bytes_of(view));
        }
        let mut start = batches.views.len() * VIEW_STRIDE;
        for part in batches.parts(panes) {
            bytes.slice(start..start + part.len()).copy_from_slice(part);
            start += part.len();
        }
    }
}
