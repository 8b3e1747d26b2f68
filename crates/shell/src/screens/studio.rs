//! The screens of the studio's tools.

use super::{Screen, page, question};
use crate::commands::Command;
use crate::online::Chore;
use crate::state::State;
use firecrest_core::{Align, Minutes, Ui, phrase};
use firecrest_net::SnapshotInfo;

/// More would be slow to lay out. The operator's page shows them all.
const MOST_LINES: usize = 100;

impl State {
    fn is_operator(&self) -> bool {
        self.token().is_some()
    }

    pub(super) fn studio(&self, ui: &mut Ui) {
        page(ui, "Studio tools", 700.0, |ui| {
            ui.tabs(|ui| {
                ui.tab("Snapshots", |ui| {
                    ui.entry("Capture under a label", "", |label| {
                        Command::Studio(Chore::Capture(label))
                    });
                    self.snapshot_buttons(ui, None, |id| Command::Open(Screen::Snapshot(id)));
                });
                ui.tab("Operator", |ui| self.operator(ui));
            });
        });
    }

    fn operator(&self, ui: &mut Ui) {
        if !self.is_operator() {
            ui.entry("Operator's token", "", |token| Command::Studio(Chore::Token(token)));
            return;
        }
        ui.button("Log my requests for ten minutes", Command::Studio(Chore::BeginTrace));
        ui.button("Read the log", Command::Studio(Chore::ReadTrace))
            .enabled(self.online.studio.trace.is_some());
        ui.button("Forget the token", Command::Studio(Chore::Token(String::new())));
    }

    fn summary(&self, info: &SnapshotInfo) -> String {
        let state = match info.ticks {
            0 => self.wording.text("Progress only").into(),
            ticks => self.score_at(info.score, ticks),
        };
        if self.is_operator() { format!("{}, {state}", info.name) } else { state }
    }

    fn snapshot_buttons(&self, ui: &mut Ui, but: Option<i64>, command: impl Fn(i64) -> Command) {
        let all = self.online.studio.snapshots.iter().filter(|info| Some(info.id) != but);
        if all.clone().next().is_none() {
            ui.label("No snapshots").align(Align::Center);
        }
        for info in all.take(MOST_LINES) {
            ui.button(&info.label, command(info.id)).detail(self.summary(info)).size(17.0);
        }
    }

    fn snapshot_info(&self, id: i64) -> Option<&SnapshotInfo> {
        self.online.studio.snapshots.iter().find(|info| info.id == id)
    }

    pub(super) fn snapshot_menu(&self, ui: &mut Ui, id: i64) {
        page(ui, "Snapshot", 520.0, |ui| {
            let Some(info) = self.snapshot_info(id) else { return };
            ui.label(&info.label).bold().align(Align::Center);
            ui.label(self.summary(info)).align(Align::Center);
            ui.label("Restoring replaces your progress in this game, after capturing it.")
                .size(16.0)
                .align(Align::Center);
            ui.button("Restore", Command::Studio(Chore::Restore(id)));
            ui.button("Compare with…", Command::Open(Screen::Comparing(id)));
            ui.button("Remove", Command::Open(Screen::Removing(id)));
        });
    }

    pub(super) fn removing(&self, ui: &mut Ui, id: i64) {
        let label = self.snapshot_info(id).map(|info| info.label.clone()).unwrap_or_default();
        question(ui, phrase("Remove the snapshot {label}?").with("label", &label), |ui| {
            ui.button("Remove", Command::Studio(Chore::Remove(id)));
            ui.button("Cancel", Command::Back).first(true);
        });
    }

    pub(super) fn comparing(&self, ui: &mut Ui, first: i64) {
        page(ui, "Compare with…", 700.0, |ui| {
            let compare = |second| Command::Studio(Chore::Compare(first, second));
            ui.list(|ui| self.snapshot_buttons(ui, Some(first), compare));
        });
    }

    pub(super) fn differences(&self, ui: &mut Ui) {
        let comparison = &self.online.studio.comparison;
        page(ui, "Differences", 860.0, |ui| {
            ui.label(phrase("Fields that differ: {count}").with("count", comparison.count))
                .align(Align::Center);
            comparison
                .incomplete
                .iter()
                .for_each(|why| _ = ui.label(why).size(16.0).align(Align::Center));
            ui.list(|ui| {
                ui.grid(3, |ui| {
                    for difference in comparison.differences.iter().take(MOST_LINES) {
                        ui.label(&difference.field).size(14.0).bold();
                        for value in [&difference.first, &difference.second] {
                            ui.label(format_args!("{}", value.as_deref().unwrap_or("-")))
                                .size(14.0);
                        }
                    }
                });
            });
        });
    }

    pub(super) fn log(&self, ui: &mut Ui) {
        page(ui, "Server log", 900.0, |ui| {
            let Some(trace) = &self.online.studio.trace else { return };
            let left = self.wording.show(Minutes(trace.seconds_left as f32));
            ui.label(phrase("Newest first. Time left: {time}").with("time", &left))
                .size(16.0)
                .align(Align::Center);
            ui.list(|ui| {
                trace
                    .lines
                    .iter()
                    .rev()
                    .take(MOST_LINES)
                    .for_each(|line| _ = ui.label(line).size(13.0))
            });
        });
    }
}
