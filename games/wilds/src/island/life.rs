//! What grows and lives on the land.

use super::land::Land;
use super::sites::Sites;
use super::{Ground, Home, HomeKind, Prop, PropKind, Seeds};
use firecrest::prelude::*;

/// What lies flat in a cell, in the order of the rows of its sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plant {
    WhiteFlowers,
    YellowFlowers,
    PinkFlowers,
    BlueFlowers,
    TallGrass,
    Shells,
    Lilies,
    Pebbles,
    Ferns,
    Reeds,
}

pub fn props(seeds: &mut Seeds, land: &Land, sites: &Sites) -> Vec<Prop> {
    // With open ground on all eight sides, a prop can always be walked round.
    let mut room = land.rivers.walkable.shrunk(1).without(&sites.clear);
    let glades = land.forest.shrunk(4).lakes(seeds.next(), 24.0);
    let woods = land.forest.without(&glades);
    let verge = land.forest.grown(2).without(&woods).and(&land.grass);
    let (heights, open) = (land.upland(2), land.grass.without(&land.forest));
    let shore = land.dry.without(&land.grass.shrunk(2));
    let palm_groves = shore.scatter(seeds.next(), 21.0).grown(4);
    let under_cliffs = land.cliffs.walls.grown(2);
    let (mut props, looks) = (Vec::new(), seeds.next());
    for (kind, area, distance) in [
        (PropKind::Stump, &land.forest, 15.0),
        (PropKind::Pine, &woods.and(&heights), 2.0),
        (PropKind::Oak, &woods, 2.0),
        (PropKind::Bush, &verge, 10.0),
        (PropKind::Palm, &shore.and(&palm_groves), 2.5),
        (PropKind::Rock, &under_cliffs, 11.0),
        (PropKind::Rock, &land.dry.without(&land.forest), 17.0),
        (PropKind::Pine, &open.and(&heights), 8.0),
        (PropKind::Oak, &open.without(&shore).without(&heights), 12.0),
    ] {
        let placed = room.and(area).scatter(seeds.next(), distance);
        props.extend(placed.cells().map(|cell| Prop {
            cell,
            kind,
            look: seed_at(looks, cell) as u8,
        }));
        room = room.without(&placed.grown(1));
    }
    props.sort_by_key(|prop| (prop.cell.y, prop.cell.x));
    props
}

pub fn homes(seeds: &mut Seeds, land: &Land, sites: &Sites, blocked: &Mask) -> Vec<Home> {
    let room = sites.reached.shrunk(1).and(&land.grass).without(blocked).without(&sites.clear);
    let wild = land.forest.or(&land.upland(2));
    let far = room.without(&room.only([sites.landing]).grown(18));
    let mut homes = Vec::new();
    for (kind, area, distance) in
        [(HomeKind::Burrow, room.without(&wild), 17.0), (HomeKind::Den, far.and(&wild), 22.0)]
    {
        homes.extend(area.scatter(seeds.next(), distance).cells().map(|cell| Home { cell, kind }));
    }
    homes
}

pub fn plants(
    seeds: &mut Seeds,
    land: &Land,
    ground: &Raster<Ground>,
    blocked: &Mask,
) -> Raster<Option<Plant>> {
    let plain = |kind| ground.mask(|own| own == kind).shrunk(1).without(blocked);
    let meadow_edge = land.meadow.grown(1).without(&land.meadow.shrunk(1));
    let (grass, lakes) = (plain(Ground::Grass).without(&meadow_edge), plain(Ground::Lake));
    let banks = grass.and(&land.lakes.or(&land.rivers.water).grown(2));
    let mut plants = Raster::of(blocked, None, None);
    let everywhere = blocked.only([]).inverted();
    for (plant, area, share, density) in [
        (Plant::TallGrass, &grass, 0.41, 0.95),
        (Plant::Pebbles, &grass.and(&land.upland(2)), 0.38, 0.4),
        (Plant::WhiteFlowers, &grass, 0.35, 0.85),
        (Plant::YellowFlowers, &grass.and(&land.meadow), 0.44, 0.85),
        (Plant::PinkFlowers, &grass.without(&land.upland(1)), 0.37, 0.85),
        (Plant::BlueFlowers, &grass.and(&land.upland(1)), 0.38, 0.85),
        (Plant::Shells, &plain(Ground::Sand), 0.48, 0.5),
        (Plant::Ferns, &plain(Ground::Forest), 0.52, 0.5),
        (Plant::Lilies, &lakes.without(&lakes.shrunk(2)), 0.48, 0.7),
    ] {
        let clumps = everywhere.clumps(seeds.next(), share).and(area);
        plants.paint(&clumps.thinned(seeds.next(), density), Some(plant));
    }
    plants.paint(&banks.without(&land.upland(1)).thinned(seeds.next(), 0.3), Some(Plant::Reeds));
    plants
}
