//! Decides what is solid in a map, which need know nothing of the game.

use super::Solid;
use firecrest_core::map::{
    Cell, Cover, Layer, LayerKind, Layout, Object, ObjectShape, Properties, TileGrid,
};
use firecrest_core::{Rect, TileMap, Vec2};

/// A layer with one of these in its name is scenery, unless its tiles have collision shapes.
const SCENERY: [&str; 6] = ["background", "backdrop", "decor", "scenery", "foreground", "sky"];

const SOLID: [&str; 4] = ["solid", "collision", "collider", "wall"];

/// These names make an object solid, but say nothing of a tile layer, which may hold flowers too.
const FOOTING: [&str; 3] = ["ground", "floor", "platform"];

impl Solid {
    /// The solids of a map that is drawn `scale` times as large.
    ///
    /// - A tile collides with its collision shapes. Where its tileset has none, the whole tile does.
    ///   Left out of that are layers that are named as scenery or that fill the map behind others,
    ///   and, if another tileset has shapes, tiles that are only partly painted, such as signs.
    /// - An object collides if it is a tile with shapes, or if it or its layer is called `solid`,
    ///   `collision`, `wall`, `ground`, `floor` or `platform`.
    /// - Layers with parallax never collide.
    /// - The properties `solid` and `one_way` on a shape, tile or layer overrule all that.
    pub fn from_map(map: &TileMap, scale: f32) -> Vec<Self> {
        Self::from_map_where(map, scale, |_| true)
    }

    /// The same, of only those tiles and objects whose properties are wanted: what stops a flier, say.
    pub fn from_map_where(
        map: &TileMap,
        scale: f32,
        wanted: impl Fn(&Properties) -> bool,
    ) -> Vec<Self> {
        let has_shapes = map.tiles.iter().any(|tile| tile.tileset_has_shapes);
        let mut found = Finder { map, scale, has_shapes, wanted: &wanted, solids: Vec::new() };
        for (index, layer) in map.layers.iter().enumerate() {
            let solid = says_solid(&layer.properties);
            if !solid.unwrap_or(layer.parallax == Vec2::ONE) {
                continue;
            }
            match &layer.kind {
                LayerKind::Tiles(grid) => {
                    let scenery = solid.is_none() && is_scenery(map, index, grid);
                    found.tiles(layer, grid, scenery);
                }
                LayerKind::Objects(objects) => objects.iter().for_each(|o| found.object(layer, o)),
                LayerKind::Image { .. } => {}
            }
        }
        found.solids
    }
}

fn says_solid(properties: &Properties) -> Option<bool> {
    ["solid", "collides", "collision"].into_iter().find_map(|name| properties.flag(name))
}

fn says_one_way<const N: usize>(nearest_first: [&Properties; N]) -> bool {
    nearest_first.into_iter().find_map(|properties| properties.flag("one_way")).unwrap_or(false)
}

fn is_called(name: &str, words: &[&str]) -> bool {
    let name = name.trim().to_lowercase();
    words.contains(&name.strip_suffix('s').unwrap_or(&name))
}

fn is_scenery(map: &TileMap, index: usize, grid: &TileGrid) -> bool {
    let name = map.layers[index].name.to_lowercase();
    let cells = (map.bounds.size() / map.tile_size).element_product();
    let behind =
        map.layers[index + 1..].iter().any(|layer| matches!(layer.kind, LayerKind::Tiles(_)));
    name == "bg"
        || SCENERY.iter().any(|word| name.contains(word))
        || (behind && grid.cells().count() as f32 >= cells * 0.9)
}

struct Finder<'a> {
    map: &'a TileMap,
    scale: f32,
    has_shapes: bool,
    wanted: &'a dyn Fn(&Properties) -> bool,
    solids: Vec<Solid>,
}

