//! Sail an endless sea of islands, and light three beacons.
//!
//! This file has the state, and the order of a tick. [`island`] makes the islands.

mod beacons;
mod beasts;
mod bot;
mod combat;
mod controls;
mod draw;
mod fx;
mod gathering;
mod hero;
pub mod island;
mod lairs;
mod land;
mod scale;
mod sky;
#[cfg(test)]
mod tests;
mod voyage;

use beacons::Siege;
use beasts::Beast;
use combat::Missile;
use firecrest::prelude::*;
use gathering::{Campfire, Loot};
use hero::Hero;
use lairs::Lairs;
use land::Land;
use sky::Sky;
use voyage::Boat;

const HOW_TO_PLAY: &str = "Light three beacons, each on an island of its own.
Gather wood and stone, climb to the beacon, and guard its flame.
Eat berries, make arrows, and sail where the pointer leads.
Panthers hunt at night. They keep away from a campfire, which also heals.";

/// How far outside the screen things are awake.
const AWAKE: f32 = 180.0;

/// What a difficulty changes.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Difficulty {
    hearts: u32,
    lives: u32,
    /// A factor on how fast beasts move and strike, and on how fast hunger grows.
    pace: f32,
    /// How many hunt at once, before any beacon is lit.
    hunters: u32,
}

const DIFFICULTIES: [Difficulty; 3] = [
    Difficulty { hearts: 6, lives: 5, pace: 0.85, hunters: 1 },
    Difficulty { hearts: 5, lives: 3, pace: 1.0, hunters: 2 },
    Difficulty { hearts: 4, lives: 2, pace: 1.15, hunters: 3 },
];

/// The whole state of a run.
#[derive(Clone, Serialize, Deserialize)]
pub struct Wilds {
    difficulty: Difficulty,
    land: Land,
    /// The places of the islands that have one, from near to far.
    beacons: [IVec2; 3],
    sky: Sky,
    hero: Hero,
    boat: Boat,
    beasts: Crowd<Beast>,
    lairs: Lairs,
    missiles: Vec<Missile>,
    loot: Vec<Loot>,
    fires: Vec<Campfire>,
    siege: Option<Siege>,
    scene: Scene,
    transition: Transition,
    camera: Camera,
    shows_map: bool,
    lives: u32,
    score: u32,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Scene {
    Playing,
    Fallen(Timer),
    /// A beacon has just been lit.
    Cheering(Timer),
}

impl Game for Wilds {
    fn about() -> About {
        About::new("wilds", "Wilds")
            .summary("Sail an endless sea of islands, and light three beacons")
            .how_to_play(HOW_TO_PLAY)
            .credits("Rules, art and music by the Firecrest project.")
            .size(426, 240)
            .pixel_art()
            .own_cursor()
            .actions(&controls::all())
            .difficulties(&["Easy", "Medium", "Hard"])
            .content(content!())
            .prepare(island::check_tiles)
            .theme(draw::THEME)
    }

    fn new(start: &mut Start) -> Self {
        let (difficulty, land) = (start.by_difficulty(DIFFICULTIES), Land::new(start.seed));
        let island::Island { landing, beacon, .. } = **land.island();
        let ashore = land.paths().find(landing, beacon).and_then(|path| path.cells().nth(3));
        let hero = Hero::new(land::middle(ashore.unwrap_or(landing)), difficulty.hearts);
        let mut camera = Camera::new(start.screen, hero.at());
        camera.smoothing = 0.14;
        Self {
            difficulty,
            beacons: beacons::places(start.random),
            sky: Sky::default(),
            hero,
            boat: Boat::new(land::middle(land.island().mooring)),
            beasts: Crowd::default(),
            lairs: Lairs::new(land.island()),
            land,
            missiles: Vec::with_capacity(32),
            loot: Vec::with_capacity(32),
            fires: Vec::new(),
            siege: None,
            scene: Scene::Playing,
            transition: Transition::default(),
            camera,
            shows_map: false,
            lives: difficulty.lives,
            score: 0,
        }
    }

