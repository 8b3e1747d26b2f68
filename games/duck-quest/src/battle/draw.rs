//! Drawing a battle.

use super::fighter::Who;
use super::{Affinity, Battle, Fighter, IMPACT_SECONDS, Phase};
use crate::data::{Lore, Stat, Target};
use crate::encounter::Verdict;
use crate::look::{self, BLUE, GOLD, GREEN, INK, PAPER, RED};
use firecrest::prelude::*;

const CARD: Vec2 = vec2(86.0, 28.0);

impl Battle {
    pub fn draw(&self, canvas: &mut Canvas) {
        let lore = canvas.content.get::<Lore>();
        // A larger copy behind it fills the edges while the screen shakes.
        canvas.panel(self.encounter.backdrop, canvas.screen.grown(5.0), Color::WHITE);
        canvas.sprite(self.encounter.backdrop, Vec2::ZERO);
        canvas.layer(1);
        for (index, fighter) in (0..).zip(&self.fighters) {
            self.draw_fighter(canvas, lore, fighter, index == self.turn);
        }
        canvas.layer(2);
        for fighter in &self.fighters {
            if fighter.is_up() && !fighter.is_hero() && self.opening.done(canvas) {
                draw_tag(canvas, lore, fighter);
            }
            if let Some((effect, timer)) = fighter.effect.filter(|effect| effect.1.running(canvas))
            {
                let time = timer.elapsed(canvas);
                canvas.sprite(effect, fighter.middle()).time(time);
            }
        }
        canvas.hud();
        if canvas.is_backdrop() {
            return;
        }
        let heroes = self.fighters.iter().filter(|fighter| fighter.is_hero());
        for (index, hero) in (0u8..).zip(heroes) {
            let is_asked = index == self.turn && matches!(self.phase, Phase::Asking(_));
            let corner =
                vec2(3.0 + f32::from(index) * (CARD.x + 2.0), if is_asked { 5.0 } else { 2.0 });
            draw_card(canvas, lore, hero, Rect::at(corner, CARD), is_asked);
            if is_asked {
                let bob = math::wave(canvas.ambient_seconds(), 0.6) * 1.5;
                canvas.sprite("ui/cursor", hero.feet + vec2(0.0, bob - 36.0)).rotate(PI / 2.0);
            }
        }
    }

    fn draw_fighter(&self, canvas: &mut Canvas, lore: &Lore, fighter: &Fighter, is_mover: bool) {
        let back = if fighter.is_hero() { Vec2::NEG_X } else { Vec2::X };
        let (hurt, lunge) = (
            1.0 - fighter.struck.progress(canvas),
            if is_mover { self.lunge(canvas, lore) } else { Vec2::ZERO },
        );
        let away = match self.phase {
            Phase::Ending(Verdict::Fled, timer) if fighter.is_hero() => {
                Ease::In.apply(timer.progress(canvas))
            }
            _ => 1.0 - Ease::Out.apply(self.opening.progress(canvas)),
        };
        let (time, cheers) =
            (canvas.ambient_seconds(), matches!(self.phase, Phase::Spoils(_)) && fighter.is_up());
        let hop = if cheers { math::wave(time + fighter.feet.x, 0.9).abs() * 7.0 } else { 0.0 };
        let tremble = if fighter.winding.is_some() { math::wave(time, 0.11) } else { 0.0 };
        let feet = fighter.feet + lunge + back * (away * 150.0 + hurt * hurt * 9.0 + tremble);
        let (sprite, opacity) = match fighter.who {
            Who::Hero(id) if !fighter.is_up() => (lore.heroes[id].faint, 1.0),
            Who::Hero(id) if lunge != Vec2::ZERO => (lore.heroes[id].attack, 1.0),
            Who::Hero(id) => (lore.heroes[id].idle, 1.0),
            Who::Enemy(id) => (lore.enemies[id].sprite, if fighter.is_up() { 1.0 } else { hurt }),
        };
        let width = canvas.content.size(sprite).x * 0.8;
        canvas
            .sprite("fx/shadow-large", feet - Vec2::Y)
            .size(vec2(width, 10.0))
            .opacity(opacity)
            .depth(0.0);
        let time = canvas.seconds() + fighter.feet.x * 0.013;
        let tint = if canvas.comfort().reduced_flashing {
            Color::WHITE
        } else {
            Color::WHITE.mix(RED, hurt)
        };
        let squash = vec2(1.0 + 0.2 * hurt * hurt, 1.0 - 0.2 * hurt * hurt);
        let body =
            canvas.sprite(sprite, feet - Vec2::Y * hop).flip_x(!fighter.is_hero()).time(time);
        body.stretch(squash).tint(tint).opacity(opacity).depth(feet.y);
    }

