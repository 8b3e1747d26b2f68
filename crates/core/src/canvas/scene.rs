//! Drawing in three dimensions.

use super::sprite::direction;
use super::{Blend, Canvas, Kind};
use crate::content::{ModelRow, SpriteRow};
use crate::model::{Mesh, ModelData, Placement, Playing};
use crate::{Camera3, Clock, Color, Fault, Headset, Model, Pose, Rect, Sprite};
use glam::{Quat, Vec2, Vec3};
use std::ops::Range;
use std::sync::Arc;

/// What one 3D camera sees.
#[derive(Clone, Debug)]
pub struct Scene {
    /// Its camera.
    pub camera: Camera3,
    /// The part of the screen that it fills.
    pub area: Rect,
    /// The light that reaches everything.
    pub ambient: Option<Color>,
    /// The direction that the sun shines in, and its colour.
    pub sun: Option<(Vec3, Color)>,
    /// The fog's colour, and the distances over which it thickens.
    pub fog: Option<(Color, Range<f32>)>,
    /// Its part of the list's lights.
    pub lights: Range<usize>,
    /// Its part of the list's figures.
    pub figures: Range<usize>,
    /// Its part of the list's billboards.
    pub billboards: Range<usize>,
}

/// A lamp that shines in all directions.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "they are described where they are set")]
pub struct Light {
    pub at: Vec3,
    pub color: Color,
    pub range: f32,
    pub brightness: f32,
    pub main: bool,
}

/// Which model a [`Figure`] shows.
#[derive(Clone, Debug)]
pub enum Look {
    /// The one at an index of [`Media::models`](crate::media::Media::models).
    Named(Model, u32),
    /// A mesh that was made in code.
    Made(Arc<ModelData>),
}

/// A model at a place.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "they are described where they are set")]
pub struct Figure {
    pub look: Look,
    pub placement: Placement,
    pub tint: Color,
    pub glow: Color,
    pub casts_shadow: bool,
    pub clips: [Option<Playing>; 2],
}

/// A sprite in a 3D world, that faces the camera.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Billboard {
    /// Where its pivot is.
    pub at: Vec3,
    /// Its frame's number.
    pub frame: u32,
    /// Its own x, as a distance to the right and down for each of the sprite's units.
    pub axis: Vec2,
    /// Its tint.
    pub tint: Color,
    /// How it combines with what is behind it.
    pub blend: Blend,
}

/// A model being drawn. Chain onto it to adjust it.
pub struct ModelDraw<'c> {
    figure: Option<&'c mut Figure>,
    clips: Option<(&'c ModelRow, &'c crate::Content)>,
}

/// A light being placed. Chain onto it to adjust it.
pub struct LightDraw<'c>(Option<&'c mut Light>);

/// A billboard being drawn. Chain onto it to adjust it.
pub struct BillboardDraw<'c>(Option<(&'c mut Billboard, &'c SpriteRow, &'c crate::Content)>);

