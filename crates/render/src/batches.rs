//! Turns a display list's runs into as few draw calls as their order allows.

use crate::Pane;
use crate::batch::{Batch, Setting, Showing, Source, Surface, View};
use crate::gpu::Gpu;
use crate::paths::Paths;
use crate::scene::Quality;
use crate::stock::{Stock, Stocks};
use crate::text::{self, Glyphs};
use bytemuck::cast_slice;
use firecrest_core::canvas::{self, DisplayList, Kind, Quad, SCREEN, Shape, Show};
use firecrest_core::{Blend, Color, Filter, Rect, UVec2, Vec2};
use std::ops::Range;

/// Where one of a display list's surfaces is drawn.
#[derive(Clone, Copy)]
struct Site {
    /// With the view in which text, paths and fills are given: physical pixels.
    setting: Setting,
    /// The index of the list's first off-screen surface. Those of its scenes come just before.
    first_surface: u32,
}

pub(crate) struct Batches {
    pub views: Vec<View>,
    pub batches: Vec<Batch>,
    pub surfaces: Vec<Surface>,
    pub quality: Quality,
    /// What to upload, in order.
    parts: Vec<(usize, Source, Range<usize>)>,
    letters: Vec<Quad>,
    fills: Vec<Shape>,
    showings: Vec<Showing>,
    paths: Paths,
}

