//! Hunger: a platformer about a hero who can never eat enough.

mod bot;
mod draw;
mod food;
#[cfg(test)]
mod tests;

use firecrest::prelude::*;
use food::{Dish, Food};

const LEFT: Action = Action::LEFT.touch(Rect::new(0.0, 0.3, 0.2, 0.7));
const RIGHT: Action = Action::RIGHT.touch(Rect::new(0.2, 0.3, 0.2, 0.7));
const DROP: Action = Action::DOWN.touch(Rect::new(0.6, 0.3, 0.15, 0.7));
const JUMP: Action = Action::new("Jump")
    .keys(&[Key::Space, Key::W, Key::Up])
    .pad(&[Pad::South, Pad::East])
    .touch(Rect::new(0.75, 0.3, 0.25, 0.7));

const LEVEL: Level = Level::named("levels/market");
/// Every map is scaled so that its tiles are this large.
const TILE: f32 = 80.0;
const GAIT: Gait = Gait::for_tiles(TILE);
/// Under a tile each way, so that it fits any gap that a map leaves.
const HERO_SIZE: Vec2 = vec2(0.7 * TILE, 0.95 * TILE);

const FULL: f32 = 1000.0;
const PECKISH: f32 = 300.0;
const TIMED_SECONDS: f32 = 60.0;
/// After the first minute, hunger grows by its starting rate in this many seconds.
const DOUBLING_SECONDS: f32 = 120.0;
const TUMBLE_COST: f32 = 100.0;

const HOW_TO_PLAY: &str = "Your belly is always emptying. Keep eating, or faint!
Meat 200, fried rice 150, cake 100, vegetables 50.
The spiky cursed fruit takes 50 away. Food spoils, so hurry.
Endless: score all you can. Timed: last for 60 seconds.";

/// The whole state of a run.
#[derive(Clone, Serialize, Deserialize)]
pub struct Hunger {
    hero: Body,
    facing_left: bool,
    /// Since it last jumped, and last landed hard.
    jumping: Timer,
    landing: Timer,
    /// An animation that takes the place of running and jumping while its timer runs.
    mood: (Sprite, Timer),
    platforms: Vec<Platform>,
    foods: Vec<Food>,
    camera: Camera,
    belly: f32,
    score: i64,
    /// What the belly loses in a second, and the seconds between two foods.
    drain: f32,
    serving_seconds: f32,
    /// The time left to last, in the timed mode.
    clock: Option<Timer>,
}

impl Game for Hunger {
    fn about() -> About {
        About::new("hunger", "Hunger")
            .summary("A platformer about a hero who can never eat enough")
            .how_to_play(HOW_TO_PLAY)
            .credits("Rules, art and music by the Firecrest project.")
            .actions(&[LEFT, RIGHT, DROP, JUMP])
            .modes(&["Endless", "Timed"])
            .difficulties(&["Easy", "Medium", "Hard"])
            .content(content!())
            .level(LEVEL)
            .prepare(|content| Stage::new(content.map(LEVEL), TILE, HERO_SIZE, &GAIT))
            .theme(draw::THEME)
    }

    fn new(start: &mut Start) -> Self {
        let stage = start.content.get::<Stage>();
        Self {
            hero: Body::new(stage.start, HERO_SIZE),
            facing_left: false,
            jumping: Timer::default(),
            landing: Timer::default(),
            mood: ("hero/idle".into(), Timer::default()),
            platforms: stage.movers.iter().map(|(platform, _)| *platform).collect(),
            foods: Vec::with_capacity(16),
            camera: stage.camera(start.screen),
            belly: FULL,
            score: 0,
            drain: start.by_difficulty([36.0, 52.0, 70.0]),
            serving_seconds: start.by_difficulty([1.7, 1.35, 1.05]),
            clock: (start.mode == "Timed").then(|| Timer::new(start, TIMED_SECONDS)),
        }
    }

