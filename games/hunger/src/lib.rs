//! Hunger: a platformer about a hero who can never eat enough.

mod bot;
mod draw;
mod food;
mod stage;
#[cfg(test)]
mod tests;

use firecrest::prelude::*;
use food::{Dish, Food};
use stage::{GAIT, HERO_SIZE, LEVEL, Stage, TILE};

const LEFT: Action = Action::LEFT.touch(Rect::new(0.0, 0.3, 0.2, 0.7));
const RIGHT: Action = Action::RIGHT.touch(Rect::new(0.2, 0.3, 0.2, 0.7));
const DROP: Action = Action::DOWN.touch(Rect::new(0.6, 0.3, 0.15, 0.7));
const JUMP: Action = Action::new("Jump")
    .keys(&[Key::Space, Key::W, Key::Up])
    .pad(&[Pad::South, Pad::East])
    .touch(Rect::new(0.75, 0.3, 0.25, 0.7));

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

const DUST: Particles = Particles {
    sprite: Some(Sprite::named("fx/puff")),
    count: 6,
    colors: [Color::hex(0xfff4dc).faded(0.9), Color::hex(0xfff4dc).faded(0.0)],
    sizes: [18.0, 44.0],
    seconds: 0.45,
    angle: -PI / 2.0,
    spread: PI * 1.1,
    drag: 5.0,
    ..Particles::DEFAULT
};

/// The whole state of a run.
#[derive(Clone, Serialize, Deserialize)]
pub struct Hunger {
    hero: Body,
    facing_left: bool,
    /// Since it last left the ground, and last landed hard.
    airborne: Timer,
    landing: Timer,
    /// What it is doing with its face, and since when.
    mood: (Mood, Timer),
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

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Mood {
    Eating,
    Sick,
    Fainted,
    Cheering,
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
            .prepare(Stage::new)
            .theme(draw::THEME)
    }

    fn new(start: &mut Start) -> Self {
        let stage = start.content.get::<Stage>();
        let mut camera =
            Camera::new(start.screen, stage.start).zoomed(stage.zoom).within(stage.bounds);
        camera.slack = vec2(0.5, 1.0) * TILE;
        let mut game = Self {
            hero: Body::new(stage.start, HERO_SIZE),
            facing_left: false,
            airborne: Timer::default(),
            landing: Timer::default(),
            mood: (Mood::Eating, Timer::default()),
            platforms: stage.movers.iter().map(|(platform, _)| *platform).collect(),
            foods: Vec::with_capacity(16),
            camera,
            belly: FULL,
            score: 0,
            drain: start.by_difficulty([36.0, 52.0, 70.0]),
            serving_seconds: start.by_difficulty([1.7, 1.35, 1.05]),
            clock: (start.mode == "Timed").then(|| Timer::new(start, TIMED_SECONDS)),
        };
        for _ in 0..3 {
            game.foods.extend(Food::serve(&0, start.random, stage, stage.start, &game.foods));
        }
        game
    }

