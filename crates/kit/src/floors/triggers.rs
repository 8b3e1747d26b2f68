//! Cells that answer when someone enters them, or comes beside them.

use super::{Facing, Floors, Walled};
use firecrest_core::IVec3;
use serde::{Deserialize, Serialize};

/// Where a cell lies from the one that was entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// It is that cell.
    Entered,
    /// It is the next one in this way, with no wall between.
    Beside(Facing),
}

/// Finds the cells that a move sets off, and remembers those that work only once.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Triggers {
    spent: Vec<IVec3>,
}

impl Triggers {
    /// The cell that was entered, then the four beside it, without those behind walls.
    /// It borrows nothing, so a loop over it can change the grid.
    pub fn around<T: Walled>(
        floors: &Floors<T>,
        entered: IVec3,
    ) -> impl Iterator<Item = (Reach, IVec3, T)> + use<T> {
        let beside = Facing::ALL.map(|way| {
            floors.beside(entered, way).map(|at| (Reach::Beside(way), at, floors.get(at)))
        });
        [(Reach::Entered, entered, floors.get(entered))]
            .into_iter()
            .chain(beside.into_iter().flatten())
    }

    /// True only the first time that it is called for a cell.
    pub fn spend(&mut self, at: IVec3) -> bool {
        let is_first = !self.is_spent(at);
        self.spent.extend(is_first.then_some(at));
        is_first
    }

    /// Whether [`spend`](Self::spend) has been called for a cell.
    pub fn is_spent(&self, at: IVec3) -> bool {
        self.spent.contains(&at)
    }
}
