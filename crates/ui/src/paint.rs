//! Draws widgets in a theme. Each state differs in shape as well as in colour.

use crate::layout::viewport;
use crate::measure::{
    ARROW, CARD_BORDER, DETAIL_SCALE, GAP, ICON, KEY_PADDING, Measures, ROW, SWITCH, card_window,
    reading_width,
};
use crate::{State, Widgets};
use firecrest_core::canvas::{TextDraw, Type};
use firecrest_core::ui::{Kind, Node, Tree};
use firecrest_core::{Align, Canvas, Color, Ease, Filter, Mix, Rect, Sprite, Theme, Vec2, vec2};

const CORNER: f32 = 12.0;
const OPENING_SECONDS: f32 = 0.22;

/// The part of a widget that holds its value.
pub(crate) fn field_of(rect: Rect, measures: &Measures) -> Rect {
    let right = rect.max.x - measures.padding.x;
    let rect = if measures.stacks_in(rect.size().x) {
        Rect { min: rect.min.with_y(rect.max.y - ROW), ..rect }
    } else {
        rect
    };
    Rect {
        min: rect.min.with_x(right - measures.field_in(rect.size().x)),
        max: rect.max.with_x(right),
    }
}

/// The part of a slider's or bar's field that is not its number.
pub(crate) fn track_of(rect: Rect, measures: &Measures) -> Rect {
    let (field, number) =
        (field_of(rect, measures), reading_width(measures.detail, measures.style.size));
    Rect {
        min: field.min + Vec2::X * 6.0,
        max: field.max.with_x((field.max.x - number - GAP).max(field.min.x + 12.0)),
    }
}

impl Widgets {
    /// Draws them.
    pub fn paint(&self, canvas: &mut Canvas) {
        let Some(look) = &self.look else { return };
        if let Some(editor) = &self.editor {
            return editor.widgets.paint(canvas);
        }
        for (index, (node, state)) in self.tree.nodes.iter().zip(&self.states).enumerate() {
            if !state.shown || !state.rect.overlaps(state.clip) {
                continue;
            }
            let pressed = self.grip.is_some_and(|grip| grip.widget == node.id) && state.hover > 0.0;
            let own = &self.layout.boxes[index];
            let (theme, rect) = (&look.theme, state.rect.moved(self.slide()));
            let lit =
                if node.kind.is_control() && node.kind != Kind::Card { state.focus } else { 0.0 };
            let ink = theme.text.mix(theme.panel, lit).faded(if node.enabled { 1.0 } else { 0.45 });
            canvas.clip((state.clip.size().x < 1e5).then_some(state.clip));
            let mut brush = Brush {
                canvas,
                theme,
                filter: look.filter,
                tree: &self.tree,
                node,
                state,
                measures: &own.measures,
                rect,
                ink,
            };
            match node.kind {
                Kind::Panel | Kind::Menu if !node.style.bare => brush.panel(),
                Kind::Label | Kind::Heading => brush.text(),
                Kind::Note => brush.note(),
                Kind::Picture if node.style.qr_code => {
                    crate::qr_code::paint(brush.canvas, self.tree.detail(node), rect)
                }
                Kind::Picture => {
                    node.style.icon.into_iter().for_each(|sprite| brush.picture(sprite, rect))
                }
                Kind::Card => brush.card(),
                Kind::Tab => brush.tab(self.is_open_tab(index)),
                kind if !kind.is_group() => brush.row(pressed),
                _ => {}
            }
            if own.overflow > 0.0 {
                brush.scroll_bar(own.overflow);
            }
        }
        canvas.clip(None);
    }

    /// How far a screen that has just opened still is from its place.
    pub(crate) fn slide(&self) -> Vec2 {
        let calm = self.look.is_none_or(|look| look.comfort.reduced_motion);
        if calm {
            Vec2::ZERO
        } else {
            Vec2::Y * 10.0 * (1.0 - Ease::Out.apply(self.seconds / OPENING_SECONDS))
        }
    }
}

struct Brush<'b, 'a> {
    canvas: &'b mut Canvas<'a>,
    theme: &'b Theme,
    filter: Filter,
    tree: &'b Tree,
    node: &'b Node,
    state: &'b State,
    measures: &'b Measures,
    rect: Rect,
    /// The colour of its text and marks.
    ink: Color,
}

