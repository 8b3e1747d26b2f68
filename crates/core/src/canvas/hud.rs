//! Ready-made displays of scores, time and lives, in the colours of the game's theme.

use super::{Canvas, Filter, TextDraw};
use crate::{Color, Ease, Rect, Sprite, Timer, Words};
use glam::{Vec2, vec2};

impl<'a> Canvas<'a> {
    /// Bold words around a place, outlined so that they can be read over anything.
    pub fn label(&mut self, words: impl Words, at: Vec2, size: f32) -> TextDraw<'_, 'a> {
        let theme = self.theme;
        let text = self.text(words, at).size(size).bold().centered();
        let text = text.color(theme.text).outline(theme.panel);
        if let Some(font) = theme.font { text.font(font) } else { text }
    }

    /// An icon and a number or a word, on a pill that fills an area.
    pub fn badge(
        &mut self,
        icon: impl Into<Sprite>,
        words: impl Words,
        area: Rect,
    ) -> TextDraw<'_, 'a> {
        let height = area.size().y;
        self.pill(area);
        self.icon(icon.into(), area.min + vec2(0.35, 0.5) * height, 1.3 * height, Color::WHITE);
        self.label(words, area.center() + Vec2::X * 0.36 * height, 0.66 * height)
    }

    /// A bar that is filled to a share from 0 to 1.
    pub fn gauge(&mut self, share: f32, color: Color, area: Rect) {
        self.pill(area);
        let inside = area.grown(-0.16 * area.size().y);
        let Vec2 { x: width, y: height } = inside.size();
        if share > 0.0 {
            let filled = vec2(height + (width - height) * share.min(1.0), height);
            self.rect(Rect::at(inside.min, filled), color).rounded(height);
            let shine =
                Rect::at(inside.min + vec2(0.35, 0.15) * height, filled - vec2(0.7, 0.75) * height);
            self.rect(shine, Color::WHITE.faded(0.4)).rounded(height);
        }
    }

    /// A row of `all` icons that fills an area, such as lives. Those after the first `count` are
    /// small and dark.
    pub fn pips(&mut self, icon: impl Into<Sprite>, count: u32, all: u32, area: Rect) {
        let (icon, step) = (icon.into(), area.size() / vec2(all as f32, 1.0));
        for index in 0..all {
            let (scale, tint) =
                if index < count { (1.0, Color::WHITE) } else { (0.65, Color::BLACK.faded(0.45)) };
            self.icon(
                icon,
                area.min + step * vec2(index as f32 + 0.5, 0.5),
                scale * step.min_element(),
                tint,
            );
        }
    }

    /// A heading on a ribbon across the screen, which opens and closes while a timer runs.
    pub fn banner(&mut self, words: impl Words, timer: Timer) {
        let open = Ease::Out.apply(timer.elapsed(self).min(timer.left(self)) * 5.0);
        if timer.running(self) {
            let (screen, theme) = (self.screen.size(), self.theme);
            let (center, size) = (screen * vec2(0.5, 0.36), screen.min_element() / 11.0);
            let ribbon = Rect::centered(center, vec2(screen.x + 20.0, 1.9 * size * open));
            self.rect(ribbon, theme.panel.faded(0.8));
            self.rect(ribbon, theme.accent.faded(open)).stroke(size / 16.0);
            let slide = if self.comfort().reduced_motion { 0.0 } else { 3.0 * size * (1.0 - open) };
            let label = self.label(words, center + Vec2::X * slide, size).wrap(screen.x);
            label.color(theme.accent.faded(open)).outline(theme.panel.faded(open));
        }
    }

    fn pill(&mut self, area: Rect) {
        let (theme, height) = (self.theme, area.size().y);
        self.rect(area, theme.panel.faded(0.88)).rounded(height);
        let rim = if self.view.filter == Filter::Pixel { 1.0 } else { (height / 16.0).max(2.0) };
        self.rect(area, theme.text.faded(0.9)).rounded(height).stroke(rim);
    }

    fn icon(&mut self, icon: Sprite, center: Vec2, side: f32, tint: Color) {
        let scale = side / self.content.size(icon).max_element();
        // Pixel art keeps its pixels whole, unless it must shrink a lot.
        let is_whole = self.view.filter == Filter::Pixel && scale > 0.75;
        let scale = if is_whole { scale.floor().max(1.0) } else { scale };
        self.sprite(icon, center).anchor(Vec2::splat(0.5)).scale(scale).tint(tint);
    }
}
