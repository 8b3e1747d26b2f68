//! The party's menu, and shops.

use crate::data::{Bag, Campus, Item, Lore, Slot, Stat};
use crate::party::{Member, Party};
use firecrest::prelude::*;

pub const MENU: Action = Action::new("Menu").keys(&[Key::M, Key::Q]).pad(&[Pad::North]);

const ROW_TEXT: f32 = 18.0;

/// What is open over the overworld.
#[derive(Clone, Serialize, Deserialize)]
pub enum Menu {
    /// For the member with this index.
    Party(u8),
    Shop(Vec<Id<Item>>),
}

#[derive(Clone, Copy)]
pub enum Pick {
    Member(u8),
    Wear(Id<Item>),
    Use(Id<Item>),
    Buy(Id<Item>),
    Close,
}

impl Menu {
    /// Gives whether it stays open.
    pub fn update(&mut self, tick: &mut Tick, party: &mut Party, bag: &mut Bag) -> bool {
        let lore = tick.content.get::<Lore>();
        match (tick.command(), self) {
            (Some(Pick::Member(index)), Self::Party(member)) => *member = index,
            (Some(Pick::Wear(item)), Self::Party(member)) => {
                party.wear(lore, usize::from(*member), item, bag);
                tick.play("sounds/wear");
            }
            (Some(Pick::Use(item)), Self::Party(member)) => {
                if let Some(skill) = lore.items[item].does.filter(|_| bag.take(item)) {
                    party.treat(lore, usize::from(*member), &lore.skills[skill]);
                    tick.play("sounds/heal");
                }
            }
            (Some(Pick::Buy(item)), _) => {
                bag.remove(lore.rules.money, lore.items[item].price);
                bag.add(item, 1);
                tick.play("sounds/buy");
            }
            (Some(Pick::Close), _) => return false,
            _ => {}
        }
        true
    }

    pub fn ui(&self, ui: &mut Ui, party: &Party, story: &Story<Campus>, extensions: u32) {
        let lore = ui.content.get::<Lore>();
        let menu = ui.menu(|ui| {
            match self {
                Self::Party(index) => party_pages(ui, lore, party, *index, story),
                Self::Shop(wares) => shop(ui, lore, wares, &story.bag),
            }
            ui.grid(3, |ui| {
                ui.label(phrase("Coins: {count}").with("count", story.bag.count(lore.rules.money)))
                    .bold();
                ui.label(phrase("Extensions: {count}").with("count", extensions)).bold();
                // Someone who hurries through a shopkeeper's lines must not buy by accident.
                ui.button("Close", Pick::Close).back().first(matches!(self, Self::Shop(_)));
            });
        });
        menu.width(860.0);
    }
}

fn party_pages(ui: &mut Ui, lore: &Lore, party: &Party, chosen: u8, story: &Story<Campus>) {
    let member = &party.members[usize::from(chosen)];
    ui.grid(3, |ui| {
        for (index, other) in (0..).zip(&party.members) {
            let (hero, health) = (&lore.heroes[other.hero], other.health);
            let state = phrase("{left}/{full}, {count} pep")
                .with("left", health.left())
                .with("full", health.full());
            let button =
                ui.button(&hero.name, Pick::Member(index)).icon(hero.portrait).size(ROW_TEXT);
            button.detail(state.with("count", other.pep)).selected(index == chosen);
        }
    });
    let pages = ui.tabs(|ui| {
        ui.tab("Stats", |ui| stats(ui, lore, party, member));
        ui.tab("Skills", |ui| skills(ui, lore, party, member));
        ui.tab("Gear", |ui| gear(ui, lore, member, &story.bag));
        ui.tab("Items", |ui| items(ui, lore, party, member, &story.bag));
        ui.tab("Quests", |ui| quests(ui, lore, story));
    });
    pages.height(350.0);
}

fn stats(ui: &mut Ui, lore: &Lore, party: &Party, member: &Member) {
    let (hero, experience) = (&lore.heroes[member.hero], party.experience);
    ui.label(&hero.about).size(20.0).align(Align::Center).height(36.0);
    ui.grid(2, |ui| {
        ui.picture(hero.idle, "").height(170.0);
        ui.grid(4, |ui| {
            for (stat, (name, icon, about)) in Stat::ALL.into_iter().zip([
                ("Health", "icons/heart", "At none, you faint"),
                ("Pep", "icons/pep", "Pays for skills"),
                ("Power", "icons/power-up", "Hits and heals harder"),
                ("Guard", "icons/shield", "Softens blows"),
                ("Speed", "icons/spark", "Moves sooner"),
            ]) {
                ui.picture(icon, "").height(33.0);
                ui.label(name).size(20.0).bold();
                ui.label(party.stat(lore, member, stat)).size(20.0).bold().align(Align::Right);
                ui.label(about);
            }
        });
    });
    ui.bar(
        phrase("Level {level}").with("level", experience.level()),
        experience.share(&lore.rules.curve),
    );
}

