//! Tilesets. A tile is cut out when the map first uses it, so unused ones take no room.

use super::Loader;
use super::object::{project, stretch};
use crate::document::Node;
use crate::maps::cover;
use crate::picture::Opened;
use firecrest_core::content::Animation;
use firecrest_core::map::{Lattice, Layout, Properties, Tile};
use firecrest_core::{Color, Fault, Rect, UVec2, Vec2, uvec2, vec2};
use std::collections::BTreeMap;

pub(super) struct Tileset {
    path: Option<String>,
    /// What to call the file that it is in.
    file: String,
    tile_size: Vec2,
    sheet: Option<Sheet>,
    offset: Vec2,
    /// The point of a tile object that its position names, from (0, 0) to (1, 1).
    anchor: Vec2,
    /// Whether tiles are drawn at the size of the map's cells.
    fits_grid: bool,
    /// Whether they keep their shape at another size.
    keeps_shape: bool,
    /// The diamond along which collision shapes are measured, if they are.
    diamond: Option<Vec2>,
    has_shapes: bool,
    described: BTreeMap<u32, Described>,

    /// Indices into the map's tiles.
    used: BTreeMap<u32, u32>,
}

impl Tileset {
    /// The numbers of its first so many tiles, and how many of them make a row.
    pub fn ids(&self, most: usize) -> (Vec<u32>, usize) {
        match &self.sheet {
            Some(sheet) => {
                let count = sheet.count(self.tile_size);
                ((0..count.element_product()).take(most).collect(), count.x as usize)
            }
            None => (
                self.described.keys().copied().take(most).collect(),
                self.described.len().isqrt().max(1),
            ),
        }
    }

    /// Where a tile of its `own` size is drawn in a room, measured from the room's top-left corner.
    fn fitted(&self, own: Vec2, room: Vec2) -> Rect {
        let size = if self.keeps_shape { own * (room / own).min_element() } else { room };
        Rect::at(self.offset * size / own + (room - size) / 2.0, size)
    }

    /// The same, measured from the position of an object of that size.
    pub fn object_area(&self, own: Vec2, size: Vec2) -> Rect {
        self.fitted(own, size).moved(-self.anchor * size)
    }
}

struct Sheet {
    opened: Opened,
    margin: f32,
    spacing: f32,
}

impl Sheet {
    /// Its columns and rows.
    fn count(&self, tile: Vec2) -> UVec2 {
        ((self.opened.size - self.margin + self.spacing) / (tile + self.spacing))
            .as_uvec2()
            .max(UVec2::ONE)
    }
}

/// What a tileset says about one tile.
#[derive(Default)]
struct Described {
    tile: Tile,
    /// A frame of its own, in a collection of pictures.
    frame: Option<Result<u32, Fault>>,
    animation: Vec<(u32, f32)>,
}

