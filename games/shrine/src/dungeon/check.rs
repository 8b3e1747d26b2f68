//! Why a dungeon cannot be played.

use super::{Cell, Dungeon, Enemy, Note, Shape, Trigger, solve, text};
use firecrest::prelude::*;

const MOST_GATES: usize = 32;
const MOST_LEVERS: usize = 8;
const MOST_MONSTERS: usize = 64;

/// What is wrong with a dungeon, and where. Its texts can be translated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// The cell at fault, counting from 0.
    pub at: IVec3,
    /// What is wrong.
    pub problem: &'static str,
    /// What to do about it.
    pub remedy: &'static str,
}

impl Flaw {
    pub(super) fn new(at: IVec3, (problem, remedy): Advice) -> Self {
        Self { at, problem, remedy }
    }
}

impl From<Flaw> for Fault {
    fn from(flaw: Flaw) -> Self {
        Self::new(flaw.problem, flaw.remedy).at(text::place(flaw.at))
    }
}

/// A problem and its remedy.
pub(super) type Advice = (&'static str, &'static str);

const NO_START: Advice = ("there is no start", "Put a start trigger in a cell, such as this one.");
const TWO_STARTS: Advice = ("this is a second start", "Keep only one.");
const NO_GOAL: Advice = ("there is no exit", "Add an exit trigger, or the Hollow King.");
const TWO_KINGS: Advice = ("this is a second Hollow King", "Keep only one.");
const GATES: Advice = ("there are more than 32 gates", "Remove some.");
const LEVERS: Advice = ("there are more than 8 levers", "Remove some.");
const MONSTERS: Advice = ("there are more than 64 monsters", "Remove some.");
const IN_ROCK: Advice = ("something is buried in this rock", "Make it a floor, or empty it.");
const CROWDED: Advice =
    ("gates and stairs cannot hold an item, enemy or trigger", "Move it to the next cell.");
const NO_FOOT: Advice = ("these stairs lead nowhere", "Put stairs up in the cell right below.");
const NO_HEAD: Advice = ("these stairs lead nowhere", "Put stairs down in the cell right above.");
const ON_START: Advice = ("a monster stands on the start", "Move it to the next cell.");
const NO_LINK: Advice =
    ("this has no link", "Give a portcullis and its lever or plate the same link, from 1 to 9.");
const NO_WALL: Advice = ("this has no wall to hang on", "Move it, or add a wall.");
const NO_TEXT: Advice = ("this inscription has no text", "Give it one.");
const STRAY_TEXT: Advice =
    ("a text belongs here, but there is no room or inscription for it", "Move or remove the text.");

impl Dungeon {
    /// Proves that it can be finished, in whatever order its keys, levers and plates are used.
    pub fn check(&self) -> Result<(), Flaw> {
        let open = self.cells.iter().filter(|(_, cell)| cell.number() > 0).collect::<Vec<_>>();
        for &(at, cell) in &open {
            self.check_cell(at, cell).map_err(|advice| Flaw::new(at, advice))?;
        }
        let nth = |index, is: fn(Cell) -> bool| {
            open.iter().filter(|found| is(found.1)).nth(index).map(|found| found.0)
        };
        let is_start: fn(Cell) -> bool = |cell| cell.trigger() == Some(Trigger::Start);
        let is_king: fn(Cell) -> bool = |cell| cell.enemy() == Some(Enemy::King);
        let excess = [
            (nth(1, is_start), TWO_STARTS),
            (nth(1, is_king), TWO_KINGS),
            (nth(MOST_GATES, |cell| cell.shape().is_gate()), GATES),
            (nth(MOST_LEVERS, |cell| cell.trigger() == Some(Trigger::Lever)), LEVERS),
            (nth(MOST_MONSTERS, |cell| cell.enemy().is_some()), MONSTERS),
        ];
        if let Some(flaw) = excess.iter().find_map(|&(at, advice)| Some(Flaw::new(at?, advice))) {
            return Err(flaw);
        }
        let first_floor = nth(0, |cell| cell.shape() == Shape::Floor).unwrap_or_default();
        let start = nth(0, is_start).ok_or(Flaw::new(first_floor, NO_START))?;
        let goal = nth(0, is_king).or(self.find(Trigger::Exit)).ok_or(Flaw::new(start, NO_GOAL))?;
        let is_stray = |&(at, kind, _): &(IVec3, Note, &str)| match kind {
            Note::Place => self.cells.get(at).is_solid(),
            Note::Inscription => self.cells.get(at).trigger() != Some(Trigger::Inscription),
        };
        match self.notes().find(is_stray) {
            Some((at, ..)) => Err(Flaw::new(at, STRAY_TEXT)),
            None => solve::prove(self, start, goal),
        }
    }

    fn check_cell(&self, at: IVec3, cell: Cell) -> Result<(), Advice> {
        let (shape, trigger) = (cell.shape(), cell.trigger());
        let is_filled = cell.item().is_some() || cell.enemy().is_some() || trigger.is_some();
        let is_linked = matches!(trigger, Some(Trigger::Lever | Trigger::Plate))
            || (shape.is_gate() && shape.key().is_none());
        let hangs = matches!(trigger, Some(Trigger::Lever | Trigger::Inscription));
        let is_blank = || self.note(at, Note::Inscription).is_none();
        let faults = [
            (shape == Shape::Rock && is_filled, IN_ROCK),
            ((shape.is_gate() || shape.is_stairs()) && is_filled, CROWDED),
            (shape == Shape::StairsDown && self.stairs_from(at).is_none(), NO_FOOT),
            (shape == Shape::StairsUp && self.stairs_from(at).is_none(), NO_HEAD),
            (trigger == Some(Trigger::Start) && cell.enemy().is_some(), ON_START),
            (is_linked && cell.link() == 0, NO_LINK),
            (hangs && self.mount(at).is_none(), NO_WALL),
            (trigger == Some(Trigger::Inscription) && is_blank(), NO_TEXT),
        ];
        faults.into_iter().find(|fault| fault.0).map_or(Ok(()), |fault| Err(fault.1))
    }
}
