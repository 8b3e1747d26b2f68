//! The bookkeeping of A* and of Dijkstra's search, over numbered nodes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Clone, Copy, Default)]
struct Visit {
    cost: u64,
    parent: u32,
    /// The search that found it, or one more once it is settled. So nothing needs clearing.
    stamp: u32,
}

#[derive(Default)]
pub(super) struct Search {
    visits: Vec<Visit>,
    stamp: u32,
    /// The estimated length above a tie-break, and the node.
    waiting: BinaryHeap<Reverse<(u64, u32)>>,
}

impl Search {
    pub fn begin(&mut self, nodes: usize) {
        if self.stamp > u32::MAX - 4 {
            *self = Self::default();
        }
        if self.visits.len() < nodes {
            self.visits.resize(nodes, Visit::default());
        }
        self.stamp += 2;
        self.waiting.clear();
        self.waiting.reserve(1024);
    }

    /// Notes a way to a node, if it is the best so far. A first node is its own parent. `rest` may
    /// never be more than a step and the `rest` after that step.
    #[inline]
    pub fn offer(&mut self, node: u32, cost: u64, parent: u32, rest: impl FnOnce() -> u32) {
        let visit = &mut self.visits[node as usize];
        if visit.stamp < self.stamp || cost < visit.cost {
            *visit = Visit { cost, parent, stamp: self.stamp };
            // Of equal estimates, the one that is nearest to the goal comes first.
            let rest = u64::from(rest());
            self.waiting.push(Reverse(((cost + rest) << 16 | (rest >> 9).min(0xffff), node)));
        }
    }

    /// Settles the most promising node, and gives it with its cost, unless its estimate is over a limit.
    #[inline]
    pub fn next(&mut self, limit: u64) -> Option<(u32, u64)> {
        loop {
            let Reverse((_, node)) = self.waiting.pop().filter(|next| next.0.0 >> 16 <= limit)?;
            let visit = &mut self.visits[node as usize];
            if visit.stamp == self.stamp {
                visit.stamp += 1;
                return Some((node, visit.cost));
            }
        }
    }

    #[inline]
    pub fn cost(&self, node: u32) -> Option<u64> {
        Some(self.visits[node as usize])
            .filter(|visit| visit.stamp >= self.stamp)
            .map(|visit| visit.cost)
    }

    #[inline]
    pub fn parent(&self, node: u32) -> u32 {
        self.visits[node as usize].parent
    }

    /// A node, and those before it.
    pub fn lineage(&self, node: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(node), |&node| {
            Some(self.parent(node)).filter(|&parent| parent != node)
        })
    }
}
