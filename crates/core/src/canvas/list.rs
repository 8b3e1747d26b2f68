//! The display list: one frame as plain data, for the renderer.
//!
//! Sprites and shapes are already in the form that the GPU reads, so that the renderer copies
//! whole runs of them and never visits one.

use super::depth::{Deep, DepthSorter};
use super::{Align, Billboard, Blend, Figure, Filter, Light, Scene, Shading, Show};
use crate::words::Wording;
use crate::{Camera3, Color, Comfort, Rect};
use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use std::ops::Range;
use std::sync::Arc;

/// The surface that the player sees. Off-screen ones are numbered from 1.
pub const SCREEN: u16 = 0;

/// A sprite drawn as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Stamp {
    /// Where its pivot goes.
    pub at: Vec2,
    /// Its frame's number.
    pub frame: u32,
}

/// A sprite that may be turned, stretched and tinted.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Quad {
    /// Where its pivot goes.
    pub at: Vec2,
    /// Its frame's number.
    pub frame: u32,
    /// Its tint.
    pub tint: Color,
    /// Where one unit along its own x and y leads.
    pub axes: [Vec2; 2],
}

/// A rectangle with round corners, which also serves for circles and lines.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Shape {
    /// Its middle.
    pub center: Vec2,
    /// Half its size.
    pub half: Vec2,
    /// The direction of its own x, with a length of 1.
    pub axis: Vec2,
    /// The radius of its corners.
    pub corner: f32,
    /// The width of its outline, or 0 to fill it.
    pub stroke: f32,
    /// Its colour.
    pub color: Color,
}

/// One step along a path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// Begins a new outline at a point.
    Move(Vec2),
    /// A straight line to a point.
    Line(Vec2),
    /// A cubic curve past two control points to a third.
    Curve(Vec2, Vec2, Vec2),
    /// A straight line back to where the outline began.
    Close,
}

/// A filled or stroked path.
#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    /// Its part of [`DisplayList::steps`], which begins with a move.
    pub steps: Range<usize>,
    /// The width of its line, or 0 to fill it.
    pub stroke: f32,
    /// Its colour.
    pub color: Color,
}

/// Which font a label is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    /// The built-in font.
    Regular,
    /// The built-in bold font.
    Bold,
    /// An index into [`Media::fonts`](crate::media::Media::fonts).
    Own(u32),
}

/// Some text.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    /// Its part of [`DisplayList::text`].
    pub text: Range<usize>,
    /// The top of its first line, at the side that `align` names.
    pub at: Vec2,
    /// The font's size.
    pub size: f32,
    /// Its font.
    pub face: Face,
    /// Its colour.
    pub color: Color,
    /// The colour around its letters.
    pub outline: Option<Color>,
    /// How its lines are aligned.
    pub align: Align,
    /// Whether `at` is halfway down instead of at the top.
    pub middle: bool,
    /// The width at which lines break.
    pub wrap: Option<f32>,
    /// Whether its letters and lines are spaced widely.
    pub roomy: bool,
}

/// From what is drawn to the game's screen: `point * scale + offset`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The zoom.
    pub scale: f32,
    /// Where the origin is on the screen.
    pub offset: Vec2,
    /// How pictures are scaled.
    pub filter: Filter,
    /// The part of the screen outside which nothing shows.
    pub clip: Option<Rect>,
    /// How things combine with what is behind them.
    pub blend: Blend,
    /// What colours them.
    pub shading: Option<Shading>,
    /// What they are drawn on.
    pub surface: u16,
}

/// Which of the list's vectors a run is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named for its vector")]
pub enum Kind {
    Stamps,
    Quads,
    Shapes,
    Paths,
    Labels,
    Shows,
    Scenes,
}

/// Things of one kind that were drawn one after another.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    /// Which vector they are in.
    pub kind: Kind,
    /// Their part of it.
    pub items: Range<u32>,
    /// An index into [`DisplayList::views`].
    pub view: u32,
    /// Its surface, its layer, its place in that, and its own index.
    order: (u16, i16, u32, u32),
}

