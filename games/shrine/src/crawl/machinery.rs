//! Gates, and the keys, levers and plates that work them.

use super::{Crawl, Phase};
use crate::dungeon::{PLATE_STEPS, Shape, Trigger};
use firecrest::prelude::*;

const GATE_SECONDS: f32 = 0.6;
const SLAM_SECONDS: f32 = 0.3;
const LEVER_SECONDS: f32 = 0.35;

/// A gate with a lock, or a portcullis.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gate {
    /// Its cell.
    pub cell: IVec3,
    /// What opens it.
    pub shape: Shape,
    /// The link of its levers and plates.
    pub link: u32,
    /// Whether it can be passed.
    pub is_open: bool,
    /// How far it is drawn up, from 0 to 1.
    pub lift: Tween<f32>,
    /// For how many more steps a plate holds it up.
    pub steps_left: u32,
    /// Whether it is open for good: unlocked, or passed while a plate held it.
    pub is_fixed: bool,
}

/// A lever on a wall.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lever {
    /// Its cell.
    pub cell: IVec3,
    /// The wall that it is on.
    pub wall: Facing,
    /// The link of what it works.
    pub link: u32,
    /// Whether it is down.
    pub is_pulled: bool,
    /// How far it is drawn down, from 0 to 1.
    pub swing: Tween<f32>,
    /// Whether it has ever been pulled.
    pub is_tried: bool,
    /// How it stood when the party was last at its checkpoint.
    pub(super) was_pulled: bool,
}

impl Lever {
    fn set(&mut self, tick: &Tick, is_pulled: bool) {
        self.is_pulled = is_pulled;
        self.swing.go(tick, f32::from(u8::from(is_pulled)), LEVER_SECONDS, Ease::Back);
    }
}

impl Crawl {
    /// The gate in a cell.
    pub fn gate_at(&self, at: IVec3) -> Option<&Gate> {
        self.gates.iter().find(|gate| gate.cell == at)
    }

    /// The lever in a cell.
    pub fn lever_at(&self, at: IVec3) -> Option<&Lever> {
        self.levers.iter().find(|lever| lever.cell == at)
    }

    /// Whether a cell has a gate that is shut.
    pub fn is_shut(&self, at: IVec3) -> bool {
        self.gate_at(at).is_some_and(|gate| !gate.is_open)
    }

    /// For how many more steps a plate holds some portcullis up, or 0.
    pub fn race_steps(&self) -> u32 {
        self.gates.iter().map(|gate| gate.steps_left).max().unwrap_or(0)
    }

    pub(super) fn build_machinery(&mut self) {
        (self.gates, self.levers) = (Vec::new(), Vec::new());
        for (at, cell) in self.dungeon.cells.iter() {
            let (shape, link) = (cell.shape(), cell.link());
            if shape.is_gate() {
                let is_open = shape == Shape::RaisedPortcullis;
                let lift = Tween::new(f32::from(u8::from(is_open)));
                let gate =
                    Gate { cell: at, shape, link, is_open, lift, steps_left: 0, is_fixed: false };
                self.gates.push(gate);
            } else if cell.trigger() == Some(Trigger::Lever) {
                self.levers.push(Lever {
                    cell: at,
                    wall: self.dungeon.mount(at).unwrap_or_default(),
                    link,
                    is_pulled: false,
                    swing: Tween::new(0.0),
                    is_tried: false,
                    was_pulled: false,
                });
            }
        }
    }

    /// Sets the levers as they were at the checkpoint, so that the party is never shut in there.
    pub(super) fn restore_machinery(&mut self, tick: &mut Tick) {
        self.levers.iter_mut().for_each(|lever| lever.set(tick, lever.was_pulled));
        self.gates.iter_mut().for_each(|gate| gate.steps_left = 0);
        self.move_gates(tick);
    }

    /// One bit for each lever that is down.
    pub(super) fn pulled(&self) -> u32 {
        self.levers.iter().rev().fold(0, |bits, lever| bits << 1 | u32::from(lever.is_pulled))
    }

    /// Whether a gate would be open with some levers down, and no plate holding it.
    pub(super) fn would_be_open(&self, gate: &Gate, pulled: u32) -> bool {
        let levers = self.levers.iter().zip(0..u32::BITS).filter(|lever| lever.0.link == gate.link);
        let is_worked = levers.map(|lever| pulled >> lever.1 & 1 == 1).min().unwrap_or(false);
        gate.is_fixed
            || (gate.shape == Shape::Portcullis && is_worked)
            || (gate.shape == Shape::RaisedPortcullis && !is_worked)
    }

