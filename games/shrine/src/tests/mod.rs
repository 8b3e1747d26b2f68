mod by_ear;
mod by_eye;
mod explorer;
mod fights;
mod files;
mod puzzles;
mod walking;
mod whole;

use crate::Shrine;
use crate::crawl::{Crawl, Difficulty};
use crate::dungeon::{Cell, Dungeon, Enemy, Item, Shape, Trigger};
use firecrest::Senses;
use firecrest::prelude::*;
use firecrest::testing::{Rig, Run};
use std::sync::LazyLock;

static RIG: LazyLock<Rig<Shrine>> = LazyLock::new(|| Rig::new().unwrap());

/// A dungeon from a sketch, in which a `/` ends a row, and a space ends a floor.
fn sketch(text: &str) -> Dungeon {
    let floors: Vec<Vec<&str>> = text.split(' ').map(|floor| floor.split('/').collect()).collect();
    let size = [floors[0][0].len(), floors.len(), floors[0].len()].map(|length| length as i32);
    let mut dungeon = Dungeon::new(size.into());
    for (at, _) in dungeon.cells.clone().iter() {
        let floor = Cell::new(Shape::Floor);
        let (item, enemy) = (|it| floor.with_item(Some(it)), |it| floor.with_enemy(Some(it)));
        let trigger = |it| floor.with_trigger(Some(it));
        let cell = match floors[at.y as usize][at.z as usize].as_bytes()[at.x as usize] {
            b'#' => Cell::default(),
            b'.' => floor,
            b'|' => floor.with_wall(Facing::East, true),
            b'>' => Cell::new(Shape::StairsDown),
            b'<' => Cell::new(Shape::StairsUp),
            b'I' => Cell::new(Shape::IronGate),
            b'G' => Cell::new(Shape::GoldGate),
            b'P' => Cell::new(Shape::Portcullis).with_link(1),
            b'R' => Cell::new(Shape::RaisedPortcullis).with_link(1),
            b'i' => item(Item::IronKey),
            b'g' => item(Item::GoldKey),
            b'd' => item(Item::Dagger),
            b'w' => item(Item::Sword),
            b'p' => item(Item::Potion),
            b'h' => item(Item::Heart),
            b'r' => enemy(Enemy::Rat),
            b'm' => enemy(Enemy::Slime),
            b's' => enemy(Enemy::Skeleton),
            b'c' => enemy(Enemy::Cultist),
            b'K' => enemy(Enemy::King),
            b'?' => enemy(Enemy::Rat).with_link(1),
            b'@' => trigger(Trigger::Start),
            b'X' => trigger(Trigger::Exit),
            b'C' => trigger(Trigger::Checkpoint),
            b'~' => trigger(Trigger::Sound),
            b'!' => trigger(Trigger::Battle).with_link(1),
            b'L' => trigger(Trigger::Lever).with_link(1),
            b'_' => trigger(Trigger::Plate).with_link(1),
            other => panic!("{} is not in the key", other as char),
        };
        dungeon.cells.set(at, cell);
    }
    dungeon
}

/// A run in one dungeon, with all that it has said and played.
struct Trial {
    run: Run,
    said: String,
    sounds: Vec<firecrest::cue::Voice>,
}

impl Trial {
    fn new(text: &str) -> Self {
        Self::of(sketch(text), 1)
    }

    fn of(dungeon: Dungeon, seed: u64) -> Self {
        let mut trial = Self { run: RIG.start(seed, &[]), said: String::new(), sounds: Vec::new() };
        *trial.crawl() = Crawl::new(dungeon, Difficulty::ALL[1], 1);
        trial.step(|_| {});
        trial
    }

    fn crawl(&mut self) -> &mut Crawl {
        &mut self.run.game_mut::<Shrine>().crawl
    }

    fn step(&mut self, script: impl FnOnce(&mut Hands)) {
        self.run.step_with(script);
        self.said.extend(self.run.announcements_for(Senses::Sound).flat_map(|line| [line, " "]));
        self.sounds.extend(self.run.sounds());
    }

    /// Taps each action in turn, and waits for all that follows from it.
    fn press(&mut self, actions: &[Action]) -> &mut Self {
        for &action in actions {
            self.step(|hands| hands.hold(action, true));
            self.step(|_| {});
            while !self.crawl().is_ready() && !self.run.is_over() {
                self.step(|_| {});
            }
        }
        self
    }

    fn has_played(&self, sound: &'static str) -> bool {
        let index = RIG.content.sound_index(sound.into());
        self.sounds.iter().any(|voice| Some(voice.sound) == index)
    }

    fn is_looping(&self, sound: &'static str) -> bool {
        !self.run.heard(sound).is_empty()
    }

    fn column(&mut self) -> i32 {
        self.crawl().here().x
    }

    fn health(&mut self) -> u32 {
        self.crawl().party.members.iter().map(|member| member.health).sum()
    }
}

fn crawl_of(run: &Run) -> &Crawl {
    &run.game::<Shrine>().crawl
}
