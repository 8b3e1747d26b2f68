//! The dungeon that is being designed, with its history, and its copy on disk.

use crate::dungeon::{Cell, Dungeon, Shape, Trigger};
use firecrest::prelude::*;

/// Earlier states are forgotten past this many cells in all: some 500 steps of a new dungeon.
const MOST_REMEMBERED: i32 = 100_000;
const MOST_LISTED: usize = 8;

/// The name under which the number of visits to the designer is saved.
const VISITS: &str = "designer";

#[derive(Clone, Serialize, Deserialize)]
pub struct Drafts {
    pub dungeon: Dungeon,
    undone: Vec<Dungeon>,
    earlier: Vec<Dungeon>,
    /// Those of other visits, latest first, to open again.
    pub older: Vec<Dungeon>,
    /// Each visit saves under a name of its own, so neither a second copy of the program nor an
    /// old run that is continued can replace newer work.
    visit: u32,
    /// The texts of what was worked on in this visit before the current dungeon.
    set_aside: Vec<String>,
    is_edited: bool,
}

fn name_of(visit: u32) -> String {
    format!("draft-{visit}")
}

impl Drafts {
    /// On a given dungeon, or else on the latest draft.
    pub fn new(start: &Start, given: Option<Dungeon>) -> Self {
        let visits: u32 = start.saved(VISITS).unwrap_or(0);
        let texts =
            (1..=visits).rev().filter_map(|visit| start.saved::<Vec<String>>(&name_of(visit)));
        let read = texts
            .flat_map(|texts| texts.into_iter().rev())
            .filter_map(|text| Dungeon::read(&text).ok());
        let older: Vec<Dungeon> = read.take(MOST_LISTED).collect();
        let dungeon = given.or_else(|| older.first().cloned()).unwrap_or_else(corridor);
        Self {
            dungeon,
            undone: vec![],
            earlier: vec![],
            older,
            visit: visits + 1,
            set_aside: vec![],
            is_edited: false,
        }
    }

    /// Takes this visit's name, before any other copy of the program can.
    pub fn claim(&self, tick: &mut Tick) {
        tick.save_best(VISITS, self.visit);
        tick.autosave();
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

    /// Turns to one of the older drafts, or to a new one. The current one joins the older ones.
    pub fn open(&mut self, index: Option<usize>) {
        let other = index.map_or_else(corridor, |index| self.older.remove(index));
        let left = std::mem::replace(&mut self.dungeon, other);
        self.set_aside.extend(std::mem::take(&mut self.is_edited).then(|| left.to_string()));
        self.older.retain(|other| *other != left);
        self.older.insert(0, left);
        self.older.truncate(MOST_LISTED);
        self.earlier.clear();
        self.undone.clear();
    }

    fn store(&mut self, tick: &mut Tick) {
        self.is_edited = true;
        tick.save_now(
            &name_of(self.visit),
            &[&self.set_aside[..], &[self.dungeon.to_string()]].concat(),
        );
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
