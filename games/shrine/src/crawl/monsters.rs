//! Where monsters are, and what they choose to do with their turns.

use super::{Crawl, Mark, Phase};
use crate::dungeon::Enemy;
use crate::monster::{Clip, Monster, Mood};
use firecrest::prelude::*;

const STEP_SECONDS: f32 = 0.3;
pub(super) const TURN_SECONDS: f32 = 0.15;
pub(super) const WARNING_SECONDS: f32 = 0.65;

/// A monster notices the party this many steps away, also round a corner.
const HEARING: u32 = 2;
/// It gives up when the party is further than this.
const CHASE: u32 = 7;
/// Each look below the crypt adds this many percent to health and damage.
const DEPTH_PERCENT: u32 = 35;
/// The Hollow King calls up a skeleton each time he has lost another part in this many of his health.
const KING_STAGES: u32 = 3;

type Distances = Floors<Option<u32>>;

impl Crawl {
    pub(super) fn place_monsters(&mut self) {
        self.monsters.clear();
        for (at, cell) in self.dungeon.cells.iter() {
            let Some(kind) = cell.enemy() else { continue };
            let mut monster = self.hatch(kind, at);
            if cell.link() > 0 && cell.trigger().is_none() && kind != Enemy::King {
                monster.mood = Mood::Hidden(cell.link());
            }
            self.monsters.push(monster);
        }
    }

    pub(super) fn hatch(&self, kind: Enemy, at: IVec3) -> Monster {
        let health = self.scaled(kind.nature().health, self.difficulty.health);
        Monster::new(kind, at, self.dungeon.outlook(at), health)
    }

    pub(super) fn scaled(&self, amount: u32, percent: u32) -> u32 {
        (amount * percent * (100 + DEPTH_PERCENT * self.dungeon.look.depth()) + 5000) / 10_000
    }

    /// The steps from a cell to those near it, by the ways that monsters can take.
    fn distances(&self, from: IVec3) -> Distances {
        let cells = &self.dungeon.cells;
        let is_open = |&to: &IVec3| !self.is_shut(to) && !cells.get(to).shape().is_stairs();
        cells.moves_from(from, CHASE, |at, way| cells.beside(at, way).filter(is_open))
    }

    /// The nearest cell to another that nobody is in.
    pub(super) fn room_near(&self, at: IVec3) -> Option<IVec3> {
        let is_free = |at| at != self.here() && self.monster_at(at).is_none();
        let distances = self.distances(at);
        let near = distances.iter().filter_map(|(at, steps)| Some((at, steps?)));
        near.filter(|&(at, _)| is_free(at)).min_by_key(|near| near.1).map(|near| near.0)
    }

    /// Sends those that are left back to their lairs, healed.
    pub(super) fn send_monsters_home(&mut self) {
        for index in 0..self.monsters.len() {
            let monster = &self.monsters[index];
            if !monster.is_there() {
                continue;
            }
            let is_home = monster.cell() == monster.lair && monster.lair != self.here();
            let is_free = monster.lair != self.here() && self.monster_at(monster.lair).is_none();
            let home =
                if is_home || is_free { Some(monster.lair) } else { self.room_near(monster.lair) };
            let at = home.unwrap_or(monster.cell());
            let monster = &mut self.monsters[index];
            monster.glider = Glider::new(at, self.dungeon.outlook(at));
            (monster.mood, monster.health) = (Mood::Asleep, monster.most_health);
        }
    }

    pub(super) fn lies_in_wait(&self, link: u32) -> bool {
        self.monsters.iter().any(|monster| monster.mood == Mood::Hidden(link))
    }

    /// Calls up the hidden monsters of a link, and wakes all that are near.
    pub(super) fn ambush(&mut self, tick: &mut Tick, link: u32) {
        self.sound(tick, "sounds/ambush", self.here());
        self.tell(tick, "An ambush!");
        self.orders.clear();
        tick.shake(6.0);
        let distances = self.distances(self.here());
        for index in 0..self.monsters.len() {
            let monster = &self.monsters[index];
            if monster.mood == Mood::Asleep && distances.get(monster.cell()).is_some() {
                self.wake(tick, index);
            } else if monster.mood == Mood::Hidden(link)
                && let Some(at) = self.room_near(monster.lair)
            {
                self.monsters[index].glider = Glider::new(at, Facing::between(at, self.here()));
                self.show(tick, Mark::Summon, [at, at], 0);
                self.wake(tick, index);
            }
        }
    }

