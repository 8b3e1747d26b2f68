//! Eggs: sort the good from the bad on three belts that run ever faster.

mod bot;
mod draw;
#[cfg(test)]
mod tests;

use firecrest::prelude::*;
use {Kind::*, Shell::*};

const LIVES: u32 = 3;
/// The eggs that win a rush order.
const ORDER: u32 = 10 * 12;
/// The distance between two belts, and between two eggs on one.
const SPACING: f32 = 150.0;
/// Where eggs can be seen and tapped. Those in the lamps' part are in reach of the keys.
const FLOOR: Rect = Rect::new(0.0, 220.0, 540.0, 620.0);
const LAMPS: Rect = Rect::new(0.0, 320.0, 540.0, SPACING);
/// The belts' first speed, and what it gains in a second.
const SPEED: f32 = 95.0;
const ACCELERATION: f32 = 2.2;

const KEYS: [Action; 3] = [
    Action::new("Left belt").keys(&[Key::A, Key::Left]).pad(&[Pad::West, Pad::Left]).no_touch(),
    Action::new("Middle belt").keys(&[Key::S, Key::Down]).pad(&[Pad::South, Pad::Down]).no_touch(),
    Action::new("Right belt").keys(&[Key::D, Key::Right]).pad(&[Pad::East, Pad::Right]).no_touch(),
];

const HOW_TO_PLAY: &str = "Leave the smooth, smiling eggs alone: each that passes scores.
Tap a pointy, doubtful egg once. Tap a lumpy, rotten egg twice.
Cracking a good egg, or letting a bad one through, costs one of three lives.
A belt's key taps the egg under its lamp. Rush order: pack ten dozen.";

