//! Things that a player can do, and the controls that do them.

use super::{Key, Mouse, Pad, Slide};
use crate::Rect;
use crate::handle::name_hash;
use glam::IVec2;

/// Something that a player can do. Make one as a constant, and list it in `About::actions`.
///
/// Its name is its identity: `Action::LEFT.touch(..)` is still `Action::LEFT`.
#[derive(Clone, Copy, Debug)]
pub struct Action {
    pub(crate) id: u64,
    /// What players see it called.
    pub name: &'static str,
    pub(crate) keys: [&'static [Key]; 2],
    pub(crate) pad: &'static [Pad],
    pub(crate) mouse: Option<Mouse>,
    pub(crate) touch: Option<Rect>,
    pub(crate) slide: Option<Slide>,
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Action {
    /// A, the left arrow, the D-pad or the left stick.
    pub const LEFT: Self = Self::new("Left")
        .keys(&[Key::A])
        .second_keys(&[Key::Left])
        .pad(&[Pad::Left, Pad::StickLeft]);
    /// D, the right arrow, the D-pad or the left stick.
    pub const RIGHT: Self = Self::new("Right")
        .keys(&[Key::D])
        .second_keys(&[Key::Right])
        .pad(&[Pad::Right, Pad::StickRight]);
    /// W, the up arrow, the D-pad or the left stick.
    pub const UP: Self =
        Self::new("Up").keys(&[Key::W]).second_keys(&[Key::Up]).pad(&[Pad::Up, Pad::StickUp]);
    /// S, the down arrow, the D-pad or the left stick.
    pub const DOWN: Self = Self::new("Down")
        .keys(&[Key::S])
        .second_keys(&[Key::Down])
        .pad(&[Pad::Down, Pad::StickDown]);
    /// Space, Enter, the pad's bottom button, a click or a tap.
    pub const USE: Self = Self::new("Use")
        .keys(&[Key::Space])
        .second_keys(&[Key::Enter])
        .pad(&[Pad::South])
        .mouse(Mouse::Left);
    /// The four standard directions, each with its step on a grid.
    pub const WAYS: [(Self, IVec2); 4] = [
        (Self::RIGHT, IVec2::X),
        (Self::DOWN, IVec2::Y),
        (Self::LEFT, IVec2::NEG_X),
        (Self::UP, IVec2::NEG_Y),
    ];
    /// A click or a tap, at the pointer.
    pub const TAP: Self = Self::new("Tap").mouse(Mouse::Left);
    /// The actions of a game that names none.
    pub const STANDARD: &[Self] = &[Self::LEFT, Self::RIGHT, Self::UP, Self::DOWN, Self::USE];

    /// An action with no controls yet.
    pub const fn new(name: &'static str) -> Self {
        Self {
            id: name_hash(name),
            name,
            keys: [&[], &[]],
            pad: &[],
            mouse: None,
            touch: None,
            slide: None,
        }
    }

    /// The first player's keys.
    pub const fn keys(self, keys: &'static [Key]) -> Self {
        Self { keys: [keys, self.keys[1]], ..self }
    }

    /// The second player's keys. Someone who plays alone can use them too.
    pub const fn second_keys(self, keys: &'static [Key]) -> Self {
        Self { keys: [self.keys[0], keys], ..self }
    }

    /// The buttons and stick directions on each player's own gamepad.
    pub const fn pad(self, pad: &'static [Pad]) -> Self {
        Self { pad, ..self }
    }

    /// A mouse button. A finger anywhere on the screen counts as the left one.
    pub const fn mouse(self, button: Mouse) -> Self {
        Self { mouse: Some(button), ..self }
    }

    /// No touch button, for an action that a finger does by touching the game itself.
    pub const fn no_touch(self) -> Self {
        self.touch(Rect::new(0.0, 0.0, 0.0, 0.0))
    }

    /// A part of the window to hold a finger on, with the whole window measured from 0 to 1.
    /// Without one, the engine finds it a place.
    pub const fn touch(self, area: Rect) -> Self {
        Self { touch: Some(area), ..self }
    }
}
