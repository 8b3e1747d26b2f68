//! Walking about the campus.

mod draw;
mod place;

pub use place::{Place, Thing};

use crate::data::{Area, Campus, Lore, SceneId};
use crate::encounter::Encounter;
use firecrest::prelude::*;
use place::ground;

pub const TALK: Action =
    Action::new("Talk").keys(&[Key::Space, Key::E]).second_keys(&[Key::Enter]).pad(&[Pad::South]);

pub const SPEED: f32 = 88.0;
const FOOTPRINT: Vec2 = vec2(10.0, 6.0);
const REACH: f32 = 15.0;

/// The steps from each member of the party to the next.
const FOLLOWING_GAP: usize = 12;

/// What the overworld asks of the rest of the game.
pub enum Happening {
    Talk(SceneId),
    Leave(Spot),
    Ambush(Encounter),
}

/// Somewhere to arrive.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Spot {
    pub area: Id<Area>,
    pub at: Vec2,
    pub heading: Heading,
}

impl Spot {
    pub fn start_of(lore: &Lore, area: Id<Area>) -> Self {
        Self { area, at: lore.places[&area].start.unwrap_or_default(), heading: Heading::South }
    }
}

/// A walk that finds its own way, as after a click.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Errand {
    pub target: Vec2,
    waypoint: Option<Vec2>,
}

impl Errand {
    pub fn to(target: Vec2) -> Self {
        Self { target, waypoint: None }
    }

    /// The way to walk now, unless it has arrived or there is none.
    pub fn steer(&mut self, place: &Place, story: &Story<Campus>, from: Vec2) -> Option<Vec2> {
        if self.waypoint.is_none_or(|point| !(3.0..40.0).contains(&point.distance(from))) {
            self.waypoint = place.way(story, from, self.target);
        }
        (self.waypoint? - from).try_normalize().filter(|_| self.target.distance(from) > 2.0)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Overworld {
    pub area: Id<Area>,
    pub music: Sound,
    pub duck: Walker,
    pub camera: Camera,
    /// Where the camera is going.
    focus: Vec2,
    /// Where the duck has been, latest first. Its friends walk along it.
    footprints: [Vec2; 2 * FOLLOWING_GAP + 2],
    errand: Option<Errand>,
    /// The tiles of wild ground before the next battle.
    calm: f32,
    last_group: Option<u32>,
    arrival: Timer,
}

impl Overworld {
    pub fn new(clock: &impl Clock, content: &Content, random: &mut Random, spot: Spot) -> Self {
        let lore = content.get::<Lore>();
        let bounds = content.map(lore.areas[spot.area].map).bounds;
        Self {
            area: spot.area,
            music: lore.areas[spot.area].music,
            duck: Walker { heading: spot.heading, ..Walker::new(spot.at, FOOTPRINT) },
            camera: Camera::new(crate::SCREEN, spot.at).within(bounds),
            focus: spot.at,
            footprints: [spot.at; _],
            errand: None,
            calm: fresh_calm(&lore.areas[spot.area], random),
            last_group: None,
            arrival: Timer::new(clock, 2.0),
        }
    }

    pub fn spot(&self) -> Spot {
        Spot { area: self.area, at: self.duck.at(), heading: self.duck.heading }
    }

    pub fn place<'a>(&self, lore: &'a Lore) -> &'a Place {
        &lore.places[&self.area]
    }

    pub fn update(&mut self, tick: &mut Tick, story: &Story<Campus>) -> Option<Happening> {
        let lore = tick.content.get::<Lore>();
        let (place, area) = (self.place(lore), &lore.areas[self.area]);
        let way = self.steer(tick, place, story);
        let moved = self.duck.walk(tick, way * SPEED, &(&place.solids, place.blocks(story)));
        let (at, ground) = (self.duck.at(), ground(tick.content.map(area.map), self.duck.at()));
        self.focus = at - Vec2::Y * 8.0;
        self.settle(tick);
        if self.duck.is_moving(tick) {
            self.footprints.rotate_right(1);
            self.footprints[0] = at;
            step_effects(tick, ground, at);
        } else {
            self.errand = None;
        }
        self.guide_by_ear(tick, story);

        let clicked =
            |thing: &&Thing| self.errand.is_some_and(|errand| errand.target == thing.area.center());
        let reached = place.present(story).filter(|thing| self.reaches(thing)).find(clicked);
        if let Some(thing) = reached.or(self.nearby(place, story).filter(|_| tick.pressed(TALK))) {
            self.errand = None;
            self.duck.heading.turn_to(thing.area.center() - at);
            self.focus =
                draw::extent(tick.content, thing).union(self.duck.rect()).center() + Vec2::Y * 22.0;
            return Some(Happening::Talk(thing.talk));
        }
        if let Some(door) = place.doors.iter().find(|door| door.area.overlaps(self.duck.rect())) {
            let back = lore.places[&door.to].doors.iter().find(|back| back.to == self.area)?;
            let at = back.area.center() + back.inward.way() * 22.0;
            return Some(Happening::Leave(Spot { area: door.to, at, heading: back.inward }));
        }
        if area.wild.iter().any(|class| class == ground) {
            self.calm -= moved.length() / tick.content.map(area.map).tile_size.x;
        }
        if self.calm > 0.0 {
            return None;
        }
        (self.calm, self.errand) = (fresh_calm(area, tick.random), None);
        let is_fresh = |&group: &u32| Some(group) != self.last_group || area.groups.len() == 1;
        let groups: Vec<_> = (0..area.groups.len() as u32).filter(is_fresh).collect();
        self.last_group = tick.random.pick(groups);
        let foes = area.groups[self.last_group? as usize].clone();
        Some(Happening::Ambush(Encounter { foes, backdrop: area.backdrop, can_flee: true }))
    }

