//! A ball that bounces in a region.

use super::Region;
use super::exact::{FINE, Segment, fine, meet};
use crate::Circle;
use crate::collision::{Contact, Mover};
use firecrest_core::{Clock, DT, IVec2, Moving, Vec2};
use serde::{Deserialize, Serialize};

/// A move that bounces more often than this ends early.
const MOST_BOUNCES: u32 = 256;

/// A ball that keeps its speed, and whose middle never crosses a wall of its [`Region`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ball {
    /// Its middle.
    pub at: Moving,
    /// In units a second.
    pub velocity: Vec2,
    /// Its radius.
    pub radius: f32,
}

/// What a [`Ball`] met in one move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounces {
    /// How often it bounced.
    pub count: u32,
    /// Where it last touched a wall.
    pub at: Vec2,
    /// Points out of that wall, with a length of 1.
    pub normal: Vec2,
}

impl Ball {
    /// From its middle, its velocity and its radius.
    pub fn new(at: Vec2, velocity: Vec2, radius: f32) -> Self {
        Self { at: Moving::new(at), velocity, radius }
    }

    /// Makes one tick's move among the walls of some regions, such as a territory's open ones.
    pub fn roll(&mut self, clock: &impl Clock, regions: &[Region]) -> Bounces {
        let (at, bounces) = self.travel(regions, DT);
        self.at.set(clock, at);
        bounces
    }

    /// The same ball some seconds later, if the walls stay as they are.
    pub fn after(mut self, seconds: f32, regions: &[Region]) -> Self {
        self.at = Moving::new(self.travel(regions, seconds).0);
        self
    }

    /// Whether it touched a line anywhere on the straight way from its last place to this tick's.
    pub fn touches(&self, clock: &impl Clock, line: &[IVec2]) -> bool {
        let (from, to) = (self.at.before(clock), self.at.get());
        let is_near = nearness(from, to, self.radius);
        let mut pieces = line.windows(2).map(|ends| (ends[0], ends[1])).filter(is_near);
        pieces.any(|(a, b)| {
            let (a, b) = (a.as_vec2(), b.as_vec2());
            let gaps = [gap(from, a, b), gap(to, a, b), gap(a, from, to), gap(b, from, to)];
            gaps.iter().any(|&gap| gap < self.radius)
                || meet((fine(from), fine(to)), (fine(a), fine(b)))
        })
    }

    fn travel(&mut self, regions: &[Region], mut seconds: f32) -> (Vec2, Bounces) {
        let (mut at, mut bounces) = (self.at.get(), Bounces::default());
        while bounces.count < MOST_BOUNCES {
            let motion = self.velocity * seconds;
            let is_near = nearness(at, at + motion, self.radius);
            let walls = || regions.iter().flat_map(Region::sides).filter(&is_near);
            if !motion.is_finite() {
                break;
            }
            if walls().next().is_none() {
                return (at + motion, bounces);
            }
            let mover = Mover::new(Circle::new(at, self.radius).into(), motion);
            let contact =
                |(a, b): Segment| mover.sweep_outline(motion, &[a.as_vec2(), b.as_vec2()], false);
            let hit = walls().map(contact).fold(None, Contact::first).map(|it| it.hit(motion));
            let to = at + hit.map_or(motion, |hit| hit.moved);
            // The sweep rounds, and ignores a wall that the ball is deep in. This does neither.
            let is_crossed = |&(a, b): &Segment| meet((fine(at), fine(to)), (a * FINE, b * FINE));
            let normal = match (walls().find(is_crossed), hit) {
                (Some((a, b)), _) => {
                    seconds = 0.0;
                    let across = (b - a).as_vec2().perp().normalize();
                    across * -across.dot(motion).signum()
                }
                (None, Some(hit)) => {
                    (at, seconds) = (to, seconds * (1.0 - hit.time));
                    hit.normal
                }
                (None, None) => return (to, bounces),
            };
            let speed = self.velocity.length();
            self.velocity = self.velocity.reflect(normal).normalize_or_zero() * speed;
            bounces = Bounces { count: bounces.count + 1, at: at - normal * self.radius, normal };
            if seconds == 0.0 {
                break;
            }
        }
        (at, bounces)
    }
}

/// A quick test for the walls that a move may touch.
fn nearness(from: Vec2, to: Vec2, radius: f32) -> impl Fn(&Segment) -> bool {
    let reach = radius.max(0.0) + 0.1;
    let (left, right) = (from.x.min(to.x) - reach, from.x.max(to.x) + reach);
    let (top, bottom) = (from.y.min(to.y) - reach, from.y.max(to.y) + reach);
    move |&(a, b)| {
        (a.x.min(b.x) as f32 <= right && a.x.max(b.x) as f32 >= left)
            && (a.y.min(b.y) as f32 <= bottom && a.y.max(b.y) as f32 >= top)
    }
}

/// From a point to the nearest point of a straight piece.
fn gap(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let length = from.distance_squared(to).max(f32::MIN_POSITIVE);
    point.distance(from.lerp(to, ((point - from).dot(to - from) / length).clamp(0.0, 1.0)))
}
