//! Pointing at things, with whichever device the player has.

mod cursor;
mod drag;
mod picker;
mod taps;

pub use cursor::Cursor;
pub use drag::Drag;
pub use picker::Picker;
pub use taps::{Tap, Taps};

use firecrest_core::{Action, Key, Pad};

/// What keys and gamepads do where a pointer taps.
const PICK: Action =
    Action::new("Pick").keys(&[Key::Space, Key::Enter]).pad(&[Pad::South]).no_touch();

/// The actions that a [`Picker`] reads. None has a touch button: a finger touches the game itself.
pub const PICKING: &[Action] = &[
    Action::TAP,
    PICK,
    Action::LEFT.no_touch(),
    Action::RIGHT.no_touch(),
    Action::UP.no_touch(),
    Action::DOWN.no_touch(),
];
