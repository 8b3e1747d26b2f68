//! Several terrains that meet, with the tiles of one of Tiled's terrain sets.

use super::edges::AROUND;
use crate::{Raster, seed_at};
use firecrest_core::map::{
    Cell, Layer, LayerKind, Layout, TerrainSet, TerrainTile, Tile, TileGrid, same_name,
};
use firecrest_core::{Fault, IVec2, TileMap, ivec2};
use std::collections::BTreeMap;

/// A map whose tiles follow from the kind of terrain in each cell. The terrain goes on past the border.
#[derive(Clone, Debug, PartialEq)]
pub struct TerrainMap {
    kinds: Raster<u8>,
    rules: Rules,
    map: TileMap,
}

#[derive(Clone, Debug, PartialEq)]
struct Rules {
    set: TerrainSet,
    /// For each kind, its number in the set.
    numbers: Vec<u8>,
    fitting: BTreeMap<[u8; 8], Vec<TerrainTile>>,
}

impl TerrainMap {
    /// Tiles some cells with a set of `source`, a map that has the property `terrain_sets`.
    ///
    /// A cell's kind is an index into `terrains`, which are names in the set, or `""` for no terrain. A side
    /// or corner that cells share goes to the earliest of their kinds, so name the background first. A
    /// set of corners alone has its tiles where four cells meet.
    pub fn new(
        source: &TileMap,
        set: &str,
        terrains: &[&str],
        kinds: Raster<u8>,
    ) -> Result<Self, Fault> {
        if matches!(source.layout, Layout::Staggered { .. }) {
            let remedy = "Use an orthogonal, isometric or oblique map.";
            return Err(Fault::new(
                "a staggered or hexagonal map cannot be tiled from terrain",
                remedy,
            ));
        }
        let (rules, lattice) = (Rules::new(source, set, terrains)?, source.lattice());
        let (mut grid, size) = (TileGrid::new(lattice), kinds.size());
        let reach = |tile: &Tile| {
            (tile.size - lattice.cell).max_element().max(0.0) + tile.offset.abs().max_element()
        };
        grid.overhang = source.tiles.iter().map(reach).fold(0.0, f32::max);
        let last = rules.last_tile(size);
        for y in 0..=last.y {
            let row: Result<Vec<_>, _> =
                (0..=last.x).map(|x| rules.choose(&kinds, ivec2(x, y))).collect();
            grid.set_row(ivec2(0, y), &row?);
        }
        let mut layer = Layer::new(&rules.set.name, LayerKind::Tiles(grid));
        if !rules.set.has_sides {
            layer.offset = (lattice.center(IVec2::ZERO) - lattice.center(IVec2::ONE)) / 2.0;
        }
        let map = TileMap {
            tile_size: source.tile_size,
            layout: source.layout,
            bounds: lattice.around([IVec2::ZERO, size - 1]),
            layers: vec![layer],
            tiles: source.tiles.clone(),
            ..TileMap::default()
        };
        Ok(Self { kinds, rules, map })
    }

    /// The kind of each cell. This is what a game saves.
    pub fn kinds(&self) -> &Raster<u8> {
        &self.kinds
    }

    /// A map of one layer, to draw or collide with. Its tiles keep their animations, shapes and properties.
    pub fn map(&self) -> &TileMap {
        &self.map
    }

    /// Paints a cell, and repairs the tiles around it. One outside is ignored. If the set lacks a tile
    /// that this needs, nothing changes.
    pub fn set(&mut self, cell: IVec2, kind: u8) -> Result<(), Fault> {
        let Some(before) = self.kinds.get(cell) else { return Ok(()) };
        self.kinds.set(cell, kind);
        let repaired = self.repair(cell);
        if repaired.is_err() {
            self.kinds.set(cell, before);
            self.repair(cell)?;
        }
        repaired
    }

    fn repair(&mut self, cell: IVec2) -> Result<(), Fault> {
        let LayerKind::Tiles(grid) = &mut self.map.layers[0].kind else {
            unreachable!("it has only tiles")
        };
        let last = self.rules.last_tile(self.kinds.size());
        for at in (0..9).map(|n| (cell + ivec2(n % 3, n / 3) - 1).clamp(IVec2::ZERO, last)) {
            match self.rules.choose(&self.kinds, at)? {
                Some(tile) => grid.set(at, tile),
                None => grid.remove(at),
            }
        }
        Ok(())
    }
}

