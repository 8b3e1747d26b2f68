//! The window or canvas, and the loop that draws in it.
#![allow(
    clippy::disallowed_methods,
    reason = "the clock only picks seeds and decides when ticks run"
)]

mod attendant;
mod events;
mod graphics;
mod headset;
mod mouse;
mod pads;

pub use attendant::Attendant;

#[cfg(not(target_os = "macos"))]
pub(crate) use events::KEYS;

#[cfg(not(target_family = "wasm"))]
pub(crate) use headset::HAS_HEADSETS;

use crate::system::{Companion, Wake};
use firecrest_core::input::DeviceEvent;
use firecrest_core::{Fault, Filter, UVec2, Vec2, vec2};
use firecrest_shell::{Screen, Shell};
use graphics::Graphics;
use pads::Pads;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use web_time::{Duration, Instant, SystemTime};
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{Ime, KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::{Fullscreen, Window, WindowId};

/// A window opens as large as fits in this.
const FIRST_SIZE: Vec2 = vec2(1280.0, 720.0);

/// Beside a headset the window is drawn this seldom, so that its monitor holds up no frame.
const MIRROR_INTERVAL: Duration = Duration::from_millis(50);

pub(crate) fn seed() -> u64 {
    SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_micros() as u64
}

/// Reaches the display, or names a command to use without one.
pub(crate) fn connect(instead: &str) -> Result<EventLoop<Wake>, Fault> {
    EventLoop::with_user_event().build().map_err(|_| {
        let remedy = format!("Run this on a desktop, or use `{instead}`, which needs no display.");
        Fault::new("there is no display to open a window on", remedy)
    })
}

pub(crate) fn no_window(error: impl std::fmt::Display) -> Fault {
    Fault::new(
        format!("the window failed: {error}"),
        "Check that the desktop is running, and start the game again.",
    )
}

pub(crate) struct App {
    pub shell: Shell,
    pub result: Result<(), Fault>,
    pub told_to_quit: Arc<AtomicBool>,
    /// Until the window opens.
    pub attendant: Option<Box<dyn Attendant>>,
    proxy: EventLoopProxy<Wake>,
    pads: Pads,
    open: Option<Open>,
}

struct Open {
    graphics: Graphics,
    headset: headset::Headset,
    attendant: Option<Box<dyn Attendant>>,
    is_dismissed: bool,
    /// When the window was last drawn.
    drawn: Instant,
    companion: Companion,
    window: Arc<Window>,
    size: UVec2,
    last_frame: Instant,
    /// The least time between frames, for drivers that do not wait for the display.
    interval: Duration,
    /// What the window was last told.
    titled: Option<(&'static str, Screen)>,
    typing: bool,
    cursor: bool,
    mouse: mouse::MouseLook,
    fullscreen: bool,
    was_fullscreen: bool,
    modifiers_held: bool,
    focused: bool,
    has_had_focus: bool,
}

impl Open {
    fn match_monitor(&mut self) {
        let millihertz =
            self.window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        self.interval = Duration::from_secs(900) / millihertz.unwrap_or(0).max(60_000);
    }

    /// Makes the window agree with the shell.
    fn follow(&mut self, shell: &mut Shell) {
        let place = Some((shell.about().id, shell.screen()));
        if std::mem::replace(&mut self.titled, place) != place {
            self.window.set_title(&shell.title());
        }
        if std::mem::replace(&mut self.typing, shell.is_typing()) != self.typing {
            self.window.set_ime_allowed(self.typing);
        }
        if std::mem::replace(&mut self.cursor, shell.shows_cursor()) != self.cursor {
            self.window.set_cursor_visible(self.cursor);
        }
        self.mouse.follow(&self.window, shell.captures_mouse());
        // The player can also leave fullscreen by the system's own means.
        let is_fullscreen = self.window.fullscreen().is_some();
        if std::mem::replace(&mut self.was_fullscreen, is_fullscreen)
            && !is_fullscreen
            && self.fullscreen
        {
            shell.set_fullscreen(false);
        }
        if std::mem::replace(&mut self.fullscreen, shell.settings().fullscreen) != self.fullscreen {
            self.window.set_fullscreen(self.fullscreen.then_some(Fullscreen::Borderless(None)));
        }
    }

    fn frame(&mut self, shell: &mut Shell, pads: &mut Pads) -> Result<(), Fault> {
        if self.graphics.attend(&self.window, self.size)? {
            Companion::warn("the graphics device was lost, and is opened again");
            shell.interrupt();
        }
        let Some((renderer, device)) = &mut self.graphics.renderer else {
            self.last_frame = Instant::now();
            return Ok(());
        };
        let mut handled = Ok(());
        // A gamepad reports to every program, whichever has the focus.
        pads.poll(|event| {
            if handled.is_ok() && (self.focused || !matches!(event, DeviceEvent::Pad(..))) {
                handled = shell.handle(event);
            }
        });
        self.headset.begin_frame(shell);
        let last_frame = std::mem::replace(&mut self.last_frame, Instant::now());
        let elapsed = handled.map(|()| self.last_frame - last_frame)?;
        if let Some(attendant) = &mut self.attendant {
            self.is_dismissed = !attendant.frame(&self.window, shell, renderer, elapsed)?;
            self.headset.end_frame(shell);
        } else {
            shell.frame(elapsed)?;
            self.headset.end_frame(shell);
            if !self.headset.sets_the_pace() || self.drawn.elapsed() >= MIRROR_INTERVAL {
                renderer.draw(&shell.panes())?;
                self.drawn = Instant::now();
            }
        }
        for fault in renderer.take_faults() {
            Companion::warn(&fault.to_string());
            shell.tell(&fault);
        }
        shell.mixer().warning().inspect(|warning| Companion::warn(warning));
        self.companion.after_frame(shell, device)?;
        self.follow(shell);
        Ok(())
    }

    fn key(&mut self, event: &KeyEvent, shell: &mut Shell) -> Result<(), Fault> {
        let Some(text) = event.text.as_ref().filter(|_| event.state.is_pressed()) else {
            return Ok(());
        };
        if let Some((key, letter)) = events::key(event.physical_key).zip(text.parse().ok())
            && !self.modifiers_held
            && !shell.is_typing()
        {
            shell.name_key(key, letter);
        }
        if shell.is_typing() { shell.type_text(text) } else { Ok(()) }
    }
}

impl App {
    pub fn new(shell: Shell, display: &EventLoop<Wake>) -> Self {
        Self {
            shell,
            result: Ok(()),
            told_to_quit: Arc::default(),
            attendant: None,
            proxy: display.create_proxy(),
            pads: Pads::new(),
            open: None,
        }
    }

    fn open_window(&mut self, display: &ActiveEventLoop) -> Result<(), Fault> {
        let about = self.shell.about();
        let fit = (FIRST_SIZE / about.size).min_element();
        let size =
            about.size * if about.filter == Filter::Pixel { fit.floor().max(1.0) } else { fit };
        let mut attributes = Window::default_attributes()
            .with_title(self.shell.title())
            .with_inner_size(LogicalSize::new(size.x, size.y));
        if let Some(attendant) = &mut self.attendant {
            attributes = attendant.open(&mut self.shell, attributes)?;
        }
        let window = Arc::new(
            display
                .create_window(Companion::attributes(attributes, &self.shell))
                .map_err(no_window)?,
        );
        let companion = Companion::new(display, &window, self.proxy.clone(), &mut self.shell);
        let size = UVec2::from(<(u32, u32)>::from(window.inner_size()));
        self.shell.resize(size);
        let open = Open {
            graphics: Graphics::new(&window, size),
            headset: Default::default(),
            attendant: self.attendant.take(),
            is_dismissed: false,
            drawn: Instant::now(),
            companion,
            window,
            size,
            last_frame: Instant::now(),
            interval: Duration::ZERO,
            titled: None,
            typing: false,
            cursor: true,
            mouse: mouse::MouseLook::new(display),
            fullscreen: false,
            was_fullscreen: false,
            modifiers_held: false,
            focused: true,
            has_had_focus: cfg!(target_arch = "wasm32"),
        };
        self.open.insert(open).match_monitor();
        Ok(())
    }

    /// Does something with the open window, unless something has failed already.
    fn attempt(
        &mut self,
        work: impl FnOnce(&mut Open, &mut Shell, &mut Pads) -> Result<(), Fault>,
    ) {
        let (Ok(()), Some(open)) = (&self.result, &mut self.open) else { return };
        let (shell, pads) = (&mut self.shell, &mut self.pads);
        if open.attendant.is_none() {
            self.result = work(open, shell, pads);
            return;
        }
        let mishap = match catch_unwind(AssertUnwindSafe(|| work(open, shell, pads))) {
            Ok(Ok(())) => return,
            Ok(Err(fault)) => Some(fault),
            Err(_) => None,
        };
        self.result = open.attendant.as_mut().map_or(Ok(()), |attendant| attendant.mishap(mishap));
    }
}

impl ApplicationHandler<Wake> for App {
    fn resumed(&mut self, display: &ActiveEventLoop) {
        if self.open.is_none() {
            self.result = self.open_window(display);
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, event: Wake) {
        self.attempt(|open, shell, _| open.companion.wake(event, shell));
    }

    fn window_event(&mut self, display: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.attempt(|open, shell, pads| {
            open.companion.window_event(&open.window, &event, shell);
            if open.attendant.as_mut().is_some_and(|own| own.takes(&open.window, &event)) {
                return Ok(());
            }
            match &event {
                WindowEvent::CloseRequested | WindowEvent::Destroyed => display.exit(),
                WindowEvent::RedrawRequested => open.frame(shell, pads)?,
                WindowEvent::Focused(focused) => {
                    (open.focused, open.has_had_focus) = (*focused, open.has_had_focus | focused);
                    // X11 says that a new window has lost the focus, which would pause the game.
                    if !open.has_had_focus {
                        return Ok(());
                    }
                }
                // A browser gives the mouse only after a click, and takes it back at Escape.
                WindowEvent::MouseInput { .. } => open.mouse.grab(&open.window),
                WindowEvent::Moved(_) => open.match_monitor(),
                WindowEvent::Resized(size) => {
                    open.size = <(u32, u32)>::from(*size).into();
                    open.graphics.renderer.iter_mut().for_each(|own| own.0.resize(open.size));
                    shell.resize(open.size);
                }
                WindowEvent::ModifiersChanged(modifiers) => {
                    open.modifiers_held = !modifiers.state().is_empty()
                }
                WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                    open.key(event, shell)?
                }
                WindowEvent::Ime(Ime::Commit(text)) => shell.type_text(text)?,
                _ => {}
            }
            events::translate(&event).map_or(Ok(()), |event| shell.handle(event))
        });
    }

    fn device_event(
        &mut self,
        _: &ActiveEventLoop,
        _: winit::event::DeviceId,
        event: winit::event::DeviceEvent,
    ) {
        if let winit::event::DeviceEvent::MouseMotion { delta: (x, y) } = event {
            let motion = vec2(x as f32, y as f32);
            if self.open.as_mut().is_some_and(|open| open.mouse.is_new(motion)) {
                self.attempt(|_, shell, _| shell.handle(DeviceEvent::Motion(motion)));
            }
        }
    }

    fn about_to_wait(&mut self, display: &ActiveEventLoop) {
        if self.result.is_err()
            || self.told_to_quit.load(Ordering::Relaxed)
            || self.shell.screen() == Screen::Closed
            || self.open.as_ref().is_some_and(|open| open.is_dismissed)
        {
            return display.exit();
        }
        let Some(open) = &self.open else { return };
        // A browser paces frames itself.
        if cfg!(target_family = "wasm") {
            return open.window.request_redraw();
        }
        // A hidden window gets no redraw, and the headset goes on.
        if open.headset.sets_the_pace() {
            display.set_control_flow(ControlFlow::Poll);
            return self.attempt(Open::frame);
        }
        let (now, due) = (Instant::now(), open.last_frame + open.interval);
        if now >= due {
            open.window.request_redraw();
        }
        // A hidden window may get no redraw, and must not spin while it waits for one.
        display.set_control_flow(ControlFlow::WaitUntil(if now >= due {
            now + open.interval
        } else {
            due
        }));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.result.as_ref().err().into_iter().for_each(Companion::fail);
        // The surface must go while the connection to the display is still there.
        self.open = None;
    }
}