impl Canvas<'_> {
    /// Begins a 3D picture that fills the screen, or the clip if there is one. The models, lights
    /// and billboards that follow are in it, and what is drawn in 2D from here on covers it.
    pub fn camera_3d(&mut self, camera: &Camera3) {
        let (area, (right, up)) = (self.view.clip.unwrap_or(self.screen), camera.right_and_up());
        let shake = (up * self.shake.y - right * self.shake.x) / camera.focal_length(area);
        let shaken =
            Camera3 { forward: (camera.forward + shake).normalize_or(Vec3::NEG_Z), ..*camera };
        self.make_room(Kind::Scenes, None);
        let list = &mut *self.list;
        let [lights, figures, billboards] =
            [list.lights.len(), list.figures.len(), list.billboards.len()].map(|end| end..end);
        list.eye.get_or_insert(*camera);
        list.scenes.push(Scene {
            camera: shaken,
            area,
            ambient: None,
            sun: None,
            fog: None,
            lights,
            figures,
            billboards,
        });
    }

    /// Says where in the world the floor under a headset's wearer is. A headset shows the first 3D
    /// picture from their eyes, whatever its camera, and nothing that is drawn in 2D.
    pub fn play_space(&mut self, pose: Pose) {
        self.list.play_space = Some(pose);
    }

    /// The head and hands in that space, if this is drawn for a headset. They are newer than the
    /// latest tick's, so draw hands here.
    pub fn headset(&self) -> Option<Headset> {
        self.list.headset
    }

    /// Sets the light that reaches everything. A picture with no light at all gets daylight.
    pub fn ambient(&mut self, color: Color) {
        self.scene().into_iter().for_each(|scene| scene.ambient = Some(color));
    }

    /// Sets a far light that shines in one direction. It casts shadows, unless a lamp is the main light.
    pub fn sun(&mut self, direction: Vec3, color: Color) {
        self.scene()
            .into_iter()
            .for_each(|scene| scene.sun = Some((direction.normalize_or(Vec3::NEG_Y), color)));
    }

    /// Fades things into a colour between two distances. Beyond them nothing is drawn.
    pub fn fog(&mut self, color: Color, distances: Range<f32>) {
        if let Some(scene) = self.scene() {
            scene.fog = Some((color, distances));
        }
    }

    /// Places a lamp whose light has faded away at `range`. Of those in view, the nearest eight count.
    pub fn light(&mut self, at: Vec3, color: Color, range: f32) -> LightDraw<'_> {
        let Some(scene) = self.scene().filter(|_| at.is_finite() && range > 0.0) else {
            return LightDraw(None);
        };
        scene.lights.end += 1;
        LightDraw(Some(self.list.lights.push_mut(Light {
            at,
            color,
            range,
            brightness: 1.0,
            main: false,
        })))
    }

    /// Draws a glTF model with its origin at a place. All copies of one model are drawn together.
    pub fn model(&mut self, model: impl Into<Model>, at: Vec3) -> ModelDraw<'_> {
        let (model, content) = (model.into(), self.content);
        let row = content.model_row(model);
        let figure = row.and_then(|row| self.figure(Look::Named(model, row.index), at));
        ModelDraw { figure, clips: row.map(|row| (row, content)) }
    }

    /// Draws a mesh that was made in code.
    pub fn mesh(&mut self, mesh: &Mesh, at: Vec3) -> ModelDraw<'_> {
        ModelDraw { figure: self.figure(Look::Made(mesh.0.clone()), at), clips: None }
    }

    /// Draws a picture that faces the camera, one unit tall. Fog hides it, and lights do not change it.
    pub fn billboard(&mut self, sprite: impl Into<Sprite>, at: Vec3) -> BillboardDraw<'_> {
        let (content, seconds, blend) = (self.content, self.seconds(), self.view.blend);
        let Some((row, scene)) = content.sprite_row(sprite.into()).zip(self.scene()) else {
            return BillboardDraw(None);
        };
        scene.billboards.end += 1;
        let (frame, axis) = (
            content.animation(row).frame_at(seconds),
            Vec2::X / content.frame(row.first_frame).size.y,
        );
        let billboard =
            self.list.billboards.push_mut(Billboard { at, frame, axis, tint: Color::WHITE, blend });
        BillboardDraw(Some((billboard, row, content)))
    }

    fn figure(&mut self, look: Look, translation: Vec3) -> Option<&mut Figure> {
        self.scene()?.figures.end += 1;
        let (placement, tint, glow) =
            (Placement { translation, ..Placement::SAME }, Color::WHITE, Color::CLEAR);
        Some(self.list.figures.push_mut(Figure {
            look,
            placement,
            tint,
            glow,
            casts_shadow: true,
            clips: [None; 2],
        }))
    }

    fn scene(&mut self) -> Option<&mut Scene> {
        if self.list.scenes.is_empty() {
            self.content.report(|| {
                Fault::new(
                    "the game draws in 3D without a camera",
                    "Call `canvas.camera_3d` first.",
                )
            });
        }
        self.list.scenes.last_mut()
    }
}

