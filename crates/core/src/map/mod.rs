//! Tile maps from any editor, as plain data. Lengths are in the map's own pixels.

mod grid;
mod lattice;
mod object;
mod objects;
mod properties;
mod reading;
mod terrain;

pub use grid::{Cell, Flip, TileGrid};
pub use lattice::{Lattice, Layout};
pub use object::{Object, ObjectShape};
pub use objects::Objects;
pub use properties::{Properties, Value, same_name};
pub use terrain::{TerrainSet, TerrainTile};

use crate::content::Animation;
use crate::{Blend, Color, Rect};
use glam::{IVec2, Vec2, vec2};
use serde::Serialize;

/// Layers of tiles, objects and pictures.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct TileMap {
    /// The size of one cell.
    pub tile_size: Vec2,
    /// How its cells lie.
    pub layout: Layout,
    /// The map's size or, for an infinite map, the rectangle around its tiles.
    pub bounds: Rect,
    /// The colour behind it, if it has one.
    pub background: Option<Color>,
    /// The colour along the top of its rearmost picture, if that is opaque: the sky above it.
    #[serde(skip)]
    pub sky: Option<Color>,
    /// From back to front. A group's settings are folded into its layers.
    pub layers: Vec<Layer>,
    /// The tiles that it uses.
    pub tiles: Vec<Tile>,
    /// Its custom properties.
    pub properties: Properties,
    /// For a world, the maps that it is made of. Their layers are its own.
    pub parts: Vec<Part>,
    /// The terrain sets of its tilesets, if it has the Boolean property `terrain_sets`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub terrain_sets: Vec<TerrainSet>,
}

/// One of the maps in a world.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Part {
    /// Its name in the editor, or its file's without the extension.
    pub name: String,
    /// Where it lies.
    pub bounds: Rect,
    /// Its custom properties.
    pub properties: Properties,
}

impl TileMap {
    /// The objects of all layers, each with the offset of its layer already applied.
    pub fn objects(&self) -> impl Iterator<Item = &Object> + Clone {
        self.layers.iter().flat_map(Layer::objects)
    }

    /// The rearmost layer of a name, in any letter case.
    pub fn layer(&self, name: &str) -> Option<&Layer> {
        self.layers.iter().find(|layer| same_name(&layer.name, name))
    }

    /// The tile in a cell.
    pub fn tile(&self, cell: Cell) -> &Tile {
        &self.tiles[cell.tile as usize]
    }

    /// The shape and size of its cells.
    pub fn lattice(&self) -> Lattice {
        Lattice { cell: self.tile_size, layout: self.layout }
    }

    /// The column and row that a point is in.
    pub fn cell_at(&self, point: Vec2) -> IVec2 {
        self.lattice().cell_at(point)
    }

    /// The middle of a column and row.
    pub fn cell_center(&self, at: IVec2) -> Vec2 {
        self.lattice().center(at)
    }

    /// The tiles in the cells at a point, from front to back, hidden layers included.
    pub fn tiles_at(&self, point: Vec2) -> impl Iterator<Item = &Tile> {
        self.layers.iter().rev().filter_map(move |layer| {
            let grid = layer.grid()?;
            Some(self.tile(grid.get(grid.lattice.cell_at(point - layer.offset))?))
        })
    }

    /// Where the tile at a column and row of a grid lies, before its layer's offset. Oversized tiles
    /// stick out above and to the right.
    #[inline]
    pub fn tile_area(&self, grid: &TileGrid, at: IVec2, cell: Cell) -> Rect {
        let tile = self.tile(cell);
        let size = if cell.flip.diagonal { vec2(tile.size.y, tile.size.x) } else { tile.size };
        Rect::at(grid.lattice.base(at) + tile.offset - vec2(0.0, size.y), size)
    }

