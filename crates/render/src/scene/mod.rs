//! Draws 3D scenes, each on an off-screen surface that is then shown like any other.

mod frustum;
mod gather;
mod lighting;
mod models;
mod pipelines;
mod table;

use crate::Pane;
use crate::batch::Surface;
use crate::gpu::Gpu;
use crate::offscreen::Offscreens;
use crate::pipelines::Pipelines;
use crate::stock::Stocks;
use crate::target::descriptor;
use bytemuck::cast_slice;
use firecrest_core::{UVec2, uvec2};
use gather::{Gathered, Instance, Sight};
use lighting::Uniform;
use models::Models;
use pipelines::{DEPTH, Job, ScenePipelines};
use table::Table;
use wgpu::{BufferUsages, TextureUsages};

/// How finely scenes are drawn.
#[derive(Clone, Copy)]
pub(crate) struct Quality {
    most_pixels: f32,
    samples: u32,
    /// The texels along each of a lamp's six shadow faces.
    shadow_side: u32,
}

impl Quality {
    pub const FULL: Self = Self { most_pixels: 2560.0 * 1440.0, samples: 4, shadow_side: 768 };
    /// What a software driver can keep up with.
    pub const LIGHT: Self = Self { most_pixels: 640.0 * 360.0, samples: 1, shadow_side: 256 };

    /// The size that a scene is drawn at, to be shown at another.
    pub fn size_for(self, shown: UVec2) -> UVec2 {
        let share = (self.most_pixels / shown.as_vec2().element_product()).sqrt().min(1.0);
        (shown.as_vec2() * share).round().as_uvec2().max(UVec2::ONE)
    }
}

/// What the last frame's 3D scenes came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SceneCounts {
    /// The draw calls, without those for shadows.
    pub draw_calls: usize,
    /// The parts of models, and the billboards, that they drew.
    pub instances: usize,
}

pub(crate) struct Scenes {
    quality: Quality,
    pipelines: ScenePipelines,
    models: Models,
    gathered: Gathered,
    poses: Table,
    uniforms: Option<wgpu::Buffer>,
    instances: Option<wgpu::Buffer>,
    /// The shadow map, and a stand-in to bind while that is drawn on.
    shadows: [wgpu::TextureView; 2],
    /// With each of those.
    bindings: Option<[wgpu::BindGroup; 2]>,
    /// For each size in use: its depths, and its samples if it has several for a pixel.
    attachments: Vec<(UVec2, wgpu::TextureView, Option<wgpu::TextureView>)>,
}

/// What a frame's 2D drawing lends to its scenes.
pub(crate) struct Flat<'a> {
    pub panes: &'a [Pane<'a>],
    pub surfaces: &'a [Surface],
    pub pipelines: &'a Pipelines,
    pub offscreens: &'a Offscreens,
    pub stocks: &'a Stocks,
}

impl Scenes {
    pub fn new(gpu: &Gpu, quality: Quality) -> Self {
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
        let depths = |size| {
            gpu.device
                .create_texture(&descriptor(size, DEPTH, usage))
                .create_view(&Default::default())
        };
        Self {
            quality,
            pipelines: ScenePipelines::new(gpu, quality.samples),
            models: Models::default(),
            gathered: Gathered::new(),
            poses: Table::default(),
            uniforms: None,
            instances: None,
            shadows: [uvec2(3, 2) * quality.shadow_side.min(gpu.largest_texture / 3), UVec2::ONE]
                .map(depths),
            bindings: None,
            attachments: Vec::new(),
        }
    }

    pub fn counts(&self) -> SceneCounts {
        let seen = self.gathered.sights.iter().filter(|sight| sight.shadow.is_none());
        let draws = seen.flat_map(|sight| &self.gathered.draws[sight.draws.clone()]);
        SceneCounts {
            draw_calls: draws.clone().count(),
            instances: draws.map(|draw| draw.instances.len()).sum(),
        }
    }

    /// Draws each of the surfaces that is for a scene.
    pub fn draw(&mut self, gpu: &Gpu, encoder: &mut wgpu::CommandEncoder, flat: &Flat) {
        let scenes = (0..)
            .zip(flat.surfaces)
            .filter_map(|(index, surface)| Some((index, surface, surface.scene?)));
        let side = self.shadows[0].texture().height() as f32 / 2.0;
        self.gathered.clear();
        self.models.forget_unused();
        self.attachments
            .retain(|kept| scenes.clone().any(|(_, surface, _)| surface.size == kept.0));
        for (_, surface, (pane, scene)) in scenes.clone() {
            let (pane, scene) = (&flat.panes[pane], &flat.panes[pane].list.scenes[scene]);
            self.gathered.add(
                (gpu, &self.pipelines, &mut self.models),
                pane,
                scene,
                surface.size.x as f32 / scene.area.size().x,
                side,
            );
        }
        self.upload(gpu);

        let sights = std::mem::take(&mut self.gathered.sights);
        for ((index, surface, (pane, _)), sights) in
            scenes.zip(sights.split_inclusive(|sight| sight.shadow.is_none()))
        {
            let Some((seen, shadows)) = sights.split_last() else { continue };
            if !shadows.is_empty() {
                let mut pass = begin_pass(encoder, None, &self.shadows[0], wgpu::StoreOp::Store);
                for (sight, area) in
                    shadows.iter().filter_map(|sight| Some((sight, sight.shadow?.scaled(side))))
                {
                    pass.set_viewport(
                        area.min.x,
                        area.min.y,
                        area.size().x,
                        area.size().y,
                        0.0,
                        1.0,
                    );
                    self.draw_sight(gpu, &mut pass, sight, flat, pane);
                }
            }
            let (target, (depths, samples)) = (
                flat.offscreens.view(index),
                self.attachments_for(gpu, surface.size, flat.pipelines.format),
            );
            let mut color =
                crate::passes::cleared(samples.as_ref().unwrap_or(target), surface.background);
            if samples.is_some() {
                (color.resolve_target, color.ops.store) = (Some(target), wgpu::StoreOp::Discard);
            }
            self.draw_sight(
                gpu,
                &mut begin_pass(encoder, Some(color), &depths, wgpu::StoreOp::Discard),
                seen,
                flat,
                pane,
            );
        }
        self.gathered.sights = sights;
    }

