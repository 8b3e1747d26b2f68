//! Plays a game's sound cues, on a device or into a buffer.
#![expect(clippy::disallowed_methods, reason = "nothing here reaches a game's state")]

mod limiter;
mod output;

pub use output::{FRAMES_PER_TICK, SAMPLE_RATE};

use firecrest_core::Random;
use firecrest_core::cue::{Cue, Voice};
use firecrest_core::media::{Group, Media, Samples};
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle, StaticSoundSettings};
use kira::track::TrackHandle;
use kira::{Decibels, Frame, Tween};
use output::Output;
use std::sync::Arc;
use std::time::Duration;

const LOOP_FADE: Duration = Duration::from_millis(400);

/// Music begins below the effects, so that they can be heard over it.
pub const DEFAULT_VOLUMES: [f32; 3] = [0.7, 1.0, 1.0];

/// The sound of one game.
pub struct Mixer {
    output: Output,
    /// One for each [`Group`]. Without an output there are none.
    tracks: Vec<TrackHandle>,
    volumes: [f32; 3],
    media: Arc<Media>,
    sounds: Vec<Variations>,
    loops: Vec<(Voice, StaticSoundHandle)>,
    random: Random,
}

struct Variations {
    all: Vec<StaticSoundData>,
    last: u32,
}

impl Mixer {
    /// Plays on the default device. Without one it stays silent, and has a [`warning`](Self::warning).
    /// A game with no sounds opens no device.
    pub fn on_device(media: &Arc<Media>) -> Self {
        if media.sounds.is_empty() { Self::silent() } else { Self::new(Output::device(), media) }
    }

    /// Plays nothing, as a browser must until its user has done something.
    pub fn silent() -> Self {
        Self::new((Output::Silent(None), Vec::new()), &Arc::default())
    }

    /// Plays only as far as [`mix_tick`](Self::mix_tick) asks. The same cues give the same sound.
    pub fn offline(media: &Arc<Media>) -> Self {
        Self::new(Output::offline(), media)
    }

    fn new((output, tracks): (Output, Vec<TrackHandle>), media: &Arc<Media>) -> Self {
        let data = |samples: &Samples| StaticSoundData {
            sample_rate: samples.rate,
            frames: samples.frames.iter().map(|&[left, right]| Frame::new(left, right)).collect(),
            settings: StaticSoundSettings::default(),
            slice: None,
        };
        let sounds = media
            .sounds
            .iter()
            .map(|sound| Variations { all: sound.variations.iter().map(data).collect(), last: 0 });
        let (sounds, loops, media) = (sounds.collect(), Vec::with_capacity(16), media.clone());
        let mut mixer = Self {
            output,
            tracks,
            volumes: DEFAULT_VOLUMES,
            media,
            sounds,
            loops,
            random: Random::new(0),
        };
        for group in [Group::Music, Group::Voice, Group::Effects] {
            mixer.set_volume(group, mixer.volume(group));
        }
        mixer
    }

    /// Plays the sounds among a tick's cues.
    pub fn play_cues(&mut self, cues: &[Cue]) {
        for cue in cues {
            if let Cue::Sound(voice) = cue {
                self.play(*voice);
            }
        }
    }

    /// Plays a sound once. When 128 of its group are playing, it is left out.
    pub fn play(&mut self, mut voice: Voice) {
        let Some(sound) = self.media.sounds.get(voice.sound as usize) else { return };
        let spread = sound.pitch_spread;
        voice.pitch *= 1.0 + self.random.range(-spread..spread);
        self.start(voice, StaticSoundSettings::default());
    }

    /// Starts, adjusts and fades out loops until exactly these are playing.
    pub fn set_loops(&mut self, wanted: &[Voice]) {
        self.loops.retain_mut(|(voice, handle)| {
            let Some(new) = wanted.iter().find(|new| new.sound == voice.sound) else {
                handle.stop(Tween { duration: LOOP_FADE, ..Default::default() });
                return false;
            };
            if new != voice {
                *voice = *new;
                handle.set_volume(loudness(&self.media, *voice), Tween::default());
                handle.set_panning(voice.pan, Tween::default());
                handle.set_playback_rate(f64::from(voice.pitch), Tween::default());
            }
            true
        });
        for &voice in wanted {
            if self.loops.iter().all(|(playing, _)| playing.sound != voice.sound) {
                let settings =
                    StaticSoundSettings::default().loop_region(..).fade_in_tween(Tween::default());
                let handle = self.start(voice, settings);
                self.loops.extend(handle.map(|handle| (voice, handle)));
            }
        }
    }

    fn start(&mut self, voice: Voice, settings: StaticSoundSettings) -> Option<StaticSoundHandle> {
        let track =
            self.tracks.get_mut(self.media.sounds.get(voice.sound as usize)?.group as usize)?;
        let Variations { all, last } = &mut self.sounds[voice.sound as usize];
        let count = all.len() as u32;
        *last = (*last + 1 + self.random.below(count - 1)) % count;
        let settings = settings
            .volume(loudness(&self.media, voice))
            .panning(voice.pan)
            .playback_rate(f64::from(voice.pitch));
        track.play(all[*last as usize].with_settings(settings)).ok()
    }

    /// A group's volume setting, from 0 to 1.
    pub fn volume(&self, group: Group) -> f32 {
        self.volumes[group as usize]
    }

    /// Sets a group's volume. The amplitude is its square, so that a slider's steps sound even.
    pub fn set_volume(&mut self, group: Group, volume: f32) {
        let volume = volume.clamp(0.0, 1.0);
        self.volumes[group as usize] = volume;
        if let Some(track) = self.tracks.get_mut(group as usize) {
            track.set_volume(decibels(volume * volume), Tween::default());
        }
    }

    /// Why the sound has stopped, the first time that this is asked. Ask once a frame.
    pub fn warning(&mut self) -> Option<String> {
        let warning = self.output.check()?;
        self.tracks.clear();
        Some(warning)
    }

    /// The next tick's worth of an offline mix, left and right in turn. A device's is silence.
    pub fn mix_tick(&mut self) -> [f32; FRAMES_PER_TICK * 2] {
        let mut samples = [0.0; _];
        self.output.mix(&mut samples);
        samples
    }
}

fn loudness(media: &Media, voice: Voice) -> Decibels {
    decibels(voice.volume * media.sounds[voice.sound as usize].volume)
}

fn decibels(amplitude: f32) -> Decibels {
    Decibels((20.0 * amplitude.log10()).max(Decibels::SILENCE.0))
}
