//! The hitbox overlay.

use super::edge::{edges, outward};
use super::{Shape, Solids};
use firecrest_core::{Canvas, Color};

/// Adds the hitbox overlay to the canvas. It draws only while the player has it on, with F1.
pub trait ShowHitboxes {
    /// Outlines a shape.
    fn hitbox(&mut self, shape: impl Shape);

    /// Outlines the solids that are on screen. Of a one-way platform, only the top shows.
    fn solids(&mut self, solids: &Solids);
}

impl ShowHitboxes for Canvas<'_> {
    fn hitbox(&mut self, shape: impl Shape) {
        if self.shows_hitboxes() {
            let width = line_width(self);
            for (color, width) in [(Color::BLACK, width * 2.0), (Color::GREEN, width)] {
                shape.edges().for_each(|(from, to)| _ = self.line(from, to, width, color));
            }
        }
    }

    fn solids(&mut self, solids: &Solids) {
        if self.shows_hitboxes() {
            let width = line_width(self);
            solids.each_near(self.visible(), |solid| {
                let color = if solid.one_way { Color::YELLOW } else { Color::RED };
                for (from, to) in edges(&solid.points) {
                    if !solid.one_way || outward(from, to).y < 0.0 {
                        self.line(from, to, width, color);
                    }
                }
            });
        }
    }
}

fn line_width(canvas: &Canvas) -> f32 {
    canvas.visible().size().y / 300.0
}
