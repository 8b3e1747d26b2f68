//! Rivers, their waterfalls and their bridges.

use super::outline::Disc;
use super::ways::CHUTE;
use super::{Cliffs, Mask, Ways, cliffs, crossings, seed_at};
use firecrest_core::{IVec2, ivec2};
use std::cmp::Reverse;

/// A river is the track of a square of so many cells. Its place is that square's top-left cell.
const BRUSH: IVec2 = IVec2::splat(2);

const MOST: usize = 1000;

/// The fewest steps that a river takes before it meets other water.
const SHORTEST: usize = 14;

/// The fewest steps along a river between bridges that only save a long way round.
const BRIDGE_SPACING: usize = 15;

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
    /// At most so many, up to 1,000, from the highest springs that have a way to a cell that is not
    /// land. They never climb, and they leave a plateau only over a south face.
    pub fn new(seed: u64, land: &Mask, cliffs: &Cliffs, most: usize) -> Self {
        let most = most.min(MOST);
        let near_cliffs = cliffs.walls.grown(1).or(&cliffs.steps().grown(2));
        let flat = near_cliffs.inverted();
        let open = flat.fitting(BRUSH);
        let brinks = (open.moved(ivec2(0, 3)).and(&open.moved(ivec2(0, -2))))
            .and(&cliffs::straight(&cliffs.faces))
            .scatter(seed, 4.0);
        let chutes =
            open.only(brinks.cells().flat_map(|at| (-2..=1).map(move |y| at + ivec2(0, y))));
        let mouths = land.inverted().fitting(BRUSH);
        // With nothing to wind round near water, a river does not creep along a beach.
        let shores = mouths.grown(4).and(&open);
        let ways = Ways::with_costs(seed, &open, &mouths, &[(&shores, 2), (&chutes, CHUTE)]);

        let sites = flat.and(land).shrunk(2).scatter(seed, 8.0);
        let mut springs: Vec<_> = sites.cells().filter(|&cell| ways.lead_from(cell)).collect();
        // Only the highest few are worth following.
        springs.sort_by_cached_key(|&cell| Reverse((cliffs.level(cell), seed_at(seed, cell))));
        let highest = springs.len().min(most * 8);
        springs[..highest]
            .sort_by_cached_key(|&cell| Reverse((cliffs.level(cell), ways.from(cell).count())));
        let (courses, wet) = flow(&ways, springs, most, land, &open.and(land));

        let between = |way: IVec2| wet.moved(way).and(&wet.moved(-way));
        let slivers = between(IVec2::X).or(&between(IVec2::Y)).and(&flat);
        let water = wet.or(&slivers).and(land);
        let falls = courses.iter().flatten().copied().filter(|&cell| brinks.has(cell));
        let falls = land.only(falls).cells().collect();
        let mut walkable = land.without(&cliffs.walls).without(&water);
        let bridges = bridges(&courses, &water.and(&flat), &walkable, &cliffs.faces);
        for Bridge { cell, .. } in &bridges {
            cover(&mut walkable, *cell);
        }
        Self { courses, water, falls, bridges, walkable }
    }
}

/// The courses from those of the springs that are far enough from other water, and what they cover.
fn flow(
    ways: &Ways,
    springs: Vec<IVec2>,
    most: usize,
    land: &Mask,
    open: &Mask,
) -> (Vec<Vec<IVec2>>, Mask) {
    let (mut courses, mut wet, mut taken) = (Vec::new(), land.only([]), land.only([]));
    let (pool, valley) = (Disc::new(2.3), Disc::new(7.0));
    for spring in springs {
        let own = ways.from(spring).take_while(|&cell| land.has(cell) && !taken.has(cell));
        if courses.len() == most || own.take(SHORTEST).count() < SHORTEST {
            continue;
        }
        let course = bent(&Vec::from_iter(ways.from(spring)), open);
        wet.set_disc(spring, &pool, true);
        course.iter().for_each(|&cell| cover(&mut wet, cell));
        course.iter().step_by(3).for_each(|&cell| taken.set_disc(cell, &valley, true));
        courses.push(course);
    }
    (courses, wet)
}

/// With a bend in each long straight stretch that has room for one.
fn bent(mut course: &[IVec2], open: &Mask) -> Vec<IVec2> {
    const BEND: usize = 7;
    let mut cells = Vec::new();
    while let [first, rest @ ..] = course {
        cells.push(*first);
        course = rest;
        let Some(stretch @ &[.., last]) = rest.first_chunk::<BEND>() else { continue };
        let way = (last - first) / BEND as i32;
        let fits =
            |side: &IVec2| stretch.iter().all(|&cell| open.has(cell) && open.has(cell + side));
        let side = way.perp() * if seed_at(0, last) & 1 == 0 { 1 } else { -1 };
        if let Some(side) = [side, -side].into_iter().find(|side| way != IVec2::ZERO && fits(side))
        {
            cells.push(stretch[0]);
            cells.extend(stretch.map(|cell| cell + side));
            course = &rest[BEND - 1..];
        }
    }
    cells
}

fn cover(mask: &mut Mask, corner: IVec2) {
    (corner.y..corner.y + BRUSH.y)
        .for_each(|y| mask.set_run(y, corner.x..corner.x + BRUSH.x, true));
}

fn bridges(courses: &[Vec<IVec2>], water: &Mask, walkable: &Mask, faces: &Mask) -> Vec<Bridge> {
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
    let sites = across.or(&sites(IVec2::Y));
    // One right under a fall would hide it.
    let mut free = sites.without(&faces.grown(3));
    let (mut spaced, near) = (Vec::new(), Disc::new(6.0));
    for course in courses {
        let mut steps = course.iter().skip(BRIDGE_SPACING / 2);
        while let Some(&site) = steps.find(|&&cell| free.has(cell)) {
            spaced.push(site);
            free.set_disc(site, &near, false);
            steps.nth(BRIDGE_SPACING);
        }
    }
    let chosen = crossings::complete(spaced, &sites, walkable, ends);
    chosen.into_iter().map(|cell| Bridge { cell, is_across: across.has(cell) }).collect()
}
