//! Paths as triangles, with an edge that fades over one pixel.
//!
//! Lyon gives the triangles. The sides that only one triangle has are the outline, whatever holes or
//! crossings the path has; each is moved in by half a pixel and given a fringe.

use crate::batch::View;
use bytemuck::{Pod, Zeroable};
use firecrest_core::canvas::{Path, Step};
use firecrest_core::{Color, Vec2};
use lyon_tessellation::math::point;
use lyon_tessellation::path::PathEvent;
use lyon_tessellation::{
    BuffersBuilder, FillOptions, FillTessellator, FillVertex, LineCap, LineJoin, StrokeOptions,
    StrokeTessellator, StrokeVertex, VertexBuffers,
};

/// How far a flattened curve may stray, in physical pixels.
const TOLERANCE: f32 = 0.1;

/// Points are kept this near the screen, in physical pixels, so that flattening ends.
const FARTHEST: f32 = 1e6;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Vertex {
    at: Vec2,
    color: Color,
}

#[derive(Default)]
pub(crate) struct Paths {
    pub vertices: Vec<Vertex>,
    fill: FillTessellator,
    stroke: StrokeTessellator,
    events: Vec<PathEvent>,
    mesh: VertexBuffers<Vec2, u32>,
    /// Each triangle's sides: their ends, lower first, and the corner across from them.
    sides: Vec<[u32; 3]>,
    /// For each point, the sum and the number of the outward normals that meet there.
    normals: Vec<(Vec2, f32)>,
}

impl Paths {
    pub fn add(&mut self, path: &Path, steps: &[Step], view: &View) {
        self.trace(&steps[path.steps.clone()], view);
        self.mesh.clear();
        let (events, width) =
            (self.events.iter().copied(), (path.stroke * view.scale).min(FARTHEST));
        let result = if width == 0.0 {
            let corner = |vertex: FillVertex| Vec2::from(vertex.position().to_array());
            self.fill.tessellate(
                events,
                &FillOptions::tolerance(TOLERANCE),
                &mut BuffersBuilder::new(&mut self.mesh, corner),
            )
        } else {
            let options = StrokeOptions::tolerance(TOLERANCE).with_line_width(width.max(1.0));
            let options = options.with_line_join(LineJoin::Round).with_line_cap(LineCap::Round);
            let corner = |vertex: StrokeVertex| Vec2::from(vertex.position().to_array());
            self.stroke.tessellate(
                events,
                &options,
                &mut BuffersBuilder::new(&mut self.mesh, corner),
            )
        };
        if result.is_ok() {
            // A line thinner than a pixel is drawn one pixel wide, and fainter.
            self.feather(if width == 0.0 { path.color } else { path.color.faded(width) });
        }
    }

    fn trace(&mut self, steps: &[Step], view: &View) {
        let place = |at: Vec2| {
            let at = (at * view.scale + view.offset)
                .clamp(Vec2::splat(-FARTHEST), Vec2::splat(FARTHEST));
            point(at.x, at.y)
        };
        self.events.clear();
        let (mut first, mut from, mut open) = (point(0.0, 0.0), point(0.0, 0.0), false);
        for &step in steps.iter().chain(&[Step::Move(Vec2::ZERO)]) {
            let draws = matches!(step, Step::Line(_) | Step::Curve(..));
            if draws && !open {
                self.events.push(PathEvent::Begin { at: from });
            } else if open && !draws {
                self.events.push(PathEvent::End { last: from, first, close: step == Step::Close });
            }
            open = draws;
            match step {
                Step::Move(to) => (first, from) = (place(to), place(to)),
                Step::Close => from = first,
                Step::Line(to) => self.events.push(PathEvent::Line {
                    from: std::mem::replace(&mut from, place(to)),
                    to: from,
                }),
                Step::Curve(a, b, to) => {
                    let (start, to) = (std::mem::replace(&mut from, place(to)), place(to));
                    self.events.push(PathEvent::Cubic {
                        from: start,
                        ctrl1: place(a),
                        ctrl2: place(b),
                        to,
                    });
                }
            }
        }
    }

    fn feather(&mut self, color: Color) {
        let VertexBuffers { vertices: points, indices } = &self.mesh;
        self.sides.clear();
        for &[a, b, c] in indices.as_chunks().0 {
            self.sides
                .extend([[a, b, c], [b, c, a], [c, a, b]].map(|[a, b, c]| [a.min(b), a.max(b), c]));
        }
        self.sides.sort_unstable();
        let outline = || {
            self.sides
                .chunk_by(|a, b| a[..2] == b[..2])
                .filter(|same| same.len() == 1)
                .map(|same| same[0])
        };

        self.normals.clear();
        self.normals.resize(points.len(), (Vec2::ZERO, 0.0));
        for side in outline() {
            let [a, b, across] = side.map(|index| points[index as usize]);
            let normal = (b - a).perp().normalize_or_zero();
            for end in &side[..2] {
                let (sum, count) = &mut self.normals[*end as usize];
                (*sum, *count) = (*sum - normal * normal.dot(across - a).signum(), *count + 1.0);
            }
        }
        let vertex = |index: u32, outer: bool| {
            let (sum, count) = self.normals[index as usize];
            // A mitre of half a pixel, cut short at sharp corners.
            let mean = sum / count.max(1.0);
            let mitre = mean / mean.length_squared().max(0.25) / 2.0;
            let at = points[index as usize] + if outer { mitre } else { -mitre };
            Vertex { at, color: if outer { color.faded(0.0) } else { color } }
        };
        self.vertices.extend(indices.iter().map(|&index| vertex(index, false)));
        for [a, b, _] in outline() {
            let fringe = [(a, false), (b, false), (a, true), (a, true), (b, false), (b, true)];
            self.vertices.extend(fringe.map(|(index, outer)| vertex(index, outer)));
        }
    }
}