    fn update(&mut self, tick: &mut Tick) {
        if tick.pressed(controls::MAP) {
            self.shows_map ^= true;
            tick.play("sounds/map");
        }
        match self.scene {
            Scene::Playing => self.play(tick),
            Scene::Fallen(wait) if wait.just_done(tick) && self.lives == 0 => tick.lose(),
            Scene::Fallen(wait) if wait.just_done(tick) => {
                let hero = self.camera.to_screen(self.hero.at());
                self.transition = Transition::new(tick, Wipe::Iris(hero), 1.2);
            }
            Scene::Fallen(_) if self.transition.midway(tick) => self.wake_by_the_boat(tick),
            Scene::Cheering(wait) if wait.done(tick) && self.lit() == 3 => tick.win(),
            Scene::Cheering(wait) if wait.done(tick) => {
                self.scene = Scene::Playing;
                tick.autosave();
            }
            Scene::Cheering(_) => self.celebrate(tick),
            Scene::Fallen(_) => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw::world(canvas, self);
        draw::hud::draw(canvas, self);
        self.transition.draw(canvas, draw::THEME.background);
    }

    fn results(&self, ui: &mut Ui) {
        let summary = phrase("Beacons lit: {count} of 3").with("count", self.lit());
        ui.label(summary).align(Align::Center);
    }

    fn music(&self, loops: &mut Loops) {
        let music = match (self.siege, self.boat.is_manned, self.sky.is_night()) {
            (Some(_), ..) => "music/siege",
            (_, true, _) => "music/theme",
            (.., true) => "music/night",
            _ => "music/day",
        };
        loops.play(music).volume(if self.scene == Scene::Playing { 1.0 } else { 0.3 });
        if self.boat.is_manned {
            loops.play("sounds/surf").volume(0.4 + 0.6 * self.boat.speed_share());
        }
        let distance = |at: &Vec2| at.distance(self.hero.at());
        let nearest = |a: &Vec2, b: &Vec2| distance(a).total_cmp(&distance(b));
        if let Some(at) = self.flames().min_by(nearest) {
            loops.play("sounds/fire").at(at).range(200.0);
        }
        if let Some(at) = self.land.island().falls.iter().copied().map(land::middle).min_by(nearest)
        {
            loops.play("sounds/falls").at(at).range(220.0);
        }
    }

    fn score(&self) -> i64 {
        self.score.into()
    }

    fn bot(&self, hands: &mut Hands) {
        if self.scene == Scene::Playing {
            bot::play(self, hands);
        }
    }
}

impl Wilds {
    fn play(&mut self, tick: &mut Tick) {
        self.pass_time(tick);
        if self.boat.is_manned {
            self.sail(tick);
        } else {
            self.walk(tick);
        }
        self.use_hands(tick);
        self.craft(tick);
        self.hero.hunger(tick, self.difficulty.pace);
        self.tend_fires(tick);
        self.kindle(tick);
        self.spawn(tick);
        self.wake_beasts(tick);
        self.fly_missiles(tick);
        self.collect_loot(tick);
        self.shows_map &= self.hero.pose != hero::Pose::Hurt;
        self.camera.follow(tick, self.hero.at() + self.boat.velocity * 0.3 - Vec2::Y * 8.0);
        if tick.every(2.0) {
            tick.play("sounds/ping").guide_to(self.destination() - self.hero.at());
        }
        if tick.every(60.0) {
            tick.autosave();
        }
        if self.hero.health.is_out() {
            (self.lives, self.scene) = (self.lives - 1, Scene::Fallen(Timer::new(tick, 1.8)));
            tick.play("sounds/faint");
        }
    }

    fn wake_by_the_boat(&mut self, tick: &mut Tick) {
        self.hero.recover(tick);
        self.hero.walker.feet = Moving::new(self.shore().unwrap_or(self.boat.at()));
        (self.boat.is_manned, self.boat.velocity) = (self.shore().is_none(), Vec2::ZERO);
        self.camera.look_at(self.hero.at());
        self.clear_wildlife();
        self.scene = Scene::Playing;
        tick.autosave();
    }

    fn clear_wildlife(&mut self) {
        (self.beasts, self.lairs) = (Crowd::default(), Lairs::new(self.land.island()));
        self.missiles.clear();
        self.siege = None;
    }

    fn awake(&self) -> Rect {
        self.camera.view().grown(AWAKE)
    }
}
