//! Sets how loud music and effects are, by measuring them as EBU R 128 does.

use crate::{RATE, music, samples_in};
use ebur128::{EbuR128, Mode};
use fundsp::math::{amp_db, db_amp, smooth3};
use fundsp::prelude32::{highpass_hz, limiter_stereo, lowpass_hz};
use std::ops::RangeInclusive;

/// In LUFS: all music, and the loudest moment of an effect at level 0.
const LOUDNESS: f32 = -18.0;
/// At the default volumes, music and one effect on the far side stay under the mixer's limit.
const MUSIC_PEAK: f32 = 0.6;
const EFFECT_PEAK: f32 = 0.4;
const MOMENT_MILLISECONDS: u32 = 100;

/// The decibels that a `level` may be.
pub const RANGE: RangeInclusive<f32> = -24.0..=6.0;

fn meter(channels: usize, mode: Mode) -> EbuR128 {
    EbuR128::new(channels as u32, RATE, mode).expect("the rate and channels are in range")
}

pub fn loudness(channels: &[&[f32]]) -> f32 {
    let mut meter = meter(channels.len(), Mode::I);
    let measured = meter.add_frames_planar_f32(channels).and_then(|()| meter.loudness_global());
    measured.expect("the channels are equally long") as f32
}

/// The loudest moment of a sound that is played on both speakers.
fn loudest_moment(samples: &[f32]) -> f32 {
    let mut meter = meter(2, Mode::M);
    let moments = samples.chunks(samples_in(0.01)).map(|chunk| {
        let added = meter.add_frames_planar_f32(&[chunk, chunk]);
        added.and_then(|()| meter.loudness_window(MOMENT_MILLISECONDS)).expect("it keeps 400 ms")
    });
    moments.fold(f64::NEG_INFINITY, f64::max) as f32
}

/// Silence stays as it is.
pub fn gain_to(wanted: f32, measured: f32) -> f32 {
    if measured.is_finite() { db_amp(wanted - measured) } else { 1.0 }
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn amplify(samples: &mut [f32], gain: f32) {
    samples.iter_mut().for_each(|sample| *sample *= gain);
}

/// Gives the loudness that it reaches.
pub fn music(channels: &mut [Vec<f32>; 2]) -> f32 {
    let measure = |[left, right]: &[Vec<f32>; 2]| loudness(&[left, right]);
    // The limiter holds peaks a tenth below 1, which leaves room to make up what it takes.
    let gain = gain_to(LOUDNESS, measure(channels)) / MUSIC_PEAK;
    channels.iter_mut().for_each(|channel| amplify(channel, gain));
    music::around(channels, &mut limiter_stereo(0.005, 0.08));
    let measured = measure(channels);
    let highest = peak(&channels[0]).max(peak(&channels[1]));
    let gain = gain_to(LOUDNESS, measured).min(MUSIC_PEAK / highest);
    channels.iter_mut().for_each(|channel| amplify(channel, gain));
    measured + amp_db(gain)
}

/// A line is a little louder than the music. Gives the loudness that it reaches.
pub fn speech(samples: &mut [f32], rate: u32) -> f32 {
    let measure = || {
        let mut meter = EbuR128::new(2, rate, Mode::I).ok()?;
        meter.add_frames_planar_f32(&[samples, samples]).ok()?;
        meter.loudness_global().ok()
    };
    // A line that is too short to measure gets its level from its peak.
    let measured = measure().map_or(f32::NEG_INFINITY, |loudness| loudness as f32);
    let gain = gain_to(LOUDNESS + 2.0, measured).min(MUSIC_PEAK / peak(samples));
    amplify(samples, gain);
    measured + amp_db(gain)
}

/// Removes any offset and silent tail as well. Gives the loudness that it reaches, which is less
/// than was asked where the peak would be too high.
pub fn effect(samples: &mut Vec<f32>, level: f32, loop_seconds: Option<f32>) -> f32 {
    let mut filter = highpass_hz(45.0, 0.7) >> lowpass_hz(12_000.0, 0.7);
    samples.resize(samples.len() + samples_in(0.03), 0.0);
    samples.iter_mut().for_each(|sample| *sample = filter.filter_mono(*sample));
    if let Some(seconds) = loop_seconds {
        let played = std::mem::replace(samples, vec![0.0; samples_in(seconds)]);
        music::add_around(samples, &played, 0, 1.0);
    } else {
        trim(samples);
    }
    let measured = loudest_moment(samples);
    let gain = gain_to(LOUDNESS + level, measured).min(EFFECT_PEAK / peak(samples));
    amplify(samples, gain);
    measured + amp_db(gain)
}

/// Turns an effect down if encoding took its peak a tenth past the limit. Gives the decibels.
pub fn make_up_for(samples: &mut [f32], encoded_peak: f32) -> Option<f32> {
    let gain = (encoded_peak > 1.1 * EFFECT_PEAK).then(|| EFFECT_PEAK / encoded_peak)?;
    amplify(samples, gain);
    Some(amp_db(gain))
}

fn trim(samples: &mut Vec<f32>) {
    let faint = peak(samples) * db_amp(-50.0);
    let fade = samples_in(0.01);
    samples.truncate(samples.iter().rposition(|sample| sample.abs() > faint).unwrap_or(0) + fade);
    for (sample, left) in samples.iter_mut().rev().zip(0..fade) {
        *sample *= smooth3(left as f32 / fade as f32);
    }
    // The encoder smears an attack a little, and that must not fall on the first sample.
    samples.splice(0..0, vec![0.0; samples_in(0.004)]);
}
