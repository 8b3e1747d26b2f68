//! The walls and floors that stand still.

use super::edge::{Contact, Mover, edges, outward};
use super::{Circle, Hit, Hitbox};
use firecrest_core::{IVec2, Rect, Vec2, ivec2, vec2};
use serde::{Deserialize, Serialize};

/// One wall, floor or slope.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solid {
    /// Clockwise.
    pub(super) points: Vec<Vec2>,
    pub(super) bounds: Rect,
    pub(super) one_way: bool,
}

impl Solid {
    /// A block.
    pub fn rect(rect: Rect) -> Self {
        Self::polygon(rect.corners())
    }

    /// Any outline that does not cross itself, in either direction. Two points make a thin wall.
    pub fn polygon(points: impl IntoIterator<Item = Vec2>) -> Self {
        let mut points: Vec<Vec2> = points.into_iter().filter(|point| point.is_finite()).collect();
        points.dedup();
        if points.len() > 1 && points.first() == points.last() {
            points.pop();
        }
        let origin = points.first().copied().unwrap_or_default();
        if edges(&points).map(|(a, b)| (a - origin).perp_dot(b - origin)).sum::<f32>() < 0.0 {
            points.reverse();
        }
        Self {
            bounds: Rect::around(points.iter().copied()).unwrap_or_default(),
            points,
            one_way: false,
        }
    }

    /// The same, but if `one_way` is true it stops only what comes from above.
    pub fn one_way(self, one_way: bool) -> Self {
        Self { one_way, ..self }
    }

    /// Its edges that face more up than `steepest`, the y of a normal.
    pub(crate) fn floors(&self, steepest: f32) -> impl Iterator<Item = (Vec2, Vec2)> {
        edges(&self.points).filter(move |&(from, to)| outward(from, to).normalize().y < steepest)
    }
}

/// A level's walls, floors and slopes, arranged so that a query costs only what is near it.
///
/// Make it in `About::prepare`, so that it stays out of the game's state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solids {
    solids: Vec<Solid>,
    bounds: Rect,
    cell_size: f32,
    last_cell: IVec2,
    /// Where each cell's part of `members` begins.
    starts: Vec<u32>,
    members: Vec<u32>,
}

impl FromIterator<Solid> for Solids {
    fn from_iter<I: IntoIterator<Item = Solid>>(solids: I) -> Self {
        let solids: Vec<Solid> =
            solids.into_iter().filter(|solid| solid.points.len() > 1).collect();
        let bounds =
            solids.iter().map(|solid| solid.bounds).reduce(Rect::union).unwrap_or_default();
        // About four cells for each solid, however far apart they lie.
        let (size, cells) = (bounds.size(), 4.0 * solids.len().max(1) as f32);
        let cell_size = (size.x / cells * size.y).sqrt().max(size.max_element() / cells).max(1e-3);
        let last_cell = (size / cell_size).as_ivec2();
        let mut grid =
            Self { solids, bounds, cell_size, last_cell, starts: vec![], members: vec![] };

        let mut pairs: Vec<(usize, u32)> = Vec::new();
        for (index, solid) in (0..).zip(&grid.solids) {
            let (first, last) = grid.cells(solid.bounds);
            for y in first.y..=last.y {
                pairs.extend((first.x..=last.x).map(|x| (grid.cell_index(ivec2(x, y)), index)));
            }
        }
        pairs.sort_unstable();
        let cells = 0..=grid.cell_index(last_cell) + 1;
        grid.starts =
            cells.map(|cell| pairs.partition_point(|pair| pair.0 < cell) as u32).collect();
        grid.members = pairs.into_iter().map(|pair| pair.1).collect();
        grid
    }
}

impl Solids {
    /// Whether a shape could be here without being in a wall. One-way platforms never prevent it.
    pub fn is_free(&self, hitbox: impl Into<Hitbox>) -> bool {
        let (mover, mut free) = (Mover::new(hitbox.into(), Vec2::ZERO), true);
        self.each_near(mover.bounds(), |solid| {
            free &= solid.one_way || !mover.is_in(&solid.points)
        });
        free
    }

    /// Whether a shape could make a whole move in a straight line.
    pub fn can_move(&self, hitbox: impl Into<Hitbox>, motion: Vec2) -> bool {
        let hitbox = hitbox.into();
        self.sweep(hitbox, motion).is_none() && self.is_free(hitbox.moved(motion))
    }

