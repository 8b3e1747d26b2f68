//! The screens for playing together.

use super::{Screen, page, question, small};
use crate::commands::{Command, set};
use crate::room::{Move, Visit};
use crate::state::State;
use firecrest_core::{Align, Anchor, Ui, phrase};
use firecrest_net::rooms::{Lobby, Member, ToRoom};

fn say(note: ToRoom) -> Command {
    Command::Room(Move::Say(note.into()))
}

impl State {
    pub(super) fn rooms(&self, ui: &mut Ui) {
        let (last, can_host) = (&self.last_room, self.platform.can_host());
        page(ui, "Play online", 660.0, |ui| {
            ui.entry("Your name", &self.settings.name, set(|all, name| all.name = name));
            ui.entry("Address", &last.address, |typed| Command::Room(Move::Address(typed)));
            ui.entry("Code of the room", &last.code, |typed| Command::Room(Move::Code(typed)))
                .first(last.code.is_empty() && !last.address.is_empty());
            let can_join = !last.address.is_empty() && !last.code.is_empty();
            ui.button("Join", Command::Room(Move::Join)).enabled(can_join).first(can_join);
            small(ui, "Or start a room, and give the others its code.");
            ui.grid(1 + u8::from(can_host && self.room.size().x > 660.0), |ui| {
                if can_host {
                    ui.button("Host on this network", Command::Open(Screen::Hosting));
                }
                ui.button("Open a room at the address", Command::Room(Move::Open))
                    .enabled(!last.address.is_empty());
            });
        });
    }

    pub(super) fn hosting(&self, ui: &mut Ui) {
        let text = "Other devices on this network will be able to connect to this one, until you leave the room. They need its code to join.";
        question(ui, text, |ui| {
            ui.button("Host", Command::Room(Move::Host));
            ui.button("Cancel", Command::Back);
        });
    }

    pub(super) fn room(&self, ui: &mut Ui) {
        let inside = self.visit.as_ref().and_then(|own| Some((own, own.guest.lobby.as_ref()?)));
        let Some((visit, lobby)) = inside else {
            return question(ui, "Connecting…", |ui| {
                _ = ui.button("Cancel", Command::Room(Move::Leave))
            });
        };
        let is_wide = self.room.size().x > 860.0;
        let menu = ui.menu(|ui| {
            if is_wide {
                ui.row(|ui| {
                    ui.column(|ui| self.invitation(ui, visit)).width(310.0);
                    let table = ui.column(|ui| self.table(ui, visit, lobby)).width(460.0);
                    // Only with a height does its list scroll.
                    if lobby.members.len().max(lobby.setup.players.into()) > 4 {
                        table.height(420.0);
                    }
                });
            } else {
                self.invitation(ui, visit);
                self.table(ui, visit, lobby);
            }
        });
        menu.width(if is_wide { 850.0 } else { 500.0 });
    }

    fn invitation(&self, ui: &mut Ui, visit: &Visit) {
        let invitation = visit.invitation();
        let (code, address) = (invitation.spelled_code(), invitation.server.short());
        let letters: String = invitation.code.chars().flat_map(|letter| [' ', letter]).collect();
        let spoken = phrase("Code:{letters}").with("letters", &letters);
        ui.label(&code).size(44.0).bold().align(Align::Center).spoken(spoken);
        ui.label(phrase("Address: {address}").with("address", &address))
            .size(17.0)
            .align(Align::Center);
        if visit.guest.has_page {
            ui.qr_code(&invitation.to_string(), "Scan this to join from a phone")
                .width(190.0)
                .height(190.0);
        } else {
            small(ui, "Phones cannot join, because the host has no web build of the game.");
        }
        ui.entry("Name", &self.settings.name, |name| say(ToRoom::Name(name))).size(16.0);
        if self.about().roles.is_empty() {
            let controller = |on| Command::Room(Move::Controller(on));
            ui.toggle("Only a controller", self.last_room.is_controller, controller).size(16.0);
        }
    }

