//! Tiled's maps and worlds, in XML or JSON.

mod alone;
mod cells;
mod json;
mod object;
mod properties;
mod terrain;
mod tileset;
mod world;

pub(crate) use alone::load_alone;
pub(crate) use properties::Classes;
pub(crate) use world::load_world;

use crate::Store;
use crate::document::{Document, Node};
use crate::maps::{Allowance, sky, weight};
use base64::Engine;
use firecrest_core::map::{Layer, LayerKind, Layout, Objects, Properties};
use firecrest_core::{Blend, Color, Fault, IVec2, Rect, TileMap, Vec2, uvec2};
use std::collections::BTreeMap;
use std::rc::Rc;
use tileset::Tileset;

const SAVE_AGAIN: &str = "Correct it, or save the map again from Tiled.";

const MOST_FAULTS: u32 = 100;

/// One map on its way in.
struct Loader<'a> {
    store: &'a mut Store,
    map: TileMap,
    /// Whether rows are drawn from the right, and from the bottom.
    reversed: [bool; 2],
    documents: BTreeMap<String, Rc<Document>>,
    tilesets: Vec<Tileset>,
    /// The map's first number for each of its tilesets, in rising order, and that tileset's index
    /// unless it is faulty.
    numbering: Vec<(u32, Option<usize>)>,
    /// For each of the map's tiles, the index of its tileset.
    owners: Vec<usize>,
    allowance: Allowance,
    /// Finding the line of each fault takes time, so a map is given up after so many.
    faults_left: u32,
}

/// Faults in its tilesets, layers and objects go to the store, and the rest of it is loaded.
pub(crate) fn load(path: &str, store: &mut Store) -> Result<Rc<TileMap>, Fault> {
    if !store.maps.contains_key(path) {
        let document = Document::open(&mut store.files, path, |text| json::parse(text, "map"))?;
        let map = read(document.root().expect_tag("map", "a Tiled map")?, store)?;
        store.maps.insert(path.into(), Rc::new(map));
    }
    Ok(store.maps[path].clone())
}

fn read(root: Node, store: &mut Store) -> Result<TileMap, Fault> {
    let tile_size = uvec2(root.count("tilewidth")?, root.count("tileheight")?).as_vec2();
    let size = root.pair(["width", "height"], 0.0)?;
    let map = TileMap {
        tile_size,
        layout: layout(root, tile_size, size)?,
        background: root.color("backgroundcolor")?,
        properties: store.classes.properties(root, Properties::default())?,
        ..Default::default()
    };
    let is_in_rows = matches!(map.layout, Layout::Orthogonal | Layout::Oblique { .. });
    let order = root.get("renderorder").filter(|_| is_in_rows).unwrap_or("right-down");
    let reversed = [order.starts_with("left"), order.ends_with("up")];
    let mut loader = Loader { reversed, ..Loader::new(store, map) };
    for node in root.all("tileset") {
        let (first, is_built_in) = (
            node.count("firstgid")?,
            node.get("source").is_some_and(|path| path.starts_with(":/")),
        );
        if is_built_in {
            loader.omit(
                node,
                "Tiled's own tiles, for automapping, are left out",
                "Keep rule maps out of the content.",
            );
        }
        let tileset = (!is_built_in)
            .then(|| {
                loader.tileset(node).and_then(|set| loader.terrain_sets(node, set).map(|()| set))
            })
            .and_then(|tileset| loader.note(tileset));
        loader.numbering.push((first, tileset));
        if loader.faults_left == 0 {
            break;
        }
    }
    loader.numbering.sort();
    let parallax_origin = root.pair(["parallaxoriginx", "parallaxoriginy"], 0.0)?;
    loader.layers(
        root,
        &Layer { parallax_origin, ..Layer::new("", LayerKind::Objects(Objects::default())) },
    );

    let mut map = loader.map;
    map.sky = sky(&map, &store.media);
    let stated = map.lattice().around([IVec2::ZERO, size.as_ivec2().max(IVec2::ONE) - 1]);
    map.bounds =
        if root.flag("infinite", false)? { around_tiles(&map).unwrap_or(stated) } else { stated };
    Ok(map)
}

fn layout(root: Node, cell: Vec2, size: Vec2) -> Result<Layout, Fault> {
    let is = |name, value: &str| root.get(name).is_some_and(|own| own.eq_ignore_ascii_case(value));
    let (columns, even) = (is("staggeraxis", "x"), is("staggerindex", "even"));
    Ok(match root.require("orientation")?.to_ascii_lowercase().as_str() {
        "orthogonal" => Layout::Orthogonal,
        "isometric" => Layout::Isometric { top: (size.y * cell.x / 2.0).floor() },
        "staggered" => Layout::Staggered { columns, even, side: None },
        "hexagonal" => Layout::Staggered {
            columns,
            even,
            side: Some(root.whole("hexsidelength", Some(0))? as f32),
        },
        "oblique" => {
            let skew = root.pair(["skewx", "skewy"], 0.0)?;
            if skew.element_product() == cell.element_product() {
                return Err(
                    root.fault("the map is skewed so far that it is flat", "Lessen its skew.")
                );
            }
            Layout::Oblique { skew }
        }
        other => {
            let known = ["orthogonal", "isometric", "staggered", "hexagonal", "oblique"];
            return Err(root.place(Fault::unknown("orientation", other, known)));
        }
    })
}

