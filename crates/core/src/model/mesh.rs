//! Models that are made in code.

use super::{Alpha, Geometry, Image, ModelData, Node, Part, Placement, Texture, Vertex, Wrap};
use crate::math::{PI, TAU};
use crate::{Content, Sprite};
use glam::{Vec2, Vec3, vec2, vec3};
use std::sync::Arc;

/// Triangles to draw with `canvas.mesh`. Make one once, in `About::prepare`: it is sent to the
/// graphics device when it is first drawn, and cloning it is cheap.
#[derive(Clone, Debug)]
pub struct Mesh(pub(crate) Arc<ModelData>);

impl Mesh {
    /// From corners, and three of them for each triangle, anticlockwise as seen from outside.
    ///
    /// # Panics
    /// If a triangle names a corner that there is not.
    pub fn new(vertices: Vec<Vertex>, triangles: impl IntoIterator<Item = [u32; 3]>) -> Self {
        let indices: Vec<u32> = triangles.into_iter().flatten().collect();
        assert!(
            indices.iter().all(|&index| (index as usize) < vertices.len()),
            "a triangle names a missing vertex"
        );
        let model = ModelData {
            nodes: vec![Node { parent: None, rest: Placement::SAME, weights: 0..0 }],
            parts: vec![Part { node: 0, geometry: 0, skin: None }],
            geometries: vec![Geometry { vertices, indices, ..Geometry::default() }],
            ..ModelData::default()
        };
        Self(Arc::new(model.measured()))
    }

    /// A sheet of so many cells across and down, such as a landscape. `corner` gives the vertex for
    /// each place from (0, 0) to (1, 1). Seen from outside, that is from top left to bottom right.
    pub fn sheet(columns: u16, rows: u16, corner: impl Fn(Vec2) -> Vertex) -> Self {
        let (columns, rows) = (u32::from(columns.max(1)), u32::from(rows.max(1)));
        let places = (0..=rows).flat_map(|y| {
            (0..=columns).map(move |x| vec2(x as f32 / columns as f32, y as f32 / rows as f32))
        });
        let cells = (0..rows).flat_map(|y| (0..columns).map(move |x| y * (columns + 1) + x));
        Self::new(
            places.map(corner).collect(),
            cells.flat_map(|first| quad(first, first + columns + 1)),
        )
    }

    /// A level rectangle around the origin, that faces up.
    pub fn plane(size: Vec2) -> Self {
        Self::sheet(1, 1, |uv| Vertex {
            uv,
            normal: Vec3::Y,
            ..Vertex::at(vec3((uv.x - 0.5) * size.x, 0.0, (uv.y - 0.5) * size.y))
        })
    }

    /// A ball around the origin.
    pub fn sphere(radius: f32) -> Self {
        Self::sheet(32, 16, |uv| {
            let [around, down] = [uv.x * TAU, uv.y * PI].map(Vec2::from_angle);
            let normal = vec3(around.y * down.y, down.x, around.x * down.y);
            Vertex { uv, normal, ..Vertex::at(normal * radius) }
        })
    }

    /// A block around the origin. Each side has the whole texture.
    pub fn cuboid(size: Vec3) -> Self {
        let sides = [Vec3::X, Vec3::NEG_X, Vec3::Y, Vec3::NEG_Y, Vec3::Z, Vec3::NEG_Z]
            .into_iter()
            .flat_map(|normal| {
                let right = Vec3::Y.cross(normal).normalize_or(Vec3::X);
                [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|uv| {
                    let on_cube =
                        normal / 2.0 + right * (uv.x - 0.5) + right.cross(normal) * (uv.y - 0.5);
                    Vertex { uv, normal, ..Vertex::at(on_cube * size) }
                })
            });
        Self::new(sides.collect(), (0..6).flat_map(|side| quad(4 * side, 4 * side + 2)))
    }

    /// The same mesh, covered in a picture that repeats. Where that is see-through, it has holes.
    pub fn textured(mut self, content: &Content, sprite: impl Into<Sprite>) -> Self {
        let image = content.sprite_row(sprite.into()).map(|row| Image::Frame(row.first_frame));
        let material = &mut Arc::make_mut(&mut self.0).geometries[0].material;
        material.textures[0] =
            image.map(|image| Texture { image, wrap: [Wrap::Repeat; 2], pixelated: false });
        material.alpha = Alpha::Cut(0.5);
        self
    }
}

/// From the indices of its two left corners. The right ones follow those.
fn quad(top: u32, bottom: u32) -> [[u32; 3]; 2] {
    [[top, bottom, top + 1], [top + 1, bottom, bottom + 1]]
}
