//! What the platform's voice says: lines that have no recording, and the menus.

use crate::settings::Speech;
use crate::{Screen, Shell};
use firecrest_core::hearing;

impl Shell {
    /// Stops a line while the game stands still, and has the platform speak one that has no recording.
    pub(super) fn follow_speech(&mut self) {
        if !self.is_running() && !self.state.is_in_round() {
            self.hud.hush();
            self.state.stage.mixer.hush();
        }
        let state = &mut self.state;
        let is_wanted = state.settings.spoken() != Speech::Off && !state.is_controller();
        let unrecorded = self.hud.speech().filter(|speech| speech.sound.is_none() && is_wanted);
        let before = std::mem::replace(&mut self.speaking, unrecorded);
        let content = &state.stage.loaded.content;
        let share = |speech: hearing::Speech| {
            speech.seconds / content.utterance(speech.speaking.line).seconds
        };
        match (before, unrecorded) {
            (_, Some(now)) if before.is_none_or(|before| before.speaking != now.speaking) => {
                // After a pause it goes on from about where it was.
                let text = state.wording.text(&content.utterance(now.speaking.line).text);
                let said =
                    if now.seconds > 1.0 { (share(now) * text.len() as f32) as usize } else { 0 };
                let word =
                    text[..text.floor_char_boundary(said)].rfind(' ').map_or(0, |space| space + 1);
                state.platform.speak(&text[word..], &state.language, true);
            }
            // A slow voice may finish a line whose time is up.
            (Some(before), None) if share(before) < 1.0 => {
                state.platform.speak("", &state.language, true)
            }
            _ => {}
        }
    }

    pub(super) fn narrate(&mut self) {
        let revision = self.revision();
        if self.settings().spoken() != Speech::Everything
            || self.screen_reader
            || std::mem::replace(&mut self.narrated, revision) == revision
        {
            return;
        }
        // During play, what the game announces matters more than its widgets.
        let (outline, interrupt) = (self.front().outline(), self.screen() != Screen::Playing);
        if let Some(news) = self.narrator.news(&outline, &self.state.wording) {
            self.state.platform.speak(&news, &self.state.language, interrupt);
        }
    }
}
