//! The four buttons, and what a fighter remembers of them.
//!
//! The fighters never change sides. So Left retreats for the first and advances for the second,
//! and every key, stick and touch button points the way that its fighter goes.

use firecrest::prelude::*;

const LEFT: Action = Action::LEFT.second_keys(&[Key::J]).touch(Rect::new(0.0, 0.4, 0.15, 0.6));
const RIGHT: Action = Action::RIGHT.second_keys(&[Key::L]).touch(Rect::new(0.15, 0.4, 0.15, 0.6));
pub const JUMP: Action = Action::new("Jump")
    .keys(&[Key::W])
    .second_keys(&[Key::I])
    .pad(&[Pad::South, Pad::Up, Pad::StickUp])
    .touch(Rect::new(0.7, 0.4, 0.15, 0.6));
pub const ATTACK: Action = Action::new("Attack")
    .keys(&[Key::F])
    .second_keys(&[Key::H])
    .pad(&[Pad::West, Pad::East])
    .touch(Rect::new(0.85, 0.4, 0.15, 0.6));
pub const ACTIONS: &[Action] = &[LEFT, RIGHT, JUMP, ATTACK];

/// A press that comes up to so many ticks too early still counts.
pub const BUFFER: u32 = 9;
/// Attack is held, rather than tapped, after so many ticks.
pub const HOLD: u32 = 20;
/// A blow that lands within so many ticks of a retreat's start is parried.
pub const PARRY: u32 = 6;
/// A retreat that starts this soon after the last one cannot parry, so drumming on it is no use.
pub const PARRY_REST: u32 = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Way {
    #[default]
    Still,
    Advance,
    Retreat,
}

impl Way {
    /// What to hold to go this way.
    pub fn action(self, facing: f32) -> Option<Action> {
        let goes_right = (self == Self::Advance) == (facing > 0.0);
        (self != Self::Still).then_some(if goes_right { RIGHT } else { LEFT })
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Controls {
    pub way: Way,
    /// The way that was held when Attack was pressed.
    pub attack_way: Way,
    /// Ticks for which a press still counts.
    pub attack: u32,
    pub jump: u32,
    /// Ticks since Attack went down, while it is held and that has started no move.
    pub held: Option<u32>,
    /// Ticks for which a blow would still be parried.
    pub parry: u32,
    parry_rest: u32,
}

impl Controls {
    pub fn read(&mut self, seat: &Seat, facing: f32) {
        let way = match [Way::Retreat, Way::Advance]
            .map(|way| way.action(facing).is_some_and(|action| seat.held(action)))
        {
            [true, _] => Way::Retreat,
            [false, true] => Way::Advance,
            [false, false] => Way::Still,
        };
        self.parry = self.parry.saturating_sub(1);
        self.parry_rest = self.parry_rest.saturating_sub(1);
        if way == Way::Retreat && self.way != way {
            self.parry = if self.parry_rest == 0 { PARRY } else { 0 };
            self.parry_rest = PARRY_REST;
        }
        self.way = way;
        self.held = self.held.filter(|_| seat.held(ATTACK)).map(|ticks| ticks + 1);
        if seat.pressed(ATTACK) {
            (self.attack, self.attack_way, self.held) = (BUFFER, way, Some(0));
        }
        if seat.pressed(JUMP) {
            self.jump = BUFFER;
        }
    }

    /// Lets the presses that are waiting grow a tick older.
    pub fn fade(&mut self) {
        self.attack = self.attack.saturating_sub(1);
        self.jump = self.jump.saturating_sub(1);
    }

    /// After a parry that worked, the next needs no rest.
    pub fn reward_parry(&mut self) {
        (self.parry, self.parry_rest) = (0, 0);
    }
}
