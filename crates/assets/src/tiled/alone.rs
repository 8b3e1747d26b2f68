//! A tileset by itself, or a template's, as a map with each of its tiles.

use super::{Loader, json};
use crate::Store;
use crate::document::Document;
use firecrest_core::map::{Cell, Flip, Layer, LayerKind, Object, ObjectShape};
use firecrest_core::{Fault, Rect, TileMap, Vec2};

const MOST_TILES: usize = 65_536;

pub(crate) fn load_alone(path: &str, store: &mut Store) -> Result<TileMap, Fault> {
    let document = Document::open(&mut store.files, path, |text| json::parse(text, "tileset"))?;
    let root = document.root();
    let node = if root.tag() == "template" {
        root.child("tileset")
    } else {
        Some(root.expect_tag("tileset", "a Tiled tileset")?)
    };
    let Some(node) = node else { return Ok(TileMap::default()) };
    let tile_size = node.pair(["tilewidth", "tileheight"], 16.0)?.max(Vec2::ONE);
    let mut loader = Loader::new(store, TileMap { tile_size, ..TileMap::default() });
    let tileset = loader.tileset(node)?;
    let (ids, columns) = loader.tilesets[tileset].ids(MOST_TILES);
    let (mut objects, mut next, mut bounds) = (Vec::new(), Vec2::ZERO, Rect::default());
    for id in ids {
        let tile = loader.tile(tileset, id);
        let Some(index) = loader.store.note(tile).flatten() else { continue };
        let tile = &loader.map.tiles[index as usize];
        if objects.len().is_multiple_of(columns) {
            next = Vec2::Y * bounds.max.y;
        }
        objects.push(Object {
            id,
            class: tile.class.clone(),
            properties: tile.properties.clone(),
            shape: ObjectShape::Tile(Cell { tile: index, flip: Flip::default() }),
            ..Object::new(next, Rect::at(Vec2::ZERO, tile.size))
        });
        bounds = bounds.union(Rect::at(next, tile.size));
        next.x += tile.size.x;
    }
    Ok(TileMap {
        bounds,
        layers: vec![Layer::new("Tiles", LayerKind::Objects(objects.into_iter().collect()))],
        ..loader.map
    })
}
