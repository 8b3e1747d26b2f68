//! The textures behind off-screen surfaces. They are used again from frame to frame.

use crate::batch::Surface;
use crate::gpu::{Gpu, SAMPLER, texture_binding};
use crate::pipelines::Pipelines;
use crate::target::texture;
use firecrest_core::{Filter, UVec2};

/// Textures that have not been needed for this many frames give their memory back.
const KEPT_FRAMES: u32 = 600;

#[derive(Default)]
pub(crate) struct Offscreens {
    textures: Vec<(UVec2, wgpu::TextureView)>,
    /// By the surface that is shown, its mask, and the filter.
    bindings: Vec<(([u32; 2], Filter), wgpu::BindGroup)>,
    frames_with_spares: u32,
}

impl Offscreens {
    pub fn layout(gpu: &Gpu) -> wgpu::BindGroupLayout {
        let (stage, surface) =
            (wgpu::ShaderStages::FRAGMENT, texture_binding(true, wgpu::TextureViewDimension::D2));
        gpu.layout(&[(2, stage, SAMPLER), (3, stage, surface), (4, stage, surface)])
    }

    /// Makes sure that each of a frame's surfaces has a texture of its size.
    pub fn prepare(&mut self, gpu: &Gpu, format: wgpu::TextureFormat, surfaces: &[Surface]) {
        let has_spares = self.textures.len() > surfaces.len();
        self.frames_with_spares = if has_spares { self.frames_with_spares + 1 } else { 0 };
        let fitting =
            self.textures.iter().zip(surfaces).take_while(|(old, new)| old.0 == new.size).count();
        if fitting < surfaces.len() || self.frames_with_spares > KEPT_FRAMES {
            let usage =
                wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING;
            let make = |&Surface { size, .. }| {
                (size, texture(gpu, size, None, format, usage).create_view(&Default::default()))
            };
            self.bindings.clear();
            self.textures.truncate(fitting);
            self.textures.extend(surfaces[fitting..].iter().map(make));
        }
    }

    pub fn view(&self, surface: u32) -> &wgpu::TextureView {
        &self.textures[surface as usize].1
    }

    /// For showing the first of two surfaces, with the second as its mask.
    pub fn binding(
        &mut self,
        gpu: &Gpu,
        pipelines: &Pipelines,
        surfaces: [u32; 2],
        filter: Filter,
    ) -> &wgpu::BindGroup {
        use wgpu::BindingResource::{Sampler, TextureView};
        let index = self
            .bindings
            .iter()
            .position(|made| made.0 == (surfaces, filter))
            .unwrap_or_else(|| {
                let (sampler, [shown, mask]) =
                    (gpu.sampler(filter), surfaces.map(|surface| TextureView(self.view(surface))));
                let binding = gpu
                    .bind(&pipelines.show_layout, [(2, Sampler(&sampler)), (3, shown), (4, mask)]);
                self.bindings.push(((surfaces, filter), binding));
                self.bindings.len() - 1
            });
        &self.bindings[index].1
    }
}
