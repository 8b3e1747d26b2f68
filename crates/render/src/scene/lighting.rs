//! Which lights count in a scene, and the views from which their shadows are drawn.

use super::frustum::Frustum;
use super::pipelines::Features;
use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};
use firecrest_core::camera3::perspective;
use firecrest_core::canvas::{Light, Scene};
use firecrest_core::model::Sphere;
use firecrest_core::{Camera3, Color, Mat4, Rect, Vec3, Vec4, vec3};

/// These two are repeated in the shader. A lamp's faces overlap a little, so that filtering at the
/// edge of one does not reach the next.
const LAMPS: usize = 8;
const FACE_SHARE: f32 = 0.97;

const SUN_SHADOW_DISTANCE: f32 = 40.0;

/// A scene as the shader reads it, padded to where the next may begin.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Uniform {
    pub to_clip: Mat4,
    to_sun: Mat4,
    eye: Vec4,
    right: Vec4,
    up: Vec4,
    ambient: Vec4,
    to_the_sun: Vec4,
    sun: Vec4,
    fog: Vec4,
    fog_span: Vec4,
    shadow: Vec4,
    lamps: [[Vec4; 2]; LAMPS],
    padding: [Vec4; 15],
}

pub(super) struct Lighting {
    pub uniform: Uniform,
    /// Which kind of shadow the scene has, if any.
    pub features: Features,
    /// Each view of the main light, and its part of the shadow map, where a lamp's face is 1 by 1.
    pub shadow_views: ArrayVec<(Mat4, Rect), 6>,
    /// What the main light can reach.
    pub reach: Sphere,
}

fn stored(color: Color) -> Vec4 {
    Vec4::new(color.r.into(), color.g.into(), color.b.into(), color.a.into()) / 255.0
}

fn light_of(color: Color) -> Vec4 {
    stored(color) * stored(color) * stored(color).w
}

impl Lighting {
    /// `camera` ends at the fog. `casters` is around all that casts a shadow, and `side` is the
    /// texels along one of a lamp's faces.
    pub fn new(
        scene: &Scene,
        lights: &[Light],
        camera: &Camera3,
        pixels: f32,
        casters: Option<Sphere>,
        side: f32,
    ) -> Self {
        let is_dark = scene.ambient.is_none() && scene.sun.is_none() && lights.is_empty();
        let daylight =
            (Some(Color::hex(0xa0a0a8)), Some((vec3(0.3, -0.8, -0.52), Color::hex(0xe6e2d8))));
        let (ambient, sun) = if is_dark { daylight } else { (scene.ambient, scene.sun) };
        let (to_clip, (right, up)) = (camera.matrix(scene.area), camera.right_and_up());
        let fog_span = |(_, span): &(Color, std::ops::Range<f32>)| {
            Vec4::new(span.start, 1.0 / (span.end - span.start).max(1e-3), 0.0, 0.0)
        };
        let uniform = Uniform {
            to_clip,
            eye: camera.position.extend(camera.focal_length(scene.area) * pixels),
            right: right.extend(0.0),
            up: up.extend(0.0),
            ambient: ambient.map_or(Vec4::ZERO, light_of),
            to_the_sun: sun.map_or(Vec3::Y, |sun| -sun.0).extend(0.0),
            sun: sun.map_or(Vec4::ZERO, |sun| light_of(sun.1)),
            fog: scene.fog.as_ref().map_or(Vec4::ZERO, |fog| stored(fog.0)),
            fog_span: scene.fog.as_ref().map_or(Vec4::ZERO, fog_span),
            ..Uniform::zeroed()
        };
        let mut lighting = Self {
            uniform,
            features: Features::empty(),
            shadow_views: ArrayVec::new(),
            reach: Sphere::default(),
        };
        let view = Frustum::of(to_clip);
        let main = lighting.choose_lamps(lights, camera.position, &view);
        match (main, sun, casters) {
            (Some(lamp), _, Some(_)) => lighting.shade_from_lamp(lamp, &view, side),
            (None, Some((way, _)), Some(casters)) if lights.iter().all(|light| !light.main) => {
                lighting.shade_from_sun(way, scene.area, camera, casters, side)
            }
            _ => {}
        }
        lighting
    }

