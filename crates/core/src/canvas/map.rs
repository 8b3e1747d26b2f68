//! Drawing tile maps. The cost follows what is on screen, not the size of the map.

use super::{Blend, Canvas, Filter, View};
use crate::map::{Cell, Flip, Layer, LayerKind, Object, ObjectShape, TileGrid, same_name};
use crate::{Clock, Color, Rect, TileMap};
use glam::{Mat2, Vec2, vec2};

/// A picture that repeats more often than this along an axis is cut off there.
const MOST_REPEATS: f32 = 512.0;

/// The height of a line of text, for each unit of its size.
const LINE: f32 = 1.25;

/// A map being drawn. Chain onto it to adjust it.
pub struct MapDraw<'c, 'a> {
    canvas: &'c mut Canvas<'a>,
    map: &'c TileMap,
    scale: f32,
    filter: Filter,
    only: Option<&'c str>,
    by_depth: bool,
}

/// How one layer is drawn.
#[derive(Clone, Copy)]
struct Brush<'m> {
    map: &'m TileMap,
    tint: Color,
    /// If things are sorted by depth, from the layer's y to the world's: a factor, and then a shift.
    depth: Option<(f32, f32)>,
}

impl Brush<'_> {
    fn depth(&self, y: f32) -> Option<f32> {
        self.depth.map(|(factor, shift)| y * factor + shift)
    }
}

impl<'a> Canvas<'a> {
    /// Draws a map's visible layers, with its origin at (0, 0).
    pub fn map<'c>(&'c mut self, map: &'c TileMap) -> MapDraw<'c, 'a> {
        let filter = self.view.filter;
        MapDraw { map, scale: 1.0, filter, only: None, by_depth: false, canvas: self }
    }

    /// Stretches one of a map's tiles over an area, such as an entity's [`icon`](Object::icon).
    pub fn tile(&mut self, map: &TileMap, cell: Cell, area: Rect) {
        let (frame, stretch) = self.tile_frame(map, cell, area.size());
        let tint = map.tile(cell).tint.unwrap_or(Color::WHITE);
        self.quad(frame, area.center(), cell.flip.matrix() * stretch, tint, None);
    }

    fn map_layer(&mut self, layer: &Layer, brush: Brush) {
        match &layer.kind {
            LayerKind::Tiles(grid) => self.map_tiles(grid, brush),
            LayerKind::Image { frame, size, repeat } => {
                self.map_image(*frame, *size, *repeat, layer.tint);
            }
            LayerKind::Objects(objects) => {
                objects.visit(self.visible, |object| self.map_object(object, brush))
            }
        }
    }

    fn map_tiles(&mut self, grid: &TileGrid, brush: Brush) {
        let map = brush.map;
        let is_plain = brush.tint == Color::WHITE && brush.depth.is_none();
        grid.visit(self.visible, |at, cell| {
            let (tile, area) = (map.tile(cell), map.tile_area(grid, at, cell));
            let (frame, stretch) = self.tile_frame(map, cell, tile.size);
            if is_plain
                && cell.flip == Flip::default()
                && tile.tint.is_none()
                && stretch == Mat2::IDENTITY
            {
                self.stamp(frame, area.center());
            } else {
                let tint = tile.tint.map_or(brush.tint, |own| own.tinted(brush.tint));
                let matrix = cell.flip.matrix() * stretch;
                self.quad(frame, area.center(), matrix, tint, brush.depth(area.max.y));
            }
        });
    }

    /// The frame that a tile shows now, and the matrix that gives it a size.
    #[inline]
    fn tile_frame(&self, map: &TileMap, cell: Cell, size: Vec2) -> (u32, Mat2) {
        let frame = match &map.tile(cell).animation {
            still if still.frames.len() == 1 => still.frames[0],
            animation => animation.frame_at(self.seconds()),
        };
        (frame, Mat2::from_diagonal(size / self.content.frame(frame).size))
    }

    fn map_image(&mut self, frame: u32, size: Vec2, repeat: [bool; 2], tint: Color) {
        let stretch = Mat2::from_diagonal(size / self.content.frame(frame).size);
        let copies = |axis: usize| {
            let first = (self.visible.min[axis] / size[axis]).floor();
            let last = (self.visible.max[axis] / size[axis]).floor().min(first + MOST_REPEATS);
            if repeat[axis] { first as i32..=last as i32 } else { 0..=0 }
        };
        let (columns, rows) = (copies(0), copies(1));
        for y in rows {
            for x in columns.clone() {
                let center = (vec2(x as f32, y as f32) + 0.5) * size;
                self.quad(frame, center, stretch, tint, None);
            }
        }
    }

    fn map_object(&mut self, object: &Object, brush: Brush) {
        let (tint, area) = (brush.tint.faded(object.opacity), object.area.moved(object.position));
        match &object.shape {
            _ if !self.sees(object.position, Vec2::splat(object.reach())) => {}
            ObjectShape::Tile(cell) => {
                let (frame, stretch) = self.tile_frame(brush.map, *cell, area.size());
                let transform = object.transform();
                let matrix = transform.matrix2 * cell.flip.matrix() * stretch;
                let center = transform.transform_point2(object.area.center());
                self.quad(frame, center, matrix, tint, brush.depth(area.max.y));
            }
            ObjectShape::Text { text, size, color, align, down, bold, wrap } => {
                let spare = area.size() - vec2(0.0, size * LINE * text.lines().count() as f32);
                let at = area.min + spare * vec2(align.share(), *down);
                let label = self.text(text.as_str(), at).size(*size).align(*align);
                let label = if *bold { label.bold() } else { label };
                let label = if *wrap { label.wrap(spare.x) } else { label };
                label.color(color.tinted(tint));
            }
            _ => {}
        }
    }
}