    /// How far the mover is from its place: all the way to one foe, or a hop for any other skill.
    fn lunge(&self, canvas: &Canvas, lore: &Lore) -> Vec2 {
        let Phase::Moving { skill, target, whole, .. } = self.phase else { return Vec2::ZERO };
        let seconds = whole.elapsed(canvas);
        let out = Ease::In.apply(seconds / IMPACT_SECONDS)
            - Ease::InOut.apply((seconds - IMPACT_SECONDS - 0.1) / 0.3);
        let (mover, other) = (self.mover(), &self.fighters[usize::from(target)]);
        let widths = [mover, other].map(|fighter| canvas.content.size(fighter.face(lore)).x);
        let (gap, apart) = (other.feet - mover.feet, 8.0 + 0.4 * (widths[0] + widths[1]));
        let forward = Vec2::X * gap.x.signum();
        out * match lore.skills[skill].target {
            Target::Foe if !canvas.comfort().reduced_motion => gap - forward * apart + Vec2::Y,
            Target::Foe | Target::Foes => forward * 20.0,
            _ => Vec2::NEG_Y * 8.0,
        }
    }
}

/// A foe's health, weaknesses and statuses, and a mark for each hit that its wind-up can take.
fn draw_tag(canvas: &mut Canvas, lore: &Lore, foe: &Fighter) {
    let is_boss = foe.as_enemy(lore).is_some_and(|enemy| enemy.boss);
    let bar =
        Rect::centered(foe.feet + Vec2::Y * 4.5, vec2(if is_boss { 64.0 } else { 34.0 }, 3.0));
    draw_health(canvas, foe, bar, RED);
    let weak = || lore.elements.iter().filter(|(id, _)| foe.affinity(lore, *id) == Affinity::Weak);
    let left = foe.feet + vec2(9.0 - 5.5 * weak().count() as f32, 13.0);
    canvas.label("Weak", left - Vec2::X, 6.0).align(Align::Right);
    for (index, (_, element)) in (0u8..).zip(weak()) {
        canvas.sprite(element.icon, left + Vec2::X * (6.0 + 11.0 * f32::from(index)));
    }
    draw_statuses(canvas, lore, foe, vec2(bar.max.x + 8.0, bar.min.y), Vec2::NEG_Y);
    if let Some((_, hits)) = foe.winding {
        let (hits, bob) = (hits.min(5) as u8, math::wave(canvas.ambient_seconds(), 0.4) * 1.5);
        let foot = vec2(bar.min.x - 4.0, foe.feet.y - 22.0 + bob);
        let sign = Rect::standing(foot, vec2(8.0 + 8.0 * f32::from(hits), 19.0));
        canvas.panel("ui/box", sign, Color::WHITE);
        for hit in 0..hits {
            canvas.sprite(
                "things/exclaim",
                vec2(sign.min.x + 8.0 + 8.0 * f32::from(hit), foot.y - 3.0),
            );
        }
    }
}

fn draw_card(canvas: &mut Canvas, lore: &Lore, hero: &Fighter, card: Rect, is_asked: bool) {
    canvas.panel("ui/box", card, Color::WHITE);
    let tint = if hero.is_up() { Color::WHITE } else { Color::GRAY };
    canvas.sprite(hero.face(lore), card.min + vec2(15.0, 14.0)).tint(tint);
    let (left, right) = (card.min.x + 29.0, card.max.x - 5.0);
    let name = canvas.text(hero.name(lore), vec2(left, card.min.y + 7.5));
    name.size(6.5).bold().middle().color(if is_asked { GOLD } else { PAPER });
    let [health, pep] = [13.0, 20.0].map(|y| Rect::new(left, card.min.y + y, 26.0, 3.0));
    draw_health(canvas, hero, health, if hero.health.share() < 0.3 { RED } else { GREEN });
    look::trough(canvas, pep);
    look::bar(canvas, pep, hero.pep as f32 / hero.stat(lore, Stat::Pep).max(1) as f32, BLUE);
    let mut figures = |words: firecrest::words::Phrase, bar: Rect| {
        canvas
            .text(words, bar.center().with_x(right))
            .size(6.0)
            .bold()
            .middle()
            .align(Align::Right)
            .color(PAPER)
            .outline(INK);
    };
    figures(
        phrase("{left}/{full}").with("left", hero.health.left()).with("full", hero.health.full()),
        health,
    );
    figures(phrase("{count} pep").with("count", hero.pep), pep);
    draw_statuses(canvas, lore, hero, vec2(card.min.x + 9.0, card.max.y + 6.0), Vec2::X);
}

fn draw_health(canvas: &mut Canvas, fighter: &Fighter, area: Rect, color: Color) {
    let draining = fighter.draining.value(canvas);
    look::trough(canvas, area);
    look::bar(canvas, area, draining, PAPER);
    look::bar(canvas, area, fighter.health.share(), color);
}

fn draw_statuses(canvas: &mut Canvas, lore: &Lore, fighter: &Fighter, first: Vec2, way: Vec2) {
    for (index, status) in (0u8..).zip(fighter.conditions(lore)) {
        canvas.sprite(status.icon, first + way * 12.0 * f32::from(index));
    }
}
