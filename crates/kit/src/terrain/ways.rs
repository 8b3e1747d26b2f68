//! Winding ways from everywhere to a goal.

use super::{Mask, Noise, Raster};
use crate::Grid;
use firecrest_core::IVec2;

/// The cells from one bend to the next, roughly.
const BEND: f32 = 9.0;

// A cell holds what it costs, until a way is found from it. Costs are under `COSTS`.
const CLOSED: u8 = 0;
const COSTS: u8 = 64;
const EDGE: u8 = 40;
/// A cell that costs 1, and can only be left southwards.
pub(super) const CHUTE: u8 = COSTS + 1;
/// Added to the index of the next step in `Grid::WAYS`.
const FOUND: u8 = 2 * COSTS;
const GOAL: u8 = FOUND + 4;
const SOUTH: usize = 1;

/// Ways that wind as a trail or a stream does, from all open cells to the nearest goal.
#[derive(Clone, Debug)]
pub struct Ways(Raster<u8>);

impl Ways {
    /// Through the open cells, by their sides, and off their edges where there is room.
    pub fn new(seed: u64, open: &Mask, goals: &Mask) -> Self {
        Self::with_costs(seed, open, goals, &[(&open.without(&open.shrunk(1)), EDGE)])
    }

    pub(super) fn with_costs(seed: u64, open: &Mask, goals: &Mask, fixed: &[(&Mask, u8)]) -> Self {
        // The lines where noise is 0 meander, so those cost least. Adding 2^23 rounds to the low bits.
        let cost = |noise: f32| ((noise * noise * 1100.0).min(50.0) + 8_388_609.0).to_bits() as u8;
        let mut cells = Noise::new(seed, BEND).raster(open.size(), cost);
        let goals = open.and(goals);
        cells.paint(&open.inverted(), CLOSED);
        fixed.iter().for_each(|&(mask, cost)| cells.paint(mask, cost));
        cells.paint(&goals, GOAL);
        spread(&mut cells, &goals.and(&goals.inverted().grown(1)));
        Self(cells)
    }

    /// Whether a goal can be reached from a cell.
    pub fn lead_from(&self, cell: IVec2) -> bool {
        self.0.get(cell).is_some_and(|value| value >= FOUND)
    }

    /// The cells from one to its goal, both included, or none if there is no way.
    pub fn from(&self, cell: IVec2) -> impl Iterator<Item = IVec2> + Clone {
        let next =
            |&cell: &IVec2| Some(cell + Grid::WAYS.get(usize::from(self.0.get(cell)? - FOUND))?);
        std::iter::successors(self.lead_from(cell).then_some(cell), next)
    }
}

/// Dijkstra's search, with a list for each cost. A cell costs the same from every side, so the first
/// way to it is the best.
fn spread(cells: &mut Raster<u8>, starts: &Mask) {
    let (width, cells) = (cells.size.x as usize, &mut cells.values[..]);
    let mut due: [Vec<[u16; 2]>; COSTS as usize] = std::array::from_fn(|_| Vec::new());
    due[0].extend(starts.cells().map(|cell| [cell.x as u16, cell.y as u16]));
    let (mut now, mut idle) = (0, 0);
    let mut found = [([0; 2], 0); 256];
    while idle < COSTS {
        let mut list = std::mem::take(&mut due[now]);
        idle = if list.is_empty() { idle + 1 } else { 0 };
        for batch in list.chunks(found.len() / 4 - 1) {
            // Whether a neighbour is new cannot be foreseen, so each is noted and only the new are counted.
            let mut count = 0u8;
            for &[x, y] in batch {
                let near = [[x.wrapping_sub(1), y], [x, y.wrapping_sub(1)], [x + 1, y], [x, y + 1]];
                for (way, [x, y]) in near.into_iter().enumerate() {
                    let index = usize::from(y) * width + usize::from(x);
                    if let Some(cell) = cells.get_mut(index).filter(|_| usize::from(x) < width) {
                        let is_new = (1..if way == SOUTH { FOUND } else { CHUTE }).contains(cell);
                        found[usize::from(count)] = ([x, y], *cell);
                        count += u8::from(is_new);
                        *cell = std::hint::select_unpredictable(is_new, FOUND + way as u8, *cell);
                    }
                }
            }
            for &(cell, cost) in &found[..count.into()] {
                due[(now + usize::from(cost)) % COSTS as usize].push(cell);
            }
        }
        list.clear();
        due[now] = list;
        now = (now + 1) % COSTS as usize;
    }
}
