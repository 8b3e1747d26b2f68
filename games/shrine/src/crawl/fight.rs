//! The party's side of a fight.

use super::{Crawl, Mark, Phase};
use crate::dungeon::{Enemy, Item};
use crate::monster::{Clip, Mood};
use crate::party::{Class, MOST_SPIRIT, damage_of};
use firecrest::prelude::*;
use std::ops::RangeInclusive;

const BLOW_SECONDS: f32 = 0.26;
const SKILL_SECONDS: f32 = 0.5;
const FLURRY_STABS: u32 = 3;

/// What a slain monster leaves.
const LOOT: Chances<Option<Item>, 1> = Chances::new([(Some(Item::Potion), 10)], None);

/// How a blow turns out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Blow {
    Hit,
    Miss,
    Block,
    Dodge,
}

impl Blow {
    /// The chances of a blow, from the attacker's aim and the defender's chances in a hundred.
    pub fn chances(aim: u32, block: u32, dodge: u32) -> Chances<Self, 3> {
        Chances::new(
            [(Self::Miss, 100 - aim), (Self::Block, block), (Self::Dodge, dodge)],
            Self::Hit,
        )
    }

    /// How one that failed is shown, heard and told.
    pub(super) fn failure(
        self,
        attacker: &'static str,
        defender: &'static str,
    ) -> (Mark, &'static str, Message) {
        let (mark, sound, words, who) = match self {
            Self::Block => (Mark::Block, "sounds/block", "{who} blocks.", defender),
            Self::Dodge => (Mark::Dodge, "sounds/dodge", "{who} dodges.", defender),
            Self::Miss | Self::Hit => (Mark::Miss, "sounds/miss", "{who} misses.", attacker),
        };
        (mark, sound, Message::new(words).with("who", who))
    }
}

pub(super) fn roll(random: &mut Random, range: RangeInclusive<u32>) -> u32 {
    range.start() + random.below(range.end() - range.start() + 1)
}

impl Crawl {
    /// The living monster in a cell, by its place in [`monsters`](Self::monsters).
    pub fn monster_at(&self, at: IVec3) -> Option<usize> {
        self.monsters.iter().position(|monster| monster.cell() == at && monster.is_there())
    }

    /// The monster that the party would strike: the one ahead, or else another beside it.
    pub fn foe(&self) -> Option<usize> {
        let beside =
            |side| self.dungeon.cells.beside(self.here(), self.glider.facing().turned(side));
        Side::ALL.into_iter().find_map(|side| self.monster_at(beside(side)?))
    }

    /// Whether any monster is after the party.
    pub fn is_in_battle(&self) -> bool {
        self.monsters.iter().any(|monster| monster.is_awake())
    }

    /// Whether a heavy blow is about to land on the party.
    pub fn is_threatened(&self) -> bool {
        let mut winding = self.monsters.iter().filter(|monster| monster.mood == Mood::WindingUp);
        winding.any(|monster| monster.cell() + monster.glider.facing().step() == self.here())
    }

    /// Who would use their skill now. Outside a fight it is the Mage if a monster is in view, or
    /// else the Cleric.
    pub fn caster(&self) -> Class {
        let has_target = self.in_line(self.glider.facing()).next().is_some();
        self.actor().unwrap_or(if has_target { Class::Mage } else { Class::Cleric })
    }

    /// Whether that skill can be used now.
    pub fn can_cast(&self) -> bool {
        let caster = self.party.member(self.caster());
        let has_use = caster.class != Class::Cleric || self.party.is_hurt();
        self.party.spirit >= caster.class.cost() && caster.is_standing() && has_use
    }

    fn in_line(&self, way: Facing) -> impl Iterator<Item = usize> {
        self.view(self.here(), way).filter_map(|at| self.monster_at(at))
    }

