//! Reads the levels from their maps, and checks that each can be won.

use crate::bestiary::{Bestiary, Goal, Kind};
use crate::items::Item;
use crate::terrain::Terrain;
use firecrest::map::Object;
use firecrest::prelude::*;

/// Each map names the next. `--level` replaces this one.
pub const FIRST: Level = Level::named("maps/dorms");
const MOST_CELLS: f32 = 128.0;

/// All that the game reads from its content.
pub struct Campus {
    pub bestiary: Bestiary,
    pub levels: Vec<Plan>,
}

/// A level as it begins. Its gates cut it into parts, and each part has an objective.
pub struct Plan {
    pub map: Level,
    pub title: Text,
    pub music: Sound,
    pub dusk: bool,
    /// The seconds between two fits of madness. With 0 there are none.
    pub madness: f32,
    pub terrain: Terrain,
    pub parts: Parts,
    pub start: Vec2,
    pub flag: Vec2,
    /// One for each objective but the last, which raises the flag.
    pub gates: Vec<Rect>,
    pub objectives: Vec<(Goal, u32)>,
    /// What each is called, if the map says.
    pub tasks: Vec<Option<Text>>,
    pub foes: Vec<Placed<FoeSpot>>,
    pub items: Vec<Placed<Item>>,
    pub checkpoints: Vec<Vec2>,
    pub puddles: Vec<Vec2>,
    pub signs: Vec<(Vec2, Text)>,
}

pub struct Placed<T> {
    pub what: T,
    pub at: Vec2,
    pub part: u8,
}

#[derive(Deserialize)]
pub struct FoeSpot {
    pub kind: Id<Kind>,
    #[serde(default)]
    pub mad: bool,
    #[serde(default)]
    pub wave: u8,
}

#[derive(Deserialize)]
struct ItemSpot {
    kind: Item,
}

/// What opens a gate or raises the flag.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Lock {
    goal: Goal,
    count: Option<u32>,
    order: i32,
    task: Option<Text>,
}

#[derive(Deserialize)]
struct Sign {
    text: Text,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Settings {
    title: Text,
    music: Option<Sound>,
    dusk: bool,
    madness: Option<f32>,
    next: Option<Level>,
}

impl Campus {
    pub fn read(content: &Content) -> Result<Self, Fault> {
        let mut data = Data::new(content);
        let (bestiary, mut levels) = (Bestiary::read(&mut data), Vec::<Plan>::new());
        let mut next = Some(FIRST);
        while let Some(level) = next.filter(|&level| levels.iter().all(|plan| plan.map != level)) {
            let Some((.., map)) = content.maps().find(|map| map.1 == level) else { break };
            let settings: Settings = data.properties(map).unwrap_or_default();
            next = settings.next;
            levels.extend(Plan::read(&mut data, &bestiary, level, map, settings));
        }
        data.finish()?;
        Ok(Self { bestiary, levels })
    }
}

impl Plan {
    fn read<'a>(
        data: &mut Data<'a>,
        bestiary: &Bestiary,
        level: Level,
        map: &'a TileMap,
        settings: Settings,
    ) -> Option<Self> {
        let all = |class| map.objects().filter(move |object| object.is(class));
        let (Some(start), Some(flag)) = (all("start").next(), all("flag").next()) else {
            let remedy = "Add a point of the class `start`, and one of the class `flag`.";
            data.map_fault(map, "it has no start or no flag", remedy);
            return None;
        };
        if (map.bounds.size() / map.tile_size).max_element() > MOST_CELLS {
            data.map_fault(map, "it is too large", "A level has at most 128 by 128 tiles.");
            return None;
        }
        let mut lock = |object| (object, data.object::<Lock>(map, object).unwrap_or_default());
        let mut locks: Vec<_> = all("gate").take(u8::MAX.into()).map(&mut lock).collect();
        locks.sort_by_key(|(_, lock)| lock.order);
        let gates: Vec<Rect> = locks.iter().map(|(gate, _)| gate.bounds()).collect();
        locks.push(lock(flag));

        let terrain = Terrain::new(map, &gates)
            .map_err(|fault| data.map_fault(map, fault.problem, fault.remedy))
            .ok()?;
        let parts = Parts::new(&terrain, place(start), gates.len() as u8);
        let part_of = |data: &mut Data, object| {
            parts.at(place(object)).or_else(|| {
                let remedy = "Move it, or the start, to where a duck can walk, swim or fly.";
                data.object_fault(map, object, "the duck cannot reach it", remedy);
                None
            })
        };
        let foes = all("foe").filter_map(|object| {
            let what: FoeSpot = data.object(map, object)?;
            Some(Placed { what, at: place(object), part: part_of(data, object)? })
        });
        let foes: Vec<_> = foes.collect();
        let items = all("item").filter_map(|object| {
            let what = data.object::<ItemSpot>(map, object)?.kind;
            Some(Placed { what, at: place(object), part: part_of(data, object)? })
        });
        let items: Vec<_> = items.collect();
        part_of(data, flag);

        let objectives = (0..=u8::MAX).zip(&locks).map(|(part, (object, lock))| {
            let kinds = foes.iter().filter(|foe| foe.part == part).map(|foe| foe.what.kind);
            let goals = kinds.filter_map(|kind| Some(bestiary.kinds.get(kind)?.goal));
            let eggs = items.iter().filter(|item| item.part == part && item.what == Item::Egg);
            let there = goals.chain(eggs.map(|_| Goal::Eggs)).filter(|&it| it == lock.goal).count();
            (lock.goal, lock.needed(data, map, object, there as u32))
        });
        let objectives = objectives.collect();
        let signs =
            all("sign").filter_map(|it| Some((place(it), data.object::<Sign>(map, it)?.text)));
        Some(Self {
            map: level,
            title: settings.title,
            music: settings.music.unwrap_or(Sound::named("music/lawn")),
            dusk: settings.dusk,
            madness: settings.madness.unwrap_or(25.0),
            start: place(start),
            flag: place(flag),
            checkpoints: all("checkpoint").map(place).collect(),
            puddles: all("puddle").map(place).collect(),
            signs: signs.collect(),
            terrain,
            parts,
            gates,
            objectives,
            tasks: locks.into_iter().map(|(_, lock)| lock.task).collect(),
            foes,
            items,
        })
    }
}

impl Lock {
    /// How many it asks for, of the so many that there are in its part of the level.
    fn needed(&self, data: &mut Data, map: &TileMap, object: &Object, there: u32) -> u32 {
        let (goal, count) = (self.goal, self.count.unwrap_or(there.max(1)));
        if !(1..=there).contains(&count) {
            let problem =
                format!("it asks for {count} of {goal:?}, and its part of the map has {there}");
            let remedy =
                "Ask for 1 or more and put that many before it, with no way round the gate before.";
            data.object_fault(map, object, problem, remedy);
        }
        count
    }
}

fn place(object: &Object) -> Vec2 {
    object.bounds().center()
}

/// For each cell, how many gates must be open before the duck can get there.
pub struct Parts(Grid, Vec<Option<u8>>);

impl Parts {
    fn new(terrain: &Terrain, start: Vec2, gates: u8) -> Self {
        let is_reached =
            |cell, open| terrain.air.passages(open).are_joined(start, terrain.grid.center(cell));
        Self(
            terrain.grid,
            terrain
                .grid
                .cells()
                .map(|cell| (0..=gates).find(|&open| is_reached(cell, open)))
                .collect(),
        )
    }

    pub fn at(&self, at: Vec2) -> Option<u8> {
        self.1[self.0.index(self.0.cell_at(at)?)]
    }
}
