//! How a level begins and ends, and the return to a checkpoint.

use super::{Crawl, Phase, Quest};
use crate::dungeon::{Dungeon, Look, Trigger};
use crate::levels::Levels;
use firecrest::prelude::*;

const INTERLUDE_SECONDS: f32 = 4.0;
const LEVEL_EXPERIENCE: u32 = 60;

impl Crawl {
    pub(super) fn move_into(&mut self, dungeon: Dungeon) {
        let start = dungeon.find(Trigger::Start).unwrap_or_default();
        (self.glider, self.checkpoint) = (Glider::new(start, dungeon.outlook(start)), start);
        (self.automap, self.triggers) = (Automap::new(dungeon.cells.size()), Triggers::default());
        (self.dungeon, self.phase) = (dungeon, Phase::Opening);
        self.party.pack.retain(|item| !item.is_key());
        self.build_machinery();
        self.place_monsters();
    }

    pub(super) fn open(&mut self, tick: &mut Tick) {
        let (title, look) = (self.dungeon.title.clone(), self.dungeon.look.name());
        self.tell(tick, if title.is_empty() { Message::new(look) } else { Message::new(title) });
        if self.steps == 0 {
            self.speech.teaches = true;
        }
        self.wake_up(tick);
        tick.autosave();
    }

    /// Begins afresh, in full health, wherever the party is.
    fn wake_up(&mut self, tick: &mut Tick) {
        for member in &mut self.party.members {
            member.heal(u32::MAX);
        }
        (self.began, self.place) = (Timer::new(tick, 0.0), String::new());
        self.orders.clear();
        self.speech.has_turned = true;
        self.look_around(tick);
        self.begin_round(tick);
    }

    pub(super) fn fall(&mut self, tick: &mut Tick) {
        self.proclaim(tick, "The party has fallen.");
        self.speak_news(tick);
        self.begin(tick, Phase::Fallen, INTERLUDE_SECONDS);
    }

    pub(super) fn rise_again(&mut self, tick: &mut Tick) {
        let Some(lives) = self.lives.checked_sub(1) else {
            return self.phase = Phase::Over(Outcome::Lost);
        };
        self.lives = lives;
        self.glider = Glider::new(self.checkpoint, self.dungeon.outlook(self.checkpoint));
        self.restore_machinery(tick);
        self.send_monsters_home();
        self.sound(tick, "sounds/checkpoint", self.here());
        self.proclaim(
            tick,
            Message::new("You rise again. Lives left: {count}").with("count", lives),
        );
        self.wake_up(tick);
    }

    pub(super) fn clear_level(&mut self, tick: &mut Tick, words: &'static str) {
        self.proclaim(tick, words);
        self.reward(tick, LEVEL_EXPERIENCE * (1 + self.dungeon.look.depth()));
        self.speak_news(tick);
        self.begin(tick, Phase::Cleared, INTERLUDE_SECONDS);
    }

    pub(super) fn go_deeper(&mut self, tick: &mut Tick) {
        let depth = self.dungeon.look.depth() as usize + 1;
        match (self.quest, Look::ALL.get(depth)) {
            (Quest::Campaign, Some(_)) => {
                self.move_into(tick.content.get::<Levels>().campaign[depth].clone());
            }
            (Quest::Random, Some(&look)) => self.move_into(Dungeon::generate(tick.random, look)),
            _ => self.phase = Phase::Over(Outcome::Won),
        }
    }
}
