//! Objects, with their templates.

use super::Loader;
use super::cells::split_flags;
use crate::document::{Node, number};
use firecrest_core::map::{Cell, Lattice, Layout, Object, ObjectShape, Objects};
use firecrest_core::{Align, Color, Fault, Rect, Vec2, vec2};

impl Loader<'_> {
    /// A layer's objects in drawing order, moved by its offset.
    pub(super) fn objects(&mut self, layer: Node, offset: Vec2) -> Objects {
        let mut objects = Vec::new();
        for node in layer.all("object") {
            let object = self.object(node, true);
            objects.extend(self.note(object));
            if self.faults_left == 0 {
                break;
            }
        }
        for object in &mut objects {
            project(object, self.map.lattice());
            object.position += offset;
        }
        if layer.get("draworder") != Some("index") {
            objects.sort_by(|a, b| a.position.y.total_cmp(&b.position.y));
        }
        objects.into_iter().collect()
    }

    /// One of a tile's collision shapes.
    pub(super) fn shape(&mut self, node: Node) -> Result<Object, Fault> {
        self.object(node, false)
    }

    fn object(&mut self, node: Node, may_be_tile: bool) -> Result<Object, Fault> {
        let template = node
            .get("template")
            .map(|_| self.document(node, "template", "template"))
            .transpose()?;
        let template = template.as_ref().map(|document| document.root());
        let base = template.and_then(|root| root.child("object")).unwrap_or(node);
        // Whatever the object does not say itself, its template does.
        let saying = |name: &str| if node.get(name).is_some() { node } else { base };
        let text = |name: &str| saying(name).get(name).filter(|text| !text.is_empty());
        let size =
            vec2(saying("width").number("width", 0.0)?, saying("height").number("height", 0.0)?);
        let mut object = Object {
            id: node.whole("id", Some(0))?,
            name: text("name").unwrap_or("").into(),
            class: text("type").or(text("class")).unwrap_or("").into(),
            rotation: saying("rotation").number("rotation", 0.0)?.to_radians(),
            visible: saying("visible").flag("visible", true)?,
            opacity: saying("opacity").number("opacity", 1.0)?,
            shape: outline(node)?.or(outline(base)?).unwrap_or(ObjectShape::Rectangle),
            ..Object::new(node.pair(["x", "y"], 0.0)?, Rect::at(Vec2::ZERO, size))
        };
        let gid = if may_be_tile { saying("gid").whole("gid", Some(0))? } else { 0 };
        let cell = match template.and_then(|root| root.child("tileset")) {
            Some(tileset) if gid != 0 && node.get("gid").is_none() => {
                Some(self.template_cell(tileset, gid)?)
            }
            _ => self.cell(gid, node)?,
        };
        let classes = self.store.classes.clone();
        object.properties = classes.defaults(&object.class);
        if let Some(cell) = cell {
            let tile = self.map.tile(cell);
            let (tileset, own) = (
                self.tileset_of(cell.tile),
                self.store.content.frame(tile.animation.frames[0]).size,
            );
            object.area =
                tileset.object_area(own, if size.element_product() != 0.0 { size } else { own });
            object.shape = ObjectShape::Tile(cell);
            object.properties.extend(tile.properties.clone());
            if object.class.is_empty() {
                object.class.clone_from(&tile.class);
            }
        }
        if template.is_some() {
            object.properties.extend(classes.own(base)?);
        }
        object.properties.extend(classes.own(node)?);
        self.allowance.spend(crate::maps::weight_of(&object)).map_err(|fault| node.place(fault))?;
        if object.rotation != 0.0 && matches!(object.shape, ObjectShape::Text { .. }) {
            self.omit(node, "turned text is drawn upright", "Use a picture of it.");
        }
        Ok(object)
    }

    /// A template numbers tiles by its own tileset.
    fn template_cell(&mut self, tileset: Node, gid: u32) -> Result<Cell, Fault> {
        let (number, flip) = split_flags(gid, false);
        tileset.require("source")?;
        let (first, index) = (tileset.count("firstgid")?, self.tileset(tileset)?);
        let tile = number.checked_sub(first).map(|id| self.tile(index, id)).transpose()?.flatten();
        let missing = || {
            tileset.fault(format!("this tileset has no tile {number}"), "Save the template again.")
        };
        Ok(Cell { tile: tile.ok_or_else(missing)?, flip })
    }
}

/// Tiled measures a slanted map's objects along its rows and columns. Pictures and text stay upright.
pub(super) fn project(object: &mut Object, lattice: Lattice) {
    let unit = match lattice.layout {
        Layout::Isometric { .. } => Vec2::splat(lattice.cell.y),
        Layout::Oblique { .. } => lattice.cell,
        _ => return,
    };
    let projection = lattice.projection();
    object.position = projection.transform_point2(object.position / unit);
    if !matches!(object.shape, ObjectShape::Tile(_) | ObjectShape::Text { .. }) {
        object.reshape(|point| projection.transform_vector2(point / unit));
    }
}

/// Resizes a collision shape along with its tile.
pub(super) fn stretch(shape: &mut Object, factors: Vec2) {
    let transform = shape.transform();
    shape.reshape(|point| transform.transform_point2(point) * factors);
    (shape.position, shape.rotation) = (Vec2::ZERO, 0.0);
}

fn outline(object: Node) -> Result<Option<ObjectShape>, Fault> {
    for node in object.children() {
        return Ok(Some(match node.tag() {
            "point" => ObjectShape::Point,
            "ellipse" => ObjectShape::Ellipse,
            "capsule" => ObjectShape::Capsule,
            "polygon" => ObjectShape::Polygon(points(node)?),
            "polyline" => ObjectShape::Line(points(node)?),
            "text" => ObjectShape::Text {
                text: node.text().into(),
                size: node.number("pixelsize", 16.0)?,
                color: node.color("color")?.unwrap_or(Color::BLACK),
                align: match node.get("halign") {
                    Some("center") => Align::Center,
                    Some("right") => Align::Right,
                    _ => Align::Left,
                },
                down: match node.get("valign") {
                    Some("center") => 0.5,
                    Some("bottom") => 1.0,
                    _ => 0.0,
                },
                bold: node.flag("bold", false)?,
                wrap: node.flag("wrap", false)?,
            },
            _ => continue,
        }));
    }
    Ok(None)
}

fn points(node: Node) -> Result<Vec<Vec2>, Fault> {
    let point = |pair: &str| {
        let point = pair.split_once(',').and_then(|(x, y)| Some(vec2(number(x)?, number(y)?)));
        point.ok_or_else(|| {
            node.fault(format!("\"{pair}\" is not a point"), "Write points as 0,0 12.5,8.")
        })
    };
    node.require("points")?.split_whitespace().map(point).collect()
}
