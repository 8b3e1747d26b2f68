//! Tries every way of playing a dungeon's keys, levers and plates.
//!
//! Steps and levers can be undone, and a gate that a plate has let the party through stays up. So
//! the only choice that can do harm is which gate gets a key, and only that is branched on.

use super::check::{Advice, Flaw};
use super::{Cell, Dungeon, Enemy, Item, PLATE_STEPS, Shape, Trigger};
use firecrest::prelude::*;
use std::collections::BTreeSet;

/// The solver gives up after about this many looks at a cell or a way, which take milliseconds.
const MOST_WORK: usize = 300_000;

const NO_KEY: Advice =
    ("the key to this gate cannot be reached", "Put a key of its metal on this side of it.");
const NO_LEVER: Advice = (
    "this portcullis cannot be opened",
    "Put all its levers within reach, or its plate at most 7 steps away.",
);
const WALLED_OFF: Advice = ("this cannot be reached from the start", "Join it to the rest.");
const WASTED_KEY: Advice = (
    "a key that is spent on this gate can make the level impossible",
    "Add a key, or give the gate another metal.",
);
const TANGLED: Advice = (
    "there are too many ways to use the keys and levers to try them all",
    "Use fewer levers, or fewer gates of one metal.",
);

/// One bit for each gate, or for each lever.
type Bits = u32;

/// A gate, an exit, or cells that are joined without either.
#[derive(Default)]
struct Area {
    next: Vec<usize>,
    gate: Option<usize>,
    is_goal: bool,
    is_exit: bool,
    levers: Vec<usize>,
    plates: Vec<IVec3>,
    keys: Vec<Item>,
}

struct Solver<'a> {
    dungeon: &'a Dungeon,
    areas: Vec<Area>,
    area_of: Floors<Option<usize>>,
    gates: Vec<(IVec3, Cell)>,
    /// The link of each lever.
    levers: Vec<u32>,
    /// The links that have a lever which is walled off, and so can never be worked.
    stranded: Bits,
    work: usize,
}

/// What can be reached without spending another key.
#[derive(Default)]
struct Survey {
    opened: Bits,
    passed: Bits,
    met: Bits,
    keys: Vec<Item>,
    is_won: bool,
}

fn has(bits: Bits, index: usize) -> bool {
    bits >> index & 1 == 1
}

pub(super) fn prove(dungeon: &Dungeon, start: IVec3, goal: IVec3) -> Result<(), Flaw> {
    let mut solver = Solver::new(dungeon, start, goal);
    let (mut tried, mut waiting) = (BTreeSet::new(), vec![(0, start)]);
    let (mut met, mut passed, mut can_win, mut stuck_after) = (0, 0, false, None);
    while let Some((opened, last_choice)) = waiting.pop() {
        let survey = solver.survey(opened).ok_or(Flaw::new(last_choice, TANGLED))?;
        (met, passed) = (met | survey.met, passed | survey.passed);
        can_win |= survey.is_won;
        let choices = solver.unlockable(&survey);
        if choices.is_empty() && !survey.is_won {
            stuck_after.get_or_insert(last_choice);
        }
        let harmless = choices.iter().find(|choice| choice.1).map(|choice| choice.0);
        for (gate, _) in
            choices.into_iter().filter(|choice| harmless.is_none_or(|it| it == choice.0))
        {
            let choice = if harmless.is_some() { last_choice } else { solver.gates[gate].0 };
            let opened = survey.opened | 1 << gate;
            waiting.extend(tried.insert(opened).then_some((opened, choice)));
        }
    }
    let shut = |has_lock: bool| {
        let mut gates = solver.gates.iter().enumerate().filter(|gate| has(met & !passed, gate.0));
        gates.find(|(_, gate)| gate.1.shape().key().is_some() == has_lock).map(|(_, gate)| gate.0)
    };
    let flaws = [
        (shut(true), NO_KEY),
        (shut(false), NO_LEVER),
        ((!can_win).then_some(goal), WALLED_OFF),
        (stuck_after, WASTED_KEY),
    ];
    flaws.into_iter().find_map(|(at, advice)| Some(Flaw::new(at?, advice))).map_or(Ok(()), Err)
}

impl<'a> Solver<'a> {
    /// Finds the areas that are joined to the start, whose own is the first.
    fn new(dungeon: &'a Dungeon, start: IVec3, goal: IVec3) -> Self {
        let cells = &dungeon.cells;
        let area_of = Floors::new(cells.size());
        let mut solver = Self {
            dungeon,
            areas: vec![],
            area_of,
            gates: vec![],
            levers: vec![],
            stranded: 0,
            work: 0,
        };
        // While the Hollow King lives no exit works, and his death ends the level.
        let has_exits = cells.get(goal).enemy() != Some(Enemy::King);
        let is_exit = |at| has_exits && cells.get(at).trigger() == Some(Trigger::Exit);
        let stands_alone = |at| is_exit(at) || cells.get(at).shape().is_gate();
        let (mut seeds, mut borders) = (vec![start], Vec::new());
        while let Some(seed) = seeds.pop() {
            if solver.area_of.get(seed).is_some() {
                continue;
            }
            let (index, mut waiting) = (solver.areas.len(), vec![seed]);
            let mut area = Area { is_exit: is_exit(seed), ..Area::default() };
            solver.area_of.set(seed, Some(index));
            while let Some(at) = waiting.pop() {
                area.is_goal |= at == goal || area.is_exit;
                solver.furnish(&mut area, at);
                let beside = Facing::ALL.into_iter().filter_map(|way| cells.beside(at, way));
                for to in beside.chain(dungeon.stairs_from(at)).filter(|_| !area.is_exit) {
                    if stands_alone(at) || stands_alone(to) {
                        seeds.push(to);
                        borders.push((index, to));
                    } else if solver.area_of.get(to).is_none() {
                        solver.area_of.set(to, Some(index));
                        waiting.push(to);
                    }
                }
            }
            solver.areas.push(area);
        }
        for (from, to) in borders {
            solver.areas[from].next.extend(solver.area_of.get(to));
        }
        for (at, cell) in cells.iter().filter(|(_, cell)| cell.trigger() == Some(Trigger::Lever)) {
            solver.stranded |= Bits::from(solver.area_of.get(at).is_none()) << cell.link();
        }
        solver
    }

