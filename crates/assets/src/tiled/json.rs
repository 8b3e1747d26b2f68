//! Reshapes Tiled's JSON into the tree that its XML has, so that one reader serves both.

use crate::document::{Element, Place};
use crate::files::json_fault;
use firecrest_core::Fault;
use serde::de::{Deserialize, Deserializer, Error, MapAccess, Visitor};
use serde_json::{Value, value::RawValue};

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
    let Compact(value) = serde_json::from_str(text).map_err(json_fault)?;
    Ok(element(value["type"].as_str().unwrap_or(expected), &value, expected))
}

/// JSON in which each layer's `data` is left as text, which takes a tenth of the memory.
struct Compact(Value);

impl<'de> Deserialize<'de> for Compact {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Value::Null))
    }
}

impl<'de> Visitor<'de> for Compact {
    type Value = Self;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self, A::Error> {
        let mut object = serde_json::Map::new();
        while let Some(key) = entries.next_key::<String>()? {
            let value = match key.as_str() {
                "layers" | "chunks" => {
                    entries.next_value::<Vec<Self>>()?.into_iter().map(|item| item.0).collect()
                }
                "data" => match entries.next_value::<&RawValue>()?.get() {
                    list if list.starts_with('[') => list.trim_matches(['[', ']']).into(),
                    other => serde_json::from_str(other).map_err(A::Error::custom)?,
                },
                _ => entries.next_value()?,
            };
            object.insert(key, value);
        }
        Ok(Self(object.into()))
    }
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
            // Before Tiled 1.2, tiles were by their numbers.
            "tiles" if item.is_object() => {
                this.children.extend(item.as_object().into_iter().flatten().map(|(id, tile)| {
                    let mut tile = element("tile", tile, &format!("{keys}.tiles.{id}"));
                    tile.attributes.push(("id".into(), id.clone()));
                    tile
                }))
            }
            "tiles" => this.children.extend(list("tile")),
            "objects" => this.children.extend(list("object")),
            "chunks" => data.children.extend(list("chunk")),
            "propertyTypes" => this.children.extend(list("type")),
            "values" => this.children.extend(
                items.map(|name| Element { text: scalar(name).unwrap_or_default(), ..new("name") }),
            ),
            "properties" | "members" => {
                this.children.push(properties(item, &format!("{keys}.{key}")))
            }
            "animation" => {
                this.children.push(Element { children: list("frame").collect(), ..new(key) })
            }
            "wangsets" => {
                this.children.push(Element { children: list("wangset").collect(), ..new(key) })
            }
            "colors" => this.children.extend(list("wangcolor")),
            "wangtiles" => this.children.extend(list("wangtile")),
            "wangid" => {
                let numbers: Vec<_> = items.map(Value::to_string).collect();
                this.attributes.push((key.clone(), numbers.join(",")));
            }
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
            "data" | "text" if !item.is_object() => this.text = scalar(item).unwrap_or_default(),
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

/// From a list of typed properties, or from a class's bare values by their names.
fn properties(all: &Value, keys: &str) -> Element {
    let listed = all
        .as_array()
        .into_iter()
        .flatten()
        .map(|typed| property("property", &typed["name"], typed, keys));
    let bare = all.as_object().into_iter().flatten().map(|(name, value)| {
        property("property", &name.as_str().into(), &serde_json::json!({ "value": value }), keys)
    });
    Element {
        children: listed.chain(bare).collect(),
        ..Element::new("properties", Place::Keys(keys.into()))
    }
}

fn property(tag: &str, name: &Value, typed: &Value, keys: &str) -> Element {
    let value = &typed["value"];
    let kind = typed["type"].as_str().unwrap_or(match value {
        Value::Bool(_) => "bool",
        Value::Number(_) => "float",
        Value::Array(_) => "list",
        Value::Object(_) => "class",
        _ => "string",
    });
    let custom = scalar(&typed["propertytype"]).or(scalar(&typed["propertyType"]));
    let attributes = [
        ("name", scalar(name)),
        ("type", Some(kind.into())),
        ("value", scalar(value)),
        ("propertytype", custom),
        ("bare", typed["type"].is_null().then(String::new)),
    ];
    let items = value
        .as_array()
        .into_iter()
        .flatten()
        .map(|item| property("item", &Value::Null, item, keys));
    Element {
        attributes: attributes
            .into_iter()
            .filter_map(|(key, text)| Some((key.into(), text?)))
            .collect(),
        children: items.chain(value.is_object().then(|| properties(value, keys))).collect(),
        ..Element::new(tag, Place::Keys(keys.into()))
    }
}
