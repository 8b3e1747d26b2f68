//! One sound that is playing: how loud it is in each ear and the room, and how late.

use crate::buses::{Buses, OUTS, TONES};
use crate::reader::{Reader, Span};
use crate::{BLOCK, glide, instrument, within};
use firecrest_core::cue::Voice;
use firecrest_core::hearing::{Heard, Listener};
use firecrest_core::media::Media;
use std::sync::Arc;

/// Levels, delays and pitch cover two thirds of a change in this time, which hides the ticks.
const GLIDE_SECONDS: f32 = 0.015;
const LOOP_FADE_SECONDS: f32 = 0.4;
const YIELD_SECONDS: f32 = 0.01;
const LATE_SECONDS: f32 = 0.25;

/// At this, a game that talks all the time is as loud as the others.
const SPEECH_VOLUME: f32 = 0.75;

/// How much later a sound from one side reaches the other ear.
const EAR_SECONDS: f32 = 0.000_65;

/// Frames kept for that, enough at 96 kHz.
const HISTORY: usize = 64;

/// A sound with a place is never in one ear alone, which is tiring: this leaves 15 dB between them.
const WIDEST_PAN: f32 = 0.94;

/// What all voices are heard by.
pub(crate) struct Scene {
    pub media: Arc<Media>,
    pub listener: Listener,
    pub volumes: [f32; 3],
    pub echoes: bool,
}

/// What the voices of one block share.
pub(crate) struct Scratch {
    frames: usize,
    dt: f64,
    /// The share of the way to its target that a level goes in this block.
    glide: f32,
    /// Rises to 1 at the block's last frame.
    ramp: [f32; BLOCK],
    span: Span,
    mono: [f32; HISTORY + BLOCK],
    ears: [[f32; BLOCK]; 2],
}

impl Default for Scratch {
    fn default() -> Self {
        let (ramp, span, mono, ears) = ([0.0; _], [0.0; _], [0.0; _], [[0.0; _]; _]);
        Self { frames: 0, dt: 0.0, glide: 0.0, ramp, span, mono, ears }
    }
}

impl Scratch {
    pub fn begin(&mut self, frames: usize, dt: f64) {
        (self.frames, self.dt) = (frames, dt);
        self.glide = 1.0 - (-self.seconds() / GLIDE_SECONDS).exp();
        self.ramp = std::array::from_fn(|frame| (frame + 1) as f32 / frames as f32);
    }

    fn seconds(&self) -> f32 {
        self.frames as f32 * self.dt as f32
    }
}

/// All that changes smoothly while a sound plays.
#[derive(Clone, Copy, Default)]
struct Levels {
    gains: [[f32; TONES]; OUTS],
    /// For each ear, as a share of the longest.
    delays: [f32; 2],
    pitch: f32,
}

impl Levels {
    fn of(voice: &Voice, heard: Heard, volume: f32, echoes: bool) -> Self {
        let pan = within(heard.pan + 1.0, 0.0, 2.0) - 1.0;
        let (width, room) = match voice.at {
            Some(_) => (WIDEST_PAN, if echoes { heard.room_gain } else { 0.0 }),
            None => (1.0, 0.0),
        };
        let [left, right] = [-pan, pan].map(|side| (1.0 + side * width).sqrt() * heard.gain);
        // Squared, so that half muffled sounds about halfway.
        let clear = (1.0 - within(voice.muffled, 0.0, 1.0)).powi(2);
        let behind = within(-1.3 * heard.ahead, 0.0, 1.0);
        let tones = [clear * (1.0 - behind), clear * behind, 1.0 - clear];
        Self {
            gains: [left, right, room]
                .map(|out| tones.map(|t| within(out * t * volume, 0.0, 32.0))),
            delays: [pan.max(0.0), (-pan).max(0.0)],
            pitch: within(voice.pitch, 1.0 / 32.0, 32.0),
        }
    }

