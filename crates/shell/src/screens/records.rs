//! The screens of best results and saved games.

use super::{page, question};
use crate::commands::Command;
use crate::records::{Best, Save};
use crate::state::State;
use firecrest_core::{Align, Clock, Minutes, Ui, phrase};

/// With less room than this, results are lines of text.
const TABLE_WIDTH: f32 = 400.0;

impl State {
    pub(super) fn results(&self, ui: &mut Ui) {
        let shown = &self.stage.shown;
        let new = shown.place.filter(|_| self.stage.choices() == self.stage.setup);
        page(ui, "Best results", 560.0, |ui| {
            self.choices(ui);
            self.players(ui);
            let is_online = self.choose_view(ui);
            let list = ui.list(|ui| {
                if is_online {
                    return self.entries(ui);
                }
                if shown.results.is_empty() {
                    ui.label("Nothing yet. Go and set one!").align(Align::Center);
                    return;
                }
                let cells = |(place, best): (usize, &Best)| {
                    let name =
                        if best.name.is_empty() { self.wording.text("You") } else { &best.name };
                    let notes = [
                        (new == Some(place), "new"),
                        (best.won, "won"),
                        (best.assisted, "assisted"),
                    ];
                    let notes: Vec<_> = notes
                        .iter()
                        .filter(|note| note.0)
                        .map(|note| self.wording.text(note.1))
                        .collect();
                    [
                        (place + 1).to_string(),
                        name.into(),
                        best.score.to_string(),
                        self.wording.show(Minutes(best.ticks.seconds())),
                        notes.join(", "),
                    ]
                };
                let rows = shown.results.iter().enumerate().map(cells);
                if self.room.size().x < TABLE_WIDTH {
                    return rows.for_each(|[place, name, score, time, notes]| {
                        _ = ui.label(format!("{place}. {name}: {score}\n{time} {notes}"))
                    });
                }
                ui.grid(5, |ui| {
                    ui.label("#").align(Align::Right).spoken("Place");
                    ui.label("Name");
                    ui.label("Score").align(Align::Right);
                    ui.label("Time").align(Align::Right);
                    ui.label("");
                    for [place, name, score, time, notes] in rows {
                        ui.label(place).bold().align(Align::Right);
                        ui.label(name).bold();
                        ui.label(score).bold().align(Align::Right);
                        ui.label(time).align(Align::Right);
                        ui.label(notes).size(15.0);
                    }
                });
            });
            list.height(230.0);
        });
    }

    fn describe(&self, save: Option<&Save>) -> String {
        let Some(save) = save else { return self.wording.text("Empty").into() };
        self.score_at(save.score, save.ticks)
    }

    pub(super) fn score_at(&self, score: i64, ticks: u32) -> String {
        let time = self.wording.show(Minutes(ticks.seconds()));
        self.wording
            .show(phrase("Score {score} at {time}").with("score", score).with("time", &time))
    }

    pub(super) fn saves(&self, ui: &mut Ui, saving: bool) {
        let shown = &self.stage.shown;
        page(ui, if saving { "Save the game" } else { "Saved games" }, 500.0, |ui| {
            ui.list(|ui| {
                for (slot, save) in (0u8..).zip(&shown.slots) {
                    let command =
                        if saving { Command::Save(slot, false) } else { Command::Load(slot) };
                    let button =
                        ui.button(phrase("Slot {number}").with("number", slot + 1), command);
                    button.detail(self.describe(save.as_ref())).enabled(saving || save.is_some());
                }
                let others = shown
                    .suspended
                    .iter()
                    .enumerate()
                    .filter(|(_, save)| Some(&save.id) != self.stage.suspended_as.as_ref());
                for (index, save) in others.filter(|_| !saving) {
                    ui.button("Unfinished", Command::Continue(index))
                        .detail(self.describe(Some(save)));
                }
            });
        });
    }

    pub(super) fn overwrite(&self, ui: &mut Ui, slot: u8) {
        let held = self.describe(self.stage.shown.slots[usize::from(slot)].as_ref());
        question(
            ui,
            phrase("Slot {number} holds a game: {game}.")
                .with("number", slot + 1)
                .with("game", &held),
            |ui| {
                ui.button("Replace it", Command::Save(slot, true));
                ui.button("Cancel", Command::Back).first(true);
            },
        );
    }
}
