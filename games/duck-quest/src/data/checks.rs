//! The faults in the data that no single name shows.

use super::{Act, Area, Campus, Enemy, Lore};
use firecrest::prelude::*;

/// On one side of a battle.
const MOST_FIGHTERS: usize = 3;

pub fn check(lore: &Lore, data: &mut Data) {
    check_start(lore, data, lore.rules.first_area, lore.rules.first_area);
    for (id, area) in lore.areas.iter() {
        area.groups.iter().for_each(|foes| check_foes(data, id, foes));
    }
    for (id, scene) in lore.script.scenes.iter() {
        check_acts(lore, data, id, &scene.then);
    }
    for (id, enemy) in lore.enemies.iter() {
        check_acts(lore, data, id, &enemy.then);
        if enemy.skills.is_empty() {
            data.fault_at(id, "this enemy has no skills", "List at least one.");
        }
    }
    check_quests(lore, data);
    check_heroes(lore, data);
}

fn check_acts<T>(lore: &Lore, data: &mut Data, row: Id<T>, changes: &[Change<Campus>]) {
    for change in changes {
        match change {
            Change::Do(Act::Fight(foes)) => check_foes(data, row, foes),
            Change::Do(Act::Travel(area)) => check_start(lore, data, row, *area),
            _ => {}
        }
    }
}

fn check_foes<T>(data: &mut Data, row: Id<T>, foes: &[Id<Enemy>]) {
    if !(1..=MOST_FIGHTERS).contains(&foes.len()) {
        data.fault_at(row, "a battle here has no foes, or too many", "List one to three.");
    }
}

fn check_start<T>(lore: &Lore, data: &mut Data, row: Id<T>, area: Id<Area>) {
    if lore.places.get(&area).is_some_and(|place| place.start.is_none()) {
        let problem = format!("the area \"{}\" has no start", lore.areas.name(area));
        data.fault_at(row, problem, "Add a point of the class `start` to its map.");
    }
}

fn check_quests(lore: &Lore, data: &mut Data) {
    let things = || lore.places.values().flat_map(|place| &place.things);
    for (id, quest) in lore.script.quests.iter() {
        check_acts(lore, data, id, &quest.then);
        for &scene in quest.steps.iter().flat_map(|step| &step.at) {
            let name = lore.script.scenes.name(scene);
            if !name.is_empty() && things().all(|thing| thing.talk != scene) {
                let remedy = "Make it the `talk` of a thing, or take it out of `at`.";
                data.fault_at(id, format!("nothing on a map offers \"{name}\""), remedy);
            }
        }
    }
}

fn check_heroes(lore: &Lore, data: &mut Data) {
    let is_free = |skill| lore.skills.get(skill).is_none_or(|skill| skill.cost == 0);
    let leader = lore.rules.first_hero;
    for (index, (id, hero)) in lore.heroes.iter().enumerate() {
        if !hero.skills.iter().any(|&(level, skill)| level <= 1 && is_free(skill)) {
            let remedy = "Give them one of level 1 that has no cost.";
            data.fault_at(id, "this hero can be left with no skill to use", remedy);
        }
        let follows = id != leader && lore.heroes.get(leader).is_some();
        if follows && (hero.walk.len(), hero.stand.len()) != (4, 4) {
            let remedy = "List four sprites in each: east, south, west and north.";
            data.fault_at(id, "this hero lacks pictures in `walk` or `stand`", remedy);
        }
        if index >= MOST_FIGHTERS {
            data.fault_at(id, "this hero is one too many", "A party has at most three.");
        }
    }
}