/// The whole state of a run.
#[derive(Clone, Serialize, Deserialize)]
pub struct Eggs {
    /// The three belts move as one, and take turns to get an egg.
    belts: Scroller<Egg>,
    kinds: Bag<Kind>,
    speed: f32,
    /// After a mistake the belts stop, and pick up speed while this runs.
    jam: Timer,
    /// Where the spoon last came down, and when.
    spoon: (Vec2, Timer),
    lamps_on: bool,
    has_order: bool,
    lives: u32,
    packed: u32,
    score: u32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Egg {
    kind: Kind,
    shell: Shell,
    taps: Taps,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Kind {
    Good,
    Doubtful,
    Rotten,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Shell {
    Whole,
    Cracked,
    Smashed,
    Gone,
}

fn belt(egg: &Carried<Egg>) -> usize {
    egg.number as usize % 3
}

fn place(egg: &Carried<Egg>, clock: &impl Clock) -> Vec2 {
    egg.at.shown(clock) + Vec2::X * SPACING * belt(egg) as f32
}

impl Game for Eggs {
    fn about() -> About {
        About::new("eggs", "Eggs")
            .summary("Sort good eggs from bad on ever faster belts")
            .how_to_play(HOW_TO_PLAY)
            .credits("Rules, art and music by the Firecrest project.")
            .size(540, 960)
            .actions(&[Action::TAP, KEYS[0], KEYS[1], KEYS[2]])
            .modes(&["Endless", "Rush order"])
            .content(content!())
            .theme(draw::THEME)
    }

    fn new(start: &mut Start) -> Self {
        Self {
            belts: Scroller::new(vec2(120.0, 910.0), vec2(120.0, 205.0)).starting_at(300.0),
            kinds: Bag::counted([(Good, 6), (Doubtful, 2), (Rotten, 2)]),
            speed: SPEED,
            jam: Timer::default(),
            spoon: Default::default(),
            lamps_on: true,
            has_order: start.mode == "Rush order",
            lives: LIVES,
            packed: 0,
            score: 0,
        }
    }

    fn update(&mut self, tick: &mut Tick) {
        self.speed += ACCELERATION * DT;
        self.belts.advance(tick, self.speed * self.jam.progress(tick));
        while self.belts.has_room() {
            let kind = self.kinds.draw(tick.random);
            self.belts.add(Egg { kind, shell: Whole, taps: Taps::default() }, SPACING / 3.0);
        }
        let lives = self.lives;
        self.tap(tick);
        while let Some(egg) = self.belts.take_passed() {
            self.inspect(tick, egg);
        }
        if self.lives < lives {
            self.jam = Timer::new(tick, 1.5);
            tick.play("sounds/squawk");
            tick.announce(phrase("Lives left: {count}").with("count", self.lives));
            tick.shake(9.0);
        } else if tick.every(15.0) {
            tick.play("sounds/faster");
            tick.burst(draw::STEAM, draw::WHISTLE);
            tick.popup("Faster!", vec2(100.0, 130.0), Color::WHITE);
        }
        if self.lives == 0 {
            tick.lose();
        } else if self.has_order && self.packed == ORDER {
            tick.win();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_belts(canvas);
        self.draw_factory(canvas);
    }

    fn score(&self) -> i64 {
        self.score.into()
    }

    fn bot(&self, hands: &mut Hands) {
        bot::play(self, hands);
    }
}

impl Eggs {
    fn tap(&mut self, tick: &mut Tick) {
        let finger = tick.pressed(Action::TAP) && FLOOR.contains(tick.pointer());
        let mut keys = KEYS.map(|key| tick.pressed(key));
        self.lamps_on = keys.contains(&true) || self.lamps_on && !finger;
        for egg in self.belts.iter_mut() {
            let at = place(egg, tick);
            // A rotten egg that is half done keeps the key, so the second tap cannot hit the next.
            let half_done = (egg.kind, egg.shell) == (Rotten, Cracked);
            let tapped = (LAMPS.contains(at) || half_done) && std::mem::take(&mut keys[belt(egg)])
                || finger && Rect::centered(at, Vec2::splat(SPACING)).contains(tick.pointer());
            if tapped {
                self.spoon = (at, Timer::new(tick, 0.25));
            }
            // For playing by ear, each egg sounds as it comes under its lamp.
            if LAMPS.contains(at) && !LAMPS.contains(egg.at.before(tick)) {
                let name = ["sounds/aim", "sounds/doubtful", "sounds/rotten"][egg.kind as usize];
                tick.play_at(name, at).guide();
            }

            let (shell, sound, burst) = match (egg.kind, egg.shell, egg.taps.update(tick, tapped)) {
                (Good, Whole, _) if tapped => (Smashed, "sounds/oops", draw::SHELLS),
                (_, Whole, _) if tapped => (Cracked, "sounds/crack", draw::SHELLS),
                (Rotten, Cracked, _) if tapped => (Smashed, "sounds/splat", draw::STINK),
                (Doubtful, Cracked, Some(Tap::Single)) => (Gone, "sounds/whisk", draw::WHISKED),
                (Doubtful, Cracked, Some(Tap::Double)) => (Smashed, "sounds/splat", draw::SHELLS),
                _ => continue,
            };
            egg.shell = shell;
            tick.play_at(sound, at);
            tick.burst(burst, at);
            match (egg.kind, shell) {
                (Good, _) => self.lives = self.lives.saturating_sub(1),
                (Doubtful, Smashed) => tick.popup("Too hard!", at, Color::WHITE),
                (_, Smashed | Gone) => {
                    self.score += 5;
                    tick.popup("+5", at - Vec2::Y * 50.0, Color::WHITE);
                }
                _ => {}
            }
        }
    }

    fn inspect(&mut self, tick: &mut Tick, egg: Carried<Egg>) {
        let at = place(&egg, tick) + Vec2::Y * 60.0;
        match (egg.kind, egg.shell) {
            (Good, Whole) => {
                let pitch = 1.0 + (self.packed % 12) as f32 / 24.0;
                (self.packed, self.score) = (self.packed + 1, self.score + 10);
                tick.play_at("sounds/pack", at).pitch(pitch);
                tick.popup("+10", at, draw::THEME.accent);
                if self.packed.is_multiple_of(12) {
                    tick.play("sounds/dozen");
                    tick.burst(draw::SPARKS, draw::CARTON.area.center());
                }
            }
            (Doubtful, Whole) | (Rotten, Whole | Cracked) => {
                self.lives = self.lives.saturating_sub(1);
                tick.play_at("sounds/alarm", at);
                tick.burst(draw::STINK, at);
            }
            _ => {}
        }
    }
}
