//! The dungeon that is being designed, with its history, and its copy on disk.

use crate::dungeon::{Cell, Dungeon, Shape, Trigger};
use firecrest::prelude::*;

/// Earlier states are forgotten past this many cells in all: some 500 steps of a new dungeon.
const MOST_REMEMBERED: i32 = 100_000;

const KIND: &str = "draft";

#[derive(Clone, Serialize, Deserialize)]
pub struct Drafts {
    pub dungeon: Dungeon,
    /// What it is stored as. Empty until it has been changed.
    name: String,
    undone: Vec<Dungeon>,
    earlier: Vec<Dungeon>,
    /// The others with their names, latest first.
    pub others: Vec<(String, Dungeon)>,
    /// Counts all changes ever, so that the latest draft can be told.
    changes: u32,
}

impl Drafts {
    /// On a given dungeon, or else on the latest draft.
    pub fn new(start: &Start, given: Option<Dungeon>) -> Self {
        let mut saved = start.saved_work::<(u32, String)>(KIND);
        saved.sort_by_key(|(_, (changes, _))| std::cmp::Reverse(*changes));
        let changes = saved.first().map_or(0, |(_, (changes, _))| *changes);
        let read =
            |(name, (_, text)): (String, (u32, String))| Some((name, Dungeon::read(&text).ok()?));
        let others: Vec<_> = saved.into_iter().filter_map(read).collect();
        let resumes = given.is_none() && !others.is_empty();
        let (dungeon, name) = (given.unwrap_or_else(corridor), String::new());
        let mut drafts = Self { dungeon, name, undone: vec![], earlier: vec![], others, changes };
        if resumes {
            drafts.open(Some(0));
        }
        drafts
    }

    /// Changes the dungeon, and gives whether that made a difference. A change that `continues`
    /// the one before is undone together with it.
    pub fn change(
        &mut self,
        tick: &mut Tick,
        continues: bool,
        change: impl FnOnce(&mut Dungeon),
    ) -> bool {
        let before = self.dungeon.clone();
        change(&mut self.dungeon);
        if self.dungeon == before {
            return false;
        }
        if !continues {
            let most = (MOST_REMEMBERED / before.cells.size().element_product().max(1)) as usize;
            self.earlier.push(before);
            self.earlier.drain(..self.earlier.len().saturating_sub(most));
        }
        self.undone.clear();
        self.store(tick);
        true
    }

    /// Goes one step back, or forward again.
    pub fn travel(&mut self, tick: &mut Tick, back: bool) {
        let (from, to) = if back {
            (&mut self.earlier, &mut self.undone)
        } else {
            (&mut self.undone, &mut self.earlier)
        };
        if let Some(dungeon) = from.pop() {
            to.push(std::mem::replace(&mut self.dungeon, dungeon));
            self.store(tick);
        }
    }

    pub fn can_travel(&self, back: bool) -> bool {
        !if back { &self.earlier } else { &self.undone }.is_empty()
    }

    /// Turns to one of the other drafts, or to a new one. The current one joins the others.
    pub fn open(&mut self, index: Option<usize>) {
        let (name, dungeon) =
            index.map_or_else(|| (String::new(), corridor()), |index| self.others.remove(index));
        let left = (
            std::mem::replace(&mut self.name, name),
            std::mem::replace(&mut self.dungeon, dungeon),
        );
        if !left.0.is_empty() {
            self.others.insert(0, left);
        }
        self.earlier.clear();
        self.undone.clear();
    }

    fn store(&mut self, tick: &mut Tick) {
        self.changes += 1;
        tick.save_work(KIND, &mut self.name, &(self.changes, self.dungeon.to_string()));
    }
}

/// What a new dungeon begins as: the least that can be finished.
fn corridor() -> Dungeon {
    let mut dungeon = Dungeon::new(ivec3(16, 1, 11));
    for (column, trigger) in (2..).zip([Some(Trigger::Start), None, Some(Trigger::Exit)]) {
        dungeon.cells.set(ivec3(column, 0, 5), Cell::new(Shape::Floor).with_trigger(trigger));
    }
    dungeon
}