    fn toward(mut self, target: &Self, share: f32) -> Self {
        let gains = self.gains.as_flattened_mut().iter_mut().zip(target.gains.as_flattened());
        for (value, &target) in gains.chain(self.delays.iter_mut().zip(&target.delays)) {
            *value = glide(*value, target, share);
        }
        Self { pitch: glide(self.pitch, target.pitch, share), ..self }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Life {
    Playing,
    /// A loop that is no longer named. It comes back if it is named again.
    Released,
    Yielded,
}

pub(crate) struct Singer {
    pub is_speech: bool,
    voice: Voice,
    variation: usize,
    /// The speed that brings an instrument's sample to its note.
    tuning: f32,
    reader: Reader,
    life: Life,
    fade: f32,
    begun: bool,
    loudness: f32,
    levels: Levels,
    target: Levels,
    history: [f32; HISTORY],
}

impl Singer {
    /// `start` is the share of the sound to skip.
    pub fn new(voice: Voice, variation: usize, loops: bool, start: f32, scene: &Scene) -> Self {
        let sound = &scene.media.sounds[voice.sound as usize];
        let samples = &sound.variations[variation];
        let mut singer = Self {
            is_speech: false,
            voice,
            variation,
            tuning: sound.notes.get(variation).map_or(1.0, |&own| instrument::tuning(own, &voice)),
            reader: Reader::new(samples, loops, start),
            life: Life::Playing,
            fade: 1.0,
            begun: false,
            loudness: 0.0,
            levels: Levels::default(),
            target: Levels::default(),
            history: [0.0; _],
        };
        singer.aim(scene);
        singer
    }

    /// A line, from so many seconds into it.
    pub fn speaking(sound: u32, seconds: f32, scene: &Scene) -> Self {
        let mut singer = Self::new(
            Voice { volume: SPEECH_VOLUME, ..Voice::of_index(sound) },
            0,
            false,
            0.0,
            scene,
        );
        singer.is_speech = true;
        // A device that is fed a few ticks late must not swallow the first syllable.
        if seconds > LATE_SECONDS {
            let rate = scene.media.sounds[sound as usize].variations[0].rate;
            singer.reader.skip((seconds * rate as f32) as u64);
            singer.levels.gains = Default::default();
        }
        singer
    }

    /// Sets where its levels are headed.
    pub fn aim(&mut self, scene: &Scene) {
        let sound = &scene.media.sounds[self.voice.sound as usize];
        let volume = self.voice.volume * sound.volume * scene.volumes[sound.group as usize].powi(2);
        let heard = scene.listener.hear(&self.voice).unwrap_or_default();
        self.target = Levels::of(&self.voice, heard, volume, scene.echoes);
        self.loudness = within(volume * heard.gain, 0.0, f32::MAX);
        if !self.begun {
            // A loop may begin in the middle of a wave, so it comes up from silence.
            let silence = Levels { pitch: self.target.pitch, ..Levels::default() };
            self.levels = if self.reader.loops { silence } else { self.target };
        }
    }

    /// Music and speech count for more than all else, since they would have to begin again.
    pub fn audibility(&self) -> f32 {
        let is_music = self.reader.loops && self.voice.at.is_none() && self.fade == 1.0;
        if is_music || self.is_speech { f32::MAX } else { self.loudness * self.fade }
    }

    pub fn has_begun(&self) -> bool {
        self.begun
    }

    pub fn has_yielded(&self) -> bool {
        self.life == Life::Yielded
    }

    pub fn give_way(&mut self) {
        self.life = Life::Yielded;
    }

    pub fn is_loop_of(&self, voice: &Voice) -> bool {
        self.voice.source() == voice.source()
            && self.voice.at.is_some() == voice.at.is_some()
            && self.reader.loops
            && !self.has_yielded()
    }

    /// A loop fades out after this, unless it is kept.
    pub fn release(&mut self) {
        if self.reader.loops && !self.has_yielded() {
            self.life = Life::Released;
        }
    }

    pub fn keep(&mut self, voice: Voice) {
        (self.voice, self.life) = (voice, Life::Playing);
    }

    /// Adds a block to the buses, and gives whether there is more to come.
    pub fn sing(&mut self, media: &Media, scratch: &mut Scratch, buses: &mut Buses) -> bool {
        let (before, fade_before) = (self.levels, self.fade);
        let fade_rate = match self.life {
            Life::Playing => 1.0 / LOOP_FADE_SECONDS,
            Life::Released => -1.0 / LOOP_FADE_SECONDS,
            Life::Yielded => -1.0 / YIELD_SECONDS,
        };
        self.fade = (self.fade + fade_rate * scratch.seconds()).clamp(0.0, 1.0);
        (self.levels, self.begun) = (before.toward(&self.target, scratch.glide), true);

        let samples = &media.sounds[self.voice.sound as usize].variations[self.variation];
        let Scratch { frames, dt, ref ramp, ref mut span, ref mut mono, ref mut ears, .. } =
            *scratch;
        let speed = self.levels.pitch * self.tuning;
        self.reader.begin_block(f64::from(samples.rate) * dt * f64::from(speed));
        if self.voice.at.is_some() {
            mono[..HISTORY].copy_from_slice(&self.history);
            let now = &mut mono[HISTORY..][..frames];
            self.reader.read(samples, |[left, right]| (left + right) / 2.0, span, now);
            self.history.copy_from_slice(&mono[frames..][..HISTORY]);
            let longest = (EAR_SECONDS / dt as f32).min(HISTORY as f32 - 1.0);
            for (side, ear) in ears.iter_mut().enumerate() {
                let delays = [before, self.levels].map(|levels| levels.delays[side] * longest);
                delay(mono, delays, ramp, &mut ear[..frames]);
            }
        } else {
            self.reader.read(samples, |[left, _]| left, span, &mut ears[0][..frames]);
            self.reader.read(samples, |[_, right]| right, span, &mut ears[1][..frames]);
        }
        for (out, signal) in [&ears[0], &ears[1], &mono[HISTORY..]].into_iter().enumerate() {
            for tone in 0..TONES {
                let from = before.gains[out][tone] * fade_before * fade_before;
                let to = self.levels.gains[out][tone] * self.fade * self.fade;
                buses.add(out, tone, &signal[..frames], [from, to], ramp);
            }
        }
        self.reader.advance(samples, frames, HISTORY) && self.fade > 0.0
    }
}

/// A block as it was some frames ago, passing from one delay to another.
fn delay(mono: &[f32], delays: [f32; 2], ramp: &[f32; BLOCK], ear: &mut [f32]) {
    let frames = ear.len();
    if delays == [0.0; 2] {
        return ear.copy_from_slice(&mono[HISTORY..][..frames]);
    }
    let [from, to] = delays.map(|delay| {
        let (start, part) = (HISTORY - delay as usize, delay.fract());
        let (later, earlier) = (&mono[start..][..frames], &mono[start - 1..][..frames]);
        later.iter().zip(earlier).map(move |(later, earlier)| later + (earlier - later) * part)
    });
    for (((sample, from), to), share) in ear.iter_mut().zip(from).zip(to).zip(ramp) {
        *sample = from + (to - from) * share;
    }
}