    fn furnish(&mut self, area: &mut Area, at: IVec3) {
        let cell = self.dungeon.cells.get(at);
        area.keys.extend(cell.item().filter(|item| item.is_key() && !area.is_exit));
        if cell.shape().is_gate() {
            area.gate = Some(self.gates.len());
            self.gates.push((at, cell));
        } else if cell.trigger() == Some(Trigger::Lever) {
            area.levers.push(self.levers.len());
            self.levers.push(cell.link());
        } else if cell.trigger() == Some(Trigger::Plate) {
            area.plates.push(at);
        }
    }

    fn is_open(&self, gate: usize, opened: Bits, worked: Bits) -> bool {
        let cell = self.gates[gate].1;
        let is_worked = has(worked, cell.link() as usize);
        has(opened, gate)
            || (cell.shape() == Shape::Portcullis && is_worked)
            || (cell.shape() == Shape::RaisedPortcullis && !is_worked)
    }

    /// One bit for each link whose levers are all pulled.
    fn worked(&self, pulled: Bits) -> Bits {
        let (mut down, mut up) = (0, self.stranded);
        for (lever, link) in self.levers.iter().enumerate() {
            *if has(pulled, lever) { &mut down } else { &mut up } |= 1 << link;
        }
        down & !up
    }

    /// Goes everywhere with each setting of the levers, and again whenever a plate has opened more.
    fn survey(&mut self, opened: Bits) -> Option<Survey> {
        let mut survey = Survey { opened, ..Survey::default() };
        let mut is_reached = vec![false; self.areas.len()];
        let mut is_tried = vec![false; self.areas.len() << self.levers.len()];
        let (mut waiting, mut plates) = (vec![(0, 0)], BTreeSet::new());
        self.work += is_tried.len() / 16;
        while let Some((index, pulled)) = waiting.pop().filter(|_| self.work < MOST_WORK) {
            if std::mem::replace(&mut is_tried[index << self.levers.len() | pulled as usize], true)
            {
                continue;
            }
            let (area, worked) = (&self.areas[index], self.worked(pulled));
            self.work += 1 + area.next.len() + area.levers.len() + area.plates.len();
            if let Some(gate) = area.gate {
                survey.met |= 1 << gate;
                if !self.is_open(gate, opened, worked) {
                    continue;
                }
                survey.passed |= 1 << gate;
            }
            if !std::mem::replace(&mut is_reached[index], true) {
                survey.keys.extend(&area.keys);
                survey.is_won |= area.is_goal;
            }
            plates.extend(area.plates.iter().map(|plate| (plate.to_array(), worked)));
            waiting.extend(area.next.iter().map(|&next| (next, pulled)));
            waiting.extend(area.levers.iter().map(|lever| (index, pulled ^ 1 << lever)));
        }
        for (plate, worked) in plates {
            if self.work < MOST_WORK {
                survey.opened |= self.raced_to(plate.into(), opened, worked);
            }
        }
        match self.work < MOST_WORK {
            true if survey.opened != opened => self.survey(survey.opened),
            true => Some(survey),
            false => None,
        }
    }

    /// The portcullises that the party can reach while a plate holds them up.
    fn raced_to(&mut self, plate: IVec3, opened: Bits, worked: Bits) -> Bits {
        let cells = &self.dungeon.cells;
        let is_passable = |at| {
            let area = self.area_of.get(at).map(|index| &self.areas[index]);
            area.is_some_and(|area| {
                !area.is_exit && area.gate.is_none_or(|gate| self.is_open(gate, opened, worked))
            })
        };
        let next = |at, way| cells.beside(at, way).filter(|_| is_passable(at));
        let moves = cells
            .moves_from(plate, PLATE_STEPS, |at, way| Some(self.dungeon.landing(next(at, way)?)));
        self.work += 200 + cells.size().element_product() as usize / 16;
        let is_raced = |(_, (at, cell)): &(usize, &(IVec3, Cell))| {
            cell.shape() == Shape::Portcullis
                && cell.link() == cells.get(plate).link()
                && moves.get(*at).is_some()
        };
        self.gates.iter().enumerate().filter(is_raced).fold(0, |bits, gate| bits | 1 << gate.0)
    }

    /// The gates that the party has a key for, each with whether it has keys for all of that metal.
    fn unlockable(&mut self, survey: &Survey) -> Vec<(usize, bool)> {
        let key_of = |gate: usize| self.gates[gate].1.shape().key();
        let gates = 0..self.gates.len();
        let choice = |gate| {
            let key = key_of(gate).filter(|_| has(survey.met & !survey.opened, gate))?;
            let alike = gates.clone().filter(|&other| key_of(other) == Some(key));
            let spent = alike.clone().filter(|&other| has(survey.opened, other)).count();
            let found = survey.keys.iter().filter(|&&found| found == key).count();
            (found > spent).then(|| (gate, found >= alike.count()))
        };
        let choices: Vec<_> = gates.clone().filter_map(choice).collect();
        self.work += choices.len() * (self.gates.len() + survey.keys.len()) / 4;
        choices
    }
}
