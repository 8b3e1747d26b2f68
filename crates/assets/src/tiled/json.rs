//! Reshapes Tiled's JSON into the tree that its XML has, so that one reader serves both.

use crate::document::{Element, Place};
use firecrest_core::Fault;
use serde_json::Value;

pub(super) fn parse(text: &str, expected: &str) -> Result<Element, Fault> {
    if !text.trim_start().starts_with('{') {
        let problem = if text.trim().is_empty() {
            "the file is empty".into()
        } else {
            format!("this is not a Tiled {expected}")
        };
        return Err(Fault::new(
            problem,
            format!("Give a {expected} that Tiled saved as XML or JSON."),
        )
        .at_line(1, 1));
    }
    let value: Value = serde_json::from_str(text).map_err(|error| {
        let problem = if error.is_eof() {
            "the file is cut short".into()
        } else {
            format!("faulty JSON: {error}")
        };
        Fault::new(problem, "Correct it there, or save the file again from Tiled.")
            .at_line(error.line(), error.column())
    })?;
    Ok(element(value["type"].as_str().unwrap_or(expected), &value, expected))
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

fn element(tag: &str, value: &Value, keys: &str) -> Element {
    let new = |tag: &str| Element::new(tag, Place::Keys(keys.into()));
    // A child that takes some of this object's keys, under the names that XML has for them.
    let borrowing = |tag: &str, names: &[(&str, &str)]| Element {
        attributes: names
            .iter()
            .filter_map(|&(json, xml)| Some((xml.into(), scalar(&value[json])?)))
            .collect(),
        ..new(tag)
    };
    let mut this = new(tag);
    let mut data = borrowing("data", &[("encoding", "encoding"), ("compression", "compression")]);
    for (key, item) in value.as_object().into_iter().flatten() {
        let items = item.as_array().into_iter().flatten();
        let list = |tag: &'static str| {
            items.clone().enumerate().map(move |(index, item)| {
                let layer_tag = item["type"].as_str().map(|kind| kind.trim_start_matches("tile"));
                element(
                    layer_tag.filter(|_| tag == "layer").unwrap_or(tag),
                    item,
                    &format!("{keys}.{key}[{index}]"),
                )
            })
        };
        match key.as_str() {
            "layers" => this.children.extend(list("layer")),
            "tilesets" => this.children.extend(list("tileset")),
            "tiles" => this.children.extend(list("tile")),
            "objects" => this.children.extend(list("object")),
            "chunks" => data.children.extend(list("chunk")),
            "properties" => {
                this.children.push(Element { children: list("property").collect(), ..new(key) })
            }
            "animation" => {
                this.children.push(Element { children: list("frame").collect(), ..new(key) })
            }
            "value" if item.is_object() => this.children.push(members(item, keys)),
            "image" => this
                .children
                .push(borrowing(key, &[("image", "source"), ("transparentcolor", "trans")])),
            "point" | "ellipse" | "capsule" if *item == true => this.children.push(new(key)),
            "polygon" | "polyline" => {
                let points: Vec<_> =
                    items.map(|point| format!("{},{}", point["x"], point["y"])).collect();
                this.children.push(Element {
                    attributes: vec![("points".into(), points.join(" "))],
                    ..new(key)
                });
            }
            "data" | "text" if !item.is_object() => {
                this.text = scalar(item)
                    .unwrap_or_else(|| items.map(|number| format!("{number},")).collect());
            }
            _ if item.is_object() => {
                this.children.push(element(key, item, &format!("{keys}.{key}")))
            }
            _ => this.attributes.extend(scalar(item).map(|text| (key.clone(), text))),
        }
    }
    if tag == "layer" {
        data.attributes.push(("encoding".into(), "csv".into()));
        data.text = std::mem::take(&mut this.text);
        this.children.push(data);
    }
    this
}

/// The members of a property whose value is a class.
fn members(class: &Value, keys: &str) -> Element {
    let member = |(name, value)| {
        element("property", &serde_json::json!({ "name": name, "value": value }), keys)
    };
    let children = class.as_object().into_iter().flatten().map(member).collect();
    Element { children, ..Element::new("properties", Place::Keys(keys.into())) }
}
