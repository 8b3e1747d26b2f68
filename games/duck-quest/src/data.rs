//! What the data files hold.

use crate::overworld::Place;
use firecrest::prelude::*;
use std::collections::BTreeMap;

/// The most fighters on one side.
pub const MOST_FIGHTERS: usize = 3;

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
        lore.check(&mut data);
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

    /// The faults that no single name shows.
    fn check(&self, data: &mut Data) {
        let is_odd = |foes: &Vec<Id<Enemy>>| !(1..=MOST_FIGHTERS).contains(&foes.len());
        let (odd, remedy) = ("a battle here has no foes, or too many", "List one to three.");
        for (id, _) in self.areas.iter().filter(|(_, area)| area.groups.iter().any(is_odd)) {
            data.fault_at(id, odd, remedy);
        }
        let has_start = |area| self.places.get(&area).is_none_or(|place| place.start.is_some());
        let start = "Add a point of the class `start` to its map.";
        if !has_start(self.rules.first_area) {
            data.fault_at(self.rules.first_area, "the first area has no start", start);
        }
        for (id, scene) in self.script.scenes.iter() {
            for change in &scene.then {
                match change {
                    Change::Do(Act::Fight(foes)) if is_odd(foes) => data.fault_at(id, odd, remedy),
                    Change::Do(Act::Travel(area)) if !has_start(*area) => {
                        data.fault_at(id, "this travels to an area that has no start", start);
                    }
                    _ => {}
                }
            }
        }
        let things = || self.places.values().flat_map(|place| &place.things);
        for (id, quest) in self.script.quests.iter() {
            for &scene in quest.steps.iter().flat_map(|step| &step.at) {
                if self.script.scenes.get(scene).is_some()
                    && things().all(|thing| thing.talk != scene)
                {
                    let problem =
                        format!("nothing on a map offers \"{}\"", self.script.scenes.name(scene));
                    data.fault_at(
                        id,
                        problem,
                        "Make it the `talk` of a thing, or take it out of `at`.",
                    );
                }
            }
        }
        for (id, _) in self.enemies.iter().filter(|(_, enemy)| enemy.skills.is_empty()) {
            data.fault_at(id, "this enemy has no skills", "List at least one.");
        }
        let is_free = |skill| self.skills.get(skill).is_none_or(|skill| skill.cost == 0);
        for (id, hero) in self.heroes.iter() {
            if !hero.skills.iter().any(|&(level, skill)| level <= 1 && is_free(skill)) {
                let remedy = "Give them one of level 1 that has no cost.";
                data.fault_at(id, "this hero can be left with no skill to use", remedy);
            }
            if self.heroes.get(self.rules.first_hero).is_some()
                && id != self.rules.first_hero
                && (hero.walk.len(), hero.stand.len()) != (4, 4)
            {
                let remedy = "List four sprites in each: east, south, west and north.";
                data.fault_at(id, "this hero lacks pictures in `walk` or `stand`", remedy);
            }
        }
        if self.heroes.len() > MOST_FIGHTERS {
            let (id, _) = self.heroes.iter().last().expect("there are several");
            data.fault_at(id, "there are too many heroes", "A party has at most three.");
        }
    }
}
