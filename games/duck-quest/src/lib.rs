//! Duck Quest: a duck crosses a university campus, in turn-based battles.

mod battle;
mod bot;
mod cuts;
mod data;
mod encounter;
mod look;
mod menu;
mod news;
mod overworld;
mod party;
#[cfg(test)]
mod tests;

use battle::Battle;
use cuts::Cut;
use data::{Campus, Lore};
use firecrest::prelude::*;
use menu::{MENU, Menu, Pick, Task};
use overworld::{Happening, Overworld, Spot, TALK};
use party::Party;

const SCREEN: Rect = Rect::new(0.0, 0.0, 320.0, 180.0);
const NOTICE_SECONDS: f32 = 4.0;

const HOW_TO_PLAY: &str = "Your pond is to become a car park. Only paperwork can stop it.
Follow the arrow to each ! and talk to everyone with a ?. A click or a tap walks there for you.
In a battle, hit the weakness that is shown under a foe. That also stops one that is winding up.
Rest at a heart, and wear your gear from the menu. Each lost battle costs one extension.";

/// The whole state of a run.
#[derive(Clone, Serialize, Deserialize)]
pub struct DuckQuest {
    story: Story<Campus>,
    party: Party,
    overworld: Overworld,
    battle: Option<Battle>,
    menu: Option<Menu>,
    /// What comes once the transition has covered the screen.
    coming: Option<Cut>,
    transition: Transition,
    notices: Log,
    last_rest: Spot,
    /// The battles that can still be lost.
    extensions: u32,
    /// The percentage that is added to each foe's Power.
    menace: i32,
    battles_won: u32,
}

impl Game for DuckQuest {
    fn about() -> About {
        About::new("duck-quest", "Duck Quest")
            .summary("A duck takes on a university, in turn-based battles")
            .how_to_play(HOW_TO_PLAY)
            .credits("Story, art and music by the Firecrest project.")
            .size(320, 180)
            .pixel_art()
            .actions(&[
                Action::LEFT,
                Action::RIGHT,
                Action::UP,
                Action::DOWN,
                TALK,
                MENU,
                Action::TAP,
            ])
            .difficulties(&["Easy", "Normal", "Hard"])
            .content(content!())
            .prepare(Lore::load)
            .theme(look::THEME)
    }

    fn new(start: &mut Start) -> Self {
        let lore = start.content.get::<Lore>();
        let spot = Spot::start_of(lore, lore.rules.first_area);
        let (menace, extensions) = start.by_difficulty([(-25, 5), (0, 3), (18, 2)]);
        let (mut story, mut party) = (Story::default(), Party::default());
        party.join(lore, lore.rules.first_hero);
        _ = story.change(&lore.script, &lore.rules.opening);
        Self {
            story,
            party,
            overworld: Overworld::new(&0, start.content, start.random, spot),
            battle: None,
            menu: None,
            coming: None,
            transition: Transition::default(),
            notices: Log::new(4),
            last_rest: spot,
            extensions,
            menace,
            battles_won: 0,
        }
    }

    fn update(&mut self, tick: &mut Tick) {
        let lore = tick.content.get::<Lore>();
        if self.coming.is_some() {
            if let Some(cut) = self.coming.take_if(|_| self.transition.midway(tick)) {
                self.make_cut(tick, lore, cut);
            }
        } else if let Some(battle) = &mut self.battle {
            if let Some(verdict) = battle.update(tick, &mut self.party, &mut self.story.bag) {
                self.cut(tick, Cut::OutOf(verdict));
            }
        } else if let Some(menu) = &mut self.menu {
            if !menu.update(tick, &mut self.party, &mut self.story.bag) {
                self.menu = None;
                self.change(tick, lore, &[]);
            }
        } else if self.story.is_talking() {
            self.overworld.settle(tick);
            let news = self.story.update(tick, &lore.script, tick.pressed(Action::TAP));
            self.hear(tick, lore, news);
        } else if tick.pressed(MENU) || tick.command::<Pick>().is_some() {
            self.menu = Some(Menu::Party(0));
        } else {
            match self.overworld.update(tick, &self.story) {
                Some(Happening::Talk(scene)) => self.story.begin(&lore.script, scene),
                Some(Happening::Leave(spot)) => self.cut(tick, Cut::To(spot)),
                Some(Happening::Ambush(encounter)) => self.cut(tick, Cut::Into(encounter)),
                None => {}
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        match &self.battle {
            Some(battle) => battle.draw(canvas),
            None => self.overworld.draw(canvas, &self.story, &self.party),
        }
        self.transition.draw(canvas, look::INK);
    }

    fn ui(&self, ui: &mut Ui) {
        let lore = ui.content.get::<Lore>();
        if self.coming.is_some() {
            return;
        } else if let Some(battle) = &self.battle {
            return battle.ui(ui, &self.party, &self.story.bag);
        } else if let Some(menu) = &self.menu {
            return menu.ui(ui, &self.party, &self.story, self.extensions);
        }
        let at_top = self.story.is_talking() && self.overworld.is_duck_low();
        if self.story.is_talking() {
            self.story.ui(ui, &lore.script, if at_top { Anchor::Top } else { Anchor::Bottom });
        } else {
            ui.note(Task { lore, story: &self.story, quest: lore.rules.main_quest })
                .at(Anchor::TopLeft);
            ui.button("Party", Pick::Member(0)).detail(MENU).size(17.0).at(Anchor::BottomRight);
        }
        let now = ui.ticks();
        for (notice, _) in
            self.notices.iter().filter(|notice| notice.1.elapsed(&now) < NOTICE_SECONDS)
        {
            ui.note(notice).size(19.0).pointing(Vec2::X).at(if at_top {
                Anchor::BottomLeft
            } else {
                Anchor::TopLeft
            });
        }
    }

    fn results(&self, ui: &mut Ui) {
        let lore = ui.content.get::<Lore>();
        let words = phrase("Level {level}. Battles won: {battles}. Quests: {done} of {all}")
            .with("level", self.party.experience.level())
            .with("battles", self.battles_won)
            .with("done", self.quests_done())
            .with("all", lore.script.quests.len());
        ui.label(words).align(Align::Center);
    }

    fn music(&self, loops: &mut Loops) {
        if let Some(music) = self.battle.as_ref().map_or(Some(self.overworld.music), Battle::music)
        {
            loops.play(music);
        }
    }

    /// A finger walks and talks by tapping the map.
    fn shows_touch_buttons(&self) -> bool {
        false
    }

    fn score(&self) -> i64 {
        i64::from(1000 * self.quests_done() + 50 * self.battles_won)
    }

    fn bot(&self, hands: &mut Hands) {
        bot::play(self, hands);
    }
}

impl DuckQuest {
    fn quests_done(&self) -> u32 {
        self.story.quests().filter(|&quest| self.story.holds(&Condition::Done(quest))).count()
            as u32
    }
}
