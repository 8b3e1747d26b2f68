//! The system's sound device.

#[cfg(not(target_family = "wasm"))]
mod keeper;

use crate::choir::{Choir, Orders};
use crate::output::{hush, open};
use firecrest_core::media::Media;
use kira::AudioManager;
use kira::backend::cpal::CpalBackend;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex};

#[cfg(not(target_family = "wasm"))]
pub(crate) use keeper::Device;

/// All that it takes to open one.
pub(crate) struct Source {
    pub media: Arc<Media>,
    pub orders: Arc<Mutex<Orders>>,
    /// How many buffers the latest one has taken.
    pub buffers: Arc<AtomicU32>,
}

type Stream = Box<AudioManager<CpalBackend>>;

impl Source {
    fn open(&self) -> Result<Stream, String> {
        hush();
        // A stream's thread is hushed when this is 0.
        self.buffers.store(0, Ordering::Relaxed);
        let choir = Choir::new(self.media.clone(), self.orders.clone());
        open(choir, self.buffers.clone()).map_err(|error| format!("no sound device ({error})"))
    }
}

/// A browser follows its devices by itself.
#[cfg(target_family = "wasm")]
pub(crate) struct Device(Result<Stream, Option<String>>);

#[cfg(target_family = "wasm")]
impl Device {
    pub fn new(source: Source) -> Self {
        Self(source.open().map_err(Some))
    }

    pub fn take_failure(&mut self) -> Option<String> {
        self.0.as_mut().err()?.take()
    }
}
