//! Moving the focus, and scrolling to keep it in view.

use crate::layout::viewport;
use crate::{Response, State, Widgets};
use firecrest_core::ui::Kind;
use firecrest_core::{IVec2, Rect, Vec2};

/// Scrolling shows this much beyond the focused widget, so that there is seen to be more.
const LOOK_AHEAD: f32 = 26.0;
const SCROLL_STEP: f32 = 64.0;

impl Widgets {
    /// Text that is too long for its list takes the focus too, so that keys can scroll it.
    pub(crate) fn can_focus(&self, index: usize) -> bool {
        let node = &self.tree.nodes[index];
        let inside = || self.tree.nodes[index..node.end as usize].iter();
        let scrolls =
            || self.tree.outwards(index).any(|outer| self.layout.boxes[outer].overflow > 0.0);
        let long_text =
            node.kind.scrolls() && !inside().any(|node| node.kind.is_control()) && scrolls();
        self.states[index].shown && node.enabled && (node.kind.is_control() || long_text)
    }

    /// The focus stays with its widget, or else near where that was.
    pub(crate) fn find_focus(&mut self, had: Option<(u32, usize)>, resized: bool) {
        let wanted = self.wanted_focus.take().and_then(|id| self.tree.index_of(id));
        wanted.into_iter().for_each(|index| self.open_pages_around(index));
        let kept =
            had.and_then(|(id, _)| self.tree.index_of(id)).filter(|&index| self.can_focus(index));
        let usable = || (0..self.states.len()).filter(|&index| self.can_focus(index));
        self.focus = (wanted.filter(|&index| self.can_focus(index)).or(kept))
            .or_else(|| usable().find(|&index| self.tree.nodes[index].style.first))
            .or_else(|| usable().min_by_key(|index| index.abs_diff(had.map_or(0, |had| had.1))));
        self.engaged &= self.focus.is_some();
        if let Some(focus) = self.focus.filter(|_| kept.is_none() || resized) {
            self.reveal(focus);
            self.states.iter_mut().for_each(|state| state.scroll = state.scroll_goal);
            self.place();
        }
    }

    pub(crate) fn set_focus(&mut self, index: usize) -> Response {
        self.open_pages_around(if self.tree.nodes[index].kind == Kind::Tab {
            index + 1
        } else {
            index
        });
        self.reveal(index);
        if self.focus.replace(index) == Some(index) { Response::Taken } else { Response::Moved }
    }

    fn open_pages_around(&mut self, index: usize) {
        for page in
            self.tree.outwards(index).filter(|&page| self.tree.nodes[page].kind == Kind::Page)
        {
            if let Some(tabs) = self.tree.nodes[page].parent {
                self.states[tabs as usize].tab = Some(self.tree.nodes[page - 1].id);
            }
        }
        self.place();
    }

    fn reveal(&mut self, index: usize) {
        let mut wanted = self.layout.boxes[index].rect;
        for outer in self
            .tree
            .outwards(index)
            .skip(1)
            .filter(|&outer| self.layout.boxes[outer].overflow > 0.0)
        {
            let own = &self.layout.boxes[outer];
            let view = viewport(self.tree.nodes[outer].kind, own.rect);
            let margin = LOOK_AHEAD.min((view.size().y - wanted.size().y) / 2.0).max(0.0);
            let goal = &mut self.states[outer].scroll_goal;
            *goal = goal
                .max(wanted.max.y + margin - view.max.y)
                .min(wanted.min.y - margin - view.min.y)
                .clamp(0.0, own.overflow);
            wanted = wanted.moved(Vec2::NEG_Y * *goal);
        }
    }

    /// Scrolls the innermost group around a widget that can still go that way.
    pub(crate) fn scroll_around(&mut self, index: usize, by: f32) -> bool {
        let outer = self.tree.outwards(index).find(|&outer| self.scrolled(outer, by).is_some());
        outer.is_some_and(|outer| self.scroll(outer, by))
    }

    fn scrolled(&self, index: usize, by: f32) -> Option<f32> {
        let now = self.states[index].scroll_goal;
        Some((now + by).clamp(0.0, self.layout.boxes[index].overflow)).filter(|&goal| goal != now)
    }

    fn scroll(&mut self, index: usize, by: f32) -> bool {
        self.scrolled(index, by).map(|goal| self.states[index].scroll_goal = goal).is_some()
    }

