//! Draws egui's triangles over a frame. `egui-wgpu` is for an older wgpu, which would be built too.

use egui::epaint::{ClippedPrimitive, ImageData, ImageDelta, Primitive, Vertex};
use egui::{Rect, pos2, vec2};
use firecrest_render::{Drawn, filled_buffer};

/// The inspector has no pictures, so its only texture is that of its letters.
#[derive(Default)]
pub(crate) struct Painter {
    pipeline: Option<(wgpu::Device, wgpu::RenderPipeline)>,
    letters: Option<(wgpu::Texture, wgpu::BindGroup)>,
    /// All since the last whole picture, for a device that takes the place of a lost one.
    changes: Vec<ImageDelta>,
    sent: usize,
}

impl Painter {
    /// Keeps a frame's new letters, since not every frame is drawn.
    pub fn keep(&mut self, output: &mut egui::FullOutput) {
        for change in output.textures_delta.set.drain().flat_map(|(_, changes)| changes) {
            if change.pos.is_none() {
                (self.changes, self.sent) = (Vec::new(), 0);
            }
            self.changes.push(change);
        }
        output.textures_delta.clear();
    }

    pub fn paint(&mut self, frame: Drawn, meshes: &[ClippedPrimitive], scale: f32) {
        let (Drawn { device, queue, view }, target) = (frame, frame.view.texture());
        if meshes.is_empty() {
            return;
        }
        if self.pipeline.take_if(|made| made.0 != *device).is_some() {
            self.sent = 0;
        }
        let make = || (device.clone(), pipeline(device, target.format()));
        let (_, pipeline) = self.pipeline.get_or_insert_with(make);
        for change in &self.changes[std::mem::replace(&mut self.sent, self.changes.len())..] {
            let ImageData::Color(image) = &change.image;
            let [width, height] = image.resolution().map(|side| side as u32);
            let size = wgpu::Extent3d { width, height, depth_or_array_layers: 1 };
            self.letters.take_if(|_| change.pos.is_none());
            let (texture, _) = self.letters.get_or_insert_with(|| letters(device, pipeline, size));
            let [x, y] = change.pos.unwrap_or_default().map(|at| at as u32);
            queue.write_texture(
                wgpu::TexelCopyTextureInfo {
                    origin: wgpu::Origin3d { x, y, z: 0 },
                    ..texture.as_image_copy()
                },
                bytemuck::cast_slice(image.pixels()),
                wgpu::TexelCopyBufferLayout {
                    bytes_per_row: Some(4 * width),
                    ..Default::default()
                },
                size,
            );
        }

        let mut encoder = device.create_command_encoder(&Default::default());
        let ops = wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store };
        let attachment =
            wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..Default::default()
        });
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, self.letters.as_ref().map(|letters| &letters.1), &[]);
        let whole = Rect::from_min_size(
            pos2(0.0, 0.0),
            vec2(target.width() as f32, target.height() as f32),
        );
        let to_clip = vec2(2.0, -2.0) * scale / whole.size();
        for ClippedPrimitive { clip_rect, primitive } in meshes {
            let clip = (*clip_rect * scale).intersect(whole);
            let (Primitive::Mesh(mesh), true) = (primitive, clip.is_positive()) else { continue };
            let placed =
                |it: &Vertex| Vertex { pos: pos2(-1.0, 1.0) + it.pos.to_vec2() * to_clip, ..*it };
            let vertices: Vec<_> = mesh.vertices.iter().map(placed).collect();
            let buffer = |bytes, usage| filled_buffer(device, usage, bytes);
            let vertices = buffer(bytemuck::cast_slice(&vertices), wgpu::BufferUsages::VERTEX);
            let indices = buffer(bytemuck::cast_slice(&mesh.indices), wgpu::BufferUsages::INDEX);
            let [left, top, right, bottom] =
                [clip.min.x, clip.min.y, clip.max.x, clip.max.y].map(|edge| edge.round() as u32);
            pass.set_scissor_rect(left, top, right - left, bottom - top);
            pass.set_vertex_buffer(0, vertices.slice(..));
            pass.set_index_buffer(indices.slice(..), wgpu::IndexFormat::Uint32);
            pass.draw_indexed(0..mesh.indices.len() as u32, 0, 0..1);
        }
        drop(pass);
        queue.submit([encoder.finish()]);
    }
}

fn pipeline(device: &wgpu::Device, format: wgpu::TextureFormat) -> wgpu::RenderPipeline {
    let module = &device.create_shader_module(wgpu::include_wgsl!("painter.wgsl"));
    let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: None,
        vertex: wgpu::VertexState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            buffers: &[Some(wgpu::VertexBufferLayout {
                array_stride: size_of::<Vertex>() as u64,
                step_mode: wgpu::VertexStepMode::Vertex,
                attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Unorm8x4],
            })],
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            targets: &[Some(wgpu::ColorTargetState { blend, ..format.into() })],
        }),
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}

fn letters(
    device: &wgpu::Device,
    pipeline: &wgpu::RenderPipeline,
    size: wgpu::Extent3d,
) -> (wgpu::Texture, wgpu::BindGroup) {
    let texture = device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size,
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: wgpu::TextureFormat::Rgba8Unorm,
        usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
        view_formats: &[],
        texture_binding_view_dimension: None,
    });
    let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        ..Default::default()
    });
    let view = texture.create_view(&Default::default());
    let entries = &[
        wgpu::BindGroupEntry { binding: 0, resource: wgpu::BindingResource::TextureView(&view) },
        wgpu::BindGroupEntry { binding: 1, resource: wgpu::BindingResource::Sampler(&sampler) },
    ];
    let layout = &pipeline.get_bind_group_layout(0);
    (texture, device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries }))
}
