//! The lie of the land: coast, mountains, woods and water.

use super::{Ground, SIZE, Seeds};
use firecrest::prelude::*;

pub struct Land {
    /// All but the sea and lakes.
    pub dry: Mask,
    pub lakes: Mask,
    pub shallows: Mask,
    pub reef: Mask,
    /// Under the forest too.
    pub grass: Mask,
    pub meadow: Mask,
    pub forest: Mask,
    pub cliffs: Cliffs,
    pub rivers: Rivers,
}

impl Land {
    pub fn new(seeds: &mut Seeds) -> Result<Self, Fault> {
        let mut random = Random::new(seeds.next());
        let mut noise = |wavelength, octaves| {
            Noise::new(seeds.next(), wavelength).octaves(octaves).heights(SIZE)
        };
        let heights = noise(22.0, 4)?.into_island(random.bits().into());
        let (ridges, woods, patches) = (noise(17.0, 2)?, noise(22.0, 3)?, noise(13.0, 2)?);

        let everywhere = Mask::new(SIZE)?.inverted();
        let coast = heights.above(0.0).and(&everywhere.shrunk(7)).shrunk(1).grown(1).rounded();
        let coast = coast.or(&coast.holes()).regions().at_least(16);
        let cliffs = mountains(&mut random, &coast, &heights, &ridges);
        let lowland = cliffs.tops.first().map_or(coast.clone(), |top| coast.without(top));
        let lakes = lowland.without(&cliffs.faces).shrunk(3).lakes(seeds.next(), 70.0);

        let inland = |cells| widened(&coast.inverted(), cells).inverted();
        let beaches = lowland.and(&patches.above(0.0)).without(&inland(3));
        let dunes = lowland.and(&patches.above(0.22)).without(&inland(6));
        let grass = inland(2).without(&beaches).without(&dunes);
        let grass = grass.shrunk(1).grown(1).rounded().rounded().regions().at_least(20);
        let wooded = woods.above(woods.level_under(random.range(0.42..0.6), &grass));

        let mut kinds = Raster::of(&coast, Ground::Sand, Ground::Sea);
        kinds.paint(&grass, Ground::Grass);
        kinds.paint(&wooded.and(&grass.shrunk(1)), Ground::Forest);
        kinds.paint(&lakes, Ground::Sea);
        kinds.smooth();

        let dry = kinds.mask(|kind| kind != Ground::Sea);
        let rivers = Rivers::new(seeds.next(), &dry, &cliffs, random.whole(2..=3) as usize);
        let grass = kinds
            .mask(|kind| matches!(kind, Ground::Grass | Ground::Forest))
            .or(&coast.without(&lowland));
        let lawn =
            grass.without(&rivers.water).without(&cliffs.walls).without(&cliffs.faces).shrunk(1);
        let tidy = |patch: &Mask| patch.and(&lawn).rounded().and(&lawn).regions().at_least(14);
        let forest = tidy(&kinds.mask(|kind| kind == Ground::Forest));
        let meadow = tidy(&patches.above(0.1).without(&forest.grown(1)));

        let afloat = |depth, least, margin| {
            let water = heights.above(depth).or(&widened(&coast, least));
            let water =
                water.and(&everywhere.shrunk(margin)).rounded().rounded().regions().at_least(30);
            water.or(&water.holes())
        };
        let (shallows, reef) = (afloat(-0.12, 2, 5), afloat(-0.25, 4, 2));
        Ok(Self { lakes: dry.holes(), dry, shallows, reef, grass, meadow, forest, cliffs, rivers })
    }

    pub fn ground(&self, trail: &Mask) -> Raster<Ground> {
        let mut ground = Raster::of(&self.shallows, Ground::Shallows, Ground::Sea);
        for (cells, kind) in [
            (&self.lakes, Ground::Lake),
            (&self.dry, Ground::Sand),
            (&self.grass, Ground::Grass),
            (&self.forest, Ground::Forest),
            (trail, Ground::Trail),
            (&self.cliffs.walls, Ground::Cliff),
            (&self.cliffs.steps(), Ground::Stairs),
            (&self.rivers.water, Ground::River),
            (&self.rivers.water.and(&self.rivers.walkable), Ground::Bridge),
        ] {
            ground.paint(cells, kind);
        }
        ground
    }

    /// The cells on at least so many plateaus.
    pub fn upland(&self, level: usize) -> Mask {
        self.cliffs.tops.get(level - 1).cloned().unwrap_or_else(|| self.dry.only([]))
    }
}

/// Three levels on the main island: a peak to the north, so that its faces show, and a lower hill.
fn mountains(
    random: &mut Random,
    coast: &Mask,
    heights: &Raster<f32>,
    ridges: &Raster<f32>,
) -> Cliffs {
    let (main, middle) = (coast.regions().largest(), (SIZE / 2).as_vec2());
    let peak = middle + vec2(random.range(-16.0..16.0), random.range(-20.0..-6.0));
    let hill = middle
        + vec2(random.range(14.0..28.0).copysign(middle.x - peak.x), random.range(-16.0..24.0));
    let (mut relief, courses) = (ridges.clone(), u64::from(random.bits()));
    relief.change(|cell, _| {
        let cell = brick_at(courses, cell);
        let (ridge, inland) = (ridges.get(cell).unwrap_or(0.0), heights.get(cell).unwrap_or(0.0));
        let distance = cell.as_vec2().distance(peak).min(cell.as_vec2().distance(hill) + 15.0);
        let crag = f32::from(seed_at(courses, cell) as u8) / 255.0;
        ridge * 0.5 + crag * 0.045 + inland.min(0.3) - distance * 0.022
    });
    let bulk = random.range(0.85..1.15);
    let levels = [0.37, 0.19, 0.085].map(|share| relief.level_under(share * bulk, &main));
    Cliffs::new(random.bits().into(), &main, &relief, &levels)
}

/// The middle of a cell's brick. Rock that rises in bricks has crags, and level stretches for stairs and falls.
fn brick_at(seed: u64, cell: IVec2) -> IVec2 {
    const BRICK: IVec2 = ivec2(6, 3);
    let shift = ivec2(i32::from(seed_at(seed, ivec2(0, cell.y / BRICK.y)) as u8) % BRICK.x, 0);
    (cell + shift) / BRICK * BRICK - shift + BRICK / 2
}

/// Grown about as far along diagonals as along the axes.
fn widened(mask: &Mask, cells: u16) -> Mask {
    (0..cells).fold(mask.clone(), |mask, step| match step % 2 {
        0 => Grid::WAYS.iter().fold(mask.clone(), |wider, &way| wider.or(&mask.moved(way))),
        _ => mask.grown(1),
    })
}
