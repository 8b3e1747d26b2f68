//! Names for the files in a game's content folder.

use crate::data::notes::{self, Kind};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(crate) const FNV_START: u64 = 0xcbf29ce484222325;

#[inline]
pub(crate) const fn fnv_step(hash: u64, byte: u8) -> u64 {
    (hash ^ byte as u64).wrapping_mul(0x100000001b3)
}

/// FNV-1a, with its well-mixed high bits folded into the low ones that index tables.
#[inline]
pub(crate) const fn name_hash(name: &str) -> u64 {
    let bytes = name.as_bytes();
    let mut hash = FNV_START;
    let mut i = 0;
    while i < bytes.len() {
        hash = fnv_step(hash, bytes[i]);
        i += 1;
    }
    hash ^ (hash >> 32)
}

macro_rules! handle {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub struct $name {
            pub(crate) id: u64,
            /// Only for messages: a restored handle has none.
            pub(crate) name: Name,
        }

        impl $name {
            /// By its path in the content folder, without the extension.
            #[inline]
            pub const fn named(name: &'static str) -> Self {
                Self { id: name_hash(name), name: Name(name) }
            }

            /// By a name that is made while the game runs.
            pub fn find(name: &str) -> Self {
                Self { id: name_hash(name), name: Name("") }
            }
        }

        /// Most calls take a name in the place of a handle.
        impl From<&'static str> for $name {
            #[inline(always)]
            fn from(name: &'static str) -> Self {
                Self::named(name)
            }
        }

        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                self.id == other.id
            }
        }

        impl Eq for $name {}

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_u64(self.id)
            }
        }

        /// A data file gives its name.
        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let id = notes::read_name(deserializer, Kind::$name, name_hash)?;
                Ok(Self { id, name: Name("") })
            }
        }
    };
}

/// What a handle is called in the source, or empty.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Name(pub &'static str);

handle! {
    /// A picture, or an animation in a sheet: `hero` or `hero/idle`.
    Sprite
}
handle! {
    /// A sound or a piece of music, with all its numbered variations.
    Sound
}
handle! {
    /// A folder of sounds that are named by their notes: `instruments/harp`.
    Instrument
}
handle! {
    /// A TTF, OTF or bitmap font.
    Font
}
handle! {
    /// A map or a world, or a `.txt` or `.ron` file that the game reads itself.
    Level
}
handle! {
    /// A `.gltf` or `.glb` file.
    Model
}
handle! {
    /// A `.wgsl` file that colours pixels.
    Shader
}
