//! Where voices add up. Each is shared out between three tones, so that the filters which make
//! those tones run once for the whole mix, not once for each voice.

use crate::BLOCK;
use crate::room::Room;
use kira::Frame;
use kira::info::Info;
use std::f32::consts::TAU;

/// The left ear, the right ear and the room.
pub(crate) const OUTS: usize = 3;

/// Clear, from behind, and muffled.
pub(crate) const TONES: usize = 3;

#[derive(Default)]
pub(crate) struct Buses {
    pub room: Room,
    buses: [[Bus; TONES]; OUTS],
}

impl Buses {
    pub fn set_rate(&mut self, rate: u32) {
        let turn = |hertz: f32| TAU * (hertz / rate as f32).min(0.45);
        for [_, behind, muffled] in &mut self.buses {
            // The outer ear shades what is behind it around 4 kHz. A wall takes all that is high.
            behind.filter = Some(Biquad::dip(turn(4000.0), 0.6, -15.0));
            muffled.filter = Some(Biquad::low_pass(turn(600.0), 0.6));
        }
        self.room.set_rate(rate);
    }

    /// Adds a block of one voice, whose gain goes from one value to another along `ramp`.
    pub fn add(&mut self, out: usize, tone: usize, signal: &[f32], gains: [f32; 2], ramp: &[f32]) {
        let (bus, [from, to]) = (&mut self.buses[out][tone], gains);
        if gains != [0.0; 2] {
            bus.used = true;
            for ((sum, sample), share) in bus.sum.iter_mut().zip(signal).zip(ramp) {
                *sum += sample * (from + (to - from) * share);
            }
        }
    }

    /// Adds all to the mix, and is empty again.
    pub fn pour(&mut self, mix: &mut [Frame], dt: f64, info: &Info) {
        let [left, right, room] = self.buses.each_mut().map(|tones| {
            let mut out = [0.0; BLOCK];
            tones.iter_mut().for_each(|bus| bus.pour(&mut out[..mix.len()]));
            out
        });
        for ((frame, left), right) in mix.iter_mut().zip(left).zip(right) {
            *frame += Frame::new(left, right);
        }
        self.room.echo(&room[..mix.len()], mix, dt, info);
    }
}

struct Bus {
    sum: [f32; BLOCK],
    used: bool,
    filter: Option<Biquad>,
}

impl Default for Bus {
    fn default() -> Self {
        Self { sum: [0.0; _], used: false, filter: None }
    }
}

impl Bus {
    fn pour(&mut self, out: &mut [f32]) {
        let used = std::mem::take(&mut self.used);
        match &mut self.filter {
            Some(filter) if used || filter.rings() => filter.run(&mut self.sum[..out.len()]),
            _ if used => {}
            _ => return,
        }
        out.iter_mut().zip(&self.sum).for_each(|(out, sum)| *out += sum);
        self.sum.fill(0.0);
    }
}

/// A second-order filter. Frequencies are in radians a frame.
struct Biquad {
    forward: [f32; 3],
    back: [f32; 2],
    state: [f32; 2],
}

impl Biquad {
    fn new(forward: [f32; 3], [scale, back @ ..]: [f32; 3]) -> Self {
        Self { forward: forward.map(|b| b / scale), back: back.map(|a| a / scale), state: [0.0; 2] }
    }

    fn low_pass(frequency: f32, q: f32) -> Self {
        let (cos, alpha) = (frequency.cos(), frequency.sin() / (2.0 * q));
        Self::new([0.5, 1.0, 0.5].map(|b| b * (1.0 - cos)), [1.0 + alpha, -2.0 * cos, 1.0 - alpha])
    }

    fn dip(frequency: f32, q: f32, decibels: f32) -> Self {
        let (cos, alpha) = (frequency.cos(), frequency.sin() / (2.0 * q));
        let side = |gain: f32| [1.0 + alpha * gain, -2.0 * cos, 1.0 - alpha * gain];
        let gain = 10f32.powf(decibels / 40.0);
        Self::new(side(gain), side(1.0 / gain))
    }

    fn rings(&self) -> bool {
        self.state != [0.0; 2]
    }

    fn run(&mut self, samples: &mut [f32]) {
        let Self { forward: [b0, b1, b2], back: [a1, a2], state: [mut near, mut far] } = *self;
        for sample in samples {
            let (input, output) = (*sample, b0 * *sample + near);
            (near, far) = (b1 * input + far - a1 * output, b2 * input - a2 * output);
            *sample = output;
        }
        // Numbers that have decayed to almost nothing are slow to work with.
        self.state = if near.abs() + far.abs() > 1e-9 { [near, far] } else { [0.0; 2] };
    }
}
