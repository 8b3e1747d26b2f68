//! Where the mix goes.

use crate::choir::Choir;
use crate::device::Device;
use crate::limiter::Limiter;
use firecrest_core::{Fault, TICKS_PER_SECOND};
use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait};
use kira::backend::cpal::{CpalBackend, cpal};
use kira::backend::{Backend, Renderer};
use kira::effect::Effect;
use kira::info::Info;
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Frame};
use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

/// Frames a second in an offline mix.
pub const SAMPLE_RATE: u32 = 48_000;

/// Frames a tick in an offline mix.
pub const FRAMES_PER_TICK: usize = (SAMPLE_RATE / TICKS_PER_SECOND) as usize;

pub(crate) enum Output {
    Device(Device),
    Offline(Box<AudioManager<Offline>>),
    Silent,
}

impl Output {
    pub fn offline(choir: Choir) -> Self {
        let Ok(manager) = open(choir, Arc::default());
        Self::Offline(manager)
    }

    pub fn mix(&mut self, samples: &mut [f32]) {
        if let Self::Offline(manager) = self
            && let Some(renderer) = &mut manager.backend_mut().0
        {
            renderer.on_start_processing();
            renderer.process(samples, 2);
        }
    }
}

/// That of the device that games play on, if it can be opened.
pub fn device_name() -> Result<String, Fault> {
    hush();
    let remedy = "Connect speakers or headphones, and choose them in the system's settings.";
    let opened = AudioManager::<CpalBackend>::new(AudioManagerSettings::default());
    opened.map_err(|error| Fault::new(format!("no sound device ({error})"), remedy))?;
    let device = cpal::default_host().default_output_device();
    Ok(device.and_then(|it| Some(it.description().ok()?.name().to_owned())).unwrap_or_default())
}

/// Keeps ALSA's own lines on this thread off the terminal, and forgets those so far. It prints a
/// dozen when there is no device, and one for every buffer when the device fails.
pub(crate) fn hush() {
    #[cfg(target_os = "linux")]
    drop(alsa::Output::local_error_handler());
}

/// Does that on the thread that feeds the device. It counts buffers.
struct Hush(Arc<AtomicU32>);

impl Effect for Hush {
    fn on_start_processing(&mut self) {
        if self.0.fetch_add(1, Ordering::Relaxed).is_multiple_of(256) {
            hush();
        }
    }

    fn process(&mut self, _: &mut [Frame], _: f64, _: &Info) {}
}

pub(crate) fn open<B: Backend<Settings: Default>>(
    choir: Choir,
    buffers: Arc<AtomicU32>,
) -> Result<Box<AudioManager<B>>, B::Error> {
    let main_track_builder = MainTrackBuilder::new()
        .with_built_effect(Box::new(choir))
        .with_built_effect(Box::new(Limiter::default()))
        .with_built_effect(Box::new(Hush(buffers)));
    AudioManager::new(AudioManagerSettings { main_track_builder, ..Default::default() })
        .map(Box::new)
}

pub(crate) struct Offline(Option<Renderer>);

impl Backend for Offline {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}