impl Batches {
    pub fn new(quality: Quality) -> Self {
        Self {
            quality,
            views: Vec::with_capacity(256),
            batches: Vec::with_capacity(512),
            surfaces: Vec::with_capacity(16),
            parts: Vec::with_capacity(512),
            letters: Vec::with_capacity(8192),
            fills: Vec::with_capacity(32),
            showings: Vec::with_capacity(16),
            paths: Paths::default(),
        }
    }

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
            self.surfaces.clear();
            self.parts.clear();
            self.letters.clear();
            self.fills.clear();
            self.showings.clear();
            self.paths.vertices.clear();
            for (index, pane) in panes.iter().enumerate() {
                self.add_pane(gpu, (index, pane), size, stocks.of(pane), glyphs);
            }
            // When the glyphs' page fills up it is emptied, and the frame's text is then stale.
            if !glyphs.make_room() {
                break;
            }
        }
    }

    fn add_view(&mut self, view: View) -> u32 {
        self.views.push(view);
        self.views.len() as u32 - 1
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
        let physical = View {
            to_clip: 2.0 / target.size(),
            scale: 1.0,
            screen_corner: screen.min,
            screen_size: screen.size(),
            screen_scale: letterbox.scale,
            seconds: list.seconds,
            ..View::default()
        };
        let setting = Setting {
            pane: index,
            surface: None,
            view: self.add_view(physical),
            filter: Filter::Smooth,
            clip: screen.intersection(whole(shown)).intersection(target),
            blend: Blend::Normal,
            shader: None,
            shown: [0; 2],
        };
        // The first pane's background is the colour that the target is cleared to, which is faster.
        if index > 0 {
            self.fill(setting, screen, list.background);
        }

        for (nth, scene) in list.scenes.iter().enumerate() {
            let shown = (scene.area.size() * letterbox.scale).round().as_uvec2();
            let size =
                self.quality.size_for(shown.clamp(UVec2::ONE, UVec2::splat(gpu.largest_texture)));
            let background = scene.fog.as_ref().map_or(Color::CLEAR, |fog| fog.0);
            self.surfaces.push(Surface { size, background, scene: Some((index, nth)) });
        }
        // A screen that has a shader is drawn off screen too.
        let first_surface = self.surfaces.len() as u32;
        for &surface in list.offscreens.iter().chain(list.screen_shading.map(|_| &SCREEN)) {
            let size = letterbox.size.min(UVec2::splat(gpu.largest_texture));
            let view = self.add_view(View {
                to_clip: 2.0 / size.as_vec2(),
                screen_corner: Vec2::ZERO,
                ..physical
            });
            let clip = Rect::at(Vec2::ZERO, size.as_vec2());
            let setting =
                Setting { surface: Some(self.surfaces.len() as u32), view, clip, ..setting };
            let background = if surface == SCREEN { list.background } else { Color::CLEAR };
            self.surfaces.push(Surface { size, background, scene: None });
            self.add_runs(gpu, list, surface, Site { setting, first_surface }, stock, glyphs);
        }
        if let Some(shading) = list.screen_shading {
            let (view, all) = (
                self.add_view(View { params: shading.params, ..physical }),
                Rect::at(Vec2::ZERO, list.screen),
            );
            let setting =
                Setting { view, shader: Some(shading.shader), filter: list.filter, ..setting };
            let show =
                Show { surface: SCREEN, part: all, area: all, tint: Color::WHITE, mask: None };
            self.show(list, show, Site { setting, first_surface });
        } else {
            self.add_runs(gpu, list, SCREEN, Site { setting, first_surface }, stock, glyphs);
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

    fn add_runs(
        &mut self,
        gpu: &Gpu,
        list: &DisplayList,
        surface: u16,
        site: Site,
        stock: &mut Stock,
        glyphs: &mut Glyphs,
    ) {
        let mut latest = None;
        for run in list.runs(surface) {
            let known = latest.filter(|&(view, _)| view == run.view).map(|(_, setting)| setting);
            let setting =
                known.unwrap_or_else(|| self.setting(&list.views[run.view as usize], site.setting));
            latest = Some((run.view, setting));
            let physical = Setting { clip: setting.clip, blend: setting.blend, ..site.setting };
            let (view, items) = (
                self.views[setting.view as usize],
                run.items.start as usize..run.items.end as usize,
            );
            match run.kind {
                Kind::Stamps => self.add(Source::Stamps, setting, items),
                Kind::Quads => self.add(Source::Quads, setting, items),
                Kind::Shapes => self.add(Source::Shapes, setting, items),
                Kind::Shows => list.shows[items]
                    .iter()
                    .for_each(|&show| self.show(list, show, Site { setting, ..site })),
                Kind::Scenes => {
                    for nth in items {
                        let (area, surface) = (
                            list.scenes[nth].area,
                            site.first_surface - (list.scenes.len() - nth) as u32,
                        );
                        let area = [area.min, area.max].map(|corner| corner / list.screen);
                        let showing = Showing {
                            area,
                            part: [Vec2::ZERO, Vec2::ONE],
                            masking: [1.0; 2],
                            tint: Color::WHITE,
                        };
                        self.add_showing(showing, Setting { shown: [surface; 2], ..setting });
                    }
                }
                Kind::Paths => {
                    let start = self.paths.vertices.len();
                    list.paths[items]
                        .iter()
                        .for_each(|path| self.paths.add(path, &list.steps, &view));
                    self.add(Source::Triangles, physical, start..self.paths.vertices.len());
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
                                setting.clip,
                                &mut self.letters,
                            );
                            self.add(Source::Glyphs, physical, start..self.letters.len());
                        }
                    }
                }
            }
        }
    }

    /// For one of a list's views, on a surface whose physical pixels have the setting `base`.
    fn setting(&mut self, own: &canvas::View, base: Setting) -> Setting {
        let (physical, snap) = (self.views[base.view as usize], own.filter == Filter::Pixel);
        let View { screen_corner, screen_scale, .. } = physical;
        let offset = own.offset * screen_scale + screen_corner;
        let view = self.add_view(View {
            offset: if snap { offset.round() } else { offset },
            scale: own.scale * screen_scale,
            snap: snap.into(),
            params: own.shading.map_or([0.0; 8], |shading| shading.params),
            ..physical
        });
        let placed = |clip: Rect| {
            whole(clip.scaled(screen_scale).moved(screen_corner)).intersection(base.clip)
        };
        let (clip, shader) =
            (own.clip.map_or(base.clip, placed), own.shading.map(|shading| shading.shader));
        Setting { view, filter: own.filter, clip, blend: own.blend, shader, ..base }
    }

    fn show(
        &mut self,
        list: &DisplayList,
        Show { surface, part, area, tint, mask }: Show,
        site: Site,
    ) {
        let [area, part] =
            [area, part].map(|rect| [rect.min, rect.max].map(|corner| corner / list.screen));
        let masking =
            mask.map_or([1.0; 2], |(_, inverted)| if inverted { [1.0, 0.0] } else { [0.0, 1.0] });
        // The screen itself comes after the list's off-screen surfaces.
        let shown = [surface, mask.map_or(surface, |mask| mask.0)].map(|surface| {
            site.first_surface
                + list.offscreens.iter().take_while(|&&other| other != surface).count() as u32
        });
        self.add_showing(Showing { area, part, masking, tint }, Setting { shown, ..site.setting });
    }

    fn add_showing(&mut self, showing: Showing, setting: Setting) {
        self.showings.push(showing);
        self.add(Source::Shows, setting, self.showings.len() - 1..self.showings.len());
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
            last => {
                let start = last
                    .map_or(0, |last| last.start + last.count as usize * last.source.item_size());
                self.batches.push(Batch { source, setting, start, count: items.len() as u32 });
            }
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
            Source::Shows => cast_slice(&self.showings[items]),
        })
    }
}

fn whole(area: Rect) -> Rect {
    Rect { min: area.min.round(), max: area.max.round() }
}
