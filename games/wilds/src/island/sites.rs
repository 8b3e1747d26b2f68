//! The landing, the beacon and the trail between them.

use super::land::Land;
use super::{SIDE, Seeds};
use firecrest::prelude::*;

pub struct Sites {
    pub landing: IVec2,
    pub mooring: IVec2,
    pub beacon: IVec2,
    pub trail: Mask,
    /// What can be walked to from the landing.
    pub reached: Mask,
    /// What must stay clear: the trail, the sites, and the ends of stairs and bridges.
    pub clear: Mask,
}

impl Sites {
    pub fn new(seeds: &mut Seeds, land: &Land) -> Option<Self> {
        let reached = land.rivers.walkable.regions().largest();
        let roomy = reached.shrunk(1);
        let summit =
            land.cliffs.tops.iter().map(|top| top.and(&roomy)).rfind(|top| top.count() > 0)?;
        let beacon = innermost(summit)?;
        let ways = Ways::new(seeds.next(), &reached, &reached.only([beacon]));

        let open_sea = land.dry.inverted().shrunk(1).regions().with([IVec2::ONE]);
        let beach = roomy.moved(IVec2::Y).without(&land.grass).and(&open_sea.moved(ivec2(0, -2)));
        let appeal =
            |&cell: &IVec2| 6 * cell.y - (cell.x - SIDE / 2).abs() - ways.from(cell).count() as i32;
        let landing = beach.cells().max_by_key(appeal)?;

        let route = reached.only(ways.from(landing)).or(&reached.only([beacon]).grown(1));
        let crossings = land.cliffs.steps().or(&land.rivers.water.and(&reached));
        let clear = route.or(&crossings).grown(1).or(&reached.only([landing, beacon]).grown(3));
        let trail = route.without(&crossings).without(&reached.only([landing]).grown(1));
        Some(Self { landing, mooring: landing + IVec2::Y, beacon, trail, reached, clear })
    }
}

fn innermost(area: Mask) -> Option<IVec2> {
    let core =
        std::iter::successors(Some(area), |area| Some(area.shrunk(1)).filter(|m| m.count() > 0))
            .last()?;
    core.cells().nth(core.count() / 2)
}