    pub(super) fn attack(&mut self, tick: &mut Tick) {
        let (Some(foe), Some(class)) = (self.foe(), self.actor()) else { return };
        let (monster, member) = (&self.monsters[foe], self.party.member(class));
        let (nature, skills, at) = (monster.kind.nature(), member.skills(), monster.cell());
        let chances = match monster.mood {
            Mood::Reeling => Blow::chances(skills.aim, 0, 0),
            _ => Blow::chances(skills.aim, nature.block, nature.dodge),
        };
        match chances.roll(tick.random) {
            Blow::Hit => {
                let damage = roll(tick.random, damage_of(member.weapon)) + skills.might;
                let (mark, sound) = match member.weapon {
                    Some(_) => (Mark::Slash, "sounds/slash"),
                    None => (Mark::Punch, "sounds/fist"),
                };
                self.sound(tick, sound, at);
                self.wound(tick, foe, class, mark, damage);
            }
            blow => {
                let (mark, sound, words) = blow.failure(class.name(), monster.kind.name());
                self.show(tick, mark, [self.here(), at], 0);
                self.sound(tick, sound, at);
                self.tell(tick, words);
                self.party.spirit = MOST_SPIRIT.min(self.party.spirit + 1);
            }
        }
        self.spend_turn(tick, class, BLOW_SECONDS);
    }

    pub(super) fn use_skill(&mut self, tick: &mut Tick) {
        let (class, here) = (self.caster(), self.here());
        let member = self.party.member(class);
        let (power, weapon, might) = (member.skills().power, member.weapon, member.skills().might);
        if !member.is_standing() {
            return self.refuse(tick, Message::new("{who} is down.").with("who", class.name()));
        } else if self.party.spirit < class.cost() {
            let words = Message::new("{skill} needs {count} spirit.").with("skill", class.skill());
            return self.refuse(tick, words.with("count", class.cost()));
        } else if !self.can_cast() {
            return self.refuse(tick, Message::new("Nobody is hurt."));
        }
        self.party.spirit -= class.cost();
        if let Some(foe) = self.foe() {
            self.turn_to(tick, Facing::between(here, self.monsters[foe].cell()), 0.12);
        }
        match (class, self.foe()) {
            (Class::Knight, _) => {
                self.is_guarding = true;
                self.sound(tick, "sounds/guard", here);
                self.tell(tick, "Knight guards the party.");
            }
            (Class::Rogue, Some(foe)) => {
                let stabs = (0..FLURRY_STABS).map(|_| roll(tick.random, damage_of(weapon)) + might);
                let damage = stabs.sum::<u32>() + power;
                let factor = if self.monsters[foe].mood == Mood::Reeling { 2 } else { 1 };
                self.sound(tick, "sounds/backstab", self.monsters[foe].cell());
                self.wound(tick, foe, class, Mark::Slash, damage * factor);
            }
            (Class::Mage, _) => {
                self.sound(tick, "sounds/fireball", here + self.glider.facing().step());
                tick.flash(Color::hex(0xff9030).faded(0.25));
                for foe in self.in_line(self.glider.facing()).collect::<Vec<_>>() {
                    let factor = if self.monsters[foe].kind.nature().burns { 2 } else { 1 };
                    let damage = (power + tick.random.below(5)) * factor;
                    self.wound(tick, foe, class, Mark::Fire, damage);
                }
            }
            _ => {
                Class::ALL.into_iter().for_each(|class| self.heal(tick, class, power));
                self.sound(tick, "sounds/heal", here);
                self.tell(tick, Message::new("Cleric heals all by {count}.").with("count", power));
            }
        }
        self.spend_turn(tick, class, SKILL_SECONDS);
    }

    pub(super) fn drink(&mut self, tick: &mut Tick) {
        let class = self.party.weakest().class;
        if !self.party.is_hurt() {
            return self.refuse(tick, Message::new("Nobody is hurt."));
        } else if !self.party.pack.take(Item::Potion) {
            return self.refuse(tick, Message::new("You have no potion."));
        }
        self.heal(tick, class, u32::MAX);
        self.sound(tick, "sounds/drink", self.here());
        self.tell(tick, Message::new("{who} drinks, and is healed.").with("who", class.name()));
        self.spend_turn(tick, self.actor().unwrap_or(class), SKILL_SECONDS);
    }

    fn refuse(&mut self, tick: &mut Tick, why: Message) {
        tick.play("sounds/nothing");
        self.tell(tick, why);
        self.orders.clear();
    }

    fn spend_turn(&mut self, tick: &Tick, class: Class, seconds: f32) {
        self.party.member_mut(class).acting = Timer::new(tick, seconds);
        self.is_committed = true;
        self.begin(tick, Phase::Acting, seconds);
    }

