//! What the data files hold.

mod checks;

use crate::overworld::Place;
use firecrest::prelude::*;
use std::collections::BTreeMap;

/// Ties the kit's stories to this game's items and acts.
#[derive(Clone, Debug)]
pub struct Campus;

impl Tale for Campus {
    type Item = Item;
    type Act = Act;
}

pub type SceneId = Id<Scene<Campus>>;
pub type Bag = Inventory<Id<Item>>;

/// What a scene can ask for, with `Do(...)`.
#[derive(Clone, Debug, Deserialize)]
pub enum Act {
    /// The conversation goes on only if the battle is won.
    Fight(Vec<Id<Enemy>>),
    Join(Id<Hero>),
    /// Heals the party, which also wakes up here after a defeat.
    Rest,
    Shop(Vec<Id<Item>>),
    /// To the start of an area.
    Travel(Id<Area>),
    Play(Sound),
    Win,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Stat {
    Health,
    /// What skills cost.
    Pep,
    Power,
    Guard,
    Speed,
}

impl Stat {
    pub const ALL: [Self; 5] = [Self::Health, Self::Pep, Self::Power, Self::Guard, Self::Speed];
}

/// A type of damage.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Element {
    pub name: Text,
    pub icon: Sprite,
    pub effect: Sprite,
    pub sound: Sound,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Status {
    pub name: Text,
    pub icon: Sprite,
    #[serde(default)]
    pub modifiers: Vec<Modifier<Stat>>,
    #[serde(default)]
    pub weak: Vec<Id<Element>>,
    #[serde(default)]
    pub health: i32,
    #[serde(default)]
    pub skips_turn: bool,
}

/// Whom a skill is for, as its user sees it.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
pub enum Target {
    #[default]
    Foe,
    Foes,
    Friend,
    Friends,
    Fallen,
    Me,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub name: Text,
    #[serde(default)]
    pub about: Text,
    /// Without one it has its element's.
    #[serde(default)]
    pub icon: Option<Sprite>,
    #[serde(default)]
    pub target: Target,
    /// The pep that its user spends, and gains.
    #[serde(default)]
    pub cost: u32,
    #[serde(default)]
    pub gain: u32,
    #[serde(default)]
    pub element: Option<Id<Element>>,
    #[serde(default)]
    pub power: u32,
    #[serde(default)]
    pub heal: u32,
    /// `power` and `heal` are points, whoever uses it.
    #[serde(default)]
    pub fixed: bool,
    /// The pep that each target gains.
    #[serde(default)]
    pub pep: u32,
    #[serde(default)]
    pub cures: bool,
    #[serde(default)]
    pub status: Option<(Id<Status>, u32, u32)>,
    #[serde(default)]
    pub windup: u32,
}

impl Skill {
    pub fn is_for_all(&self) -> bool {
        matches!(self.target, Target::Foes | Target::Friends)
    }

    /// The points that its `power` or `heal` comes to, for a user of some Power.
    pub fn points(&self, amount: u32, power: u32) -> u32 {
        if self.fixed { amount } else { amount.saturating_mul(power) / 100 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Slot {
    Tool,
    Hat,
    Charm,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub name: Text,
    pub icon: Sprite,
    /// Without this it is described by its skill.
    #[serde(default)]
    pub about: Text,
    #[serde(default)]
    pub price: u32,
    #[serde(default)]
    pub does: Option<Id<Skill>>,
    #[serde(default)]
    pub slot: Option<Slot>,
    #[serde(default)]
    pub modifiers: Vec<Modifier<Stat>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hero {
    pub name: Text,
    pub about: Text,
    pub portrait: Sprite,
    #[serde(default)]
    pub walk: Vec<Sprite>,
    #[serde(default)]
    pub stand: Vec<Sprite>,
    pub idle: Sprite,
    pub attack: Sprite,
    pub faint: Sprite,
    pub stats: Stats<Stat>,
    pub growth: Stats<Stat>,
    pub skills: Vec<(u32, Id<Skill>)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enemy {
    pub name: Text,
    pub sprite: Sprite,
    pub entrance: Text,
    /// It has its own music, and never loses a turn.
    #[serde(default)]
    pub boss: bool,
    pub stats: Stats<Stat>,
    #[serde(default)]
    pub weak: Vec<Id<Element>>,
    #[serde(default)]
    pub resists: Vec<Id<Element>>,
    pub skills: Vec<Id<Skill>>,
    pub experience: u32,
    pub coins: u32,
    /// With its chance in a hundred.
    #[serde(default)]
    pub drop: Option<(Id<Item>, u32)>,
    #[serde(default)]
    pub then: Vec<Change<Campus>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Area {
    pub name: Text,
    pub map: Level,
    pub music: Sound,
    pub backdrop: Sprite,
    #[serde(default)]
    pub wild: Vec<String>,
    #[serde(default)]
    pub groups: Vec<Vec<Id<Enemy>>>,
    /// The usual number of wild tiles from one battle to the next.
    #[serde(default = "usual_calm")]
    pub calm: u16,
}

fn usual_calm() -> u16 {
    20
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub first_area: Id<Area>,
    pub first_hero: Id<Hero>,
    pub main_quest: Id<Quest<Campus>>,
    pub money: Id<Item>,
    pub opening: Vec<Change<Campus>>,
    pub after_defeat: SceneId,
    pub curve: Curve,
}

/// Stands in for a file that cannot be read, while the other faults are gathered.
impl Default for Rules {
    fn default() -> Self {
        Self {
            first_area: Id::named(""),
            first_hero: Id::named(""),
            main_quest: Id::named(""),
            money: Id::named(""),
            opening: Vec::new(),
            after_defeat: Id::named(""),
            curve: Curve::default(),
        }
    }
}

/// Everything in the data files and maps.
pub struct Lore {
    pub rules: Rules,
    pub elements: Table<Element>,
    pub statuses: Table<Status>,
    pub skills: Table<Skill>,
    pub items: Table<Item>,
    pub heroes: Table<Hero>,
    pub enemies: Table<Enemy>,
    pub areas: Table<Area>,
    pub script: Script<Campus>,
    pub places: BTreeMap<Id<Area>, Place>,
}

impl Lore {
    pub fn load(content: &Content) -> Result<Self, Fault> {
        let mut data = Data::new(content);
        let areas = data.table("data/areas");
        let lore = Self {
            rules: data.read("data/rules"),
            elements: data.table("data/elements"),
            statuses: data.table("data/statuses"),
            skills: data.table("data/skills"),
            items: data.table("data/items"),
            heroes: data.table("data/heroes"),
            enemies: data.table("data/enemies"),
            script: Script::read(&mut data),
            places: Place::read_all(&mut data, content, &areas),
            areas,
        };
        checks::check(&lore, &mut data);
        data.finish()?;
        Ok(lore)
    }

    /// What an item is for.
    pub fn about<'a>(&'a self, item: &'a Item) -> &'a Text {
        item.does.filter(|_| item.about.is_empty()).map_or(&item.about, |id| &self.skills[id].about)
    }

    pub fn icon(&self, skill: &Skill) -> Sprite {
        let of_element = skill.element.map(|element| self.elements[element].icon);
        skill.icon.or(of_element).unwrap_or(Sprite::named("icons/heart"))
    }
}
