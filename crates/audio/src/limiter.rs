//! Turns the mix down for a moment when it would clip, however many sounds coincide.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

const CEILING: f32 = 0.95;
const RELEASE_SECONDS: f32 = 0.15;

#[derive(Default)]
pub(crate) struct Limiter {
    peak: f32,
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        let decay = 1.0 - dt as f32 / RELEASE_SECONDS;
        for frame in frames {
            self.peak =
                (self.peak * decay).max(frame.left.abs()).max(frame.right.abs()).max(CEILING);
            *frame *= CEILING / self.peak;
        }
    }
}
