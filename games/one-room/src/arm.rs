//! The hand of a player at a screen. It reaches, carries and swings by itself.

use crate::controls::{THROW, USE};
use crate::exhibits::{Item, State};
use crate::layout::{self, Fixture, NAIL};
use crate::room::{NAIL_REACH, Room, Sight};
use crate::visitor::{bearing, heading};
use firecrest::prelude::*;

pub const REACH: f32 = 2.3;
pub const WIND_UP_SECONDS: f32 = 0.7;
const THROW_SPEEDS: (f32, f32) = (3.0, 9.0);
/// Long enough for the hand to have no velocity but the swing's.
const SWING_SECONDS: f32 = 4.0 * DT;
/// A light throw at the ceiling goes straight up at this speed, and stops short of it.
const TOSS_SPEED: f32 = 3.3;
const CATCHING_REACH: f32 = 1.2;

/// What the Use action would do now.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Offer {
    Take(Item),
    Catch(Item),
    Press(Fixture, Vec3),
    /// With where the thing's middle goes.
    Put(Vec3),
    Hang,
    Drop,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Motion {
    Resting,
    Fetching { from: Pose, timer: Timer },
    Placing { to: Pose, timer: Timer },
    Winding(Timer),
    Swinging { velocity: Vec3, timer: Timer },
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Arm {
    pub hand: Hand,
    pub motion: Motion,
    pub offer: Option<Offer>,
}

impl Arm {
    pub fn new(head: Pose) -> Self {
        Self { hand: Hand::new(head), motion: Motion::Resting, offer: None }
    }

    pub fn let_go(&mut self, room: &mut Room) {
        room.release(&mut self.hand);
        (self.motion, self.offer) = (Motion::Resting, None);
    }

    pub fn update(&mut self, tick: &mut Tick, room: &mut Room, head: Pose) {
        let (held, sight) = (room.held_by(&self.hand), room.sight(head));
        self.offer = match (held, self.motion) {
            (None, _) => empty_handed_offer(room, head, sight),
            (Some(item), Motion::Resting | Motion::Fetching { .. }) => {
                Some(carrying_offer(room, item, sight))
            }
            _ => None,
        };
        let target = sight.map_or(head.position + head.forward(), |sight| sight.at);
        match self.motion {
            _ if held.is_none() => self.motion = Motion::Resting,
            Motion::Resting if tick.held(THROW) => {
                self.motion = Motion::Winding(Timer::new(tick, WIND_UP_SECONDS))
            }
            Motion::Fetching { timer, .. } if timer.done(tick) => self.motion = Motion::Resting,
            Motion::Winding(timer) if !tick.held(THROW) => {
                let is_toss = timer.progress(tick) < 0.5
                    && sight.is_some_and(|sight| room.fixture(sight.id) == Some(Fixture::Ceiling));
                let velocity = if is_toss {
                    Vec3::Y * TOSS_SPEED
                } else {
                    throw(target - self.hand.pose().position, timer.progress(tick))
                };
                self.motion = Motion::Swinging { velocity, timer: Timer::new(tick, SWING_SECONDS) };
                tick.play("sounds/throw").volume(0.4 + velocity.length() / 15.0);
            }
            Motion::Placing { timer, .. } | Motion::Swinging { timer, .. } if timer.done(tick) => {
                self.let_go(room)
            }
            _ => {}
        }
        if let Some(offer) = self.offer.filter(|_| tick.pressed(USE)) {
            self.accept(tick, room, head, offer);
        }
        let pose = self.pose(tick, room, head, sight);
        self.hand.move_to(&mut room.physics, pose);
    }

    fn accept(&mut self, tick: &mut Tick, room: &mut Room, head: Pose, offer: Offer) {
        match offer {
            Offer::Take(item) | Offer::Catch(item) => {
                let from = room.thing(item).pose.get();
                self.hand = Hand::new(from);
                room.take(tick, &mut self.hand, item, Pose::default());
                self.motion = Motion::Fetching { from, timer: Timer::new(tick, 0.35) };
            }
            Offer::Press(fixture, at) => room.press(tick, fixture, at),
            Offer::Put(at) => {
                self.motion = Motion::Placing {
                    to: Pose::new(at, heading(head)),
                    timer: Timer::new(tick, 0.55),
                }
            }
            Offer::Hang => {
                self.motion = Motion::Placing {
                    to: Pose::at(NAIL + Vec3::Z * 0.05),
                    timer: Timer::new(tick, 0.55),
                }
            }
            Offer::Drop => self.let_go(room),
        }
    }

    fn pose(&self, tick: &Tick, room: &Room, head: Pose, sight: Option<Sight>) -> Pose {
        let size = room.held_by(&self.hand).map_or(0.2, |item| item.size().max_element());
        let ahead = (0.42 + size).min(sight.map_or(1.0, |sight| sight.distance - 0.15)).max(0.25);
        let carried = |offset: Vec3| {
            // The hand follows the eyes only a little way up, which leaves room for a toss.
            let raised = Quat::from_rotation_x(bearing(head.forward()).y.min(0.4));
            let place = head.position + heading(head) * raised * offset * ahead;
            Pose::new(
                layout::inside(place, size / 2.0),
                heading(head) * Quat::from_rotation_y(-0.5),
            )
        };
        let rest = vec3(0.45, -0.24, -1.0);
        match self.motion {
            Motion::Resting => carried(rest),
            Motion::Fetching { from, timer } => {
                reaching(carried(rest), from, 1.0 - timer.progress(tick))
            }
            // It arrives early and waits, so that it lets go at rest.
            Motion::Placing { to, timer } => {
                reaching(carried(rest), to, timer.progress(tick) * 1.25)
            }
            Motion::Winding(timer) => {
                carried(rest.mix(vec3(0.5, -0.08, -0.72), Ease::Out.apply(timer.progress(tick))))
            }
            Motion::Swinging { velocity, .. } => {
                let Pose { position, rotation } = self.hand.pose();
                Pose::new(position + velocity * DT, rotation * Quat::from_rotation_x(-4.0 * DT))
            }
        }
    }
}

/// A share of the way to a spot, on a curve that comes down on furniture and goes in under it.
fn reaching(rest: Pose, spot: Pose, share: f32) -> Pose {
    let (near, far, share) =
        (rest.position, spot.position, Ease::InOut.apply(share.clamp(0.0, 1.0)));
    let corner = if (0.4..near.y).contains(&far.y) {
        far.with_y(near.y.min(far.y + 0.4))
    } else {
        near.with_y(far.y + 0.1)
    };
    Pose {
        position: near.mix(corner, share).mix(corner.mix(far, share), share),
        ..rest.mix(spot, share)
    }
}

/// The swing that lands a thing so far away. A weak one falls short of what is far.
fn throw(way: Vec3, strength: f32) -> Vec3 {
    let seconds =
        (way.length() / THROW_SPEEDS.0.mix(THROW_SPEEDS.1, strength)).max(2.0 * SWING_SECONDS);
    let falling = (seconds - SWING_SECONDS).min(0.6);
    (way + Vec3::Y * 9.81 / 2.0 * falling * falling) / seconds
}

fn empty_handed_offer(room: &Room, head: Pose, sight: Option<Sight>) -> Option<Offer> {
    let flying = Item::ALL.into_iter().find(|&item| {
        let offset = room.thing(item).position() - head.position;
        room.exhibit(item).state.get() == State::Falling
            && offset.length() < CATCHING_REACH
            && offset.dot(heading(head) * Vec3::NEG_Z) > 0.0
    });
    let seen = sight.filter(|sight| sight.distance < REACH).and_then(|sight| {
        match room.fixture(sight.id) {
            Some(fixture @ (Fixture::Switch | Fixture::Keys | Fixture::Door)) => {
                Some(Offer::Press(fixture, sight.at))
            }
            _ => room.item(sight.id).map(Offer::Take),
        }
    });
    let nearly_seen = || {
        room.item_along(head.position, head.forward(), REACH, |_, along| 0.12 + 0.05 * along)
            .map(Offer::Take)
    };
    flying.map(Offer::Catch).or(seen).or_else(nearly_seen)
}

fn carrying_offer(room: &Room, item: Item, sight: Option<Sight>) -> Offer {
    let Some(Sight { id, at, .. }) = sight.filter(|sight| sight.distance < REACH) else {
        return Offer::Drop;
    };
    let (other, clearance) = (&room.physics[id], item.size().y / 2.0 + 0.025);
    let half = layout::size(other.form) / 2.0;
    let upward = other.pose.get().rotation.inverse() * Vec3::Y;
    let top = other.position().y + upward.abs().dot(half);
    match room.fixture(id) {
        _ if item == Item::Picture && at.distance(NAIL) < NAIL_REACH => Offer::Hang,
        Some(fixture @ (Fixture::Switch | Fixture::Door)) => Offer::Press(fixture, at),
        Some(
            Fixture::Table
            | Fixture::Piano
            | Fixture::Keys
            | Fixture::Shelf
            | Fixture::Hearth
            | Fixture::Chair,
        ) if top - at.y < 0.12 => {
            let room_to_stand = (half - 0.1).max(Vec3::ZERO);
            Offer::Put(
                at.clamp(other.position() - room_to_stand, other.position() + room_to_stand)
                    .with_y(top + clearance),
            )
        }
        None if !other.is_fixed => Offer::Put(other.position().with_y(top + clearance)),
        _ => Offer::Drop,
    }
}
