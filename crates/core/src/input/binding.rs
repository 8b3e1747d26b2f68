//! The controls that an action has now, which a player may have changed.

use super::{Action, Key, Mouse, Pad, Slide};
use crate::Rect;
use serde::{Deserialize, Serialize};

/// Where the four standard directions are touched. Their corners overlap, for diagonals.
const TOUCH_CROSS: [(Action, Rect); 4] = [
    (Action::LEFT, Rect::new(0.0, 0.46, 0.11, 0.54)),
    (Action::RIGHT, Rect::new(0.19, 0.46, 0.11, 0.54)),
    (Action::UP, Rect::new(0.0, 0.46, 0.3, 0.2)),
    (Action::DOWN, Rect::new(0.0, 0.8, 0.3, 0.2)),
];

/// Something to press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Button {
    Key(Key),
    Mouse(Mouse),
    Pad(Pad),
}

/// The controls of one action.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Binding {
    /// The first player's keys, and the second's.
    pub keys: [Vec<Key>; 2],
    /// On each player's own gamepad.
    pub pad: Vec<Pad>,
    /// A mouse button.
    pub mouse: Option<Mouse>,
    /// The part of the window that a finger holds, from 0 to 1.
    #[serde(skip)]
    pub touch: Option<Rect>,
    /// With this, that part is no button: a finger that lands there slides.
    #[serde(skip)]
    pub slide: Option<Slide>,
    /// Whether a finger anywhere else holds it.
    #[serde(skip)]
    pub tap: bool,
}

impl Binding {
    /// Those that some actions begin with. Each can be reached by touch, unless it declines.
    pub fn defaults(actions: &[Action]) -> Vec<Self> {
        let mut places = (0u8..).map(|count| {
            let (column, row) = (f32::from(count % 3), f32::from(count / 3 % 4));
            Rect::new(0.86 - 0.14 * column, 0.78 - 0.22 * row, 0.14, 0.22)
        });
        let binding = |action: &Action| {
            let tap = action.touch.is_none() && action.mouse == Some(Mouse::Left);
            let cross = TOUCH_CROSS.iter().find(|way| way.0.id == action.id).map(|way| way.1);
            let touch = if tap { None } else { action.touch.or(cross).or_else(|| places.next()) };
            Self {
                keys: action.keys.map(<[Key]>::to_vec),
                pad: action.pad.to_vec(),
                mouse: action.mouse,
                touch: touch.filter(|area| area.size().min_element() > 0.0),
                slide: action.slide,
                tap,
            }
        };
        actions.iter().map(binding).collect()
    }

    /// Its keys, mouse button and gamepad controls.
    pub fn buttons(&self) -> impl Iterator<Item = Button> {
        let keys = self.keys.iter().flatten().copied().map(Button::Key);
        keys.chain(self.mouse.map(Button::Mouse)).chain(self.pad.iter().copied().map(Button::Pad))
    }

    /// Takes a button away.
    pub fn remove(&mut self, button: Button) {
        self.keys.iter_mut().for_each(|keys| keys.retain(|&key| Button::Key(key) != button));
        self.pad.retain(|&pad| Button::Pad(pad) != button);
        self.mouse.take_if(|mouse| Button::Mouse(*mouse) == button);
    }
}
