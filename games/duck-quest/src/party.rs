//! The duck and its friends.

use crate::data::{Bag, Hero, Item, Lore, Skill, Stat, Target};
use firecrest::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
pub struct Member {
    pub hero: Id<Hero>,
    pub health: Health,
    pub pep: u32,
    /// What is worn in each slot.
    pub gear: [Option<Id<Item>>; 3],
}

/// All members share one level, so that nobody joins too weak to help.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Party {
    pub members: Vec<Member>,
    pub experience: Experience,
}

impl Party {
    pub fn join(&mut self, lore: &Lore, hero: Id<Hero>) {
        if self.members.iter().all(|member| member.hero != hero) {
            self.members.push(Member { hero, health: Health::new(1), pep: 0, gear: [None; 3] });
            self.rest(lore);
        }
    }

    /// With what the level and the gear add.
    pub fn stat(&self, lore: &Lore, member: &Member, stat: Stat) -> u32 {
        let hero = &lore.heroes[member.hero];
        let worn = member.gear.iter().flatten().flat_map(|&item| &lore.items[item].modifiers);
        hero.stats.with(stat, hero.growth.gains(self.experience.level()).chain(worn.copied()))
    }

    pub fn skills(&self, lore: &Lore, member: &Member) -> impl Iterator<Item = Id<Skill>> {
        let skills = lore.heroes[member.hero].skills.iter();
        skills.filter(|skill| skill.0 <= self.experience.level()).map(|skill| skill.1)
    }

    pub fn rest(&mut self, lore: &Lore) {
        for index in 0..self.members.len() {
            let [health, pep, ..] =
                Stat::ALL.map(|stat| self.stat(lore, &self.members[index], stat));
            (self.members[index].health, self.members[index].pep) = (Health::new(health), pep);
        }
    }

    /// Puts on a piece of gear from the bag, or takes it off if it is worn.
    pub fn wear(&mut self, lore: &Lore, index: usize, item: Id<Item>, bag: &mut Bag) {
        let Some(slot) = lore.items[item].slot else { return };
        let worn = &mut self.members[index].gear[slot as usize];
        let new = (*worn != Some(item) && bag.take(item)).then_some(item);
        std::mem::replace(worn, new).into_iter().for_each(|old| bag.add(old, 1));
        let [health, pep, ..] = Stat::ALL.map(|stat| self.stat(lore, &self.members[index], stat));
        let member = &mut self.members[index];
        member.health.set_full(health);
        member.pep = member.pep.min(pep);
    }

    /// Whether a skill would do a member good outside a battle.
    pub fn helps(&self, lore: &Lore, member: &Member, skill: &Skill) -> bool {
        matches!(skill.target, Target::Friend | Target::Friends)
            && ((skill.heal > 0 && member.health.share() < 1.0)
                || (skill.pep > 0 && member.pep < self.stat(lore, member, Stat::Pep)))
    }

    /// Uses an item's skill outside a battle.
    pub fn treat(&mut self, lore: &Lore, index: usize, skill: &Skill) {
        let power = self.stat(lore, &self.members[index], Stat::Power);
        let all = skill.target == Target::Friends;
        for index in (0..self.members.len()).filter(|&other| all || other == index) {
            let most = self.stat(lore, &self.members[index], Stat::Pep);
            let member = &mut self.members[index];
            member.health.heal(skill.points(skill.heal, power));
            member.pep = member.pep.saturating_add(skill.pep).min(most);
        }
    }
}
