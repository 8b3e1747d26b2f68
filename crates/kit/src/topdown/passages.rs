//! Finding the way round walls.

use crate::{Grid, Path, Paths, Solids};
use firecrest_core::{Fault, IVec2, Rect, Vec2, ivec2};
use std::cell::RefCell;

thread_local! {
    static WAY: RefCell<Path> = RefCell::default();
}

/// Where a footprint can walk among walls of any shape, for [`Paths`] in a map's own pixels.
///
/// Make it in `About::prepare`.
#[derive(Clone, Debug)]
pub struct Passages {
    /// The places that are tried lie half a cell apart, from this one on.
    origin: Vec2,
    step: Vec2,
    footprint: Vec2,
    paths: Paths,
}

impl Passages {
    /// For a footprint of a size, which counts as at least half a cell so that no fence is stepped
    /// over. It is a fault if the grid has more than a million cells.
    pub fn new(grid: Grid, solids: &Solids, footprint: Vec2) -> Result<Self, Fault> {
        let (origin, step) = (grid.area.min, grid.cell_size() / 2.0);
        let footprint = footprint.max(step);
        let is_free = |place: IVec2| {
            solids.is_free(Rect::centered(origin + place.as_vec2() * step, footprint))
        };
        Ok(Self {
            origin,
            step,
            footprint,
            paths: Paths::new(grid.size.saturating_mul(IVec2::splat(2)), is_free)?,
        })
    }

    /// The same with some more walls, such as gates that are shut.
    pub fn barred(&self, walls: &[Rect]) -> Self {
        let is_free = |place| {
            self.paths.is_open(place) && walls.iter().all(|&wall| !self.touches(place, wall))
        };
        Self {
            paths: Paths::new(self.paths.size(), is_free).expect("it is as large as before"),
            ..*self
        }
    }

    /// Whether there is a way between two points. This takes no searching.
    pub fn are_joined(&self, from: Vec2, to: Vec2) -> bool {
        self.near(from).zip(self.near(to)).is_some_and(|(from, to)| self.paths.are_joined(from, to))
    }

    /// The point to head for next, at most a cell away, if there is a way to a target.
    pub fn next(&self, from: Vec2, target: Vec2) -> Option<Vec2> {
        self.next_avoiding(from, target, &[])
    }

    /// The same, round some things that come and go. It is slower while one of them is in the way.
    pub fn next_avoiding(&self, from: Vec2, target: Vec2, things: &[Rect]) -> Option<Vec2> {
        let is_clear = |place| things.iter().all(|&thing| !self.touches(place, thing));
        let (start, end) = (self.near_where(from, is_clear)?, self.near_where(target, is_clear)?);
        WAY.with_borrow_mut(|way| {
            let [first, second, ..] =
                *self.paths.find_where(start, end, is_clear, way).then(|| way.corners())?
            else {
                return Some(target);
            };
            Some(self.point(first + (second - first).clamp(IVec2::splat(-2), IVec2::splat(2))))
        })
    }

    fn point(&self, place: IVec2) -> Vec2 {
        self.origin + place.as_vec2() * self.step
    }

    fn touches(&self, place: IVec2, area: Rect) -> bool {
        Rect::centered(self.point(place), self.footprint).overlaps(area)
    }

    fn near(&self, point: Vec2) -> Option<IVec2> {
        self.near_where(point, |_| true)
    }

    /// Someone who stands against a wall may be nearest to a place that is blocked.
    fn near_where(&self, point: Vec2, is_clear: impl Fn(IVec2) -> bool) -> Option<IVec2> {
        let own = ((point - self.origin) / self.step).round().as_ivec2();
        let is_open = |&place: &IVec2| self.paths.is_open(place) && is_clear(place);
        let around = (0..25).map(|n| own.saturating_add(ivec2(n % 5, n / 5) - 2)).filter(is_open);
        let distance = |place| self.point(place).distance_squared(point);
        Some(own)
            .filter(is_open)
            .or_else(|| around.min_by(|&a, &b| distance(a).total_cmp(&distance(b))))
    }
}
