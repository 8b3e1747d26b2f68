//! What a run sounds like.

use super::Run;
use crate::cue::{Cue, Loops, Voice};
use crate::hearing::{Heard, Listener, Soundscape, Speech};
use crate::{Canvas, DT, Sound};

impl Run {
    /// Brings a soundscape up to date with the latest tick.
    pub fn listen(&self, soundscape: &mut Soundscape) {
        soundscape.loops.clear();
        let mut loops = Loops {
            seat: self.viewer,
            content: &self.content,
            ticks: self.ticks(),
            theme_music: self.about.theme.music,
            voices: &mut soundscape.loops,
            screen: self.about.size,
            listener: None,
            room: 0.0,
            speaking: None,
        };
        self.state.game.music(&mut loops);
        soundscape.room = loops.room;
        soundscape.speech = loops.speaking.filter(|_| !self.is_over()).map(|speaking| Speech {
            speaking,
            sound: self.content.utterance(speaking.line).sound,
            seconds: self.ticks().saturating_sub(speaking.began) as f32 * DT,
        });
        if let Some(listener) = loops.listener {
            soundscape.listener = listener;
        } else if soundscape.frame.is_some()
            || self.sounds().chain(&soundscape.loops).any(|voice| voice.at.is_some())
        {
            let frame = soundscape.frame.get_or_insert_default();
            let mut canvas = Canvas::begin(frame, &self.about, &self.content);
            canvas.seat = self.viewer;
            self.state.game.draw(&mut canvas.at_time(self.ticks(), 0.0));
            soundscape.listener = Listener::of_frame(frame);
        }
    }

    /// From where a sound is heard, for a test: once for each time that the latest tick played it
    /// and each loop of it, loudest first. What is out of range is left out.
    pub fn heard(&self, sound: impl Into<Sound>) -> Vec<Heard> {
        let (index, mut soundscape) =
            (self.content.sound_index(sound.into()), Soundscape::default());
        self.listen(&mut soundscape);
        let mut heard: Vec<_> = (self.sounds().chain(&soundscape.loops))
            .filter(|voice| Some(voice.sound) == index)
            .filter_map(|voice| soundscape.listener.hear(voice))
            .collect();
        heard.sort_by(|a, b| b.gain.total_cmp(&a.gain));
        heard
    }

    /// The text of the line that is being spoken, for a test.
    pub fn line(&self) -> Option<&str> {
        let mut soundscape = Soundscape::default();
        self.listen(&mut soundscape);
        soundscape.speech.map(|speech| self.content.utterance(speech.speaking.line).text.as_str())
    }

    /// The sounds among the latest tick's cues.
    pub fn sounds(&self) -> impl Iterator<Item = &Voice> {
        self.cues().iter().filter_map(Cue::sound)
    }

    /// Whether the latest tick played a sound.
    pub fn played(&self, sound: impl Into<Sound>) -> bool {
        let index = self.content.sound_index(sound.into());
        self.sounds().any(|voice| Some(voice.sound) == index)
    }
}
