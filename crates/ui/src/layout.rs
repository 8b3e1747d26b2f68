//! Where each widget goes, by taffy.

use crate::measure::Measures;
use crate::{Look, Tools};
use firecrest_core::ui::{Kind, Node, Tree};
use firecrest_core::{Rect, Vec2, vec2};
use std::mem::discriminant;
use taffy::prelude::{
    AlignContent, AlignItems, AvailableSpace, Display, FlexDirection, FlexWrap, Line, NodeId,
    Position, Size, Style, TaffyTree, auto, fr, length, line, minmax, percent,
};

const SCREEN_MARGIN: f32 = 10.0;
const PANEL_PADDING: f32 = 22.0;

/// Under this height, a list inside a panel would have next to no room, so the whole panel scrolls.
const CRAMPED: f32 = 380.0;

/// Under this width, words beside one another would be too small, so they go under one another.
const NARROW: f32 = 380.0;

/// Around a list's contents, so that a focused widget has room to grow and the scroll bar to show.
const LIST_PADDING: Vec2 = vec2(12.0, 4.0);

#[derive(Clone, Copy)]
pub(crate) struct Placed {
    /// Before any scrolling.
    pub rect: Rect,
    pub measures: Measures,
    /// How far it can scroll.
    pub overflow: f32,
    node: NodeId,
}

pub(crate) struct Layout {
    /// One for each node of the tree.
    pub boxes: Vec<Placed>,
    taffy: TaffyTree<usize>,
}

impl Default for Layout {
    fn default() -> Self {
        Self { boxes: Vec::with_capacity(64), taffy: TaffyTree::new() }
    }
}

/// The part of a scrolling group in which its contents show.
pub(crate) fn viewport(kind: Kind, rect: Rect) -> Rect {
    if matches!(kind, Kind::Panel | Kind::Menu) { rect.grown(-PANEL_PADDING / 2.0) } else { rect }
}

impl Layout {
    /// Whether it also suits a tree that differs from its own only in values and in texts of the
    /// same size, as when a score goes up.
    pub fn suits(&self, own: &Tree, other: &Tree, look: &Look, tools: &mut Tools) -> bool {
        let suits = |((old, new), placed): ((&Node, &Node), &Placed)| {
            let same_kind = old.kind == new.kind
                || (new.kind.has_field() && discriminant(&old.kind) == discriminant(&new.kind));
            let same_text =
                own.label(old) == other.label(new) && own.details(old).eq(other.details(new));
            let mut same_size = || {
                let (before, now) = (&placed.measures, Measures::of(other, new, look, tools));
                let wraps =
                    new.kind == Kind::Card || before.label_in(placed.rect.size().x).1.is_some();
                !wraps
                    && (now.label, now.detail, now.padding)
                        == (before.label, before.detail, before.padding)
            };
            same_kind
                && (old.parent, old.style) == (new.parent, new.style)
                && (same_text || same_size())
        };
        own.nodes.len() == other.nodes.len()
            && own.nodes.iter().zip(&other.nodes).zip(&self.boxes).all(suits)
    }

    pub fn compute(&mut self, tree: &Tree, look: &Look, tools: &mut Tools) {
        let area = look.area.grown(-SCREEN_MARGIN.min(look.area.size().min_element() / 4.0));
        let root = self.build(tree, look, area.size(), tools).expect("every node was just made");
        self.line_fields_up(tree);
        let space = Size { width: length(area.size().x), height: length(area.size().y) };
        let boxes = &self.boxes;
        let computed =
            self.taffy.compute_layout_with_measure(root, space, |inputs, _, index, style| {
                let measure = |known: Size<Option<f32>>, space: Size<AvailableSpace>| {
                    let Some(&mut index) =
                        index.filter(|index| !tree.nodes[**index].kind.is_group())
                    else {
                        return Size::ZERO;
                    };
                    let (node, measures) = (&tree.nodes[index], &boxes[index].measures);
                    let (least, most) = measures.widths(node, tools);
                    let width = known.width.unwrap_or(match space.width {
                        AvailableSpace::MinContent => least,
                        AvailableSpace::MaxContent => most,
                        AvailableSpace::Definite(room) => room.min(most),
                    });
                    Size { width, height: measures.height(tree, node, width, tools) }
                };
                taffy::compute_leaf_layout(inputs, style, |_, _| 0.0, measure)
            });
        computed.and_then(|()| self.read_back(tree, area.min)).expect("every node was just made");
    }

