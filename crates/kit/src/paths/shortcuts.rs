//! A prepared map. A path climbs the hierarchy from both of its ends, and crosses the core by A*.

use super::cells::{Cells, distance};
use super::corners::Corners;
use super::hierarchy::{Edge, contract};
use super::search::Search;
use super::{Path, Scratch};
use firecrest_core::IVec2;

/// The edges that contraction may look at for each cell of the map. Work is counted, and not
/// timed, so that every machine finds the same paths.
const WORK_PER_CELL: u64 = 100;

const LANDMARKS: usize = 8;

/// A length above the node that it came by. It is unknown with all bits set.
type Reached = u64;

pub(super) struct Shortcuts {
    /// In the hierarchy's order.
    corners: Corners,
    /// The first of those in the core.
    core: u32,
    /// Where each one's edges begin.
    starts: Vec<u32>,
    edges: Vec<Edge>,
    /// For each node of the core, its distances from some that are far apart. The difference
    /// between two nodes' is never more than the way between them.
    landmarks: Vec<[u32; LANDMARKS]>,
}

/// What is known of the nodes above the two ends of a path.
#[derive(Default)]
pub(super) struct Climb {
    /// From the start, and from the goal.
    reached: Vec<[Reached; 2]>,
    /// A bit for each node that is yet to be climbed from.
    waiting: Vec<u64>,
    /// The nodes that were, in rising order.
    done: Vec<u32>,
    route: Vec<u32>,
}

#[inline]
fn length(reached: Reached) -> u64 {
    reached >> 32
}

impl Shortcuts {
    pub fn new(cells: &Cells) -> Self {
        let mut corners = Corners::new(cells);
        let edges_of = |&place: &IVec2| {
            let mut edges = Vec::with_capacity(8);
            corners.around(cells, place, |to, there| {
                edges.push(Edge { to, length: distance(place, there), via: to })
            });
            edges
        };
        let mut graph: Vec<_> = corners.places.iter().map(edges_of).collect();
        let (order, core) =
            contract(&mut graph, (cells.count() as u64).max(1 << 16) * WORK_PER_CELL);
        let (mut numbers, mut starts, mut edges) = (vec![0; order.len()], vec![0], Vec::new());
        (0..).zip(&order).for_each(|(new, &old)| numbers[old as usize] = new);
        for &old in &order {
            let renumbered = |edge: &Edge| Edge {
                to: numbers[edge.to as usize],
                via: numbers[edge.via as usize],
                ..*edge
            };
            edges.extend(graph[old as usize].iter().map(renumbered));
            starts.push(edges.len() as u32);
        }
        corners.reorder(cells, &order);
        let mut shortcuts = Self { corners, core, starts, edges, landmarks: Vec::new() };
        shortcuts.landmarks = shortcuts.measure_landmarks();
        shortcuts
    }

