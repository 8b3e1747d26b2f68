//! Moving the game on by the time that has passed.

use super::MOST_PANES;
use crate::settings::Speech;
use crate::stage::{ENDING_TICKS, step_preview};
use crate::{Screen, Shell};
use arrayvec::ArrayVec;
use firecrest_core::Fault;
use std::time::Duration;

/// Rewinding goes back this many ticks in the time of one.
const REWIND_RATE: u32 = 2;

impl Shell {
    pub(super) fn play(&mut self, elapsed: Duration) -> Result<(), Fault> {
        if self.held {
            self.state.stage.mixer.set_loops(&[]);
            return Ok(());
        }
        let in_view: ArrayVec<usize, MOST_PANES> =
            self.cards_in_view().map(|card| card.0).take(MOST_PANES).collect();
        let state = &mut self.state;
        if state.arcade.load(&state.games, in_view.iter().copied(), &mut *state.platform) {
            state.translate();
        }
        state.arcade.play(
            &state.games,
            in_view.into_iter(),
            elapsed,
            (state.settings.comfort(), &state.wording),
        )?;

        let (screen, speed) = (
            state.screen(),
            if state.screen() == Screen::Watching {
                state.watching.0
            } else {
                state.speed().into()
            },
        );
        let stage = &mut state.stage;
        if state.screens.first().is_some_and(|base| base.0 == Screen::Title)
            && stage.replay.is_none()
        {
            let music = stage.voice(stage.game.about.theme.music);
            stage.mixer.set_loops(music.as_slice());
            self.hud.hear_loops(music.as_slice());
            let ticks = if state.settings.reduced_motion { 0 } else { stage.pacer.ticks(elapsed) };
            return (0..ticks).try_for_each(|_| step_preview(&mut stage.session, &stage.game));
        }
        if screen == Screen::Playing && self.rewinding.is_some() {
            stage.uses.clear();
            return stage.session.rewind(stage.pacer.ticks(elapsed) * REWIND_RATE);
        }
        if self.is_running() {
            for _ in
                0..self.state.stage.pacer.ticks(elapsed.min(Duration::from_secs(1)) * speed / 100)
            {
                self.tick()?;
            }
        }
        Ok(())
    }

    /// Whether the player's run or a recording is moving.
    pub(super) fn is_running(&self) -> bool {
        match self.screen() {
            _ if self.held || self.state.is_in_round() => false,
            Screen::Playing => self.rewinding.is_none(),
            Screen::Watching => !self.state.watching.1,
            _ => self.state.is_playing() && self.state.stage.session.is_over(),
        }
    }

    pub(crate) fn tick(&mut self) -> Result<(), Fault> {
        let (senses, state) = (self.state.settings.senses, &mut self.state);
        let stepped = match &mut state.stage.replay {
            Some(replay) => replay.step(|run| run.inputs().clone())?,
            None => {
                if !state.stage.session.is_over() {
                    state.mark_settings();
                    state.outrun_save();
                }
                let stepped = state.stage.step(state.floor.as_mut())?;
                if stepped {
                    state.do_chores();
                }
                stepped
            }
        };
        let stage = &mut state.stage;
        let session = stage.replay.as_mut().unwrap_or(&mut stage.session);
        if stepped {
            session.play(&mut stage.mixer, senses);
            let announced = self.hud.hear(session, senses);
            if let Some(text) =
                announced.filter(|_| state.settings.spoken() != Speech::Off && !self.screen_reader)
            {
                state.platform.speak(text, &state.language, false);
            }
        }
        if session.overtime() >= ENDING_TICKS && state.screen() == Screen::Playing {
            state.finish()
        } else {
            Ok(())
        }
    }
}