    fn update(&mut self, tick: &mut Tick) {
        let stage = tick.content.get::<Stage>();
        stage.carry(tick, &mut self.platforms);
        self.run_and_jump(tick, stage);
        let ahead = vec2(self.hero.velocity.x * 0.3, -TILE);
        self.camera.follow(tick, self.hero.rect().center() + ahead);
        self.serve_and_eat(tick);
        self.grow_hungry(tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_world(canvas);
        self.draw_hud(canvas);
    }

    fn music(&self, loops: &mut Loops) {
        loops.play("music/market");
    }

    fn score(&self) -> i64 {
        self.score
    }

    fn bot(&self, hands: &mut Hands) {
        bot::play(self, hands);
    }
}

impl Hunger {
    fn run_and_jump(&mut self, tick: &mut Tick, stage: &Stage) {
        let intent =
            Intent { run: tick.axis(LEFT, RIGHT), jump: tick.held(JUMP), drop: tick.held(DROP) };
        let stepped = self.hero.step(tick, &GAIT, intent, &stage.solids, &self.platforms);
        let feet = self.hero.feet.get();
        if intent.run != 0.0 {
            self.facing_left = intent.run < 0.0;
        }
        if stepped.jumped {
            self.jumping = Timer::new(tick, 0.0);
            self.feedback(tick, "sounds/jump", draw::DUST, feet);
        } else if stepped.bumped {
            self.feedback(tick, "sounds/bump", draw::SPARKS, feet - Vec2::Y * TILE);
        } else if stepped.landed.is_some_and(|speed| speed > 6.0 * TILE) {
            self.landing = Timer::new(tick, 0.25);
            self.feedback(tick, "sounds/land", draw::DUST, feet);
        } else if self.hero.grounded() && self.hero.velocity.x != 0.0 && tick.every(0.25) {
            self.feedback(tick, "sounds/step", Particles { count: 2, ..draw::DUST }, feet);
        } else if feet.y > stage.bounds.max.y + 3.0 * TILE {
            self.feedback(tick, "sounds/tumble", draw::DUST, stage.start);
            self.hero = Body::new(stage.start, HERO_SIZE);
            self.belly -= TUMBLE_COST;
        }
    }

    fn serve_and_eat(&mut self, tick: &mut Tick) {
        let (feet, mouth) = (self.hero.feet.get(), self.hero.rect());
        // The first three come at once.
        let is_due = tick.ticks() <= 3 || tick.every(self.serving_seconds);
        if is_due && let Some(food) = Food::serve(tick, feet, &self.foods) {
            self.feedback(tick, "sounds/appear", draw::SPARKS, food.rect().center());
            self.foods.push(food);
        }
        if let Some(index) = self.foods.iter().position(|food| food.rect().overlaps(mouth)) {
            self.eat(tick, index);
        } else if let Some(index) = self.foods.iter().position(|food| food.fresh.done(tick)) {
            let at = self.foods.remove(index).rect().center();
            self.feedback(tick, "sounds/spoil", draw::DUST, at);
        }
        // For playing by ear: the nearest food beeps from its side. A cursed one close by wobbles.
        let weight = |food: &Food| if food.dish == Dish::Cursed { 3.0 } else { 1.0 };
        let nearest =
            self.foods.iter().min_by_key(|it| (it.feet.distance(feet) * weight(it)) as u32);
        if let Some(food) = nearest.filter(|_| tick.every(0.4)) {
            let sound = if food.dish == Dish::Cursed { "sounds/cursed" } else { "sounds/beacon" };
            tick.play(sound).guide_to((food.feet - feet) / (4.0 * TILE));
        }
    }

    fn eat(&mut self, tick: &mut Tick, index: usize) {
        let food = self.foods.remove(index);
        let (points, (_, color), at) =
            (food.dish.points(), food.dish.looks(), food.rect().center());
        let (sound, face, seconds, shake) = match food.dish {
            Dish::Cursed => ("sounds/cursed", "hero/sick", 0.8, 8.0),
            Dish::Meat => ("sounds/feast", "hero/eat", 0.4, 3.0),
            _ => ("sounds/eat", "hero/eat", 0.4, 0.0),
        };
        self.belly = (self.belly + points as f32).min(FULL);
        self.score += points;
        self.mood = (face.into(), Timer::new(tick, seconds));
        self.feedback(tick, sound, draw::CRUMBS.tinted(color), at);
        tick.popup(format_args!("{points:+}"), at - Vec2::Y * TILE, color.mix(Color::WHITE, 0.5));
        tick.shake(shake);
    }

    fn grow_hungry(&mut self, tick: &mut Tick) {
        let greed = 1.0 + (tick.seconds() - TIMED_SECONDS).max(0.0) / DOUBLING_SECONDS;
        let (was_fed, left) = (self.belly >= PECKISH, self.clock.map(|clock| clock.left(tick)));
        self.belly = (self.belly - self.drain * greed * DT).max(0.0);
        if self.belly == 0.0 {
            self.mood = ("hero/faint".into(), Timer::new(tick, f32::MAX));
            tick.lose();
        } else if left == Some(0.0) {
            self.mood = ("hero/cheer".into(), Timer::new(tick, f32::MAX));
            tick.burst(Particles { count: 40, ..draw::SPARKS.scaled(2.5) }, self.hero.feet.get());
            tick.win();
        } else if was_fed && self.belly < PECKISH {
            tick.announce("Starving! Eat something!");
        } else if let Some(left @ (30.0 | 10.0)) = left {
            tick.announce(phrase("{seconds} seconds left").with("seconds", left));
        } else if left.is_some_and(|left| left < 5.5) && tick.every(1.0) {
            tick.play("sounds/tick");
        } else if self.belly < PECKISH && tick.every(1.5) {
            tick.play("sounds/rumble");
        }
    }

    fn feedback(&self, tick: &mut Tick, sound: &'static str, particles: Particles, at: Vec2) {
        tick.play(sound).pan(self.camera.pan(at));
        tick.burst(particles, at);
    }
}
