//! The sizes, timing and shapes of sprites.

use crate::Rect;
use glam::Vec2;
use serde::Serialize;

/// The size of one picture, in game units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Frame {
    /// Width and height.
    pub size: Vec2,
    /// The point, from the top-left corner, that is put on the position where it is drawn.
    pub pivot: Vec2,
}

impl Frame {
    /// With its pivot in the middle.
    pub fn centered(size: Vec2) -> Self {
        Self { size, pivot: size / 2.0 }
    }

    /// How far it extends from its pivot along either axis.
    pub(crate) fn reach(&self) -> f32 {
        self.pivot.abs().max((self.size - self.pivot).abs()).max_element()
    }
}

/// Frames shown one after another. A still picture has one.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Animation {
    /// Numbers from [`add_frame`](crate::Content::add_frame). They depend on what else is loaded, so are not hashed.
    #[serde(skip)]
    pub frames: Vec<u32>,
    /// The second at which each frame ends.
    pub ends: Vec<f32>,
    /// Whether it stops on its last frame instead of repeating.
    pub once: bool,
    /// The nine frames of a stretchable panel, row by row.
    #[serde(skip)]
    pub slices: Option<[u32; 9]>,
    /// Named rectangles, each with its place in every frame that has it, measured from the pivot.
    pub areas: Vec<(String, Vec<Option<Rect>>)>,
}

impl Animation {
    /// One frame.
    pub fn still(frame: u32) -> Self {
        Self::timed([(frame, 0.0)])
    }

    /// Frames, each with the seconds for which it shows.
    pub fn timed(frames: impl IntoIterator<Item = (u32, f32)>) -> Self {
        let mut animation = Self::default();
        for (frame, seconds) in frames {
            animation.frames.push(frame);
            animation.ends.push(animation.seconds() + seconds);
        }
        animation
    }

    /// The length of one pass.
    pub fn seconds(&self) -> f32 {
        self.ends.last().copied().unwrap_or(0.0)
    }

    /// The frame that shows after some seconds.
    pub fn frame_at(&self, seconds: f32) -> u32 {
        self.frames[self.index_at(seconds)]
    }

    /// Which of its frames that is, counting from 0.
    pub(crate) fn index_at(&self, seconds: f32) -> usize {
        let time = if self.once { seconds } else { seconds.rem_euclid(self.seconds()) };
        let index = self.ends.partition_point(|&end| end <= time);
        index.min(self.frames.len() - 1)
    }
}

/// The edge of a sprite's solid pixels, measured from its pivot.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Outline {
    /// One for each separate part, and for each hole.
    pub polygons: Vec<Vec<Vec2>>,
    /// The rectangle around them.
    pub bounds: Rect,
}
