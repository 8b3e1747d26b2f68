//! How the game looks.

use crate::{LEVELS, LIVES, Ocean, SEA, way};
use firecrest::prelude::*;

const INK: Color = Color::hex(0x0d2f4f);
const SUN: Color = Color::hex(0xffd23e);
const SHADOW: Vec2 = vec2(4.0, 7.0);
pub const LIFE: [&str; 4] = ["life/turtle", "life/tangs", "life/clownfish", "life/ray"];

pub const THEME: Theme = Theme {
    panel: INK,
    accent: SUN,
    won: "The sea is clean!",
    lost: "Back to the harbour",
    ..Theme::STANDARD
};

pub const WAKE: Particles =
    Particles { count: 5, speed: 160.0, seconds: 1.1, ..Particles::of("fx/bubble") }.scaled(0.5);
pub const SPARKLES: Particles =
    Particles { colors: [Color::WHITE, SUN], spin: 4.0, ..Particles::of("fx/star") };

impl Ocean {
    pub(crate) fn draw_sea(&self, canvas: &mut Canvas) {
        let (time, clean) = (canvas.ambient_seconds(), self.cleanliness.value(canvas));
        canvas.shaded("sea", &[time, clean], |canvas| {
            canvas.panel("seabed", SEA.area.grown(10.0), Color::WHITE);
        });
        // Life comes back as the water clears. The same seed gives each animal its own course.
        let mut random = Random::new(self.level.into());
        for (index, sprite) in (0..12u8).zip(LIFE.into_iter().cycle()) {
            let velocity = random.direction() * random.range(18.0..44.0);
            let at = SEA.area.grown(40.0).wrap(random.point_in(SEA.area) + velocity * time);
            let opacity = (clean * 9.0 + 4.0 - f32::from(index)).min(1.0) * 0.6;
            canvas.sprite(sprite, at).rotate(velocity.to_angle()).opacity(opacity);
        }
        for &(cell, kind) in &self.litter {
            let (at, time) = (SEA.center(cell), time + kind as f32 * 0.37);
            let (ripple, sway) = ((time / 1.6).fract(), math::wave(time, 1.6));
            canvas.circle(at, 18.0 + 12.0 * ripple, SUN.faded(1.0 - ripple)).stroke(2.5);
            canvas.sprite("litter", at + SHADOW).frame(kind).tint(INK.faded(0.3));
            canvas.sprite("litter", at + Vec2::Y * 2.0 * sway).frame(kind).rotate(0.15 * sway);
        }
        for (kind, &cell) in (0..).zip(&self.rocks) {
            let (at, surf) = (SEA.center(cell), 0.88 + 0.06 * math::wave(time + kind as f32, 2.2));
            canvas.sprite("fx/foam", at + Vec2::Y * 6.0).scale(surf).rotate(time * 0.2);
            canvas.sprite("rocks", at).frame(kind);
        }
    }

    pub(crate) fn draw_boat(&self, canvas: &mut Canvas) {
        let left = 1.0 - self.crossing.map_or(1.0, |crossing| crossing.progress(canvas));
        let back = |index: usize| way(self.trail[index], self.trail[index + 1]);
        let place = |index| SEA.center(self.trail[index]) + back(index) * SEA.cell_size() * left;
        // A swelling runs down the trail after each scoop.
        let crest = self.scooped.elapsed(canvas) * 14.0 - 1.0;
        let swell = |index: usize| 1.0 + 0.3 * (1.0 - (crest - index as f32).abs()).max(0.0);
        for index in (1..=self.catch.len()).rev() {
            let (rope, size) = (SEA.area.way_around(place(index), place(index - 1)), swell(index));
            for at in SEA.area.wrapped_copies(place(index), 60.0) {
                canvas.circle(at + SHADOW, 21.0, INK.faded(0.25));
                canvas.line(at, at + rope, 4.0, INK);
                canvas.sprite("float", at).scale(size).rotate(rope.to_angle());
                canvas.sprite("litter", at).frame(self.catch[index - 1]).scale(0.62 * size);
            }
        }
        // It swings round to its new heading as it leaves a corner.

        let angle = (self.heading.as_vec2() - back(1) * 3.0 * Ease::In.apply(left)).to_angle();
        for at in SEA.area.wrapped_copies(place(0), 60.0) {
            canvas.sprite("boat", at + SHADOW).rotate(angle).tint(INK.faded(0.3));
            canvas.sprite("boat", at).rotate(angle).scale(swell(0));
        }
        if self.crossing.is_none() {
            canvas.label("Steer to set sail", place(0) - Vec2::Y * 46.0, 20.0);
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
            canvas.badge("boat", format_args!("{}/{LEVELS}", self.level), slot(554.0));
            canvas.badge("ui/shell", self.score, slot(796.0));
        }
        self.transition.draw(canvas, Color::hex(0x8ff0e6));
    }
}
