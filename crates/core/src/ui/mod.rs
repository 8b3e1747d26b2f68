//! Widgets. A game describes them from its state, and what a player does with one comes back to
//! `update` as a command.
//!
//! The input holds only which widget was used, and how. The tick builds the tree again to find the
//! command, so a disabled widget or a value out of range does nothing, whoever sent it.

mod tree;
mod widget;

pub use tree::{Anchor, Kind, Node, Style, Tree};
pub use widget::Widget;

use crate::handle::name_hash;
use crate::words::{Wording, Words, fitted};
use crate::{Clock, Content, Sprite};
use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};
use std::any::Any;
use std::ops::RangeInclusive;

/// The most bytes of text that an entry takes.
pub const MOST_TEXT: usize = 96;

/// One use of one widget, as input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Use {
    /// The widget's [`Node::id`].
    pub widget: u32,
    /// The new value of a slider, toggle or choice.
    pub value: i32,
    /// The new text of an entry.
    pub text: ArrayString<MOST_TEXT>,
}

impl Use {
    /// Of the widget that has this label in the game's source, after `earlier` others that have it.
    pub fn of(label: &str, earlier: u32) -> Self {
        Self { widget: tree::id(name_hash(label), earlier), ..Self::default() }
    }

    /// The same use, with a text that is cut to fit.
    pub fn with_text(self, text: &str) -> Self {
        Self { text: fitted(text), ..self }
    }
}

/// Builds a tree of widgets. Those at the top are stacked in the middle of the screen, unless they
/// are put [`at`](Widget::at) another place.
pub struct Ui<'a> {
    /// The game's maps and other content.
    pub content: &'a Content,
    /// The seat that the widgets are for. On a screen that several people share it is 0.
    pub seat: u8,
    tree: &'a mut Tree,
    wording: &'a Wording,
    ticks: u32,
    parent: Option<u32>,
    used: Option<&'a Use>,
    command: Option<(usize, Box<dyn Any>)>,
}

impl<'a> Ui<'a> {
    /// Empties a tree, to fill it again.
    pub fn new(tree: &'a mut Tree, content: &'a Content, wording: &'a Wording, ticks: u32) -> Self {
        tree.clear();
        Self { content, seat: 0, tree, wording, ticks, parent: None, used: None, command: None }
    }

    pub(crate) fn of_seat(self, seat: u8) -> Self {
        Self { seat, ..self }
    }

    /// Builds the tree, and gives the command that a use of one of its widgets makes.
    pub fn command_of(
        mut self,
        used: &'a Use,
        build: impl FnOnce(&mut Self),
    ) -> Option<Box<dyn Any>> {
        self.used = Some(used);
        build(&mut self);
        let (index, command) = self.command?;
        self.tree.nodes[index].enabled.then_some(command)
    }

