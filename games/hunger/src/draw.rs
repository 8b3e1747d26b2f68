//! How the game looks.

use crate::{Dish, FULL, Food, GAIT, Hunger, LEVEL, PECKISH};
use firecrest::prelude::*;

const CREAM: Color = Color::hex(0xfff4dc);
const GOLD: Color = Color::hex(0xffc845);

pub const THEME: Theme = Theme {
    panel: Color::hex(0x3a1c32),
    text: CREAM,
    accent: GOLD,
    music: Some(Sound::named("music/menu")),
    won: "Full at last!",
    lost: "You fainted!",
    ..Theme::STANDARD
};

const UPWARDS: Particles = Particles { angle: -PI / 2.0, spread: PI, ..Particles::of("fx/puff") };
pub const DUST: Particles = Particles {
    count: 6,
    colors: [CREAM, CREAM.faded(0.0)],
    sizes: [18.0, 44.0],
    drag: 5.0,
    ..UPWARDS
};
pub const CRUMBS: Particles =
    Particles { sprite: Some(Sprite::named("fx/crumb")), speed: 640.0, gravity: 2e3, ..UPWARDS };
pub const SPARKS: Particles =
    Particles { colors: [CREAM, GOLD], spin: 5.0, ..Particles::of("fx/spark") }.scaled(1.4);

impl Hunger {
    pub(crate) fn draw_world(&self, canvas: &mut Canvas) {
        let stage = canvas.content.get::<Stage>();
        stage.draw(canvas, LEVEL, &self.camera, "backdrop/sky");
        for platform in &self.platforms {
            let sprite = if platform.one_way { "raft" } else { "lift" };
            canvas.sprite(sprite, platform.top).anchor(vec2(0.5, 0.0));
            canvas.hitbox(platform.rect());
        }
        self.foods.iter().for_each(|food| draw_food(canvas, food));
        self.draw_hero(canvas, stage);
    }

    fn draw_hero(&self, canvas: &mut Canvas, stage: &Stage) {
        let (Body { velocity, .. }, (face, since)) = (self.hero, self.mood);
        let (sprite, seconds) = match () {
            _ if since.running(canvas) => (face, since.elapsed(canvas)),
            _ if velocity.y < 0.0 => ("hero/jump".into(), self.jumping.elapsed(canvas)),
            _ if !self.hero.grounded() => ("hero/fall".into(), canvas.seconds()),
            _ if velocity.x == 0.0 => ("hero/idle".into(), canvas.seconds()),
            _ if self.facing_left => ("hero/run-left".into(), canvas.seconds()),
            _ => ("hero/run-right".into(), canvas.seconds()),
        };
        let feet = stage.shown_feet(canvas, &self.hero, &GAIT, &self.platforms);
        let squash = 0.25 * (1.0 - Ease::Out.apply(self.landing.progress(canvas)));
        let hero = canvas.sprite(sprite, feet).time(seconds).stretch(1.0 + vec2(squash, -squash));
        hero.flip_x(self.facing_left && sprite != "hero/run-left".into());
        canvas.hitbox(self.hero.rect());
    }

    pub(crate) fn draw_hud(&self, canvas: &mut Canvas) {
        if canvas.is_backdrop() {
            return;
        }
        canvas.hud();
        for food in self.foods.iter().filter(|food| food.dish != Dish::Cursed) {
            let edge = Rect::new(34.0, 84.0, 892.0, 422.0);
            let Some((at, way)) = self.camera.edge_marker(food.feet, edge) else { continue };
            canvas.circle(at, 17.0, THEME.panel.faded(0.7));
            canvas.sprite(food.dish.looks().0, at).scale(0.36);
            canvas.sprite("ui/arrow", at + way * 23.0).rotate(way.to_angle()).scale(0.6);
        }
        let (color, throb) = match self.belly < PECKISH {
            true => (Color::RED, math::wave(canvas.ambient_seconds(), 0.6).abs()),
            false => (GOLD.mix(Color::GREEN, self.belly / FULL * 1.5 - 0.5), 0.0),
        };
        canvas.gauge(self.belly / FULL, color, Rect::new(46.0, 16.0, 262.0, 32.0));
        canvas.sprite("ui/belly", vec2(42.0, 32.0)).scale(1.0 + 0.15 * throb);
        let seconds = self.clock.map_or(canvas.run_seconds(), |clock| clock.left(canvas).ceil());
        canvas.badge("ui/clock", Minutes(seconds), Rect::new(424.0, 14.0, 116.0, 36.0));
        canvas.badge("ui/star", self.score, Rect::new(764.0, 14.0, 136.0, 36.0));
    }
}

fn draw_food(canvas: &mut Canvas, food: &Food) {
    let (age, left) = (food.fresh.elapsed(canvas), food.fresh.left(canvas));
    let grown = Ease::Back.apply(age * 3.0) * Ease::Out.apply(left * 4.0);
    let ((sprite, color), breath) = (food.dish.looks(), math::wave(age, 1.1));
    let wobble = if left < 2.0 { 0.2 * math::wave(age, 0.2) } else { 0.0 };
    let glow = if food.dish == Dish::Cursed { color } else { Color::WHITE };
    canvas.sprite("fx/glow", food.feet - Vec2::Y * 34.0).scale(grown * 1.35).tint(glow);
    let size = vec2(1.0 - 0.04 * breath, 1.0 + 0.06 * breath) * grown;
    canvas.sprite(sprite, food.feet).anchor(vec2(0.5, 0.97)).stretch(size).rotate(wobble);
    canvas.hitbox(food.rect());
}
