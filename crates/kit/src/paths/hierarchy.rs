//! Geisberger's contraction hierarchy: nodes are taken out one by one, and shortcuts keep the
//! distances between the rest. It stops where that would take too long, and leaves a core.

use super::search::Search;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A search for another way round a node gives up after so many nodes, and a shortcut is added.
const WITNESS_NODES: u32 = 40;

/// A node with more edges than this stays in the core.
const MOST_EDGES: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub to: u32,
    pub length: u32,
    /// The node that it is a shortcut past, or else the one that it leads to.
    pub via: u32,
}

/// Leaves each node with its edges to those that come later in the order, or within the core.
/// Gives that order, and where the core begins in it. `work` is about how many edges may be looked at.
pub(super) fn contract(graph: &mut [Vec<Edge>], mut work: u64) -> (Vec<u32>, u32) {
    let (mut order, mut levels) = (Vec::new(), vec![0u32; graph.len()]);
    let urgency = |edges: &[Edge], level: u32| edges.len() as u32 * 2 + level * 3;
    let entry = |node: u32, urgency: u32| Reverse((urgency, node.wrapping_mul(0x9e37_79b9), node));
    let mut waiting: BinaryHeap<_> =
        (0..).zip(&*graph).map(|(node, edges)| entry(node, urgency(edges, 0))).collect();
    let (mut search, mut core) = (Search::default(), Vec::new());
    while let Some(Reverse((known, _, node))) = waiting.pop() {
        let now = urgency(&graph[node as usize], levels[node as usize]);
        if work == 0 || now <= known && graph[node as usize].len() > MOST_EDGES {
            core.push(node);
        } else if now > known {
            waiting.push(entry(node, now));
        } else {
            work = work.saturating_sub(take_out(graph, node, &mut search));
            for edge in &graph[node as usize] {
                levels[edge.to as usize] = levels[edge.to as usize].max(levels[node as usize] + 1);
            }
            order.push(node);
        }
    }
    let contracted = order.len() as u32;
    // Neighbours on the map then lie near each other in memory.
    core.sort_unstable();
    order.extend(core);
    (order, contracted)
}

/// Gives the work that it took.
fn take_out(graph: &mut [Vec<Edge>], node: u32, search: &mut Search) -> u64 {
    let (edges, mut work) = (std::mem::take(&mut graph[node as usize]), 0);
    edges.iter().for_each(|edge| graph[edge.to as usize].retain(|back| back.to != node));
    for (index, first) in edges.iter().enumerate() {
        let mut needed = &edges[index + 1..];
        let through = |second: &Edge| u64::from(first.length) + u64::from(second.length);
        let Some(limit) = needed.iter().map(through).max() else { break };
        let has_other_way = |search: &Search, second: &Edge| {
            search.cost(second.to).is_some_and(|cost| cost <= through(second))
        };
        search.begin(graph.len());
        search.offer(first.to, 0, first.to, || 0);
        for _ in 0..WITNESS_NODES {
            let Some((at, cost)) = search.next(limit).filter(|_| !needed.is_empty()) else { break };
            work += graph[at as usize].len() as u64 + 8;
            for edge in
                graph[at as usize].iter().filter(|edge| cost + u64::from(edge.length) <= limit)
            {
                search.offer(edge.to, cost + u64::from(edge.length), at, || 0);
            }
            needed =
                &needed[needed.iter().take_while(|second| has_other_way(search, second)).count()..];
        }
        for second in needed.iter().filter(|second| !has_other_way(search, second)) {
            // No shortest path is too long for 32 bits, so a longer shortcut is never needed.
            let Ok(length) = u32::try_from(through(second)) else { continue };
            for (from, to) in [(first.to, second.to), (second.to, first.to)] {
                graph[from as usize].retain(|old| old.to != to);
                graph[from as usize].push(Edge { to, length, via: node });
            }
        }
    }
    graph[node as usize] = edges;
    work
}
