//! What each gesture does.

use crate::editor::{Editor, Typed};
use crate::layout::viewport;
use crate::paint::{field_of, track_of};
use crate::{Gesture, Widgets};
use firecrest_core::Vec2;
use firecrest_core::ui::{Kind, Use};

/// A pointer that moves this far is dragging, and no longer clicking.
const DRAG: f32 = 7.0;
const SCROLL_BAR_REACH: f32 = 16.0;

/// What came of a gesture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Response {
    /// It was not for these widgets.
    Ignored,
    /// It was, but nobody else need know.
    Taken,
    /// The focus moved.
    Moved,
    /// A button was pressed, or a text was entered.
    Used(Use),
    /// A slider, toggle or choice was changed.
    Changed(Use),
}

/// A press of the mouse or a finger that has not yet ended.
#[derive(Clone, Copy)]
pub(crate) struct Grip {
    pub widget: u32,
    last: Vec2,
    doing: Doing,
}

#[derive(Clone, Copy, PartialEq)]
enum Doing {
    Clicking,
    Sliding,
    /// By this much for each unit that the pointer moves down.
    Scrolling(f32),
}

impl Widgets {
    /// Acts on a gesture.
    pub fn handle(&mut self, gesture: Gesture) -> Response {
        self.revision = self
            .revision
            .wrapping_add(u32::from(self.grip.is_some() || !matches!(gesture, Gesture::Hover(_))));
        if let Some(editor) = &mut self.editor {
            let done = match editor.handle(gesture) {
                Typed::On(response) => return response,
                Typed::Done(used) => Response::Used(used),
                Typed::Cancelled => Response::Moved,
            };
            self.editor = None;
            return done;
        }
        let usable = |widgets: &Self, id| {
            widgets.tree.index_of(id).filter(|&index| widgets.can_focus(index))
        };
        match (gesture, self.focus.filter(|_| self.takes_keys())) {
            (Gesture::Hover(at), _) => self.drag(at),
            (Gesture::Press(at), _) => self.press(at),
            (Gesture::Release(stays), _) => {
                let response = self.release();
                self.pointer.take_if(|_| !stays);
                response
            }
            (Gesture::Cancel, _) => {
                (self.grip, self.pointer) = (None, None);
                Response::Ignored
            }
            (Gesture::Scroll(by), focus) => {
                let under = self.pointer.and_then(|at| self.solid_at(at)).or(focus);
                under
                    .map(|index| self.scroll_around(index, by))
                    .map_or(Response::Ignored, |_| Response::Taken)
            }
            (
                Gesture::Focus(id)
                | Gesture::Activate(id)
                | Gesture::Set(id, _)
                | Gesture::Nudge(id, _),
                _,
            ) => {
                let Some(index) = usable(self, id) else { return Response::Ignored };
                let moved = self.set_focus(index);
                match gesture {
                    Gesture::Activate(_) => self.activate(index),
                    Gesture::Set(_, value) => self.change(index, value.into()),
                    Gesture::Nudge(_, step) => self.nudge(index, step).unwrap_or(moved),
                    _ => moved,
                }
            }
            (Gesture::Move(way), Some(focus)) => {
                let nudged = (way.x != 0).then(|| self.nudge(focus, way.x)).flatten();
                // A widget in a row must not trap the focus. A slider lets it go at its end.
                let slides = matches!(
                    (self.tree.nodes[focus].kind, nudged),
                    (Kind::Slider { .. }, Some(Response::Changed(_)))
                );
                let nudged = nudged.filter(|_| slides || !self.has_neighbour(focus, way));
                nudged.unwrap_or_else(|| self.move_focus(focus, way))
            }
            (Gesture::Next(step), Some(focus)) => self.cycle_focus(focus, step),
            (Gesture::Page(step), Some(_)) => self.turn_page(step),
            (Gesture::Confirm, Some(focus)) => self.activate(focus),
            (Gesture::Back, Some(_)) => {
                let is_back = |&at: &usize| self.tree.nodes[at].style.back && self.can_focus(at);
                match (0..self.states.len()).find(is_back) {
                    Some(button) => self.activate(button),
                    None if std::mem::take(&mut self.engaged) => Response::Moved,
                    None => Response::Ignored,
                }
            }
            _ => Response::Ignored,
        }
    }

    fn activate(&mut self, index: usize) -> Response {
        let node = &self.tree.nodes[index];
        match node.kind {
            Kind::Button | Kind::Card => Response::Used(Use { widget: node.id, ..Use::default() }),
            Kind::Toggle(on) => self.change(index, (!on).into()),
            Kind::Choice { .. } => self.nudge(index, 1).unwrap_or(Response::Taken),
            Kind::Entry => {
                self.editor = Some(Box::new(Editor::new(
                    node.id,
                    self.tree.spoken(node),
                    self.tree.detail(node),
                )));
                Response::Moved
            }
            _ => Response::Taken,
        }
    }

    /// Gives nothing for a widget that has no value.
    fn nudge(&self, index: usize, way: i32) -> Option<Response> {
        let (node, way) = (&self.tree.nodes[index], i64::from(way));
        let value = match node.kind {
            Kind::Toggle(_) => (way > 0).into(),
            Kind::Choice { chosen, count } => {
                (i64::from(chosen) + way).rem_euclid(count.max(1).into())
            }
            Kind::Slider { value, min, max } => {
                i64::from(value)
                    + way * i64::from(node.style.step.unwrap_or((max.abs_diff(min) / 10).max(1)))
            }
            _ => return None,
        };
        Some(self.change(index, value))
    }

