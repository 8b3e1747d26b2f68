//! Keeps the mouse in the window, for a game that it looks around in.

use firecrest_core::Vec2;
use winit::event_loop::ActiveEventLoop;
use winit::window::{CursorGrabMode as Grab, Window};

pub(super) struct MouseLook {
    /// X11 reports each motion twice while the mouse is kept.
    is_doubled: bool,
    is_wanted: bool,
    is_kept: bool,
    unmatched: Option<Vec2>,
}

impl MouseLook {
    pub fn new(_display: &ActiveEventLoop) -> Self {
        #[cfg(target_os = "linux")]
        let is_doubled = winit::platform::x11::ActiveEventLoopExtX11::is_x11(_display);
        #[cfg(not(target_os = "linux"))]
        let is_doubled = false;
        Self { is_doubled, is_wanted: false, is_kept: false, unmatched: None }
    }

    pub fn follow(&mut self, window: &Window, is_wanted: bool) {
        if std::mem::replace(&mut self.is_wanted, is_wanted) != is_wanted {
            _ = window.set_cursor_grab(Grab::None);
            self.grab(window);
        }
    }

    /// Each system has only one of the two ways to keep it. Without either, the game still plays.
    pub fn grab(&mut self, window: &Window) {
        let works = |way| window.set_cursor_grab(way).is_ok();
        self.is_kept = self.is_wanted && (works(Grab::Locked) || works(Grab::Confined));
    }

    /// Whether a motion is not just the last one again.
    pub fn is_new(&mut self, motion: Vec2) -> bool {
        let is_echo = self.unmatched.take() == Some(motion);
        self.unmatched = Some(motion).filter(|_| self.is_doubled && self.is_kept && !is_echo);
        !is_echo
    }
}
