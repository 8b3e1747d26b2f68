//! The camera, and what else the picture remembers from tick to tick. No rule reads it.

use super::figures::Moment;
use crate::fighter::{Fighter, Stance};
use crate::{Event, HEALTH, Phase, ROUNDS_TO_WIN};
use firecrest::prelude::*;

const SCREEN: Rect = Rect::new(0.0, 0.0, 960.0, 540.0);
const FIELD_OF_VIEW: f32 = 0.87;
/// How far the camera looks down for each metre ahead.
const DIP: f32 = 0.052;
/// The width of the picture at the fighters, in metres, when they are at their closest.
const CLOSEST: f32 = 6.0;
/// The room that is kept beside the two.
const MARGINS: f32 = 3.5;
/// So far from the middle of the closest picture, a fighter stands clear of a menu.
pub const BESIDE_MENU: f32 = 2.25;
/// The share of the way to its place that the camera goes in a tick.
const FOLLOWING: f32 = 0.11;
/// Health that a bar's pale end gives up in a tick.
const DRAINING: u32 = 9;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct View {
    /// To the right, up, and wider than `CLOSEST`.
    framing: Moving<Vec3>,
    /// The damage that each health bar has finished showing.
    drained: [u32; 2],
    latest: [Moment; 2],
    /// Where each fighter's previous stance left off.
    pub(super) before: [Moment; 2],
    /// The latest thing that each fighter did that deserves a word, while it shows.
    pub(super) feats: [Option<(Event, Timer)>; 2],
    /// Runs while whoever has just been hit is white.
    pub(super) flash: Timer,
}

/// Takes the line that the fighters move on to the screen.
pub struct Lens {
    pub camera: Camera3,
    /// The pixels in a metre.
    pub scale: f32,
}

impl View {
    pub fn follow(&mut self, fighters: &[Fighter; 2], phase: Phase, tick: &Tick) {
        let [left, right] = fighters.map(|fighter| fighter.feet.get());
        let (middle, high) = (left.midpoint(right).x, left.y.max(right.y));
        let wider = (right.x - left.x + MARGINS - CLOSEST).max(0.9 * high);
        let is_champion = |it: &&Fighter| it.stance == Stance::Win && it.rounds >= ROUNDS_TO_WIN;
        let wanted = match fighters.iter().find(is_champion).map(|it| it.feet.get().x) {
            Some(x) => Vec3::X * (x - BESIDE_MENU.copysign(x)),
            None => vec3(middle, 0.25 * high, wider),
        };
        self.framing.set(tick, self.framing.get().lerp(wanted, FOLLOWING));

        for (seat, fighter) in fighters.iter().enumerate() {
            let is_held = phase == Phase::Fight
                && matches!(fighter.stance, Stance::Hurt | Stance::Tumble | Stance::Stagger);
            let drained = self.drained[seat] + if is_held { 0 } else { DRAINING };
            self.drained[seat] = drained.min(HEALTH - fighter.health);

            let now = Moment::of(fighter, fighter.age.get());
            if now.stance != self.latest[seat].stance {
                self.before[seat] = self.latest[seat];
            }
            self.latest[seat] = now;
        }
    }

    /// The health that a fighter had before its latest blows.
    pub(super) fn recent_health(&self, seat: usize) -> u32 {
        HEALTH - self.drained[seat]
    }

    pub(super) fn lens(&self, clock: &impl Clock) -> Lens {
        let Vec3 { x, y, z: wider } = self.framing.shown(clock);
        let width = CLOSEST + wider;
        let away = width / 2.0 / math::tan(FIELD_OF_VIEW / 2.0);
        let eye = vec3(x, 1.58 + 0.185 * wider + y, away);
        let camera = Camera3::new(eye, vec3(0.0, -DIP, -1.0)).fov(FIELD_OF_VIEW);
        Lens { camera: Camera3 { near: 1.0, far: 90.0, ..camera }, scale: SCREEN.size().x / width }
    }
}

impl Lens {
    pub fn at(&self, metres: Vec2) -> Vec2 {
        self.deep(metres.extend(0.0))
    }

    pub fn deep(&self, place: Vec3) -> Vec2 {
        self.camera.to_screen(place, SCREEN).unwrap_or_default()
    }
}
