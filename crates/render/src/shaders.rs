//! A game's own shaders. One that is faulty is reported once, and left out.

use crate::gpu::Gpu;
use crate::pipelines::{DRAW_WGSL, Form, Pipelines};
use firecrest_core::media::{Media, ShaderData};
use firecrest_core::{Blend, Fault};
use std::error::Error;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use wgpu::naga;

const MOST_BYTES: usize = 256 << 10;
const REMEDY: &str = "Correct it there. Until then the game is drawn without this shader.";

pub(crate) struct Shaders {
    /// One for each of the media's.
    programs: Vec<Program>,
}

struct Program {
    data: ShaderData,
    faulty: bool,
    variants: Vec<Variant>,
}

struct Variant {
    key: (Form, Blend),
    pipeline: wgpu::RenderPipeline,
    /// Whether the device has taken it. A browser tells some frames later, and drawing with one that
    /// it refused would lose the whole frame.
    verdict: Option<Pin<Box<dyn Future<Output = Option<Fault>>>>>,
}

impl Shaders {
    /// Checks all of a game's shaders, so that a fault shows at once and not in its last level.
    pub fn new(media: &Media, faults: &mut Vec<Fault>) -> Self {
        let program = |data: &ShaderData| {
            let faulty = shader_fault(data).map(|fault| faults.push(fault)).is_some();
            Program { data: data.clone(), faulty, variants: Vec::new() }
        };
        Self { programs: media.shaders.iter().map(program).collect() }
    }

    /// The pipeline for a shader, if that is sound and ready.
    pub fn pipeline(
        &mut self,
        gpu: &Gpu,
        pipelines: &Pipelines,
        (shader, form, blend): (u32, Form, Blend),
        faults: &mut Vec<Fault>,
    ) -> Option<&wgpu::RenderPipeline> {
        let Program { data, faulty, variants } = &mut self.programs[shader as usize];
        let source = data.source.as_ref().ok().filter(|_| !*faulty)?;
        let index =
            variants.iter().position(|variant| variant.key == (form, blend)).unwrap_or_else(|| {
                variants.push(Variant::new(gpu, pipelines, source, form, blend));
                variants.len() - 1
            });
        let Variant { pipeline, verdict, .. } = &mut variants[index];
        if let Some(coming) = verdict {
            let Poll::Ready(fault) = coming.as_mut().poll(&mut Context::from_waker(Waker::noop()))
            else {
                return None;
            };
            (*verdict, *faulty) = (None, fault.is_some());
            faults.extend(fault.map(|fault| fault.in_file(&data.file)));
        }
        (!*faulty).then_some(pipeline)
    }
}

impl Variant {
    fn new(gpu: &Gpu, pipelines: &Pipelines, source: &str, form: Form, blend: Blend) -> Self {
        let filters = [wgpu::ErrorFilter::Validation, wgpu::ErrorFilter::Internal];
        let [outer, inner] = filters.map(|filter| gpu.device.push_error_scope(filter));
        let pipeline = pipelines.shaded(gpu, &gpu.module(&(prelude(form) + source)), form, blend);
        let (internal, invalid) = (inner.pop(), outer.pop());
        let verdict = async {
            let error = invalid.await.or(internal.await)?;
            Some(Fault::new(format!("the graphics driver refuses it: {error}"), REMEDY))
        };
        Self { key: (form, blend), pipeline, verdict: Some(Box::pin(verdict)) }
    }
}

/// The engine's part of a shader. The maker's follows it.
fn prelude(form: Form) -> String {
    let own = match form {
        Form::Show => include_str!("wgsl/shaded_show.wgsl"),
        Form::Shape => include_str!("wgsl/shaded_shape.wgsl"),
        _ => include_str!("wgsl/shaded_sprite.wgsl"),
    };
    [DRAW_WGSL, include_str!("wgsl/shaded.wgsl"), own].concat()
}

/// What is wrong with a shader, as far as can be told without a device.
pub fn shader_fault(data: &ShaderData) -> Option<Fault> {
    let checked = data.source.as_ref().map_err(Fault::clone).and_then(|source| check(source));
    Some(checked.err()?.in_file(&data.file))
}

fn check(source: &str) -> Result<(), Fault> {
    if source.len() > MOST_BYTES {
        return Err(Fault::new("the shader is larger than 256 KiB", "Use a smaller one."));
    }
    let whole = prelude(Form::Quad) + source;
    let own_start = whole.len() - source.len();
    let fault = |problem: String, spans: &mut dyn Iterator<Item = naga::Span>| {
        let own = spans.filter_map(|span| span.to_range()?.start.checked_sub(own_start)).next();
        let Some(before) = own.and_then(|offset| source.get(..offset)) else {
            let problem = "it has no `fn shade(pixel: Pixel) -> vec4f`";
            return Fault::new(problem, REMEDY).at_line(1, 1);
        };
        let line = before.rsplit('\n').next().unwrap_or_default();
        Fault::new(problem, REMEDY).at_line(before.split('\n').count(), line.chars().count() + 1)
    };
    let module = naga::front::wgsl::parse_str(&whole)
        .map_err(|error| fault(error.message().into(), &mut error.labels().map(|label| label.0)))?;
    let mut validator =
        naga::valid::Validator::new(Default::default(), naga::valid::Capabilities::empty());
    validator.validate(&module).map(drop).map_err(|error| {
        // Both go from the function down to the expression.
        let causes =
            std::iter::successors(Some(error.as_inner() as &dyn Error), |&error| error.source());
        let spans: Vec<_> = error.spans().map(|span| span.0).collect();
        fault(
            causes.last().map(ToString::to_string).unwrap_or_default(),
            &mut spans.into_iter().rev(),
        )
    })
}
