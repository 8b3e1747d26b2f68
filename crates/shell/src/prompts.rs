//! What controls are called, on the device that the player last used.

use crate::keymap::Keymap;
use firecrest_core::input::{Binding, Button};
use firecrest_core::words::Wording;
use firecrest_core::{Action, Key, Mouse, Pad, phrase};

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

/// The menus' own controls.
pub(crate) const CHOOSE: Action = Action::new("Choose").keys(&[Key::Enter]).pad(&[Pad::South]);
pub(crate) const BACK: Action = Action::new("Back").keys(&[Key::Escape]).pad(&[Pad::East]);

/// A kind of device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Gear {
    #[default]
    Keyboard,
    Pad,
    Touch,
}

#[derive(Default)]
pub(crate) struct Prompts {
    pub gear: Gear,
    /// The maker of the gamepad last used, by its USB number.
    pub vendor: u16,
    /// What is printed on keys, where the system has said.
    pub letters: Vec<(Key, char)>,
}

impl Prompts {
    /// Bytes 4 and 5 of a gamepad's model, which is its SDL GUID.
    pub fn vendor_of(model: u128) -> u16 {
        (model >> 32) as u16
    }

    /// For each action, its first control on this device.
    pub fn of(&self, keymap: &Keymap, wording: &Wording) -> Vec<(Action, String)> {
        let menus = [CHOOSE, BACK].into_iter().zip(Binding::defaults(&[CHOOSE, BACK]));
        let all = keymap.actions.iter().copied().zip(keymap.bindings.iter().cloned()).chain(menus);
        let prompt = |action: Action, binding: &Binding| match self.buttons(binding).next() {
            Some(button) => self.name(button, wording),
            None if self.gear == Gear::Touch => {
                wording.text(if binding.tap { "Tap" } else { action.name }).into()
            }
            None => wording.text("None").into(),
        };
        all.map(|(action, binding)| (action, prompt(action, &binding))).collect()
    }

    /// Those of a binding's buttons that are on this device.
    pub fn buttons(&self, binding: &Binding) -> impl Iterator<Item = Button> {
        binding.buttons().filter(|button| {
            self.gear == if matches!(button, Button::Pad(_)) { Gear::Pad } else { Gear::Keyboard }
        })
    }

    pub fn names(&self, buttons: impl Iterator<Item = Button>, wording: &Wording) -> String {
        let names: Vec<String> = buttons.map(|button| self.name(button, wording)).collect();
        if names.is_empty() { wording.text("None").into() } else { names.join(" / ") }
    }

    pub fn name(&self, button: Button, wording: &Wording) -> String {
        let words = match button {
            Button::Key(key) => return self.key_name(key, wording),
            Button::Mouse(Mouse::Left) => "Left click",
            Button::Mouse(Mouse::Right) => "Right click",
            Button::Mouse(Mouse::Middle) => "Middle click",
            Button::Pad(pad) => {
                let faces = match self.vendor {
                    SONY => ["Cross", "Circle", "Square", "Triangle", "L1", "R1", "L2", "R2"],
                    NINTENDO => ["B", "A", "Y", "X", "L", "R", "ZL", "ZR"],
                    _ => ["A", "B", "X", "Y", "LB", "RB", "LT", "RT"],
                };
                match pad {
                    Pad::South | Pad::East | Pad::West | Pad::North => faces[pad as usize],
                    Pad::LeftBumper => faces[4],
                    Pad::RightBumper => faces[5],
                    Pad::LeftTrigger => faces[6],
                    Pad::RightTrigger => faces[7],
                    Pad::Left => "D-pad left",
                    Pad::Right => "D-pad right",
                    Pad::Up => "D-pad up",
                    Pad::Down => "D-pad down",
                    Pad::StickLeft => "Stick left",
                    Pad::StickRight => "Stick right",
                    Pad::StickUp => "Stick up",
                    Pad::StickDown => "Stick down",
                    Pad::StickPress => "Stick press",
                    Pad::AimLeft => "Right stick left",
                    Pad::AimRight => "Right stick right",
                    Pad::AimUp => "Right stick up",
                    Pad::AimDown => "Right stick down",
                    Pad::AimPress => "Right stick press",
                    Pad::Select => "Select button",
                    _ => "Start button",
                }
            }
        };
        wording.text(words).into()
    }

    fn key_name(&self, key: Key, wording: &Wording) -> String {
        let own = format!("{key:?}");
        if let Some(digit) = own.strip_prefix("Digit") {
            // On a French keyboard these need Shift, but are still known by their digits.
            return digit.into();
        } else if let Some(rest) = own.strip_prefix("Numpad") {
            return wording.show(phrase("Keypad {key}").with("key", rest));
        } else if let Some(&(_, letter)) = self.letters.iter().find(|known| known.0 == key) {
            let mut capital = letter.to_uppercase();
            return if capital.len() == 1 { capital.next().unwrap_or(letter) } else { letter }
                .into();
        }
        let words = match key {
            Key::Left => "Left arrow",
            Key::Right => "Right arrow",
            Key::Up => "Up arrow",
            Key::Down => "Down arrow",
            Key::PageUp => "Page Up",
            Key::PageDown => "Page Down",
            Key::ShiftLeft => "Left Shift",
            Key::ShiftRight => "Right Shift",
            Key::ControlLeft => "Left Ctrl",
            Key::ControlRight => "Right Ctrl",
            Key::AltLeft => "Left Alt",
            Key::AltRight => "Right Alt",
            Key::Escape => "Esc",
            Key::Minus => "-",
            Key::Equal => "=",
            Key::BracketLeft => "[",
            Key::BracketRight => "]",
            Key::Backslash => "\\",
            Key::Semicolon => ";",
            Key::Quote => "'",
            Key::Backquote => "`",
            Key::Comma => ",",
            Key::Period => ".",
            Key::Slash => "/",
            _ => &own,
        };
        wording.text(words).into()
    }
}
