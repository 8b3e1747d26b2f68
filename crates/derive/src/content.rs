//! Embeds a folder as a list of paths and bytes.

use proc_macro2::TokenStream;
use quote::quote;
use std::path::Path;

pub fn embed(folder: &str) -> TokenStream {
    let folder =
        Path::new(&std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join(folder);
    let walk = walkdir::WalkDir::new(&folder).follow_links(true).min_depth(1).sort_by_file_name();
    let mut files = Vec::new();
    // LDtk keeps copies of a project in `backups`.
    let is_left_out = |name: &str| name.starts_with('.') || name == "backups";
    for entry in
        walk.into_iter().filter_entry(|entry| !is_left_out(&entry.file_name().to_string_lossy()))
    {
        match entry {
            Ok(entry) if entry.file_type().is_file() => {
                let steps = entry.path().iter().skip(entry.path().iter().count() - entry.depth());
                let name = steps.map(|step| step.to_string_lossy()).collect::<Vec<_>>().join("/");
                let path = entry.path().to_string_lossy();
                files.push(quote!((#name, ::core::include_bytes!(#path))));
            }
            Ok(_) => {}
            Err(error) => {
                let message = format!("cannot embed the content folder: {error}");
                return quote!(::core::compile_error!(#message));
            }
        }
    }
    // A static, so that the bytes are in the program once however often this is inlined. A site of
    // several games leaves them out, and each page downloads its own.
    quote!({
        static FILES: &[(&str, &[u8])] = match ::core::option_env!("FIRECREST_FETCH_CONTENT") {
            ::core::option::Option::None => &[#(#files),*],
            ::core::option::Option::Some(_) => &[],
        };
        FILES
    })
}