    /// Hurts a monster, and rewards whoever did it.
    pub(super) fn wound(
        &mut self,
        tick: &mut Tick,
        foe: usize,
        by: Class,
        mark: Mark,
        damage: u32,
    ) {
        let monster = &mut self.monsters[foe];
        let (kind, at, dealt) = (monster.kind, monster.cell(), damage.min(monster.health));
        monster.health -= dealt;
        monster.mood = match monster.mood {
            _ if monster.health == 0 => Mood::Dead,
            Mood::Asleep => Mood::Hunting,
            mood => mood,
        };
        let is_dead = monster.health == 0;
        monster.play(tick, if is_dead { Clip::Die } else { Clip::Hurt });
        self.show(tick, mark, [self.here(), at], damage);
        let words = if mark == Mark::Fire {
            "{who} burns it for {count}."
        } else {
            "{who} hits for {count}."
        };
        self.tell(tick, Message::new(words).with("who", by.name()).with("count", damage));
        let (sound, pitch) = match kind {
            Enemy::King if is_dead => ("sounds/king-die", 1.0),
            _ if is_dead => ("sounds/monster-die", kind.nature().pitch),
            _ => ("sounds/monster-hurt", kind.nature().pitch),
        };
        self.sound(tick, sound, at).pitch(pitch);
        self.train(tick, by, dealt.div_ceil(2));
        if is_dead {
            self.tell(tick, Message::new("{who} dies.").with("who", kind.name()));
            (self.kills, self.party.spirit) =
                (self.kills + 1, MOST_SPIRIT.min(self.party.spirit + 1));
            self.reward(tick, kind.nature().experience * (2 + self.dungeon.look.depth()) / 2);
            if let Some(item) = LOOT.roll(tick.random) {
                self.party.pack.add(item, 1);
                self.sound(tick, "sounds/pickup", at);
                self.tell(tick, Message::new("Found: {item}.").with("item", item.name()));
            }
            self.speech.has_moved = true;
            // Blows that were meant for it must not become steps or waits.
            self.orders.clear();
            tick.shake(if kind == Enemy::King { 14.0 } else { 3.0 });
        }
    }

    /// Gives each member experience.
    pub(super) fn reward(&mut self, tick: &mut Tick, experience: u32) {
        Class::ALL.into_iter().for_each(|class| self.train(tick, class, experience));
    }

    fn train(&mut self, tick: &mut Tick, class: Class, experience: u32) {
        let is_heard = self.party.members.iter().any(|member| member.promoted.running(tick));
        let member = self.party.member_mut(class);
        if member.earn(experience) {
            member.promoted = Timer::new(tick, 1.5);
            let words = Message::new("{who} reaches level {level}.").with("level", member.level);
            self.tell(tick, words.with("who", class.name()));
            if !is_heard {
                tick.play("sounds/level-up");
            }
        }
    }

    /// Whether the Hollow King has just died, which ends the level.
    pub(super) fn ends_with_king(&mut self, tick: &mut Tick) -> bool {
        let is_over =
            self.monsters.iter().any(|it| it.kind == Enemy::King && it.mood == Mood::Dead);
        if is_over {
            for monster in self.monsters.iter_mut().filter(|monster| monster.is_there()) {
                monster.mood = Mood::Dead;
                monster.play(tick, Clip::Die);
            }
            self.clear_level(tick, "The Hollow King is dust, and his shrine goes dark.");
        }
        is_over
    }

    /// Gives the turn to the next member who stands, or else to the monsters.
    pub(super) fn pass_turn(&mut self, tick: &mut Tick) {
        if !self.ends_with_king(tick) {
            self.turns.pass();
            self.skip_the_fallen();
            let goes_on = self.turns.round() == 1 && self.foe().is_some();
            self.phase = if goes_on { Phase::Ready } else { Phase::Monsters(0) };
        }
    }

    fn skip_the_fallen(&mut self) {
        while self.turns.round() == 1
            && !self.party.members[usize::from(self.turns.seat())].is_standing()
        {
            self.turns.pass();
        }
    }

    pub(super) fn begin_round(&mut self, tick: &mut Tick) {
        for class in Class::ALL {
            if !self.party.member(class).is_standing() && !self.is_in_battle() {
                self.heal(tick, class, 1);
                self.tell(tick, Message::new("{who} gets up.").with("who", class.name()));
            }
        }
        (self.turns, self.is_committed, self.is_guarding) = (Turns::new(4), false, false);
        self.skip_the_fallen();
        if self.is_threatened() {
            // The warning must be seen before anyone strikes.
            self.orders.clear();
        }
        self.phase = Phase::Ready;
    }
}
