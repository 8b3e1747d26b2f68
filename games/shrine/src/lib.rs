//! Shrine: a first-person, turn-based dungeon crawler.

mod bot;
pub mod controls;
pub mod crawl;
mod draw;
pub mod dungeon;
pub mod levels;
pub mod monster;
pub mod party;
#[cfg(test)]
mod tests;

use crawl::{Crawl, Difficulty, Quest};
use dungeon::{Dungeon, Look};
use firecrest::prelude::*;
use levels::Levels;

const CAMPAIGN: &str = "Campaign";
const RANDOM: &str = "Random dungeon";

const HOW_TO_PLAY: &str = "Go down through three dungeons, and end the Hollow King at his shrine.
Nothing moves until you do. Turning is free. Walk into a gate to use its key.
In a fight each member attacks, or spends spirit on a skill. Blows that fail give spirit.
When a monster winds up, guard with the Knight, or step away before anyone strikes.
Lost? Ask the guide. With a mouse, click the middle to walk and the sides to turn.";

/// The whole state of a run.
#[derive(Clone, Serialize, Deserialize)]
pub struct Shrine {
    crawl: Crawl,
}

impl Game for Shrine {
    fn about() -> About {
        About::new("shrine", "Shrine")
            .summary("A dungeon crawler that can be played by ear or by eye")
            .how_to_play(HOW_TO_PLAY)
            .credits("Rules, art and music by the Firecrest project.")
            .actions(&controls::ORDERS.map(|(action, _)| action))
            .more_actions(&[Action::TAP])
            .modes(&[CAMPAIGN, RANDOM])
            .difficulties(&["Easy", "Normal", "Hard"])
            .players(1..=4)
            .content(content!())
            .level(levels::CHOSEN)
            .prepare(Levels::load)
            .theme(draw::THEME)
    }

    fn new(start: &mut Start) -> Self {
        let levels = start.content.get::<Levels>();
        let (quest, dungeon) = match &levels.chosen {
            Some(chosen) => (Quest::Single, chosen.clone()),
            None if start.mode == RANDOM => {
                (Quest::Random, Dungeon::generate(start.random, Look::Crypt))
            }
            None => (Quest::Campaign, levels.campaign[0].clone()),
        };
        let mut crawl = Crawl::new(dungeon, start.by_difficulty(Difficulty::ALL), start.players);
        crawl.quest = quest;
        Self { crawl }
    }

    fn update(&mut self, tick: &mut Tick) {
        match self.crawl.update(tick) {
            Outcome::Won => tick.win(),
            Outcome::Lost => tick.lose(),
            Outcome::Playing => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw::crawl(&self.crawl, canvas);
    }

    fn results(&self, ui: &mut Ui) {
        let words = phrase("{kills} monsters slain in {steps} steps");
        ui.label(words.with("kills", self.crawl.kills).with("steps", self.crawl.steps));
    }

    fn music(&self, loops: &mut Loops) {
        self.crawl.music(loops);
    }

    fn score(&self) -> i64 {
        self.crawl.score()
    }

    fn bot(&self, hands: &mut Hands) {
        bot::play(&self.crawl, hands);
    }
}