    fn table(&self, ui: &mut Ui, visit: &Visit, lobby: &Lobby) {
        let (me, leads) = (visit.guest.me(), visit.guest.leads());
        let is_seated = me.is_some_and(|me| me.seat.is_some());
        let place = |ui: &mut Ui, label: &str, member: &Member| {
            let is_me = Some(member) == me;
            let words = match (is_me, member.is_connected) {
                (true, _) => "{name} (you)",
                (_, true) => "{name}",
                (_, false) => "{name} (away)",
            };
            let name = self.member_name(member);
            let name = phrase(words).with("name", &name);
            if leads && !is_me {
                ui.button(label, Command::Open(Screen::Dismissing(member.id))).detail(name);
            } else {
                let row = ui.grid(2, |ui| {
                    ui.label(label).bold();
                    ui.label(name).align(Align::Right);
                });
                row.height(32.0);
            }
        };
        ui.list(|ui| {
            for seat in 0..lobby.setup.players {
                match lobby.holder(seat) {
                    Some(member) => place(ui, &self.seat_name(seat), member),
                    None => drop(
                        ui.button(self.seat_name(seat), say(ToRoom::Sit(Some(seat))))
                            .detail("Computer, or take it")
                            .enabled(!(is_seated && lobby.is_playing)),
                    ),
                }
            }
            let spectators = lobby.members.iter().filter(|member| member.seat.is_none());
            spectators.for_each(|member| place(ui, "Spectator", member));
        });
        if self.is_in_round() {
            if leads {
                ui.button("End the round for everyone", say(ToRoom::Over));
            }
            ui.button("Back", Command::Back).first(true);
            return;
        }
        let choices = ui.column(|ui| {
            self.choices(ui);
            self.players(ui);
        });
        choices.enabled(leads);
        match lobby.leader() {
            _ if me.is_none() => small(ui, "Reconnecting…"),
            Some(leader) if !leads => small(
                ui,
                phrase("Waiting for {name} to start").with("name", &self.member_name(leader)),
            ),
            _ => drop(ui.button("Start", say(ToRoom::Start)).size(24.0).height(44.0).first(true)),
        }
        ui.grid(2, |ui| {
            ui.button("Only watch", say(ToRoom::Sit(None))).enabled(is_seated);
            ui.button("Leave the room", Command::Open(Screen::Leaving));
        });
    }

    pub(super) fn leaving(&self, ui: &mut Ui) {
        let is_host = self.visit.as_ref().is_some_and(|visit| visit.hosted.is_some());
        question(
            ui,
            if is_host { "Close the room for everyone?" } else { "Leave the room?" },
            |ui| {
                ui.button("Leave", Command::Room(Move::Leave));
                ui.button("Cancel", Command::Back).first(true);
            },
        );
    }

    pub(super) fn dismissing(&self, ui: &mut Ui, id: u32) {
        let members =
            self.visit.iter().flat_map(|own| &own.guest.lobby).flat_map(|all| &all.members);
        let name: String =
            members.filter(|one| one.id == id).map(|one| self.member_name(one)).collect();
        question(ui, phrase("Send {name} out of the room?").with("name", &name), |ui| {
            ui.button("Send out", say(ToRoom::Dismiss(id)));
            ui.button("Cancel", Command::Back).first(true);
        });
    }

    /// Instead of the pause screen.
    pub(super) fn round_menu(&self, ui: &mut Ui) {
        let menu = ui.menu(|ui| {
            ui.heading("The game goes on");
            ui.button("Resume", Command::Back).size(24.0).height(44.0);
            let run = &self.stage.session.run;
            if self.is_spectator() && !self.about().roles.is_empty() {
                let roles = self.about().roles.iter().take(run.setup.players.into());
                ui.choice("Whose screen", roles, run.viewer.into(), |seat| {
                    Command::Room(Move::Watch(seat))
                });
            }
            let shown = set(|all, on| all.shows_connection = on);
            ui.toggle("Show the connection", self.settings.shows_connection, shown);
            ui.grid(2, |ui| {
                ui.button("Code and seats", Command::Open(Screen::Room));
                ui.button("Options", Command::Open(Screen::Options));
                ui.button("How to play", Command::Open(Screen::Help));
                ui.button("Leave the room", Command::Open(Screen::Leaving));
            });
        });
        menu.width(490.0);
    }

    /// What is shown over a round.
    pub(crate) fn round_notes(&self, ui: &mut Ui) {
        let Some(Visit { guest, .. }) = self.visit.as_ref().filter(|_| self.is_in_round()) else {
            return;
        };
        if guest.me().is_none() {
            ui.note("Reconnecting…").size(26.0);
        } else if self.settings.shows_connection {
            let words = phrase("Ping {ping} ms, rollback {rollback}, delay {delay}");
            let words =
                words.with("ping", guest.signal.ping).with("rollback", guest.signal.rollback);
            ui.note(words.with("delay", guest.signal.delay)).size(12.0).at(Anchor::Bottom);
        }
        if self.is_controller() && self.screen() == Screen::Playing {
            ui.heading(self.seat_name(self.stage.session.run.viewer)).at(Anchor::Top);
            ui.note("Watch the other screen, and touch this one to play")
                .size(15.0)
                .at(Anchor::Top);
        } else if let Some(seat) = guest.seat().filter(|_| self.about().roles.is_empty()) {
            ui.note(phrase("You are: {seat}").with("seat", &self.seat_name(seat)))
                .size(12.0)
                .at(Anchor::BottomLeft);
        }
    }
}
