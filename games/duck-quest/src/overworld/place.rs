//! What is read from each area's map.

use super::FOOTPRINT;
use crate::data::{Area, Campus, SceneId};
use firecrest::prelude::*;
use std::collections::BTreeMap;

/// What a thing that is a point in the map takes up.
const THING_SIZE: Vec2 = vec2(14.0, 10.0);

/// A person, or anything else to talk to. Its fields are its properties in Tiled.
#[derive(Deserialize)]
pub struct Thing {
    pub talk: SceneId,
    /// With one, it also blocks the way.
    pub sprite: Option<Sprite>,
    /// Its picture once `talk` has been heard or, if it has a `flag`, while that is raised.
    pub used: Option<Sprite>,
    pub flag: Option<Id<Flag>>,
    /// Floats over it.
    pub badge: Option<Sprite>,
    /// It is there only after one scene has been heard, and until another has.
    pub after: Option<SceneId>,
    pub until: Option<SceneId>,
    #[serde(skip)]
    pub area: Rect,
}

impl Thing {
    pub fn is_present(&self, story: &Story<Campus>) -> bool {
        let heard = |scene| story.holds(&Condition::Heard(scene));
        self.after.is_none_or(heard) && !self.until.is_some_and(heard)
    }

    pub fn is_used(&self, story: &Story<Campus>) -> bool {
        self.used.is_some()
            && story.holds(&self.flag.map_or(Condition::Heard(self.talk), Condition::Flag))
    }

    pub fn feet(&self) -> Vec2 {
        self.area.center().with_y(self.area.max.y - 2.0)
    }
}

/// A way to another area, which has a door that leads back.
#[derive(Deserialize)]
pub struct Door {
    pub to: Id<Area>,
    /// The way that whoever arrives by it steps.
    pub inward: Heading,
    #[serde(skip)]
    pub area: Rect,
}

pub struct Place {
    pub solids: Solids,
    /// A map that is too large has none, and is a fault.
    passages: Option<Passages>,
    pub minimap: Minimap,
    pub start: Option<Vec2>,
    pub things: Vec<Thing>,
    pub doors: Vec<Door>,
    /// For each area that can be reached, the index of the door to take.
    pub routes: BTreeMap<Id<Area>, usize>,
}

impl Place {
    pub fn read_all<'a>(
        data: &mut Data<'a>,
        content: &'a Content,
        areas: &Table<Area>,
    ) -> BTreeMap<Id<Area>, Self> {
        let mut places = BTreeMap::new();
        for (id, area) in areas.iter() {
            if let Some((.., map)) = content.maps().find(|map| map.1 == area.map) {
                places.insert(id, Self::read(data, map));
            }
        }
        for id in areas.iter().map(|area| area.0) {
            let Some(place) = places.get(&id) else { continue };
            let leads_back = |other: &Self| other.doors.iter().any(|door| door.to == id);
            for door in
                place.doors.iter().filter(|door| !places.get(&door.to).is_none_or(leads_back))
            {
                let problem = format!("no door leads back here from \"{}\"", areas.name(door.to));
                data.fault_at(id, problem, "Add one to that area's map.");
            }
            let routes = routes_from(place, &places);
            places.entry(id).and_modify(|place| place.routes = routes);
        }
        places
    }

    fn read<'a>(data: &mut Data<'a>, map: &'a TileMap) -> Self {
        let (mut things, mut doors, mut start) = (Vec::new(), Vec::new(), None);
        for object in map.objects() {
            let area = object.bounds();
            let area =
                if area.size() == Vec2::ZERO { Rect::centered(area.min, THING_SIZE) } else { area };
            if object.is("thing") {
                things.extend(data.object(map, object).map(|thing| Thing { area, ..thing }));
            } else if object.is("start") {
                start = Some(area.center());
            } else if object.is("door")
                && !matches!(object.shape, firecrest::map::ObjectShape::Tile(_))
            {
                doors.extend(data.object(map, object).map(|door| Door { area, ..door }));
            }
        }
        let solids = Solids::from_iter(Solid::from_map(map, 1.0));
        let passages = Passages::new(Grid::from_map(map), &solids, FOOTPRINT + 1.0);
        let passages =
            passages.map_err(|fault| data.map_fault(map, fault.problem, fault.remedy)).ok();
        let minimap = Minimap::new(map, |at| match ground(map, at) {
            _ if !solids.is_free(Circle::new(at, 1.0)) => Color::hex(0x2a1c30),
            "water" => Color::hex(0x4fa4d8),
            "tall-grass" => Color::hex(0x3f7d44),
            "grass" | "lawn" => Color::hex(0x7bc255),
            _ => Color::hex(0xd9c3a0),
        });
        Self { solids, passages, minimap, start, things, doors, routes: BTreeMap::new() }
    }

    pub fn present<'a>(
        &'a self,
        story: &'a Story<Campus>,
    ) -> impl Iterator<Item = &'a Thing> + Clone {
        self.things.iter().filter(|thing| thing.is_present(story))
    }

    pub fn blocks<'a>(&'a self, story: &'a Story<Campus>) -> impl Iterator<Item = Rect> + Clone {
        self.present(story).filter(|thing| thing.sprite.is_some()).map(|thing| thing.area)
    }

    /// The point to head for next, on the way round walls, people and other doors to a target.
    pub fn way(&self, story: &Story<Campus>, from: Vec2, target: Vec2) -> Option<Vec2> {
        let mut avoided = [Rect::default(); 64];
        let doors = self.doors.iter().map(|door| door.area);
        let others =
            self.blocks(story).chain(doors).filter(|area| !area.grown(4.0).contains(target));
        let count = avoided.iter_mut().zip(others).map(|(slot, area)| *slot = area).count();
        self.passages.as_ref()?.next_avoiding(from, target, &avoided[..count])
    }
}

/// The class of the topmost tile that is more than decoration.
pub fn ground(map: &TileMap, at: Vec2) -> &str {
    let mut classes = map.tiles_at(at).map(|tile| tile.class.as_str());
    classes.find(|class| !["", "litter", "wall-shadow"].contains(class)).unwrap_or("")
}

fn routes_from(place: &Place, places: &BTreeMap<Id<Area>, Place>) -> BTreeMap<Id<Area>, usize> {
    let mut routes = BTreeMap::new();
    let mut queue: std::collections::VecDeque<_> =
        place.doors.iter().map(|door| door.to).zip(0..).collect();
    while let Some((area, first_door)) = queue.pop_front() {
        if let Some(beyond) = places.get(&area).filter(|_| !routes.contains_key(&area)) {
            routes.insert(area, first_door);
            queue.extend(beyond.doors.iter().map(|door| (door.to, first_door)));
        }
    }
    routes
}
