//! Filling the display lists: the game, and what lies over it.

use crate::arcade::draw_backdrop;
use crate::touch::Buttons;
use crate::{Screen, Shell};
use firecrest_core::{Canvas, Ease, Fault, Senses, Theme};

impl Shell {
    pub(super) fn draw(&mut self) -> Result<(), Fault> {
        let (space, screen) = (self.space(), self.screen());
        let is_backdrop = self.state.base() == Screen::Title && self.state.stage.replay.is_none();
        let moves =
            self.is_running() || (is_backdrop && !self.held && !self.settings().reduced_motion);
        for list in &mut self.lists {
            (list.comfort, list.wording) =
                (self.state.settings.comfort(), self.state.wording.clone());
        }
        self.lists[0].is_backdrop = is_backdrop;
        let (state, calm) = (&self.state, self.state.settings.reduced_motion);
        let (content, theme) =
            (&state.stage.loaded.content, state.settings.theme(state.about().theme));
        let hidden = (state.settings.senses == Senses::Sound || state.is_controller())
            && state.is_playing()
            && state.stage.replay.is_none();
        if state.base() == Screen::Arcade {
            draw_backdrop(
                &mut Canvas::overlay(&mut self.lists[0], space.window.size(), content),
                state.arcade.seconds,
            );
        } else if hidden {
            Canvas::overlay(&mut self.lists[0], space.window.size(), content)
                .background(theme.panel);
        } else {
            let lag = if moves { state.stage.pacer.lag() } else { 0.0 };
            self.lag = if state.is_in_round() { state.stage.lag } else { lag };
            let visit = state.visit.as_ref().filter(|_| state.is_in_round());
            self.lists[0].own_seat = visit.map(|visit| visit.guest.seat());
            state.stage.seen().draw(&mut self.lists[0], self.lag)?;
        }

        let buttons = Buttons { state, space };
        let mut canvas = Canvas::overlay(&mut self.lists[1], space.window.size(), content);
        self.hud.widgets.paint(&mut canvas);
        if !matches!(screen, Screen::Playing | Screen::Watching | Screen::Arcade) {
            let opening = matches!(screen, Screen::Paused | Screen::Ended)
                && !calm
                && state.screens.last().is_some_and(|top| top.1.is_none());
            let shade = if opening { Ease::Out.apply(state.seconds * 4.0) } else { 1.0 };
            // A light panel would wash the game out.
            let Theme { panel, text, .. } = state.about().theme;
            let darker = std::cmp::min_by_key(panel, text, |color| color.g);
            let shade = if state.stage.headset.is_some() { 0.0 } else { shade };
            canvas.rect(space.window.grown(1.0), darker.faded(0.4 * shade));
        }
        self.menus.paint(&mut canvas);
        state.draw_floor(&mut canvas, space.game);
        buttons.paint(&mut canvas, &state.about().theme, self.hud.widgets.takes_keys());
        self.hud.notes().paint(&mut canvas);
        content.check()
    }
}