    fn change(&self, index: usize, wanted: i64) -> Response {
        let node = &self.tree.nodes[index];
        let (now, least, most) = match node.kind {
            Kind::Toggle(on) => (on.into(), 0, 1),
            Kind::Choice { chosen, count } => (chosen as i32, 0, count.saturating_sub(1) as i32),
            Kind::Slider { value, min, max } => (value, min, max),
            _ => return Response::Taken,
        };
        let value = wanted.clamp(least.into(), most.into()) as i32;
        if value == now {
            Response::Taken
        } else {
            Response::Changed(Use { widget: node.id, value, ..Use::default() })
        }
    }

    /// The frontmost widget at a place that keeps a click from the game.
    fn solid_at(&self, at: Vec2) -> Option<usize> {
        (0..self.states.len()).rfind(|&index| {
            let (state, kind) = (&self.states[index], self.tree.nodes[index].kind);
            (kind.is_control() || kind.scrolls())
                && state.shown
                && state.rect.contains(at)
                && state.clip.contains(at)
        })
    }

    pub(crate) fn control_at(&self, at: Vec2) -> Option<usize> {
        self.solid_at(at)
            .filter(|&index| self.can_focus(index) && self.tree.nodes[index].kind.is_control())
    }

    fn press(&mut self, at: Vec2) -> Response {
        self.pointer = Some(at);
        let Some(index) = self.solid_at(at) else { return Response::Ignored };
        let (node, overflow) = (&self.tree.nodes[index], self.layout.boxes[index].overflow);
        let view = viewport(node.kind, self.states[index].rect);
        let on_bar = overflow > 0.0 && at.x > view.max.x - SCROLL_BAR_REACH;
        let doing =
            if on_bar { Doing::Scrolling(1.0 + overflow / view.size().y) } else { Doing::Clicking };
        self.grip = Some(Grip { widget: node.id, last: at, doing });
        Response::Taken
    }

    fn drag(&mut self, at: Vec2) -> Response {
        self.pointer = Some(at);
        let gripped = self.grip.and_then(|grip| Some((grip, self.tree.index_of(grip.widget)?)));
        let Some((mut grip, index)) = gripped else { return Response::Ignored };
        let moved = at - grip.last;
        if grip.doing == Doing::Clicking && moved.length() > DRAG {
            let can_scroll =
                self.tree.outwards(index).any(|outer| self.layout.boxes[outer].overflow > 0.0);
            if can_scroll && moved.y.abs() > moved.x.abs() {
                grip.doing = Doing::Scrolling(-1.0);
            } else if self.slider_value(index, grip.last).is_some() {
                grip.doing = Doing::Sliding;
                self.focus = Some(index);
            }
        }
        self.grip =
            Some(Grip { last: if grip.doing == Doing::Clicking { grip.last } else { at }, ..grip });
        match grip.doing {
            Doing::Clicking => Response::Taken,
            Doing::Sliding => self.slide_to(index, at),
            Doing::Scrolling(rate) => {
                self.scroll_around(index, moved.y * rate);
                self.states.iter_mut().for_each(|state| state.scroll = state.scroll_goal);
                self.place();
                Response::Taken
            }
        }
    }

    fn release(&mut self) -> Response {
        let Some((grip, at)) = self.grip.take().zip(self.pointer) else { return Response::Ignored };
        let clicked = self.control_at(at).filter(|&index| self.tree.nodes[index].id == grip.widget);
        let Some(index) = clicked.filter(|_| grip.doing == Doing::Clicking) else {
            return Response::Taken;
        };
        let field = field_of(self.states[index].rect, &self.layout.boxes[index].measures);
        let moved = self.set_focus(index);
        match self.tree.nodes[index].kind {
            Kind::Slider { .. } if self.slider_value(index, at).is_some() => {
                self.slide_to(index, at)
            }
            Kind::Slider { .. } | Kind::Tab => moved,
            Kind::Choice { .. }
                if at.y >= field.min.y
                    && (-0.1..0.3).contains(&((at.x - field.min.x) / field.size().x)) =>
            {
                self.nudge(index, -1).unwrap_or(moved)
            }
            _ => self.activate(index),
        }
    }

    fn slide_to(&self, index: usize, at: Vec2) -> Response {
        let track = track_of(self.states[index].rect, &self.layout.boxes[index].measures);
        self.slider_value(index, track.clamp(at))
            .map_or(Response::Taken, |value| self.change(index, value))
    }

    /// The value at a place, if this is a slider and the place is on its track.
    fn slider_value(&self, index: usize, at: Vec2) -> Option<i64> {
        let (node, track) = (
            &self.tree.nodes[index],
            track_of(self.states[index].rect, &self.layout.boxes[index].measures),
        );
        let Kind::Slider { min, max, .. } = node.kind else { return None };
        let share = f64::from((at.x - track.min.x) / track.size().x.max(1.0));
        let on_track = (track.min.x - 2.0 * DRAG..track.max.x + 2.0 * DRAG).contains(&at.x);
        (on_track && node.enabled)
            .then(|| i64::from(min) + (share * f64::from(max.abs_diff(min))).round() as i64)
    }
}
