//! Widgets as plain data, for layout, painting, screen readers and tests.
#![expect(clippy::disallowed_types, reason = "the map is never iterated")]

use crate::handle::name_hash;
use crate::words::{Wording, Words};
use crate::{Align, Sprite};
use glam::{Vec2, vec2};
use std::collections::HashMap;
use std::ops::Range;

/// Ends each of a choice's options in the tree's text.
const OPTION_END: char = '\0';

/// A side or corner of the screen, or its middle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
#[rustfmt::skip]
pub enum Anchor {
    TopLeft, Top, TopRight,
    Left, #[default] Center, Right,
    BottomLeft, Bottom, BottomRight,
}

impl Anchor {
    /// Its place, with the screen measured from 0 to 1.
    pub fn share(self) -> Vec2 {
        vec2(f32::from(self as u8 % 3), f32::from(self as u8 / 3)) / 2.0
    }
}

/// What a widget is, with its value.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each is described by the method of `Ui` that adds it")]
pub enum Kind {
    Label,
    Heading,
    Note,
    Picture,
    Bar(f32),
    Button,
    Card,
    Toggle(bool),
    Slider {
        value: i32,
        min: i32,
        max: i32,
    },
    Choice {
        chosen: u32,
        count: u32,
    },
    Entry,
    Panel,
    Menu,
    Column,
    Row,
    Grid(u8),
    List,
    Tabs,
    /// Followed by its page.
    Tab,
    Page,
}

impl Kind {
    /// Whether a player can use it.
    pub fn is_control(self) -> bool {
        matches!(self, Self::Button | Self::Card | Self::Tab)
            || (self.has_field() && !matches!(self, Self::Bar(_)))
    }

    /// Whether it shows a value in a field to the right of its label.
    pub fn has_field(self) -> bool {
        matches!(
            self,
            Self::Bar(_)
                | Self::Toggle(_)
                | Self::Slider { .. }
                | Self::Choice { .. }
                | Self::Entry
        )
    }

    /// Whether it holds other widgets.
    pub fn is_group(self) -> bool {
        self.scrolls() || matches!(self, Self::Column | Self::Row | Self::Grid(_) | Self::Tabs)
    }

    /// Whether it scrolls when what it holds is too tall.
    pub fn scrolls(self) -> bool {
        matches!(self, Self::Panel | Self::Menu | Self::List | Self::Page)
    }
}

/// How a widget was adjusted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[expect(missing_docs, reason = "each is described by the method of `Widget` that sets it")]
pub struct Style {
    pub anchor: Anchor,
    pub width: Option<f32>,
    pub height: Option<f32>,
    pub size: Option<f32>,
    pub bold: bool,
    pub bare: bool,
    pub align: Option<Align>,
    pub icon: Option<Sprite>,
    pub pointing: Option<Vec2>,
    pub selected: bool,
    pub first: bool,
    pub back: bool,
    pub qr_code: bool,
    pub step: Option<u32>,
}

/// One widget.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// From its label in the game's source and the number of its namesakes before it, so it is the
    /// same in every language and from tick to tick.
    pub id: u32,
    /// What it is.
    pub kind: Kind,
    /// The index of the group that it is in.
    pub parent: Option<u32>,
    /// The index after the last widget inside it.
    pub end: u32,
    /// Whether it can be used.
    pub enabled: bool,
    /// How it was adjusted.
    pub style: Style,
    label: Range<usize>,
    pub(super) detail: Range<usize>,
    pub(super) spoken: Range<usize>,
}

/// Widgets in reading order, each group followed by what it holds. Reuse it to allocate nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Tree {
    /// The widgets.
    pub nodes: Vec<Node>,
    text: String,
    namesakes: HashMap<u64, u32>,
}

impl Default for Tree {
    fn default() -> Self {
        let (nodes, text) = (Vec::with_capacity(64), String::with_capacity(1024));
        Self { nodes, text, namesakes: HashMap::with_capacity(64) }
    }
}

pub(super) fn id(identity: u64, earlier: u32) -> u32 {
    xxhash_rust::xxh3::xxh3_64_with_seed(&identity.to_le_bytes(), earlier.into()) as u32
}

impl Tree {
    /// A widget's label, in the player's language.
    pub fn label(&self, node: &Node) -> &str {
        &self.text[node.label.clone()]
    }

    /// Its value as text, or its second text.
    pub fn detail(&self, node: &Node) -> &str {
        let chosen = if let Kind::Choice { chosen, .. } = node.kind { chosen } else { 0 };
        self.details(node).nth(chosen as usize).unwrap_or("")
    }

    /// Each detail that a choice can show, or the one that another widget has.
    pub fn details(&self, node: &Node) -> impl Iterator<Item = &str> {
        self.text[node.detail.clone()].split_terminator(OPTION_END)
    }

    /// What speech and screen readers call it.
    pub fn spoken(&self, node: &Node) -> &str {
        if node.spoken.is_empty() { self.label(node) } else { &self.text[node.spoken.clone()] }
    }

    /// The index of the widget with an id.
    pub fn index_of(&self, id: u32) -> Option<usize> {
        self.nodes.iter().position(|node| node.id == id)
    }

    /// The indices of the widgets directly inside a group, or of those at the top.
    pub fn children(&self, group: Option<usize>) -> impl Iterator<Item = usize> + Clone {
        let (first, end) =
            group.map_or((0, self.nodes.len()), |at| (at + 1, self.nodes[at].end as usize));
        let inside = move |index: usize| (index < end).then_some(index);
        std::iter::successors(inside(first), move |&index| inside(self.nodes[index].end as usize))
    }

    /// A widget's index, and then those of the groups around it.
    pub fn outwards(&self, index: usize) -> impl Iterator<Item = usize> + Clone {
        std::iter::successors(Some(index), |&index| self.nodes[index].parent.map(|up| up as usize))
    }

    pub(super) fn clear(&mut self) {
        self.nodes.clear();
        self.text.clear();
        self.namesakes.clear();
    }

    pub(super) fn write(&mut self, words: impl Words, wording: &Wording) -> Range<usize> {
        let start = self.text.len();
        words.write(wording, &mut self.text);
        start..self.text.len()
    }

    pub(super) fn write_options(
        &mut self,
        options: impl IntoIterator<Item: Words>,
        wording: &Wording,
    ) -> (Range<usize>, u32) {
        let (start, mut count) = (self.text.len(), 0);
        for option in options {
            self.write(option, wording);
            self.text.push(OPTION_END);
            count += 1;
        }
        (start..self.text.len(), count)
    }

    pub(super) fn add(
        &mut self,
        kind: Kind,
        words: impl Words,
        parent: Option<u32>,
        wording: &Wording,
    ) -> usize {
        let label = self.write(&words, wording);
        let identity = words.identity().unwrap_or_else(|| name_hash(&self.text[label.clone()]));
        // A heading must not change the id of the button that has the same words.
        let identity = if kind.is_control() && kind != Kind::Tab { identity } else { !identity };
        let earlier = *self.namesakes.entry(identity).and_modify(|count| *count += 1).or_insert(0);
        let (id, end, style) =
            (id(identity, earlier), self.nodes.len() as u32 + 1, Style::default());
        self.nodes.push(Node {
            id,
            kind,
            parent,
            end,
            enabled: true,
            style,
            label,
            detail: 0..0,
            spoken: 0..0,
        });
        self.nodes.len() - 1
    }
}