fn around_tiles(map: &TileMap) -> Option<Rect> {
    let around =
        |layer: &Layer| Some(map.lattice().around(layer.grid()?.extent()?).moved(layer.offset));
    map.layers.iter().filter_map(around).reduce(Rect::union)
}

fn unbase64(node: Node) -> Result<Vec<u8>, base64::DecodeError> {
    base64::engine::general_purpose::STANDARD
        .decode(node.text().split_whitespace().collect::<String>())
}

impl<'a> Loader<'a> {
    fn new(store: &'a mut Store, map: TileMap) -> Self {
        let (reversed, documents, tilesets, numbering, owners, allowance) = Default::default();
        Self {
            store,
            map,
            reversed,
            documents,
            tilesets,
            numbering,
            owners,
            allowance,
            faults_left: MOST_FAULTS,
        }
    }

    fn note<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        self.faults_left = self.faults_left.saturating_sub(result.is_err().into());
        if self.allowance.is_spent() && result.is_err() {
            self.faults_left = 0;
        }
        self.store.note(result)
    }

    fn omit(&mut self, node: Node, problem: &str, remedy: &str) {
        let file = node.file();
        if !self
            .store
            .media
            .omissions
            .iter()
            .any(|known| known.file == file && known.problem == problem)
        {
            self.store.omit(node.fault(problem, remedy));
        }
    }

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

    /// The path and the key colour of the picture that an `<image>` refers to or holds.
    fn image(&mut self, image: Node) -> Result<(String, Option<Color>), Fault> {
        let path = match image.child("data") {
            Some(data) => {
                let damaged =
                    |error| data.fault(format!("the picture is damaged: {error}"), SAVE_AGAIN);
                let path = data.own_path();
                self.store.files.insert(&path, unbase64(data).map_err(damaged)?);
                path
            }
            None => image.path("source")?,
        };
        Ok((path, image.color("trans")?))
    }

    fn layers(&mut self, group: Node, outer: &Layer) {
        let is_layer =
            |node: &Node| ["layer", "objectgroup", "imagelayer", "group"].contains(&node.tag());
        for node in group.children().filter(is_layer) {
            if self.faults_left == 0 {
                return;
            }
            let loaded = self.layer(node, outer);
            self.note(loaded);
        }
    }

    fn layer(&mut self, node: Node, outer: &Layer) -> Result<(), Fault> {
        let tint =
            node.color("tintcolor")?.unwrap_or(Color::WHITE).faded(node.number("opacity", 1.0)?);
        let mut layer = Layer {
            name: node.get("name").unwrap_or("").into(),
            visible: outer.visible && node.flag("visible", true)?,
            tint: outer.tint.tinted(tint),
            blend: self.blend(node).unwrap_or(outer.blend),
            offset: outer.offset + node.pair(["offsetx", "offsety"], 0.0)?,
            parallax: outer.parallax * node.pair(["parallaxx", "parallaxy"], 1.0)?,
            parallax_origin: outer.parallax_origin,
            properties: self.store.classes.properties(node, outer.properties.clone())?,
            kind: LayerKind::Objects(Objects::default()),
        };
        self.allowance.spend(weight(&layer.properties)).map_err(|fault| node.place(fault))?;
        layer.kind = match (node.tag(), node.child("image")) {
            ("layer", _) => LayerKind::Tiles(self.grid(node)?),
            ("objectgroup", _) => {
                LayerKind::Objects(self.objects(node, std::mem::take(&mut layer.offset)))
            }
            ("imagelayer", Some(image)) if image.get("source") != Some("") => {
                let (path, key) = self.image(image)?;
                let repeat = [node.flag("repeatx", false)?, node.flag("repeaty", false)?];
                let frame =
                    self.store.repeating_picture(&path, key, repeat).map_err(|f| image.place(f))?;
                // Before Tiled 0.15, this was its offset.
                if node.get("offsetx").is_none() {
                    layer.offset += node.pair(["x", "y"], 0.0)?;
                }
                LayerKind::Image { frame, size: self.store.content.frame(frame).size, repeat }
            }
            _ => {
                self.layers(node, &layer);
                return Ok(());
            }
        };
        self.map.layers.push(layer);
        Ok(())
    }

    fn blend(&mut self, layer: Node) -> Option<Blend> {
        match layer.get("mode")? {
            "normal" => None,
            "add" => Some(Blend::Add),
            "multiply" => Some(Blend::Multiply),
            "screen" => Some(Blend::Screen),
            _ => {
                self.omit(
                    layer,
                    "this blend mode is drawn as the normal one",
                    "Choose Add, Multiply or Screen.",
                );
                None
            }
        }
    }
}
