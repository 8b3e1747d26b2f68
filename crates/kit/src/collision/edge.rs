//! A moving box or circle against one edge of an outline.
//!
//! Every test uses the mover shrunk by a thin skin, and then backs off to true contact. A body at
//! rest on a floor therefore never meets the edges that are buried where two tiles join, and
//! rounding cannot carry it through a wall: a start up to four skins deep is still a contact, and is
//! pushed back out. Anything deeper is ignored, which lets a body leave a wall that it was put in,
//! and is also all that one-way platforms need.

use super::{Circle, Hit, Hitbox};
use firecrest_core::{Rect, Vec2};

/// The least that a surface's normal points up for a one-way platform to stop a body.
const ONE_WAY_UP: f32 = 0.5;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mover {
    pub center: Vec2,
    /// For a circle, its radius twice.
    half: Vec2,
    round: bool,
    skin: f32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Contact {
    /// When the shrunk mover touches. Contacts are compared by this.
    pub order: f32,
    /// When the mover itself touches. It is negative if it starts slightly inside.
    pub time: f32,
    pub normal: Vec2,
    /// How far inside it starts.
    depth: f32,
}

impl Contact {
    pub fn hit(self, motion: Vec2) -> Hit {
        let time = self.time.clamp(0.0, 1.0);
        Hit { time, normal: self.normal, moved: motion * time + self.normal * self.depth }
    }

    pub fn first(a: Option<Self>, b: Option<Self>) -> Option<Self> {
        match (a, b) {
            (Some(a), Some(b)) => Some(if b.order < a.order { b } else { a }),
            _ => a.or(b),
        }
    }
}

/// The edges of a closed outline. Clockwise on the screen, they face outwards.
pub(super) fn edges(points: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    let mut from = points.last().copied().unwrap_or_default();
    points.iter().map(move |&to| (std::mem::replace(&mut from, to), to))
}

pub(super) fn outward(from: Vec2, to: Vec2) -> Vec2 {
    -(to - from).perp()
}

impl Mover {
    pub fn new(hitbox: Hitbox, motion: Vec2) -> Self {
        let (center, half, round) = match hitbox {
            Hitbox::Box(rect) => (rect.center(), rect.size() / 2.0, false),
            Hitbox::Circle(circle) => (circle.center, Vec2::splat(circle.radius), true),
        };
        // At least eight steps of an f32, at the size of the numbers involved.
        let magnitude = center.abs().max(motion.abs()).max_element();
        let skin = (magnitude / (1 << 20) as f32).max(1.0 / 256.0);
        Self { center, half: half.max(Vec2::splat(5.0 * skin)), round, skin }
    }

    pub fn bounds(&self) -> Rect {
        Rect { min: self.center - self.half, max: self.center + self.half }
    }

    /// The shape that overlaps only what the mover is too deep in to touch.
    pub fn shrunk(&self) -> Hitbox {
        let margin = 4.0 * self.skin;
        if self.round {
            Circle::new(self.center, self.half.x - margin).into()
        } else {
            self.bounds().grown(-margin).into()
        }
    }

    pub fn sweep_outline(&self, motion: Vec2, points: &[Vec2], one_way: bool) -> Option<Contact> {
        let mut first = None;
        for (from, to) in edges(points) {
            let normal = outward(from, to);
            if normal.dot(motion) < 0.0 && !(one_way && normal.y >= 0.0) {
                let normal = normal / normal.length();
                let contact = if self.round {
                    self.sweep_circle(motion, from, to, normal)
                } else {
                    self.sweep_box(motion, from, to, normal)
                };
                first =
                    Contact::first(first, contact.filter(|c| !one_way || -c.normal.y > ONE_WAY_UP));
            }
        }
        first
    }

    /// The contact with a surface that is `gap` away and is approached at `speed`.
    fn contact(&self, gap: f32, speed: f32, normal: Vec2) -> Option<Contact> {
        let order = (gap + self.skin) / speed;
        (speed > 0.0 && order <= 1.0 && gap >= -4.0 * self.skin).then(|| Contact {
            order: order.max(0.0),
            time: gap / speed,
            normal,
            depth: (-gap).max(0.0),
        })
    }

    /// A box and an edge overlap only while they overlap along x, along y and along its normal.
    fn sweep_box(&self, motion: Vec2, from: Vec2, to: Vec2, normal: Vec2) -> Option<Contact> {
        let (from, to) = (from - self.center, to - self.center);
        let (mut enter, mut leave) = (f32::NEG_INFINITY, f32::INFINITY);
        let mut last_met = (f32::NEG_INFINITY, 0.0, normal);
        for axis in [normal, Vec2::X, Vec2::Y] {
            let axis = if axis.dot(motion) < 0.0 { -axis } else { axis };
            let (speed, reach) = (axis.dot(motion), self.half.dot(axis.abs()));
            let gap = from.dot(axis).min(to.dot(axis)) - reach;
            let (near, far) =
                (gap + self.skin, from.dot(axis).max(to.dot(axis)) + reach - self.skin);
            if far <= 0.0 || near > speed {
                return None;
            }
            if speed > 0.0 {
                // Of the axes that overlap from the start, the shallowest is the one in contact.
                let when = if near > 0.0 { near / speed } else { near };
                if when > enter {
                    (enter, last_met) = (when, (gap, speed, -axis));
                }
                leave = leave.min(far / speed);
            }
        }
        if enter < leave { self.contact(last_met.0, last_met.1, last_met.2) } else { None }
    }

    fn sweep_circle(&self, motion: Vec2, from: Vec2, to: Vec2, normal: Vec2) -> Option<Contact> {
        let gap = (self.center - from).dot(normal) - self.half.x;
        let on_face = self.contact(gap, -motion.dot(normal), normal).filter(|contact| {
            let along = (self.center - from + motion * contact.order).dot(to - from);
            (0.0..=from.distance_squared(to)).contains(&along)
        });
        on_face.or_else(|| {
            Contact::first(self.sweep_corner(motion, from), self.sweep_corner(motion, to))
        })
    }

    /// A circle against a point.
    pub fn sweep_corner(&self, motion: Vec2, corner: Vec2) -> Option<Contact> {
        let (corner, length, radius) = (corner - self.center, motion.length(), self.half.x);
        let (ahead, aside) = (corner.dot(motion) / length, corner.perp_dot(motion) / length);
        let depth = radius - corner.length();
        if !(ahead > 0.0 && aside.abs() < radius - self.skin && depth <= 4.0 * self.skin) {
            return None;
        }
        let touch = |radius: f32| (ahead - (radius * radius - aside * aside).sqrt()) / length;
        let (order, time) = (touch(radius - self.skin).max(0.0), touch(radius));
        let normal = (motion * time.max(0.0) - corner).normalize();
        (order <= 1.0).then_some(Contact { order, time, normal, depth: depth.max(0.0) })
    }

    /// Whether it is in an outline, or across it, by more than it could be pushed back out of.
    pub fn is_in(&self, points: &[Vec2]) -> bool {
        let half = self.half - 4.0 * self.skin;
        let mut inside = false;
        for (from, to) in edges(points) {
            let (from, to) = (from - self.center, to - self.center);
            let along = to - from;
            let crosses = if self.round {
                let share = (-from.dot(along) / along.length_squared()).clamp(0.0, 1.0);
                (from + along * share).length() < half.x
            } else {
                let normal = along.perp();
                from.min(to).cmplt(half).all()
                    && from.max(to).cmpgt(-half).all()
                    && from.dot(normal).abs() < half.dot(normal.abs())
            };
            if crosses {
                return true;
            }
            // A ray to the right of the centre crosses an odd number of edges if that is inside.
            inside ^=
                (from.y > 0.0) != (to.y > 0.0) && (from.perp_dot(to) > 0.0) == (along.y > 0.0);
        }
        inside
    }
}
