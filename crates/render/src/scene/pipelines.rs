//! A pipeline for each mix of features, so that a surface pays only for those that it has.

use super::gather::Instance;
use crate::gpu::{Gpu, SAMPLER, texture_binding};
use crate::pipelines::{Pipelines, blend_state};
use firecrest_core::media::Pixels;
use firecrest_core::model::{Alpha, Geometry, Vertex};
use firecrest_core::{Blend, UVec2};
use wgpu::{ShaderStages, vertex_attr_array};

pub(super) const DEPTH: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;
const WGSL: &str = concat!(include_str!("../wgsl/atlas.wgsl"), include_str!("../wgsl/scene.wgsl"));

bitflags::bitflags! {
    /// The first twelve are constants of the shader.
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
    pub(super) struct Features: u16 {
        const SKINNED = 1;
        const MORPHED = 1 << 1;
        const TEXTURED = 1 << 2;
        const BUMPY = 1 << 3;
        const EMITS = 1 << 4;
        const WEATHERED = 1 << 5;
        const SHINY = 1 << 6;
        const UNLIT = 1 << 7;
        const CUT = 1 << 8;
        const BLENDED = 1 << 9;
        const SUN_SHADOW = 1 << 10;
        const LAMP_SHADOW = 1 << 11;
        const DOUBLE_SIDED = 1 << 12;
        const MIRRORED = 1 << 13;
        const FADED = 1 << 14;
    }
}

impl Features {
    pub fn of(Geometry { material, morphs, .. }: &Geometry) -> Self {
        let [textured, bumpy, emits, weathered] = material.textures.each_ref().map(Option::is_some);
        let all = [
            (Self::MORPHED, !morphs.is_empty()),
            (Self::TEXTURED, textured),
            (Self::BUMPY, bumpy),
            (Self::EMITS, emits),
            (Self::WEATHERED, weathered),
            (Self::SHINY, weathered || material.roughness < 0.85),
            (Self::UNLIT, material.unlit),
            (Self::CUT, matches!(material.alpha, Alpha::Cut(_))),
            (Self::BLENDED, material.alpha == Alpha::Blend),
            (Self::DOUBLE_SIDED, material.double_sided),
        ];
        all.into_iter().filter(|feature| feature.1).map(|feature| feature.0).collect()
    }
}

/// What a pipeline draws.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Job {
    Model(Features),
    Shadow(Features),
    Billboard(Blend),
}

pub(super) struct ScenePipelines {
    pub scene_layout: wgpu::BindGroupLayout,
    pub material_layout: wgpu::BindGroupLayout,
    /// Takes the place of a texture that is not read.
    pub blank: wgpu::TextureView,
    samples: u32,
    module: wgpu::ShaderModule,
    made: Vec<(Job, wgpu::RenderPipeline)>,
}

