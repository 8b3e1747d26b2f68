//! How the game looks.

use crate::{DINOS, Pairs};
use firecrest::prelude::*;

pub const CRATER: Vec2 = vec2(150.0, 98.0);
/// The room that a card needs at its own size.
const CARD_HEIGHT: f32 = 152.0;

pub const THEME: Theme = Theme {
    background: Color::hex(0x0c3038),
    panel: Color::hex(0x10343e),
    text: Color::hex(0xfff8e4),
    accent: Color::hex(0xffc93c),
    lose_sound: None,
    won: "The herd is free!",
    ..Theme::STANDARD
};

pub const SPARKS: Particles = Particles {
    sprite: Some(Sprite::named("fx/spark")),
    colors: [Color::WHITE, THEME.accent],
    sizes: [44.0, 0.0],
    speed: 420.0,
    seconds: 1.0,
    spin: 5.0,
    ..Particles::DEFAULT
};
pub const LEAVES: Particles =
    Particles { sprite: Some(Sprite::named("fx/leaf")), gravity: 400.0, ..SPARKS };
pub const LAVA: Particles = Particles {
    sprite: Some(Sprite::named("fx/smoke")),
    colors: [Color::hex(0xffe45a), Color::hex(0xf0453f)],
    sizes: [24.0, 4.0],
    seconds: 1.6,
    angle: -PI / 2.0,
    spread: 2.2,
    ..LEAVES
};

impl Pairs {
    pub(crate) fn draw_world(&self, canvas: &mut Canvas) {
        let time = canvas.ambient_seconds();
        draw_jungle(canvas, time);
        // The card under the pointer comes last, so that its glow lies over the others.
        let hovered = self.picker.hovered();
        for cell in self.grid.cells().filter(|&cell| Some(cell) != hovered).chain(hovered) {
            self.draw_card(canvas, cell, time);
        }
        for (dino, (_, sprite, _, home)) in (0..).zip(DINOS) {
            let Some(cell) = self.grid.cells().find(|&it| self.card(it).dino == dino) else {
                continue;
            };
            let Some(found) = self.card(cell).found else { continue };
            let leap = Ease::InOut.apply(found.progress(canvas) * 1.4 - 0.4);
            let (arc, feet) = (math::sin(leap * PI), self.grid.center(cell).mix(home, leap));
            let scale = (0.36 + home.y / 1500.0 + 0.5 * arc) * (leap * 8.0).min(1.0);
            canvas.sprite(sprite, feet - Vec2::Y * 90.0 * arc).scale(scale).depth(home.y);
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, cell: IVec2, time: f32) {
        let (card, calm) = (self.card(cell), canvas.comfort().reduced_motion);
        let (turn, hover) = (card.turn.value(canvas), self.picker.hover_seconds(canvas, cell));
        let delay = 0.02 * self.grid.index(cell) as f32;
        // The volcano deals the cards, and takes them back when the run is over.
        let lying = time.min(1.5 - (canvas.seconds() - canvas.run_seconds()));
        let dealt = if calm { 1.0 } else { Ease::Out.apply((lying - delay) * 2.2) };
        let joy = card.found.map_or(0.0, |found| math::sin(found.progress(canvas) * PI));
        let lift = math::sin(turn * PI) + hover.map_or(0.0, |it| 0.4 * Ease::Back.apply(it * 6.0));
        let shake = hover.map_or(0.0, |it| 0.015 + 0.06 * (1.0 - it * 2.5).max(0.0)) + 0.06 * joy;

        let scale = self.grid.cell_size().y / CARD_HEIGHT * dealt * (1.0 + 0.14 * (lift + joy));
        let stretch = vec2(math::cos(turn * PI).abs(), 1.0) * scale;
        let angle =
            shake * math::wave(time, 0.24) + 0.1 * math::sin(turn * TAU) + 3.0 * (1.0 - dealt);
        let at = CRATER.mix(self.grid.center(cell), dealt) - Vec2::Y * 8.0 * lift;
        let glow = THEME.accent.mix(Color::WHITE, 0.3).faded(joy.max(f32::from(hover.is_some())));
        let light = Color::hex(0x8a84a8).mix(Color::WHITE, math::cos(turn * PI).abs());
        let mut layer = |sprite, down: f32, scale: f32, frame: u32, tint| {
            let at = at + Vec2::from_angle(angle + PI / 2.0) * down * stretch.y;
            canvas
                .sprite(sprite, at)
                .stretch(stretch * scale)
                .rotate(angle)
                .frame(frame)
                .tint(tint);
        };
        layer("cards/shadow", 6.0 + 12.0 * lift, 1.0, 0, Color::WHITE);
        layer("cards/glow", 0.0, 1.0, 0, glow);
        if turn < 0.5 {
            return layer("cards/back", 0.0, 1.0, 0, light);
        }
        layer("cards/face", 0.0, 1.0, card.dino.into(), light);
        if card.found.is_some() {
            layer("cards/found", 0.0, 1.0, 0, light);
        }
        let dino = DINOS[usize::from(card.dino)].1;
        let feet = at + Vec2::from_angle(angle + PI / 2.0) * 50.0 * scale;
        canvas.sprite(dino, feet).stretch(stretch * (0.86 + 0.2 * joy)).rotate(angle).tint(light);
    }

    pub(crate) fn draw_hud(&self, canvas: &mut Canvas) {
        if canvas.is_backdrop() {
            return;
        }
        canvas.hud();
        let area = |x| Rect::new(x, 13.0, 122.0, 34.0);
        let (found, all) = (self.pairs_found(), self.cards.len() / 2);
        canvas.badge("ui/pairs", format_args!("{found}/{all}"), area(318.0));
        canvas.badge("ui/clicks", self.clicks, area(466.0));
        canvas.badge("ui/time", Minutes(self.seconds), area(614.0));
        canvas.gauge(1.0 - self.seconds / self.limits[2], Color::hex(0x2fb98e), area(756.0));
        canvas.pips("ui/star", self.stars() as u32, 3, area(756.0).grown(-2.0));
    }
}

fn draw_jungle(canvas: &mut Canvas, time: f32) {
    canvas.sprite("jungle", canvas.screen.center());
    for each in (0..9).map(|each| each as f32) {
        let (age, sway) = ((time / 6.0 + each / 9.0).fract(), math::wave(time + each, 4.0 + each));
        let smoke = CRATER + vec2(110.0 * age + 40.0 * sway, -120.0) * age;
        let color = Color::hex(0xffe0b0).mix(Color::hex(0x9a7ab8).faded(0.0), age * age);
        canvas.sprite("fx/smoke", smoke).scale(1.5 * age.sqrt()).tint(color);
        let firefly = vec2(20.0 + 32.0 * each + 18.0 * sway, 300.0 + each * 67.0 % 210.0);
        canvas.sprite("fx/firefly", firefly + Vec2::Y * 9.0 * math::sin(time + each));
    }
    let flock = [vec2(40.0, 50.0), vec2(84.0, 70.0), vec2(520.0, 60.0)];
    let sky = canvas.screen.grown(30.0);
    canvas.sprites("fx/flyer/flap", flock.map(|it| sky.wrap(it + Vec2::X * time * 26.0)));
    canvas.sprite("bough", vec2(-14.0, -10.0)).rotate(2.2 + 0.05 * math::sin(time));
}
