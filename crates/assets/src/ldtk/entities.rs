//! Entities, and the fields that they and levels have.

use super::Loader;
use super::json::{Field, Layer};
use crate::document::color;
use crate::files::resolve;
use firecrest_core::map::{Lattice, Object, ObjectShape, Properties, Value};
use firecrest_core::{Fault, IVec2, Rect, Vec2, ivec2, uvec2};
use serde_json::Value as Json;

impl Loader<'_> {
    pub(super) fn entities(&mut self, layer: &Layer, offset: Vec2) -> Result<Vec<Object>, Fault> {
        let (lattice, mut objects) =
            (Lattice::square(Vec2::splat(layer.cell.get().into())), Vec::new());
        for entity in &layer.entity_instances {
            let definition = self.definitions.entities.iter().find(|own| own.uid == entity.def_uid);
            let (size, pivot) =
                (uvec2(entity.width, entity.height).as_vec2(), Vec2::from(entity.pivot));
            let mut object = Object {
                id: self.ids.get(&entity.iid).copied().unwrap_or(0),
                class: entity.class.clone(),
                properties: self.fields(&entity.field_instances, lattice, offset),
                ..Object::new(
                    IVec2::from(entity.px).as_vec2() + offset,
                    Rect::at(-pivot * size, size),
                )
            };
            for tag in &entity.tags {
                object.properties.0.entry(tag.clone()).or_insert(Value::Flag(true));
            }
            if definition.is_some_and(|own| own.render_mode == "Ellipse") {
                object.shape = ObjectShape::Ellipse;
            }
            if let Some(tile) = entity.tile.map(|part| self.picture(part)).transpose()?.flatten() {
                let shown = match definition.map_or("", |own| &own.tile_render_mode) {
                    "FitInside" => tile.size * (size / tile.size).min_element(),
                    "FullSizeCropped" | "FullSizeUncropped" => tile.size,
                    _ => size,
                };
                object.icon = Some((self.add_tile(tile), Rect::at(-pivot * shown, shown)));
            }
            objects.push(object);
        }
        Ok(objects)
    }

    /// A point is a cell of a lattice that begins at `offset`.
    pub(super) fn fields(&self, fields: &[Field], lattice: Lattice, offset: Vec2) -> Properties {
        let named = |field: &Field| {
            let kind = field.kind.trim_start_matches("Array<").trim_end_matches('>');
            (
                field.name.clone(),
                self.value(kind, &field.value, &|cell| lattice.center(cell) + offset),
            )
        };
        Properties(fields.iter().map(named).collect())
    }

    fn value(&self, kind: &str, json: &Json, place: &dyn Fn(IVec2) -> Vec2) -> Value {
        let whole = |key: &str| json[key].as_i64().unwrap_or(0).clamp(-1 << 24, 1 << 24) as i32;
        match (kind, json) {
            (_, Json::Null) => Value::Nothing,
            (_, Json::Bool(flag)) => Value::Flag(*flag),
            (_, Json::Number(number)) => Value::Number(number.as_f64().unwrap_or(0.0)),
            (_, Json::Array(items)) => {
                Value::List(items.iter().map(|item| self.value(kind, item, place)).collect())
            }
            ("Color", Json::String(text)) => color(text).map_or(Value::Nothing, Value::Color),
            ("FilePath", Json::String(path)) => Value::File(resolve(self.path, path)),
            (_, Json::String(text)) => Value::Text(text.clone()),
            ("Point", _) => Value::Point(place(ivec2(whole("cx"), whole("cy")))),
            ("EntityRef", _) => {
                let id = json["entityIid"].as_str().and_then(|iid| self.ids.get(iid));
                id.map_or(Value::Nothing, |&id| Value::Number(id.into()))
            }
            (_, Json::Object(members)) => {
                let named = members
                    .iter()
                    .map(|(name, member)| (name.clone(), self.value("", member, place)));
                Value::Class(Properties(named.collect()))
            }
        }
    }
}
