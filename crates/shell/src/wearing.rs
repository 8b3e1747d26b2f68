//! What a headset's host asks of the shell.

use crate::Shell;
use firecrest_core::canvas::DisplayList;
use firecrest_core::cue::Buzz;
use firecrest_core::{Fault, Headset, Pose, phrase};
use firecrest_render::Pane;

impl Shell {
    /// Whether the player has asked for a headset since this was last called.
    pub fn take_headset_wish(&mut self) -> bool {
        self.about().headset && std::mem::take(&mut self.state.wishes.headset)
    }

    /// Tells the player why the game goes on without one.
    pub fn play_flat(&mut self, cause: &str) {
        let words =
            phrase("There is no headset to use, so the game plays on this screen. ({cause})");
        self.state
            .notices
            .push_back(self.state.wording.show(words.with("cause", &cause.to_owned())));
        self.wear(None);
    }

    /// Sets the poses that the coming ticks get. Taking the headset off pauses.
    pub fn wear(&mut self, headset: Option<Headset>) {
        if std::mem::replace(&mut self.state.stage.headset, headset).is_some() && headset.is_none()
        {
            self.state.pause();
        }
    }

    /// The buzzes that the game has asked for since this was last called.
    pub fn take_buzzes(&mut self) -> impl Iterator<Item = Buzz> {
        self.state.stage.buzzes.drain(..)
    }

    /// Draws the latest frame's game again, with newer poses. Gives where its play space is.
    pub fn draw_worn(&self, list: &mut DisplayList, newest: Headset) -> Result<Pose, Fault> {
        let flat = &self.lists[0];
        (list.comfort, list.is_backdrop, list.headset) =
            (flat.comfort, flat.is_backdrop, Some(newest));
        // Behind the title the bot walks about, which would carry the wearer along.
        let opening = self.state.stage.opening.as_ref().filter(|_| flat.is_backdrop);
        opening.unwrap_or(self.state.stage.seen()).draw(list, self.lag)?;
        Ok(list.play_space.unwrap_or_default())
    }

    /// The subtitles, the game's widgets and the menus of the latest frame, over nothing.
    pub fn overlay(&self) -> Pane<'_> {
        let loaded = &self.state.stage.loaded;
        Pane { list: &self.lists[1], content: &loaded.content, media: &loaded.media, place: None }
    }
}
