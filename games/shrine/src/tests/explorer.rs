//! A player who never sees the game's state. It keeps a map of its own, from what one sense tells it.

use crate::controls::*;
use firecrest::prelude::*;
use std::collections::{BTreeMap, VecDeque};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Way {
    #[default]
    Wall,
    Open,
    Shut,
}

/// What a sense can tell about the party's cell.
#[derive(Clone, Debug, Default)]
pub struct Impression {
    pub at: IVec3,
    pub facing: Facing,
    /// By the compass.
    pub ways: [Way; 4],
    pub has_lever: bool,
    pub has_plate: bool,
    pub is_fighting: bool,
    pub is_warned: bool,
    /// The name of the skill that is offered.
    pub skill: String,
    /// The least share of health that any member has.
    pub health: f32,
    pub has_potion: bool,
    pub is_new_level: bool,
}

/// A way to play a run and to learn what came of it.
pub trait Sense {
    /// Presses an action, unless this is the start, and waits. Gives nothing once the run is over.
    fn after(&mut self, action: Option<Action>) -> Option<Impression>;
}

#[derive(Default)]
struct Room {
    seen: Impression,
    leads_to: [Option<IVec3>; 4],
    /// The round in which each shut gate was last tried.
    tried: [u32; 4],
    is_stairs: bool,
}

#[derive(Default)]
struct Explorer {
    rooms: BTreeMap<[i32; 3], Room>,
    /// Another begins whenever all has been tried, and a lever or plate is used at random.
    round: u32,
    /// A cell, with a gate to try from it, or else its lever or plate.
    plan: Option<(IVec3, Option<Facing>)>,
}

/// Plays until the run ends, or so many levels are done. Gives how many were done before the last.
pub fn explore(sense: &mut impl Sense, levels: u32) -> u32 {
    let (mut explorer, mut random) = (Explorer::default(), Random::new(1));
    let (mut done, mut action, mut before) = (0, None, IVec3::MIN);
    for _ in 0..20_000 {
        let Some(now) = sense.after(action) else { return done };
        if now.is_new_level {
            (explorer, done) = (Explorer::default(), done + 1);
        }
        if done == levels {
            return done;
        }
        explorer.note(before, &now);
        (action, before) =
            (Some(tactic(&now).unwrap_or_else(|| explorer.choose(&now, &mut random))), now.at);
    }
    panic!("it is lost, at {before} after {done} levels");
}

fn tactic(now: &Impression) -> Option<Action> {
    match now.skill.as_str() {
        "Guard" if now.is_warned => Some(SKILL),
        "Mend" if now.health < 0.5 => Some(SKILL),
        _ if now.health < 0.3 && now.has_potion => Some(POTION),
        "Fireball" if now.is_fighting && now.health > 0.7 => Some(SKILL),
        _ => now.is_fighting.then_some(ACT),
    }
}

impl Explorer {
    fn note(&mut self, before: IVec3, now: &Impression) {
        let step = (now.at - before.max(IVec3::splat(-9))).with_y(0);
        let way = Facing::ALL.into_iter().find(|way| way.step() == step);
        if let Some((way, room)) = way.zip(self.rooms.get_mut(&before.to_array())) {
            room.leads_to[way as usize] = Some(now.at);
        }
        let room = self.rooms.entry(now.at.to_array()).or_default();
        room.is_stairs |= way.is_some() && before.y != now.at.y;
        room.seen = now.clone();
    }

    fn beyond(&self, at: IVec3, way: Facing) -> Option<IVec3> {
        let next = at + way.step();
        let is_plain = self.rooms.get(&next.to_array()).is_some_and(|room| !room.is_stairs);
        self.rooms[&at.to_array()].leads_to[way as usize].or(is_plain.then_some(next))
    }

    /// The cells that it knows a way to, nearest first, each with the first step.
    fn reach(&self, from: IVec3) -> Vec<(IVec3, Option<Facing>)> {
        let (mut found, mut queue) = (vec![(from, None)], VecDeque::from([(from, None)]));
        while let Some((at, first)) = queue.pop_front() {
            let ways = self.rooms[&at.to_array()].seen.ways;
            for way in Facing::ALL.into_iter().filter(|&way| ways[way as usize] == Way::Open) {
                if let Some(to) =
                    self.beyond(at, way).filter(|&to| found.iter().all(|it| it.0 != to))
                {
                    found.push((to, first.or(Some(way))));
                    queue.push_back((to, first.or(Some(way))));
                }
            }
        }
        found
    }

    fn choose(&mut self, now: &Impression, random: &mut Random) -> Action {
        let go = |way: Facing| match now.facing.side_of(way) {
            Side::Ahead => FORWARD,
            Side::Left => LEFT,
            _ => RIGHT,
        };
        let reach = self.reach(now.at);
        let room = |at: IVec3| &self.rooms[&at.to_array()];
        let sides = reach.iter().flat_map(|&(at, first)| Facing::ALL.map(|way| (at, first, way)));
        let is = |kind, at, way: Facing| room(at).seen.ways[way as usize] == kind;
        let is_new =
            |&(at, _, way): &(_, _, _)| is(Way::Open, at, way) && self.beyond(at, way).is_none();
        if let Some((_, first, way)) = sides.clone().find(is_new) {
            return go(first.unwrap_or(way));
        }
        let untried = sides.filter(|&(at, _, way)| {
            is(Way::Shut, at, way) && room(at).tried[way as usize] < self.round
        });
        let devices =
            reach.iter().filter(|it| room(it.0).seen.has_lever || room(it.0).seen.has_plate);
        let plan = (self.plan.filter(|plan| reach.iter().any(|it| it.0 == plan.0)))
            .or_else(|| random.pick(untried).map(|(at, _, way)| (at, Some(way))))
            .or_else(|| random.pick(devices).map(|it| (it.0, None)));
        let (goal, gate) = plan.unwrap_or((now.at, None));
        self.plan = plan;
        match (reach.iter().find(|it| it.0 == goal).and_then(|it| it.1), gate) {
            (Some(first), _) => go(first),
            (None, Some(way)) if way != now.facing => go(way),
            (None, Some(way)) => {
                self.plan = None;
                self.rooms.entry(goal.to_array()).or_default().tried[way as usize] = self.round;
                FORWARD
            }
            (None, None) => {
                (self.plan, self.round) = (None, self.round + 1);
                if now.has_lever { ACT } else { LEFT }
            }
        }
    }
}
