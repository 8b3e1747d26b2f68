//! The objects of one layer, with an index of where they are drawn.

use super::Object;
use crate::Rect;
use arrayvec::ArrayVec;
use glam::Vec2;
use serde::Serialize;
use std::collections::BTreeMap;
use std::ops::Deref;

/// The side of the squares that objects are sorted into by their positions.
const BIN: f32 = 256.0;

/// A view of more squares than this takes every object in turn.
const MOST_BINS: usize = 96;

/// A layer's objects, in drawing order.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Objects {
    all: Vec<Object>,
    /// The indices of those that are drawn, by row and column.
    #[serde(skip)]
    bins: BTreeMap<(i32, i32), Vec<u32>>,
    /// Those that reach too far to be in a bin.
    #[serde(skip)]
    large: Vec<u32>,
    /// The farthest that the others reach.
    #[serde(skip)]
    reach: f32,
}

fn bin(point: Vec2) -> (i32, i32) {
    let bin = (point / BIN).floor().as_ivec2();
    (bin.y, bin.x)
}

impl FromIterator<Object> for Objects {
    fn from_iter<I: IntoIterator<Item = Object>>(objects: I) -> Self {
        let mut this = Self { all: Vec::from_iter(objects), ..Self::default() };
        for (index, object) in (0..).zip(&this.all).filter(|(_, object)| object.visible) {
            match object.reach() {
                0.0 => {}
                reach @ ..=BIN => {
                    this.reach = this.reach.max(reach);
                    this.bins.entry(bin(object.position)).or_default().push(index);
                }
                _ => this.large.push(index),
            }
        }
        this
    }
}

impl Deref for Objects {
    type Target = [Object];

    fn deref(&self) -> &[Object] {
        &self.all
    }
}

impl Objects {
    /// Visits, in order, the visible pictures and texts that may show in an area, and perhaps a few more.
    pub fn visit(&self, area: Rect, mut each: impl FnMut(&Object)) {
        let area = area.grown(self.reach);
        let ((top, left), (bottom, right)) = (bin(area.min), bin(area.max));
        let count = (area.size() / BIN + 2.0).element_product();
        if !(0.0..MOST_BINS as f32).contains(&count) || left > right {
            return self.all.iter().filter(|object| object.visible).for_each(each);
        }
        let bins = (top..=bottom).flat_map(|row| self.bins.range((row, left)..=(row, right)));
        let lists = bins.map(|bin| bin.1).chain([&self.large]).map(Vec::as_slice);
        let mut lists: ArrayVec<&[u32], MOST_BINS> =
            lists.filter(|list| !list.is_empty()).take(MOST_BINS).collect();
        while let Some(next) = (0..lists.len()).min_by_key(|&list| lists[list][0]) {
            each(&self.all[lists[next][0] as usize]);
            lists[next] = &lists[next][1..];
            if lists[next].is_empty() {
                lists.swap_remove(next);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;
    use crate::map::{Cell, Flip, ObjectShape};
    use glam::vec2;

    #[test]
    fn every_object_in_view_is_visited_in_order_and_few_others_are() {
        let mut random = Random::new(1);
        let point = |random: &mut Random| {
            vec2(random.range(-3000.0..3000.0), random.range(-3000.0..3000.0))
        };
        let object = |id| Object {
            id,
            rotation: random.range(0.0..7.0),
            shape: ObjectShape::Tile(Cell { tile: 0, flip: Flip::default() }),
            ..Object::new(
                point(&mut random),
                Rect::at(Vec2::ZERO, Vec2::splat(if id % 100 == 0 { 900.0 } else { 40.0 })),
            )
        };
        let objects: Objects = (0..2000).map(object).collect();
        for _ in 0..50 {
            let (view, mut visited) =
                (Rect::at(point(&mut random), vec2(640.0, 360.0)), Vec::new());
            objects.visit(view, |object| visited.push(object.id));
            assert!(visited.is_sorted() && visited.len() < 150);
            assert!(
                objects
                    .iter()
                    .all(|object| !object.bounds().overlaps(view) || visited.contains(&object.id))
            );
        }
    }
}
