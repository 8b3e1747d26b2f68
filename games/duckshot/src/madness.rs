//! Fits of madness, and their cure.

use crate::controls::WITS;
use crate::draw::{self, VIOLET};
use crate::items::Item;
use crate::levels::Campus;
use crate::world::World;
use firecrest::prelude::*;

const PROMPT_SECONDS: f32 = 2.0;
pub const SCRAMBLE_SECONDS: f32 = 6.0;
const PUDDLE_RADIUS: f32 = 11.0;

/// Where right and down lead instead. Each leaves no direction as it was.
const SCRAMBLES: [[Vec2; 2]; 5] = [
    [Vec2::NEG_X, Vec2::NEG_Y],
    [Vec2::Y, Vec2::NEG_X],
    [Vec2::NEG_Y, Vec2::X],
    [Vec2::Y, Vec2::X],
    [Vec2::NEG_Y, Vec2::NEG_X],
];

/// The duck's state of mind.
#[derive(Clone, Serialize, Deserialize)]
pub struct Madness {
    pub prompt: Option<Prompt>,
    pub scramble: Option<([Vec2; 2], Timer)>,
    /// Until the next fit.
    pub calm: Timer,
}

impl Madness {
    pub fn new(clock: &impl Clock, calm_seconds: f32) -> Self {
        Self { prompt: None, scramble: None, calm: Timer::new(clock, calm_seconds) }
    }

    /// Where the duck goes when the player steers one way.
    pub fn steer(&self, way: Vec2) -> Vec2 {
        self.scramble.map_or(way, |([right, down], _)| right * way.x + down * way.y)
    }
}

impl World {
    pub fn update_madness(&mut self, tick: &mut Tick, campus: &Campus) {
        let (plan, at) = (self.plan(campus), self.duck.at());
        let in_puddle = |at: Vec2| plan.puddles.iter().any(|it| it.distance(at) < PUDDLE_RADIUS);
        let waders = self.foes.iter_mut().filter(|foe| foe.is_up() && in_puddle(foe.at()));
        waders.for_each(|foe| foe.mad = true);

        if let Some(prompt) = self.madness.prompt {
            let Some(response) = prompt.response(tick, &WITS) else { return };
            let seconds = plan.madness * tick.random.range(0.8..1.2);
            self.madness = Madness::new(tick, seconds);
            if response == Response::Right {
                let reward = tick.random.pick(Item::POWER_UPS).unwrap_or(Item::Chilli);
                self.take(tick, campus, reward, None);
            } else {
                self.scramble(tick);
            }
        } else if let Some((_, timer)) = self.madness.scramble {
            if timer.done(tick) {
                self.cure_duck(tick, campus);
            }
        } else if !self.duck.boosts.has(Item::Tea) && !self.objectives.is_done() {
            let wades =
                in_puddle(at) && !self.duck.is_flying() && self.madness.calm.elapsed(tick) > 3.0;
            if wades || (plan.madness > 0.0 && self.madness.calm.done(tick)) {
                self.begin_fit(tick);
            }
        }
        if tick.pressed(WITS[0]) {
            tick.play("sounds/quack");
        }
    }

    fn begin_fit(&mut self, tick: &mut Tick) {
        // The first level is where a player learns what the key means.
        let seconds =
            PROMPT_SECONDS / self.difficulty.pace * if self.level == 0 { 1.75 } else { 1.0 };
        let prompt = Prompt::new(tick, &WITS, seconds);
        self.madness.prompt = Some(prompt);
        tick.play("sounds/twitch");
        tick.describe(phrase("Press {key}!").with("key", prompt.action(&WITS)));
    }

    fn scramble(&mut self, tick: &mut Tick) {
        let ways = SCRAMBLES[tick.random.below(SCRAMBLES.len() as u32) as usize];
        self.madness.scramble = Some((ways, Timer::new(tick, SCRAMBLE_SECONDS)));
        tick.play("sounds/scramble");
        tick.flash(VIOLET.faded(0.4));
        tick.popup("Scrambled!", self.duck.at() - Vec2::Y * 40.0, draw::THEME.text);
    }

    pub fn cure_duck(&mut self, tick: &mut Tick, campus: &Campus) {
        if self.madness.scramble.is_some() {
            self.soothe(tick, self.duck.at());
        }
        self.madness = Madness::new(tick, self.plan(campus).madness);
    }

    pub fn cure_foe(&mut self, tick: &mut Tick, campus: &Campus, index: usize) {
        let foe = &mut self.foes[index];
        if std::mem::take(&mut foe.mad) {
            if let Some(kind) = foe.kind(campus).cured {
                foe.become_kind(campus, kind);
            }
            let at = foe.at();
            self.soothe(tick, at);
            self.score.earn(tick, 50, at - Vec2::Y * 14.0);
        }
    }

    fn soothe(&self, tick: &mut Tick, at: Vec2) {
        self.sound(tick, "sounds/cure", at);
        tick.burst(draw::SPARKLES, at - Vec2::Y * 12.0);
        tick.popup("Cured!", at - Vec2::Y * 30.0, draw::GREEN);
    }
}
