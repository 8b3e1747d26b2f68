//! How the game looks.

use crate::{Beaver, Beavers, Kind, READY_SECONDS, SECONDS, place, target};
use firecrest::prelude::*;

const RED: Color = Color::hex(0xf0433f);

pub const THEME: Theme = Theme {
    background: Color::hex(0x17454d),
    panel: Color::hex(0x123a42),
    text: Color::hex(0xfff3d6),
    accent: Color::hex(0xffd23f),
    won: "Bonked them all!",
    lost: "The beavers win!",
    ..Theme::STANDARD
};

pub const MUD: Particles = Particles {
    count: 7,
    sizes: [16.0, 4.0],
    speed: 460.0,
    angle: -PI / 2.0,
    spread: 2.2,
    gravity: 1300.0,
    spin: 8.0,
    ..Particles::of("fx/clod")
};
pub const STARS: Particles =
    Particles { sprite: Some(Sprite::named("fx/star")), sizes: [34.0, 6.0], spread: 4.0, ..MUD };
pub const FIREWORK: Particles = Particles { count: 16, speed: 900.0, seconds: 1.2, ..STARS };
pub const CONFETTI: Particles = Particles { count: 80, speed: 1700.0, ..FIREWORK };
pub const POW: Particles = Particles {
    count: 1,
    sizes: [50.0, 120.0],
    seconds: 0.2,
    speed: 0.0,
    ..Particles::of("fx/pow")
};
pub const HELMET: Particles =
    Particles { sprite: Some(Sprite::named("helmet")), count: 1, sizes: [90.0; 2], ..FIREWORK };

impl Beavers {
    pub(crate) fn draw_world(&self, canvas: &mut Canvas) {
        let time = canvas.ambient_seconds();
        draw_scenery(canvas, time);
        for (burrow, beaver) in (0..).zip(&self.burrows) {
            let (at, scale) = place(burrow);
            if self.picker.hovered() == Some(burrow) {
                canvas.sprite("ring", at + Vec2::Y * 8.0).scale(scale);
            }
            canvas.sprite("burrow", at).scale(scale);
            // The beaver is cut off behind the burrow's lip, so it can sink out of sight.
            canvas.clip(Some(Rect::new(0.0, 0.0, 960.0, at.y + 27.0 * scale)));
            beaver.iter().for_each(|beaver| draw_beaver(canvas, beaver, at, scale, time));
            canvas.clip(None);
            canvas.sprite("lip", at).scale(scale);
            canvas.hitbox(target(burrow));
        }

        let (struck, swing) = self.swing;
        let raised = Ease::Back.apply(swing.progress(canvas) * 2.0 - 1.0);
        let resting =
            if self.keyed { struck } else { self.picker.at.value(canvas) } + vec2(66.0, 72.0);
        let grip = (struck + vec2(92.0, -36.0)).mix(resting, raised.min(1.0));
        canvas.sprite("mallet", grip).rotate((-PI / 2.0).mix(-0.2, raised));
    }

    pub(crate) fn draw_hud(&self, canvas: &mut Canvas) {
        if canvas.is_backdrop() {
            return;
        }
        canvas.hud();
        let seconds = SECONDS - canvas.run_seconds();
        let color = if seconds <= 10.0 { RED } else { Color::hex(0x3fc9c0) };
        canvas.gauge(seconds / SECONDS, color, Rect::new(390.0, 19.0, 220.0, 26.0));
        canvas.badge("ui/clock", seconds.ceil(), Rect::new(326.0, 14.0, 88.0, 36.0));
        canvas.badge("ui/head", self.left, Rect::new(206.0, 14.0, 96.0, 36.0));
        canvas.badge("fx/star", self.score, Rect::new(634.0, 14.0, 130.0, 36.0));
        if self.multiplier() > 1 {
            let size = 30.0 + 12.0 * (1.0 - self.swing.1.progress(canvas));
            let words = format_args!("×{}", self.multiplier());
            canvas.label(words, vec2(742.0, 66.0), size).color(THEME.accent);
        }
        canvas.banner("Bonk them all!", Timer::new(&0, READY_SECONDS));
    }
}

fn draw_beaver(canvas: &mut Canvas, beaver: &Beaver, hole: Vec2, scale: f32, time: f32) {
    let (age, left) = (beaver.up.elapsed(canvas), beaver.up.left(canvas));
    let name = match beaver.kind {
        Kind::Golden if beaver.dizzy => "beaver/gold-dizzy",
        _ if beaver.dizzy => "beaver/dizzy",
        Kind::Golden => "beaver/gold",
        Kind::LostHelmet => "beaver/shock",
        _ if age < 0.35 => "beaver/peek",
        _ if age < 0.55 || left < 0.2 => "beaver/grin",
        _ => "beaver/taunt",
    };
    // It peeks over the edge and then jumps up, unless the mallet has just flattened it.
    let (risen, squash) = match beaver.dizzy || beaver.kind == Kind::LostHelmet {
        true => (1.0, 0.5 * (1.0 - Ease::Spring.apply(age * 1.5 - 0.1))),
        false => (0.7 * Ease::Out.apply(age * 5.0) + 0.3 * Ease::Back.apply(age * 5.0 - 1.6), 0.0),
    };
    let height = risen * Ease::Out.apply(left * 4.0);
    let base = hole + Vec2::Y * (165.0 - 155.0 * height) * scale;
    let (stretch, lean) = (vec2(1.0 + squash / 2.0, 1.0 - squash), 0.06 * math::wave(time, 0.5));
    let top = base + Vec2::from_angle(lean - PI / 2.0) * 124.0 * stretch.y * scale;

    let wag = (0.7 + 3.0 * lean) * height * height;
    canvas.sprite("tail", base + vec2(22.0, 6.0) * scale).scale(scale).rotate(wag);
    canvas.sprite(name, base).stretch(stretch * scale).rotate(lean);
    let hat = match beaver.kind {
        _ if beaver.dizzy => "stars/circle",
        Kind::Helmet => "helmet",
        Kind::Golden => "crown",
        Kind::Plain | Kind::LostHelmet => return,
    };
    canvas.sprite(hat, top).scale(scale).rotate(lean);
}

fn draw_scenery(canvas: &mut Canvas, time: f32) {
    canvas.repeat("sky", Rect::new(-8.0, -8.0, 976.0, 180.0), Vec2::X * time * 8.0);
    canvas.sprite("bank", canvas.screen.center());
    canvas
        .sprite("ducks", vec2(780.0 + 12.0 * math::wave(time, 9.0), 206.0 + math::sin(time * 4.0)));
    canvas.sprites("falls/flow", [vec2(376.0, 178.0), vec2(584.0, 178.0)]);
    for leaf in (0..12).map(|leaf| leaf as f32) {
        let sway = math::wave(time + leaf * 0.7, 2.6);
        let flown = vec2(397.0, 131.0) * leaf + vec2(26.0 * time + 22.0 * sway, 30.0 * time);
        let (at, color) =
            (canvas.screen.grown(20.0).wrap(flown), RED.mix(THEME.accent, leaf / 14.0));
        canvas.sprite("fx/leaf", at).rotate(leaf - sway * 0.7).tint(color);
    }
}
