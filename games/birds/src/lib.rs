//! Birds: a narrated story for a class of young children, on a floor that tracks where they stand.
//!
//! The people and the garden that stirs around them go on from chapter to chapter. All that a
//! chapter decides is in its `Scene`, which is new on each entry.

mod bird;
mod book;
mod bot;
mod calming;
mod comparing;
mod draw;
mod exploring;
mod family;
mod garden;
mod scene;
mod teacher;
#[cfg(test)]
mod tests;

use book::Book;
use firecrest::prelude::*;
use garden::Garden;
use scene::Scene;
use teacher::Command;

const HOW_TO_PLAY: &str = "Listen to the guide, and walk about the garden. At a desk, the mouse or your finger is a child.

Creep up to the little bird slowly, or she will flutter off.

When the guide asks a question, answer aloud. A grown-up marks the answer as right or wrong.";

const CREDITS: &str = "Story, art and music by the Firecrest project. The voice is synthesised with Piper and its model en_US-ljspeech-medium.";

/// How fast keys and sticks walk, and while the bird watches, their share of the speed that scares her.
const WALKING_SPEED: f32 = 260.0;
const CREEPING_SHARE: f32 = 0.6;

/// The whole state of a run.
#[derive(Clone, Serialize, Deserialize)]
pub struct Birds {
    floor: TrackedFloor,
    garden: Garden,
    story: Chapters<Scene>,
    shows_chapters: bool,
}

impl Birds {
    /// The rings around the bird, while approaches are being measured.
    pub fn rings(&self) -> Option<&Rings> {
        self.story.state.calming()?.rings()
    }

    /// The present chapter's number, from 0.
    pub fn chapter(&self) -> u32 {
        self.story.number()
    }
}

impl Game for Birds {
    fn about() -> About {
        About::new("birds", "Birds")
            .summary("Help a lost little bird, in a story that you can walk on")
            .how_to_play(HOW_TO_PLAY)
            .credits(CREDITS)
            .tracked_floor()
            .second_screen()
            .actions(&TrackedFloor::ACTIONS)
            .more_actions(&teacher::ACTIONS)
            .content(content!())
            .prepare(Book::read)
            .theme(draw::THEME)
    }

    fn new(start: &mut Start) -> Self {
        Self {
            floor: TrackedFloor::new(start.screen, vec2(560.0, 470.0), WALKING_SPEED),
            garden: Garden::new(start),
            story: Chapters::new(start),
            shows_chapters: false,
        }
    }

    fn update(&mut self, tick: &mut Tick) {
        let creeping = tick.content.get::<Book>().calming.speed * CREEPING_SHARE;
        self.floor.set_speed(if self.rings().is_some() { creeping } else { WALKING_SPEED });
        self.floor.update(tick);
        let is_speaking = self.story.narrator.line().is_some();
        self.garden.update(tick, self.floor.people(), self.story.state.wind(tick), is_speaking);

        if let Some(Command::ShowChapters(shown)) = tick.command() {
            self.shows_chapters = shown;
        }
        if let Some(jump) = teacher::jump(tick) {
            self.shows_chapters = false;
            self.story.jump(tick, jump);
        } else {
            self.story.state.update(tick, &self.floor, &mut self.story.narrator);
            self.story.update(tick);
        }
        if self.story.is_over() {
            tick.win();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw::draw(self, canvas);
    }

    fn ui(&self, ui: &mut Ui) {
        if !self.floor.has_tracker() {
            teacher::desk_buttons(&self.story, self.shows_chapters, ui);
        }
    }

    fn second_screen(&self, ui: &mut Ui) {
        teacher::tablet(&self.story, ui);
    }

    fn shows_touch_buttons(&self) -> bool {
        false
    }

    fn music(&self, loops: &mut Loops) {
        let Chapters { state, narrator, .. } = &self.story;
        let music = if state.is_hushed() { "music/lullaby" } else { "music/theme" };
        loops.play(music).volume(if narrator.line().is_some() { 0.4 } else { 0.8 });
        narrator.speak(loops);
    }

    fn bot(&self, hands: &mut Hands) {
        bot::play(self, hands);
    }
}
