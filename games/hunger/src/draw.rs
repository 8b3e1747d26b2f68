//! How the game looks.

use crate::food::{Dish, Food};
use crate::stage::{GAIT, LEVEL, Stage};
use crate::{FULL, Hunger, Mood, PECKISH};
use firecrest::prelude::*;

const INK: Color = Color::hex(0x3a1c32);
const CREAM: Color = Color::hex(0xfff4dc);
const GOLD: Color = Color::hex(0xffc845);
const RED: Color = Color::hex(0xe5483f);

pub const THEME: Theme = Theme {
    background: Color::hex(0x62549f),
    panel: INK,
    text: CREAM,
    accent: GOLD,
    logo: Some(Sprite::named("ui/logo")),
    panel_sprite: Some(Sprite::named("ui/panel")),
    music: Some(Sound::named("music/menu")),
    move_sound: Some(Sound::named("sounds/menu-move")),
    choose_sound: Some(Sound::named("sounds/menu-choose")),
    won: "Full at last!",
    lost: "You fainted!",
    ..Theme::DEFAULT
};

impl Hunger {
    pub(crate) fn draw_world(&self, canvas: &mut Canvas) {
        let (stage, map) = (canvas.content.get::<Stage>(), canvas.content.map(LEVEL));
        match map.sky.or(map.background) {
            Some(color) => canvas.background(Color { a: 255, ..color }),
            None => {
                canvas.panel(Sprite::named("backdrop/sky"), canvas.screen.grown(8.0), Color::WHITE)
            }
        }
        canvas.camera(&self.camera);
        let pixel_art = map.tile_size.y <= 32.0;
        canvas.map(map).scale(stage.scale).filter(if pixel_art {
            Filter::Pixel
        } else {
            Filter::Smooth
        });
        for platform in &self.platforms {
            let sprite = Sprite::named(if platform.one_way { "raft" } else { "lift" });
            canvas.sprite(sprite, platform.top).anchor(vec2(0.5, 0.0));
        }
        self.foods.iter().for_each(|food| draw_food(canvas, food));
        self.draw_hero(canvas, stage);

        canvas.solids(&stage.solids);
        let boxes =
            self.platforms.iter().map(Platform::rect).chain(self.foods.iter().map(Food::rect));
        boxes.chain([self.hero.rect()]).for_each(|rect| canvas.hitbox(rect));
    }

    fn draw_hero(&self, canvas: &mut Canvas, stage: &Stage) {
        let (Body { velocity, .. }, (mood, since)) = (self.hero, self.mood);
        let (name, seconds) = match mood {
            Mood::Eating if since.running(canvas) => ("hero/eat", since.elapsed(canvas)),
            Mood::Sick if since.running(canvas) => ("hero/sick", since.elapsed(canvas)),
            Mood::Fainted => ("hero/faint", since.elapsed(canvas)),
            Mood::Cheering => ("hero/cheer", since.elapsed(canvas)),
            _ if velocity.y < 0.0 => ("hero/jump", self.airborne.elapsed(canvas)),
            _ if !self.hero.grounded() => ("hero/fall", canvas.seconds()),
            _ if velocity.x == 0.0 => ("hero/idle", canvas.seconds()),
            _ if self.facing_left => ("hero/run-left", canvas.seconds()),
            _ => ("hero/run-right", canvas.seconds()),
        };
        let mut feet = self.hero.feet.shown(canvas) + Vec2::Y * self.hero.sag(&stage.solids);
        if matches!(mood, Mood::Fainted | Mood::Cheering) {
            // The run is over, but a hero in the air still comes down.
            let mut body = self.hero;
            for tick in 0..ticks_in(seconds.min(2.0)) {
                body.step(&tick, &GAIT, Intent::default(), &stage.solids, &self.platforms);
                feet = body.feet.get() + Vec2::Y * body.sag(&stage.solids);
            }
        }
        let squash = 0.25 * (1.0 - Ease::Out.apply(self.landing.progress(canvas)));
        let mirrored = self.facing_left && name != "hero/run-left";
        canvas
            .sprite(Sprite::named(name), feet)
            .time(seconds)
            .flip_x(mirrored)
            .stretch(vec2(1.0 + squash, 1.0 - squash));
    }

