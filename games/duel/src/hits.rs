//! What happens when a hitbox meets a hurtbox.

use crate::fighter::{Combo, Fighter, Stance};
use crate::moves::{self, Kind, Move};
use crate::{Duel, Event};
use firecrest::prelude::*;

/// Each hit of a combo does a tenth less than the first, down to so many tenths.
const LEAST_TENTHS: u32 = 4;
/// A combo's hit of this number knocks down, whatever the move.
pub const LONGEST_COMBO: u32 = 8;
/// How high a strike bounces an opponent who is in the air, in metres.
const JUGGLE_LIFT: f32 = 0.35;
/// The furthest that a blocked blow pushes.
const BLOCK_PUSH: f32 = 0.45;
const COUNTER_STUN: u32 = 6;
const PARRY_PAUSE: u32 = 14;
const PARRY_TICKS: u32 = 8;
pub const PARRIED_TICKS: u32 = 34;

impl Duel {
    /// Both blows are judged by how things stood before either, so neither seat has the edge.
    pub(crate) fn land_blows(&mut self, tick: &mut Tick) {
        let (moves, before) = (moves::of(tick.content), self.fighters);
        for seat in 0..2 {
            let (attacker, target) = (&before[seat], &before[1 - seat]);
            let (Some(it), Some(hitbox), Some(hurtbox)) =
                (attacker.attack(moves), attacker.hitbox(moves), target.hurtbox())
            else {
                continue;
            };
            let slips_away = it.kind == Kind::Throw && !target.can_be_thrown();
            if attacker.has_touched || slips_away || !hitbox.overlaps(hurtbox) {
                continue;
            }
            self.fighters[seat].has_touched = true;
            self.pause = self.pause.max(it.pause);
            let can_guard = it.kind != Kind::Throw;
            let is_ready =
                target.is_free() || matches!(target.stance, Stance::Block | Stance::Parry);
            let (event, by) = match target.stance {
                _ if can_guard && is_ready && target.controls.parry > 0 => self.parry(1 - seat),
                Stance::Retreat | Stance::Block if can_guard => self.block(seat, it),
                _ => (self.hit(tick, seat, it, target), seat),
            };
            self.tell(tick, event, by, hitbox.intersection(hurtbox).center());
        }
    }

    fn parry(&mut self, seat: usize) -> (Event, usize) {
        self.pause = PARRY_PAUSE;
        self.tallies[seat].parries += 1;
        self.fighters[seat].take(Stance::Parry, PARRY_TICKS);
        self.fighters[seat].controls.reward_parry();
        for fighter in &mut self.fighters {
            fighter.velocity.x = 0.0;
        }
        self.fighters[1 - seat].take(Stance::Stagger, PARRIED_TICKS);
        (Event::Parry, seat)
    }

    fn block(&mut self, attacker: usize, it: &Move) -> (Event, usize) {
        let target = &mut self.fighters[1 - attacker];
        if it.kind == Kind::GuardBreak {
            target.take(Stance::Stagger, it.block_stun);
            (Event::GuardBreak, attacker)
        } else {
            target.take(Stance::Block, it.block_stun);
            target.slide(it.push.min(BLOCK_PUSH));
            (Event::Block, 1 - attacker)
        }
    }

    fn hit(&mut self, tick: &mut Tick, seat: usize, it: &Move, was: &Fighter) -> Event {
        let goes_on = matches!(was.stance, Stance::Hurt | Stance::Tumble);
        let combo = if goes_on { self.fighters[seat].combo } else { Combo::default() };
        let winding_up = was.attack(moves::of(tick.content));
        let is_counter = winding_up.is_some_and(|other| (was.age.get() as u32) < other.startup);
        let scaled = it.damage * 10u32.saturating_sub(combo.hits).max(LEAST_TENTHS) / 10;
        let damage = if is_counter { scaled * 5 / 4 } else { scaled }.min(was.health);
        let combo = Combo {
            hits: combo.hits + 1,
            damage: combo.damage + damage,
            shown: Timer::new(tick, 1.2),
        };

        let target = &mut self.fighters[1 - seat];
        target.health -= damage;
        target.is_spared =
            combo.hits >= LONGEST_COMBO || !matches!(it.kind, Kind::Strike | Kind::Launcher);
        if it.kind != Kind::Strike {
            target.fly(it.push, it.lift);
        } else if was.is_airborne() || target.is_spared {
            target.fly(it.push, JUGGLE_LIFT.max(it.lift));
        } else {
            target.take(Stance::Hurt, it.hit_stun + if is_counter { COUNTER_STUN } else { 0 });
            target.slide(it.push);
        }
        target.play(tick, it.impact);

        self.fighters[seat].combo = combo;
        let tally = &mut self.tallies[seat];
        tally.best_combo = tally.best_combo.max((combo.damage, combo.hits));
        tally.points += damage * combo.hits;
        Event::Hit { damage, is_counter }
    }
}
