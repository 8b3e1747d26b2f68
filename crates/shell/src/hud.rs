//! What is shown over a running game: its widgets, announcements and captions.

use crate::Settings;
use crate::session::Session;
use arrayvec::ArrayVec;
use firecrest_assets::Loaded;
use firecrest_core::cue::Voice;
use firecrest_core::hearing::{Listener, Soundscape, Speech};
use firecrest_core::screen::Letterbox;
use firecrest_core::{About, Anchor, Canvas, Rect, Senses, UVec2, Ui, Vec2, vec2};
use firecrest_render::Typesetter;
use firecrest_ui::{Tools, Widgets};

/// Menus have at least this much room at the normal text size, whatever the window's shape.
const LEAST_ROOM: Vec2 = vec2(430.0, 540.0);

/// However large the text is, since a slider needs it.
const LEAST_WIDTH: f32 = 260.0;

const CAPTION_SECONDS: f32 = 1.6;
const MOST_CAPTIONS: usize = 5;

/// How a window is measured.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    /// Physical pixels for each unit of the menus.
    pub scale: f32,
    /// The whole window, and the game's screen in it, in those units.
    pub window: Rect,
    /// See `window`.
    pub game: Rect,
    /// Where the game's screen is, in physical pixels.
    pub letterbox: Letterbox,
}

impl Space {
    /// For a window of a size in physical pixels.
    pub fn new(size: UVec2, about: &About, settings: &Settings) -> Self {
        let (size, letterbox) =
            (size.max(UVec2::ONE).as_vec2(), Letterbox::new(about.size, size, about.filter));
        let scale = (size / LEAST_ROOM).min_element() * settings.text_scale();
        let scale = scale.min(size.x / LEAST_WIDTH);
        let game =
            Rect::at(letterbox.corner.as_vec2(), letterbox.size.as_vec2()).scaled(1.0 / scale);
        Self { scale, window: Rect::at(Vec2::ZERO, size / scale), game, letterbox }
    }

    /// The same, with a window that ends above the game's [footer](firecrest_core::Theme::footer).
    pub fn above_footer(mut self, about: &About) -> Self {
        if about.theme.footer > 0.0 {
            let share = about.theme.footer / about.size.y;
            self.window.max.y = self.game.max.y - self.game.size().y * share;
        }
        self
    }
}

/// The layer between a game and its menus.
pub struct Hud {
    /// The game's own widgets.
    pub widgets: Widgets,
    pub(crate) typesetter: Typesetter,
    loaded: Loaded,
    notes: Widgets,
    /// Each with the seconds that it has left, oldest first.
    captions: ArrayVec<(Voice, f32), MOST_CAPTIONS>,
    /// The sources of the loops that are within earshot.
    loops: Vec<(u32, u32)>,
    listener: Listener,
    speech: Option<Speech>,
    announcement: String,
    announcement_seconds: f32,
    announcements: u32,
}

impl Hud {
    /// For a game's content.
    pub fn new(loaded: &Loaded) -> Self {
        Self {
            widgets: Widgets::default(),
            typesetter: Typesetter::new(&loaded.media),
            loaded: loaded.clone(),
            notes: Widgets::default(),
            captions: ArrayVec::new(),
            loops: Vec::with_capacity(64),
            listener: Listener::default(),
            speech: None,
            announcement: String::with_capacity(512),
            announcement_seconds: 0.0,
            announcements: 0,
        }
    }

    /// Forgets the last run.
    pub fn clear(&mut self) {
        self.widgets.reset(None);
        self.captions.clear();
        self.loops.clear();
        (self.speech, self.announcement_seconds) = (None, 0.0);
    }

    /// Takes in what the latest tick played and announced. Gives what it announced.
    pub fn hear(&mut self, session: &mut Session, senses: Senses) -> Option<&str> {
        session.soundscape(senses);
        self.hear_all(
            session.latest_soundscape(),
            session.sounds(senses),
            session.run.announcements_for(senses),
        )
    }

