//! What `update` asks to be heard and seen, as data.

use crate::hearing::{Listener, Spot};
use crate::math::TAU;
use crate::speech::Speaking;
use crate::{Blend, Clock, Color, Content, Note, Rect, Sound, Sprite};
use arrayvec::ArrayString;
use glam::{Vec2, Vec3};

/// Something that happens once.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cue {
    /// A sound.
    Sound(Voice),
    /// Particles from a place.
    Burst(Particles, Vec2),
    /// Floating words.
    Popup(Popup),
    /// A shake of so many pixels.
    Shake(f32),
    /// A flash of the screen.
    Flash(Color),
    /// A buzz in one of a headset's controllers.
    Buzz(Buzz),
}

/// A buzz in one of a headset's controllers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Buzz {
    /// The left one is 0, and the right 1.
    pub hand: u8,
    /// From 0 to 1.
    pub strength: f32,
    /// How long it lasts.
    pub seconds: f32,
}

impl Cue {
    /// The sound, if it is one.
    pub fn sound(&self) -> Option<&Voice> {
        if let Self::Sound(voice) = self { Some(voice) } else { None }
    }

    pub(crate) fn voice(&mut self) -> Option<&mut Voice> {
        if let Self::Sound(voice) = self { Some(voice) } else { None }
    }
}

/// A sound and how to play it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Voice {
    /// Its index in [`Media::sounds`](crate::media::Media::sounds).
    pub sound: u32,
    /// A factor on its amplitude.
    pub volume: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
    /// A factor on its speed: 2 is an octave higher.
    pub pitch: f32,
    /// The note that an instrument plays.
    pub note: Option<Note>,
    /// Whether only those who play by sound alone hear it.
    pub guide: bool,
    /// Where in the world it comes from. With a place, `pan` does not count.
    pub at: Option<Spot>,
    /// How far from there it carries, if not the usual distance.
    pub range: Option<f32>,
    /// From 0, in the clear, to 1, behind a thick wall.
    pub muffled: f32,
    /// Which of several loops of one sound it is.
    pub id: u32,
}

impl Voice {
    /// A sound as it was recorded, if it exists.
    pub fn new(content: &Content, sound: Sound) -> Option<Self> {
        content.sound_index(sound).map(Self::of_index)
    }

    /// The same, by its index.
    pub const fn of_index(sound: u32) -> Self {
        Self {
            sound,
            volume: 1.0,
            pan: 0.0,
            pitch: 1.0,
            note: None,
            guide: false,
            at: None,
            range: None,
            muffled: 0.0,
            id: 0,
        }
    }

    /// What tells a loop from all others, and stays the same while it plays.
    pub fn source(&self) -> (u32, u32) {
        (self.sound, self.id)
    }
}

/// The pan for a place that is some share of the way across the screen.
pub(crate) fn pan_across(share: f32) -> f32 {
    (share * 1.4 - 0.7).clamp(-1.0, 1.0)
}

/// A sound that was just asked for, and can still be adjusted.
pub struct Playing<'a>(pub(crate) Option<&'a mut Voice>);

impl Playing<'_> {
    /// A factor on its amplitude, from 0 to 4.
    pub fn volume(self, volume: f32) -> Self {
        self.set(volume.clamp(0.0, 4.0), |voice| &mut voice.volume)
    }

    /// From -1, left, to 1, right.
    pub fn pan(self, pan: f32) -> Self {
        self.set(pan.clamp(-1.0, 1.0), |voice| &mut voice.pan)
    }

    /// A factor on its speed, from 1/16 to 16: 2 is an octave higher.
    pub fn pitch(self, pitch: f32) -> Self {
        self.set(pitch.clamp(1.0 / 16.0, 16.0), |voice| &mut voice.pitch)
    }

    /// It comes from a place in the world: a `Vec3`, or a `Vec2` in a 2D game.
    pub fn at(self, position: impl Into<Spot>) -> Self {
        self.with(|voice| voice.at = Some(position.into()))
    }

    /// The distance from its place at which it has faded to nothing. Without this that is
    /// 20 metres in 3D, and the width of the view in 2D.
    pub fn range(self, distance: f32) -> Self {
        self.set(distance.clamp(0.0, f32::MAX), |voice| voice.range.insert(0.0))
    }

    /// How much stands in its way: from 0, nothing, to 1, a thick wall.
    pub fn muffled(self, amount: f32) -> Self {
        self.set(amount.clamp(0.0, 1.0), |voice| &mut voice.muffled)
    }

    /// Tells apart several loops of one sound. Give each source a number that it keeps.
    pub fn id(self, id: u32) -> Self {
        self.with(|voice| voice.id = id)
    }

    /// Only those who play by sound alone hear it: it stands in for something that others see.
    pub fn guide(self) -> Self {
        self.with(|voice| voice.guide = true)
    }

    /// The same, for something that lies in a direction: it comes from that side, and is higher when
    /// that is above. At 1 along an axis it is all the way to the side, or an octave off.
    pub fn guide_to(self, way: Vec2) -> Self {
        self.pan(way.x).pitch(crate::math::pow(2.0, -way.y.clamp(-1.0, 1.0))).guide()
    }

    fn set(self, value: f32, field: fn(&mut Voice) -> &mut f32) -> Self {
        if value.is_nan() { self } else { self.with(|voice| *field(voice) = value) }
    }

    fn with(mut self, change: impl FnOnce(&mut Voice)) -> Self {
        if let Some(voice) = &mut self.0 {
            change(voice);
        }
        self
    }
}