/// One frame. Reuse it: once it has grown to fit, drawing allocates nothing.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "the vectors are described by their items")]
pub struct DisplayList {
    /// The size of the game's screen.
    pub screen: Vec2,
    /// How the screen is fitted to the window.
    pub filter: Filter,
    /// The colour behind everything.
    pub background: Color,
    /// The greatest zoom of any camera, and at least 1. Drawings are painted sharp enough for it.
    pub zoom: f32,
    /// Its first 3D camera, without any shake.
    pub eye: Option<Camera3>,
    /// Where in the world the floor under a headset is.
    pub play_space: Option<crate::Pose>,
    /// The newest poses of the headset that it is drawn for.
    pub headset: Option<crate::Headset>,
    /// The part of the world that its last 2D camera shows, or else the screen.
    pub(crate) world_view: Rect,
    /// The game's time, for shaders.
    pub seconds: f32,
    /// What colours the finished screen.
    pub screen_shading: Option<Shading>,
    /// The off-screen surfaces, each after those that it shows.
    pub offscreens: Vec<u16>,
    pub(super) last_surface: u16,
    /// Whether the game is asked to show its hitboxes.
    pub hitboxes: bool,
    /// The same, for the routes that its figures mean to take.
    pub routes: bool,
    /// Whether the game is only the backdrop of its title screen.
    pub is_backdrop: bool,
    /// In a room, the seat that this device plays, if it has one.
    pub own_seat: Option<Option<u8>>,
    /// What its viewer has asked of the picture.
    pub comfort: Comfort,
    /// Its viewer's language and controls.
    pub wording: Arc<Wording>,
    pub views: Vec<View>,
    pub stamps: Vec<Stamp>,
    pub quads: Vec<Quad>,
    pub shapes: Vec<Shape>,
    pub paths: Vec<Path>,
    pub steps: Vec<Step>,
    pub labels: Vec<Label>,
    pub text: String,
    pub shows: Vec<Show>,
    pub scenes: Vec<Scene>,
    pub figures: Vec<Figure>,
    pub lights: Vec<Light>,
    pub billboards: Vec<Billboard>,
    runs: Vec<Run>,
    deep: DepthSorter,
    /// For each surface and layer that has things with a depth, the place where they are all drawn.
    depth_places: Vec<((u16, i16), u32)>,
    /// Whether the last run's end is still to be written.
    unfinished: bool,
}

impl Default for DisplayList {
    fn default() -> Self {
        // Room for an ordinary game, so that its busiest frame allocates no more than its first.
        Self {
            screen: Vec2::ONE,
            filter: Filter::Smooth,
            background: Color::BLACK,
            zoom: 1.0,
            eye: None,
            play_space: None,
            headset: None,
            world_view: Rect::default(),
            seconds: 0.0,
            screen_shading: None,
            offscreens: Vec::with_capacity(16),
            last_surface: SCREEN,
            hitboxes: false,
            routes: false,
            is_backdrop: false,
            own_seat: None,
            comfort: Comfort::default(),
            wording: Arc::default(),
            views: Vec::with_capacity(256),
            stamps: Vec::with_capacity(4096),
            quads: Vec::with_capacity(4096),
            shapes: Vec::with_capacity(1024),
            paths: Vec::with_capacity(64),
            steps: Vec::with_capacity(1024),
            labels: Vec::with_capacity(128),
            text: String::with_capacity(4096),
            shows: Vec::with_capacity(16),
            scenes: Vec::with_capacity(4),
            figures: Vec::with_capacity(1024),
            lights: Vec::with_capacity(64),
            billboards: Vec::with_capacity(256),
            runs: Vec::with_capacity(512),
            deep: DepthSorter::default(),
            depth_places: Vec::with_capacity(16),
            unfinished: false,
        }
    }
}

impl DisplayList {
    pub(super) fn clear(&mut self) {
        (self.zoom, self.seconds, self.screen_shading, self.last_surface) =
            (1.0, 0.0, None, SCREEN);
        self.offscreens.clear();
        self.shows.clear();
        (self.eye, self.play_space) = (None, None);
        self.scenes.clear();
        self.figures.clear();
        self.lights.clear();
        self.billboards.clear();
        self.views.clear();
        self.stamps.clear();
        self.quads.clear();
        self.shapes.clear();
        self.paths.clear();
        self.steps.clear();
        self.labels.clear();
        self.text.clear();
        self.runs.clear();
        self.depth_places.clear();
        self.unfinished = false;
    }

