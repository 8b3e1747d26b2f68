//! Text that is read later: a game's own `.txt` files, and shaders.

use crate::Store;
use crate::files::text;
use firecrest_core::media::ShaderData;
use firecrest_core::{Document, Fault};

pub(crate) fn load_all(store: &mut Store) -> Result<(), Fault> {
    for (name, path) in store.files.assets(&["txt"])? {
        load_document(store, &name, &path)?;
    }
    for (name, path) in store.files.assets(&["wgsl"])? {
        store.content.add_shader(&name, store.media.shaders.len() as u32);
        // A faulty shader never stops a game, so its fault is kept for the renderer to tell.
        let source = store.files.decode(&path, lines);
        store.media.shaders.push(ShaderData { file: store.files.shown(&path), source });
    }
    Ok(())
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

fn lines(bytes: &[u8]) -> Result<String, Fault> {
    Ok(text(bytes)?.replace("\r\n", "\n").replace('\r', "\n"))
}
