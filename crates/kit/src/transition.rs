//! Covering the screen while one scene gives way to another.

use firecrest_core::canvas::HUD;
use firecrest_core::{Canvas, Clock, Color, Ease, Rect, Timer, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// How a [`Transition`] covers the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Wipe {
    /// Evenly. A player who has asked for less motion always gets this one.
    #[default]
    Fade,
    /// A circle closes on a place, and opens again.
    Iris(Vec2),
    /// A curtain passes across, in a direction.
    Curtain(Vec2),
    /// Bubbles swell from left to right.
    Bubbles,
}

/// The screen is covered and then uncovered. The default one is over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Transition {
    wipe: Wipe,
    whole: Timer,
    closing: Timer,
}

impl Transition {
    /// Begins now, and takes some seconds in all.
    pub fn new(clock: &impl Clock, wipe: Wipe, seconds: f32) -> Self {
        Self { wipe, whole: Timer::new(clock, seconds), closing: Timer::new(clock, seconds / 2.0) }
    }

    /// True on the one tick on which the screen is covered. Change the scene then.
    pub fn midway(&self, clock: &impl Clock) -> bool {
        self.closing.just_done(clock)
    }

    /// Whether it has yet to end.
    pub fn running(&self, clock: &impl Clock) -> bool {
        self.whole.running(clock)
    }

    /// Draws it in a colour, over everything else. Call it last.
    pub fn draw(&self, canvas: &mut Canvas, color: Color) {
        // It stays shut for a moment, so that no frame shows the change of scene.
        let progress = self.whole.progress(canvas);
        let cover = Ease::InOut.apply(progress.min(1.0 - progress) * 2.3);
        if cover == 0.0 {
            return;
        }
        canvas.hud();
        canvas.layer(HUD + 1);
        let (screen, closing) = (canvas.screen, progress < 0.5);
        match if canvas.comfort().reduced_motion || cover == 1.0 { Wipe::Fade } else { self.wipe } {
            Wipe::Fade => _ = canvas.rect(screen.grown(1.0), color.faded(cover)),
            Wipe::Iris(center) => {
                let far =
                    screen.corners().iter().fold(0.0, |far, at| center.distance(*at).max(far))
                        + 2.0;
                canvas.circle(center, far * (1.0 - cover / 2.0), color).stroke(far * cover);
            }
            Wipe::Curtain(way) => {
                let shift =
                    way.normalize_or(Vec2::X) * (1.0 - cover) * if closing { -1.0 } else { 1.0 };
                canvas.rect(screen.moved(shift * screen.size()).grown(1.0), color);
            }
            Wipe::Bubbles => bubbles(canvas, screen, cover, closing, color),
        }
    }
}

fn bubbles(canvas: &mut Canvas, screen: Rect, cover: f32, closing: bool, color: Color) {
    let side = screen.size().max_element() / 12.0;
    for (column, row) in (0..13u8).flat_map(|column| (0..13u8).map(move |row| (column, row))) {
        let at = vec2(f32::from(column) + f32::from(row % 2) / 2.0, row.into()) * side;
        let across = at.x / (screen.size().x + side);
        let grown = cover * 2.0 - if closing { across } else { 1.0 - across };
        canvas.circle(at, 0.7 * side * grown.clamp(0.0, 1.0), color);
    }
}
