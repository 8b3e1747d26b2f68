//! Going from one area to another, and into and out of battles.

use crate::DuckQuest;
use crate::battle::Battle;
use crate::data::Lore;
use crate::encounter::{Encounter, Verdict};
use crate::overworld::{Overworld, Spot};
use firecrest::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
pub enum Cut {
    To(Spot),
    Into(Encounter),
    OutOf(Verdict),
}

impl DuckQuest {
    pub(crate) fn cut(&mut self, tick: &mut Tick, cut: Cut) {
        let (wipe, seconds, sound) = match cut {
            Cut::To(_) => (Wipe::Fade, 0.5, Some("sounds/door")),
            Cut::Into(_) => (Wipe::Bubbles, 0.9, Some("sounds/ambush")),
            Cut::OutOf(_) => (Wipe::Fade, 0.5, None),
        };
        sound.into_iter().for_each(|sound| _ = tick.play(sound));
        (self.transition, self.coming) = (Transition::new(tick, wipe, seconds), Some(cut));
    }

    pub(crate) fn make_cut(&mut self, tick: &mut Tick, lore: &Lore, cut: Cut) {
        match (cut, self.battle.take()) {
            (Cut::Into(encounter), _) => {
                self.battle = Some(Battle::new(tick, encounter, &self.party, self.menace));
                return;
            }
            (Cut::To(spot), _) => self.arrive(tick, spot),
            (Cut::OutOf(Verdict::Won), Some(battle)) => {
                self.battles_won += 1;
                battle
                    .encounter
                    .foes
                    .iter()
                    .for_each(|&foe| self.change(tick, lore, &lore.enemies[foe].then));
            }
            (Cut::OutOf(Verdict::Lost), _) if self.extensions == 0 => return tick.lose(),
            (Cut::OutOf(Verdict::Lost), _) => {
                self.extensions -= 1;
                self.party.rest(lore);
                self.arrive(tick, self.last_rest);
                self.story.begin(&lore.script, lore.rules.after_defeat);
                self.notices
                    .add(tick, Message::new("Extensions: {count}").with("count", self.extensions));
            }
            (Cut::OutOf(_), _) => {}
        }
        tick.autosave();
    }

    fn arrive(&mut self, tick: &mut Tick, spot: Spot) {
        self.overworld = Overworld::new(&tick.ticks(), tick.content, tick.random, spot);
        tick.describe(&tick.content.get::<Lore>().areas[spot.area].name);
    }
}
