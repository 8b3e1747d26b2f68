//! Drawing tile maps. The cost follows what is on screen, not the size of the map.

use super::{Canvas, Filter, View};
use crate::map::{Cell, Flip, Layer, LayerKind, Object, ObjectShape, TileGrid};
use crate::{Clock, Color, Rect, TileMap};
use glam::{Mat2, Vec2, vec2};

/// A picture that repeats more often than this along an axis is cut off there.
const MOST_REPEATS: f32 = 512.0;

/// A map being drawn. Chain onto it to adjust it.
pub struct MapDraw<'c, 'a> {
    canvas: &'c mut Canvas<'a>,
    map: &'c TileMap,
    scale: f32,
    filter: Filter,
    only: Option<&'c str>,
}

impl<'a> Canvas<'a> {
    /// Draws a map's visible layers, with its origin at (0, 0).
    pub fn map<'c>(&'c mut self, map: &'c TileMap) -> MapDraw<'c, 'a> {
        MapDraw { map, scale: 1.0, filter: self.view.filter, only: None, canvas: self }
    }

    fn map_layer(&mut self, map: &TileMap, layer: &Layer) {
        match &layer.kind {
            LayerKind::Tiles(grid) => self.map_tiles(map, grid, layer.tint),
            LayerKind::Image { frame, repeat } => self.map_image(*frame, *repeat, layer.tint),
            LayerKind::Objects(objects) => {
                for object in objects.iter().filter(|object| object.visible) {
                    self.map_object(map, object, layer.tint);
                }
            }
        }
    }

    fn map_tiles(&mut self, map: &TileMap, grid: &TileGrid, tint: Color) {
        let Some((top, bottom)) = grid.rows() else { return };
        let area = self.visible.grown(grid.overhang);
        let [first, last] = [area.min, area.max].map(|p| (p / map.tile_size).floor().as_ivec2());
        let rows = first.y.max(top)..=last.y.min(bottom);
        in_order(rows, map.reversed[1], |y| {
            in_order(grid.row(y, first.x, last.x), map.reversed[0], |(at, cell)| {
                let (frame, stretch) = self.tile_frame(map, cell, map.tile(cell).size);
                let center = map.tile_area(at, cell).center();
                if cell.flip == Flip::default() && tint == Color::WHITE && stretch == Mat2::IDENTITY
                {
                    self.stamp(frame, center);
                } else {
                    self.quad(frame, center, cell.flip.matrix() * stretch, tint, None);
                }
            });
        });
    }

    /// The frame that a tile shows now, and the matrix that gives it a size.
    fn tile_frame(&self, map: &TileMap, cell: Cell, size: Vec2) -> (u32, Mat2) {
        let frame = match &map.tile(cell).animation {
            still if still.frames.len() == 1 => still.frames[0],
            animation => animation.frame_at(self.seconds()),
        };
        (frame, Mat2::from_diagonal(size / self.content.frame(frame).size))
    }

    fn map_image(&mut self, frame: u32, repeat: [bool; 2], tint: Color) {
        let size = self.content.frame(frame).size;
        let copies = |axis: usize| {
            let first = (self.visible.min[axis] / size[axis]).floor();
            let last = (self.visible.max[axis] / size[axis]).floor().min(first + MOST_REPEATS);
            if repeat[axis] { first as i32..=last as i32 } else { 0..=0 }
        };
        let (columns, rows) = (copies(0), copies(1));
        for y in rows {
            for x in columns.clone() {
                let center = (vec2(x as f32, y as f32) + 0.5) * size;
                self.quad(frame, center, Mat2::IDENTITY, tint, None);
            }
        }
    }

    fn map_object(&mut self, map: &TileMap, object: &Object, tint: Color) {
        match &object.shape {
            ObjectShape::Tile(cell) => {
                let (frame, stretch) = self.tile_frame(map, *cell, object.area.size());
                let transform = object.transform();
                let matrix = transform.matrix2 * cell.flip.matrix() * stretch;
                self.quad(
                    frame,
                    transform.transform_point2(object.area.center()),
                    matrix,
                    tint,
                    None,
                );
            }
            ObjectShape::Text { text, size, color, align, wrap } => {
                let Rect { min, max } = object.area.moved(object.position);
                let at = vec2(min.x + (max.x - min.x) * align.share(), min.y);
                let label = self
                    .text(text.as_str(), at)
                    .size(*size)
                    .color(color.tinted(tint))
                    .align(*align);
                if *wrap {
                    label.wrap(max.x - min.x);
                }
            }
            _ => {}
        }
    }
}

fn in_order<T>(items: impl DoubleEndedIterator<Item = T>, reversed: bool, each: impl FnMut(T)) {
    if reversed { items.rev().for_each(each) } else { items.for_each(each) }
}

impl<'c> MapDraw<'c, '_> {
    /// Makes it so many times as large.
    pub fn scale(mut self, factor: f32) -> Self {
        self.scale *= factor;
        self
    }

    /// Scales its pictures this way.
    pub fn filter(mut self, filter: Filter) -> Self {
        self.filter = filter;
        self
    }

    /// Draws only the layers of this name, so that the game can draw between layers.
    pub fn layer(mut self, name: &'c str) -> Self {
        self.only = Some(name);
        self
    }
}

impl Drop for MapDraw<'_, '_> {
    fn drop(&mut self) {
        let Self { canvas, map, .. } = self;
        let outer = canvas.view;
        let from_origin = canvas.visible.center() / self.scale - map.parallax_origin;
        let wanted = |layer: &&Layer| self.only.map_or(layer.visible, |name| layer.name == name);
        for layer in map.layers.iter().filter(wanted) {
            // Shifting the view, not the tiles, keeps their corners whole numbers. Neighbours then
            // share their edges to the bit, and nothing shows between them.
            let shift = layer.offset + from_origin * (1.0 - layer.parallax);
            let scale = outer.scale * self.scale;
            canvas.set_view(View {
                scale,
                offset: outer.offset + shift * scale,
                filter: self.filter,
                ..outer
            });
            canvas.map_layer(map, layer);
        }
        canvas.set_view(outer);
    }
}