    fn build(
        &mut self,
        tree: &Tree,
        look: &Look,
        size: Vec2,
        tools: &mut Tools,
    ) -> taffy::TaffyResult<NodeId> {
        self.taffy.clear();
        self.boxes.clear();
        let size = Size { width: length(size.x), height: length(size.y) };
        let root = self.taffy.new_leaf(Style { size, ..Style::DEFAULT })?;
        let mut stacks = [None; 9];
        for (index, node) in tree.nodes.iter().enumerate() {
            let own = self.taffy.new_leaf_with_context(style_of(tree, index, look), index)?;
            let anchor = node.style.anchor;
            let parent = match (node.parent, stacks[anchor as usize]) {
                (Some(parent), _) => self.boxes[parent as usize].node,
                (None, Some(stack)) => stack,
                (None, None) => {
                    let stack = self.taffy.new_leaf(stack_style(anchor.share()))?;
                    self.taffy.add_child(root, stack)?;
                    *stacks[anchor as usize].insert(stack)
                }
            };
            self.taffy.add_child(parent, own)?;
            let measures = Measures::of(tree, node, look, tools);
            self.boxes.push(Placed { rect: Rect::default(), measures, overflow: 0.0, node: own });
        }
        Ok(root)
    }

    /// Gives the fields of a group one width, so that they begin under one another.
    fn line_fields_up(&mut self, tree: &Tree) {
        let groups =
            (0..tree.nodes.len()).filter(|&index| tree.nodes[index].kind.is_group()).map(Some);
        for group in groups.chain([None]) {
            let fields = tree.children(group).filter(|&index| tree.nodes[index].kind.has_field());
            let widest =
                fields.clone().map(|index| self.boxes[index].measures.field).fold(0.0, f32::max);
            let wide = fields.filter(|&index| !matches!(tree.nodes[index].kind, Kind::Toggle(_)));
            wide.for_each(|index| self.boxes[index].measures.field = widest);
        }
    }

    fn read_back(&mut self, tree: &Tree, corner: Vec2) -> taffy::TaffyResult<()> {
        for (index, node) in tree.nodes.iter().enumerate() {
            let taffy::Layout { location, size, .. } =
                *self.taffy.layout(self.boxes[index].node)?;
            let parent = node.parent.map(|parent| parent as usize);
            let origin = parent.map_or(corner, |parent| self.boxes[parent].rect.min);
            let rect =
                Rect::at(origin + vec2(location.x, location.y), vec2(size.width, size.height));
            self.boxes[index].rect = rect;
            if let Some(parent) = parent.filter(|&parent| tree.nodes[parent].kind.scrolls()) {
                let outer = &mut self.boxes[parent];
                let beyond = rect.max.y + padding(tree.nodes[parent].kind).y - outer.rect.max.y;
                outer.overflow = outer.overflow.max(if beyond > 1.5 { beyond } else { 0.0 });
            }
        }
        Ok(())
    }
}

fn padding(kind: Kind) -> Vec2 {
    match kind {
        Kind::Panel | Kind::Menu => Vec2::splat(PANEL_PADDING),
        Kind::List | Kind::Page => LIST_PADDING,
        _ => Vec2::ZERO,
    }
}

/// Fills the screen, and gathers what it holds at one of its sides.
fn stack_style(side: Vec2) -> Style {
    let [x, y] = (side * 2.0).to_array().map(|third| third as usize);
    Style {
        position: Position::Absolute,
        size: percent(1.0),
        flex_direction: FlexDirection::Column,
        align_items: [AlignItems::START, AlignItems::CENTER, AlignItems::END][x],
        justify_content: [AlignContent::START, AlignContent::CENTER, AlignContent::END][y],
        gap: length(6.0),
        ..Style::DEFAULT
    }
}

