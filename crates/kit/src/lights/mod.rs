//! Lights in the dark, with shadows.
//!
//! The dark and the lights are added up on a small off-screen picture, which then multiplies the screen.

mod outline;

use crate::Hitbox;
use firecrest_core::{Blend, Canvas, Color, Filter, Rect, Vec2};
use outline::Outline;

/// The light's picture has this share of the screen's width and height, and so a ninth of its pixels.
const DETAIL: f32 = 1.0 / 3.0;

/// A light is a stack of discs: the radius of each, and whether shadows are cut out of it. Those that
/// are whole stand for scattered light.
const BANDS: [(f32, bool); 7] = [
    (1.0, true),
    (0.9, false),
    (0.8, true),
    (0.7, true),
    (0.58, false),
    (0.46, true),
    (0.32, true),
];

/// A lamp or a fire. One whose radius is not above 0, or that has a NaN or an infinity, lights nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// Where it is in the world.
    pub at: Vec2,
    /// How far it shines.
    pub radius: f32,
    /// What it adds to the dark at its middle. Fade it to dim it.
    pub color: Color,
}

impl Light {
    /// At a place.
    pub const fn new(at: Vec2, radius: f32, color: Color) -> Self {
        Self { at, radius, color }
    }

    /// The square that it can light.
    pub fn bounds(&self) -> Rect {
        Rect::centered(self.at, Vec2::splat(2.0 * self.radius))
    }

    /// The corners of what it lights, clockwise. Each caster is lit, and shades what is behind it.
    /// One that holds the light casts nothing, and only the nearest 64 in reach count.
    pub fn outline<C: Into<Hitbox>>(
        &self,
        casters: impl IntoIterator<Item = C>,
    ) -> impl Iterator<Item = Vec2> {
        let at = self.at;
        Outline::new(self, casters).into_rays().map(move |(way, length)| at + way * length)
    }

    fn shines(&self) -> bool {
        self.radius > 0.0 && self.bounds().size().is_finite()
    }
}

/// The dark, while lights are put in it.
pub struct Lights<'c, 'a> {
    canvas: &'c mut Canvas<'a>,
    view: Rect,
    scale: f32,
}

impl Lights<'_, '_> {
    /// Adds a light that casts no shadows.
    pub fn glow(&mut self, light: Light) {
        self.draw(light, None);
    }

    /// Adds a light, with the shadows of some circles or boxes as in [`Light::outline`].
    pub fn shine(&mut self, light: Light, casters: impl IntoIterator<Item: Into<Hitbox>>) {
        if light.bounds().overlaps(self.view) {
            self.draw(light, Some(&Outline::new(&light, casters)));
        }
    }

    fn draw(&mut self, light: Light, outline: Option<&Outline>) {
        if !light.shines() {
            return;
        }
        let (center, scale) = ((light.at - self.view.min) * self.scale, self.scale);
        let color = light.color.faded(1.0 / BANDS.len() as f32);
        for (share, is_shaded) in BANDS {
            let radius = light.radius * share;
            match outline.filter(|_| is_shaded) {
                Some(outline) => {
                    let corner =
                        |&(way, length): &(Vec2, f32)| center + way * length.min(radius) * scale;
                    self.canvas.polygon(outline.rays().iter().map(corner), color);
                }
                None => _ = self.canvas.circle(center, radius * scale, color),
            }
        }
    }
}

/// Gives a [`Canvas`] lights.
pub trait ShowLights<'a> {
    /// Multiplies all that was drawn by the colour of the dark, plus the lights that `add` gives. With
    /// white for the dark it costs nothing.
    fn lights(&mut self, dark: Color, add: impl FnOnce(&mut Lights<'_, 'a>));
}

impl<'a> ShowLights<'a> for Canvas<'a> {
    fn lights(&mut self, dark: Color, add: impl FnOnce(&mut Lights<'_, 'a>)) {
        if dark == Color::WHITE {
            return;
        }
        let (view, screen) = (self.visible(), self.screen);
        let part = screen.scaled(DETAIL);
        let picture = self.offscreen(|canvas| {
            canvas.hud();
            canvas.filter(Filter::Smooth);
            canvas.clip(Some(part.grown(4.0)));
            canvas.rect(part.grown(4.0), Color { a: 255, ..dark });
            let scale = part.size().x / view.size().x;
            canvas.blended(Blend::Add, |canvas| add(&mut Lights { canvas, view, scale }));
        });
        self.blended(Blend::Multiply, |canvas| _ = canvas.show(picture).part(part).onto(screen));
    }
}
