//! What a skill does to each of its targets.

use super::{Affinity, Fighter};
use crate::data::{Lore, Skill, Stat};
use crate::look::{BLUE, GOLD, GREEN, PAPER};
use firecrest::prelude::*;

/// So much Guard halves the damage.
const HALVING_GUARD: f32 = 22.0;

const STARS: Particles = Particles {
    count: 10,
    colors: [PAPER, GOLD],
    sizes: [3.0, 1.0],
    speed: 130.0,
    drag: 4.0,
    ..Particles::DEFAULT
};

impl Fighter {
    /// `power` is that of the skill's user.
    pub(super) fn receive(&mut self, tick: &mut Tick, lore: &Lore, skill: &Skill, power: u32) {
        if skill.power > 0 {
            self.take_blow(tick, lore, skill, power);
        } else {
            let is_kind = skill.heal > 0 || skill.pep > 0;
            self.show(tick, Sprite::named(if is_kind { "fx/heal" } else { "fx/sparkle" }));
        }
        if skill.heal > 0 {
            self.mend(tick, skill.points(skill.heal, power));
        }
        if skill.pep > 0 {
            self.gain_pep(lore, skill.pep);
            tick.popup(phrase("+{count} pep").with("count", skill.pep), self.middle(), BLUE);
        }
        if skill.cures {
            self.statuses.clear();
        }
        if let Some((id, turns, chance)) = skill.status.filter(|_| self.is_up()) {
            let status = &lore.statuses[id];
            let shrugs = status.skips_turn && self.as_enemy(lore).is_some_and(|enemy| enemy.boss);
            if !shrugs && tick.random.below(100) < chance {
                self.statuses.remove(id);
                self.statuses.add(id, turns);
                tick.popup(&status.name, self.feet, PAPER);
            }
        }
    }

    fn take_blow(&mut self, tick: &mut Tick, lore: &Lore, skill: &Skill, power: u32) {
        let affinity =
            skill.element.map_or(Affinity::Plain, |element| self.affinity(lore, element));
        let guarded = HALVING_GUARD / (HALVING_GUARD + self.stat(lore, Stat::Guard) as f32);
        let luck = tick.random.range(0.9..1.1);
        let points = skill.points(skill.power, power) as f32 * affinity.factor() * guarded * luck;
        let points = (points.round() as u32).max(1);
        let (words, color) = match affinity {
            Affinity::Weak => ("{count} Weak!", GOLD),
            Affinity::Plain => ("{count}", PAPER),
            Affinity::Resists => ("{count} Resisted", Color::hex(0xb9b0cc)),
        };
        tick.popup(phrase(words).with("count", points), self.middle() - Vec2::Y * 10.0, color);
        tick.shake(if affinity == Affinity::Weak || skill.windup > 0 { 4.0 } else { 1.5 });
        skill
            .element
            .into_iter()
            .for_each(|element| self.show(tick, lore.elements[element].effect));
        if affinity == Affinity::Weak {
            tick.burst(STARS, self.middle());
            self.shake_windup(tick);
        }
        self.wound(tick, points);
        let report =
            phrase("{who} loses {count}, and has {left} left").with("who", self.name(lore));
        tick.describe(report.with("count", points).with("left", self.health.left()));
    }

    fn shake_windup(&mut self, tick: &mut Tick) {
        let Some((skill, hits)) = self.winding else { return };
        self.winding = (hits > 1).then(|| (skill, hits - 1));
        if self.winding.is_none() {
            tick.play("sounds/break");
            tick.flash(PAPER.faded(0.4));
            tick.popup("Interrupted!", self.middle() - Vec2::Y * 22.0, GOLD);
        }
    }

    pub(super) fn wound(&mut self, tick: &mut Tick, points: u32) {
        self.struck = Timer::new(tick, 0.4);
        if self.health.hurt(tick, points, 0.0) == Some(Wound::Fatal) {
            self.statuses.clear();
            self.winding = None;
            self.show(tick, Sprite::named("fx/poof"));
            tick.play_at(if self.is_hero() { "sounds/faint" } else { "sounds/poof" }, self.feet);
        }
        self.draining.go(tick, self.health.share(), 0.7, Ease::In);
    }

    pub(super) fn mend(&mut self, tick: &mut Tick, points: u32) {
        let healed = self.health.heal(points);
        self.draining = Tween::new(self.health.share());
        tick.popup(format_args!("+{healed}"), self.middle() - Vec2::Y * 10.0, GREEN);
    }

    fn show(&mut self, tick: &Tick, effect: Sprite) {
        self.effect = Some((effect, Timer::new(tick, 0.4)));
    }
}
