//! The part of a world that is on screen.

use crate::math::exp;
use crate::{Clock, DT, Moving, Rect};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// A view of a world that is larger than the screen.
///
/// It is part of the game's state, so that `update` can tell what the pointer is over.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    center: Moving,
    zoom: Moving<f32>,
    screen: Vec2,
    /// The view stays inside this, or is centred on it where it is smaller than the view.
    pub bounds: Option<Rect>,
    /// How far the target may stray from the centre before the camera follows.
    pub slack: Vec2,
    /// The seconds that following takes to cover about two thirds of the way. Zero is rigid.
    pub smoothing: f32,
}

impl Camera {
    /// Looking at a point, for the game's screen.
    pub fn new(screen: Rect, center: Vec2) -> Self {
        Self {
            center: Moving::new(center),
            zoom: Moving::new(1.0),
            screen: screen.size(),
            bounds: None,
            slack: Vec2::ZERO,
            smoothing: 0.2,
        }
    }

    /// The same camera, starting at a zoom: 2 shows everything twice as large.
    pub fn zoomed(self, zoom: f32) -> Self {
        Self { zoom: Moving::new(usable(zoom)), ..self }
    }

    /// The same camera, kept inside a rectangle.
    pub fn within(self, bounds: Rect) -> Self {
        Self { bounds: Some(bounds), ..self }
    }

    /// Eases towards a target. Call it on every tick.
    pub fn follow(&mut self, clock: &impl Clock, target: Vec2) {
        let center = self.view().center();
        let goal = center.max(target - self.slack).min(target + self.slack);
        let goal = self.view_from(goal, self.zoom()).center();
        let left = if self.smoothing > 0.0 { exp(-DT / self.smoothing) } else { 0.0 };
        self.center.set(clock, goal + (center - goal) * left);
    }

    /// Cuts to a point.
    pub fn look_at(&mut self, center: Vec2) {
        self.center = Moving::new(center);
    }

    /// The zoom.
    pub fn zoom(&self) -> f32 {
        self.zoom.get()
    }

    /// Changes the zoom during this tick.
    pub fn set_zoom(&mut self, clock: &impl Clock, zoom: f32) {
        self.zoom.set(clock, usable(zoom));
    }

    /// The part of the world that is on screen.
    pub fn view(&self) -> Rect {
        self.view_from(self.center.get(), self.zoom())
    }

    /// The place in the world under a point of the screen, such as the pointer.
    pub fn to_world(&self, on_screen: Vec2) -> Vec2 {
        self.view().min + on_screen / self.zoom()
    }

    /// Where a place in the world is on the screen.
    pub fn to_screen(&self, in_world: Vec2) -> Vec2 {
        (in_world - self.view().min) * self.zoom()
    }

    /// For a place in the world that is off screen: the nearest point of an area on the screen, and
    /// the direction from there to it. Draw a marker there.
    pub fn edge_marker(&self, in_world: Vec2, area: Rect) -> Option<(Vec2, Vec2)> {
        let target = self.to_screen(in_world);
        let at = area.clamp(target);
        (!self.view().contains(in_world)).then(|| (at, (target - at).normalize_or_zero()))
    }

    /// The pan for a sound at a place: 0 at the centre of the view, and 0.7 at its right edge.
    pub fn pan(&self, in_world: Vec2) -> f32 {
        crate::cue::pan_across(self.to_screen(in_world).x / self.screen.x)
    }

    /// The view's top-left corner and zoom to draw with.
    pub(crate) fn shown(&self, clock: &impl Clock) -> (Vec2, f32) {
        let zoom = self.zoom.shown(clock);
        (self.view_from(self.center.shown(clock), zoom).min, zoom)
    }

    fn view_from(&self, center: Vec2, zoom: f32) -> Rect {
        let size = self.screen / zoom;
        let center = self.bounds.map_or(center, |bounds| {
            Rect::centered(bounds.center(), (bounds.size() - size).max(Vec2::ZERO)).clamp(center)
        });
        Rect::centered(center, size)
    }
}

fn usable(zoom: f32) -> f32 {
    if zoom.is_nan() { 1.0 } else { zoom.clamp(1e-3, 1e3) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;

    const SCREEN: Rect = Rect::new(0.0, 0.0, 200.0, 100.0);

    #[test]
    fn it_follows_to_the_edge_of_its_bounds() {
        let mut camera = Camera::new(SCREEN, Vec2::ZERO).within(Rect::new(0.0, 0.0, 1000.0, 40.0));
        assert_eq!(camera.view(), Rect::new(0.0, -30.0, 200.0, 100.0));
        for tick in 1..400u32 {
            camera.follow(&tick, vec2(5000.0, 0.0));
            assert!(camera.view().max.x <= 1000.0);
        }
        assert!(camera.view().max.x > 999.9);
    }

    #[test]
    fn it_rests_while_the_target_is_within_its_slack() {
        let mut camera =
            Camera { slack: vec2(30.0, 0.0), smoothing: 0.0, ..Camera::new(SCREEN, Vec2::ZERO) };
        camera.follow(&1, vec2(29.0, 0.0));
        assert_eq!(camera.view().center(), Vec2::ZERO);
        camera.follow(&2, vec2(40.0, 0.0));
        assert_eq!(camera.view().center(), vec2(10.0, 0.0));
    }

    #[test]
    fn the_screen_maps_to_the_world_and_back() {
        let camera = Camera::new(SCREEN, vec2(500.0, 500.0)).zoomed(2.0);
        assert_eq!(camera.to_world(vec2(200.0, 0.0)), vec2(550.0, 475.0));
        assert_eq!(camera.to_screen(vec2(550.0, 475.0)), vec2(200.0, 0.0));
        assert!(camera.pan(vec2(460.0, 0.0)) < -0.5);
    }
}
