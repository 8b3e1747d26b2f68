//! Words in a data file.

use super::notes::{self, Note};
use crate::words::{Value, Wording, Words};
use serde::{Deserialize, Deserializer};
use std::ops::Deref;

/// Words for the player in a data file or a map. They are translated as they are shown, and the
/// `words` command lists them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(String);

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        notes::add(|| Note::Said(text.clone()));
        Ok(Self(text))
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Words for &Text {
    fn write(&self, wording: &Wording, out: &mut String) {
        self.0.as_str().write(wording, out);
    }

    fn identity(&self) -> Option<u64> {
        self.0.as_str().identity()
    }
}

impl<'a> From<&'a Text> for Value<'a> {
    fn from(text: &'a Text) -> Self {
        text.0.as_str().into()
    }
}
