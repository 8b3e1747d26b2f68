//! Notices what the player keeps on doing.

use crate::exhibits::Item;
use crate::room::Room;
use crate::script::Event;
use crate::visitor::{Visitor, bearing, shortest};
use firecrest::prelude::*;

/// How long something has gone on.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Spell(u32);

impl Spell {
    /// True each time that it has lasted for another so many seconds.
    fn lasts(&mut self, goes_on: bool, seconds: f32) -> bool {
        self.0 = if goes_on { self.0 + 1 } else { 0 };
        goes_on && self.0.is_multiple_of(ticks_in(seconds))
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Habits {
    /// Where the head was when it last moved by more than a sway.
    settled: Pose,
    yaw: f32,
    /// How far they have turned lately, in radians.
    wound: f32,
    still: Spell,
    stare: Spell,
    has_stared: bool,
    dark: Spell,
    carry: Spell,
    bump: Spell,
}

impl Habits {
    /// Standing and staring count only while the guide is quiet, since listening is neither.
    pub fn watch(&mut self, tick: &Tick, visitor: &Visitor, room: &mut Room, is_listening: bool) {
        let head = visitor.head();
        let has_moved = head.position.distance(self.settled.position) > 0.2
            || head.forward().dot(self.settled.forward()) < 0.985;
        if has_moved {
            self.settled = head;
        }
        let is_idle =
            !has_moved && !is_listening && room.events.is_empty() && !room.piano.is_ringing(tick);
        let carries = Item::ALL.into_iter().any(|item| room.thing(item).is_held());
        // One stare is one remark.
        let stares = self.stare.lasts(is_idle, 2.5) && !self.has_stared;
        self.has_stared = (self.has_stared || stares) && !has_moved;
        let habits = [
            (Event::Spin, self.spins(head)),
            (Event::Still, self.still.lasts(is_idle, 7.0)),
            (Event::Dark, self.dark.lasts(!room.is_lit && !is_listening, 2.0)),
            (Event::Carry, self.carry.lasts(carries, 20.0)),
            (Event::Bump, self.bump.lasts(visitor.is_blocked, 1.2)),
        ];
        room.events.extend(habits.into_iter().filter_map(|(event, is_so)| is_so.then_some(event)));
        if let Some(sight) = stares.then(|| room.sight(head)).flatten() {
            let duck = (room.item(sight.id) == Some(Item::Duck)).then_some(Event::StareAtDuck);
            room.events.extend(duck.or(room.fixture(sight.id).map(Event::Stare)));
        }
    }

    fn spins(&mut self, head: Pose) -> bool {
        let yaw = bearing(head.forward()).x;
        self.wound = math::approach(self.wound + shortest(yaw - self.yaw), 0.0, 0.7 * DT);
        self.yaw = yaw;
        let is_dizzy = self.wound.abs() > 1.2 * TAU;
        if is_dizzy {
            self.wound = 0.0;
        }
        is_dizzy
    }
}
