//! A player that explores all that its map shows, and fights with care.

use crate::controls::Order;
use crate::crawl::Crawl;
use crate::dungeon::{Item, Shape, Trigger};
use crate::monster::Mood;
use crate::party::{Class, MOST_SPIRIT};
use firecrest::prelude::*;

/// How many ticks it takes to think in a fight, so that the fight can be followed.
const THINKING: u32 = 6;

/// Plays one seat. Only the first walks: the others wait for their members' turns in a fight.
pub fn play(crawl: &Crawl, hands: &mut Hands) {
    if !crawl.is_ready() {
        return;
    }
    let order = match crawl.actor() {
        Some(actor) if crawl.party.member(actor).seat != hands.seat => None,
        Some(_) if !hands.ticks().is_multiple_of(THINKING) => None,
        Some(actor) => Some(fight(crawl, actor, hands.seat == 0)),
        None if hands.seat == 0 => explore(crawl),
        None => None,
    };
    if let Some(order) = order {
        hands.press(order.action());
    }
}

/// How much of the party's health is gone.
fn wounds(crawl: &Crawl) -> f32 {
    crawl.party.members.iter().map(|member| 1.0 - member.health_share()).sum::<f32>() / 4.0
}

fn needs_potion(crawl: &Crawl) -> bool {
    crawl.party.weakest().health_share() < 0.3 && crawl.party.pack.count(Item::Potion) > 0
}

fn fight(crawl: &Crawl, actor: Class, may_walk: bool) -> Order {
    let Some(foe) = crawl.foe().map(|index| &crawl.monsters[index]) else { return Order::Act };
    let (spirit, power) = (crawl.party.spirit, crawl.party.member(actor).skills().power);
    let reserve = if foe.kind.nature().heavy > 0 { Class::Knight.cost() } else { 0 };
    let can_spare =
        spirit >= actor.cost() + reserve && (wounds(crawl) < 0.25 || spirit == MOST_SPIRIT);
    let is_worth_it = match actor {
        Class::Knight => crawl.is_threatened(),
        Class::Rogue => {
            foe.health > 2 * power + 12 && (foe.mood == Mood::Reeling || spirit == MOST_SPIRIT)
        }
        Class::Cleric => wounds(crawl) > 0.3,
        Class::Mage => foe.health > power && can_spare,
    };
    let is_plain = |at: IVec3| {
        let cell = crawl.dungeon.cells.get(at);
        matches!(cell.shape(), Shape::Floor | Shape::Pillars | Shape::Doorway)
            && cell.trigger() != Some(Trigger::Exit)
    };
    let escape = [Side::Behind, Side::Left, Side::Right]
        .into_iter()
        .find(|&side| crawl.way_in(crawl.glider.facing().turned(side)).is_some_and(is_plain));
    match escape {
        _ if is_worth_it && crawl.can_cast() => Order::Skill,
        Some(side) if may_walk && actor == Class::Knight && crawl.is_threatened() => {
            Order::Step(side)
        }
        _ if needs_potion(crawl) && actor != Class::Knight => Order::Potion,
        _ => Order::Act,
    }
}

fn explore(crawl: &Crawl) -> Option<Order> {
    if crawl.caster() == Class::Cleric && crawl.can_cast() && wounds(crawl) > 0.25 {
        return Some(Order::Skill);
    } else if needs_potion(crawl) {
        return Some(Order::Potion);
    }
    let facing = crawl.glider.facing();
    // Whoever steps up to a monster is struck first, so it lets one come, unless that one curses.
    let mut ahead =
        crawl.view(crawl.here(), facing).skip(1).take(1).filter_map(|at| crawl.monster_at(at));
    let is_coming = |index: usize| {
        let monster = &crawl.monsters[index];
        monster.is_awake() && !monster.kind.nature().curses && crawl.act_name() == "Wait"
    };
    if ahead.any(is_coming) {
        return Some(Order::Act);
    }
    Some(match crawl.errand().or_else(|| crawl.way_out())?.first.map(|way| facing.side_of(way)) {
        None => Order::Act,
        Some(Side::Ahead) => Order::Step(Side::Ahead),
        Some(Side::Left) => Order::Turn(Side::Left),
        Some(_) => Order::Turn(Side::Right),
    })
}