    fn wake(&mut self, tick: &mut Tick, index: usize) {
        let (here, monster) = (self.here(), &mut self.monsters[index]);
        let (kind, at) = (monster.kind, monster.cell());
        monster.mood = Mood::Hunting;
        monster.glider.turn(tick, Facing::between(at, here), TURN_SECONDS, Ease::InOut);
        self.sound(tick, kind.nature().growl, at).range(30.0);
        let words = Message::new("{who} stirs {side}!").with("who", kind.name());
        self.tell(tick, words.with("side", self.side_towards(at)));
        if !self.met.contains(&kind) {
            self.met.push(kind);
            self.tell(tick, kind.nature().lore);
        }
        self.orders.clear();
    }

    /// Lets the monsters act, until one of them needs a moment to be seen.
    pub(super) fn move_monsters(&mut self, tick: &mut Tick, first: usize) {
        if self.party.standing().next().is_none() {
            return self.fall(tick);
        } else if self.ends_with_king(tick) {
            return;
        }
        let distances = self.distances(self.here());
        for index in first..self.monsters.len() {
            if let Some(seconds) = self.take_turn(tick, index, &distances) {
                return self.begin(tick, Phase::Monsters(index as u32 + 1), seconds);
            }
        }
        self.begin_round(tick);
    }

    /// Gives the seconds for which the party must watch.
    fn take_turn(&mut self, tick: &mut Tick, index: usize, distances: &Distances) -> Option<f32> {
        let monster = self.monsters.get(index).filter(|monster| monster.is_there())?;
        let (kind, at, here, nature) =
            (monster.kind, monster.cell(), self.here(), monster.kind.nature());
        let way = Facing::between(at, here);
        let in_view =
            self.view(at, way).position(|seen| seen == here).filter(|_| !self.is_shut(at));
        let is_beside = self.dungeon.cells.beside(at, way) == Some(here);
        let steps = distances.get(at).or(is_beside.then_some(1));
        let is_tired = monster.is_tired;
        let stage =
            (monster.most_health - monster.health) * KING_STAGES / monster.most_health.max(1);
        match monster.mood {
            Mood::Asleep if steps.is_some_and(|steps| steps <= HEARING || in_view.is_some()) => {
                self.wake(tick, index);
                None
            }
            Mood::Asleep => {
                if (at - here).abs().element_sum() <= 4
                    && at.y == here.y
                    && tick.random.chance(0.25)
                {
                    self.sound(tick, nature.growl, at).volume(0.6);
                }
                None
            }
            Mood::Reeling => {
                self.monsters[index].mood = Mood::Hunting;
                None
            }
            Mood::WindingUp => Some(self.smash(tick, index)),
            _ if steps.is_none() => {
                self.monsters[index].mood = Mood::Asleep;
                None
            }
            _ if kind == Enemy::King && stage > monster.summons => Some(self.summon(tick, index)),
            _ if is_beside && !is_tired && tick.random.below(100) < nature.heavy => {
                let monster = &mut self.monsters[index];
                monster.mood = Mood::WindingUp;
                monster.glider.turn(tick, way, TURN_SECONDS, Ease::InOut);
                self.sound(tick, "sounds/wind-up", at);
                self.tell(
                    tick,
                    Message::new("{who} winds up! Guard, or step away.").with("who", kind.name()),
                );
                Some(WARNING_SECONDS)
            }
            _ if is_beside => Some(self.strike(tick, index, Mark::Slash, nature.blows)),
            _ if nature.curses && in_view.is_some() && tick.random.chance(0.6) => {
                self.sound(tick, "sounds/curse", at);
                Some(self.strike(tick, index, Mark::Curse, 1))
            }
            _ => {
                self.monsters[index].is_tired = nature.is_slow && !is_tired;
                if !(nature.is_slow && is_tired) {
                    self.approach(tick, index, distances);
                }
                None
            }
        }
    }

    fn approach(&mut self, tick: &mut Tick, index: usize, distances: &Distances) {
        let Monster { glider, kind, .. } = self.monsters[index];
        let is_closer = |to: &IVec3| {
            distances.get(*to).is_some() && distances.get(*to) < distances.get(glider.cell())
        };
        let mut ways = Side::ALL.into_iter().map(|side| glider.facing().turned(side));
        let step =
            ways.find_map(|way| Some((way, self.way_from(glider.cell(), way).filter(is_closer)?)));
        let Some((way, to)) = step else { return };
        let (here, monster) = (self.here(), &mut self.monsters[index]);
        let is_there = distances.get(to) == Some(1);
        let facing = if is_there { Facing::between(to, here) } else { way };
        monster.glider.turn(
            tick,
            facing,
            if facing == way { TURN_SECONDS } else { STEP_SECONDS },
            Ease::InOut,
        );
        monster.glider.go(tick, to, STEP_SECONDS, Ease::InOut);
        monster.play(tick, Clip::Walk);
        self.sound(tick, "sounds/monster-step", to).pitch(kind.nature().pitch);
        self.speech.has_moved = true;
        if is_there {
            self.sound(tick, kind.nature().growl, to);
        }
    }
}
