//! Plays a game's sound cues, on a device or into a buffer.
#![expect(clippy::disallowed_methods, reason = "nothing here reaches a game's state")]

mod buses;
mod choir;
mod device;
mod instrument;
mod limiter;
mod output;
mod reader;
mod room;
mod singer;

pub use choir::MOST_VOICES;
pub use output::{FRAMES_PER_TICK, SAMPLE_RATE, device_name};

use choir::{Choir, Orders};
use device::{Device, Source};
use firecrest_core::cue::Voice;
use firecrest_core::hearing::Soundscape;
use firecrest_core::media::{Group, Media};
use output::Output;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Music begins below the effects, so that they can be heard over it.
pub const DEFAULT_VOLUMES: [f32; 3] = [0.7, 1.0, 1.0];

/// The most frames that are mixed at once. Levels and places are worked out once for each block.
const BLOCK: usize = 128;

/// The sound of one game.
pub struct Mixer {
    output: Output,
    orders: Arc<Mutex<Orders>>,
}

impl Mixer {
    /// Plays on the default device. Until there is one it is silent, and has a [`warning`](Self::warning).
    /// A game with no sounds opens no device.
    pub fn on_device(media: &Arc<Media>) -> Self {
        let mut mixer = Self::silent();
        if !media.sounds.is_empty() {
            let (media, orders) = (media.clone(), mixer.orders.clone());
            mixer.output =
                Output::Device(Device::new(Source { media, orders, buffers: Arc::default() }));
        }
        mixer
    }

    /// Plays nothing, as a browser must until its user has done something.
    pub fn silent() -> Self {
        Self { output: Output::Silent, orders: Arc::default() }
    }

    /// Plays only as far as [`mix_tick`](Self::mix_tick) asks. The same cues give the same sound.
    pub fn offline(media: &Arc<Media>) -> Self {
        let orders = Arc::<Mutex<Orders>>::default();
        Self { output: Output::offline(Choir::new(media.clone(), orders.clone())), orders }
    }

    fn orders(&self) -> MutexGuard<'_, Orders> {
        self.orders.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Plays a sound once. When [`MOST_VOICES`] are playing, the least audible yields.
    pub fn play(&mut self, voice: Voice) {
        self.orders().play(voice);
    }

    /// Starts, adjusts and fades out loops until exactly these are playing.
    pub fn set_loops(&mut self, wanted: &[Voice]) {
        self.orders().set_loops(wanted);
    }

    /// Stops the line that is being spoken. A later soundscape takes it up where the game then is.
    pub fn hush(&mut self) {
        self.orders().speech = None;
    }

    /// Sets the loops and the spoken line, and the listener and the room for all that is playing.
    pub fn set_soundscape(&mut self, soundscape: &Soundscape) {
        let mut orders = self.orders();
        orders.set_loops(&soundscape.loops);
        (orders.listener, orders.room) = (soundscape.listener, soundscape.room);
        orders.speech = soundscape.speech;
    }

    /// A group's volume setting, from 0 to 1.
    pub fn volume(&self, group: Group) -> f32 {
        self.orders().volumes[group as usize]
    }

    /// Sets a group's volume. The amplitude is its square, so that a slider's steps sound even.
    pub fn set_volume(&mut self, group: Group, volume: f32) {
        self.orders().volumes[group as usize] = within(volume, 0.0, 1.0);
    }

    /// Why the sound has stopped, the first time that it has.
    pub fn warning(&mut self) -> Option<String> {
        let Output::Device(device) = &mut self.output else { return None };
        device
            .take_failure()
            .map(|reason| format!("{reason}; playing without sound until there is one"))
    }

    /// The next tick's worth of an offline mix, left and right in turn. A device's is silence.
    pub fn mix_tick(&mut self) -> [f32; FRAMES_PER_TICK * 2] {
        let mut samples = [0.0; _];
        self.output.mix(&mut samples);
        samples
    }
}

/// Like `clamp`, but NaN gives `least`: one NaN in a filter would silence the mix for good.
fn within(value: f32, least: f32, most: f32) -> f32 {
    if value > least { value.min(most) } else { least }
}

/// A share of the way to a target, and all of it when the rest could not be heard.
fn glide(value: f32, target: f32, share: f32) -> f32 {
    if (target - value).abs() < 1e-5 { target } else { value + (target - value) * share }
}