impl Finder<'_> {
    fn tiles(&mut self, layer: &Layer, grid: &TileGrid, scenery: bool) {
        let forced = says_solid(&layer.properties).is_some() || is_called(&layer.name, &SOLID);
        for (at, cell) in grid.cells() {
            let tile = self.map.tile(cell);
            let area = self.map.tile_area(grid, at, cell).moved(layer.offset);
            let enough = if self.has_shapes {
                tile.cover == Cover::Full
            } else {
                tile.cover != Cover::Empty
            };
            let whole = forced || (!tile.tileset_has_shapes && !scenery && enough);
            let solid = says_solid(&tile.properties).unwrap_or(whole || !tile.shapes.is_empty());
            if !solid || !(self.wanted)(&tile.properties) {
                continue;
            }
            if tile.shapes.is_empty() {
                let outline = match grid.lattice.layout {
                    Layout::Orthogonal => area.corners().into(),
                    _ => grid
                        .lattice
                        .outline(at)
                        .into_iter()
                        .map(|point| point + layer.offset)
                        .collect(),
                };
                self.add(outline, true, says_one_way([&tile.properties, &layer.properties]));
            }
            self.tile_shapes(cell, &layer.properties, |point| area.center() + point);
        }
    }

    /// `place` takes a flipped point, measured from the tile's centre, to the map.
    fn tile_shapes(&mut self, cell: Cell, outer: &Properties, place: impl Fn(Vec2) -> Vec2) {
        let tile = self.map.tile(cell);
        for shape in tile.shapes.iter().filter(|shape| says_solid(&shape.properties) != Some(false))
        {
            let flipped = |point: Vec2| cell.flip.matrix() * (point - tile.size / 2.0);
            let points = shape.points().into_iter().map(|point| place(flipped(point))).collect();
            let one_way =
                shape.is("one_way") || says_one_way([&shape.properties, &tile.properties, outer]);
            self.add(points, !matches!(shape.shape, ObjectShape::Line(_)), one_way);
        }
    }

    fn object(&mut self, layer: &Layer, object: &Object) {
        let named = [&object.class, &object.name, &layer.name]
            .into_iter()
            .any(|name| is_called(name, &SOLID) || is_called(name, &FOOTING));
        let solid = says_solid(&object.properties).or(says_solid(&layer.properties));
        match object.shape {
            _ if solid == Some(false) || !(self.wanted)(&object.properties) => {}
            ObjectShape::Tile(cell) if !self.map.tile(cell).shapes.is_empty() => {
                let (stretch, transform) =
                    (object.area.size() / self.map.tile(cell).size, object.transform());
                let place =
                    |point| transform.transform_point2(object.area.center() + point * stretch);
                self.tile_shapes(cell, &object.properties, place);
            }
            _ if solid.unwrap_or(named || object.is("one_way")) => {
                let one_way =
                    object.is("one_way") || says_one_way([&object.properties, &layer.properties]);
                self.add(object.points(), !matches!(object.shape, ObjectShape::Line(_)), one_way);
            }
            _ => {}
        }
    }

    fn add(&mut self, mut points: Vec<Vec2>, closed: bool, one_way: bool) {
        points.iter_mut().for_each(|point| *point *= self.scale);
        if !closed {
            let pieces =
                points.windows(2).map(|pair| Solid::polygon(pair.to_vec()).one_way(one_way));
            return self.solids.extend(pieces);
        }
        let solid = Solid::polygon(points).one_way(one_way);
        // A row of blocks becomes one, which makes large maps small.
        let is_block = |solid: &Solid| solid.points == solid.bounds.corners();
        if let Some(last) = self.solids.last_mut()
            && is_block(last)
            && is_block(&solid)
            && last.one_way == one_way
            && last.bounds.corners()[1..3] == [solid.points[0], solid.points[3]]
        {
            last.bounds = Rect { min: last.bounds.min, max: solid.bounds.max };
            last.points.copy_from_slice(&last.bounds.corners());
        } else {
            self.solids.push(solid);
        }
    }
}