impl Loader<'_> {
    /// Loads the tileset that a node is or refers to, and gives its index.
    pub(super) fn tileset(&mut self, node: Node) -> Result<usize, Fault> {
        let tileset = if node.get("source").is_some() {
            let document = self.document(node, "source", "tileset")?;
            let known =
                self.tilesets.iter().position(|set| set.path.as_ref() == Some(&document.path));
            if let Some(index) = known {
                return Ok(index);
            }
            Tileset { path: Some(document.path.clone()), ..self.read_tileset(document.root())? }
        } else {
            self.read_tileset(node)?
        };
        self.tilesets.push(tileset);
        Ok(self.tilesets.len() - 1)
    }

    fn read_tileset(&mut self, node: Node) -> Result<Tileset, Fault> {
        let mut tile_size = node.pair(["tilewidth", "tileheight"], 0.0)?;
        let mut sheet = None;
        if let Some(image) = node.child("image") {
            let (path, key) = self.image(image)?;
            let opened =
                self.store.picture_to_cut(&path, key).map_err(|fault| image.place(fault))?;
            tile_size = uvec2(node.count("tilewidth")?, node.count("tileheight")?).as_vec2();
            let [margin, spacing] = ["margin", "spacing"].map(|name| node.whole(name, Some(0)));
            sheet = Some(Sheet { opened, margin: margin? as f32, spacing: spacing? as f32 });
        }
        let mut described = BTreeMap::new();
        for tile in node.all("tile") {
            described.insert(tile.whole("id", None)?, self.describe(tile)?);
        }
        let alignment = node.get("objectalignment").filter(|&a| a != "unspecified").unwrap_or(
            match self.map.layout {
                Layout::Isometric { .. } => "bottom",
                _ => "bottomleft",
            },
        );
        let share = |low, high| {
            [(low, 0.0), (high, 1.0)].iter().find(|e| alignment.contains(e.0)).map_or(0.5, |e| e.1)
        };
        let diamond =
            node.child("grid").filter(|grid| grid.get("orientation") == Some("isometric"));
        Ok(Tileset {
            path: None,
            file: node.file().into(),
            tile_size,
            sheet,
            offset: node
                .child("tileoffset")
                .map_or(Ok(Vec2::ZERO), |offset| offset.pair(["x", "y"], 0.0))?,
            anchor: vec2(share("left", "right"), share("top", "bottom")),
            fits_grid: node.get("tilerendersize") == Some("grid"),
            keeps_shape: node.get("fillmode") == Some("preserve-aspect-fit"),
            diamond: diamond
                .map(|grid| Ok(uvec2(grid.count("width")?, grid.count("height")?).as_vec2()))
                .transpose()?,
            has_shapes: described.values().any(|described| !described.tile.shapes.is_empty()),
            described,

            used: BTreeMap::new(),
        })
    }

    fn describe(&mut self, node: Node) -> Result<Described, Fault> {
        let mut described = Described::default();
        described.tile.class = node.get("type").or(node.get("class")).unwrap_or("").into();
        described.tile.properties = self.store.classes.properties(node, Properties::default())?;
        for shape in node.all("objectgroup").flat_map(|group| group.all("object")) {
            described.tile.shapes.push(self.shape(shape)?);
        }
        if let Some(animation) = node.child("animation") {
            for frame in animation.all("frame") {
                described.animation.push((
                    frame.whole("tileid", None)?,
                    frame.whole("duration", None)? as f32 / 1000.0,
                ));
            }
        }
        if let Some(image) = node.child("image") {
            // A missing picture matters only if the map uses its tile.
            let (path, key) = self.image(image)?;
            let frame = self.own_frame(node, &path, key);
            described.frame = Some(frame.map_err(|fault| {
                if fault.file.is_empty() {
                    fault.in_file(node.file()).at(format!("tile {}", node.get("id").unwrap_or("")))
                } else {
                    fault
                }
            }));
        }
        Ok(described)
    }

    fn own_frame(&mut self, tile: Node, path: &str, key: Option<Color>) -> Result<u32, Fault> {
        let opened = self.store.picture(path, key)?.clone();
        let size =
            vec2(tile.number("width", opened.size.x)?, tile.number("height", opened.size.y)?);
        let area = Rect::at(tile.pair(["x", "y"], 0.0)?, size);
        if opened.holds(area) {
            Ok(self.store.cut(&opened, area))
        } else {
            Err(tile
                .fault("this tile is not inside its picture", "Correct its Image Rect in Tiled."))
        }
    }

    pub(super) fn tileset_of(&self, tile: u32) -> &Tileset {
        &self.tilesets[self.owners[tile as usize]]
    }

    /// The index in the map's tiles of a tileset's tile, if it has that one.
    pub(super) fn tile(&mut self, tileset: usize, id: u32) -> Result<Option<u32>, Fault> {
        if let Some(&index) = self.tilesets[tileset].used.get(&id) {
            return Ok(Some(index));
        }
        let Some(frame) = self.frame(tileset, id)? else { return Ok(None) };
        let described = self.tilesets[tileset].described.get(&id);
        let (mut tile, steps) =
            described.map(|d| (d.tile.clone(), d.animation.clone())).unwrap_or_default();
        let mut timed = Vec::new();
        for (shown, seconds) in steps {
            let missing = Fault::new(
                format!("its animation shows tile {shown}, which is not there"),
                "Remove that frame.",
            );
            let missing = missing.in_file(&self.tilesets[tileset].file).at(format!("tile {id}"));
            timed.push((self.frame(tileset, shown)?.ok_or(missing)?, seconds));
        }
        let set = &mut self.tilesets[tileset];
        let (own, cell) = (self.store.content.frame(frame).size, self.map.tile_size);
        tile.animation =
            if timed.is_empty() { Animation::still(frame) } else { Animation::timed(timed) };
        (tile.size, tile.offset, tile.tileset_has_shapes) = (own, set.offset, set.has_shapes);
        tile.cover = cover(&self.store.media.frames[frame as usize]);
        if let Some(cell) = set.diamond {
            for shape in &mut tile.shapes {
                project(shape, Lattice { cell, layout: Layout::Isometric { top: cell.x / 2.0 } });
                shape.position.y += own.y - cell.y;
            }
        }
        if set.fits_grid {
            let area = set.fitted(own, cell);
            (tile.size, tile.offset) = (area.size(), vec2(area.min.x, area.max.y - cell.y));
            tile.shapes.iter_mut().for_each(|shape| stretch(shape, tile.size / own));
        }
        self.owners.push(tileset);
        set.used.insert(id, self.map.tiles.len() as u32);
        self.map.tiles.push(tile);
        Ok(Some(self.map.tiles.len() as u32 - 1))
    }

    fn frame(&mut self, tileset: usize, id: u32) -> Result<Option<u32>, Fault> {
        let set = &self.tilesets[tileset];
        let Some(sheet @ Sheet { opened, margin, spacing }) = &set.sheet else {
            return set
                .described
                .get(&id)
                .and_then(|described| described.frame.clone())
                .transpose();
        };
        let stride = set.tile_size + *spacing;
        let columns = sheet.count(set.tile_size).x;
        let area =
            Rect::at(uvec2(id % columns, id / columns).as_vec2() * stride + *margin, set.tile_size);
        Ok(opened.holds(area).then(|| self.store.cut(opened, area)))
    }
}
