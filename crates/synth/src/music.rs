//! Plays a score as a loop: whatever rings past its end sounds at its start.

use crate::score::{Part, Score};
use crate::{RATE, level, pitch, samples_in, voice};
use fundsp::math::db_amp;
use fundsp::prelude32::{AudioUnit, highpass_hz, lowpole_hz, pan, reverb3_stereo};
use std::collections::BTreeMap;

const STRUM_SECONDS: f32 = 0.007;
const LONGEST_NOTE_SECONDS: f32 = 20.0;
/// Long enough for the reverb and the limiter to forget how they started.
const WARM_UP_SECONDS: f32 = 4.0;

pub fn play(score: &Score) -> [Vec<f32>; 2] {
    let length = samples_in(score.beats as f32 * 60.0 / score.tempo);
    let mut channels = [vec![0.0; length], vec![0.0; length]];
    for part in &score.parts {
        let samples = play_part(part, length, length as f32 / score.beats as f32);
        // Each part is measured, so that its volume means the same for every instrument.
        let gain = level::gain_to(part.volume - 30.0, level::loudness(&[&samples]));
        let sides = pan(part.pan).tick(&[gain].into());
        for (channel, side) in channels.iter_mut().zip(sides) {
            channel.iter_mut().zip(&samples).for_each(|(total, sample)| *total += side * sample);
        }
    }
    let high = |hertz| highpass_hz(hertz, 0.7) | highpass_hz(hertz, 0.7);
    let reverb = high(250.0) >> reverb3_stereo(0.8 + 3.0 * score.room, 0.6, lowpole_hz(6000.0));
    let wet = score.room * db_amp(-3.0);
    around(&mut channels, &mut (high(35.0) & (reverb * wet)));
    channels
}

fn play_part(part: &Part, length: usize, beat: f32) -> Vec<f32> {
    let mut dry = vec![0.0; length];
    let mut played = BTreeMap::new();
    for (note, index) in part.notes.iter().zip(0..) {
        let held = (note.length * beat / RATE as f32).min(LONGEST_NOTE_SECONDS);
        // Three takes of each note keep a drum from sounding like a machine.
        let (milliseconds, take) = ((held * 1000.0).ceil() as u32, index % 3);
        let samples = played.entry((note.pitch, milliseconds, take)).or_insert_with(|| {
            let ratio = pitch::ratio(note.pitch);
            voice::play(&part.recipe, ratio, Some(milliseconds as f32 / 1000.0), 1.0, take)
        });
        let start = (note.start * beat) as usize + note.strum * samples_in(STRUM_SECONDS);
        add_around(&mut dry, samples, start, note.force);
    }
    let Some([beats, share]) = part.echo else { return dry };
    let (mut total, mut gain) = (dry.clone(), 1.0);
    for echo in 1..=6 {
        gain *= share;
        add_around(&mut total, &dry, (echo as f32 * beats * beat) as usize, gain);
    }
    total
}

pub fn add_around(total: &mut [f32], mut samples: &[f32], start: usize, gain: f32) {
    let mut start = start % total.len();
    while !samples.is_empty() {
        let (now, later) = samples.split_at(samples.len().min(total.len() - start));
        total[start..].iter_mut().zip(now).for_each(|(total, sample)| *total += gain * sample);
        (samples, start) = (later, 0);
    }
}

/// Runs a loop through an effect that has already heard the loop's end.
pub fn around([left, right]: &mut [Vec<f32>; 2], effect: &mut impl AudioUnit) {
    let length = left.len();
    for back in (0..samples_in(WARM_UP_SECONDS)).rev() {
        let at = length - 1 - back % length;
        effect.filter_stereo(left[at], right[at]);
    }
    for (left, right) in left.iter_mut().zip(right) {
        (*left, *right) = effect.filter_stereo(*left, *right);
    }
}
