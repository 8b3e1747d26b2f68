//! Turns a display list's runs into as few draw calls as their order allows.

use crate::Pane;
use crate::gpu::Gpu;
use crate::paths::{Paths, Vertex};
use crate::stock::{Stock, Stocks};
use crate::text::{self, Glyphs};
use bytemuck::{Pod, Zeroable, cast_slice};
use firecrest_core::canvas::{Kind, Quad, Shape, Stamp};
use firecrest_core::{Color, Filter, Rect, UVec2, Vec2};
use std::ops::Range;

/// A view as the shader reads it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct View {
    pub offset: Vec2,
    to_clip: Vec2,
    pub scale: f32,
    snap: u32,
    unused: Vec2,
}

/// Where a batch's items are, which also decides how they are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source {
    Stamps,
    Quads,
    Shapes,
    /// The rest are made here.
    Glyphs,
    BitmapLetters,
    Triangles,
    Fills,
}

impl Source {
    pub fn item_size(self) -> usize {
        match self {
            Self::Stamps => size_of::<Stamp>(),
            Self::Quads | Self::Glyphs | Self::BitmapLetters => size_of::<Quad>(),
            Self::Shapes | Self::Fills => size_of::<Shape>(),
            Self::Triangles => size_of::<Vertex>(),
        }
    }
}

/// One draw call. Its items follow those of the batch before it in the upload.
pub(crate) struct Batch {
    pub source: Source,
    pub setting: Setting,
    pub count: u32,
}

/// What the items of one draw call share.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Setting {
    pub pane: usize,
    pub view: u32,
    pub filter: Filter,
    /// In whole physical pixels, inside the target.
    pub clip: Rect,
}

impl Setting {
    fn physical(self) -> Self {
        Self { view: PHYSICAL, filter: Filter::Smooth, ..self }
    }
}

/// The view in which text, paths and fills are given: physical pixels.
const PHYSICAL: u32 = 0;

pub(crate) struct Batches {
    pub views: Vec<View>,
    pub batches: Vec<Batch>,
    /// What to upload, in order.
    parts: Vec<(usize, Source, Range<usize>)>,
    letters: Vec<Quad>,
    fills: Vec<Shape>,
    paths: Paths,
}

impl Default for Batches {
    fn default() -> Self {
        Self {
            views: Vec::with_capacity(64),
            batches: Vec::with_capacity(512),
            parts: Vec::with_capacity(512),
            letters: Vec::with_capacity(8192),
            fills: Vec::with_capacity(32),
            paths: Paths::default(),
        }
    }
}

impl Batches {
    pub fn gather(
        &mut self,
        gpu: &Gpu,
        panes: &[Pane],
        size: UVec2,
        stocks: &mut Stocks,
        glyphs: &mut Glyphs,
    ) {
        glyphs.begin_frame();
        loop {
            self.views.clear();
            self.batches.clear();
            self.parts.clear();
            self.letters.clear();
            self.fills.clear();
            self.paths.vertices.clear();
            self.add_view(size, 1.0, Vec2::ZERO, false);
            for (index, pane) in panes.iter().enumerate() {
                self.add_pane(gpu, (index, pane), size, stocks.of(pane), glyphs);
            }
            // When the glyphs' page fills up it is emptied, and the frame's text is then stale.
            if !glyphs.make_room() {
                break;
            }
        }
    }

    fn add_view(&mut self, target: UVec2, scale: f32, offset: Vec2, snap: bool) {
        let (offset, to_clip) =
            (if snap { offset.round() } else { offset }, 2.0 / target.as_vec2());
        self.views.push(View { offset, to_clip, scale, snap: snap.into(), unused: Vec2::ZERO });
    }

