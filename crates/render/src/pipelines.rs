//! How each form of thing is drawn, in each blend mode.

use crate::atlas::Atlas;
use crate::batch::{Source, View};
use crate::gpu::Gpu;
use crate::offscreen::Offscreens;
use firecrest_core::Blend;
use wgpu::{BlendFactor, vertex_attr_array};

pub(crate) const DRAW_WGSL: &str =
    concat!(include_str!("wgsl/atlas.wgsl"), include_str!("wgsl/draw.wgsl"));

/// The kinds of vertices that there are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Stamp,
    Quad,
    Shape,
    Mesh,
    Show,
}

impl Form {
    /// What its entry points begin with, and the source whose items have its layout.
    fn name(self) -> (&'static str, Source) {
        match self {
            Self::Stamp => ("stamp", Source::Stamps),
            Self::Quad => ("quad", Source::Quads),
            Self::Shape => ("shape", Source::Shapes),
            Self::Mesh => ("mesh", Source::Triangles),
            Self::Show => ("show", Source::Shows),
        }
    }

    fn attributes(self) -> &'static [wgpu::VertexAttribute] {
        match self {
            Self::Stamp => &const { vertex_attr_array![0 => Float32x2, 1 => Uint32] },
            Self::Quad => {
                &const { vertex_attr_array![0 => Float32x2, 1 => Uint32, 2 => Unorm8x4, 3 => Float32x4] }
            }
            Self::Shape => {
                &const {
                    vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Float32x2, 3 => Float32x2, 4 => Unorm8x4]
                }
            }
            Self::Mesh => &const { vertex_attr_array![0 => Float32x2, 1 => Unorm8x4] },
            Self::Show => {
                &const {
                    vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x2, 3 => Unorm8x4]
                }
            }
        }
    }
}

pub(crate) struct Pipelines {
    pub view_layout: wgpu::BindGroupLayout,
    pub atlas_layout: wgpu::BindGroupLayout,
    pub show_layout: wgpu::BindGroupLayout,
    /// Of the window, and of all off-screen surfaces.
    pub format: wgpu::TextureFormat,
    module: wgpu::ShaderModule,
    made: Vec<((Form, Blend), wgpu::RenderPipeline)>,
}

impl Pipelines {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let ty = wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: true,
            min_binding_size: wgpu::BufferSize::new(size_of::<View>() as u64),
        };
        Self {
            view_layout: gpu.layout(&[(0, wgpu::ShaderStages::VERTEX_FRAGMENT, ty)]),
            atlas_layout: Atlas::layout(gpu),
            show_layout: Offscreens::layout(gpu),
            format,
            module: gpu.module(DRAW_WGSL),
            made: Vec::with_capacity(32),
        }
    }

    /// One without a maker's shader. Each is made when it is first needed.
    pub fn plain(&mut self, gpu: &Gpu, form: Form, blend: Blend) -> &wgpu::RenderPipeline {
        let index =
            self.made.iter().position(|made| made.0 == (form, blend)).unwrap_or_else(|| {
                let [vertex, fragment] =
                    ["vertex", "fragment"].map(|stage| format!("{}_{stage}", form.name().0));
                self.made.push((
                    (form, blend),
                    self.make(gpu, &self.module, [&vertex, &fragment], form, blend),
                ));
                self.made.len() - 1
            });
        &self.made[index].1
    }

    /// One from a module that has a maker's shader.
    pub fn shaded(
        &self,
        gpu: &Gpu,
        module: &wgpu::ShaderModule,
        form: Form,
        blend: Blend,
    ) -> wgpu::RenderPipeline {
        let prefix = if matches!(form, Form::Stamp | Form::Quad) { "shaded_" } else { "" };
        self.make(
            gpu,
            module,
            [&format!("{prefix}{}_vertex", form.name().0), "shaded_fragment"],
            form,
            blend,
        )
    }

    fn make(
        &self,
        gpu: &Gpu,
        module: &wgpu::ShaderModule,
        [vertex, fragment]: [&str; 2],
        form: Form,
        blend: Blend,
    ) -> wgpu::RenderPipeline {
        let pictures = if form == Form::Show { &self.show_layout } else { &self.atlas_layout };
        let layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&self.view_layout), Some(pictures)],
            ..Default::default()
        });
        let (step_mode, topology) = match form {
            Form::Mesh => (wgpu::VertexStepMode::Vertex, wgpu::PrimitiveTopology::TriangleList),
            _ => (wgpu::VertexStepMode::Instance, wgpu::PrimitiveTopology::TriangleStrip),
        };
        let array_stride = form.name().1.item_size() as u64;
        let target =
            wgpu::ColorTargetState { blend: Some(blend_state(blend)), ..self.format.into() };
        gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(vertex),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(vertex),
                compilation_options: Default::default(),
                buffers: &[Some(wgpu::VertexBufferLayout {
                    array_stride,
                    step_mode,
                    attributes: form.attributes(),
                })],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(fragment),
                compilation_options: Default::default(),
                targets: &[Some(target)],
            }),
            primitive: wgpu::PrimitiveState { topology, ..Default::default() },
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }
}

/// For premultiplied colours. Light and shade leave opacity alone, so that they work as well on a
/// see-through surface that is shown later.
pub(crate) fn blend_state(blend: Blend) -> wgpu::BlendState {
    use BlendFactor::{Dst, One, OneMinusSrc, OneMinusSrcAlpha, Zero};
    let (over, kept, cut) = ((One, OneMinusSrcAlpha), (Zero, One), (Zero, OneMinusSrcAlpha));
    let factors = match blend {
        Blend::Normal => [over, over],
        Blend::Add => [(One, One), kept],
        Blend::Multiply => [(Dst, OneMinusSrcAlpha), kept],
        Blend::Screen => [(One, OneMinusSrc), kept],
        Blend::Erase => [cut, cut],
    };
    let [color, alpha] = factors.map(|(src_factor, dst_factor)| wgpu::BlendComponent {
        src_factor,
        dst_factor,
        operation: wgpu::BlendOperation::Add,
    });
    wgpu::BlendState { color, alpha }
}