/// The music and looping sounds that should be playing, and where they are heard from.
/// What is no longer named fades out.
pub struct Loops<'a> {
    /// The seat that listens.
    pub seat: u8,
    pub(crate) content: &'a Content,
    pub(crate) ticks: u32,
    pub(crate) theme_music: Option<Sound>,
    pub(crate) voices: &'a mut Vec<Voice>,
    pub(crate) screen: Vec2,
    pub(crate) listener: Option<Listener>,
    pub(crate) room: f32,
    pub(crate) speaking: Option<Speaking>,
}

impl Loops<'_> {
    /// Starts a sound looping, or keeps it going. Named twice with one [`id`](Playing::id), it
    /// plays once, as the last says.
    pub fn play(&mut self, sound: impl Into<Sound>) -> Playing<'_> {
        let Some(voice) = Voice::new(self.content, sound.into()) else { return Playing(None) };
        self.voices.push(voice);
        Playing(self.voices.last_mut())
    }

    /// Has a line heard, and shown as a subtitle. It stops as soon as it is no longer named.
    pub fn speak(&mut self, speaking: Speaking) {
        self.speaking = Some(speaking);
    }

    /// Hears a 3D world from here, instead of from the camera.
    pub fn listen_from(&mut self, position: Vec3, forward: Vec3) {
        self.listener = Some(Listener::new(position, forward));
    }

    /// Hears a 2D world from here, instead of from the middle of the view.
    pub fn listen_at(&mut self, position: Vec2) {
        self.listener = Some(Listener::of_view(Rect::centered(position, self.screen)));
    }

    /// Sounds that have a place echo as in a room so many metres across: 3 is a passage, and 30
    /// a great hall. Without this there is no reverb.
    pub fn room(&mut self, metres: f32) {
        self.room = metres;
    }
}

impl Clock for Loops<'_> {
    fn ticks(&self) -> u32 {
        self.ticks
    }
}

/// A kind of particle burst. Make one as a constant, from [`Particles::DEFAULT`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Particles {
    /// What each looks like. Without a sprite it is a dot.
    pub sprite: Option<Sprite>,
    /// How many.
    pub count: u16,
    /// Their colour when born, and when they die.
    pub colors: [Color; 2],
    /// Their width when born, and when they die.
    pub sizes: [f32; 2],
    /// The longest that one lives, in seconds. Some live half as long.
    pub seconds: f32,
    /// The fastest that one starts, in units a second. Some start a third as fast.
    pub speed: f32,
    /// The angle that they fly at: 0 is right, and `-PI / 2` is up.
    pub angle: f32,
    /// The width of the fan around that angle.
    pub spread: f32,
    /// Downward acceleration, in units a second squared.
    pub gravity: f32,
    /// How quickly they slow down: 0 is never, and 5 is like smoke.
    pub drag: f32,
    /// The fastest that one turns, in radians a second.
    pub spin: f32,
    /// The layer that they are drawn on, after everything else on it.
    pub layer: i16,
    /// How they combine with what is behind them: [`Blend::Add`] makes them glow.
    pub blend: Blend,
}

impl Particles {
    /// A dozen white dots, in all directions.
    pub const DEFAULT: Self = Self {
        sprite: None,
        count: 12,
        colors: [Color::WHITE; 2],
        sizes: [10.0, 0.0],
        seconds: 0.6,
        speed: 240.0,
        angle: 0.0,
        spread: TAU,
        gravity: 0.0,
        drag: 2.0,
        spin: 0.0,
        layer: 0,
        blend: Blend::Normal,
    };

    /// A dozen of a sprite, in all directions: `Particles { count: 5, ..Particles::of("spark") }`.
    pub const fn of(sprite: &'static str) -> Self {
        Self { sprite: Some(Sprite::named(sprite)), sizes: [24.0, 0.0], ..Self::DEFAULT }
    }

    /// The same burst, so many times as large and as wide.
    pub const fn scaled(self, factor: f32) -> Self {
        let sizes = [self.sizes[0] * factor, self.sizes[1] * factor];
        Self { sizes, speed: self.speed * factor, gravity: self.gravity * factor, ..self }
    }

    /// The same burst, tinted.
    pub fn tinted(self, tint: Color) -> Self {
        Self { colors: self.colors.map(|color| color.tinted(tint)), ..self }
    }
}

/// A few words that float up and fade.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Popup {
    pub(crate) text: ArrayString<32>,
    pub(crate) at: Vec2,
    pub(crate) color: Color,
}
