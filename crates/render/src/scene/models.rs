//! Models and their pictures on the device. Each is sent when it is first drawn.

use super::pipelines::{Features, ScenePipelines};
use super::table::Table;
use crate::gpu::Gpu;
use crate::sprites::halved;
use bytemuck::cast_slice;
use firecrest_core::media::Pixels;
use firecrest_core::model::{Alpha, Geometry, Image, ModelData, Texture, Wrap};
use firecrest_core::{UVec2, Vec4};
use rustc_hash::FxHashMap;
use std::sync::Arc;
use wgpu::util::DeviceExt;

pub(super) struct Sent {
    pub vertices: wgpu::Buffer,
    pub indices: wgpu::Buffer,
    pub count: u32,
    pub material: wgpu::BindGroup,
    pub features: Features,
}

/// Each is kept, by its address, for as long as anything else holds it.
#[derive(Default)]
pub(super) struct Models {
    models: FxHashMap<*const ModelData, (Arc<ModelData>, Vec<Sent>)>,
    pictures: FxHashMap<*const Pixels, (Arc<Pixels>, wgpu::TextureView)>,
}

impl Models {
    pub fn forget_unused(&mut self) {
        self.models.retain(|_, (model, _)| Arc::strong_count(model) > 1);
        self.pictures.retain(|_, (pixels, _)| Arc::strong_count(pixels) > 1);
    }

    /// One for each of a model's geometries, once it has been sent.
    pub fn get(&self, model: *const ModelData) -> &[Sent] {
        &self.models[&model].1
    }

    pub fn send(
        &mut self,
        gpu: &Gpu,
        pipelines: &ScenePipelines,
        pane: &crate::Pane,
        model: &Arc<ModelData>,
    ) {
        if !self.models.contains_key(&Arc::as_ptr(model)) {
            let sent = model
                .geometries
                .iter()
                .map(|geometry| self.geometry(gpu, pipelines, pane, geometry))
                .collect();
            self.models.insert(Arc::as_ptr(model), (model.clone(), sent));
        }
    }

    fn geometry(
        &mut self,
        gpu: &Gpu,
        pipelines: &ScenePipelines,
        pane: &crate::Pane,
        geometry: &Geometry,
    ) -> Sent {
        use wgpu::BindingResource::{Sampler, TextureView};
        let buffer = |usage, bytes| crate::filled_buffer(&gpu.device, usage, bytes);
        let material = &geometry.material;
        let cutoff = if let Alpha::Cut(cutoff) = material.alpha { cutoff } else { 0.0 };
        let [red, green, blue] = material.emissive;
        let finish = [
            material.metallic,
            material.roughness,
            material.normal_scale,
            f32::from_bits(geometry.vertices.len() as u32),
        ];
        let numbers = [material.color, [red, green, blue, cutoff], finish];
        let uniform = buffer(wgpu::BufferUsages::UNIFORM, cast_slice(&numbers));

        let mut morphs = Table::default();
        morphs.write(
            gpu,
            &mut geometry
                .morphs
                .as_flattened()
                .iter()
                .map(|by| by.extend(0.0))
                .collect::<Vec<Vec4>>(),
        );
        let morphs = morphs.view().unwrap_or(&pipelines.blank);
        let [colors, normals, emission, finish] =
            material.textures.each_ref().map(|texture| match texture {
                Some(texture) => self.picture(gpu, pane, &texture.image),
                None => pipelines.blank.clone(),
            });
        let sampler = sampler(gpu, material.textures.iter().flatten().next());
        let resources = [
            (2, Sampler(&sampler)),
            (3, uniform.as_entire_binding()),
            (4, TextureView(morphs)),
            (5, TextureView(&colors)),
            (6, TextureView(&normals)),
            (7, TextureView(&emission)),
            (8, TextureView(&finish)),
        ];
        Sent {
            vertices: buffer(wgpu::BufferUsages::VERTEX, cast_slice(&geometry.vertices)),
            indices: buffer(wgpu::BufferUsages::INDEX, cast_slice(&geometry.indices)),
            count: geometry.indices.len() as u32,
            material: gpu.bind(&pipelines.material_layout, resources),
            features: Features::of(geometry),
        }
    }

    fn picture(&mut self, gpu: &Gpu, pane: &crate::Pane, image: &Image) -> wgpu::TextureView {
        match image {
            Image::Own(pixels) => self
                .pictures
                .entry(Arc::as_ptr(pixels))
                .or_insert_with(|| (pixels.clone(), mipmapped(gpu, pixels)))
                .1
                .clone(),
            Image::Frame(frame) => {
                let size = pane.content.frame(*frame).size * 2.0;
                mipmapped(
                    gpu,
                    &pane.media.frames[*frame as usize]
                        .pixels(size.as_uvec2().min(UVec2::splat(2048))),
                )
            }
        }
    }
}

pub(super) fn mipmapped(gpu: &Gpu, pixels: &Pixels) -> wgpu::TextureView {
    let smaller = |level: &Pixels| {
        // A device rounds the size of each level down.
        (level.size.max_element() > 1)
            .then(|| halved(level).cropped(UVec2::ZERO, (level.size / 2).max(UVec2::ONE)))
    };
    let all = std::iter::successors(Some(pixels.clone()), smaller);
    let levels: Vec<Pixels> =
        all.filter(|level| level.size.max_element() <= gpu.largest_texture).collect();
    let descriptor = wgpu::TextureDescriptor {
        mip_level_count: levels.len() as u32,
        ..crate::target::descriptor(
            levels[0].size,
            wgpu::TextureFormat::Rgba8Unorm,
            wgpu::TextureUsages::TEXTURE_BINDING,
        )
    };
    let bytes = levels.iter().map(|level| level.rgba.as_flattened()).collect::<Vec<_>>().concat();
    gpu.device
        .create_texture_with_data(&gpu.queue, &descriptor, Default::default(), &bytes)
        .create_view(&Default::default())
}

fn sampler(gpu: &Gpu, texture: Option<&Texture>) -> wgpu::Sampler {
    let [address_mode_u, address_mode_v] =
        texture.map_or([Wrap::Repeat; 2], |texture| texture.wrap).map(|wrap| match wrap {
            Wrap::Repeat => wgpu::AddressMode::Repeat,
            Wrap::Mirror => wgpu::AddressMode::MirrorRepeat,
            Wrap::Clamp => wgpu::AddressMode::ClampToEdge,
        });
    let pixelated = texture.is_some_and(|texture| texture.pixelated);
    gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        address_mode_u,
        address_mode_v,
        mag_filter: if pixelated { wgpu::FilterMode::Nearest } else { wgpu::FilterMode::Linear },
        min_filter: wgpu::FilterMode::Linear,
        mipmap_filter: if gpu.is_software {
            wgpu::MipmapFilterMode::Nearest
        } else {
            wgpu::MipmapFilterMode::Linear
        },
        anisotropy_clamp: if pixelated || gpu.is_software { 1 } else { 8 },
        ..Default::default()
    })
}
