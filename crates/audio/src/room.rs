//! The reverb of the room that the listener is in.

use crate::{BLOCK, glide, within};
use kira::effect::reverb::{ReverbBuilder, ReverbHandle};
use kira::effect::{Effect, EffectBuilder};
use kira::info::Info;
use kira::{Frame, Mix, Tween};
use std::time::Duration;

const CHANGE_SECONDS: f32 = 0.3;
const LARGEST_METRES: f32 = 60.0;

/// About how long sound takes to go once round kira's reverb.
const ROUND_SECONDS: f32 = 0.031;

/// The share of a sound that goes to the reverb of a large room.
const SEND: f32 = 0.22;

pub(crate) struct Room {
    reverb: Box<dyn Effect>,
    handle: ReverbHandle,
    metres: f32,
    send: f32,
    /// For how long nothing has gone in or come out. A silent reverb is not run.
    quiet_seconds: f32,
}

impl Default for Room {
    fn default() -> Self {
        // At full width, a pure tone's reverb could be louder in the ear that is further from it.
        let builder = ReverbBuilder::new().mix(Mix::WET).damping(0.35).stereo_width(0.5);
        let (reverb, handle) = builder.feedback(feedback(0.0)).build();
        Self { reverb, handle, metres: 0.0, send: 0.0, quiet_seconds: f32::INFINITY }
    }
}

impl Room {
    pub fn set_rate(&mut self, rate: u32) {
        self.reverb.init(rate, BLOCK);
    }

    pub fn set_size(&mut self, metres: f32) {
        let metres = within(metres, 0.0, LARGEST_METRES);
        if std::mem::replace(&mut self.metres, metres) != metres {
            let duration = Duration::from_secs_f32(CHANGE_SECONDS * f32::from(self.is_ringing()));
            self.handle.set_feedback(feedback(metres), Tween { duration, ..Tween::default() });
            self.reverb.on_start_processing();
        }
    }

    fn is_ringing(&self) -> bool {
        self.quiet_seconds < 4.0 * ROUND_SECONDS
    }

    /// Adds the reverb of a block to the mix.
    pub fn echo(&mut self, dry: &[f32], mix: &mut [Frame], dt: f64, info: &Info) {
        let (seconds, from) = (dry.len() as f32 * dt as f32, self.send);
        let share = if self.is_ringing() { (3.0 * seconds / CHANGE_SECONDS).min(1.0) } else { 1.0 };
        self.send = glide(from, SEND * self.metres / (self.metres + 2.0), share);
        if dry.iter().any(|sample| sample.abs() > 1e-6) {
            self.quiet_seconds = 0.0;
        }
        if !self.is_ringing() {
            return;
        }
        let (wet, step) =
            (&mut [Frame::ZERO; BLOCK][..dry.len()], (self.send - from) / dry.len() as f32);
        for (index, (wet, dry)) in wet.iter_mut().zip(dry).enumerate() {
            *wet = Frame::from_mono(dry * (from + step * index as f32));
        }
        self.reverb.process(wet, dt, info);
        mix.iter_mut().zip(&*wet).for_each(|(frame, wet)| *frame += *wet);
        let heard = wet.iter().any(|frame| frame.left.abs() > 1e-6);
        self.quiet_seconds = if heard { 0.0 } else { self.quiet_seconds + seconds };
    }
}

/// What is left of a sound after one round, for it to fall by 60 dB in the time that suits a room.
fn feedback(metres: f32) -> f64 {
    let seconds = 0.35 + 0.08 * metres;
    10f32.powf(-3.0 * ROUND_SECONDS / seconds).into()
}
