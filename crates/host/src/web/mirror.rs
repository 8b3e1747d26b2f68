//! Gives the widgets to the page, which mirrors them as elements for screen readers.

use super::page;
use crate::window::KEYS;
use firecrest_core::Fault;
use firecrest_core::input::DeviceEvent;
use firecrest_core::ui::Kind;
use firecrest_shell::{Screen, Shell};
use firecrest_ui::{Gesture, Item};
use serde::Deserialize;
use serde_json::{Value, json};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::platform::web::WindowAttributesExtWebSys;
use winit::window::{Window, WindowAttributes};

pub(crate) type Wake = ();

/// Something that happened in the page.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum News {
    /// A screen reader clicked the widget with this id.
    Click(u32),
    /// It moved the slider with this id.
    Set(u32, i32),
    /// The key with this code has this letter.
    Key(String, String),
}

/// What goes with a canvas in a page.
pub(crate) struct Companion {
    published: Option<u32>,
}

impl Companion {
    /// The page's style gives the size, and its script decides which keys the browser keeps.
    pub fn attributes(mut attributes: WindowAttributes, _: &Shell) -> WindowAttributes {
        attributes.inner_size = None;
        attributes.with_canvas(Some(page::canvas())).with_prevent_default(false)
    }

    pub fn new(_: &ActiveEventLoop, _: &Window, _: EventLoopProxy<Wake>, _: &mut Shell) -> Self {
        Self { published: None }
    }

    pub fn spawn(work: impl Future<Output = ()> + 'static) {
        wasm_bindgen_futures::spawn_local(work);
    }

    pub fn has_lost_graphics() -> bool {
        page::has_lost_graphics()
    }

    pub fn pointer_scale() -> f32 {
        page::pointer_scale()
    }

    pub fn warn(warning: &str) {
        page::warn(warning);
    }

    pub fn fail(fault: &Fault) {
        page::fail(&fault.to_string());
    }

    pub fn window_event(&mut self, _: &Window, event: &WindowEvent, shell: &mut Shell) {
        match event {
            // A hidden page may be closed without another word. Pausing stores the run.
            WindowEvent::Occluded(true) => {
                shell.handle(DeviceEvent::FocusLost).err().iter().for_each(Self::fail)
            }
            // Some browsers start sound only from within a gesture.
            WindowEvent::KeyboardInput { .. }
            | WindowEvent::MouseInput { .. }
            | WindowEvent::Touch(_) => shell.start_sound(),
            _ => {}
        }
    }

    pub fn wake(&mut self, (): Wake, _: &mut Shell) -> Result<(), Fault> {
        Ok(())
    }

    pub fn after_frame(&mut self, shell: &mut Shell, device: &str) -> Result<(), Fault> {
        while let Some(news) = page::take_news() {
            match serde_json::from_str(&news) {
                Ok(News::Click(id)) => drop(shell.act(Gesture::Activate(id))?),
                Ok(News::Set(id, value)) => _ = shell.act(Gesture::Set(id, value))?,
                // Winit's names for keys are the web's.
                Ok(News::Key(code, letter)) => {
                    let key = KEYS
                        .iter()
                        .find(|key| format!("{:?}", key.0) == code)
                        .zip(letter.parse().ok());
                    key.into_iter().for_each(|(key, letter)| shell.name_key(key.1, letter));
                }
                Err(error) => Self::warn(&error.to_string()),
            }
        }
        if self.published.replace(shell.revision()) != Some(shell.revision()) {
            let outline = shell.outline();
            let shown = json!({
                "title": shell.title(),
                "language": shell.language(),
                "device": device,
                "playing": shell.screen() == Screen::Playing,
                "announcement": shell.hud().announcement(),
                "items": outline.iter().filter(|item| !item.kind.is_group() || item.focused).map(element).collect::<Vec<_>>(),
            });
            page::show(&shown.to_string());
        }
        Ok(())
    }
}

fn element(item: &Item) -> Value {
    let role = match item.kind {
        Kind::Heading => "heading",
        Kind::Picture => "img",
        Kind::Bar(_) => "progressbar",
        Kind::Button | Kind::Card | Kind::Entry | Kind::Choice { .. } => "button",
        Kind::Toggle(_) => "switch",
        Kind::Slider { .. } => "slider",
        Kind::Tab => "tab",
        _ => "paragraph",
    };
    let (range, area) = (item.range(), item.area.intersection(item.clip));
    let states = json!({
        "disabled": (!item.enabled).then_some(true),
        "checked": if let Kind::Toggle(on) = item.kind { Some(on) } else { None },
        "selected": (item.kind == Kind::Tab).then_some(item.selected),
        "current": (item.kind != Kind::Tab && item.selected).then_some(true),
        "level": (item.kind == Kind::Heading).then_some(1),
        "valuenow": range.map(|range| range.0),
        "valuemin": range.map(|range| range.1),
        "valuemax": range.map(|range| range.2),
        "valuetext": range.map(|_| &item.detail),
    });
    let area = [area.min.x, area.min.y, area.size().x, area.size().y];
    json!({ "id": item.id, "role": role, "name": item.full_name(), "focused": item.focused, "area": area, "states": states })
}
