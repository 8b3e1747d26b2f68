//! Triangles that fill a polygon, in one sweep from left to right.
//!
//! The sweep passes through the polygon in one or more lanes. Each has a front: the corners, from its
//! top side to its bottom side, behind which all is filled. A new corner joins a front and cuts off
//! every triangle that it can see, as in the triangulation of monotone pieces. The slivers that this
//! leaves are then flipped towards Delaunay's triangles.

use super::exact::{is_in_circle, sweep_order, swept, turn};
use firecrest_core::IVec2;
use std::collections::VecDeque;

/// Flipping to the very end can take quadratic time, so it stops after so many tests per corner.
const FLIP_TESTS_PER_CORNER: usize = 48;

struct Lane {
    front: VecDeque<usize>,
    /// The place in `front` of the corner that came last, which can see whatever comes next.
    latest: usize,
}

struct Mesh<'a> {
    points: &'a [IVec2],
    /// Three for each triangle. An index here also stands for the edge that leaves that corner.
    corners: Vec<usize>,
}

/// For a clockwise outline that does not meet itself.
pub fn fill(points: &[IVec2]) -> Vec<[IVec2; 3]> {
    let mut mesh = Mesh { points, corners: Vec::with_capacity(3 * points.len()) };
    mesh.sweep();
    mesh.flip();
    mesh.corners.as_chunks().0.iter().map(|three: &[_; 3]| three.map(|n| points[n])).collect()
}

impl Mesh<'_> {
    fn sweep(&mut self) {
        let (points, count) = (self.points, self.points.len());
        let before = |corner: usize| points[(corner + count - 1) % count];
        let mut lanes: Vec<Lane> = Vec::new();
        for corner in swept(points) {
            let (from, at, to) = (before(corner), points[corner], points[(corner + 1) % count]);
            let index = lanes.partition_point(|lane| {
                let bottom = lane.front[lane.front.len() - 1];
                turn(points[bottom], before(bottom), at) > 0
            });
            let is_passed = |point| sweep_order(point) < sweep_order(at);
            match (is_passed(from), is_passed(to), turn(from, at, to) > 0) {
                (true, false, _) => self.join_top(&mut lanes[index], corner),
                (false, true, _) => self.join_bottom(&mut lanes[index], corner),
                // A lane begins, or ends.
                (false, false, true) => {
                    lanes.insert(index, Lane { front: [corner].into(), latest: 0 });
                }
                (true, true, true) => self.join_top(&mut lanes.remove(index), corner),
                // A lane forks.
                (false, false, false) => {
                    let upper = &mut lanes[index];
                    let mut lower = Lane { front: upper.front.split_off(upper.latest), latest: 0 };
                    upper.front.push_back(lower.front[0]);
                    self.join_bottom(upper, corner);
                    self.join_top(&mut lower, corner);
                    lanes.insert(index + 1, lower);
                }
                // Two lanes merge.
                (true, true, false) => {
                    let mut lower = lanes.remove(index + 1);
                    self.join_bottom(&mut lanes[index], corner);
                    self.join_top(&mut lower, corner);
                    lanes[index].front.extend(lower.front.range(1..));
                }
            }
        }
    }

    fn join_top(&mut self, Lane { front, latest }: &mut Lane, corner: usize) {
        while front.len() > 1 && self.add([front[1], front[0], corner]) {
            front.pop_front();
        }
        front.push_front(corner);
        *latest = 0;
    }

    fn join_bottom(&mut self, Lane { front, latest }: &mut Lane, corner: usize) {
        while front.len() > 1 && self.add([corner, front[front.len() - 1], front[front.len() - 2]])
        {
            front.pop_back();
        }
        *latest = front.len();
        front.push_back(corner);
    }

    /// Adds a triangle if it is clockwise.
    fn add(&mut self, [a, b, c]: [usize; 3]) -> bool {
        let is_clockwise = turn(self.points[a], self.points[b], self.points[c]) > 0;
        if is_clockwise {
            self.corners.extend([a, b, c]);
        }
        is_clockwise
    }

    /// Lawson's flips: two triangles swap their diagonal if one's circle holds the other's corner.
    fn flip(&mut self) {
        let mut twins = self.twins();
        let mut doubtful: VecDeque<usize> = (0..twins.len()).collect();
        for _ in 0..FLIP_TESTS_PER_CORNER * self.points.len() {
            let Some(edge) = doubtful.pop_front() else { return };
            let Some(twin) = twins[edge] else { continue };
            let (own_last, twin_last) = (next(next(edge)), next(next(twin)));
            let at = |edge: usize| self.points[self.corners[edge]];
            if is_in_circle([edge, next(edge), own_last].map(at), at(twin_last)) {
                self.corners[edge] = self.corners[twin_last];
                self.corners[twin] = self.corners[own_last];
                let links = [
                    (edge, twins[twin_last]),
                    (twin, twins[own_last]),
                    (own_last, Some(twin_last)),
                ];
                for (one, other) in links {
                    twins[one] = other;
                    if let Some(other) = other {
                        twins[other] = Some(one);
                    }
                }
                doubtful.extend([edge, next(edge), twin, next(twin)]);
            }
        }
    }

    /// For each edge, the same one in the neighbouring triangle.
    fn twins(&self) -> Vec<Option<usize>> {
        let ends = |edge: usize| {
            let (from, to) = (self.corners[edge], self.corners[next(edge)]);
            (from.min(to), from.max(to), edge)
        };
        let mut edges: Vec<_> = (0..self.corners.len()).map(ends).collect();
        edges.sort_unstable();
        let mut twins = vec![None; edges.len()];
        for same in edges.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
            if let [(.., one), (.., other)] = *same {
                (twins[one], twins[other]) = (Some(other), Some(one));
            }
        }
        twins
    }
}

/// The edge that follows, in the same triangle.
fn next(edge: usize) -> usize {
    if edge % 3 == 2 { edge - 2 } else { edge + 1 }
}
