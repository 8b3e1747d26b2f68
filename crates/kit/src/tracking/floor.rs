//! Who is on the floor: those that a tracker sees, or at a desk the mouse and stand-ins.

use crate::Cursor;
use firecrest_core::{Action, DT, Key, Mouse, Moving, Pad, Rect, Tick, Timer, Vec2};
use serde::{Deserialize, Serialize};

/// A tracker reports less often than the game ticks. A place covers this share of the way to its
/// report in a tick, and a velocity this share of the way to the latest step.
const FOLLOWING: f32 = 0.3;
const SMOOTHING: f32 = 0.12;

/// Once a tracker has been seen, a mouse that rests for this long is nobody.
const MOUSE_SECONDS: f32 = 5.0;

const MOST_STAND_INS: usize = 40;

/// What tells one person from another, for as long as they are on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    /// The tracker's body with this id.
    Tracker(u32),
    /// The mouse or a finger, which keys and sticks also steer.
    Pointer,
    /// The one that was dropped after so many others.
    StandIn(u32),
}

/// Someone on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    /// Who it is.
    pub id: Source,
    /// Where on the game's screen.
    pub at: Moving,
    /// In its units a second.
    pub velocity: Vec2,
    /// Whether they came there unseen in this tick, as during a pause. That is no running.
    pub has_jumped: bool,
}

/// The people on the floor. Give the game `About::tracked_floor` and [`ACTIONS`](Self::ACTIONS).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrackedFloor {
    people: Vec<Person>,
    cursor: Cursor,
    /// Without a tracker there is none.
    mouse_rests: Option<Timer>,
    dropped: u32,
}

impl TrackedFloor {
    /// Leaves a stand-in at the pointer, or takes away the one that is there.
    pub const STAND_IN: Action =
        Action::new("Stand-in").keys(&[Key::Space]).pad(&[Pad::South]).mouse(Mouse::Right);

    /// All that it reads.
    pub const ACTIONS: [Action; 5] = {
        let [right, down, left, up] = Cursor::ACTIONS;
        [right, down, left, up, Self::STAND_IN]
    };

    /// With the pointer's person at a place, from which keys and sticks walk it at a speed.
    pub fn new(screen: Rect, at: Vec2, speed: f32) -> Self {
        Self {
            people: Vec::new(),
            cursor: Cursor::new(at, screen, speed),
            mouse_rests: None,
            dropped: 0,
        }
    }

    /// Sets how fast keys and sticks walk.
    pub fn set_speed(&mut self, speed: f32) {
        self.cursor.speed = speed;
    }

    /// Everyone, in the order in which they came.
    pub fn people(&self) -> &[Person] {
        &self.people
    }

    /// Whether a tracker has seen anyone in this run.
    pub fn has_tracker(&self) -> bool {
        self.mouse_rests.is_some()
    }

    /// Call it on every tick.
    pub fn update(&mut self, tick: &Tick) {
        let (before, pointer) = (self.cursor.at.get(), self.cursor.update(tick));
        match &mut self.mouse_rests {
            Some(rests) if pointer != before => *rests = Timer::new(tick, MOUSE_SECONDS),
            None if tick.bodies().next().is_some() => self.mouse_rests = Some(Timer::default()),
            _ => {}
        }
        let has_mouse = self.mouse_rests.is_none_or(|rests| rests.running(tick));
        let seen = || {
            let tracked = tick.bodies().map(|(id, at)| (Source::Tracker(id), at));
            tracked.chain(has_mouse.then_some((Source::Pointer, pointer)))
        };
        self.people.retain(|person| person.is_stand_in() || seen().any(|(id, _)| id == person.id));
        for (id, at) in seen() {
            match self.people.iter_mut().find(|person| person.id == id) {
                Some(person) => person.follow(tick, at),
                None => self.people.push(Person::new(id, at)),
            }
        }
        if tick.pressed(Self::STAND_IN) {
            self.drop_stand_in(pointer, tick.screen.size().x / 30.0);
        }
    }

    fn drop_stand_in(&mut self, at: Vec2, reach: f32) {
        let is_there =
            |person: &Person| person.is_stand_in() && person.at.get().distance(at) < reach;
        if let Some(index) = self.people.iter().position(is_there) {
            self.people.remove(index);
        } else if self.people.iter().filter(|person| person.is_stand_in()).count() < MOST_STAND_INS
        {
            self.people.push(Person::new(Source::StandIn(self.dropped), at));
            self.dropped += 1;
        }
    }
}

impl Person {
    fn new(id: Source, at: Vec2) -> Self {
        Self { id, at: Moving::new(at), velocity: Vec2::ZERO, has_jumped: false }
    }

    fn is_stand_in(&self) -> bool {
        matches!(self.id, Source::StandIn(_))
    }

    fn follow(&mut self, tick: &Tick, to: Vec2) {
        let body = if let Source::Tracker(id) = self.id { Some(id) } else { None };
        self.has_jumped = tick.has_jumped(body);
        if self.has_jumped {
            self.at = Moving::new(to);
        }
        let share = if self.id == Source::Pointer { 1.0 } else { FOLLOWING };
        let step = (to - self.at.get()) * share;
        self.at.add(tick, step);
        self.velocity = self.velocity.lerp(step / DT, SMOOTHING);
    }
}
