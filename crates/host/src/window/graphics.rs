//! A window's renderer, which is made again when its device is lost.

use crate::system::Companion;
use firecrest_core::{Fault, UVec2};
use firecrest_render::Renderer;
use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use web_time::{Duration, Instant};
use winit::window::Window;

/// A driver takes some seconds to come back.
const RETRY: Duration = Duration::from_secs(1);
const UNANSWERED: Duration = Duration::from_secs(10);
const MOST_TRIES: u32 = 20;

/// A device that is lost sooner counts as a failed try, so a shader that hangs it does not do so for ever.
const STEADY: Duration = Duration::from_secs(30);

type Slot = Cell<Option<Result<Renderer, Fault>>>;

pub(super) struct Graphics {
    /// With the name of its device.
    pub renderer: Option<(Renderer, String)>,
    /// In a browser it takes a while to come.
    coming: Option<Rc<Slot>>,
    asked: Instant,
    /// Since the device was lost.
    tries: u32,
}

impl Graphics {
    pub fn new(window: &Arc<Window>, size: UVec2) -> Self {
        let mut graphics = Self { renderer: None, coming: None, asked: Instant::now(), tries: 0 };
        graphics.ask(window, size);
        graphics
    }

    fn ask(&mut self, window: &Arc<Window>, size: UVec2) {
        let (window, slot) = (window.clone(), self.coming.insert(Rc::default()).clone());
        self.asked = Instant::now();
        Companion::spawn(async move { slot.set(Some(Renderer::for_window(window, size).await)) });
    }

    /// Before each frame. Gives whether the picture has just been lost.
    pub fn attend(&mut self, window: &Arc<Window>, size: UVec2) -> Result<bool, Fault> {
        if let Some(came) = self.coming.as_ref().and_then(|slot| slot.take()) {
            self.coming = None;
            match came {
                Ok(mut renderer) => {
                    renderer.resize(size);
                    let device = renderer.device_name();
                    self.renderer = Some((renderer, device));
                }
                Err(fault) if !(1..MOST_TRIES).contains(&self.tries) => return Err(fault),
                Err(_) => {}
            }
        }
        let is_withheld = Companion::has_lost_graphics();
        if self.renderer.take_if(|own| is_withheld || own.0.is_lost()).is_some() {
            self.tries = if self.asked.elapsed() > STEADY { 0 } else { self.tries };
            let remedy = "Update the graphics driver. A shader that never ends can also do this.";
            let again = Fault::new("the graphics device is lost again and again", remedy);
            return if self.tries < MOST_TRIES { Ok(true) } else { Err(again) };
        }
        let is_due = match self.coming {
            None => self.asked.elapsed() > RETRY,
            Some(_) => self.tries > 0 && self.asked.elapsed() > UNANSWERED,
        };
        if self.renderer.is_none() && !is_withheld && is_due {
            self.tries += 1;
            self.ask(window, size);
        }
        Ok(false)
    }
}
