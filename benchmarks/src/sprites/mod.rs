//! Many moving sprites or labels, beside macroquad. docs/performance.md gives the method.

mod ours;
mod peer;

use crate::report::{Report, percentile};
use cpu_time::{ProcessTime, ThreadTime};
use firecrest::prelude::*;
use firecrest_core::media::Pixels;
use firecrest_core::{UVec2, uvec2};
use ours::Ours;
use peer::Peer;
use std::time::{Duration, Instant};

const SCREEN: UVec2 = uvec2(1280, 720);
const IMAGES: usize = 8;

/// The sides take turns this often, and each side's best turn counts.
const TURNS: usize = 7;

/// How the sprites are drawn.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Way {
    Call,
    Bulk,
    Mixed,
    /// Each turned and tinted.
    Styled,
    /// Each sorted by its y.
    Sorted,
    /// No sprites, but labels that all change on every frame.
    Text(Labels),
}

/// What changes in a label.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Labels {
    /// A number that no label has had.
    Numbers,
    /// Two of a game's names, and two numbers.
    Mixed,
    /// Letters that no label has had.
    Letters,
}

const LABEL_SIZE: u16 = 16;

#[derive(Clone, Serialize, Deserialize)]
struct Crowd {
    frame: usize,
    way: Way,
    area: Rect,
    positions: Vec<Vec2>,
    velocities: Vec<Vec2>,
}

impl Crowd {
    /// All of it is on screen all the time, so culling saves nothing.
    fn new(way: Way, count: usize, screen: UVec2) -> Self {
        let (mut random, area) =
            (Random::new(1), Rect::at(Vec2::ZERO, screen.as_vec2()).grown(-16.0));
        let positions = (0..count).map(|_| random.point_in(area)).collect();
        Self {
            frame: 0,
            way,
            area,
            positions,
            velocities: (0..count).map(|_| random.direction() * 3.0).collect(),
        }
    }

    /// Gives each label's place and text to `draw`.
    fn each_label(&self, labels: Labels, mut draw: impl FnMut(Vec2, std::fmt::Arguments)) {
        const NAMES: [&str; 7] = ["Goblin", "Rat", "Wolf", "Knight", "Witch", "Troll", "Bat"];
        for (number, &at) in (self.frame * self.positions.len()..).zip(&self.positions) {
            let letter = |place: u32| char::from(b'a' + (number / 26usize.pow(place) % 26) as u8);
            match labels {
                Labels::Numbers => draw(at, format_args!("Score {number}")),
                Labels::Mixed => draw(
                    at,
                    format_args!(
                        "{} hits {} {}/{}",
                        NAMES[number % 7],
                        NAMES[number / 7 % 7],
                        number % 997,
                        number % 13
                    ),
                ),
                Labels::Letters => draw(
                    at,
                    format_args!(
                        "Word {}{}{}{}{}",
                        letter(0),
                        letter(1),
                        letter(2),
                        letter(3),
                        letter(4)
                    ),
                ),
            }
        }
    }

    fn advance(&mut self) {
        self.frame += 1;
        for (position, velocity) in self.positions.iter_mut().zip(&mut self.velocities) {
            if !self.area.contains(*position + *velocity) {
                *velocity = -*velocity;
            }
            *position = self.area.clamp(*position + *velocity);
        }
    }
}

/// A shaded ball that reaches all four sides, so trimming saves nothing either.
fn image(index: usize, side: u32) -> Pixels {
    Pixels::from_fn(UVec2::splat(side), |x, y| {
        let radius = side as f32 / 2.0;
        let opacity =
            (radius + 0.5 - (uvec2(x, y).as_vec2() + 0.5 - radius).length()).clamp(0.0, 1.0);
        [index as u32 * 32, x * 255 / side, y * 255 / side, 255]
            .map(|channel| (channel as f32 * opacity) as u8)
    })
}

trait Side {
    fn crowd(&mut self) -> &mut Crowd;
    /// Draw calls, batching, upload and submission.
    fn submit(&mut self);
    fn wait(&mut self);
    /// The peer's draws are dropped, so it has nothing to sleep for. Ours must not sleep either.
    fn wait_awake(&mut self) {
        self.wait();
    }
}

/// The median nanoseconds of this thread for each sprite, with a sleep before each frame or none.
fn engine_time(side: &mut dyn Side, sleep: Duration) -> f64 {
    let count = side.crowd().positions.len();
    let frames = (0..(600_000 / count).clamp(9, 60)).map(|_| {
        std::thread::sleep(sleep);
        side.crowd().advance();
        let start = ThreadTime::now();
        side.submit();
        let spent = start.elapsed();
        side.wait_awake();
        spent.as_secs_f64() * 1e9 / count as f64
    });
    percentile(frames.collect(), 0.5)
}

