//! Plays a recipe.

use crate::pitch::PLAIN_HERTZ;
use crate::recipe::{Layer, Wave};
use crate::{RATE, samples_in};
use firecrest_core::Random;
use fundsp::math::{amp_db, db_amp, exp, semitone_ratio, sin, sin_hz, smooth3, tanh, xerp};
use fundsp::prelude32::{
    An, AudioUnit, U1, WaveSynth, bandpass, highpass, lowpass, noise, pluck, ramp,
};
use std::f32::consts::{PI, TAU};

/// Pitch, filters and levels move once in this many samples.
const CONTROL: usize = 16;

/// One note of a recipe, `ratio` above the plain pitch. `detune` moves its filters as well.
pub fn play(recipe: &[Layer], ratio: f32, held: Option<f32>, detune: f32, seed: u32) -> Vec<f32> {
    Player { detune, random: Random::new(seed.into()) }.recipe(recipe, &|_| ratio, held)
}

/// A point from 0 to 1 along a slide through some values.
fn slide(values: &[f32], progress: f32) -> f32 {
    let place = progress.clamp(0.0, 1.0) * (values.len() - 1) as f32;
    xerp(values[place as usize], values[place.ceil() as usize], place.fract())
}

impl Layer {
    /// How long it sounds before its release, in a note of some length or in an effect.
    pub fn held(&self, note: Option<f32>) -> f32 {
        self.length.or(note).unwrap_or(0.3)
    }

    pub fn gap_before(&self, strike: usize) -> f32 {
        slide(&self.gap, (strike - 1) as f32 / (self.strikes.len() as f32 - 2.0).max(1.0))
    }

    /// How long its echoes take to fall by 40 dB.
    pub fn echo_seconds(&self) -> f32 {
        self.echo.map_or(0.0, |[delay, share]| delay * (-40.0 / amp_db(share)).ceil())
    }

    fn ratio_at(&self, time: f32, held: f32) -> f32 {
        let bend = self.bend.map_or(0.0, |[from, seconds]| from * exp(-4.0 * time / seconds));
        let vibrato = self.vibrato.map_or(0.0, |[depth, rate]| depth * sin_hz(rate, time));
        let pitch =
            if self.pitch.is_empty() { PLAIN_HERTZ } else { slide(&self.pitch, time / held) };
        pitch / PLAIN_HERTZ * semitone_ratio(bend + vibrato)
    }

    /// The share of its level that decay has left.
    fn left_at(&self, time: f32) -> f32 {
        let left = self.decay.map_or(1.0, |decay| db_amp(-40.0 * time / decay));
        self.sustain + (1.0 - self.sustain) * left
    }

    fn level_at(&self, time: f32) -> f32 {
        let dip = |[depth, rate]: [f32; 2]| depth * (0.5 - 0.5 * sin_hz(rate, time));
        smooth3((time / self.attack).min(1.0))
            * self.left_at(time)
            * (1.0 - self.tremolo.map_or(0.0, dip))
    }
}

struct Player {
    detune: f32,
    random: Random,
}

type Curve<'a> = &'a dyn Fn(f32) -> f32;

impl Player {
    fn recipe(&mut self, recipe: &[Layer], ratio: Curve, note: Option<f32>) -> Vec<f32> {
        let mut total = Vec::new();
        for layer in recipe {
            let (mut samples, mut time) = (Vec::new(), layer.at);
            for (index, strike) in layer.strikes.iter().enumerate() {
                let gap = if index == 0 { 0.0 } else { layer.gap_before(index) };
                time += gap;
                for &own in strike {
                    let mut stray =
                        || if layer.scatter > 0.0 { self.random.fraction() } else { 0.0 };
                    let (start, gain) = (time - gap * stray(), 1.0 - 0.6 * stray());
                    let own = own * semitone_ratio(layer.scatter * (2.0 * stray() - 1.0));
                    let voice = self.voice(layer, &|time| own * ratio(time), note);
                    add(&mut samples, &voice, samples_in(start), gain);
                }
            }
            if let Some([delay, share]) = layer.echo {
                let delay = samples_in(delay);
                samples.resize(samples.len() + samples_in(layer.echo_seconds()), 0.0);
                (delay..samples.len()).for_each(|at| samples[at] += share * samples[at - delay]);
            }
            add(&mut total, &samples, 0, layer.gain);
        }
        total
    }

