//! Reads properties into a game's own types. Names match however they are capitalised or spaced.

use super::{Properties, Value, same_name};
use crate::{Fault, nearest};
use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, Error, IntoDeserializer, Visitor};
use std::fmt::Display;

impl Properties {
    /// These properties as a struct of the game's own.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        self.read_as("")
    }

    /// `class` picks the variant, if the type is an enum.
    pub(super) fn read_as<T: DeserializeOwned>(&self, class: &str) -> Result<T, Fault> {
        T::deserialize(Reading { name: "", class, value: &Value::Class(self.clone()) })
    }
}

impl Error for Fault {
    fn custom<T: Display>(problem: T) -> Self {
        Self::new(problem, "Correct it in the editor.")
    }

    fn missing_field(field: &'static str) -> Self {
        Self::new(format!("there is no property \"{field}\""), "Add it in the editor.")
    }

    fn unknown_variant(name: &str, known: &'static [&'static str]) -> Self {
        Self::unknown("choice", name, known.iter().copied())
    }

    fn unknown_field(name: &str, known: &'static [&'static str]) -> Self {
        Self::unknown("property", name, known.iter().copied())
    }
}

#[derive(Clone, Copy)]
struct Reading<'a> {
    name: &'a str,
    class: &'a str,
    value: &'a Value,
}

impl<'a> Reading<'a> {
    fn of(name: &'a str, value: &'a Value) -> Self {
        Self { name, class: "", value }
    }

    /// Names this property in a fault, unless one inside it is named already.
    fn named<T>(self, result: Result<T, Fault>) -> Result<T, Fault> {
        result.map_err(|fault| match self.name {
            name if name.is_empty() || fault.problem.starts_with("in the property") => fault,
            name => {
                Fault { problem: format!("in the property \"{name}\", {}", fault.problem), ..fault }
            }
        })
    }

    fn members<'de, V: Visitor<'de>>(
        members: &Properties,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        let named =
            members.0.iter().map(|(name, value)| (spelled(name, fields), Reading::of(name, value)));
        visitor.visit_map(MapDeserializer::new(named)).map_err(|fault: Fault| {
            let missing = fields.iter().find(|field| fault == Fault::missing_field(field));
            let unused = members
                .0
                .keys()
                .map(String::as_str)
                .filter(|name| !fields.contains(&spelled(name, fields)));
            match missing.and_then(|field| nearest(field, unused)) {
                Some(near) => Fault {
                    remedy: format!("Add it in the editor. The nearest is \"{near}\"."),
                    ..fault
                },
                None => fault,
            }
        })
    }
}

/// A name as the game's type has it.
fn spelled<'a>(name: &'a str, known: &'static [&'static str]) -> &'a str {
    known.iter().copied().find(|known| same_name(known, name)).unwrap_or(name)
}

fn sequence<'de, V: Visitor<'de>>(
    items: impl IntoIterator<Item: IntoDeserializer<'de, Fault>>,
    visitor: V,
) -> Result<V::Value, Fault> {
    SeqDeserializer::new(items.into_iter()).deserialize_any(visitor)
}

macro_rules! numbers {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
            let number = self.value.number().map(Value::Number);
            Reading::of(self.name, number.as_ref().unwrap_or(self.value)).deserialize_any(visitor)
        }
    )*};
}

impl<'de> Deserializer<'de> for Reading<'_> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.named(match self.value {
            Value::Nothing => visitor.visit_unit(),
            Value::Flag(flag) => visitor.visit_bool(*flag),
            Value::Number(number) if *number as i64 as f64 == *number => {
                visitor.visit_i64(*number as i64)
            }
            Value::Number(number) => visitor.visit_f64(*number),
            Value::Text(text) => visitor.visit_str(text),
            // A handle asks for anything, and is named without the extension.
            Value::File(path) => {
                visitor.visit_str(path.rsplit_once('.').map_or(path, |parts| parts.0))
            }
            Value::Color(color) => sequence([color.r, color.g, color.b, color.a], visitor),
            Value::Point(point) => sequence(point.to_array(), visitor),
            Value::List(items) => sequence(items.iter().map(|item| Reading::of("", item)), visitor),
            Value::Class(members) => Self::members(members, &[], visitor),
        })
    }

    numbers!(deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 deserialize_f32);
    numbers!(deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_f64);

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.value.flag() {
            Some(flag) => visitor.visit_bool(flag),
            None => self.deserialize_any(visitor),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.value {
            Value::File(path) => visitor.visit_str(path),
            Value::Number(number) => visitor.visit_string(number.to_string()),
            Value::Nothing => visitor.visit_str(""),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.value {
            Value::Nothing => visitor.visit_none(),
            Value::Text(text) if text.trim().is_empty() => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        // Tiled writes an enum of which several can be chosen with commas, and so do people.
        let Value::Text(text) = self.value else { return self.deserialize_any(visitor) };
        let items = text.split(',').map(str::trim).filter(|item| !item.is_empty());
        let list = Value::List(items.map(|item| Value::Text(item.into())).collect());
        Reading::of(self.name, &list).deserialize_any(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        match self.value {
            Value::Class(members) => self.named(Self::members(members, fields, visitor)),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        self.named(match self.value {
            Value::Text(text) => visitor.visit_enum(spelled(text, variants).into_deserializer()),
            Value::Number(index) => visitor.visit_enum((*index as u32).into_deserializer()),
            Value::Class(_) => visitor.visit_enum(Variant(spelled(self.class, variants), self)),
            _ => self.deserialize_any(visitor),
        })
    }

    serde::forward_to_deserialize_any! {
        i128 u128 char str bytes byte_buf unit unit_struct tuple tuple_struct map identifier ignored_any
    }
}

impl<'de> IntoDeserializer<'de, Fault> for Reading<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// An object's class, and its properties.
struct Variant<'a>(&'a str, Reading<'a>);

impl<'de, 'a> de::EnumAccess<'de> for Variant<'a> {
    type Error = Fault;
    type Variant = Reading<'a>;

    fn variant_seed<S: de::DeserializeSeed<'de>>(
        self,
        seed: S,
    ) -> Result<(S::Value, Reading<'a>), Fault> {
        Ok((seed.deserialize(IntoDeserializer::<Fault>::into_deserializer(self.0))?, self.1))
    }
}

impl<'de> de::VariantAccess<'de> for Reading<'_> {
    type Error = Fault;

    fn unit_variant(self) -> Result<(), Fault> {
        Ok(())
    }

    fn newtype_variant_seed<S: de::DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Fault> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_any(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        self.deserialize_struct("", fields, visitor)
    }
}
