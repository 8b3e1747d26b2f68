//! The widgets of a battle, and what comes of them.

use super::{Affinity, Battle, Fighter, Phase, Spoils};
use crate::data::{Bag, Item, Lore, Skill, Target};
use crate::party::Party;
use firecrest::prelude::*;

/// What a hero's menu asks.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Asking {
    Move,
    Item,
    /// For a skill, which may be an item's.
    Target(Id<Skill>, Option<Id<Item>>),
}

#[derive(Clone, Copy)]
pub enum Order {
    Ask(Asking),
    Aim(u8),
    Flee,
    Continue,
}

const TEXT_SIZE: f32 = 18.0;

impl Battle {
    pub(super) fn take_orders(&mut self, tick: &mut Tick, lore: &Lore, bag: &mut Bag) {
        let mut order = tick.command();
        if let Some(Order::Ask(asking)) = order {
            self.phase = Phase::Asking(asking);
        }
        if let Phase::Asking(Asking::Target(id, item)) = self.phase {
            let skill = &lore.skills[id];
            let is_tapped = |target: &(u8, &Fighter)| {
                let picture = Rect::standing(target.1.feet, tick.content.size(target.1.face(lore)));
                tick.pressed(Action::TAP) && picture.grown(6.0).contains(tick.pointer())
            };
            // What is free and has only one target needs no second thought.
            let is_plain = skill.cost == 0 && item.is_none() && self.targets(skill).count() == 1;
            let target = self.targets(skill).find(|target| is_plain || is_tapped(target));
            order = target.map(|target| Order::Aim(target.0)).or(order);
            if let Some(Order::Aim(target)) = order {
                item.into_iter().for_each(|item| bag.remove(item, 1));
                let mover = &mut self.fighters[usize::from(self.turn)];
                mover.pep -= if item.is_none() { skill.cost } else { 0 };
                self.begin_move(tick, lore, id, target);
            }
        } else if let Some(Order::Flee) = order {
            self.flee(tick, lore);
        }
        self.begun |= !matches!(self.phase, Phase::Asking(_));
    }

    pub fn ui(&self, ui: &mut Ui, party: &Party, bag: &Bag) {
        let lore = ui.content.get::<Lore>();
        let menu = match &self.phase {
            Phase::Asking(asking) => {
                self.hint(ui, lore);
                ui.menu(|ui| match *asking {
                    Asking::Move => self.moves(ui, lore, bag),
                    Asking::Item => self.items(ui, lore, bag),
                    Asking::Target(skill, _) => self.aims(ui, lore, &lore.skills[skill]),
                })
            }
            Phase::Spoils(spoils) => ui.menu(|ui| spoils.ui(ui, lore, party)),
            _ => {
                let panel = ui
                    .panel(|ui| _ = ui.label(&self.message).size(22.0).bold().align(Align::Center));
                panel.at(Anchor::Bottom).width(720.0);
                return;
            }
        };
        menu.at(Anchor::Bottom).width(940.0);
    }

    fn hint(&self, ui: &mut Ui, lore: &Lore) {
        let winding =
            self.standing(false).find_map(|(_, foe)| Some((foe.name(lore), foe.winding?)));
        if let Some((who, (_, hits))) = winding {
            let hint = if hits == 1 {
                phrase("{who} is winding up. Hit a weakness, or brace!")
            } else {
                phrase("Hit a weakness {count} times to stop {who}, or brace!").with("count", hits)
            };
            ui.note(hint.with("who", &**who)).at(Anchor::Bottom);
        } else if !self.begun {
            ui.note(&lore.enemies[self.encounter.foes[0]].entrance).at(Anchor::Bottom);
        }
    }

