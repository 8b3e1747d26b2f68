//! Adjusting a widget.

use super::{Anchor, Style, Tree};
use crate::words::{Wording, Words};
use crate::{Align, Sprite};
use glam::Vec2;

/// A widget that was just added. Chain onto it to adjust it.
///
/// Lengths are in the units of the engine's menus: the window is 540 tall at the normal text size.
pub struct Widget<'a> {
    pub(super) tree: &'a mut Tree,
    pub(super) wording: &'a Wording,
    pub(super) index: usize,
}

impl Widget<'_> {
    /// With false, it cannot be used, and nor can anything inside it.
    pub fn enabled(self, enabled: bool) -> Self {
        let end = self.tree.nodes[self.index].end as usize;
        self.tree.nodes[self.index..end].iter_mut().for_each(|node| node.enabled &= enabled);
        self
    }

    /// A second text: a button's price, or how a slider's value reads.
    pub fn detail(self, text: impl Words) -> Self {
        self.tree.nodes[self.index].detail = self.tree.write(text, self.wording);
        self
    }

    /// What speech and screen readers call it, where its label needs its surroundings to make sense.
    pub fn spoken(self, text: impl Words) -> Self {
        self.tree.nodes[self.index].spoken = self.tree.write(text, self.wording);
        self
    }

    /// Puts a widget that is inside no other at a side or corner of the screen.
    pub fn at(self, anchor: Anchor) -> Self {
        self.style(|style| style.anchor = anchor)
    }

    /// Gives it a width, as far as there is room.
    pub fn width(self, width: f32) -> Self {
        self.style(|style| style.width = usable(width))
    }

    /// Gives it a height.
    pub fn height(self, height: f32) -> Self {
        self.style(|style| style.height = usable(height))
    }

    /// Sets the size of its text. The usual one is 20.
    pub fn size(self, size: f32) -> Self {
        self.style(|style| style.size = usable(size))
    }

    /// Makes a label bold.
    pub fn bold(self) -> Self {
        self.style(|style| style.bold = true)
    }

    /// Leaves a menu's panel out, so that its widgets stand on the game.
    pub fn bare(self) -> Self {
        self.style(|style| style.bare = true)
    }

    /// Aligns a label's lines.
    pub fn align(self, align: Align) -> Self {
        self.style(|style| style.align = Some(align))
    }

    /// Gives a button or card a picture.
    pub fn icon(self, sprite: Sprite) -> Self {
        self.style(|style| style.icon = Some(sprite))
    }

    /// Gives a note an arrow.
    pub fn pointing(self, way: Vec2) -> Self {
        self.style(|style| style.pointing = way.try_normalize())
    }

    /// With true, marks a button as the one that is picked, such as in a list.
    pub fn selected(self, selected: bool) -> Self {
        self.style(|style| style.selected = selected)
    }

    /// With true, it is where the focus begins.
    pub fn first(self, first: bool) -> Self {
        self.style(|style| style.first = first)
    }

    /// Makes a button the one that Escape and the gamepad's right button press. They do not pause then.
    pub fn back(self) -> Self {
        self.style(|style| style.back = true)
    }

    /// How far one press moves a slider. The usual step is a tenth of its range.
    pub fn step(self, step: u32) -> Self {
        self.style(|style| style.step = Some(step.max(1)))
    }

    pub(super) fn style(self, change: impl FnOnce(&mut Style)) -> Self {
        change(&mut self.tree.nodes[self.index].style);
        self
    }
}

fn usable(length: f32) -> Option<f32> {
    (length > 0.0).then(|| length.min(1e4))
}
