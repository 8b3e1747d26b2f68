//! Makes a synthesiser's line fit for a game: without silence around it, at one loudness, and small.

use crate::{Made, level, vorbis};

/// Quieter than this, beside its peak, is silence.
const SILENCE: f32 = 0.01;

/// What is kept of the silence on each side, since a breath or a soft letter may be in it.
const MARGIN_SECONDS: f32 = 0.06;

/// From one channel at a rate of 8 to 96 kHz. Gives nothing if that is silent.
pub fn line(samples: &[f32], rate: u32) -> Option<Made> {
    let floor = level::peak(samples) * SILENCE;
    let is_heard = |sample: &f32| sample.abs() > floor;
    let (first, last) =
        samples.iter().position(is_heard).zip(samples.iter().rposition(is_heard))?;
    let margin = (MARGIN_SECONDS * rate as f32) as usize;
    let mut samples =
        samples[first.saturating_sub(margin)..samples.len().min(last + margin)].to_vec();
    let (loudness, seconds) =
        (level::speech(&mut samples, rate), samples.len() as f32 / rate as f32);
    let bytes = vorbis::encode(vec![samples], rate, vorbis::SPEECH_QUALITY, false, 0).ok()?;
    Some(Made { bytes, seconds, loudness })
}
