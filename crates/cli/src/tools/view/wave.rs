//! A sound on the easel.

use super::easel::{INK, Subject};
use firecrest_core::media::SoundData;
use firecrest_core::{Canvas, Color, Rect, Sound, Vec2};

const COLUMNS: usize = 1152;
const HEIGHT: f32 = 240.0;

/// A sound of more seconds than this is played as a loop, which can be stopped.
const LONG: f32 = 8.0;

pub struct Wave {
    sound: Sound,
    rate: u32,
    seconds: f32,
    /// For each column and side, the lowest and the highest sample.
    peaks: Vec<[[f32; 2]; 2]>,
}

impl Wave {
    pub fn new(sound: &SoundData) -> Self {
        let samples = &sound.variations[0];
        let (length, mut peaks, mut place) =
            (samples.length() as u64, vec![[[0.0f32; 2]; 2]; COLUMNS], 0);
        let (mut frames, mut feed) =
            (samples.frames.clone(), samples.stream.as_ref().map(|stream| stream.open(false)));
        while !frames.is_empty() || feed.as_mut().is_some_and(|feed| feed.more(&mut frames)) {
            for frame in frames.drain(..) {
                for ([low, high], sample) in
                    peaks[(place * COLUMNS as u64 / length) as usize].iter_mut().zip(frame)
                {
                    (*low, *high) = (low.min(sample), high.max(sample));
                }
                place += 1;
            }
        }
        Self {
            sound: Sound::find(&sound.name),
            rate: samples.rate,
            seconds: length as f32 / samples.rate as f32,
            peaks,
        }
    }
}

impl Subject for Wave {
    fn area(&self) -> Rect {
        Rect::new(0.0, 0.0, COLUMNS as f32, 2.0 * HEIGHT)
    }

    fn draw(&self, canvas: &mut Canvas, seconds: f32) {
        for (x, sides) in self.peaks.iter().enumerate() {
            for (side, peaks) in sides.iter().enumerate() {
                let [bottom, top] = peaks
                    .map(|sample| (side as f32 + 0.5 - sample.clamp(-1.0, 1.0) / 2.0) * HEIGHT);
                canvas.rect(
                    Rect::new(x as f32, top, 1.0, (bottom - top).max(1.0)),
                    Color::hex(0x6fd3ff),
                );
            }
        }
        let share = if self.seconds > LONG {
            (seconds / self.seconds).fract()
        } else {
            seconds / self.seconds
        };
        if share > 0.0 && share < 1.0 {
            canvas.rect(Rect::new(share * COLUMNS as f32, 0.0, 2.0, 2.0 * HEIGHT), INK);
        }
    }

    fn describe(&self, point: Vec2) -> String {
        let at = (point.x / COLUMNS as f32).clamp(0.0, 1.0) * self.seconds;
        format!("{} Hz   at {at:.2} of {:.2} s", self.rate, self.seconds)
    }

    fn sound(&self) -> Option<(Sound, bool)> {
        Some((self.sound, self.seconds > LONG))
    }
}
