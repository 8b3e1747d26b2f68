//! The player's visit to a room: getting in, what they can do there, and getting out.

mod play;

use crate::screens::Screen;
use crate::state::State;
use crate::store::Store;
use firecrest_core::{Fault, phrase};
use firecrest_net::rooms::{Guest, Invitation, Lobby, Parting, ToRoom};
use firecrest_net::{Address, secret};
use serde::{Deserialize, Serialize};
use std::any::Any;
use std::net::SocketAddr;

/// A server inside this program, which listens until this is dropped.
pub struct Hosted {
    /// Where other devices reach it.
    pub address: SocketAddr,
    /// What keeps it running.
    pub server: Box<dyn Any>,
}

/// What the command line or a link asks for.
pub enum RoomWish {
    /// As typed. Without a code, the player is asked for one.
    Join(String),
    /// A new room on a server.
    Open(Address),
}

pub(crate) struct Visit {
    pub guest: Guest,
    /// It comes after the guest, which takes its leave through it.
    pub hosted: Option<Hosted>,
    /// As the player was last told of it.
    lobby: Option<Lobby>,
    /// What has to wait until the round is over.
    notices: Vec<String>,
}

impl Visit {
    /// What to give other players.
    pub fn invitation(&self) -> Invitation {
        let own = self.guest.invitation.clone();
        let hosted = self.hosted.as_ref().and_then(|own| own.address.to_string().parse().ok());
        Invitation { server: hosted.unwrap_or(own.server), ..own }
    }
}

/// The room that was visited last, or is being typed in.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LastRoom {
    pub address: String,
    pub code: String,
    /// It is kept until the player leaves, so that a reload or a crash does not cost the seat.
    key: String,
    pub is_controller: bool,
}

/// What a player can do about a room.
pub(crate) enum Move {
    Address(String),
    Code(String),
    Join,
    Open,
    Host,
    Say(Box<ToRoom>),
    Controller(bool),
    /// A spectator's view.
    Watch(u32),
    /// From the end of a round.
    ToLobby,
    Leave,
}

impl State {
    /// As a game opens. A page goes back into the room that it was in before a reload.
    pub(crate) fn find_room(&mut self) {
        if self.about().online.is_none() {
            return;
        }
        self.last_room = Store::new(self.platform.window_disk()).read(&self.room_record());
        if self.last_room.address.is_empty() {
            self.last_room.address =
                self.usual_server().map(|at| at.to_string()).unwrap_or_default();
        }
        let was_inside = !self.last_room.key.is_empty() && !self.platform.can_quit();
        match self.wishes.room.take() {
            Some(RoomWish::Open(server)) => self.visit(Invitation { server, code: String::new() }),
            Some(RoomWish::Join(typed)) if !(was_inside && typed.is_empty()) => {
                self.push(Screen::Rooms);
                if self.take_invitation(&typed) && !self.last_room.code.is_empty() {
                    self.join_room();
                }
            }
            _ if was_inside => self.join_room(),
            _ => {}
        }
    }

    fn room_record(&self) -> String {
        format!("{}/room.json", self.about().id)
    }

    /// It is only a convenience, so a failure is not told.
    fn store_last_room(&mut self) {
        let (name, last) = (self.room_record(), self.last_room.clone());
        Store::new(self.platform.window_disk()).update(&name, |stored: &mut LastRoom| {
            *stored = last;
            Ok(())
        });
    }

    fn usual_server(&self) -> Option<Address> {
        let chosen = || self.online.account().map(|account| account.server.clone());
        let own = self.platform.server().and_then(|own| own.parse().ok());
        own.or_else(chosen).or_else(|| self.offered_server()?.parse().ok())
    }

    /// Fills in the address and the code from whatever was typed. Gives whether that made sense.
    fn take_invitation(&mut self, typed: &str) -> bool {
        let usual = self.usual_server().or_else(|| self.last_room.address.parse().ok());
        let read = match &usual {
            Some(server) if typed.is_empty() => {
                Ok(Invitation { server: server.clone(), code: "".into() })
            }
            _ => Invitation::read(typed, usual.as_ref()),
        };
        let read = read.map_err(|wrong| self.notices.push_back(self.wording.text(wrong).into()));
        let Ok(Invitation { server, code }) = read else { return false };
        self.aim_at(server.to_string(), code);
        true
    }

    /// A key is shown only to the room that made it.
    fn aim_at(&mut self, address: String, code: String) {
        if (&address, &code) != (&self.last_room.address, &self.last_room.code) {
            self.last_room = LastRoom { address, code, key: String::new(), ..self.last_room };
        }
    }