/// Most of a world's layers are far away.
fn may_show(layer: &Layer, area: Rect) -> bool {
    match &layer.kind {
        LayerKind::Tiles(grid) => grid.may_show(area),
        LayerKind::Image { size, repeat: [false, false], .. } => {
            Rect::at(Vec2::ZERO, *size).overlaps(area)
        }
        LayerKind::Image { .. } => true,
        LayerKind::Objects(objects) => !objects.is_empty(),
    }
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

    /// Gives each tile the y of its base as its [depth](super::SpriteDraw::depth), so that sprites
    /// can walk behind it and in front.
    pub fn by_depth(mut self) -> Self {
        self.by_depth = true;
        self
    }
}

impl Drop for MapDraw<'_, '_> {
    fn drop(&mut self) {
        let Self { canvas, map, .. } = self;
        let outer = canvas.view;
        let seen = canvas.visible.scaled(1.0 / self.scale);
        let is_named = |layer: &&Layer| self.only.is_none_or(|name| same_name(&layer.name, name));
        // A hidden layer can be asked for by name, unless a visible one has that name too.
        let shows_hidden =
            self.only.is_some() && map.layers.iter().filter(is_named).all(|layer| !layer.visible);
        let wanted = |layer: &&Layer| (layer.visible || shows_hidden) && is_named(layer);
        for layer in map.layers.iter().filter(wanted) {
            // Shifting the view, not the tiles, keeps their corners whole numbers. Neighbours then
            // share their edges to the bit, and nothing shows between them.
            let shift =
                layer.offset + (seen.center() - layer.parallax_origin) * (1.0 - layer.parallax);
            let in_layer = seen.moved(-shift);
            if !may_show(layer, in_layer) {
                continue;
            }
            let scale = outer.scale * self.scale;
            canvas.set_view(View {
                scale,
                offset: outer.offset + shift * scale,
                filter: self.filter,
                blend: if layer.blend == Blend::Normal { outer.blend } else { layer.blend },
                ..outer
            });
            let depth = self.by_depth.then_some((self.scale, shift.y * self.scale));
            canvas.map_layer(layer, Brush { map, tint: layer.tint, depth });
        }
        canvas.set_view(outer);
    }
}
