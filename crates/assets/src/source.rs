//! Text that is read later: a game's own `.txt` and `.ron` files, and shaders.

use crate::Store;
use crate::files::text;
use firecrest_core::media::ShaderData;
use firecrest_core::{Document, Fault};

pub(crate) fn load_all(store: &mut Store) {
    let mut documents = store.assets(&["txt", "ron"]);
    documents.retain(|name, path| {
        let is_engines = name == "sounds" || name.to_ascii_lowercase().ends_with(".sheet");
        !(is_engines && path.to_ascii_lowercase().ends_with(".ron"))
    });
    store.load_each(documents, |store, name, path| match load_document(store, name, path) {
        // It may be no more than credits or notes.
        Err(fault) if !path.to_ascii_lowercase().ends_with(".ron") => {
            store.omit(fault);
            Ok(())
        }
        loaded => loaded,
    });
    for (name, path) in store.assets(&["wgsl"]) {
        store.content.add_shader(&name, store.media.shaders.len() as u32);
        // A faulty shader never stops a game, so its fault is kept for the renderer to tell.
        let source = store.files.decode(&path, lines);
        store.media.shaders.push(ShaderData { file: store.files.shown(&path), source });
    }
}

pub(crate) fn load_document(store: &mut Store, name: &str, path: &str) -> Result<(), Fault> {
    let text = store.files.decode(path, lines)?;
    store.content.add_document(name, Document { file: store.files.shown(path), text });
    Ok(())
}

/// A text file's bytes, as a game gets them.
pub fn document(bytes: &[u8]) -> Result<Document, Fault> {
    Ok(Document { file: String::new(), text: lines(bytes)? })
}

pub(crate) fn lines(bytes: &[u8]) -> Result<String, Fault> {
    Ok(text(bytes)?.replace("\r\n", "\n").replace('\r', "\n"))
}
