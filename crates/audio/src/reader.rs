//! Reads a sound's samples at any speed.

use crate::BLOCK;
use firecrest_core::media::{Feed, Samples};

/// The most of a sound's frames that go by in one frame of the mix.
const FASTEST: usize = 63;

/// The stretch of one channel that a block is made from.
pub(crate) type Span = [f32; BLOCK * (FASTEST + 1)];

/// Places are counted in parts of a frame, this many to each, so that they add up exactly.
const FRAME: u64 = 1 << 32;

/// A stream's frames are let go once so many have been played.
const SPENT_FRAMES: u64 = 4096;

/// What decodes a stream, and the frames that it has given lately. Places count from the first of those.
type Flow = (Box<dyn Feed>, Vec<[f32; 2]>);

pub(crate) struct Reader {
    pub loops: bool,
    place: u64,
    step: u64,
    stream: Option<Flow>,
}

impl Reader {
    /// `start` is the share of the sound to skip, unless it is a stream.
    pub fn new(samples: &Samples, loops: bool, start: f32) -> Self {
        let stream = samples.stream.as_ref().map(|stream| (stream.open(loops), Vec::new()));
        Self {
            loops,
            place: (samples.frames.len() as f32 * start) as u64 * FRAME,
            step: FRAME,
            stream,
        }
    }

    pub fn skip(&mut self, frames: u64) {
        self.place += frames * FRAME;
    }

    fn frames<'a>(&'a self, samples: &'a Samples) -> &'a [[f32; 2]] {
        self.stream.as_ref().map_or(&samples.frames, |stream| &stream.1)
    }

    /// A stream goes round by itself.
    fn wraps(&self) -> bool {
        self.loops && self.stream.is_none()
    }

    /// Readies a block, in each of whose frames `speed` of the sound's go by.
    pub fn begin_block(&mut self, speed: f64) {
        self.step = (speed.min(FASTEST as f64) * FRAME as f64 + 0.5) as u64;
        let Some((feed, frames)) = &mut self.stream else { return };
        // One frame before the place is still needed for the curve.
        while self.place / FRAME > SPENT_FRAMES && frames.len() as u64 >= SPENT_FRAMES {
            frames.drain(..SPENT_FRAMES as usize);
            self.place -= SPENT_FRAMES * FRAME;
        }
        let needed = ((self.place + self.step * BLOCK as u64) / FRAME) as usize + 4;
        while frames.len() < needed && feed.more(frames) {}
    }

    /// Fills a block with one channel, without moving on.
    pub fn read(
        &self,
        samples: &Samples,
        channel: impl Fn([f32; 2]) -> f32,
        span: &mut Span,
        block: &mut [f32],
    ) {
        let (first, part) = ((self.place / FRAME) as isize, self.place % FRAME);
        if part == 0 && self.step == FRAME {
            return self.copy(self.frames(samples), first, channel, block);
        }
        let length = ((part + self.step * block.len() as u64) / FRAME) as usize + 4;
        self.copy(self.frames(samples), first - 1, channel, &mut span[..length]);
        // Gathering first leaves a loop of plain arithmetic, which the compiler vectorises.
        let (mut points, mut parts) = ([[0.0; 4]; BLOCK], [0; BLOCK]);
        let mut place = part;
        for (points, part) in points.iter_mut().zip(&mut parts).take(block.len()) {
            points.copy_from_slice(&span[(place / FRAME) as usize..][..4]);
            *part = (place as u32 >> 8) as i32;
            place += self.step;
        }
        for ((sample, points), part) in block.iter_mut().zip(&points).zip(&parts) {
            *sample = hermite(*points, *part as f32 / (1 << 24) as f32);
        }
    }

    /// Beyond its ends a loop goes round, and any other sound is silent.
    fn copy(
        &self,
        frames: &[[f32; 2]],
        mut from: isize,
        channel: impl Fn([f32; 2]) -> f32,
        mut into: &mut [f32],
    ) {
        while !into.is_empty() {
            if self.wraps() && !(0..frames.len() as isize).contains(&from) {
                from = from.rem_euclid(frames.len().max(1) as isize);
            }
            let rest = frames.get(from as usize..).unwrap_or_default();
            let count = if rest.is_empty() {
                into[0] = 0.0;
                1
            } else {
                into.iter_mut().zip(rest).for_each(|(sample, &frame)| *sample = channel(frame));
                rest.len().min(into.len())
            };
            (from, into) = (from + count as isize, &mut into[count..]);
        }
    }

    /// Moves on, and gives whether the sound lasts, with `tail` frames of the mix after its end.
    pub fn advance(&mut self, samples: &Samples, frames: usize, tail: usize) -> bool {
        let end = self.frames(samples).len().max(1) as u64 * FRAME;
        self.place += self.step * frames as u64;
        if self.wraps() && self.place >= end {
            self.place %= end;
        }
        self.place < end + self.step * tail as u64
    }
}

/// The curve through four samples, a share of the way from the second to the third.
fn hermite([a, b, c, d]: [f32; 4], t: f32) -> f32 {
    let cubic = 3.0 * (b - c) + d - a;
    let square = 2.0 * a - 5.0 * b + 4.0 * c - d;
    b + 0.5 * t * (c - a + t * (square + t * cubic))
}