/// The median milliseconds of a finished frame, by some clock.
fn frame_time(side: &mut dyn Side, frames: usize, seconds: impl Fn() -> f64) -> f64 {
    let frames = (0..frames).map(|_| {
        side.crowd().advance();
        let start = seconds();
        side.submit();
        side.wait();
        (seconds() - start) * 1e3
    });
    percentile(frames.collect(), 0.5)
}

fn best_turns(sides: [&mut dyn Side; 2], measure: impl Fn(&mut dyn Side) -> f64) -> [f64; 2] {
    let [ours, peer] = sides;
    (0..TURNS)
        .fold([f64::MAX; 2], |best, _| [best[0].min(measure(ours)), best[1].min(measure(peer))])
}

pub fn run(report: Report, force_gpu: bool) {
    // A machine with a graphics card may have no display, and this case needs none.
    on_a_graphics_card(&report, force_gpu);
    macroquad::Window::from_config(peer::settings(), async move {
        let cases = [
            ("call", Way::Call, Some(5.0)),
            ("bulk", Way::Bulk, Some(10.0)),
            ("mixed", Way::Mixed, Some(5.0)),
            ("info-rested", Way::Call, None),
            ("info-styled", Way::Styled, None),
            ("info-sorted", Way::Sorted, None),
        ];
        for (name, way, target) in cases {
            for count in [10_000, 100_000] {
                let crowd = Crowd::new(way, count, SCREEN);
                let (mut ours, mut peer) =
                    (Ours::new(crowd.clone(), SCREEN, 32, uvec2(16, 9)), Peer::new(crowd, false));
                let sleep = Duration::from_millis(if name == "info-rested" { 8 } else { 0 });
                let times = best_turns([&mut ours, &mut peer], |side| engine_time(side, sleep));
                assert_eq!(ours.sprites_drawn(), count);
                report.case(&format!("{name}-{}k", count / 1000), times, "ns", "macroquad", target);
            }
        }
        for (name, way) in [("frame-10k", Way::Call), ("frame-mixed-10k", Way::Mixed)] {
            let crowd = Crowd::new(way, 10_000, SCREEN);
            let (mut ours, mut peer) =
                (Ours::new(crowd.clone(), SCREEN, 32, SCREEN), Peer::new(crowd, true));
            let process_seconds = || ProcessTime::now().as_duration().as_secs_f64();
            let times =
                best_turns([&mut ours, &mut peer], |side| frame_time(side, 5, process_seconds));
            check_alike(&ours.picture(), &peer.picture());
            report.case(name, times, "ms", "macroquad", Some(1.0));
        }
    });
}

pub fn run_text(report: Report) {
    macroquad::Window::from_config(peer::settings(), async move {
        let cases = [
            ("numbers", Labels::Numbers, Some(2.0)),
            ("mixed", Labels::Mixed, Some(2.0)),
            ("info-letters", Labels::Letters, None),
        ];
        for (name, labels, target) in cases {
            // Text is painted for the pixels that it covers, so the target must be of the real size.
            let crowd = Crowd {
                area: Rect::new(0.0, 0.0, 1100.0, 690.0),
                ..Crowd::new(Way::Text(labels), 2000, SCREEN)
            };
            let (mut ours, mut peer) =
                (Ours::new(crowd.clone(), SCREEN, 32, SCREEN), Peer::new(crowd, false));
            let times =
                best_turns([&mut ours, &mut peer], |side| engine_time(side, Duration::ZERO));
            let inked = ours.picture().rgba.iter().filter(|pixel| pixel[0] > 128).count();
            assert!(ours.sprites_drawn() == 2000 && inked > 150_000, "{inked} pixels are inked");
            report.case(&format!("{name}-2k"), times, "ns", "macroquad", target);
        }
    });
}

fn on_a_graphics_card(report: &Report, forced: bool) {
    let screen = uvec2(1920, 1080);
    let mut ours = Ours::new(Crowd::new(Way::Bulk, 1_000_000, screen), screen, 16, screen);
    eprintln!("Firecrest draws on {}", ours.renderer.device_name());
    let software = ours.renderer.is_software();
    if software && !forced {
        return eprintln!("frame-gpu-1m is left out: it needs a graphics card, or --gpu");
    }
    let began = Instant::now();
    let time =
        frame_time(&mut ours, if software { 3 } else { 200 }, || began.elapsed().as_secs_f64());
    assert_eq!(ours.sprites_drawn(), 1_000_000);
    report.case("frame-gpu-1m", [time, 8.0], "ms", "budget", Some(1.0));
}

/// Both sides must have drawn the same thing. They differ only on the sprites' outermost pixels.
fn check_alike(ours: &Pixels, peer: &Pixels) {
    assert_eq!(ours.size, peer.size);
    let alike =
        |(a, b): &(&[u8; 4], &[u8; 4])| (0..3).all(|channel| a[channel].abs_diff(b[channel]) <= 24);
    let share =
        ours.rgba.iter().zip(&peer.rgba).filter(alike).count() as f64 / ours.rgba.len() as f64;
    assert!(share > 0.97, "only {:.1}% of the two pictures agree", share * 100.0);
}
