//! Keeps the recording of a run that panics, so that its maker can make it happen again.
//!
//! A panic hook does it, because in a browser and under `panic = "abort"` nothing unwinds.

use firecrest_core::replay::{Recorder, Recording};
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::sync::Once;

type Keep = Box<dyn Fn(&Recording)>;

thread_local!(static WATCHED: RefCell<Option<(Weak<RefCell<Recorder>>, Keep)>> = const { RefCell::new(None) });

/// From now until the recorder is dropped, a panic on this thread hands its recording to `keep`.
pub(crate) fn watch(recorder: &Rc<RefCell<Recorder>>, keep: Keep) {
    static HOOKED: Once = Once::new();
    HOOKED.call_once(|| {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            report(panic);
            let watched = WATCHED.try_with(|watched| watched.try_borrow_mut().ok()?.take());
            if let Ok(Some((recorder, keep))) = watched
                && let Some(recorder) = recorder.upgrade()
                && let Ok(recorder) = recorder.try_borrow()
            {
                keep(recorder.so_far());
            }
        }));
    });
    WATCHED.set(Some((Rc::downgrade(recorder), keep)));
}