    fn update(&mut self, tick: &mut Tick) {
        let stage = tick.content.get::<Stage>();
        for (platform, (_, patrol)) in self.platforms.iter_mut().zip(&stage.movers) {
            platform.top.set(tick, patrol.position(tick));
        }
        self.run_and_jump(tick, stage);
        self.camera
            .follow(tick, self.hero.rect().center() + vec2(self.hero.velocity.x * 0.3, -TILE));
        self.serve_and_eat(tick, stage);
        self.grow_hungry(tick);
        self.guide(tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_world(canvas);
        self.draw_hud(canvas);
    }

    fn music(&self, loops: &mut Loops) {
        loops.play(Sound::named("music/market"));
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
        if self.hero.grounded() || stepped.jumped {
            self.airborne = Timer::new(tick, 0.0);
        }
        if stepped.jumped {
            self.sound(tick, "sounds/jump", feet);
            tick.burst(DUST, feet);
        }
        if stepped.bumped {
            self.sound(tick, "sounds/bump", feet);
            tick.shake(2.0);
        }
        if stepped.landed.is_some_and(|speed| speed > 6.0 * TILE) {
            self.landing = Timer::new(tick, 0.25);
            self.sound(tick, "sounds/land", feet);
            tick.burst(DUST, feet);
        }
        if self.hero.grounded() && self.hero.velocity.x != 0.0 && tick.every(0.25) {
            self.sound(tick, "sounds/step", feet);
            tick.burst(Particles { count: 2, speed: 90.0, ..DUST }, feet);
        }
        if feet.y > stage.bounds.max.y + 3.0 * TILE {
            self.sound(tick, "sounds/tumble", feet);
            tick.shake(8.0);
            self.hero = Body::new(stage.start, HERO_SIZE);
            self.belly -= TUMBLE_COST;
        }
    }

    fn serve_and_eat(&mut self, tick: &mut Tick, stage: &Stage) {
        if tick.every(self.serving_seconds)
            && let Some(food) =
                Food::serve(&tick.ticks(), tick.random, stage, self.hero.feet.get(), &self.foods)
        {
            self.sound(tick, "sounds/appear", food.feet);
            tick.burst(food::SPARKS, food.rect().center());
            self.foods.push(food);
        }
        let mouth = self.hero.rect();
        while let Some(index) =
            self.foods.iter().position(|food| food.rect().overlaps(mouth) || food.fresh.done(tick))
        {
            let food = self.foods.remove(index);
            if food.rect().overlaps(mouth) {
                self.eat(tick, food);
            } else {
                self.sound(tick, "sounds/spoil", food.feet);
                tick.burst(DUST, food.rect().center());
            }
        }
    }

    fn eat(&mut self, tick: &mut Tick, food: Food) {
        let (points, at) = (food.dish.points(), food.rect().center());
        self.belly = (self.belly + points as f32).min(FULL);
        self.score += points;
        tick.popup(
            format_args!("{points:+}"),
            at - Vec2::Y * TILE,
            food.dish.color().mix(Color::WHITE, 0.5),
        );
        tick.burst(food::CRUMBS.tinted(food.dish.color()), at);
        self.mood = (Mood::Eating, Timer::new(tick, 0.4));
        match food.dish {
            Dish::Cursed => {
                self.mood = (Mood::Sick, Timer::new(tick, 0.8));
                self.sound(tick, "sounds/cursed", at);
                tick.flash(food.dish.color().faded(0.3));
                tick.shake(7.0);
            }
            Dish::Meat => {
                self.sound(tick, "sounds/feast", at);
                tick.burst(Particles { count: 14, speed: 620.0, ..food::SPARKS }, at);
                tick.shake(3.0);
            }
            _ => self.sound(tick, "sounds/eat", at),
        }
    }

    fn grow_hungry(&mut self, tick: &mut Tick) {
        let greed = 1.0 + (tick.seconds() - TIMED_SECONDS).max(0.0) / DOUBLING_SECONDS;
        let was_fed = self.belly >= PECKISH;
        self.belly = (self.belly - self.drain * greed * DT).max(0.0);
        if was_fed && self.belly < PECKISH {
            tick.announce("Starving! Eat something!");
        }
        if let Some(left @ (30.0 | 10.0)) = self.clock.map(|clock| clock.left(tick)) {
            tick.announce(phrase("{seconds} seconds left").with("seconds", left));
        }
        if self.belly == 0.0 {
            self.mood = (Mood::Fainted, Timer::new(tick, f32::MAX));
            tick.play(Sound::named("sounds/lose"));
            tick.shake(6.0);
            tick.lose();
        } else if self.clock.is_some_and(|clock| clock.done(tick)) {
            self.mood = (Mood::Cheering, Timer::new(tick, f32::MAX));
            tick.play(Sound::named("sounds/win"));
            tick.burst(
                Particles { count: 40, speed: 1100.0, seconds: 1.4, ..food::SPARKS },
                self.hero.rect().center(),
            );
            tick.win();
        } else if self.clock.is_some_and(|clock| clock.left(tick) < 5.5) && tick.every(1.0) {
            tick.play(Sound::named("sounds/tick"));
        } else if self.belly < PECKISH && tick.every(1.5) {
            tick.play(Sound::named("sounds/rumble"));
        }
    }

    /// For playing by ear: the nearest food beeps from its side, higher when it is above and
    /// quicker when it is near. A cursed fruit close by wobbles.
    fn guide(&self, tick: &mut Tick) {
        let way = |food: &Food| (food.feet - self.hero.feet.get()) / TILE;
        let nearest = |cursed: bool| {
            let foods = self.foods.iter().filter(|food| (food.dish == Dish::Cursed) == cursed);
            foods.map(way).min_by(|a, b| a.length().total_cmp(&b.length()))
        };
        if let Some(way) =
            nearest(false).filter(|way| tick.every(if way.length() < 3.0 { 0.25 } else { 0.5 }))
        {
            let pitch = math::pow(2.0, (-way.y / 6.0).clamp(-1.0, 1.0));
            tick.play(Sound::named("sounds/beacon")).pan(way.x / 3.0).pitch(pitch).guide();
        }
        if let Some(way) = nearest(true).filter(|way| way.length() < 3.0 && tick.every(1.0)) {
            tick.play(Sound::named("sounds/cursed")).pan(way.x / 3.0).volume(0.4).guide();
        }
    }

    fn sound(&self, tick: &mut Tick, name: &'static str, at: Vec2) {
        tick.play(Sound::named(name)).pan(self.camera.pan(at));
    }
}
