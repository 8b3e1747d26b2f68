//! Finds where an outline crosses or touches itself, by Shamos and Hoey's sweep.
//!
//! The sides that the sweep is passing are kept from top to bottom. Two that cross are neighbours
//! there before they do, and every other kind of contact has a corner in it.

use super::exact::{cross, sweep_order, swept, turn};
use firecrest_core::IVec2;

/// Two sides that share a point which they should not. Side `n` begins at corner `n`.
pub fn clash(corners: &[IVec2]) -> Option<[usize; 2]> {
    let (count, order) = (corners.len(), swept(corners));
    if let Some(pair) = order.windows(2).find(|pair| corners[pair[0]] == corners[pair[1]]) {
        return Some([pair[0], pair[1]]);
    }
    let ends = |side: usize| {
        let (from, to) = (corners[side], corners[(side + 1) % count]);
        if sweep_order(from) < sweep_order(to) { (from, to) } else { (to, from) }
    };
    let mut passing: Vec<usize> = Vec::new();
    for corner in order {
        let (at, mut own) = (corners[corner], [(corner + count - 1) % count, corner]);
        let below = |&side: &usize| turn(ends(side).0, ends(side).1, at);
        let first = passing.partition_point(|side| below(side) > 0);
        let ending = first..first + passing[first..].iter().take_while(|s| below(s) == 0).count();
        if let Some(&other) = passing[ending.clone()].iter().find(|side| !own.contains(side)) {
            return Some([other, corner]);
        }
        if ending.is_empty() {
            match turn(at, ends(own[0]).1, ends(own[1]).1) {
                0 => return Some(own),
                ..0 => own.reverse(),
                _ => {}
            }
        }
        let beginning = 2 - ending.len();
        passing.splice(ending, own.into_iter().filter(|&side| ends(side).0 == at));
        for lower in [first, first + beginning] {
            if (1..passing.len()).contains(&lower) {
                let pair = [passing[lower - 1], passing[lower]];
                if cross(ends(pair[0]), ends(pair[1])) {
                    return Some(pair);
                }
            }
        }
    }
    None
}