    pub(crate) fn draw_hud(&self, canvas: &mut Canvas) {
        canvas.hud();
        self.foods
            .iter()
            .filter(|food| food.dish != Dish::Cursed)
            .for_each(|food| self.point_at(canvas, food));

        let pulses = self.belly < PECKISH && !canvas.comfort().reduced_flashing;
        let pulse = if pulses { math::wave(canvas.seconds(), 0.6).abs() } else { 0.0 };
        let (bar, share) = (Rect::new(52.0, 22.0, 250.0, 20.0), self.belly / FULL);
        let filled =
            Rect { max: bar.max.with_x(bar.min.x + 14.0 + (bar.size().x - 14.0) * share), ..bar };
        let color = if self.belly < PECKISH {
            RED.mix(CREAM, pulse * 0.4)
        } else {
            GOLD.mix(Dish::Vegetables.color(), share * 1.5 - 0.5)
        };
        canvas.rect(bar.grown(6.0), CREAM).rounded(16.0);
        canvas.rect(bar.grown(3.5), INK).rounded(14.0);
        canvas.rect(filled, color).rounded(10.0);
        canvas
            .rect(
                Rect { max: filled.max - vec2(7.0, 12.0), min: filled.min + vec2(7.0, 3.0) },
                CREAM.faded(0.45),
            )
            .rounded(3.0);
        let gulp = 1.0 - self.mood.1.progress(canvas).max(f32::from(self.mood.0 != Mood::Eating));
        canvas
            .sprite(Sprite::named("ui/belly"), vec2(42.0, 32.0))
            .scale(1.0 + 0.12 * pulse + 0.25 * gulp);

        canvas.sprite(Sprite::named("ui/star"), vec2(782.0, 31.0)).scale(1.0 + 0.4 * gulp);
        canvas
            .text(self.score, vec2(806.0, 31.0))
            .size(30.0)
            .bold()
            .middle()
            .color(CREAM)
            .outline(INK);
        let seconds =
            self.clock.map_or(canvas.seconds().floor(), |clock| clock.left(canvas).ceil()) as u32;
        if self.clock.is_some() || !matches!(self.mood.0, Mood::Fainted) {
            let color = if self.clock.is_some() && seconds <= 5 { GOLD } else { CREAM };
            canvas.sprite(Sprite::named("ui/clock"), vec2(444.0, 31.0));
            let time = format_args!("{}:{:02}", seconds / 60, seconds % 60);
            canvas
                .text(time, vec2(468.0, 31.0))
                .size(30.0)
                .bold()
                .middle()
                .color(color)
                .outline(INK);
        }
    }

    /// Marks food that is off screen at the nearest edge.
    fn point_at(&self, canvas: &mut Canvas, food: &Food) {
        let target = self.camera.to_screen(food.rect().center());
        if !canvas.screen.grown(12.0).contains(target) {
            let at = Rect { min: vec2(34.0, 84.0), ..canvas.screen.grown(-34.0) }.clamp(target);
            let way = (target - at).normalize_or_zero();
            canvas.circle(at, 17.0, INK.faded(0.7));
            canvas.sprite(food.dish.sprite(), at).scale(0.36);
            canvas
                .sprite(Sprite::named("ui/arrow"), at + way * 23.0)
                .rotate(way.to_angle())
                .scale(0.6);
        }
    }
}

fn draw_food(canvas: &mut Canvas, food: &Food) {
    let (age, left) = (food.fresh.elapsed(canvas), food.fresh.left(canvas));
    let grown = Ease::Back.apply(age * 3.0) * Ease::Out.apply(left * 4.0);
    let breath = math::wave(age, 1.1);
    let wobble = if left < 2.0 { 0.2 * math::wave(age, 0.2) } else { 0.0 };
    let glow = if food.dish == Dish::Cursed { Dish::Cursed.color() } else { Color::WHITE };
    canvas
        .sprite(Sprite::named("fx/glow"), food.feet - Vec2::Y * 34.0)
        .scale(grown * (1.35 + 0.1 * breath))
        .tint(glow);
    let size = vec2(1.0 - 0.04 * breath, 1.0 + 0.06 * breath) * grown;
    canvas
        .sprite(food.dish.sprite(), food.feet)
        .anchor(vec2(0.5, 0.97))
        .stretch(size)
        .rotate(wobble);
}
