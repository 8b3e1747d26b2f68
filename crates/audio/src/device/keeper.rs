//! Keeps a desktop's device open. kira follows a change of the default device, but gives up for good
//! if there is none at that moment. Looking for one can take long, so a thread does it.

use super::{Source, Stream};
use std::sync::PoisonError;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

const LOOK_EVERY: Duration = Duration::from_millis(100);

/// A device that takes no sound for three seconds has stopped. Bluetooth can take two to wake.
const MOST_IDLE_LOOKS: u32 = 30;

const RETRY: Duration = Duration::from_secs(2);

pub(crate) struct Device {
    first_failure: Receiver<String>,
    /// Dropping it ends the thread, which closes the device.
    _alive: Sender<()>,
}

impl Device {
    pub fn new(source: Source) -> Self {
        let ((alive, is_alive), (tell, first_failure)) = (channel(), channel());
        let (mut stream, mut tell) = (source.open(), Some(tell));
        let wait = move |time| {
            (is_alive.recv_timeout(time) == Err(RecvTimeoutError::Timeout)).then_some(())
        };
        std::thread::spawn(move || -> Option<()> {
            loop {
                let failure = match stream {
                    Ok(stream) => watch(stream, &source, &wait)?,
                    Err(failure) => failure,
                };
                _ = tell.take().map(|tell| tell.send(failure));
                wait(RETRY)?;
                source.orders.lock().unwrap_or_else(PoisonError::into_inner).start_afresh();
                stream = source.open();
            }
        });
        Self { first_failure, _alive: alive }
    }

    pub fn take_failure(&mut self) -> Option<String> {
        self.first_failure.try_recv().ok()
    }
}

/// Gives why the stream has failed, or nothing once it is no longer wanted.
fn watch(
    mut stream: Stream,
    source: &Source,
    wait: impl Fn(Duration) -> Option<()>,
) -> Option<String> {
    let (mut buffers, mut idle_looks) = (0, 0);
    while idle_looks < MOST_IDLE_LOOKS {
        wait(LOOK_EVERY)?;
        let before = std::mem::replace(&mut buffers, source.buffers.load(Ordering::Relaxed));
        idle_looks = if buffers == before { idle_looks + 1 } else { 0 };
        // A few errors pass. A flood would keep a processor busy.
        let backend = stream.backend_mut();
        if let Some(error) = std::iter::from_fn(|| backend.pop_error()).last()
            && backend.num_stream_errors_discarded() > Some(0)
        {
            return Some(format!("the sound device failed ({error})"));
        }
    }
    Some("the sound device has stopped".into())
}
