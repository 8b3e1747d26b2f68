//! Notes, chords and progressions, for music that is made from play.
//!
//! Each has `named`, for a name in the source, and `parse`, for any other text. In a data file or a
//! stored state, each is its name in quotes.

mod chord;
mod note;
mod progression;

pub use chord::Chord;
pub use note::Note;
pub use progression::Progression;

use crate::Fault;
use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;

macro_rules! stored_by_name {
    ($($kind:ty),*) => {$(
        impl Serialize for $kind {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $kind {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str(ByName(PhantomData))
            }
        }

        impl fmt::Debug for $kind {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                fmt::Display::fmt(self, formatter)
            }
        }
    )*};
}

stored_by_name!(Note, Chord, Progression);

struct ByName<T>(PhantomData<T>);

impl<T: FromStr<Err = Fault>> Visitor<'_> for ByName<T> {
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a name in quotes")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<T, E> {
        name.parse()
            .map_err(|fault: Fault| E::custom(format_args!("{}. {}", fault.problem, fault.remedy)))
    }
}
