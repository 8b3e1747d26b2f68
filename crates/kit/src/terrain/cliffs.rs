//! Plateaus on top of each other, seen from the south.

use super::{Mask, Raster, crossings};
use firecrest_core::{IVec2, ivec2};

/// The least that a plateau stands back from the edge of the one below.
const LEDGE: u16 = 3;

/// And so much more in the south, which leaves room for its face and a river.
const SOUTH_LEDGE: i32 = 2;

/// The fewest cells in a plateau.
const SMALLEST: u32 = 30;

/// What stairs need of a plateau.
const BEHIND_STAIRS: IVec2 = ivec2(4, 3);

/// The cells between stairs that only save a long way round.
const STAIR_SPACING: f32 = 24.0;

/// Stacked plateaus, each with stairs from the one below.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cliffs {
    /// From the lowest up, each within the last.
    pub tops: Vec<Mask>,
    /// The cells just south of a plateau, where its rock shows.
    pub faces: Mask,
    /// The faces and the plateaus' other edges, without the stairs. They part each level from the next.
    pub walls: Mask,
    /// The left cell of each way up. It is two cells of a face.
    pub stairs: Vec<IVec2>,
}

impl Cliffs {
    /// Raises a plateau on some land wherever the heights are above each level in turn. What is too
    /// narrow to stand on or to have stairs is left out, and so is any level after the sixteenth.
    pub fn new(seed: u64, land: &Mask, heights: &Raster<f32>, levels: &[f32]) -> Self {
        let mut tops = Vec::<Mask>::new();
        let (mut faces, mut walls) = (land.only([]), land.only([]));
        for &level in levels.iter().take(16) {
            let top = plateau(tops.last().unwrap_or(land), &heights.above(level));
            if top.count() == 0 {
                break;
            }
            let face = face_of(&top);
            let low = top.or(&face).inverted();
            let beside_low =
                low.moved(IVec2::Y).or(&low.moved(IVec2::X)).or(&low.moved(IVec2::NEG_X));
            (walls, faces) = (walls.or(&face).or(&top.and(&beside_low)), faces.or(&face));
            tops.push(top);
        }
        let walkable = land.without(&walls);
        let landings = walkable.fitting(ivec2(2, 2));
        let sites =
            straight(&faces).and(&landings.moved(ivec2(0, 2))).and(&landings.moved(IVec2::NEG_Y));
        let spaced = sites.scatter(seed, STAIR_SPACING).cells().collect();
        let stairs =
            crossings::complete(spaced, &sites, &walkable, |at| [at - IVec2::Y, at + IVec2::Y]);
        for &left in &stairs {
            walls.set_run(left.y, left.x..left.x + 2, false);
        }
        Self { tops, faces, walls, stairs }
    }

    /// How many plateaus a cell is on.
    pub fn level(&self, cell: IVec2) -> u8 {
        self.tops.iter().take_while(|top| top.has(cell)).count() as u8
    }

    /// The cells of all stairs.
    pub fn steps(&self) -> Mask {
        self.faces.without(&self.walls)
    }
}

fn plateau(below: &Mask, high: &Mask) -> Mask {
    let room = below.shrunk(LEDGE).fitting(ivec2(1, 1 + SOUTH_LEDGE));
    let without_gullies = room.and(high).grown(1).shrunk(1);
    let top = without_gullies.and(&room).shrunk(1).grown(1).rounded().and(&room);
    let climbable = with_room_for_stairs(&top, &top);
    // A plateau whose south side is too pointed is squared off.
    let blocks = top.without(&climbable).fitting(BEHIND_STAIRS);
    let squared = blocks.spread(BEHIND_STAIRS);
    climbable.or(&with_room_for_stairs(&squared, &climbable.or(&squared)))
}

/// Those of some plateaus that are large enough and have a straight south side, with none of `others` just below it.
fn with_room_for_stairs(top: &Mask, others: &Mask) -> Mask {
    let clear_below = others.inverted().fitting(ivec2(4, 4)).moved(ivec2(0, -BEHIND_STAIRS.y));
    let regions = top.regions();
    regions
        .with(top.fitting(BEHIND_STAIRS).and(&clear_below).cells())
        .and(&regions.at_least(SMALLEST))
}

fn face_of(top: &Mask) -> Mask {
    top.moved(IVec2::Y).without(top)
}

/// The left cells of the pairs that have more of a face on both sides.
pub(super) fn straight(faces: &Mask) -> Mask {
    faces.fitting(ivec2(4, 1)).moved(IVec2::X)
}
