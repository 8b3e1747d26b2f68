//! How much room each widget that holds no others needs.

use crate::{Look, Tools};
use firecrest_core::canvas::Type;
use firecrest_core::ui::{Kind, Node, Tree};
use firecrest_core::{Rect, Vec2, vec2};

pub(crate) const ROW: f32 = 36.0;
pub(crate) const GAP: f32 = 12.0;
pub(crate) const ICON: f32 = 28.0;
pub(crate) const ARROW: f32 = 22.0;
pub(crate) const KEY_PADDING: f32 = 7.0;
pub(crate) const CARD_BORDER: f32 = 6.0;
pub(crate) const SWITCH: Vec2 = vec2(46.0, 24.0);

/// The size of a second text, beside that of its label.
pub(crate) const DETAIL_SCALE: f32 = 0.8;

/// Lines longer than this many times the text's size are hard to read.
const LONGEST_LINE: f32 = 28.0;

/// One widget's text, measured.
#[derive(Clone, Copy)]
pub(crate) struct Measures {
    pub style: Type,
    /// Its label on one line, or on as many as it has line ends.
    pub label: Vec2,
    /// The width of its label's longest word.
    word: f32,
    /// The width of its detail, or of the widest that it can have.
    pub detail: f32,
    /// The width of its field, once that is lined up with those beside it.
    pub field: f32,
    pub padding: Vec2,
    /// The width of its icon, key or arrow, with the gap after it.
    pub lead: f32,
}

impl Measures {
    pub fn of(tree: &Tree, node: &Node, look: &Look, tools: &mut Tools) -> Self {
        let (size, padding) = match node.kind {
            Kind::Heading => (32.0, Vec2::ZERO),
            Kind::Label => (18.0, Vec2::ZERO),
            Kind::Note => (17.0, vec2(12.0, 5.0)),
            Kind::Card => (20.0, Vec2::splat(2.0 * CARD_BORDER)),
            Kind::Tab => (20.0, vec2(8.0, 4.0)),
            Kind::Button if tree.label(node).chars().count() == 1 => (20.0, vec2(2.0, 4.0)),
            _ => (20.0, vec2(16.0, 4.0)),
        };
        let reading = look.comfort.reading;
        let size = node.style.size.unwrap_or(size) * if reading { 1.1 } else { 1.0 };
        let style = Type::new(
            tools.content,
            look.theme.font,
            node.kind != Kind::Label || node.style.bold,
            size,
            reading,
        );
        let label = if node.kind.is_group() {
            Vec2::ZERO
        } else {
            tools.ruler.measure(tree.label(node), style, None)
        };
        let words = tree.label(node).split_whitespace().filter(|_| label.x > 0.0);
        let word = words.map(|word| tools.ruler.measure(word, style, None).x).fold(0.0, f32::max);
        let widths = tree.details(node).map(|detail| tools.ruler.measure(detail, style, None).x);
        let detail = widths.fold(0.0, f32::max);
        let field = match node.kind {
            Kind::Toggle(_) => SWITCH.x + GAP + 2.0 * size,
            Kind::Slider { .. } | Kind::Bar(_) => 130.0 + reading_width(detail, size) + GAP,
            Kind::Choice { .. } => detail + 2.0 * ARROW + GAP,
            Kind::Entry => 200.0,
            Kind::Button if detail > 0.0 => detail * DETAIL_SCALE,
            _ => 0.0,
        };
        let lead = match node.kind {
            Kind::Note if detail > 0.0 => detail + 2.0 * KEY_PADDING + 8.0,
            Kind::Note if node.style.pointing.is_some() => ARROW + 4.0,
            Kind::Button if node.style.icon.is_some() => ICON + 8.0,
            _ => 0.0,
        };
        Self { style, label, word, detail, field, padding, lead }
    }

    /// Whether a widget of some width is too narrow for its field to stand beside its label.
    pub fn stacks_in(&self, width: f32) -> bool {
        let least_label = self.label.x.min(self.word.max(4.0 * self.style.size));
        self.field > 0.0
            && self.label.x > 0.0
            && width + 1.0 < least_label + self.beside_label(self.field)
    }

