//! A mesh's triangles.

use super::material::srgb;
use super::{Reader, damaged, too_many};
use firecrest_core::model::{Geometry, Vertex};
use firecrest_core::{Color, Fault, Vec2, Vec3};
use gltf_json::mesh::{Mode, Primitive, Semantic};
use gltf_json::validation::Checked::Valid;
use gltf_json::{Accessor, Index};

/// What the smallest texture that every device has can hold.
const MOST_MORPHS: usize = 2 << 20;

impl Reader<'_> {
    /// Nothing for a primitive that has no triangles.
    pub(super) fn geometry(
        &mut self,
        primitive: &Primitive,
        place: &str,
    ) -> Result<Option<Geometry>, Fault> {
        let attribute = |name| primitive.attributes.get(&Valid(name)).copied();
        let Valid(mode @ (Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan)) =
            primitive.mode
        else {
            self.omit(place, "a mesh of points or lines");
            return Ok(None);
        };
        let Some(positions) = attribute(Semantic::Positions) else { return Ok(None) };
        if attribute(Semantic::Joints(1)).is_some() {
            self.omit(place, "a fifth joint on a vertex");
        }
        let positions = self.numbers(positions, &[3])?.0;
        self.spend(positions.len() / 3 * size_of::<Vertex>() / 4)?;
        let mut vertices: Vec<Vertex> =
            positions.chunks(3).map(|at| Vertex::at(Vec3::from_slice(at))).collect();
        let mut set = |name, widths: &[usize], set: fn(&mut Vertex, &[f32])| {
            self.fill(attribute(name), widths, &mut vertices, set)
        };
        set(Semantic::Normals, &[3], |vertex, normal| vertex.normal = Vec3::from_slice(normal))?;
        set(Semantic::TexCoords(0), &[2], |vertex, uv| vertex.uv = Vec2::from_slice(uv))?;
        set(Semantic::Colors(0), &[3, 4], |vertex, color| {
            let channels = [
                srgb(color[0]),
                srgb(color[1]),
                srgb(color[2]),
                color.get(3).copied().unwrap_or(1.0),
            ];
            let [r, g, b, a] = channels.map(|channel| (channel * 255.0 + 0.5) as u8);
            vertex.color = Color::rgba(r, g, b, a);
        })?;
        set(Semantic::Joints(0), &[4], |vertex, joints| {
            vertex.joints = [0, 1, 2, 3].map(|slot| joints[slot] as u16)
        })?;
        set(Semantic::Weights(0), &[4], |vertex, weights| {
            let total = weights.iter().sum::<f32>().max(f32::MIN_POSITIVE);
            vertex.weights =
                [0, 1, 2, 3].map(|slot| (weights[slot] / total * 65_535.0 + 0.5) as u16);
        })?;

        let (targets, mut morphs) = (primitive.targets.as_deref().unwrap_or_default(), Vec::new());
        if targets.len().saturating_mul(vertices.len()) > MOST_MORPHS {
            return Err(
                too_many("vertices in the morph targets of one mesh", MOST_MORPHS).at(place)
            );
        }
        for target in targets {
            let mut moves = vec![[Vec3::ZERO; 2]; vertices.len()];
            self.spend(6 * moves.len())?;
            self.fill(target.positions, &[3], &mut moves, |own, by| own[0] = Vec3::from_slice(by))?;
            self.fill(target.normals, &[3], &mut moves, |own, by| own[1] = Vec3::from_slice(by))?;
            morphs.append(&mut moves);
        }

        let corners: Vec<u32> = match primitive.indices {
            Some(indices) => {
                self.numbers(indices, &[1])?.0.into_iter().map(|index| index as u32).collect()
            }
            None => (0..vertices.len() as u32).collect(),
        };
        if corners.iter().any(|&corner| corner as usize >= vertices.len()) {
            return Err(damaged(place, "a triangle names a vertex that is not there"));
        }
        self.spend(corners.len() * if mode == Mode::Triangles { 1 } else { 3 })?;
        let (indices, material) = (triangles(corners, mode), self.material(primitive.material)?);
        Ok((!indices.is_empty()).then_some(Geometry { vertices, indices, morphs, material }))
    }

    /// Gives each of some items its own numbers from an accessor, if there is one.
    fn fill<T>(
        &mut self,
        accessor: Option<Index<Accessor>>,
        widths: &[usize],
        items: &mut [T],
        set: fn(&mut T, &[f32]),
    ) -> Result<(), Fault> {
        let Some(accessor) = accessor else { return Ok(()) };
        let (numbers, width) = self.numbers(accessor, widths)?;
        if numbers.len() != items.len() * width {
            return Err(damaged(
                format!("accessors[{accessor}]"),
                "it does not have one item for each vertex",
            ));
        }
        items.iter_mut().zip(numbers.chunks(width)).for_each(|(item, own)| set(item, own));
        Ok(())
    }
}

fn triangles(mut corners: Vec<u32>, mode: Mode) -> Vec<u32> {
    let threes = corners.windows(3);
    match mode {
        Mode::TriangleStrip => threes
            .enumerate()
            .flat_map(|(nth, three)| [three[0], three[1 + nth % 2], three[2 - nth % 2]])
            .collect(),
        Mode::TriangleFan => threes.flat_map(|three| [corners[0], three[1], three[2]]).collect(),
        _ => {
            corners.truncate(corners.len() / 3 * 3);
            corners
        }
    }
}