    #[inline]
    fn edges(&self, node: u32) -> &[Edge] {
        &self.edges[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }

    /// In each joined part of the core, each landmark is the node that is farthest from those before.
    fn measure_landmarks(&self) -> Vec<[u32; LANDMARKS]> {
        let count = self.corners.places.len();
        let (mut all, mut search) =
            (vec![[u32::MAX; LANDMARKS]; count - self.core as usize], Search::default());
        for first in self.core..count as u32 {
            let mut source = first;
            let is_new = all[(first - self.core) as usize][0] == u32::MAX;
            for landmark in (0..LANDMARKS).filter(|_| is_new) {
                search.begin(count);
                search.offer(source, 0, source, || 0);
                let mut farthest = 0;
                while let Some((node, cost)) = search.next(u64::MAX) {
                    let own = &mut all[(node - self.core) as usize];
                    own[landmark] = cost as u32;
                    (farthest, source) = (farthest, source)
                        .max((own.iter().copied().fold(u32::MAX, u32::min), node));
                    self.edges(node).iter().for_each(|edge| {
                        search.offer(edge.to, cost + u64::from(edge.length), node, || 0)
                    });
                }
            }
        }
        all
    }

    pub fn find(
        &self,
        cells: &Cells,
        Scratch { search, climb }: &mut Scratch,
        from: IVec2,
        to: IVec2,
        path: &mut Path,
    ) {
        let (best, top) = self.climb(cells, climb, [from, to]);
        let crossing = self.cross(climb, search, to, best);
        let Climb { reached, route, done, .. } = climb;
        let down = |node: u32, end: usize| {
            let reached = &*reached;
            std::iter::successors(Some(node), move |&node| {
                Some(reached[node as usize][end] as u32).filter(|&below| below != node)
            })
        };
        route.clear();
        route.extend(crossing.into_iter().flat_map(|exit| search.lineage(exit)));
        let entrance = route.pop().unwrap_or(top);
        route.extend(down(entrance, 0));
        route.reverse();
        route.extend(down(crossing.unwrap_or(top), 1).skip(1));
        done.drain(..).for_each(|node| reached[node as usize] = [Reached::MAX; 2]);

        path.go_to(from);
        path.go_to(self.corners.places[route[0] as usize]);
        route.windows(2).for_each(|pair| self.unpack(pair[0], pair[1], path));
        path.go_to(to);
    }

    /// Gives the best length that needs no crossing of the core, and its highest node.
    fn climb(
        &self,
        cells: &Cells,
        Climb { reached, waiting, done, .. }: &mut Climb,
        ends: [IVec2; 2],
    ) -> (u64, u32) {
        let count = self.corners.places.len();
        reached.resize(reached.len().max(count), [Reached::MAX; 2]);
        waiting.resize(count.div_ceil(64), 0);
        for (end, &cell) in ends.iter().enumerate() {
            let mut seed = |node: u32, place: IVec2| {
                reached[node as usize][end] =
                    u64::from(distance(cell, place)) << 32 | u64::from(node);
                waiting[node as usize / 64] |= 1 << (node % 64);
            };
            match self.corners.at(cells, cell) {
                Some(node) => seed(node, cell),
                None => self.corners.around(cells, cell, seed),
            }
        }
        // Edges lead only to higher numbers, so taking nodes in order needs no queue.
        let mut best = (u64::from(u32::MAX), 0);
        for word in 0..waiting.len() {
            while waiting[word] != 0 {
                let node = word as u32 * 64 + waiting[word].trailing_zeros();
                waiting[word] &= waiting[word] - 1;
                done.push(node);
                let lengths = reached[node as usize].map(length);
                best = best.min((lengths[0] + lengths[1], node));
                if node >= self.core {
                    continue;
                }
                let place = self.corners.places[node as usize];
                for end in (0..2).filter(|&end| {
                    lengths[end] + u64::from(distance(place, ends[1 - end])) < best.0
                }) {
                    let base = lengths[end] << 32 | u64::from(node);
                    for edge in self.edges(node) {
                        let known = &mut reached[edge.to as usize][end];
                        *known = base.saturating_add(u64::from(edge.length) << 32).min(*known);
                        waiting[edge.to as usize / 64] |= 1 << (edge.to % 64);
                    }
                }
            }
        }
        best
    }

    /// Where a path that is shorter than the `best` leaves the core, if there is one.
    fn cross(
        &self,
        Climb { reached, done, .. }: &Climb,
        search: &mut Search,
        to: IVec2,
        mut best: u64,
    ) -> Option<u32> {
        let in_core = &done[done.partition_point(|&node| node < self.core)..];
        let from_end = |end: usize| {
            let lengths =
                in_core.iter().map(move |&node| (node, length(reached[node as usize][end])));
            lengths.filter(|found| found.1 < u64::from(u32::MAX))
        };
        let marks = |node: u32| &self.landmarks[(node - self.core) as usize];
        let by_exit = from_end(1)
            .map(|(node, length)| marks(node).map(|mark| mark.saturating_add(length as u32)));
        let goal = by_exit
            .reduce(|one, other| std::array::from_fn(|index| one[index].min(other[index])))?;
        let rest = |node: u32| {
            let bounds = marks(node).iter().zip(goal).map(|(own, goal)| own.abs_diff(goal));
            bounds.fold(distance(self.corners.places[node as usize], to), u32::max)
        };
        search.begin(self.corners.places.len());
        from_end(0).for_each(|(node, length)| search.offer(node, length, node, || rest(node)));
        let mut exit = None;
        while let Some((node, cost)) = search.next(best.saturating_sub(1)) {
            if cost + length(reached[node as usize][1]) < best {
                (best, exit) = (cost + length(reached[node as usize][1]), Some(node));
            }
            for edge in self.edges(node) {
                search.offer(edge.to, cost + u64::from(edge.length), node, || rest(edge.to));
            }
        }
        exit
    }

    fn unpack(&self, from: u32, to: u32, path: &mut Path) {
        let edge = self.edges(from.min(to)).iter().find(|edge| edge.to == from.max(to));
        match edge.expect("a path follows edges") {
            edge if edge.via == edge.to => path.go_to(self.corners.places[to as usize]),
            &Edge { via, .. } => {
                self.unpack(from, via, path);
                self.unpack(via, to, path);
            }
        }
    }
}