impl Rules {
    fn new(source: &TileMap, name: &str, terrains: &[&str]) -> Result<Self, Fault> {
        let sets = &source.terrain_sets;
        if sets.is_empty() {
            let remedy =
                "Give it a tileset that has some, and the Boolean property `terrain_sets`.";
            return Err(Fault::new("the map has no terrain sets", remedy));
        }
        let unknown =
            || Fault::unknown("terrain set", name, sets.iter().map(|set| set.name.as_str()));
        let set = sets.iter().find(|set| same_name(&set.name, name)).ok_or_else(unknown)?;
        let number = |&name: &&str| match (1..=u8::MAX)
            .zip(&set.terrains)
            .find(|own| same_name(own.1, name))
        {
            _ if name.is_empty() => Ok(0),
            Some((number, _)) => Ok(number),
            None => Err(Fault::unknown("terrain", name, set.terrains.iter().map(String::as_str))),
        };
        let numbers = terrains.iter().map(number).collect::<Result<_, _>>()?;
        let mut fitting = BTreeMap::<_, Vec<_>>::new();
        for tile in &set.tiles {
            let pattern =
                std::array::from_fn(
                    |place| if matters(set, place) { tile.terrains[place] } else { 0 },
                );
            fitting.entry(pattern).or_default().push(*tile);
        }
        Ok(Self { set: set.clone(), numbers, fitting })
    }

    fn last_tile(&self, cells: IVec2) -> IVec2 {
        cells - i32::from(self.set.has_sides)
    }

    fn choose(&self, kinds: &Raster<u8>, at: IVec2) -> Result<Option<Cell>, Fault> {
        let pattern = self.pattern(kinds, at)?;
        if pattern == [0; 8] {
            return Ok(None);
        }
        let tiles = self.fitting.get(&pattern).ok_or_else(|| self.missing(pattern, at))?;
        let total: f32 = tiles.iter().map(|tile| tile.weight).sum();
        let mut left = f32::from(seed_at(0, at) as u16) / 65536.0 * total;
        let chosen = tiles.iter().find(|tile| {
            left -= tile.weight;
            left < 0.0
        });
        Ok(Some(chosen.unwrap_or(&tiles[0]).cell))
    }

    fn pattern(&self, kinds: &Raster<u8>, at: IVec2) -> Result<[u8; 8], Fault> {
        let kind =
            |way: IVec2| kinds.get((at + way).clamp(IVec2::ZERO, kinds.size() - 1)).unwrap_or(0);
        let number = |kind: u8| {
            self.numbers.get(usize::from(kind)).copied().ok_or_else(|| {
                let problem =
                    format!("a cell at ({}, {}) is of kind {kind}, which has no name", at.x, at.y);
                Fault::new(problem, "Name a terrain for each kind, counting from 0.")
            })
        };
        number(kind(IVec2::ZERO))?;
        let mut pattern = [0; 8];
        for (place, &(way, _)) in
            AROUND.iter().enumerate().filter(|(place, _)| matters(&self.set, *place))
        {
            let shared = [IVec2::ZERO, way.with_x(0), way.with_y(0), way];
            pattern[place] = number(match self.set.has_sides {
                true => shared.into_iter().map(kind).fold(u8::MAX, u8::min),
                false => kind(way.min(IVec2::ZERO)),
            })?;
        }
        Ok(pattern)
    }

    fn missing(&self, pattern: [u8; 8], at: IVec2) -> Fault {
        let name = |number: u8| {
            number.checked_sub(1).map_or("nothing", |n| &self.set.terrains[usize::from(n)])
        };
        let places = (0..8).filter(|&place| matters(&self.set, place));
        let wanted =
            Vec::from_iter(places.map(|n| format!("{} in the {}", name(pattern[n]), AROUND[n].1)));
        Fault::new(
            format!("the terrain set \"{}\" has no tile with {}", self.set.name, wanted.join(", ")),
            format!(
                "Add one in Tiled, or change the terrain around the cell ({}, {}).",
                at.x, at.y
            ),
        )
    }
}

/// Sides are the even places around a tile, and corners the odd.
fn matters(set: &TerrainSet, place: usize) -> bool {
    if place.is_multiple_of(2) { set.has_sides } else { set.has_corners }
}
