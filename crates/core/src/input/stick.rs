//! Four actions that together point anywhere.

use super::{Action, Key, Pad};
use crate::Rect;
use glam::Vec2;

/// Four actions that are read as one direction, with [`Seat::stick`](super::Seat::stick).
#[derive(Clone, Copy, Debug)]
pub struct Stick {
    /// What players see it called on a touch screen.
    pub name: &'static str,
    /// Up, left, down and right. List them in `About::actions`.
    pub actions: [Action; 4],
}

impl Stick {
    /// The four standard directions.
    pub const MOVE: Self =
        Self { name: "Move", actions: [Action::UP, Action::LEFT, Action::DOWN, Action::RIGHT] };

    /// The right stick or the arrow keys. Take those keys from the other stick with [`without_second_keys`](Self::without_second_keys).
    pub const AIM: Self = Self {
        name: "Aim",
        actions: [
            Action::new("Aim up").keys(&[Key::Up]).pad(&[Pad::AimUp]),
            Action::new("Aim left").keys(&[Key::Left]).pad(&[Pad::AimLeft]),
            Action::new("Aim down").keys(&[Key::Down]).pad(&[Pad::AimDown]),
            Action::new("Aim right").keys(&[Key::Right]).pad(&[Pad::AimRight]),
        ],
    };

    pub(crate) const WAYS: [Vec2; 4] = [Vec2::NEG_Y, Vec2::NEG_X, Vec2::Y, Vec2::X];

    /// With only the first player's keys.
    pub const fn without_second_keys(mut self) -> Self {
        let [a, b, c, d] = self.actions;
        self.actions =
            [a.second_keys(&[]), b.second_keys(&[]), c.second_keys(&[]), d.second_keys(&[])];
        self
    }

    /// A thumb that lands in a part of the window, measured from 0 to 1, tilts it by sliding from
    /// there. Other actions' buttons can lie over that part.
    pub const fn touch(mut self, area: Rect) -> Self {
        let mut index = 0;
        while index < 4 {
            self.actions[index].touch = Some(area);
            self.actions[index].slide = Some(Slide { stick: self.name, way: Self::WAYS[index] });
            index += 1;
        }
        self
    }
}

/// An action's part in a [`Stick`] on a touch screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slide {
    /// The stick's name.
    pub stick: &'static str,
    /// The way that a thumb slides for it.
    pub way: Vec2,
}
