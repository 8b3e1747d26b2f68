//! The screens for a tracked floor, a tablet and a headset.

use super::{Screen, page, question, small};
use crate::classroom::{Floor, Order};
use crate::commands::Command;
use crate::state::State;
use firecrest_core::{Align, Ui, phrase};

impl State {
    /// The ways to those that the game and the platform have, for the title and the pause screen.
    pub(super) fn equipment(&self, ui: &mut Ui) {
        let has_tablet = self.about().second_screen && self.platform.can_host();
        if self.floor.is_some() || has_tablet {
            ui.grid(u8::from(self.floor.is_some()) + u8::from(has_tablet), |ui| {
                if self.floor.is_some() {
                    ui.button("Tracked floor", Command::Open(Screen::Classroom));
                }
                if has_tablet {
                    ui.button("Second screen", Command::Open(Screen::Pairing));
                }
            });
        }
        if self.about().headset && self.platform.has_headsets() && self.stage.headset.is_none() {
            ui.button("Use a headset", Command::Headset);
        }
    }

    pub(super) fn classroom(&self, ui: &mut Ui) {
        let Some(floor) = &self.floor else { return };
        page(ui, "Tracked floor", 520.0, |ui| {
            status(ui, floor);
            let [malformed, late, repeated, foreign] = floor.tracker.ignored;
            let words = phrase("Packets ignored: {malformed} malformed, {late} late")
                .with("malformed", malformed);
            small(ui, words.with("late", late));
            let words = phrase("{repeated} repeated, {foreign} from something else")
                .with("repeated", repeated);
            small(ui, words.with("foreign", foreign));
            let elsewhere = |on| Command::Class(Order::TrackerElsewhere(on));
            ui.toggle(
                "Listen to other computers too",
                floor.stored.tracker_is_elsewhere,
                elsewhere,
            );
            ui.grid(2, |ui| {
                ui.button("Calibrate", Command::Class(Order::Calibrate)).enabled(floor.is_heard());
                ui.button("Reset", Command::Class(Order::ForgetCalibration))
                    .enabled(floor.stored.calibration.is_some());
            });
        });
    }

    pub(super) fn calibrating(&self, ui: &mut Ui) {
        let Some(floor) = &self.floor else { return };
        page(ui, "Calibrate", 380.0, |ui| {
            let words = phrase("One person stands still on the large spot: {number} of 4");
            ui.label(words.with("number", floor.calibrating.seen.len() as u32 + 1))
                .align(Align::Center);
            if floor.calibrating.walkers != 1 {
                status(ui, floor);
            }
        });
    }

    pub(super) fn pairing(&self, ui: &mut Ui) {
        let Some(tablet) = &self.tablet else {
            let text = "A phone or tablet on this network will be able to connect. Only the one that you pair can see or do anything.";
            return question(ui, text, |ui| {
                ui.button("Listen", Command::Class(Order::Listen));
                ui.button("Cancel", Command::Back);
            });
        };
        let menu = ui.menu(|ui| {
            ui.heading("Second screen");
            let address = tablet.server.address().to_string();
            if let Some(code) = tablet.server.code() {
                let link = format!("http://{address}/#{code}");
                ui.qr_code(&link, "Scan this with a phone or a tablet").width(200.0).height(200.0);
                small(
                    ui,
                    phrase("Or open http://{address} and type {code}")
                        .with("address", &address)
                        .with("code", &code),
                );
            } else {
                ui.label("A device is paired").size(22.0).align(Align::Center);
                ui.button("Pair another instead", Command::Class(Order::Unpair));
            }
            ui.grid(2, |ui| {
                ui.button("Back", Command::Back);
                ui.button("Stop listening", Command::Class(Order::StopListening));
            });
        });
        menu.width(520.0);
    }
}

fn status(ui: &mut Ui, floor: &Floor) {
    let words = match floor.socket {
        Err(_) => "UDP port {port} cannot be opened. Close the program that has it.",
        Ok(_) if floor.is_heard() => "Bodies that the tracker sees: {count}",
        Ok(_) => "No tracker is sending TUIO to UDP port {port}",
    };
    let (port, count) = (floor.port.to_string(), floor.tracker.bodies().count() as u32);
    ui.label(phrase(words).with("port", &port).with("count", count)).bold().align(Align::Center);
}
