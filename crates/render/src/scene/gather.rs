//! Turns a scene into draw calls: culled, posed, and with all copies of a geometry together.

use super::frustum::Frustum;
use super::lighting::{Lighting, Uniform};
use super::models::Models;
use super::pipelines::{Features, Job, ScenePipelines};
use super::table::MOST_TEXELS;
use crate::Pane;
use crate::gpu::Gpu;
use bytemuck::{Pod, Zeroable};
use firecrest_core::canvas::{Billboard, Figure, Look, Scene};
use firecrest_core::model::{ModelData, Pose, Sphere};
use firecrest_core::{Affine3A, Camera3, Color, Mat4, Rect, Vec3, Vec4};
use std::ops::Range;
use std::sync::Arc;

/// One copy of a geometry, or one billboard, as the shader reads it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Instance {
    rows: [[f32; 4]; 3],
    tint: Color,
    glow: Color,
    pose: [u32; 3],
}

/// A model, and the index of one of its geometries.
pub(super) type GeometryId = (*const ModelData, u32);

/// One draw call.
#[derive(Clone)]
pub(super) struct Draw {
    pub job: Job,
    /// A billboard has none.
    pub geometry: Option<GeometryId>,
    pub instances: Range<u32>,
}

/// What is drawn from one place: by the camera, or by the main light for its shadows.
pub(super) struct Sight {
    /// An index into the uniforms.
    pub uniform: u32,
    pub draws: Range<usize>,
    /// For a light, its part of the shadow map.
    pub shadow: Option<Rect>,
}

/// A geometry of a figure that the camera or the main light can see.
#[derive(Clone, Copy)]
struct Piece {
    geometry: GeometryId,
    features: Features,
    instance: Instance,
    bounds: Sphere,
    casts_shadow: bool,
}

/// One thing in a sight, to be sorted.
#[derive(Clone, Copy)]
struct Entry {
    order: (bool, u32, u32),
    job: Job,
    geometry: Option<GeometryId>,
    instance: Instance,
}

/// All of a frame's scenes.
#[derive(Default)]
pub(super) struct Gathered {
    pub uniforms: Vec<Uniform>,
    pub instances: Vec<Instance>,
    pub poses: Vec<Vec4>,
    pub draws: Vec<Draw>,
    pub sights: Vec<Sight>,
    pieces: Vec<Piece>,
    entries: Vec<Entry>,
    pose: Pose,
}

fn rows(matrix: Affine3A) -> [Vec4; 3] {
    [0, 1, 2].map(|row| Mat4::from(matrix).row(row))
}

fn model_of<'a>(figure: &'a Figure, pane: &'a Pane) -> &'a Arc<ModelData> {
    match &figure.look {
        Look::Named(_, index) => &pane.media.models[*index as usize],
        Look::Made(model) => model,
    }
}

fn bounds_of(figure: &Figure, pane: &Pane) -> Sphere {
    let (own, placement) = (model_of(figure, pane).bounds, figure.placement);
    let center = placement.translation + placement.rotation * (placement.scale * own.center);
    // A clip may swing a little further between the moments at which it was measured.
    Sphere { center, radius: own.radius * placement.scale.abs().max_element() * 1.05 }
}

impl Gathered {
    pub fn new() -> Self {
        Self {
            uniforms: Vec::with_capacity(16),
            instances: Vec::with_capacity(4096),
            poses: Vec::with_capacity(4096),
            draws: Vec::with_capacity(1024),
            sights: Vec::with_capacity(16),
            pieces: Vec::with_capacity(2048),
            entries: Vec::with_capacity(2048),
            pose: Pose::default(),
        }
    }

    pub fn clear(&mut self) {
        self.uniforms.clear();
        self.instances.clear();
        self.poses.clear();
        self.draws.clear();
        self.sights.clear();
    }