    /// Moves only the camera, as during a conversation.
    pub fn settle(&mut self, tick: &Tick) {
        self.camera.follow(tick, self.focus);
    }

    /// Whether a box along the bottom would hide the duck, once the camera has settled.
    pub fn is_duck_low(&self) -> bool {
        let mut settled = self.camera;
        settled.look_at(self.focus);
        settled.to_screen(self.duck.at()).y > 116.0
    }

    /// By the keys or the stick, or else towards what was clicked.
    fn steer(&mut self, tick: &Tick, place: &Place, story: &Story<Campus>) -> Vec2 {
        if tick.direction() != Vec2::ZERO {
            self.errand = None;
            return tick.direction();
        }
        let pointer = self.camera.to_world(tick.pointer());
        let is_dragging = tick.held(Action::TAP) && self.errand.is_some() && tick.every(0.25);
        if tick.pressed(Action::TAP) || is_dragging {
            let is_under =
                |thing: &&Thing| draw::extent(tick.content, thing).grown(6.0).contains(pointer);
            let thing = place.present(story).find(is_under).map(|thing| thing.area.center());
            let mut doors = place.doors.iter().map(|door| door.area);
            let door = doors.find(|door| door.grown(14.0).contains(pointer)).map(Rect::center);
            self.errand = Some(Errand::to(thing.or(door).unwrap_or(pointer)));
        }
        let (Some(errand), at) = (&mut self.errand, self.duck.at()) else { return Vec2::ZERO };
        // With no way round, it goes as near as a straight line takes it.
        let straight = (errand.target - at).clamp_length_max(SPEED * DT) / (SPEED * DT);
        errand.steer(place, story, at).unwrap_or(straight)
    }

    fn reaches(&self, thing: &Thing) -> bool {
        self.gap_to(thing) < REACH
    }

    fn gap_to(&self, thing: &Thing) -> f32 {
        thing.area.clamp(self.duck.at()).distance(self.duck.at())
    }

    /// What the duck would talk to now.
    pub fn nearby<'a>(&self, place: &'a Place, story: &'a Story<Campus>) -> Option<&'a Thing> {
        let within_reach = place.present(story).filter(|thing| self.reaches(thing));
        within_reach.min_by(|a, b| self.gap_to(a).total_cmp(&self.gap_to(b)))
    }

    /// Where the main quest's arrow points.
    pub fn goal(&self, lore: &Lore, story: &Story<Campus>) -> Option<Vec2> {
        self.towards(lore, story, &story.step(&lore.script, lore.rules.main_quest)?.0.at)
    }

    /// The first thing that still offers one of some scenes, or the door that leads to it.
    pub fn towards(&self, lore: &Lore, story: &Story<Campus>, scenes: &[SceneId]) -> Option<Vec2> {
        let (area, thing) = scenes.iter().find_map(|&scene| {
            lore.places.iter().find_map(|(&area, place)| {
                let is_it = |thing: &&Thing| {
                    thing.talk == scene && thing.is_present(story) && !thing.is_used(story)
                };
                Some((area, place.things.iter().find(is_it)?))
            })
        })?;
        let place = self.place(lore);
        let target = if area == self.area {
            thing.area
        } else {
            place.doors[*place.routes.get(&area)?].area
        };
        Some(target.center())
    }

    fn guide_by_ear(&self, tick: &mut Tick, story: &Story<Campus>) {
        if !tick.every(0.6) {
            return;
        }
        let (lore, at) = (tick.content.get::<Lore>(), self.duck.at());
        let (place, Some(goal)) = (self.place(lore), self.goal(lore, story)) else { return };
        if self.nearby(place, story).is_some_and(|thing| thing.area.center() == goal) {
            tick.play("sounds/near").guide();
        } else if let Some(next) = place.way(story, at, goal) {
            tick.play("sounds/beacon").guide_to((next - at).normalize_or_zero());
        }
    }
}

fn fresh_calm(area: &Area, random: &mut Random) -> f32 {
    f32::from(area.calm) * random.range(0.7..1.3)
}

fn step_effects(tick: &mut Tick, ground: &str, at: Vec2) {
    if !tick.every(0.27) {
        return;
    }
    let (sound, color, count) = match ground {
        "water" => ("sounds/paddle", Color::hex(0xd8f4ff), 4),
        "tall-grass" => ("sounds/rustle", Color::hex(0xb5e06a), 5),
        _ => ("sounds/step", Color::WHITE.faded(0.5), 1),
    };
    let spray = Particles {
        count,
        colors: [color; 2],
        sizes: [2.5, 1.0],
        speed: 40.0,
        seconds: 0.45,
        ..Particles::DEFAULT
    };
    tick.play(sound);
    tick.burst(Particles { angle: -PI / 2.0, spread: 2.4, gravity: 110.0, ..spray }, at);
}
