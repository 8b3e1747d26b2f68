//! Macros that let a game depend on `firecrest` alone. Use them through that crate.

mod content;
mod serde;

use proc_macro::TokenStream;

/// Serde's `Serialize`, for a game that does not depend on serde itself.
#[proc_macro_derive(Serialize, attributes(serde))]
pub fn serialize(item: TokenStream) -> TokenStream {
    serde::serialize(syn::parse_macro_input!(item)).into()
}

/// Serde's `Deserialize`, for a game that does not depend on serde itself.
#[proc_macro_derive(Deserialize, attributes(serde))]
pub fn deserialize(item: TokenStream) -> TokenStream {
    serde::deserialize(syn::parse_macro_input!(item)).into()
}

/// Embeds the `content` folder beside the game's `Cargo.toml`, or another: `content!("art")`.
/// Hidden files are left out.
#[proc_macro]
pub fn content(folder: TokenStream) -> TokenStream {
    let folder = syn::parse_macro_input!(folder as Option<syn::LitStr>);
    content::embed(&folder.map_or("content".into(), |folder| folder.value())).into()
}
