//! The tree of nodes, with their meshes and skins.

use super::{Reader, damaged, item, too_many};
use firecrest_core::model::{ModelData, Node, Part, Placement};
use firecrest_core::{Affine3A, Fault, Mat4, Quat, Vec3, Vec4};
use gltf_json::Index;
use std::collections::BTreeMap;
use std::ops::Range;

const MOST_NODES: usize = 65_536;

impl Reader<'_> {
    /// Gives each of the file's nodes' index in the model, where parents come first.
    pub(super) fn add_nodes(&mut self, model: &mut ModelData) -> Result<Vec<u32>, Fault> {
        let (root, mut places) = (self.root, vec![0; self.root.nodes.len()]);
        let order = self.order()?;
        (0..).zip(&order).for_each(|(place, &(index, _))| places[index] = place);
        for index in 0..root.skins.len() {
            model.skins.push(self.skin(index, &places)?);
        }
        let chosen = root.scene.map(|scene| item(&root.scenes, "scenes", scene)).transpose()?;
        let scene = chosen.or(root.scenes.first());
        let (mut is_shown, mut meshes) = (vec![scene.is_none(); places.len()], BTreeMap::new());
        for &top in scene.iter().flat_map(|scene| &scene.nodes) {
            item(&root.nodes, "nodes", top)?;
            is_shown[top.value()] = true;
        }

        for (index, parent) in order {
            let (own, node, first_weight) =
                (&root.nodes[index], places[index], model.weights.len());
            is_shown[index] |= parent.is_some_and(|parent| is_shown[parent]);
            if let Some(mesh) = own.mesh.filter(|_| is_shown[index]) {
                let geometries = match meshes.get(&mesh.value()) {
                    Some(known) => Range::clone(known),
                    None => self.add_mesh(mesh, model)?,
                };
                meshes.insert(mesh.value(), geometries.clone());
                let mesh = &root.meshes[mesh.value()];
                let targets = mesh
                    .primitives
                    .iter()
                    .flat_map(|primitive| &primitive.targets)
                    .map(Vec::len)
                    .max();
                self.spend(targets.unwrap_or(0))?;
                model.weights.extend(own.weights.iter().chain(&mesh.weights).take(1).flatten());
                model.weights.resize(first_weight + targets.unwrap_or(0), 0.0);
                for geometry in geometries {
                    let skin = own
                        .skin
                        .map(|skin| self.usable_skin(skin, geometry))
                        .transpose()?
                        .flatten();
                    model.parts.push(Part { node, geometry, skin });
                }
            }
            let parent = parent.map(|parent| places[parent]);
            model.nodes.push(Node {
                parent,
                rest: placement(own),
                weights: first_weight..model.weights.len(),
            });
            if model.parts.len() > MOST_NODES {
                return Err(too_many("parts", MOST_NODES));
            }
        }
        Ok(places)
    }

    /// Each node with its parent, which comes before it.
    fn order(&self) -> Result<Vec<(usize, Option<usize>)>, Fault> {
        let nodes = &self.root.nodes;
        if nodes.len() > MOST_NODES {
            return Err(too_many("nodes", MOST_NODES));
        }
        let children = |parent: usize| nodes[parent].children.iter().flatten().copied();
        let mut has_parent = vec![false; nodes.len()];
        for child in (0..nodes.len()).flat_map(children) {
            item(nodes, "nodes", child)?;
            if std::mem::replace(&mut has_parent[child.value()], true) {
                return Err(damaged(format!("nodes[{child}]"), "it has two parents"));
            }
        }
        let mut order: Vec<_> =
            (0..nodes.len()).filter(|&node| !has_parent[node]).map(|top| (top, None)).collect();
        for next in 0..nodes.len() {
            let (parent, _) =
                *order.get(next).ok_or_else(|| damaged("nodes", "some are their own ancestors"))?;
            order.extend(children(parent).map(|child| (child.value(), Some(parent))));
        }
        Ok(order)
    }

    fn add_mesh(
        &mut self,
        mesh: Index<gltf_json::Mesh>,
        model: &mut ModelData,
    ) -> Result<Range<u32>, Fault> {
        let first = model.geometries.len() as u32;
        for (nth, primitive) in
            item(&self.root.meshes, "meshes", mesh)?.primitives.iter().enumerate()
        {
            let place = format!("meshes[{mesh}].primitives[{nth}]");
            let Some(geometry) = self.geometry(primitive, &place)? else { continue };
            let slots =
                geometry.vertices.iter().flat_map(|own| own.joints.into_iter().zip(own.weights));
            let last = slots.filter(|slot| slot.1 > 0).map(|(joint, _)| usize::from(joint)).max();
            // Measuring the model takes a box for each joint.
            let highest = geometry.vertices.iter().flat_map(|own| own.joints).max();
            self.spend(6 * usize::from(highest.unwrap_or(0)))?;
            self.last_joints.push(last);
            model.geometries.push(geometry);
        }
        Ok(first..model.geometries.len() as u32)
    }

    /// A skin's index, unless it moves none of a geometry's vertices.
    fn usable_skin(
        &self,
        skin: Index<gltf_json::Skin>,
        geometry: u32,
    ) -> Result<Option<u32>, Fault> {
        let joints = item(&self.root.skins, "skins", skin)?.joints.len();
        match self.last_joints[geometry as usize] {
            Some(last) if last >= joints => {
                Err(damaged(format!("skins[{skin}]"), "a vertex names a joint that is not there"))
            }
            last => Ok(last.map(|_| skin.value() as u32)),
        }
    }

    fn skin(&mut self, index: usize, places: &[u32]) -> Result<Vec<(u32, Affine3A)>, Fault> {
        let skin = &self.root.skins[index];
        let matrices = skin
            .inverse_bind_matrices
            .map(|matrices| self.numbers(matrices, &[16]))
            .transpose()?
            .unwrap_or_default()
            .0;
        let matrices =
            matrices.chunks(16).map(|matrix| Affine3A::from_mat4(Mat4::from_cols_slice(matrix)));
        let joints = skin.joints.iter().zip(matrices.chain(std::iter::repeat(Affine3A::IDENTITY)));
        joints
            .map(|(&joint, matrix)| {
                item(&self.root.nodes, "nodes", joint).map(|_| (places[joint.value()], matrix))
            })
            .collect()
    }
}

fn placement(node: &gltf_json::Node) -> Placement {
    if let Some(matrix) = node.matrix.map(|matrix| Mat4::from_cols_array(&matrix)) {
        let (scale, rotation, translation) = matrix.to_scale_rotation_translation();
        // One that flattens what it holds has no rotation to find.
        return Placement {
            translation,
            rotation: if rotation.is_finite() { rotation } else { Quat::IDENTITY },
            scale,
        };
    }
    Placement {
        translation: node.translation.map_or(Vec3::ZERO, Vec3::from),
        rotation: Quat::from_vec4(
            Vec4::from(node.rotation.unwrap_or_default().0).normalize_or(Vec4::W),
        ),
        scale: node.scale.map_or(Vec3::ONE, Vec3::from),
    }
}
