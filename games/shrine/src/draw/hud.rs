//! The log, the buttons, spirit and the inventory.

use super::names::Icon;
use super::{DIM, GOLD, INK, PAPER, cards, icon};
use crate::controls::{ACT, ACT_BUTTON, POTION, POTION_BUTTON, SKILL, SKILL_BUTTON};
use crate::crawl::{Crawl, Phase};
use crate::dungeon::{Item, Trigger};
use crate::party::MOST_SPIRIT;
use firecrest::prelude::*;

const LOG: Rect = Rect::new(17.0, 26.0, 260.0, 122.0);
const PACK: Rect = Rect::new(332.0, 452.0, 296.0, 38.0);
const SKILLS: [&str; 4] =
    ["icons/mark/guard", "icons/mark/flurry", "icons/mark/mend", "icons/mark/fireball"];

/// Darkens the edges of the scene, and all of it between lives and between levels.
pub fn shade(crawl: &Crawl, canvas: &mut Canvas) {
    let screen = canvas.screen;
    let rim = if crawl.party.is_in_danger() { Color::hex(0xa00818) } else { INK };
    canvas.panel("fx/vignette", screen, rim.faded(0.8));
    canvas.panel("ui/shade", Rect::new(0.0, 420.0, 960.0, 120.0), Color::WHITE);
    let darkness = match crawl.phase {
        Phase::Fallen => crawl.beat.progress(canvas) * 1.2,
        Phase::Cleared => crawl.beat.progress(canvas) * 3.0 - 2.0,
        Phase::Over(_) => 0.0,
        _ => 1.0 - crawl.began.elapsed(canvas) * 2.0,
    };
    if darkness > 0.0 {
        canvas.rect(screen, INK.faded(darkness.min(1.0)));
    }
}

pub fn draw(crawl: &Crawl, canvas: &mut Canvas) {
    buttons(crawl, canvas);
    pack(crawl, canvas);
    if crawl.shows_map {
        return;
    }
    canvas.panel("ui/card", Rect::new(6.0, 6.0, 280.0, 148.0), Color::WHITE.faded(0.8));
    canvas.text(crawl.place.as_str(), vec2(LOG.min.x, 19.0)).middle().size(14.0).bold().color(GOLD);

    crawl.log.draw(canvas, LOG, 13.0, PAPER);

    // A new place's name shows large for a moment.  After that it heads the log.
    let shown = (2.5 - crawl.entered_place.elapsed(canvas)).min(1.0);
    if shown > 0.0 && crawl.foe().is_none() {
        let name = canvas.label(crawl.place.as_str(), vec2(480.0, 44.0), 26.0).wrap(380.0);
        name.color(GOLD.faded(shown)).outline(INK.faded(shown));
    }
    if crawl.race_steps() > 0 {
        let steps = phrase("Steps left: {count}").with("count", crawl.race_steps());
        icon(canvas, Trigger::Plate.icon(), vec2(30.0, 178.0), 32.0);
        canvas.label(steps, vec2(54.0, 178.0), 18.0).align(Align::Left).color(GOLD);
    }
}

fn buttons(crawl: &Crawl, canvas: &mut Canvas) {
    let (party, caster) = (&crawl.party, crawl.caster());
    let act = match (crawl.actor(), crawl.dungeon.cells.get(crawl.here())) {
        (Some(actor), _) => cards::weapon_icon(party.member(actor)),
        (_, cell) if cell.shape().is_stairs() => cell.shape().icon(),
        (_, cell) => match cell.trigger() {
            Some(trigger @ (Trigger::Lever | Trigger::Inscription)) => trigger.icon(),
            _ => "icons/mark/asleep",
        },
    };
    let potions = party.pack.count(Item::Potion);
    let buttons = [
        (ACT_BUTTON, ACT, act, crawl.act_name(), true),
        (SKILL_BUTTON, SKILL, SKILLS[caster as usize], caster.skill(), crawl.can_cast()),
        (POTION_BUTTON, POTION, Item::Potion.icon(), Item::Potion.name(), potions > 0),
    ];
    for (area, action, picture, name, is_possible) in buttons {
        let middle = area.min + vec2(20.0, area.size().y / 2.0);
        canvas.panel("ui/card", area, Color::WHITE.faded(if is_possible { 1.0 } else { 0.7 }));
        icon(canvas, picture, middle, 24.0);
        if !is_possible {
            canvas.circle(middle, 13.0, INK.faded(0.55));
            canvas.line(middle - vec2(9.0, -9.0), middle + vec2(9.0, -9.0), 2.0, DIM);
        }
        let color = if is_possible { PAPER } else { DIM };
        canvas.text(name, middle + Vec2::X * 16.0).middle().size(14.0).bold().color(color);
        let key = phrase("{key}").with("key", action);
        canvas.label(key, vec2(area.center().x, area.min.y - 5.0), 11.0).color(GOLD);
    }
    for pip in 0..caster.cost() {
        let at = vec2(SKILL_BUTTON.max.x - 12.0, SKILL_BUTTON.min.y + 10.0 + 7.0 * pip as f32);
        icon(canvas, "icons/mark/spirit", at, 11.0);
    }
}

fn pack(crawl: &Crawl, canvas: &mut Canvas) {
    let (party, y) = (&crawl.party, PACK.center().y);
    canvas.panel("ui/card", PACK, Color::WHITE);
    for pip in 0..MOST_SPIRIT {
        let at = vec2(PACK.min.x + 19.0 + 17.0 * pip as f32, y);
        if pip < party.spirit {
            icon(canvas, "icons/mark/spirit", at, 24.0);
        } else {
            canvas.circle(at, 3.5, DIM.faded(0.6)).stroke(1.5);
        }
    }
    let things =
        [("icons/mark/life", crawl.lives), (Item::Potion.icon(), party.pack.count(Item::Potion))];
    for ((picture, count), x) in things.into_iter().zip([134.0, 174.0]) {
        icon(canvas, picture, vec2(PACK.min.x + x, y), 23.0);
        canvas.label(count, vec2(PACK.min.x + x + 18.0, y), 15.0);
    }
    for (key, x) in [(Item::IronKey, 220.0), (Item::SilverKey, 247.0), (Item::GoldKey, 274.0)] {
        let (at, count) = (vec2(PACK.min.x + x, y), party.pack.count(key));
        canvas.rect(Rect::centered(at, Vec2::splat(24.0)), Color::hex(0x30263f)).rounded(4.0);
        if count > 0 {
            icon(canvas, key.icon(), at, 27.0);
        }
        if count > 1 {
            canvas.label(count, at + 8.0, 12.0);
        }
    }
}