    /// Gives the main one, which is put first.
    fn choose_lamps(&mut self, lights: &[Light], eye: Vec3, view: &Frustum) -> Option<Light> {
        let mut nearest = ArrayVec::<(f32, Light), { LAMPS + 2 }>::new();
        for &light in lights
            .iter()
            .filter(|light| view.meets(Sphere { center: light.at, radius: light.range }))
        {
            let rank = if light.main { -1.0 } else { light.at.distance(eye) };
            nearest.insert(nearest.partition_point(|other| other.0 <= rank), (rank, light));
            nearest.truncate(LAMPS + 1);
        }
        // A lamp fades as the first one that is left out comes as near, so that none pops.
        let left_out = nearest.get(LAMPS).map_or(f32::INFINITY, |first| first.0.max(1e-3));
        for (lamp, (rank, light)) in self.uniform.lamps.iter_mut().zip(&nearest) {
            let share = ((1.0 - rank / left_out) * 5.0).min(1.0);
            *lamp = [
                light.at.extend(1.0 / (light.range * light.range)),
                light_of(light.color) * light.brightness * share,
            ];
        }
        nearest.first().map(|first| first.1).filter(|light| light.main)
    }

    fn shade_from_lamp(&mut self, Light { at, range, .. }: Light, view: &Frustum, side: f32) {
        let near = range / 200.0;
        let depth = range / (range - near);
        (self.features, self.reach) = (Features::LAMP_SHADOW, Sphere { center: at, radius: range });
        self.uniform.shadow = Vec4::new(2.0 / side, depth, -depth * near, 0.0);
        for (axis, sign) in [0, 1, 2].into_iter().flat_map(|axis| [(axis, 1.0), (axis, -1.0)]) {
            let [x, y, ahead] = [1, 2, 0].map(|next| Vec3::AXES[(axis + next) % 3]);
            let corners =
                [x + y, x - y, y - x, -x - y].map(|aside| at + (ahead * sign + aside) * range);
            if view.may_meet(corners.into_iter().chain([at])) {
                let matrix =
                    perspective(at, [x * FACE_SHARE, y * FACE_SHARE, ahead * sign], near, range);
                self.shadow_views
                    .push((matrix, Rect::new(axis as f32, f32::from(sign < 0.0), 1.0, 1.0)));
            }
        }
    }

    fn shade_from_sun(
        &mut self,
        way: Vec3,
        area: Rect,
        camera: &Camera3,
        casters: Sphere,
        side: f32,
    ) {
        let half = camera.far.min(SUN_SHADOW_DISTANCE) / 2.0;
        let widest = half * area.size().length() / camera.focal_length(area);
        let seen = Sphere {
            center: camera.position + camera.forward * half,
            radius: half.max(widest.min(1.5 * half)) * 1.1,
        };
        // A few small things get the whole map, and so sharper shadows.
        let Sphere { center, radius } = if casters.radius * 1.15 < seen.radius {
            Sphere { radius: casters.radius * 1.15, ..casters }
        } else {
            seen
        };
        let (right, up) = Camera3::new(Vec3::ZERO, way).right_and_up();
        // Moving by whole texels keeps the edges of shadows from crawling.
        let across = |axis: Vec3, texels: f32| {
            (axis / radius)
                .extend(-(axis.dot(center) / radius * texels / 2.0).round() * 2.0 / texels)
        };
        let along = (way / 2.0 / casters.radius)
            .extend(0.5 - way.dot(casters.center) / 2.0 / casters.radius);
        let to_sun = Mat4::from_cols(
            across(right, 3.0 * side),
            across(up, 2.0 * side),
            along * 0.98 + Vec4::W * 0.01,
            Vec4::W,
        )
        .transpose();
        (self.features, self.reach) = (Features::SUN_SHADOW, casters);
        (self.uniform.to_sun, self.uniform.shadow.x) = (to_sun, radius / side);
        self.shadow_views.push((to_sun, Rect::new(0.0, 0.0, 3.0, 2.0)));
    }
}