    /// Goes to the nearest widget that way. It looks in the innermost group first, and scrolls that
    /// to its end before leaving it. Past the top or bottom it comes back at the other.
    pub(crate) fn move_focus(&mut self, from: usize, way: IVec2) -> Response {
        let (State { rect, clip, .. }, down) = (self.states[from], way.y as f32);
        let is_cut_off = (way.y > 0 && rect.max.y > clip.max.y + 1.0)
            || (way.y < 0 && rect.min.y < clip.min.y - 1.0);
        if self.tree.nodes[from].kind.scrolls()
            && is_cut_off
            && self.scroll_around(from, down * SCROLL_STEP)
        {
            return Response::Taken;
        }
        let mut group = Some(from);
        loop {
            let within = group
                .map_or(0..self.states.len(), |group| group..self.tree.nodes[group].end as usize);
            if let Some(next) =
                self.nearest(from, self.seen_from(from, from), way.as_vec2(), within)
            {
                return self.set_focus(next);
            }
            let Some(inner) = group else { break };
            if self.scroll(inner, way.y as f32 * SCROLL_STEP) {
                return Response::Taken;
            }
            group = self.tree.nodes[inner].parent.map(|parent| parent as usize);
        }
        let beyond = self.states[from].rect.moved(Vec2::NEG_Y * way.y as f32 * 1e5);
        let around =
            self.nearest(from, beyond, way.as_vec2(), 0..self.states.len()).filter(|_| way.y != 0);
        around.map_or(Response::Taken, |next| self.set_focus(next))
    }

    /// Whether there is something to focus on beside a widget.
    pub(crate) fn has_neighbour(&self, from: usize, way: IVec2) -> bool {
        let beside = self.tree.nodes[from]
            .parent
            .map(|parent| parent as usize)
            .filter(|&parent| matches!(self.tree.nodes[parent].kind, Kind::Row | Kind::Grid(_)));
        beside.is_some_and(|row| {
            self.nearest(
                from,
                self.states[from].rect,
                way.as_vec2(),
                row..self.tree.nodes[row].end as usize,
            )
            .is_some()
        })
    }

    /// Goes to the next or the previous widget in reading order.
    pub(crate) fn cycle_focus(&mut self, from: usize, step: i32) -> Response {
        let count = self.states.len() as i32;
        let order =
            (1..=count).map(|steps| (from as i32 + steps * step).rem_euclid(count) as usize);
        let is_stop = |&index: &usize| self.can_focus(index) && !self.is_closed_tab(index);
        order.into_iter().find(is_stop).map_or(Response::Taken, |next| self.set_focus(next))
    }

    /// Opens the next or the previous tab.
    pub(crate) fn turn_page(&mut self, step: i32) -> Response {
        let tabs = || {
            (0..self.states.len())
                .filter(|&at| self.tree.nodes[at].kind == Kind::Tab && self.can_focus(at))
        };
        let open = tabs().position(|tab| self.is_open_tab(tab));
        let next = open.and_then(|open| {
            tabs().nth((open as i32 + step).rem_euclid(tabs().count() as i32) as usize)
        });
        match (next, self.focus) {
            (Some(tab), _) => self.set_focus(tab),
            (None, Some(focus)) if self.scroll_around(focus, step as f32 * 3.0 * SCROLL_STEP) => {
                Response::Taken
            }
            _ => Response::Ignored,
        }
    }

    fn is_closed_tab(&self, index: usize) -> bool {
        self.tree.nodes[index].kind == Kind::Tab && !self.is_open_tab(index)
    }

    /// A widget that has scrolled out of a group is, for those outside that group, at its edge.
    fn seen_from(&self, index: usize, viewer: usize) -> Rect {
        let holds = |group: usize| (group..self.tree.nodes[group].end as usize).contains(&viewer);
        let apart = self.tree.outwards(index).skip(1).take_while(|&group| !holds(group));
        apart
            .fold(self.states[index].rect, |rect, group| rect.intersection(self.states[group].rect))
    }

    fn nearest(
        &self,
        from: usize,
        start: Rect,
        way: Vec2,
        within: std::ops::Range<usize>,
    ) -> Option<usize> {
        let leaving = self
            .tree
            .outwards(from)
            .skip(1)
            .filter(|group| within.contains(group) && *group != within.start);
        let start = leaving.fold(start, |rect, group| {
            let scrolls =
                self.layout.boxes[group].overflow > 0.0 && start == self.states[from].rect;
            if scrolls { rect.intersection(self.states[group].rect) } else { rect }
        });
        let cost = |index: usize| {
            let rect = self.seen_from(index, from);
            let gaps = (rect.min - start.max).max(start.min - rect.max);
            let (along, across) = (gaps.dot(way.abs()), gaps.dot(way.perp().abs()));
            let ahead = (rect.center() - start.center()).dot(way) > 0.0 && along > -2.0;
            // Sideways, only what is level counts. Coming to tabs, only the open one does.
            let among_tabs = self.tree.nodes[from].kind == Kind::Tab && across < 0.0;
            let fits =
                if way.y == 0.0 { across < 0.0 } else { among_tabs || !self.is_closed_tab(index) };
            let own = self.states[index].rect;
            let aside = (own.min.x - start.min.x).abs() * way.y.abs()
                + (own.center() - start.center()).dot(way);
            let sideways =
                if self.tree.nodes[index].kind == Kind::Tab { 0.0 } else { across.max(0.0) };
            (ahead && fits).then_some((along.max(0.0) + sideways / 16.0, aside))
        };
        let candidates = within.clone().filter(|&index| index != from && self.can_focus(index));
        let costs = candidates.filter_map(|index| Some((index, cost(index)?)));
        costs
            .min_by(|(_, a), (_, b)| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)))
            .map(|(index, _)| index)
    }
}