    fn upload(&mut self, gpu: &Gpu) {
        use wgpu::BindingResource::{Buffer, Sampler, TextureView};
        write(gpu, &mut self.instances, BufferUsages::VERTEX, cast_slice(&self.gathered.instances));
        let new_uniforms = write(
            gpu,
            &mut self.uniforms,
            BufferUsages::UNIFORM,
            cast_slice(&self.gathered.uniforms),
        );
        if let Some(buffer) = self
            .uniforms
            .as_ref()
            .filter(|_| self.poses.write(gpu, &mut self.gathered.poses) | new_uniforms)
        {
            let linear = wgpu::FilterMode::Linear;
            let comparing = wgpu::SamplerDescriptor {
                mag_filter: linear,
                min_filter: linear,
                compare: Some(wgpu::CompareFunction::LessEqual),
                ..Default::default()
            };
            let (sampler, poses) = (
                gpu.device.create_sampler(&comparing),
                self.poses.view().unwrap_or(&self.pipelines.blank),
            );
            let one = wgpu::BufferBinding {
                buffer,
                offset: 0,
                size: wgpu::BufferSize::new(size_of::<Uniform>() as u64),
            };
            self.bindings = Some(self.shadows.each_ref().map(|shadows| {
                gpu.bind(
                    &self.pipelines.scene_layout,
                    [
                        (0, Buffer(one.clone())),
                        (1, TextureView(poses)),
                        (2, TextureView(shadows)),
                        (3, Sampler(&sampler)),
                    ],
                )
            }));
        }
    }

    fn attachments_for(
        &mut self,
        gpu: &Gpu,
        size: UVec2,
        format: wgpu::TextureFormat,
    ) -> (wgpu::TextureView, Option<wgpu::TextureView>) {
        let sample_count = self.quality.samples;
        let make = |format| {
            let own = wgpu::TextureDescriptor {
                sample_count,
                ..descriptor(size, format, TextureUsages::RENDER_ATTACHMENT)
            };
            gpu.device.create_texture(&own).create_view(&Default::default())
        };
        let kept = self.attachments.iter().find(|kept| kept.0 == size).cloned();
        let (_, depths, samples) = kept.unwrap_or_else(|| {
            self.attachments
                .push_mut((size, make(DEPTH), (sample_count > 1).then(|| make(format))))
                .clone()
        });
        (depths, samples)
    }

    fn draw_sight(
        &mut self,
        gpu: &Gpu,
        pass: &mut wgpu::RenderPass,
        sight: &Sight,
        flat: &Flat,
        pane: usize,
    ) {
        let Some((bindings, instances)) = self.bindings.as_ref().zip(self.instances.as_ref())
        else {
            return;
        };
        pass.set_bind_group(
            0,
            &bindings[usize::from(sight.shadow.is_some())],
            &[sight.uniform * size_of::<Uniform>() as u32],
        );
        let mut latest: Option<Job> = None;
        for draw in &self.gathered.draws[sight.draws.clone()] {
            if latest.replace(draw.job) != Some(draw.job) {
                pass.set_pipeline(self.pipelines.get(gpu, flat.pipelines, draw.job));
            }
            let count = draw.instances.len() as u32;
            pass.set_vertex_buffer(
                0,
                instances.slice(u64::from(draw.instances.start) * size_of::<Instance>() as u64..),
            );
            if let Some((model, geometry)) = draw.geometry {
                let sent = &self.models.get(model)[geometry as usize];
                pass.set_bind_group(1, &sent.material, &[]);
                pass.set_vertex_buffer(1, sent.vertices.slice(..));
                pass.set_index_buffer(sent.indices.slice(..), wgpu::IndexFormat::Uint32);
                pass.draw_indexed(0..sent.count, 0, 0..count);
            } else {
                let pane = &flat.panes[pane];
                pass.set_bind_group(1, flat.stocks.atlas(pane).binding(pane.list.filter), &[]);
                pass.draw(0..4, 0..count);
            }
        }
    }
}

fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    color: Option<wgpu::RenderPassColorAttachment>,
    view: &wgpu::TextureView,
    store: wgpu::StoreOp,
) -> wgpu::RenderPass<'a> {
    let depth_ops = Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store });
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[color.clone()][..color.iter().len()],
        depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
            view,
            depth_ops,
            stencil_ops: None,
        }),
        ..Default::default()
    })
}

/// Gives whether the buffer is a new one.
fn write(gpu: &Gpu, buffer: &mut Option<wgpu::Buffer>, usage: BufferUsages, bytes: &[u8]) -> bool {
    buffer.take_if(|buffer| buffer.size() < bytes.len() as u64);
    let (is_new, size, usage) = (
        buffer.is_none(),
        bytes.len().max(1 << 16).next_power_of_two() as u64,
        usage | BufferUsages::COPY_DST,
    );
    let buffer = buffer.get_or_insert_with(|| {
        gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size,
            usage,
            mapped_at_creation: false,
        })
    });
    gpu.queue.write_buffer(buffer, 0, bytes);
    is_new
}
