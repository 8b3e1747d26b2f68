//! Brings a tree of widgets to life: layout, focus, scrolling, painting and reading aloud.
//!
//! All of this is presentation. What a player does leaves here as a [`Use`](firecrest_core::ui::Use).

mod editor;
mod focus;
mod gesture;
mod layout;
mod measure;
mod operate;
mod outline;
mod paint;
mod qr_code;

pub use gesture::{Gesture, Navigator};
pub use operate::Response;
pub use outline::{Item, Narrator};

use editor::Editor;
use firecrest_core::canvas::Ruler;
use firecrest_core::ui::{Kind, Tree};
use firecrest_core::words::Wording;
use firecrest_core::{Comfort, Content, Filter, Rect, Theme, Vec2, math};
use layout::Layout;
use operate::Grip;

/// An animation covers about two thirds of its way in this time.
const EASING_SECONDS: f32 = 0.05;

/// How widgets look, and where they go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    /// Colours, font and panels.
    pub theme: Theme,
    /// How pictures and panels are scaled.
    pub filter: Filter,
    /// What the player has asked of the picture.
    pub comfort: Comfort,
    /// The area that they are laid out in.
    pub area: Rect,
}

/// What laying widgets out takes.
pub struct Tools<'a> {
    /// The content that their pictures and font are in.
    pub content: &'a Content,
    /// The player's language.
    pub wording: &'a Wording,
    /// Measures their text.
    pub ruler: &'a mut dyn Ruler,
}

/// What is kept about one widget for as long as its id is in the tree.
#[derive(Clone, Copy, Default)]
struct State {
    id: u32,
    /// From 0 to 1, on their way to how things are.
    hover: f32,
    focus: f32,
    value: Option<f32>,
    scroll: f32,
    scroll_goal: f32,
    /// Of tabs: the id of the one that is shown.
    tab: Option<u32>,
    /// Where it is after scrolling, and the area that it can be seen in.
    rect: Rect,
    clip: Rect,
    /// False on the page of another tab.
    shown: bool,
}

/// One tree of widgets, as a player sees and uses it.
#[derive(Default)]
pub struct Widgets {
    tree: Tree,
    next_tree: Tree,
    look: Option<Look>,
    layout: Layout,
    /// One for each node of the tree.
    states: Vec<State>,
    old_states: Vec<State>,
    focus: Option<usize>,
    /// The id to focus on when the next tree comes.
    wanted_focus: Option<u32>,
    pointer: Option<Vec2>,
    grip: Option<Grip>,
    /// Whether the player has moved the keys from the game to widgets that are no menu.
    engaged: bool,
    editor: Option<Box<Editor>>,
    seconds: f32,
    revision: u32,
}

impl Widgets {
    /// Forgets the last screen. The next tree begins with its focus on a widget, or on its first.
    pub fn reset(&mut self, focus: Option<u32>) {
        (self.look, self.focus, self.wanted_focus) = (None, None, focus);
        (self.grip, self.editor, self.engaged, self.seconds) = (None, None, false, 0.0);
        self.states.clear();
        self.tree.nodes.clear();
    }

    /// Takes the tree as it is now. It is laid out again only if it has changed.
    pub fn show(&mut self, look: Look, tools: &mut Tools, fill: impl FnOnce(&mut Tree)) {
        fill(&mut self.next_tree);
        if self.look != Some(look) || self.next_tree != self.tree {
            let had_focus = self.focus.map(|index| (self.tree.nodes[index].id, index));
            std::mem::swap(&mut self.tree, &mut self.next_tree);
            let resized = self.look.replace(look) != Some(look);
            if resized || !self.layout.suits(&self.next_tree, &self.tree, &look, tools) {
                self.layout.compute(&self.tree, &look, tools);
            }
            self.carry_states_over();
            self.place();
            self.find_focus(had_focus, resized);
            self.revision = self.revision.wrapping_add(1);
        }
        let entry = |editor: &Editor| {
            self.tree.index_of(editor.entry).filter(|&at| self.tree.nodes[at].enabled)
        };
        self.editor.take_if(|editor| entry(editor).is_none());
        if let Some(editor) = &mut self.editor {
            editor.show(look, tools);
        }
    }

    /// Lets animations and scrolling go on.
    pub fn advance(&mut self, seconds: f32) {
        self.seconds += seconds;
        let calm = self.look.is_none_or(|look| look.comfort.reduced_motion);
        let left = if calm { 0.0 } else { math::exp(-seconds / EASING_SECONDS) };
        let ease = |value: f32, goal: f32| {
            if (value - goal).abs() < 0.004 { goal } else { goal + (value - goal) * left }
        };
        let hover = self.pointer.and_then(|at| self.control_at(at));
        let focus = self.focus.filter(|_| self.takes_keys());
        let mut scrolled = false;
        for (index, (state, node)) in self.states.iter_mut().zip(&self.tree.nodes).enumerate() {
            let value = measure::share(node.kind);
            state.hover = ease(state.hover, f32::from(hover == Some(index)));
            state.focus = ease(state.focus, f32::from(focus == Some(index)));
            state.value = Some(state.value.map_or(value, |old| ease(old, value)));
            scrolled |= state.scroll != state.scroll_goal;
            state.scroll = ease(state.scroll, state.scroll_goal);
        }
        if scrolled {
            self.place();
            self.revision = self.revision.wrapping_add(1);
        }
        if let Some(editor) = &mut self.editor {
            editor.widgets.advance(seconds);
        }
    }

