//! A game's actions and the engine's own, with the controls that a player has given them.

use firecrest_core::input::{Binding, Button};
use firecrest_core::{About, Action, Key, Pad, Rect};
use std::collections::BTreeMap;

pub(crate) const PAUSE: Action =
    Action::new("Pause").keys(&[Key::Escape]).pad(&[Pad::Start]).no_touch();
pub(crate) const REWIND: Action =
    Action::new("Rewind").keys(&[Key::Backspace]).pad(&[Pad::LeftBumper]).no_touch();

/// Moves the keys between the game and its widgets.
pub(crate) const WIDGETS: Action =
    Action::new("Buttons on screen").keys(&[Key::Tab]).pad(&[Pad::Select]).no_touch();

const OWN: [Action; 3] = [PAUSE, REWIND, WIDGETS];

/// Which of an action's controls are meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    /// The first player's keys and the mouse. In a game for one, all its keys.
    Keys,
    /// The second player's keys.
    SecondKeys,
    /// The gamepad.
    Pad,
}

/// One cell of the table of controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub(crate) action: usize,
    pub(crate) column: Column,
}

pub(crate) struct Keymap {
    /// The game's, and then the engine's.
    pub actions: Vec<Action>,
    pub bindings: Vec<Binding>,
    defaults: Vec<Binding>,
    /// Whether two people can share the keyboard.
    pub shared: bool,
}

impl Keymap {
    pub fn new(about: &About, changed: &BTreeMap<String, Binding>) -> Self {
        let actions = [&about.actions[..], &OWN].concat();
        let mut defaults = Binding::defaults(&actions);
        // Where the game wants one of the engine's controls it has it, but there is always a way to pause.
        let (game, own) = defaults.split_at_mut(about.actions.len());
        for button in game.iter().flat_map(Binding::buttons) {
            own[1..].iter_mut().for_each(|binding| binding.remove(button));
        }
        let shared =
            *about.players.end() > 1 && game.iter().any(|binding| !binding.keys[1].is_empty());
        let mut keymap = Self { actions, bindings: defaults.clone(), defaults, shared };
        for index in 0..keymap.actions.len() {
            if let Some(Binding { keys, pad, mouse, .. }) =
                changed.get(&keymap.stored_name(index)).cloned()
            {
                keymap.bindings[index] = Binding { keys, pad, mouse, ..keymap.defaults[index] };
            }
        }
        keymap
    }

    pub fn game_actions(&self) -> usize {
        self.actions.len() - OWN.len()
    }

    fn stored_name(&self, index: usize) -> String {
        format!(
            "{}{}",
            if index < self.game_actions() { "" } else { "firecrest/" },
            self.actions[index].name
        )
    }

    /// Only these are stored, so that the others follow a later version's defaults.
    pub fn changed(&self) -> BTreeMap<String, Binding> {
        let changed =
            (0..self.actions.len()).filter(|&index| self.bindings[index] != self.defaults[index]);
        changed.map(|index| (self.stored_name(index), self.bindings[index].clone())).collect()
    }

    pub fn reset(&mut self) {
        self.bindings.clone_from(&self.defaults);
    }

    /// The game's own, with the touch buttons mirrored or not.
    pub fn for_game(&self, mirrored: bool) -> Vec<Binding> {
        let areas = || self.bindings.iter().filter_map(|binding| binding.touch);
        // Each side moves as a whole, so that Left stays to the left of Right.
        let moved = |area: Rect| {
            let side = areas()
                .filter(|other| (other.center().x < 0.5) == (area.center().x < 0.5))
                .fold(area, Rect::union);
            area.moved(
                firecrest_core::Vec2::X
                    * if mirrored { 1.0 - side.max.x - side.min.x } else { 0.0 },
            )
        };
        let own = self.bindings[..self.game_actions()].iter();
        own.map(|binding| Binding { touch: binding.touch.map(moved), ..binding.clone() }).collect()
    }

    /// Whether a button is one of the engine's actions.
    pub fn means(&self, button: Button, action: Action) -> bool {
        let mut own = self.actions.iter().zip(&self.bindings).skip(self.game_actions());
        own.any(|(own, binding)| {
            own.name == action.name && binding.buttons().any(|other| other == button)
        })
    }

    /// The actions that have a button.
    pub fn users(&self, button: Button) -> impl Iterator<Item = usize> {
        (0..self.actions.len())
            .filter(move |&index| self.bindings[index].buttons().any(|other| other == button))
    }

    /// Another action, or the other player's part of this one, that has a button already.
    pub fn rival(&self, cell: Cell, button: Button) -> Option<usize> {
        self.users(button)
            .find(|&index| index != cell.action || self.buttons(cell).all(|own| own != button))
    }

    pub fn buttons(&self, Cell { action, column }: Cell) -> impl Iterator<Item = Button> {
        let binding = &self.bindings[action];
        binding.buttons().filter(move |button| match *button {
            Button::Key(key) if self.shared => {
                column != Column::Pad && binding.keys[column as usize].contains(&key)
            }
            Button::Key(_) | Button::Mouse(_) => column == Column::Keys,
            Button::Pad(_) => column == Column::Pad,
        })
    }

    /// Gives a cell a button instead of those of its kind. With `take`, other actions lose it, and
    /// one that is left with nothing gets what this cell had.
    pub fn bind(&mut self, cell: Cell, button: Button, take: bool) {
        let alike =
            |other: &Button| std::mem::discriminant(other) == std::mem::discriminant(&button);
        let old: Vec<Button> =
            self.buttons(cell).filter(|old| alike(old) && *old != button).collect();
        old.iter().for_each(|&old| self.bindings[cell.action].remove(old));
        let cells = self.users(button).flat_map(|action| {
            [Column::Keys, Column::SecondKeys, Column::Pad].map(|column| Cell { action, column })
        });
        let losers: Vec<Cell> = cells
            .filter(|&other| (take || other == cell) && self.buttons(other).any(|b| b == button))
            .collect();
        for loser in losers {
            self.bindings[loser.action].remove(button);
            if loser != cell && self.buttons(loser).next().is_none() {
                old.iter().for_each(|&old| self.add(loser, old));
            }
        }
        self.add(cell, button);
    }

    fn add(&mut self, cell: Cell, button: Button) {
        let binding = &mut self.bindings[cell.action];
        match button {
            Button::Key(key) => {
                binding.keys[usize::from(cell.column == Column::SecondKeys)].push(key)
            }
            Button::Mouse(mouse) => binding.mouse = Some(mouse),
            Button::Pad(pad) => binding.pad.push(pad),
        }
    }
}