    /// Raises and drops what must be, and says whether anything moved.
    fn move_gates(&mut self, tick: &mut Tick) -> bool {
        let mut has_moved = false;
        for index in 0..self.gates.len() {
            let gate = &self.gates[index];
            let is_open = gate.steps_left > 0 || self.would_be_open(gate, self.pulled());
            if is_open == gate.is_open {
                continue;
            }
            let (at, gate) = (gate.cell, &mut self.gates[index]);
            let (sound, words) = if is_open {
                gate.lift.go(tick, 1.0, GATE_SECONDS, Ease::InOut);
                ("sounds/gate", "A gate opens {side}.")
            } else {
                gate.lift.go(tick, 0.0, SLAM_SECONDS, Ease::Bounce);
                ("sounds/gate-shut", "A gate shuts {side}.")
            };
            (gate.is_open, has_moved) = (is_open, true);
            let has_lock = gate.shape.key().is_some();
            self.sound(tick, sound, at).range(60.0);
            if !has_lock {
                let side = self.side_towards(at);
                self.tell(tick, Message::new(words).with("side", side));
            }
        }
        has_moved
    }

    /// Puts the gates of a link on the map: their chains have been heard.
    fn chart_gates(&mut self, link: u32) -> bool {
        let linked =
            self.gates.iter().filter(|gate| gate.link == link && gate.shape.key().is_none());
        linked.map(|gate| self.automap.see(gate.cell)).count() > 0
    }

    pub(super) fn try_gate(&mut self, tick: &mut Tick, at: IVec3, way: Facing) {
        let key = self.dungeon.cells.get(at).shape().key();
        match key {
            Some(key) if self.party.pack.take(key) => {
                self.sound(tick, "sounds/use-key", self.here());
                self.sound(tick, "sounds/unlock", at);
                self.tell(tick, Message::new("{key} opens the gate.").with("key", key.name()));
                self.gates.iter_mut().for_each(|gate| gate.is_fixed |= gate.cell == at);
                self.move_gates(tick);
                self.speech.has_moved = true;
                self.begin(tick, Phase::Monsters(0), GATE_SECONDS);
            }
            _ => {
                let needs = |key| Message::new("Locked. It needs: {key}.").with("key", key);
                let no_lock = Message::new("No keyhole. Find a lever or a plate.");
                self.tell(tick, key.map(|key| key.name()).map_or(no_lock, needs));
                self.sound(tick, "sounds/locked", at);
                self.recoil(tick, way);
            }
        }
    }

    pub(super) fn pull_lever(&mut self, tick: &mut Tick) {
        let here = self.here();
        let Some(lever) = self.levers.iter_mut().find(|lever| lever.cell == here) else { return };
        lever.set(tick, !lever.is_pulled);
        let Lever { link, wall, is_pulled, .. } = *lever;
        let is_first = !std::mem::replace(&mut lever.is_tried, true);
        self.turn_to(tick, wall, LEVER_SECONDS / 2.0);
        self.sound(tick, "sounds/lever", here);
        self.tell(tick, if is_pulled { "You pull the lever." } else { "You push the lever back." });
        let (has_gates, has_moved) = (self.chart_gates(link), self.move_gates(tick));
        let others =
            self.levers.iter().filter(|other| other.link == link && !other.is_pulled).count();
        if is_first && self.lies_in_wait(link) {
            self.ambush(tick, link);
        } else if !has_moved && has_gates && others > 0 {
            let words = Message::new("A chain strains. Levers to go: {count}");
            self.tell(tick, words.with("count", others as u32));
        } else if !has_moved {
            self.tell(tick, "Nothing moves.");
        }
        self.speech.has_moved = true;
        self.orders.clear();
        self.begin(tick, Phase::Monsters(0), LEVER_SECONDS);
    }

    pub(super) fn press_plate(&mut self, tick: &mut Tick, link: u32) {
        self.sound(tick, "sounds/plate", self.here());
        let is_held = |gate: &&mut Gate| {
            gate.shape == Shape::Portcullis && gate.link == link && !gate.is_fixed
        };
        if self.gates.iter_mut().filter(is_held).map(|gate| gate.steps_left = PLATE_STEPS).count()
            > 0
        {
            self.chart_gates(link);
            self.move_gates(tick);
            self.tell(
                tick,
                Message::new("The plate holds for {steps} steps.").with("steps", PLATE_STEPS),
            );
        }
    }

    /// Lets the plates' chains slip by one step.
    pub(super) fn count_step(&mut self, tick: &mut Tick) {
        if self.race_steps() == 0 {
            return;
        }
        let here = self.here();
        if let Some(gate) =
            self.gates.iter_mut().find(|gate| gate.cell == here && gate.steps_left > 0)
        {
            (gate.is_fixed, gate.steps_left) = (true, 0);
            self.tell(tick, "You wedge the gate open.");
        }
        self.gates.iter_mut().for_each(|gate| gate.steps_left = gate.steps_left.saturating_sub(1));
        if let Some(gate) = self.gates.iter().find(|gate| gate.steps_left > 0) {
            let (at, left) = (gate.cell, gate.steps_left);
            self.sound(tick, "sounds/ratchet", at).range(40.0).pitch(1.6 - 0.1 * left as f32);
            self.whisper(Message::new("{count} to go.").with("count", left));
        }
        self.move_gates(tick);
    }
}
