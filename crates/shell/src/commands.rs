//! What the standard screens' widgets do.

use crate::classroom::Order;
use crate::keymap::{Cell, Column};
use crate::online::{Choice, Chore, View};
use crate::room::Move;
use crate::screens::Screen;
use crate::settings::Settings;
use crate::state::State;
use firecrest_core::input::{Button, Device};
use firecrest_core::replay::Mark;
use firecrest_core::{Fault, TICKS_PER_SECOND};
use firecrest_net::rooms::ToRoom;

pub(crate) enum Command {
    Open(Screen),
    Back,
    /// Goes through the screens that come before a run, and then starts it.
    Next,
    Restart,
    MainMenu,
    Arcade,
    Quit,
    Mode(u32),
    Difficulty(u32),
    Players(u8),
    Role(u32),
    Join(Device),
    /// Gives another seat to a device that has one.
    Share(Device),
    Leave(usize),
    Set(Box<dyn FnOnce(&mut Settings)>),
    /// With whether other actions lose the button.
    Bind(Cell, Button, bool),
    ResetControls,
    Continue(usize),
    Load(u8),
    /// With whether the player has agreed to replace what the slot holds.
    Save(u8, bool),
    Watch,
    SaveRecording,
    /// To this second.
    Seek(i32),
    WatchSpeed(u32),
    WatchPaused(bool),
    /// The one on the server with this id.
    WatchEntry(i64),
    View(View),
    ForgoProgress(bool),
    Account(Choice),
    Studio(Chore),
    Room(Move),
    Class(Order),
    Headset,
}

/// A widget's command that gives a setting its new value.
pub(crate) fn set<T: 'static>(change: fn(&mut Settings, T)) -> impl FnOnce(T) -> Command {
    move |value| Command::Set(Box::new(move |settings| change(settings, value)))
}

impl State {
    pub fn apply(&mut self, command: Command) -> Result<(), Fault> {
        let (before, stage) = (self.stage.setup, &mut self.stage);
        let choices = stage.shown.browsed.as_mut().unwrap_or(&mut stage.setup);
        match command {
            Command::Open(screen) => self.push(screen),
            Command::Back => self.back(),
            Command::Next => return self.next(),
            Command::Restart => return self.start(),
            Command::MainMenu => return self.leave_for_title(),
            Command::Arcade => self.open(None),
            Command::Quit => return self.close(),
            Command::Mode(mode) => choices.mode = mode as u8,
            Command::Difficulty(difficulty) => choices.difficulty = difficulty as u8,
            Command::Players(players) => {
                choices.players = players;
                stage.controls.owners.truncate(stage.setup.players.into());
                stage.role = stage.role.min(stage.setup.players - 1);
            }
            Command::Role(role) => stage.role = role as u8,
            Command::Join(device) => drop(self.join(device)),
            Command::Share(device) => drop(self.seat(device)),
            Command::Leave(seat) => drop(stage.controls.owners.remove(seat)),
            Command::Set(change) => {
                let language = self.settings.language.clone();
                change(&mut self.settings);
                self.follow_settings();
                if self.settings.language != language {
                    self.translate();
                }
            }
            Command::Bind(cell, button, take) => {
                stage.keymap.bind(cell, button, take);
                self.store_controls();
                self.pop();
            }
            Command::ResetControls => {
                stage.keymap.reset();
                self.store_controls();
                self.announcement =
                    Some(self.wording.text("The controls are as they were at first").into());
            }
            Command::Continue(index) => {
                return self.resume(&self.stage.shown.suspended[index].clone(), Mark::Resumed);
            }
            Command::Load(slot) => {
                let save = stage.shown.slots[usize::from(slot)].clone();
                return save.map_or(Ok(()), |save| self.resume(&save, Mark::Restored));
            }
            Command::Save(slot, replacing) => self.save_in(slot, replacing),
            Command::Watch => return self.recording().map_or(Ok(()), |own| self.watch(own)),
            Command::WatchEntry(entry) => self.watch_entry(entry),
            Command::View(view) => self.online.board.view = view,
            Command::ForgoProgress(forgoes) => stage.forgoes_progress = forgoes,
            Command::Account(choice) => self.choose_account(choice),
            Command::Studio(chore) => self.do_studio_chore(chore),
            Command::Room(chosen) if crate::HAS_ROOMS => return self.make_move(chosen),
            Command::Class(order) if crate::HAS_CLASSROOM => self.follow_order(order),
            Command::Room(_) | Command::Class(_) => {}
            Command::Headset => self.wishes.headset = true,
            Command::SaveRecording => self.export_recording(),
            Command::Seek(second) => return self.seek(second as u32 * TICKS_PER_SECOND),
            Command::WatchSpeed(speed) => self.watching.0 = speed,
            Command::WatchPaused(paused) => {
                self.watching.1 = paused;
                return if !paused && self.stage.seen().is_over() { self.seek(0) } else { Ok(()) };
            }
        }
        match self.screen() {
            Screen::Results => self.read_results(),
            Screen::Setup => self.weigh_progress(),
            Screen::Room if self.stage.setup != before => {
                self.say(ToRoom::Choose(self.stage.setup))
            }
            _ => {}
        }
        self.follow_board(0.0);
        Ok(())
    }