impl<'a> Brush<'_, 'a> {
    fn words(&mut self, text: &str, at: Vec2, style: Type, align: Align) -> TextDraw<'_, 'a> {
        self.canvas
            .text(format_args!("{text}"), at)
            .style(style)
            .color(self.ink)
            .align(align)
            .middle()
    }

    fn label(&mut self, area: Rect, align: Align, outline: Option<Color>) {
        let at = vec2(area.min.x.mix(area.max.x, align.share()), area.center().y);
        let (style, wrap) = self.measures.label_in(self.rect.size().x);
        let mut text = self.words(self.tree.label(self.node), at, style, align);
        if let Some(color) = outline {
            text = text.outline(color);
        }
        if let Some(wrap) = wrap {
            text.wrap(wrap);
        }
    }

    /// Its detail at a scale, or smaller where that does not fit.
    fn detail(&mut self, area: Rect, scale: f32, align: Align) {
        let scale = scale.min(area.size().x / self.measures.detail.max(1.0));
        let style = Type { size: self.measures.style.size * scale, ..self.measures.style };
        let at = vec2(area.min.x.mix(area.max.x, align.share()), area.center().y);
        self.words(self.tree.detail(self.node), at, style, align);
    }

    fn inside(&self) -> Rect {
        Rect {
            min: self.rect.min + self.measures.padding,
            max: self.rect.max - self.measures.padding,
        }
    }

    fn panel(&mut self) {
        match self.theme.panel_sprite {
            Some(sprite) => {
                let rect = self.rect;
                self.filtered(|canvas| canvas.panel(sprite, rect, Color::WHITE))
            }
            None => {
                self.canvas.rect(self.rect, self.theme.panel.faded(0.97)).rounded(18.0);
                self.canvas.rect(self.rect, self.theme.text.faded(0.18)).rounded(18.0).stroke(1.5);
            }
        }
    }

    fn text(&mut self) {
        let is_heading = self.node.kind == Kind::Heading;
        self.ink = if is_heading { self.theme.accent } else { self.ink };
        let align =
            self.node.style.align.unwrap_or(if is_heading { Align::Center } else { Align::Left });
        self.label(self.rect, align, self.is_loose().then_some(self.theme.panel));
    }

    /// Whether it has no panel behind it, and must be legible over any game by itself.
    fn is_loose(&self) -> bool {
        let groups =
            self.node.parent.into_iter().flat_map(|parent| self.tree.outwards(parent as usize));
        !groups
            .map(|group| &self.tree.nodes[group])
            .any(|group| matches!(group.kind, Kind::Panel | Kind::Menu) && !group.style.bare)
    }

    fn note(&mut self) {
        self.canvas.rect(self.rect, self.theme.panel.faded(0.88)).rounded(CORNER);
        let (inside, lead) = (self.inside(), self.measures.lead);
        if self.measures.detail > 0.0 {
            let key = Rect::at(
                inside.min,
                vec2(self.measures.detail + 2.0 * KEY_PADDING, inside.size().y),
            )
            .moved(Vec2::NEG_X * 5.0);
            self.canvas.rect(key, self.theme.text).rounded(7.0);
            self.ink = self.theme.panel;
            self.detail(key, 1.0, Align::Center);
            self.ink = self.theme.text;
        } else if let Some(way) = self.node.style.pointing {
            let center = vec2(inside.min.x + ARROW / 2.0 - 2.0, inside.center().y);
            self.canvas.line(center - way * 8.0, center + way * 7.0, 3.0, self.theme.accent);
            self.chevron(center + way * 5.0, way, self.theme.accent);
        }
        self.label(Rect { min: inside.min + Vec2::X * lead, ..inside }, Align::Left, None);
    }

    fn chevron(&mut self, center: Vec2, way: Vec2, color: Color) {
        for side in [-6.0, 6.0] {
            self.canvas.line(
                center + way * 3.0,
                center - way * 3.0 + way.perp() * side,
                3.0,
                color,
            );
        }
    }

    fn picture(&mut self, sprite: Sprite, area: Rect) {
        let fit = (area.size() / self.canvas.content.size(sprite)).min_element();
        self.filtered(|canvas| {
            _ = canvas.sprite(sprite, area.center()).anchor(Vec2::splat(0.5)).scale(fit)
        });
    }

    /// Pixel art stays sharp, while text and shapes around it stay smooth.
    fn filtered(&mut self, draw: impl FnOnce(&mut Canvas)) {
        self.canvas.filter(self.filter);
        draw(self.canvas);
        self.canvas.filter(Filter::Smooth);
    }

    fn card(&mut self) {
        let (theme, window, glow) =
            (self.theme, card_window(self.rect), self.state.focus.max(self.state.hover * 0.45));
        let frame = theme.panel.mix(theme.text, 0.1).mix(theme.accent, glow);
        self.node.style.icon.into_iter().for_each(|sprite| self.picture(sprite, window));
        // The window stays open, for whatever is drawn beneath it.
        let caption = Rect { min: self.rect.min.with_y(window.max.y), ..self.rect };
        self.canvas.rect(caption, frame).rounded(CORNER);
        self.canvas
            .rect(Rect { max: caption.max.with_y(caption.min.y + CORNER), ..caption }, frame);
        let border = CARD_BORDER + 2.0 * self.state.focus;
        self.canvas
            .rect(self.rect.grown(-CARD_BORDER / 2.0), frame)
            .rounded(CORNER - 2.0)
            .stroke(border + 0.5);
        self.ink = self.ink.mix(theme.panel, self.state.focus);
        let (top, width) =
            (vec2(self.inside().min.x, caption.min.y + CARD_BORDER), self.inside().size().x);
        self.label(Rect::at(top, vec2(width, self.measures.label.y)), Align::Left, None);
        let (detail, style) = (self.tree.detail(self.node), self.measures.detail_style());
        let below = top + Vec2::Y * self.measures.label.y;
        self.canvas
            .text(format_args!("{detail}"), below)
            .style(style)
            .color(self.ink.faded(0.8))
            .wrap(width.max(1.0));
    }

    fn tab(&mut self, open: bool) {
        self.highlight(0.0, false);
        let line = Rect { min: self.rect.min.with_y(self.rect.max.y - 3.0), ..self.rect };
        if open {
            self.canvas.rect(line, self.theme.accent.faded(1.0 - self.state.focus)).rounded(2.0);
        }
        self.ink = self.ink.faded(if open { 1.0 } else { 0.7 });
        self.label(self.inside(), Align::Center, None);
    }

    /// The focus is a solid bar that swells into place. The pointer lightens what it is over.
    fn highlight(&mut self, resting: f32, pressed: bool) {
        let State { hover, focus, .. } = *self.state;
        let rect = self.rect.grown(if pressed { -1.5 } else { 0.0 });
        self.canvas.rect(rect, self.theme.text.faded(resting + 0.14 * hover)).rounded(CORNER);
        let swell = rect.grown(-5.0 * (1.0 - focus) + focus * hover);
        self.canvas.rect(swell, self.theme.accent.faded(focus)).rounded(CORNER);
    }

    fn row(&mut self, pressed: bool) {
        let (kind, inside, field) =
            (self.node.kind, self.inside(), field_of(self.rect, self.measures));
        match kind {
            Kind::Button if !self.node.enabled => drop(
                self.canvas
                    .rect(self.rect.grown(-1.0), self.ink.faded(0.4))
                    .rounded(CORNER)
                    .stroke(1.0),
            ),
            _ => {
                if self.is_loose() {
                    self.canvas.rect(self.rect, self.theme.panel.faded(0.88)).rounded(CORNER);
                }
                self.highlight(
                    if kind == Kind::Button { 0.09 } else { 0.0 },
                    pressed && kind == Kind::Button,
                );
            }
        }
        if self.node.style.selected {
            self.canvas.rect(self.rect.grown(-2.0), self.ink).rounded(CORNER - 2.0).stroke(2.5);
        }
        if let Some(sprite) = self.node.style.icon {
            self.picture(
                sprite,
                Rect::centered(
                    vec2(inside.min.x + ICON / 2.0, inside.center().y),
                    Vec2::splat(ICON),
                ),
            );
        }
        let plain = kind == Kind::Button && self.measures.field == 0.0 && self.measures.lead == 0.0;
        let align = self.node.style.align.filter(|_| plain).unwrap_or(if plain {
            Align::Center
        } else {
            Align::Left
        });
        let bottom =
            if self.measures.stacks_in(self.rect.size().x) { field.min.y } else { inside.max.y };
        self.label(
            Rect { min: inside.min + Vec2::X * self.measures.lead, max: inside.max.with_y(bottom) },
            align,
            None,
        );
        match kind {
            Kind::Toggle(_) => self.switch(field),
            Kind::Slider { .. } | Kind::Bar(_) => self.track(field),
            Kind::Choice { .. } => {
                self.chevron(vec2(field.min.x + 6.0, field.center().y), Vec2::NEG_X, self.ink);
                self.chevron(vec2(field.max.x - 6.0, field.center().y), Vec2::X, self.ink);
                self.detail(
                    Rect { min: field.min + Vec2::X * 16.0, max: field.max - Vec2::X * 16.0 },
                    1.0,
                    Align::Center,
                );
            }
            Kind::Entry => {
                self.canvas
                    .rect(
                        Rect::centered(field.center(), vec2(field.size().x, 28.0)),
                        self.ink.faded(0.6),
                    )
                    .rounded(7.0)
                    .stroke(1.5);
                self.detail(field.grown(-8.0), 0.9, Align::Left);
            }
            _ => self.detail(field, DETAIL_SCALE, Align::Right),
        }
    }

    fn switch(&mut self, field: Rect) {
        let (on, slot) = (
            self.state.value.unwrap_or(0.0),
            Rect::centered(vec2(field.max.x - SWITCH.x / 2.0, field.center().y), SWITCH),
        );
        self.canvas.rect(slot, self.ink.faded(on)).rounded(SWITCH.y);
        self.canvas.rect(slot.grown(-1.0), self.ink).rounded(SWITCH.y).stroke(2.0);
        let behind = self.theme.panel.mix(self.theme.accent, self.state.focus);
        self.canvas.circle(
            slot.center() + Vec2::X * (on - 0.5) * (SWITCH.x - SWITCH.y),
            6.0 + 2.0 * on,
            self.ink.mix(behind, on),
        );
        self.detail(
            Rect { max: field.max.with_x(slot.min.x - 10.0), ..field },
            DETAIL_SCALE,
            Align::Right,
        );
    }

    fn track(&mut self, field: Rect) {
        let (track, is_bar) =
            (track_of(self.rect, self.measures), matches!(self.node.kind, Kind::Bar(_)));
        let [left, right] = [track.min.x, track.max.x].map(|x| vec2(x, track.center().y));
        let (share, width) = (self.state.value.unwrap_or(0.0), if is_bar { 14.0 } else { 6.0 });
        self.canvas.line(left, right, width, self.ink.faded(0.25));
        if share > 0.0 {
            self.canvas.line(
                left,
                left.lerp(right, share),
                width,
                if is_bar { self.theme.accent } else { self.ink },
            );
        }
        if !is_bar {
            self.canvas.circle(left.lerp(right, share), 9.0 + self.state.hover, self.ink);
        }
        self.detail(
            Rect { min: field.min.with_x(track.max.x + GAP), ..field },
            DETAIL_SCALE,
            Align::Right,
        );
    }

    fn scroll_bar(&mut self, overflow: f32) {
        let view = viewport(self.node.kind, self.rect);
        let (x, room) = (view.max.x - 4.0, view.size().y - 12.0);
        let length = (room * room / (room + overflow)).max(16.0);
        let top = view.min.y + 6.0 + (room - length) * self.state.scroll / overflow;
        self.canvas.line(
            vec2(x, view.min.y + 6.0),
            vec2(x, view.max.y - 6.0),
            4.0,
            self.theme.text.faded(0.15),
        );
        let color = self.theme.text.faded(0.6).mix(self.theme.accent, self.state.focus);
        self.canvas.line(vec2(x, top), vec2(x, top + length), 4.0 + 4.0 * self.state.focus, color);
    }
}