    /// Adds the main light's sights, and then the camera's. `pixels` is the physical ones for each
    /// of the screen's units, and `side` the texels along one of a lamp's faces.
    pub fn add(
        &mut self,
        (gpu, pipelines, models): (&Gpu, &ScenePipelines, &mut Models),
        pane: &Pane,
        scene: &Scene,
        pixels: f32,
        side: f32,
    ) {
        let figures = &pane.list.figures[scene.figures.clone()];
        let fog_end =
            scene.fog.as_ref().map_or(f32::INFINITY, |fog| fog.1.end.max(2.0 * scene.camera.near));
        let camera = Camera3 { far: scene.camera.far.min(fog_end), ..scene.camera };
        let casters = figures
            .iter()
            .filter(|figure| figure.casts_shadow)
            .map(|figure| bounds_of(figure, pane));
        let lighting = Lighting::new(
            scene,
            &pane.list.lights[scene.lights.clone()],
            &camera,
            pixels,
            around(casters),
            side,
        );

        let view = Frustum::of(lighting.uniform.to_clip);
        let shadow_views: arrayvec::ArrayVec<_, 6> =
            lighting.shadow_views.iter().map(|view| Frustum::of(view.0)).collect();
        self.pieces.clear();
        for figure in figures.iter().filter(|figure| figure.tint.a > 0) {
            let (bounds, model) = (bounds_of(figure, pane), model_of(figure, pane));
            let is_lit = bounds.center.distance(lighting.reach.center)
                < bounds.radius + lighting.reach.radius;
            let casts_shadow = figure.casts_shadow
                && figure.tint.a > 127
                && is_lit
                && shadow_views.iter().any(|view| view.meets(bounds));
            if casts_shadow || view.meets(bounds) {
                models.send(gpu, pipelines, pane, model);
                self.add_pieces(figure, model, models, bounds, casts_shadow);
            }
        }

        let shaping = Features::SKINNED | Features::MORPHED | Features::CUT;
        for (&(to_clip, area), view) in lighting.shadow_views.iter().zip(&shadow_views) {
            for piece in
                self.pieces.iter().filter(|piece| piece.casts_shadow && view.meets(piece.bounds))
            {
                let holes = if piece.features.contains(Features::CUT) {
                    Features::TEXTURED
                } else {
                    Features::empty()
                };
                self.entries
                    .push(piece.entry(Job::Shadow(piece.features & (shaping | holes)), 0.0));
            }
            let mut uniform = lighting.uniform;
            uniform.to_clip = to_clip;
            self.add_sight(uniform, Some(area));
        }
        let distance = |place: Vec3| place.distance(camera.position);
        for piece in self.pieces.iter().filter(|piece| view.meets(piece.bounds)) {
            self.entries.push(piece.entry(
                Job::Model(piece.features | lighting.features),
                distance(piece.bounds.center),
            ));
        }
        for &Billboard { at, frame, axis, tint, blend } in
            &pane.list.billboards[scene.billboards.clone()]
        {
            if view.meets(Sphere {
                center: at,
                radius: axis.length() * pane.content.frame(frame).size.length(),
            }) {
                let rows = [at.extend(1.0).into(), [axis.x, axis.y, 0.0, 0.0], [0.0; 4]];
                let instance = Instance { rows, tint, glow: Color::CLEAR, pose: [frame, 0, 0] };
                let order = (true, !distance(at).to_bits(), self.entries.len() as u32);
                self.entries.push(Entry {
                    order,
                    job: Job::Billboard(blend),
                    geometry: None,
                    instance,
                });
            }
        }
        self.add_sight(lighting.uniform, None);
    }

