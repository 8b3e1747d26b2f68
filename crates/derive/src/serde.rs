//! Serde's derives look for a crate named `serde`, and one derive cannot tell another where else to
//! look. So these derive serde's `remote` form on a private twin of the type, and forward to that.

use proc_macro2::TokenStream;
use quote::quote;
use syn::punctuated::Punctuated;
use syn::{Attribute, Data, DeriveInput, Generics, Meta, Token, parse_quote};

pub fn serialize(item: DeriveInput) -> TokenStream {
    let (name, twin) = (&item.ident, twin(&item, quote!(Serialize)));
    let generics = bounded(&item.generics, quote!(::firecrest::serde::Serialize));
    let (parameters, arguments, conditions) = generics.split_for_impl();
    quote! {
        const _: () = {
            #twin
            impl #parameters ::firecrest::serde::Serialize for #name #arguments #conditions {
                fn serialize<__S: ::firecrest::serde::Serializer>(
                    &self,
                    serializer: __S,
                ) -> ::core::result::Result<__S::Ok, __S::Error> {
                    __Twin::serialize(self, serializer)
                }
            }
        };
    }
}

pub fn deserialize(item: DeriveInput) -> TokenStream {
    let (name, twin) = (&item.ident, twin(&item, quote!(Deserialize)));
    let mut generics = bounded(&item.generics, quote!(::firecrest::serde::Deserialize<'__de>));
    generics.params.insert(0, parse_quote!('__de));
    let ((parameters, _, conditions), (_, arguments, _)) =
        (generics.split_for_impl(), item.generics.split_for_impl());
    quote! {
        const _: () = {
            #twin
            impl #parameters ::firecrest::serde::Deserialize<'__de> for #name #arguments #conditions {
                fn deserialize<__D: ::firecrest::serde::Deserializer<'__de>>(
                    deserializer: __D,
                ) -> ::core::result::Result<Self, __D::Error> {
                    __Twin::deserialize(deserializer)
                }
            }
        };
    }
}

fn bounded(generics: &Generics, bound: TokenStream) -> Generics {
    let mut generics = generics.clone();
    generics.type_params_mut().for_each(|parameter| parameter.bounds.push(parse_quote!(#bound)));
    generics
}

/// A bare `default` would ask for the twin's `Default`, and it has none.
fn name_default(attribute: &mut Attribute) {
    let parse = Punctuated::<Meta, Token![,]>::parse_terminated;
    let Ok(mut options) = attribute.parse_args_with(parse) else { return };
    for option in &mut options {
        if matches!(option, Meta::Path(path) if path.is_ident("default")) {
            *option = parse_quote!(default = "::core::default::Default::default");
        }
    }
    *attribute = parse_quote!(#[serde(#options)]);
}

fn twin(item: &DeriveInput, derive: TokenStream) -> TokenStream {
    let only_serde =
        |attributes: &mut Vec<Attribute>| attributes.retain(|a| a.path().is_ident("serde"));
    let mut twin = DeriveInput {
        ident: parse_quote!(__Twin),
        vis: syn::Visibility::Inherited,
        ..item.clone()
    };
    only_serde(&mut twin.attrs);
    twin.attrs.iter_mut().for_each(name_default);
    match &mut twin.data {
        Data::Struct(data) => data.fields.iter_mut().for_each(|field| only_serde(&mut field.attrs)),
        Data::Enum(data) => {
            for variant in &mut data.variants {
                only_serde(&mut variant.attrs);
                variant.discriminant = None;
                variant.fields.iter_mut().for_each(|field| only_serde(&mut field.attrs));
            }
        }
        Data::Union(_) => {}
    }
    let name = item.ident.to_string();
    // Messages would otherwise speak of the twin.
    let is_renamed = |attribute: &Attribute| quote!(#attribute).to_string().contains("rename =");
    let rename = (!twin.attrs.iter().any(is_renamed)).then(|| quote!(rename = #name));
    quote! {
        #[derive(::firecrest::serde::#derive)]
        #[serde(crate = "::firecrest::serde", remote = #name, #rename)]
        #[allow(dead_code)]
        #twin
    }
}
