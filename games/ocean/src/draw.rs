//! How the game looks.

use crate::{LEVELS, LIVES, Ocean, SEA, way};
use firecrest::prelude::*;

const INK: Color = Color::hex(0x0d2f4f);
const SUN: Color = Color::hex(0xffd23e);
const SHADOW: Vec2 = vec2(4.0, 7.0);
const BEDS: [&str; 3] = ["beds/lagoon", "beds/temple", "beds/wreck"];
/// The layer of all that is in the water, under what floats on it.
const WATER: i16 = -1;
pub const LIFE: [&str; 4] = ["life/turtle", "life/tangs", "life/clownfish", "life/ray"];

pub const THEME: Theme = Theme {
    panel: INK,
    accent: SUN,
    won: "The sea is clean!",
    lost: "Back to the harbour",
    ..Theme::STANDARD
};

const FOAM: Particles = Particles { layer: WATER, ..Particles::of("fx/foam") };
pub const WAKE: Particles = Particles { count: 3, seconds: 1.1, speed: 110.0, ..FOAM }.scaled(1.25);
const RING: Particles =
    Particles { count: 1, speed: 0.0, layer: WATER, ..Particles::of("fx/ring") };
pub const RIPPLE: Particles =
    Particles { colors: [Color::WHITE, Color::WHITE.faded(0.0)], sizes: [50.0, 190.0], ..RING };
pub const SPRAY: Particles = Particles { speed: 450.0, ..Particles::of("fx/bubble") };
pub const SPARKLES: Particles =
    Particles { colors: [Color::WHITE, SUN], speed: 380.0, spin: 4.0, ..Particles::of("fx/star") };

impl Ocean {
    pub(crate) fn draw_sea(&self, canvas: &mut Canvas) {
        let (time, clean) = (canvas.ambient_seconds(), self.cleanliness.value(canvas));
        canvas.layer(WATER);
        canvas.shaded("sea", &[time, clean], |canvas| {
            let bed = BEDS[(self.level as usize - 1) % BEDS.len()];
            canvas.panel(bed, SEA.area.grown(10.0), Color::WHITE);
        });
        let whale = SEA.area.grown(240.0).wrap(vec2(0.0, 420.0) + vec2(34.0, -9.0) * time);
        canvas.sprite("whale", whale).rotate(-0.26).tint(INK.faded(0.2));
        // Life comes back as the water clears. The same seed gives each animal its own course.
        let mut random = Random::new(self.level.into());
        for (index, sprite) in (0..12u8).zip(LIFE.into_iter().cycle()) {
            let velocity = random.direction() * random.range(18.0..44.0);
            let at = SEA.area.grown(40.0).wrap(random.point_in(SEA.area) + velocity * time);
            let opacity = (clean * 8.0 + 5.0 - f32::from(index)).min(1.0) * 0.9;
            canvas.sprite(sprite, at).rotate(velocity.to_angle()).scale(1.15).opacity(opacity);
        }
        for (kind, &cell) in (0..).zip(&self.rocks) {
            let (at, surf) = (SEA.center(cell), 1.0 + 0.06 * math::wave(time + kind as f32, 2.2));
            canvas.sprite("fx/shallows", at + Vec2::Y * 10.0).scale(surf).flip_x(kind % 2 == 0);
        }
        for &(cell, kind) in &self.litter {
            canvas.sprite("fx/slick", SEA.center(cell)).rotate(kind as f32 + 0.2 * time);
        }
        canvas.layer(0);
        for (kind, &cell) in (0..).zip(&self.rocks) {
            canvas.sprite("rocks", SEA.center(cell)).frame(kind);
        }
        for &(cell, kind) in &self.litter {
            let sway = math::wave(time + kind as f32 * 0.37, 1.6);
            let at = SEA.center(cell) + Vec2::Y * 2.0 * sway;
            canvas.sprite("litter", at).frame(kind).rotate(0.15 * sway).scale(1.1);
        }
    }

    /// Where the boat, at index 0, or a float is on its way to its cell.
    pub(crate) fn place(&self, index: usize, clock: &impl Clock) -> Vec2 {
        let left = 1.0 - self.crossing.map_or(1.0, |crossing| crossing.progress(clock));
        let back = way(self.trail[index], self.trail[index + 1]);
        SEA.center(self.trail[index]) + back * SEA.cell_size() * left
    }

    pub(crate) fn draw_boat(&self, canvas: &mut Canvas) {
        // A swelling runs down the trail after each scoop.
        let crest = self.scooped.elapsed(canvas) * 14.0 - 1.0;
        let swell = |index: usize| 1.0 + 0.3 * (1.0 - (crest - index as f32).abs()).max(0.0);
        for index in (1..=self.catch.len()).rev() {
            let (place, size) = (self.place(index, canvas), swell(index));
            let rope = SEA.area.way_around(place, self.place(index - 1, canvas));
            for at in SEA.area.wrapped_copies(place, 60.0) {
                canvas.circle(at + SHADOW, 21.0, INK.faded(0.25));
                canvas.line(at, at + rope, 4.0, INK);
                canvas.sprite("float", at).scale(size).rotate(rope.to_angle());
                canvas.sprite("litter", at).frame(self.catch[index - 1]).scale(0.62 * size);
            }
        }
        // It swings round to its new heading as it leaves a corner.
        let left = 1.0 - self.crossing.map_or(1.0, |crossing| crossing.progress(canvas));
        let swing = way(self.trail[1], self.trail[2]) * 3.0 * Ease::In.apply(left);
        let (place, angle) = (self.place(0, canvas), (self.heading.as_vec2() - swing).to_angle());
        // The captain's faces: calm, glad and dazed.
        let is_leaving = self.crossing.is_some() && self.transition.running(canvas);
        let is_glad = self.fact.is_some() || self.scooped.running(canvas);
        let face = if is_glad { 1 } else { 2 * u32::from(is_leaving || self.lives == 0) };
        let (rock, hop) = (math::wave(canvas.ambient_seconds(), 0.9), 30.0 * (swell(1) - 1.0));
        for at in SEA.area.wrapped_copies(place, 60.0) {
            canvas.sprite("boat", at + SHADOW).rotate(angle).tint(INK.faded(0.3));
            canvas.sprite("boat", at).rotate(angle + 0.04 * rock).scale(swell(0));
            canvas.sprite("captain", at - Vec2::Y * (6.0 + hop)).frame(face).rotate(0.08 * rock);
        }
        if self.crossing.is_none() {
            canvas.label("Steer to set sail", place - Vec2::Y * 58.0, 20.0);
        }
    }

    pub(crate) fn draw_hud(&self, canvas: &mut Canvas) {
        let slot = |x| Rect::new(x, 10.0, 108.0, 32.0);
        canvas.hud();
        if !canvas.is_backdrop() {
            canvas.pips("ui/ring", self.lives, LIVES, slot(12.0));
            if self.fact.is_none() {
                canvas.badge("litter/bottle", self.litter.len(), slot(298.0));
                canvas.badge("ui/clock", Minutes(self.clock.left(canvas).ceil()), slot(426.0));
            }
            canvas.badge("captain", format_args!("{}/{LEVELS}", self.level), slot(554.0));
            canvas.badge("ui/shell", self.score, slot(796.0));
        }
        self.transition.draw(canvas, Color::hex(0x8ff0e6));
    }
}
