//! Reads a sound's samples at any speed.

use crate::BLOCK;
use firecrest_core::media::Samples;

/// The most of a sound's frames that go by in one frame of the mix.
const FASTEST: usize = 63;

/// The stretch of one channel that a block is made from.
pub(crate) type Span = [f32; BLOCK * (FASTEST + 1)];

/// Places are counted in parts of a frame, this many to each, so that they add up exactly.
const FRAME: u64 = 1 << 32;

pub(crate) struct Reader {
    pub loops: bool,
    place: u64,
    step: u64,
}

impl Reader {
    /// `start` is the share of the sound to skip.
    pub fn new(samples: &Samples, loops: bool, start: f32) -> Self {
        Self { loops, place: (samples.frames.len() as f32 * start) as u64 * FRAME, step: FRAME }
    }

    /// Sets how many of the sound's frames go by in one of the mix.
    pub fn set_speed(&mut self, speed: f64) {
        self.step = (speed.min(FASTEST as f64) * FRAME as f64 + 0.5) as u64;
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
            return self.copy(&samples.frames, first, channel, block);
        }
        let length = ((part + self.step * block.len() as u64) / FRAME) as usize + 4;
        self.copy(&samples.frames, first - 1, channel, &mut span[..length]);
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
            if self.loops && !(0..frames.len() as isize).contains(&from) {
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
        let end = samples.frames.len().max(1) as u64 * FRAME;
        self.place += self.step * frames as u64;
        if self.loops && self.place >= end {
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
