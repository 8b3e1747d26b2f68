//! Any number of things, filed by where they stand.

use firecrest_core::canvas::SpriteDraw;
use firecrest_core::{Canvas, Rect, Vec2};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::cell::Cell;
use std::collections::BTreeMap;

/// The side of the squares that things are filed in. A screen covers a few dozen at most.
const SIDE: f32 = 256.0;

/// A square's row and column.
type Square = (i32, i32);

/// Something that stands at a place.
pub trait Placed {
    /// Where it stands. Its y is also its depth.
    fn at(&self) -> Vec2;
}

impl Placed for Vec2 {
    fn at(&self) -> Vec2 {
        *self
    }
}

/// Holds any number of things. What a call costs follows the things in its area, and not the total.
///
/// Things are met in an order that depends only on the calls that were made. One whose place has a NaN
/// is in no area, and an area that is inside out or has a NaN holds nothing.
#[derive(Clone, Debug)]
pub struct Crowd<T> {
    /// Emptied squares stay for a while, so that walking to and fro allocates nothing.
    squares: BTreeMap<Square, Vec<T>>,
    len: usize,
    /// Those that are changing squares, during an update.
    movers: Vec<T>,
}

impl<T> Default for Crowd<T> {
    fn default() -> Self {
        Self { squares: BTreeMap::new(), len: 0, movers: Vec::new() }
    }
}

fn square_of(at: Vec2) -> Square {
    let square = (at / SIDE).floor().as_ivec2();
    (square.y, square.x)
}

impl<T: Placed> Crowd<T> {
    /// Adds a thing.
    pub fn add(&mut self, thing: T) {
        self.squares.entry(square_of(thing.at())).or_default().push(thing);
        self.len += 1;
    }

    /// How many things there are, awake or not.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Every thing. This is the one call that costs more with a larger crowd.
    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        self.squares.values().flatten()
    }

    /// The things that stand in an area, as [`Rect::contains`] says.
    pub fn within(&self, area: Rect) -> impl Iterator<Item = &T> + Clone {
        let first = self.next_row(area, Some(square_of(area.min).0));
        std::iter::successors(first, move |row| self.next_row(area, row.checked_add(1)))
            .flat_map(move |row| self.squares.range(span(area, row)))
            .flat_map(|(_, things)| things)
            .filter(move |thing| area.contains(thing.at()))
    }

    /// The things that are at most so far from a place. With a radius of 0, those that are exactly there.
    pub fn near(&self, center: Vec2, radius: f32) -> impl Iterator<Item = &T> + Clone {
        let area = Rect::centered(center, Vec2::splat(radius.min(1e30) * 2.001 + 1.0));
        self.within(area).filter(move |thing| thing.at().distance(center) <= radius)
    }

    /// Wakes each thing in an area once, while all others sleep. It may move any distance, and is
    /// removed if `wake` gives false.
    pub fn update(&mut self, area: Rect, mut wake: impl FnMut(&mut T) -> bool) {
        let mut next = self.next_row(area, Some(square_of(area.min).0));
        while let Some(row) = next {
            for (&square, things) in self.squares.range_mut(span(area, row)) {
                let (before, stays) = (things.len(), Cell::new(true));
                let leaving = things.extract_if(.., |thing| {
                    stays.set(!area.contains(thing.at()) || wake(thing));
                    !stays.get() || square_of(thing.at()) != square
                });
                self.movers.extend(leaving.filter(|_| stays.get()));
                self.len -= before - things.len();
            }
            next = self.next_row(area, row.checked_add(1));
        }
        while let Some(thing) = self.movers.pop() {
            self.add(thing);
        }
        if self.squares.len() > 2 * self.len + 256 {
            self.squares.retain(|_, things| !things.is_empty());
        }
    }

    /// Draws the things that are on screen, in depth order with all else that has a depth. `reach` is
    /// how far a picture may stick out from its thing's place.
    pub fn draw<'a>(
        &self,
        canvas: &mut Canvas<'a>,
        reach: f32,
        mut picture: impl for<'c> FnMut(&'c mut Canvas<'a>, &T) -> SpriteDraw<'c, 'a>,
    ) {
        for thing in self.within(canvas.visible().grown(reach)) {
            picture(canvas, thing).depth(thing.at().y);
        }
    }

    /// The first row of an area, from one on, that has any square. So empty rows cost nothing.
    fn next_row(&self, area: Rect, from: Option<i32>) -> Option<i32> {
        let (&(row, _), _) = self.squares.range((from?, i32::MIN)..).next()?;
        (area.min.cmple(area.max).all() && row <= square_of(area.max).0).then_some(row)
    }
}

fn span(area: Rect, row: i32) -> std::ops::RangeInclusive<Square> {
    (row, square_of(area.min).1)..=(row, square_of(area.max).1)
}

impl<T: Placed> Extend<T> for Crowd<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, things: I) {
        things.into_iter().for_each(|thing| self.add(thing));
    }
}

impl<T: Placed> FromIterator<T> for Crowd<T> {
    fn from_iter<I: IntoIterator<Item = T>>(things: I) -> Self {
        let mut crowd = Self::default();
        crowd.extend(things);
        crowd
    }
}

impl<T: Placed + Serialize> Serialize for Crowd<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeSeq;
        let mut list = serializer.serialize_seq(Some(self.len))?;
        self.iter().try_for_each(|thing| list.serialize_element(thing))?;
        list.end()
    }
}

impl<'de, T: Placed + Deserialize<'de>> Deserialize<'de> for Crowd<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(Self::from_iter)
    }
}