    /// Leaves only its first 3D picture, seen by another camera and filling a screen of another size.
    pub fn see_only_3d(&mut self, camera: Camera3, screen: Vec2) {
        (self.screen, self.filter, self.screen_shading) = (screen, Filter::Smooth, None);
        self.runs.clear();
        self.offscreens.clear();
        self.scenes.truncate(1);
        if let Some(scene) = self.scenes.first_mut() {
            (scene.camera, scene.area) = (camera, Rect::at(Vec2::ZERO, screen));
            self.add_run(Kind::Scenes, 0..1, 0, 0, 0);
        }
    }

    /// One surface's runs, from back to front.
    pub fn runs(&self, surface: u16) -> &[Run] {
        let later = &self.runs[self.runs.partition_point(|run| run.order.0 < surface)..];
        &later[..later.partition_point(|run| run.order.0 == surface)]
    }

    /// Begins a run, which takes in whatever is then added to its vector.
    pub(super) fn open(&mut self, kind: Kind, layer: i16) {
        self.close();
        let (start, view) = (self.count(kind), self.views.len() as u32 - 1);
        self.add_run(kind, start..start, view, layer, self.runs.len() as u32);
        self.unfinished = true;
    }

    /// Gives the next thing that is added to a vector a depth.
    #[inline]
    pub(super) fn deepen(&mut self, kind: Kind, layer: i16, depth: f32) {
        self.close();
        let level = (self.views.last().map_or(SCREEN, |view| view.surface), layer);
        if self.depth_places.iter().all(|place| place.0 != level) {
            self.depth_places.push((level, self.runs.len() as u32));
            self.open(kind, layer);
            self.close();
        }
        self.deep.add(Deep::new(depth, kind, self.count(kind), self.views.len() as u32 - 1, layer));
    }

    fn add_run(&mut self, kind: Kind, items: Range<u32>, view: u32, layer: i16, place: u32) {
        let order = (self.views[view as usize].surface, layer, place, self.runs.len() as u32);
        self.runs.push(Run { kind, items, view, order });
    }

    #[inline]
    fn close(&mut self) {
        if std::mem::take(&mut self.unfinished) {
            let last = self.runs.len() - 1;
            self.runs[last].items.end = self.count(self.runs[last].kind);
        }
    }

    #[expect(clippy::disallowed_methods, reason = "no two runs have the same order")]
    pub(super) fn finish(&mut self) {
        self.close();
        let sorted = self.deep.take_sorted();
        while let Some(((surface, layer), place)) = self.depth_places.pop() {
            let first_run = self.runs.len();
            for deep in sorted.iter().filter(|deep| deep.layer == layer) {
                if self.views[deep.view as usize].surface != surface {
                    continue;
                }
                // Sprites are copied into their order, so that they make one run instead of many.
                let mut index = deep.index;
                if deep.kind == Kind::Quads {
                    self.quads.push(self.quads[index as usize]);
                    index = self.quads.len() as u32 - 1;
                }
                match self.runs[first_run..].last_mut() {
                    Some(run)
                        if (run.kind, run.view, run.items.end) == (deep.kind, deep.view, index) =>
                    {
                        run.items.end += 1
                    }
                    _ => self.add_run(deep.kind, index..index + 1, deep.view, layer, place),
                }
            }
        }
        self.deep.give_back(sorted);
        self.runs.sort_unstable_by_key(|run| run.order);
    }

    #[inline]
    fn count(&self, kind: Kind) -> u32 {
        (match kind {
            Kind::Stamps => self.stamps.len(),
            Kind::Quads => self.quads.len(),
            Kind::Shapes => self.shapes.len(),
            Kind::Paths => self.paths.len(),
            Kind::Labels => self.labels.len(),
            Kind::Shows => self.shows.len(),
            Kind::Scenes => self.scenes.len(),
        }) as u32
    }
}
