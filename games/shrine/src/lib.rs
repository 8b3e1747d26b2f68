//! Shrine: a first-person, turn-based dungeon crawler.

mod bot;
pub mod controls;
pub mod crawl;
mod designer;
mod draw;
pub mod dungeon;
pub mod levels;
pub mod monster;
pub mod party;
#[cfg(test)]
mod tests;

use crawl::{Crawl, Difficulty, Quest};
use designer::Designer;
use dungeon::{Dungeon, Look};
use firecrest::prelude::*;
use levels::Levels;

const CAMPAIGN: &str = "Campaign";
const RANDOM: &str = "Random dungeon";
const DESIGNER: &str = "Designer";

const HOW_TO_PLAY: &str = "Go down through three dungeons, and end the Hollow King at his shrine.
Nothing moves until you do. Turning is free. Walk into a gate to use its key.
In a fight each member attacks, or spends spirit on a skill. Blows that fail give spirit.
When a monster winds up, guard with the Knight, or step away before anyone strikes.
Lost? Ask the guide. With a mouse, click the middle to walk and the sides to turn.";

/// The whole state of a run.
#[derive(Clone, Serialize, Deserialize)]
pub struct Shrine {
    crawl: Crawl,
    designer: Option<Designer>,
}

impl Shrine {
    /// The designer, while it is in front.
    fn designing(&self) -> Option<&Designer> {
        self.designer.as_ref().filter(|designer| !designer.is_trying)
    }
}

impl Game for Shrine {
    fn about() -> About {
        About::new("shrine", "Shrine")
            .summary("A dungeon crawler that can be played by ear or by eye")
            .how_to_play(HOW_TO_PLAY)
            .credits("Rules, art and music by the Firecrest project.")
            .actions(&controls::ORDERS.map(|(action, _)| action))
            .more_actions(&[Action::TAP])
            .modes(&[CAMPAIGN, RANDOM, DESIGNER])
            .difficulties(&["Easy", "Normal", "Hard"])
            .players(1..=4)
            .online_in_lockstep()
            .content(content!())
            .level(levels::CHOSEN)
            .prepare(Levels::load)
            .theme(draw::THEME)
    }

    fn new(start: &mut Start) -> Self {
        let levels = start.content.get::<Levels>();
        let designer =
            (start.mode == DESIGNER).then(|| Designer::new(start, levels.chosen.clone()));
        // Only the designer opens a dungeon that cannot be finished.
        if let (Some(flaw), None) = (&levels.flaw, &designer) {
            start.refuse(flaw.clone());
        }
        let (quest, dungeon) = match levels.chosen.as_ref().filter(|_| levels.flaw.is_none()) {
            Some(chosen) => (Quest::Single, chosen.clone()),
            None if start.mode == RANDOM => {
                (Quest::Random, Dungeon::generate(start.random, Look::Crypt))
            }
            None => (Quest::Campaign, levels.campaign[0].clone()),
        };
        let mut crawl = Crawl::new(dungeon, start.by_difficulty(Difficulty::ALL), start.players);
        crawl.quest = quest;
        Self { crawl, designer }
    }

    fn update(&mut self, tick: &mut Tick) {
        match &mut self.designer {
            Some(designer) => designer.update(tick, &mut self.crawl),
            None => match self.crawl.update(tick) {
                Outcome::Won => tick.win(),
                Outcome::Lost => tick.lose(),
                Outcome::Playing => {}
            },
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        match self.designing() {
            Some(designer) => designer.draw(canvas),
            None => draw::crawl(&self.crawl, canvas),
        }
    }

    fn ui(&self, ui: &mut Ui) {
        self.designer.iter().for_each(|designer| designer.ui(ui));
    }

    fn shows_touch_buttons(&self) -> bool {
        self.designing().is_none()
    }

    fn results(&self, ui: &mut Ui) {
        let words = phrase("Monsters slain: {kills}. Steps: {steps}");
        ui.label(words.with("kills", self.crawl.kills).with("steps", self.crawl.steps))
            .align(Align::Center);
    }

    fn music(&self, loops: &mut Loops) {
        match self.designing() {
            Some(_) => _ = loops.play("music/theme"),
            None => self.crawl.music(loops),
        }
    }

    fn score(&self) -> i64 {
        self.crawl.score()
    }

    fn bot(&self, hands: &mut Hands) {
        match self.designing() {
            Some(designer) => designer.bot(hands),
            None => bot::play(&self.crawl, hands),
        }
    }
}
