//! The name of a row in a table.

use super::notes::{self, Kind};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::cmp::Ordering;
use std::fmt;
use std::marker::PhantomData;

/// Names one row of a [`Table`](super::Table), such as an enemy or an item.
///
/// A file gives it as the row's name, where letter case, spaces, `-` and `_` do not matter. The state
/// keeps a hash of that, so rows can be added and moved without harming saved progress.
pub struct Id<T>(pub(super) u64, PhantomData<fn() -> T>);

impl<T> Id<T> {
    /// The row of this name.
    pub const fn named(name: &str) -> Self {
        Self(loose_hash(name), PhantomData)
    }

    pub(super) fn kind() -> Kind {
        Kind::Row(std::any::type_name::<T>())
    }
}

const fn loose_hash(name: &str) -> u64 {
    let (bytes, mut hash, mut i) = (name.as_bytes(), crate::handle::FNV_START, 0);
    while i < bytes.len() {
        if !matches!(bytes[i], b' ' | b'-' | b'_') {
            hash = crate::handle::fnv_step(hash, bytes[i].to_ascii_lowercase());
        }
        i += 1;
    }
    hash
}

// Deriving these would ask the same of `T`.
impl<T> Copy for Id<T> {}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Eq for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Id({:016x})", self.0)
    }
}

impl<T> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(self.0)
    }
}

impl<'de, T> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(notes::read_name(deserializer, Self::kind(), loose_hash)?, PhantomData))
    }
}