    /// The same, from its parts.
    pub fn hear_all<'a>(
        &mut self,
        soundscape: &Soundscape,
        sounds: impl Iterator<Item = Voice>,
        mut announced: impl Iterator<Item = &'a str>,
    ) -> Option<&str> {
        (self.listener, self.speech) = (soundscape.listener, soundscape.speech);
        sounds.for_each(|voice| self.caption(voice));
        self.hear_loops(&soundscape.loops);
        self.announce(announced.next()?);
        announced.for_each(|more| self.announcement.extend(["\n", more]));
        self.announcement_seconds = reading_seconds(&self.announcement);
        Some(&self.announcement)
    }

    /// The line that is shown as a subtitle.
    pub fn speech(&self) -> Option<Speech> {
        self.speech
    }

    /// Takes that away.
    pub fn hush(&mut self) {
        self.speech = None;
    }

    /// Gives a caption to each loop that has just begun, or come within earshot.
    pub fn hear_loops(&mut self, loops: &[Voice]) {
        for &voice in loops {
            if !self.loops.contains(&voice.source()) {
                self.caption(voice);
            }
        }
        self.loops.clear();
        let audible = loops.iter().filter(|voice| self.listener.hear(voice).is_some());
        self.loops.extend(audible.map(Voice::source));
    }

    /// Shows something for long enough to read it.
    pub fn announce(&mut self, text: &str) {
        text.clone_into(&mut self.announcement);
        (self.announcement_seconds, self.announcements) =
            (reading_seconds(text), self.announcements + 1);
    }

    /// How many announcements there have been, and the latest.
    pub fn announcement(&self) -> (u32, &str) {
        (self.announcements, &self.announcement)
    }

    /// A sound that comes again from the same side keeps its line, so that the list stays calm.
    /// So does an instrument, from any side.
    fn caption(&mut self, voice: Voice) {
        let Some(way) = arrow(&self.listener, &voice) else { return };
        match self.captions.iter_mut().find(|(other, _)| {
            other.sound == voice.sound
                && (voice.note.is_some() || arrow(&self.listener, other) == Some(way))
        }) {
            Some(caption) => *caption = (voice, CAPTION_SECONDS),
            None => {
                if self.captions.is_full() {
                    self.captions.remove(0);
                }
                self.captions.push((voice, CAPTION_SECONDS));
            }
        }
    }

    /// Lets time pass.
    pub fn advance(&mut self, seconds: f32) {
        self.announcement_seconds -= seconds;
        self.captions.retain(|(_, left)| {
            *left -= seconds;
            *left > 0.0
        });
        self.widgets.advance(seconds);
    }

    /// Lays out the game's widgets, if they are to be shown.
    pub fn show_widgets(
        &mut self,
        session: &Session,
        shown: bool,
        space: &Space,
        settings: &Settings,
    ) {
        let run = &session.run;
        let look = settings.look(&run.about, space.game);
        let mut tools =
            Tools { content: &run.content, wording: &run.wording, ruler: &mut self.typesetter };
        self.widgets.show(look, &mut tools, |tree| {
            if shown { run.ui(tree) } else { drop(Ui::new(tree, &run.content, &run.wording, 0)) }
        });
    }

    /// Lays out the captions and the announcement, with more notes beneath them.
    pub fn show_notes(
        &mut self,
        session: &Session,
        space: &Space,
        settings: &Settings,
        more: impl FnOnce(&mut Ui),
    ) {
        let run = &session.run;
        let look = settings.look(&run.about, space.window);
        let mut tools =
            Tools { content: &run.content, wording: &run.wording, ruler: &mut self.typesetter };
        self.notes.show(look, &mut tools, |tree| {
            let ui = &mut Ui::new(tree, &run.content, &run.wording, 0);
            for (voice, _) in self.captions.iter().filter(|_| settings.shows_captions()) {
                let caption = self.loaded.media.sounds[voice.sound as usize].caption.as_str();
                if let Some(way) = arrow(&self.listener, voice) {
                    ui.note(caption).size(15.0).pointing(way).at(Anchor::Right);
                }
            }
            if self.announcement_seconds > 0.0 {
                let size = if space.window.size().x < space.window.size().y { 17.0 } else { 22.0 };
                ui.note(&self.announcement).size(size).at(Anchor::Bottom);
            }
            if let Some(speech) = self.speech {
                let subtitle = run.content.utterance(speech.speaking.line).text.as_str();
                ui.note(subtitle).size(19.0).at(Anchor::Bottom);
            }
            more(ui);
        });
    }

    /// The captions, the announcement and other notes, as they were last laid out.
    pub fn notes(&self) -> &Widgets {
        &self.notes
    }

    /// Draws the game's widgets, and the notes over them.
    pub fn paint(&self, canvas: &mut Canvas) {
        self.widgets.paint(canvas);
        self.notes.paint(canvas);
    }
}

/// A sound that is out of range has no caption.
fn arrow(listener: &Listener, voice: &Voice) -> Option<Vec2> {
    listener.hear(voice).map(|heard| heard.arrow())
}

fn reading_seconds(text: &str) -> f32 {
    2.0 + text.len() as f32 / 14.0
}
