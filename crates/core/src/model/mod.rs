//! Models as plain data: what a glTF file or a mesh made in code comes to.

mod mesh;
mod pose;

pub use mesh::Mesh;
pub use pose::{Playing, Pose};

use crate::Color;
use crate::media::Pixels;
use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Quat, Vec2, Vec3};
use std::ops::Range;
use std::sync::Arc;

/// One corner of some triangles.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    /// Where it is.
    pub position: Vec3,
    /// Points out of the surface. If it is zero, each triangle is lit as flat.
    pub normal: Vec3,
    /// Its place in the texture, from (0, 0) at the top left to (1, 1).
    pub uv: Vec2,
    /// Multiplies the material's colour.
    pub color: Color,
    /// Indices into its part's skin.
    pub joints: [u16; 4],
    /// How much each of those moves it. They add up to 65,535.
    pub weights: [u16; 4],
}

impl Vertex {
    /// White, on flat triangles.
    pub fn at(position: Vec3) -> Self {
        Self { position, color: Color::WHITE, ..Self::zeroed() }
    }
}

/// Triangles that share a material.
#[derive(Clone, Debug, Default)]
pub struct Geometry {
    /// Their corners.
    pub vertices: Vec<Vertex>,
    /// Three for each, anticlockwise as seen from outside.
    pub indices: Vec<u32>,
    /// For each morph target in turn, what it adds to each vertex's position and normal.
    pub morphs: Vec<[Vec3; 2]>,
    /// How they look.
    pub material: Material,
}

/// What a material does with its colour's opacity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Alpha {
    /// Ignores it.
    Opaque,
    /// Leaves out what has less than this.
    Cut(f32),
    /// Lets what is behind show through.
    Blend,
}

/// How a surface looks. Its colours are sRGB.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "they mean what they do in glTF")]
pub struct Material {
    pub color: [f32; 4],
    pub emissive: [f32; 3],
    pub metallic: f32,
    pub roughness: f32,
    pub normal_scale: f32,
    pub alpha: Alpha,
    pub double_sided: bool,
    pub unlit: bool,
    /// For colour, normals, emission, and roughness with metalness.
    pub textures: [Option<Texture>; 4],
}

impl Default for Material {
    fn default() -> Self {
        Self {
            color: [1.0; 4],
            emissive: [0.0; 3],
            metallic: 0.0,
            roughness: 1.0,
            normal_scale: 1.0,
            alpha: Alpha::Opaque,
            double_sided: false,
            unlit: false,
            textures: Default::default(),
        }
    }
}

/// A picture on a surface.
#[derive(Clone, Debug)]
pub struct Texture {
    /// What it shows.
    pub image: Image,
    /// What lies past its edges, across and down.
    pub wrap: [Wrap; 2],
    /// Whether its pixels stay square from close by.
    pub pixelated: bool,
}

/// Where a texture's pixels are.
#[derive(Clone, Debug)]
pub enum Image {
    /// Here. Their colour is not multiplied by their opacity.
    Own(Arc<Pixels>),
    /// In the content's frame of this number.
    Frame(u32),
}

/// What lies past a texture's edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Wrap {
    Repeat,
    Mirror,
    Clamp,
}

/// Where a node is in its parent.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Placement {
    pub translation: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
}

impl Placement {
    /// Where its parent is.
    pub(crate) const SAME: Self =
        Self { translation: Vec3::ZERO, rotation: Quat::IDENTITY, scale: Vec3::ONE };

    /// The same as a matrix.
    pub fn matrix(&self) -> Affine3A {
        Affine3A::from_scale_rotation_translation(self.scale, self.rotation, self.translation)
    }
}

/// A part of a model that can move, such as a wheel or a bone.
#[derive(Clone, Debug)]
pub struct Node {
    /// It comes before this one.
    pub parent: Option<u32>,
    /// Where it is while no clip moves it.
    pub rest: Placement,
    /// Its part of [`ModelData::weights`].
    pub weights: Range<usize>,
}

/// A geometry on a node.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "each is an index into the model's vector of that name")]
pub struct Part {
    pub node: u32,
    pub geometry: u32,
    pub skin: Option<u32>,
}

/// What a [`Channel`] changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Property {
    Translation,
    Rotation,
    Scale,
    Weights,
}

/// How a [`Channel`] gets from key to key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Between {
    /// It jumps.
    Step,
    /// Evenly.
    Linear,
    /// On a curve: each key has a tangent before its value and one after.
    Cubic,
}

/// One property of one node over time.
#[derive(Clone, Debug)]
pub struct Channel {
    /// An index into [`ModelData::nodes`].
    pub node: u32,
    /// What it changes.
    pub property: Property,
    /// How.
    pub between: Between,
    /// Each key's second. There is at least one.
    pub times: Vec<f32>,
    /// The keys' numbers, one key after another.
    pub values: Vec<f32>,
}

/// A named animation.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Clip {
    pub name: String,
    pub seconds: f32,
    pub channels: Vec<Channel>,
}

/// A ball around something.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Sphere {
    pub center: Vec3,
    pub radius: f32,
}

/// A whole model. All its indices are in range.
#[derive(Clone, Debug, Default)]
pub struct ModelData {
    /// Parents first.
    pub nodes: Vec<Node>,
    /// What is drawn.
    pub parts: Vec<Part>,
    /// Parts can share one.
    pub geometries: Vec<Geometry>,
    /// For each joint, its node and the matrix from the mesh to it.
    pub skins: Vec<Vec<(u32, Affine3A)>>,
    /// Its animations.
    pub clips: Vec<Clip>,
    /// The weights of its morph targets while no clip changes them.
    pub weights: Vec<f32>,
    /// Around it in every pose. [`measured`](Self::measured) finds this and the next.
    pub bounds: Sphere,
    /// Where each node is in the model while no clip plays.
    pub rest: Vec<Affine3A>,
}
