//! The screens before a run.

use super::{Screen, page};
use crate::commands::{Command, set};
use crate::keymap::{REWIND, WIDGETS};
use crate::prompts::Gear;
use crate::state::State;
use firecrest_core::input::Device;
use firecrest_core::{Align, Ui, phrase};

const ENGINE_CREDITS: &str = "Made with Firecrest, which stands on wgpu, winit, kira and other free software. The type is Noto Sans.";

impl State {
    pub(super) fn arcade_screen(&self, ui: &mut Ui) {
        let room = self.room.size();
        // As few columns as show every game, down to cards that are still worth looking at.
        let card_height = |columns: usize| room.x / columns as f32 * 9.0 / 16.0 + 70.0;
        let fits = |&columns: &usize| {
            self.games.len().div_ceil(columns) as f32 * card_height(columns) < room.y
        };
        let most = ((room.x / 230.0) as usize).clamp(1, self.games.len().max(1));
        let columns = (1..most).find(fits).unwrap_or(most);
        let widest = ((room.y - 266.0).max(130.0) * 16.0 / 9.0 + 24.0) * columns as f32 + 68.0;
        let menu = ui.menu(|ui| {
            self.logo(ui, (room.y / 8.0).min(64.0));
            ui.list(|ui| {
                ui.grid(columns as u8, |ui| {
                    for (index, game) in self.games.iter().enumerate() {
                        let card = ui.card(game.about.title, Command::Open(Screen::Loading(index)));
                        card.detail(game.about.summary).size(if columns > 2 { 17.0 } else { 20.0 });
                    }
                });
            });
            ui.row(|ui| {
                ui.button("Options", Command::Open(Screen::Options)).width(150.0);
                ui.button("Credits", Command::Open(Screen::Credits)).width(150.0);
                if self.platform.can_quit() {
                    ui.button("Quit", Command::Quit).width(150.0);
                }
            });
        });
        menu.bare().width(widest.max(520.0));
    }

    fn logo(&self, ui: &mut Ui, height: f32) {
        let about = self.about();
        match about.theme.logo {
            Some(logo) => ui.picture(logo, about.title).height(height),
            None => ui.heading(about.title).size(height.min(self.room.size().y / 3.5) * 0.42),
        };
    }

    pub(super) fn title(&self, ui: &mut Ui) {
        self.logo(ui, 150.0);
        let menu = ui.menu(|ui| {
            match self.stage.resumable() {
                Some(index) => drop(ui.grid(2, |ui| {
                    ui.button("Continue", Command::Continue(index));
                    ui.button("Play", Command::Next);
                })),
                None => drop(ui.button("Play", Command::Next).size(24.0).height(44.0)),
            }
            if self.about().online.is_some() {
                ui.button("Play online", Command::Open(Screen::Rooms));
            }
            self.equipment(ui);
            ui.grid(2, |ui| {
                ui.button("How to play", Command::Open(Screen::Help));
                ui.button("Options", Command::Open(Screen::Options));
                ui.button("Best results", Command::Open(Screen::Results));
                ui.button("Saved games", Command::Open(Screen::Saves(false)));
                ui.button("Credits", Command::Open(Screen::Credits));
                if !self.games.is_empty() {
                    ui.button("All games", Command::Arcade);
                } else if self.platform.can_quit() {
                    ui.button("Quit", Command::Quit);
                } else {
                    ui.button("Fullscreen", set(|all, ()| all.fullscreen ^= true)(()));
                }
            });
            if self.online.account().is_none()
                && self.about().players.contains(&1)
                && self.offered_server().is_some()
            {
                ui.button("Join the online scores", Command::Open(Screen::Online));
            }
            if !self.stage.loaded.media.sounds.is_empty() {
                self.volume(ui);
            }
        });
        menu.width(if self.settings.reading_mode { 540.0 } else { 470.0 });
    }

