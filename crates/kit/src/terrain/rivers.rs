//! Rivers, their waterfalls and their bridges.

use super::outline::Disc;
use super::{Cliffs, Mask, Ways, cliffs, crossings};
use firecrest_core::{IVec2, ivec2};
use std::cmp::Reverse;

/// A river is the track of a square of so many cells. Its place is that square's top-left cell.
const BRUSH: IVec2 = IVec2::splat(2);

/// The fewest steps that a river takes before it meets other water.
const SHORTEST: usize = 14;

/// Rivers, two cells wide, that wind from springs on high ground down to water.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rivers {
    /// Each from its spring to a cell of the sea or a lake. Those that meet share the rest of their way.
    pub courses: Vec<Vec<IVec2>>,
    /// The land that they cover, with a pool at each spring.
    pub water: Mask,
    /// The left cell of each waterfall. It is two cells of a cliff's face.
    pub falls: Vec<IVec2>,
    /// Ways across, wherever a straight stretch lets one join banks that are otherwise apart.
    pub bridges: Vec<Bridge>,
    /// The land that is not a river or a cliff, with the stairs and bridges.
    pub walkable: Mask,
}

/// Two by two cells of a river that can be walked on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bridge {
    /// Its top-left cell.
    pub cell: IVec2,
    /// Whether it leads from west to east, and not from north to south.
    pub is_across: bool,
}

impl Rivers {
    /// At most so many, from the highest springs that have a way to a cell that is not land. They never
    /// climb, and they leave a plateau only over a south face.
    pub fn new(seed: u64, land: &Mask, cliffs: &Cliffs, most: usize) -> Self {
        let near_cliffs = cliffs.walls.grown(1).or(&cliffs.steps().grown(3));
        let flat = land.or(&land.inverted()).without(&near_cliffs);
        let open = flat.fitting(BRUSH);
        let brinks = (open.moved(ivec2(0, 3)).and(&open.moved(ivec2(0, -2))))
            .and(&cliffs::straight(&cliffs.faces))
            .scatter(seed, 4.0);
        let chutes =
            open.only(brinks.cells().flat_map(|at| (-2..=1).map(move |y| at + ivec2(0, y))));
        let ways = Ways::with_chutes(seed, &open, &land.inverted().fitting(BRUSH), &chutes);

        let sites = flat.and(land).shrunk(2).scatter(seed, 9.0);
        let mut springs: Vec<_> = sites.cells().filter(|&cell| ways.lead_from(cell)).collect();
        springs.sort_by_cached_key(|&cell| Reverse((cliffs.level(cell), ways.from(cell).count())));
        let (courses, wet) = flow(&ways, springs, most, land);

        let water = wet.or(&wet.grown(1).shrunk(1).and(&flat)).and(land);
        let falls = courses.iter().flatten().copied().filter(|&cell| brinks.has(cell));
        let falls = land.only(falls).cells().collect();
        let mut walkable = land.without(&cliffs.walls).without(&water);
        let bridges = bridges(seed, &water.and(&flat), &walkable);
        for Bridge { cell, .. } in &bridges {
            cover(&mut walkable, *cell);
        }
        Self { courses, water, falls, bridges, walkable }
    }
}

/// The courses from those of the springs that are far enough from other water, and what they cover.
fn flow(ways: &Ways, springs: Vec<IVec2>, most: usize, land: &Mask) -> (Vec<Vec<IVec2>>, Mask) {
    let (mut courses, mut wet, mut taken) = (Vec::new(), land.only([]), land.only([]));
    let (pool, valley) = (Disc::new(2.3), Disc::new(7.0));
    for spring in springs {
        let own = ways.from(spring).take_while(|&cell| land.has(cell) && !taken.has(cell));
        if courses.len() == most || own.take(SHORTEST).count() < SHORTEST {
            continue;
        }
        let course: Vec<_> = ways.from(spring).collect();
        wet.set_disc(spring, &pool, true);
        course.iter().for_each(|&cell| cover(&mut wet, cell));
        course.iter().step_by(3).for_each(|&cell| taken.set_disc(cell, &valley, true));
        courses.push(course);
    }
    (courses, wet)
}

fn cover(mask: &mut Mask, corner: IVec2) {
    (corner.y..corner.y + BRUSH.y)
        .for_each(|y| mask.set_run(y, corner.x..corner.x + BRUSH.x, true));
}

fn bridges(seed: u64, water: &Mask, walkable: &Mask) -> Vec<Bridge> {
    let spans = water.fitting(BRUSH);
    let sites = |way: IVec2| {
        let bank = walkable.fitting(BRUSH - way);
        spans.and(&bank.moved(way)).and(&bank.moved(way * -BRUSH))
    };
    let across = sites(IVec2::X);
    let ends = |cell| {
        let way = if across.has(cell) { IVec2::X } else { IVec2::Y };
        [cell - way, cell + way * BRUSH]
    };
    let chosen = crossings::choose(seed, &across.or(&sites(IVec2::Y)), walkable, ends);
    chosen.into_iter().map(|cell| Bridge { cell, is_across: across.has(cell) }).collect()
}