    fn add_pane(
        &mut self,
        gpu: &Gpu,
        (index, pane): (usize, &Pane),
        size: UVec2,
        stock: &mut Stock,
        glyphs: &mut Glyphs,
    ) {
        let (list, letterbox, target) =
            (pane.list, pane.letterbox(size), Rect::at(Vec2::ZERO, size.as_vec2()));
        let [area, shown] = pane.place.unwrap_or([target; 2]);
        let screen =
            Rect::at(area.min.round() + letterbox.corner.as_vec2(), letterbox.size.as_vec2());
        let whole = |area: Rect| Rect { min: area.min.round(), max: area.max.round() };
        let clip = screen.intersection(whole(shown)).intersection(target);
        let setting = Setting { pane: index, view: PHYSICAL, filter: Filter::Smooth, clip };
        // The first pane's background is the colour that the target is cleared to, which is faster.
        if index > 0 {
            self.fill(setting, screen, list.background);
        }

        let first_view = self.views.len() as u32;
        for own in &list.views {
            let offset = own.offset * letterbox.scale + screen.min;
            self.add_view(size, own.scale * letterbox.scale, offset, own.filter == Filter::Pixel);
        }
        for run in list.runs(0) {
            let own = &list.views[run.view as usize];
            let clip = own.clip.map_or(clip, |own| {
                whole(own.scaled(letterbox.scale).moved(screen.min)).intersection(clip)
            });
            let setting =
                Setting { view: first_view + run.view, filter: own.filter, clip, ..setting };
            let (view, items) = (
                self.views[setting.view as usize],
                run.items.start as usize..run.items.end as usize,
            );
            match run.kind {
                Kind::Stamps => self.add(Source::Stamps, setting, items),
                Kind::Quads => self.add(Source::Quads, setting, items),
                Kind::Shapes => self.add(Source::Shapes, setting, items),
                Kind::Shows => {}
                Kind::Paths => {
                    let start = self.paths.vertices.len();
                    list.paths[items]
                        .iter()
                        .for_each(|path| self.paths.add(path, &list.steps, &view));
                    self.add(
                        Source::Triangles,
                        setting.physical(),
                        start..self.paths.vertices.len(),
                    );
                }
                Kind::Labels => {
                    for label in &list.labels[items] {
                        let (start, words) = (self.letters.len(), &list.text[label.text.clone()]);
                        if stock.typesetter.add_bitmap(label, words, &mut self.letters) {
                            self.add(Source::BitmapLetters, setting, start..self.letters.len());
                        } else {
                            text::add_glyphs(
                                gpu,
                                (stock, glyphs),
                                (label, words),
                                &view,
                                clip,
                                &mut self.letters,
                            );
                            self.add(Source::Glyphs, setting.physical(), start..self.letters.len());
                        }
                    }
                }
            }
        }

        if index == 0 {
            let bars = [
                Rect { max: target.max.with_x(screen.min.x), ..target },
                Rect { max: target.max.with_y(screen.min.y), ..target },
                Rect { min: screen.max.with_y(0.0), ..target },
                Rect { min: screen.max.with_x(0.0), ..target },
            ];
            for bar in bars {
                self.fill(Setting { clip: target, ..setting }, bar, Color::BLACK);
            }
        }
    }

    fn fill(&mut self, setting: Setting, area: Rect, color: Color) {
        if color.a > 0 && area.size().min_element() > 0.0 {
            let (center, half) = (area.center(), area.size() / 2.0);
            self.fills.push(Shape { center, half, axis: Vec2::X, corner: 0.0, stroke: 0.0, color });
            self.add(Source::Fills, setting, self.fills.len() - 1..self.fills.len());
        }
    }

    fn add(&mut self, source: Source, setting: Setting, items: Range<usize>) {
        if items.is_empty() || !setting.clip.size().cmpgt(Vec2::ZERO).all() {
            return;
        }
        match self.batches.last_mut() {
            Some(last) if (last.source, last.setting) == (source, setting) => {
                last.count += items.len() as u32
            }
            _ => self.batches.push(Batch { source, setting, count: items.len() as u32 }),
        }
        self.parts.push((setting.pane, source, items));
    }

    /// The bytes of all batches, in order.
    pub fn parts<'a>(&'a self, panes: &'a [Pane]) -> impl Iterator<Item = &'a [u8]> {
        self.parts.iter().cloned().map(|(pane, source, items)| match source {
            Source::Stamps => cast_slice(&panes[pane].list.stamps[items]),
            Source::Quads => cast_slice(&panes[pane].list.quads[items]),
            Source::Shapes => cast_slice(&panes[pane].list.shapes[items]),
            Source::Glyphs | Source::BitmapLetters => cast_slice(&self.letters[items]),
            Source::Triangles => cast_slice(&self.paths.vertices[items]),
            Source::Fills => cast_slice(&self.fills[items]),
        })
    }
}