    /// Where a move would first be stopped.
    pub fn sweep(&self, hitbox: impl Into<Hitbox>, motion: Vec2) -> Option<Hit> {
        self.contact(&Mover::new(hitbox.into(), motion), motion, true)
            .map(|contact| contact.hit(motion))
    }

    /// Where a thin line from a point would first be stopped.
    pub fn ray(&self, from: Vec2, motion: Vec2) -> Option<Hit> {
        self.sweep(Circle::new(from, 0.0), motion)
    }

    /// How far a shape gets with a move, sliding along whatever it meets.
    pub fn slide(&self, hitbox: impl Into<Hitbox>, motion: Vec2) -> Vec2 {
        let hitbox = hitbox.into();
        let out = self.way_out(hitbox).unwrap_or_default();
        super::slide_by(out, motion, |moved, left| self.sweep(hitbox.moved(moved), left))
    }

    /// How far a shape gets in one tick at a velocity, bouncing off whatever it meets. The velocity
    /// is turned by each bounce, and keeps its speed.
    pub fn bounce(&self, hitbox: impl Into<Hitbox>, velocity: &mut Vec2) -> Vec2 {
        let hitbox = hitbox.into();
        let out = self.way_out(hitbox).unwrap_or_default();
        out + hitbox.moved(out).bounce_by(velocity, |own, motion| self.sweep(own, motion))
    }

    /// A short move that takes a shape out of the walls, up to twice its size and preferably up.
    /// It is zero for a shape that is free.
    pub fn way_out(&self, hitbox: impl Into<Hitbox>) -> Option<Vec2> {
        let hitbox = hitbox.into();
        if self.is_free(hitbox) {
            return Some(Vec2::ZERO);
        }
        let ways = [(0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];
        let step = hitbox.bounds().size().max_element() / 8.0;
        let tries =
            (1..=16).flat_map(|n| ways.map(|(x, y)| vec2(x as f32, y as f32) * step * n as f32));
        let out = tries.into_iter().find(|&out| self.is_free(hitbox.moved(out)))?;
        Some(out + self.sweep(hitbox.moved(out), -out).map_or(Vec2::ZERO, |hit| hit.moved))
    }

    pub(crate) fn all(&self) -> &[Solid] {
        &self.solids
    }

    pub(crate) fn contact(&self, mover: &Mover, motion: Vec2, one_ways: bool) -> Option<Contact> {
        // A long move is searched piece by piece, so that it ends at the first wall.
        let pieces = (motion.abs().max_element() / self.cell_size / 2.0).clamp(1.0, 1024.0) as u32;
        let (start, mut first) = (mover.bounds(), None::<Contact>);
        for piece in 0..pieces {
            let [from, to] = [piece, piece + 1].map(|n| n as f32 / pieces as f32);
            self.each_near(start.moved(motion * from).union(start.moved(motion * to)), |solid| {
                if one_ways || !solid.one_way {
                    first = Contact::first(
                        first,
                        mover.sweep_outline(motion, &solid.points, solid.one_way),
                    );
                }
            });
            if first.is_some_and(|contact| contact.order <= to) {
                break;
            }
        }
        first
    }

    /// Visits each solid whose bounds overlap an area, once.
    pub(super) fn each_near(&self, area: Rect, mut visit: impl FnMut(&Solid)) {
        let (first, last) = self.cells(area);
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                let cell = self.cell_index(ivec2(x, y));
                for &member in
                    &self.members[self.starts[cell] as usize..self.starts[cell + 1] as usize]
                {
                    let solid = &self.solids[member as usize];
                    if solid.bounds.overlaps(area)
                        && self.cell(solid.bounds.min).max(first) == ivec2(x, y)
                    {
                        visit(solid);
                    }
                }
            }
        }
    }

    fn cell(&self, point: Vec2) -> IVec2 {
        ((point - self.bounds.min) / self.cell_size).as_ivec2().clamp(IVec2::ZERO, self.last_cell)
    }

    fn cells(&self, area: Rect) -> (IVec2, IVec2) {
        (self.cell(area.min), self.cell(area.max))
    }

    fn cell_index(&self, cell: IVec2) -> usize {
        cell.y as usize * (self.last_cell.x as usize + 1) + cell.x as usize
    }
}
