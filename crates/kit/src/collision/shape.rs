//! Hit tests on any shape.

use super::edge::{Contact, Mover, edges};
use super::{Circle, Hit, Hitbox};
use firecrest_core::content::Outline;
use firecrest_core::math::TAU;
use firecrest_core::{Content, Rect, Sprite, Vec2};
use serde::{Deserialize, Serialize};

/// The edges that stand in for a curve. They stray from it by half a percent of its radius.
const CURVE_EDGES: u8 = 32;

/// Something that a pointer can be over, or a bullet can hit: a `Rect`, [`Circle`], [`Ellipse`] or
/// [`Silhouette`], or the corners of a polygon in an array or a `Vec`.
pub trait Shape {
    /// The upright rectangle around it.
    fn bounds(&self) -> Rect;

    /// The straight pieces of its edge.
    fn edges(&self) -> impl Iterator<Item = (Vec2, Vec2)>;

    /// Whether a point is inside.
    fn contains(&self, point: Vec2) -> bool {
        // A ray to the right of the point crosses an odd number of edges if that is inside.
        let crosses = |&(from, to): &(Vec2, Vec2)| {
            let (from, to) = (from - point, to - point);
            (from.y > 0.0) != (to.y > 0.0) && (from.perp_dot(to) > 0.0) == (to.y > from.y)
        };
        self.bounds().contains(point) && self.edges().filter(crosses).count() % 2 == 1
    }

    /// Whether it shares some area with another shape.
    fn touches(&self, other: &impl Shape) -> bool {
        let (own, others) = (self.bounds(), other.bounds());
        let meets =
            |edge: (Vec2, Vec2)| other.contains(edge.0) || other.edges().any(|e| cross(edge, e));
        own.overlaps(others)
            && (self.edges().filter(|&edge| is_near(edge, others)).any(meets)
                || other.edges().any(|edge| self.contains(edge.0)))
    }

    /// Where a box or circle that makes a move first touches it, however long the move is. If both
    /// move, give the difference of their moves. One that starts inside hits at time 0.
    fn hit_by(&self, mover: impl Into<Hitbox>, motion: Vec2) -> Option<Hit> {
        let mover = Mover::new(mover.into(), motion);
        let swept = mover.bounds().union(mover.bounds().moved(motion));
        if !swept.overlaps(self.bounds().grown(0.1)) {
            return None;
        }
        let mut first = None;
        let mut starts_inside = self.contains(mover.center);
        for (from, to) in self.edges().filter(|&edge| edge.0 != edge.1 && is_near(edge, swept)) {
            starts_inside |= mover.is_in(&[from, to]);
            first = Contact::first(first, mover.sweep_outline(motion, &[from, to], false));
        }
        if starts_inside {
            return Some(Hit {
                time: 0.0,
                normal: (-motion).normalize_or(Vec2::NEG_Y),
                moved: Vec2::ZERO,
            });
        }
        first.map(|contact| contact.hit(motion))
    }
}

fn is_near((from, to): (Vec2, Vec2), area: Rect) -> bool {
    from.min(to).cmple(area.max).all() && from.max(to).cmpge(area.min).all()
}

fn cross(a: (Vec2, Vec2), b: (Vec2, Vec2)) -> bool {
    let parts = |(from, to): (Vec2, Vec2), (left, right): (Vec2, Vec2)| {
        ((to - from).perp_dot(left - from) > 0.0) != ((to - from).perp_dot(right - from) > 0.0)
    };
    parts(a, b) && parts(b, a)
}

/// The ellipse inside a rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ellipse(pub Rect);

/// The shape of a sprite's solid pixels, placed as the sprite is drawn. Make one when it is needed:
/// the tracing is done once, for the sprites in `About::hitboxes`.
#[derive(Clone, Copy)]
pub struct Silhouette<'a> {
    outline: &'a Outline,
    at: Vec2,
    turn: Vec2,
    stretch: Vec2,
}

impl<'a> Silhouette<'a> {
    /// With the sprite's pivot at a place.
    pub fn of(content: &'a Content, sprite: Sprite, at: Vec2) -> Self {
        Self { outline: content.outline(sprite), at, turn: Vec2::X, stretch: Vec2::ONE }
    }

    /// So many times as large.
    pub fn scale(self, factor: f32) -> Self {
        self.stretch(Vec2::splat(factor))
    }

    /// So many times as wide and as tall. A negative factor mirrors it.
    pub fn stretch(self, factors: Vec2) -> Self {
        Self { stretch: self.stretch * factors, ..self }
    }

    /// Turned clockwise around its pivot, in radians.
    pub fn rotate(self, angle: f32) -> Self {
        Self { turn: self.turn.rotate(Vec2::from_angle(angle)), ..self }
    }

    fn place(&self, point: Vec2) -> Vec2 {
        self.at + self.turn.rotate(point * self.stretch)
    }
}

impl Shape for Silhouette<'_> {
    fn bounds(&self) -> Rect {
        Rect::around(self.outline.bounds.corners().map(|corner| self.place(corner)))
            .unwrap_or_default()
    }

    fn edges(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let own = self.outline.polygons.iter().flat_map(|polygon| edges(polygon));
        own.map(|(from, to)| (self.place(from), self.place(to)))
    }
}

impl Shape for Rect {
    fn bounds(&self) -> Rect {
        *self
    }

    fn edges(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        Hitbox::Box(*self).into_edges()
    }

    fn contains(&self, point: Vec2) -> bool {
        Rect::contains(*self, point)
    }
}

impl Shape for Ellipse {
    fn bounds(&self) -> Rect {
        self.0
    }

    fn edges(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        curve(self.0, CURVE_EDGES)
    }

    fn contains(&self, point: Vec2) -> bool {
        ((point - self.0.center()) / self.0.size()).length_squared() < 0.25
    }
}

impl Shape for Circle {
    fn bounds(&self) -> Rect {
        Hitbox::Circle(*self).bounds()
    }

    fn edges(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        Hitbox::Circle(*self).into_edges()
    }

    fn contains(&self, point: Vec2) -> bool {
        self.center.distance(point) < self.radius
    }
}

impl Shape for Hitbox {
    fn bounds(&self) -> Rect {
        Hitbox::bounds(*self)
    }

    fn edges(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.into_edges()
    }

    fn contains(&self, point: Vec2) -> bool {
        match self {
            Self::Box(rect) => Rect::contains(*rect, point),
            Self::Circle(circle) => circle.contains(point),
        }
    }
}

impl Hitbox {
    fn into_edges(self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let (corners, is_box) = (self.bounds().corners(), matches!(self, Self::Box(_)));
        let sides = (0..if is_box { 4 } else { 0 })
            .map(move |side| (corners[side], corners[(side + 1) % 4]));
        sides.chain(curve(self.bounds(), if is_box { 0 } else { CURVE_EDGES }))
    }
}

fn curve(bounds: Rect, count: u8) -> impl Iterator<Item = (Vec2, Vec2)> {
    let point = move |step: u8| {
        let angle = f32::from(step % count) / f32::from(count) * TAU;
        bounds.center() + Vec2::from_angle(angle) * bounds.size() / 2.0
    };
    (0..count).map(move |step| (point(step), point(step + 1)))
}

macro_rules! polygon {
    ($($type:ty $(where $count:ident)?),*) => {$(
        impl$(<const $count: usize>)? Shape for $type {
            fn bounds(&self) -> Rect {
                Rect::around(self.iter().copied()).unwrap_or_default()
            }

            fn edges(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
                edges(self)
            }
        }
    )*};
}
polygon!(&[Vec2], Vec<Vec2>, [Vec2; N] where N);
