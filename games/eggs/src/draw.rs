//! How the game looks.

use crate::{
    Eggs, FLOOR, KEYS, Kind::*, LAMPS, LIVES, ORDER, SPACING, SPEED, Shell::*, belt, place,
};
use firecrest::prelude::*;

/// Among the first so many eggs, each bad one says what to do with it.
const HINTED_EGGS: u32 = 16;
pub const WHISTLE: Vec2 = vec2(520.0, 84.0);
pub const CARTON: Grid = Grid::new(Rect::new(174.0, 125.0, 192.0, 60.0), 6, 2);

pub const THEME: Theme = Theme {
    background: Color::hex(0x3a2438),
    panel: Color::hex(0x3a2438),
    text: Color::hex(0xfffaf0),
    accent: Color::hex(0xffd05a),
    won: "Order packed!",
    lost: "What a mess!",
    ..Theme::STANDARD
};

const fn thrown(name: &'static str, count: u16, sizes: [f32; 2], gravity: f32) -> Particles {
    Particles { count, sizes, gravity, speed: 380.0, spin: 6.0, ..Particles::of(name) }
}
pub const SHELLS: Particles = thrown("fx/shell", 7, [28.0, 10.0], 900.0);
pub const SPARKS: Particles = thrown("fx/spark", 24, [46.0, 0.0], 0.0);
pub const WHISKED: Particles = thrown("egg/doubtful-cracked", 1, [120.0, 0.0], 0.0);
pub const STEAM: Particles = thrown("fx/puff", 12, [50.0, 0.0], -500.0);
pub const STINK: Particles = Particles {
    colors: [Color::WHITE, Color::WHITE.faded(0.0)],
    seconds: 1.0,
    speed: 200.0,
    ..thrown("fx/stink", 9, [50.0, 110.0], -300.0)
};

impl Eggs {
    pub(crate) fn draw_belts(&self, canvas: &mut Canvas) {
        let time = canvas.ambient_seconds();
        canvas.sprite("floor", vec2(270.0, 542.0));
        let travelled = self.belts.travelled.shown(canvas);
        for belt in [0.0, 1.0, 2.0] {
            let area = Rect::new(58.0 + SPACING * belt, FLOOR.min.y - 8.0, 124.0, 650.0);
            canvas.repeat("belt", area, travelled + Vec2::Y * (12.0 + 50.0 * belt));
        }
        for egg in self.belts.iter() {
            let (at, own_time) = (place(egg, canvas), time + (egg.number % 7) as f32 * 0.77);
            if self.lamps_on && LAMPS.contains(at) {
                canvas.sprite("lamp", at);
                let key = phrase("{key}").with("key", KEYS[belt(egg)]);
                canvas.label(key, at + Vec2::Y * 62.0, 24.0);
            }
            let (name, wobble, period) = match (egg.kind, egg.shell) {
                (_, Gone) => continue,
                (Good, Smashed) => ("mess/good", 0.0, 1.0),
                (Doubtful, Smashed) => ("mess/doubtful", 0.0, 1.0),
                (Rotten, Smashed) => ("mess/rotten", 0.0, 1.0),
                (Doubtful, Cracked) => ("egg/doubtful-cracked", 0.15, 0.15),
                (Rotten, Cracked) => ("egg/rotten-cracked", 0.15, 0.15),
                (Good, _) => ("egg/good", 0.06, 1.4),
                (Doubtful, _) => ("egg/doubtful", 0.12, 0.8),
                (Rotten, _) => ("egg/rotten", 0.06, 0.35),
            };
            let sway = wobble * math::wave(own_time, period);
            let stretch = vec2(1.0 + sway / 2.0, 1.0 - sway / 2.0);
            canvas.sprite(name, at).time(own_time).rotate(sway).stretch(stretch);
            if egg.number < HINTED_EGGS && egg.shell == Whole && egg.kind != Good {
                let hint = if egg.kind == Rotten { "Tap twice" } else { "Tap once" };
                canvas.label(hint, at - Vec2::Y * 62.0, 23.0).color(THEME.accent);
            }
            canvas.hitbox(Rect::centered(at, Vec2::splat(SPACING)));
        }
    }

    pub(crate) fn draw_factory(&self, canvas: &mut Canvas) {
        let (turned, alarmed) = (self.belts.travelled.shown(canvas).y, self.jam.running(canvas));
        canvas.sprite("machine", vec2(270.0, 135.0));
        canvas.sprite("coop", vec2(270.0, 898.0));
        let pace = ((self.speed - SPEED) / 60.0).min(4.2) * self.jam.progress(canvas);
        canvas.sprite("needle", vec2(90.0, 148.0)).rotate(pace - 2.1);
        for (x, way) in [(417.0, 1.0), (448.0, -1.0), (479.0, 1.0)] {
            canvas.sprite("gear", vec2(x, 189.0)).rotate(way * (turned / 50.0 + 0.2));
        }
        // A full carton stays until the next egg comes.
        for cell in
            CARTON.cells().take(self.packed.checked_sub(1).map_or(0, |it| it as usize % 12 + 1))
        {
            canvas.sprite("ui/egg", CARTON.center(cell));
        }
        for (belt, x) in (0..).zip([120.0, 270.0, 420.0]) {
            // Each hen strains as her egg comes out.
            let beat = (-turned / SPACING - belt as f32 / 3.0).rem_euclid(1.0);
            let pose = if alarmed { 3 } else { [0, 1, 2, 0][(beat * 4.0) as usize % 4] };
            let squash = 0.05 * math::wave(beat, 1.0);
            let hen = canvas.sprite("hen", vec2(x, 952.0)).frame(belt * 4 + pose);
            hen.stretch(vec2(0.9 - squash, 0.9 + squash));
            canvas.sprite("nest", vec2(x, 950.0));
        }
        let boss = if alarmed { "boss/squawk" } else { "boss/watch" };
        canvas.sprite(boss, vec2(448.0, 158.0)).scale(0.8);
        let (struck, swing) = (self.spoon.0, self.spoon.1.progress(canvas));
        let spoon = canvas.sprite("spoon", struck + vec2(84.0, 20.0));
        spoon.rotate(swing * swing - 1.1).opacity(4.0 - 4.0 * swing);

        if canvas.is_backdrop() {
            return;
        }
        canvas.hud();
        canvas.badge("ui/egg", self.score, Rect::new(196.0, 14.0, 156.0, 46.0));
        canvas.gauge(0.0, THEME.panel, Rect::new(16.0, 14.0, 150.0, 46.0));
        canvas.pips("ui/life", self.lives, LIVES, Rect::new(28.0, 18.0, 126.0, 38.0));
        if self.has_order {
            let packed = format_args!("{}/{ORDER}", self.packed);
            canvas.badge("ui/carton", packed, Rect::new(196.0, 74.0, 156.0, 38.0));
        }
    }
}
