//! Typing into an entry, on a real keyboard or on one on the screen.

use crate::{Gesture, Look, Response, Tools, Widgets};
use firecrest_core::ui::{MOST_TEXT, Use};
use firecrest_core::{Align, Ui};

const KEYS: [&str; 3] = [
    "1234567890qwertyuiopasdfghjkl'zxcvbnm,.-",
    "1234567890QWERTYUIOPASDFGHJKL'ZXCVBNM,.-",
    "àáâäãåæçèéêëìíîïñòóôöõøßùúûüýł!?@#&+=/:_",
];

pub(crate) struct Editor {
    pub widgets: Widgets,
    /// The id of the entry that it is for.
    pub entry: u32,
    title: String,
    text: String,
    keys: usize,
}

pub(crate) enum Typed {
    On(Response),
    Done(Use),
    Cancelled,
}

impl Editor {
    pub fn new(entry: u32, title: &str, text: &str) -> Self {
        Self {
            widgets: Widgets::default(),
            entry,
            title: title.into(),
            text: text.into(),
            keys: text.is_empty().into(),
        }
    }

    pub fn show(&mut self, look: Look, tools: &mut Tools) {
        let Self { widgets, title, text, keys, .. } = self;
        let (content, wording) = (tools.content, tools.wording);
        widgets.show(look, tools, |tree| {
            let mut ui = Ui::new(tree, content, wording, 0);
            let menu = ui.menu(|ui| {
                ui.label(&*title).bold().align(Align::Center);
                ui.heading(format_args!("{text}_")).size(26.0).spoken(&*text);
                ui.grid(10, |ui| KEYS[*keys].chars().for_each(|key| _ = ui.button(key, ())));
                ui.row(|ui| {
                    ["Capitals", "Accents", "Space", "Erase"]
                        .into_iter()
                        .for_each(|key| _ = ui.button(key, ()))
                });
                ui.grid(2, |ui| {
                    ui.button("Done", ()).first(true);
                    ui.button("Cancel", ());
                });
            });
            menu.width(520.0);
        });
    }

    pub fn handle(&mut self, gesture: Gesture) -> Typed {
        let named = |label: &str| Use::of(label, 0).widget;
        let response = self.widgets.handle(gesture);
        match (gesture, response) {
            (Gesture::Back, _) => return Typed::Cancelled,
            (Gesture::Erase, _) => drop(self.text.pop()),
            (Gesture::Type(letter), _) => {
                self.push(letter);
                // So that Enter then ends the typing.
                self.widgets.handle(Gesture::Focus(named("Done")));
            }
            (_, Response::Used(Use { widget, .. })) => match widget {
                _ if widget == named("Cancel") => return Typed::Cancelled,
                _ if widget == named("Done") => {
                    return Typed::Done(
                        Use { widget: self.entry, ..Use::default() }.with_text(self.text.trim()),
                    );
                }
                _ if widget == named("Capitals") => self.keys = (self.keys != 1).into(),
                _ if widget == named("Accents") => self.keys = if self.keys == 2 { 0 } else { 2 },
                _ if widget == named("Space") => self.push(' '),
                _ if widget == named("Erase") => drop(self.text.pop()),
                _ => {
                    let pressed = |key: &char| named(key.encode_utf8(&mut [0; 4])) == widget;
                    KEYS[self.keys]
                        .chars()
                        .find(pressed)
                        .into_iter()
                        .for_each(|key| self.push(key));
                    self.keys = if self.keys == 1 { 0 } else { self.keys };
                }
            },
            (_, Response::Ignored) => return Typed::On(Response::Taken),
            _ => return Typed::On(response),
        }
        Typed::On(Response::Moved)
    }

    fn push(&mut self, letter: char) {
        if !letter.is_control() && self.text.len() + letter.len_utf8() <= MOST_TEXT {
            self.text.push(letter);
        }
    }
}