    fn seek(&mut self, tick: u32) -> Result<(), Fault> {
        self.stage.replay.as_mut().map_or(Ok(()), |replay| replay.seek(tick))
    }

    pub fn back(&mut self) {
        match self.screen() {
            Screen::Title if !self.games.is_empty() => self.open(None),
            Screen::Room if !self.is_in_round() => self.push(Screen::Leaving),
            Screen::Arcade | Screen::Title | Screen::Ended | Screen::Playing | Screen::Closed => {}
            screen => {
                let stage = &mut self.stage;
                match screen {
                    Screen::Notice => drop(self.notices.pop_front()),
                    Screen::Asking => self.online.cancel_errand(),
                    Screen::Watching if self.screens.len() > 1 || !self.platform.can_quit() => {
                        (stage.replay, self.new_run) = (None, true);
                        stage.mixer.set_loops(&[]);
                        if self.screens.len() == 1 {
                            return self.replace_all(Screen::Title);
                        }
                    }
                    Screen::Results => {
                        stage.shown.browsed = None;
                        self.read_results();
                    }
                    Screen::Seats => stage.people = stage.controls.owners.len().max(1) as u8,
                    _ => {}
                }
                self.pop();
            }
        }
    }

    fn next(&mut self) -> Result<(), Fault> {
        self.weigh_progress();
        let (about, screen) = (self.about(), self.screen());
        let has_roles = !about.roles.is_empty();
        let has_choices = about.modes.len() > 1 || about.difficulties.len() > 1 || has_roles;
        if self.is_playing() {
            self.back();
        } else if screen == Screen::Title && (has_choices || self.stage.shown.progress_matters) {
            self.push(Screen::Setup);
        } else if screen != Screen::Seats && *about.players.end() > 1 && !has_roles {
            self.stage.controls.owners = vec![self.last_device];
            self.push(Screen::Seats);
        } else {
            if has_roles {
                self.stage.controls.owners = vec![self.last_device];
            }
            self.stage.people =
                if screen == Screen::Seats { self.stage.controls.owners.len() as u8 } else { 1 };
            return self.start();
        }
        Ok(())
    }

    /// A run that is being resumed has the seats that it had.
    pub fn most_seats(&self) -> u8 {
        if self.is_playing() { self.stage.setup.players } else { *self.about().players.end() }
    }

    /// Gives a device the next seat, unless it has one or there is none.
    pub fn join(&mut self, device: Device) -> bool {
        !self.stage.controls.owners.contains(&device) && self.seat(device)
    }

    fn seat(&mut self, device: Device) -> bool {
        let (most, stage) = (self.most_seats(), &mut self.stage);
        let owners = &mut stage.controls.owners;
        let joins = owners.len() < most.into();
        owners.extend(joins.then_some(device));
        stage.setup.players = stage.setup.players.max(owners.len() as u8);
        joins
    }

    /// Takes a press as the new control for a cell, if it is of the right kind.
    pub fn capture(&mut self, cell: Cell, button: Button) -> Result<bool, Fault> {
        let fits = match button {
            Button::Key(key) => cell.column != Column::Pad && key != firecrest_core::Key::Escape,
            Button::Mouse(_) => cell.column == Column::Keys,
            Button::Pad(_) => cell.column == Column::Pad,
        };
        match self.stage.keymap.rival(cell, button) {
            _ if !fits => {}
            Some(rival) => {
                self.screens.pop();
                self.push(Screen::Conflict(cell, button, rival));
            }
            None => self.apply(Command::Bind(cell, button, false))?,
        }
        Ok(fits)
    }
}
