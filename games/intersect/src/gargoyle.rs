//! The balls.

use crate::{CELLS, draw, on_screen};
use firecrest::prelude::*;

/// In cells a second.
const FIRST_SPEED: f32 = 6.5;
const SPEED_PER_LEVEL: f32 = 0.6;
const MOST_GARGOYLES: usize = 14;
/// Each level brings the next of these.
const ORDER: [Kind; 5] = [Kind::Imp, Kind::Imp, Kind::Ogre, Kind::Bat, Kind::Imp];

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Kind {
    Imp,
    Ogre,
    Bat,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Gargoyle {
    pub kind: Kind,
    pub ball: Ball,
    /// Its latest bounce, and the way out of that wall.
    pub squash: (Timer, Vec2),
    /// It laughs after breaking a line.
    pub gloat: Timer,
}

/// A level's gargoyles, spread across the field.
pub fn flock(random: &mut Random, level: u32, pace: f32) -> Vec<Gargoyle> {
    let count = (2 + level as usize).min(MOST_GARGOYLES);
    let speed = pace * (FIRST_SPEED + SPEED_PER_LEVEL * level as f32);
    let hatch = |index: usize| {
        let kind = ORDER[index % ORDER.len()];
        let (radius, haste) = match kind {
            Kind::Imp => (1.0, 1.0),
            Kind::Ogre => (1.4, 0.8),
            Kind::Bat => (0.8, 1.3),
        };
        let across = (index as f32 + random.range(0.4..0.6)) / count as f32;
        let at = vec2(across, random.range(0.15..0.7)) * CELLS.as_vec2();
        // Always on a slant, so that none runs to and fro along one row.
        let angle = random.range(0.5..1.05) + random.below(4) as f32 * PI / 2.0;
        let ball = Ball::new(at, Vec2::from_angle(angle) * speed * haste, radius);
        Gargoyle { kind, ball, squash: (Timer::default(), Vec2::X), gloat: Timer::default() }
    };
    (0..count).map(hatch).collect()
}

impl Gargoyle {
    pub fn roll(&mut self, tick: &mut Tick, territory: &Territory, chord: Chord) {
        let bounces = self.ball.roll(tick, territory.open());
        for _ in 0..bounces.count {
            let note = chord.random_note(tick.random);
            tick.play_note(crate::BOUNCE, note).at(on_screen(bounces.at));
        }
        // One that rattles in a tight corner would otherwise vanish in its own rings.
        if bounces.count > 0 && self.squash.0.done(tick) {
            self.squash = (Timer::new(tick, 0.25), bounces.normal);
            tick.burst(draw::CHIME.tinted(draw::chord_color(chord)), on_screen(bounces.at));
        }
    }

    pub fn crumble(self, tick: &mut Tick) {
        tick.burst(draw::RUBBLE.scaled(self.ball.radius), on_screen(self.ball.at.get()));
        tick.burst(draw::SPARKS, on_screen(self.ball.at.get()));
    }
}