    fn moves(&self, ui: &mut Ui, lore: &Lore, bag: &Bag) {
        let mover = self.mover();
        ui.grid(4, |ui| {
            for (index, &id) in mover.skills.iter().enumerate() {
                let skill = &lore.skills[id];
                let usable = skill.cost <= mover.pep && self.targets(skill).next().is_some();
                let button = ui.button(&skill.name, Order::Ask(Asking::Target(id, None)));
                let button =
                    button.icon(lore.icon(skill)).size(TEXT_SIZE).enabled(usable).first(index == 0);
                if skill.cost > 0 {
                    button.detail(phrase("{count} pep").with("count", skill.cost));
                }
            }
            let has_items = bag.iter().any(|(item, _)| lore.items[item].does.is_some());
            ui.button("Items", Order::Ask(Asking::Item))
                .icon("icons/bread".into())
                .size(TEXT_SIZE)
                .enabled(has_items);
            ui.button("Flee", Order::Flee)
                .icon("icons/flee".into())
                .size(TEXT_SIZE)
                .enabled(self.encounter.can_flee);
        });
    }

    fn items(&self, ui: &mut Ui, lore: &Lore, bag: &Bag) {
        ui.grid(4, |ui| {
            for (id, count) in bag.iter() {
                let item = &lore.items[id];
                let Some(skill) = item.does else { continue };
                let usable = self.targets(&lore.skills[skill]).next().is_some();
                let button = ui.button(&item.name, Order::Ask(Asking::Target(skill, Some(id))));
                button
                    .icon(item.icon)
                    .detail(format_args!("×{count}"))
                    .size(TEXT_SIZE)
                    .enabled(usable)
                    .first(true);
            }
            ui.button("Back", Order::Ask(Asking::Move)).size(TEXT_SIZE).back();
        });
    }

    fn aims(&self, ui: &mut Ui, lore: &Lore, skill: &Skill) {
        ui.label(&skill.about).size(20.0).height(36.0).align(Align::Center);
        ui.row(|ui| {
            for (index, target) in
                self.targets(skill).take(if skill.is_for_all() { 1 } else { usize::MAX })
            {
                let button = match skill.target {
                    Target::Foes => ui.button("All foes", Order::Aim(index)),
                    Target::Friends => ui.button("Everyone", Order::Aim(index)),
                    _ => {
                        let detail =
                            match skill.element.map(|element| target.affinity(lore, element)) {
                                Some(Affinity::Weak) => "{left}/{full}, weak!",
                                Some(Affinity::Resists) => "{left}/{full}, resists",
                                _ => "{left}/{full}",
                            };
                        let detail = phrase(detail)
                            .with("left", target.health.left())
                            .with("full", target.health.full());
                        ui.button(target.name(lore), Order::Aim(index))
                            .icon(target.face(lore))
                            .detail(detail)
                    }
                };
                button.size(TEXT_SIZE).first(true);
            }
            ui.button("Back", Order::Ask(Asking::Move)).size(TEXT_SIZE).width(90.0).back();
        });
    }
}

impl Spoils {
    fn ui(&self, ui: &mut Ui, lore: &Lore, party: &Party) {
        let level = party.experience.level();
        ui.row(|ui| {
            let won = phrase("Victory! {experience} experience and {coins} coins.");
            ui.label(won.with("experience", self.experience).with("coins", self.coins))
                .size(22.0)
                .bold();
            for item in self.items.iter().map(|&item| &lore.items[item]) {
                ui.picture(item.icon, "").height(27.0);
                ui.label(&item.name).size(22.0);
            }
        });
        if self.levels > 0 {
            ui.heading(phrase("Level {level}! Everyone is refreshed.").with("level", level))
                .size(22.0);
        }
        for hero in party.members.iter().map(|member| &lore.heroes[member.hero]) {
            for (_, skill) in hero
                .skills
                .iter()
                .filter(|skill| (level - self.levels + 1..=level).contains(&skill.0))
            {
                let learnt = phrase("{who} learns {skill}.").with("who", &*hero.name);
                ui.label(learnt.with("skill", &*lore.skills[*skill].name))
                    .size(20.0)
                    .align(Align::Center);
            }
        }
        ui.button("Continue", Order::Continue);
    }
}
