//! Three octaves, from C3, of which no two keys agree.

use crate::layout::KEYS;
use crate::script::Event;
use firecrest::prelude::*;

pub const KEY_COUNT: u8 = 37;
const KEY_WIDTH: f32 = 0.057;
const LOWEST: Note = Note::named("C3");
/// Where each key of an octave lies, in white keys.
const STEPS: [f32; 12] = [0.0, 0.5, 1.0, 1.5, 2.0, 3.0, 3.5, 4.0, 4.5, 5.0, 5.5, 6.0];
/// How far out of tune the keys are, in cents. There are thirteen, so that the octaves differ too.
const DETUNING: [f32; 13] =
    [-38.0, 22.0, 47.0, -15.0, -62.0, 31.0, -27.0, 68.0, 12.0, -49.0, 36.0, -20.0, 55.0];
/// A longer silence ends a tune.
const PAUSE_SECONDS: f32 = 2.0;
const TUNE_NOTES: u32 = 8;
const SCALE_NOTES: u32 = 5;

pub fn is_black(key: u8) -> bool {
    STEPS[usize::from(key % 12)].fract() > 0.0
}

/// The middle of the part of a key that a finger can reach.
pub fn place(key: u8) -> Vec3 {
    let across = (f32::from(key / 12) * 7.0 + STEPS[usize::from(key % 12)] - 10.5) * KEY_WIDTH;
    KEYS + vec3(across, 0.0, if is_black(key) { -0.05 } else { 0.06 })
}

pub fn key_at(point: Vec3) -> u8 {
    let distance = |key: &u8| ((place(*key) - point) * vec3(1.0, 0.0, 0.3)).length_squared();
    (0..KEY_COUNT).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Piano {
    /// For each key, runs while it comes back up.
    pub dips: Vec<Timer>,
    last_key: u8,
    tune: Timer,
    notes: u32,
    /// How many of the latest notes were each a step above the one before.
    rising: u32,
}

impl Piano {
    pub fn new() -> Self {
        Self {
            dips: vec![Timer::default(); KEY_COUNT.into()],
            last_key: 0,
            tune: Timer::default(),
            notes: 0,
            rising: 0,
        }
    }

    pub fn is_ringing(&self, clock: &impl Clock) -> bool {
        self.dips.iter().any(|dip| dip.running(clock)) || self.tune.running(clock)
    }

    /// Sounds a key, whatever has pressed it.
    pub fn strike(&mut self, tick: &mut Tick, key: u8, volume: f32) {
        self.dips[usize::from(key)] = Timer::new(tick, 0.4);
        let pitch = math::pow(2.0, DETUNING[usize::from(key) % DETUNING.len()] / 1200.0);
        tick.play_note("instruments/upright", LOWEST.up(key.into()))
            .pitch(pitch)
            .volume(volume)
            .at(place(key));
    }

    /// A finger plays a key.
    pub fn play(&mut self, tick: &mut Tick, key: u8) -> Option<Event> {
        self.strike(tick, key, 1.0);
        if self.tune.done(tick) {
            (self.notes, self.rising) = (0, 0);
        }
        self.rising =
            if matches!(key.checked_sub(self.last_key), Some(1 | 2)) { self.rising + 1 } else { 1 };
        (self.last_key, self.notes, self.tune) =
            (key, self.notes + 1, Timer::new(tick, PAUSE_SECONDS));
        match self.notes {
            _ if self.rising == SCALE_NOTES => Some(Event::Scale),
            1 => Some(Event::Note),
            notes => notes.is_multiple_of(TUNE_NOTES).then_some(Event::Tune),
        }
    }
}
