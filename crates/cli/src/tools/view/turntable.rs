//! The game that `view` shows a model with.

use firecrest_core::model::Sphere;
use firecrest_core::*;
use serde::{Deserialize, Serialize};

const NEXT_CLIP: Action = Action::new("Next clip").keys(&[Key::Space]).pad(&[Pad::South]);
const TURN: Action = Action::new("Turn").mouse(Mouse::Left);
const FOV: f32 = 0.9;

/// What is shown.
pub struct Exhibit {
    pub model: Model,
    pub bounds: Sphere,
    pub clips: Vec<String>,
    pub first: Turntable,
    /// A picture has the model alone, over transparency.
    pub is_picture: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Turntable {
    /// Around the model and above it, in radians.
    angles: Moving,
    distance: f32,
    pointer: Vec2,
    clip: u32,
    first_second: f32,
}

impl Turntable {
    pub fn at(clip: u32, first_second: f32, turn: f32) -> Self {
        Self {
            angles: Moving::new(vec2(turn, 0.35)),
            distance: 3.3,
            pointer: Vec2::ZERO,
            clip,
            first_second,
        }
    }
}

impl Game for Turntable {
    fn about() -> About {
        About::new("firecrest-view", "Model")
            .how_to_play("Drag or steer to turn the model. The wheel zooms.")
            .size(1280, 900)
            .actions(&[TURN, NEXT_CLIP])
            .more_actions(&Action::WAYS.map(|(action, _)| action.no_touch()))
    }

    fn new(start: &mut Start) -> Self {
        start.content.get::<Exhibit>().first.clone()
    }

    fn update(&mut self, tick: &mut Tick) {
        let moved = tick.pointer() - std::mem::replace(&mut self.pointer, tick.pointer());
        let dragged =
            if tick.held(TURN) && !tick.pressed(TURN) { moved / 150.0 } else { Vec2::ZERO };
        let angles = self.angles.get() + (dragged + tick.direction() * 2.0 * DT) * vec2(-1.0, 1.0);
        self.angles.set(tick, angles.with_y(angles.y.clamp(-1.5, 1.5)));
        self.distance = (self.distance * math::pow(0.9, tick.wheel().y)).clamp(0.3, 30.0);
        self.clip += u32::from(tick.pressed(NEXT_CLIP));
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Exhibit { model, bounds, clips, is_picture, .. } = canvas.content.get();
        let [around, above] = self.angles.shown(canvas).to_array().map(Vec2::from_angle);
        let eye = vec3(around.y * above.x, above.y, around.x * above.x) * self.distance;
        let camera = Camera3::looking_at(eye, Vec3::ZERO).fov(FOV);
        let (right, up) = camera.right_and_up();
        canvas.background(if *is_picture { Color::CLEAR } else { Color::hex(0x39404f) });
        canvas.camera_3d(&camera);
        canvas.ambient(Color::hex(0x9898a4));
        canvas.sun(camera.forward + right * 0.6 - up * 0.7, Color::hex(0xeeeae0));

        // Whatever its size, it is shown with a radius of 1.
        let (scale, seconds) =
            (1.0 / bounds.radius.max(1e-9), self.first_second + canvas.seconds());
        let shown = canvas.model(*model, -bounds.center * scale).scale(scale);
        if let Some(clip) = clips.get(self.clip as usize % clips.len().max(1)) {
            shown.play(clip, seconds);
            if !is_picture {
                canvas.label(clip, vec2(640.0, 40.0), 32.0);
            }
        }
    }
}
