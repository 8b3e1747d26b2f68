//! The custom properties that an editor gives to a map's parts.

use crate::Color;
use glam::Vec2;
use serde::Serialize;
use std::collections::BTreeMap;

/// Custom properties from the editor, by name.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Properties(pub BTreeMap<String, Value>);

/// The value of a property.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Value {
    /// Left empty.
    Nothing,
    /// True or false.
    Flag(bool),
    /// A number, or the [`id`](super::Object::id) of an object.
    Number(f64),
    /// Text, or one of an enum's names.
    Text(String),
    /// A path in the content.
    File(String),
    /// A colour.
    Color(Color),
    /// A place on the map.
    Point(Vec2),
    /// Several values.
    List(Vec<Value>),
    /// The members of a class.
    Class(Properties),
}

impl Properties {
    /// A property. Letter case, spaces, `-` and `_` in its name do not matter.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(key, _)| same_name(key, name)).map(|(_, value)| value)
    }

    /// A property that is text or a file.
    pub fn text(&self, name: &str) -> Option<&str> {
        match self.get(name)? {
            Value::Text(text) | Value::File(text) => Some(text),
            _ => None,
        }
    }

    /// A property that is a number, or text that says one.
    pub fn number(&self, name: &str) -> Option<f32> {
        Some(self.get(name)?.number()? as f32)
    }

    /// A property that is true or false, or text that says so.
    pub fn flag(&self, name: &str) -> Option<bool> {
        self.get(name)?.flag()
    }

    /// Sets a property. Of a class, only the members that are given change.
    pub fn set(&mut self, name: &str, value: Value) {
        match (self.0.get_mut(name), value) {
            (Some(Value::Class(old)), Value::Class(new)) => old.extend(new),
            (_, value) => drop(self.0.insert(name.into(), value)),
        }
    }

    /// Sets each of some others.
    pub fn extend(&mut self, others: Self) {
        others.0.into_iter().for_each(|(name, value)| self.set(&name, value));
    }

    pub(super) fn move_points(&mut self, by: Vec2) {
        self.0.values_mut().for_each(|value| value.move_points(by));
    }
}

impl Value {
    pub(super) fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(text) => text.trim().parse().ok().filter(|number: &f64| number.is_finite()),
            _ => None,
        }
    }

    pub(super) fn flag(&self) -> Option<bool> {
        let says = |words: [&str; 2]| matches!(self, Self::Text(text) if words.iter().any(|word| same_name(word, text)));
        match (self, self.number()) {
            (Self::Flag(flag), _) => Some(*flag),
            (_, Some(number @ (0.0 | 1.0))) => Some(number == 1.0),
            _ => (says(["true", "yes"]) || says(["false", "no"])).then(|| says(["true", "yes"])),
        }
    }

    fn move_points(&mut self, by: Vec2) {
        match self {
            Self::Point(point) => *point += by,
            Self::List(values) => values.iter_mut().for_each(|value| value.move_points(by)),
            Self::Class(members) => members.move_points(by),
            _ => {}
        }
    }
}

/// Whether two names differ only as people type them: `one_way`, `One way` and `oneWay` do.
pub fn same_name(a: &str, b: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|c| !matches!(c, ' ' | '-' | '_')).flat_map(char::to_lowercase)
    }
    letters(a).eq(letters(b))
}
