//! Tile maps, as plain data. Lengths are in the map's own pixels.

use crate::content::Animation;
use crate::math::TAU;
use crate::{Align, Color, Rect};
use glam::{Affine2, IVec2, Mat2, Vec2, ivec2, vec2};
use serde::Serialize;
use std::collections::BTreeMap;

/// Layers of tiles, objects and pictures.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct TileMap {
    /// The size of one cell.
    pub tile_size: Vec2,
    /// The map's size or, for an infinite map, the rectangle around its tiles.
    pub bounds: Rect,
    /// The colour behind it, if it has one.
    pub background: Option<Color>,
    /// The colour along the top of its rearmost picture, if that is opaque: the sky above it.
    #[serde(skip)]
    pub sky: Option<Color>,
    /// Where the view's centre is when parallax layers are not shifted.
    pub parallax_origin: Vec2,
    /// Whether rows are drawn from the right, and from the bottom.
    pub reversed: [bool; 2],
    /// From back to front. A group's settings are folded into its layers.
    pub layers: Vec<Layer>,
    /// The tiles of all its tilesets.
    pub tiles: Vec<Tile>,
    /// Its custom properties.
    pub properties: Properties,
}

impl TileMap {
    /// The objects of all layers, each with the offset of its layer already applied.
    pub fn objects(&self) -> impl Iterator<Item = &Object> + Clone {
        self.layers.iter().flat_map(|layer| match &layer.kind {
            LayerKind::Objects(objects) => objects.as_slice(),
            _ => &[],
        })
    }

    /// The tile in a cell.
    pub fn tile(&self, cell: Cell) -> &Tile {
        &self.tiles[cell.tile as usize]
    }

    /// Where the tile at a column and row lies. Oversized tiles stick out above and to the right.
    pub fn tile_area(&self, at: IVec2, cell: Cell) -> Rect {
        let tile = self.tile(cell);
        let size = if cell.flip.diagonal { vec2(tile.size.y, tile.size.x) } else { tile.size };
        let bottom_left = (at + IVec2::Y).as_vec2() * self.tile_size + tile.offset;
        Rect::at(bottom_left - vec2(0.0, size.y), size)
    }
}

/// Custom properties from the editor, as text. A member of a class is `class.member`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Properties(pub BTreeMap<String, String>);

impl Properties {
    /// A property's text. Letter case, spaces, `-` and `_` in its name do not matter.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(key, _)| same_name(key, name)).map(|(_, value)| value.as_str())
    }

    /// A property that is a number.
    pub fn number(&self, name: &str) -> Option<f32> {
        self.text(name)?.trim().parse().ok().filter(|number: &f32| number.is_finite())
    }

    /// A property that is true or false.
    pub fn flag(&self, name: &str) -> Option<bool> {
        let text = self.text(name)?;
        let among = |words: [&str; 3]| words.iter().any(|word| same_name(word, text));
        (among(["true", "yes", "1"]) || among(["false", "no", "0"]))
            .then(|| among(["true", "yes", "1"]))
    }
}

/// Whether two names differ only as people type them: `one_way`, `One way` and `oneWay` do.
pub fn same_name(a: &str, b: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|c| !matches!(c, ' ' | '-' | '_')).flat_map(char::to_lowercase)
    }
    letters(a).eq(letters(b))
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
    /// How far it is shifted. Zero for objects, whose positions include it.
    pub offset: Vec2,
    /// How fast it scrolls: 1 is with the world, and 0 is fixed to the screen.
    pub parallax: Vec2,
    /// Its custom properties, and those of the groups around it.
    pub properties: Properties,
    /// What it holds.
    pub kind: LayerKind,
}

/// What a layer holds.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum LayerKind {
    /// A grid of tiles.
    Tiles(TileGrid),
    /// Objects, in drawing order.
    Objects(Vec<Object>),
    /// One picture.
    Image {
        /// Its frame.
        #[serde(skip)]
        frame: u32,
        /// Whether it repeats across, and down.
        repeat: [bool; 2],
    },
}

/// One tile of a tileset.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Tile {
    /// Its frames.
    pub animation: Animation,
    /// The size at which it is drawn.
    pub size: Vec2,
    /// How far its tileset shifts it.
    pub offset: Vec2,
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

/// How a tile is mirrored. The diagonal flip, which swaps its axes, comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Flip {
    /// Left for right.
    pub across: bool,
    /// Top for bottom.
    pub down: bool,
    /// Top right for bottom left.
    pub diagonal: bool,
}

impl Flip {
    /// The flip as a matrix about the tile's centre.
    pub fn matrix(self) -> Mat2 {
        let sign = |flipped| if flipped { -1.0 } else { 1.0 };
        let (x, y) = (vec2(sign(self.across), 0.0), vec2(0.0, sign(self.down)));
        if self.diagonal { Mat2::from_cols(y, x) } else { Mat2::from_cols(x, y) }
    }
}

/// A placed tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Cell {
    /// Its index in [`TileMap::tiles`].
    pub tile: u32,
    /// How it is mirrored.
    pub flip: Flip,
}

