//! Keeps track of the names that are read from data, so that all of them can be checked afterwards.
//!
//! Serde hands a value nothing but its own text, so the notes go through the thread.

use serde::de::{Deserializer, Error, Visitor};
use std::cell::RefCell;
use std::fmt;

/// What a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Sprite,
    Sound,
    Instrument,
    Font,
    Level,
    Model,
    Shader,
    /// A line, whose name is its text.
    Spoken,
    /// A row in a table of the type of this name.
    Row(&'static str),
}

pub(super) struct Name {
    pub kind: Kind,
    pub id: u64,
    pub text: String,
    /// Where in memory it was read from, which tells its line if that is inside a file's text.
    pub address: usize,
}

pub(super) enum Note {
    Used(Name),
    Defined(Name),
    Said(String),
    /// A table could not be read to its end, so its names are not known.
    Broken(Kind),
}

thread_local! {
    static NOTES: RefCell<Option<Vec<Note>>> = const { RefCell::new(None) };
}

pub(super) fn add(note: impl FnOnce() -> Note) {
    NOTES.with_borrow_mut(|notes| notes.as_mut().map(|notes| notes.push(note())));
}

/// Gives the notes that were added while something was read.
pub(super) fn during<T>(read: impl FnOnce() -> T) -> (T, Vec<Note>) {
    NOTES.set(Some(Vec::new()));
    (read(), NOTES.take().unwrap_or_default())
}

/// Reads the hash of a name: from the name in a file, and as itself from a stored state.
pub(crate) fn read_name<'de, D: Deserializer<'de>>(
    deserializer: D,
    kind: Kind,
    hash: fn(&str) -> u64,
) -> Result<u64, D::Error> {
    let visitor = NameVisitor { kind, hash, is_text: deserializer.is_human_readable() };
    if visitor.is_text {
        deserializer.deserialize_any(visitor)
    } else {
        deserializer.deserialize_u64(visitor)
    }
}

struct NameVisitor {
    kind: Kind,
    hash: fn(&str) -> u64,
    is_text: bool,
}

impl Visitor<'_> for NameVisitor {
    type Value = u64;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a name in quotes")
    }

    fn visit_u64<E: Error>(self, id: u64) -> Result<u64, E> {
        let is_typed = self.is_text && NOTES.with_borrow(Option::is_some);
        if is_typed {
            Err(E::invalid_type(serde::de::Unexpected::Unsigned(id), &self))
        } else {
            Ok(id)
        }
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<u64, E> {
        let (kind, id) = (self.kind, (self.hash)(text));
        add(|| Note::Used(Name { kind, id, text: text.into(), address: text.as_ptr().addr() }));
        Ok(id)
    }
}
