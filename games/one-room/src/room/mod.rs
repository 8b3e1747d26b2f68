//! The room, and what a hand can do in it.

mod knocks;
mod states;

use crate::exhibits::{Exhibit, Item};
use crate::layout::{self, DOOR, FIXTURES, Fixture, NAIL, SWITCH};
use crate::piano::{self, Piano};
use crate::script::Event;
use firecrest::prelude::*;

/// What leaves a hand faster than this is thrown, and not dropped.
const THROWING_SPEED: f32 = 2.2;
/// The picture finds its nail from so far away.
pub const NAIL_REACH: f32 = 0.35;
/// So many quick flicks of the switch are a flicker.
const FLICKER: u32 = 4;

#[derive(Clone, Serialize, Deserialize)]
pub struct Room {
    pub physics: Physics,
    /// In the order of `Item::ALL`.
    pub exhibits: [Exhibit; 10],
    /// In the order of `FIXTURES`.
    fixtures: Vec<ThingId>,
    pub piano: Piano,
    pub is_lit: bool,
    flicks: (u32, Timer),
    /// Runs while the hanging lamp swings.
    pub swing: Timer,
    /// Catches since a thing last landed.
    catches: u32,
    /// Hard knocks so far.
    pub incidents: u32,
    /// What has happened in this tick.
    pub events: Vec<Event>,
}

/// Where a ray ends.
#[derive(Clone, Copy)]
pub struct Sight {
    pub id: ThingId,
    pub at: Vec3,
    pub distance: f32,
}

impl Room {
    pub fn new(clock: &impl Clock) -> Self {
        let mut physics = Physics::default();
        Self {
            exhibits: Item::ALL.map(|item| Exhibit::new(clock, &mut physics, item)),
            fixtures: FIXTURES
                .iter()
                .map(|&(_, middle, form)| physics.add(Thing::fixed(form, Pose::at(middle))))
                .collect(),
            physics,
            piano: Piano::new(),
            is_lit: true,
            flicks: (0, Timer::default()),
            swing: Timer::default(),
            catches: 0,
            incidents: 0,
            events: Vec::new(),
        }
    }

    pub fn exhibit(&self, item: Item) -> &Exhibit {
        &self.exhibits[item as usize]
    }

    pub fn thing(&self, item: Item) -> &Thing {
        &self.physics[self.exhibit(item).id]
    }

    pub fn item(&self, id: ThingId) -> Option<Item> {
        self.exhibits.iter().find(|exhibit| exhibit.id == id).map(|exhibit| exhibit.item)
    }

    pub fn fixture(&self, id: ThingId) -> Option<Fixture> {
        self.fixtures.iter().position(|&own| own == id).map(|index| FIXTURES[index].0)
    }

    pub fn held_by(&self, hand: &Hand) -> Option<Item> {
        self.item(hand.held()?)
    }

    /// What lies straight ahead of a head.
    pub fn sight(&self, head: Pose) -> Option<Sight> {
        let (id, distance) = self.physics.ray(head.position, head.forward(), 8.0)?;
        Some(Sight { id, at: head.position + head.forward() * distance, distance })
    }

    /// The free item that is nearest to a ray, of those that it misses by less than `slack` allows.
    pub fn item_along(
        &self,
        from: Vec3,
        way: Vec3,
        reach: f32,
        slack: impl Fn(Item, f32) -> f32,
    ) -> Option<Item> {
        let miss = |item: Item| {
            let offset = self.thing(item).position() - from;
            let (along, aside) = (offset.dot(way), offset.reject_from(way).length());
            (!self.thing(item).is_held()
                && (0.0..reach).contains(&along)
                && aside < slack(item, along))
            .then_some((item, aside))
        };
        Item::ALL
            .into_iter()
            .filter_map(miss)
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|nearest| nearest.0)
    }

    /// Puts an item into a hand, at a pose that is measured from the hand.
    pub fn take(&mut self, tick: &mut Tick, hand: &mut Hand, item: Item, grip: Pose) {
        let id = self.exhibit(item).id;
        hand.grab_at(&mut self.physics, id, grip);
        tick.play(if item == Item::Duck { "sounds/squeak" } else { "sounds/take" })
            .at(self.thing(item).position());
    }

    /// Opens a hand.
    pub fn release(&mut self, hand: &mut Hand) {
        let Some(item) = hand.release(&mut self.physics).and_then(|id| self.item(id)) else {
            return;
        };
        let exhibit = &mut self.exhibits[item as usize];
        let thing = &mut self.physics[exhibit.id];
        (exhibit.launch, exhibit.ringing) = (thing.velocity.length(), Timer::default());
        if item == Item::Picture
            && exhibit.launch < THROWING_SPEED
            && thing.position().distance(NAIL) < NAIL_REACH
        {
            (thing.pose, thing.velocity, thing.spin, thing.is_fixed) =
                (Moving::new(Pose::at(NAIL)), Vec3::ZERO, Vec3::ZERO, true);
        }
    }

    /// A finger presses the switch, the door or the keys.
    pub fn press(&mut self, tick: &mut Tick, fixture: Fixture, at: Vec3) {
        let event = match fixture {
            Fixture::Switch => Some(self.flick(tick)),
            Fixture::Keys => self.piano.play(tick, piano::key_at(at)),
            Fixture::Door => {
                tick.play("sounds/door").at(DOOR);
                Some(Event::Knock)
            }
            _ => None,
        };
        self.events.extend(event);
    }

    fn flick(&mut self, tick: &mut Tick) -> Event {
        self.is_lit = !self.is_lit;
        tick.play("sounds/switch").at(SWITCH);
        let count = if self.flicks.1.running(tick) { self.flicks.0 + 1 } else { 1 };
        self.flicks = (count, Timer::new(tick, 1.2));
        match self.is_lit {
            _ if count == FLICKER => Event::Flicker,
            true => Event::LightsOn,
            false => Event::LightsOff,
        }
    }

    /// Lets a tick pass, and gives the knocks that were heard.
    pub fn update(&mut self, tick: &mut Tick) -> Vec<Knock> {
        let mut knocks = self.physics.step(tick);
        knocks.retain(|knock| self.hear(tick, knock));
        for item in Item::ALL {
            self.keep_inside(item);
            self.observe(tick, item);
        }
        knocks
    }

    /// A snap turn can carry what is held deep into a wall.
    fn keep_inside(&mut self, item: Item) {
        let id = self.exhibit(item).id;
        let Pose { position, rotation } = self.physics[id].pose.get();
        if layout::inside(position, 0.0) != position {
            self.physics[id].pose = Moving::new(Pose::new(
                layout::inside(position, item.size().min_element() / 2.0),
                rotation,
            ));
            self.physics.wake(id);
        }
    }
}
