//! A small, see-through plan of a map.

use crate::Grid;
use firecrest_core::{Canvas, Color, Rect, TileMap, Vec2, ivec2};
use std::collections::BTreeMap;

/// A plan of a map in flat colours. Equal neighbours are joined, so it is a few rectangles to draw.
///
/// Make it in `About::prepare`.
#[derive(Clone, Debug)]
pub struct Minimap {
    grid: Grid,
    /// Measured in cells.
    patches: Vec<(Rect, Color)>,
}

/// Where a [`Minimap`] was drawn, for putting markers on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MinimapView {
    /// The part of the screen that it covers.
    pub area: Rect,
    origin: Vec2,
    scale: Vec2,
}

impl Minimap {
    /// With the colour that `paint` gives for the middle of each of a map's cells.
    pub fn new(map: &TileMap, paint: impl Fn(Vec2) -> Color) -> Self {
        let grid = Grid::from_map(map);
        let mut patches: Vec<(Rect, Color)> = Vec::new();
        // The latest patch between each pair of columns, which a run right below it lengthens.
        let mut latest = BTreeMap::<(usize, usize), usize>::new();
        for y in 0..grid.size.y {
            let row: Vec<_> = (0..grid.size.x).map(|x| paint(grid.center(ivec2(x, y)))).collect();
            let mut x = 0;
            for run in row.chunk_by(Color::eq) {
                let area = Rect::new(x as f32, y as f32, run.len() as f32, 1.0);
                match latest.get(&(x, run.len())).map(|&index| &mut patches[index]) {
                    Some((above, color)) if *color == run[0] && above.max.y == area.min.y => {
                        above.max = area.max;
                    }
                    _ => {
                        latest.insert((x, run.len()), patches.len());
                        patches.push((area, run[0]));
                    }
                }
                x += run.len();
            }
        }
        patches.retain(|(_, color)| color.a > 0);
        Self { grid, patches }
    }

    /// Draws it with each cell so many units wide, in the top-right corner of an area. Of a map that
    /// is too large for that, the part around `focus` shows.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        cell: f32,
        focus: Vec2,
        opacity: f32,
    ) -> MinimapView {
        let (whole, scale) = (self.grid.size.as_vec2() * cell, cell / self.grid.cell_size());
        let size = whole.min(area.size());
        let area = Rect::new(area.max.x - size.x, area.min.y, size.x, size.y);
        // A whole shift keeps the edges of patches on pixels, where no seam shows between them.
        let shift = ((focus - self.grid.area.min) * scale - size / 2.0).round();
        let corner = area.min - shift.clamp(Vec2::ZERO, whole - size);
        for &(patch, color) in &self.patches {
            canvas.rect(patch.scaled(cell).moved(corner).intersection(area), color.faded(opacity));
        }
        MinimapView { area, origin: corner - self.grid.area.min * scale, scale }
    }
}

impl MinimapView {
    /// Where a place on the map is on the screen. What is out of view is on the nearest edge.
    pub fn place(&self, on_map: Vec2) -> Vec2 {
        self.area.clamp(self.origin + on_map * self.scale)
    }

    /// The same for a rectangle. What is out of view has no area.
    pub fn rect(&self, on_map: Rect) -> Rect {
        Rect { min: self.place(on_map.min), max: self.place(on_map.max) }
    }
}