    /// Text, which wraps.
    pub fn label(&mut self, text: impl Words) -> Widget<'_> {
        self.add(Kind::Label, text)
    }

    /// A title.
    pub fn heading(&mut self, text: impl Words) -> Widget<'_> {
        self.add(Kind::Heading, text)
    }

    /// Text on a small panel of its own, to be read over a game. Its `detail` is shown as a key.
    pub fn note(&mut self, text: impl Words) -> Widget<'_> {
        self.add(Kind::Note, text)
    }

    /// A picture, with what it says to someone who cannot see it.
    pub fn picture(&mut self, sprite: impl Into<Sprite>, description: impl Words) -> Widget<'_> {
        self.add(Kind::Picture, description).icon(sprite.into())
    }

    /// A square that a phone's camera reads as a text, such as a link.
    pub fn qr_code(&mut self, text: &str, description: impl Words) -> Widget<'_> {
        let picture = self.add(Kind::Picture, description).detail(format_args!("{text}"));
        picture.style(|style| style.qr_code = true).width(160.0).height(160.0)
    }

    /// A bar that is filled to a share from 0 to 1.
    pub fn bar(&mut self, label: impl Words, share: f32) -> Widget<'_> {
        let share = if share > 0.0 { share.min(1.0) } else { 0.0 };
        self.add(Kind::Bar(share), label).detail(format_args!("{:.0}%", share * 100.0))
    }

    /// A button that sends a command.
    pub fn button(&mut self, label: impl Words, command: impl Any) -> Widget<'_> {
        self.control(Kind::Button, label, |_| Some(command))
    }

    /// A large button, with room for its `icon` above its label.
    pub fn card(&mut self, label: impl Words, command: impl Any) -> Widget<'_> {
        self.control(Kind::Card, label, |_| Some(command))
    }

    /// A switch. The command is made from its new state.
    pub fn toggle<C: Any>(
        &mut self,
        label: impl Words,
        on: bool,
        command: impl FnOnce(bool) -> C,
    ) -> Widget<'_> {
        let toggle = self.control(Kind::Toggle(on), label, |used| Some(command(used.value != 0)));
        toggle.detail(if on { "On" } else { "Off" })
    }

    /// A slider. The command is made from its new value.
    pub fn slider<C: Any>(
        &mut self,
        label: impl Words,
        value: i32,
        range: RangeInclusive<i32>,
        command: impl FnOnce(i32) -> C,
    ) -> Widget<'_> {
        let (min, max) = (*range.start(), *range.end().max(range.start()));
        let kind = Kind::Slider { value: value.clamp(min, max), min, max };
        let command = |used: &Use| range.contains(&used.value).then(|| command(used.value));
        self.control(kind, label, command).detail(value)
    }

    /// One of several options, counted from 0. The command is made from the new one's number.
    pub fn choice<C: Any>(
        &mut self,
        label: impl Words,
        options: impl IntoIterator<Item: Words>,
        chosen: u32,
        command: impl FnOnce(u32) -> C,
    ) -> Widget<'_> {
        let (options, count) = self.tree.write_options(options, self.wording);
        let kind = Kind::Choice { chosen: chosen.min(count.saturating_sub(1)), count };
        let command =
            |used: &Use| u32::try_from(used.value).ok().filter(|&new| new < count).map(command);
        let choice = self.control(kind, label, command);
        choice.tree.nodes[choice.index].detail = options;
        choice
    }

    /// A line of text to type, on a keyboard or on the screen. The command is made from the new text.
    pub fn entry<C: Any>(
        &mut self,
        label: impl Words,
        text: &str,
        command: impl FnOnce(String) -> C,
    ) -> Widget<'_> {
        let command = |used: &Use| {
            (!used.text.contains(char::is_control)).then(|| command(used.text.to_string()))
        };
        self.control(Kind::Entry, label, command).detail(format_args!("{text}"))
    }

    /// Widgets one under another, on a panel that scrolls if it must.
    pub fn panel(&mut self, inside: impl FnOnce(&mut Ui)) -> Widget<'_> {
        self.group(Kind::Panel, "", inside)
    }

    /// A panel that takes the keys and the gamepad from the game while it is shown.
    pub fn menu(&mut self, inside: impl FnOnce(&mut Ui)) -> Widget<'_> {
        self.group(Kind::Menu, "", inside)
    }

    /// Widgets one under another.
    pub fn column(&mut self, inside: impl FnOnce(&mut Ui)) -> Widget<'_> {
        self.group(Kind::Column, "", inside)
    }

    /// Widgets side by side, on more lines if they do not fit.
    pub fn row(&mut self, inside: impl FnOnce(&mut Ui)) -> Widget<'_> {
        self.group(Kind::Row, "", inside)
    }

    /// Widgets row by row, in columns that line up.
    pub fn grid(&mut self, columns: u8, inside: impl FnOnce(&mut Ui)) -> Widget<'_> {
        self.group(Kind::Grid(columns.max(1)), "", inside)
    }

    /// Widgets one under another, which scroll while what is around them stays.
    pub fn list(&mut self, inside: impl FnOnce(&mut Ui)) -> Widget<'_> {
        self.group(Kind::List, "", inside)
    }

    /// Pages of which one is shown. Call [`tab`](Self::tab) inside for each.
    pub fn tabs(&mut self, inside: impl FnOnce(&mut Ui)) -> Widget<'_> {
        self.group(Kind::Tabs, "", inside)
    }

    /// One page of [`tabs`](Self::tabs).
    pub fn tab(&mut self, label: impl Words, inside: impl FnOnce(&mut Ui)) {
        self.add(Kind::Tab, &label);
        self.group(Kind::Page, &label, inside);
    }

    fn add(&mut self, kind: Kind, label: impl Words) -> Widget<'_> {
        let index = self.tree.add(kind, label, self.parent, self.wording);
        self.widget(index)
    }

    fn widget(&mut self, index: usize) -> Widget<'_> {
        Widget { tree: self.tree, wording: self.wording, index }
    }

    fn control<C: Any>(
        &mut self,
        kind: Kind,
        label: impl Words,
        command: impl FnOnce(&Use) -> Option<C>,
    ) -> Widget<'_> {
        let index = self.add(kind, label).index;
        if let Some(used) = self.used.filter(|used| used.widget == self.tree.nodes[index].id) {
            self.command = command(used).map(|command| (index, Box::new(command) as _));
        }
        self.widget(index)
    }

    fn group(&mut self, kind: Kind, label: impl Words, inside: impl FnOnce(&mut Ui)) -> Widget<'_> {
        let index = self.add(kind, label).index;
        let outer = self.parent.replace(index as u32);
        inside(self);
        (self.parent, self.tree.nodes[index].end) = (outer, self.tree.nodes.len() as u32);
        self.widget(index)
    }
}

impl Clock for Ui<'_> {
    fn ticks(&self) -> u32 {
        self.ticks
    }
}
