//! The four who go down, and what they carry.

use crate::dungeon::{Item, Look};
use firecrest::prelude::*;
use std::ops::RangeInclusive;

/// The most spirit that the party can hold.
pub const MOST_SPIRIT: u32 = 6;

/// Level 2 takes this much experience, level 3 twice as much again, and so on.
const EXPERIENCE_STEP: u32 = 50;
const HIGHEST_LEVEL: u32 = 12;

/// Who a member is. They act in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Class {
    /// Strong, tough, and blocks.
    Knight,
    /// Seldom misses, and dodges.
    Rogue,
    /// Heals, and blocks.
    Cleric,
    /// Frail, but burns what blades cannot hurt.
    Mage,
}

/// What experience raises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skills {
    /// The most health.
    pub health: u32,
    /// The chance in a hundred that a blow is on target.
    pub aim: u32,
    /// Added to the damage of each blow.
    pub might: u32,
    /// The chance in a hundred to block or dodge.
    pub defence: u32,
    /// The strength of the member's own skill.
    pub power: u32,
}

impl Class {
    /// In the order in which they act.
    pub const ALL: [Self; 4] = [Self::Knight, Self::Rogue, Self::Cleric, Self::Mage];

    /// What players see it called.
    pub fn name(self) -> &'static str {
        ["Knight", "Rogue", "Cleric", "Mage"][self as usize]
    }

    /// What its own skill is called.
    pub fn skill(self) -> &'static str {
        ["Guard", "Flurry", "Mend", "Fireball"][self as usize]
    }

    /// The spirit that its skill takes.
    pub fn cost(self) -> u32 {
        [2, 3, 3, 3][self as usize]
    }

    /// Whether it blocks blows, rather than dodging them.
    pub fn blocks(self) -> bool {
        matches!(self, Self::Knight | Self::Cleric)
    }

    /// Its skills at a level, from 1.
    pub fn skills(self, level: u32) -> Skills {
        // Each is the value at level 1, and what ten more levels add.
        let table = match self {
            Self::Knight => [(26, 50), (80, 15), (1, 7), (22, 25), (3, 20)],
            Self::Rogue => [(18, 30), (90, 10), (0, 6), (25, 30), (0, 5)],
            Self::Cleric => [(20, 40), (78, 15), (0, 5), (15, 20), (6, 15)],
            Self::Mage => [(15, 25), (75, 15), (0, 3), (10, 20), (10, 25)],
        };
        let [health, aim, might, defence, power] =
            table.map(|(first, growth)| first + growth * level.saturating_sub(1) / 10);
        Skills { health, aim: aim.min(100), might, defence, power }
    }
}

/// The damage of a weapon, or of fists.
pub fn damage_of(weapon: Option<Item>) -> RangeInclusive<u32> {
    match weapon {
        Some(Item::Dagger) => 3..=5,
        Some(Item::Sword) => 4..=8,
        Some(Item::GreatSword) => 7..=12,
        _ => 1..=4,
    }
}

/// The experience at which a level is reached.
pub fn experience_for(level: u32) -> u32 {
    EXPERIENCE_STEP * level * level.saturating_sub(1) / 2
}

/// One of the party.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    /// Who it is.
    pub class: Class,
    /// The seat that gives its orders in a fight.
    pub seat: u8,
    /// At 0 it lies down until the fight is over.
    pub health: u32,
    /// All that it has earned.
    pub experience: u32,
    /// From 1.
    pub level: u32,
    /// Without one it uses its fists.
    pub weapon: Option<Item>,
    /// Runs while it acts.
    pub acting: Timer,
    /// Runs for a moment after it has gained a level.
    pub promoted: Timer,
}

impl Member {
    /// Its skills now.
    pub fn skills(&self) -> Skills {
        self.class.skills(self.level)
    }

    /// Whether it can act.
    pub fn is_standing(&self) -> bool {
        self.health > 0
    }

    /// Its health, from 0 to 1.
    pub fn health_share(&self) -> f32 {
        self.health as f32 / self.skills().health as f32
    }

    /// How far it is towards its next level, from 0 to 1.
    pub fn experience_share(&self) -> f32 {
        let [from, to] = [self.level, self.level + 1].map(experience_for);
        (self.experience.saturating_sub(from) as f32 / (to - from) as f32).min(1.0)
    }

    /// Gives back health, and says how much.
    pub fn heal(&mut self, health: u32) -> u32 {
        let gained = health.min(self.skills().health.saturating_sub(self.health));
        self.health += gained;
        gained
    }

    /// Adds experience, and says whether that brought a level. Its extra health comes at once.
    pub fn earn(&mut self, experience: u32) -> bool {
        let (level, health) = (self.level, self.skills().health);
        self.experience += experience;
        while self.level < HIGHEST_LEVEL && self.experience >= experience_for(self.level + 1) {
            self.level += 1;
        }
        if self.is_standing() {
            self.heal(self.skills().health - health);
        }
        self.level > level
    }
}

/// Four who move as one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Party {
    /// In the order of [`Class::ALL`].
    pub members: [Member; 4],
    /// What skills are paid with. Blows that fail and kills each give one.
    pub spirit: u32,
    /// Potions and keys.
    pub pack: Inventory<Item>,
}

impl Party {
    /// Shared out among some seats, and as seasoned as it would be on reaching dungeons of a look.
    pub fn new(seats: u8, look: Look) -> Self {
        let members = Class::ALL.map(|class| Member {
            class,
            seat: class as u8 % seats.max(1),
            health: class.skills(1).health,
            experience: 0,
            level: 1,
            weapon: None,
            acting: Timer::default(),
            promoted: Timer::default(),
        });
        let mut party = Self { members, spirit: 2, pack: Inventory::default() };
        for member in &mut party.members {
            member.earn(experience_for(1 + 2 * look.depth()));
        }
        let weapons =
            [Item::Dagger, Item::Dagger, Item::Sword, Item::Sword, Item::Sword, Item::GreatSword];
        for &weapon in &weapons[..3 * look.depth() as usize] {
            party.arm(weapon);
        }
        party.pack.add(Item::Potion, 1 + look.depth());
        party
    }

    /// One of its members.
    pub fn member(&self, class: Class) -> &Member {
        &self.members[class as usize]
    }

    /// The same, to change.
    pub fn member_mut(&mut self, class: Class) -> &mut Member {
        &mut self.members[class as usize]
    }

    /// Those who can act.
    pub fn standing(&self) -> impl Iterator<Item = &Member> + Clone {
        self.members.iter().filter(|member| member.is_standing())
    }

    /// The member with the least of its health left.
    pub fn weakest(&self) -> &Member {
        let by_health = |a: &&Member, b: &&Member| a.health_share().total_cmp(&b.health_share());
        self.members.iter().min_by(by_health).expect("a party has members")
    }

    /// Whether someone has lost any health.
    pub fn is_hurt(&self) -> bool {
        self.weakest().health_share() < 1.0
    }

    /// Whether someone has a quarter of their health or less.
    pub fn is_in_danger(&self) -> bool {
        self.weakest().health_share() <= 0.25
    }

    /// Gives a weapon to the first member who has a worse one, who hands that down in turn.
    pub fn arm(&mut self, weapon: Item) -> Option<Class> {
        let (mut spare, mut taker) = (Some(weapon), None);
        for member in &mut self.members {
            if damage_of(spare).end() > damage_of(member.weapon).end() {
                std::mem::swap(&mut spare, &mut member.weapon);
                taker.get_or_insert(member.class);
            }
        }
        taker
    }
}