    fn add_pieces(
        &mut self,
        figure: &Figure,
        model: &Arc<ModelData>,
        models: &Models,
        bounds: Sphere,
        casts_shadow: bool,
    ) {
        let (nodes, weights) = if figure.clips == [None; 2] {
            (&model.rest, &model.weights)
        } else {
            self.pose.set(model, figure.clips.into_iter().flatten());
            (&self.pose.nodes, &self.pose.weights)
        };
        let (placed, sent, mut latest_skin) =
            (figure.placement.matrix(), models.get(Arc::as_ptr(model)), None);
        for part in &model.parts {
            let (mut features, geometry) =
                (sent[part.geometry as usize].features, &model.geometries[part.geometry as usize]);
            let joints = part.skin.map_or(0, |skin| {
                let known = latest_skin.filter(|&(other, _)| other == skin).unwrap_or_else(|| {
                    let first = self.poses.len() as u32;
                    self.poses.extend(
                        model.skins[skin as usize]
                            .iter()
                            .flat_map(|joint| rows(nodes[joint.0 as usize] * joint.1)),
                    );
                    (skin, first)
                });
                latest_skin.insert(known).1
            });
            let (first_weight, targets) =
                (self.poses.len() as u32, geometry.morphs.len() / geometry.vertices.len().max(1));
            let own = weights[model.nodes[part.node as usize].weights.clone()]
                .iter()
                .take(targets)
                .enumerate();
            self.poses.extend(
                own.filter(|weight| *weight.1 != 0.0)
                    .map(|(target, &weight)| Vec4::new(target as f32, weight, 0.0, 0.0)),
            );

            // A skin's joints place it in the model, and its own node does not.
            let matrix =
                if part.skin.is_some() { placed } else { placed * nodes[part.node as usize] };
            features.set(Features::SKINNED, part.skin.is_some());
            features.set(Features::MIRRORED, matrix.matrix3.determinant() < 0.0);
            features.set(Features::FADED, figure.tint.a < u8::MAX);
            let pose = [joints, first_weight, self.poses.len() as u32 - first_weight];
            let instance = Instance {
                rows: rows(matrix).map(Into::into),
                tint: figure.tint,
                glow: figure.glow,
                pose,
            };
            let casts_shadow = casts_shadow && !features.contains(Features::BLENDED);
            if self.poses.len() <= MOST_TEXELS && !geometry.indices.is_empty() {
                self.pieces.push(Piece {
                    geometry: (Arc::as_ptr(model), part.geometry),
                    features,
                    instance,
                    bounds,
                    casts_shadow,
                });
            }
        }
    }

    /// Solid things come first, by geometry and then from near to far. See-through ones follow from far to near.
    fn add_sight(&mut self, uniform: Uniform, shadow: Option<Rect>) {
        let first = self.draws.len();
        self.entries.sort_unstable_by_key(|entry| {
            let (is_clear, distance, nth) = entry.order;
            let features = if let Job::Model(features) | Job::Shadow(features) = entry.job {
                features
            } else {
                Features::empty()
            };
            (is_clear, (!is_clear).then_some((features, entry.geometry)), distance, nth)
        });
        for Entry { job, geometry, instance, .. } in self.entries.drain(..) {
            let index = self.instances.len() as u32;
            self.instances.push(instance);
            match self.draws[first..].last_mut() {
                Some(last) if (last.job, last.geometry) == (job, geometry) => {
                    last.instances.end += 1
                }
                _ => self.draws.push(Draw { job, geometry, instances: index..index + 1 }),
            }
        }
        self.sights.push(Sight {
            uniform: self.uniforms.len() as u32,
            draws: first..self.draws.len(),
            shadow,
        });
        self.uniforms.push(uniform);
    }
}

impl Piece {
    /// The bits of a distance are in the same order as the number.
    fn entry(&self, job: Job, distance: f32) -> Entry {
        let is_clear = self.features.intersects(Features::BLENDED | Features::FADED);
        let order = (
            is_clear,
            if is_clear { !distance.to_bits() } else { distance.to_bits() },
            self.geometry.1,
        );
        Entry { order, job, geometry: Some(self.geometry), instance: self.instance }
    }
}

fn around(spheres: impl Iterator<Item = Sphere> + Clone) -> Option<Sphere> {
    let spheres =
        spheres.filter(|own| own.center.is_finite() && own.radius.is_finite() && own.radius > 0.0);
    let boxes = spheres.clone().map(|own| (own.center - own.radius, own.center + own.radius));
    let center =
        boxes.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).map(|(min, max)| min.midpoint(max))?;
    Some(Sphere {
        center,
        radius: spheres.map(|own| own.center.distance(center) + own.radius).fold(0.0, f32::max),
    })
}
