//! Health, rounds, the clock, combos and banners. The top right corner is left to the pause button.

use super::{CREAM, FIRE, GOLD, ICE, INK, NAMES, RED};
use crate::fighter::Stance;
use crate::{Duel, Event, HEALTH, Phase, ROUNDS_TO_WIN, SAFE, SHRINK_SECONDS};
use firecrest::canvas::TextDraw;
use firecrest::prelude::*;

const CAPITALS: Font = Font::named("ui/capitals");
const MIDDLE: f32 = 480.0;
const BAR_LENGTH: f32 = 300.0;
/// Below this share of its health a bar turns red.
const LOW: f32 = 0.25;

pub fn draw(game: &Duel, canvas: &mut Canvas) {
    for seat in 0..2 {
        corner(game, seat, canvas);
        combo(game, seat, canvas);
        feat(game, seat, canvas);
    }
    // The seconds until nowhere is safe.
    let left = (game.safe.get() / SAFE * SHRINK_SECONDS - DT).ceil().max(0.0) as u32;
    canvas.sprite("ui/clock", vec2(MIDDLE, 46.0));
    capitals(left, vec2(MIDDLE - 2.0, 41.0), 42.0, if left > 10 { CREAM } else { FIRE }, canvas);
    announce(game, canvas);
}

/// A place on a seat's own side of the screen, so far out from the middle.
fn side(seat: usize, out: f32, y: f32) -> Vec2 {
    vec2(MIDDLE + [-out, out][seat], y)
}

fn corner(game: &Duel, seat: usize, canvas: &mut Canvas) {
    let fighter = &game.fighters[seat];
    let [share, recent] =
        [fighter.health, game.view.recent_health(seat)].map(|it| it as f32 / HEALTH as f32);
    let [dark, light] = if share > LOW { [0xffa424, 0xffe468] } else { [0xd82040, 0xff7060] };
    canvas.sprite("ui/bar", side(seat, 202.0, 38.0)).flip_x(seat == 1);
    bar(seat, recent, [26.0, 50.0], RED.mix(CREAM, f32::from(share <= LOW)), canvas);
    bar(seat, share, [26.0, 50.0], Color::hex(dark), canvas);
    bar(seat, share, [26.0, 38.0], Color::hex(light), canvas);

    let is_hurt = fighter.is_burning
        || matches!(fighter.stance, Stance::Hurt | Stance::Stagger | Stance::Tumble | Stance::Down);
    let portrait = canvas.sprite("ui/portraits", side(seat, 380.0, 48.0)).flip_x(seat == 1);
    portrait.frame(2 * seat as u32 + u32::from(is_hurt)).scale(0.92);
    let name = format_args!("{}", NAMES[seat]);
    capitals(name, side(seat, 296.0, 71.0), 24.0, CREAM, canvas);
    for round in 0..ROUNDS_TO_WIN {
        let at = side(seat, 62.0 + 27.0 * round as f32, 70.0);
        canvas.sprite("ui/round", at).frame(u32::from(round < fighter.rounds));
    }
    if fighter.is_burning && game.phase == Phase::Fight {
        let beat = 1.0 + 0.08 * math::wave(canvas.ambient_seconds(), 0.5);
        canvas.sprite("ui/warning", side(seat, 228.0, 76.0)).scale(0.75 * beat);
    }
}

/// A slanted band between two heights, which empties towards the clock.
fn bar(seat: usize, share: f32, [top, bottom]: [f32; 2], color: Color, canvas: &mut Canvas) {
    if share > 0.0 {
        let at = |share: f32, y: f32| side(seat, 57.0 - 0.43 * (y - 26.0) + BAR_LENGTH * share, y);
        canvas.polygon([at(0.0, top), at(share, top), at(share, bottom), at(0.0, bottom)], color);
    }
}

fn combo(game: &Duel, seat: usize, canvas: &mut Canvas) {
    let combo = game.fighters[seat].combo;
    if combo.hits < 2 || game.phase != Phase::Fight || combo.shown.done(canvas) {
        return;
    }
    let at = side(seat, 372.0, 150.0) + Vec2::X * thrown(combo.shown.elapsed(canvas), 18.0, canvas);
    canvas.sprite("ui/brush", at + Vec2::Y * 14.0).size(vec2(230.0, 74.0)).tint(RED);
    capitals(combo.hits, at - Vec2::Y * 8.0, 76.0, GOLD, canvas);
    capitals("Hits", at + Vec2::Y * 36.0, 26.0, CREAM, canvas);
}

/// The word for an event, if it has one.
pub fn praise(event: Event) -> Option<(&'static str, Color)> {
    match event {
        Event::Hit { is_counter: true, .. } => Some(("Counter!", GOLD)),
        Event::Parry => Some(("Parry!", ICE)),
        Event::GuardBreak => Some(("Guard break!", GOLD)),
        _ => None,
    }
}

fn feat(game: &Duel, seat: usize, canvas: &mut Canvas) {
    if let Some((event, timer)) = game.view.feats[seat]
        && let Some((words, color)) = praise(event)
        && timer.running(canvas)
    {
        let at = side(seat, 360.0 + thrown(timer.elapsed(canvas), 120.0, canvas), 226.0);
        canvas.sprite("ui/brush", at).size(vec2(300.0, 46.0)).tint(INK.faded(0.85));
        capitals(words, at, 30.0, color, canvas).wrap(230.0);
    }
}

fn announce(game: &Duel, canvas: &mut Canvas) {
    let since = game.timer.elapsed(canvas);
    let (words, seconds, size, brush) = match (game.phase, game.round_winner()) {
        (Phase::Intro, _) if game.is_final_round() => (phrase("Final round"), 1.7, 76.0, INK),
        (Phase::Intro, _) => (phrase("Round {number}"), 1.7, 76.0, INK),
        (Phase::Fight, _) => (phrase("Fight!"), 0.7, 116.0, RED),
        (Phase::Knockout, _) => (phrase("K.O."), 1.6, 150.0, RED),
        (Phase::Result, Some(_)) => (phrase("{name} wins"), 1.8, 64.0, INK),
        (Phase::Result, None) => (phrase("Draw"), 1.8, 76.0, INK),
    };
    let open = Ease::Out.apply(since.min(seconds - since) * 7.0);
    if open > 0.0 {
        let words = words.with("number", game.round);
        let words = words.with("name", NAMES[game.round_winner().unwrap_or(0)]);
        let (at, slide) = (vec2(MIDDLE, 140.0), Vec2::X * thrown(since, 260.0, canvas));
        let stroke = canvas.sprite("ui/brush", at - slide).rotate(-0.03).tint(brush.faded(0.9));
        stroke.size(vec2(680.0, (40.0 + 0.6 * size) * open));
        if open > 0.5 {
            capitals(&words, at + slide + vec2(4.0, 6.0), size, INK, canvas);
            capitals(words, at + slide, size, GOLD, canvas);
        }
    }
}

/// How far from its place something is that flew in so many seconds ago.
fn thrown(since: f32, from: f32, canvas: &Canvas) -> f32 {
    if canvas.comfort().reduced_motion { 0.0 } else { from * (1.0 - Ease::Back.apply(since * 5.0)) }
}

fn capitals<'c, 'a>(
    words: impl Words,
    at: Vec2,
    size: f32,
    color: Color,
    canvas: &'c mut Canvas<'a>,
) -> TextDraw<'c, 'a> {
    canvas.text(words, at).size(size).bold().font(CAPITALS).centered().color(color).outline(INK)
}
