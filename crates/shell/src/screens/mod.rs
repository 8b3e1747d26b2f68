//! The standard screens, as widgets.

mod classroom;
mod front;
mod online;
mod options;
mod records;
mod room;
mod run;
mod studio;

use crate::commands::Command;
use crate::keymap::Cell;
use crate::state::State;
use firecrest_core::input::Button;
use firecrest_core::{Align, Ui, Words};

/// What is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    /// The menu of games.
    Arcade,
    /// Waiting for the files of the arcade's game at this index.
    Loading(usize),
    /// A game's first menu, over its bot playing.
    Title,
    /// How to play.
    Help,
    /// Mode and difficulty.
    Setup,
    /// Who plays with what.
    Seats,
    /// The game.
    Playing,
    /// The menu over a paused game.
    Paused,
    /// Asking before a long run is restarted.
    GivingUp,
    /// The options.
    Options,
    /// Waiting for an action's new control.
    Capture(Cell),
    /// That control belongs to the action at this index already.
    Conflict(Cell, Button, usize),
    /// The result of a run.
    Ended,
    /// The best results.
    Results,
    /// The saved games: to save in if true, and else to load.
    Saves(bool),
    /// Asking before this slot is replaced.
    Overwrite(u8),
    /// Who made it.
    Credits,
    /// A recording, with its scrubber.
    Watching,
    /// Choosing a server, as in the options.
    Online,
    /// Waiting for the server's answer.
    Asking,
    /// The code for another device.
    Code,
    /// The players that this device has on the server.
    Players,
    /// Asking before the player is removed from the server.
    Erasing,
    /// The studio's tools.
    Studio,
    /// What can be done with the snapshot that has this id.
    Snapshot(i64),
    /// Asking before it is removed.
    Removing(i64),
    /// Choosing another to compare it with.
    Comparing(i64),
    /// How two snapshots differ.
    Differences,
    /// The server's detailed log.
    Log,
    /// Joining a room, or starting one.
    Rooms,
    /// Asking before anything listens on the network.
    Hosting,
    /// A room's code, seats and choices.
    Room,
    /// Asking before it is left.
    Leaving,
    /// Asking before the member with this id is sent out.
    Dismissing(u32),
    /// A floor's tracker.
    Classroom,
    /// The marks to stand on.
    Calibrating,
    /// Pairing a phone or tablet, after asking before anything listens.
    Pairing,
    /// Something that the player must be told.
    Notice,
    /// The player has quit.
    Closed,
}

impl State {
    pub fn build(&self, ui: &mut Ui) {
        match self.screen() {
            Screen::Arcade => self.arcade_screen(ui),
            Screen::Loading(_) | Screen::Asking => {
                question(ui, "Loading…", |ui| _ = ui.button("Cancel", Command::Back))
            }
            Screen::Title => self.title(ui),
            Screen::Help => self.help(ui),
            Screen::Setup => self.setup(ui),
            Screen::Seats => self.seats(ui),
            Screen::Credits => self.credits(ui),
            Screen::Paused if self.is_in_round() => self.round_menu(ui),
            Screen::Paused => self.paused(ui),
            Screen::GivingUp => question(ui, "Give up this run?", |ui| {
                ui.button("Restart", Command::Restart);
                ui.button("Cancel", Command::Back).first(true);
            }),
            Screen::Ended => self.ended(ui),
            Screen::Watching => self.scrubber(ui),
            Screen::Options => self.options(ui),
            Screen::Capture(cell) => self.capturing(ui, cell),
            Screen::Conflict(cell, button, rival) => self.conflict(ui, cell, button, rival),
            Screen::Results => self.results(ui),
            Screen::Saves(saving) => self.saves(ui, saving),
            Screen::Overwrite(slot) => self.overwrite(ui, slot),
            Screen::Online => page(ui, "Online", 700.0, |ui| self.online_options(ui)),
            Screen::Code => self.code(ui),
            Screen::Players => self.players_here(ui),
            Screen::Erasing => self.erasing(ui),
            Screen::Studio => self.studio(ui),
            Screen::Snapshot(id) => self.snapshot_menu(ui, id),
            Screen::Removing(id) => self.removing(ui, id),
            Screen::Comparing(id) => self.comparing(ui, id),
            Screen::Differences => self.differences(ui),
            Screen::Log => self.log(ui),
            Screen::Classroom | Screen::Calibrating | Screen::Pairing if !crate::HAS_CLASSROOM => {}
            Screen::Rooms | Screen::Hosting | Screen::Room if !crate::HAS_ROOMS => {}
            Screen::Classroom => self.classroom(ui),
            Screen::Calibrating => self.calibrating(ui),
            Screen::Pairing => self.pairing(ui),
            Screen::Rooms => self.rooms(ui),
            Screen::Hosting => self.hosting(ui),
            Screen::Room => self.room(ui),
            Screen::Leaving => self.leaving(ui),
            Screen::Dismissing(id) => self.dismissing(ui, id),
            Screen::Notice => {
                self.notices.front().into_iter().for_each(|notice| {
                    question(ui, notice, |ui| _ = ui.button("OK", Command::Back))
                });
            }
            Screen::Playing | Screen::Closed => {}
        }
    }
}

/// A menu with a heading above it and a way back beneath.
fn page(ui: &mut Ui, heading: &str, width: f32, inside: impl FnOnce(&mut Ui)) {
    let menu = ui.menu(|ui| {
        ui.heading(heading);
        inside(ui);
        ui.button("Back", Command::Back);
    });
    menu.width(width);
}

fn small(ui: &mut Ui, text: impl Words) {
    ui.label(text).size(16.0).align(Align::Center);
}

fn question(ui: &mut Ui, text: impl Words, answers: impl FnOnce(&mut Ui)) {
    let menu = ui.menu(|ui| {
        ui.list(|ui| _ = ui.label(text).size(20.0).align(Align::Center));
        answers(ui);
    });
    menu.width(500.0);
}
