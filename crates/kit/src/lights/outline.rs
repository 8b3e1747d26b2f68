//! What a light can see, found by casting rays: evenly all round, and past each edge of each caster.

use super::Light;
use crate::{Circle, Hitbox};
use firecrest_core::Vec2;
use firecrest_core::math::TAU;

const MOST_CASTERS: usize = 64;
const EVEN_RAYS: usize = 48;
const MOST_RAYS: usize = EVEN_RAYS + 8 * MOST_CASTERS;
/// Angles are whole numbers, with so many in a turn.
const TURN: i32 = 1 << 14;

/// It lives on the stack, so that drawing allocates nothing.
pub struct Outline {
    /// The direction and the length of each.
    rays: [(Vec2, f32); MOST_RAYS],
    count: usize,
}

impl Outline {
    pub fn new(light: &Light, casters: impl IntoIterator<Item: Into<Hitbox>>) -> Self {
        let mut outline = Self { rays: [(Vec2::ZERO, 0.0); MOST_RAYS], count: 0 };
        if !light.shines() {
            return outline;
        }
        let source = Hitbox::from(Circle::new(light.at, 1e-3));
        let counts = |caster: &Hitbox| {
            let (bounds, size) = (caster.bounds(), caster.bounds().size());
            let is_sound = size.is_finite() && size.min_element() > 0.0;
            is_sound && bounds.overlaps(light.bounds()) && !caster.overlaps(source)
        };
        let (mut near, mut casters) =
            ([source; MOST_CASTERS], casters.into_iter().map(Into::into).filter(counts));
        let near = fill(&mut near, &mut casters);
        // The nearest cast the widest shadows, and hide most of the others.
        let gap = |caster: &Hitbox| {
            light.at.clamp(caster.bounds().min, caster.bounds().max).distance_squared(light.at)
        };
        let furthest_of = |kept: &[Hitbox]| {
            kept.iter().map(gap).enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
        };
        let mut furthest = furthest_of(near);
        for other in casters {
            if gap(&other) < furthest.1 {
                near[furthest.0] = other;
                furthest = furthest_of(near);
            }
        }

        let even = (0..EVEN_RAYS as i32).map(|ray| ray * TURN / EVEN_RAYS as i32);
        let edges = near.iter().flat_map(|&caster| edges(light.at, caster)).flat_map(|way| {
            let angle = (way.to_angle() / TAU * TURN as f32).round() as i32;
            [angle - 2, angle + 2].map(|angle| angle.rem_euclid(TURN))
        });
        let mut angles = [0; MOST_RAYS];
        let angles = fill(&mut angles, even.chain(edges));
        angles.sort_unstable();

        let rays = angles.iter().map(|&angle| {
            let way = Vec2::from_angle(angle as f32 * TAU / TURN as f32);
            let exits = near.iter().filter_map(|&caster| exit(light.at, way, caster));
            (way, exits.fold(light.radius, f32::min))
        });
        outline.count = fill(&mut outline.rays, rays).len();
        outline
    }

    pub fn rays(&self) -> &[(Vec2, f32)] {
        &self.rays[..self.count]
    }

    pub fn into_rays(self) -> impl Iterator<Item = (Vec2, f32)> {
        self.rays.into_iter().take(self.count)
    }
}

fn fill<T>(room: &mut [T], items: impl Iterator<Item = T>) -> &mut [T] {
    let count = room.iter_mut().zip(items).map(|(slot, item)| *slot = item).count();
    &mut room[..count]
}

/// The directions in which a caster's shadow may begin or end.
fn edges(from: Vec2, caster: Hitbox) -> impl Iterator<Item = Vec2> {
    match caster {
        Hitbox::Box(rect) => rect.corners().map(|corner| corner - from).into_iter().take(4),
        Hitbox::Circle(Circle { center, radius }) => {
            let way = center - from;
            let along = way * (way.length_squared() - radius * radius).max(0.0).sqrt();
            let across = way.perp() * radius;
            [along - across, along + across, way, way].into_iter().take(2)
        }
    }
}

/// How far along a ray leaves a caster, if it goes through it.
fn exit(from: Vec2, way: Vec2, caster: Hitbox) -> Option<f32> {
    match caster {
        Hitbox::Box(rect) => {
            let [a, b] = [rect.min, rect.max].map(|corner| (corner - from) / way);
            let (enters, leaves) = (a.min(b).max_element(), a.max(b).min_element());
            (enters <= leaves && leaves > 0.0).then_some(leaves)
        }
        Hitbox::Circle(Circle { center, radius }) => {
            let (along, across) = (way.dot(center - from), way.perp_dot(center - from));
            let inside = radius * radius - across * across;
            (inside > 0.0 && along > 0.0).then(|| along + inside.sqrt())
        }
    }
}
