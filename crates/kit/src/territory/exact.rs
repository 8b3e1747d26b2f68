//! Tests on points with whole coordinates, none of which rounds.
//!
//! Coordinates stay below 2^30, also in fine units, so that a cross product fits 64 bits.

use super::{Lies, Region};
use firecrest_core::{IVec2, Vec2};

/// A point that is not whole is measured in this many parts of a unit.
pub const FINE: i32 = 256;

/// From one point to another.
pub type Segment = (IVec2, IVec2);

pub fn is_in_range(point: IVec2) -> bool {
    let range = -Region::FARTHEST..=Region::FARTHEST;
    range.contains(&point.x) && range.contains(&point.y)
}

/// In fine units. What is out of range, or NaN, lands just out of range.
pub fn fine(point: Vec2) -> IVec2 {
    let beyond = Region::FARTHEST as f32 + 1.0;
    let each = |value: f32| if value.abs() < beyond { value } else { beyond };
    IVec2::new((each(point.x) * FINE as f32) as i32, (each(point.y) * FINE as f32) as i32)
}

/// Twice the triangle's area: positive if it runs clockwise on the screen, and 0 if it is flat.
#[inline]
pub fn turn(a: IVec2, b: IVec2, c: IVec2) -> i64 {
    i64::from(b.x - a.x) * i64::from(c.y - a.y) - i64::from(b.y - a.y) * i64::from(c.x - a.x)
}

/// The order in which a sweep from left to right meets points. Of two above each other the upper
/// is first, as if the sweep leaned a little, so an upright side needs no case of its own.
#[inline]
pub fn sweep_order(point: IVec2) -> (i32, i32) {
    (point.x, point.y)
}

/// The indices of some points, in that order.
pub fn swept(points: &[IVec2]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..points.len()).collect();
    order.sort_by_key(|&index| sweep_order(points[index]));
    order
}

/// Its ends count.
#[inline]
pub fn is_on((a, b): Segment, point: IVec2) -> bool {
    (a.x.min(b.x) <= point.x && point.x <= a.x.max(b.x))
        && (a.y.min(b.y) <= point.y && point.y <= a.y.max(b.y))
        && turn(a, b, point) == 0
}

/// Whether each passes through the middle of the other.
pub fn cross((a, b): Segment, (c, d): Segment) -> bool {
    turn(a, b, c).signum() * turn(a, b, d).signum() < 0
        && turn(c, d, a).signum() * turn(c, d, b).signum() < 0
}

/// Whether they share any point.
pub fn meet(one: Segment, other: Segment) -> bool {
    cross(one, other)
        || (is_on(one, other.0) || is_on(one, other.1))
        || (is_on(other, one.0) || is_on(other, one.1))
}

/// The sides of a closed outline.
pub fn sides(corners: impl Iterator<Item = IVec2> + Clone) -> impl Iterator<Item = Segment> {
    let mut from = corners.clone().last().unwrap_or_default();
    corners.map(move |to| (std::mem::replace(&mut from, to), to))
}

pub fn doubled_area(sides: impl Iterator<Item = Segment>) -> i64 {
    sides.map(|(from, to)| turn(IVec2::ZERO, from, to)).sum()
}

/// Where a point in fine units lies, for an outline in whole ones.
pub fn locate(sides: impl Iterator<Item = Segment>, point: IVec2) -> Lies {
    let mut inside = false;
    for (from, to) in sides {
        let (from_y, to_y) = (from.y * FINE, to.y * FINE);
        if from_y.min(to_y) <= point.y && point.y <= from_y.max(to_y) {
            let (from, to) = (from * FINE, to * FINE);
            if is_on((from, to), point) {
                return Lies::OnWall;
            }
            // A ray to the right of the point crosses an odd number of sides if that is inside.
            inside ^= (from_y > point.y) != (to_y > point.y)
                && (turn(from, to, point) > 0) == (to_y > from_y);
        }
    }
    if inside { Lies::Inside } else { Lies::Outside }
}

/// Whether a point is strictly inside the circle through a clockwise triangle's corners.
pub fn is_in_circle(triangle: [IVec2; 3], point: IVec2) -> bool {
    let [a, b, c] = triangle;
    let term = |own: IVec2, next: IVec2, last: IVec2| {
        let (x, y) = (i64::from(own.x - point.x), i64::from(own.y - point.y));
        i128::from(x * x + y * y) * i128::from(turn(point, next, last))
    };
    term(a, b, c) + term(b, c, a) + term(c, a, b) > 0
}
