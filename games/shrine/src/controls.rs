//! The actions, and the orders that they give.

use firecrest::prelude::*;
use std::collections::VecDeque;

/// One of the touch buttons, in two groups that leave the middle and the bottom of the window free.
const fn button(left: f32, row: f32) -> Rect {
    Rect::new(left, 0.44 + row * 0.17, 0.085, 0.17)
}

/// Steps ahead, or attacks what is there.
pub const FORWARD: Action = Action::UP.touch(button(0.095, 0.0));
/// Steps back.
pub const BACK: Action = Action::DOWN.touch(button(0.095, 1.0));
/// Turns left.
pub const LEFT: Action = Action::LEFT.touch(button(0.01, 1.0));
/// Turns right.
pub const RIGHT: Action = Action::RIGHT.touch(button(0.18, 1.0));
/// Steps left.
pub const STEP_LEFT: Action = Action::new("Step left")
    .keys(&[Key::Q])
    .second_keys(&[Key::Comma])
    .pad(&[Pad::LeftTrigger, Pad::AimLeft])
    .no_touch();
/// Steps right.
pub const STEP_RIGHT: Action = Action::new("Step right")
    .keys(&[Key::E])
    .second_keys(&[Key::Period])
    .pad(&[Pad::RightTrigger, Pad::AimRight])
    .no_touch();
/// Attacks, uses what is here, or waits a turn.
pub const ACT: Action = Action::new("Attack or use")
    .keys(&[Key::Space])
    .second_keys(&[Key::Enter])
    .pad(&[Pad::South])
    .touch(button(0.905, 1.0));
/// Uses a member's own skill.
pub const SKILL: Action = Action::new("Skill")
    .keys(&[Key::F])
    .second_keys(&[Key::K])
    .pad(&[Pad::West])
    .touch(button(0.82, 1.0));
/// Gives a potion to whoever needs it most.
pub const POTION: Action = Action::new("Potion")
    .keys(&[Key::R])
    .second_keys(&[Key::P])
    .pad(&[Pad::North])
    .touch(button(0.905, 0.0));
/// Tells the way to what is still unexplored.
pub const GUIDE: Action = Action::new("Guide")
    .keys(&[Key::G])
    .second_keys(&[Key::J])
    .pad(&[Pad::East])
    .mouse(Mouse::Right)
    .touch(button(0.18, 0.0));
/// Tells the surroundings and the party's state in full.
pub const LOOK: Action = Action::new("Look")
    .keys(&[Key::C])
    .second_keys(&[Key::L])
    .pad(&[Pad::AimUp, Pad::StickPress])
    .touch(button(0.01, 0.0));
/// Shows or hides the large map and the party's skills.
pub const MAP: Action =
    Action::new("Map").keys(&[Key::X]).second_keys(&[Key::M]).pad(&[Pad::RightBumper]).no_touch();

/// What a seat can tell the party to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each is described by its action")]
pub enum Order {
    Step(Side),
    Turn(Side),
    Act,
    Skill,
    Potion,
    Guide,
    Look,
    Map,
}

/// Each action, with the order that it gives. The first few are shown as hints when a run begins.
pub const ORDERS: [(Action, Order); 12] = [
    (FORWARD, Order::Step(Side::Ahead)),
    (BACK, Order::Step(Side::Behind)),
    (LEFT, Order::Turn(Side::Left)),
    (RIGHT, Order::Turn(Side::Right)),
    (GUIDE, Order::Guide),
    (MAP, Order::Map),
    (STEP_LEFT, Order::Step(Side::Left)),
    (STEP_RIGHT, Order::Step(Side::Right)),
    (ACT, Order::Act),
    (SKILL, Order::Skill),
    (POTION, Order::Potion),
    (LOOK, Order::Look),
];

/// The button for attacking or using, on the screen.
pub const ACT_BUTTON: Rect = Rect::new(294.0, 408.0, 120.0, 34.0);
/// The button for the skill.
pub const SKILL_BUTTON: Rect = Rect::new(420.0, 408.0, 120.0, 34.0);
/// The button for a potion.
pub const POTION_BUTTON: Rect = Rect::new(546.0, 408.0, 120.0, 34.0);
/// The small map, which opens the large one.
pub const MAP_BUTTON: Rect = Rect::new(760.0, 10.0, 144.0, 144.0);

/// What a click or a tap does, where. The first that fits counts.
pub const CLICKS: [(Rect, Order); 8] = [
    (ACT_BUTTON, Order::Act),
    (SKILL_BUTTON, Order::Skill),
    (POTION_BUTTON, Order::Potion),
    (MAP_BUTTON, Order::Map),
    (Rect::new(0.0, 0.0, 280.0, 446.0), Order::Turn(Side::Left)),
    (Rect::new(680.0, 0.0, 280.0, 446.0), Order::Turn(Side::Right)),
    (Rect::new(280.0, 0.0, 400.0, 350.0), Order::Step(Side::Ahead)),
    (Rect::new(280.0, 350.0, 400.0, 52.0), Order::Step(Side::Behind)),
];

/// How many orders can wait. More would run on after the player has seen a reason to stop.
const MOST_WAITING: usize = 2;

/// A press must last this many seconds to repeat.
const REPEAT_AFTER: f32 = 0.24;

/// Orders that wait for the party to be ready, so that quick presses are not lost.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Orders {
    waiting: VecDeque<(u8, Order)>,
    /// One that had to wait for a turn of the party or of the monsters. It goes first.
    retried: Option<(u8, Order)>,
    latest: Option<(u8, Order, Timer)>,
}

/// The order that a seat gives in this tick.
pub(crate) fn pressed(seat: &Seat) -> Option<Order> {
    let clicked =
        || CLICKS.iter().find(|click| click.0.contains(seat.pointer())).map(|click| click.1);
    let pressed = ORDERS.iter().find(|(action, _)| seat.pressed(*action)).map(|found| found.1);
    pressed.or_else(|| seat.pressed(Action::TAP).then(clicked)?)
}

impl Order {
    /// The action that gives it.
    pub fn action(self) -> Action {
        ORDERS.iter().find(|found| found.1 == self).map_or(LEFT, |found| found.0)
    }
}

impl Orders {
    pub fn add(&mut self, clock: &impl Clock, seat: u8, order: Order) {
        self.latest = Some((seat, order, Timer::new(clock, REPEAT_AFTER)));
        if self.waiting.len() < MOST_WAITING {
            self.waiting.push_back((seat, order));
        }
    }

    pub fn retry(&mut self, seat: u8, order: Order) {
        self.retried = Some((seat, order));
    }

    pub fn is_retrying(&self) -> bool {
        self.retried.is_some()
    }

    pub fn next(&mut self) -> Option<(u8, Order)> {
        self.retried.take().or_else(|| self.waiting.pop_front())
    }

    /// The latest order, if its control has been held down since.
    pub fn held(&mut self, tick: &Tick) -> Option<(u8, Order)> {
        let (seat, order, delay) = self.latest?;
        if !tick.seat(seat).held(order.action()) && !tick.seat(seat).held(Action::TAP) {
            self.latest = None;
        }
        self.latest.filter(|_| delay.done(tick)).map(|_| (seat, order))
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }
}
