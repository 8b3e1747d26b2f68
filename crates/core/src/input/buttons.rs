//! The buttons of keyboards, mice and gamepads.

use serde::{Deserialize, Serialize};

/// A place on the keyboard, named for its label on a US one. `W` is the same key on every layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it")]
#[rustfmt::skip]
pub enum Key {
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    Left, Right, Up, Down,
    Space, Enter, NumpadEnter, Escape, Tab, Backspace, Insert, Delete, Home, End, PageUp, PageDown,
    ShiftLeft, ShiftRight, ControlLeft, ControlRight, AltLeft, AltRight,
    Minus, Equal, BracketLeft, BracketRight, Backslash, Semicolon, Quote, Backquote,
    Comma, Period, Slash,
}

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Mouse {
    Left,
    Right,
    Middle,
}

/// A gamepad's button, or one direction of a stick.
///
/// The face buttons are named for their places: `South` is the bottom one. `Left` to `Down` are the
/// D-pad, `Stick…` is the left stick and `Aim…` is the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it")]
#[rustfmt::skip]
pub enum Pad {
    South, East, West, North,
    Left, Right, Up, Down,
    StickLeft, StickRight, StickUp, StickDown, StickPress,
    AimLeft, AimRight, AimUp, AimDown, AimPress,
    LeftBumper, RightBumper, LeftTrigger, RightTrigger,
    Select, Start,
}