    fn join_room(&mut self) {
        self.visit_typed(self.last_room.code.clone());
    }

    fn visit_typed(&mut self, code: String) {
        match self.last_room.address.parse() {
            Ok(server) => self.visit(Invitation { server, code }),
            Err(wrong) => self.notices.push_back(self.wording.text(wrong).into()),
        }
    }

    fn visit(&mut self, invitation: Invitation) {
        let (stage, is_last) = (&self.stage, !invitation.code.is_empty());
        let game = (stage.game.clone(), stage.loaded.content.clone(), stage.setup);
        let mut guest = Guest::new(invitation, game, Box::new(self.platform.connector()));
        (guest.hello.name, guest.hello.seat) = (self.settings.name.clone(), self.wishes.seat);
        guest.hello.key = if is_last { self.last_room.key.clone() } else { String::new() };
        self.visit = Some(Visit { guest, hosted: None, lobby: None, notices: Vec::new() });
        self.replace_all(Screen::Title);
        self.push(Screen::Room);
    }

    fn host(&mut self) {
        self.pop();
        match self.platform.host(&self.stage.game) {
            Ok(hosted) => {
                let server = format!("127.0.0.1:{}", hosted.address.port()).parse();
                self.visit(Invitation { server: server.expect("it is one"), code: String::new() });
                if let Some(visit) = &mut self.visit {
                    visit.hosted = Some(hosted);
                }
            }
            Err(fault) => self.tell_fault(&fault),
        }
    }

    pub(crate) fn make_move(&mut self, chosen: Move) -> Result<(), Fault> {
        match chosen {
            Move::Address(typed) if typed.trim().is_empty() => self.aim_at(typed, String::new()),
            // A computer's name can look like a code.
            Move::Address(typed) if typed.chars().all(|letter| letter.is_ascii_lowercase()) => {
                self.aim_at(typed, self.last_room.code.clone())
            }
            Move::Address(typed) => {
                // An address by itself leaves a code that was typed first.
                let code = self.last_room.code.clone();
                if self.take_invitation(&typed) && self.last_room.code.is_empty() {
                    self.last_room.code = code;
                }
            }
            Move::Code(typed) => {
                self.aim_at(self.last_room.address.clone(), secret::as_made(&typed))
            }
            Move::Join => self.join_room(),
            Move::Open => self.visit_typed(String::new()),
            Move::Host => self.host(),
            Move::Say(note) => {
                if let ToRoom::Name(name) = &*note {
                    self.settings.name.clone_from(name);
                } else if matches!(*note, ToRoom::Dismiss(_)) {
                    self.pop();
                }
                self.say(*note);
            }
            Move::Controller(is_controller) => {
                self.last_room.is_controller = is_controller;
                self.store_last_room();
            }
            Move::Watch(seat) => self.stage.session.run.viewer = seat as u8,
            Move::ToLobby => {
                self.leave_for_title()?;
                self.push(Screen::Room);
            }
            Move::Leave => {
                self.leave_room();
                self.leave_for_title()?;
            }
        }
        Ok(())
    }

    pub(crate) fn say(&mut self, note: ToRoom) {
        if let Some(visit) = &mut self.visit {
            visit.guest.say(note);
        }
    }

    /// The room has let the player in.
    fn remember_room(&mut self) {
        if let Some(Visit { guest, hosted: None, .. }) = &self.visit {
            let Invitation { server, code } = guest.invitation.clone();
            let (address, key) = (server.to_string(), guest.hello.key.clone());
            self.last_room = LastRoom { address, code, key, ..self.last_room };
            self.store_last_room();
        }
    }

    pub(crate) fn leave_room(&mut self) {
        if self.end_visit() {
            self.last_room.key.clear();
            self.store_last_room();
        }
    }

    /// Gives whether there was one.
    fn end_visit(&mut self) -> bool {
        let Some(Visit { guest, hosted, notices, .. }) = self.visit.take() else { return false };
        guest.leave().into_iter().for_each(|round| self.stage.session.settle(round));
        drop(hosted);
        self.notices.extend(notices);
        true
    }

    /// The way back is the screen for joining, as it was filled in.
    fn part(&mut self, parting: &Parting) -> Result<(), Fault> {
        let (text, detail) = parting.message();
        self.notices.push_back(self.wording.show(phrase(text).with("detail", detail)));
        if matches!(parting, Parting::Lost | Parting::Unreachable(_)) {
            self.end_visit();
        } else {
            self.leave_room();
        }
        // A round that was played to its end keeps its end screen.
        if !(self.is_playing() && self.stage.session.is_over()) {
            self.leave_for_title()?;
            self.push(Screen::Rooms);
        }
        Ok(())
    }
}