const RUN: i32 = 32;

/// Tiles on a grid without edges. It takes memory only where there are tiles.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct TileGrid {
    /// Runs of cells along a row, by row and then by first column.
    runs: BTreeMap<(i32, i32), Box<[Option<Cell>; RUN as usize]>>,
    /// How far its tiles stick out of their cells.
    pub overhang: f32,
}

impl TileGrid {
    fn key(at: IVec2) -> ((i32, i32), usize) {
        let within = at.x.rem_euclid(RUN);
        ((at.y, at.x - within), within as usize)
    }

    /// The tile at a column and row.
    pub fn get(&self, at: IVec2) -> Option<Cell> {
        let (key, within) = Self::key(at);
        self.runs.get(&key)?[within]
    }

    /// Puts a tile at a column and row.
    pub fn set(&mut self, at: IVec2, cell: Cell) {
        let (key, within) = Self::key(at);
        self.runs.entry(key).or_insert_with(|| Box::new([None; _]))[within] = Some(cell);
    }

    /// Every tile, row by row.
    pub fn cells(&self) -> impl Iterator<Item = (IVec2, Cell)> {
        self.runs.iter().flat_map(|(&key, run)| cells_of(key, run))
    }

    /// The first and last rows that hold tiles.
    pub fn rows(&self) -> Option<(i32, i32)> {
        Some((self.runs.first_key_value()?.0.0, self.runs.last_key_value()?.0.0))
    }

    /// The tiles of row `y` from column `left` to `right`, both included.
    pub fn row(
        &self,
        y: i32,
        left: i32,
        right: i32,
    ) -> impl DoubleEndedIterator<Item = (IVec2, Cell)> {
        self.runs
            .range(Self::key(ivec2(left, y)).0..=(y, right.max(left)))
            .flat_map(|(&key, run)| cells_of(key, run))
            .filter(move |(at, _)| (left..=right).contains(&at.x))
    }
}

fn cells_of(
    (y, x): (i32, i32),
    run: &[Option<Cell>; RUN as usize],
) -> impl DoubleEndedIterator<Item = (IVec2, Cell)> {
    run.iter().enumerate().filter_map(move |(i, cell)| Some((ivec2(x + i as i32, y), (*cell)?)))
}

/// Something placed freely on a map, or a tile's collision shape.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Object {
    /// Its name in the editor.
    pub name: String,
    /// Its class (or type) in the editor.
    pub class: String,
    /// The point that it turns around.
    pub position: Vec2,
    /// Its rectangle, measured from `position` before turning.
    pub area: Rect,
    /// Clockwise, in radians.
    pub rotation: f32,
    /// Whether it is drawn. Only tiles and text ever are.
    pub visible: bool,
    /// What it is.
    pub shape: ObjectShape,
    /// Its custom properties, with those of its template and its tile.
    pub properties: Properties,
}

/// What an object is.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum ObjectShape {
    /// Only a position.
    Point,
    /// Its area.
    Rectangle,
    /// The ellipse inside its area.
    Ellipse,
    /// Its area with the short sides rounded.
    Capsule,
    /// A closed outline, measured from its position.
    Polygon(Vec<Vec2>),
    /// An open line, measured from its position.
    Line(Vec<Vec2>),
    /// A tile stretched over its area.
    Tile(Cell),
    /// Text in its area.
    Text {
        /// The words.
        text: String,
        /// Their size.
        size: f32,
        /// Their colour.
        color: Color,
        /// How the lines are aligned.
        align: Align,
        /// Whether lines break at the area's edge.
        wrap: bool,
    },
}

impl Object {
    /// Whether its class or its name is `kind`, in any letter case.
    pub fn is(&self, kind: &str) -> bool {
        same_name(&self.class, kind) || same_name(&self.name, kind)
    }

    /// From its own measures to the map's.
    pub fn transform(&self) -> Affine2 {
        Affine2::from_angle_translation(self.rotation, self.position)
    }

    /// Its corners or points on the map. Curves become short straight lines.
    pub fn points(&self) -> Vec<Vec2> {
        let half = self.area.size() / 2.0;
        let round = |radius: Vec2| {
            let turn = (0..24).map(|i| Vec2::from_angle((i as f32 + 0.5) * TAU / 24.0));
            turn.map(|way| self.area.center() + way.signum() * (half - radius) + way * radius)
                .collect()
        };
        let own: Vec<Vec2> = match &self.shape {
            ObjectShape::Point => vec![Vec2::ZERO],
            ObjectShape::Polygon(points) | ObjectShape::Line(points) => points.clone(),
            ObjectShape::Ellipse => round(half),
            ObjectShape::Capsule => round(Vec2::splat(half.min_element())),
            _ => self.area.corners().into(),
        };
        let transform = self.transform();
        own.into_iter().map(|point| transform.transform_point2(point)).collect()
    }

    /// The upright rectangle around it on the map.
    pub fn bounds(&self) -> Rect {
        Rect::around(self.points()).unwrap_or(Rect::at(self.position, Vec2::ZERO))
    }
}
