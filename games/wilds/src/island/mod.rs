//! One island, made whole from the seed and its place.

mod draw;
mod land;
mod life;
mod sites;
#[cfg(test)]
mod tests;

pub use draw::{check_tiles, draw_sea};

use draw::Picture;
use firecrest::prelude::*;
use land::Land;
use sites::Sites;

/// The pixels along a cell's side.
pub const TILE: f32 = 16.0;

/// The cells along a side of an island and the sea around it.
pub const SIDE: i32 = 112;

const SIZE: IVec2 = IVec2::splat(SIDE);

/// What a cell is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// Deep salt water.
    Sea,
    /// Salt water near a coast.
    Shallows,
    /// Water with land all round.
    Lake,
    /// Running water.
    River,
    /// A beach.
    Sand,
    /// Open country.
    Grass,
    /// The floor of a wood.
    Forest,
    /// The path from the landing to the beacon.
    Trail,
    /// The face or the edge of a plateau.
    Cliff,
    /// A way up a cliff.
    Stairs,
    /// A way over a river.
    Bridge,
}

impl Ground {
    /// Whether feet can go there.
    pub fn is_walkable(self) -> bool {
        !matches!(self, Self::Sea | Self::Shallows | Self::Lake | Self::River | Self::Cliff)
    }

    /// Whether a boat can go there.
    pub fn is_sailable(self) -> bool {
        matches!(self, Self::Sea | Self::Shallows)
    }

    /// Its colour on a map.
    pub fn color(self) -> Color {
        Color::hex(match self {
            Self::Sea => 0x1a5c8f,
            Self::Shallows | Self::Lake | Self::River => 0x3fbfc0,
            Self::Sand => 0xf2dca0,
            Self::Grass => 0x62ae45,
            Self::Forest => 0x2f7648,
            Self::Trail | Self::Stairs | Self::Bridge => 0xc79a5e,
            Self::Cliff => 0x5c4a48,
        })
    }
}

/// Something that stands in one cell, and can be cut or gathered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prop {
    /// The cell that it blocks.
    pub cell: IVec2,
    /// What it is.
    pub kind: PropKind,
    /// A random number, to choose among its pictures.
    pub look: u8,
}

impl Prop {
    /// Where it meets the ground, in pixels from the island's corner.
    pub fn foot(&self) -> Vec2 {
        let nudge = ivec2(i32::from(self.look) / 7 % 5 - 2, i32::from(self.look) / 35 % 3);
        self.cell.as_vec2() * TILE + vec2(8.0, 11.0) + nudge.as_vec2()
    }
}

/// The kinds of prop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PropKind {
    /// A tree of the low woods.
    Oak,
    /// A tree of the heights.
    Pine,
    /// A tree of the beaches.
    Palm,
    /// A boulder.
    Rock,
    /// What is left of a tree.
    Stump,
    /// It has berries.
    Bush,
}

/// Where animals come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Home {
    /// It is open, and can be walked to from the landing.
    pub cell: IVec2,
    /// Who lives there.
    pub kind: HomeKind,
}

/// The kinds of home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HomeKind {
    /// For peaceful animals, in the open.
    Burrow,
    /// For hunters, in woods and on heights far from the landing.
    Den,
}

/// Running water.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct River {
    /// From its spring to the sea or a lake.
    pub cells: Vec<IVec2>,
}

/// An island as it is before anyone comes. Its cells count from its own top-left corner.
#[derive(Clone, Debug, PartialEq)]
pub struct Island {
    /// Row by row. None touches another or closes a way.
    pub props: Vec<Prop>,
    /// A cell of the south beach.
    pub landing: IVec2,
    /// The water beside it, which a boat can reach from the open sea.
    pub mooring: IVec2,
    /// The middle of a clearing on the highest ground that has room for one, where the trail ends.
    pub beacon: IVec2,
    /// Where animals live.
    pub homes: Vec<Home>,
    /// Its rivers.
    pub rivers: Vec<River>,
    /// The left cell of each waterfall.
    pub falls: Vec<IVec2>,
    ground: Raster<Ground>,
    cliffs: Cliffs,
    blocked: Mask,
    picture: Picture,
}

impl Island {
    /// The island at a place in a world.
    pub fn new(seed: u64, place: IVec2) -> Self {
        let mut seeds = Seeds(seed_at(seed, place));
        loop {
            if let Some(island) = Self::attempt(&mut seeds) {
                return island;
            }
        }
    }

    /// Now and then the land has no place for a landing, a beacon or a river.
    fn attempt(seeds: &mut Seeds) -> Option<Self> {
        let land = Land::new(seeds).expect("an island's size is allowed");
        let sites = Sites::new(seeds, &land).filter(|_| !land.rivers.courses.is_empty())?;
        let ground = land.ground(&sites.trail);
        let props = life::props(seeds, &land, &sites);
        let blocked = land.dry.only(props.iter().map(|prop| prop.cell));
        let homes = life::homes(seeds, &land, &sites, &blocked);
        let plants = life::plants(seeds, &land, &ground, &blocked);
        let picture = Picture::new(&land, &sites.trail, plants);
        let Land { cliffs, rivers: Rivers { courses, falls, .. }, .. } = land;
        let rivers = courses.into_iter().map(|cells| River { cells }).collect();
        let Sites { landing, mooring, beacon, .. } = sites;
        Some(Self {
            props,
            landing,
            mooring,
            beacon,
            homes,
            rivers,
            falls,
            ground,
            cliffs,
            blocked,
            picture,
        })
    }

    /// What a cell is. Outside it is all sea.
    pub fn ground(&self, cell: IVec2) -> Ground {
        self.ground.get(cell).unwrap_or(Ground::Sea)
    }

    /// How many plateaus a cell is on, from 0 to 3.
    pub fn height(&self, cell: IVec2) -> u8 {
        self.cliffs.level(cell)
    }

    /// Whether a cell's ground can be walked on.
    pub fn is_walkable(&self, cell: IVec2) -> bool {
        self.ground(cell).is_walkable()
    }

    /// Whether it can, and has no prop.
    pub fn is_open(&self, cell: IVec2) -> bool {
        self.is_walkable(cell) && !self.blocked.has(cell)
    }

    /// The index of the prop in a cell.
    pub fn prop_at(&self, cell: IVec2) -> Option<usize> {
        self.blocked.has(cell).then(|| self.props_before(cell))
    }

    /// The props whose cells touch an area, in pixels from the island's corner, with their indices.
    pub fn props_in(&self, area: Rect) -> impl Iterator<Item = (usize, &Prop)> {
        let first = (area.min / TILE).floor().as_ivec2().max(IVec2::ZERO);
        let last = (area.max / TILE).floor().as_ivec2().min(SIZE - 1);
        (first.y..=last.y)
            .flat_map(move |y| {
                self.props_before(ivec2(first.x, y))..self.props_before(ivec2(last.x + 1, y))
            })
            .map(|index| (index, &self.props[index]))
    }

    fn props_before(&self, cell: IVec2) -> usize {
        self.props.partition_point(|prop| (prop.cell.y, prop.cell.x) < (cell.y, cell.x))
    }

    /// Draws all that is flat and on screen, with the island's corner at a place.
    pub fn draw(&self, canvas: &mut Canvas, origin: Vec2) {
        if canvas.visible().overlaps(Rect::at(origin, SIZE.as_vec2() * TILE)) {
            self.picture.draw(canvas, origin);
        }
    }
}

/// Gives each step a seed of its own.
struct Seeds(u64);

impl Seeds {
    fn next(&mut self) -> u64 {
        self.0 = seed_at(self.0, IVec2::ZERO);
        self.0
    }
}
