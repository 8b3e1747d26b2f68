//! Orthogonal Tiled maps, in XML or JSON.

mod cells;
mod json;
mod object;
mod tileset;

use crate::Store;
use crate::document::{Document, Node};
use firecrest_core::map::{Layer, LayerKind, Properties, TileGrid};
use firecrest_core::media::{Cutout, Media};
use firecrest_core::{Color, Fault, Rect, TileMap, Vec2, uvec2};
use std::collections::BTreeMap;
use std::rc::Rc;
use tileset::Tileset;

/// One map on its way in.
struct Loader<'a> {
    store: &'a mut Store,
    map: TileMap,
    documents: BTreeMap<String, Rc<Document>>,
    tilesets: Vec<Tileset>,
    /// The map's first number for each of its tilesets, in rising order, and that tileset's index.
    numbering: Vec<(u32, usize)>,
    cells_left: u64,
}

pub(crate) fn load(path: &str, store: &mut Store) -> Result<TileMap, Fault> {
    let document = Document::open(&mut store.files, path, |text| json::parse(text, "map"))?;
    let root = document.root().expect_tag("map", "a Tiled map")?;
    let orientation = root.require("orientation")?;
    if !orientation.eq_ignore_ascii_case("orthogonal") {
        let remedy = "Choose Orthogonal in Tiled's Map Properties.";
        return Err(
            root.fault(format!("the map is {orientation}, and only orthogonal ones open"), remedy)
        );
    }
    let tile_size = uvec2(root.count("tilewidth")?, root.count("tileheight")?).as_vec2();
    let order = root.get("renderorder").unwrap_or("right-down");
    let map = TileMap {
        tile_size,
        background: root.color("backgroundcolor")?,
        parallax_origin: root.pair(["parallaxoriginx", "parallaxoriginy"], 0.0)?,
        reversed: [order.starts_with("left"), order.ends_with("up")],
        properties: properties(root, Properties::default()),
        ..Default::default()
    };
    let (documents, tilesets, numbering) = Default::default();
    let cells_left = cells::MOST_CELLS;
    let mut loader = Loader { store, map, documents, tilesets, numbering, cells_left };
    for node in root.all("tileset") {
        let entry = (node.count("firstgid")?, loader.tileset(node)?);
        loader.numbering.push(entry);
    }
    loader.numbering.sort();
    let top = Layer {
        name: String::new(),
        visible: true,
        tint: Color::WHITE,
        offset: Vec2::ZERO,
        parallax: Vec2::ONE,
        properties: Properties::default(),
        kind: LayerKind::Objects(Vec::new()),
    };
    loader.layers(root, &top)?;

    let mut map = loader.map;
    map.sky = sky(&map, &store.media);
    let stated = Rect::at(Vec2::ZERO, root.pair(["width", "height"], 0.0)? * tile_size);
    map.bounds =
        if root.flag("infinite", false)? { around_tiles(&map).unwrap_or(stated) } else { stated };
    Ok(map)
}

fn sky(map: &TileMap, media: &Media) -> Option<Color> {
    let rearmost = map.layers.iter().find(|layer| layer.visible)?;
    let LayerKind::Image { frame, .. } = rearmost.kind else { return None };
    let whole = &media.frames[frame as usize];
    let top =
        Cutout { area: Rect { max: whole.area.max.with_y(1.0), ..whole.area }, ..whole.clone() }
            .pixels(uvec2(64, 1));
    let [r, g, b, a] = top.at(top.size.x / 2, 0);
    top.rgba
        .iter()
        .all(|pixel| pixel[3] == 255)
        .then(|| Color::rgba(r, g, b, a).tinted(rearmost.tint))
}

fn around_tiles(map: &TileMap) -> Option<Rect> {
    let cells = map.layers.iter().filter_map(|layer| match &layer.kind {
        LayerKind::Tiles(grid) => {
            Some(grid.cells().map(|(at, _)| at.as_vec2() * map.tile_size + layer.offset))
        }
        _ => None,
    });
    cells.flatten().map(|corner| Rect::at(corner, map.tile_size)).reduce(Rect::union)
}

/// A node's custom properties, on top of inherited ones.
fn properties(node: Node, mut inherited: Properties) -> Properties {
    fn add(node: Node, prefix: &str, into: &mut Properties) {
        for property in node.all("properties").flat_map(|list| list.all("property")) {
            let name = format!("{prefix}{}", property.get("name").unwrap_or(""));
            add(property, &format!("{name}."), into);
            into.0.insert(
                name,
                property.get("value").unwrap_or(property.text().trim()).replace("\r\n", "\n"),
            );
        }
    }
    add(node, "", &mut inherited);
    inherited
}

impl Loader<'_> {
    /// A tileset or template that a node refers to.
    fn document(&mut self, node: Node, attribute: &str, tag: &str) -> Result<Rc<Document>, Fault> {
        let path = node.path(attribute)?;
        if !self.documents.contains_key(&path) {
            let document =
                Document::open(&mut self.store.files, &path, |text| json::parse(text, tag));
            self.documents
                .insert(path.clone(), Rc::new(document.map_err(|fault| node.place(fault))?));
        }
        self.documents[&path].root().expect_tag(tag, &format!("a Tiled {tag}"))?;
        Ok(self.documents[&path].clone())
    }

    fn layers(&mut self, group: Node, outer: &Layer) -> Result<(), Fault> {
        let is_layer =
            |node: &Node| ["layer", "objectgroup", "imagelayer", "group"].contains(&node.tag());
        for node in group.children().filter(is_layer) {
            let tint = node
                .color("tintcolor")?
                .unwrap_or(Color::WHITE)
                .faded(node.number("opacity", 1.0)?);
            let mut layer = Layer {
                name: node.get("name").unwrap_or("").into(),
                visible: outer.visible && node.flag("visible", true)?,
                tint: outer.tint.tinted(tint),
                offset: outer.offset + node.pair(["offsetx", "offsety"], 0.0)?,
                parallax: outer.parallax * node.pair(["parallaxx", "parallaxy"], 1.0)?,
                properties: properties(node, outer.properties.clone()),
                kind: LayerKind::Tiles(TileGrid::default()),
            };
            layer.kind = match (node.tag(), node.child("image")) {
                ("layer", _) => LayerKind::Tiles(self.grid(node)?),
                ("objectgroup", _) => {
                    LayerKind::Objects(self.objects(node, std::mem::take(&mut layer.offset))?)
                }
                ("imagelayer", Some(image)) if image.get("source") != Some("") => {
                    let (path, key) = (image.path("source")?, image.color("trans")?);
                    let frame = self.store.whole_picture(&path, key).map_err(|f| image.place(f))?;
                    LayerKind::Image {
                        frame,
                        repeat: [node.flag("repeatx", false)?, node.flag("repeaty", false)?],
                    }
                }
                _ => {
                    self.layers(node, &layer)?;
                    continue;
                }
            };
            self.map.layers.push(layer);
        }
        Ok(())
    }
}
