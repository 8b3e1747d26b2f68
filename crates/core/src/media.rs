//! Pixels, samples and fonts: the part of a game's files that its rules never see.

use crate::model::ModelData;
use crate::{Fault, Note, Rect};
use glam::{UVec2, Vec2};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::Arc;

/// Everything that the renderer and the mixer need.
#[derive(Default)]
pub struct Media {
    /// Where the pixels of each of the content's frames come from, by frame number.
    pub frames: Vec<Cutout>,
    /// Sounds and music.
    pub sounds: Vec<SoundData>,
    /// The maker's fonts.
    pub fonts: Vec<FontData>,
    /// Models from glTF files.
    pub models: Vec<Arc<ModelData>>,
    /// What the files hold that is left out, for `view` and `check` to tell.
    pub omissions: Vec<Fault>,
    /// The maker's shaders.
    pub shaders: Vec<ShaderData>,
    /// The text of the game's Fluent files, by language tag.
    pub languages: BTreeMap<String, String>,
}

/// Rows of RGBA pixels, top first, with the colour already multiplied by the opacity.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pixels {
    /// Width and height.
    pub size: UVec2,
    /// One entry for each pixel.
    pub rgba: Vec<[u8; 4]>,
}

impl Pixels {
    /// From a function of each pixel's column and row.
    pub fn from_fn(size: UVec2, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Self {
        let mut rgba = Vec::with_capacity(size.x as usize * size.y as usize);
        for y in 0..size.y {
            rgba.extend((0..size.x).map(|x| pixel(x, y)));
        }
        Self { size, rgba }
    }

    /// The pixel in a column and row.
    #[inline]
    pub fn at(&self, x: u32, y: u32) -> [u8; 4] {
        self.rgba[y as usize * self.size.x as usize + x as usize]
    }

    /// A copy of a part that lies inside.
    pub fn cropped(&self, corner: UVec2, size: UVec2) -> Self {
        Self::from_fn(size, |x, y| self.at(corner.x + x, corner.y + y))
    }
}

/// A drawing that can be painted at any size.
pub trait Drawing: Send + Sync {
    /// Paints `area` of the drawing so that it fills `size` pixels.
    fn paint(&self, area: Rect, size: UVec2) -> Pixels;
}

/// A whole picture file.
#[derive(Clone)]
pub enum Picture {
    /// A still picture, or one frame of an animated one.
    Pixels(Arc<Pixels>),
    /// An SVG.
    Drawing(Arc<dyn Drawing>),
}

/// The part of a picture that one frame shows.
#[derive(Clone)]
pub struct Cutout {
    /// The picture.
    pub picture: Picture,
    /// The part, in the picture's own pixels. It lies inside the picture.
    pub area: Rect,
}

impl Cutout {
    /// Its pixels. A drawing is painted at `drawing_size`; a PNG keeps its own size.
    pub fn pixels(&self, drawing_size: UVec2) -> Pixels {
        match &self.picture {
            Picture::Pixels(pixels) => {
                pixels.cropped(self.area.min.as_uvec2(), self.area.size().as_uvec2())
            }
            Picture::Drawing(drawing) => drawing.paint(self.area, drawing_size.max(UVec2::ONE)),
        }
    }
}

/// Sounds that share a volume setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Group {
    /// Everything in the `music` folder.
    Music,
    /// Everything in the `voice` folder.
    Voice,
    /// All other sounds.
    Effects,
}

/// One recording.
#[derive(Clone)]
pub struct Samples {
    /// Frames a second.
    pub rate: u32,
    /// Left and right, from -1 to 1. Empty if there is a stream.
    pub frames: Vec<[f32; 2]>,
    /// Where a long one's frames come from as it plays.
    pub stream: Option<Arc<dyn Stream>>,
}

impl Samples {
    /// How many frames it has.
    pub fn length(&self) -> usize {
        self.stream.as_ref().map_or(self.frames.len(), |stream| stream.length())
    }
}

/// A sound that stays compressed until it plays.
pub trait Stream: Send + Sync {
    /// How many frames it has.
    fn length(&self) -> usize;

    /// Begins to decode it. A loop never ends.
    fn open(&self, loops: bool) -> Box<dyn Feed>;
}

/// A sound that is being decoded.
pub trait Feed: Send {
    /// Adds its next few frames, or gives false at its end.
    fn more(&mut self, frames: &mut Vec<[f32; 2]>) -> bool;
}

/// One named sound.
#[derive(Clone)]
pub struct SoundData {
    /// Its name in the content.
    pub name: String,
    /// None in a game that was loaded muted. Each play picks one, but never the one before.
    pub variations: Vec<Samples>,
    /// For an instrument, the note of each variation, lowest first.
    pub notes: Vec<Note>,
    /// What it says to a player who cannot hear it.
    pub caption: String,
    /// Its volume group.
    pub group: Group,
    /// A factor on its amplitude.
    pub volume: f32,
    /// How far each play's speed may stray: 0.05 is five percent either way.
    pub pitch_spread: f32,
}

/// A maker's shader. It is checked when it is first drawn with.
#[derive(Clone)]
pub struct ShaderData {
    /// What to call it in a message.
    pub file: String,
    /// Its WGSL, or why that cannot be read.
    pub source: Result<String, Fault>,
}

/// A maker's font.
#[derive(Clone)]
pub enum FontData {
    /// The bytes of a TTF or OTF file.
    Outline(Arc<Vec<u8>>),
    /// Letters cut from a picture.
    Bitmap(BitmapFont),
}

/// A font whose letters are frames. Lengths are in its own pixels.
#[derive(Clone, Debug, Default)]
pub struct BitmapFont {
    /// The text size at which it is drawn one to one.
    pub size: f32,
    /// From one line to the next.
    pub line_height: f32,
    /// Its letters.
    pub letters: BTreeMap<char, BitmapLetter>,
    /// Extra distance between pairs of letters.
    pub kerning: BTreeMap<(char, char), f32>,
}

/// One letter of a [`BitmapFont`].
#[derive(Clone, Copy, Debug)]
pub struct BitmapLetter {
    /// Its frame, whose pivot is the top-left corner. A space has none.
    pub frame: Option<u32>,
    /// From the pen, at the top of the line, to that corner.
    pub offset: Vec2,
    /// How far the pen moves on.
    pub advance: f32,
}