impl ModelDraw<'_> {
    /// Turns it around the upright axis, anticlockwise as seen from above, in radians.
    pub fn turn(self, angle: f32) -> Self {
        let half = direction(angle / 2.0);
        self.rotate(Quat::from_xyzw(0.0, half.y, 0.0, half.x))
    }

    /// Turns its front, which is +z, to a level direction.
    pub fn facing(self, way: Vec3) -> Self {
        self.turn(crate::math::atan2(way.x, way.z))
    }

    /// Turns it in any way, after the turns that it has had.
    pub fn rotate(self, rotation: Quat) -> Self {
        self.adjust(|figure| figure.placement.rotation = rotation * figure.placement.rotation)
    }

    /// Makes it so many times as large.
    pub fn scale(self, factor: f32) -> Self {
        self.stretch(Vec3::splat(factor))
    }

    /// Makes it so many times as large along each of its own axes. A negative factor mirrors it.
    pub fn stretch(self, factors: Vec3) -> Self {
        self.adjust(|figure| figure.placement.scale *= factors)
    }

    /// Multiplies its colours by a colour. A faded one makes it see-through.
    pub fn tint(self, tint: Color) -> Self {
        self.adjust(|figure| figure.tint = figure.tint.tinted(tint))
    }

    /// Covers it in a colour that no light changes, as far as that is solid: a flash when it is hit.
    pub fn glow(self, glow: Color) -> Self {
        self.adjust(|figure| figure.glow = glow)
    }

    /// It casts no shadow, which is quicker. Use it for floors and ceilings.
    pub fn no_shadow(self) -> Self {
        self.adjust(|figure| figure.casts_shadow = false)
    }

    /// Poses it as one of its clips does so many seconds after its start, over and over.
    pub fn play(self, clip: &str, seconds: f32) -> Self {
        self.pose(0, clip, 1.0, |length| seconds.rem_euclid(length))
    }

    /// The same, but it stays in the clip's last pose.
    pub fn play_once(self, clip: &str, seconds: f32) -> Self {
        self.pose(0, clip, 1.0, |_| seconds)
    }

    /// Moves its pose some share of the way to that of a second clip, which repeats.
    pub fn blend(self, clip: &str, seconds: f32, share: f32) -> Self {
        self.pose(1, clip, share.clamp(0.0, 1.0), |length| seconds.rem_euclid(length))
    }

    fn pose(self, layer: usize, name: &str, share: f32, moment: impl FnOnce(f32) -> f32) -> Self {
        let found = self.clips.and_then(|(row, content)| content.clip(row, name));
        self.adjust(|figure| {
            figure.clips[layer] = found.map(|(clip, length)| Playing {
                clip,
                seconds: moment(length).max(0.0),
                share,
            })
        })
    }

    fn adjust(mut self, change: impl FnOnce(&mut Figure)) -> Self {
        if let Some(figure) = &mut self.figure {
            change(figure);
        }
        self
    }
}

impl LightDraw<'_> {
    /// Makes it so many times as bright.
    pub fn brightness(mut self, factor: f32) -> Self {
        self.0.iter_mut().for_each(|light| light.brightness *= factor.max(0.0));
        self
    }

    /// Makes it the one light that casts shadows.
    pub fn main(mut self) -> Self {
        self.0.iter_mut().for_each(|light| light.main = true);
        self
    }
}

impl BillboardDraw<'_> {
    /// Makes it so many units tall.
    pub fn size(self, height: f32) -> Self {
        self.adjust(|billboard| billboard.axis *= height)
    }

    /// Turns it clockwise around its pivot, in radians.
    pub fn rotate(self, angle: f32) -> Self {
        self.adjust(|billboard| billboard.axis = billboard.axis.rotate(direction(angle)))
    }

    /// Multiplies its colours by a colour. A faded one makes it see-through.
    pub fn tint(self, tint: Color) -> Self {
        self.adjust(|billboard| billboard.tint = billboard.tint.tinted(tint))
    }

    /// Shows the animation as it is so many seconds after its start.
    pub fn time(mut self, seconds: f32) -> Self {
        if let Some((billboard, row, content)) = &mut self.0 {
            billboard.frame = content.animation(row).frame_at(seconds);
        }
        self
    }

    fn adjust(mut self, change: impl FnOnce(&mut Billboard)) -> Self {
        if let Some((billboard, ..)) = &mut self.0 {
            change(billboard);
        }
        self
    }
}