    /// Makes another map a part of this one, with its origin at a place.
    pub fn add_part(&mut self, name: &str, part: &Self, at: Vec2) {
        let (bounds, first_tile) = (part.bounds.moved(at), self.tiles.len() as u32);
        if self.parts.is_empty() {
            (self.tile_size, self.layout, self.bounds) = (part.tile_size, part.layout, bounds);
        }
        self.bounds = self.bounds.union(bounds);
        self.tiles.extend_from_slice(&part.tiles);
        for mut layer in part.layers.iter().cloned() {
            layer.parallax_origin += at;
            match &mut layer.kind {
                LayerKind::Objects(objects) => {
                    *objects = objects
                        .iter()
                        .map(|object| object.clone().adopted(at, first_tile))
                        .collect();
                }
                LayerKind::Tiles(grid) => {
                    grid.first_tile += first_tile;
                    layer.offset += at;
                }
                LayerKind::Image { .. } => layer.offset += at,
            }
            self.layers.push(layer);
        }
        let mut properties = part.properties.clone();
        properties.move_points(at);
        self.parts.push(Part { name: name.into(), bounds, properties });
    }
}

impl Object {
    /// Moves it into a world, in which its map's tiles begin at `first_tile`.
    fn adopted(mut self, by: Vec2, first_tile: u32) -> Self {
        self.position += by;
        self.properties.move_points(by);
        if let ObjectShape::Tile(cell) = &mut self.shape {
            cell.tile += first_tile;
        }
        if let Some((cell, _)) = &mut self.icon {
            cell.tile += first_tile;
        }
        self
    }
}

/// One layer of a map.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Layer {
    /// Its name in the editor.
    pub name: String,
    /// Whether it is drawn.
    pub visible: bool,
    /// Its tint and opacity.
    pub tint: Color,
    /// How it combines with the layers behind it.
    #[serde(skip)]
    pub blend: Blend,
    /// How far it is shifted. Zero for objects, whose positions include it.
    pub offset: Vec2,
    /// How fast it scrolls: 1 is with the world, and 0 is fixed to the screen.
    pub parallax: Vec2,
    /// Where the view's centre is when parallax does not shift it.
    pub parallax_origin: Vec2,
    /// Its custom properties, and those of the groups around it.
    pub properties: Properties,
    /// What it holds.
    pub kind: LayerKind,
}

impl Layer {
    /// Visible, and in its own colours and place.
    pub fn new(name: &str, kind: LayerKind) -> Self {
        Self {
            name: name.into(),
            visible: true,
            tint: Color::WHITE,
            blend: Blend::Normal,
            offset: Vec2::ZERO,
            parallax: Vec2::ONE,
            parallax_origin: Vec2::ZERO,
            properties: Properties::default(),
            kind,
        }
    }

    /// Its tiles, if it is a layer of tiles.
    pub fn grid(&self) -> Option<&TileGrid> {
        if let LayerKind::Tiles(grid) = &self.kind { Some(grid) } else { None }
    }

    /// Its objects, of which other kinds of layer have none.
    pub fn objects(&self) -> &[Object] {
        if let LayerKind::Objects(objects) = &self.kind { objects } else { &[] }
    }
}

/// What a layer holds.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum LayerKind {
    /// A grid of tiles.
    Tiles(TileGrid),
    /// Objects, in drawing order.
    Objects(Objects),
    /// One picture.
    Image {
        /// Its frame.
        #[serde(skip)]
        frame: u32,
        /// The size at which it is drawn.
        size: Vec2,
        /// Whether it repeats across, and down.
        repeat: [bool; 2],
    },
}

/// One tile of a tileset, or one value of an integer grid.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Tile {
    /// Its frames.
    pub animation: Animation,
    /// The size at which it is drawn.
    pub size: Vec2,
    /// How far it is shifted from its cell.
    pub offset: Vec2,
    /// Its own tint and opacity, if it has any.
    pub tint: Option<Color>,
    /// Its class in the editor.
    pub class: String,
    /// Its custom properties.
    pub properties: Properties,
    /// Its collision shapes, measured from its top-left corner.
    pub shapes: Vec<Object>,
    /// Whether any tile of its tileset has collision shapes.
    pub tileset_has_shapes: bool,
    /// How much of it is painted.
    pub cover: Cover,
}

/// How much of a tile is painted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Cover {
    /// None of it.
    #[default]
    Empty,
    /// Some, like a sign or a bush.
    Partial,
    /// Nearly all and from side to side, like a block.
    Full,
}