    pub(super) fn help(&self, ui: &mut Ui) {
        page(ui, "How to play", 620.0, |ui| {
            ui.list(|ui| {
                if !self.about().how_to_play.is_empty() {
                    ui.label(self.about().how_to_play);
                    ui.label("").height(6.0);
                }
                if self.prompts.gear == Gear::Touch {
                    if self.stage.controls.bindings.iter().any(|binding| binding.touch.is_some()) {
                        ui.label("Touch the game, and the buttons that appear over it.").bold();
                    }
                    return;
                }
                ui.grid(2, |ui| {
                    let all = self.stage.keymap.actions.iter().zip(&self.stage.keymap.bindings);
                    let is_shown = |name| {
                        name != WIDGETS.name && !(name == REWIND.name && self.visit.is_some())
                    };
                    let here =
                        all.filter(|(_, binding)| self.prompts.buttons(binding).next().is_some());
                    for (action, binding) in here.filter(|(action, _)| is_shown(action.name)) {
                        ui.label(action.name).bold().size(16.0);
                        ui.label(self.prompts.names(self.prompts.buttons(binding), &self.wording))
                            .size(16.0);
                    }
                });
            });
        });
    }

    pub(super) fn choices(&self, ui: &mut Ui) {
        let (about, setup) = (self.about(), self.stage.choices());
        if about.modes.len() > 1 {
            ui.choice("Mode", about.modes, setup.mode.into(), Command::Mode);
        }
        if about.difficulties.len() > 1 {
            ui.choice(
                "Difficulty",
                about.difficulties,
                setup.difficulty.into(),
                Command::Difficulty,
            );
        }
    }

    pub(super) fn players(&self, ui: &mut Ui) {
        let (range, least) = (self.about().players.clone(), *self.about().players.start());
        if range.len() > 1 {
            ui.choice("Players", range, (self.stage.choices().players - least).into(), |index| {
                Command::Players(least + index as u8)
            });
        }
    }

    pub(super) fn setup(&self, ui: &mut Ui) {
        page(ui, "New game", 440.0, |ui| {
            self.choices(ui);
            if !self.about().roles.is_empty() {
                self.players(ui);
                let roles = self.about().roles.iter().take(self.stage.setup.players.into());
                ui.choice("Your role", roles, self.stage.role.into(), Command::Role);
            }
            if self.stage.shown.progress_matters {
                ui.toggle("Ranked", self.stage.forgoes_progress, Command::ForgoProgress);
                ui.label("A ranked run begins without your progress, which is kept.")
                    .size(16.0)
                    .align(Align::Center);
            }
            ui.button("Start", Command::Next).first(true);
        });
    }

    pub(super) fn seats(&self, ui: &mut Ui) {
        let owners = &self.stage.controls.owners;
        let has_room = owners.len() < usize::from(self.most_seats());
        page(ui, "Who is playing?", 480.0, |ui| {
            ui.label(if has_room { "Press a button to join." } else { "Every seat is taken." })
                .align(Align::Center);
            if !self.is_playing() {
                self.players(ui);
            }
            ui.list(|ui| {
                for seat in 0..usize::from(self.stage.setup.players) {
                    let device = match owners.get(seat) {
                        Some(Device::Keys(set)) => {
                            phrase("Keyboard {number}").with("number", set + 1)
                        }
                        Some(Device::Pad(slot)) => {
                            phrase("Gamepad {number}").with("number", slot + 1)
                        }
                        Some(Device::Pointer) => phrase("Mouse or touch"),
                        None => phrase("Computer"),
                    };
                    let player = phrase("Player {number}").with("number", seat + 1);
                    ui.button(player, Command::Leave(seat))
                        .detail(device)
                        .enabled(seat < owners.len());
                }
            });
            let free_keys = (0..2).map(Device::Keys).find(|keys| !owners.contains(keys));
            if let Some(keys) = free_keys.filter(|_| has_room && self.stage.keymap.shared) {
                ui.button("Add a player on the keyboard", Command::Join(keys));
            }
            if let Some(&device) = owners.last().filter(|_| has_room && self.about().taking_turns) {
                ui.button("Add a player who shares the device", Command::Share(device));
            }
            if has_room && !owners.contains(&Device::Pointer) {
                ui.button("Join with mouse or touch", Command::Join(Device::Pointer));
            }
            ui.button("Start", Command::Next).enabled(!owners.is_empty()).first(true);
        });
    }

    pub(super) fn credits(&self, ui: &mut Ui) {
        page(ui, "Credits", 520.0, |ui| {
            ui.list(|ui| {
                ui.label(self.about().title).bold().size(22.0).align(Align::Center);
                for text in [self.about().credits, ENGINE_CREDITS]
                    .into_iter()
                    .filter(|text| !text.is_empty())
                {
                    ui.label(text).align(Align::Center);
                }
            });
        });
    }
}
