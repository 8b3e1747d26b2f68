//! Showing and doing what the story reports.

use crate::DuckQuest;
use crate::cuts::Cut;
use crate::data::{Act, Campus, Lore};
use crate::encounter::Encounter;
use crate::menu::Menu;
use crate::overworld::Spot;
use firecrest::prelude::*;

impl DuckQuest {
    pub(crate) fn change(&mut self, tick: &mut Tick, lore: &Lore, changes: &[Change<Campus>]) {
        let news = self.story.change(&lore.script, changes);
        self.hear(tick, lore, news);
    }

    pub(crate) fn hear(&mut self, tick: &mut Tick, lore: &Lore, news: Vec<News<Campus>>) {
        let about = |pattern, quest| {
            Message::new(pattern).with("quest", lore.script.quests[quest].name.to_string())
        };
        let mut jingle = None;
        for news in news {
            let (notice, sound) = match news {
                News::Do(act) => {
                    self.act(tick, lore, act);
                    continue;
                }
                News::Got(item, count) => {
                    let got = Message::new("Got: {item} ×{count}")
                        .with("item", lore.items[item].name.to_string());
                    (Some(got.with("count", count)), "sounds/item")
                }
                News::Started(quest) => (Some(about("New quest: {quest}", quest)), "sounds/quest"),
                News::Advanced(quest) if quest == lore.rules.main_quest => (None, "sounds/quest"),
                News::Advanced(quest) => (Some(about("Progress: {quest}", quest)), "sounds/quest"),
                News::Finished(quest) => {
                    (Some(about("Quest complete: {quest}", quest)), "sounds/victory")
                }
            };
            notice.into_iter().for_each(|notice| self.notices.add(tick, notice));
            jingle = jingle.or(Some(sound));
        }
        if let Some(sound) = jingle {
            tick.play(sound);
            tick.autosave();
        }
    }

    fn act(&mut self, tick: &mut Tick, lore: &Lore, act: Act) {
        match act {
            Act::Fight(foes) => {
                let backdrop = lore.areas[self.overworld.area].backdrop;
                self.cut(tick, Cut::Into(Encounter { foes, backdrop, can_flee: false }));
            }
            Act::Join(hero) => {
                self.party.join(lore, hero);
                self.notices.add(
                    tick,
                    Message::new("{who} joins the party!")
                        .with("who", lore.heroes[hero].name.to_string()),
                );
                tick.play("sounds/level-up");
            }
            Act::Rest => {
                self.party.rest(lore);
                self.last_rest = self.overworld.spot();
                self.notices.add(tick, "Rested, and saved");
                tick.burst(
                    Particles {
                        sizes: [9.0, 4.0],
                        speed: 60.0,
                        count: 6,
                        layer: 2,
                        ..Particles::of("icons/heart")
                    },
                    self.last_rest.at,
                );
                tick.play("sounds/heal");
                tick.autosave();
            }
            Act::Shop(wares) => self.menu = Some(Menu::Shop(wares)),
            Act::Travel(area) => self.cut(tick, Cut::To(Spot::start_of(lore, area))),
            Act::Play(sound) => _ = tick.play(sound),
            Act::Win => tick.win(),
        }
    }
}
