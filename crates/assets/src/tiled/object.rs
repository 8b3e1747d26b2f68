//! Objects, with their templates.

use super::cells::split_flags;
use super::{Loader, properties};
use crate::document::{Node, number};
use firecrest_core::map::{Cell, Object, ObjectShape, Properties};
use firecrest_core::{Align, Color, Fault, Rect, Vec2, vec2};

impl Loader<'_> {
    /// A layer's objects in drawing order, moved by its offset.
    pub(super) fn objects(&mut self, layer: Node, offset: Vec2) -> Result<Vec<Object>, Fault> {
        let mut objects = Vec::new();
        for node in layer.all("object") {
            let object = self.object(node, true)?;
            objects.push(Object { position: object.position + offset, ..object });
        }
        if layer.get("draworder") != Some("index") {
            objects.sort_by(|a, b| a.position.y.total_cmp(&b.position.y));
        }
        Ok(objects)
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
            name: text("name").unwrap_or("").into(),
            class: text("type").or(text("class")).unwrap_or("").into(),
            position: node.pair(["x", "y"], 0.0)?,
            area: Rect::at(Vec2::ZERO, size),
            rotation: saying("rotation").number("rotation", 0.0)?.to_radians(),
            visible: saying("visible").flag("visible", true)?,
            shape: outline(node)?.or(outline(base)?).unwrap_or(ObjectShape::Rectangle),
            properties: Properties::default(),
        };
        let gid = if may_be_tile { saying("gid").whole("gid", Some(0))? } else { 0 };
        let cell = match template.and_then(|root| root.child("tileset")) {
            Some(tileset) if gid != 0 && node.get("gid").is_none() => {
                Some(self.template_cell(tileset, gid)?)
            }
            _ => self.cell(gid, node)?,
        };
        if let Some(cell) = cell {
            let tile = self.map.tile(cell);
            let size = if size.min_element() > 0.0 { size } else { tile.size };
            object.area = Rect::at(
                tile.offset * size / tile.size - self.object_anchor(cell.tile) * size,
                size,
            );
            (object.shape, object.properties) = (ObjectShape::Tile(cell), tile.properties.clone());
            if object.class.is_empty() {
                object.class.clone_from(&tile.class);
            }
        }
        object.properties = properties(node, properties(base, object.properties));
        Ok(object)
    }

    /// A template numbers tiles by its own tileset.
    fn template_cell(&mut self, tileset: Node, gid: u32) -> Result<Cell, Fault> {
        let (number, flip) = split_flags(gid);
        tileset.require("source")?;
        let (first, index) = (tileset.count("firstgid")?, self.tileset(tileset)?);
        let tile = number.checked_sub(first).map(|id| self.tile(index, id)).transpose()?.flatten();
        let missing = || {
            tileset.fault(format!("this tileset has no tile {number}"), "Save the template again.")
        };
        Ok(Cell { tile: tile.ok_or_else(missing)?, flip })
    }
}

/// Resizes a collision shape along with its tile.
pub(super) fn stretch(shape: &mut Object, factors: Vec2) {
    let points = shape.points().into_iter().map(|point| point * factors).collect();
    let is_line = matches!(shape.shape, ObjectShape::Line(_));
    shape.shape = if is_line { ObjectShape::Line(points) } else { ObjectShape::Polygon(points) };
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
