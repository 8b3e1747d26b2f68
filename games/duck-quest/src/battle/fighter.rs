//! One hero or enemy in a battle.

use crate::data::{Element, Enemy, Hero, Lore, Skill, Stat, Status};
use crate::party::{Member, Party};
use firecrest::prelude::*;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Who {
    Hero(Id<Hero>),
    Enemy(Id<Enemy>),
}

/// How a type of damage suits a target.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Affinity {
    Weak,
    Plain,
    Resists,
}

impl Affinity {
    pub fn factor(self) -> f32 {
        match self {
            Self::Weak => 1.6,
            Self::Plain => 1.0,
            Self::Resists => 0.5,
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Fighter {
    pub who: Who,
    pub health: Health,
    pub pep: u32,
    stats: Stats<Stat>,
    pub skills: Vec<Id<Skill>>,
    pub statuses: Statuses<Id<Status>>,
    /// The skill that lands on its next turn, and the hits on a weakness that would still break it.
    pub winding: Option<(Id<Skill>, u32)>,
    pub feet: Vec2,
    /// Its health as the bar shows it draining.
    pub draining: Tween<f32>,
    pub struck: Timer,
    pub effect: Option<(Sprite, Timer)>,
}

impl Fighter {
    pub fn hero(lore: &Lore, party: &Party, member: &Member, feet: Vec2) -> Self {
        let stats = stats(|stat| party.stat(lore, member, stat));
        let fresh =
            Self::new(Who::Hero(member.hero), stats, party.skills(lore, member).collect(), feet);
        Self {
            health: member.health,
            pep: member.pep,
            draining: Tween::new(member.health.share()),
            ..fresh
        }
    }

    /// `menace` is a percentage that is added to its Power.
    pub fn enemy(lore: &Lore, id: Id<Enemy>, menace: i32, feet: Vec2) -> Self {
        let scaled = [Modifier::Percent(Stat::Power, menace)];
        let enemy = &lore.enemies[id];
        Self::new(
            Who::Enemy(id),
            stats(|stat| enemy.stats.with(stat, scaled)),
            enemy.skills.clone(),
            feet,
        )
    }

    fn new(who: Who, stats: Stats<Stat>, skills: Vec<Id<Skill>>, feet: Vec2) -> Self {
        Self {
            who,
            health: Health::new(stats.with(Stat::Health, [])),
            pep: 0,
            stats,
            skills,
            statuses: Statuses::default(),
            winding: None,
            feet,
            draining: Tween::new(1.0),
            struck: Timer::default(),
            effect: None,
        }
    }

    pub fn is_hero(&self) -> bool {
        matches!(self.who, Who::Hero(_))
    }

    pub fn is_up(&self) -> bool {
        !self.health.is_out()
    }

    pub fn as_enemy<'a>(&self, lore: &'a Lore) -> Option<&'a Enemy> {
        if let Who::Enemy(id) = self.who { Some(&lore.enemies[id]) } else { None }
    }

    pub fn name<'a>(&self, lore: &'a Lore) -> &'a Text {
        match self.who {
            Who::Hero(id) => &lore.heroes[id].name,
            Who::Enemy(id) => &lore.enemies[id].name,
        }
    }

    pub fn face(&self, lore: &Lore) -> Sprite {
        match self.who {
            Who::Hero(id) => lore.heroes[id].portrait,
            Who::Enemy(id) => lore.enemies[id].sprite,
        }
    }

    pub fn middle(&self) -> Vec2 {
        self.feet - Vec2::Y * 18.0
    }

    pub fn conditions<'a>(&self, lore: &'a Lore) -> impl Iterator<Item = &'a Status> {
        self.statuses.iter().map(|status| &lore.statuses[status.0])
    }

    pub fn stat(&self, lore: &Lore, stat: Stat) -> u32 {
        self.stats
            .with(stat, self.conditions(lore).flat_map(|status| status.modifiers.iter().copied()))
    }

    pub fn affinity(&self, lore: &Lore, element: Id<Element>) -> Affinity {
        let enemy = self.as_enemy(lore);
        let own = enemy.is_some_and(|enemy| enemy.weak.contains(&element));
        if own || self.conditions(lore).any(|status| status.weak.contains(&element)) {
            Affinity::Weak
        } else if enemy.is_some_and(|enemy| enemy.resists.contains(&element)) {
            Affinity::Resists
        } else {
            Affinity::Plain
        }
    }

    pub fn gain_pep(&mut self, lore: &Lore, pep: u32) {
        self.pep = self.pep.saturating_add(pep).min(self.stat(lore, Stat::Pep));
    }
}

fn stats(value: impl Fn(Stat) -> u32) -> Stats<Stat> {
    Stats(Stat::ALL.map(|stat| (stat, value(stat).try_into().unwrap_or(i32::MAX))).into())
}
