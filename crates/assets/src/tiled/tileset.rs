//! Tilesets. A tile is cut out when the map first uses it, so unused ones take no room.

use super::{Loader, properties};
use crate::document::Node;
use crate::picture::Opened;
use firecrest_core::content::{Animation, Frame};
use firecrest_core::map::{Cover, Properties, Tile};
use firecrest_core::media::Cutout;
use firecrest_core::{Color, Fault, Rect, Vec2, uvec2, vec2};
use std::collections::BTreeMap;

pub(super) struct Tileset {
    path: Option<String>,
    tile_size: Vec2,
    sheet: Option<Sheet>,
    offset: Vec2,
    /// The point of a tile object that its position names, from (0, 0) to (1, 1).
    anchor: Vec2,
    /// Whether tiles are drawn at the size of the map's cells, and whether they keep their shape then.
    fit_to_grid: Option<bool>,
    has_shapes: bool,
    described: BTreeMap<u32, Described>,
    frames: BTreeMap<u32, u32>,
    /// Indices into the map's tiles.
    used: BTreeMap<u32, u32>,
}

struct Sheet {
    opened: Opened,
    margin: f32,
    spacing: f32,
}

/// What a tileset says about one tile.
#[derive(Default)]
struct Described {
    tile: Tile,
    /// A frame of its own, in a collection of pictures.
    frame: Option<Result<u32, Fault>>,
    animation: Vec<(u32, f32)>,
    /// Where it is described, in case its animation names a tile that is not there.
    no_frame: Option<Fault>,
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
            let (path, key) = (image.path("source")?, image.color("trans")?);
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
        let alignment =
            node.get("objectalignment").filter(|&a| a != "unspecified").unwrap_or("bottomleft");
        let share = |low, high| {
            [(low, 0.0), (high, 1.0)].iter().find(|e| alignment.contains(e.0)).map_or(0.5, |e| e.1)
        };
        let keeps_shape = node.get("fillmode") == Some("preserve-aspect-fit");
        Ok(Tileset {
            path: None,
            tile_size,
            sheet,
            offset: node
                .child("tileoffset")
                .map_or(Ok(Vec2::ZERO), |offset| offset.pair(["x", "y"], 0.0))?,
            anchor: vec2(share("left", "right"), share("top", "bottom")),
            fit_to_grid: (node.get("tilerendersize") == Some("grid")).then_some(keeps_shape),
            has_shapes: described.values().any(|described| !described.tile.shapes.is_empty()),
            described,
            frames: BTreeMap::new(),
            used: BTreeMap::new(),
        })
    }

    fn describe(&mut self, node: Node) -> Result<Described, Fault> {
        let mut described = Described::default();
        described.tile.class = node.get("type").or(node.get("class")).unwrap_or("").into();
        described.tile.properties = properties(node, Properties::default());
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
            described.no_frame = Some(
                animation
                    .fault("this animation shows a tile that is not there", "Remove that frame."),
            );
        }
        if let Some(image) = node.child("image") {
            // A missing picture matters only if the map uses its tile.
            let frame = self.own_frame(node, &image.path("source")?, image.color("trans")?);
            described.frame = Some(frame.map_err(|fault| image.place(fault)));
        }
        Ok(described)
    }

    fn own_frame(&mut self, tile: Node, path: &str, key: Option<Color>) -> Result<u32, Fault> {
        let opened = self.store.picture(path, key)?.clone();
        let size =
            vec2(tile.number("width", opened.size.x)?, tile.number("height", opened.size.y)?);
        let area = Rect::at(tile.pair(["x", "y"], 0.0)?, size);
        if area == Rect::at(Vec2::ZERO, opened.size) {
            self.store.whole_picture(path, key)
        } else if opened.holds(area) {
            Ok(self.store.add_frame(&opened.picture, area, Frame::centered(size)))
        } else {
            Err(tile
                .fault("this tile is not inside its picture", "Correct its Image Rect in Tiled."))
        }
    }

    pub(super) fn object_anchor(&self, tile: u32) -> Vec2 {
        let owner = self.tilesets.iter().find(|set| set.used.values().any(|&used| used == tile));
        owner.map_or(Vec2::Y, |set| set.anchor)
    }

    /// The index in the map's tiles of a tileset's tile, if it has that one.
    pub(super) fn tile(&mut self, tileset: usize, id: u32) -> Result<Option<u32>, Fault> {
        if let Some(&index) = self.tilesets[tileset].used.get(&id) {
            return Ok(Some(index));
        }
        let Some(frame) = self.frame(tileset, id)? else { return Ok(None) };
        let described = self.tilesets[tileset].described.get(&id);
        let (mut tile, steps, no_frame) = described
            .map(|d| (d.tile.clone(), d.animation.clone(), d.no_frame.clone()))
            .unwrap_or_default();
        let mut timed = Vec::new();
        for (id, seconds) in steps {
            match (self.frame(tileset, id)?, &no_frame) {
                (None, Some(fault)) => return Err(fault.clone()),
                (frame, _) => timed.extend(frame.map(|frame| (frame, seconds))),
            }
        }
        let set = &mut self.tilesets[tileset];
        let (own, cell) = (self.store.content.frame(frame).size, self.map.tile_size);
        tile.animation =
            if timed.is_empty() { Animation::still(frame) } else { Animation::timed(timed) };
        (tile.size, tile.offset, tile.tileset_has_shapes) = (own, set.offset, set.has_shapes);
        tile.cover = cover(&self.store.media.frames[frame as usize]);
        if let Some(keeps_shape) = set.fit_to_grid {
            tile.size = if keeps_shape { own * (cell / own).min_element() } else { cell };
            tile.offset = tile.offset * tile.size / own + (cell - tile.size) * vec2(0.5, -0.5);
            tile.shapes.iter_mut().for_each(|shape| super::object::stretch(shape, tile.size / own));
        }
        set.used.insert(id, self.map.tiles.len() as u32);
        self.map.tiles.push(tile);
        Ok(Some(self.map.tiles.len() as u32 - 1))
    }

    fn frame(&mut self, tileset: usize, id: u32) -> Result<Option<u32>, Fault> {
        let set = &mut self.tilesets[tileset];
        let Some(Sheet { opened, margin, spacing }) = &set.sheet else {
            return set
                .described
                .get(&id)
                .and_then(|described| described.frame.clone())
                .transpose();
        };
        let stride = set.tile_size + *spacing;
        let columns = (((opened.size.x - margin + spacing) / stride.x) as u32).max(1);
        let area =
            Rect::at(uvec2(id % columns, id / columns).as_vec2() * stride + *margin, set.tile_size);
        let cut = || self.store.add_frame(&opened.picture, area, Frame::centered(set.tile_size));
        Ok(opened.holds(area).then(|| *set.frames.entry(id).or_insert_with(cut)))
    }
}

fn cover(cutout: &Cutout) -> Cover {
    let pixels = cutout.pixels(uvec2(32, 32));
    let reaches = |x: u32| (0..pixels.size.y).any(|y| pixels.at(x, y)[3] >= 128);
    let spans = reaches(0) && reaches(pixels.size.x - 1);
    match pixels.rgba.iter().filter(|pixel| pixel[3] >= 128).count() {
        0 => Cover::Empty,
        painted if spans && painted * 10 >= pixels.rgba.len() * 9 => Cover::Full,
        _ => Cover::Partial,
    }
}
