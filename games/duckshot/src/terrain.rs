//! Where one can walk, swim and fly on a map.

use crate::bestiary::Moves;
use firecrest::map::same_name;
use firecrest::prelude::*;

/// Everyone's. It fits through a gap of one tile.
pub const FOOTPRINT: Vec2 = vec2(10.0, 8.0);

pub struct Terrain {
    /// For those who cannot swim, those who can, and those who fly, as peas do.
    pub land: Range,
    pub ground: Range,
    pub air: Range,
    pub minimap: Minimap,
    pub grid: Grid,
    water: Vec<bool>,
}

pub struct Range {
    pub solids: Solids,
    /// For each number of gates that are open.
    passages: Vec<Passages>,
}

impl Range {
    pub fn passages(&self, open_gates: u8) -> &Passages {
        &self.passages[usize::from(open_gates).min(self.passages.len() - 1)]
    }
}

impl Terrain {
    pub fn new(map: &TileMap, gates: &[Rect]) -> Result<Self, Fault> {
        let grid = Grid::from_map(map);
        let has = |at, class| map.tiles_at(at).any(|tile| same_name(&tile.class, class));
        let is_water = |at| has(at, "water") && !has(at, "bridge");
        let space = |solids: Vec<Solid>| {
            let rim = map.bounds.edges().map(|(from, to)| Solid::polygon([from, to]));
            let solids: Solids = solids.into_iter().chain(rim).collect();
            let all = Passages::new(grid, &solids, FOOTPRINT)?;
            Ok::<_, Fault>(Range {
                passages: (0..=gates.len()).map(|open| all.barred(&gates[open..])).collect(),
                solids,
            })
        };
        let (ground, wet) =
            (Solid::from_map(map, 1.0), |&cell: &IVec2| is_water(grid.center(cell)));
        let ponds = grid.cells().filter(wet).map(|cell| Solid::rect(grid.rect(cell)));
        let (land, ground) = (space(ponds.chain(ground.clone()).collect())?, space(ground)?);
        let air = space(Solid::from_map_where(map, 1.0, |it| it.flag("low") != Some(true)))?;
        let minimap = Minimap::new(map, |at| match Rect::centered(at, FOOTPRINT) {
            spot if !air.solids.is_free(spot) => Color::hex(0x1f1a2e),
            spot if !ground.solids.is_free(spot) => Color::hex(0x3f7a45),
            _ if is_water(at) => Color::hex(0x4fa4d8),
            _ => Color::hex(0x9ccf7a),
        });
        let water = grid.cells().map(|cell| wet(&cell)).collect();
        Ok(Self { land, ground, air, minimap, grid, water })
    }

    pub fn is_water(&self, at: Vec2) -> bool {
        self.grid.cell_at(at).is_some_and(|cell| self.water[self.grid.index(cell)])
    }

    pub fn space(&self, moves: Moves) -> &Range {
        match moves {
            Moves::Walks => &self.land,
            Moves::Flies => &self.air,
            _ => &self.ground,
        }
    }
}
