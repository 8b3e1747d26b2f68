//! Frames with their times, tags and slices, whichever kind of file they came from.

use crate::Store;
use crate::raster::MOST_FRAMES;
use firecrest_core::content::{Animation, Frame};
use firecrest_core::map::same_name;
use firecrest_core::media::{Picture, Pixels};
use firecrest_core::{Fault, Rect, Vec2, vec2};
use std::sync::Arc;

pub(super) const DEFAULT_FPS: f32 = 10.0;

/// The most frames in all of a file's animations, each counted again for every slice.
const MOST_PLAYED: usize = 1 << 20;

#[derive(Clone, Default)]
pub(crate) struct Reel {
    /// At least one.
    pub shots: Vec<Shot>,
    /// Whether it stops on its last frame.
    pub once: bool,
    pub tags: Vec<Tag>,
    pub slices: Vec<Slice>,
    /// The frames of the tags that were given to `add_tag`.
    pub played: usize,
}

/// One frame. Its points are measured from the corner of its area.
#[derive(Clone)]
pub(crate) struct Shot {
    pub picture: Picture,
    pub area: Rect,
    pub pivot: Option<Vec2>,
    pub seconds: Option<f32>,
    /// The part that stretches in a panel.
    pub middle: Option<Rect>,
}

/// Some of the frames under a name.
#[derive(Clone)]
pub(crate) struct Tag {
    pub name: String,
    pub order: Vec<usize>,
    pub once: bool,
    /// For each frame, instead of its own time.
    pub seconds: Option<f32>,
}

/// A named rectangle, which may move from frame to frame.
#[derive(Clone)]
pub(crate) struct Slice {
    pub name: String,
    pub keys: Vec<SliceKey>,
}

/// Where a slice is, from a frame on. Its points are measured from the corner of its area.
#[derive(Clone, Copy)]
pub(crate) struct SliceKey {
    pub frame: usize,
    pub area: Rect,
    pub middle: Option<Rect>,
    pub pivot: Option<Vec2>,
}

/// How frames are measured in a game.
#[derive(Clone, Copy)]
pub(super) struct Measures {
    /// The picture's pixels for each of the game's units.
    pub density: f32,
    /// The pivot of frames that have none, from (0, 0) to (1, 1).
    pub anchor: Vec2,
}

impl Shot {
    pub fn part(picture: &Picture, area: Rect) -> Self {
        Self { picture: picture.clone(), area, pivot: None, seconds: None, middle: None }
    }

    pub fn whole(pixels: Pixels) -> Self {
        let area = Rect::at(Vec2::ZERO, pixels.size.as_vec2());
        Self::part(&Picture::Pixels(Arc::new(pixels)), area)
    }
}

impl Tag {
    pub fn new(name: &str, order: Vec<usize>) -> Self {
        Self { name: name.into(), order, once: false, seconds: None }
    }

    /// As Aseprite plays one. With no count of passes it repeats for ever.
    pub fn of_passes(
        name: &str,
        [from, to]: [usize; 2],
        backwards: bool,
        bounces: bool,
        passes: usize,
    ) -> Self {
        let pass = |number: usize| {
            let is_reversed = backwards != (bounces && number % 2 == 1);
            let frames =
                (from..=to).map(move |frame| if is_reversed { from + to - frame } else { frame });
            frames.skip(usize::from(bounces && number > 0))
        };
        let count = if passes == 0 { 1 + usize::from(bounces) } else { passes.min(MOST_FRAMES) };
        let mut order: Vec<_> = (0..count).flat_map(pass).take(MOST_FRAMES).collect();
        if passes == 0 && bounces && order.len() > 1 {
            order.pop();
        }
        Self { once: passes > 0, ..Self::new(name, order) }
    }
}

impl Slice {
    fn at(&self, frame: usize) -> Option<&SliceKey> {
        let latest = self.keys.iter().filter(|key| key.frame <= frame).max_by_key(|key| key.frame);
        latest.filter(|key| key.area.size().min_element() > 0.0)
    }
}

fn too_much() -> Fault {
    let problem = "its animations and slices come to more than a million frames";
    Fault::new(problem, "Split it into several files.").at("its tags")
}

impl Reel {
    pub fn add_tag(&mut self, tag: Tag) -> Result<(), Fault> {
        self.played += tag.order.len();
        self.tags.push(tag);
        if self.played > MOST_PLAYED { Err(too_much()) } else { Ok(()) }
    }

