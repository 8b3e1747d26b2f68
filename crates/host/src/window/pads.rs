//! From gilrs's events to the engine's.

use firecrest_core::Pad;
use firecrest_core::input::DeviceEvent;
use gilrs::{Axis, Button, EventType, GamepadId, Gilrs};

pub(super) struct Pads {
    /// Where gamepads cannot be read at all, the game runs without.
    gilrs: Option<Gilrs>,
    /// Those that were there from the start, for which gilrs has no event.
    unannounced: Vec<GamepadId>,
}

impl Pads {
    pub fn new() -> Self {
        let gilrs = Gilrs::new().ok();
        Self {
            unannounced: gilrs.iter().flat_map(Gilrs::gamepads).map(|(id, _)| id).collect(),
            gilrs,
        }
    }

    pub fn poll(&mut self, mut handle: impl FnMut(DeviceEvent)) {
        let Some(gilrs) = &mut self.gilrs else { return };
        let number = |id: GamepadId| usize::from(id) as u32;
        let connected = |gilrs: &Gilrs, id| {
            DeviceEvent::PadConnected(number(id), u128::from_le_bytes(gilrs.gamepad(id).uuid()))
        };
        self.unannounced.drain(..).for_each(|id| handle(connected(gilrs, id)));
        while let Some(gilrs::Event { id, event, .. }) = gilrs.next_event() {
            let mut push = |control, amount| handle(DeviceEvent::Pad(number(id), control, amount));
            match event {
                EventType::ButtonChanged(button, amount, _) => {
                    control(button).into_iter().for_each(|c| push(c, amount))
                }
                EventType::AxisChanged(axis, amount, _) => {
                    if let Some((negative, positive)) = directions(axis) {
                        push(negative, -amount);
                        push(positive, amount);
                    }
                }
                EventType::Connected => handle(connected(gilrs, id)),
                EventType::Disconnected => handle(DeviceEvent::PadLost(number(id))),
                _ => {}
            }
        }
    }
}

/// In gilrs, up is positive.
fn directions(axis: Axis) -> Option<(Pad, Pad)> {
    Some(match axis {
        Axis::LeftStickX => (Pad::StickLeft, Pad::StickRight),
        Axis::LeftStickY => (Pad::StickDown, Pad::StickUp),
        Axis::RightStickX => (Pad::AimLeft, Pad::AimRight),
        Axis::RightStickY => (Pad::AimDown, Pad::AimUp),
        _ => return None,
    })
}

fn control(button: Button) -> Option<Pad> {
    Some(match button {
        Button::South => Pad::South,
        Button::East => Pad::East,
        Button::West => Pad::West,
        Button::North => Pad::North,
        Button::DPadLeft => Pad::Left,
        Button::DPadRight => Pad::Right,
        Button::DPadUp => Pad::Up,
        Button::DPadDown => Pad::Down,
        Button::LeftThumb => Pad::StickPress,
        Button::RightThumb => Pad::AimPress,
        Button::LeftTrigger => Pad::LeftBumper,
        Button::RightTrigger => Pad::RightBumper,
        Button::LeftTrigger2 => Pad::LeftTrigger,
        Button::RightTrigger2 => Pad::RightTrigger,
        Button::Select => Pad::Select,
        Button::Start => Pad::Start,
        _ => return None,
    })
}