impl ScenePipelines {
    pub fn new(gpu: &Gpu, samples: u32) -> Self {
        let uniform = |has_dynamic_offset| wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset,
            min_binding_size: None,
        };
        let [table, picture] = [false, true]
            .map(|filterable| texture_binding(filterable, wgpu::TextureViewDimension::D2));
        let depths = wgpu::BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Depth,
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let (vertex, fragment, both) =
            (ShaderStages::VERTEX, ShaderStages::FRAGMENT, ShaderStages::VERTEX_FRAGMENT);
        let comparing = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Comparison);
        let mut material =
            vec![(2, fragment, SAMPLER), (3, both, uniform(false)), (4, vertex, table)];
        material.extend((5..9).map(|binding| (binding, fragment, picture)));
        Self {
            scene_layout: gpu.layout(&[
                (0, both, uniform(true)),
                (1, vertex, table),
                (2, fragment, depths),
                (3, fragment, comparing),
            ]),
            material_layout: gpu.layout(&material),
            blank: super::models::mipmapped(gpu, &Pixels::from_fn(UVec2::ONE, |_, _| [255; 4])),
            samples,
            module: gpu.module(WGSL),
            made: Vec::with_capacity(64),
        }
    }

    pub fn get(&mut self, gpu: &Gpu, flat: &Pipelines, job: Job) -> &wgpu::RenderPipeline {
        let index = self.made.iter().position(|made| made.0 == job).unwrap_or_else(|| {
            self.made.push((job, self.make(gpu, flat, job)));
            self.made.len() - 1
        });
        &self.made[index].1
    }

    fn make(&self, gpu: &Gpu, flat: &Pipelines, job: Job) -> wgpu::RenderPipeline {
        let (features, blend) = match job {
            Job::Model(features) => (
                features,
                features.intersects(Features::BLENDED | Features::FADED).then_some(Blend::Normal),
            ),
            // A lamp's faces are not all of one handedness.
            Job::Shadow(features) => (features | Features::DOUBLE_SIDED, None),
            Job::Billboard(blend) => (Features::DOUBLE_SIDED | Features::BLENDED, Some(blend)),
        };
        let constants: Vec<_> = Features::all()
            .iter_names()
            .take(12)
            .map(|(name, flag)| (name, f64::from(u8::from(features.contains(flag)))))
            .collect();
        let compilation_options =
            wgpu::PipelineCompilationOptions { constants: &constants, ..Default::default() };
        let instances = Some(wgpu::VertexBufferLayout {
            array_stride: size_of::<Instance>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &vertex_attr_array![6 => Float32x4, 7 => Float32x4, 8 => Float32x4, 9 => Unorm8x4, 10 => Unorm8x4, 11 => Uint32x3],
        });
        let vertices = Some(wgpu::VertexBufferLayout {
            array_stride: size_of::<Vertex>() as u64,
            step_mode: wgpu::VertexStepMode::Vertex,
            attributes: &vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x2, 3 => Unorm8x4, 4 => Uint16x4, 5 => Unorm16x4],
        });
        let (is_billboard, is_shadow, buffers) = (
            matches!(job, Job::Billboard(_)),
            matches!(job, Job::Shadow(_)),
            [instances, vertices],
        );
        let pictures = if is_billboard { &flat.atlas_layout } else { &self.material_layout };
        let layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&self.scene_layout), Some(pictures)],
            ..Default::default()
        });
        let target =
            [Some(wgpu::ColorTargetState { blend: blend.map(blend_state), ..flat.format.into() })];
        let (vertex, fragment) = match job {
            Job::Model(_) => ("model_vertex", Some(("model_fragment", &target[..]))),
            Job::Shadow(_) => (
                "model_vertex",
                features.contains(Features::CUT).then_some(("shadow_fragment", &[][..])),
            ),
            Job::Billboard(_) => ("billboard_vertex", Some(("billboard_fragment", &target[..]))),
        };
        gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(vertex),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module: &self.module,
                entry_point: Some(vertex),
                compilation_options: compilation_options.clone(),
                buffers: &buffers[..if is_billboard { 1 } else { 2 }],
            },
            fragment: fragment.map(|(name, targets)| wgpu::FragmentState {
                module: &self.module,
                entry_point: Some(name),
                compilation_options,
                targets,
            }),
            primitive: wgpu::PrimitiveState {
                topology: if is_billboard {
                    wgpu::PrimitiveTopology::TriangleStrip
                } else {
                    wgpu::PrimitiveTopology::TriangleList
                },
                front_face: if features.contains(Features::MIRRORED) {
                    wgpu::FrontFace::Cw
                } else {
                    wgpu::FrontFace::Ccw
                },
                cull_mode: (!features.contains(Features::DOUBLE_SIDED)).then_some(wgpu::Face::Back),
                ..Default::default()
            },
            depth_stencil: Some(wgpu::DepthStencilState {
                format: DEPTH,
                depth_write_enabled: Some(!features.contains(Features::BLENDED)),
                depth_compare: Some(wgpu::CompareFunction::LessEqual),
                stencil: Default::default(),
                bias: if is_shadow {
                    wgpu::DepthBiasState { constant: 16, slope_scale: 1.5, clamp: 0.0 }
                } else {
                    Default::default()
                },
            }),
            multisample: wgpu::MultisampleState {
                count: if is_shadow { 1 } else { self.samples },
                ..Default::default()
            },
            multiview_mask: None,
            cache: None,
        })
    }
}
