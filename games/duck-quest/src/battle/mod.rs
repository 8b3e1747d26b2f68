//! Turn-based battles.

mod blows;
mod draw;
mod fighter;
mod orders;

pub use fighter::{Affinity, Fighter};
pub use orders::{Asking, Order};

use crate::data::{Bag, Item, Lore, Skill, Stat, Target};
use crate::encounter::{Encounter, Verdict};
use crate::look::PAPER;
use crate::party::Party;
use firecrest::prelude::*;

/// The seconds that a move takes, and those before it lands.
const MOVE_SECONDS: f32 = 0.85;
const IMPACT_SECONDS: f32 = 0.25;
const FLEE_CHANCE: f32 = 0.7;

const HERO_FEET: [Vec2; 3] = [vec2(104.0, 104.0), vec2(70.0, 90.0), vec2(44.0, 114.0)];
const FOE_FEET: [&[Vec2]; 3] = [
    &[vec2(228.0, 104.0)],
    &[vec2(204.0, 104.0), vec2(278.0, 96.0)],
    &[vec2(184.0, 104.0), vec2(234.0, 88.0), vec2(284.0, 106.0)],
];

#[derive(Clone, Serialize, Deserialize)]
pub enum Phase {
    /// Until the next fighter's turn begins.
    Waiting(Timer),
    /// A hero's orders are wanted.
    Asking(Asking),
    Moving {
        skill: Id<Skill>,
        target: u8,
        whole: Timer,
        impact: Timer,
    },
    Spoils(Spoils),
    Ending(Verdict, Timer),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Spoils {
    experience: u32,
    coins: u32,
    items: Vec<Id<Item>>,
    levels: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Battle {
    pub encounter: Encounter,
    /// The party in its order, and then the foes.
    pub fighters: Vec<Fighter>,
    /// Who has yet to move in this round, last first.
    queue: Vec<u8>,
    pub turn: u8,
    pub phase: Phase,
    message: Message,
    /// Whether any hero has moved yet.
    begun: bool,
    has_boss: bool,
    opening: Timer,
}

impl Battle {
    pub fn new(tick: &mut Tick, encounter: Encounter, party: &Party, menace: i32) -> Self {
        let lore = tick.content.get::<Lore>();
        let heroes = party.members.iter().zip(HERO_FEET);
        let mut fighters: Vec<_> =
            heroes.map(|(member, feet)| Fighter::hero(lore, party, member, feet)).collect();
        for (index, (&id, &feet)) in
            encounter.foes.iter().zip(FOE_FEET[encounter.foes.len() - 1]).enumerate()
        {
            let mut foe = Fighter::enemy(lore, id, menace, feet);
            // Foes of one kind must not all do the same thing at once.
            let first = index % foe.skills.len();
            foe.skills.rotate_left(first);
            fighters.push(foe);
        }
        Self {
            message: Message::new(lore.enemies[encounter.foes[0]].entrance.to_string()),
            has_boss: encounter.foes.iter().any(|&foe| lore.enemies[foe].boss),
            encounter,
            fighters,
            queue: Vec::new(),
            turn: 0,
            phase: Phase::Waiting(Timer::new(tick, 1.4)),
            begun: false,
            opening: Timer::new(tick, 0.8),
        }
    }

    /// Gives the verdict once it is over. By then the party and the bag show what it cost and earned.
    pub fn update(&mut self, tick: &mut Tick, party: &mut Party, bag: &mut Bag) -> Option<Verdict> {
        let lore = tick.content.get::<Lore>();
        match self.phase {
            Phase::Asking(_) => self.take_orders(tick, lore, bag),
            Phase::Moving { skill, target, impact, .. } if impact.just_done(tick) => {
                self.land(tick, lore, &lore.skills[skill], target);
            }
            Phase::Waiting(timer) | Phase::Moving { whole: timer, .. } if timer.done(tick) => {
                self.write_back(party);
                if self.standing(false).next().is_none() {
                    self.win(tick, lore, party, bag);
                } else if self.standing(true).next().is_none() {
                    self.message = "Everyone has a little lie-down.".into();
                    self.phase = Phase::Ending(Verdict::Lost, Timer::new(tick, 1.6));
                } else {
                    self.next_turn(tick, lore);
                }
            }
            Phase::Spoils(_) if tick.command::<Order>().is_some() || tick.pressed(Action::TAP) => {
                return Some(Verdict::Won);
            }
            Phase::Ending(verdict, timer) if timer.done(tick) => {
                self.write_back(party);
                return Some(verdict);
            }
            _ => {}
        }
        None
    }

    pub fn music(&self) -> Option<Sound> {
        let is_over = matches!(self.phase, Phase::Spoils(_) | Phase::Ending(..));
        (!is_over).then_some(Sound::named(if self.has_boss {
            "music/boss"
        } else {
            "music/battle"
        }))
    }

    /// The fighter whose turn it is.
    pub fn mover(&self) -> &Fighter {
        &self.fighters[usize::from(self.turn)]
    }

    /// The heroes or the foes who are still up, each with its index.
    pub fn standing(&self, heroes: bool) -> impl Iterator<Item = (u8, &Fighter)> + Clone {
        (0..)
            .zip(&self.fighters)
            .filter(move |(_, fighter)| fighter.is_up() && fighter.is_hero() == heroes)
    }

    /// Those whom the mover can use a skill on.
    pub fn targets(&self, skill: &Skill) -> impl Iterator<Item = (u8, &Fighter)> + Clone {
        (0..).zip(&self.fighters).filter(move |&(index, other)| {
            let is_friend = other.is_hero() == self.mover().is_hero();
            match skill.target {
                Target::Foe | Target::Foes => !is_friend && other.is_up(),
                Target::Friend | Target::Friends => is_friend && other.is_up(),
                Target::Fallen => is_friend && !other.is_up(),
                Target::Me => index == self.turn,
            }
        })
    }

    fn next_turn(&mut self, tick: &mut Tick, lore: &Lore) {
        self.queue.retain(|&index| self.fighters[usize::from(index)].is_up());
        if self.queue.is_empty() {
            self.queue.extend(
                (0..self.fighters.len() as u8)
                    .rev()
                    .filter(|&index| self.fighters[usize::from(index)].is_up()),
            );
            self.queue
                .sort_by_key(|&index| self.fighters[usize::from(index)].stat(lore, Stat::Speed));
        }
        self.turn = self.queue.pop().expect("someone is up on each side");
        let mover = &mut self.fighters[usize::from(self.turn)];
        let skips = mover.conditions(lore).any(|status| status.skips_turn);
        let percent =
            mover.conditions(lore).fold(0i32, |sum, status| sum.saturating_add(status.health));
        let points = mover.health.full().saturating_mul(percent.unsigned_abs()).div_ceil(100);
        mover.statuses.pass(|_| {});
        if percent > 0 {
            mover.mend(tick, points);
        } else if percent < 0 {
            tick.popup(points, mover.middle(), PAPER);
            mover.wound(tick, points);
        }
        if !mover.is_up() {
            self.pause(tick, lore, "{who} has had enough.", "");
        } else if skips {
            tick.play("sounds/status");
            self.pause(tick, lore, "{who} is seeing stars.", "");
        } else if mover.is_hero() {
            let report = phrase("{who} is next, with {left} health and {count} pep")
                .with("who", mover.name(lore));
            tick.describe(report.with("left", mover.health.left()).with("count", mover.pep));
            self.phase = Phase::Asking(Asking::Move);
        } else {
            self.enemy_turn(tick, lore);
        }
    }

    fn enemy_turn(&mut self, tick: &mut Tick, lore: &Lore) {
        let mover = &mut self.fighters[usize::from(self.turn)];
        let wound_up = mover.winding.take().map(|winding| winding.0);
        let id = wound_up.unwrap_or(mover.skills[0]);
        let skill = &lore.skills[id];
        mover.skills.rotate_left(usize::from(wound_up.is_none()));
        if skill.windup > 0 && wound_up.is_none() {
            mover.winding = Some((id, skill.windup));
            tick.play_at("sounds/windup", mover.feet);
            return self.pause(tick, lore, "{who} winds up: {skill}!", &skill.name);
        }
        let targets: Vec<u8> = self.targets(skill).map(|target| target.0).collect();
        let target = tick.random.pick(targets).unwrap_or(self.turn);
        self.begin_move(tick, lore, id, target);
    }

    fn tell(&mut self, lore: &Lore, pattern: &'static str, skill: &str) {
        let who = self.mover().name(lore).to_string();
        self.message = Message::new(pattern).with("who", who).with("skill", skill.to_string());
    }

    fn pause(&mut self, tick: &Tick, lore: &Lore, pattern: &'static str, skill: &str) {
        self.tell(lore, pattern, skill);
        self.phase = Phase::Waiting(Timer::new(tick, 1.0));
    }

    fn begin_move(&mut self, tick: &mut Tick, lore: &Lore, skill: Id<Skill>, target: u8) {
        self.tell(lore, "{who} uses {skill}!", &lore.skills[skill].name);
        let [whole, impact] =
            [MOVE_SECONDS, IMPACT_SECONDS].map(|seconds| Timer::new(tick, seconds));
        self.phase = Phase::Moving { skill, target, whole, impact };
    }

    fn land(&mut self, tick: &mut Tick, lore: &Lore, skill: &Skill, target: u8) {
        let gentle =
            Sound::named(if skill.heal + skill.pep > 0 { "sounds/heal" } else { "sounds/status" });
        let sound = skill.element.map_or(gentle, |element| lore.elements[element].sound);
        tick.play_at(sound, self.fighters[usize::from(target)].feet);
        let (power, all) = (self.mover().stat(lore, Stat::Power), skill.is_for_all());
        let hit: Vec<u8> =
            self.targets(skill).map(|hit| hit.0).filter(|&index| all || index == target).collect();
        for index in hit {
            self.fighters[usize::from(index)].receive(tick, lore, skill, power);
        }
        self.fighters[usize::from(self.turn)].gain_pep(lore, skill.gain);
    }

    fn flee(&mut self, tick: &mut Tick, lore: &Lore) {
        if tick.random.chance(FLEE_CHANCE) {
            tick.play("sounds/flee");
            self.message = "You remember an urgent appointment.".into();
            self.phase = Phase::Ending(Verdict::Fled, Timer::new(tick, 0.9));
        } else {
            self.pause(tick, lore, "{who} cannot think of an excuse.", "");
        }
    }

    /// Whoever fainted comes round with one point.
    fn write_back(&self, party: &mut Party) {
        for (member, fighter) in party.members.iter_mut().zip(&self.fighters) {
            (member.health, member.pep) = (fighter.health, fighter.pep);
            member.health.heal(u32::from(!fighter.is_up()));
        }
    }

    fn win(&mut self, tick: &mut Tick, lore: &Lore, party: &mut Party, bag: &mut Bag) {
        let mut spoils = Spoils::default();
        for enemy in self.encounter.foes.iter().map(|&foe| &lore.enemies[foe]) {
            spoils.experience = spoils.experience.saturating_add(enemy.experience);
            spoils.coins = spoils.coins.saturating_add(enemy.coins);
            spoils.items.extend(
                enemy.drop.filter(|drop| tick.random.below(100) < drop.1).map(|drop| drop.0),
            );
        }
        bag.add(lore.rules.money, spoils.coins);
        spoils.items.iter().for_each(|&item| bag.add(item, 1));
        spoils.levels = party.experience.earn(spoils.experience, &lore.rules.curve);
        if spoils.levels > 0 {
            party.rest(lore);
            for (fighter, member) in self.fighters.iter_mut().zip(&party.members) {
                *fighter = Fighter::hero(lore, party, member, fighter.feet);
                fighter.effect = Some((Sprite::named("fx/heal"), Timer::new(tick, 0.4)));
            }
        }
        tick.play(if spoils.levels > 0 { "sounds/level-up" } else { "sounds/victory" });
        self.phase = Phase::Spoils(spoils);
    }
}
