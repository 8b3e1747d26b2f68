//! From what devices report to what it means in a menu. These controls cannot be remapped, so a
//! player can always find their way back.

use firecrest_core::input::{Button, DeviceEvent};
use firecrest_core::{IVec2, Key, Mouse, Pad, Vec2};

/// A held button repeats after this many seconds, and then every so many.
const REPEAT: (f32, f32) = (0.4, 0.09);
const UNITS_PER_NOTCH: f32 = 48.0;

/// A stick has let go of a direction only once it is back to this, so that a tremor is no press.
const STICK_RELEASED: f32 = 0.25;

/// Something that a player does to widgets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// Moves the focus, or the value of the widget that has it.
    Move(IVec2),
    /// Moves the focus on or back in reading order.
    Next(i32),
    /// Goes to the next or the previous tab.
    Page(i32),
    /// Uses the widget that has the focus.
    Confirm,
    /// Leaves.
    Back,
    /// The mouse or a finger is here.
    Hover(Vec2),
    /// It went down there.
    Press(Vec2),
    /// It came up: false for a finger, which is then gone.
    Release(bool),
    /// The window lost the pointer.
    Cancel,
    /// The wheel scrolls this far down.
    Scroll(f32),
    /// A letter was typed.
    Type(char),
    /// The last letter is to go.
    Erase,
    /// A screen reader puts the focus on the widget with this id.
    Focus(u32),
    /// A screen reader uses it.
    Activate(u32),
    /// A screen reader gives it a value.
    Set(u32, i32),
    /// A screen reader moves its value a step up or down.
    Nudge(u32, i32),
}

/// Turns events into gestures, and repeats those whose button is held.
pub struct Navigator {
    held: Vec<(u32, Button)>,
    /// With the seconds until it comes again.
    repeating: Option<(Button, Gesture, f32)>,
    pointer: Vec2,
    finger: Option<u64>,
}

impl Default for Navigator {
    fn default() -> Self {
        Self { held: Vec::with_capacity(32), repeating: None, pointer: Vec2::ZERO, finger: None }
    }
}

impl Navigator {
    /// Takes in an event, and gives the button that it newly pressed.
    pub fn press(&mut self, event: DeviceEvent) -> Option<Button> {
        match event {
            DeviceEvent::FocusLost => self.held.clear(),
            DeviceEvent::PadLost(id) => {
                self.held.retain(|held| !matches!(*held, (pad, Button::Pad(_)) if pad == id))
            }
            _ => {}
        }
        let mut pressed = None;
        if let Some((button, down)) = event.button() {
            let (device, amount) =
                if let DeviceEvent::Pad(id, _, amount) = event { (id, amount) } else { (0, 0.0) };
            if down && !self.held.contains(&(device, button)) {
                self.held.push((device, button));
                pressed = Some(button);
            } else if !down && amount <= STICK_RELEASED {
                self.held.retain(|&held| held != (device, button));
            }
        }
        self.repeating.take_if(|repeating| self.held.iter().all(|held| held.1 != repeating.0));
        pressed
    }

    /// What a press means. While text is being typed, letters and the space bar mean nothing.
    pub fn meaning(&mut self, button: Button, typing: bool) -> Option<Gesture> {
        use Button::{Key as K, Pad as P};
        let shift =
            self.held.iter().any(|held| matches!(held.1, K(Key::ShiftLeft | Key::ShiftRight)));
        let gesture = match button {
            K(Key::W | Key::A | Key::S | Key::D | Key::Space) if typing => return None,
            K(Key::Backspace) | P(Pad::West) if typing => Gesture::Erase,
            K(Key::Left | Key::A) | P(Pad::Left | Pad::StickLeft) => Gesture::Move(IVec2::NEG_X),
            K(Key::Right | Key::D) | P(Pad::Right | Pad::StickRight) => Gesture::Move(IVec2::X),
            K(Key::Up | Key::W) | P(Pad::Up | Pad::StickUp) => Gesture::Move(IVec2::NEG_Y),
            K(Key::Down | Key::S) | P(Pad::Down | Pad::StickDown) => Gesture::Move(IVec2::Y),
            K(Key::Tab) => Gesture::Next(if shift { -1 } else { 1 }),
            K(Key::PageUp) | P(Pad::LeftBumper) => Gesture::Page(-1),
            K(Key::PageDown) | P(Pad::RightBumper) => Gesture::Page(1),
            K(Key::Enter | Key::NumpadEnter | Key::Space) | P(Pad::South) => Gesture::Confirm,
            K(Key::Escape) | P(Pad::East) => Gesture::Back,
            _ => return None,
        };
        let repeats = matches!(gesture, Gesture::Move(_) | Gesture::Next(_) | Gesture::Erase);
        self.repeating = repeats.then_some((button, gesture, REPEAT.0));
        Some(gesture)
    }

    /// What the mouse or a finger did. Of several fingers, the latest to land counts.
    pub fn pointing(&mut self, event: DeviceEvent, is_new_finger: bool) -> Option<Gesture> {
        Some(match event {
            DeviceEvent::Pointer(at) => {
                self.pointer = at;
                Gesture::Hover(at)
            }
            DeviceEvent::Mouse(Mouse::Left, true) => Gesture::Press(self.pointer),
            DeviceEvent::Mouse(Mouse::Left, false) => Gesture::Release(true),
            DeviceEvent::Wheel(notches) => Gesture::Scroll(-notches.y * UNITS_PER_NOTCH),
            DeviceEvent::Touch(id, Some(at)) if is_new_finger => {
                self.finger = Some(id);
                Gesture::Press(at)
            }
            DeviceEvent::Touch(id, at) if self.finger == Some(id) => {
                at.map_or(Gesture::Release(false), Gesture::Hover)
            }
            DeviceEvent::FocusLost => Gesture::Cancel,
            _ => return None,
        })
    }

    /// Where the mouse is.
    pub fn mouse(&self) -> Vec2 {
        self.pointer
    }

    /// Stops a repeat, as when another screen opens.
    pub fn settle(&mut self) {
        self.repeating = None;
    }

    /// The gesture that a held button repeats after some more seconds.
    pub fn advance(&mut self, seconds: f32) -> Option<Gesture> {
        let (_, gesture, left) = self.repeating.as_mut()?;
        // A slow frame must not turn a brief press into a long one.
        *left -= seconds.min(REPEAT.1);
        (*left <= 0.0).then(|| {
            *left = REPEAT.1;
            *gesture
        })
    }
}
