//! Sends a frame to the device: one upload, and one pass.

use crate::Pane;
use crate::atlas::Atlas;
use crate::batches::{Batches, Setting, Source, View};
use crate::gpu::Gpu;
use crate::stock::Stocks;
use firecrest_core::Color;
use wgpu::{BufferUsages, vertex_attr_array};

/// The alignment of uniforms that every device accepts.
const VIEW_STRIDE: usize = 256;

pub(crate) struct Passes {
    pub atlas_layout: wgpu::BindGroupLayout,
    view_layout: wgpu::BindGroupLayout,
    stamps: wgpu::RenderPipeline,
    quads: wgpu::RenderPipeline,
    shapes: wgpu::RenderPipeline,
    triangles: wgpu::RenderPipeline,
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
        let device = &gpu.device;
        let shader = device.create_shader_module(wgpu::include_wgsl!("draw.wgsl"));
        let ty = wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: true,
            min_binding_size: wgpu::BufferSize::new(size_of::<View>() as u64),
        };
        let entries = [wgpu::BindGroupLayoutEntry {
            binding: 0,
            visibility: wgpu::ShaderStages::VERTEX,
            ty,
            count: None,
        }];
        let view_layout = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: None,
            entries: &entries,
        });
        let atlas_layout = Atlas::layout(gpu);
        let bind_group_layouts = &[Some(&view_layout), Some(&atlas_layout)];
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts,
            ..Default::default()
        });
        let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);

        let pipeline = |name: &str, source: Source, attributes: &[wgpu::VertexAttribute]| {
            let (step_mode, topology) = match source {
                Source::Triangles => {
                    (wgpu::VertexStepMode::Vertex, wgpu::PrimitiveTopology::TriangleList)
                }
                _ => (wgpu::VertexStepMode::Instance, wgpu::PrimitiveTopology::TriangleStrip),
            };
            device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(name),
                layout: Some(&layout),
                vertex: wgpu::VertexState {
                    module: &shader,
                    entry_point: Some(&format!("{name}_vertex")),
                    compilation_options: Default::default(),
                    buffers: &[Some(wgpu::VertexBufferLayout {
                        array_stride: source.item_size() as u64,
                        step_mode,
                        attributes,
                    })],
                },
                fragment: Some(wgpu::FragmentState {
                    module: &shader,
                    entry_point: Some(&format!("{name}_fragment")),
                    compilation_options: Default::default(),
                    targets: &[Some(wgpu::ColorTargetState { blend, ..format.into() })],
                }),
                primitive: wgpu::PrimitiveState { topology, ..Default::default() },
                depth_stencil: None,
                multisample: Default::default(),
                multiview_mask: None,
                cache: None,
            })
        };
        let shape = vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Float32x2, 3 => Float32x2, 4 => Unorm8x4];
        let quad = vertex_attr_array![0 => Float32x2, 1 => Uint32, 2 => Unorm8x4, 3 => Float32x4];
        Self {
            stamps: pipeline("stamp", Source::Stamps, &quad[..2]),
            quads: pipeline("quad", Source::Quads, &quad),
            shapes: pipeline("shape", Source::Shapes, &shape),
            triangles: pipeline(
                "mesh",
                Source::Triangles,
                &vertex_attr_array![0 => Float32x2, 1 => Unorm8x4],
            ),
            atlas_layout,
            view_layout,
            upload: None,
        }
    }

    pub fn submit(
        &mut self,
        gpu: &Gpu,
        target: &wgpu::TextureView,
        panes: &[Pane],
        batches: &Batches,
        stocks: &Stocks,
        glyphs: &Atlas,
    ) {
        let items_start = batches.views.len() * VIEW_STRIDE;
        let size = (items_start + batches.parts(panes).map(<[u8]>::len).sum::<usize>()) as u64;
        self.upload.take_if(|upload| upload.buffer.size() < size);
        let upload = self.upload.get_or_insert_with(|| Upload::new(gpu, &self.view_layout, size));

        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let nonzero = wgpu::BufferSize::new(size).expect("there is always a view");
        let mut bytes = upload.belt.write_buffer(&mut encoder, &upload.buffer, 0, nonzero);
        for (index, view) in batches.views.iter().enumerate() {
            let start = index * VIEW_STRIDE;
            bytes.slice(start..start + size_of::<View>()).copy_from_slice(bytemuck::bytes_of(view));
        }
        let mut start = items_start;
        for part in batches.parts(panes) {
            bytes.slice(start..start + part.len()).copy_from_slice(part);
            start += part.len();
        }
        drop(bytes);

        let background = panes.first().map_or(Color::BLACK, |pane| pane.list.background);
        let [r, g, b, a] =
            bytemuck::cast::<_, [u8; 4]>(background).map(|channel| f64::from(channel) / 255.0);
        let load = wgpu::LoadOp::Clear(wgpu::Color { r: r * a, g: g * a, b: b * a, a });
        let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
        let attachment = wgpu::RenderPassColorAttachment {
            view: target,
            depth_slice: None,
            resolve_target: None,
            ops,
        };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..Default::default()
        });
        let mut start = items_start as u64;
        for batch in &batches.batches {
            pass.set_pipeline(match batch.source {
                Source::Stamps => &self.stamps,
                Source::Quads | Source::Glyphs | Source::BitmapLetters => &self.quads,
                Source::Shapes | Source::Fills => &self.shapes,
                Source::Triangles => &self.triangles,
            });
            let Setting { pane, view, filter, clip } = batch.setting;
            let atlas =
                if batch.source == Source::Glyphs { glyphs } else { stocks.atlas(&panes[pane]) };
            let (corner, size) = (clip.min.as_uvec2(), clip.size().as_uvec2());
            pass.set_scissor_rect(corner.x, corner.y, size.x, size.y);
            pass.set_bind_group(0, &upload.views, &[view * VIEW_STRIDE as u32]);
            pass.set_bind_group(1, atlas.binding(filter), &[]);
            pass.set_vertex_buffer(0, upload.buffer.slice(start..));
            match batch.source {
                Source::Triangles => pass.draw(0..batch.count, 0..1),
                _ => pass.draw(0..4, 0..batch.count),
            }
            start += u64::from(batch.count) * batch.source.item_size() as u64;
        }
        drop(pass);
        upload.belt.finish_and_recall_on_submit(&encoder);
        gpu.queue.submit([encoder.finish()]);
    }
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
        let entries = [wgpu::BindGroupEntry {
            binding: 0,
            resource: wgpu::BindingResource::Buffer(one_view),
        }];
        let views = gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout,
            entries: &entries,
        });
        Self { belt: wgpu::util::StagingBelt::new(gpu.device.clone(), size), buffer, views }
    }
}
