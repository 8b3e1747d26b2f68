//! The bot's choice of move, from the bars, marks and numbers on the screen.

use crate::battle::{Affinity, Asking, Battle, Fighter};
use crate::data::{Bag, Lore, Skill, Stat, Target};
use firecrest::prelude::*;
use firecrest::ui::Use;

/// Presses the next button on the way to the best move.
pub fn give_order(hands: &mut Hands, lore: &Lore, battle: &Battle, bag: &Bag, asking: Asking) {
    let mover = battle.mover();
    let own =
        mover.skills.iter().filter(|&&id| lore.skills[id].cost <= mover.pep).map(|&id| (id, None));
    let of_items = bag.iter().filter_map(|(item, _)| Some((lore.items[item].does?, Some(item))));
    let moves = own.chain(of_items).flat_map(|(id, item)| {
        let skill = &lore.skills[id];
        let price = item.map_or(3.0 * skill.cost as f32 - 2.0 * skill.gain as f32, |item| {
            10.0 + lore.items[item].price as f32
        });
        battle.targets(skill).map(move |(index, _)| {
            let hit = battle.targets(skill).filter(|other| skill.is_for_all() || other.0 == index);
            (
                hit.map(|other| worth(lore, battle, skill, other.1)).sum::<f32>() - price,
                id,
                item,
                index,
            )
        })
    });
    let Some((_, id, item, target)) = moves.max_by(|a, b| a.0.total_cmp(&b.0)) else { return };
    let skill = &lore.skills[id];
    match (asking, item) {
        (Asking::Move, None) => hands.click(&skill.name),
        (Asking::Move, Some(_)) => hands.click("Items"),
        (Asking::Item, Some(item)) => hands.click(&lore.items[item].name),
        _ if asking != Asking::Target(id, item) => hands.click("Back"),
        _ if skill.is_for_all() => {
            hands.click(if skill.target == Target::Foes { "All foes" } else { "Everyone" })
        }
        _ => {
            let name: &str = battle.fighters[usize::from(target)].name(lore);
            let earlier = battle
                .targets(skill)
                .filter(|other| other.0 < target && &**other.1.name(lore) == name);
            hands.use_widget(Use::of(name, earlier.count() as u32));
        }
    }
}

/// What a skill does for the party when it lands on one target, in points of health.
fn worth(lore: &Lore, battle: &Battle, skill: &Skill, target: &Fighter) -> f32 {
    let (power, health) = (battle.mover().stat(lore, Stat::Power), target.health);
    let affinity = skill.element.map_or(Affinity::Plain, |element| target.affinity(lore, element));
    let damage = skill.points(skill.power, power) as f32 * affinity.factor();
    let finishes = skill.power > 0 && damage > 1.2 * health.left() as f32;
    let interrupts = affinity == Affinity::Weak && target.winding.is_some();
    let healed = skill.points(skill.heal, power).min(health.full() - health.left()) as f32;
    let urgency = if health.share() < 0.45 { 2.5 } else { 0.3 };
    let refills = skill.pep > 0 && target.pep < 3 && target.is_up();
    let is_new = |status: (_, u32, u32)| status.1 > 1 && !target.statuses.has(status.0);
    let is_threatened = battle.standing(false).any(|(_, foe)| foe.winding.is_some());
    let braces = skill.target == Target::Me && is_threatened && health.share() < 0.6;
    damage.min(1.2 * health.left() as f32)
        + healed * urgency
        + power as f32
            * (f32::from(finishes)
                + 2.0 * f32::from(interrupts)
                + 2.2 * f32::from(refills)
                + 2.0 * f32::from(braces))
        + if skill.status.is_some_and(is_new) { 0.5 * power as f32 } else { 0.0 }
}
