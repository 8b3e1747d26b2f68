//! Particles, floating words, shake and flash: cues that last a moment.
//!
//! Each is drawn from its age alone, so it is smooth at any refresh rate and needs no updating.

use crate::canvas::HUD;
use crate::cue::{Cue, Particles, Popup};
use crate::math::{TAU, exp, wave};
use crate::{Canvas, Clock, Color, Ease, Mix, Random, Timer};
use glam::{Vec2, vec2};

/// Past this many at once, the oldest effect gives way.
const MOST: usize = 512;
const SHAKE_SECONDS: f32 = 0.35;
const FLASH_SECONDS: f32 = 0.3;
const POPUP_SECONDS: f32 = 0.9;

/// The effects that are still showing.
pub struct Effects {
    showing: Vec<Showing>,
}

struct Showing {
    cue: Cue,
    timer: Timer,
    seed: u64,
}

impl Default for Effects {
    fn default() -> Self {
        Self { showing: Vec::with_capacity(MOST) }
    }
}

impl Effects {
    /// Takes in one tick's cues, and forgets what is over.
    pub fn add(&mut self, tick: u32, cues: &[Cue]) {
        self.showing.retain(|effect| effect.timer.running(&tick.saturating_sub(1)));
        for (index, &cue) in (0..).zip(cues) {
            let seconds = match cue {
                Cue::Burst(particles, _) => particles.seconds,
                Cue::Popup(_) => POPUP_SECONDS,
                Cue::Shake(_) => SHAKE_SECONDS,
                Cue::Flash(_) => FLASH_SECONDS,
                Cue::Sound(_) | Cue::Buzz(_) => continue,
            };
            if self.showing.len() == MOST {
                self.showing.remove(0);
            }
            let seed = u64::from(tick) << 16 | index;
            self.showing.push(Showing { cue, timer: Timer::new(&tick, seconds), seed });
        }
    }

    /// Forgets everything, as after a jump in time.
    pub fn clear(&mut self) {
        self.showing.clear();
    }

    /// How far the world is shaken now, in pixels of the game's screen.
    pub(crate) fn shake(&self, clock: &impl Clock) -> Vec2 {
        let strengths = self.showing.iter().map(|effect| match effect.cue {
            Cue::Shake(pixels) => pixels * (1.0 - Ease::Out.apply(effect.timer.progress(clock))),
            _ => 0.0,
        });
        let seconds = clock.seconds();
        vec2(wave(seconds, 0.071), wave(seconds, 0.053)) * strengths.fold(0.0, f32::max)
    }

    /// Draws in the world that the game drew in.
    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        let mut flash = Color::CLEAR;
        for effect in &self.showing {
            let progress = effect.timer.progress(canvas);
            match &effect.cue {
                Cue::Burst(particles, at) => {
                    canvas.world(particles.layer);
                    canvas.blended(particles.blend, |canvas| {
                        draw_burst(canvas, particles, *at, effect)
                    });
                }
                Cue::Popup(popup) => draw_popup(canvas, popup, progress),
                Cue::Flash(color) => flash = color.faded(1.0 - progress),
                Cue::Shake(_) | Cue::Sound(_) | Cue::Buzz(_) => {}
            }
        }
        if flash.a > 0 && !canvas.comfort().reduced_flashing {
            canvas.hud();
            canvas.layer(HUD - 1);
            canvas.rect(canvas.screen, flash);
        }
    }
}

fn draw_burst(canvas: &mut Canvas, style: &Particles, from: Vec2, effect: &Showing) {
    let age = effect.timer.elapsed(canvas);
    // With drag k, a starting speed v has covered v * coasted, and gravity g has added g * fallen.
    let (coasted, fallen) = if style.drag > 0.01 {
        let coasted = (1.0 - exp(-style.drag * age)) / style.drag;
        (coasted, (age - coasted) / style.drag)
    } else {
        (age, age * age / 2.0)
    };
    let sprite = style.sprite.map(|sprite| (sprite, canvas.content.size(sprite).x));
    let mut random = Random::new(effect.seed);
    for _ in 0..style.count {
        let angle = style.angle + style.spread * random.range(-0.5..0.5);
        let speed = style.speed * random.range(0.33..1.0);
        let life = age / (style.seconds * random.range(0.5..1.0));
        let turn = style.spin * random.range(-1.0..1.0) * age + random.range(0.0..TAU);
        if life >= 1.0 {
            continue;
        }
        let at =
            from + Vec2::from_angle(angle) * speed * coasted + Vec2::Y * style.gravity * fallen;
        let width = style.sizes[0].mix(style.sizes[1], life);
        let color = style.colors[0].mix(style.colors[1], life);
        if let Some((sprite, own_width)) = sprite {
            let turn = if style.spin == 0.0 { 0.0 } else { turn };
            canvas.sprite(sprite, at).scale(width / own_width).rotate(turn).tint(color).time(age);
        } else {
            canvas.circle(at, width / 2.0, color);
        }
    }
}

fn draw_popup(canvas: &mut Canvas, popup: &Popup, progress: f32) {
    canvas.world(HUD - 2);
    let size = canvas.visible().size().y / 22.0;
    let opacity = ((1.0 - progress) * 5.0).min(1.0);
    canvas
        .text(
            format_args!("{}", popup.text),
            popup.at - Vec2::Y * size * 1.6 * Ease::Out.apply(progress),
        )
        .size(size)
        .bold()
        .centered()
        .color(popup.color.faded(opacity))
        .outline(Color::hex(0x1a1220).faded(opacity * opacity * opacity));
}
