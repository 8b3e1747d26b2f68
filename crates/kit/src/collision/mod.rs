//! Swept collision: a move is tested along its whole length, so nothing is ever fast enough to
//! pass through a wall.

mod edge;
mod from_map;
mod overlay;
mod shape;
mod solids;

pub(crate) use edge::{Contact, Mover};
pub use overlay::ShowHitboxes;
pub use shape::{Ellipse, Shape, Silhouette};
pub use solids::{Solid, Solids};

use firecrest_core::{DT, Rect, Vec2};
use serde::{Deserialize, Serialize};

/// A move that bounces more often than this in one tick ends early.
const MOST_BOUNCES: u32 = 4096;

/// A circle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Circle {
    /// Its middle.
    pub center: Vec2,
    /// Its radius.
    pub radius: f32,
}

/// The shape that something collides with. A `Rect` or a [`Circle`] can be given for one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hitbox {
    /// An upright box.
    Box(Rect),
    /// A circle.
    Circle(Circle),
}

/// Where a move is stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// The share of the move, from 0 to 1, that is made before touching.
    pub time: f32,
    /// Points out of the surface that is touched, with a length of 1.
    pub normal: Vec2,
    /// The part of the move that can be made.
    pub moved: Vec2,
}

impl Circle {
    /// From its middle and its radius.
    pub const fn new(center: Vec2, radius: f32) -> Self {
        Self { center, radius }
    }
}

impl From<Rect> for Hitbox {
    fn from(rect: Rect) -> Self {
        Self::Box(rect)
    }
}

impl From<Circle> for Hitbox {
    fn from(circle: Circle) -> Self {
        Self::Circle(circle)
    }
}

impl Hitbox {
    /// The upright rectangle around it.
    pub fn bounds(self) -> Rect {
        match self {
            Self::Box(rect) => rect,
            Self::Circle(circle) => Rect::at(circle.center, Vec2::ZERO).grown(circle.radius),
        }
    }

    /// The same shape, moved.
    pub fn moved(self, by: Vec2) -> Self {
        match self {
            Self::Box(rect) => rect.moved(by).into(),
            Self::Circle(circle) => Circle::new(circle.center + by, circle.radius).into(),
        }
    }

    /// Whether two shapes share some area. Touching edges do not.
    pub fn overlaps(self, other: impl Into<Self>) -> bool {
        match (self, other.into()) {
            (Self::Box(a), Self::Box(b)) => a.overlaps(b),
            (Self::Circle(a), Self::Circle(b)) => a.center.distance(b.center) < a.radius + b.radius,
            (Self::Box(rect), Self::Circle(circle)) | (Self::Circle(circle), Self::Box(rect)) => {
                rect.clamp(circle.center).distance(circle.center) < circle.radius
            }
        }
    }

    /// Where this shape, making a move, first touches another. If both move, give the difference
    /// of their moves. Shapes that already overlap hit at time 0.
    pub fn sweep(self, motion: Vec2, other: impl Into<Self>) -> Option<Hit> {
        let other = other.into();
        let mover = Mover::new(self, motion);
        let contact = match (self, other) {
            (_, Self::Box(rect)) => mover.sweep_outline(motion, &rect.corners(), false),
            (Self::Circle(a), Self::Circle(b)) => {
                let both = Mover::new(Circle::new(a.center, a.radius + b.radius).into(), motion);
                both.sweep_corner(motion, b.center)
            }
            (Self::Box(_), Self::Circle(_)) => {
                let Hit { time, normal, moved } = other.sweep(-motion, self)?;
                return Some(Hit { time, normal: -normal, moved: -moved });
            }
        };
        if mover.shrunk().overlaps(other) {
            let normal =
                (self.bounds().center() - other.bounds().center()).normalize_or(Vec2::NEG_Y);
            return Some(Hit { time: 0.0, normal, moved: Vec2::ZERO });
        }
        contact.map(|contact| contact.hit(motion))
    }

    /// How far this shape gets in one tick at a velocity, bouncing off some others. Each bounce
    /// mirrors the velocity and keeps its speed, and `bounced` gets the index of what was hit and
    /// where this shape's middle was. It passes out of any that it starts inside.
    pub fn bounce(
        self,
        velocity: &mut Vec2,
        obstacles: &[impl Into<Self> + Copy],
        mut bounced: impl FnMut(usize, Vec2),
    ) -> Vec2 {
        self.bounce_by(velocity, |own, motion| {
            let hit = |(index, &obstacle): (usize, _)| {
                let obstacle: Self = Into::into(obstacle);
                let is_inside = Mover::new(own, motion).shrunk().overlaps(obstacle);
                Some((index, own.sweep(motion, obstacle).filter(|_| !is_inside)?))
            };
            let hits = obstacles.iter().enumerate().filter_map(hit);
            let (index, first) = hits.min_by(|a, b| a.1.time.total_cmp(&b.1.time))?;
            bounced(index, own.bounds().center() + first.moved);
            Some(first)
        })
    }

    fn bounce_by(
        self,
        velocity: &mut Vec2,
        mut sweep: impl FnMut(Self, Vec2) -> Option<Hit>,
    ) -> Vec2 {
        let (speed, mut moved, mut seconds) = (velocity.length(), Vec2::ZERO, DT);
        for _ in 0..MOST_BOUNCES {
            let motion = *velocity * seconds;
            let Some(hit) = sweep(self.moved(moved), motion) else { return moved + motion };
            moved += hit.moved;
            seconds *= 1.0 - hit.time;
            *velocity = velocity.reflect(hit.normal);
            // Off an upright wall a reflection is exact; off any other, rounding would add up.
            if hit.normal.x != 0.0 && hit.normal.y != 0.0 {
                *velocity *= speed / velocity.length();
            }
        }
        moved
    }
}

/// Adds to `moved` as much of a motion as walls allow, going on along those that it meets.
/// `sweep` is given the move so far and what is left of the motion.
pub(crate) fn slide_by(
    mut moved: Vec2,
    motion: Vec2,
    sweep: impl Fn(Vec2, Vec2) -> Option<Hit>,
) -> Vec2 {
    let mut left = motion;
    for _ in 0..4 {
        let Some(hit) = sweep(moved, left) else { return moved + left };
        moved += hit.moved;
        left = (left * (1.0 - hit.time)).reject_from_normalized(hit.normal);
        if left.dot(motion) <= 0.0 {
            break;
        }
    }
    moved
}
