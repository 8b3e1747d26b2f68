//! Named rows of one type.

use super::Id;
use super::notes::{self, Name, Note};
use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error, MapAccess, Visitor};
use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Index;

/// Named things of one kind, such as a game's enemies, in the order of their file:
/// `{ "goose": (health: 12), "mower": (health: 30) }`.
#[derive(Clone, Debug)]
pub struct Table<T> {
    rows: Vec<(Id<T>, String, T)>,
    places: BTreeMap<Id<T>, usize>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { rows: Vec::new(), places: BTreeMap::new() }
    }
}

impl<T> Table<T> {
    /// A row, if there is one of that name.
    pub fn get(&self, id: Id<T>) -> Option<&T> {
        Some(&self.rows[*self.places.get(&id)?].2)
    }

    /// A row's name as its file has it, or nothing.
    pub fn name(&self, id: Id<T>) -> &str {
        self.places.get(&id).map_or("", |&place| &self.rows[place].1)
    }

    /// Every row, in order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Id<T>, &T)> + Clone {
        self.rows.iter().map(|(id, _, row)| (*id, row))
    }

    /// How many rows there are.
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Adds the rows of another. One of a name that is here already replaces that.
    pub fn extend(&mut self, other: Self) {
        other.rows.into_iter().for_each(|(_, name, row)| self.put(name, row));
    }

    fn put(&mut self, name: String, row: T) {
        let id = Id::named(&name);
        match self.places.get(&id) {
            Some(&place) => self.rows[place] = (id, name, row),
            None => {
                self.places.insert(id, self.rows.len());
                self.rows.push((id, name, row));
            }
        }
    }
}

/// Panics if there is no such row, which [`Data::finish`](super::Data::finish) rules out for names
/// that come from files.
impl<T> Index<Id<T>> for Table<T> {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        self.get(id).unwrap_or_else(|| panic!("no {} has the {id:?}", std::any::type_name::<T>()))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Table<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let table = deserializer.deserialize_map(Self::default());
        table.inspect_err(|_| notes::add(|| Note::Broken(Id::<T>::kind())))
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Table<T> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("named rows in braces")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut rows: A) -> Result<Self, A::Error> {
        while let Some(name) = rows.next_key_seed(Key::<T>(PhantomData))? {
            self.put(name, rows.next_value()?);
        }
        Ok(self)
    }
}

struct Key<T>(PhantomData<T>);

impl<'de, T> DeserializeSeed<'de> for Key<T> {
    type Value = String;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<String, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<T> Visitor<'_> for Key<T> {
    type Value = String;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a name in quotes")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<String, E> {
        let (kind, id, address) = (Id::<T>::kind(), Id::<T>::named(text).0, text.as_ptr().addr());
        notes::add(|| Note::Defined(Name { kind, id, text: text.into(), address }));
        Ok(text.into())
    }
}
