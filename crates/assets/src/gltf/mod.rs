//! glTF models. The file is parsed by `gltf-json`, and each index and length in it is checked here,
//! where a fault can name its place.

mod animation;
mod data;
mod geometry;
mod material;
mod nodes;

use crate::files::text;
use crate::{Format, Store};
use firecrest_core::Fault;
use firecrest_core::model::ModelData;
use gltf_json::{Index, Root};
use serde::Deserialize;
use serde_json::{Map, Value};
use std::fmt::Display;
use std::sync::Arc;

const EXTENSIONS: [&str; 4] = [
    "EXT_texture_webp",
    "KHR_materials_unlit",
    "KHR_materials_emissive_strength",
    "KHR_mesh_quantization",
];

/// One file while it is read.
struct Reader<'a> {
    root: &'a Root,
    path: &'a str,
    store: &'a mut Store,
    buffers: Vec<Vec<u8>>,
    /// For each geometry, the last joint that moves any of its vertices.
    last_joints: Vec<Option<usize>>,
    /// How many more numbers may be read. A small file can name the same ones many times.
    allowance: usize,
}

/// What is read first, since the rest may not parse under another version or extension.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Heading {
    asset: Asset,
    #[serde(default)]
    extensions_required: Vec<String>,
}

#[derive(Deserialize)]
struct Asset {
    version: String,
}

pub(crate) fn load_all(store: &mut Store) {
    store.load_kind(&["gltf", "glb"], |store, name, path| {
        Format::Gltf.read(|| load(store, name, path))
    });
}

fn load(store: &mut Store, name: &str, path: &str) -> Result<(), Fault> {
    let (root, blob) = store.files.decode(path, parse)?;
    let reader = Reader {
        root: &root,
        path,
        store,
        buffers: Vec::new(),
        last_joints: Vec::new(),
        allowance: data::MOST_NUMBERS,
    };
    let model = reader.read(blob).map_err(|fault| fault.in_file(store.files.shown(path)))?;
    store.content.add_model(name, store.media.models.len() as u32, &model);
    store.media.models.push(Arc::new(model));
    Ok(())
}

fn parse(bytes: &[u8]) -> Result<(Root, Vec<u8>), Fault> {
    let [json, blob] = if bytes.starts_with(b"glTF") { chunks(bytes)? } else { [bytes, &[]] };
    let json = text(json)?;
    let malformed = |error: serde_json::Error| {
        let problem = error
            .to_string()
            .split(" at line")
            .next()
            .map(|problem| format!("this is not valid glTF: {problem}"));
        Fault::new(problem.unwrap_or_default(), "Export it again, as glTF 2.0.")
            .at_line(error.line(), error.column())
    };
    let heading: Heading = serde_json::from_str(&json).map_err(malformed)?;
    if !heading.asset.version.starts_with("2.") {
        return Err(Fault::new(
            format!("this is glTF {}", heading.asset.version),
            "Export it as glTF 2.0.",
        )
        .at("asset"));
    }
    if let Some(name) =
        heading.extensions_required.iter().find(|name| !EXTENSIONS.contains(&name.as_str()))
    {
        let problem = format!("it needs the extension {name}, which is not supported");
        return Err(Fault::new(problem, "Export it again without that.").at("extensionsRequired"));
    }
    let whole: Value = serde_json::from_str(&json).map_err(malformed)?;
    // Only the text itself can give a fault its line.
    let root = serde_json::from_value(completed(whole)).or_else(|_| serde_json::from_str(&json));
    Ok((root.map_err(malformed)?, blob.to_vec()))
}

/// Puts what the format allows into the forms that `gltf-json` takes.
fn completed(mut file: Value) -> Value {
    fn all<'a>(
        file: &'a mut Value,
        list: &str,
    ) -> impl Iterator<Item = &'a mut Map<String, Value>> {
        let items = file.get_mut(list).and_then(Value::as_array_mut);
        items.into_iter().flatten().filter_map(Value::as_object_mut)
    }
    drop_extras(&mut file);
    for scene in all(&mut file, "scenes") {
        scene.entry("nodes").or_insert(Value::Array(Vec::new()));
    }
    // Such a channel belongs to an extension, which is named as left out.
    for channels in
        all(&mut file, "animations").filter_map(|own| own.get_mut("channels")?.as_array_mut())
    {
        channels.retain(|channel| !channel["target"]["node"].is_null());
    }
    for texture in all(&mut file, "textures") {
        let webp =
            texture.get("extensions").and_then(|all| all.pointer("/EXT_texture_webp/source"));
        texture.extend(webp.cloned().map(|source| ("source".into(), source)));
    }
    file
}

/// They may be of any type, and `gltf-json` takes only objects.
fn drop_extras(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.remove("extras");
            fields.values_mut().for_each(drop_extras);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_extras),
        _ => {}
    }
}

/// After a header of 12 bytes come the JSON and perhaps a buffer, each after its length and its type.
fn chunks(bytes: &[u8]) -> Result<[&[u8]; 2], Fault> {
    if bytes.get(4).is_some_and(|&version| version != 2) {
        return Err(
            Fault::new(format!("this is glTF {}", bytes[4]), "Export it as glTF 2.0.").at_byte(4)
        );
    }
    let chunk = |start: usize| {
        let (length, rest) = bytes.get(start..)?.split_first_chunk()?;
        rest.get(4..)?.get(..u32::from_le_bytes(*length) as usize)
    };
    let both = chunk(12).and_then(|json| {
        Some([json, if bytes.len() > 20 + json.len() { chunk(20 + json.len())? } else { &[] }])
    });
    both.ok_or_else(|| {
        Fault::new("the model is cut short", "Copy or export it again.").at_byte(bytes.len())
    })
}

fn damaged(place: impl Display, problem: impl Display) -> Fault {
    Fault::new(problem, "Export it again; a glTF validator may tell more.").at(place)
}

fn too_many(what: &str, most: usize) -> Fault {
    Fault::new(format!("it has more than {most} {what}"), "Make it simpler, or split it.").at(what)
}

/// The item at an index of one of the file's lists.
fn item<'a, T>(list: &'a [T], name: &str, index: Index<T>) -> Result<&'a T, Fault> {
    list.get(index.value())
        .ok_or_else(|| damaged(format!("{name}[{index}]"), "it is referred to, but is not there"))
}

impl Reader<'_> {
    fn read(mut self, blob: Vec<u8>) -> Result<ModelData, Fault> {
        self.load_buffers(blob)?;
        for name in
            self.root.extensions_used.iter().filter(|name| !EXTENSIONS.contains(&name.as_str()))
        {
            self.omit("extensionsUsed", &format!("the extension {name}"));
        }
        let mut model = ModelData::default();
        let places = self.add_nodes(&mut model)?;
        self.add_clips(&mut model, &places)?;
        Ok(model.measured())
    }

    /// Notes something that the model is drawn without.
    fn omit(&mut self, place: impl Display, what: &str) {
        let remedy = "The model is drawn without it; docs/3d.md lists what is read.";
        let note = Fault::new(format!("{what} is not supported"), remedy)
            .in_file(self.store.files.shown(self.path));
        let omissions = &mut self.store.media.omissions;
        if omissions
            .iter()
            .all(|other| (&other.file, &other.problem) != (&note.file, &note.problem))
        {
            omissions.push(note.at(place));
        }
    }
}