    fn voice(&mut self, layer: &Layer, outer: Curve, note: Option<f32>) -> Vec<f32> {
        let held = layer.held(note);
        let ratio = |time| outer(time) * layer.ratio_at(time, held);
        let detune = self.detune;
        let hertz = |time| (PLAIN_HERTZ * detune * ratio(time)).clamp(10.0, 18_000.0);
        let mut samples = vec![0.0; samples_in(held + layer.release)];
        match &layer.wave {
            Wave::Sine => {
                let [multiple, depth] = layer.fm.unwrap_or_default();
                let (mut carrier, mut modulator) = (ramp().phase(0.0), ramp().phase(0.0));
                let control = |time| (hertz(time), depth * layer.left_at(time));
                steer(&mut samples, control, |_, (hertz, depth)| {
                    let shift = depth * sin(TAU * modulator.filter_mono(hertz * multiple));
                    sin(TAU * carrier.filter_mono(hertz) + shift)
                });
            }
            Wave::Table(table) => {
                let mut wave = An(WaveSynth::<U1>::new(table.clone())).phase(0.0);
                steer(&mut samples, hertz, |_, hertz| wave.filter_mono(hertz));
            }
            Wave::String => self.string(&mut samples, hertz(held).min(5000.0)),
            Wave::Noise => {
                let mut noise = noise().seed(self.random.bits().into());
                samples.fill_with(|| noise.get_mono());
            }
            Wave::Recipe(inner) => samples = self.recipe(inner, &ratio, layer.length.or(note)),
        }

        if let Some(drive) = layer.drive {
            samples.iter_mut().for_each(|sample| *sample = tanh(drive * *sample));
        }
        let [low, high, band] = &layer.filters;
        self.filter(&mut samples, layer, held, low, lowpass());
        self.filter(&mut samples, layer, held, high, highpass());
        self.filter(&mut samples, layer, held, band, bandpass());
        let mut level = 0.0;
        let next_level = |time| layer.level_at(time + CONTROL as f32 / RATE as f32);
        steer(&mut samples, next_level, |sample, next| {
            // Gliding to each step keeps the steps from buzzing.
            level += (next - level) / CONTROL as f32;
            sample * level
        });
        let release = samples_in(layer.release);
        for (sample, left) in samples.iter_mut().rev().zip(0..release) {
            *sample *= smooth3(left as f32 / release as f32);
        }
        samples
    }

    /// The library's string starts as noise. The shape of a real pluck is added to outweigh that,
    /// so that every note has a full tone.
    fn string(&mut self, samples: &mut [f32], hertz: f32) {
        const PLUCKED_AT: f32 = 0.17;
        let mut string = pluck(hertz, 0.6, (30.0 / hertz).min(0.3));
        string.set_hash(self.random.bits().into());
        for (sample, index) in samples.iter_mut().zip(0..) {
            let place = index as f32 * hertz / RATE as f32;
            let pull = match place {
                ..PLUCKED_AT => 1.0 - PLUCKED_AT,
                ..1.0 => -PLUCKED_AT,
                _ => 0.0,
            };
            *sample = string.filter_mono(2.0 * PI * pull) / PI;
        }
    }

    fn filter(
        &self,
        samples: &mut [f32],
        layer: &Layer,
        held: f32,
        cutoffs: &[f32],
        mut filter: impl AudioUnit,
    ) {
        if !cutoffs.is_empty() {
            let sweep = layer.sweep.unwrap_or(held);
            let cutoff = |time| (self.detune * slide(cutoffs, time / sweep)).min(18_000.0);
            steer(samples, cutoff, |sample, cutoff| {
                let mut output = [0.0];
                filter.tick(&[sample, cutoff, layer.resonance], &mut output);
                output[0]
            });
        }
    }
}

/// Changes each sample, with a value that follows time in small steps.
fn steer<T: Copy>(
    samples: &mut [f32],
    control: impl Fn(f32) -> T,
    mut change: impl FnMut(f32, T) -> f32,
) {
    for (index, samples) in samples.chunks_mut(CONTROL).enumerate() {
        let value = control((index * CONTROL) as f32 / RATE as f32);
        samples.iter_mut().for_each(|sample| *sample = change(*sample, value));
    }
}

fn add(total: &mut Vec<f32>, samples: &[f32], start: usize, gain: f32) {
    total.resize(total.len().max(start + samples.len()), 0.0);
    total[start..].iter_mut().zip(samples).for_each(|(total, sample)| *total += gain * sample);
}
