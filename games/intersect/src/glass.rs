//! The windows, and the triangles through which they light up.

use crate::{FIELD, on_screen};
use firecrest::prelude::*;

/// A triangle is drawn in shards, with no side longer than this many pixels.
const LONGEST_SHARD: f32 = 130.0;
/// How fast light spreads from where a line was finished, in pixels a second.
const LIGHT_SPEED: f32 = 900.0;
const GLOW_SECONDS: f32 = 0.5;
const LEAD: Color = Color::hex(0x1a1030);
/// No two pieces of glass are quite alike.
const TINTS: [Color; 6] = [
    Color::WHITE.faded(0.24),
    Color::WHITE.faded(0.1),
    Color::hex(0xffc040).faded(0.16),
    Color::hex(0xff40b0).faded(0.12),
    Color::hex(0x20d0ff).faded(0.13),
    Color::hex(0x180860).faded(0.2),
];

pub struct Window {
    pub name: &'static str,
    picture: &'static str,
    /// The percentage to capture.
    pub goal: u32,
}

pub const WINDOWS: [Window; 6] = [
    Window { name: "Sunrise", picture: "windows/sunrise", goal: 65 },
    Window { name: "The koi pond", picture: "windows/koi", goal: 70 },
    Window { name: "The owl", picture: "windows/owl", goal: 70 },
    Window { name: "The whale", picture: "windows/whale", goal: 75 },
    Window { name: "The rose", picture: "windows/rose", goal: 75 },
    Window { name: "The firebird", picture: "windows/firebird", goal: 75 },
];

/// One triangle of a captured region.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Pane {
    pub corners: [IVec2; 3],
    /// When it was captured, and where that line ended.
    lit: Timer,
    source: Vec2,
}

impl Pane {
    pub fn fill(tick: &Tick, region: &Region, source: Vec2) -> impl Iterator<Item = Self> + use<> {
        let lit = Timer::new(tick, 0.0);
        region.triangles().into_iter().map(move |corners| Self { corners, lit, source })
    }

    fn on_screen(&self) -> [Vec2; 3] {
        self.corners.map(|corner| on_screen(corner.as_vec2()))
    }

    /// Seconds since the light reached a shard.
    fn age(&self, canvas: &Canvas, [a, b, c]: [Vec2; 3]) -> f32 {
        self.lit.elapsed(canvas) - on_screen(self.source).distance((a + b + c) / 3.0) / LIGHT_SPEED
    }
}

/// What covers glass that is not lit. Behind the title, more of the picture shows through.
pub fn night(canvas: &Canvas) -> Color {
    Color::hex(0x0e0c3c).faded(if canvas.is_backdrop() { 0.5 } else { 0.89 })
}

/// Draws the whole picture, and cuts it into the panes' shards.
pub fn draw(window: &Window, panes: &[Pane], canvas: &mut Canvas) {
    let (time, night) = (canvas.ambient_seconds(), night(canvas));
    canvas.shaded("glass", &[time], |canvas| _ = canvas.sprite(window.picture, FIELD.center()));
    for (seed, pane) in (0..).zip(panes) {
        shatter(pane.on_screen(), &mut Random::new(seed), &mut |piece| {
            let Piece::Shard(shard, tint) = piece else { return };
            let age = pane.age(canvas, shard);
            let flare = Color::hex(0xfff6d8).faded(0.9);
            let flare = if canvas.comfort().reduced_flashing { night } else { flare };
            let color = flare.mix(tint, Ease::Out.apply(age / GLOW_SECONDS));
            canvas.polygon(shard, if age < 0.0 { night } else { color });
        });
    }
    // All the lead comes after all the glass, so that each is one batch.
    for (seed, pane) in (0..).zip(panes) {
        shatter(pane.on_screen(), &mut Random::new(seed), &mut |piece| {
            if let Piece::Cut(from, to) = piece {
                canvas.line(from, to, 1.3, LEAD.faded(0.7));
            }
        });
        let [a, b, c] = pane.on_screen();
        for (from, to) in [(a, b), (b, c), (c, a)] {
            canvas.line(from, to, 2.6, LEAD);
        }
    }
}

enum Piece {
    Shard([Vec2; 3], Color),
    Cut(Vec2, Vec2),
}

/// Halves a triangle across its longest side until the shards are small.
fn shatter(mut corners: [Vec2; 3], random: &mut Random, each: &mut impl FnMut(Piece)) {
    let facing = |n: usize| corners[(n + 1) % 3].distance(corners[(n + 2) % 3]);
    let apex = (0..3).max_by(|&a, &b| facing(a).total_cmp(&facing(b))).unwrap_or(0);
    corners.rotate_left(apex);
    let [a, b, c] = corners;
    if b.distance(c) < LONGEST_SHARD || (b - a).perp_dot(c - a).abs() < 20.0 * LONGEST_SHARD {
        return each(Piece::Shard(corners, TINTS[random.below(TINTS.len() as u32) as usize]));
    }
    let cut = b.lerp(c, random.range(0.38..0.62));
    each(Piece::Cut(a, cut));
    shatter([a, b, cut], random, each);
    shatter([a, cut, c], random, each);
}
