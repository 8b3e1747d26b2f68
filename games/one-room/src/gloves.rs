//! The tracked hands of a player in a headset.

use crate::exhibits::Item;
use crate::layout::{self, Fixture};
use crate::piano;
use crate::room::Room;
use firecrest::prelude::*;

/// The grip closes above the second, and opens again below the first.
const GRIP: (f32, f32) = (0.35, 0.6);
const REACH: f32 = 0.12;
/// For what lies low, so that nobody has to kneel, and for what has lodged overhead.
const LONG_REACH: f32 = 1.6;
const WITHIN_ARMS_REACH: std::ops::Range<f32> = 0.6..1.7;
/// Measured from a controller: the way that it points, and the tip of the first finger.
const POINTING: Vec3 = vec3(0.0, -0.8, -0.6);
pub const FINGERTIP: Vec3 = vec3(0.0, -0.09, -0.03);

#[derive(Clone, Serialize, Deserialize)]
pub struct Glove {
    /// 0 is the left.
    pub side: u8,
    pub hand: Hand,
    /// What a squeeze would take.
    pub offer: Option<Item>,
    is_tracked: bool,
    is_closed: bool,
    /// What the finger is on, and which key of it.
    touched: Option<(Fixture, u8)>,
}

impl Glove {
    pub fn new(side: u8) -> Self {
        Self {
            side,
            hand: Hand::new(Pose::default()),
            offer: None,
            is_tracked: false,
            is_closed: false,
            touched: None,
        }
    }

    pub fn update(
        &mut self,
        tick: &mut Tick,
        room: &mut Room,
        space: Pose,
        controller: Option<Controller>,
    ) {
        let Some(Controller { pose, grip }) = controller else {
            room.release(&mut self.hand);
            *self = Self::new(self.side);
            return;
        };
        let tracked = space * pose;
        let pose = Pose { position: layout::inside(tracked.position, 0.03), ..tracked };
        // A hand that is found again has not moved there.
        if !std::mem::replace(&mut self.is_tracked, true) {
            self.hand = Hand::new(pose);
        }
        self.hand.move_to(&mut room.physics, pose);
        let near = room
            .physics
            .nearest(pose.position, REACH, |id| room.item(id).is_some())
            .and_then(|id| room.item(id));
        self.offer = near.or_else(|| pointed_at(room, pose)).filter(|_| self.hand.held().is_none());

        let was_closed = self.is_closed;
        self.is_closed = grip > if was_closed { GRIP.0 } else { GRIP.1 };
        if !self.is_closed {
            room.release(&mut self.hand);
        } else if let Some(item) = self.offer.filter(|_| !was_closed) {
            let lying = pose.inverse() * room.thing(item).pose.get();
            let grip = if near.is_some() {
                lying
            } else {
                Pose { position: POINTING * item.size().min_element() / 2.0, ..lying }
            };
            if near.is_none() {
                // It jumps to the hand, since furniture may be in the way.
                let id = room.exhibit(item).id;
                room.physics[id].pose = Moving::new(pose * grip);
            }
            room.take(tick, &mut self.hand, item, grip);
            tick.buzz(self.side, 0.5, 0.05);
        }
        self.touch(tick, room, tracked * FINGERTIP);
    }

    fn touch(&mut self, tick: &mut Tick, room: &mut Room, tip: Vec3) {
        let can_be_pressed =
            |id| matches!(room.fixture(id), Some(Fixture::Switch | Fixture::Keys | Fixture::Door));
        // A finger must draw back further than it came, so that a tremble presses nothing twice.
        let reach = if self.touched.is_some() { 0.04 } else { 0.015 };
        let fixture = room
            .physics
            .nearest(layout::inside(tip, 0.0), reach, can_be_pressed)
            .and_then(|id| room.fixture(id));
        let key = match self.touched {
            _ if fixture != Some(Fixture::Keys) => 0,
            Some((Fixture::Keys, key)) if (piano::place(key).x - tip.x).abs() < 0.04 => key,
            _ => piano::key_at(tip),
        };
        let touched = fixture.map(|fixture| (fixture, key));
        let is_new = std::mem::replace(&mut self.touched, touched) != touched;
        if let Some(fixture) = fixture.filter(|_| is_new && self.hand.held().is_none()) {
            room.press(tick, fixture, tip);
            tick.buzz(self.side, 0.35, 0.03);
        }
    }

    /// Buzzes when what it holds is knocked.
    pub fn feel(&self, tick: &mut Tick, knocks: &[Knock]) {
        for knock in knocks
            .iter()
            .filter(|knock| self.hand.held().is_some_and(|id| knock.things.contains(&id)))
        {
            tick.buzz(self.side, (0.2 + knock.speed / 4.0).min(1.0), 0.06);
        }
    }
}

fn pointed_at(room: &Room, hand: Pose) -> Option<Item> {
    let is_awkward = |item| !WITHIN_ARMS_REACH.contains(&room.thing(item).position().y);
    room.item_along(hand.position, hand.rotation * POINTING, LONG_REACH, |item, along| {
        if is_awkward(item) { 0.12 + 0.25 * along } else { 0.0 }
    })
}
