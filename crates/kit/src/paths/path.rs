//! One path.

use firecrest_core::IVec2;
use serde::{Deserialize, Serialize};

/// A way from one cell to another.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Path {
    corners: Vec<IVec2>,
}

impl Path {
    /// Its first cell, those where it turns, and its last. Between them it runs straight or diagonally.
    pub fn corners(&self) -> &[IVec2] {
        &self.corners
    }

    /// Every cell, from the first to the last.
    pub fn cells(&self) -> impl Iterator<Item = IVec2> + Clone {
        let legs = self.corners.windows(2).flat_map(|ends| {
            let (from, leg) = (ends[0], ends[1] - ends[0]);
            let step = leg.signum();
            (0..leg.abs().max_element()).map(move |count| from + step * count)
        });
        legs.chain(self.corners.last().copied())
    }

    /// In cells, where a diagonal step is the root of 2. Costs do not count.
    pub fn length(&self) -> f32 {
        let leg = |ends: &[IVec2]| f64::from(ends[0].distance_squared(ends[1])).sqrt();
        self.corners.windows(2).map(leg).sum::<f64>() as f32
    }

    pub(super) fn clear(&mut self) {
        self.corners.clear();
        self.corners.reserve(64);
    }

    /// Goes on diagonally as far as that helps, and then straight.
    #[inline]
    pub(super) fn go_to(&mut self, cell: IVec2) {
        if let Some(&last) = self.corners.last() {
            self.turn_at(last + (cell - last).signum() * (cell - last).abs().min_element());
        }
        self.turn_at(cell);
    }

    #[inline]
    fn turn_at(&mut self, cell: IVec2) {
        match &mut self.corners[..] {
            [.., last] if *last == cell => {}
            [.., before, last] if (*last - *before).signum() == (cell - *last).signum() => {
                *last = cell
            }
            _ => self.corners.push(cell),
        }
    }

    /// Goes on straight, and then diagonally: the way that `go_to` would come back.
    pub(super) fn go_back_to(&mut self, cell: IVec2) {
        if let Some(&last) = self.corners.last() {
            self.turn_at(cell + (last - cell).signum() * (last - cell).abs().min_element());
        }
        self.turn_at(cell);
    }
}
