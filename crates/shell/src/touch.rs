//! The buttons over a running game, for a finger or the mouse.

use crate::keymap::{PAUSE, REWIND};
use crate::prompts::Gear;
use crate::state::State;
use crate::{Screen, Space};
use firecrest_core::ui::{Kind, Use};
use firecrest_core::{Action, Canvas, Rect, Theme, Vec2, vec2};
use firecrest_ui::Item;

const CORNER_SIDE: f32 = 46.0;

/// A button in the corner of the window.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Corner {
    Pause,
    Rewind,
}

impl Corner {
    fn name(self) -> &'static str {
        if self == Self::Pause { PAUSE.name } else { REWIND.name }
    }

    /// A game may have a button of the same name, but not this many.
    pub fn id(self) -> u32 {
        Use::of(self.name(), u32::MAX).widget
    }
}

pub(crate) struct Buttons<'a> {
    pub state: &'a State,
    pub space: Space,
}

impl Buttons<'_> {
    /// Rewind is there only for a finger, which has no key to hold.
    pub fn corners(&self) -> impl Iterator<Item = (Corner, Rect)> + use<> {
        let count = usize::from(
            self.state.screen() == Screen::Playing && self.state.stage.headset.is_none(),
        ) * (1 + usize::from(
            self.state.prompts.gear == Gear::Touch && !self.state.stage.was_shared,
        ));
        let side = CORNER_SIDE / self.state.settings.text_scale();
        let first = Rect::at(vec2(self.space.window.max.x - side, 0.0), Vec2::splat(side));
        [(Corner::Pause, first), (Corner::Rewind, first.moved(Vec2::Y * side))]
            .into_iter()
            .take(count)
    }

    pub fn items(&self) -> impl Iterator<Item = Item> {
        self.corners().map(|(corner, area)| Item {
            id: corner.id(),
            parent: None,
            kind: Kind::Button,
            name: self.state.wording.text(corner.name()).into(),
            detail: String::new(),
            area,
            clip: area,
            enabled: true,
            focused: false,
            selected: false,
        })
    }

    pub fn paint(&self, canvas: &mut Canvas, theme: &Theme, menu_is_open: bool) {
        for (corner, area) in self.corners() {
            let (center, unit) = (area.center(), area.size().x / CORNER_SIDE);
            canvas.circle(center, 16.0 * unit, theme.panel.faded(0.6));
            for side in [-1.0, 1.0] {
                match corner {
                    Corner::Pause => {
                        let bar = Rect::centered(
                            center + Vec2::X * side * 4.0 * unit,
                            vec2(4.0, 14.0) * unit,
                        );
                        canvas.rect(bar, theme.text).rounded(unit);
                    }
                    Corner::Rewind => arrow(
                        canvas,
                        center + Vec2::X * side * 4.0 * unit,
                        Vec2::NEG_X * unit,
                        theme,
                    ),
                }
            }
        }
        if self.state.screen() == Screen::Playing
            && self.state.prompts.gear == Gear::Touch
            && !menu_is_open
        {
            self.paint_actions(canvas, theme);
        }
    }

    /// Each is drawn near the bottom of its area, where a thumb rests, though all of that counts.
    fn paint_actions(&self, canvas: &mut Canvas, theme: &Theme) {
        let (controls, size) = (&self.state.stage.controls, canvas.screen.size());
        for (index, binding, share) in controls.touch_areas() {
            let action = self.state.about().actions[index];
            let area = Rect { min: share.min * size, max: share.max * size };
            if let Some(slide) = binding.slide {
                if slide.way == Vec2::X {
                    paint_stick(canvas, slide.stick, area, controls.thumb(slide.stick), theme);
                }
                continue;
            }
            let radius =
                (area.size().min_element() * 0.44).min(46.0 / self.state.settings.text_scale());
            let way = Action::WAYS
                .into_iter()
                .find(|way| way.0.name == action.name)
                .map(|way| way.1.as_vec2());
            let in_cross = controls
                .bindings
                .iter()
                .filter_map(|other| other.touch.filter(|_| other.slide.is_none()))
                .any(|other| other != share && other.overlaps(share.grown(-0.01)));
            let center = area.center().with_y(if in_cross {
                area.center().y
            } else {
                area.center().y.max(area.max.y - 1.7 * radius)
            });
            let held = controls.holds(index);
            let radius = radius * if held { 0.9 } else { 1.0 };
            canvas.circle(center, radius, theme.panel.faded(if held { 0.8 } else { 0.45 }));
            canvas.circle(center, radius, theme.text.faded(0.7)).stroke(if held {
                4.0
            } else {
                2.0
            });
            match way {
                Some(way) => arrow(canvas, center, way * radius / 18.0, theme),
                None => drop(
                    canvas
                        .text(action.name, center)
                        .size(radius * 0.38)
                        .bold()
                        .centered()
                        .wrap(radius * 1.9)
                        .color(theme.text),
                ),
            }
        }
    }
}

/// It rests low in its area, towards the window's edge, and goes to wherever a thumb lands.
fn paint_stick(
    canvas: &mut Canvas,
    name: &str,
    area: Rect,
    thumb: Option<(Vec2, Vec2)>,
    theme: &Theme,
) {
    let (size, is_left) = (canvas.screen.size(), area.center().x < canvas.screen.center().x);
    let radius = size.min_element() * 0.13;
    let x = if is_left { area.min.x + 1.7 * radius } else { area.max.x - 1.7 * radius };
    let rest = (vec2(x, area.max.y - 1.5 * radius), Vec2::ZERO);
    let (middle, tilt) = thumb.map_or(rest, |(middle, tilt)| (middle * size, tilt));
    let knob = middle + tilt * radius * 0.7;
    canvas.circle(middle, radius, theme.panel.faded(0.25));
    canvas.circle(middle, radius, theme.text.faded(0.5)).stroke(2.0);
    canvas.circle(knob, radius * 0.55, theme.panel.faded(if thumb.is_some() { 0.8 } else { 0.45 }));
    canvas.text(name, knob).size(radius * 0.24).bold().centered().color(theme.text);
}

fn arrow(canvas: &mut Canvas, center: Vec2, way: Vec2, theme: &Theme) {
    for side in [-6.0, 6.0] {
        canvas.line(
            center + way * 3.0,
            center - way * 3.0 + way.perp() * side,
            3.0 * way.length(),
            theme.text,
        );
    }
}
