//! The designer's widgets: a dungeon's name, size and look, its texts, and the drafts.

use super::Designer;
use crate::dungeon::{Dungeon, LARGEST, Look, MOST_NOTES, Note, Trigger};
use firecrest::prelude::*;
use firecrest::ui::MOST_TEXT;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Menu {
    Dungeon,
    Drafts,
    Texts(IVec3),
}

#[derive(Clone)]
enum Command {
    Show(Option<Menu>),
    Title(String),
    Look(u32),
    Size(IVec3),
    Note(IVec3, Note, String),
    Open(Option<usize>),
    StopTrying,
}

impl Designer {
    pub fn ui(&self, ui: &mut Ui) {
        if self.is_trying {
            ui.button("Back to the designer", Command::StopTrying).size(15.0).at(Anchor::Top);
        }
        let Some(menu) = self.menu else { return };
        let panel = ui.menu(|ui| {
            match menu {
                Menu::Dungeon => settings(ui, self.dungeon()),
                Menu::Texts(at) => texts(ui, self.dungeon(), at),
                Menu::Drafts => {
                    ui.heading("Earlier drafts");
                    ui.list(|ui| {
                        for (index, (_, draft)) in self.drafts.others.iter().enumerate() {
                            let rooms =
                                draft.cells.iter().filter(|(_, cell)| !cell.is_solid()).count();
                            let label = phrase("{title}, rooms: {count}").with("count", rooms);
                            let label = if draft.title.is_empty() {
                                label.with("title", "Untitled")
                            } else {
                                label.with("title", &draft.title)
                            };
                            ui.button(label, Command::Open(Some(index)));
                        }
                    });
                }
            }
            ui.button("Done", Command::Show(None));
        });
        panel.width(500.0);
    }

    /// Gives whether a widget was used.
    pub(super) fn obey_menu(&mut self, tick: &mut Tick) -> bool {
        let Some(command) = tick.command::<Command>() else { return false };
        let mut change =
            |change: &dyn Fn(&mut Dungeon)| _ = self.drafts.change(tick, false, change);
        match command {
            Command::Title(title) => change(&|dungeon| dungeon.set_title(&title)),
            Command::Look(look) => change(&|dungeon| dungeon.look = Look::ALL[look as usize]),
            Command::Size(size) => change(&|dungeon| dungeon.cells = dungeon.cells.resized(size)),
            Command::Note(at, kind, text) => {
                change(&|dungeon| _ = dungeon.set_note(at, kind, &text))
            }
            Command::Show(menu) => self.menu = menu,
            Command::StopTrying => self.is_trying = false,
            Command::Open(index) => {
                self.drafts.open(index);
                (self.menu, self.floor) = (None, 0);
            }
        }
        self.settle(tick);
        true
    }
}

fn settings(ui: &mut Ui, dungeon: &Dungeon) {
    ui.heading("Dungeon");
    entry(ui, "Title", &dungeon.title, Command::Title);
    ui.choice("Style", Look::ALL.map(Look::name), dungeon.look as u32, Command::Look);
    // It cannot be made so small that a room would be lost.
    let rooms = dungeon.cells.iter().filter(|(_, cell)| !cell.is_solid());
    let (size, least) =
        (dungeon.cells.size(), rooms.fold(IVec3::ONE, |least, (at, _)| least.max(at + 1)));
    ui.slider("Columns", size.x, least.x..=LARGEST.x, move |x| Command::Size(size.with_x(x)));
    ui.slider("Rows", size.z, least.z..=LARGEST.z, move |z| Command::Size(size.with_z(z)));
    ui.grid(2, |ui| {
        ui.button("New dungeon", Command::Open(None));
        ui.button("Earlier drafts", Command::Show(Some(Menu::Drafts)));
    });
}

fn texts(ui: &mut Ui, dungeon: &Dungeon, at: IVec3) {
    ui.heading("Names and texts");
    let is_full = dungeon.notes().count() >= MOST_NOTES;
    let mut note = |label, kind| match dungeon.note(at, kind) {
        None if is_full => _ = ui.label("There is no room for another text."),
        text => entry(ui, label, text.unwrap_or(""), move |text| Command::Note(at, kind, text)),
    };
    if dungeon.cells.get(at).trigger() == Some(Trigger::Inscription) {
        note("Inscription", Note::Inscription);
    }
    note("Name of this place", Note::Place);
}

/// A text from a file may be longer than an entry takes, and editing it would cut it.
fn entry(ui: &mut Ui, label: &'static str, text: &str, command: impl FnOnce(String) -> Command) {
    ui.entry(label, text, command).enabled(text.len() <= MOST_TEXT);
}
