//! A layer's tiles, and the values of an integer grid.

use super::json::{Layer, LayerDefinition, TileRect, Tileset};
use super::{Loader, SAVE_AGAIN};
use crate::document::color;
use crate::files::resolve;
use crate::maps::{CELLS_PER_THING, cover, note_overhang};
use firecrest_core::content::Animation;
use firecrest_core::map::{Cell, Cover, Flip, Lattice, Tile, TileGrid, Value};
use firecrest_core::{Color, Fault, IVec2, Rect, Vec2, ivec2, uvec2, vec2};
use std::collections::BTreeMap;

/// A value of an integer grid is solid, unless it or its layer has one of these in its name.
const PASSABLE: [&str; 9] =
    ["ladder", "water", "lava", "spike", "air", "sky", "background", "decor", "zone"];

/// A tileset, a part of its picture, and the bits of a shift, a scale and an opacity.
pub(super) type Variant = (i64, [u16; 4], [u32; 4]);

impl Loader<'_> {
    fn tileset(&self, uid: i64) -> Result<&Tileset, Fault> {
        let found = self.definitions.tilesets.iter().find(|set| set.uid == uid);
        found.ok_or_else(|| Fault::new(format!("there is no tileset {uid}"), SAVE_AGAIN))
    }

    /// A part of a tileset's picture, unless that is the editor's own sheet of icons.
    pub(super) fn picture(&mut self, part: TileRect) -> Result<Option<Tile>, Fault> {
        let set = self.tileset(part.tileset_uid)?;
        let Some(path) = set.rel_path.as_ref().map(|path| resolve(self.path, path)) else {
            return Ok(None);
        };
        let opened = self.store.picture_to_cut(&path, None)?;
        let area = Rect::new(part.x.into(), part.y.into(), part.w.into(), part.h.into());
        // The last tiles of a picture that is no whole number of them are cut short.
        let area = area.intersection(Rect::at(Vec2::ZERO, opened.size));
        if !opened.holds(area) {
            let problem = format!("a tile at {}, {} is outside {path}", part.x, part.y);
            return Err(Fault::new(
                problem,
                "Restore the picture's size, or save the project again.",
            ));
        }
        let frame = self.store.cut(&opened, area);
        let cover = cover(&self.store.media.frames[frame as usize]);
        Ok(Some(Tile {
            animation: Animation::still(frame),
            size: area.size(),
            cover,
            ..Tile::default()
        }))
    }

    pub(super) fn add_tile(&mut self, tile: Tile) -> Cell {
        self.map.tiles.push(tile);
        Cell { tile: self.map.tiles.len() as u32 - 1, flip: Flip::default() }
    }

    /// Each value is a tile, whose class is the value's name.
    pub(super) fn values(
        &mut self,
        layer: &Layer,
        definition: &LayerDefinition,
        scale: f32,
    ) -> Result<TileGrid, Fault> {
        let (size, mut cells) = (Vec2::splat(f32::from(layer.cell.get()) * scale), BTreeMap::new());
        self.allowance.spend(definition.int_grid_values.len() as u64 * CELLS_PER_THING)?;
        for value in &definition.int_grid_values {
            let mut tile = match value.tile.map(|part| self.picture(part)).transpose()?.flatten() {
                Some(icon) => icon,
                None => Tile {
                    animation: Animation::still(self.store.white_frame()),
                    tint: color(&value.color),
                    ..Tile::default()
                },
            };
            (tile.size, tile.cover, tile.class) =
                (size, Cover::Full, value.identifier.clone().unwrap_or_default());
            let names = format!("{} {}", tile.class, layer.name).to_lowercase();
            let words =
                || names.split(|c: char| !c.is_alphabetic()).map(|word| word.trim_end_matches('s'));
            tile.properties.set("value", Value::Number(value.value.into()));
            tile.properties
                .set("solid", Value::Flag(!words().any(|word| PASSABLE.contains(&word))));
            cells.insert(value.value, self.add_tile(tile));
        }
        if layer.int_grid_csv.len() as u64 != u64::from(layer.columns) * u64::from(layer.rows) {
            return Err(Fault::new("its values do not fill its size", SAVE_AGAIN));
        }
        let mut grid = TileGrid::new(Lattice::square(size));
        for (y, row) in (0..).zip(layer.int_grid_csv.chunks(layer.columns.max(1) as usize)) {
            grid.set_row(
                ivec2(0, y),
                &row.iter().map(|value| cells.get(value).copied()).collect::<Vec<_>>(),
            );
        }
        Ok(grid)
    }

    /// LDtk piles tiles up, and lays them between cells. Each goes on the grid above all that it covers.
    pub(super) fn stacked_tiles(
        &mut self,
        layer: &Layer,
        definition: &LayerDefinition,
        scale: f32,
    ) -> Result<Vec<TileGrid>, Fault> {
        let Some(uid) =
            layer.tileset.filter(|_| layer.auto_layer_tiles.len() + layer.grid_tiles.len() > 0)
        else {
            return Ok(Vec::new());
        };
        let (side, cell) = (self.tileset(uid)?.tile_grid_size, f32::from(layer.cell.get()));
        let pivoted =
            vec2(definition.tile_pivot_x, definition.tile_pivot_y) * (cell - f32::from(side));
        let placed = layer.auto_layer_tiles.iter().map(|tile| (tile, Vec2::ZERO));
        let last = uvec2(layer.columns, layer.rows).as_ivec2().max(IVec2::ONE) - 1;
        let (mut grids, mut heights) =
            (Vec::new(), vec![0u32; (last + 1).element_product() as usize]);
        for (placed, shift) in placed.chain(layer.grid_tiles.iter().map(|tile| (tile, pivoted))) {
            let corner = (IVec2::from(placed.px).as_vec2() + shift)
                .clamp(Vec2::splat(-1e7), Vec2::splat(1e7));
            let (at, opacity) = ((corner / cell).floor(), placed.a.unwrap_or(1.0));
            let within = corner - at * cell;
            let [x, y] = placed.src;
            let variant =
                (uid, [x, y, side, side], [within.x, within.y, scale, opacity].map(f32::to_bits));
            if !self.tiles.contains_key(&variant) {
                let Some(mut tile) =
                    self.picture(TileRect { tileset_uid: uid, x, y, w: side, h: side })?
                else {
                    let problem = format!(
                        "the layer \"{}\" has the editor's own icons, which are left out",
                        layer.name
                    );
                    self.store.omit(
                        Fault::new(problem, "Give it a tileset of your own.")
                            .in_file(self.store.files.shown(self.path)),
                    );
                    return Ok(Vec::new());
                };
                tile.offset = (within + vec2(0.0, tile.size.y - cell)) * scale;
                (tile.size, tile.tint) =
                    (tile.size * scale, (opacity < 1.0).then(|| Color::WHITE.faded(opacity)));
                describe(&mut tile, self.tileset(uid)?, placed.t);
                let index = self.add_tile(tile).tile;
                self.tiles.insert(variant, index);
            }
            let flip =
                Flip { across: placed.f & 1 != 0, down: placed.f & 2 != 0, ..Flip::default() };
            let tile = Cell { tile: self.tiles[&variant], flip };

            let [first, end] = [at, ((corner + f32::from(side)) / cell).ceil() - 1.0]
                .map(|end| end.as_ivec2().clamp(IVec2::ZERO, last));
            let covered = || {
                (first.y..=end.y)
                    .flat_map(|y| (first.x..=end.x).map(move |x| (y * (last.x + 1) + x) as usize))
            };
            let height = covered().map(|index| heights[index]).max().unwrap_or(0);
            covered().for_each(|index| heights[index] = height + 1);
            if height as usize == grids.len() {
                grids.push(TileGrid::new(Lattice::square(Vec2::splat(cell * scale))));
            }
            let grid = &mut grids[height as usize];
            let before = grid.capacity();
            grid.set(at.as_ivec2(), tile);
            note_overhang(&self.map, grid, tile);
            self.allowance
                .spend(grid.capacity() - before + covered().count().saturating_sub(4) as u64)?;
        }
        Ok(grids)
    }
}

/// A tile's custom data becomes the property `data`, and each of its enum tags one that is true.
fn describe(tile: &mut Tile, set: &Tileset, id: u32) {
    if let Some(custom) = set.custom_data.iter().find(|custom| custom.tile_id == id) {
        tile.properties.set("data", Value::Text(custom.data.clone()));
    }
    for tag in set.enum_tags.iter().filter(|tag| tag.tile_ids.contains(&id)) {
        tile.properties.set(&tag.enum_value_id, Value::Flag(true));
    }
}