fn style_of(tree: &Tree, index: usize, look: &Look) -> Style {
    let node = &tree.nodes[index];
    let parent = node.parent.map(|parent| parent as usize);
    let outer = parent.map(|parent| tree.nodes[parent].kind);
    let gives_way =
        |node: &Node| matches!(node.kind, Kind::List | Kind::Tabs) && look.area.size().y > CRAMPED;
    let shrinks = tree.nodes[index..node.end as usize].iter().any(gives_way)
        || (outer.is_none() && node.kind.scrolls());
    let Vec2 { x, y } = padding(node.kind);
    let mut style = Style {
        flex_direction: FlexDirection::Column,
        flex_shrink: shrinks.into(),
        size: Size {
            width: node.style.width.map_or(auto(), length),
            height: node.style.height.map_or(auto(), length),
        },
        min_size: length(0.0),
        max_size: Size { width: percent(1.0), height: auto() },
        padding: taffy::Rect {
            left: length(x),
            right: length(x),
            top: length(y),
            bottom: length(y),
        },
        gap: length(4.0),
        ..Style::DEFAULT
    };
    let narrow = look.area.size().x < NARROW;
    let even = |count: usize| vec![minmax(length(0.0), fr(1.0)); count];
    match node.kind {
        Kind::Menu => {
            style.min_size.width =
                length(340f32.min(look.area.size().x - 2.0 * SCREEN_MARGIN).max(0.0))
        }
        Kind::List => style.min_size.height = length(48.0),
        // A picture gives way before anything has to scroll.
        Kind::Picture if parent.is_none() => style.flex_shrink = 1000.0,
        Kind::Picture => style.align_self = Some(AlignItems::CENTER),
        Kind::Heading => style.margin.bottom = length(6.0),
        Kind::Row => {
            (style.flex_direction, style.flex_wrap, style.gap) =
                (FlexDirection::Row, FlexWrap::Wrap, length(6.0));
            (style.justify_content, style.align_items) = (AlignContent::CENTER, AlignItems::CENTER);
        }
        Kind::Grid(columns) => {
            let has_controls =
                tree.children(Some(index)).any(|child| tree.nodes[child].kind.is_control());
            let columns = if narrow && has_controls && columns <= 4 { 1 } else { columns };
            // Text makes a table, whose columns are as wide as they need. Buttons alone are all alike.
            let is_table =
                tree.children(Some(index)).any(|child| !tree.nodes[child].kind.is_control());
            let is_gallery =
                tree.children(Some(index)).any(|child| tree.nodes[child].kind == Kind::Card);
            let gap = if is_gallery {
                vec2(12.0, 12.0)
            } else {
                vec2(if is_table { 14.0 } else { 4.0 }, 4.0)
            };
            (style.display, style.gap) =
                (Display::Grid, Size { width: length(gap.x), height: length(gap.y) });
            style.align_items = if is_table { AlignItems::CENTER } else { AlignItems::STRETCH };
            style.grid_template_columns = if is_table {
                vec![minmax(length(0.0), auto()); columns.into()]
            } else {
                even(columns.into())
            };
        }
        Kind::Tabs => {
            (style.display, style.min_size.height) = (Display::Grid, length(110.0));
            let (columns, rows) = tab_rows(tree, index, narrow);
            style.grid_template_columns = vec![auto(); columns];
            style.grid_template_rows = [vec![auto(); rows], even(1)].concat();
        }
        // All pages lie on top of one another, so the tabs keep their size whichever is shown.
        Kind::Page => {
            let rows = parent.map_or(1, |tabs| tab_rows(tree, tabs, narrow).1);
            (style.grid_row, style.grid_column) =
                (line(rows as i16 + 1), Line { start: line(1), end: line(-1) });
        }
        _ => {}
    }
    if outer == Some(Kind::Row) {
        style.flex_grow = f32::from(node.kind.is_control() && node.style.width.is_none());
    }
    style
}

/// The columns and rows that some tabs take.
fn tab_rows(tree: &Tree, tabs: usize, narrow: bool) -> (usize, usize) {
    let count = tree.children(Some(tabs)).count().div_ceil(2).max(1);
    let columns = if narrow { count.min(2) } else { count };
    (columns, count.div_ceil(columns))
}
