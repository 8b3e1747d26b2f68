//! Where a map's cells lie: in squares, diamonds or hexagons.

use crate::Rect;
use glam::{Affine2, IVec2, Vec2, Vec2Swizzles, ivec2, vec2};
use serde::Serialize;

/// How cells are laid beside each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub enum Layout {
    /// In upright rows and columns.
    #[default]
    Orthogonal,
    /// In slanted rows and columns.
    Oblique {
        /// How far right each row begins of the last, and how far below it each column.
        skew: Vec2,
    },
    /// As diamonds, with rows running down to the right.
    Isometric {
        /// How far right the top corner of the first cell is.
        top: f32,
    },
    /// As diamonds or hexagons, with every other row shifted by half a cell.
    Staggered {
        /// Whether it is the columns that are shifted instead.
        columns: bool,
        /// Whether the even ones are shifted, and not the odd.
        even: bool,
        /// The length of the two straight sides of a hexagon. Diamonds have none.
        side: Option<f32>,
    },
}

/// Cells of one size and layout, without end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Lattice {
    /// The size of the rectangle around a cell.
    pub cell: Vec2,
    /// How the cells lie.
    pub layout: Layout,
}

/// A staggered lattice, seen so that it is the rows that are shifted.
struct Rows {
    size: Vec2,
    /// How far a row's points reach into the next.
    tip: f32,
    even: bool,
}

impl Rows {
    fn corner(&self, at: IVec2) -> Vec2 {
        let shift = if (at.y & 1 == 0) == self.even { 0.5 } else { 0.0 };
        vec2((at.x as f32 + shift) * self.size.x, at.y as f32 * (self.size.y - self.tip))
    }

    fn cell_at(&self, point: Vec2) -> IVec2 {
        let lower = (point.y / (self.size.y - self.tip)).floor() as i32;
        let in_row =
            |y| ivec2(((point.x - self.corner(ivec2(0, y)).x) / self.size.x).floor() as i32, y);
        let (cell, half) = (in_row(lower), self.size / 2.0);
        let within = point - self.corner(cell);
        let is_beside_tip = within.y < (within.x - half.x).abs() / half.x * self.tip;
        if is_beside_tip { in_row(lower.saturating_sub(1)) } else { cell }
    }
}

impl Lattice {
    /// Upright cells of a size.
    pub fn square(cell: Vec2) -> Self {
        Self { cell, layout: Layout::Orthogonal }
    }

    /// For a staggered layout, its rows and whether x and y are swapped in them.
    fn rows(&self) -> Option<(Rows, bool)> {
        let Layout::Staggered { columns, even, side } = self.layout else { return None };
        // Tiled halves lengths in whole pixels.
        let (cell, side) = (if columns { self.cell.yx() } else { self.cell }, side.unwrap_or(0.0));
        let tip = ((cell.y - side) / 2.0).trunc();
        let size = vec2((cell.x / 2.0).floor() * 2.0, 2.0 * tip + side);
        Some((Rows { size: size.max(Vec2::splat(2.0)), tip, even }, columns))
    }

    /// From columns and rows to the map, unless the layout is staggered.
    pub fn projection(&self) -> Affine2 {
        let Vec2 { x: width, y: height } = self.cell;
        match self.layout {
            Layout::Oblique { skew } => {
                Affine2::from_cols(vec2(width, skew.y), vec2(skew.x, height), Vec2::ZERO)
            }
            Layout::Isometric { top } => {
                Affine2::from_cols(self.cell / 2.0, vec2(-width, height) / 2.0, vec2(top, 0.0))
            }
            _ => Affine2::from_scale(self.cell),
        }
    }

    /// The rectangle around a cell.
    pub fn rect(&self, at: IVec2) -> Rect {
        match self.rows() {
            Some((rows, false)) => Rect::at(rows.corner(at), rows.size),
            Some((rows, true)) => Rect::at(rows.corner(at.yx()).yx(), rows.size.yx()),
            None => {
                let projection = self.projection();
                let size = projection.matrix2.x_axis.abs() + projection.matrix2.y_axis.abs();
                Rect::centered(projection.transform_point2(at.as_vec2() + 0.5), size)
            }
        }
    }

    /// The corners of a cell, clockwise or not.
    pub fn outline(&self, at: IVec2) -> Vec<Vec2> {
        let Some((Rows { size, tip, .. }, swapped)) = self.rows() else {
            let corners = Rect::at(at.as_vec2(), Vec2::ONE).corners();
            return corners.map(|corner| self.projection().transform_point2(corner)).into();
        };
        let (half, side) = (size / 2.0, size.y / 2.0 - tip);
        let right = [vec2(0.0, -half.y), vec2(half.x, -side), vec2(half.x, side)];
        let points = right.into_iter().chain(right.map(|point| -point));
        let mut points: Vec<_> = points
            .map(|point| self.center(at) + if swapped { point.yx() } else { point })
            .collect();
        points.dedup();
        points
    }

    /// The middle of a cell.
    pub fn center(&self, at: IVec2) -> Vec2 {
        self.rect(at).center()
    }

    /// Where the bottom-left corner of a cell's tile goes.
    #[inline]
    pub fn base(&self, at: IVec2) -> Vec2 {
        match self.layout {
            Layout::Orthogonal => (at + IVec2::Y).as_vec2() * self.cell,
            Layout::Oblique { .. } => self.projection().transform_point2((at + IVec2::Y).as_vec2()),
            // A cell of an odd size would put its tile between pixels. This is where Tiled puts it.
            Layout::Isometric { .. } => {
                (self.rect(at).corners()[3] + Vec2::X * (self.cell.x % 2.0)).floor()
            }
            Layout::Staggered { .. } => self.rect(at).corners()[3],
        }
    }

