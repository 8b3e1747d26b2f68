//! The options, and remapping.

use super::{Screen, page, question};
use crate::commands::{Command, set};
use crate::keymap::{Cell, Column};
use crate::settings::{SPEEDS, Settings, Speech, TEXT_SIZES};
use crate::state::State;
use firecrest_core::input::Button;
use firecrest_core::media::Group;
use firecrest_core::words::Phrase;
use firecrest_core::{Align, Senses, Ui, phrase};

fn percent(percent: u8) -> Phrase<'static> {
    phrase("{percent}%").with("percent", percent)
}

fn volume_slider(ui: &mut Ui, label: &str, volume: u8, change: fn(&mut Settings, i32)) {
    ui.slider(label, volume.into(), 0..=100, set(change)).detail(percent(volume));
}

fn percent_choice(
    ui: &mut Ui,
    label: &str,
    options: [u8; 4],
    now: u8,
    change: fn(&mut Settings, u8),
) {
    let chosen = options.iter().position(|&option| option == now).unwrap_or(0);
    ui.choice(label, options.map(percent), chosen as u32, |index| {
        set(change)(options[index as usize])
    });
}

impl State {
    pub(crate) fn volume(&self, ui: &mut Ui) {
        volume_slider(ui, "Volume", self.settings.volume, |all, volume| all.volume = volume as u8);
    }

    pub(super) fn options(&self, ui: &mut Ui) {
        page(ui, "Options", 700.0, |ui| {
            ui.tabs(|ui| {
                ui.tab("General", |ui| self.general(ui));
                ui.tab("Sound", |ui| self.sound(ui));
                ui.tab("Access", |ui| self.access(ui));
                if self.base() != Screen::Arcade {
                    ui.tab("Controls", |ui| self.controls(ui));
                }
                ui.tab("Online", |ui| self.online_options(ui));
            });
        });
    }

    fn general(&self, ui: &mut Ui) {
        let settings = &self.settings;
        let chosen = self.languages.iter().position(|(tag, _)| *tag == self.language).unwrap_or(0);
        let pick = |index: u32| {
            set(|all, tag| all.language = tag)(self.languages[index as usize].0.clone())
        };
        ui.choice("Language", self.languages.iter().map(|(_, name)| name), chosen as u32, pick);
        ui.entry("Your name", &settings.name, set(|all, name| all.name = name));
        ui.toggle("Fullscreen", settings.fullscreen, set(|all, on| all.fullscreen = on));
        percent_choice(ui, "Text size", TEXT_SIZES, settings.text_size, |all, size| {
            all.text_size = size
        });
        percent_choice(ui, "Game speed", SPEEDS, settings.speed, |all, speed| all.speed = speed);
    }

    fn sound(&self, ui: &mut Ui) {
        let settings = &self.settings;
        self.volume(ui);
        volume_slider(ui, "Music", settings.music, |all, volume| all.music = volume as u8);
        volume_slider(ui, "Effects", settings.effects, |all, volume| all.effects = volume as u8);
        if self.stage.loaded.media.sounds.iter().any(|sound| sound.group == Group::Voice) {
            volume_slider(ui, "Voices", settings.voices, |all, volume| all.voices = volume as u8);
        }
    }

    fn access(&self, ui: &mut Ui) {
        let settings = &self.settings;
        let senses = set(|all, index: u32| all.senses = Senses::ALL[index as usize]);
        ui.choice(
            "Play by",
            ["Sight and sound", "Sound alone", "Sight alone"],
            settings.senses as u32,
            senses,
        );
        let speech = set(|all, index: u32| {
            all.speech = [Speech::Off, Speech::Announcements, Speech::Everything][index as usize]
        });
        let spoken = ui.choice(
            "Speech",
            ["Off", "Announcements", "Menus too"],
            settings.spoken() as u32,
            speech,
        );
        spoken.enabled(settings.senses == Senses::Both);
        let captions =
            ui.toggle("Captions", settings.shows_captions(), set(|all, on| all.captions = on));
        captions.enabled(settings.senses != Senses::Sight);
        ui.toggle("Reading mode", settings.reading_mode, set(|all, on| all.reading_mode = on));
        ui.toggle(
            "Reduced motion",
            settings.reduced_motion,
            set(|all, on| all.reduced_motion = on),
        );
        ui.toggle(
            "Reduced flashing",
            settings.reduced_flashing,
            set(|all, on| all.reduced_flashing = on),
        );
    }

    fn controls(&self, ui: &mut Ui) {
        let keymap = &self.stage.keymap;
        let all = [
            (Column::Keys, "Keyboard"),
            (Column::SecondKeys, "Second keyboard"),
            (Column::Pad, "Gamepad"),
        ];
        let columns =
            all.into_iter().filter(|column| keymap.shared || column.0 != Column::SecondKeys);
        ui.grid(columns.clone().count() as u8 + 1, |ui| {
            ui.label("");
            columns
                .clone()
                .for_each(|(_, device)| _ = ui.label(device).size(15.0).align(Align::Center));
            for (index, action) in keymap.actions.iter().enumerate() {
                ui.label(action.name).bold();
                for (column, device) in columns.clone() {
                    let cell = Cell { action: index, column };
                    let mut names = self.prompts.names(keymap.buttons(cell), &self.wording);
                    if keymap.buttons(cell).any(|button| keymap.users(button).count() > 1) {
                        names = self
                            .wording
                            .show(phrase("{controls} (shared)").with("controls", &names));
                    }
                    let spoken = phrase("{action}, {device}: {controls}")
                        .with("action", action.name)
                        .with("device", device);
                    let button = ui.button(
                        phrase("{controls}").with("controls", &names),
                        Command::Open(Screen::Capture(cell)),
                    );
                    button.size(15.0).spoken(spoken.with("controls", &names));
                }
            }
        });
        ui.toggle(
            "Swap touch sides",
            self.settings.swap_touch_sides,
            set(|all, on| all.swap_touch_sides = on),
        );
        ui.button("Reset controls", Command::ResetControls);
    }

    pub(super) fn capturing(&self, ui: &mut Ui, cell: Cell) {
        let text = if cell.column == Column::Pad {
            "Press a gamepad button for {action}."
        } else {
            "Press a key for {action}."
        };
        question(
            ui,
            phrase(text).with("action", self.stage.keymap.actions[cell.action].name),
            |ui| _ = ui.button("Cancel", Command::Back),
        );
    }

    pub(super) fn conflict(&self, ui: &mut Ui, cell: Cell, button: Button, rival: usize) {
        let (control, actions) =
            (self.prompts.name(button, &self.wording), &self.stage.keymap.actions);
        let text = phrase("{control} is already used for {action}.")
            .with("control", &control)
            .with("action", actions[rival].name);
        question(ui, text, |ui| {
            ui.button(
                phrase("Use it for {action} instead").with("action", actions[cell.action].name),
                Command::Bind(cell, button, true),
            );
            // The game never hears of a press that the engine takes.
            if cell.action.max(rival) < self.stage.keymap.game_actions() {
                ui.button("Use it for both", Command::Bind(cell, button, false));
            }
            ui.button("Cancel", Command::Back);
        });
    }
}
