//! Tells what a file is for. Several editors save as `.json` or `.xml`, so those are looked into.

use crate::Store;
use crate::document::parse_xml;
use crate::files::{json_fault, text};
use firecrest_core::Fault;
use serde::de::IgnoredAny;
use std::collections::BTreeMap;

/// What a `.json` or `.xml` file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Holds {
    Map,
    Atlas,
    SomethingElse,
}

fn holds(bytes: &[u8]) -> Result<Holds, Fault> {
    let text = text(bytes)?;
    let (is_map, is_atlas) = if text.trim_start().starts_with('<') {
        let xml = parse_xml(&text)?;
        let tag = xml.root_element().tag_name().name();
        (tag == "map", tag.eq_ignore_ascii_case("TextureAtlas"))
    } else if text.trim_start().starts_with('[') {
        (false, false)
    } else {
        let keys: BTreeMap<String, IgnoredAny> = serde_json::from_str(&text).map_err(json_fault)?;
        let has = |key: &str| keys.contains_key(key);
        (
            has("layers") && has("tilewidth") || has("defs") && has("levels"),
            has("frames") || has("textures"),
        )
    };
    Ok(if is_map {
        Holds::Map
    } else if is_atlas {
        Holds::Atlas
    } else {
        Holds::SomethingElse
    })
}

impl Store {
    /// The names and paths of the `.json` and `.xml` files that hold one kind of thing.
    pub fn holding(&mut self, wanted: Holds) -> Vec<(String, String)> {
        let mut files: Vec<_> =
            ["json", "xml"].into_iter().flat_map(|end| self.assets(&[end])).collect();
        files.retain(|(_, path)| {
            if !self.holds.contains_key(path) {
                let found = self.files.decode(path, holds);
                let found = self.note(found).unwrap_or(Holds::SomethingElse);
                self.holds.insert(path.clone(), found);
            }
            self.holds[path] == wanted
        });
        files
    }
}
