//! What a player has chosen, for all the games of a program.

use firecrest_audio::Mixer;
use firecrest_core::media::Group;
use firecrest_core::{About, Color, Comfort, Rect, Senses, Theme};
use firecrest_ui::Look;
use serde::{Deserialize, Serialize};

pub(crate) const RECORD: &str = "settings.json";
pub(crate) const TEXT_SIZES: [u8; 4] = [100, 125, 150, 200];
pub(crate) const SPEEDS: [u8; 4] = [100, 75, 50, 25];

/// How much is spoken, for a player who can hear and see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it")]
pub enum Speech {
    Off,
    Announcements,
    Everything,
}

/// The options. Volumes, the text size and the speed are percentages.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[expect(missing_docs, reason = "each is named as in the options")]
pub struct Settings {
    pub volume: u8,
    pub music: u8,
    pub effects: u8,
    pub voices: u8,
    pub fullscreen: bool,
    pub text_size: u8,
    pub reduced_motion: bool,
    pub reduced_flashing: bool,
    pub reading_mode: bool,
    pub captions: bool,
    pub senses: Senses,
    pub speech: Speech,
    pub speed: u8,
    pub swap_touch_sides: bool,
    pub shows_connection: bool,
    /// A tag such as `nl`, or empty for the system's.
    pub language: String,
    pub name: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 100,
            music: (firecrest_audio::DEFAULT_VOLUMES[Group::Music as usize] * 100.0).round() as u8,
            effects: 100,
            voices: 100,
            fullscreen: false,
            text_size: 100,
            reduced_motion: false,
            reduced_flashing: false,
            reading_mode: false,
            captions: false,
            senses: Senses::Both,
            speech: Speech::Announcements,
            speed: 100,
            swap_touch_sides: false,
            shows_connection: false,
            language: String::new(),
            name: String::new(),
        }
    }
}

impl Settings {
    /// The look of menus. The reading mode has its own: dark grey on cream, with no ornament.
    pub fn theme(&self, own: Theme) -> Theme {
        let (panel, text, accent) =
            (Color::hex(0xf4ecd8), Color::hex(0x3d3833), Color::hex(0x2f5d6b));
        if self.reading_mode {
            Theme { panel, text, accent, panel_sprite: None, ..own }
        } else {
            own
        }
    }

    /// What they ask of the picture.
    pub fn comfort(&self) -> Comfort {
        Comfort {
            reduced_motion: self.reduced_motion,
            reduced_flashing: self.reduced_flashing,
            reading: self.reading_mode,
        }
    }

    pub(crate) fn look(&self, about: &About, area: Rect) -> Look {
        Look { theme: self.theme(about.theme), filter: about.filter, comfort: self.comfort(), area }
    }

    pub(crate) fn text_scale(&self) -> f32 {
        f32::from(self.text_size.clamp(100, 200)) / 100.0
    }

    pub(crate) fn shows_captions(&self) -> bool {
        self.captions || self.senses == Senses::Sight
    }

    pub(crate) fn spoken(&self) -> Speech {
        match self.senses {
            Senses::Both => self.speech,
            Senses::Sound => Speech::Everything,
            Senses::Sight => Speech::Off,
        }
    }

    /// Turns a mixer's groups up or down. For a player by sight alone, all are silent.
    pub fn set_volumes(&self, mixer: &mut Mixer) {
        let all = if self.senses == Senses::Sight { 0.0 } else { f32::from(self.volume) / 100.0 };
        for (group, own) in [
            (Group::Music, self.music),
            (Group::Effects, self.effects),
            (Group::Voice, self.voices),
        ] {
            mixer.set_volume(group, all * f32::from(own) / 100.0);
        }
    }
}
