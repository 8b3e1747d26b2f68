//! The monsters' side of a fight. Each attack gives the seconds for which the party must watch it.

use super::fight::roll;
use super::monsters::{TURN_SECONDS, WARNING_SECONDS};
use super::{Blow, Crawl, Mark};
use crate::dungeon::Enemy;
use crate::monster::{Clip, Mood};
use crate::party::{Class, Member};
use firecrest::prelude::*;

const BLOW_SECONDS: f32 = 0.45;
const AIM: u32 = 85;

impl Crawl {
    pub(super) fn strike(&mut self, tick: &mut Tick, index: usize, mark: Mark, blows: u32) -> f32 {
        let (here, monster) = (self.here(), &mut self.monsters[index]);
        let (kind, at) = (monster.kind, monster.cell());
        monster.is_tired = false;
        monster.glider.turn(tick, Facing::between(at, here), TURN_SECONDS, Ease::InOut);
        monster.play(tick, Clip::Attack);
        self.sound(tick, kind.nature().growl, at);
        for _ in 0..blows {
            // Those who act first also stand in front.
            let target = tick.random.pick_weighted(self.party.standing(), |it| 5 - it.class as u32);
            let Some(&Member { class, .. }) = target else { break };
            let defence = self.party.member(class).skills().defence;
            let (class, chances) = match class.blocks() {
                _ if self.is_guarding => (Class::Knight, Blow::chances(100, 100, 0)),
                true => (class, Blow::chances(AIM, defence, 0)),
                false => (class, Blow::chances(AIM, 0, defence)),
            };
            match chances.roll(tick.random) {
                Blow::Hit => {
                    let damage = self.hurt(tick, index, class, mark);
                    let words = if mark == Mark::Curse {
                        "{who} curses {whom}: {count}."
                    } else {
                        "{who} hits {whom}: {count}."
                    };
                    let words =
                        Message::new(words).with("who", kind.name()).with("whom", class.name());
                    self.tell(tick, words.with("count", damage));
                    self.mourn(tick, class);
                }
                blow => {
                    let (mark, sound, words) = blow.failure(kind.name(), class.name());
                    self.show_on(tick, mark, at, class, 0);
                    self.sound(tick, sound, at);
                    self.tell(tick, words);
                }
            }
        }
        BLOW_SECONDS
    }

    pub(super) fn smash(&mut self, tick: &mut Tick, index: usize) -> f32 {
        let (here, monster) = (self.here(), &mut self.monsters[index]);
        let (kind, at) = (monster.kind, monster.cell());
        let target = at + monster.glider.facing().step();
        (monster.mood, monster.is_tired) = (Mood::Hunting, true);
        monster.play(tick, Clip::Attack);
        if target != here {
            self.show(tick, Mark::Smash, [at, target], 0);
            self.sound(tick, "sounds/smash", target);
            self.tell(tick, "The heavy blow hits the floor.");
            tick.shake(4.0);
        } else if self.is_guarding {
            self.monsters[index].mood = Mood::Reeling;
            self.show_on(tick, Mark::Block, at, Class::Knight, 0);
            self.sound(tick, "sounds/block", at).pitch(0.75);
            self.tell(tick, Message::new("Parried! {who} reels.").with("who", kind.name()));
            let riposte = self.party.member(Class::Knight).skills().power;
            self.wound(tick, index, Class::Knight, Mark::Punch, riposte);
            tick.shake(5.0);
        } else {
            self.sound(tick, "sounds/smash", at);
            self.tell(tick, "The heavy blow hits everyone!");
            for class in self.party.standing().map(|member| member.class).collect::<Vec<_>>() {
                self.hurt(tick, index, class, Mark::Smash);
                self.mourn(tick, class);
            }
            tick.shake(12.0);
        }
        WARNING_SECONDS
    }

    pub(super) fn summon(&mut self, tick: &mut Tick, king: usize) -> f32 {
        self.monsters[king].summons += 1;
        self.monsters[king].play(tick, Clip::Attack);
        self.sound(tick, "sounds/king", self.monsters[king].cell());
        self.tell(tick, "The Hollow King calls up the dead.");
        if let Some(at) = self.room_near(self.here()) {
            self.monsters.push(self.hatch(Enemy::Skeleton, at));
            self.show(tick, Mark::Summon, [at, at], 0);
        }
        WARNING_SECONDS
    }

    fn hurt(&mut self, tick: &mut Tick, index: usize, class: Class, mark: Mark) -> u32 {
        let monster = &self.monsters[index];
        let damage =
            self.scaled(roll(tick.random, monster.kind.nature().damage), self.difficulty.damage);
        self.show_on(tick, mark, monster.cell(), class, damage);
        let member = self.party.member_mut(class);
        member.health = member.health.saturating_sub(damage);
        self.sound(tick, "sounds/hurt", self.here()).pitch([0.85, 1.15, 1.0, 1.3][class as usize]);
        tick.shake(5.0);
        tick.flash(Color::hex(0xc01818).faded(0.22));
        damage
    }

    /// Tells of a member who has just been brought down or low.
    fn mourn(&mut self, tick: &mut Tick, class: Class) {
        let member = self.party.member(class);
        if !member.is_standing() {
            self.sound(tick, "sounds/fall", self.here());
            self.tell(tick, Message::new("{who} falls!").with("who", class.name()));
        } else if member.health_share() <= 0.25 {
            self.tell(tick, Message::new("{who} is badly hurt.").with("who", class.name()));
        }
    }
}