    /// The cell that a point is in.
    pub fn cell_at(&self, point: Vec2) -> IVec2 {
        match (self.rows(), self.layout) {
            (Some((rows, false)), _) => rows.cell_at(point),
            (Some((rows, true)), _) => rows.cell_at(point.yx()).yx(),
            (_, Layout::Orthogonal) => (point / self.cell).floor().as_ivec2(),
            _ => self.projection().inverse().transform_point2(point).floor().as_ivec2(),
        }
    }

    /// The rectangle around the cells from one corner of a block to the other.
    pub fn around(&self, [first, last]: [IVec2; 2]) -> Rect {
        let ends = |axis: usize| [first[axis], (first[axis] + 1).min(last[axis]), last[axis]];
        let cells = ends(0).into_iter().flat_map(|x| ends(1).map(|y| self.rect(ivec2(x, y))));
        cells.fold(self.rect(first), Rect::union)
    }

    /// The corners of a block that holds every cell with a part in an area.
    pub(super) fn block(&self, area: Rect) -> [IVec2; 2] {
        let margin = if self.layout == Layout::Orthogonal { IVec2::ZERO } else { IVec2::ONE };
        let cells = area.corners().map(|corner| self.cell_at(corner));
        [
            cells.into_iter().fold(IVec2::MAX, IVec2::min).saturating_sub(margin),
            cells.into_iter().fold(IVec2::MIN, IVec2::max).saturating_add(margin),
        ]
    }

    /// Visits the cells of a block that may have a part in an area, from back to front.
    #[inline]
    pub(super) fn visit(
        &self,
        [first, last]: [IVec2; 2],
        area: Rect,
        reversed: [bool; 2],
        mut each: impl FnMut(IVec2),
    ) {
        match self.layout {
            Layout::Isometric { top } => {
                // On the screen, x + y counts half cells down, and x - y half cells across.
                let [low, high] = [(area.min, -2.0), (area.max, 2.0)].map(|(point, margin)| {
                    let halves = (point - vec2(top, 0.0)) / self.cell * 2.0 + margin;
                    halves.clamp(Vec2::splat(-1e8), Vec2::splat(1e8)).as_ivec2()
                });
                for sum in low.y.max(first.x + first.y)..=high.y.min(last.x + last.y) {
                    let from = ((sum + low.x) >> 1).max(first.x).max(sum - last.y);
                    let to = ((sum + high.x) >> 1).min(last.x).min(sum - first.y);
                    (from..=to).for_each(|x| each(ivec2(x, sum - x)));
                }
            }
            Layout::Staggered { columns: true, even, .. } => {
                for (y, shifted) in (first.y..=last.y).flat_map(|y| [(y, false), (y, true)]) {
                    let columns = (first.x..=last.x).filter(|x| ((x & 1 == 0) == even) == shifted);
                    columns.for_each(|x| each(ivec2(x, y)));
                }
            }
            _ => {
                let along =
                    |axis: usize, n| if reversed[axis] { first[axis] + last[axis] - n } else { n };
                for y in first.y..last.y + 1 {
                    (first.x..last.x + 1).for_each(|x| each(ivec2(along(0, x), along(1, y))));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    fn lattices() -> Vec<Lattice> {
        let mut layouts = vec![
            Layout::Orthogonal,
            Layout::Oblique { skew: vec2(10.0, -6.0) },
            Layout::Isometric { top: 96.0 },
        ];
        for (n, side) in (0..4).flat_map(|n| [(n, None), (n, Some(10.0))]) {
            layouts.push(Layout::Staggered { columns: n & 1 == 1, even: n > 1, side });
        }
        layouts.into_iter().map(|layout| Lattice { cell: vec2(32.0, 24.0), layout }).collect()
    }

    #[test]
    fn every_cell_holds_its_middle_and_an_equal_share_of_the_points() {
        for lattice in lattices() {
            let area = |at: IVec2| {
                assert_eq!(lattice.cell_at(lattice.center(at)), at, "{lattice:?}");
                let points =
                    (0..6400).map(|n| ivec2(n % 80, n / 80).as_vec2() - vec2(39.63, 39.41));
                let points = points.map(|point| point + lattice.center(at));
                let inside = points.filter(|&point| lattice.cell_at(point) == at);
                inside.inspect(|&point| assert!(lattice.rect(at).contains(point))).count()
            };
            let areas = [ivec2(0, 0), ivec2(-3, 4), ivec2(2, -5), ivec2(7, 7)].map(area);
            assert!(areas.iter().all(|&area| area == areas[0] && area > 300), "{lattice:?}");
        }
    }

    #[test]
    fn every_cell_with_a_part_in_an_area_is_visited_once() {
        let mut random = Random::new(1);
        for lattice in lattices().repeat(20) {
            let point = |random: &mut Random| {
                vec2(random.range(-200.0..200.0), random.range(-200.0..200.0))
            };
            let area = Rect::around([point(&mut random), point(&mut random)]).unwrap();
            let mut visited = Vec::new();
            lattice.visit(lattice.block(area), area, [true, false], |at| visited.push(at));
            for point in (0..200).map(|_| area.clamp(point(&mut random))) {
                let cell = lattice.cell_at(point);
                assert_eq!(visited.iter().filter(|&&at| at == cell).count(), 1, "{lattice:?}");
            }
        }
    }
}