    /// Whether keys and gamepads are for these widgets, and not for the game behind them.
    pub fn takes_keys(&self) -> bool {
        self.engaged
            || self.editor.is_some()
            || self.tree.nodes.iter().any(|node| node.kind == Kind::Menu)
    }

    /// Gives the keys to widgets that are no menu, or takes them back. Gives false if there are no such widgets.
    pub fn toggle_keys(&mut self) -> bool {
        let was_engaged = std::mem::take(&mut self.engaged);
        let toggles = self.focus.is_some() && !self.takes_keys();
        (self.engaged, self.revision) = (was_engaged != toggles, self.revision.wrapping_add(1));
        toggles
    }

    /// Whether there is anything to use.
    pub fn has_controls(&self) -> bool {
        self.focus.is_some()
    }

    /// Whether text is being typed.
    pub fn is_typing(&self) -> bool {
        self.editor.is_some()
    }

    /// The id of the widget that has the focus.
    pub fn focus(&self) -> Option<u32> {
        self.focus.map(|index| self.tree.nodes[index].id)
    }

    /// A number that changes whenever the [`outline`](Self::outline) may have.
    pub fn revision(&self) -> u32 {
        let editing = self.editor.as_ref().map_or(0, |editor| editor.widgets.revision);
        self.revision.wrapping_add(editing << 16)
    }

    /// For each card in turn, its window and the area that this can be seen in.
    pub fn card_windows(&self) -> impl Iterator<Item = [Rect; 2]> {
        let cards =
            self.tree.nodes.iter().zip(&self.states).filter(|(node, _)| node.kind == Kind::Card);
        cards.map(|(_, state)| [measure::card_window(state.rect.moved(self.slide())), state.clip])
    }

    /// The keyboard for an entry hides the widgets that it is for.
    fn front(&self) -> &Self {
        self.editor.as_ref().map_or(self, |editor| &editor.widgets)
    }

    fn carry_states_over(&mut self) {
        std::mem::swap(&mut self.states, &mut self.old_states);
        self.states.clear();
        // Widgets mostly keep their order, so each search begins where the last one ended.
        let mut next = 0;
        for node in &self.tree.nodes {
            let count = self.old_states.len();
            let old =
                (next..count).chain(0..next).find(|&index| self.old_states[index].id == node.id);
            next = old.map_or(next, |index| index + 1);
            self.states.push(
                old.map_or(State { id: node.id, ..State::default() }, |index| {
                    self.old_states[index]
                }),
            );
        }
        let gripped = self.grip.map(|grip| grip.widget);
        self.grip.take_if(|_| gripped.and_then(|id| self.tree.index_of(id)).is_none());
    }

    /// Works out where everything is, after scrolling, and which pages are shown.
    fn place(&mut self) {
        let everywhere = Rect::centered(Vec2::ZERO, Vec2::splat(1e6));
        for (index, node) in self.tree.nodes.iter().enumerate() {
            let (mut shift, mut clip, mut shown) = (Vec2::ZERO, everywhere, true);
            if let Some(parent) = node.parent.map(|parent| parent as usize) {
                let (outer, kind) = (self.states[parent], self.tree.nodes[parent].kind);
                shift = outer.rect.min
                    - self.layout.boxes[parent].rect.min
                    - Vec2::Y * outer.scroll.round();
                let scrolls = self.layout.boxes[parent].overflow > 0.0;
                clip = if scrolls {
                    layout::viewport(kind, outer.rect).intersection(outer.clip)
                } else {
                    outer.clip
                };
                shown = outer.shown && (node.kind != Kind::Page || self.is_open_tab(index - 1));
            }
            let (own, state) = (&self.layout.boxes[index], &mut self.states[index]);
            (state.rect, state.clip, state.shown) = (own.rect.moved(shift), clip, shown);
            [state.scroll, state.scroll_goal] =
                [state.scroll, state.scroll_goal].map(|y| y.clamp(0.0, own.overflow));
        }
    }

    fn is_open_tab(&self, tab: usize) -> bool {
        let Some(tabs) = self.tree.nodes[tab].parent.map(|parent| parent as usize) else {
            return true;
        };
        let chosen = self
            .tree
            .children(Some(tabs))
            .find(|&at| Some(self.tree.nodes[at].id) == self.states[tabs].tab);
        chosen.unwrap_or(tabs + 1) == tab
    }
}
