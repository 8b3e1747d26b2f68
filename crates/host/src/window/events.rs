//! From winit's events to the engine's.

use crate::system::Companion;
use firecrest_core::input::DeviceEvent;
use firecrest_core::{Key, Mouse, vec2};
use winit::dpi::PhysicalPosition;
use winit::event::{MouseButton, MouseScrollDelta, TouchPhase, WindowEvent};
use winit::keyboard::{KeyCode, PhysicalKey};

/// A touchpad scrolls in pixels; this many count as a notch.
const PIXELS_PER_NOTCH: f32 = 40.0;

/// Positions stay in physical pixels, so the display's scale plays no part.
pub(super) fn translate(event: &WindowEvent) -> Option<DeviceEvent> {
    let vector = |position: &PhysicalPosition<f64>| vec2(position.x as f32, position.y as f32);
    let place = |position| vector(position) * Companion::pointer_scale();
    Some(match event {
        // A key that was already down when the window got the focus was meant for another window.
        WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if !event.repeat => {
            DeviceEvent::Key(key(event.physical_key)?, event.state.is_pressed())
        }
        WindowEvent::MouseInput { state, button, .. } => {
            let button = match button {
                MouseButton::Left => Mouse::Left,
                MouseButton::Right => Mouse::Right,
                MouseButton::Middle => Mouse::Middle,
                _ => return None,
            };
            DeviceEvent::Mouse(button, state.is_pressed())
        }
        WindowEvent::CursorMoved { position, .. } => DeviceEvent::Pointer(place(position)),
        WindowEvent::MouseWheel { delta, .. } => DeviceEvent::Wheel(match delta {
            MouseScrollDelta::LineDelta(x, y) => vec2(*x, *y),
            MouseScrollDelta::PixelDelta(pixels) => vector(pixels) / PIXELS_PER_NOTCH,
        }),
        WindowEvent::Touch(touch) => {
            let down = matches!(touch.phase, TouchPhase::Started | TouchPhase::Moved);
            DeviceEvent::Touch(touch.id, down.then(|| place(&touch.location)))
        }
        WindowEvent::Focused(false) => DeviceEvent::FocusLost,
        _ => return None,
    })
}

pub(super) fn key(code: PhysicalKey) -> Option<Key> {
    KEYS.iter().find(|key| code == key.0).map(|key| key.1)
}

macro_rules! keys {
    ($($same:ident)*; $($theirs:ident = $ours:ident)*) => {
        &[$((KeyCode::$same, Key::$same),)* $((KeyCode::$theirs, Key::$ours),)*]
    };
}

pub(crate) const KEYS: &[(KeyCode, Key)] = keys! {
    Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9
    Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
    Space Enter NumpadEnter Escape Tab Backspace Insert Delete Home End PageUp PageDown
    ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight
    Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Backquote Comma Period Slash;
    KeyA = A KeyB = B KeyC = C KeyD = D KeyE = E KeyF = F KeyG = G KeyH = H KeyI = I
    KeyJ = J KeyK = K KeyL = L KeyM = M KeyN = N KeyO = O KeyP = P KeyQ = Q KeyR = R
    KeyS = S KeyT = T KeyU = U KeyV = V KeyW = W KeyX = X KeyY = Y KeyZ = Z
    ArrowLeft = Left ArrowRight = Right ArrowUp = Up ArrowDown = Down
};
