//! A card for each member, two on each side of the place where announcements appear.

use super::names::Icon;
use super::{BLOOD, DIM, GOLD, INK, PAPER, bar, icon};
use crate::crawl::{Crawl, Mark};
use crate::party::{Class, Member};
use firecrest::prelude::*;

pub const PORTRAITS: [&str; 4] = ["party/knight", "party/rogue", "party/cleric", "party/mage"];

pub fn area(class: Class) -> Rect {
    Rect::new([6.0, 168.0, 634.0, 796.0][class as usize], 452.0, 158.0, 82.0)
}

pub fn weapon_icon(member: &Member) -> &'static str {
    member.weapon.map_or("icons/mark/fist", Icon::icon)
}

pub fn draw(crawl: &Crawl, canvas: &mut Canvas) {
    for member in &crawl.party.members {
        let has_turn = crawl.actor() == Some(member.class);
        let area = area(member.class).moved(Vec2::Y * if has_turn { -6.0 } else { 0.0 });
        canvas.panel(if has_turn { "ui/card-lit" } else { "ui/card" }, area, Color::WHITE);
        portrait(crawl, member, Rect::at(area.min + 8.0, vec2(55.0, 66.0)), canvas);
        figures(member, area.min + vec2(70.0, 0.0), has_turn, canvas);
        if has_turn {
            let bob = 2.0 * math::wave(canvas.ambient_seconds(), 0.9);
            icon(canvas, "icons/mark/turn", area.min + vec2(35.0, bob - 7.0), 28.0);
        }
        if crawl.seats > 1 {
            let seat = phrase("P{seat}").with("seat", u32::from(member.seat) + 1);
            canvas.label(seat, area.min + vec2(20.0, 66.0), 13.0);
        }
        if member.promoted.running(canvas) {
            let at = area.center() - Vec2::Y * (100.0 + 20.0 * member.promoted.progress(canvas));
            canvas.label("Level up!", at, 18.0).color(GOLD);
        }
    }
}

fn portrait(crawl: &Crawl, member: &Member, area: Rect, canvas: &mut Canvas) {
    let tint = if member.is_standing() { Color::WHITE } else { Color::hex(0x484058) };
    canvas.panel(PORTRAITS[member.class as usize], area, tint);
    for effect in &crawl.effects {
        if effect.member == Some(member.class) && effect.amount > 0 {
            let color = if effect.mark == Mark::Heal { super::LEAF } else { BLOOD };
            canvas.rect(area, color.faded(0.7 * (1.0 - effect.timer.progress(canvas))));
        }
    }
    canvas.rect(area, INK).stroke(2.0);
    if !member.is_standing() {
        icon(canvas, "icons/decoration/bones", area.center(), 40.0);
    } else if member.health_share() <= 0.25 {
        icon(canvas, "icons/mark/warning", area.max - vec2(10.0, 11.0), 24.0);
    } else if crawl.is_guarding {
        icon(canvas, "icons/mark/guard", area.max - vec2(10.0, 11.0), 24.0);
    }
}

fn figures(member: &Member, corner: Vec2, has_turn: bool, canvas: &mut Canvas) {
    let name = canvas.text(member.class.name(), corner + vec2(0.0, 16.0)).middle();
    name.size(15.0).bold().color(if has_turn { GOLD } else { PAPER });
    let health = Rect::at(corner + vec2(0.0, 28.0), vec2(78.0, 16.0));
    bar(canvas, health, member.health_share(), BLOOD);
    let (left, most) = (member.health, member.skills().health);
    canvas.label(format_args!("{left}/{most}"), health.center(), 13.0);
    let level = phrase("Level {level}").with("level", member.level);
    canvas.text(level, corner + vec2(0.0, 56.0)).middle().size(12.0).color(DIM);
    let experience = Rect::at(corner + vec2(0.0, 67.0), vec2(52.0, 5.0));
    bar(canvas, experience, member.experience_share(), GOLD);
    icon(canvas, weapon_icon(member), corner + vec2(68.0, 62.0), 25.0);
}
