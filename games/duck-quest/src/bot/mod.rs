//! A player who follows the main quest's arrow, and reads every line on the way.

mod tactics;

use crate::DuckQuest;
use crate::battle::Phase;
use crate::data::{Item, Lore, Stat};
use crate::menu::{MENU, Menu};
use crate::overworld::{Errand, TALK};
use crate::party::Member;
use firecrest::prelude::*;

/// The pace of silent reading.
const WORDS_A_MINUTE: f32 = 240.0;

/// What it takes to find and press a button.
const CLICK_SECONDS: f32 = 0.5;

#[derive(Default, Serialize, Deserialize)]
struct Mind {
    /// The ticks for which it has looked at the widgets that are shown.
    looked: u32,
    errand: Option<Errand>,
}

pub fn play(game: &DuckQuest, hands: &mut Hands) {
    let lore = hands.content.get::<Lore>();
    if game.coming.is_some() {
        *hands.memory() = Mind::default();
    } else if let Some(battle) = &game.battle {
        match battle.phase {
            Phase::Asking(asking) if has_looked(hands, CLICK_SECONDS) => {
                tactics::give_order(hands, lore, battle, &game.story.bag, asking);
            }
            Phase::Spoils(_) if has_looked(hands, 3.0 * CLICK_SECONDS) => hands.click("Continue"),
            _ => {}
        }
    } else if let Some(menu) = &game.menu {
        if has_looked(hands, CLICK_SECONDS) {
            hands.click(menu_button(game, lore, menu).unwrap_or("Close"));
        }
    } else if game.story.is_talking() {
        read(game, hands, lore);
    } else if upgrade(game, lore).is_some() {
        hands.press(MENU);
    } else {
        walk(game, hands, game.overworld.goal(lore, &game.story));
    }
}

fn has_looked(hands: &mut Hands, seconds: f32) -> bool {
    let mind = hands.memory::<Mind>();
    *mind = Mind { looked: (mind.looked + 1) % ticks_in(seconds), errand: None };
    mind.looked == 0
}

/// It always gives the first answer.
fn read(game: &DuckQuest, hands: &mut Hands, lore: &Lore) {
    let Some((_, line)) = game.story.line(&lore.script) else { return };
    let answers = || game.story.choices(&lore.script).map(|choice| &*choice.text);
    let words: usize = answers().chain([&**line]).map(|text| text.split(' ').count()).sum();
    if has_looked(hands, words as f32 * 60.0 / WORDS_A_MINUTE + CLICK_SECONDS) {
        hands.click(answers().next().unwrap_or(NEXT_LINE));
    }
}

/// Goes to a goal and talks to it, by way of any seat in sight if the party is weary.
pub fn walk(game: &DuckQuest, hands: &mut Hands, goal: Option<Vec2>) {
    let (lore, world, story) = (hands.content.get::<Lore>(), &game.overworld, &game.story);
    let (place, at) = (world.place(lore), world.duck.at());
    let is_weary = game.party.members.iter().any(|member| {
        member.health.share() < 0.7 || member.pep * 2 < game.party.stat(lore, member, Stat::Pep)
    });
    let seats =
        place.present(story).filter(|thing| is_weary && thing.badge == Some("icons/heart".into()));
    let in_sight =
        seats.map(|seat| seat.area.center()).find(|&seat| world.camera.view().contains(seat));
    let errand = &mut hands.memory::<Mind>().errand;
    if errand.is_none_or(|errand| Some(errand.target) == goal && in_sight.is_some()) {
        let in_reach = in_sight.filter(|&seat| place.way(story, at, seat).is_some());
        *errand = in_reach.or(goal).map(Errand::to);
    }
    let Some(errand) = errand else { return };
    if world.nearby(place, story).is_some_and(|thing| thing.area.center() == errand.target) {
        hands.memory::<Mind>().errand = None;
        hands.press(TALK);
    } else if let Some(way) = errand.steer(place, story, at) {
        hands.steer(Action::LEFT, Action::RIGHT, way.x);
        hands.steer(Action::UP, Action::DOWN, way.y);
    } else {
        hands.memory::<Mind>().errand = None;
    }
}

/// What an item would add for a member, over what they wear in its slot.
fn gain(lore: &Lore, member: &Member, item: &Item) -> i32 {
    let worth = |item: &Item| -> i32 {
        item.modifiers
            .iter()
            .map(|&(Modifier::Plus(_, more) | Modifier::Percent(_, more))| more)
            .sum()
    };
    item.slot.map_or(0, |slot| {
        worth(item) - member.gear[slot as usize].map_or(0, |worn| worth(&lore.items[worn]))
    })
}

/// Something in the bag that a member should wear.
fn upgrade<'a>(game: &DuckQuest, lore: &'a Lore) -> Option<(u8, &'a Item)> {
    game.story.bag.iter().map(|(id, _)| &lore.items[id]).find_map(|item| {
        let gains =
            (0..).zip(&game.party.members).map(|(index, member)| (gain(lore, member, item), index));
        gains.filter(|gain| gain.0 > 0).max().map(|(_, index)| (index, item))
    })
}

fn menu_button<'a>(game: &DuckQuest, lore: &'a Lore, menu: &Menu) -> Option<&'a str> {
    let (bag, members) = (&game.story.bag, &game.party.members);
    match menu {
        Menu::Party(shown) => {
            let (index, item) = upgrade(game, lore)?;
            Some(if index == *shown {
                &item.name
            } else {
                &lore.heroes[members[usize::from(index)].hero].name
            })
        }
        Menu::Shop(wares) => {
            let wanted = |id: Id<Item>, item: &Item| match item.does {
                Some(skill) => {
                    2 * u32::from(lore.skills[skill].heal + lore.skills[skill].pep > 0)
                        > bag.count(id)
                }
                None => {
                    members.iter().any(|member| gain(lore, member, item) > 0) && bag.count(id) == 0
                }
            };
            let mut wares = wares.iter().map(|&id| (id, &lore.items[id]));
            wares
                .find(|&(id, item)| item.price <= bag.count(lore.rules.money) && wanted(id, item))
                .map(|ware| &*ware.1.name)
        }
    }
}
