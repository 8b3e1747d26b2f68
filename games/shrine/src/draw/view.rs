//! The camera, and the cells that can be seen from it.

use crate::crawl::Crawl;
use crate::dungeon::{CELL, Dungeon, LARGEST, center};
use firecrest::prelude::*;

/// Where the fog hides everything, in metres.
pub const FAR: f32 = 17.0;

/// The camera stands this far behind the party, so that a wall ahead is seen whole.
const STEP_BACK: f32 = 0.9;

/// It looks down by this angle, which lifts the floor ahead above the cards.
const PITCH: f32 = 0.09;

const RAYS: u8 = 120;

/// One frame's view of a crawl.
pub struct View<'a> {
    pub crawl: &'a Crawl,
    pub camera: Camera3,
    /// From the camera's own axes, along whose -z it looks, to the world's.
    pub rotation: Quat,
    /// The clock of what moves only for show.
    pub time: f32,
    seen: Seen,
    is_steady: bool,
}

impl<'a> View<'a> {
    pub fn new(crawl: &'a Crawl, canvas: &Canvas) -> Self {
        let (glider, comfort) = (&crawl.glider, canvas.comfort());
        let (place, mut eye) = (glider.position(canvas), crawl.eye(canvas));
        let nearest = cell_of(eye.with_y(place.y * CELL));
        // On stairs it keeps to the open well.
        let off_middle = (eye - center(nearest)).with_y(0.0).length() / (CELL / 2.0);
        let is_on_stairs = crawl.dungeon.cells.get(nearest).shape().is_stairs();
        let back = if is_on_stairs { 0.3.mix(1.0, off_middle) } else { 1.0 };
        eye -= glider.forward(canvas) * STEP_BACK * back;
        if !comfort.reduced_motion {
            let (bump, wall) = crawl.bump;
            eye += wall.forward() * 0.2 * math::sin(PI * bump.progress(canvas));
            eye.y += 0.04 * math::sin(PI * (place.x + place.z)).abs();
        }
        let rotation =
            Quat::from_rotation_y(glider.angle(canvas) + PI) * Quat::from_rotation_x(-PITCH);
        let mut seen = Seen::default();
        seen.look(&crawl.dungeon, eye, (-place.y).floor() as i32);
        if place.y.fract() != 0.0 {
            seen.look(&crawl.dungeon, eye, (-place.y).ceil() as i32);
        }
        Self {
            crawl,
            camera: Camera3::new(eye, rotation * Vec3::NEG_Z),
            rotation,
            time: canvas.ambient_seconds(),
            seen,
            is_steady: comfort.reduced_flashing,
        }
    }

    /// The cells that no wall hides, also those behind, whose lamps light what is ahead.
    pub fn cells(&self) -> impl Iterator<Item = IVec3> {
        self.seen.iter()
    }

    pub fn shows(&self, at: IVec3) -> bool {
        self.seen.has(at)
    }

    /// The place so far to the right of the eye, above it and behind it.
    pub fn beside_eye(&self, offset: Vec3) -> Vec3 {
        self.camera.position + self.rotation * offset
    }

    /// A place moved towards the eye, so that a billboard there does not cut into what it is on.
    pub fn nearer(&self, at: Vec3, by: f32) -> Vec3 {
        at + (self.camera.position - at).normalize_or_zero() * by
    }

    /// A factor near 1 on the brightness of a flame, which differs for each phase.
    pub fn flicker(&self, phase: f32) -> f32 {
        let time = if self.is_steady { 0.0 } else { self.time + phase };
        1.0 + 0.06 * math::wave(time, 0.83) + 0.04 * math::wave(time, 0.31)
    }
}

/// The cell whose floor is nearest to a place.
pub fn cell_of(place: Vec3) -> IVec3 {
    (place * vec3(1.0, -1.0, 1.0) / CELL).round().as_ivec3()
}

/// Chance that is the same in every frame, for one use in one cell.
pub fn chance_at(at: IVec3, purpose: u32) -> Random {
    Random::new(u64::from(at.dot(ivec3(1, 1 << 16, 1 << 8)).unsigned_abs() << 8 | purpose))
}

/// A bit for each column, by floor and row.
#[derive(Default)]
struct Seen([[u32; LARGEST.z as usize]; LARGEST.y as usize]);

impl Seen {
    fn has(&self, at: IVec3) -> bool {
        let row = self.0.get(at.y as usize).and_then(|floor| floor.get(at.z as usize));
        row.and_then(|row| row.checked_shr(at.x as u32)).is_some_and(|bits| bits & 1 == 1)
    }

    fn iter(&self) -> impl Iterator<Item = IVec3> {
        let rows =
            (0..).zip(&self.0).flat_map(|(y, rows)| (0..).zip(rows).map(move |row| (y, row)));
        rows.filter(|(_, (_, bits))| **bits != 0).flat_map(|(y, (z, bits))| {
            (0..LARGEST.x).filter(move |x| bits >> x & 1 == 1).map(move |x| ivec3(x, y, z))
        })
    }

    /// Adds a cell, its open neighbours, so that no sliver between two rays is missed and no lamp
    /// lights up late, and the other end of its stairs.
    fn add(&mut self, dungeon: &Dungeon, at: IVec3) {
        let beside = Facing::ALL.map(|way| dungeon.cells.beside(at, way));
        for at in beside.into_iter().flatten().chain([at, dungeon.landing(at)]) {
            self.put(at);
        }
    }

    fn put(&mut self, at: IVec3) {
        self.0[at.y as usize][at.z as usize] |= 1 << at.x;
    }

    /// Follows rays in all directions from cell to cell, up to a wall or the fog.
    fn look(&mut self, dungeon: &Dungeon, eye: Vec3, floor: i32) {
        let (first, mut met) = (cell_of(eye).with_y(floor), Self::default());
        if !dungeon.cells.contains(first) {
            return;
        }
        met.put(first);
        let inside = (eye - center(first)) / CELL;
        for ray in 0..RAYS {
            let way = Vec2::from_angle(TAU * (f32::from(ray) + 0.5) / f32::from(RAYS));
            let across = if way.x > 0.0 { Facing::East } else { Facing::West };
            let along = if way.y > 0.0 { Facing::South } else { Facing::North };
            let mut edges = (way.signum() / 2.0 - vec2(inside.x, inside.z)) / way;
            let mut at = first;
            while edges.min_element() < FAR / CELL {
                let (side, axis) =
                    if edges.x < edges.y { (across, Vec2::X) } else { (along, Vec2::Y) };
                let Some(next) = dungeon.cells.beside(at, side) else { break };
                (at, edges) = (next, edges + axis / way.abs());
                met.put(at);
            }
        }
        met.iter().for_each(|at| self.add(dungeon, at));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::{Cell, Shape};

    #[test]
    fn sight_ends_at_a_wall() {
        let mut dungeon = Dungeon::new(ivec3(5, 1, 1));
        (0..5).for_each(|x| dungeon.cells.set(ivec3(x, 0, 0), Cell::new(Shape::Floor)));
        dungeon.set_wall(ivec3(3, 0, 0), Facing::East, true);
        let mut seen = Seen::default();
        seen.look(&dungeon, Vec3::ZERO, 0);
        assert_eq!(seen.iter().map(|at| at.x).collect::<Vec<_>>(), [0, 1, 2, 3]);
    }
}
