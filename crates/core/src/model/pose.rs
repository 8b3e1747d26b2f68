//! Where a model's nodes are at a moment of its clips.

use super::{Between, Channel, Geometry, ModelData, Placement, Property, Sphere};
use crate::Mix;
use glam::{Affine3A, BVec3, Quat, Vec3};

/// The moments of each clip at which a model is measured.
const SAMPLES: u8 = 24;

/// A moment of one of a model's clips.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playing {
    /// An index into [`ModelData::clips`].
    pub clip: u32,
    /// From its start.
    pub seconds: f32,
    /// How far, from 0 to 1, it moves the model from the pose that it had before.
    pub share: f32,
}

/// A model's pose. Reuse one, and posing allocates nothing.
#[derive(Default)]
pub struct Pose {
    /// Where each node is in the model.
    pub nodes: Vec<Affine3A>,
    /// The weights of its morph targets.
    pub weights: Vec<f32>,
    placements: Vec<Placement>,
    layer: (Vec<Placement>, Vec<f32>),
}

impl Pose {
    /// From the model at rest, with some clips laid over it in turn.
    pub fn set(&mut self, model: &ModelData, clips: impl IntoIterator<Item = Playing>) {
        let at_rest = |placements: &mut Vec<Placement>, weights: &mut Vec<f32>| {
            placements.clear();
            placements.extend(model.nodes.iter().map(|node| node.rest));
            weights.clone_from(&model.weights);
        };
        at_rest(&mut self.placements, &mut self.weights);
        for Playing { clip, seconds, share } in clips {
            let (placements, weights) = &mut self.layer;
            at_rest(placements, weights);
            for channel in &model.clips[clip as usize].channels {
                let node = channel.node as usize;
                channel.apply(
                    seconds,
                    &mut placements[node],
                    &mut weights[model.nodes[node].weights.clone()],
                );
            }
            for (own, new) in self.placements.iter_mut().zip(placements) {
                own.translation = own.translation.mix(new.translation, share);
                own.rotation = own.rotation.lerp(new.rotation, share);
                own.scale = own.scale.mix(new.scale, share);
            }
            self.weights.iter_mut().zip(weights).for_each(|(own, new)| *own = own.mix(*new, share));
        }
        self.nodes.clear();
        for (node, placement) in model.nodes.iter().zip(&self.placements) {
            let own = placement.matrix();
            self.nodes.push(node.parent.map_or(own, |parent| self.nodes[parent as usize] * own));
        }
    }
}

impl Channel {
    fn apply(&self, seconds: f32, placement: &mut Placement, weights: &mut [f32]) {
        let later = self.times.partition_point(|&time| time <= seconds);
        let (from, to) = (later.saturating_sub(1), later.min(self.times.len() - 1));
        let span = self.times[to] - self.times[from];
        let t = if span > 0.0 && self.between != Between::Step {
            (seconds - self.times[from]) / span
        } else {
            0.0
        };

        let stride = self.values.len() / self.times.len();
        let (a, b) =
            (&self.values[from * stride..][..stride], &self.values[to * stride..][..stride]);
        let number = |index: usize| match self.between {
            Between::Step | Between::Linear => a[index].mix(b[index], t),
            Between::Cubic => {
                // Hermite's curve. A key is its incoming tangent, its value and its outgoing tangent.
                let (value, left) = (stride / 3 + index, 1.0 - t);
                let tangents = span * t * left * (left * a[value + stride / 3] - t * b[index]);
                a[value].mix(b[value], t * t * (3.0 - 2.0 * t)) + tangents
            }
        };
        match self.property {
            Property::Translation => placement.translation = [0, 1, 2].map(number).into(),
            Property::Scale => placement.scale = [0, 1, 2].map(number).into(),
            Property::Rotation if self.between == Between::Cubic => {
                placement.rotation = Quat::from_array([0, 1, 2, 3].map(number)).normalize()
            }
            Property::Rotation => {
                placement.rotation = Quat::from_slice(a).slerp(Quat::from_slice(b), t).normalize()
            }
            Property::Weights => {
                (0..).zip(weights).for_each(|(index, weight)| *weight = number(index))
            }
        }
    }
}

/// The least and the greatest corner of a box.
type Extent = [Vec3; 2];
const EMPTY: Extent = [Vec3::INFINITY, Vec3::NEG_INFINITY];

fn grown([min, max]: Extent, point: Vec3) -> Extent {
    [min.min(point), max.max(point)]
}

impl ModelData {
    /// The same model, with its `bounds` and `rest` worked out.
    pub fn measured(mut self) -> Self {
        // A vertex lies between where its joints would each take it, so a box for each joint will do.
        let extents: Vec<_> = self.geometries.iter().map(extents).collect();
        let moments = (0..).zip(&self.clips).flat_map(|(clip, own)| {
            let moment = move |step| Playing {
                clip,
                seconds: own.seconds * f32::from(step) / f32::from(SAMPLES),
                share: 1.0,
            };
            (0..=SAMPLES).map(moment).map(Some)
        });
        let (mut pose, mut all) = (Pose::default(), EMPTY);
        for moment in moments.chain([None]) {
            pose.set(&self, moment);
            let mut add = |matrix: Affine3A, [min, max]: Extent| {
                for corner in (0..8).filter(|_| min.x <= max.x) {
                    let far = BVec3::new(corner & 1 != 0, corner & 2 != 0, corner & 4 != 0);
                    all = grown(all, matrix.transform_point3(Vec3::select(far, max, min)));
                }
            };
            for part in &self.parts {
                let own = extents[part.geometry as usize].iter().copied();
                match part.skin {
                    Some(skin) => {
                        own.zip(&self.skins[skin as usize]).for_each(|(extent, joint)| {
                            add(pose.nodes[joint.0 as usize] * joint.1, extent)
                        })
                    }
                    None => own.for_each(|extent| add(pose.nodes[part.node as usize], extent)),
                }
            }
        }
        if all[0].is_finite() && all[1].is_finite() {
            self.bounds =
                Sphere { center: all[0].midpoint(all[1]), radius: all[0].distance(all[1]) / 2.0 };
        }
        Self { rest: pose.nodes, ..self }
    }
}

/// The box around the vertices that each joint moves, with any mix of morph targets.
fn extents(geometry: &Geometry) -> Vec<Extent> {
    let mut extents = Vec::new();
    for (index, vertex) in geometry.vertices.iter().enumerate() {
        let moves = geometry.morphs.iter().skip(index).step_by(geometry.vertices.len());
        let reach = moves.fold([vertex.position; 2], |[min, max], [by, _]| {
            [min + by.min(Vec3::ZERO), max + by.max(Vec3::ZERO)]
        });
        for (slot, joint) in vertex.joints.map(usize::from).into_iter().enumerate() {
            if slot == 0 || vertex.weights[slot] > 0 {
                extents.resize(extents.len().max(joint + 1), EMPTY);
                extents[joint] = reach.into_iter().fold(extents[joint], grown);
            }
        }
    }
    extents
}
