//! The game that `view` shows flat things with.

use firecrest_core::*;
use serde::{Deserialize, Serialize};

const DRAG: Action = Action::new("Drag").mouse(Mouse::Left);
const CLOSER: Action = Action::new("Zoom in").keys(&[Key::E, Key::Equal]).pad(&[Pad::RightTrigger]);
const FARTHER: Action =
    Action::new("Zoom out").keys(&[Key::Q, Key::Minus]).pad(&[Pad::LeftTrigger]);
const FIT: Action = Action::new("Fit").keys(&[Key::F]).pad(&[Pad::North]);
const PLAY: Action = Action::new("Play or stop").keys(&[Key::Space]).pad(&[Pad::South]);
const MARKS: Action = Action::new("Outlines").keys(&[Key::O]).pad(&[Pad::West]);

const BAR: f32 = 32.0;
const SQUARE: f32 = 32.0;
const PAN_SPEED: f32 = 900.0;

pub const INK: Color = Color::hex(0xe8ecf4);
pub const DARK: Color = Color::hex(0x1b1f29);

/// Something flat to look at.
pub trait Subject: Send + Sync {
    /// All that it draws on.
    fn area(&self) -> Rect;

    /// The part that a window shows first.
    fn first_area(&self) -> Rect {
        self.area()
    }

    fn draw(&self, canvas: &mut Canvas, seconds: f32);

    /// Draws what is only for the window, such as outlines and names, on the screen.
    fn mark(&self, _canvas: &mut Canvas, _camera: &Camera) {}

    /// A line about what is at a point.
    fn describe(&self, _point: Vec2) -> String {
        String::new()
    }

    /// What it sounds like, and whether that is long enough to loop.
    fn sound(&self) -> Option<(Sound, bool)> {
        None
    }
}

pub struct Exhibit {
    pub subject: Box<dyn Subject>,
    pub name: String,
    pub zoom: Option<f32>,
    pub first_second: f32,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Easel {
    camera: Camera,
    pointer: Vec2,
    seconds: f32,
    plays: bool,
    has_marks: bool,
    /// A long sound, which plays as a loop.
    music: Option<Sound>,
}

fn fitted(screen: Rect, area: Rect, zoom: Option<f32>) -> Camera {
    let fit = ((screen.size() - 3.0 * BAR) / area.size().max(Vec2::ONE)).min_element();
    Camera::new(screen, area.center()).zoomed(zoom.unwrap_or(if fit > 2.0 {
        fit.floor().min(16.0)
    } else {
        fit
    }))
}

impl Game for Easel {
    fn about() -> About {
        About::new("firecrest-view", "View")
            .how_to_play("Drag or steer to pan. The wheel zooms.")
            .size(1280, 720)
            .actions(&[DRAG, CLOSER, FARTHER, FIT, PLAY, MARKS])
            .more_actions(&Action::WAYS.map(|(action, _)| action.no_touch()))
    }

    fn new(start: &mut Start) -> Self {
        let exhibit: &Exhibit = start.content.get();
        Self {
            camera: fitted(start.screen, exhibit.subject.first_area(), exhibit.zoom),
            pointer: Vec2::ZERO,
            seconds: exhibit.first_second,
            plays: true,
            has_marks: true,
            music: exhibit.subject.sound().filter(|sound| sound.1).map(|sound| sound.0),
        }
    }

    fn update(&mut self, tick: &mut Tick) {
        let exhibit: &Exhibit = tick.content.get();
        let moved = tick.pointer() - std::mem::replace(&mut self.pointer, tick.pointer());
        let dragged = if tick.held(DRAG) && !tick.pressed(DRAG) { moved } else { Vec2::ZERO };
        // The wheel zooms about the pointer, and keys about the middle.
        let fixed = if tick.wheel().y == 0.0 { tick.screen.center() } else { self.pointer };
        let held = self.camera.to_world(fixed + tick.direction() * PAN_SPEED * DT - dragged);
        let steps = tick.wheel().y + tick.axis(FARTHER, CLOSER) * 8.0 * DT;
        let farthest = fitted(tick.screen, exhibit.subject.area(), None).zoom().min(1.0) / 2.0;
        let zoom = (self.camera.zoom() * math::pow(1.2, steps))
            .clamp(farthest.min(self.camera.zoom()), 64.0);
        let center = exhibit.subject.area().clamp(held + (tick.screen.center() - fixed) / zoom);
        self.camera = if tick.pressed(FIT) {
            fitted(tick.screen, exhibit.subject.area(), None)
        } else {
            Camera::new(tick.screen, center).zoomed(zoom)
        };

        self.has_marks ^= tick.pressed(MARKS);
        match exhibit.subject.sound() {
            Some((sound, false)) if tick.pressed(PLAY) || self.seconds == exhibit.first_second => {
                tick.play(sound);
                self.seconds = exhibit.first_second;
            }
            Some(_) if tick.pressed(PLAY) => (self.plays, self.seconds) = (!self.plays, 0.0),
            _ => self.plays ^= tick.pressed(PLAY),
        }
        self.seconds += if self.plays { DT } else { 0.0 };
    }

    fn music(&self, loops: &mut Loops) {
        if let Some(music) = self.music.filter(|_| self.plays) {
            loops.play(music);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Exhibit { subject, name, .. } = canvas.content.get();
        let (screen, zoom) = (canvas.screen, self.camera.zoom());
        canvas.background(Color::hex(0x39404f));
        let squares = (screen.size() / SQUARE).ceil().as_ivec2();
        for at in
            (0..squares.y).flat_map(|y| (y % 2..squares.x).step_by(2).map(move |x| ivec2(x, y)))
        {
            canvas.rect(Rect::at(at.as_vec2() * SQUARE, Vec2::splat(SQUARE)), Color::hex(0x414959));
        }
        canvas.filter(if zoom < 1.0 { Filter::Smooth } else { Filter::Pixel });
        canvas.camera(&self.camera);
        canvas.set_seconds(self.seconds);
        subject.draw(canvas, self.seconds);
        canvas.hud();
        canvas.filter(Filter::Smooth);
        if self.has_marks {
            subject.mark(canvas, &self.camera);
        }

        let size = subject.area().size().ceil();
        let about = subject.describe(self.camera.to_world(self.pointer));
        canvas.rect(Rect::new(0.0, 0.0, screen.max.x, BAR), DARK.faded(0.9));
        let heading = format!("{name}   {} × {}   {:.0}%   {about}", size.x, size.y, zoom * 100.0);
        canvas.text(&heading, vec2(12.0, BAR / 2.0)).size(16.0).color(INK).middle();
    }
}

/// A font's letters, at a few sizes.
pub struct Specimen(pub Font);

impl Subject for Specimen {
    fn area(&self) -> Rect {
        Rect::new(0.0, 0.0, 1100.0, 560.0)
    }

    fn draw(&self, canvas: &mut Canvas, _: f32) {
        let letters =
            "ABCDEFGHIJKLMNOPQRSTUVWXYZ\nabcdefghijklmnopqrstuvwxyz\n0123456789 .,:;!?'\"()+-*/%&@";
        for (top, size) in [(0.0, 16.0), (80.0, 32.0), (240.0, 56.0)] {
            canvas.text(letters, vec2(8.0, top)).font(self.0).size(size).color(Color::WHITE);
        }
    }
}
