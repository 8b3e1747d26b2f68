//! The picture on the floor.

mod birds;
pub mod fx;
mod garden;
mod glass;
mod people;
mod secrets;

use crate::Birds;
use crate::book::Book;
use crate::scene::Scene;
use firecrest::prelude::*;

const PAPER: Color = Color::hex(0xfff6df);
const INK: Color = Color::hex(0x4a3526);
const TITLE_SECONDS: f32 = 3.5;

pub const THEME: Theme = Theme {
    background: Color::hex(0x2f6b45),
    panel: PAPER,
    text: INK,
    accent: Color::hex(0xc2481c),
    won: "The little bird is home",
    ..Theme::STANDARD
};

pub fn draw(game: &Birds, canvas: &mut Canvas) {
    let (scene, people) = (&game.story.state, game.floor.people());
    let wind = scene.wind(canvas);
    garden::ground(&game.garden, wind, canvas);
    secrets::covers(scene.exploring(), canvas);
    // The garden's own butterflies could be mistaken for part of a family.
    garden::overhead(&game.garden, wind, scene.comparing().is_none(), canvas);
    if let Some(dusk) = scene.dusk {
        garden::dusk(dusk.progress(canvas), people, canvas);
    }
    if let Some(comparing) = scene.comparing() {
        glass::veil(scene, comparing, canvas);
    }
    if let Some(calming) = scene.calming() {
        birds::daisies(calming, canvas);
    }
    people::draw(people, canvas);
    if let Some(exploring) = scene.exploring() {
        secrets::found(exploring, canvas);
    }
    match scene.comparing() {
        Some(comparing) => glass::draw(scene, comparing, canvas),
        None => birds::flock(scene, canvas),
    }
    if let Some(calming) = scene.calming() {
        birds::trust(calming, canvas);
    }
    if !canvas.is_backdrop() {
        canvas.hud();
        words(scene, game.chapter(), canvas);
    }
}

fn words(scene: &Scene, chapter: u32, canvas: &mut Canvas) {
    let (content, age) = (canvas.content, scene.opened.elapsed(canvas));
    if age < TITLE_SECONDS {
        let shown = Ease::Back.apply(age.min(TITLE_SECONDS - age) * 2.0);
        let title = &content.get::<Book>().chapters[chapter as usize].title;
        card(title, vec2(480.0, (-60.0).mix(62.0, shown)), 34.0, canvas);
    }
    let awaited = scene.comparing().filter(|comparing| comparing.awaits_answer());
    if let Some(question) = awaited.and_then(|comparing| comparing.question(content)) {
        card(question.ask.words.as_str(), vec2(480.0, 540.0), 22.0, canvas);
    }
    if let Some(closed) = scene.closed {
        let shown = Ease::Back.apply(closed.progress(canvas));
        card("The End", vec2(520.0, (-90.0).mix(270.0, shown)), 64.0, canvas);
    }
}

/// Words on a piece of paper that fits them.
fn card(words: impl Words, at: Vec2, size: f32, canvas: &mut Canvas) {
    const WIDEST: f32 = 820.0;
    let length = canvas.count_letters(&words) as f32 * size * 0.58;
    let height = (length / WIDEST).ceil().max(1.0) * size * 1.25 + 30.0;
    let at = at.with_y(at.y.min(538.0 - height / 2.0));
    canvas.panel(
        "ui/panel",
        Rect::centered(at, vec2(length.min(WIDEST) + 70.0, height)),
        Color::WHITE,
    );
    canvas.text(&words, at).size(size).bold().color(INK).centered().wrap(WIDEST);
}

/// Swings between -1 and 1, out of step with others, and rests for those who want less motion.
fn sway(canvas: &Canvas, number: usize, period: f32) -> f32 {
    math::wave(canvas.ambient_seconds() + number as f32 * 0.73, period)
}

fn shadow(at: Vec2, width: f32, canvas: &mut Canvas) {
    canvas
        .sprite("fx/glow", at)
        .size(vec2(width, width * 0.45))
        .tint(Color::hex(0x1d4028).faded(0.55));
}