    /// The width of its field in a widget of some width.
    pub fn field_in(&self, width: f32) -> f32 {
        let is_alone = self.stacks_in(width) || (self.label.x == 0.0 && self.field > 0.0);
        if is_alone { (width - 2.0 * self.padding.x).max(0.0) } else { self.field }
    }

    /// Its label's type in a widget of some width, and where that wraps if it must. The letters get
    /// somewhat smaller before a word is broken.
    pub fn label_in(&self, width: f32) -> (Type, Option<f32>) {
        let room = width - self.beside_label(if self.stacks_in(width) { 0.0 } else { self.field });
        if room + 1.0 >= self.label.x {
            return (self.style, None);
        }
        let size = self.style.size * ((room - 2.0) / self.word).clamp(0.55, 1.0);
        (Type { size, ..self.style }, Some(room.max(size).floor()))
    }

    fn beside_label(&self, field: f32) -> f32 {
        2.0 * self.padding.x
            + self.lead
            + field
            + if field > 0.0 && self.label.x > 0.0 { GAP } else { 0.0 }
    }

    /// The least and the greatest width that it can make use of.
    pub fn widths(&self, node: &Node, tools: &Tools) -> (f32, f32) {
        match (node.kind, node.style.icon) {
            (Kind::Picture, Some(sprite)) => {
                let own = tools.content.size(sprite);
                (0.0, node.style.height.map_or(own.x, |height| own.x * height / own.y.max(1.0)))
            }
            (Kind::Card, _) => (80.0, 200.0),
            _ => {
                let least =
                    self.word.min(4.0 * self.style.size) + self.beside_label(self.field / 2.0);
                let most = self.label.x.min(LONGEST_LINE * self.style.size)
                    + self.beside_label(self.field);
                (least.ceil(), most.ceil())
            }
        }
    }

    /// Its height at a width.
    pub fn height(&self, tree: &Tree, node: &Node, width: f32, tools: &mut Tools) -> f32 {
        let mut wrapped = |text, style, wrap| tools.ruler.measure(text, style, wrap).y;
        let (style, wrap) = self.label_in(width);
        let text = wrap.map_or(self.label.y, |_| wrapped(tree.label(node), style, wrap));
        match (node.kind, node.style.icon) {
            (Kind::Picture, Some(sprite)) => {
                let own = tools.content.size(sprite);
                own.y * width / own.x.max(1.0)
            }
            (Kind::Card, _) => {
                let (style, room) = (self.detail_style(), (width - 2.0 * self.padding.x).max(1.0));
                let detail = if self.detail > 0.0 {
                    wrapped(tree.detail(node), style, Some(room))
                } else {
                    0.0
                };
                card_window(Rect::at(Vec2::ZERO, Vec2::splat(width))).max.y
                    + text
                    + detail
                    + 2.5 * CARD_BORDER
            }
            (Kind::Label | Kind::Heading | Kind::Note, _) => text + 2.0 * self.padding.y,
            _ if self.stacks_in(width) => text + self.padding.y + ROW,
            _ => (text + 2.0 * self.padding.y).max(ROW),
        }
        .ceil()
    }

    pub fn detail_style(&self) -> Type {
        Type { size: self.style.size * DETAIL_SCALE, ..self.style }
    }
}

/// The room for a slider's or bar's value, which must not change as the value does.
pub(crate) fn reading_width(detail: f32, size: f32) -> f32 {
    (detail * DETAIL_SCALE).max(2.4 * size)
}

/// The part of a card that shows its picture.
pub(crate) fn card_window(card: Rect) -> Rect {
    let width = (card.size().x - 2.0 * CARD_BORDER).max(0.0);
    Rect::at(card.min + CARD_BORDER, vec2(width, width * 9.0 / 16.0))
}

/// How far along a widget's value is, from 0 to 1.
pub(crate) fn share(kind: Kind) -> f32 {
    match kind {
        Kind::Bar(share) => share,
        Kind::Toggle(on) => on.into(),
        Kind::Slider { value, min, max } => {
            value.abs_diff(min) as f32 / max.abs_diff(min).max(1) as f32
        }
        _ => 0.0,
    }
}