fn skills(ui: &mut Ui, lore: &Lore, party: &Party, member: &Member) {
    ui.grid(4, |ui| {
        for &(level, id) in &lore.heroes[member.hero].skills {
            let skill = &lore.skills[id];
            ui.picture(lore.icon(skill), skill.element.map_or("", |id| &lore.elements[id].name))
                .height(33.0);
            ui.label(&skill.name).size(20.0).bold();
            ui.label(phrase("{count} pep").with("count", skill.cost));
            if level <= party.experience.level() {
                ui.label(&skill.about);
            } else {
                ui.label(phrase("Learnt at level {level}").with("level", level));
            }
        }
    });
}

fn gear(ui: &mut Ui, lore: &Lore, member: &Member, bag: &Bag) {
    let is_worn = |id| member.gear.contains(&Some(id));
    ui.label(
        "Choose a thing to put it on or take it off. Each friend wears a tool, a hat and a charm.",
    );
    ui.grid(2, |ui| {
        for (id, item) in lore.items.iter().filter(|(id, _)| is_worn(*id) || bag.count(*id) > 0) {
            let slot = match item.slot {
                None => continue,
                Some(_) if is_worn(id) => "Worn",
                Some(Slot::Tool) => "Tool",
                Some(Slot::Hat) => "Hat",
                Some(Slot::Charm) => "Charm",
            };
            item_row(ui, lore, item, slot, Pick::Wear(id), (true, is_worn(id)));
        }
    });
}

fn items(ui: &mut Ui, lore: &Lore, party: &Party, member: &Member, bag: &Bag) {
    ui.grid(2, |ui| {
        for (id, count) in
            bag.iter().filter(|&(id, _)| lore.items[id].slot.is_none() && id != lore.rules.money)
        {
            let item = &lore.items[id];
            let helps =
                item.does.is_some_and(|skill| party.helps(lore, member, &lore.skills[skill]));
            item_row(ui, lore, item, format_args!("×{count}"), Pick::Use(id), (helps, false));
        }
    });
}

fn quests(ui: &mut Ui, lore: &Lore, story: &Story<Campus>) {
    for quest in story.quests() {
        ui.heading(&lore.script.quests[quest].name).size(20.0).align(Align::Left);
        ui.label(Task { lore, story, quest });
    }
}

fn shop(ui: &mut Ui, lore: &Lore, wares: &[Id<Item>], bag: &Bag) {
    ui.heading("For sale").size(26.0);
    ui.list(|ui| {
        ui.grid(2, |ui| {
            for (id, item) in wares.iter().map(|&id| (id, &lore.items[id])) {
                let price = phrase("{price} coins, have {count}")
                    .with("price", item.price)
                    .with("count", bag.count(id));
                item_row(
                    ui,
                    lore,
                    item,
                    price,
                    Pick::Buy(id),
                    (item.price <= bag.count(lore.rules.money), false),
                );
            }
        });
    });
}

fn item_row(
    ui: &mut Ui,
    lore: &Lore,
    item: &Item,
    detail: impl Words,
    pick: Pick,
    (enabled, selected): (bool, bool),
) {
    let button = ui.button(&item.name, pick).icon(item.icon).detail(detail).size(ROW_TEXT);
    button.width(350.0).enabled(enabled).selected(selected);
    ui.label(lore.about(item)).size(17.0).width(420.0);
}

/// What a quest asks for now, as words.
pub struct Task<'a> {
    pub lore: &'a Lore,
    pub story: &'a Story<Campus>,
    pub quest: Id<Quest<Campus>>,
}

impl Words for Task<'_> {
    fn write(&self, wording: &firecrest::words::Wording, out: &mut String) {
        let Some((step, objective)) = self.story.step(&self.lore.script, self.quest) else {
            return "Done".write(wording, out);
        };
        step.text.write(wording, out);
        if objective.needed > 1 {
            format_args!(" ({}/{})", objective.count, objective.needed).write(wording, out);
        }
    }
}
