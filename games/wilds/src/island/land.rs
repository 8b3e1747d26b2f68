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
        let heights = noise(26.0, 3)?.into_island(random.bits().into());
        let (ridges, woods, patches) = (noise(24.0, 2)?, noise(22.0, 3)?, noise(13.0, 2)?);

        let everywhere = Mask::new(SIZE)?.inverted();
        let coast = heights.above(0.0).and(&everywhere.shrunk(7)).shrunk(1).grown(1).rounded();
        let coast = coast.or(&coast.holes()).regions().at_least(16);
        let cliffs = mountains(&mut random, &coast, &heights, ridges);
        let lowland = cliffs.tops.first().map_or(coast.clone(), |top| coast.without(top));
        let lakes = lowland.without(&cliffs.faces).shrunk(3).lakes(seeds.next(), 48.0);

        let beaches = patches
            .above(0.05)
            .and(&widened(&coast.inverted(), 3))
            .or(&widened(&coast.inverted(), 2));
        let grass = coast.without(&beaches).without(&lowland.without(&heights.above(0.1)));
        let grass = grass.shrunk(1).grown(1).rounded().rounded().regions().at_least(20);
        let wooded = woods.above(woods.level_under(random.range(0.36..0.56), &grass));

        let mut kinds = Raster::of(&coast, Ground::Sand, Ground::Sea);
        kinds.paint(&grass, Ground::Grass);
        kinds.paint(&wooded.and(&grass.shrunk(1)), Ground::Forest);
        kinds.paint(&lakes, Ground::Sea);
        kinds.smooth();

        let dry = kinds.mask(|kind| kind != Ground::Sea);
        let rivers = Rivers::new(seeds.next(), &dry, &cliffs, random.whole(2..=3) as usize);
        let grass = kinds.mask(|kind| matches!(kind, Ground::Grass | Ground::Forest));
        let lawn =
            grass.without(&rivers.water).without(&cliffs.walls).without(&cliffs.faces).shrunk(1);
        let tidy = |patch: &Mask| patch.and(&lawn).rounded().and(&lawn).regions().at_least(14);
        let forest = tidy(&kinds.mask(|kind| kind == Ground::Forest));
        let meadow = tidy(&patches.above(0.1).without(&forest.grown(1)));

        let afloat = |depth, least, margin| {
            let water =
                heights.above(depth).and(&widened(&coast, 3 * least)).or(&widened(&coast, least));
            let water = water.and(&everywhere.shrunk(margin)).rounded().rounded();
            water.or(&water.holes())
        };
        let (shallows, reef) = (afloat(-0.14, 2, 5), afloat(-0.3, 4, 2));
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

/// Three levels, which lean to the north so that their faces show, on the main island only.
fn mountains(
    random: &mut Random,
    coast: &Mask,
    heights: &Raster<f32>,
    mut relief: Raster<f32>,
) -> Cliffs {
    relief.change(|cell, ridge| {
        ridge * 0.7 + heights.get(cell).unwrap_or(0.0).min(0.6) - cell.y as f32 * 0.006
    });
    let (main, bulk) = (coast.regions().largest(), random.range(0.8..1.15));
    let levels = [0.44, 0.25, 0.11].map(|share| relief.level_under(share * bulk, &main));
    Cliffs::new(random.bits().into(), &main, &relief, &levels)
}

/// Grown about as far along diagonals as along the axes.
fn widened(mask: &Mask, cells: u16) -> Mask {
    (0..cells).fold(mask.clone(), |mask, step| match step % 2 {
        0 => Grid::WAYS.iter().fold(mask.clone(), |wider, &way| wider.or(&mask.moved(way))),
        _ => mask.grown(1),
    })
}
