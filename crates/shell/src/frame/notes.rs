//! The prompts and hints around a menu or a run.

use crate::Screen;
use crate::keymap::{PAUSE, REWIND, WIDGETS};
use crate::prompts::{BACK, CHOOSE, Gear};
use crate::state::State;
use firecrest_core::{Anchor, Clock, Senses, Ui, Vec2};

/// The controls are shown for this long as a run begins.
const HINT_SECONDS: f32 = 4.0;
const MOST_HINTS: usize = 6;

impl State {
    pub(super) fn shows_prompts(&self) -> bool {
        self.prompts.gear != Gear::Touch
            && !matches!(self.screen(), Screen::Playing | Screen::Capture(_) | Screen::Closed)
    }

    /// Unless the game's widgets have the keys, `hints` says whether there are any to give them to.
    pub(super) fn notes(&self, ui: &mut Ui, rewinding: bool, hints: Option<bool>) {
        let prompt = |ui: &mut Ui, action: firecrest_core::Action| {
            _ = ui.note(action.name).detail(action).size(13.0)
        };
        if self.shows_prompts() {
            let can_leave = self.screens.len() > 1 && self.screen() != Screen::Ended
                || (self.screen() == Screen::Title && !self.games.is_empty());
            ui.row(|ui| {
                [CHOOSE, BACK]
                    .into_iter()
                    .take(1 + usize::from(can_leave))
                    .for_each(|action| prompt(ui, action))
            })
            .at(Anchor::Bottom);
        } else if rewinding {
            ui.note("Rewinding").pointing(Vec2::NEG_X).at(Anchor::Bottom);
        } else if let Some(has_widgets) = hints
            && self.screen() == Screen::Playing
            && self.prompts.gear != Gear::Touch
            && !self.is_spectator()
            && self.stage.headset.is_none()
            && self.stage.session.run.shows_touch_buttons()
            && self.stage.session.run.ticks().seconds() < HINT_SECONDS
        {
            let own = self.about().actions.iter().zip(&self.stage.keymap.bindings);
            let own = own.filter(|(_, binding)| self.prompts.buttons(binding).next().is_some());
            let actions = own
                .map(|(action, _)| *action)
                .take(MOST_HINTS)
                .chain((!self.stage.was_shared).then_some(REWIND))
                .chain([PAUSE])
                .chain(has_widgets.then_some(WIDGETS));
            ui.row(|ui| actions.for_each(|action| prompt(ui, action))).at(Anchor::Bottom);
        }
        self.round_notes(ui);
        if self.screen() == Screen::Playing && self.settings.senses == Senses::Sound {
            ui.heading("Playing by sound");
        }
    }
}