    /// Names the whole as a sprite, and each tag and slice as one under it.
    pub(super) fn add(
        &self,
        name: &str,
        measures: Measures,
        store: &mut Store,
    ) -> Result<(), Fault> {
        let played: usize = self.tags.iter().map(|tag| tag.order.len()).sum();
        let keys: usize = self.slices.iter().map(|slice| slice.keys.len().max(1)).sum();
        if (self.shots.len() + played).saturating_mul(1 + keys) > MOST_PLAYED {
            return Err(too_much());
        }
        self.slices.iter().try_for_each(|slice| self.add_slice(name, slice, measures, store))?;
        let origin = self
            .slices
            .iter()
            .find(|slice| ["pivot", "origin"].iter().any(|word| same_name(word, &slice.name)));
        let pivot = |(index, shot): (usize, &Shot)| {
            let marked = origin.and_then(|slice| slice.at(index));
            let marked =
                marked.map(|key| key.pivot.map_or(key.area.center(), |pivot| key.area.min + pivot));
            marked.or(shot.pivot).unwrap_or(measures.anchor * shot.area.size())
        };
        let pivots: Vec<_> = self.shots.iter().enumerate().map(pivot).collect();
        let frames: Vec<_> = self
            .shots
            .iter()
            .zip(&pivots)
            .map(|(shot, &pivot)| measures.add(shot, pivot, store))
            .collect();
        let whole = Tag { once: self.once, ..Tag::new("", (0..frames.len()).collect()) };
        let is_faulty = |tag: &&Tag| {
            tag.order.is_empty() || tag.order.iter().any(|&index| index >= frames.len())
        };
        Fault::all(self.tags.iter().filter(is_faulty).map(|tag| {
            let remedy = format!("List one or more frames from 0 to {}.", frames.len() - 1);
            let shown = &tag.order[..tag.order.len().min(20)];
            Fault::new(format!("its frames are {shown:?}"), remedy)
                .at(format!("animation \"{}\"", tag.name))
        }))?;
        for tag in [&whole].into_iter().chain(&self.tags) {
            let seconds = |index: usize| {
                tag.seconds.or(self.shots[index].seconds).unwrap_or(1.0 / DEFAULT_FPS)
            };
            let area = |slice: &Slice, index: usize| {
                Some(slice.at(index)?.area.moved(-pivots[index]).scaled(1.0 / measures.density))
            };
            let areas = |slice: &Slice| {
                (slice.name.clone(), tag.order.iter().map(|&index| area(slice, index)).collect())
            };
            let animation = Animation {
                once: tag.once,
                areas: self.slices.iter().map(areas).collect(),
                slices: measures.nine_slices(&self.shots[tag.order[0]], store),
                ..Animation::timed(tag.order.iter().map(|&index| (frames[index], seconds(index))))
            };
            let name = if std::ptr::eq(tag, &whole) {
                name.into()
            } else {
                format!("{name}/{}", tag.name)
            };
            store.content.add_sprite(&name, animation);
        }
        Ok(())
    }

    fn add_slice(
        &self,
        name: &str,
        slice: &Slice,
        measures: Measures,
        store: &mut Store,
    ) -> Result<(), Fault> {
        let part = |(index, shot): (usize, &Shot)| {
            let key = slice.at(index)?;
            let area = key.area.moved(shot.area.min).intersection(shot.area);
            let shift = key.area.min + shot.area.min - area.min;
            let (pivot, middle) = (
                key.pivot.map(|pivot| pivot + shift),
                key.middle.map(|middle| middle.moved(shift)),
            );
            (area.size().min_element() >= 1.0).then(|| Shot { area, pivot, middle, ..shot.clone() })
        };
        let part = Self {
            shots: self.shots.iter().enumerate().filter_map(part).collect(),
            ..Self::default()
        };
        if part.shots.is_empty() {
            Ok(())
        } else {
            part.add(&format!("{name}/{}", slice.name), measures, store)
        }
    }
}

impl Measures {
    fn add(self, shot: &Shot, pivot: Vec2, store: &mut Store) -> u32 {
        let frame = Frame { size: shot.area.size() / self.density, pivot: pivot / self.density };
        store.add_frame(&shot.picture, shot.area, frame)
    }

    fn nine_slices(self, shot: &Shot, store: &mut Store) -> Option<[u32; 9]> {
        let middle = shot.middle?.moved(shot.area.min).intersection(shot.area);
        let lines = [shot.area.min, middle.min, middle.max, shot.area.max];
        let corner =
            |index: usize, step: usize| vec2(lines[index % 3 + step].x, lines[index / 3 + step].y);
        let add = |index| {
            let area = Rect { min: corner(index, 0), max: corner(index, 1) };
            self.add(&Shot::part(&shot.picture, area), area.size() / 2.0, store)
        };
        (middle.size().min_element() >= 1.0).then(|| std::array::from_fn(add))
    }
}
